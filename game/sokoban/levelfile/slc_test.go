package levelfile

import (
	"reflect"
	"testing"

	"pintu/game"
)

const sampleSLC = `<?xml version="1.1"?>
<!DOCTYPE SokobanLevels SYSTEM "missing.dtd" [<!ENTITY outside SYSTEM "missing.txt">]>
<SokobanLevels>
  <Title>
    Salt & pepper &amp; caf&eacute;
  </Title>
  <LevelCollection Copyright="A">
    <Level Id="&outside;">
      <L>  # #</L>
      <L/>
      <L><![CDATA[ #####]]></L>
      <L> #@<!-- keeper -->$.#</L>
      <L>&#160;5#</L>
      <Solution>R</Solution>
    </Level>
    <level id="Slip" copyright="B"><l>#@?$.#</l></level>
    <Level/>
  </LevelCollection>
</SokobanLevels>`

func TestSLC(t *testing.T) {
	want := File{Title: "Salt & pepper & café", Author: "A", Levels: []Level{
		{Level: game.Level{Number: 1, Title: "&outside;", Author: "A", Board: " # #\n-\n" + tiny, Line: 9}, Saved: []game.Move{"R"}},
		{Level: game.Level{
			Number: 2, Title: "Slip", Author: "B", Board: "#@ $.#", Line: 16,
			Fault: game.Say("Line %d has “%s”, which is not a Sokoban symbol.", 16, "?"),
		}},
		{Level: game.Level{Number: 3, Author: "A", Line: 17}},
	}}
	if got := mustRead(t, sampleSLC); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
