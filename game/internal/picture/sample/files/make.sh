#!/bin/sh
# Makes the small test files that Go cannot write. Needs libvips and ImageMagick.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# The same picture as sample.Quarters.
convert -size 128x64 'xc:rgb(200,60,50)' -fill 'rgb(60,160,80)' -draw 'rectangle 64,0 127,31' \
	-fill 'rgb(50,80,190)' -draw 'rectangle 0,32 63,63' -fill 'rgb(230,220,200)' -draw 'rectangle 64,32 127,63' \
	-strip "PNG24:$work/plain.png"
convert "$work/plain.png" -alpha set -region 64x32+64+32 -alpha transparent +region -background black -alpha background \
	-strip "PNG32:$work/alpha.png"
convert "$work/plain.png" -sample 50% -strip "PNG24:$work/narrow.png"

for type in heic avif; do
	vips copy "$work/plain.png" "plain.$type[Q=95,subsample-mode=on,strip]"
	vips copy "$work/alpha.png" "alpha.$type[Q=95,subsample-mode=on,strip]"
done
vips copy "$work/narrow.png" 'narrow.heic[Q=95,subsample-mode=on,strip]'
vips copy "$work/plain.png" 'deep.heic[Q=95,subsample-mode=on,strip,bitdepth=10]'
vips copy "$work/plain.png" 'deep.avif[Q=95,subsample-mode=on,strip,bitdepth=12]'
convert "$work/alpha.png" -sample '2560x128!' -strip "PNG32:$work/wide.png"
vips copy "$work/wide.png" 'wide.avif[Q=95,subsample-mode=on,strip]'
convert "$work/plain.png" -quality 90 plain.webp
convert "$work/alpha.png" -quality 90 alpha.webp
convert "$work/alpha.png" -define webp:lossless=true lossless.webp
convert "$work/plain.png" \( +clone -negate \) -loop 0 animated.webp
convert "$work/plain.png" -interlace JPEG -sampling-factor 2x2 progressive.jpg
convert "$work/plain.png" -colorspace CMYK cmyk.jpg
convert "$work/plain.png" -sampling-factor 2x2,2x1,1x1 mixed.jpg
convert "$work/plain.png" -sampling-factor 3x1 thirds.jpg
vips copy "$work/plain.png" 'restarts.jpg[restart-interval=3,optimize-coding,strip]'
vips copy "$work/plain.png" 'progressive-restarts.jpg[restart-interval=3,interlace,strip]'
convert "$work/plain.png" -type Palette -compress RLE BMP3:rle.bmp
convert "$work/plain.png" -sample '1024x1024!' -strip "PNG24:$work/tile.png"
vips copy "$work/tile.png" 'tile.avif[Q=95,subsample-mode=on,strip]'
vips copy "$work/tile.png" 'deep-tile.avif[Q=95,subsample-mode=on,strip,bitdepth=12]'
# This needs libaom 3.6.1 or later: what 3.6.0 writes at this size is not valid AV1.
vips resize "$work/plain.png" 'large.avif[Q=95,effort=0,subsample-mode=on,strip]' 63 --vscale 94.5 --kernel nearest
