-- Part of format 2.
SELECT 1;
