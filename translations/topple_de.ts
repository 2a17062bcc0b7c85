<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActiveLayerBadge</name>
    <message>
        <source>New objects go on layer: %1</source>
        <translation>Neue Objekte kommen auf Ebene: %1</translation>
    </message>
    <message>
        <source>New objects go on layer: %1 (locked)</source>
        <translation>Neue Objekte kommen auf Ebene: %1 (gesperrt)</translation>
    </message>
</context>
<context>
    <name>Anchor</name>
    <message>
        <source>What part of the view it keeps its distance from, as the view scrolls and zooms.</source>
        <translation>Zu welchem Teil der Ansicht es seinen Abstand hält, wenn sie scrollt und zoomt.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Both edges (stretch)</source>
        <translation>Beide Ränder (dehnen)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Keeps it at one place on the screen: where it stands when the view is at the layout&apos;s top left corner.</source>
        <translation>Hält es an einer Stelle des Bildschirms: dort, wo es steht, wenn die Ansicht in der linken oberen Ecke der Szene ist.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>Whether it keeps its place on the screen.</source>
        <translation>Ob es seinen Platz auf dem Bildschirm behält.</translation>
    </message>
</context>
<context>
    <name>AnimationDialog</name>
    <message>
        <source>Animations of %1</source>
        <translation>Animationen von %1</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>Bezugspunkte</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>Neuer Frame</translation>
    </message>
    <message>
        <source>This animation has no frames yet.
Draw one, add an image for each, or drop the files here. If they are all in one image, slice that sheet.</source>
        <translation>Diese Animation hat noch keine Frames.
Zeichne einen, füge für jeden ein Bild hinzu oder zieh die Dateien hierher. Sind alle in einem Bild, zerschneide dieses Spritesheet.</translation>
    </message>
</context>
<context>
    <name>AnimationEditor</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>An animation needs a name, for events to ask for it by.</source>
        <translation>Eine Animation braucht einen Namen, unter dem Ereignisse sie finden.</translation>
    </message>
    <message>
        <source>There is already an animation “{0}”. Choose another name.</source>
        <translation>Es gibt schon eine Animation „{0}“. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Put at</source>
        <translation>Setzen auf</translation>
    </message>
    <message>
        <source>A character that stands on the ground is best held at the bottom.</source>
        <translation>Bei einer Figur, die auf dem Boden steht, liegt er am besten unten.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>In frames per second. At 0 it stays on whichever frame events choose.</source>
        <translation>In Frames pro Sekunde. Bei 0 bleibt sie auf dem Frame, den Ereignisse wählen.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Plays it over and over.</source>
        <translation>Spielt sie immer wieder ab.</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Plays it to the end, and then back to the beginning.</source>
        <translation>Spielt sie bis zum Ende ab und dann zurück zum Anfang.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How often it plays before it finishes.</source>
        <translation>Wie oft sie läuft, bevor sie endet.</translation>
    </message>
    <message>
        <source>Repeat from</source>
        <translation>Wiederholen ab</translation>
    </message>
    <message>
        <source>The frame that it goes back to. Those before it play only once.</source>
        <translation>Der Frame, zu dem sie zurückspringt. Die davor laufen nur einmal.</translation>
    </message>
    <message>
        <source>Frame {0}</source>
        <translation>Frame {0}</translation>
    </message>
    <message>
        <source>The picture of this frame. Without one, it is drawn as a plain shape.</source>
        <translation>Das Bild dieses Frames. Ohne Bild wird er als einfache Form gezeichnet.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>At 2, this frame stays twice as long as the animation&apos;s speed says.</source>
        <translation>Bei 2 bleibt dieser Frame doppelt so lange stehen, wie das Tempo der Animation vorgibt.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>A name by which events can wait for this frame, or go to it.</source>
        <translation>Ein Name, mit dem Ereignisse auf diesen Frame warten oder zu ihm springen können.</translation>
    </message>
    <message>
        <source>In pixels from the frame&apos;s top left corner.</source>
        <translation>In Pixeln ab der linken oberen Ecke des Frames.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Die erste</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Frames hinzufügen</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Frame hinzufügen</translation>
    </message>
</context>
<context>
    <name>AnimationList</name>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Add animation</source>
        <translation>Animation hinzufügen</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Duplicate animation</source>
        <translation>Animation duplizieren</translation>
    </message>
    <message>
        <source>Delete animation</source>
        <translation>Animation löschen</translation>
    </message>
    <message>
        <source>Reorder animations</source>
        <translation>Animationen umordnen</translation>
    </message>
    <message>
        <source>Delete the animation “%1”?</source>
        <translation>Die Animation „%1“ löschen?</translation>
    </message>
    <message>
        <source>These events use it. They stay, but will not find it:</source>
        <translation>Diese Ereignisse verwenden sie. Sie bleiben, finden sie aber nicht mehr:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>AnimationPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>Array</name>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>That place is outside {0}, so nothing was set. Use “Set size” or “Push” to make room.</source>
        <translation>Diese Stelle liegt außerhalb von {0}, daher wurde nichts gesetzt. Schaffe Platz mit „Größe setzen“ oder „Anfügen“.</translation>
    </message>
    <message>
        <source>Puts a number or a text at a place. Places count from 0.</source>
        <translation>Legt eine Zahl oder einen Text an einer Stelle ab. Stellen zählen ab 0.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Set at X</source>
        <translation>Bei X setzen</translation>
    </message>
    <message>
        <source>Set the value at {x} to {value}</source>
        <translation>Wert bei {x} auf {value} setzen</translation>
    </message>
    <message>
        <source>Set at X and Y</source>
        <translation>Bei X und Y setzen</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}) to {value}</source>
        <translation>Wert bei ({x}, {y}) auf {value} setzen</translation>
    </message>
    <message>
        <source>Set at X, Y and Z</source>
        <translation>Bei X, Y und Z setzen</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}, {z}) to {value}</source>
        <translation>Wert bei ({x}, {y}, {z}) auf {value} setzen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Set every value to {value}</source>
        <translation>Alle Werte auf {value} setzen</translation>
    </message>
    <message>
        <source>Its size stays the same. To empty it, set its width to 0.</source>
        <translation>Die Größe bleibt gleich. Zum Leeren setze die Breite auf 0.</translation>
    </message>
    <message>
        <source>Tests the value at a place. Outside the array, that is 0.</source>
        <translation>Prüft den Wert an einer Stelle. Außerhalb des Arrays ist er 0.</translation>
    </message>
    <message>
        <source>Compare at X</source>
        <translation>Bei X vergleichen</translation>
    </message>
    <message>
        <source>The value at {x} is {op} {value}</source>
        <translation>Wert bei {x} ist {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X and Y</source>
        <translation>Bei X und Y vergleichen</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}) is {op} {value}</source>
        <translation>Wert bei ({x}, {y}) ist {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X, Y and Z</source>
        <translation>Bei X, Y und Z vergleichen</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}, {z}) is {op} {value}</source>
        <translation>Wert bei ({x}, {y}, {z}) ist {op} {value}</translation>
    </message>
    <message>
        <source>Contains value</source>
        <translation>Enthält Wert</translation>
    </message>
    <message>
        <source>Contains {value}</source>
        <translation>Enthält {value}</translation>
    </message>
    <message>
        <source>True if the value is anywhere in it. Capitals count.</source>
        <translation>Wahr, wenn der Wert irgendwo darin steht. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>The value at a place, counting from 0. Outside the array, 0.</source>
        <translation>Der Wert an einer Stelle, ab 0 gezählt. Außerhalb des Arrays 0.</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>Sein erster Wert.</translation>
    </message>
    <message>
        <source>Its last value along X.</source>
        <translation>Sein letzter Wert entlang X.</translation>
    </message>
    <message>
        <source>The last X at which it has this value, or -1.</source>
        <translation>Das letzte X, bei dem dieser Wert steht, oder -1.</translation>
    </message>
    <message>
        <source>The first X at which it has this value, or -1.</source>
        <translation>Das erste X, bei dem dieser Wert steht, oder -1.</translation>
    </message>
    <message>
        <source>All its values in one text, with this between them.</source>
        <translation>Alle Werte in einem Text, mit diesem Trenner dazwischen.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>How many values it has along X.</source>
        <translation>Wie viele Werte es entlang X hat.</translation>
    </message>
    <message>
        <source>How many values it has along Y.</source>
        <translation>Wie viele Werte es entlang Y hat.</translation>
    </message>
    <message>
        <source>How many values it has along Z.</source>
        <translation>Wie viele Werte es entlang Z hat.</translation>
    </message>
    <message>
        <source>Is empty</source>
        <translation>Ist leer</translation>
    </message>
    <message>
        <source>True while it holds no value at all.</source>
        <translation>Wahr, solange es gar keinen Wert enthält.</translation>
    </message>
    <message>
        <source>Compare size</source>
        <translation>Größe vergleichen</translation>
    </message>
    <message>
        <source>Size is {op} {value}</source>
        <translation>Größe ist {op} {value}</translation>
    </message>
    <message>
        <source>Tests how many values it has along X, or another axis.</source>
        <translation>Prüft, wie viele Werte es entlang X oder einer anderen Achse hat.</translation>
    </message>
    <message>
        <source>Set size to {width} by {height} by {depth}</source>
        <translation>Größe auf {width} × {height} × {depth} setzen</translation>
    </message>
    <message>
        <source>For a plain list, leave the height and depth at 1. New values are 0.</source>
        <translation>Für eine einfache Liste lass Höhe und Tiefe auf 1. Neue Werte sind 0.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Anfügen</translation>
    </message>
    <message>
        <source>Push {value} onto the {end}</source>
        <translation>{value} {end} anfügen</translation>
    </message>
    <message>
        <source>Makes it longer by one value, or by a whole row of that value.</source>
        <translation>Verlängert es um einen Wert oder um eine ganze Zeile mit diesem Wert.</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>Remove the value at the {end}</source>
        <translation>Wert {end} wegnehmen</translation>
    </message>
    <message>
        <source>Makes it shorter by one value or row. Read Back or Front first.</source>
        <translation>Kürzt es um einen Wert oder eine Zeile. Lies vorher Back oder Front.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Insert {value} at {index}</source>
        <translation>{value} bei {index} einfügen</translation>
    </message>
    <message>
        <source>The values from that place on move up by one.</source>
        <translation>Die Werte ab dieser Stelle rücken um eins nach hinten.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the value at {index}</source>
        <translation>Wert bei {index} löschen</translation>
    </message>
    <message>
        <source>The values after that place move down by one.</source>
        <translation>Die Werte nach dieser Stelle rücken um eins nach vorn.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Sort, {order}</source>
        <translation>Sortieren, {order}</translation>
    </message>
    <message>
        <source>Numbers come before texts. Rows move whole, and are sorted by their first value.</source>
        <translation>Zahlen kommen vor Texten. Zeilen bleiben zusammen und werden nach ihrem ersten Wert sortiert.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Puts the last value first, and so on.</source>
        <translation>Macht den letzten Wert zum ersten und so weiter.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Puts the values in a random order, as with a deck of cards.</source>
        <translation>Bringt die Werte in eine zufällige Reihenfolge, wie bei einem Kartenspiel.</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>Für jeden Wert</translation>
    </message>
    <message>
        <source>For each value along {axes}</source>
        <translation>Für jeden Wert entlang {axes}</translation>
    </message>
    <message>
        <source>X and Y</source>
        <translation>X und Y</translation>
    </message>
    <message>
        <source>X, Y and Z</source>
        <translation>X, Y und Z</translation>
    </message>
    <message>
        <source>In “For each value”: the X of the place.</source>
        <translation>In „Für jeden Wert“: das X der Stelle.</translation>
    </message>
    <message>
        <source>In “For each value”: the Y of the place.</source>
        <translation>In „Für jeden Wert“: das Y der Stelle.</translation>
    </message>
    <message>
        <source>In “For each value”: the Z of the place.</source>
        <translation>In „Für jeden Wert“: das Z der Stelle.</translation>
    </message>
    <message>
        <source>In “For each value”: the value at the place.</source>
        <translation>In „Für jeden Wert“: der Wert an der Stelle.</translation>
    </message>
    <message>
        <source>Compare current value</source>
        <translation>Aktuellen Wert vergleichen</translation>
    </message>
    <message>
        <source>The current value is {op} {value}</source>
        <translation>Aktueller Wert ist {op} {value}</translation>
    </message>
    <message>
        <source>In a “For each” of this object: tests the value that it has come to.</source>
        <translation>In einem „Für jeden …“ dieses Objekts: prüft den Wert, der gerade dran ist.</translation>
    </message>
    <message>
        <source>Split text</source>
        <translation>Text aufteilen</translation>
    </message>
    <message>
        <source>Set to the parts of {text} between {separator}</source>
        <translation>Auf die Teile von {text} zwischen {separator} setzen</translation>
    </message>
    <message>
        <source>Makes it a plain list of the parts. Those that are numbers become numbers.</source>
        <translation>Macht daraus eine einfache Liste der Teile. Was eine Zahl ist, wird zur Zahl.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trenner</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>A list or a table of numbers and texts: an inventory, a board, high scores.</source>
        <translation>Eine Liste oder Tabelle aus Zahlen und Texten: ein Inventar, ein Spielbrett, eine Bestenliste.</translation>
    </message>
    <message>
        <source>How many values it has along X at the start. Leave it at 0 for a list that you push values onto.</source>
        <translation>Wie viele Werte es am Anfang entlang X hat. Lass es bei 0 für eine Liste, an die du Werte anfügst.</translation>
    </message>
    <message>
        <source>An array would have more than {0} values, so the game was stopped.</source>
        <translation>Ein Array hätte mehr als {0} Werte, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each place. CurX, CurY, CurZ and CurValue say which, but not after a Wait.</source>
        <translation>Führt den Rest des Ereignisses für jede Stelle aus. CurX, CurY, CurZ und CurValue sagen, für welche, aber nicht nach „Warten“.</translation>
    </message>
</context>
<context>
    <name>Assemblies</name>
    <message>
        <source>Select some instances on a layout first.</source>
        <translation>Markiere zuerst einige Instanzen in einer Szene.</translation>
    </message>
    <message>
        <source>An assembly keeps instances and their joints as one thing, such as a car or a ragdoll.</source>
        <translation>Eine Baugruppe fasst Instanzen und ihre Gelenke zu einem Ganzen zusammen, etwa zu einem Auto oder einer Gliederpuppe.</translation>
    </message>
    <message>
        <source>Save as assembly</source>
        <translation>Als Baugruppe speichern</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>Using it</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>In der Szene platzieren</translation>
    </message>
    <message>
        <source>Drag it from the project onto a layout, or create it with the System action “Create assembly”.</source>
        <translation>Zieh sie aus dem Projekt in eine Szene oder erstelle sie mit der System-Aktion „Baugruppe erstellen“.</translation>
    </message>
    <message>
        <source>To change it, place it, edit the copy, and save that as an assembly under the same name.</source>
        <translation>Um sie zu ändern, platziere sie, bearbeite die Kopie und speichere diese unter demselben Namen als Baugruppe.</translation>
    </message>
    <message>
        <source>Instances: {0} · Joints: {1}</source>
        <translation>Instanzen: {0} · Gelenke: {1}</translation>
    </message>
</context>
<context>
    <name>AssemblyDialog</name>
    <message>
        <source>Save as assembly</source>
        <translation>Als Baugruppe speichern</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>They are kept as one thing, which you can drag from the project onto any layout, or create with an event.</source>
        <translation>Sie werden zu einem Ganzen, das du aus dem Projekt in jede Szene ziehen oder mit einem Ereignis erstellen kannst.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>“%1” exists already, and will be replaced. Copies that you have placed stay as they are.</source>
        <translation>„%1“ existiert schon und wird ersetzt. Bereits platzierte Kopien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>AssetWatcher</name>
    <message>
        <source>Another program changed “%1”, but so did you, so it was not reloaded. Saving will ask what to do.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, du aber auch. Daher wurde die Datei nicht neu geladen. Beim Speichern wirst du gefragt.</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>Geänderte Dateien neu laden</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Reloaded %1 files that another program changed.</source>
        <translation>%1 Dateien wurden von einem anderen Programm geändert und neu geladen.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Nothing plays it by name yet. Use the Audio action “Play” in an event.</source>
        <translation>Er wird noch nirgends über seinen Namen abgespielt. Verwende die Audio-Aktion „Sound abspielen“ in einem Ereignis.</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Choose it as the font in a Text object&apos;s properties.</source>
        <translation>Sie wird noch nirgends verwendet. Wähle sie als Schrift in den Eigenschaften eines Text-Objekts.</translation>
    </message>
    <message>
        <source>Nothing reads it by name yet. Events can read it as text, or load it into an Array, a Dictionary or a JSON object.</source>
        <translation>Sie wird noch nirgends über ihren Namen gelesen. Ereignisse können sie als Text lesen oder in ein Array, ein Wörterbuch oder ein JSON-Objekt laden.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Datendatei</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>Text bearbeiten…</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>“{0}” is an image. Drop it on a layout to make a sprite of it.</source>
        <translation>„{0}“ ist ein Bild. Zieh es in eine Szene, um ein Sprite daraus zu machen.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not an OGG, WAV, MP3 or FLAC sound.</source>
        <translation>„{0}“ ist beschädigt oder kein OGG-, WAV-, MP3- oder FLAC-Sound.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a TTF or OTF font.</source>
        <translation>„{0}“ ist beschädigt oder keine TTF- oder OTF-Schrift.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Datendateien (%1)</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>Sounds importieren</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sounds (%1)</translation>
    </message>
    <message>
        <source>Import fonts</source>
        <translation>Schriften importieren</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>Schriften (%1)</translation>
    </message>
    <message>
        <source>There is no file “{0}”.</source>
        <translation>Es gibt keine Datei „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” is too large. A file can have at most {1} MB.</source>
        <translation>„{0}“ ist zu groß. Eine Datei darf höchstens {1} MB haben.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be played.</source>
        <translation>Er ist beschädigt und lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Länge: %1</translation>
    </message>
    <message>
        <source>Stop the sound</source>
        <translation>Sound stoppen</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it cannot be played.</source>
        <translation>Der Sound „{0}“ ist beschädigt und lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Choose a sound first.</source>
        <translation>Wähle zuerst einen Sound.</translation>
    </message>
    <message>
        <source>The sound “{0}” is too long to be played.</source>
        <translation>Der Sound „{0}“ ist zu lang zum Abspielen.</translation>
    </message>
    <message>
        <source>No sound device could be opened. Check your speakers or headphones.</source>
        <translation>Es ließ sich kein Audiogerät öffnen. Prüfe deine Lautsprecher oder Kopfhörer.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>Audio</name>
    <message>
        <source>the latest sound</source>
        <translation>letzter Sound</translation>
    </message>
    <message>
        <source>the sound&apos;s name</source>
        <translation>Name des Sounds</translation>
    </message>
    <message>
        <source>Volume (%)</source>
        <translation>Lautstärke (%)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Heard up to (px)</source>
        <translation>Hörbar bis (px)</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>Sound abspielen</translation>
    </message>
    <message>
        <source>Play {sound}</source>
        <translation>{sound} abspielen</translation>
    </message>
    <message>
        <source>Plays a sound, along with any others. Other actions find it by its tag, which is the sound&apos;s name unless you give one.</source>
        <translation>Spielt einen Sound ab, zusätzlich zu allen anderen. Andere Aktionen finden ihn über sein Tag. Gibst du keines an, ist es der Name des Sounds.</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Musik abspielen</translation>
    </message>
    <message>
        <source>Play {sound} as the music</source>
        <translation>{sound} als Musik abspielen</translation>
    </message>
    <message>
        <source>Plays a sound in place of the music so far. If it is the music already, it just goes on, so a layout can start it each time.</source>
        <translation>Spielt einen Sound anstelle der bisherigen Musik. Ist er schon die Musik, läuft er einfach weiter. Eine Szene kann ihn also jedes Mal starten.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Stop {tag}</source>
        <translation>{tag} stoppen</translation>
    </message>
    <message>
        <source>Stops the sounds with this tag. An empty tag stands for the sound that was started last.</source>
        <translation>Stoppt die Sounds mit diesem Tag. Ein leeres Tag steht für den zuletzt gestarteten Sound.</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Alle stoppen</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>Alle Sounds stoppen</translation>
    </message>
    <message>
        <source>Stops every sound, and the music.</source>
        <translation>Stoppt jeden Sound und die Musik.</translation>
    </message>
    <message>
        <source>Set paused</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Set {tag} paused: {paused}</source>
        <translation>{tag} pausieren: {paused}</translation>
    </message>
    <message>
        <source>Holds the sounds with this tag where they are, or lets them go on.</source>
        <translation>Hält die Sounds mit diesem Tag an oder lässt sie weiterlaufen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Set all paused</source>
        <translation>Alle pausieren</translation>
    </message>
    <message>
        <source>Set all sounds paused: {paused}</source>
        <translation>Alle Sounds pausieren: {paused}</translation>
    </message>
    <message>
        <source>Holds every sound that is playing, or lets them all go on: for a pause menu, since the time scale leaves sounds alone.</source>
        <translation>Hält alle laufenden Sounds an oder lässt sie weiterlaufen: für ein Pausenmenü, denn der Zeitfaktor wirkt nicht auf Sounds.</translation>
    </message>
    <message>
        <source>Preload</source>
        <translation>Vorladen</translation>
    </message>
    <message>
        <source>Preload {sound}</source>
        <translation>{sound} vorladen</translation>
    </message>
    <message>
        <source>Gets a long sound ready in the background, so that it starts at once when it is played. Short ones are always ready.</source>
        <translation>Bereitet einen langen Sound im Hintergrund vor, damit er beim Abspielen sofort beginnt. Kurze sind immer bereit.</translation>
    </message>
    <message>
        <source>Is playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>{tag} is playing</source>
        <translation>{tag} läuft</translation>
    </message>
    <message>
        <source>True while a sound with this tag is playing and not paused, even if it cannot be heard.</source>
        <translation>Wahr, solange ein Sound mit diesem Tag läuft und nicht pausiert ist, auch wenn er nicht zu hören ist.</translation>
    </message>
    <message>
        <source>Is any playing</source>
        <translation>Irgendeiner läuft</translation>
    </message>
    <message>
        <source>Any sound is playing</source>
        <translation>Irgendein Sound läuft</translation>
    </message>
    <message>
        <source>True while any sound or music is playing and not paused.</source>
        <translation>Wahr, solange irgendein Sound oder Musik läuft und nicht pausiert ist.</translation>
    </message>
    <message>
        <source>Is paused</source>
        <translation>Ist pausiert</translation>
    </message>
    <message>
        <source>{tag} is paused</source>
        <translation>{tag} ist pausiert</translation>
    </message>
    <message>
        <source>True while a sound with this tag is paused.</source>
        <translation>Wahr, solange ein Sound mit diesem Tag pausiert ist.</translation>
    </message>
    <message>
        <source>On ended</source>
        <translation>Wenn zu Ende</translation>
    </message>
    <message>
        <source>On {tag} ended</source>
        <translation>Wenn {tag} zu Ende ist</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has played to its end, but not when it is stopped. An empty tag stands for any sound.</source>
        <translation>Läuft, wenn ein Sound mit diesem Tag bis zum Ende gespielt hat, aber nicht, wenn er gestoppt wird. Ein leeres Tag steht für jeden Sound.</translation>
    </message>
    <message>
        <source>any sound</source>
        <translation>irgendein Sound</translation>
    </message>
    <message>
        <source>On fade ended</source>
        <translation>Wenn übergeblendet</translation>
    </message>
    <message>
        <source>On the fade of {tag} ended</source>
        <translation>Wenn {tag} übergeblendet ist</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has faded to its new volume. An empty tag stands for any sound.</source>
        <translation>Läuft, wenn ein Sound mit diesem Tag seine neue Lautstärke erreicht hat. Ein leeres Tag steht für jeden Sound.</translation>
    </message>
    <message>
        <source>In “On ended” and “On fade ended”, the tag of that sound.</source>
        <translation>In „Wenn zu Ende“ und „Wenn übergeblendet“ das Tag dieses Sounds.</translation>
    </message>
    <message>
        <source>How many seconds the sound of this name lasts, whether it is playing or not.</source>
        <translation>Wie viele Sekunden der Sound dieses Namens dauert, ob er läuft oder nicht.</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>While it plays</source>
        <translation>Beim Abspielen</translation>
    </message>
    <message>
        <source>Set looping</source>
        <translation>Schleife setzen</translation>
    </message>
    <message>
        <source>Set {tag} looping: {loop}</source>
        <translation>Schleife von {tag} auf {loop} setzen</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag start again at their end, or finish there.</source>
        <translation>Lässt die Sounds mit diesem Tag am Ende von vorn beginnen oder dort aufhören.</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Spulen</translation>
    </message>
    <message>
        <source>Move {tag} to {seconds} seconds</source>
        <translation>{tag} zu Sekunde {seconds} spulen</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag go on from another point.</source>
        <translation>Lässt die Sounds mit diesem Tag an einer anderen Stelle weiterlaufen.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Set speed and pitch</source>
        <translation>Tempo und Tonhöhe setzen</translation>
    </message>
    <message>
        <source>Set the speed of {tag} to {rate}</source>
        <translation>Tempo von {tag} auf {rate} setzen</translation>
    </message>
    <message>
        <source>1 is normal, and 2 is twice as fast and an octave higher. Right after Play, random(0.9, 1.1) keeps a sound from getting dull.</source>
        <translation>1 ist normal, 2 ist doppelt so schnell und eine Oktave höher. Direkt nach dem Abspielen sorgt random(0.9, 1.1) für Abwechslung.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Set pan</source>
        <translation>Balance setzen</translation>
    </message>
    <message>
        <source>Set the pan of {tag} to {pan}</source>
        <translation>Balance von {tag} auf {pan} setzen</translation>
    </message>
    <message>
        <source>Moves the sounds with this tag between the speakers: -100 is left, 0 the middle and 100 right.</source>
        <translation>Verschiebt die Sounds mit diesem Tag zwischen den Lautsprechern: -100 ist links, 0 die Mitte und 100 rechts.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>How many seconds into its sound the one with this tag is, or 0 if there is none.</source>
        <translation>Bei welcher Sekunde der Sound mit diesem Tag gerade ist, oder 0, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>How many seconds the sound with this tag lasts in all, or 0 if there is none.</source>
        <translation>Wie viele Sekunden der Sound mit diesem Tag insgesamt dauert, oder 0, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>The speed of the sound with this tag: 1 is normal.</source>
        <translation>Das Tempo des Sounds mit diesem Tag: 1 ist normal.</translation>
    </message>
    <message>
        <source>The pan of the sound with this tag, from -100 to 100.</source>
        <translation>Die Balance des Sounds mit diesem Tag, von -100 bis 100.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Set volume</source>
        <translation>Lautstärke setzen</translation>
    </message>
    <message>
        <source>Set the volume of {tag} to {volume}%</source>
        <translation>Lautstärke von {tag} auf {volume} % setzen</translation>
    </message>
    <message>
        <source>100% is as the sound was recorded, 0% is silent, and 400% is the most. It ends a fade.</source>
        <translation>100 % ist wie aufgenommen, 0 % ist still und 400 % das Maximum. Beendet ein Überblenden.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Fade {tag} to {volume}% over {seconds} seconds</source>
        <translation>{tag} in {seconds} Sekunden auf {volume} % überblenden</translation>
    </message>
    <message>
        <source>Changes the volume bit by bit. To fade in, play a sound at 0% and then fade it to 100%.</source>
        <translation>Ändert die Lautstärke nach und nach. Zum Einblenden spiele einen Sound mit 0 % ab und blende ihn dann auf 100 % über.</translation>
    </message>
    <message>
        <source>Then stop it</source>
        <translation>Danach stoppen</translation>
    </message>
    <message>
        <source>Set muted</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Set {tag} muted: {muted}</source>
        <translation>{tag} stummschalten: {muted}</translation>
    </message>
    <message>
        <source>Muted sounds play on unheard, and keep their volume.</source>
        <translation>Stumme Sounds laufen unhörbar weiter und behalten ihre Lautstärke.</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>The volume of the sound with this tag, in percent, or 0 if there is none.</source>
        <translation>Die Lautstärke des Sounds mit diesem Tag in Prozent, oder 0, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>The volume in percent for a number of decibels: 0 gives 100, and -6 about 50.</source>
        <translation>Die Lautstärke in Prozent zu einem Wert in Dezibel: 0 ergibt 100 und -6 etwa 50.</translation>
    </message>
    <message>
        <source>decibels</source>
        <translation>Dezibel</translation>
    </message>
    <message>
        <source>The decibels for a volume in percent: 100 gives 0, and 50 about -6.</source>
        <translation>Die Dezibel zu einer Lautstärke in Prozent: 100 ergibt 0 und 50 etwa -6.</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>die Musik</translation>
    </message>
    <message>
        <source>all but the music</source>
        <translation>alles außer der Musik</translation>
    </message>
    <message>
        <source>Set master volume</source>
        <translation>Gesamtlautstärke setzen</translation>
    </message>
    <message>
        <source>Set the master volume of {of} to {volume}%</source>
        <translation>Gesamtlautstärke für {of} auf {volume} % setzen</translation>
    </message>
    <message>
        <source>Makes sounds quieter or louder on top of their own volumes, also those that are played later: for the sliders of a settings screen.</source>
        <translation>Macht Sounds zusätzlich zu ihrer eigenen Lautstärke leiser oder lauter, auch spätere: für die Regler in den Einstellungen eines Spiels.</translation>
    </message>
    <message>
        <source>Set silent</source>
        <translation>Ton abschalten</translation>
    </message>
    <message>
        <source>Set silent to {silent}</source>
        <translation>Ton abschalten: {silent}</translation>
    </message>
    <message>
        <source>While the game is silent, all its sounds play on unheard.</source>
        <translation>Solange der Ton aus ist, laufen alle Sounds unhörbar weiter.</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Toggle silent</source>
        <translation>Ton umschalten</translation>
    </message>
    <message>
        <source>Turns all sound off if it is on, and on if it is off: for a mute button.</source>
        <translation>Schaltet den Ton aus, wenn er an ist, und an, wenn er aus ist: für einen Stumm-Button.</translation>
    </message>
    <message>
        <source>Is silent</source>
        <translation>Ton ist aus</translation>
    </message>
    <message>
        <source>True while all sound is turned off by “Set silent”.</source>
        <translation>Wahr, solange der Ton durch „Ton abschalten“ aus ist.</translation>
    </message>
    <message>
        <source>The master volume of everything, in percent.</source>
        <translation>Die Gesamtlautstärke für alles, in Prozent.</translation>
    </message>
    <message>
        <source>The master volume of the music, in percent.</source>
        <translation>Die Gesamtlautstärke für die Musik, in Prozent.</translation>
    </message>
    <message>
        <source>The master volume of all but the music, in percent.</source>
        <translation>Die Gesamtlautstärke für alles außer der Musik, in Prozent.</translation>
    </message>
    <message>
        <source>Sounds with a place</source>
        <translation>Sounds mit Ort</translation>
    </message>
    <message>
        <source>Play at object</source>
        <translation>Bei Objekt abspielen</translation>
    </message>
    <message>
        <source>Play {sound} at {object}</source>
        <translation>{sound} bei {object} abspielen</translation>
    </message>
    <message>
        <source>Plays a sound that moves with the first picked instance: from its side, and the quieter the further it is from the listener. It stops looping when the instance is gone.</source>
        <translation>Spielt einen Sound, der mit der ersten ausgewählten Instanz wandert: von ihrer Seite und umso leiser, je weiter sie vom Zuhörer weg ist. Seine Schleife endet, wenn die Instanz fort ist.</translation>
    </message>
    <message>
        <source>Play at position</source>
        <translation>An Position abspielen</translation>
    </message>
    <message>
        <source>Play {sound} at ({x}, {y})</source>
        <translation>{sound} bei ({x}, {y}) abspielen</translation>
    </message>
    <message>
        <source>Plays a sound from a point in the layout: from that side, and the quieter the further it is from the listener.</source>
        <translation>Spielt einen Sound von einem Punkt der Szene aus: von dieser Seite und umso leiser, je weiter er vom Zuhörer weg ist.</translation>
    </message>
    <message>
        <source>Set listener</source>
        <translation>Zuhörer setzen</translation>
    </message>
    <message>
        <source>Listen from {object}</source>
        <translation>Zuhörer auf {object} setzen</translation>
    </message>
    <message>
        <source>Sounds with a place are heard from this instance, for as long as it is there. Otherwise they are heard from the middle of the view.</source>
        <translation>Sounds mit Ort werden von dieser Instanz aus gehört, solange es sie gibt. Sonst von der Mitte der Ansicht aus.</translation>
    </message>
    <message>
        <source>the middle of the view</source>
        <translation>die Mitte der Ansicht</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Sounds and music. They play on from one layout to the next.</source>
        <translation>Sounds und Musik. Sie laufen von einer Szene zur nächsten weiter.</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, or is not a WAV, Ogg Vorbis, Opus, MP3 or FLAC file.</source>
        <translation>Der Sound „{0}“ ist beschädigt oder keine WAV-, Ogg-Vorbis-, Opus-, MP3- oder FLAC-Datei.</translation>
    </message>
    <message>
        <source>The sound “{0}” is longer than {1} minutes, so it is not played.</source>
        <translation>Der Sound „{0}“ ist länger als {1} Minuten und wird daher nicht abgespielt.</translation>
    </message>
    <message>
        <source>The project has no sound “{0}”.</source>
        <translation>Das Projekt hat keinen Sound „{0}“.</translation>
    </message>
    <message>
        <source>More than {0} sounds would play at once, so the oldest was stopped. Is a sound started on every frame?</source>
        <translation>Mehr als {0} Sounds würden gleichzeitig laufen, daher wurde der älteste gestoppt. Wird in jedem Frame ein Sound gestartet?</translation>
    </message>
</context>
<context>
    <name>BehaviorDialog</name>
    <message>
        <source>Add behavior</source>
        <translation>Verhalten hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A behavior gives every %1 a ready-made ability.</source>
        <translation>Ein Verhalten gibt jeder Instanz von %1 eine fertige Fähigkeit.</translation>
    </message>
    <message>
        <source>A behavior gives every member of %1 a ready-made ability.</source>
        <translation>Ein Verhalten gibt jedem Mitglied von %1 eine fertige Fähigkeit.</translation>
    </message>
</context>
<context>
    <name>BodyCanvas</name>
    <message>
        <source>The body over its picture</source>
        <translation>Der Körper über seinem Bild</translation>
    </message>
    <message>
        <source>Add element</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Move element</source>
        <translation>Element verschieben</translation>
    </message>
    <message>
        <source>Rotate element</source>
        <translation>Element drehen</translation>
    </message>
    <message>
        <source>Resize element</source>
        <translation>Elementgröße ändern</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>A polygon needs at least three points.</source>
        <translation>Ein Polygon braucht mindestens drei Punkte.</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>Drag from one corner of the box to the opposite one. Shift makes a square.</source>
        <translation>Zieh von einer Ecke des Rechtecks zur gegenüberliegenden. Umschalt ergibt ein Quadrat.</translation>
    </message>
    <message>
        <source>Drag from the center of the circle to its edge.</source>
        <translation>Zieh von der Mitte des Kreises zu seinem Rand.</translation>
    </message>
    <message>
        <source>Click each corner of the polygon in turn. Backspace takes one back, and Esc cancels.</source>
        <translation>Klicke nacheinander jede Ecke des Polygons an. Die Rücktaste nimmt eine zurück, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click more corners. To finish, click the first one again or press Enter.</source>
        <translation>Klicke weitere Ecken an. Zum Abschließen klicke wieder auf die erste oder drücke Enter.</translation>
    </message>
    <message>
        <source>Choose Box, Circle or Polygon above, and draw over the picture.</source>
        <translation>Wähle oben Rechteck, Kreis oder Polygon und zeichne über das Bild.</translation>
    </message>
    <message>
        <source>Click an element to change it. The wheel zooms, and dragging empty space pans.</source>
        <translation>Klicke auf ein Element, um es zu ändern. Das Mausrad zoomt, Ziehen im Leeren verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or an edge to add a point. Right-click a point to delete it.</source>
        <translation>Zieh einen Punkt, um ihn zu verschieben, oder eine Kante für einen neuen Punkt. Ein Rechtsklick löscht einen Punkt.</translation>
    </message>
    <message>
        <source>Drag it to move it, a square handle to resize it, or the round one to turn it.</source>
        <translation>Zieh es zum Verschieben, einen eckigen Griff für die Größe oder den runden zum Drehen.</translation>
    </message>
    <message>
        <source>Drag it to move it, or a handle to resize it. Hold Alt for parts of a pixel.</source>
        <translation>Zieh es zum Verschieben oder einen Griff für die Größe. Halte Alt für Bruchteile eines Pixels.</translation>
    </message>
</context>
<context>
    <name>BodyDialog</name>
    <message>
        <source>Body of %1</source>
        <translation>Körper von %1</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Show the convex pieces that polygons are split into</source>
        <translation>Die konvexen Teile zeigen, in die Polygone zerlegt werden</translation>
    </message>
    <message>
        <source>For now, this body is the one dashed shape on the picture.</source>
        <translation>Bisher besteht dieser Körper nur aus der gestrichelten Form auf dem Bild.</translation>
    </message>
    <message>
        <source>Draw boxes, circles and polygons to take its place. They move as one, and events can tell which of them was hit.</source>
        <translation>Zeichne Rechtecke, Kreise und Polygone, die sie ersetzen. Sie bewegen sich als Ganzes, und Ereignisse erkennen, welches getroffen wurde.</translation>
    </message>
    <message>
        <source>Trace the image</source>
        <translation>Bild nachzeichnen</translation>
    </message>
    <message>
        <source>Start from the dashed shape</source>
        <translation>Mit gestrichelter Form beginnen</translation>
    </message>
    <message>
        <source>Element %1: %2</source>
        <translation>Element %1: %2</translation>
    </message>
    <message>
        <source>Mass %1, centered at X %2, Y %3</source>
        <translation>Masse %1, Schwerpunkt bei X %2, Y %3</translation>
    </message>
    <message>
        <source>Convex pieces: %1</source>
        <translation>Konvexe Teile: %1</translation>
    </message>
</context>
<context>
    <name>BodyEditor</name>
    <message>
        <source>Events can use it instead of the number, which changes with the order.</source>
        <translation>Ereignisse können ihn statt der Nummer verwenden, die sich mit der Reihenfolge ändert.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>Am Anfang an</translation>
    </message>
    <message>
        <source>An element that is off touches nothing, but keeps its weight. Events can switch it.</source>
        <translation>Ein ausgeschaltetes Element berührt nichts, behält aber sein Gewicht. Ereignisse können es umschalten.</translation>
    </message>
    <message>
        <source>Of its middle, in pixels from the object&apos;s origin.</source>
        <translation>Seine Mitte, in Pixeln ab dem Ursprung des Objekts.</translation>
    </message>
    <message>
        <source>The width and the height in pixels.</source>
        <translation>Breite und Höhe in Pixeln.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>From its center to its edge, in pixels.</source>
        <translation>Von der Mitte bis zum Rand, in Pixeln.</translation>
    </message>
    <message>
        <source>Selected point</source>
        <translation>Markierter Punkt</translation>
    </message>
    <message>
        <source>In pixels from the object&apos;s origin.</source>
        <translation>In Pixeln ab dem Ursprung des Objekts.</translation>
    </message>
    <message>
        <source>{0} (off)</source>
        <translation>{0} (aus)</translation>
    </message>
    <message>
        <source>{0} (sensor)</source>
        <translation>{0} (Sensor)</translation>
    </message>
    <message>
        <source>Events would take “{0}” for a number. Put a letter in the name.</source>
        <translation>Ereignisse würden „{0}“ für eine Nummer halten. Nimm einen Buchstaben in den Namen auf.</translation>
    </message>
    <message>
        <source>Number {0} is already called “{1}”. Choose another name.</source>
        <translation>Nummer {0} heißt schon „{1}“. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>Bookmarks</name>
    <message>
        <source>No bookmarks yet. Select an event, and press M.</source>
        <translation>Noch keine Lesezeichen. Markiere ein Ereignis und drücke M.</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>Stop at this event only when:</source>
        <translation>Bei diesem Ereignis nur anhalten, wenn:</translation>
    </message>
    <message>
        <source>Such as: Ball.Y &gt; 400</source>
        <translation>Zum Beispiel: Ball.Y &gt; 400</translation>
    </message>
    <message>
        <source>It reads the instances that the event has picked. Left empty, the game always stops.</source>
        <translation>Es liest die Instanzen, die das Ereignis ausgewählt hat. Bleibt es leer, hält das Spiel immer an.</translation>
    </message>
</context>
<context>
    <name>Bullet</name>
    <message>
        <source>In pixels per second. Below 0 it flies backward.</source>
        <translation>In Pixeln pro Sekunde. Unter 0 fliegt es rückwärts.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second. Below 0 it slows to a stop.</source>
        <translation>Wie viel Tempo es pro Sekunde gewinnt, in Pixeln pro Sekunde. Unter 0 bremst es bis zum Stillstand.</translation>
    </message>
    <message>
        <source>How much downward speed it gains in a second, in pixels per second, which bends its path into an arc.</source>
        <translation>Wie viel Tempo nach unten es pro Sekunde gewinnt, in Pixeln pro Sekunde. Das krümmt seine Bahn zu einem Bogen.</translation>
    </message>
    <message>
        <source>Bounce off solids</source>
        <translation>An Barrieren abprallen</translation>
    </message>
    <message>
        <source>Set bounce off solids</source>
        <translation>Abprallen an Barrieren setzen</translation>
    </message>
    <message>
        <source>Makes it bounce off solids and keep its speed. Otherwise it flies through them.</source>
        <translation>Lässt es an Barrieren abprallen und sein Tempo behalten. Sonst fliegt es hindurch.</translation>
    </message>
    <message>
        <source>Move in steps</source>
        <translation>In Schritten bewegen</translation>
    </message>
    <message>
        <source>Set moving in steps</source>
        <translation>Bewegung in Schritten setzen</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into steps no longer than the object is thick, and runs “On step” after each.</source>
        <translation>Teilt die Bewegung jedes Frames in Schritte, die nicht länger sind, als das Objekt dick ist, und löst nach jedem „Bei Schritt“ aus.</translation>
    </message>
    <message>
        <source>How many pixels it has flown.</source>
        <translation>Wie viele Pixel es geflogen ist.</translation>
    </message>
    <message>
        <source>Compare distance travelled</source>
        <translation>Flugstrecke vergleichen</translation>
    </message>
    <message>
        <source>Distance travelled is {op} {value}</source>
        <translation>Flugstrecke ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances by how many pixels they have flown: for the range of a shot.</source>
        <translation>Behält die Instanzen danach, wie viele Pixel sie geflogen sind: für die Reichweite eines Schusses.</translation>
    </message>
    <message>
        <source>Set distance travelled</source>
        <translation>Flugstrecke setzen</translation>
    </message>
    <message>
        <source>Set distance travelled to {distance}</source>
        <translation>Flugstrecke auf {distance} setzen</translation>
    </message>
    <message>
        <source>Starts the count again from this number. It does not move the object.</source>
        <translation>Zählt ab dieser Zahl neu. Das Objekt wird dabei nicht bewegt.</translation>
    </message>
    <message>
        <source>Bounce off object</source>
        <translation>An Objekt abprallen</translation>
    </message>
    <message>
        <source>Bounce off {object}</source>
        <translation>An {object} abprallen</translation>
    </message>
    <message>
        <source>Bounces it off an object that it has just hit, solid or not. Use it under “On collision”.</source>
        <translation>Lässt es an einem Objekt abprallen, das es gerade getroffen hat, ob Barriere oder nicht. Verwende es unter „Bei Kollision“.</translation>
    </message>
    <message>
        <source>On bounced</source>
        <translation>Bei Abprall</translation>
    </message>
    <message>
        <source>Runs when it has bounced off a solid by itself.</source>
        <translation>Läuft, wenn es von selbst an einer Barriere abgeprallt ist.</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Flies on the way that it points: a shot, a ball, or an enemy that comes straight at you.</source>
        <translation>Fliegt in die Richtung, in die es zeigt: ein Schuss, ein Ball oder ein Gegner, der direkt auf dich zukommt.</translation>
    </message>
    <message>
        <source>Set bounce off solids to {value}</source>
        <translation>Abprallen an Barrieren auf {value} setzen</translation>
    </message>
    <message>
        <source>Set moving in steps to {value}</source>
        <translation>Bewegung in Schritten auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>The words on it, or beside a checkbox.</source>
        <translation>Die Aufschrift, oder der Text neben einem Kästchen.</translation>
    </message>
    <message>
        <source>1 while it is checked, and otherwise 0.</source>
        <translation>1, solange es angehakt ist, sonst 0.</translation>
    </message>
    <message>
        <source>Is checked</source>
        <translation>Ist angehakt</translation>
    </message>
    <message>
        <source>Keeps the checkboxes that are checked. In On clicked, the click has already changed that.</source>
        <translation>Behält die angehakten Kästchen. In „Wenn angeklickt“ hat der Klick das schon geändert.</translation>
    </message>
    <message>
        <source>Changes a checkbox, without running On clicked.</source>
        <translation>Ändert ein Kästchen, ohne „Wenn angeklickt“ auszulösen.</translation>
    </message>
    <message>
        <source>Set checked</source>
        <translation>Haken setzen</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Angehakt</translation>
    </message>
    <message>
        <source>Toggle checked</source>
        <translation>Haken umschalten</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Button</translation>
    </message>
    <message>
        <source>Something to click, or a checkbox to switch on and off.</source>
        <translation>Etwas zum Anklicken oder ein Kästchen zum Ein- und Ausschalten.</translation>
    </message>
    <message>
        <source>A checkbox switches between checked and not at each click.</source>
        <translation>Ein Kästchen wechselt bei jedem Klick zwischen angehakt und leer.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Schaltfläche</translation>
    </message>
    <message>
        <source>Checkbox</source>
        <translation>Kästchen</translation>
    </message>
    <message>
        <source>Whether a checkbox is checked at the start.</source>
        <translation>Ob ein Kästchen am Anfang angehakt ist.</translation>
    </message>
    <message>
        <source>Set checked to {value}</source>
        <translation>Haken auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>CanvasPainter</name>
    <message>
        <source>Viewport: what the player sees (%1 × %2)</source>
        <translation>Sichtfeld: was der Spieler sieht (%1 × %2)</translation>
    </message>
    <message>
        <source>Everything here is on hidden layers</source>
        <translation>Alles hier liegt auf ausgeblendeten Ebenen</translation>
    </message>
    <message>
        <source>This layout is empty</source>
        <translation>Diese Szene ist leer</translation>
    </message>
    <message>
        <source>Click the eye beside a layer to show it.</source>
        <translation>Klicke auf das Auge neben einer Ebene, um sie einzublenden.</translation>
    </message>
    <message>
        <source>Double-click to add an object, drag one here from the project, or drop image files to make sprites.</source>
        <translation>Doppelklicke, um ein Objekt hinzuzufügen, zieh eines aus dem Projekt hierher oder lege Bilddateien ab, um Sprites zu erstellen.</translation>
    </message>
</context>
<context>
    <name>CanvasTarget</name>
    <message>
        <source>Drag to rotate. Shift turns in steps of 5°.</source>
        <translation>Zieh zum Drehen. Umschalt dreht in Schritten von 5°.</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>Zieh, um die Größe zu ändern. Umschalt behält die Proportionen.</translation>
    </message>
    <message>
        <source>Double-click to add an object. Drag to select. Ctrl+wheel zooms, and Space+drag pans.</source>
        <translation>Ein Doppelklick fügt ein Objekt hinzu, Ziehen markiert. Strg+Mausrad zoomt, Leertaste+Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>“%1” is not an object that Topple knows, so this will not appear in the game.</source>
        <translation>Topple kennt kein Objekt „%1“, daher erscheint dies nicht im Spiel.</translation>
    </message>
    <message>
        <source>%1: drag to move, Ctrl+drag to duplicate, right-click for more.</source>
        <translation>%1: Ziehen verschiebt, Strg+Ziehen dupliziert, ein Rechtsklick zeigt mehr.</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to select what is in front of it.</source>
        <translation>%1: Ein Klick markiert es. Ziehen markiert, was davor liegt.</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>accelerate</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Up drives, Down brakes and reverses, and Left and Right steer. For other keys, turn this off and use “Simulate control”.</source>
        <translation>Pfeil hoch gibt Gas, Pfeil runter bremst und fährt rückwärts, links und rechts lenken. Für andere Tasten schalte dies aus und verwende „Steuerung simulieren“.</translation>
    </message>
    <message>
        <source>Steer speed</source>
        <translation>Lenktempo</translation>
    </message>
    <message>
        <source>Set steer speed</source>
        <translation>Lenktempo setzen</translation>
    </message>
    <message>
        <source>Set steer speed to {value}</source>
        <translation>Lenktempo auf {value} setzen</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>Wie schnell es sich dreht, in Grad pro Sekunde.</translation>
    </message>
    <message>
        <source>Drift recovery</source>
        <translation>Spurhaltung</translation>
    </message>
    <message>
        <source>Set drift recovery</source>
        <translation>Spurhaltung setzen</translation>
    </message>
    <message>
        <source>Set drift recovery to {value}</source>
        <translation>Spurhaltung auf {value} setzen</translation>
    </message>
    <message>
        <source>How fast its motion follows its nose, in degrees per second. The further below the steer speed, the more it skids.</source>
        <translation>Wie schnell seine Bewegung seiner Nase folgt, in Grad pro Sekunde. Je weiter unter dem Lenktempo, desto mehr schleudert es.</translation>
    </message>
    <message>
        <source>Crash friction</source>
        <translation>Aufprallreibung</translation>
    </message>
    <message>
        <source>Set crash friction</source>
        <translation>Aufprallreibung setzen</translation>
    </message>
    <message>
        <source>Set crash friction to {value}</source>
        <translation>Aufprallreibung auf {value} setzen</translation>
    </message>
    <message>
        <source>The part of its speed that it loses when it hits a solid head on, from 0 to 1. A graze costs less.</source>
        <translation>Der Anteil seines Tempos, den es beim frontalen Aufprall auf eine Barriere verliert, von 0 bis 1. Streifen kostet weniger.</translation>
    </message>
    <message>
        <source>Turn while stopped</source>
        <translation>Im Stand drehen</translation>
    </message>
    <message>
        <source>Set turn while stopped</source>
        <translation>Drehen im Stand setzen</translation>
    </message>
    <message>
        <source>Lets it turn on the spot, like a tank.</source>
        <translation>Lässt es auf der Stelle drehen wie einen Panzer.</translation>
    </message>
    <message>
        <source>In pixels per second. Below 0 it is reversing.</source>
        <translation>In Pixeln pro Sekunde. Unter 0 fährt es rückwärts.</translation>
    </message>
    <message>
        <source>The degrees from the way that it faces to the way that it slides: for tire marks.</source>
        <translation>Der Winkel zwischen der Richtung, in die es zeigt, und der, in die es rutscht: für Reifenspuren.</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Drives, steers and skids, seen from above, and bumps off solids. Draw it facing right.</source>
        <translation>Fährt, lenkt und schleudert, von oben gesehen, und prallt an Barrieren ab. Zeichne es nach rechts zeigend.</translation>
    </message>
    <message>
        <source>Set turn while stopped to {value}</source>
        <translation>Drehen im Stand auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Pictures and text</source>
        <translation>Bilder und Text</translation>
    </message>
    <message>
        <source>Ground and lines</source>
        <translation>Boden und Linien</translation>
    </message>
    <message>
        <source>Buttons and fields</source>
        <translation>Buttons und Felder</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>Böden und Wände</translation>
    </message>
    <message>
        <source>Chasing and aiming</source>
        <translation>Verfolgen und Zielen</translation>
    </message>
    <message>
        <source>Effects and timing</source>
        <translation>Effekte und Timing</translation>
    </message>
    <message>
        <source>Keeping in place</source>
        <translation>Am Platz halten</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>{0} Did you mean “{1}”?</source>
        <translation>{0} Meintest du „{1}“?</translation>
    </message>
    <message>
        <source>There is no object “{0}”.</source>
        <translation>Es gibt kein Objekt „{0}“.</translation>
    </message>
    <message>
        <source>This version of Topple does not know what kind of thing “{0}” is.</source>
        <translation>Diese Version von Topple weiß nicht, von welcher Art „{0}“ ist.</translation>
    </message>
    <message>
        <source>Nothing is chosen.</source>
        <translation>Es ist nichts gewählt.</translation>
    </message>
    <message>
        <source>{0} cannot be used here.</source>
        <translation>{0} kann hier nicht verwendet werden.</translation>
    </message>
    <message>
        <source>There is no key “{0}”.</source>
        <translation>Es gibt keine Taste „{0}“.</translation>
    </message>
    <message>
        <source>There is no layer “{0}”.</source>
        <translation>Es gibt keine Ebene „{0}“.</translation>
    </message>
    <message>
        <source>There is no layout “{0}”.</source>
        <translation>Es gibt keine Szene „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” is not a color. Write it like #e5484d.</source>
        <translation>„{0}“ ist keine Farbe. Schreib sie wie #e5484d.</translation>
    </message>
    <message>
        <source>{0} has no instances, so it cannot be used here.</source>
        <translation>{0} hat keine Instanzen und kann daher hier nicht verwendet werden.</translation>
    </message>
    <message>
        <source>{0} has no variable “{1}”.</source>
        <translation>{0} hat keine Variable „{1}“.</translation>
    </message>
    <message>
        <source>There is no variable “{0}”.</source>
        <translation>Es gibt keine Variable „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” is a constant, so it cannot be changed.</source>
        <translation>„{0}“ ist eine Konstante und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>This version of Topple cannot run {0}.</source>
        <translation>Diese Version von Topple kann {0} nicht ausführen.</translation>
    </message>
    <message>
        <source>{0} has no behavior “{1}”.</source>
        <translation>{0} hat kein Verhalten „{1}“.</translation>
    </message>
    <message>
        <source>{0} has no condition “{1}”.</source>
        <translation>{0} hat keine Bedingung „{1}“.</translation>
    </message>
    <message>
        <source>{0} has no action “{1}”.</source>
        <translation>{0} hat keine Aktion „{1}“.</translation>
    </message>
    <message>
        <source>“{0}” is not known here, and is ignored.</source>
        <translation>„{0}“ ist hier unbekannt und wird ignoriert.</translation>
    </message>
    <message>
        <source>This variable holds a number, so the text is read as one.</source>
        <translation>Diese Variable enthält eine Zahl, daher wird der Text als Zahl gelesen.</translation>
    </message>
    <message>
        <source>“{0}” cannot be inverted.</source>
        <translation>„{0}“ lässt sich nicht umkehren.</translation>
    </message>
    <message>
        <source>Else needs an event just above it, at the same level.</source>
        <translation>„Sonst“ braucht direkt darüber ein Ereignis auf derselben Stufe.</translation>
    </message>
    <message>
        <source>Else cannot follow a trigger.</source>
        <translation>„Sonst“ kann nicht auf einen Auslöser folgen.</translation>
    </message>
    <message>
        <source>After a loop or “On collision”, Else runs every time.</source>
        <translation>Nach einer Schleife oder „Bei Kollision“ läuft „Sonst“ jedes Mal.</translation>
    </message>
    <message>
        <source>A trigger cannot stand with or under Else.</source>
        <translation>Ein Auslöser kann nicht bei oder unter „Sonst“ stehen.</translation>
    </message>
    <message>
        <source>Both triggers would have to happen in the same frame. “Is overlapping” may be what you want.</source>
        <translation>Beide Auslöser müssten im selben Frame eintreten. Vielleicht suchst du „Überlappt“.</translation>
    </message>
    <message>
        <source>Else must be the first condition of its event.</source>
        <translation>„Sonst“ muss die erste Bedingung seines Ereignisses sein.</translation>
    </message>
    <message>
        <source>The name “{0}” is used twice.</source>
        <translation>Der Name „{0}“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>“{0}” is reserved. Choose another name.</source>
        <translation>„{0}“ ist reserviert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>The polygon crosses itself, so its outer boundary is used instead.</source>
        <translation>Das Polygon kreuzt sich selbst, daher wird sein äußerer Rand verwendet.</translation>
    </message>
    <message>
        <source>“{0}” belongs to the object, and is ignored on one instance.</source>
        <translation>„{0}“ gehört zum Objekt und wird bei einer einzelnen Instanz ignoriert.</translation>
    </message>
    <message>
        <source>event {0}</source>
        <translation>Ereignis {0}</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The project has no layout to play.</source>
        <translation>Das Projekt hat keine Szene zum Spielen.</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “{0}”.</source>
        <translation>Diese Version von Topple kennt die Art „{0}“ nicht.</translation>
    </message>
    <message>
        <source>An object can have only one {0} behavior.</source>
        <translation>Ein Objekt kann das Verhalten {0} nur einmal haben.</translation>
    </message>
    <message>
        <source>The image “{0}” is missing from the project&apos;s folder.</source>
        <translation>Das Bild „{0}“ fehlt im Projektordner.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>„{0}“ ist beschädigt oder kein PNG-, JPEG-, WebP- oder SVG-Bild.</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”.</source>
        <translation>Es gibt kein Ereignisblatt „{0}“.</translation>
    </message>
    <message>
        <source>{0} at ({1}, {2})</source>
        <translation>{0} bei ({1}, {2})</translation>
    </message>
    <message>
        <source>The value of “{0}” is not of that variable&apos;s type.</source>
        <translation>Der Wert von „{0}“ passt nicht zum Typ dieser Variable.</translation>
    </message>
    <message>
        <source>{0} is not between {1} and {2}.</source>
        <translation>{0} liegt nicht zwischen {1} und {2}.</translation>
    </message>
    <message>
        <source>An event can have only one trigger, and cannot be inside another event that has one.</source>
        <translation>Ein Ereignis kann nur einen Auslöser haben und nicht in einem anderen Ereignis mit Auslöser stehen.</translation>
    </message>
    <message>
        <source>“{0}” cannot be a name. Use only letters, digits and underscores, and do not start with a digit.</source>
        <translation>„{0}“ geht nicht als Name. Verwende nur Buchstaben, Ziffern und Unterstriche und beginne nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>There is no collision filter “{0}”.</source>
        <translation>Es gibt keinen Kollisionsfilter „{0}“.</translation>
    </message>
    <message>
        <source>There is no assembly “{0}”.</source>
        <translation>Es gibt keine Baugruppe „{0}“.</translation>
    </message>
    <message>
        <source>collision groups</source>
        <translation>Kollisionsgruppen</translation>
    </message>
    <message>
        <source>There are {0} collision groups, but a project can have at most {1}.</source>
        <translation>Es gibt {0} Kollisionsgruppen, ein Projekt kann aber höchstens {1} haben.</translation>
    </message>
    <message>
        <source>A group has no name.</source>
        <translation>Eine Gruppe hat keinen Namen.</translation>
    </message>
    <message>
        <source>collision filters</source>
        <translation>Kollisionsfilter</translation>
    </message>
    <message>
        <source>A filter has no name.</source>
        <translation>Ein Filter hat keinen Namen.</translation>
    </message>
    <message>
        <source>filter “{0}”</source>
        <translation>Filter „{0}“</translation>
    </message>
    <message>
        <source>There is no collision group “{0}”.</source>
        <translation>Es gibt keine Kollisionsgruppe „{0}“.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>{0} “{1}”</source>
        <translation>{0} „{1}“</translation>
    </message>
    <message>
        <source>The lower limit, {0}, is above the upper limit, {1}.</source>
        <translation>Die Untergrenze {0} liegt über der Obergrenze {1}.</translation>
    </message>
    <message>
        <source>An instance that this joint holds is missing, so the joint is left out.</source>
        <translation>Eine Instanz, die dieses Gelenk hält, fehlt. Daher wird das Gelenk weggelassen.</translation>
    </message>
    <message>
        <source>This joins {0} to itself, so it is left out.</source>
        <translation>Dies verbindet {0} mit sich selbst und wird daher weggelassen.</translation>
    </message>
    <message>
        <source>{0} has no Physics behavior, so this joint is left out.</source>
        <translation>{0} hat kein Verhalten Physik, daher wird dieses Gelenk weggelassen.</translation>
    </message>
    <message>
        <source>Neither end of this joint is a dynamic body, so it moves nothing.</source>
        <translation>Kein Ende dieses Gelenks ist ein dynamischer Körper, daher bewegt es nichts.</translation>
    </message>
    <message>
        <source>A gear joint needs two bodies, so this one is left out.</source>
        <translation>Ein Zahnradgelenk braucht zwei Körper, daher wird dieses weggelassen.</translation>
    </message>
    <message>
        <source>{0} needs a revolute or prismatic joint of its own before a gear can drive it.</source>
        <translation>{0} braucht ein eigenes Dreh- oder Schubgelenk, bevor ein Zahnrad es antreiben kann.</translation>
    </message>
    <message>
        <source>An assembly has no name.</source>
        <translation>Eine Baugruppe hat keinen Namen.</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>image points</source>
        <translation>Bezugspunkte</translation>
    </message>
    <message>
        <source>The shape reaches more than 1,000,000 px from its origin, and is cut down to that.</source>
        <translation>Die Form reicht mehr als 1 000 000 px von ihrem Ursprung weg und wird darauf gekürzt.</translation>
    </message>
    <message>
        <source>The shape is less than 1 px across, which is too small to collide reliably.</source>
        <translation>Die Form ist kleiner als 1 px und damit zu klein, um zuverlässig zu kollidieren.</translation>
    </message>
    <message>
        <source>The polygon has two points in the same place. It still works as drawn.</source>
        <translation>Das Polygon hat zwei Punkte an derselben Stelle. Es funktioniert trotzdem wie gezeichnet.</translation>
    </message>
    <message>
        <source>The shape is flat: it encloses nothing, so it is left out of the body.</source>
        <translation>Die Form ist flach: Sie umschließt nichts und wird daher im Körper weggelassen.</translation>
    </message>
    <message>
        <source>The polygon is flat: it encloses nothing, so the sprite&apos;s own shape is used instead.</source>
        <translation>Das Polygon ist flach: Es umschließt nichts, daher wird die eigene Form des Sprites verwendet.</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} in {1}</translation>
    </message>
    <message>
        <source>element {0}</source>
        <translation>Element {0}</translation>
    </message>
    <message>
        <source>element “{0}”</source>
        <translation>Element „{0}“</translation>
    </message>
    <message>
        <source>There is no group “{0}”.</source>
        <translation>Es gibt keine Gruppe „{0}“.</translation>
    </message>
    <message>
        <source>There is no sound “{0}”.</source>
        <translation>Es gibt keinen Sound „{0}“.</translation>
    </message>
    <message>
        <source>There is no data file “{0}”.</source>
        <translation>Es gibt keine Datendatei „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” returns a value. Use it in an expression, as Functions.{0}</source>
        <translation>„{0}“ gibt einen Wert zurück. Verwende sie in einem Ausdruck, als Functions.{0}</translation>
    </message>
    <message>
        <source>There is no function “{0}”.</source>
        <translation>Es gibt keine Funktion „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” can only be used in a function.</source>
        <translation>„{0}“ kann nur in einer Funktion verwendet werden.</translation>
    </message>
    <message>
        <source>A trigger cannot stand in a function.</source>
        <translation>Ein Auslöser kann nicht in einer Funktion stehen.</translation>
    </message>
    <message>
        <source>A loop cannot stand in an OR block. Put it in a sub-event.</source>
        <translation>Eine Schleife kann nicht in einem ODER-Block stehen. Setze sie in ein Unterereignis.</translation>
    </message>
    <message>
        <source>Another group is called “{0}” too, so both are switched together.</source>
        <translation>Eine andere Gruppe heißt auch „{0}“, daher werden beide zusammen geschaltet.</translation>
    </message>
    <message>
        <source>A function can only stand at the top of a sheet, or in a group.</source>
        <translation>Eine Funktion kann nur auf der obersten Stufe eines Blatts oder in einer Gruppe stehen.</translation>
    </message>
    <message>
        <source>The frame reaches past the edge of “{0}”. Slice that sprite sheet again.</source>
        <translation>Der Frame reicht über den Rand von „{0}“ hinaus. Zerschneide dieses Spritesheet neu.</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>animation “{0}”</source>
        <translation>Animation „{0}“</translation>
    </message>
    <message>
        <source>An animation has no name, so events cannot ask for it.</source>
        <translation>Eine Animation hat keinen Namen, daher können Ereignisse sie nicht finden.</translation>
    </message>
    <message>
        <source>It has no frames, so it is drawn as a plain shape.</source>
        <translation>Sie hat keine Frames und wird daher als einfache Form gezeichnet.</translation>
    </message>
    <message>
        <source>frame {0}</source>
        <translation>Frame {0}</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>Sounds</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both called “{2}”, so events can play only one. Rename the other.</source>
        <translation>„{0}“ und „{1}“ heißen beide „{2}“, daher können Ereignisse nur einen abspielen. Benenne den anderen um.</translation>
    </message>
    <message>
        <source>The font “{0}” is missing from the project&apos;s folder, so the standard one is used.</source>
        <translation>Die Schrift „{0}“ fehlt im Projektordner, daher wird die Standardschrift verwendet.</translation>
    </message>
    <message>
        <source>The file “{0}” is missing from the project&apos;s folder.</source>
        <translation>Die Datei „{0}“ fehlt im Projektordner.</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has one of another type.</source>
        <translation>{0} hat eine Variable „{1}“, und die Familie {2} hat eine von anderem Typ.</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has a variable of that name.</source>
        <translation>{0} hat ein Verhalten „{1}“, und die Familie {2} hat eine Variable dieses Namens.</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has one of another kind.</source>
        <translation>{0} hat ein Verhalten „{1}“, und die Familie {2} hat eines von anderer Art.</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has a behavior of that name.</source>
        <translation>{0} hat eine Variable „{1}“, und die Familie {2} hat ein Verhalten dieses Namens.</translation>
    </message>
    <message>
        <source>There is no object or family “{0}”.</source>
        <translation>Es gibt kein Objekt und keine Familie „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>„{0}“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The family {0} cannot be within itself.</source>
        <translation>Die Familie {0} kann sich nicht selbst enthalten.</translation>
    </message>
    <message>
        <source>{0} has no place in a layout, so it cannot have the behavior “{1}”.</source>
        <translation>{0} hat keinen Platz in einer Szene und kann daher das Verhalten „{1}“ nicht haben.</translation>
    </message>
    <message>
        <source>{0} can have only one {1} behavior, but gets a second from the family {2}.</source>
        <translation>{0} kann das Verhalten {1} nur einmal haben, bekommt es aber ein zweites Mal von der Familie {2}.</translation>
    </message>
    <message>
        <source>container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>{0} can be in only one container.</source>
        <translation>{0} kann nur in einem Container sein.</translation>
    </message>
    <message>
        <source>{0} is a family, and only objects can be in a container.</source>
        <translation>{0} ist eine Familie, und in einem Container können nur Objekte sein.</translation>
    </message>
    <message>
        <source>An object and a family are both called “{0}”.</source>
        <translation>Ein Objekt und eine Familie heißen beide „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” has a global layer of this name too. Turn off Global here, and this layer shows that one.</source>
        <translation>„{0}“ hat auch eine globale Ebene dieses Namens. Schalte hier „Global“ aus, dann zeigt diese Ebene jene.</translation>
    </message>
    <message>
        <source>No layout uses this event sheet, so its events never run. Choose it in a layout&apos;s properties, or include it in another sheet.</source>
        <translation>Keine Szene verwendet dieses Ereignisblatt, daher laufen seine Ereignisse nie. Wähle es in den Eigenschaften einer Szene oder binde es in ein anderes Blatt ein.</translation>
    </message>
    <message>
        <source>This leaves out the {0} created just above: a new instance cannot be picked until its top-level event has ended. Move the loop to an event of its own.</source>
        <translation>Dies lässt die direkt darüber erstellte Instanz von {0} aus: Eine neue Instanz lässt sich erst auswählen, wenn ihr oberstes Ereignis beendet ist. Verschiebe die Schleife in ein eigenes Ereignis.</translation>
    </message>
    <message>
        <source>When the OR block runs because of a condition that is not about {0}, no {0} is picked, and this does nothing. Use an event for each condition, or “Pick all” in a sub-event.</source>
        <translation>Läuft der ODER-Block wegen einer Bedingung, die nicht {0} betrifft, ist keine Instanz von {0} ausgewählt, und dies bewirkt nichts. Verwende ein Ereignis je Bedingung oder „Alle auswählen“ in einem Unterereignis.</translation>
    </message>
    <message>
        <source>System&apos;s “Trigger once” counts for the whole event, and not for each {0}.</source>
        <translation>„Einmal auslösen“ von System gilt für das ganze Ereignis, nicht für jede Instanz von {0}.</translation>
    </message>
    <message>
        <source>Trigger once for each {0}</source>
        <translation>Einmal je Instanz von {0} auslösen</translation>
    </message>
    <message>
        <source>This was not converted, so it is never true: {0}</source>
        <translation>Dies wurde nicht umgewandelt und ist daher nie wahr: {0}</translation>
    </message>
    <message>
        <source>This was not converted, so it does nothing: {0}</source>
        <translation>Dies wurde nicht umgewandelt und bewirkt daher nichts: {0}</translation>
    </message>
    <message>
        <source>It could not be read, and its file is left as it is. {0}</source>
        <translation>Dies ließ sich nicht lesen, und die Datei bleibt, wie sie ist. {0}</translation>
    </message>
    <message>
        <source>It needs no joint</source>
        <translation>Sie braucht kein Gelenk</translation>
    </message>
    <message>
        <source>Another instance had the id “{0}” too, and the joints hold that one.</source>
        <translation>Eine andere Instanz hatte auch die ID „{0}“, und die Gelenke halten jene.</translation>
    </message>
</context>
<context>
    <name>CommentColors</name>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Grau</translation>
    </message>
</context>
<context>
    <name>Compatibility</name>
    <message>
        <source>Topple</source>
        <translation>Topple</translation>
    </message>
    <message>
        <source>Construct</source>
        <translation>Construct</translation>
    </message>
</context>
<context>
    <name>Completion</name>
    <message>
        <source>A constant: it is always {0}.</source>
        <translation>Eine Konstante: Sie ist immer {0}.</translation>
    </message>
    <message>
        <source>A variable that starts as {0}.</source>
        <translation>Eine Variable mit dem Anfangswert {0}.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>{0}{1}</source>
        <translation>{0}{1}</translation>
    </message>
    <message>
        <source>The instance of {0} that this condition or action is about.</source>
        <translation>Die Instanz von {0}, um die es in dieser Bedingung oder Aktion geht.</translation>
    </message>
    <message>
        <source>Choose this to see what you can ask about {0}.</source>
        <translation>Wähle dies, um zu sehen, was du über {0} abfragen kannst.</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>The value that the call of this function handed in.</source>
        <translation>Der Wert, der beim Aufruf dieser Funktion übergeben wurde.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Choose this to see your functions that return a value.</source>
        <translation>Wähle dies, um deine Funktionen zu sehen, die einen Wert zurückgeben.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Pointer and focus</source>
        <translation>Zeiger und Fokus</translation>
    </message>
    <message>
        <source>On clicked</source>
        <translation>Wenn angeklickt</translation>
    </message>
    <message>
        <source>Runs when it is clicked or tapped. A button that has the focus is also clicked by Enter and Space.</source>
        <translation>Läuft, wenn es angeklickt oder angetippt wird. Ein Button mit Fokus reagiert auch auf Enter und die Leertaste.</translation>
    </message>
    <message>
        <source>On double-clicked</source>
        <translation>Wenn doppelt angeklickt</translation>
    </message>
    <message>
        <source>Runs after the second of two quick clicks or taps.</source>
        <translation>Läuft, wenn es zweimal schnell angeklickt oder angetippt wurde.</translation>
    </message>
    <message>
        <source>On focused</source>
        <translation>Bei Fokuserhalt</translation>
    </message>
    <message>
        <source>Runs when it starts to take the keyboard.</source>
        <translation>Läuft, wenn es die Tastatur übernimmt.</translation>
    </message>
    <message>
        <source>On focus lost</source>
        <translation>Bei Fokusverlust</translation>
    </message>
    <message>
        <source>Runs when it stops taking the keyboard.</source>
        <translation>Läuft, wenn es die Tastatur abgibt.</translation>
    </message>
    <message>
        <source>Has the focus</source>
        <translation>Hat den Fokus</translation>
    </message>
    <message>
        <source>Keeps the instance that takes the keyboard. Keyboard events still run meanwhile.</source>
        <translation>Behält die Instanz, die die Tastatur hat. Tastaturereignisse laufen währenddessen weiter.</translation>
    </message>
    <message>
        <source>Is under the mouse</source>
        <translation>Ist unter der Maus</translation>
    </message>
    <message>
        <source>Keeps the instance that a click would reach.</source>
        <translation>Behält die Instanz, die ein Klick treffen würde.</translation>
    </message>
    <message>
        <source>Is held down</source>
        <translation>Wird gedrückt gehalten</translation>
    </message>
    <message>
        <source>Keeps the instances that were pressed with the mouse or a finger, until they are let go.</source>
        <translation>Behält die Instanzen, die mit der Maus oder einem Finger gedrückt wurden, bis sie losgelassen werden.</translation>
    </message>
    <message>
        <source>Set focused</source>
        <translation>Fokus setzen</translation>
    </message>
    <message>
        <source>Set focused to {focused}</source>
        <translation>Fokus auf {focused} setzen</translation>
    </message>
    <message>
        <source>Gives it the keyboard, or takes that away. One that is hidden or disabled cannot have it.</source>
        <translation>Gibt ihm die Tastatur oder nimmt sie ihm. Was unsichtbar oder deaktiviert ist, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Focused</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>A text was cut off after {0} characters, which is all that fits in there.</source>
        <translation>Ein Text wurde nach {0} Zeichen abgeschnitten, denn mehr passt dort nicht hinein.</translation>
    </message>
    <message>
        <source>Whether the player can use it. Otherwise it is drawn faintly.</source>
        <translation>Ob der Spieler es benutzen kann. Sonst wird es blass gezeichnet.</translation>
    </message>
    <message>
        <source>Reached by Tab</source>
        <translation>Mit Tab erreichbar</translation>
    </message>
    <message>
        <source>Whether the Tab key gives it the focus. Switch this off if your game has its own use for Tab.</source>
        <translation>Ob die Tab-Taste ihm den Fokus gibt. Schalte dies aus, wenn dein Spiel Tab für etwas anderes braucht.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>A font file of the project. Without one, the standard font is used.</source>
        <translation>Eine Schriftdatei des Projekts. Ohne sie wird die Standardschrift verwendet.</translation>
    </message>
    <message>
        <source>Set style by name</source>
        <translation>Stil per Name setzen</translation>
    </message>
    <message>
        <source>Set style {style} to {value}</source>
        <translation>Stil {style} auf {value} setzen</translation>
    </message>
    <message>
        <source>For those who know CSS: color, background-color or accent-color to a color such as &quot;#ff8800&quot;, font-size or border-radius to pixels, and font-weight to bold or normal.</source>
        <translation>Für alle, die CSS kennen: color, background-color oder accent-color auf eine Farbe wie &quot;#ff8800&quot;, font-size oder border-radius auf Pixel und font-weight auf bold oder normal.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>The style “{0}” cannot be set to “{1}”.</source>
        <translation>Der Stil „{0}“ lässt sich nicht auf „{1}“ setzen.</translation>
    </message>
    <message>
        <source>The color of its background.</source>
        <translation>Die Farbe des Hintergrunds.</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Edge color</source>
        <translation>Randfarbe</translation>
    </message>
    <message>
        <source>Set text and edge color</source>
        <translation>Text- und Randfarbe setzen</translation>
    </message>
    <message>
        <source>Set text and edge color to {color}</source>
        <translation>Text- und Randfarbe auf {color} setzen</translation>
    </message>
    <message>
        <source>The color of any text. Its edges are a mix of this and the background.</source>
        <translation>Die Farbe des Texts. Die Ränder sind eine Mischung aus ihr und dem Hintergrund.</translation>
    </message>
    <message>
        <source>Accent color</source>
        <translation>Akzentfarbe</translation>
    </message>
    <message>
        <source>Set accent color</source>
        <translation>Akzentfarbe setzen</translation>
    </message>
    <message>
        <source>Set accent color to {color}</source>
        <translation>Akzentfarbe auf {color} setzen</translation>
    </message>
    <message>
        <source>The color of what is checked, selected or filled, and of the glow of the focus.</source>
        <translation>Die Farbe für Angehaktes, Markiertes und Gefülltes sowie für das Leuchten des Fokus.</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckenradius</translation>
    </message>
    <message>
        <source>How round its corners are, in pixels.</source>
        <translation>Wie rund die Ecken sind, in Pixeln.</translation>
    </message>
</context>
<context>
    <name>CustomMovement</name>
    <message>
        <source>Stepping</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into small steps with a trigger after each, so that events can catch it at a thin wall.</source>
        <translation>Teilt die Bewegung jedes Frames in kleine Schritte mit einem Auslöser nach jedem, damit Ereignisse es an einer dünnen Wand abfangen können.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Waagerecht, dann senkrecht</translation>
    </message>
    <message>
        <source>Vertical, then horizontal</source>
        <translation>Senkrecht, dann waagerecht</translation>
    </message>
    <message>
        <source>Pixels per step</source>
        <translation>Pixel pro Schritt</translation>
    </message>
    <message>
        <source>The longest that a step may be. A frame has at most 256.</source>
        <translation>Wie lang ein Schritt höchstens sein darf. Ein Frame hat höchstens 256.</translation>
    </message>
    <message>
        <source>Changes its speed, and keeps its direction.</source>
        <translation>Ändert sein Tempo und behält die Richtung bei.</translation>
    </message>
    <message>
        <source>Speed gained in a second</source>
        <translation>Tempozuwachs pro Sekunde</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration}</source>
        <translation>Um {acceleration} beschleunigen</translation>
    </message>
    <message>
        <source>Speeds it up the way that it is going, or slows it to a stop if below 0. Repeat it in every frame.</source>
        <translation>Beschleunigt es in seine Bewegungsrichtung oder bremst es unter 0 bis zum Stillstand. Wiederhole es in jedem Frame.</translation>
    </message>
    <message>
        <source>Accelerate at angle</source>
        <translation>Im Winkel beschleunigen</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} at {angle}</source>
        <translation>Um {acceleration} im Winkel {angle} beschleunigen</translation>
    </message>
    <message>
        <source>Pushes it one way, like an engine, or like gravity at 90. Repeat it in every frame.</source>
        <translation>Schiebt es in eine Richtung wie ein Antrieb, oder bei 90 wie die Schwerkraft. Wiederhole es in jedem Frame.</translation>
    </message>
    <message>
        <source>Accelerate toward position</source>
        <translation>Zu Position beschleunigen</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} toward ({x}, {y})</source>
        <translation>Um {acceleration} in Richtung ({x}, {y}) beschleunigen</translation>
    </message>
    <message>
        <source>Pulls it toward a point, like a magnet. Repeat it in every frame.</source>
        <translation>Zieht es wie ein Magnet zu einem Punkt. Wiederhole es in jedem Frame.</translation>
    </message>
    <message>
        <source>Is in a solid</source>
        <translation>Steckt in einer Barriere</translation>
    </message>
    <message>
        <source>Keeps the instances that overlap a solid. Just touching one does not count.</source>
        <translation>Behält die Instanzen, die eine Barriere überlappen. Bloßes Berühren zählt nicht.</translation>
    </message>
    <message>
        <source>the way it came</source>
        <translation>auf dem Herweg zurück</translation>
    </message>
    <message>
        <source>the shortest way</source>
        <translation>auf dem kürzesten Weg</translation>
    </message>
    <message>
        <source>Moves it until it is in no solid. Its speed stays as it is.</source>
        <translation>Verschiebt es, bis es in keiner Barriere mehr steckt. Sein Tempo bleibt gleich.</translation>
    </message>
    <message>
        <source>Push out of solids</source>
        <translation>Aus Barrieren schieben</translation>
    </message>
    <message>
        <source>Push out of solids, {way}</source>
        <translation>Aus Barrieren schieben, {way}</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Push out of solids at angle</source>
        <translation>Im Winkel aus Barrieren schieben</translation>
    </message>
    <message>
        <source>Push out of solids at {angle}</source>
        <translation>Im Winkel {angle} aus Barrieren schieben</translation>
    </message>
    <message>
        <source>Custom movement</source>
        <translation>Eigene Bewegung</translation>
    </message>
    <message>
        <source>Moves at whatever speed events give it, and leaves all the rules to them: for a spaceship, say.</source>
        <translation>Bewegt sich mit dem Tempo, das Ereignisse ihm geben, und überlässt ihnen alle Regeln: etwa für ein Raumschiff.</translation>
    </message>
    <message>
        <source>On horizontal step</source>
        <translation>Bei waagerechtem Schritt</translation>
    </message>
    <message>
        <source>Runs after each step left or right, when it steps one axis at a time.</source>
        <translation>Läuft nach jedem Schritt nach links oder rechts, wenn es die Achsen nacheinander abschreitet.</translation>
    </message>
    <message>
        <source>On vertical step</source>
        <translation>Bei senkrechtem Schritt</translation>
    </message>
    <message>
        <source>Runs after each step up or down, when it steps one axis at a time.</source>
        <translation>Läuft nach jedem Schritt nach oben oder unten, wenn es die Achsen nacheinander abschreitet.</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{0} could not load this, and is unchanged. {1}</source>
        <translation>{0} konnte dies nicht laden und bleibt unverändert. {1}</translation>
    </message>
    <message>
        <source>A JSON file of the project that it is filled from at the start.</source>
        <translation>Eine JSON-Datei des Projekts, aus der es am Anfang gefüllt wird.</translation>
    </message>
    <message>
        <source>Loading and saving</source>
        <translation>Laden und Speichern</translation>
    </message>
    <message>
        <source>Load JSON</source>
        <translation>JSON laden</translation>
    </message>
    <message>
        <source>Load the JSON {json}</source>
        <translation>JSON {json} laden</translation>
    </message>
    <message>
        <source>Replaces all that it holds, from a text such as AsJSON gives.</source>
        <translation>Ersetzt den ganzen Inhalt durch einen Text, wie AsJSON ihn liefert.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Load file</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Load the file {file}</source>
        <translation>Datei {file} laden</translation>
    </message>
    <message>
        <source>Replaces all that it holds, at once, from a JSON file of the project.</source>
        <translation>Ersetzt sofort den ganzen Inhalt durch eine JSON-Datei des Projekts.</translation>
    </message>
    <message>
        <source>Runs when a text or a file could not be loaded into it.</source>
        <translation>Läuft, wenn sich ein Text oder eine Datei nicht hineinladen ließ.</translation>
    </message>
    <message>
        <source>All that it holds, as one text: to keep in Storage, say.</source>
        <translation>Der ganze Inhalt als ein Text: etwa um ihn im Speicher abzulegen.</translation>
    </message>
</context>
<context>
    <name>DataFileDialog</name>
    <message>
        <source>New data file</source>
        <translation>Neue Datendatei</translation>
    </message>
    <message>
        <source>Edit data file</source>
        <translation>Datendatei bearbeiten</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>Deine Eingaben verwerfen?</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Such as levels.json or words.txt</source>
        <translation>Zum Beispiel levels.json oder woerter.txt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be edited here. Only plain UTF-8 text of up to 1 MB can.</source>
        <translation>„%1“ lässt sich hier nicht bearbeiten. Das geht nur mit reinem UTF-8-Text bis 1 MB.</translation>
    </message>
</context>
<context>
    <name>DebugTexts</name>
    <message>
        <source>It was tested %1 times in this frame.</source>
        <translation>Sie wurde in diesem Frame %1-mal geprüft.</translation>
    </message>
    <message>
        <source>Of %1 instances, it kept %2.</source>
        <translation>Von %1 Instanzen hat sie %2 behalten.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>It did not hold, so the event stopped here.</source>
        <translation>Sie war nicht erfüllt, daher endete das Ereignis hier.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>It let the event go on %1 times.</source>
        <translation>Sie ließ das Ereignis %1-mal weiterlaufen.</translation>
    </message>
    <message>
        <source>It held.</source>
        <translation>Sie war erfüllt.</translation>
    </message>
    <message>
        <source>It did not happen in this frame.</source>
        <translation>Das ist in diesem Frame nicht eingetreten.</translation>
    </message>
    <message>
        <source>An event above it ran in this frame.</source>
        <translation>Ein Ereignis darüber lief in diesem Frame.</translation>
    </message>
</context>
<context>
    <name>Debugger</name>
    <message>
        <source>More about {0}</source>
        <translation>Mehr zu {0}</translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation>Lokale Variablen</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>Globale Variablen</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Instance variables</source>
        <translation>Instanzvariablen</translation>
    </message>
    <message>
        <source>That instance does not exist in this frame.</source>
        <translation>Diese Instanz gibt es in diesem Frame nicht.</translation>
    </message>
    <message>
        <source>That object has no instance in this frame.</source>
        <translation>Dieses Objekt hat in diesem Frame keine Instanz.</translation>
    </message>
</context>
<context>
    <name>DeclarationUses</name>
    <message>
        <source>The variable “%1” is used by:</source>
        <translation>Die Variable „%1“ wird verwendet von:</translation>
    </message>
    <message>
        <source>The function “%1” is used by:</source>
        <translation>Die Funktion „%1“ wird verwendet von:</translation>
    </message>
    <message>
        <source>The group “%1” is used by:</source>
        <translation>Die Gruppe „%1“ wird verwendet von:</translation>
    </message>
    <message>
        <source>More of what you selected is in use too.</source>
        <translation>Auch Weiteres aus deiner Markierung wird verwendet.</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>A dictionary would have more than {0} keys, so the game was stopped.</source>
        <translation>Ein Wörterbuch hätte mehr als {0} Schlüssel, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Schlüssel setzen</translation>
    </message>
    <message>
        <source>Set key {key} to {value}</source>
        <translation>Schlüssel {key} auf {value} setzen</translation>
    </message>
    <message>
        <source>Adds the key if it is new. Capitals count in keys.</source>
        <translation>Legt den Schlüssel an, wenn er neu ist. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>Add to key</source>
        <translation>Zu Schlüssel addieren</translation>
    </message>
    <message>
        <source>Add {value} to key {key}</source>
        <translation>{value} zu Schlüssel {key} addieren</translation>
    </message>
    <message>
        <source>Makes a number bigger. A new key starts at 0.</source>
        <translation>Vergrößert eine Zahl. Ein neuer Schlüssel beginnt bei 0.</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Schlüssel löschen</translation>
    </message>
    <message>
        <source>Delete key {key}</source>
        <translation>Schlüssel {key} löschen</translation>
    </message>
    <message>
        <source>Removes the key and its value.</source>
        <translation>Entfernt den Schlüssel und seinen Wert.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Removes every key.</source>
        <translation>Entfernt alle Schlüssel.</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>Hat Schlüssel</translation>
    </message>
    <message>
        <source>Has key {key}</source>
        <translation>Hat Schlüssel {key}</translation>
    </message>
    <message>
        <source>True if the key has been set. Capitals count.</source>
        <translation>Wahr, wenn der Schlüssel gesetzt wurde. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Wert vergleichen</translation>
    </message>
    <message>
        <source>Key {key} is {op} {value}</source>
        <translation>Schlüssel {key} ist {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a key. One that is not there reads as 0.</source>
        <translation>Prüft den Wert eines Schlüssels. Ein fehlender gilt als 0.</translation>
    </message>
    <message>
        <source>The value of a key, or 0 if it is not there.</source>
        <translation>Der Wert eines Schlüssels, oder 0, wenn er fehlt.</translation>
    </message>
    <message>
        <source>The value of a key, or the second value if it is not there.</source>
        <translation>Der Wert eines Schlüssels, oder der zweite Wert, wenn er fehlt.</translation>
    </message>
    <message>
        <source>How many keys it has.</source>
        <translation>Wie viele Schlüssel es hat.</translation>
    </message>
    <message>
        <source>For each key</source>
        <translation>Für jeden Schlüssel</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the key that it has come to.</source>
        <translation>In einem „Für jeden …“ dieses Objekts: der Schlüssel, der gerade dran ist.</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the value that it has come to.</source>
        <translation>In einem „Für jeden …“ dieses Objekts: der Wert, der gerade dran ist.</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Numbers and texts that are looked up by a name: prices, settings, translations.</source>
        <translation>Zahlen und Texte, die über einen Namen nachgeschlagen werden: Preise, Einstellungen, Übersetzungen.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each key, oldest first. CurrentKey and CurrentValue say which, but not after a Wait.</source>
        <translation>Führt den Rest des Ereignisses für jeden Schlüssel aus, den ältesten zuerst. CurrentKey und CurrentValue sagen, für welchen, aber nicht nach „Warten“.</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Schlüssel ändern</translation>
    </message>
    <message>
        <source>Change key {key} to {value}</source>
        <translation>Schlüssel {key} auf {value} ändern</translation>
    </message>
    <message>
        <source>Does nothing unless the dictionary has the key already.</source>
        <translation>Bewirkt nur etwas, wenn das Wörterbuch den Schlüssel schon hat.</translation>
    </message>
</context>
<context>
    <name>DragDrop</name>
    <message>
        <source>On drag start</source>
        <translation>Bei Ziehbeginn</translation>
    </message>
    <message>
        <source>Runs when the player takes hold of it.</source>
        <translation>Läuft, wenn der Spieler es greift.</translation>
    </message>
    <message>
        <source>On drop</source>
        <translation>Beim Ablegen</translation>
    </message>
    <message>
        <source>Runs when it is let go.</source>
        <translation>Läuft, wenn es losgelassen wird.</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>Wird gezogen</translation>
    </message>
    <message>
        <source>Keeps the instances that the player is holding.</source>
        <translation>Behält die Instanzen, die der Spieler gerade hält.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Makes the player let go of it, which runs On drop.</source>
        <translation>Lässt den Spieler es loslassen, was „Beim Ablegen“ auslöst.</translation>
    </message>
    <message>
        <source>Its X when it was last taken hold of, for putting it back.</source>
        <translation>Sein X, als es zuletzt gegriffen wurde, zum Zurücklegen.</translation>
    </message>
    <message>
        <source>Its Y when it was last taken hold of, for putting it back.</source>
        <translation>Sein Y, als es zuletzt gegriffen wurde, zum Zurücklegen.</translation>
    </message>
    <message>
        <source>Drag &amp; drop</source>
        <translation>Drag-and-drop</translation>
    </message>
    <message>
        <source>Lets the player move it with the mouse or a finger: a card, a puzzle piece.</source>
        <translation>Lässt den Spieler es mit der Maus oder einem Finger bewegen: eine Karte, ein Puzzleteil.</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Which ways it can be dragged.</source>
        <translation>In welche Richtungen es sich ziehen lässt.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>Whether it can be dragged. Switching this off lets go of it, without running On drop.</source>
        <translation>Ob es sich ziehen lässt. Ausschalten lässt es los, ohne „Beim Ablegen“ auszulösen.</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message>
        <source>“{0}” is too large to draw on here.</source>
        <translation>„{0}“ ist zu groß, um hier darauf zu zeichnen.</translation>
    </message>
    <message>
        <source>“{0}” is missing or damaged. Drawing starts a new image.</source>
        <translation>„{0}“ fehlt oder ist beschädigt. Beim Zeichnen entsteht ein neues Bild.</translation>
    </message>
    <message>
        <source>You will draw on a copy made of pixels. “{0}” stays as it is.</source>
        <translation>Du zeichnest auf einer Kopie aus Pixeln. „{0}“ bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Other frames or objects show this image too. You will draw on a copy, and they stay as they are.</source>
        <translation>Auch andere Frames oder Objekte zeigen dieses Bild. Du zeichnest auf einer Kopie, und sie bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>DrawingPanel</name>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Fläche füllen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Pick a color from the picture</source>
        <translation>Farbe aus dem Bild aufnehmen</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Bild verschieben</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>Gefüllte Formen</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>What you draw at the left appears at the right too (S)</source>
        <translation>Was du links zeichnest, erscheint auch rechts (S)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Choose any color</source>
        <translation>Beliebige Farbe wählen</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>Letzte Farben</translation>
    </message>
    <message>
        <source>Resize the picture…</source>
        <translation>Bildgröße ändern…</translation>
    </message>
    <message>
        <source>Resize the picture</source>
        <translation>Bildgröße ändern</translation>
    </message>
    <message>
        <source>Mirror the picture</source>
        <translation>Bild spiegeln</translation>
    </message>
    <message>
        <source>Flip the picture</source>
        <translation>Bild kippen</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>Bild drehen</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Bild einfügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Zwiebelhaut</translation>
    </message>
    <message>
        <source>Faintly show the frames before and after this one (N)</source>
        <translation>Die Frames davor und danach blass anzeigen (N)</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Edges</name>
    <message>
        <source>Edges of</source>
        <translation>Ränder von</translation>
    </message>
    <message>
        <source>The whole layout, or the part of it that is in view.</source>
        <translation>Die ganze Szene oder der Teil, der gerade zu sehen ist.</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Whether anything happens at the edges.</source>
        <translation>Ob an den Rändern etwas passiert.</translation>
    </message>
    <message>
        <source>Bound to layout</source>
        <translation>In Szene halten</translation>
    </message>
    <message>
        <source>Stops it from leaving the layout.</source>
        <translation>Hindert es daran, die Szene zu verlassen.</translation>
    </message>
    <message>
        <source>Keep inside</source>
        <translation>Innen halten</translation>
    </message>
    <message>
        <source>All of it, or only the point that X and Y place.</source>
        <translation>Das ganze Objekt oder nur den Punkt, den X und Y angeben.</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Its origin</source>
        <translation>Den Ursprung</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randumlauf</translation>
    </message>
    <message>
        <source>When it leaves at one edge, it comes back at the opposite one.</source>
        <translation>Verschwindet es an einem Rand, kommt es am gegenüberliegenden zurück.</translation>
    </message>
    <message>
        <source>Destroy outside</source>
        <translation>Außerhalb zerstören</translation>
    </message>
    <message>
        <source>Destroys it once it has wholly left the layout, as a shot that missed.</source>
        <translation>Zerstört es, sobald es die Szene ganz verlassen hat, wie einen Schuss, der danebenging.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>What is on the clipboard cannot be pasted: {0}</source>
        <translation>Der Inhalt der Zwischenablage lässt sich nicht einfügen: {0}</translation>
    </message>
    <message>
        <source>The clipboard holds no events, conditions or actions.</source>
        <translation>Die Zwischenablage enthält keine Ereignisse, Bedingungen oder Aktionen.</translation>
    </message>
    <message>
        <source>Conditions and actions can only go into an event. Select one first.</source>
        <translation>Bedingungen und Aktionen passen nur in ein Ereignis. Markiere zuerst eines.</translation>
    </message>
    <message>
        <source>This is not a sub-event, so it cannot move further out.</source>
        <translation>Dies ist kein Unterereignis und lässt sich daher nicht weiter ausrücken.</translation>
    </message>
    <message>
        <source>There is no event above this one, at the same level, for it to go into.</source>
        <translation>Darüber steht auf derselben Stufe kein Ereignis, in das es einrücken könnte.</translation>
    </message>
    <message>
        <source>An event cannot go inside itself.</source>
        <translation>Ein Ereignis kann nicht in sich selbst stehen.</translation>
    </message>
    <message>
        <source>Select the condition that you want to invert.</source>
        <translation>Markiere die Bedingung, die du umkehren willst.</translation>
    </message>
    <message>
        <source>An event can have only one Else.</source>
        <translation>Ein Ereignis kann nur ein „Sonst“ haben.</translation>
    </message>
    <message>
        <source>Sub-events can be at most {0} levels deep.</source>
        <translation>Unterereignisse können höchstens {0} Stufen tief sein.</translation>
    </message>
    <message>
        <source>A trigger or Else always comes first in its event.</source>
        <translation>Ein Auslöser oder „Sonst“ steht in seinem Ereignis immer zuerst.</translation>
    </message>
    <message>
        <source>A project needs at least one layout.</source>
        <translation>Ein Projekt braucht mindestens eine Szene.</translation>
    </message>
    <message>
        <source>A layout needs at least one layer.</source>
        <translation>Eine Szene braucht mindestens eine Ebene.</translation>
    </message>
    <message>
        <source>The name “{0}” is already in use.</source>
        <translation>Der Name „{0}“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>A project can have at most {0} collision groups.</source>
        <translation>Ein Projekt kann höchstens {0} Kollisionsgruppen haben.</translation>
    </message>
    <message>
        <source>Only an event, a group or a function can have sub-events.</source>
        <translation>Nur ein Ereignis, eine Gruppe oder eine Funktion kann Unterereignisse haben.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both triggers. An event and its sub-events can have only one between them, unless they share an OR block.</source>
        <translation>„{0}“ und „{1}“ sind beide Auslöser. Ein Ereignis und seine Unterereignisse können zusammen nur einen haben, außer sie stehen im selben ODER-Block.</translation>
    </message>
    <message>
        <source>“{0}” cannot be the name of a file. Keep to letters, digits, spaces, - and _.</source>
        <translation>„{0}“ geht nicht als Dateiname. Verwende nur Buchstaben, Ziffern, Leerzeichen, - und _.</translation>
    </message>
    <message>
        <source>“{0}” is a name for an image, a sound or a font. Use an ending such as .txt or .json.</source>
        <translation>„{0}“ ist ein Name für ein Bild, einen Sound oder eine Schrift. Verwende eine Endung wie .txt oder .json.</translation>
    </message>
    <message>
        <source>Give each parameter a name.</source>
        <translation>Gib jedem Parameter einen Namen.</translation>
    </message>
    <message>
        <source>There is a variable called “{0}” already. Give the parameter another name.</source>
        <translation>Es gibt schon eine Variable namens „{0}“. Gib dem Parameter einen anderen Namen.</translation>
    </message>
    <message>
        <source>{0} has {1} already, from the family {2}.</source>
        <translation>{0} hat {1} schon von der Familie {2}.</translation>
    </message>
    <message>
        <source>Folders cannot be nested any deeper.</source>
        <translation>Ordner lassen sich nicht tiefer verschachteln.</translation>
    </message>
    <message>
        <source>A folder&apos;s name cannot have a slash in it.</source>
        <translation>Ein Ordnername darf keinen Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Ein Ordner kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>{0} cannot take the place of {1} here. {2}</source>
        <translation>{0} kann {1} hier nicht ersetzen. {2}</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>Follow X</source>
        <translation>X folgen</translation>
    </message>
    <message>
        <source>Follow Y</source>
        <translation>Y folgen</translation>
    </message>
    <message>
        <source>Follow angle</source>
        <translation>Winkel folgen</translation>
    </message>
    <message>
        <source>Follow size</source>
        <translation>Größe folgen</translation>
    </message>
    <message>
        <source>Follow opacity</source>
        <translation>Deckkraft folgen</translation>
    </message>
    <message>
        <source>Follow visibility</source>
        <translation>Sichtbarkeit folgen</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>A tag is longer than {0} bytes, so the game was stopped.</source>
        <translation>Ein Tag ist länger als {0} Bytes, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>One instance has more than {0} timers or tweens, so the game was stopped.</source>
        <translation>Eine Instanz hat mehr als {0} Timer oder Tweens, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
</context>
<context>
    <name>EightDirection</name>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>The ways in which it can be steered. With four, up and down win over left and right.</source>
        <translation>In welche Richtungen es sich steuern lässt. Bei vier haben oben und unten Vorrang vor links und rechts.</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>How the object turns to face the way that it is going. It does not turn into a solid.</source>
        <translation>Wie sich das Objekt in seine Bewegungsrichtung dreht. Es dreht sich nicht in eine Barriere hinein.</translation>
    </message>
    <message>
        <source>Smoothly</source>
        <translation>Fließend</translation>
    </message>
    <message>
        <source>In steps of 45°</source>
        <translation>In 45°-Schritten</translation>
    </message>
    <message>
        <source>In steps of 90°</source>
        <translation>In 90°-Schritten</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>Slide along slants</source>
        <translation>An Schrägen gleiten</translation>
    </message>
    <message>
        <source>Set sliding</source>
        <translation>Gleiten setzen</translation>
    </message>
    <message>
        <source>Lets it glide along slanted and round solids, which would otherwise stop it.</source>
        <translation>Lässt es an schrägen und runden Barrieren entlanggleiten, die es sonst aufhalten würden.</translation>
    </message>
    <message>
        <source>8 Direction</source>
        <translation>8 Richtungen</translation>
    </message>
    <message>
        <source>Walks up, down, left, right and diagonally, seen from above. Solids stop it.</source>
        <translation>Geht nach oben, unten, links, rechts und diagonal, von oben gesehen. Barrieren halten es auf.</translation>
    </message>
    <message>
        <source>Set sliding along slants to {value}</source>
        <translation>Gleiten an Schrägen auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>ElementForm</name>
    <message>
        <source>Just for this element</source>
        <translation>Nur für dieses Element</translation>
    </message>
    <message>
        <source>Same as body</source>
        <translation>Wie der Körper</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Same as body (%1)</source>
        <translation>Wie der Körper (%1)</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{0}” is not one of the names that can be used here.</source>
        <translation>„{0}“ gehört nicht zu den Namen, die hier möglich sind.</translation>
    </message>
    <message>
        <source>This layout has no layer “{0}”.</source>
        <translation>Diese Szene hat keine Ebene „{0}“.</translation>
    </message>
    <message>
        <source>Triggers set each other off more than {0} deep, so the game was stopped.</source>
        <translation>Auslöser lösen einander mehr als {0} Stufen tief aus, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>The game was stopped.</source>
        <translation>Das Spiel wurde gestoppt.</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for a loop that never ends.</source>
        <translation>Ein Frame brauchte zu viele Schritte, daher wurde das Spiel gestoppt. Suche nach einer Schleife, die nie endet.</translation>
    </message>
    <message>
        <source>A text grew to more than {0} bytes, so the game was stopped.</source>
        <translation>Ein Text ist auf mehr als {0} Bytes gewachsen, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>{0} was given a number that is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>{0} bekam einen Wert, der unendlich, viel zu groß oder gar keine Zahl ist. Er wurde ignoriert.</translation>
    </message>
    <message>
        <source>A number is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>Ein Wert ist unendlich, viel zu groß oder gar keine Zahl. Er wurde ignoriert.</translation>
    </message>
    <message>
        <source>The game ran out of memory.</source>
        <translation>Dem Spiel ist der Arbeitsspeicher ausgegangen.</translation>
    </message>
    <message>
        <source>Loops run inside each other more than {0} deep, so the game was stopped.</source>
        <translation>Schleifen laufen mehr als {0} Stufen tief ineinander, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>Too many physics bodies lie on top of each other, so the game was stopped.</source>
        <translation>Zu viele Physikkörper liegen übereinander, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>There are more than {0} physics bodies, so the game was stopped.</source>
        <translation>Es gibt mehr als {0} Physikkörper, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>There are more than {0} instances. Something creates them without end.</source>
        <translation>Es gibt mehr als {0} Instanzen. Etwas erstellt sie ohne Ende.</translation>
    </message>
    <message>
        <source>There are more than {0} joints. Something creates them without end.</source>
        <translation>Es gibt mehr als {0} Gelenke. Etwas erstellt sie ohne Ende.</translation>
    </message>
    <message>
        <source>Functions call each other more than {0} deep, so the game was stopped. Look for one that calls itself without end.</source>
        <translation>Funktionen rufen einander mehr als {0} Stufen tief auf, daher wurde das Spiel gestoppt. Suche nach einer, die sich ohne Ende selbst aufruft.</translation>
    </message>
    <message>
        <source>Functions and triggers run too deep inside each other, so the game was stopped.</source>
        <translation>Funktionen und Auslöser laufen zu tief ineinander, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>Texts, arrays and the like would hold more than {0} bytes together, so the game was stopped.</source>
        <translation>Texte, Arrays und Ähnliches hätten zusammen mehr als {0} Bytes, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>More than {0} waits are pending. Something begins them without end.</source>
        <translation>Mehr als {0} Wartevorgänge sind offen. Etwas startet sie ohne Ende.</translation>
    </message>
    <message>
        <source>The game was not saved, because its storage holds at most {0} bytes.</source>
        <translation>Das Spiel wurde nicht gespeichert, weil sein Speicher höchstens {0} Bytes fasst.</translation>
    </message>
    <message>
        <source>The saved game “{0}” cannot be loaded. {1}</source>
        <translation>Der Spielstand „{0}“ lässt sich nicht laden. {1}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Er ist beschädigt.</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for too many instances in one place.</source>
        <translation>Ein Frame brauchte zu viele Schritte, daher wurde das Spiel gestoppt. Suche nach zu vielen Instanzen an einer Stelle.</translation>
    </message>
    <message>
        <source>The layout “{0}” is being played, and is no longer in the project.</source>
        <translation>Die Szene „{0}“ wird gerade gespielt und ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>A function could change the game, so it cannot be called here.</source>
        <translation>Eine Funktion könnte das Spiel verändern und lässt sich daher hier nicht aufrufen.</translation>
    </message>
    <message>
        <source>“{0}” can only be used in an event.</source>
        <translation>„{0}“ kann nur in einem Ereignis verwendet werden.</translation>
    </message>
    <message>
        <source>There is no instance with the UID {0}.</source>
        <translation>Es gibt keine Instanz mit der UID {0}.</translation>
    </message>
    <message>
        <source>A value was to be changed at an event or action that this frame did not reach.</source>
        <translation>Ein Wert sollte bei einem Ereignis oder einer Aktion geändert werden, doch dieser Frame kam nicht dorthin.</translation>
    </message>
    <message>
        <source>An array needs a list in square brackets, such as [1, 2, 3].</source>
        <translation>Ein Array braucht eine Liste in eckigen Klammern, etwa [1, 2, 3].</translation>
    </message>
    <message>
        <source>A dictionary needs keys and values in braces.</source>
        <translation>Ein Wörterbuch braucht Schlüssel und Werte in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>JSON cannot hold a number that is infinite or not a number at all. It was ignored.</source>
        <translation>JSON kann keinen Wert aufnehmen, der unendlich oder gar keine Zahl ist. Er wurde ignoriert.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Aim with the mouse and knock the kings off their towers.</source>
        <translation>Ziele mit der Maus und stoße die Könige von ihren Türmen.</translation>
    </message>
    <message>
        <source>Drive over hills and a rope bridge that can break, and find the key to the door.</source>
        <translation>Fahre über Hügel und eine Hängebrücke, die reißen kann, und finde den Schlüssel zur Tür.</translation>
    </message>
    <message>
        <source>Dive deep, leap high and eat every firefly before time runs out.</source>
        <translation>Tauche tief, spring hoch und friss alle Glühwürmchen, bevor die Zeit abläuft.</translation>
    </message>
    <message>
        <source>Two players escape from a manor, and collision filters decide what each can touch.</source>
        <translation>Zwei Spieler fliehen aus einer Villa, und Kollisionsfilter bestimmen, was jeder berühren kann.</translation>
    </message>
    <message>
        <source>Shoot away the shield pods and hit the core before they grow back.</source>
        <translation>Schieß die Schildkapseln weg und triff den Kern, bevor sie nachwachsen.</translation>
    </message>
    <message>
        <source>Clear groups of gems, and beat your best score.</source>
        <translation>Räume Gruppen von Edelsteinen ab und brich deinen Rekord.</translation>
    </message>
    <message>
        <source>Hold the landing pad against five waves of bugs.</source>
        <translation>Verteidige den Landeplatz gegen fünf Wellen von Käfern.</translation>
    </message>
    <message>
        <source>Run and jump through three levels, and bring the carrots home.</source>
        <translation>Lauf und spring durch drei Level und bring die Karotten nach Hause.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plattformer</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Throw balls at a tower of crates, and knock the stars down.</source>
        <translation>Wirf Bälle auf einen Turm aus Kisten und hol die Sterne herunter.</translation>
    </message>
    <message>
        <source>Run and jump, collect the coins, and reach the flag.</source>
        <translation>Lauf und spring, sammle die Münzen und erreiche die Flagge.</translation>
    </message>
    <message>
        <source>Walk through a garden, find the gems, and keep away from the slimes.</source>
        <translation>Geh durch einen Garten, finde die Edelsteine und meide die Schleimmonster.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The export was canceled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Wähle einen Ordner.</translation>
    </message>
    <message>
        <source>{0} is already there, and is no export of Topple&apos;s. Choose another folder.</source>
        <translation>{0} gibt es schon, und es ist kein Export von Topple. Wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>To play, run play.sh. F11 switches to fullscreen and back.

This game was made with Topple. It comes with libraries and fonts by others: licenses/ has their terms, and says where their source code is.</source>
        <translation>Starte zum Spielen play.sh. F11 schaltet das Vollbild ein und aus.

Dieses Spiel wurde mit Topple gemacht. Es enthält Bibliotheken und Schriften anderer: In licenses/ stehen ihre Bedingungen und wo ihr Quellcode zu finden ist.</translation>
    </message>
    <message>
        <source>A game for Linux can be exported only on Linux.</source>
        <translation>Ein Spiel für Linux lässt sich nur unter Linux exportieren.</translation>
    </message>
    <message>
        <source>{0} is missing. Build or install Topple again.</source>
        <translation>{0} fehlt. Baue oder installiere Topple neu.</translation>
    </message>
    <message>
        <source>The program ldd could not say which libraries {0} needs.</source>
        <translation>Das Programm ldd konnte nicht sagen, welche Bibliotheken {0} braucht.</translation>
    </message>
    <message>
        <source>No license was found for these files. Add theirs before you give the game away: {0}</source>
        <translation>Für diese Dateien wurde keine Lizenz gefunden. Lege sie bei, bevor du das Spiel weitergibst: {0}</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>Das Spiel wird geladen</translation>
    </message>
    <message>
        <source>A browser plays this game only from a web server. Upload it, or use Preview in browser in Topple.</source>
        <translation>Ein Browser spielt dieses Spiel nur von einem Webserver. Lade es hoch, oder nutze in Topple „Vorschau im Browser“.</translation>
    </message>
    <message>
        <source>This game needs a browser with JavaScript, WebAssembly and WebGL 2.</source>
        <translation>Dieses Spiel braucht einen Browser mit JavaScript, WebAssembly und WebGL 2.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>Das Spiel konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>The web runtime of this version of Topple has not been built. Run scripts/build-web in Topple&apos;s source folder, and try again. If you installed Topple from there, install it again too.</source>
        <translation>Die Web-Laufzeit dieser Topple-Version ist noch nicht gebaut. Führe scripts/build-web im Quellordner von Topple aus, und versuche es erneut. Hast du Topple von dort installiert, installiere es auch neu.</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>Wähle einen Ordner, oder gib seinen ganzen Pfad ein.</translation>
    </message>
    <message>
        <source>An export takes the place of its folder, so that cannot be the current one.</source>
        <translation>Ein Export ersetzt seinen Ordner, darum kann das nicht der aktuelle sein.</translation>
    </message>
    <message>
        <source>{0} was added or changed after the last export, and would be lost. Move it, or choose another folder.</source>
        <translation>{0} kam nach dem letzten Export hinzu oder wurde geändert und ginge verloren. Verschiebe es, oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>{0} has other files in it, and an export needs a folder to itself. Name a new or empty one.</source>
        <translation>{0} enthält andere Dateien, und ein Export braucht einen eigenen Ordner. Gib einen neuen oder leeren an.</translation>
    </message>
</context>
<context>
    <name>Expressions</name>
    <message>
        <source>This is text, but a number is needed here. float(…) turns text into a number.</source>
        <translation>Das ist Text, hier wird aber eine Zahl gebraucht. float(…) macht aus Text eine Zahl.</translation>
    </message>
    <message>
        <source>Text is compared with a number: they are never equal.</source>
        <translation>Text wird mit einer Zahl verglichen: Sie sind nie gleich.</translation>
    </message>
    <message>
        <source>+ adds numbers. To join text, use &amp;.</source>
        <translation>+ addiert Zahlen. Texte verbindest du mit &amp;.</translation>
    </message>
    <message>
        <source>Self can only be used in the conditions and actions of an object.</source>
        <translation>Self kann nur in den Bedingungen und Aktionen eines Objekts verwendet werden.</translation>
    </message>
    <message>
        <source>“{0}” is a variable, so it takes no parentheses.</source>
        <translation>„{0}“ ist eine Variable und bekommt daher keine Klammern.</translation>
    </message>
    <message>
        <source>“{0}” is an object. Add a dot and what you want to know, as in {0}.X</source>
        <translation>„{0}“ ist ein Objekt. Ergänze einen Punkt und das, was du wissen willst, wie in {0}.X</translation>
    </message>
    <message>
        <source>“{0}” is not known.</source>
        <translation>„{0}“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“{0}” is not known. If it is text, put it between double quotes.</source>
        <translation>„{0}“ ist unbekannt. Wenn es Text ist, setze ihn in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>The parentheses after an object take the number of one instance, as in Ball(0).X</source>
        <translation>In die Klammern nach einem Objekt gehört die Nummer einer Instanz, wie in Ball(0).X</translation>
    </message>
    <message>
        <source>“{0}” is a behavior. Add a dot and what you want to know.</source>
        <translation>„{0}“ ist ein Verhalten. Ergänze einen Punkt und das, was du wissen willst.</translation>
    </message>
    <message>
        <source>“{0}” takes no parentheses.</source>
        <translation>„{0}“ bekommt keine Klammern.</translation>
    </message>
    <message>
        <source>{0} has no “{1}”.</source>
        <translation>{0} hat kein „{1}“.</translation>
    </message>
    <message>
        <source>“{0}” is a value, so no dot can follow it.</source>
        <translation>„{0}“ ist ein Wert, daher kann kein Punkt folgen.</translation>
    </message>
    <message>
        <source>This has the wrong number of values. Write it as {0}</source>
        <translation>Die Anzahl der Werte stimmt nicht. Schreib es als {0}</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>{0}({1})</source>
        <translation>{0}({1})</translation>
    </message>
    <message>
        <source>Write “{0}” instead of “{1}”.</source>
        <translation>Schreib „{0}“ statt „{1}“.</translation>
    </message>
    <message>
        <source>Put text between straight double quotes, like &quot;this&quot;.</source>
        <translation>Setze Text in gerade doppelte Anführungszeichen, etwa &quot;so&quot;.</translation>
    </message>
    <message>
        <source>A comma cannot stand here. Write decimals with a point, as in 1.5.</source>
        <translation>Hier kann kein Komma stehen. Schreib Dezimalzahlen mit Punkt, wie 1.5.</translation>
    </message>
    <message>
        <source>This “)” has no “(” before it.</source>
        <translation>Vor dieser „)“ fehlt eine „(“.</translation>
    </message>
    <message>
        <source>“{0}” cannot stand here.</source>
        <translation>„{0}“ kann hier nicht stehen.</translation>
    </message>
    <message>
        <source>An operator, such as + or &amp;, is missing before this. Text goes between double quotes.</source>
        <translation>Davor fehlt ein Operator wie + oder &amp;. Text gehört in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>This expression is too long or too deeply nested. Split it up.</source>
        <translation>Dieser Ausdruck ist zu lang oder zu tief verschachtelt. Teile ihn auf.</translation>
    </message>
    <message>
        <source>This “(” is never closed.</source>
        <translation>Diese „(“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This “?” needs a “:”, as in: test ? a : b</source>
        <translation>Dieses „?“ braucht einen „:“, wie in: test ? a : b</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Gib einen Wert ein.</translation>
    </message>
    <message>
        <source>A value is missing after this.</source>
        <translation>Danach fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A name is missing after this dot.</source>
        <translation>Nach diesem Punkt fehlt ein Name.</translation>
    </message>
    <message>
        <source>“{0}” returns nothing, so it can only be called as an action.</source>
        <translation>„{0}“ gibt nichts zurück und lässt sich daher nur als Aktion aufrufen.</translation>
    </message>
    <message>
        <source>This expression is longer than {0} bytes. Keep a long text in a data file.</source>
        <translation>Dieser Ausdruck ist länger als {0} Bytes. Lege einen langen Text in einer Datendatei ab.</translation>
    </message>
</context>
<context>
    <name>Fade</name>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Set fade-in time</source>
        <translation>Einblendzeit setzen</translation>
    </message>
    <message>
        <source>The seconds that it takes to appear. With 0 it is there at once.</source>
        <translation>Wie viele Sekunden es zum Erscheinen braucht. Bei 0 ist es sofort da.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Set wait time</source>
        <translation>Wartezeit setzen</translation>
    </message>
    <message>
        <source>The seconds between fading in and fading out.</source>
        <translation>Die Sekunden zwischen Ein- und Ausblenden.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Set fade-out time</source>
        <translation>Ausblendzeit setzen</translation>
    </message>
    <message>
        <source>The seconds that it takes to vanish. With 0 it never fades out.</source>
        <translation>Wie viele Sekunden es zum Verschwinden braucht. Bei 0 wird es nie ausgeblendet.</translation>
    </message>
    <message>
        <source>Start at once</source>
        <translation>Sofort starten</translation>
    </message>
    <message>
        <source>Whether it fades as soon as it exists, or waits for Start fade.</source>
        <translation>Ob es beginnt, sobald es da ist, oder auf „Überblenden starten“ wartet.</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>Danach zerstören</translation>
    </message>
    <message>
        <source>Whether it is destroyed when it has faded out.</source>
        <translation>Ob es nach dem Ausblenden zerstört wird.</translation>
    </message>
    <message>
        <source>On faded in</source>
        <translation>Wenn eingeblendet</translation>
    </message>
    <message>
        <source>Runs when it has fully appeared.</source>
        <translation>Läuft, wenn es ganz erschienen ist.</translation>
    </message>
    <message>
        <source>On wait finished</source>
        <translation>Wenn Wartezeit vorbei</translation>
    </message>
    <message>
        <source>Runs when it is about to fade out.</source>
        <translation>Läuft kurz vor dem Ausblenden.</translation>
    </message>
    <message>
        <source>On faded out</source>
        <translation>Wenn ausgeblendet</translation>
    </message>
    <message>
        <source>Runs when it has vanished, before it is destroyed.</source>
        <translation>Läuft, wenn es verschwunden ist, bevor es zerstört wird.</translation>
    </message>
    <message>
        <source>Is fading</source>
        <translation>Wird übergeblendet</translation>
    </message>
    <message>
        <source>Keeps the instances that are fading in, waiting or fading out.</source>
        <translation>Behält die Instanzen, die gerade eingeblendet werden, warten oder ausgeblendet werden.</translation>
    </message>
    <message>
        <source>Start fade</source>
        <translation>Überblenden starten</translation>
    </message>
    <message>
        <source>Starts it fading, unless it is already. Wait for previous actions waits for the end.</source>
        <translation>Startet das Überblenden, falls es nicht schon läuft. „Auf vorige Aktionen warten“ wartet auf das Ende.</translation>
    </message>
    <message>
        <source>Restart fade</source>
        <translation>Überblenden neu starten</translation>
    </message>
    <message>
        <source>Fades from the beginning. Wait for previous actions waits for the end.</source>
        <translation>Beginnt das Überblenden von vorn. „Auf vorige Aktionen warten“ wartet auf das Ende.</translation>
    </message>
    <message>
        <source>Stop fade</source>
        <translation>Überblenden stoppen</translation>
    </message>
    <message>
        <source>Leaves it at the opacity that it has now.</source>
        <translation>Lässt es bei seiner jetzigen Deckkraft.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Fades it in, waits, and fades it out: an explosion, a message, a trail.</source>
        <translation>Blendet es ein, wartet und blendet es aus: eine Explosion, eine Meldung, eine Spur.</translation>
    </message>
    <message>
        <source>Set fade-in time to {value} seconds</source>
        <translation>Einblendzeit auf {value} Sekunden setzen</translation>
    </message>
    <message>
        <source>Set wait time to {value} seconds</source>
        <translation>Wartezeit auf {value} Sekunden setzen</translation>
    </message>
    <message>
        <source>Set fade-out time to {value} seconds</source>
        <translation>Ausblendzeit auf {value} Sekunden setzen</translation>
    </message>
</context>
<context>
    <name>Families</name>
    <message>
        <source>One event for the family works for all its members, and each of them gets the family&apos;s variables and behaviors.</source>
        <translation>Ein Ereignis für die Familie gilt für alle ihre Mitglieder, und jedes bekommt ihre Variablen und Verhalten.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Add family</source>
        <translation>Familie hinzufügen</translation>
    </message>
    <message>
        <source>Choose the members of {0}</source>
        <translation>Mitglieder von {0} wählen</translation>
    </message>
    <message>
        <source>Choose the families of {0}</source>
        <translation>Familien von {0} wählen</translation>
    </message>
    <message>
        <source>Choose the container of {0}</source>
        <translation>Container von {0} wählen</translation>
    </message>
    <message>
        <source>Each {0} comes with one of every object that you tick. They are created, picked and destroyed together, as a tank and its turret are.</source>
        <translation>Zu jeder Instanz von {0} gehört je eine Instanz der Objekte, die du anhakst. Sie werden zusammen erstellt, ausgewählt und zerstört, wie ein Panzer und sein Geschütz.</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Variable bearbeiten</translation>
    </message>
    <message>
        <source>This does not exist. Click the pencil to take it out.</source>
        <translation>Dies gibt es nicht. Klicke auf den Stift, um es herauszunehmen.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Choose families…</source>
        <translation>Familien wählen…</translation>
    </message>
    <message>
        <source>A family lets one event work for several objects, such as all enemies.</source>
        <translation>Mit einer Familie gilt ein Ereignis für mehrere Objekte, etwa für alle Gegner.</translation>
    </message>
    <message>
        <source>From {0} it has: {1}</source>
        <translation>Von {0} hat es: {1}</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>Mitglieder wählen…</translation>
    </message>
    <message>
        <source>Click the pencil to choose the objects that belong to it.</source>
        <translation>Klicke auf den Stift, um die Objekte zu wählen, die dazugehören.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Choose what comes with it…</source>
        <translation>Wählen, was dazugehört…</translation>
    </message>
    <message>
        <source>A container gives each instance partners of its own, such as a health bar.</source>
        <translation>Ein Container gibt jeder Instanz eigene Partner, etwa einen Lebensbalken.</translation>
    </message>
    <message>
        <source>It is created, picked and destroyed together with:</source>
        <translation>Es wird erstellt, ausgewählt und zerstört zusammen mit:</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Expected {0}, but found {1}.</source>
        <translation>Erwartet: {0}. Gefunden: {1}.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation>Der Schlüssel „{0}“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>“{0}” is missing.</source>
        <translation>„{0}“ fehlt.</translation>
    </message>
    <message>
        <source>two numbers, such as [32, 32]</source>
        <translation>zwei Zahlen, etwa [32, 32]</translation>
    </message>
    <message>
        <source>a color, such as &quot;#e5484d&quot;</source>
        <translation>eine Farbe, etwa &quot;#e5484d&quot;</translation>
    </message>
    <message>
        <source>“{0}” is not one of: {1}.</source>
        <translation>„{0}“ ist keines von: {1}.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei gibt es nicht</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>der Zugriff wurde verweigert</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>Cannot be read: {0}.</source>
        <translation>Lässt sich nicht lesen: {0}.</translation>
    </message>
    <message>
        <source>Cannot be written: {0}.</source>
        <translation>Lässt sich nicht schreiben: {0}.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Das ist kein UTF-8-Text. Speichere die Datei mit der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>The file ends too early: a bracket, a brace or a quote is not closed.</source>
        <translation>Die Datei endet zu früh: Eine Klammer oder ein Anführungszeichen ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict.</source>
        <translation>Die Datei enthält einen ungelösten Merge-Konflikt.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation>Das ist kein gültiges JSON: {0}.</translation>
    </message>
    <message>
        <source>The file nests more than {0} levels deep.</source>
        <translation>Die Datei ist mehr als {0} Stufen tief verschachtelt.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>eine Zahl, Text, true oder false</translation>
    </message>
    <message>
        <source>an object and an instruction, such as &quot;Ball.destroy&quot;</source>
        <translation>ein Objekt und eine Anweisung, etwa &quot;Ball.destroy&quot;</translation>
    </message>
    <message>
        <source>“{0}” cannot be used here.</source>
        <translation>„{0}“ kann hier nicht verwendet werden.</translation>
    </message>
    <message>
        <source>a whole number that is neither negative nor huge</source>
        <translation>eine ganze Zahl, die weder negativ noch riesig ist</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>eine Zahl, die nicht negativ ist</translation>
    </message>
    <message>
        <source>The width and the height must be between 1 and {0}.</source>
        <translation>Breite und Höhe müssen zwischen 1 und {0} liegen.</translation>
    </message>
    <message>
        <source>This must be a whole number from 1 to {0}.</source>
        <translation>Dies muss eine ganze Zahl von 1 bis {0} sein.</translation>
    </message>
    <message>
        <source>“{0}” is not inside the project&apos;s folder.</source>
        <translation>„{0}“ liegt nicht im Projektordner.</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>„{0}“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>This is not a Topple project: it has no “topple” key.</source>
        <translation>Das ist kein Topple-Projekt: Der Schlüssel „topple“ fehlt.</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>eine Formatversion, etwa 1</translation>
    </message>
    <message>
        <source>This was saved by a newer Topple, in format {0}. This one reads up to format {1}: update Topple to open it.</source>
        <translation>Dies wurde von einem neueren Topple im Format {0} gespeichert. Dieses liest bis Format {1}: Aktualisiere Topple, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Another file of this name is in the way. Move it, and save again.</source>
        <translation>Eine andere Datei dieses Namens ist im Weg. Verschiebe sie und speichere erneut.</translation>
    </message>
    <message>
        <source>Something else has changed this file since the project was opened.</source>
        <translation>Etwas anderes hat diese Datei geändert, seit das Projekt geöffnet wurde.</translation>
    </message>
    <message>
        <source>&quot;all&quot; or a list of group names, such as [&quot;Walls&quot;]</source>
        <translation>&quot;all&quot; oder eine Liste von Gruppennamen, etwa [&quot;Wände&quot;]</translation>
    </message>
    <message>
        <source>a whole number, such as -1</source>
        <translation>eine ganze Zahl, etwa -1</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>ein Name in Anführungszeichen</translation>
    </message>
    <message>
        <source>a left, top, width and height in pixels, such as [64, 0, 32, 32]</source>
        <translation>links, oben, Breite und Höhe in Pixeln, etwa [64, 0, 32, 32]</translation>
    </message>
    <message>
        <source>a list of animations</source>
        <translation>eine Liste von Animationen</translation>
    </message>
    <message>
        <source>There is no stick or trigger “{0}”.</source>
        <translation>Es gibt keinen Stick oder Trigger „{0}“.</translation>
    </message>
    <message>
        <source>a number from -100 to 100</source>
        <translation>eine Zahl von -100 bis 100</translation>
    </message>
    <message>
        <source>A step needs one of: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</source>
        <translation>Ein Schritt braucht eines von: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>The shape of a tile has at most {0} points, each between [0, 0] and [1, 1].</source>
        <translation>Die Form einer Kachel hat höchstens {0} Punkte, jeder zwischen [0, 0] und [1, 1].</translation>
    </message>
    <message>
        <source>the number of a tile, from 0</source>
        <translation>die Nummer einer Kachel, ab 0</translation>
    </message>
    <message>
        <source>Tile {0} is given two shapes.</source>
        <translation>Kachel {0} hat zwei Formen.</translation>
    </message>
    <message>
        <source>A tilemap can have at most {0} columns and {0} rows.</source>
        <translation>Eine Kachelkarte kann höchstens {0} Spalten und {0} Zeilen haben.</translation>
    </message>
    <message>
        <source>a list with a text for each row of tiles</source>
        <translation>eine Liste mit einem Text für jede Kachelzeile</translation>
    </message>
    <message>
        <source>“{0}” is not a tile. Write 5 for tile 5, a dot for none, and 3x5 for three of tile 5.</source>
        <translation>„{0}“ ist keine Kachel. Schreib 5 für Kachel 5, einen Punkt für keine und 3x5 für dreimal Kachel 5.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>This is a link that leads out of the project, so it is not read.</source>
        <translation>Dies ist eine Verknüpfung, die aus dem Projekt hinausführt, und wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>This is damaged.</source>
        <translation>Dies ist beschädigt.</translation>
    </message>
    <message>
        <source>The replay is damaged: its steps play {0} frames, but {1} were recorded.</source>
        <translation>Das Replay ist beschädigt: Seine Schritte spielen {0} Frames, aufgenommen wurden aber {1}.</translation>
    </message>
    <message>
        <source>The project was edited too often while this was recorded.</source>
        <translation>Das Projekt wurde während der Aufnahme zu oft bearbeitet.</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>sie ist größer als {0} MB</translation>
    </message>
    <message>
        <source>A comment starts with // or /*.</source>
        <translation>Ein Kommentar beginnt mit // oder /*.</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>Dieser Kommentar ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, so it cannot be changed. Mend its file, restore an earlier version, or delete it.</source>
        <translation>„{0}“ ist beschädigt und lässt sich daher nicht ändern. Repariere die Datei, stelle eine frühere Version wieder her oder lösche es.</translation>
    </message>
    <message>
        <source>It would be larger than {0} MB, and could not be opened again.</source>
        <translation>Die Datei wäre größer als {0} MB und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>A link on its way leads out of the project, so it is not written.</source>
        <translation>Eine Verknüpfung in ihrem Pfad führt aus dem Projekt hinaus, daher wird die Datei nicht geschrieben.</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>Die Datei enthält mehr als {0} Werte.</translation>
    </message>
    <message>
        <source>There are more than {0} of these.</source>
        <translation>Davon gibt es mehr als {0}.</translation>
    </message>
</context>
<context>
    <name>FilterEditor</name>
    <message>
        <source>Collision filters</source>
        <translation>Kollisionsfilter</translation>
    </message>
    <message>
        <source>What happens when two bodies meet</source>
        <translation>Was passiert, wenn sich zwei Körper treffen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>A sensor collides with nothing, whatever its filter says. With nothing ticked under Notify, it is notified of everything.</source>
        <translation>Ein Sensor kollidiert mit nichts, egal was sein Filter sagt. Ist unter „Bemerken“ nichts angehakt, bemerkt er alles.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>“{0}” is in no group, so nothing collides with it.</source>
        <translation>„{0}“ ist in keiner Gruppe, daher kollidiert nichts damit.</translation>
    </message>
    <message>
        <source>“{0}” has nothing ticked under Collide.</source>
        <translation>Bei „{0}“ ist unter „Kollidieren“ nichts angehakt.</translation>
    </message>
    <message>
        <source>“{0}” collides with all groups.</source>
        <translation>„{0}“ kollidiert mit allen Gruppen.</translation>
    </message>
    <message>
        <source>“{0}” has no tick under Collide for any group that “{1}” is in, such as {2}.</source>
        <translation>„{0}“ hat unter „Kollidieren“ keinen Haken für eine Gruppe, in der „{1}“ ist, etwa {2}.</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, and “{1}” is in all groups.</source>
        <translation>„{0}“ kollidiert mit der Gruppe {2}, und „{1}“ ist in allen Gruppen.</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, which “{1}” is in.</source>
        <translation>„{0}“ kollidiert mit der Gruppe {2}, in der „{1}“ ist.</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index above 0 they always collide, whatever is ticked.</source>
        <translation>Beide haben den Gruppenindex {0}. Mit demselben Index über 0 kollidieren sie immer, egal was angehakt ist.</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index below 0 they never collide, whatever is ticked.</source>
        <translation>Beide haben den Gruppenindex {0}. Mit demselben Index unter 0 kollidieren sie nie, egal was angehakt ist.</translation>
    </message>
    <message>
        <source>Both sides must agree to collide.</source>
        <translation>Beide Seiten müssen der Kollision zustimmen.</translation>
    </message>
    <message>
        <source>“{0}” is notified, because “{1}” is in the group {2}.</source>
        <translation>„{0}“ bemerkt es, weil „{1}“ in der Gruppe {2} ist.</translation>
    </message>
    <message>
        <source>“{0}” is notified of nothing.</source>
        <translation>„{0}“ bemerkt nichts.</translation>
    </message>
    <message>
        <source>“{0}” is not notified of any group that “{1}” is in.</source>
        <translation>„{0}“ bemerkt keine Gruppe, in der „{1}“ ist.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” collide.</source>
        <translation>Zwei Körper mit „{0}“ kollidieren.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” ignore each other.</source>
        <translation>Zwei Körper mit „{0}“ ignorieren einander.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” pass through each other, and both are notified.</source>
        <translation>Zwei Körper mit „{0}“ durchdringen einander, und beide bemerken es.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” collide.</source>
        <translation>„{0}“ und „{1}“ kollidieren.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” ignore each other.</source>
        <translation>„{0}“ und „{1}“ ignorieren einander.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and both are notified.</source>
        <translation>„{0}“ und „{1}“ durchdringen einander, und beide bemerken es.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and “{2}” is notified.</source>
        <translation>„{0}“ und „{1}“ durchdringen einander, und „{2}“ bemerkt es.</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Kein Filter</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Kollidieren</translation>
    </message>
    <message>
        <source>Only notify</source>
        <translation>Nur bemerken</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>These use it. An element goes back to its body&apos;s filter, an instance to its object&apos;s, and an object to no filter:</source>
        <translation>Diese verwenden ihn. Ein Element bekommt wieder den Filter seines Körpers, eine Instanz den ihres Objekts und ein Objekt keinen:</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>Diese Ereignisse verwenden es. Sie bleiben und werden als Probleme gekennzeichnet:</translation>
    </message>
    <message>
        <source>These filters lose their ticks for it, which may change what they collide with:</source>
        <translation>Diese Filter verlieren ihre Haken dafür, was ändern kann, womit sie kollidieren:</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>und {0} weitere</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The groups that it belongs to.</source>
        <translation>Die Gruppen, zu denen er gehört.</translation>
    </message>
    <message>
        <source>The groups that it bumps into. The other side must agree.</source>
        <translation>Die Gruppen, gegen die er stößt. Die andere Seite muss zustimmen.</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>Bemerken</translation>
    </message>
    <message>
        <source>The groups that set off its contact and overlap triggers.</source>
        <translation>Die Gruppen, auf die seine Auslöser für Kontakt und Überlappung reagieren.</translation>
    </message>
    <message>
        <source>Row is notified</source>
        <translation>Zeile bemerkt es</translation>
    </message>
    <message>
        <source>Column is notified</source>
        <translation>Spalte bemerkt es</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>“{0}” is notified, because it hears of all groups.</source>
        <translation>„{0}“ bemerkt es, weil er alle Gruppen bemerkt.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Alle Verwendungen suchen</translation>
    </message>
    <message>
        <source>Replace object everywhere…</source>
        <translation>Objekt überall ersetzen…</translation>
    </message>
    <message>
        <source>These events use no object.</source>
        <translation>Diese Ereignisse verwenden kein Objekt.</translation>
    </message>
    <message>
        <source>The project has no other object.</source>
        <translation>Das Projekt hat kein anderes Objekt.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Ereignisblatt</translation>
    </message>
    <message>
        <source>Global variable</source>
        <translation>Globale Variable</translation>
    </message>
    <message>
        <source>Game test</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Part of this assembly</source>
        <translation>Teil dieser Baugruppe</translation>
    </message>
    <message>
        <source>Member of this family</source>
        <translation>Mitglied dieser Familie</translation>
    </message>
    <message>
        <source>In a container with this object</source>
        <translation>In einem Container mit diesem Objekt</translation>
    </message>
    <message>
        <source>Has this filter</source>
        <translation>Hat diesen Filter</translation>
    </message>
    <message>
        <source>Runs this event sheet</source>
        <translation>Führt dieses Ereignisblatt aus</translation>
    </message>
    <message>
        <source>Includes this event sheet</source>
        <translation>Bindet dieses Ereignisblatt ein</translation>
    </message>
    <message>
        <source>Uses this file</source>
        <translation>Verwendet diese Datei</translation>
    </message>
    <message>
        <source>Instances on the layer “%1”: %2</source>
        <translation>Instanzen auf der Ebene „%1“: %2</translation>
    </message>
</context>
<context>
    <name>Flash</name>
    <message>
        <source>Flash</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>Lets events make it blink for a while, as a player does who was hurt.</source>
        <translation>Ereignisse können es eine Weile blinken lassen, wie eine verletzte Spielfigur.</translation>
    </message>
    <message>
        <source>On flash ended</source>
        <translation>Wenn Blinken vorbei</translation>
    </message>
    <message>
        <source>Runs when its time of blinking is up.</source>
        <translation>Läuft, wenn die Blinkzeit um ist.</translation>
    </message>
    <message>
        <source>Is flashing</source>
        <translation>Blinkt</translation>
    </message>
    <message>
        <source>Keeps the instances that are blinking.</source>
        <translation>Behält die Instanzen, die gerade blinken.</translation>
    </message>
    <message>
        <source>Flash for {seconds} seconds, {onTime} on and {offTime} off</source>
        <translation>{seconds} Sekunden blinken, {onTime} an und {offTime} aus</translation>
    </message>
    <message>
        <source>Hides it at once, then shows and hides it in turn. It ends up visible. Wait for previous actions waits for the end.</source>
        <translation>Verbirgt es sofort und zeigt und verbirgt es dann abwechselnd. Am Ende ist es sichtbar. „Auf vorige Aktionen warten“ wartet auf das Ende.</translation>
    </message>
    <message>
        <source>Seconds shown</source>
        <translation>Sekunden sichtbar</translation>
    </message>
    <message>
        <source>Seconds hidden</source>
        <translation>Sekunden unsichtbar</translation>
    </message>
    <message>
        <source>Seconds in all</source>
        <translation>Sekunden insgesamt</translation>
    </message>
    <message>
        <source>Stop flashing</source>
        <translation>Blinken stoppen</translation>
    </message>
    <message>
        <source>Ends the blinking and shows it, without running On flash ended.</source>
        <translation>Beendet das Blinken und zeigt es, ohne „Wenn Blinken vorbei“ auszulösen.</translation>
    </message>
</context>
<context>
    <name>FramePanel</name>
    <message>
        <source>Trace the image</source>
        <translation>Bild nachzeichnen</translation>
    </message>
    <message>
        <source>Apply to all frames</source>
        <translation>Für alle Frames</translation>
    </message>
    <message>
        <source>Apply to all animations</source>
        <translation>Für alle Animationen</translation>
    </message>
    <message>
        <source>Reset to the sprite&apos;s</source>
        <translation>Zurück auf Sprite-Vorgabe</translation>
    </message>
    <message>
        <source>This frame&apos;s origin:</source>
        <translation>Ursprung dieses Frames:</translation>
    </message>
    <message>
        <source>Collision polygon</source>
        <translation>Kollisionspolygon</translation>
    </message>
    <message>
        <source>This frame has a polygon of its own.</source>
        <translation>Dieser Frame hat ein eigenes Polygon.</translation>
    </message>
    <message>
        <source>This frame collides as the sprite does, until you move a point.</source>
        <translation>Dieser Frame kollidiert wie das Sprite, bis du einen Punkt verschiebst.</translation>
    </message>
    <message>
        <source>This frame&apos;s polygon:</source>
        <translation>Polygon dieses Frames:</translation>
    </message>
    <message>
        <source>This frame&apos;s image points:</source>
        <translation>Bezugspunkte dieses Frames:</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Reverse the frames</source>
        <translation>Frames umkehren</translation>
    </message>
    <message>
        <source>Duplicate frame</source>
        <translation>Frame duplizieren</translation>
    </message>
    <message>
        <source>Delete frame</source>
        <translation>Frame löschen</translation>
    </message>
    <message>
        <source>Reorder frames</source>
        <translation>Frames umordnen</translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>Bilder hinzufügen…</translation>
    </message>
    <message>
        <source>Each image becomes a frame.</source>
        <translation>Jedes Bild wird ein Frame.</translation>
    </message>
    <message>
        <source>Slice a sheet…</source>
        <translation>Zerschneiden…</translation>
    </message>
    <message>
        <source>Cuts frames from a sprite sheet: one image that holds them all.</source>
        <translation>Schneidet Frames aus einem Spritesheet: einem Bild, das sie alle enthält.</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>Neuer Frame</translation>
    </message>
    <message>
        <source>Adds an empty frame to draw on (Ctrl+N)</source>
        <translation>Fügt einen leeren Frame zum Zeichnen hinzu (Strg+N)</translation>
    </message>
</context>
<context>
    <name>FunctionDialog</name>
    <message>
        <source>Add function</source>
        <translation>Funktion hinzufügen</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>Funktion bearbeiten</translation>
    </message>
    <message>
        <source>A function holds actions that you write once, and call from any event sheet.</source>
        <translation>Eine Funktion enthält Aktionen, die du einmal schreibst und aus jedem Ereignisblatt aufrufen kannst.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Such as AddPoints</source>
        <translation>Zum Beispiel PunkteGeben</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Optional: what it does</source>
        <translation>Optional: was sie tut</translation>
    </message>
    <message>
        <source>Copy picked: start with the instances that the caller has picked</source>
        <translation>Auswahl kopieren: mit den Instanzen beginnen, die der Aufrufer ausgewählt hat</translation>
    </message>
    <message>
        <source>Nothing: it is called as an action</source>
        <translation>Nichts: wird als Aktion aufgerufen</translation>
    </message>
    <message>
        <source>A number: it is used in expressions</source>
        <translation>Eine Zahl: wird in Ausdrücken verwendet</translation>
    </message>
    <message>
        <source>A text: it is used in expressions</source>
        <translation>Ein Text: wird in Ausdrücken verwendet</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The default of a number must be a number, such as 0 or 2.5.</source>
        <translation>Der Standardwert einer Zahl muss eine Zahl sein, etwa 0 oder 2.5.</translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>A function of this project.</source>
        <translation>Eine Funktion dieses Projekts.</translation>
    </message>
    <message>
        <source>The functions that this project&apos;s event sheets declare.</source>
        <translation>Die Funktionen aus den Ereignisblättern dieses Projekts.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>linke Schultertaste</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>rechte Schultertaste</translation>
    </message>
    <message>
        <source>left trigger</source>
        <translation>linker Trigger</translation>
    </message>
    <message>
        <source>right trigger</source>
        <translation>rechter Trigger</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>left stick button</source>
        <translation>linke Sticktaste</translation>
    </message>
    <message>
        <source>right stick button</source>
        <translation>rechte Sticktaste</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>Steuerkreuz oben</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Steuerkreuz unten</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Steuerkreuz links</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Steuerkreuz rechts</translation>
    </message>
    <message>
        <source>left stick X</source>
        <translation>linker Stick X</translation>
    </message>
    <message>
        <source>left stick Y</source>
        <translation>linker Stick Y</translation>
    </message>
    <message>
        <source>right stick X</source>
        <translation>rechter Stick X</translation>
    </message>
    <message>
        <source>right stick Y</source>
        <translation>rechter Stick Y</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>any gamepad</source>
        <translation>irgendein Gamepad</translation>
    </message>
    <message>
        <source>the first gamepad</source>
        <translation>Gamepad eins</translation>
    </message>
    <message>
        <source>the second gamepad</source>
        <translation>Gamepad zwei</translation>
    </message>
    <message>
        <source>the third gamepad</source>
        <translation>Gamepad drei</translation>
    </message>
    <message>
        <source>the fourth gamepad</source>
        <translation>Gamepad vier</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>On button pressed</source>
        <translation>Wenn Taste gedrückt</translation>
    </message>
    <message>
        <source>On {button} pressed on {pad}</source>
        <translation>Wenn {button} gedrückt ({pad})</translation>
    </message>
    <message>
        <source>Runs once when the button goes down. Buttons are named as on an Xbox pad: A is the lowest of the four.</source>
        <translation>Läuft einmal, wenn die Taste gedrückt wird. Die Tasten heißen wie auf einem Xbox-Pad: A ist die unterste der vier.</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>Wenn Taste losgelassen</translation>
    </message>
    <message>
        <source>On {button} released on {pad}</source>
        <translation>Wenn {button} losgelassen ({pad})</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>Läuft einmal, wenn die Taste losgelassen wird.</translation>
    </message>
    <message>
        <source>On any button pressed</source>
        <translation>Wenn irgendeine Taste gedrückt</translation>
    </message>
    <message>
        <source>On any button pressed on {pad}</source>
        <translation>Wenn irgendeine Taste gedrückt ({pad})</translation>
    </message>
    <message>
        <source>Runs once for each button that goes down.</source>
        <translation>Läuft einmal für jede Taste, die gedrückt wird.</translation>
    </message>
    <message>
        <source>On any button released</source>
        <translation>Wenn irgendeine Taste losgelassen</translation>
    </message>
    <message>
        <source>On any button released on {pad}</source>
        <translation>Wenn irgendeine Taste losgelassen ({pad})</translation>
    </message>
    <message>
        <source>Runs once for each button that comes back up.</source>
        <translation>Läuft einmal für jede Taste, die losgelassen wird.</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>Taste wird gehalten</translation>
    </message>
    <message>
        <source>{button} is down on {pad}</source>
        <translation>{button} wird gehalten ({pad})</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>Wahr, solange die Taste gehalten wird.</translation>
    </message>
    <message>
        <source>The name of the button that was last pressed or released, such as &quot;A&quot; or &quot;LeftShoulder&quot;.</source>
        <translation>Der Name der zuletzt gedrückten oder losgelassenen Taste, etwa &quot;A&quot; oder &quot;LeftShoulder&quot;.</translation>
    </message>
    <message>
        <source>The same, for the gamepad with this number. The first is 0.</source>
        <translation>Dasselbe für das Gamepad mit dieser Nummer. Das erste ist 0.</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Sticks and triggers</source>
        <translation>Sticks und Trigger</translation>
    </message>
    <message>
        <source>Compare stick or trigger</source>
        <translation>Stick oder Trigger vergleichen</translation>
    </message>
    <message>
        <source>{axis} {op} {value} on {pad}</source>
        <translation>{axis} ist {op} {value} ({pad})</translation>
    </message>
    <message>
        <source>Compares how far a stick is pushed, from -100 (left or up) to 100, or a trigger, from 0 to 100. Of several gamepads, the one that is pushed furthest counts.</source>
        <translation>Vergleicht, wie weit ein Stick gedrückt ist, von -100 (links oder oben) bis 100, oder ein Trigger, von 0 bis 100. Bei mehreren Gamepads zählt der größte Ausschlag.</translation>
    </message>
    <message>
        <source>Stick or trigger</source>
        <translation>Stick oder Trigger</translation>
    </message>
    <message>
        <source>Set dead zone</source>
        <translation>Totzone setzen</translation>
    </message>
    <message>
        <source>Set the dead zone to {percent}%</source>
        <translation>Totzone auf {percent} % setzen</translation>
    </message>
    <message>
        <source>Sets how far a stick or trigger must be pushed before it counts, so that a worn one does not drift. At first it is 20%.</source>
        <translation>Legt fest, wie weit ein Stick oder Trigger gedrückt sein muss, bis es zählt, damit ein abgenutzter nicht driftet. Anfangs sind es 20 %.</translation>
    </message>
    <message>
        <source>Dead zone (%)</source>
        <translation>Totzone (%)</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>Der linke Stick irgendeines Gamepads, von -100 (links) bis 100 (rechts).</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>Der linke Stick irgendeines Gamepads, von -100 (oben) bis 100 (unten).</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>Der rechte Stick irgendeines Gamepads, von -100 (links) bis 100 (rechts).</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>Der rechte Stick irgendeines Gamepads, von -100 (oben) bis 100 (unten).</translation>
    </message>
    <message>
        <source>How far the left trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>Wie weit der linke Trigger irgendeines Gamepads gedrückt ist, von 0 bis 100.</translation>
    </message>
    <message>
        <source>How far the right trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>Wie weit der rechte Trigger irgendeines Gamepads gedrückt ist, von 0 bis 100.</translation>
    </message>
    <message>
        <source>A stick or trigger by numbers: 0 and 1 are the left stick&apos;s X and Y, 2 and 3 the right one&apos;s, and 4 and 5 the triggers.</source>
        <translation>Ein Stick oder Trigger nach Nummer: 0 und 1 sind X und Y des linken Sticks, 2 und 3 die des rechten, 4 und 5 die Trigger.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Connection and rumble</source>
        <translation>Verbindung und Vibration</translation>
    </message>
    <message>
        <source>Is connected</source>
        <translation>Ist verbunden</translation>
    </message>
    <message>
        <source>Has {pad}</source>
        <translation>Verbunden ist {pad}</translation>
    </message>
    <message>
        <source>True while the gamepad is plugged in.</source>
        <translation>Wahr, solange das Gamepad angeschlossen ist.</translation>
    </message>
    <message>
        <source>On connected</source>
        <translation>Wenn verbunden</translation>
    </message>
    <message>
        <source>On {pad} connected</source>
        <translation>Wenn {pad} verbunden</translation>
    </message>
    <message>
        <source>Runs when a gamepad is plugged in, and just after the game starts for those that already are.</source>
        <translation>Läuft, wenn ein Gamepad angeschlossen wird, und kurz nach Spielbeginn für die schon angeschlossenen.</translation>
    </message>
    <message>
        <source>On disconnected</source>
        <translation>Wenn getrennt</translation>
    </message>
    <message>
        <source>On {pad} disconnected</source>
        <translation>Wenn {pad} getrennt</translation>
    </message>
    <message>
        <source>Runs when a gamepad is unplugged: a good time to pause. The others keep their numbers.</source>
        <translation>Läuft, wenn ein Gamepad getrennt wird: ein guter Moment für eine Pause. Die anderen behalten ihre Nummern.</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibrieren</translation>
    </message>
    <message>
        <source>Rumble {pad} at {strength}% for {seconds} seconds</source>
        <translation>{pad} {seconds} Sekunden mit {strength} % vibrieren lassen</translation>
    </message>
    <message>
        <source>Shakes the gamepad, if it can. “Any gamepad” shakes them all, and a strength of 0 stops it.</source>
        <translation>Lässt das Gamepad vibrieren, wenn es das kann. Bei „irgendein Gamepad“ vibrieren alle, und die Stärke 0 beendet es.</translation>
    </message>
    <message>
        <source>Strength (%)</source>
        <translation>Stärke (%)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>How many gamepads are plugged in, up to 4.</source>
        <translation>Wie viele Gamepads angeschlossen sind, bis zu 4.</translation>
    </message>
    <message>
        <source>The number of the gamepad that a trigger is about. The first is 0.</source>
        <translation>Die Nummer des Gamepads, um das es in einem Auslöser geht. Das erste ist 0.</translation>
    </message>
    <message>
        <source>What the gamepad with this number calls itself. Empty if there is none.</source>
        <translation>Wie sich das Gamepad mit dieser Nummer nennt. Leer, wenn es keines gibt.</translation>
    </message>
    <message>
        <source>The buttons and sticks of up to four game controllers.</source>
        <translation>Die Tasten und Sticks von bis zu vier Controllern.</translation>
    </message>
</context>
<context>
    <name>GroupDialog</name>
    <message>
        <source>Add group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>Gruppe bearbeiten</translation>
    </message>
    <message>
        <source>A group keeps events together. You can fold it away, and the game can switch it on and off.</source>
        <translation>Eine Gruppe fasst Ereignisse zusammen. Du kannst sie einklappen, und das Spiel kann sie ein- und ausschalten.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Such as Enemies</source>
        <translation>Zum Beispiel Gegner</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>Optional: wofür sie da ist</translation>
    </message>
    <message>
        <source>Active at the start</source>
        <translation>Am Anfang aktiv</translation>
    </message>
</context>
<context>
    <name>Hierarchy</name>
    <message>
        <source>{0} was not added as a child, because it would have become a child of itself.</source>
        <translation>{0} wurde nicht als Kind hinzugefügt, weil es sein eigenes Kind geworden wäre.</translation>
    </message>
    <message>
        <source>Add child</source>
        <translation>Kind hinzufügen</translation>
    </message>
    <message>
        <source>Add {object} as a child</source>
        <translation>{object} als Kind hinzufügen</translation>
    </message>
    <message>
        <source>The other object moves, turns, grows and fades with this one from now on, and can still move by itself.</source>
        <translation>Das andere Objekt bewegt und dreht sich, wächst und verblasst ab jetzt mit diesem und kann sich trotzdem selbst bewegen.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Destroy with parent</source>
        <translation>Mit Elternteil zerstören</translation>
    </message>
    <message>
        <source>Remove from parent</source>
        <translation>Vom Elternteil lösen</translation>
    </message>
    <message>
        <source>Remove from its parent</source>
        <translation>Von seinem Elternteil lösen</translation>
    </message>
    <message>
        <source>It stays as it is, and no longer follows its parent.</source>
        <translation>Es bleibt, wie es ist, und folgt seinem Elternteil nicht mehr.</translation>
    </message>
    <message>
        <source>Remove child</source>
        <translation>Kind entfernen</translation>
    </message>
    <message>
        <source>Remove child {object}</source>
        <translation>Kind {object} entfernen</translation>
    </message>
    <message>
        <source>Lets go of those of the picked instances that are its children.</source>
        <translation>Lässt die ausgewählten Instanzen los, die seine Kinder sind.</translation>
    </message>
    <message>
        <source>How many children it has, not counting theirs.</source>
        <translation>Wie viele Kinder es hat, ohne deren Kinder.</translation>
    </message>
    <message>
        <source>The UID of its parent, or -1.</source>
        <translation>Die UID seines Elternteils, oder -1.</translation>
    </message>
    <message>
        <source>Has a parent</source>
        <translation>Hat ein Elternteil</translation>
    </message>
    <message>
        <source>Keeps the instances that are another&apos;s child.</source>
        <translation>Behält die Instanzen, die Kind einer anderen sind.</translation>
    </message>
    <message>
        <source>Has children</source>
        <translation>Hat Kinder</translation>
    </message>
    <message>
        <source>Keeps the instances that have at least one child.</source>
        <translation>Behält die Instanzen, die mindestens ein Kind haben.</translation>
    </message>
    <message>
        <source>Pick parent</source>
        <translation>Elternteil auswählen</translation>
    </message>
    <message>
        <source>Pick the {object} that is {which}</source>
        <translation>{object} auswählen: {which}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that the picked ones are children of.</source>
        <translation>Behält die Instanzen eines anderen Objekts, deren Kinder die ausgewählten sind.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternteil</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>sein Elternteil</translation>
    </message>
    <message>
        <source>any of its ancestors</source>
        <translation>jeder seiner Vorfahren</translation>
    </message>
    <message>
        <source>its topmost ancestor</source>
        <translation>sein oberster Vorfahr</translation>
    </message>
    <message>
        <source>Pick children</source>
        <translation>Kinder auswählen</translation>
    </message>
    <message>
        <source>Pick each {object} among {which}</source>
        <translation>{object} auswählen: {which}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that are children of the picked ones.</source>
        <translation>Behält die Instanzen eines anderen Objekts, die Kinder der ausgewählten sind.</translation>
    </message>
    <message>
        <source>its children</source>
        <translation>seine Kinder</translation>
    </message>
    <message>
        <source>all its descendants</source>
        <translation>alle seine Nachkommen</translation>
    </message>
    <message>
        <source>its childless descendants</source>
        <translation>seine kinderlosen Nachkommen</translation>
    </message>
    <message>
        <source>Parent and children</source>
        <translation>Eltern und Kinder</translation>
    </message>
</context>
<context>
    <name>ImageDialog</name>
    <message>
        <source>Image of %1</source>
        <translation>Bild von %1</translation>
    </message>
</context>
<context>
    <name>ImageImport</name>
    <message>
        <source>Choose images</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Alle Dateien (%1)</translation>
    </message>
    <message>
        <source>There is no image file “{0}”.</source>
        <translation>Es gibt keine Bilddatei „{0}“.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>„{0}“ ist beschädigt oder kein PNG-, JPEG-, WebP- oder SVG-Bild.</translation>
    </message>
</context>
<context>
    <name>ImagePointsDialog</name>
    <message>
        <source>Click to add a point, and drag one to move it. Right-click a point to delete it.</source>
        <translation>Klicke, um einen Punkt hinzuzufügen, und zieh ihn zum Verschieben. Ein Rechtsklick löscht einen Punkt.</translation>
    </message>
    <message>
        <source>Move image point</source>
        <translation>Bezugspunkt verschieben</translation>
    </message>
    <message>
        <source>Add image point</source>
        <translation>Bezugspunkt hinzufügen</translation>
    </message>
    <message>
        <source>Image points of %1</source>
        <translation>Bezugspunkte von %1</translation>
    </message>
    <message>
        <source>Click the picture to mark a place, such as a muzzle or a thruster. It moves and turns with the object, and events can use it by its number or name.</source>
        <translation>Klicke ins Bild, um eine Stelle festzulegen, etwa eine Mündung oder eine Düse. Sie bewegt und dreht sich mit dem Objekt, und Ereignisse finden sie über ihre Nummer oder ihren Namen.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>In a window of another shape, the game keeps its own, with bars beside it.</source>
        <translation>In einem Fenster mit anderem Format behält das Spiel sein eigenes, mit Balken daneben.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>The project holds something that Topple&apos;s files cannot: {0}</source>
        <translation>Das Projekt enthält etwas, das Topples Dateien nicht aufnehmen können: {0}</translation>
    </message>
    <message>
        <source>The import was canceled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this project.</source>
        <translation>Der Arbeitsspeicher reicht für dieses Projekt nicht aus.</translation>
    </message>
    <message>
        <source>Topple runs no JavaScript.</source>
        <translation>Topple führt kein JavaScript aus.</translation>
    </message>
    <message>
        <source>Topple has no shader or sound effects.</source>
        <translation>Topple hat keine Shader- oder Audioeffekte.</translation>
    </message>
    <message>
        <source>Topple shows no adverts, and sells nothing.</source>
        <translation>Topple zeigt keine Werbung und verkauft nichts.</translation>
    </message>
    <message>
        <source>A Topple game does not reach the network or a browser.</source>
        <translation>Ein Topple-Spiel greift weder auf das Netzwerk noch auf einen Browser zu.</translation>
    </message>
    <message>
        <source>The plugin “{0}” has no counterpart.</source>
        <translation>Das Plugin „{0}“ hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The project lists this file, but it is missing.</source>
        <translation>Das Projekt führt diese Datei auf, sie fehlt aber.</translation>
    </message>
    <message>
        <source>Topple reads only TTF and OTF fonts.</source>
        <translation>Topple liest nur TTF- und OTF-Schriften.</translation>
    </message>
    <message>
        <source>This sound is damaged, or of a kind that Topple cannot play.</source>
        <translation>Dieser Sound ist beschädigt oder hat ein Format, das Topple nicht abspielen kann.</translation>
    </message>
    <message>
        <source>This image is damaged, so a plain shape is drawn.</source>
        <translation>Dieses Bild ist beschädigt, daher wird eine einfache Form gezeichnet.</translation>
    </message>
    <message>
        <source>This image is missing, so a plain shape is drawn.</source>
        <translation>Dieses Bild fehlt, daher wird eine einfache Form gezeichnet.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} auf {1}</translation>
    </message>
    <message>
        <source>This blend mode has no counterpart, so it is drawn normally.</source>
        <translation>Dieser Mischmodus hat keine Entsprechung, daher wird normal gezeichnet.</translation>
    </message>
    <message>
        <source>All instances share the origin of the first, so the X and Y of others have moved with it.</source>
        <translation>Alle Instanzen teilen den Ursprung der ersten, daher wurden X und Y der anderen mit verschoben.</translation>
    </message>
    <message>
        <source>All instances share the property “{0}”, and have the value of the first.</source>
        <translation>Alle Instanzen teilen die Eigenschaft „{0}“ und haben den Wert der ersten.</translation>
    </message>
    <message>
        <source>{0}, which is now a placeholder</source>
        <translation>{0}, jetzt ein Platzhalter</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”.</source>
        <translation>„{0}“ heißt jetzt „{1}“.</translation>
    </message>
    <message>
        <source>The behavior “{0}” has no counterpart.</source>
        <translation>Das Verhalten „{0}“ hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>BBCode tags were taken out, since a text has one style.</source>
        <translation>BBCode-Tags wurden entfernt, da ein Text nur einen Stil hat.</translation>
    </message>
    <message>
        <source>The font “{0}” is not in the project, so the standard font stands in.</source>
        <translation>Die Schrift „{0}“ ist nicht im Projekt und wird durch die Standardschrift ersetzt.</translation>
    </message>
    <message>
        <source>A function needs a fixed name, and cannot share an OR block.</source>
        <translation>Eine Funktion braucht einen festen Namen und kann nicht in einem ODER-Block stehen.</translation>
    </message>
    <message>
        <source>The expression is nested too deeply.</source>
        <translation>Der Ausdruck ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The expression “{0}” of {1} has no counterpart.</source>
        <translation>Der Ausdruck „{0}“ von {1} hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The expression “{0}” has too few values.</source>
        <translation>Der Ausdruck „{0}“ hat zu wenige Werte.</translation>
    </message>
    <message>
        <source>A parameter can be read only in its function, and only by a fixed number.</source>
        <translation>Ein Parameter lässt sich nur in seiner Funktion lesen, und nur über eine feste Nummer.</translation>
    </message>
    <message>
        <source>“{0}” of {1} has no counterpart.</source>
        <translation>„{0}“ von {1} hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The event “{0}” has no counterpart.</source>
        <translation>Das Ereignis „{0}“ hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>A child of its own object is not joined to its parent.</source>
        <translation>Ein Kind vom selben Objekt wird nicht mit seinem Elternteil verbunden.</translation>
    </message>
    <message>
        <source>{0}, event {1}</source>
        <translation>{0}, Ereignis {1}</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Add-ons, and objects and behaviors that Topple lacks</source>
        <translation>Add-ons sowie Objekte und Verhalten, die Topple fehlen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Adverts and purchases</source>
        <translation>Werbung und Käufe</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Other conditions and actions</source>
        <translation>Andere Bedingungen und Aktionen</translation>
    </message>
    <message>
        <source>Images, sounds and fonts</source>
        <translation>Bilder, Sounds und Schriften</translation>
    </message>
    <message>
        <source>What plays or looks a little differently</source>
        <translation>Was sich etwas anders spielt oder anders aussieht</translation>
    </message>
    <message>
        <source>Names that were changed</source>
        <translation>Geänderte Namen</translation>
    </message>
    <message>
        <source>Actions that Topple does not need</source>
        <translation>Aktionen, die Topple nicht braucht</translation>
    </message>
    <message>
        <source>{0} of {1} conditions and actions were converted.</source>
        <translation>{0} von {1} Bedingungen und Aktionen wurden umgewandelt.</translation>
    </message>
    <message>
        <source>This is not valid XML: {0}.</source>
        <translation>Das ist kein gültiges XML: {0}.</translation>
    </message>
    <message>
        <source>This is not the kind of file that Construct keeps under this name.</source>
        <translation>Das ist nicht die Art von Datei, die Construct unter diesem Namen ablegt.</translation>
    </message>
    <message>
        <source>This is an exported game, and not a project. Only the project that it was exported from can be opened: a .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>Das ist ein exportiertes Spiel und kein Projekt. Öffnen lässt sich nur das Projekt, aus dem es exportiert wurde: eine .capx-, .c3p-, .caproj- oder .c3proj-Datei.</translation>
    </message>
    <message>
        <source>There is no Construct project here: no .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>Hier gibt es kein Construct-Projekt: keine .capx-, .c3p-, .caproj- oder .c3proj-Datei.</translation>
    </message>
    <message>
        <source>There are several projects here, such as “{0}” and “{1}”. Choose one.</source>
        <translation>Hier gibt es mehrere Projekte, etwa „{0}“ und „{1}“. Wähle eines.</translation>
    </message>
    <message>
        <source>This is not a whole archive. It may have been cut short as it was copied or downloaded.</source>
        <translation>Dieses Archiv ist unvollständig. Vielleicht wurde das Kopieren oder Herunterladen abgebrochen.</translation>
    </message>
    <message>
        <source>The archive cannot be read: {0}.</source>
        <translation>Das Archiv lässt sich nicht lesen: {0}.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The project has more than {0} files.</source>
        <translation>Das Projekt hat mehr als {0} Dateien.</translation>
    </message>
    <message>
        <source>The archive holds no Construct project: no .caproj or .c3proj file.</source>
        <translation>Das Archiv enthält kein Construct-Projekt: keine .caproj- oder .c3proj-Datei.</translation>
    </message>
    <message>
        <source>The archive is damaged at this file ({0}).</source>
        <translation>Das Archiv ist bei dieser Datei beschädigt ({0}).</translation>
    </message>
    <message>
        <source>This file is larger than {0} MB.</source>
        <translation>Diese Datei ist größer als {0} MB.</translation>
    </message>
    <message>
        <source>The project is larger than {0} MB.</source>
        <translation>Das Projekt ist größer als {0} MB.</translation>
    </message>
    <message>
        <source>Events, layers or folders are nested more than {0} deep.</source>
        <translation>Ereignisse, Ebenen oder Ordner sind mehr als {0} Stufen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Every layout starts with one instance of an array, a dictionary or JSON, which is like the first.</source>
        <translation>Jede Szene beginnt mit einer Instanz eines Arrays, Wörterbuchs oder JSON-Objekts, die der ersten gleicht.</translation>
    </message>
    <message>
        <source>A layer follows the view&apos;s zoom unless it has no parallax, whatever its scale rate was.</source>
        <translation>Eine Ebene folgt dem Zoom der Ansicht, außer sie hat keine Parallaxe, egal wie ihre Skalierungsrate war.</translation>
    </message>
    <message>
        <source>An animation that ran backward runs forward.</source>
        <translation>Eine Animation, die rückwärts lief, läuft vorwärts.</translation>
    </message>
    <message>
        <source>The property “{0}” cannot be {1}.</source>
        <translation>Die Eigenschaft „{0}“ kann nicht {1} sein.</translation>
    </message>
    <message>
        <source>A function that is given values can be called only by a fixed name.</source>
        <translation>Eine Funktion, die Werte bekommt, lässt sich nur über einen festen Namen aufrufen.</translation>
    </message>
    <message>
        <source>The parameter “{0}” of “{1}” has no counterpart, and is left out.</source>
        <translation>Der Parameter „{0}“ von „{1}“ hat keine Entsprechung und wird weggelassen.</translation>
    </message>
    <message>
        <source>A function&apos;s parameter or result is always a number or always a text, and this one may be given either. Check its types.</source>
        <translation>Parameter und Ergebnis einer Funktion sind immer Zahl oder immer Text, hier kann aber beides vorkommen. Prüfe die Typen.</translation>
    </message>
    <message>
        <source>The new sheet “{0}” has functions and variables for what Construct did by itself.</source>
        <translation>Das neue Blatt „{0}“ enthält Funktionen und Variablen für das, was Construct von selbst getan hat.</translation>
    </message>
    <message>
        <source>The new sheet “{0}” joins children to their parents. It finds those of the layouts by their tags.</source>
        <translation>Das neue Blatt „{0}“ verbindet Kinder mit ihren Eltern. Die in den Szenen findet es über ihre Tags.</translation>
    </message>
    <message>
        <source>Positions are not rounded to whole pixels for drawing.</source>
        <translation>Positionen werden beim Zeichnen nicht auf ganze Pixel gerundet.</translation>
    </message>
    <message>
        <source>The loader layout is an ordinary one, and loading is complete when it starts.</source>
        <translation>Die Ladeszene ist eine gewöhnliche Szene, und bei ihrem Start ist schon alles geladen.</translation>
    </message>
    <message>
        <source>Timelines and flowcharts have no counterpart.</source>
        <translation>Zeitleisten und Flussdiagramme haben keine Entsprechung.</translation>
    </message>
    <message>
        <source>Instances have new UIDs, so one that is typed as a number is wrong.</source>
        <translation>Instanzen haben neue UIDs, daher stimmt eine als Zahl eingetippte nicht mehr.</translation>
    </message>
    <message>
        <source>A tween has one tag, so “{0}” is found only as a whole.</source>
        <translation>Ein Tween hat nur ein Tag, daher wird „{0}“ nur als Ganzes gefunden.</translation>
    </message>
    <message>
        <source>The choice “{0}” has no counterpart, so “{1}” stands in.</source>
        <translation>Die Option „{0}“ hat keine Entsprechung und wird durch „{1}“ ersetzt.</translation>
    </message>
</context>
<context>
    <name>ImportDialogs</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>Aus Construct importieren</translation>
    </message>
    <message>
        <source>Converting “%1”…</source>
        <translation>„%1“ wird umgewandelt…</translation>
    </message>
    <message>
        <source>Your Construct project has not been changed. Save this one to keep it.</source>
        <translation>Dein Construct-Projekt wurde nicht verändert. Speichere dieses hier, um es zu behalten.</translation>
    </message>
    <message>
        <source>This report is also the project&apos;s last event sheet.</source>
        <translation>Dieser Bericht ist auch das letzte Ereignisblatt des Projekts.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Rows that could not be converted are marked “Not converted”, and the Problems panel leads to each.</source>
        <translation>Zeilen, die sich nicht umwandeln ließen, sind mit „Nicht umgewandelt“ gekennzeichnet. Der Bereich „Probleme“ führt zu jeder.</translation>
    </message>
</context>
<context>
    <name>IncludeDialog</name>
    <message>
        <source>Include an event sheet</source>
        <translation>Ereignisblatt einbinden</translation>
    </message>
    <message>
        <source>Its events run here, as if they stood in this sheet. That way many levels can share the same rules.</source>
        <translation>Seine Ereignisse laufen hier, als stünden sie in diesem Blatt. So können viele Level dieselben Regeln teilen.</translation>
    </message>
</context>
<context>
    <name>InstanceActions</name>
    <message>
        <source>What is locked or hidden cannot be deleted.</source>
        <translation>Gesperrtes oder Ausgeblendetes lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>Its partners in the container went with it.</source>
        <translation>Seine Partner im Container wurden mit gelöscht.</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Instanzen duplizieren</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Ganz nach vorn</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Ganz nach hinten</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Weiter nach vorn</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Weiter nach hinten</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Auf Ebene verschieben</translation>
    </message>
    <message>
        <source>Lock instances</source>
        <translation>Instanzen sperren</translation>
    </message>
    <message>
        <source>Unlock instances</source>
        <translation>Instanzen entsperren</translation>
    </message>
    <message>
        <source>Locked: clicks pass through it. Unlock it in the Instances panel.</source>
        <translation>Gesperrt: Klicks gehen hindurch. Entsperre es im Bereich „Instanzen“.</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>Alles entsperren</translation>
    </message>
    <message>
        <source>Some instances have other partners now: a container pairs them from back to front.</source>
        <translation>Manche Instanzen haben jetzt andere Partner: Ein Container ordnet sie von hinten nach vorn einander zu.</translation>
    </message>
</context>
<context>
    <name>Instances</name>
    <message>
        <source>Rename object</source>
        <translation>Objekt umbenennen</translation>
    </message>
</context>
<context>
    <name>JSON</name>
    <message>
        <source>Nothing can be put at “{0}”: the way leads through a plain value, past the end of a list, or more than {1} deep.</source>
        <translation>Bei „{0}“ lässt sich nichts ablegen: Der Pfad führt durch einen einfachen Wert, über das Ende einer Liste hinaus oder mehr als {1} Stufen tief.</translation>
    </message>
    <message>
        <source>Path, such as &quot;items.0.name&quot;</source>
        <translation>Pfad, etwa &quot;items.0.name&quot;</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>Wert setzen</translation>
    </message>
    <message>
        <source>Set {path} to {value}</source>
        <translation>{path} auf {value} setzen</translation>
    </message>
    <message>
        <source>Puts a number or a text there, and adds the keys on the way.</source>
        <translation>Legt dort eine Zahl oder einen Text ab und ergänzt die Schlüssel auf dem Weg.</translation>
    </message>
    <message>
        <source>Set yes or no</source>
        <translation>Ja oder Nein setzen</translation>
    </message>
    <message>
        <source>Puts true or false there.</source>
        <translation>Legt dort true oder false ab.</translation>
    </message>
    <message>
        <source>Set JSON</source>
        <translation>JSON setzen</translation>
    </message>
    <message>
        <source>Set {path} to the JSON {json}</source>
        <translation>{path} auf das JSON {json} setzen</translation>
    </message>
    <message>
        <source>Puts a whole list or object there. &quot;[]&quot; is an empty list.</source>
        <translation>Legt dort eine ganze Liste oder ein Objekt ab. &quot;[]&quot; ist eine leere Liste.</translation>
    </message>
    <message>
        <source>Add to value</source>
        <translation>Zu Wert addieren</translation>
    </message>
    <message>
        <source>Add {value} to {path}</source>
        <translation>{value} zu {path} addieren</translation>
    </message>
    <message>
        <source>Push {value} onto the list {path}</source>
        <translation>{value} an die Liste {path} anfügen</translation>
    </message>
    <message>
        <source>Adds a value at the end of a list, which it makes if there is none.</source>
        <translation>Fügt einen Wert am Ende einer Liste an und legt sie an, falls sie fehlt.</translation>
    </message>
    <message>
        <source>“{0}” is not a list.</source>
        <translation>„{0}“ ist keine Liste.</translation>
    </message>
    <message>
        <source>Delete {path}</source>
        <translation>{path} löschen</translation>
    </message>
    <message>
        <source>Removes a key, or a value from a list.</source>
        <translation>Entfernt einen Schlüssel oder einen Wert aus einer Liste.</translation>
    </message>
    <message>
        <source>Set path</source>
        <translation>Pfad setzen</translation>
    </message>
    <message>
        <source>Count paths from {path}</source>
        <translation>Pfade bei {path} beginnen</translation>
    </message>
    <message>
        <source>From now on, a path that starts with a dot goes on from here.</source>
        <translation>Ab jetzt geht ein Pfad, der mit einem Punkt beginnt, von hier aus.</translation>
    </message>
    <message>
        <source>Has {path}</source>
        <translation>Hat {path}</translation>
    </message>
    <message>
        <source>True if there is anything at the path. Capitals count.</source>
        <translation>Wahr, wenn unter dem Pfad etwas steht. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>{path} is {op} {value}</source>
        <translation>{path} ist {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value at a path. True reads as 1; false, null and nothing at all as 0.</source>
        <translation>Prüft den Wert unter einem Pfad. true gilt als 1; false, null und gar nichts als 0.</translation>
    </message>
    <message>
        <source>The value at a path, such as &quot;items.0.name&quot;, or 0. A list or an object comes as JSON.</source>
        <translation>Der Wert unter einem Pfad wie &quot;items.0.name&quot;, oder 0. Eine Liste oder ein Objekt kommt als JSON.</translation>
    </message>
    <message>
        <source>The value at a path, or the second value if there is none.</source>
        <translation>Der Wert unter einem Pfad, oder der zweite Wert, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>How many values the list or object at a path has.</source>
        <translation>Wie viele Werte die Liste oder das Objekt unter einem Pfad hat.</translation>
    </message>
    <message>
        <source>What is at a path: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; or &quot;none&quot;.</source>
        <translation>Was unter einem Pfad steht: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; oder &quot;none&quot;.</translation>
    </message>
    <message>
        <source>Where paths that start with a dot count from.</source>
        <translation>Von wo Pfade ausgehen, die mit einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>For each entry</source>
        <translation>Für jeden Eintrag</translation>
    </message>
    <message>
        <source>For each entry of {path}</source>
        <translation>Für jeden Eintrag von {path}</translation>
    </message>
    <message>
        <source>Lists and named values within each other, as in a JSON file: levels, dialogue, items.</source>
        <translation>Verschachtelte Listen und benannte Werte wie in einer JSON-Datei: Level, Dialoge, Gegenstände.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each value of a list or object. There, a path such as &quot;.name&quot; counts from that value, but not after a Wait.</source>
        <translation>Führt den Rest des Ereignisses für jeden Wert einer Liste oder eines Objekts aus. Dort geht ein Pfad wie &quot;.name&quot; von diesem Wert aus, aber nicht nach „Warten“.</translation>
    </message>
</context>
<context>
    <name>JointCommands</name>
    <message>
        <source>Delete joint</source>
        <translation>Gelenk löschen</translation>
    </message>
    <message>
        <source>Swap ends</source>
        <translation>Enden tauschen</translation>
    </message>
</context>
<context>
    <name>JointForm</name>
    <message>
        <source>Unknown kind of joint</source>
        <translation>Unbekannte Gelenkart</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>The instance that turns, slides or hangs.</source>
        <translation>Die Instanz, die sich dreht, gleitet oder hängt.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Gegenstück</translation>
    </message>
    <message>
        <source>The instance that holds the body, or the world, which never moves.</source>
        <translation>Die Instanz, die den Körper hält, oder die Welt, die sich nie bewegt.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>die Welt</translation>
    </message>
    <message>
        <source>a missing instance</source>
        <translation>eine fehlende Instanz</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>Enden des Gelenks tauschen</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>Gelenk löschen</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>Select this instance</source>
        <translation>Diese Instanz markieren</translation>
    </message>
    <message>
        <source>Add Physics to %1</source>
        <translation>Physik zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>Verhalten hinzufügen</translation>
    </message>
</context>
<context>
    <name>JointHandleTool</name>
    <message>
        <source>Adjust joint</source>
        <translation>Gelenk anpassen</translation>
    </message>
    <message>
        <source>%1: X %2, Y %3. Alt ignores snapping, Esc cancels.</source>
        <translation>%1: X %2, Y %3. Alt ignoriert das Einrasten, Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1: %2 px. Shift goes in steps of 5, Esc cancels.</source>
        <translation>%1: %2 px. Umschalt geht in 5er-Schritten, Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1: %2°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>%1: %2°. Umschalt dreht in Schritten von 5°, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>JointHandles</name>
    <message>
        <source>Drag to move the anchor. Click to select what lies under it.</source>
        <translation>Zieh, um den Anker zu verschieben. Ein Klick markiert, was darunter liegt.</translation>
    </message>
    <message>
        <source>Drag to move the pulley.</source>
        <translation>Zieh, um die Rolle zu verschieben.</translation>
    </message>
    <message>
        <source>Drag to turn the axis that the body slides along.</source>
        <translation>Zieh, um die Achse zu drehen, an der der Körper entlanggleitet.</translation>
    </message>
    <message>
        <source>Drag to set how far the body can turn.</source>
        <translation>Zieh, um festzulegen, wie weit sich der Körper drehen kann.</translation>
    </message>
    <message>
        <source>Drag to set how far the body can slide.</source>
        <translation>Zieh, um festzulegen, wie weit der Körper gleiten kann.</translation>
    </message>
</context>
<context>
    <name>JointPainter</name>
    <message>
        <source>Other</source>
        <translation>Gegenstück</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
</context>
<context>
    <name>JointPlacer</name>
    <message>
        <source>“%1” has no Physics behavior.</source>
        <translation>„%1“ hat kein Verhalten Physik.</translation>
    </message>
    <message>
        <source>A joint can only hold a body. Physics makes every %1 a body, which falls and collides unless you set its type to Fixed.</source>
        <translation>Ein Gelenk kann nur Körper halten. Physik macht jede Instanz von %1 zu einem Körper, der fällt und kollidiert, außer du setzt seinen Typ auf „Fest“.</translation>
    </message>
    <message>
        <source>Add Physics</source>
        <translation>Physik hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2 Esc cancels.</source>
        <translation>%1: %2 Esc bricht ab.</translation>
    </message>
    <message>
        <source>click the wheel.</source>
        <translation>Klicke auf das Rad.</translation>
    </message>
    <message>
        <source>click the body that turns, on the point that it turns about.</source>
        <translation>Klicke auf den Körper, der sich dreht, und zwar auf seinen Drehpunkt.</translation>
    </message>
    <message>
        <source>click the body that slides.</source>
        <translation>Klicke auf den Körper, der gleitet.</translation>
    </message>
    <message>
        <source>click a body where the joint should hold it.</source>
        <translation>Klicke dort auf einen Körper, wo das Gelenk ihn halten soll.</translation>
    </message>
    <message>
        <source>now click the wheel that it meshes with.</source>
        <translation>Klicke jetzt auf das Rad, in das es greift.</translation>
    </message>
    <message>
        <source>now click the point that it is pulled toward.</source>
        <translation>Klicke jetzt auf den Punkt, zu dem er gezogen wird.</translation>
    </message>
    <message>
        <source>now click the vehicle.</source>
        <translation>Klicke jetzt auf das Fahrzeug.</translation>
    </message>
    <message>
        <source>now click the other body, or empty space to join it to the world.</source>
        <translation>Klicke jetzt auf den anderen Körper, oder ins Leere, um ihn mit der Welt zu verbinden.</translation>
    </message>
    <message>
        <source>Point at an instance that has the Physics behavior.</source>
        <translation>Zeige auf eine Instanz mit dem Verhalten Physik.</translation>
    </message>
    <message>
        <source>Click to start the joint on %1. Alt ignores snapping.</source>
        <translation>Klicke, um das Gelenk an %1 zu beginnen. Alt ignoriert das Einrasten.</translation>
    </message>
    <message>
        <source>Click to join %1 to %2. Hold Shift to add another afterward.</source>
        <translation>Klicke, um %1 mit %2 zu verbinden. Halte Umschalt, um danach ein weiteres hinzuzufügen.</translation>
    </message>
    <message>
        <source>Click to join %1 to the world. Hold Shift to add another afterward.</source>
        <translation>Klicke, um %1 mit der Welt zu verbinden. Halte Umschalt, um danach ein weiteres hinzuzufügen.</translation>
    </message>
    <message>
        <source>Join to the world instead</source>
        <translation>Stattdessen mit der Welt verbinden</translation>
    </message>
    <message>
        <source>Add joint</source>
        <translation>Gelenk hinzufügen</translation>
    </message>
    <message>
        <source>Each wheel of a gear needs an axle.</source>
        <translation>Jedes Zahnrad braucht eine Achse.</translation>
    </message>
    <message>
        <source>A wheel that has no revolute or prismatic joint yet will be pinned to the world at its origin, so that it can turn.</source>
        <translation>Ein Rad, das noch kein Dreh- oder Schubgelenk hat, wird an seinem Ursprung an der Welt befestigt, damit es sich drehen kann.</translation>
    </message>
    <message>
        <source>Add axles</source>
        <translation>Achsen hinzufügen</translation>
    </message>
</context>
<context>
    <name>Joints</name>
    <message>
        <source>Tag (&quot;&quot; is all its joints)</source>
        <translation>Tag (&quot;&quot; für alle seine Gelenke)</translation>
    </message>
    <message>
        <source>For a revolute, wheel or prismatic joint. With a speed of 0 the motor is a brake, and switched off it lets the joint run free.</source>
        <translation>Für ein Dreh-, Rad- oder Schubgelenk. Mit Tempo 0 ist der Motor eine Bremse, und ausgeschaltet lässt er das Gelenk frei laufen.</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, and in pixels for a prismatic or wheel joint, from where it started.</source>
        <translation>In Grad bei einem Drehgelenk und in Pixeln bei einem Schub- oder Radgelenk, ab der Ausgangslage.</translation>
    </message>
    <message>
        <source>Run joint motor</source>
        <translation>Gelenkmotor laufen lassen</translation>
    </message>
    <message>
        <source>Run the motor of joint {tag} at {speed}</source>
        <translation>Motor von Gelenk {tag} mit {speed} laufen lassen</translation>
    </message>
    <message>
        <source>Degrees, or pixels, per second</source>
        <translation>Grad oder Pixel pro Sekunde</translation>
    </message>
    <message>
        <source>Set joint motor enabled</source>
        <translation>Gelenkmotor aktivieren</translation>
    </message>
    <message>
        <source>Set the motor of joint {tag} enabled to {enabled}</source>
        <translation>Motor von Gelenk {tag} aktivieren: {enabled}</translation>
    </message>
    <message>
        <source>Set joint motor strength</source>
        <translation>Stärke des Gelenkmotors setzen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Set joint limits</source>
        <translation>Gelenkgrenzen setzen</translation>
    </message>
    <message>
        <source>Limit joint {tag} to between {lower} and {upper}</source>
        <translation>Gelenk {tag} auf {lower} bis {upper} begrenzen</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Set joint limits enabled</source>
        <translation>Gelenkgrenzen aktivieren</translation>
    </message>
    <message>
        <source>Set the limits of joint {tag} enabled to {enabled}</source>
        <translation>Grenzen von Gelenk {tag} aktivieren: {enabled}</translation>
    </message>
    <message>
        <source>Set joint length</source>
        <translation>Gelenklänge setzen</translation>
    </message>
    <message>
        <source>Set the length of joint {tag} to {length}</source>
        <translation>Länge von Gelenk {tag} auf {length} setzen</translation>
    </message>
    <message>
        <source>For a distance, rope or pulley joint. Change it a little on each frame to wind a rope in.</source>
        <translation>Für ein Abstands-, Seil- oder Seilzuggelenk. Ändere sie in jedem Frame ein wenig, um ein Seil einzuholen.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Set joint spring</source>
        <translation>Gelenkfeder setzen</translation>
    </message>
    <message>
        <source>Set the spring of joint {tag} to {frequency} with damping {dampingRatio}</source>
        <translation>Feder von Gelenk {tag} auf {frequency} mit Dämpfung {dampingRatio} setzen</translation>
    </message>
    <message>
        <source>For a distance, wheel, weld or mouse joint. In bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>Für ein Abstands-, Rad-, Schweiß- oder Mausgelenk. In Schwingungen pro Sekunde: 1 ist weich und 10 hart. Bei 0 ist es starr.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Federdämpfung</translation>
    </message>
    <message>
        <source>Set joint target</source>
        <translation>Gelenkziel setzen</translation>
    </message>
    <message>
        <source>Set the target of joint {tag} to ({x}, {y})</source>
        <translation>Ziel von Gelenk {tag} auf ({x}, {y}) setzen</translation>
    </message>
    <message>
        <source>The point that a mouse joint pulls toward.</source>
        <translation>Der Punkt, zu dem ein Mausgelenk zieht.</translation>
    </message>
    <message>
        <source>Set when joint breaks</source>
        <translation>Bruchgrenze des Gelenks setzen</translation>
    </message>
    <message>
        <source>Let joint {tag} break at force {force} or torque {torque}</source>
        <translation>Gelenk {tag} bei Kraft {force} oder Drehmoment {torque} brechen lassen</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than either. At 0, never.</source>
        <translation>Es bricht, wenn es mehr als eines von beiden aushalten muss. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Breaks at force</source>
        <translation>Bruchkraft</translation>
    </message>
    <message>
        <source>Breaks at torque</source>
        <translation>Bruchmoment</translation>
    </message>
    <message>
        <source>Remove joint</source>
        <translation>Gelenk entfernen</translation>
    </message>
    <message>
        <source>Remove joint {tag}</source>
        <translation>Gelenk {tag} entfernen</translation>
    </message>
    <message>
        <source>Removes its joints that have this tag, and leaves the others.</source>
        <translation>Entfernt seine Gelenke mit diesem Tag und lässt die anderen.</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>How many degrees the joint has turned since it was made, counting whole turns.</source>
        <translation>Um wie viel Grad sich das Gelenk seit seiner Erstellung gedreht hat, volle Umdrehungen mitgezählt.</translation>
    </message>
    <message>
        <source>How many pixels a prismatic or wheel joint has slid. For the other kinds, how far apart its ends are.</source>
        <translation>Um wie viele Pixel ein Schub- oder Radgelenk geglitten ist. Bei den anderen Arten der Abstand der Enden.</translation>
    </message>
    <message>
        <source>Degrees per second for a joint that turns, and pixels per second for one that slides or stretches.</source>
        <translation>Grad pro Sekunde bei einem Gelenk, das sich dreht, und Pixel pro Sekunde bei einem, das gleitet oder sich dehnt.</translation>
    </message>
    <message>
        <source>The force that the joint bears, in the units of “Apply force”.</source>
        <translation>Die Kraft, die auf das Gelenk wirkt, in den Einheiten von „Kraft ausüben“.</translation>
    </message>
    <message>
        <source>The torque that the joint bears, in the units of “Apply torque”.</source>
        <translation>Das Drehmoment, das auf das Gelenk wirkt, in den Einheiten von „Drehmoment ausüben“.</translation>
    </message>
    <message>
        <source>How many joints it has with this tag. With &quot;&quot;, how many in all.</source>
        <translation>Wie viele Gelenke mit diesem Tag es hat. Mit &quot;&quot; die Gesamtzahl.</translation>
    </message>
    <message>
        <source>In “On joint broken”: the tag of that joint.</source>
        <translation>In „Wenn Gelenk bricht“: das Tag dieses Gelenks.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>On joint broken</source>
        <translation>Wenn Gelenk bricht</translation>
    </message>
    <message>
        <source>On joint {tag} broken</source>
        <translation>Wenn Gelenk {tag} bricht</translation>
    </message>
    <message>
        <source>Runs when one of its joints had to bear more than its limit, with both ends picked. ContactX and ContactY say where.</source>
        <translation>Läuft, wenn eines seiner Gelenke überlastet wurde. Beide Enden sind ausgewählt. ContactX und ContactY sagen, wo.</translation>
    </message>
    <message>
        <source>Has joint</source>
        <translation>Hat Gelenk</translation>
    </message>
    <message>
        <source>Has joint {tag}</source>
        <translation>Hat Gelenk {tag}</translation>
    </message>
    <message>
        <source>Keeps the instances that are at either end of a joint with this tag.</source>
        <translation>Behält die Instanzen an einem der Enden eines Gelenks mit diesem Tag.</translation>
    </message>
    <message>
        <source>Create distance joint</source>
        <translation>Abstandsgelenk erstellen</translation>
    </message>
    <message>
        <source>Create distance joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Abstandsgelenk {tag} an {object} bei ({otherAnchorX}, {otherAnchorY}) erstellen</translation>
    </message>
    <message>
        <source>Create rope joint</source>
        <translation>Seilgelenk erstellen</translation>
    </message>
    <message>
        <source>Create rope joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Seilgelenk {tag} an {object} bei ({otherAnchorX}, {otherAnchorY}) erstellen</translation>
    </message>
    <message>
        <source>Create revolute joint</source>
        <translation>Drehgelenk erstellen</translation>
    </message>
    <message>
        <source>Create revolute joint {tag} to {object}</source>
        <translation>Drehgelenk {tag} an {object} erstellen</translation>
    </message>
    <message>
        <source>Create prismatic joint</source>
        <translation>Schubgelenk erstellen</translation>
    </message>
    <message>
        <source>Create prismatic joint {tag} to {object} along {axis}</source>
        <translation>Schubgelenk {tag} an {object} entlang {axis} erstellen</translation>
    </message>
    <message>
        <source>Create wheel joint</source>
        <translation>Radgelenk erstellen</translation>
    </message>
    <message>
        <source>Create wheel joint {tag} to {object}</source>
        <translation>Radgelenk {tag} an {object} erstellen</translation>
    </message>
    <message>
        <source>Create weld joint</source>
        <translation>Schweißgelenk erstellen</translation>
    </message>
    <message>
        <source>Create weld joint {tag} to {object}</source>
        <translation>Schweißgelenk {tag} an {object} erstellen</translation>
    </message>
    <message>
        <source>Create pulley joint</source>
        <translation>Seilzuggelenk erstellen</translation>
    </message>
    <message>
        <source>Create pulley joint {tag} to {object} over ({pulleyX}, {pulleyY}) and ({otherPulleyX}, {otherPulleyY})</source>
        <translation>Seilzuggelenk {tag} an {object} über ({pulleyX}, {pulleyY}) und ({otherPulleyX}, {otherPulleyY}) erstellen</translation>
    </message>
    <message>
        <source>Create gear joint</source>
        <translation>Zahnradgelenk erstellen</translation>
    </message>
    <message>
        <source>Create gear joint {tag} to {object} with ratio {ratio}</source>
        <translation>Zahnradgelenk {tag} an {object} mit Übersetzung {ratio} erstellen</translation>
    </message>
    <message>
        <source>Create mouse joint</source>
        <translation>Mausgelenk erstellen</translation>
    </message>
    <message>
        <source>Create mouse joint {tag} toward {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Mausgelenk {tag} an {object} bei ({otherAnchorX}, {otherAnchorY}) erstellen</translation>
    </message>
    <message>
        <source>Anchor X, from its origin</source>
        <translation>Anker X, ab seinem Ursprung</translation>
    </message>
    <message>
        <source>Anchor Y, from its origin</source>
        <translation>Anker Y, ab seinem Ursprung</translation>
    </message>
    <message>
        <source>X from the other&apos;s origin, or in the layout</source>
        <translation>X ab Ursprung des anderen oder in der Szene</translation>
    </message>
    <message>
        <source>Y from the other&apos;s origin, or in the layout</source>
        <translation>Y ab Ursprung des anderen oder in der Szene</translation>
    </message>
    <message>
        <source>Pulley X</source>
        <translation>Rolle X</translation>
    </message>
    <message>
        <source>Pulley Y</source>
        <translation>Rolle Y</translation>
    </message>
    <message>
        <source>Other pulley X</source>
        <translation>Andere Rolle X</translation>
    </message>
    <message>
        <source>Other pulley Y</source>
        <translation>Andere Rolle Y</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>die Welt</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two instances does not exist or is destroyed.</source>
        <translation>{0} wurde nicht verbunden, weil eine der beiden Instanzen nicht existiert oder zerstört ist.</translation>
    </message>
    <message>
        <source>{0} cannot be joined to itself. For a chain of one object, give the UID of the other link.</source>
        <translation>{0} lässt sich nicht mit sich selbst verbinden. Für eine Kette aus einem Objekt gib die UID des anderen Glieds an.</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two has no Physics, or has it switched off.</source>
        <translation>{0} wurde nicht verbunden, weil bei einem der beiden Physik fehlt oder ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Create joints</source>
        <translation>Gelenke erstellen</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Where it holds the body, in pixels from the body&apos;s origin.</source>
        <translation>Wo es den Körper hält, in Pixeln ab dessen Ursprung.</translation>
    </message>
    <message>
        <source>Other anchor</source>
        <translation>Anderer Anker</translation>
    </message>
    <message>
        <source>Where it holds the other body, in pixels from that one&apos;s origin. With no other body, a point of the layout.</source>
        <translation>Wo es den anderen Körper hält, in Pixeln ab dessen Ursprung. Ohne anderen Körper ein Punkt der Szene.</translation>
    </message>
    <message>
        <source>In pixels. At 0, it is as long as its anchors are apart at the start.</source>
        <translation>In Pixeln. Bei 0 ist es so lang, wie seine Anker am Anfang auseinander sind.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>The direction that it slides in, in degrees from the body&apos;s own angle.</source>
        <translation>Die Richtung, in die er gleitet, in Grad ab dem eigenen Winkel des Körpers.</translation>
    </message>
    <message>
        <source>Bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>Schwingungen pro Sekunde: 1 ist weich und 10 hart. Bei 0 ist es starr.</translation>
    </message>
    <message>
        <source>At 0 the spring bounces on and on, and at 1 it settles without a bounce.</source>
        <translation>Bei 0 schwingt die Feder immer weiter, bei 1 kommt sie ohne Nachschwingen zur Ruhe.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Keeps it between the lower and the upper limit.</source>
        <translation>Hält es zwischen der Unter- und der Obergrenze.</translation>
    </message>
    <message>
        <source>Pixels along the axis, from where it starts.</source>
        <translation>Pixel entlang der Achse, ab der Ausgangslage.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Drives it at a steady speed. With a speed of 0 it is a brake.</source>
        <translation>Treibt es mit gleichmäßigem Tempo an. Mit Tempo 0 ist er eine Bremse.</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motortempo</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>Motorstärke</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>Grad pro Sekunde im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The most torque that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>Das größte Drehmoment des Motors. Bei 0 so viel, wie zur Masse der Körper passt.</translation>
    </message>
    <message>
        <source>Pixels per second along the axis.</source>
        <translation>Pixel pro Sekunde entlang der Achse.</translation>
    </message>
    <message>
        <source>The most force that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>Die größte Kraft des Motors. Bei 0 so viel, wie zur Masse der Körper passt.</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>The point of the layout that the body hangs from.</source>
        <translation>Der Punkt der Szene, an dem der Körper hängt.</translation>
    </message>
    <message>
        <source>Other pulley</source>
        <translation>Andere Rolle</translation>
    </message>
    <message>
        <source>The point of the layout that the other body hangs from.</source>
        <translation>Der Punkt der Szene, an dem der andere Körper hängt.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>How many pixels the body rises for each that the other sinks.</source>
        <translation>Um wie viele Pixel der Körper steigt, wenn der andere um eines sinkt.</translation>
    </message>
    <message>
        <source>How far the body turns back, in degrees, or slides back, in pixels, for each degree or pixel that the other goes forward.</source>
        <translation>Wie weit der Körper zurückdreht (in Grad) oder zurückgleitet (in Pixeln), wenn der andere um ein Grad oder Pixel vorangeht.</translation>
    </message>
    <message>
        <source>The most force that it can pull with. At 0, as much as suits the body&apos;s mass.</source>
        <translation>Die größte Kraft, mit der es ziehen kann. Bei 0 so viel, wie zur Masse des Körpers passt.</translation>
    </message>
    <message>
        <source>It breaks when it has to bear a stronger twist than this. At 0, never.</source>
        <translation>Es bricht, wenn es ein größeres Drehmoment aushalten muss. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>The name by which events and Line objects find it. Several joints may share one.</source>
        <translation>Der Name, unter dem Ereignisse und Linien-Objekte es finden. Mehrere Gelenke können denselben haben.</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than this. A body weighs a fifth of its mass at the usual gravity. At 0, never.</source>
        <translation>Es bricht, wenn es mehr als das aushalten muss. Bei üblicher Schwerkraft wiegt ein Körper ein Fünftel seiner Masse. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>Körper kollidieren</translation>
    </message>
    <message>
        <source>Whether the two joined bodies still bump into each other.</source>
        <translation>Ob die beiden verbundenen Körper noch gegeneinanderstoßen.</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>Abstandsgelenk</translation>
    </message>
    <message>
        <source>A rod or a spring: keeps two points the same distance apart.</source>
        <translation>Eine Stange oder Feder: hält zwei Punkte im selben Abstand.</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>Seilgelenk</translation>
    </message>
    <message>
        <source>Lets two points come closer, but not go further apart than its length.</source>
        <translation>Zwei Punkte können sich nähern, aber nicht weiter als seine Länge voneinander entfernen.</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>Drehgelenk</translation>
    </message>
    <message>
        <source>A hinge or an axle: the body turns about one point.</source>
        <translation>Ein Scharnier oder eine Achse: Der Körper dreht sich um einen Punkt.</translation>
    </message>
    <message>
        <source>Degrees clockwise from where it starts.</source>
        <translation>Grad im Uhrzeigersinn ab der Ausgangslage.</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>Schubgelenk</translation>
    </message>
    <message>
        <source>A slider or a piston: the body moves along one line, without turning.</source>
        <translation>Ein Schlitten oder Kolben: Der Körper bewegt sich auf einer Linie, ohne sich zu drehen.</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>Radgelenk</translation>
    </message>
    <message>
        <source>An axle on a spring, for a vehicle. The body is the wheel.</source>
        <translation>Eine gefederte Achse für ein Fahrzeug. Der Körper ist das Rad.</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>Schweißgelenk</translation>
    </message>
    <message>
        <source>Glues two bodies together, firmly or with some give.</source>
        <translation>Klebt zwei Körper zusammen, fest oder etwas nachgiebig.</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>Seilzuggelenk</translation>
    </message>
    <message>
        <source>Hangs two bodies on one rope: as one sinks, the other rises.</source>
        <translation>Hängt zwei Körper an ein Seil: Sinkt der eine, steigt der andere.</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>Zahnradgelenk</translation>
    </message>
    <message>
        <source>Makes one body drive another. Each needs a revolute or prismatic joint of its own first.</source>
        <translation>Lässt einen Körper einen anderen antreiben. Jeder braucht zuerst ein eigenes Dreh- oder Schubgelenk.</translation>
    </message>
    <message>
        <source>Mouse joint</source>
        <translation>Mausgelenk</translation>
    </message>
    <message>
        <source>Pulls one body softly toward a point, which events can move.</source>
        <translation>Zieht einen Körper sanft zu einem Punkt, den Ereignisse verschieben können.</translation>
    </message>
    <message>
        <source>No joint has the tag “{0}”.</source>
        <translation>Kein Gelenk hat das Tag „{0}“.</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>(beliebig)</translation>
    </message>
    <message>
        <source>Set the motor strength of joint {tag} to {strength}</source>
        <translation>Motorstärke von Gelenk {tag} auf {strength} setzen</translation>
    </message>
    <message>
        <source>The most torque or force that its motor, or a mouse joint&apos;s pull, can give.</source>
        <translation>Das größte Drehmoment oder die größte Kraft seines Motors oder des Zugs eines Mausgelenks.</translation>
    </message>
    <message>
        <source>UID of the other (&quot;&quot; is the picked one)</source>
        <translation>UID des anderen (&quot;&quot; für das ausgewählte)</translation>
    </message>
</context>
<context>
    <name>JointsFeature</name>
    <message>
        <source>Add joint…</source>
        <translation>Gelenk hinzufügen…</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>Enden des Gelenks tauschen</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>Gelenk löschen</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to move what lies under it.</source>
        <translation>%1: Ein Klick markiert es. Ziehen verschiebt, was darunter liegt.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Keys that the player presses.</source>
        <translation>Tasten, die der Spieler drückt.</translation>
    </message>
    <message>
        <source>On key pressed</source>
        <translation>Bei Tastendruck</translation>
    </message>
    <message>
        <source>On {key} pressed</source>
        <translation>Wenn {key} gedrückt</translation>
    </message>
    <message>
        <source>Runs once when the key goes down: for a jump or a shot.</source>
        <translation>Läuft einmal, wenn die Taste gedrückt wird: für einen Sprung oder Schuss.</translation>
    </message>
    <message>
        <source>On key released</source>
        <translation>Wenn Taste losgelassen</translation>
    </message>
    <message>
        <source>On {key} released</source>
        <translation>Wenn {key} losgelassen</translation>
    </message>
    <message>
        <source>Runs once when the key comes back up.</source>
        <translation>Läuft einmal, wenn die Taste losgelassen wird.</translation>
    </message>
    <message>
        <source>On any key pressed</source>
        <translation>Bei beliebigem Tastendruck</translation>
    </message>
    <message>
        <source>Runs once for each key that goes down.</source>
        <translation>Läuft einmal für jede Taste, die gedrückt wird.</translation>
    </message>
    <message>
        <source>Key is down</source>
        <translation>Taste wird gehalten</translation>
    </message>
    <message>
        <source>{key} is down</source>
        <translation>{key} wird gehalten</translation>
    </message>
    <message>
        <source>True for as long as the key is held: for walking or steering.</source>
        <translation>Wahr, solange die Taste gehalten wird: zum Gehen oder Lenken.</translation>
    </message>
    <message>
        <source>On any key released</source>
        <translation>Wenn irgendeine Taste losgelassen</translation>
    </message>
    <message>
        <source>Runs once for each key that comes back up.</source>
        <translation>Läuft einmal für jede Taste, die losgelassen wird.</translation>
    </message>
    <message>
        <source>The name of the key that was last pressed or released, such as &quot;Space&quot;. Keep it in a variable to let players choose their keys.</source>
        <translation>Der Name der zuletzt gedrückten oder losgelassenen Taste, etwa &quot;Space&quot;. Merke ihn dir in einer Variable, damit Spieler ihre Tasten wählen können.</translation>
    </message>
    <message>
        <source>The number of the key that was last pressed or released, as a web browser gives it: 32 for Space, 65 for A.</source>
        <translation>Die Nummer der zuletzt gedrückten oder losgelassenen Taste, wie ein Webbrowser sie angibt: 32 für die Leertaste, 65 für A.</translation>
    </message>
    <message>
        <source>The name of the key with this number. Empty if there is none.</source>
        <translation>Der Name der Taste mit dieser Nummer. Leer, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>On text typed</source>
        <translation>Bei Texteingabe</translation>
    </message>
    <message>
        <source>Runs for each character that the player types, and for what they paste. Keyboard.TypedText holds it.</source>
        <translation>Läuft für jedes Zeichen, das der Spieler tippt, und für das, was er einfügt. Es steht in Keyboard.TypedText.</translation>
    </message>
    <message>
        <source>What was last typed or pasted, with the capitals and accents of the player&apos;s own keyboard.</source>
        <translation>Was zuletzt getippt oder eingefügt wurde, mit den Großbuchstaben und Akzenten der Tastatur des Spielers.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Pfeil links</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Pfeil rechts</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Pfeil hoch</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Pfeil runter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Feststelltaste</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Keypad {0}</source>
        <translation>Ziffernblock {0}</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Topple has no translation for “%1”. Its languages are: %2.</source>
        <translation>Topple hat keine Übersetzung für „%1“. Seine Sprachen sind: %2.</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>Solid</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>The color of the line.</source>
        <translation>Die Farbe der Linie.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The width of the line, in pixels.</source>
        <translation>Die Breite der Linie in Pixeln.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Dashes and dots grow with the thickness.</source>
        <translation>Striche und Punkte wachsen mit der Dicke.</translation>
    </message>
    <message>
        <source>Joint tag</source>
        <translation>Gelenk-Tag</translation>
    </message>
    <message>
        <source>Draws along every joint that has this tag, to show a rope or a rod. Leave it empty to draw only through points.</source>
        <translation>Zeichnet entlang jedes Gelenks mit diesem Tag, um ein Seil oder eine Stange zu zeigen. Lass es leer, um nur durch Punkte zu zeichnen.</translation>
    </message>
    <message>
        <source>The line has no point {0}. Points are numbered from 1.</source>
        <translation>Die Linie hat keinen Punkt {0}. Punkte zählen ab 1.</translation>
    </message>
    <message>
        <source>Point number</source>
        <translation>Punktnummer</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Add the point ({x}, {y})</source>
        <translation>Punkt ({x}, {y}) hinzufügen</translation>
    </message>
    <message>
        <source>Draws the line on to this place in the layout.</source>
        <translation>Zeichnet die Linie bis zu dieser Stelle der Szene weiter.</translation>
    </message>
    <message>
        <source>A line can have at most {0} points. Clear or remove some before adding more.</source>
        <translation>Eine Linie kann höchstens {0} Punkte haben. Entferne einige oder alle, bevor du weitere hinzufügst.</translation>
    </message>
    <message>
        <source>Set point</source>
        <translation>Punkt setzen</translation>
    </message>
    <message>
        <source>Set point {point} to ({x}, {y})</source>
        <translation>Punkt {point} auf ({x}, {y}) setzen</translation>
    </message>
    <message>
        <source>Moves one of its points to a place in the layout. The first is number 1.</source>
        <translation>Verschiebt einen ihrer Punkte an eine Stelle der Szene. Der erste ist Nummer 1.</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove point {point}</source>
        <translation>Punkt {point} entfernen</translation>
    </message>
    <message>
        <source>Takes one point out. Removing number 1, the oldest, keeps a trail short.</source>
        <translation>Nimmt einen Punkt heraus. Entfernst du Nummer 1, den ältesten, bleibt eine Spur kurz.</translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation>Alle Punkte löschen</translation>
    </message>
    <message>
        <source>Removes all its points, so that it can be drawn anew.</source>
        <translation>Entfernt alle ihre Punkte, damit sie neu gezeichnet werden kann.</translation>
    </message>
    <message>
        <source>How many points it has.</source>
        <translation>Wie viele Punkte sie hat.</translation>
    </message>
    <message>
        <source>The X of a point, counted from 1. 0 if there is no such point.</source>
        <translation>Das X eines Punkts, ab 1 gezählt. 0, wenn es ihn nicht gibt.</translation>
    </message>
    <message>
        <source>The Y of a point, counted from 1. 0 if there is no such point.</source>
        <translation>Das Y eines Punkts, ab 1 gezählt. 0, wenn es ihn nicht gibt.</translation>
    </message>
    <message>
        <source>Compare point count</source>
        <translation>Anzahl der Punkte vergleichen</translation>
    </message>
    <message>
        <source>The number of points is {op} {value}</source>
        <translation>Anzahl der Punkte ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the lines whose number of points passes the test.</source>
        <translation>Behält die Linien, deren Anzahl an Punkten den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>The tag of the joints that it draws along.</source>
        <translation>Das Tag der Gelenke, an denen sie entlangführt.</translation>
    </message>
    <message>
        <source>Draw along joints</source>
        <translation>Entlang Gelenken zeichnen</translation>
    </message>
    <message>
        <source>Draw along the joints tagged {tag}</source>
        <translation>Entlang der Gelenke mit Tag {tag} zeichnen</translation>
    </message>
    <message>
        <source>From now on it follows every joint that has this tag. An empty tag stops that.</source>
        <translation>Ab jetzt folgt sie jedem Gelenk mit diesem Tag. Ein leeres Tag beendet das.</translation>
    </message>
    <message>
        <source>Draw along an object&apos;s joints</source>
        <translation>Entlang Gelenken eines Objekts zeichnen</translation>
    </message>
    <message>
        <source>Draw along the joints of {object} tagged {tag}</source>
        <translation>Entlang der Gelenke von {object} mit Tag {tag} zeichnen</translation>
    </message>
    <message>
        <source>From now on it follows the joints of the picked instance that have this tag or, if the tag is empty, all of them.</source>
        <translation>Ab jetzt folgt sie den Gelenken der ausgewählten Instanz, die dieses Tag haben, oder bei leerem Tag allen.</translation>
    </message>
    <message>
        <source>Set thickness</source>
        <translation>Dicke setzen</translation>
    </message>
    <message>
        <source>Set style</source>
        <translation>Stil setzen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Draws through points that events set, or along joints: an aiming arc, a trail, a rope.</source>
        <translation>Verläuft durch Punkte, die Ereignisse setzen, oder entlang von Gelenken: ein Zielbogen, eine Spur, ein Seil.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Set thickness to {value}</source>
        <translation>Dicke auf {value} setzen</translation>
    </message>
    <message>
        <source>Set style to {value}</source>
        <translation>Stil auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>LineOfSight</name>
    <message>
        <source>From X</source>
        <translation>Von X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>Von Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Bis X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Bis Y</translation>
    </message>
    <message>
        <source>Has line of sight to object</source>
        <translation>Hat Sicht auf Objekt</translation>
    </message>
    <message>
        <source>Can see {object}</source>
        <translation>Kann {object} sehen</translation>
    </message>
    <message>
        <source>Keeps the instances that see the origin of that object, and those of it that they see.</source>
        <translation>Behält die Instanzen, die den Ursprung dieses Objekts sehen, und von ihm die, die sie sehen.</translation>
    </message>
    <message>
        <source>Has line of sight to position</source>
        <translation>Hat Sicht auf Position</translation>
    </message>
    <message>
        <source>Can see ({x}, {y})</source>
        <translation>Kann ({x}, {y}) sehen</translation>
    </message>
    <message>
        <source>True if the point is in range, within the cone of view, and not behind an obstacle.</source>
        <translation>Wahr, wenn der Punkt in Reichweite, im Sichtkegel und nicht hinter einem Hindernis liegt.</translation>
    </message>
    <message>
        <source>Has line of sight between positions</source>
        <translation>Hat Sicht zwischen Positionen</translation>
    </message>
    <message>
        <source>Nothing is between ({fromX}, {fromY}) and ({toX}, {toY})</source>
        <translation>Nichts liegt zwischen ({fromX}, {fromY}) und ({toX}, {toY})</translation>
    </message>
    <message>
        <source>True if no obstacle is on the line. Range and cone of view play no part.</source>
        <translation>Wahr, wenn kein Hindernis auf der Linie liegt. Reichweite und Sichtkegel spielen keine Rolle.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>The X at which the last ray hit, or else that of its end.</source>
        <translation>Das X, an dem der letzte Strahl traf, sonst das seines Endes.</translation>
    </message>
    <message>
        <source>The Y at which the last ray hit, or else that of its end.</source>
        <translation>Das Y, an dem der letzte Strahl traf, sonst das seines Endes.</translation>
    </message>
    <message>
        <source>How far the last ray went, in pixels.</source>
        <translation>Wie weit der letzte Strahl kam, in Pixeln.</translation>
    </message>
    <message>
        <source>The direction straight out of the surface that the last ray hit.</source>
        <translation>Die Richtung senkrecht aus der Fläche heraus, die der letzte Strahl traf.</translation>
    </message>
    <message>
        <source>The direction in which the last ray would bounce off.</source>
        <translation>Die Richtung, in die der letzte Strahl abprallen würde.</translation>
    </message>
    <message>
        <source>The UID of what the last ray hit, or -1.</source>
        <translation>Die UID dessen, was der letzte Strahl traf, oder -1.</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>Strahl aussenden</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>Strahl von ({fromX}, {fromY}) nach ({toX}, {toY}) aussenden</translation>
    </message>
    <message>
        <source>Finds the first obstacle on a line, for “Ray hit something”, HitX and HitY. Range and cone of view play no part.</source>
        <translation>Findet das erste Hindernis auf einer Linie, für „Strahl hat getroffen“, HitX und HitY. Reichweite und Sichtkegel spielen keine Rolle.</translation>
    </message>
    <message>
        <source>Ray hit something</source>
        <translation>Strahl hat getroffen</translation>
    </message>
    <message>
        <source>The ray hit something</source>
        <translation>Der Strahl hat etwas getroffen</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” met an obstacle.</source>
        <translation>Wahr, wenn das letzte „Strahl aussenden“ auf ein Hindernis traf.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Tells whether it can see something, or a wall is in between: for guards and lasers.</source>
        <translation>Sagt, ob es etwas sehen kann oder eine Wand dazwischen ist: für Wachen und Laser.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How far it sees, in pixels.</source>
        <translation>Wie weit es sieht, in Pixeln.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Reichweite setzen</translation>
    </message>
    <message>
        <source>Cone of view</source>
        <translation>Sichtkegel</translation>
    </message>
    <message>
        <source>How wide it sees, in degrees around the way that it faces. 360 is all round. Mirroring it turns the cone round.</source>
        <translation>Wie breit es sieht, in Grad um seine Blickrichtung. 360 ist rundum. Spiegeln dreht den Kegel um.</translation>
    </message>
    <message>
        <source>Set cone of view</source>
        <translation>Sichtkegel setzen</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>Reichweite auf {value} setzen</translation>
    </message>
    <message>
        <source>Set cone of view to {value} degrees</source>
        <translation>Sichtkegel auf {value} Grad setzen</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>Item number, from 0</source>
        <translation>Nummer des Eintrags, ab 0</translation>
    </message>
    <message>
        <source>A list grew to more than {0} items, so the game was stopped.</source>
        <translation>Eine Liste ist auf mehr als {0} Einträge gewachsen, daher wurde das Spiel gestoppt.</translation>
    </message>
    <message>
        <source>Select item</source>
        <translation>Eintrag wählen</translation>
    </message>
    <message>
        <source>Select item {index}</source>
        <translation>Eintrag {index} wählen</translation>
    </message>
    <message>
        <source>Selects it and scrolls to it, without running On selection changed. -1 selects nothing.</source>
        <translation>Wählt ihn und scrollt dorthin, ohne „Wenn Wahl geändert“ auszulösen. -1 wählt nichts.</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Add item {text}</source>
        <translation>Eintrag {text} hinzufügen</translation>
    </message>
    <message>
        <source>Adds it at the end.</source>
        <translation>Fügt ihn am Ende hinzu.</translation>
    </message>
    <message>
        <source>Insert item</source>
        <translation>Eintrag einfügen</translation>
    </message>
    <message>
        <source>Insert item {text} at {index}</source>
        <translation>Eintrag {text} bei {index} einfügen</translation>
    </message>
    <message>
        <source>Adds it before the item that has this number now.</source>
        <translation>Fügt ihn vor dem Eintrag ein, der jetzt diese Nummer hat.</translation>
    </message>
    <message>
        <source>Set item text</source>
        <translation>Text des Eintrags setzen</translation>
    </message>
    <message>
        <source>Set item {index} to {text}</source>
        <translation>Eintrag {index} auf {text} setzen</translation>
    </message>
    <message>
        <source>Changes what one item says.</source>
        <translation>Ändert den Text eines Eintrags.</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>Remove item {index}</source>
        <translation>Eintrag {index} entfernen</translation>
    </message>
    <message>
        <source>Those after it move up.</source>
        <translation>Die folgenden rücken auf.</translation>
    </message>
    <message>
        <source>Set all items</source>
        <translation>Alle Einträge setzen</translation>
    </message>
    <message>
        <source>Set the items to the lines of {text}</source>
        <translation>Einträge auf die Zeilen von {text} setzen</translation>
    </message>
    <message>
        <source>Replaces its items with one for each line of a text.</source>
        <translation>Ersetzt die Einträge durch je einen für jede Zeile eines Texts.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove all items</source>
        <translation>Alle Einträge entfernen</translation>
    </message>
    <message>
        <source>Leaves it empty.</source>
        <translation>Danach ist sie leer.</translation>
    </message>
    <message>
        <source>The number of the selected item, from 0. -1 when there is none.</source>
        <translation>Die Nummer des gewählten Eintrags, ab 0. -1, wenn keiner gewählt ist.</translation>
    </message>
    <message>
        <source>What the selected item says.</source>
        <translation>Der Text des gewählten Eintrags.</translation>
    </message>
    <message>
        <source>How many items it has.</source>
        <translation>Wie viele Einträge sie hat.</translation>
    </message>
    <message>
        <source>What the item with this number, from 0, says.</source>
        <translation>Der Text des Eintrags mit dieser Nummer, ab 0.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>The number of the first item that says just this, or -1.</source>
        <translation>Die Nummer des ersten Eintrags mit genau diesem Text, oder -1.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>On selection changed</source>
        <translation>Wenn Wahl geändert</translation>
    </message>
    <message>
        <source>Runs when the player has chosen another item.</source>
        <translation>Läuft, wenn der Spieler einen anderen Eintrag gewählt hat.</translation>
    </message>
    <message>
        <source>Compare selected number</source>
        <translation>Gewählte Nummer vergleichen</translation>
    </message>
    <message>
        <source>The selected number is {op} {value}</source>
        <translation>Gewählte Nummer ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item has such a number. The first is 0.</source>
        <translation>Behält die Instanzen, deren gewählter Eintrag eine solche Nummer hat. Der erste ist 0.</translation>
    </message>
    <message>
        <source>Compare selected text</source>
        <translation>Gewählten Text vergleichen</translation>
    </message>
    <message>
        <source>The selected text is {op} {value}</source>
        <translation>Gewählter Text ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item passes the test. Capitals count.</source>
        <translation>Behält die Instanzen, deren gewählter Eintrag den Vergleich erfüllt. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>Is open</source>
        <translation>Ist offen</translation>
    </message>
    <message>
        <source>Keeps a drop-down that is showing its items.</source>
        <translation>Behält eine Klappliste, die gerade ihre Einträge zeigt.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Items for the player to choose one from, in a drop-down or in a box that scrolls.</source>
        <translation>Einträge, aus denen der Spieler einen wählt, in einer Klappliste oder einem scrollenden Feld.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>Einer pro Zeile.</translation>
    </message>
    <message>
        <source>A drop-down shows only the selected item until it is clicked.</source>
        <translation>Eine Klappliste zeigt nur den gewählten Eintrag, bis sie angeklickt wird.</translation>
    </message>
    <message>
        <source>Drop-down</source>
        <translation>Klappliste</translation>
    </message>
    <message>
        <source>List box</source>
        <translation>Listenfeld</translation>
    </message>
    <message>
        <source>Selected item</source>
        <translation>Gewählter Eintrag</translation>
    </message>
    <message>
        <source>The number of the item that is selected at the start, from 0. -1 for none.</source>
        <translation>Die Nummer des Eintrags, der am Anfang gewählt ist, ab 0. -1 für keinen.</translation>
    </message>
</context>
<context>
    <name>Math</name>
    <message>
        <source>Math</source>
        <translation>Mathematik</translation>
    </message>
    <message>
        <source>Yes: the number 1.</source>
        <translation>Ja: die Zahl 1.</translation>
    </message>
    <message>
        <source>No: the number 0.</source>
        <translation>Nein: die Zahl 0.</translation>
    </message>
    <message>
        <source>3.14159…</source>
        <translation>3.14159…</translation>
    </message>
    <message>
        <source>Greater than any number.</source>
        <translation>Größer als jede Zahl.</translation>
    </message>
    <message>
        <source>The number without its minus sign.</source>
        <translation>Die Zahl ohne ihr Minuszeichen.</translation>
    </message>
    <message>
        <source>-1 for a negative number, 1 for a positive one, else 0.</source>
        <translation>-1 bei einer negativen Zahl, 1 bei einer positiven, sonst 0.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Die nächstliegende ganze Zahl.</translation>
    </message>
    <message>
        <source>Rounded down to a whole number.</source>
        <translation>Auf eine ganze Zahl abgerundet.</translation>
    </message>
    <message>
        <source>Rounded up to a whole number.</source>
        <translation>Auf eine ganze Zahl aufgerundet.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>e raised to this power.</source>
        <translation>e hoch diese Zahl.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>Der natürliche Logarithmus.</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>Der Logarithmus zur Basis 10.</translation>
    </message>
    <message>
        <source>The lowest of the numbers.</source>
        <translation>Die kleinste der Zahlen.</translation>
    </message>
    <message>
        <source>The highest of the numbers.</source>
        <translation>Die größte der Zahlen.</translation>
    </message>
    <message>
        <source>The number, kept between two limits.</source>
        <translation>Die Zahl, zwischen zwei Grenzen gehalten.</translation>
    </message>
    <message>
        <source>Part of the way from one number to another: 0 gives the first and 1 the second.</source>
        <translation>Ein Teil des Wegs von einer Zahl zur anderen: 0 ergibt die erste und 1 die zweite.</translation>
    </message>
    <message>
        <source>A color, from its red, green and blue, each from 0 to 255.</source>
        <translation>Eine Farbe aus Rot, Grün und Blau, jeweils von 0 bis 255.</translation>
    </message>
    <message>
        <source>Angles and distances</source>
        <translation>Winkel und Abstände</translation>
    </message>
    <message>
        <source>The distance between two points.</source>
        <translation>Der Abstand zwischen zwei Punkten.</translation>
    </message>
    <message>
        <source>The direction from the first point to the second, from -180 to 180 degrees.</source>
        <translation>Die Richtung vom ersten Punkt zum zweiten, von -180 bis 180 Grad.</translation>
    </message>
    <message>
        <source>How far apart two angles are, from 0 to 180 degrees.</source>
        <translation>Wie weit zwei Winkel auseinanderliegen, von 0 bis 180 Grad.</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>Der Sinus eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>Der Kosinus eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The tangent of an angle in degrees.</source>
        <translation>Der Tangens eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this sine.</source>
        <translation>Der Winkel in Grad, der diesen Sinus hat.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this cosine.</source>
        <translation>Der Winkel in Grad, der diesen Kosinus hat.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this tangent.</source>
        <translation>Der Winkel in Grad, der diesen Tangens hat.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Any number from 0 up to, but not including, this one.</source>
        <translation>Eine beliebige Zahl von 0 bis unter diese.</translation>
    </message>
    <message>
        <source>Any number from the first up to, but not including, the second.</source>
        <translation>Eine beliebige Zahl von der ersten bis unter die zweite.</translation>
    </message>
    <message>
        <source>One of the values, by chance.</source>
        <translation>Einer der Werte, zufällig gewählt.</translation>
    </message>
    <message>
        <source>How far a number is along the way from one to another: the reverse of lerp.</source>
        <translation>Wie weit eine Zahl auf dem Weg von einer zur anderen ist: die Umkehrung von lerp.</translation>
    </message>
    <message>
        <source>The first number, moved toward the second by at most a step.</source>
        <translation>Die erste Zahl, um höchstens einen Schritt zur zweiten hin bewegt.</translation>
    </message>
    <message>
        <source>The number, brought round into the range from the lowest up to, but not including, the highest.</source>
        <translation>Die Zahl, umlaufend in den Bereich vom Minimum bis unter das Maximum gebracht.</translation>
    </message>
    <message>
        <source>Rounded to so many decimals.</source>
        <translation>Auf so viele Nachkommastellen gerundet.</translation>
    </message>
    <message>
        <source>One of the 32 binary digits of a whole number, counting from 0 for the last.</source>
        <translation>Eine der 32 Binärziffern einer ganzen Zahl, ab 0 für die letzte gezählt.</translation>
    </message>
    <message>
        <source>The whole number, with one of its 32 binary digits set to 0 or 1.</source>
        <translation>Die ganze Zahl, bei der eine ihrer 32 Binärziffern auf 0 oder 1 gesetzt ist.</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>A color that can be seen through: alpha is from 0, clear, to 255.</source>
        <translation>Eine durchscheinende Farbe: Alpha reicht von 0 (durchsichtig) bis 255.</translation>
    </message>
    <message>
        <source>A color, from its place on the color wheel in degrees, and its saturation and lightness from 0 to 100.</source>
        <translation>Eine Farbe aus ihrem Platz im Farbkreis in Grad sowie Sättigung und Helligkeit von 0 bis 100.</translation>
    </message>
    <message>
        <source>Part of the way from one angle to another, the shorter way round.</source>
        <translation>Ein Teil des Wegs von einem Winkel zum anderen, auf dem kürzeren Weg.</translation>
    </message>
    <message>
        <source>The first angle, turned toward the second by at most a step.</source>
        <translation>Der erste Winkel, um höchstens einen Schritt zum zweiten hin gedreht.</translation>
    </message>
    <message>
        <source>A whole number from the first to the second, both included: randomint(1, 6) throws a die.</source>
        <translation>Eine ganze Zahl von der ersten bis zur zweiten, beide eingeschlossen: randomint(1, 6) würfelt.</translation>
    </message>
    <message>
        <source>Set random seed</source>
        <translation>Zufallsstartwert setzen</translation>
    </message>
    <message>
        <source>Set the random seed to {seed}</source>
        <translation>Zufallsstartwert auf {seed} setzen</translation>
    </message>
    <message>
        <source>After the same seed, the same random numbers come in the same order: for a daily puzzle.</source>
        <translation>Nach demselben Startwert kommen dieselben Zufallszahlen in derselben Reihenfolge: für ein Rätsel des Tages.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
</context>
<context>
    <name>MembersDialog</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>There are no objects to choose from yet.</source>
        <translation>Es gibt noch keine Objekte zur Wahl.</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Where the player points and clicks.</source>
        <translation>Wohin der Spieler zeigt und klickt.</translation>
    </message>
    <message>
        <source>On click</source>
        <translation>Bei Klick</translation>
    </message>
    <message>
        <source>On {button} button pressed</source>
        <translation>Wenn Maustaste {button} gedrückt</translation>
    </message>
    <message>
        <source>Runs once when the button goes down, anywhere.</source>
        <translation>Läuft einmal, wenn die Taste gedrückt wird, egal wo.</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>Wenn Taste losgelassen</translation>
    </message>
    <message>
        <source>On {button} button released</source>
        <translation>Wenn Maustaste {button} losgelassen</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>Läuft einmal, wenn die Taste losgelassen wird.</translation>
    </message>
    <message>
        <source>On object clicked</source>
        <translation>Bei Klick auf Objekt</translation>
    </message>
    <message>
        <source>On {object} clicked with the {button} button</source>
        <translation>Bei Klick auf {object} mit Maustaste {button}</translation>
    </message>
    <message>
        <source>Runs once when the button goes down on the object, and picks the instances under the pointer.</source>
        <translation>Läuft einmal, wenn die Taste auf dem Objekt gedrückt wird, und wählt die Instanzen unter dem Zeiger aus.</translation>
    </message>
    <message>
        <source>On wheel turned</source>
        <translation>Wenn Mausrad gedreht</translation>
    </message>
    <message>
        <source>On wheel turned {direction}</source>
        <translation>Wenn Mausrad nach {direction} gedreht</translation>
    </message>
    <message>
        <source>Runs each time the wheel turns that way.</source>
        <translation>Läuft jedes Mal, wenn das Mausrad in diese Richtung gedreht wird.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>Maustaste wird gehalten</translation>
    </message>
    <message>
        <source>The {button} button is down</source>
        <translation>Maustaste {button} wird gehalten</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>Wahr, solange die Taste gehalten wird.</translation>
    </message>
    <message>
        <source>Is over object</source>
        <translation>Ist über Objekt</translation>
    </message>
    <message>
        <source>Is over {object}</source>
        <translation>Ist über {object}</translation>
    </message>
    <message>
        <source>True while the pointer is on the object, and picks the instances under it.</source>
        <translation>Wahr, solange der Zeiger auf dem Objekt ist. Wählt die Instanzen darunter aus.</translation>
    </message>
    <message>
        <source>The pointer&apos;s X in the layout.</source>
        <translation>Das X des Zeigers in der Szene.</translation>
    </message>
    <message>
        <source>The pointer&apos;s X on a layer that scrolls in its own way.</source>
        <translation>Das X des Zeigers auf einer Ebene, die anders scrollt.</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y in the layout.</source>
        <translation>Das Y des Zeigers in der Szene.</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>Das Y des Zeigers auf einer Ebene, die anders scrollt.</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Mauszeiger</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>pointing hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>text bar</source>
        <translation>Textmarke</translation>
    </message>
    <message>
        <source>crosshair</source>
        <translation>Fadenkreuz</translation>
    </message>
    <message>
        <source>move arrows</source>
        <translation>Verschiebepfeile</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>beschäftigt</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>unsichtbar</translation>
    </message>
    <message>
        <source>On any click</source>
        <translation>Bei beliebigem Klick</translation>
    </message>
    <message>
        <source>Runs once when any of the buttons goes down, anywhere.</source>
        <translation>Läuft einmal, wenn irgendeine Maustaste gedrückt wird, egal wo.</translation>
    </message>
    <message>
        <source>On double click</source>
        <translation>Bei Doppelklick</translation>
    </message>
    <message>
        <source>On double click with the {button} button</source>
        <translation>Bei Doppelklick mit Maustaste {button}</translation>
    </message>
    <message>
        <source>Runs when the button goes down a second time in the same place within 0.4 seconds. Both presses count as clicks too.</source>
        <translation>Läuft, wenn die Taste innerhalb von 0.4 Sekunden ein zweites Mal an derselben Stelle gedrückt wird. Beide Male zählen auch als Klick.</translation>
    </message>
    <message>
        <source>On object double-clicked</source>
        <translation>Bei Doppelklick auf Objekt</translation>
    </message>
    <message>
        <source>On {object} double-clicked with the {button} button</source>
        <translation>Bei Doppelklick auf {object} mit Maustaste {button}</translation>
    </message>
    <message>
        <source>Runs on a double click on the object, and picks the instances under the pointer.</source>
        <translation>Läuft bei einem Doppelklick auf das Objekt und wählt die Instanzen unter dem Zeiger aus.</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>oben oder unten</translation>
    </message>
    <message>
        <source>How many notches the wheel has turned in this frame: above 0 for up, and below 0 for down. A touchpad gives fractions.</source>
        <translation>Um wie viele Rasten sich das Mausrad in diesem Frame gedreht hat: über 0 nach oben, unter 0 nach unten. Ein Touchpad liefert Bruchteile.</translation>
    </message>
    <message>
        <source>On moved</source>
        <translation>Bei Bewegung</translation>
    </message>
    <message>
        <source>On mouse moved</source>
        <translation>Bei Mausbewegung</translation>
    </message>
    <message>
        <source>Runs each time the pointer moves.</source>
        <translation>Läuft jedes Mal, wenn sich der Zeiger bewegt.</translation>
    </message>
    <message>
        <source>How far the pointer is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>Wie weit der Zeiger vom linken Rand der Ansicht entfernt ist, egal wie sie gescrollt oder gezoomt ist.</translation>
    </message>
    <message>
        <source>How far the pointer is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>Wie weit der Zeiger vom oberen Rand der Ansicht entfernt ist, egal wie sie gescrollt oder gezoomt ist.</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved to the right in this frame.</source>
        <translation>Um wie viele Pixel der Ansicht sich der Zeiger in diesem Frame nach rechts bewegt hat.</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved down in this frame.</source>
        <translation>Um wie viele Pixel der Ansicht sich der Zeiger in diesem Frame nach unten bewegt hat.</translation>
    </message>
    <message>
        <source>Set cursor</source>
        <translation>Mauszeiger setzen</translation>
    </message>
    <message>
        <source>Set the cursor to {cursor}</source>
        <translation>Mauszeiger auf {cursor} setzen</translation>
    </message>
    <message>
        <source>Changes what the pointer looks like while it is over the game, or hides it.</source>
        <translation>Ändert, wie der Zeiger über dem Spiel aussieht, oder verbirgt ihn.</translation>
    </message>
    <message>
        <source>Use object as cursor</source>
        <translation>Objekt als Mauszeiger verwenden</translation>
    </message>
    <message>
        <source>Use {object} as the cursor</source>
        <translation>{object} als Mauszeiger verwenden</translation>
    </message>
    <message>
        <source>Hides the cursor, and keeps the first picked instance at the pointer instead, until that is gone or another cursor is set.</source>
        <translation>Verbirgt den Mauszeiger und hält stattdessen die erste ausgewählte Instanz an seiner Stelle, bis sie fort ist oder ein anderer Mauszeiger gesetzt wird.</translation>
    </message>
</context>
<context>
    <name>MoveTo</name>
    <message>
        <source>Move To cannot hold more than {0} waypoints.</source>
        <translation>„Zielbewegung“ fasst höchstens {0} Wegpunkte.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Drehtempo setzen</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Drehtempo auf {value} setzen</translation>
    </message>
    <message>
        <source>How fast it changes course, in degrees per second. With 0 it heads straight for each point.</source>
        <translation>Wie schnell es den Kurs ändert, in Grad pro Sekunde. Bei 0 steuert es jeden Punkt direkt an.</translation>
    </message>
    <message>
        <source>Stop on solids</source>
        <translation>An Barrieren stoppen</translation>
    </message>
    <message>
        <source>Set stop on solids</source>
        <translation>Stoppen an Barrieren setzen</translation>
    </message>
    <message>
        <source>Ends the journey at the first solid in its way. Otherwise it passes through them.</source>
        <translation>Beendet die Reise an der ersten Barriere im Weg. Sonst geht es hindurch.</translation>
    </message>
    <message>
        <source>After its other waypoints</source>
        <translation>Nach den anderen Wegpunkten</translation>
    </message>
    <message>
        <source>Move to position</source>
        <translation>Zu Position bewegen</translation>
    </message>
    <message>
        <source>Move to ({x}, {y})</source>
        <translation>Zu ({x}, {y}) bewegen</translation>
    </message>
    <message>
        <source>Sends it to a point. “Wait for previous actions” waits until it has arrived or stopped.</source>
        <translation>Schickt es zu einem Punkt. „Auf vorige Aktionen warten“ wartet, bis es angekommen ist oder angehalten hat.</translation>
    </message>
    <message>
        <source>Move to object</source>
        <translation>Zu Objekt bewegen</translation>
    </message>
    <message>
        <source>Move to {object}</source>
        <translation>Zu {object} bewegen</translation>
    </message>
    <message>
        <source>Sends it to where another object is now. To chase that, repeat this in every frame.</source>
        <translation>Schickt es dorthin, wo ein anderes Objekt gerade ist. Zum Verfolgen wiederhole dies in jedem Frame.</translation>
    </message>
    <message>
        <source>Stops it where it is, and forgets its waypoints.</source>
        <translation>Hält es an, wo es ist, und vergisst seine Wegpunkte.</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>Bei Ankunft</translation>
    </message>
    <message>
        <source>Runs when it has come to the end of its journey.</source>
        <translation>Läuft, wenn es am Ende seiner Reise angekommen ist.</translation>
    </message>
    <message>
        <source>On waypoint reached</source>
        <translation>Wenn Wegpunkt erreicht</translation>
    </message>
    <message>
        <source>Runs at each point that it was sent to, the last one too.</source>
        <translation>Läuft an jedem Punkt, zu dem es geschickt wurde, auch am letzten.</translation>
    </message>
    <message>
        <source>On hit solid</source>
        <translation>Wenn Barriere getroffen</translation>
    </message>
    <message>
        <source>Runs when a solid has ended its journey. It needs “Stop on solids”.</source>
        <translation>Läuft, wenn eine Barriere seine Reise beendet hat. Braucht „An Barrieren stoppen“.</translation>
    </message>
    <message>
        <source>Changes its speed for the moment, from which it speeds up again. To keep it slow, set its max speed.</source>
        <translation>Ändert sein Tempo für den Moment, danach beschleunigt es wieder. Soll es langsam bleiben, setze sein Höchsttempo.</translation>
    </message>
    <message>
        <source>The X of the point that it is heading for. With none, its own.</source>
        <translation>Das X des Punkts, den es ansteuert. Ohne einen sein eigenes.</translation>
    </message>
    <message>
        <source>The Y of the point that it is heading for. With none, its own.</source>
        <translation>Das Y des Punkts, den es ansteuert. Ohne einen sein eigenes.</translation>
    </message>
    <message>
        <source>How many points it has yet to reach.</source>
        <translation>Wie viele Punkte es noch erreichen muss.</translation>
    </message>
    <message>
        <source>Move To</source>
        <translation>Zielbewegung</translation>
    </message>
    <message>
        <source>Travels to the points that events send it to, speeding up and slowing down on the way.</source>
        <translation>Bewegt sich zu den Punkten, zu denen Ereignisse es schicken, und beschleunigt und bremst dabei.</translation>
    </message>
    <message>
        <source>Set stop on solids to {value}</source>
        <translation>Stoppen an Barrieren auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the grid, Esc cancels.</source>
        <translation>X %1, Y %2. Umschalt hält eine Achse, Alt ignoriert das Raster, Esc bricht ab.</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Esc cancels.</source>
        <translation>X %1, Y %2. Umschalt hält eine Achse, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Instanzen duplizieren</translation>
    </message>
    <message>
        <source>Move instances</source>
        <translation>Instanzen verschieben</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the guides, Esc cancels.</source>
        <translation>X %1, Y %2. Umschalt hält eine Achse, Alt ignoriert die Hilfslinien, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>Movement</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Tempo setzen</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Tempo auf {value} setzen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Beschleunigung setzen</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Beschleunigung auf {value} setzen</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Schwerkraft setzen</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>Schwerkraft auf {value} setzen</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>Winkel setzen</translation>
    </message>
    <message>
        <source>The arrow keys move it. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>Die Pfeiltasten bewegen es. Für andere Tasten oder einen Gegner schalte dies aus und verwende „Steuerung simulieren“.</translation>
    </message>
    <message>
        <source>all solids but those tagged</source>
        <translation>allen Barrieren außer mit Tag</translation>
    </message>
    <message>
        <source>only the solids tagged</source>
        <translation>den Barrieren mit Tag</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Gestoppt von</translation>
    </message>
    <message>
        <source>Whether the tags name the solids that it passes through, or the only ones that stop it.</source>
        <translation>Ob die Tags die Barrieren nennen, durch die es hindurchgeht, oder die einzigen, die es aufhalten.</translation>
    </message>
    <message>
        <source>Words with spaces between. A solid is tagged if its Solid behavior has any of them.</source>
        <translation>Wörter mit Leerzeichen dazwischen. Eine Barriere zählt, wenn ihr Verhalten Barriere eines davon hat.</translation>
    </message>
    <message>
        <source>Choose which solids stop it</source>
        <translation>Wählen, welche Barrieren es stoppen</translation>
    </message>
    <message>
        <source>Be stopped by {mode} {tags}</source>
        <translation>Nur stoppen lassen von {mode} {tags}</translation>
    </message>
    <message>
        <source>Lets it pass through some solids, by the tags of their Solid behavior: a ghost, or a door for one team.</source>
        <translation>Lässt es durch manche Barrieren hindurch, je nach den Tags ihres Verhaltens Barriere: ein Geist oder eine Tür für ein Team.</translation>
    </message>
    <message>
        <source>Pixels per second to the right. Below 0 is to the left.</source>
        <translation>Pixel pro Sekunde nach rechts. Unter 0 nach links.</translation>
    </message>
    <message>
        <source>Pixels per second downward. Below 0 is upward.</source>
        <translation>Pixel pro Sekunde nach unten. Unter 0 nach oben.</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is, and keeps its speed for later.</source>
        <translation>Solange dies aus ist, bleibt es, wo es ist, und behält sein Tempo für später.</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>Höchsttempo setzen</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>Höchsttempo auf {value} setzen</translation>
    </message>
    <message>
        <source>The fastest that it goes, in pixels per second.</source>
        <translation>Wie schnell es höchstens wird, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second.</source>
        <translation>Wie viel Tempo es pro Sekunde gewinnt, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Abbremsung</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>Abbremsung setzen</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>Abbremsung auf {value} setzen</translation>
    </message>
    <message>
        <source>How much speed it loses in a second of braking, in pixels per second.</source>
        <translation>Wie viel Tempo es beim Bremsen pro Sekunde verliert, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Set whether it turns</source>
        <translation>Mitdrehen setzen</translation>
    </message>
    <message>
        <source>Turns the object to face the way that it is going.</source>
        <translation>Dreht das Objekt in seine Bewegungsrichtung.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Tempo vergleichen</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>Tempo ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in pixels per second, passes the test.</source>
        <translation>Behält die Instanzen, deren Tempo in Pixeln pro Sekunde den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>Pixel pro Sekunde</translation>
    </message>
    <message>
        <source>Set angle of motion</source>
        <translation>Bewegungswinkel setzen</translation>
    </message>
    <message>
        <source>Set angle of motion to {angle}</source>
        <translation>Bewegungswinkel auf {angle} setzen</translation>
    </message>
    <message>
        <source>On step</source>
        <translation>Bei Schritt</translation>
    </message>
    <message>
        <source>Runs after each step, when it moves in steps. Test for overlaps here, and it cannot skip a thin wall.</source>
        <translation>Läuft nach jedem Schritt, wenn es sich in Schritten bewegt. Prüfe hier auf Überlappung, dann kann es keine dünne Wand überspringen.</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>Schritte abbrechen</translation>
    </message>
    <message>
        <source>Leaves out the rest of this frame&apos;s steps, so that it stays at what it has hit.</source>
        <translation>Lässt die übrigen Schritte dieses Frames aus, damit es bei dem bleibt, was es getroffen hat.</translation>
    </message>
    <message>
        <source>Set velocity X</source>
        <translation>Geschwindigkeit X setzen</translation>
    </message>
    <message>
        <source>Set velocity Y</source>
        <translation>Geschwindigkeit Y setzen</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Sends it the opposite way, at the same speed.</source>
        <translation>Schickt es mit demselben Tempo in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>Pixel pro Sekunde, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>The way that it is going: 0 is right, 90 is down and -90 is up.</source>
        <translation>Seine Bewegungsrichtung: 0 ist rechts, 90 unten und -90 oben.</translation>
    </message>
    <message>
        <source>Is moving</source>
        <translation>Bewegt sich</translation>
    </message>
    <message>
        <source>Keeps the instances that this behavior is moving.</source>
        <translation>Behält die Instanzen, die dieses Verhalten gerade bewegt.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Takes away all its speed at once.</source>
        <translation>Nimmt ihm sofort das ganze Tempo.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Set arrow keys</source>
        <translation>Pfeiltasten setzen</translation>
    </message>
    <message>
        <source>Simulate control</source>
        <translation>Steuerung simulieren</translation>
    </message>
    <message>
        <source>Simulate pressing {control}</source>
        <translation>Steuerung {control} simulieren</translation>
    </message>
    <message>
        <source>Holds a control down for one frame: for other keys, a gamepad or an enemy. Repeat it for as long as it should be held.</source>
        <translation>Hält eine Steuertaste einen Frame lang gedrückt: für andere Tasten, ein Gamepad oder einen Gegner. Wiederhole es, solange sie gehalten werden soll.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Set ignoring input</source>
        <translation>Eingaben ignorieren</translation>
    </message>
    <message>
        <source>Set ignoring input to {ignoring}</source>
        <translation>Eingaben ignorieren: {ignoring}</translation>
    </message>
    <message>
        <source>While it ignores input, neither keys nor simulated controls steer it, but it goes on moving.</source>
        <translation>Solange es Eingaben ignoriert, lenken weder Tasten noch simulierte Steuerung es, aber es bewegt sich weiter.</translation>
    </message>
    <message>
        <source>Ignoring</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Is ignoring input</source>
        <translation>Ignoriert Eingaben</translation>
    </message>
    <message>
        <source>Keeps the instances that were told to ignore their controls.</source>
        <translation>Behält die Instanzen, die ihre Steuerung ignorieren sollen.</translation>
    </message>
    <message>
        <source>Set turning to {value}</source>
        <translation>Mitdrehen auf {value} setzen</translation>
    </message>
    <message>
        <source>Set velocity X to {value}</source>
        <translation>Geschwindigkeit X auf {value} setzen</translation>
    </message>
    <message>
        <source>Set velocity Y to {value}</source>
        <translation>Geschwindigkeit Y auf {value} setzen</translation>
    </message>
    <message>
        <source>Set arrow keys to {value}</source>
        <translation>Pfeiltasten auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>What is in its way, besides the objects that the action “Add obstacle” names.</source>
        <translation>Was ihm im Weg ist, außer den Objekten, die die Aktion „Hindernis hinzufügen“ nennt.</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>Only those added</source>
        <translation>Nur hinzugefügte</translation>
    </message>
    <message>
        <source>Add obstacle</source>
        <translation>Hindernis hinzufügen</translation>
    </message>
    <message>
        <source>Add {object} as an obstacle</source>
        <translation>{object} als Hindernis hinzufügen</translation>
    </message>
    <message>
        <source>Every instance of it is then in the way, for all instances of this object, later ones too.</source>
        <translation>Jede Instanz davon ist dann im Weg, für alle Instanzen dieses Objekts, auch spätere.</translation>
    </message>
    <message>
        <source>Clear obstacles</source>
        <translation>Hindernisse löschen</translation>
    </message>
    <message>
        <source>Clear the added obstacles</source>
        <translation>Hinzugefügte Hindernisse löschen</translation>
    </message>
    <message>
        <source>Undoes every “Add obstacle”, for all instances of this object.</source>
        <translation>Macht jedes „Hindernis hinzufügen“ rückgängig, für alle Instanzen dieses Objekts.</translation>
    </message>
</context>
<context>
    <name>NewObjectDialog</name>
    <message>
        <source>New object</source>
        <translation>Neues Objekt</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>NinePatch</name>
    <message>
        <source>Left margin</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its left border.</source>
        <translation>Wie viele Pixel des Bildes seinen linken Rand bilden.</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its right border.</source>
        <translation>Wie viele Pixel des Bildes seinen rechten Rand bilden.</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its top border.</source>
        <translation>Wie viele Pixel des Bildes seinen oberen Rand bilden.</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its bottom border.</source>
        <translation>Wie viele Pixel des Bildes seinen unteren Rand bilden.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>How the borders cover the way from corner to corner.</source>
        <translation>Wie die Ränder die Strecke von Ecke zu Ecke füllen.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>How the middle of the image covers the inside.</source>
        <translation>Wie die Mitte des Bildes das Innere füllt.</translation>
    </message>
    <message>
        <source>Leave empty</source>
        <translation>Leer lassen</translation>
    </message>
    <message>
        <source>Image scale</source>
        <translation>Bildskalierung</translation>
    </message>
    <message>
        <source>Enlarges the corners and borders: 2 makes them twice as thick.</source>
        <translation>Vergrößert Ecken und Ränder: 2 macht sie doppelt so dick.</translation>
    </message>
    <message>
        <source>Set image scale</source>
        <translation>Bildskalierung setzen</translation>
    </message>
    <message>
        <source>Set image scale to {value}</source>
        <translation>Bildskalierung auf {value} setzen</translation>
    </message>
    <message>
        <source>9-patch</source>
        <translation>9-Patch</translation>
    </message>
    <message>
        <source>A picture whose corners keep their shape at any size: a panel, a speech bubble, a platform.</source>
        <translation>Ein Bild, dessen Ecken in jeder Größe ihre Form behalten: eine Tafel, eine Sprechblase, eine Plattform.</translation>
    </message>
</context>
<context>
    <name>ObjectForm</name>
    <message>
        <source>%1 instances</source>
        <translation>%1 Instanzen</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>Unbekanntes Objekt</translation>
    </message>
    <message>
        <source>Of different objects</source>
        <translation>Von verschiedenen Objekten</translation>
    </message>
    <message>
        <source>There is no object “%1”. Choose another, or delete this from the layout.</source>
        <translation>Es gibt kein Objekt „%1“. Wähle ein anderes oder lösche dies aus der Szene.</translation>
    </message>
    <message>
        <source>Select instances of just one object to see its other properties.</source>
        <translation>Markiere nur Instanzen eines Objekts, um seine weiteren Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>Editing the object</source>
        <translation>Du bearbeitest das Objekt</translation>
    </message>
    <message>
        <source>Unknown kind</source>
        <translation>Unbekannte Art</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “%1”. Choose another, or update Topple.</source>
        <translation>Diese Version von Topple kennt die Art „%1“ nicht. Wähle eine andere oder aktualisiere Topple.</translation>
    </message>
    <message>
        <source>Placement of this instance</source>
        <translation>Platzierung dieser Instanz</translation>
    </message>
    <message>
        <source>Placement of these instances</source>
        <translation>Platzierung dieser Instanzen</translation>
    </message>
    <message>
        <source>Reset to the object&apos;s value</source>
        <translation>Auf Wert des Objekts zurücksetzen</translation>
    </message>
    <message>
        <source>Apply to object</source>
        <translation>Auf Objekt anwenden</translation>
    </message>
    <message>
        <source>This version of Topple does not know the behavior “%1”. Remove it, or update Topple.</source>
        <translation>Diese Version von Topple kennt das Verhalten „%1“ nicht. Entferne es oder aktualisiere Topple.</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>This body has a mass of %1.</source>
        <translation>Dieser Körper hat die Masse %1.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Add a variable to give each %1 a value of its own, such as its health.</source>
        <translation>Füge eine Variable hinzu, um jeder Instanz von %1 einen eigenen Wert zu geben, etwa ihre Energie.</translation>
    </message>
    <message>
        <source>To edit the points, double-click the instance on the layout.</source>
        <translation>Um die Punkte zu bearbeiten, doppelklicke auf die Instanz in der Szene.</translation>
    </message>
    <message>
        <source>Nothing can push a body of this type.</source>
        <translation>Nichts kann einen Körper dieses Typs anstoßen.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself, for events to use.</source>
        <translation>Es hat keinen Platz in einer Szene. Das Spiel erstellt selbst eines, das Ereignisse verwenden können.</translation>
    </message>
    <message>
        <source>Add a behavior to give it to every member.</source>
        <translation>Füge ein Verhalten hinzu, um es jedem Mitglied zu geben.</translation>
    </message>
    <message>
        <source>Add a behavior to make it run, fall, fade or block the way.</source>
        <translation>Füge ein Verhalten hinzu, damit es läuft, fällt, verblasst oder den Weg versperrt.</translation>
    </message>
    <message>
        <source>Add a variable to give each member a value of its own, such as its health.</source>
        <translation>Füge eine Variable hinzu, um jedem Mitglied einen eigenen Wert zu geben, etwa seine Energie.</translation>
    </message>
    <message>
        <source>Go back to the family&apos;s settings</source>
        <translation>Zurück zu den Einstellungen der Familie</translation>
    </message>
    <message>
        <source>From the family %1, but %2 has settings of its own.</source>
        <translation>Von der Familie %1, aber %2 hat eigene Einstellungen.</translation>
    </message>
    <message>
        <source>From the family %1. A change here gives %2 settings of its own.</source>
        <translation>Von der Familie %1. Eine Änderung hier gibt %2 eigene Einstellungen.</translation>
    </message>
    <message>
        <source>From the family %1, which %2 is in.</source>
        <translation>Von der Familie %1, zu der %2 gehört.</translation>
    </message>
    <message>
        <source>Give it a body of its own</source>
        <translation>Eigenen Körper geben</translation>
    </message>
    <message>
        <source>Variables from %1</source>
        <translation>Variablen von %1</translation>
    </message>
    <message>
        <source>Reset to the family&apos;s value</source>
        <translation>Auf Wert der Familie zurücksetzen</translation>
    </message>
    <message>
        <source>What they all have</source>
        <translation>Was alle haben</translation>
    </message>
</context>
<context>
    <name>ObjectPlacer</name>
    <message>
        <source>Place instance</source>
        <translation>Instanz platzieren</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Import images</source>
        <translation>Bilder importieren</translation>
    </message>
    <message>
        <source>The clipboard holds no instances. Select some and copy them first.</source>
        <translation>Die Zwischenablage enthält keine Instanzen. Markiere und kopiere zuerst welche.</translation>
    </message>
    <message>
        <source>This cannot be pasted, because the project has no object named “%1”.</source>
        <translation>Dies lässt sich nicht einfügen, weil das Projekt kein Objekt namens „%1“ hat.</translation>
    </message>
    <message>
        <source>Paste instances</source>
        <translation>Instanzen einfügen</translation>
    </message>
    <message>
        <source>“%1” has no instances, so there is nothing to place.</source>
        <translation>„%1“ hat keine Instanzen, daher gibt es nichts zu platzieren.</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>Baugruppe platzieren</translation>
    </message>
    <message>
        <source>Added to the project: %1</source>
        <translation>Zum Projekt hinzugefügt: %1</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>On collision with another object</source>
        <translation>Bei Kollision mit anderem Objekt</translation>
    </message>
    <message>
        <source>On collision with {object}</source>
        <translation>Bei Kollision mit {object}</translation>
    </message>
    <message>
        <source>Runs once when the two begin to touch, with just that pair picked.</source>
        <translation>Läuft einmal, wenn die beiden sich zu berühren beginnen. Nur dieses Paar ist ausgewählt.</translation>
    </message>
    <message>
        <source>Is overlapping another object</source>
        <translation>Überlappt anderes Objekt</translation>
    </message>
    <message>
        <source>Is overlapping {object}</source>
        <translation>Überlappt {object}</translation>
    </message>
    <message>
        <source>True for as long as they overlap. Physics bodies rest a hair apart: for those, use “Is touching”.</source>
        <translation>Wahr, solange sie sich überlappen. Physikkörper ruhen eine Haaresbreite auseinander: Verwende für sie „Berührt“.</translation>
    </message>
    <message>
        <source>Contains point</source>
        <translation>Enthält Punkt</translation>
    </message>
    <message>
        <source>Contains the point ({x}, {y})</source>
        <translation>Enthält den Punkt ({x}, {y})</translation>
    </message>
    <message>
        <source>Keeps the instances that cover a point.</source>
        <translation>Behält die Instanzen, die einen Punkt bedecken.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Set color</source>
        <translation>Farbe setzen</translation>
    </message>
    <message>
        <source>Set color to {color}</source>
        <translation>Farbe auf {color} setzen</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP or SVG picture. Without one, it is drawn in a plain color.</source>
        <translation>Ein PNG-, JPEG-, WebP- oder SVG-Bild. Ohne Bild wird es einfarbig gezeichnet.</translation>
    </message>
    <message>
        <source>From 0, clear, to 100, solid.</source>
        <translation>Von 0 (durchsichtig) bis 100 (deckend).</translation>
    </message>
    <message>
        <source>Is visible</source>
        <translation>Ist sichtbar</translation>
    </message>
    <message>
        <source>Keeps the instances that are not hidden.</source>
        <translation>Behält die Instanzen, die nicht unsichtbar sind.</translation>
    </message>
    <message>
        <source>Compare opacity</source>
        <translation>Deckkraft vergleichen</translation>
    </message>
    <message>
        <source>Opacity is {op} {value}</source>
        <translation>Deckkraft ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose opacity passes the test.</source>
        <translation>Behält die Instanzen, deren Deckkraft den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Set visible</source>
        <translation>Sichtbarkeit setzen</translation>
    </message>
    <message>
        <source>Set visible to {visible}</source>
        <translation>Sichtbarkeit auf {visible} setzen</translation>
    </message>
    <message>
        <source>Shows or hides it. A hidden instance still collides.</source>
        <translation>Zeigt oder verbirgt es. Eine unsichtbare Instanz kollidiert weiterhin.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Set opacity</source>
        <translation>Deckkraft setzen</translation>
    </message>
    <message>
        <source>Set opacity to {opacity}</source>
        <translation>Deckkraft auf {opacity} setzen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Layer and order</source>
        <translation>Ebene und Reihenfolge</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>Nach vorn holen</translation>
    </message>
    <message>
        <source>Move to the front of its layer</source>
        <translation>Auf seiner Ebene ganz nach vorn holen</translation>
    </message>
    <message>
        <source>Draws it over everything else on its layer.</source>
        <translation>Zeichnet es über allem anderen auf seiner Ebene.</translation>
    </message>
    <message>
        <source>Move to back</source>
        <translation>Nach hinten stellen</translation>
    </message>
    <message>
        <source>Move to the back of its layer</source>
        <translation>Auf seiner Ebene ganz nach hinten stellen</translation>
    </message>
    <message>
        <source>Draws it under everything else on its layer.</source>
        <translation>Zeichnet es unter allem anderen auf seiner Ebene.</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Auf Ebene verschieben</translation>
    </message>
    <message>
        <source>Move to layer {layer}</source>
        <translation>Auf Ebene {layer} verschieben</translation>
    </message>
    <message>
        <source>Puts it at the front of another layer.</source>
        <translation>Stellt es auf einer anderen Ebene ganz nach vorn.</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>A number that only this instance has, and that never changes.</source>
        <translation>Eine Nummer, die nur diese Instanz hat und die sich nie ändert.</translation>
    </message>
    <message>
        <source>Its place among this object&apos;s instances, from 0 for the oldest.</source>
        <translation>Ihr Platz unter den Instanzen dieses Objekts, ab 0 für die älteste.</translation>
    </message>
    <message>
        <source>How many instances there are.</source>
        <translation>Wie viele Instanzen es gibt.</translation>
    </message>
    <message>
        <source>How many instances the conditions have kept.</source>
        <translation>Wie viele Instanzen die Bedingungen behalten haben.</translation>
    </message>
    <message>
        <source>Pick by UID</source>
        <translation>Nach UID auswählen</translation>
    </message>
    <message>
        <source>Pick the one with UID {uid}</source>
        <translation>Instanz mit UID {uid} auswählen</translation>
    </message>
    <message>
        <source>Keeps only the instance with this UID.</source>
        <translation>Behält nur die Instanz mit dieser UID.</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Pick nearest or furthest</source>
        <translation>Nächste oder fernste auswählen</translation>
    </message>
    <message>
        <source>Pick the one {which} ({x}, {y})</source>
        <translation>Instanz {which} ({x}, {y}) auswählen</translation>
    </message>
    <message>
        <source>Keeps only the instance nearest to a point, or furthest from it.</source>
        <translation>Behält nur die Instanz, die einem Punkt am nächsten oder am weitesten von ihm entfernt ist.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>nearest to</source>
        <translation>am nächsten an</translation>
    </message>
    <message>
        <source>furthest from</source>
        <translation>am weitesten von</translation>
    </message>
    <message>
        <source>Whether it is shown at the start. A hidden instance still collides.</source>
        <translation>Ob es am Anfang zu sehen ist. Eine unsichtbare Instanz kollidiert weiterhin.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>The point that X and Y place and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right.</source>
        <translation>Der Punkt, den X und Y angeben und um den es sich dreht: (0, 0) ist seine linke obere Ecke und (1, 1) die rechte untere.</translation>
    </message>
    <message>
        <source>Create and destroy</source>
        <translation>Erstellen und Zerstören</translation>
    </message>
    <message>
        <source>On created</source>
        <translation>Wenn erstellt</translation>
    </message>
    <message>
        <source>Runs for each new instance, those placed in the layout too.</source>
        <translation>Läuft für jede neue Instanz, auch für die in der Szene platzierten.</translation>
    </message>
    <message>
        <source>On destroyed</source>
        <translation>Wenn zerstört</translation>
    </message>
    <message>
        <source>Runs for an instance as it is destroyed, while it can still be read.</source>
        <translation>Läuft für eine Instanz, die gerade zerstört wird, solange sie sich noch lesen lässt.</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Zerstören</translation>
    </message>
    <message>
        <source>Removes it from the game.</source>
        <translation>Entfernt es aus dem Spiel.</translation>
    </message>
    <message>
        <source>Spawn another object</source>
        <translation>Anderes Objekt erzeugen</translation>
    </message>
    <message>
        <source>Spawn {object}</source>
        <translation>{object} erzeugen</translation>
    </message>
    <message>
        <source>The color that it has when it has no image.</source>
        <translation>Seine Farbe, wenn es kein Bild hat.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Pixels from the layout&apos;s left edge.</source>
        <translation>Pixel ab dem linken Rand der Szene.</translation>
    </message>
    <message>
        <source>Pixels down from the layout&apos;s top edge.</source>
        <translation>Pixel nach unten ab dem oberen Rand der Szene.</translation>
    </message>
    <message>
        <source>The X of its leftmost point.</source>
        <translation>Das X seines Punkts ganz links.</translation>
    </message>
    <message>
        <source>The Y of its highest point.</source>
        <translation>Das Y seines höchsten Punkts.</translation>
    </message>
    <message>
        <source>The X of its rightmost point.</source>
        <translation>Das X seines Punkts ganz rechts.</translation>
    </message>
    <message>
        <source>The Y of its lowest point.</source>
        <translation>Das Y seines tiefsten Punkts.</translation>
    </message>
    <message>
        <source>Compare X</source>
        <translation>X vergleichen</translation>
    </message>
    <message>
        <source>X is {op} {value}</source>
        <translation>X ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose X passes the test. X grows to the right.</source>
        <translation>Behält die Instanzen, deren X den Vergleich erfüllt. X wächst nach rechts.</translation>
    </message>
    <message>
        <source>Compare Y</source>
        <translation>Y vergleichen</translation>
    </message>
    <message>
        <source>Y is {op} {value}</source>
        <translation>Y ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose Y passes the test. Y grows downward.</source>
        <translation>Behält die Instanzen, deren Y den Vergleich erfüllt. Y wächst nach unten.</translation>
    </message>
    <message>
        <source>Is on screen</source>
        <translation>Ist auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Keeps the instances that are at least partly in view.</source>
        <translation>Behält die Instanzen, die zumindest teilweise in der Ansicht sind.</translation>
    </message>
    <message>
        <source>Is outside layout</source>
        <translation>Ist außerhalb der Szene</translation>
    </message>
    <message>
        <source>Is outside the layout</source>
        <translation>Ist außerhalb der Szene</translation>
    </message>
    <message>
        <source>Keeps the instances that have wholly left the layout.</source>
        <translation>Behält die Instanzen, die die Szene ganz verlassen haben.</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>Position setzen</translation>
    </message>
    <message>
        <source>Set position to ({x}, {y})</source>
        <translation>Position auf ({x}, {y}) setzen</translation>
    </message>
    <message>
        <source>Moves it there at once. A physics body keeps its velocity.</source>
        <translation>Versetzt es sofort dorthin. Ein Physikkörper behält seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Set X</source>
        <translation>X setzen</translation>
    </message>
    <message>
        <source>Set X to {x}</source>
        <translation>X auf {x} setzen</translation>
    </message>
    <message>
        <source>Moves it left or right at once.</source>
        <translation>Versetzt es sofort nach links oder rechts.</translation>
    </message>
    <message>
        <source>Set Y</source>
        <translation>Y setzen</translation>
    </message>
    <message>
        <source>Set Y to {y}</source>
        <translation>Y auf {y} setzen</translation>
    </message>
    <message>
        <source>Moves it up or down at once.</source>
        <translation>Versetzt es sofort nach oben oder unten.</translation>
    </message>
    <message>
        <source>Set position to another object</source>
        <translation>Position auf anderes Objekt setzen</translation>
    </message>
    <message>
        <source>Set position to {object}</source>
        <translation>Position auf {object} setzen</translation>
    </message>
    <message>
        <source>Distance in pixels</source>
        <translation>Strecke in Pixeln</translation>
    </message>
    <message>
        <source>Move forward</source>
        <translation>Vorwärts bewegen</translation>
    </message>
    <message>
        <source>Move forward {distance} pixels</source>
        <translation>{distance} Pixel vorwärts bewegen</translation>
    </message>
    <message>
        <source>Moves it in the direction of its angle.</source>
        <translation>Bewegt es in die Richtung seines Winkels.</translation>
    </message>
    <message>
        <source>Move at angle</source>
        <translation>Im Winkel bewegen</translation>
    </message>
    <message>
        <source>Move {distance} pixels at {angle}</source>
        <translation>{distance} Pixel im Winkel {angle} bewegen</translation>
    </message>
    <message>
        <source>Moves it in any direction: 0 is right, 90 is down and -90 is up.</source>
        <translation>Bewegt es in eine beliebige Richtung: 0 ist rechts, 90 unten und -90 oben.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is mirrored.</source>
        <translation>In Pixeln. Negativ, solange es gespiegelt ist.</translation>
    </message>
    <message>
        <source>Compare width</source>
        <translation>Breite vergleichen</translation>
    </message>
    <message>
        <source>Width is {op} {value}</source>
        <translation>Breite ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose width passes the test.</source>
        <translation>Behält die Instanzen, deren Breite den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Compare height</source>
        <translation>Höhe vergleichen</translation>
    </message>
    <message>
        <source>Height is {op} {value}</source>
        <translation>Höhe ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose height passes the test.</source>
        <translation>Behält die Instanzen, deren Höhe den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In pixels. A physics body changes size, and mass, with it.</source>
        <translation>In Pixeln. Ein Physikkörper ändert damit seine Größe und Masse.</translation>
    </message>
    <message>
        <source>Set size</source>
        <translation>Größe setzen</translation>
    </message>
    <message>
        <source>Set size to {width} by {height}</source>
        <translation>Größe auf {width} × {height} setzen</translation>
    </message>
    <message>
        <source>Set width</source>
        <translation>Breite setzen</translation>
    </message>
    <message>
        <source>Set width to {width}</source>
        <translation>Breite auf {width} setzen</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Höhe setzen</translation>
    </message>
    <message>
        <source>Set height to {height}</source>
        <translation>Höhe auf {height} setzen</translation>
    </message>
    <message>
        <source>Set scale</source>
        <translation>Skalierung setzen</translation>
    </message>
    <message>
        <source>Set scale to {scale}</source>
        <translation>Skalierung auf {scale} setzen</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>1 ist die eigene Größe des Objekts, 2 die doppelte und 0.5 die halbe.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Set mirrored</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Set mirrored to {mirrored}</source>
        <translation>Spiegeln: {mirrored}</translation>
    </message>
    <message>
        <source>Makes it face the other way, left for right.</source>
        <translation>Lässt es in die andere Richtung schauen, links und rechts vertauscht.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Degrees clockwise from pointing right, from 0 up to 360.</source>
        <translation>Grad im Uhrzeigersinn, von 0 (nach rechts) bis unter 360.</translation>
    </message>
    <message>
        <source>Is between angles</source>
        <translation>Ist zwischen Winkeln</translation>
    </message>
    <message>
        <source>Angle is between {from} and {to}</source>
        <translation>Winkel ist zwischen {from} und {to}</translation>
    </message>
    <message>
        <source>Keeps the instances that point into the arc going clockwise from the first angle to the second.</source>
        <translation>Behält die Instanzen, die in den Bogen zeigen, der im Uhrzeigersinn vom ersten Winkel zum zweiten führt.</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>Winkel setzen</translation>
    </message>
    <message>
        <source>Set angle to {angle}</source>
        <translation>Winkel auf {angle} setzen</translation>
    </message>
    <message>
        <source>0 points right, 90 down and -90 up.</source>
        <translation>0 zeigt nach rechts, 90 nach unten und -90 nach oben.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Rotate clockwise by {angle}</source>
        <translation>Um {angle} im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turns it from where it points now. A negative angle turns it the other way.</source>
        <translation>Dreht es von seiner jetzigen Richtung aus. Ein negativer Winkel dreht es andersherum.</translation>
    </message>
    <message>
        <source>Set angle toward position</source>
        <translation>Auf Position richten</translation>
    </message>
    <message>
        <source>Point at ({x}, {y})</source>
        <translation>Auf ({x}, {y}) richten</translation>
    </message>
    <message>
        <source>Turns it to face a point. Mouse.X and Mouse.Y aim it at the pointer.</source>
        <translation>Dreht es zu einem Punkt hin. Mouse.X und Mouse.Y richten es auf den Zeiger.</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>Ist aktiviert</translation>
    </message>
    <message>
        <source>Keeps the instances for which this is switched on.</source>
        <translation>Behält die Instanzen, bei denen dies eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Toggle visible</source>
        <translation>Sichtbarkeit umschalten</translation>
    </message>
    <message>
        <source>Hides it if it is shown, and shows it if it is hidden.</source>
        <translation>Verbirgt es, wenn es zu sehen ist, und zeigt es, wenn es verborgen ist.</translation>
    </message>
    <message>
        <source>Colors it as tinted glass would. White leaves it as it is.</source>
        <translation>Färbt es wie getöntes Glas. Weiß lässt es, wie es ist.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Its tint, as a color that another object can be given.</source>
        <translation>Seine Tönung, als Farbe, die sich einem anderen Objekt geben lässt.</translation>
    </message>
    <message>
        <source>Set tint</source>
        <translation>Tönung setzen</translation>
    </message>
    <message>
        <source>Set tint to {color}</source>
        <translation>Tönung auf {color} setzen</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>How it mixes with what is behind it. Additive glows like fire, Multiply darkens like a shadow, and Screen lightens gently.</source>
        <translation>Wie es sich mit dem Hintergrund mischt. „Additiv“ leuchtet wie Feuer, „Multiplizieren“ verdunkelt wie ein Schatten, und „Aufhellen“ macht sanft heller.</translation>
    </message>
    <message>
        <source>“normal”, “add”, “multiply” or “screen”.</source>
        <translation>„normal“, „add“, „multiply“ oder „screen“.</translation>
    </message>
    <message>
        <source>Set blend mode</source>
        <translation>Mischmodus setzen</translation>
    </message>
    <message>
        <source>While this is off it overlaps nothing, and stops nothing as a Solid. A Physics body has a switch of its own.</source>
        <translation>Solange dies aus ist, überlappt es nichts und hält als Barriere nichts auf. Ein Physikkörper hat einen eigenen Schalter.</translation>
    </message>
    <message>
        <source>Collisions are enabled</source>
        <translation>Kollisionen sind aktiviert</translation>
    </message>
    <message>
        <source>Keeps the instances that can overlap others.</source>
        <translation>Behält die Instanzen, die andere überlappen können.</translation>
    </message>
    <message>
        <source>Set collisions enabled</source>
        <translation>Kollisionen aktivieren</translation>
    </message>
    <message>
        <source>Is overlapping at offset</source>
        <translation>Überlappt mit Versatz</translation>
    </message>
    <message>
        <source>Would overlap {object} if moved by ({x}, {y})</source>
        <translation>Würde um ({x}, {y}) versetzt {object} überlappen</translation>
    </message>
    <message>
        <source>Looks ahead without moving it: (0, 1) finds the floor under its feet.</source>
        <translation>Schaut voraus, ohne es zu bewegen: (0, 1) findet den Boden unter seinen Füßen.</translation>
    </message>
    <message>
        <source>Its color, as another object can be given it.</source>
        <translation>Seine Farbe, so wie sie sich einem anderen Objekt geben lässt.</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Its instances come along when the layout changes, instead of vanishing.</source>
        <translation>Seine Instanzen kommen beim Szenenwechsel mit, statt zu verschwinden.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Several objects that events treat as one.</source>
        <translation>Mehrere Objekte, die Ereignisse wie eines behandeln.</translation>
    </message>
    <message>
        <source>Pick highest or lowest</source>
        <translation>Höchste oder niedrigste auswählen</translation>
    </message>
    <message>
        <source>Pick the one with the {which} {variable}</source>
        <translation>Instanz auswählen, bei der {variable} {which} ist</translation>
    </message>
    <message>
        <source>Keeps only the instance whose variable holds the highest number, or the lowest.</source>
        <translation>Behält nur die Instanz, deren Variable die höchste oder die niedrigste Zahl enthält.</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>am höchsten</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>am niedrigsten</translation>
    </message>
    <message>
        <source>The name of its object. In a family, that of the member which it is.</source>
        <translation>Der Name seines Objekts. In einer Familie der des jeweiligen Mitglieds.</translation>
    </message>
    <message>
        <source>Makes a new instance here, or at an image point, at the same angle. The actions after this one apply to the new ones alone.</source>
        <translation>Erstellt hier oder an einem Bezugspunkt eine neue Instanz im selben Winkel. Die folgenden Aktionen gelten nur für die neuen.</translation>
    </message>
    <message>
        <source>At image point</source>
        <translation>Am Bezugspunkt</translation>
    </message>
    <message>
        <source>The name of the layer that it is on.</source>
        <translation>Der Name der Ebene, auf der es liegt.</translation>
    </message>
    <message>
        <source>The number of its layer, from 0 for the one at the back.</source>
        <translation>Die Nummer seiner Ebene, ab 0 für die hinterste.</translation>
    </message>
    <message>
        <source>Is on layer</source>
        <translation>Ist auf Ebene</translation>
    </message>
    <message>
        <source>Is on layer {layer}</source>
        <translation>Ist auf Ebene {layer}</translation>
    </message>
    <message>
        <source>Keeps the instances that are on this layer.</source>
        <translation>Behält die Instanzen, die auf dieser Ebene liegen.</translation>
    </message>
    <message>
        <source>Its place in the order of its layer, from 0 at the back, whatever its elevation.</source>
        <translation>Sein Platz in der Reihenfolge seiner Ebene, ab 0 ganz hinten, unabhängig von seiner Höhenstufe.</translation>
    </message>
    <message>
        <source>Pick top or bottom</source>
        <translation>Oberste oder unterste auswählen</translation>
    </message>
    <message>
        <source>Pick the one at the {which}</source>
        <translation>Instanz ganz {which} auswählen</translation>
    </message>
    <message>
        <source>Keeps only the instance that is drawn over the others, or the one under them.</source>
        <translation>Behält nur die Instanz, die über den anderen gezeichnet wird, oder die unter ihnen.</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>Move in front of or behind another object</source>
        <translation>Vor oder hinter anderes Objekt stellen</translation>
    </message>
    <message>
        <source>Move {where} {object}</source>
        <translation>Direkt {where} {object} stellen</translation>
    </message>
    <message>
        <source>Puts it on the other&apos;s layer, and draws it just over or just under that one.</source>
        <translation>Legt es auf die Ebene des anderen und zeichnet es direkt darüber oder darunter.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wohin</translation>
    </message>
    <message>
        <source>in front of</source>
        <translation>vor</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>hinter</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenstufe</translation>
    </message>
    <message>
        <source>Within a layer, a higher one is always drawn in front of a lower one.</source>
        <translation>Innerhalb einer Ebene wird Höheres immer vor Niedrigerem gezeichnet.</translation>
    </message>
    <message>
        <source>Compare elevation</source>
        <translation>Höhenstufe vergleichen</translation>
    </message>
    <message>
        <source>Elevation is {op} {value}</source>
        <translation>Höhenstufe ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose elevation passes the test.</source>
        <translation>Behält die Instanzen, deren Höhenstufe den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Set elevation</source>
        <translation>Höhenstufe setzen</translation>
    </message>
    <message>
        <source>Set elevation to {elevation}</source>
        <translation>Höhenstufe auf {elevation} setzen</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Words, with spaces between them, by which events can pick it: “boss flying”.</source>
        <translation>Wörter mit Leerzeichen dazwischen, über die Ereignisse es auswählen können: „boss fliegend“.</translation>
    </message>
    <message>
        <source>Its tags, with spaces between them.</source>
        <translation>Seine Tags, mit Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>Has tags</source>
        <translation>Hat Tags</translation>
    </message>
    <message>
        <source>Has the tags {tags}</source>
        <translation>Hat die Tags {tags}</translation>
    </message>
    <message>
        <source>Keeps the instances that have all of these tags. Put spaces between them.</source>
        <translation>Behält die Instanzen, die alle diese Tags haben. Trenne sie mit Leerzeichen.</translation>
    </message>
    <message>
        <source>Add tags</source>
        <translation>Tags hinzufügen</translation>
    </message>
    <message>
        <source>Add the tags {tags}</source>
        <translation>Tags {tags} hinzufügen</translation>
    </message>
    <message>
        <source>Gives it these tags too. Put spaces between them.</source>
        <translation>Gibt ihm zusätzlich diese Tags. Trenne sie mit Leerzeichen.</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>Tags entfernen</translation>
    </message>
    <message>
        <source>Remove the tags {tags}</source>
        <translation>Tags {tags} entfernen</translation>
    </message>
    <message>
        <source>Takes these tags from it. Put spaces between them.</source>
        <translation>Nimmt ihm diese Tags. Trenne sie mit Leerzeichen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Trigger once for each instance</source>
        <translation>Einmal je Instanz auslösen</translation>
    </message>
    <message>
        <source>Put it last: it keeps each instance only on the first frame on which the other conditions hold for that one.</source>
        <translation>Setze es ans Ende: Es behält jede Instanz nur im ersten Frame, in dem die anderen Bedingungen für sie erfüllt sind.</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for, at its own time scale.</source>
        <translation>Die Sekunden, für die dieser Frame steht, mit seinem eigenen Zeitfaktor.</translation>
    </message>
    <message>
        <source>Its own time scale, or the game&apos;s if it has none.</source>
        <translation>Sein eigener Zeitfaktor, oder der des Spiels, wenn es keinen hat.</translation>
    </message>
    <message>
        <source>Set its own time scale</source>
        <translation>Eigenen Zeitfaktor setzen</translation>
    </message>
    <message>
        <source>Set its own time scale to {scale}</source>
        <translation>Eigenen Zeitfaktor auf {scale} setzen</translation>
    </message>
    <message>
        <source>Its animation and behaviors, but for Physics, run at this pace whatever the game&apos;s is: 1 keeps a menu moving in a pause.</source>
        <translation>Seine Animation und seine Verhalten außer Physik laufen mit diesem Faktor, egal welchen das Spiel hat: 1 hält ein Menü in der Pause in Bewegung.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Zeitfaktor</translation>
    </message>
    <message>
        <source>Restore its time scale</source>
        <translation>Zeitfaktor zurücksetzen</translation>
    </message>
    <message>
        <source>Follow the game&apos;s time scale again</source>
        <translation>Wieder dem Zeitfaktor des Spiels folgen</translation>
    </message>
    <message>
        <source>Takes away its own time scale.</source>
        <translation>Nimmt ihm seinen eigenen Zeitfaktor.</translation>
    </message>
    <message>
        <source>The X of its middle, wherever its origin is.</source>
        <translation>Das X seiner Mitte, egal wo sein Ursprung liegt.</translation>
    </message>
    <message>
        <source>The Y of its middle, wherever its origin is.</source>
        <translation>Das Y seiner Mitte, egal wo sein Ursprung liegt.</translation>
    </message>
    <message>
        <source>Moves it at once to where another object is, or to one of that object&apos;s image points.</source>
        <translation>Versetzt es sofort zu einem anderen Objekt oder zu einem von dessen Bezugspunkten.</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is flipped.</source>
        <translation>In Pixeln. Negativ, solange es gekippt ist.</translation>
    </message>
    <message>
        <source>Is mirrored</source>
        <translation>Ist gespiegelt</translation>
    </message>
    <message>
        <source>Keeps the instances that face the other way, left for right.</source>
        <translation>Behält die Instanzen, bei denen links und rechts vertauscht sind.</translation>
    </message>
    <message>
        <source>Is flipped</source>
        <translation>Ist gekippt</translation>
    </message>
    <message>
        <source>Keeps the instances that are upside down.</source>
        <translation>Behält die Instanzen, die auf dem Kopf stehen.</translation>
    </message>
    <message>
        <source>Set flipped</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Set flipped to {flipped}</source>
        <translation>Kippen: {flipped}</translation>
    </message>
    <message>
        <source>Turns its picture upside down, top for bottom.</source>
        <translation>Stellt sein Bild auf den Kopf, oben und unten vertauscht.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gekippt</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>Ist nahe an Winkel</translation>
    </message>
    <message>
        <source>Angle is within {within} of {angle}</source>
        <translation>Winkel weicht höchstens {within} von {angle} ab</translation>
    </message>
    <message>
        <source>Keeps the instances that point nearly this way.</source>
        <translation>Behält die Instanzen, die ungefähr in diese Richtung zeigen.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>Is clockwise from</source>
        <translation>Ist im Uhrzeigersinn von</translation>
    </message>
    <message>
        <source>Angle is clockwise from {angle}</source>
        <translation>Winkel liegt im Uhrzeigersinn von {angle}</translation>
    </message>
    <message>
        <source>Keeps the instances that point up to half a turn clockwise from this angle.</source>
        <translation>Behält die Instanzen, die bis zu einer halben Drehung im Uhrzeigersinn von diesem Winkel weg zeigen.</translation>
    </message>
    <message>
        <source>Rotate counterclockwise</source>
        <translation>Gegen Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Rotate counterclockwise by {angle}</source>
        <translation>Um {angle} gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turns it to its left from where it points now.</source>
        <translation>Dreht es von seiner jetzigen Richtung aus nach links.</translation>
    </message>
    <message>
        <source>By at most</source>
        <translation>Um höchstens</translation>
    </message>
    <message>
        <source>Turns it a step the shorter way round, and never too far. For 90 degrees a second, use 90 * dt on every frame.</source>
        <translation>Dreht es einen Schritt auf dem kürzeren Weg und nie zu weit. Für 90 Grad pro Sekunde verwende 90 * dt in jedem Frame.</translation>
    </message>
    <message>
        <source>Rotate toward angle</source>
        <translation>Zu Winkel drehen</translation>
    </message>
    <message>
        <source>Rotate {step} toward {angle}</source>
        <translation>Um {step} zu {angle} hin drehen</translation>
    </message>
    <message>
        <source>Rotate toward position</source>
        <translation>Zu Position drehen</translation>
    </message>
    <message>
        <source>Rotate {step} toward ({x}, {y})</source>
        <translation>Um {step} zu ({x}, {y}) hin drehen</translation>
    </message>
    <message>
        <source>Set enabled to {value}</source>
        <translation>Aktivieren: {value}</translation>
    </message>
    <message>
        <source>Set blend mode to {value}</source>
        <translation>Mischmodus auf {value} setzen</translation>
    </message>
    <message>
        <source>Set collisions enabled to {value}</source>
        <translation>Kollisionen aktivieren: {value}</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Call</source>
        <translation>Aufrufen</translation>
    </message>
    <message>
        <source>a an the when if is are to of on my it gets</source>
        <comment>Words that a search for an action ignores</comment>
        <translation>ein eine einen der die das den dem wenn ist sind wird zu von auf bei mit mein es</translation>
    </message>
</context>
<context>
    <name>OriginCanvas</name>
    <message>
        <source>The origin is the point that X and Y place, and that the frames line up on. Drag it, or nudge it with the arrow keys.</source>
        <translation>Der Ursprung ist der Punkt, den X und Y angeben und an dem die Frames ausgerichtet werden. Zieh ihn oder verschiebe ihn mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Move origin</source>
        <translation>Ursprung verschieben</translation>
    </message>
</context>
<context>
    <name>Parameters</name>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>equal to</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>not equal to</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>kleiner als</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>greater than</source>
        <translation>größer als</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>x1</source>
        <translation>x1</translation>
    </message>
    <message>
        <source>y1</source>
        <translation>y1</translation>
    </message>
    <message>
        <source>x2</source>
        <translation>x2</translation>
    </message>
    <message>
        <source>y2</source>
        <translation>y2</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>find</source>
        <translation>Suchtext</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>replacement</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>separator</source>
        <translation>Trenner</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>decimals</source>
        <translation>Nachkommastellen</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>lightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>image point</source>
        <translation>Bezugspunkt</translation>
    </message>
    <message>
        <source>element</source>
        <translation>Element</translation>
    </message>
</context>
<context>
    <name>Particles</name>
    <message>
        <source>The color of the discs that it sprays when it has no image.</source>
        <translation>Die Farbe der Scheiben, die es ohne Bild versprüht.</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>Sprühen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>A spray goes on and on. A single burst throws all its particles at once, and is destroyed when they are gone.</source>
        <translation>Ein Sprühstrahl läuft immer weiter. Ein einzelner Schwall wirft alle Partikel auf einmal und wird zerstört, wenn sie fort sind.</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Sprühstrahl</translation>
    </message>
    <message>
        <source>Single burst</source>
        <translation>Einzelner Schwall</translation>
    </message>
    <message>
        <source>While this is off it makes no new particles, and those in the air fly on.</source>
        <translation>Solange dies aus ist, entstehen keine neuen Partikel, und die in der Luft fliegen weiter.</translation>
    </message>
    <message>
        <source>Set spraying</source>
        <translation>Sprühen setzen</translation>
    </message>
    <message>
        <source>Set spraying to {value}</source>
        <translation>Sprühen auf {value} setzen</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Makes each particle fade away over its lifetime.</source>
        <translation>Lässt jeden Partikel über seine Lebensdauer verblassen.</translation>
    </message>
    <message>
        <source>Set fade out</source>
        <translation>Ausblenden setzen</translation>
    </message>
    <message>
        <source>Set fade out to {value}</source>
        <translation>Ausblenden auf {value} setzen</translation>
    </message>
    <message>
        <source>Turn with flight</source>
        <translation>In Flugrichtung drehen</translation>
    </message>
    <message>
        <source>Turns each particle&apos;s image the way that it flies.</source>
        <translation>Dreht das Bild jedes Partikels in seine Flugrichtung.</translation>
    </message>
    <message>
        <source>Is spraying</source>
        <translation>Sprüht</translation>
    </message>
    <message>
        <source>Keeps the instances that are making new particles.</source>
        <translation>Behält die Instanzen, die neue Partikel erzeugen.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Schwall</translation>
    </message>
    <message>
        <source>Throw {count} particles at once</source>
        <translation>{count} Partikel auf einmal werfen</translation>
    </message>
    <message>
        <source>Adds this many at the end of the frame, whether or not it is spraying.</source>
        <translation>Fügt am Ende des Frames so viele hinzu, ob es sprüht oder nicht.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Clear particles</source>
        <translation>Partikel löschen</translation>
    </message>
    <message>
        <source>Clear the particles</source>
        <translation>Alle Partikel löschen</translation>
    </message>
    <message>
        <source>Removes those that are in the air.</source>
        <translation>Entfernt die, die in der Luft sind.</translation>
    </message>
    <message>
        <source>How many of its particles are in the air.</source>
        <translation>Wie viele seiner Partikel in der Luft sind.</translation>
    </message>
    <message>
        <source>{0} makes too many particles, so some are left out. An instance can have {1}, and a game {2}.</source>
        <translation>{0} erzeugt zu viele Partikel, daher werden einige weggelassen. Eine Instanz kann {1} haben und ein Spiel {2}.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Many small pictures that fly out and fade: sparks, smoke, rain, an explosion.</source>
        <translation>Viele kleine Bilder, die auseinanderfliegen und verblassen: Funken, Rauch, Regen, eine Explosion.</translation>
    </message>
    <message>
        <source>New particles</source>
        <translation>Neue Partikel</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>How many particles it sprays in a second. For a single burst, how many in all.</source>
        <translation>Wie viele Partikel es pro Sekunde versprüht. Bei einem einzelnen Schwall die Gesamtzahl.</translation>
    </message>
    <message>
        <source>Set rate</source>
        <translation>Rate setzen</translation>
    </message>
    <message>
        <source>Set rate to {value}</source>
        <translation>Rate auf {value} setzen</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>How widely they spread around the object&apos;s angle, in degrees. 360 is all around.</source>
        <translation>Wie breit sie um den Winkel des Objekts streuen, in Grad. 360 ist rundum.</translation>
    </message>
    <message>
        <source>Set cone</source>
        <translation>Kegel setzen</translation>
    </message>
    <message>
        <source>Set cone to {value}</source>
        <translation>Kegel auf {value} setzen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast a particle starts, in pixels per second.</source>
        <translation>Wie schnell ein Partikel startet, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Tempo setzen</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Tempo auf {value} setzen</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Partikelgröße</translation>
    </message>
    <message>
        <source>How wide a particle starts, in pixels.</source>
        <translation>Wie breit ein Partikel am Anfang ist, in Pixeln.</translation>
    </message>
    <message>
        <source>Set particle size</source>
        <translation>Partikelgröße setzen</translation>
    </message>
    <message>
        <source>Set particle size to {value}</source>
        <translation>Partikelgröße auf {value} setzen</translation>
    </message>
    <message>
        <source>Particle opacity</source>
        <translation>Partikeldeckkraft</translation>
    </message>
    <message>
        <source>How solid a particle starts, from 0 to 100.</source>
        <translation>Wie deckend ein Partikel am Anfang ist, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Set particle opacity</source>
        <translation>Partikeldeckkraft setzen</translation>
    </message>
    <message>
        <source>Set particle opacity to {value}</source>
        <translation>Partikeldeckkraft auf {value} setzen</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>How many seconds a particle lasts.</source>
        <translation>Wie viele Sekunden ein Partikel lebt.</translation>
    </message>
    <message>
        <source>Set lifetime</source>
        <translation>Lebensdauer setzen</translation>
    </message>
    <message>
        <source>Set lifetime to {value}</source>
        <translation>Lebensdauer auf {value} setzen</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>The pixels by which a particle grows in a second. Below 0, it shrinks.</source>
        <translation>Um wie viele Pixel ein Partikel pro Sekunde wächst. Unter 0 schrumpft er.</translation>
    </message>
    <message>
        <source>Set growth</source>
        <translation>Wachstum setzen</translation>
    </message>
    <message>
        <source>Set growth to {value}</source>
        <translation>Wachstum auf {value} setzen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>The speed that a particle gains in a second. Below 0, it slows to a stop.</source>
        <translation>Das Tempo, das ein Partikel pro Sekunde gewinnt. Unter 0 bremst er bis zum Stillstand.</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Beschleunigung setzen</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Beschleunigung auf {value} setzen</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>The downward speed that a particle gains in a second. Below 0, it rises.</source>
        <translation>Das Tempo nach unten, das ein Partikel pro Sekunde gewinnt. Unter 0 steigt er.</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Schwerkraft setzen</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>Schwerkraft auf {value} setzen</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>X variety</source>
        <translation>X-Streuung</translation>
    </message>
    <message>
        <source>The width of the area in which particles start, in pixels.</source>
        <translation>Die Breite der Fläche, in der Partikel starten, in Pixeln.</translation>
    </message>
    <message>
        <source>Set X variety</source>
        <translation>X-Streuung setzen</translation>
    </message>
    <message>
        <source>Set X variety to {value}</source>
        <translation>X-Streuung auf {value} setzen</translation>
    </message>
    <message>
        <source>Y variety</source>
        <translation>Y-Streuung</translation>
    </message>
    <message>
        <source>The height of the area in which particles start, in pixels.</source>
        <translation>Die Höhe der Fläche, in der Partikel starten, in Pixeln.</translation>
    </message>
    <message>
        <source>Set Y variety</source>
        <translation>Y-Streuung setzen</translation>
    </message>
    <message>
        <source>Set Y variety to {value}</source>
        <translation>Y-Streuung auf {value} setzen</translation>
    </message>
    <message>
        <source>Speed variety</source>
        <translation>Tempostreuung</translation>
    </message>
    <message>
        <source>The difference between the slowest and the fastest start.</source>
        <translation>Der Unterschied zwischen dem langsamsten und dem schnellsten Start.</translation>
    </message>
    <message>
        <source>Set speed variety</source>
        <translation>Tempostreuung setzen</translation>
    </message>
    <message>
        <source>Set speed variety to {value}</source>
        <translation>Tempostreuung auf {value} setzen</translation>
    </message>
    <message>
        <source>Size variety</source>
        <translation>Größenstreuung</translation>
    </message>
    <message>
        <source>The difference between the smallest and the largest start.</source>
        <translation>Der Unterschied zwischen der kleinsten und der größten Startgröße.</translation>
    </message>
    <message>
        <source>Set size variety</source>
        <translation>Größenstreuung setzen</translation>
    </message>
    <message>
        <source>Set size variety to {value}</source>
        <translation>Größenstreuung auf {value} setzen</translation>
    </message>
    <message>
        <source>Growth variety</source>
        <translation>Wachstums-Streuung</translation>
    </message>
    <message>
        <source>The difference between the least and the most growth.</source>
        <translation>Der Unterschied zwischen dem geringsten und dem stärksten Wachstum.</translation>
    </message>
    <message>
        <source>Set growth variety</source>
        <translation>Wachstums-Streuung setzen</translation>
    </message>
    <message>
        <source>Set growth variety to {value}</source>
        <translation>Wachstums-Streuung auf {value} setzen</translation>
    </message>
    <message>
        <source>Lifetime variety</source>
        <translation>Dauerstreuung</translation>
    </message>
    <message>
        <source>The seconds between the shortest and the longest life.</source>
        <translation>Die Sekunden zwischen der kürzesten und der längsten Lebensdauer.</translation>
    </message>
    <message>
        <source>Set lifetime variety</source>
        <translation>Dauerstreuung setzen</translation>
    </message>
    <message>
        <source>Set lifetime variety to {value}</source>
        <translation>Dauerstreuung auf {value} setzen</translation>
    </message>
    <message>
        <source>Angle wobble</source>
        <translation>Winkelflattern</translation>
    </message>
    <message>
        <source>Makes particles wander, by turning them at random. Try 1000.</source>
        <translation>Lässt Partikel umherirren, indem es sie zufällig dreht. Probiere 1000.</translation>
    </message>
    <message>
        <source>Set angle wobble</source>
        <translation>Winkelflattern setzen</translation>
    </message>
    <message>
        <source>Set angle wobble to {value}</source>
        <translation>Winkelflattern auf {value} setzen</translation>
    </message>
    <message>
        <source>Speed wobble</source>
        <translation>Tempoflattern</translation>
    </message>
    <message>
        <source>Makes particles speed up and slow down at random. Try 1000.</source>
        <translation>Lässt Partikel zufällig schneller und langsamer werden. Probiere 1000.</translation>
    </message>
    <message>
        <source>Set speed wobble</source>
        <translation>Tempoflattern setzen</translation>
    </message>
    <message>
        <source>Set speed wobble to {value}</source>
        <translation>Tempoflattern auf {value} setzen</translation>
    </message>
    <message>
        <source>Opacity wobble</source>
        <translation>Deckkraftflattern</translation>
    </message>
    <message>
        <source>Makes particles twinkle. Try 2000.</source>
        <translation>Lässt Partikel funkeln. Probiere 2000.</translation>
    </message>
    <message>
        <source>Set opacity wobble</source>
        <translation>Deckkraftflattern setzen</translation>
    </message>
    <message>
        <source>Set opacity wobble to {value}</source>
        <translation>Deckkraftflattern auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Pathfinding</name>
    <message>
        <source>{0} gave up looking for a path after about two million cells. Try a larger cell size.</source>
        <translation>{0} hat die Wegsuche nach etwa zwei Millionen Zellen aufgegeben. Probiere größere Zellen.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>Paths are found on a grid of squares this many pixels wide. Make it about the size of the object, or of your tiles.</source>
        <translation>Wege werden auf einem Raster aus Quadraten gesucht, die so viele Pixel breit sind. Nimm etwa die Größe des Objekts oder deiner Kacheln.</translation>
    </message>
    <message>
        <source>Cell border</source>
        <translation>Zellenrand</translation>
    </message>
    <message>
        <source>Pixels of extra room to keep from obstacles. Below 0, an obstacle may reach that far into a cell without blocking it.</source>
        <translation>Zusätzlicher Abstand zu Hindernissen in Pixeln. Unter 0 darf ein Hindernis so weit in eine Zelle ragen, ohne sie zu blockieren.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Lets paths go at a slant. Otherwise they go only across and up or down.</source>
        <translation>Erlaubt schräge Wege. Sonst verlaufen sie nur waagerecht und senkrecht.</translation>
    </message>
    <message>
        <source>Set diagonals</source>
        <translation>Diagonalen setzen</translation>
    </message>
    <message>
        <source>Direct lines</source>
        <translation>Direkte Linien</translation>
    </message>
    <message>
        <source>With diagonals, goes straight wherever there is room, instead of from cell to cell.</source>
        <translation>Geht mit Diagonalen geradeaus, wo Platz ist, statt von Zelle zu Zelle.</translation>
    </message>
    <message>
        <source>Set direct lines</source>
        <translation>Direkte Linien setzen</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>How fast it can go, in pixels per second.</source>
        <translation>Wie schnell es werden kann, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>Höchsttempo setzen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>The pixels per second that it gains in a second. With 0 it starts at full speed.</source>
        <translation>Die Pixel pro Sekunde, die es in einer Sekunde gewinnt. Bei 0 startet es mit vollem Tempo.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Beschleunigung setzen</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Abbremsung</translation>
    </message>
    <message>
        <source>The pixels per second that it loses in a second, near the end. With 0 it arrives at full speed.</source>
        <translation>Die Pixel pro Sekunde, die es kurz vor dem Ziel in einer Sekunde verliert. Bei 0 kommt es mit vollem Tempo an.</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>Abbremsung setzen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns it to face the way that it goes.</source>
        <translation>Dreht es in seine Bewegungsrichtung.</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>Drehen setzen</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second. It keeps to its path however slowly it turns.</source>
        <translation>Wie schnell es sich dreht, in Grad pro Sekunde. Es bleibt auf seinem Weg, egal wie langsam es sich dreht.</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Drehtempo setzen</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is. It can still find paths.</source>
        <translation>Solange dies aus ist, bleibt es, wo es ist. Wege kann es trotzdem suchen.</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>Einen Weg suchen</translation>
    </message>
    <message>
        <source>Find path</source>
        <translation>Weg suchen</translation>
    </message>
    <message>
        <source>Find a path to ({x}, {y})</source>
        <translation>Weg zu ({x}, {y}) suchen</translation>
    </message>
    <message>
        <source>Looks for a way round the obstacles, to that point or the nearest free cell. “On path found” runs in the next frame, or soon after.</source>
        <translation>Sucht einen Weg um die Hindernisse zu diesem Punkt oder zur nächsten freien Zelle. „Wenn Weg gefunden“ läuft im nächsten Frame oder kurz danach.</translation>
    </message>
    <message>
        <source>Regenerate obstacle map</source>
        <translation>Hinderniskarte erneuern</translation>
    </message>
    <message>
        <source>Regenerate the obstacle map and find the way again</source>
        <translation>Hinderniskarte erneuern und Weg neu suchen</translation>
    </message>
    <message>
        <source>If it is on its way, finds a new path to the same place: use it when a door has opened or closed. “Find path” always sees the obstacles as they are.</source>
        <translation>Ist es unterwegs, sucht es einen neuen Weg zum selben Ziel: Verwende es, wenn sich eine Tür geöffnet oder geschlossen hat. „Weg suchen“ sieht die Hindernisse immer, wie sie gerade sind.</translation>
    </message>
    <message>
        <source>Add path cost</source>
        <translation>Wegkosten hinzufügen</translation>
    </message>
    <message>
        <source>Make {object} cost {cost} more to cross</source>
        <translation>Überqueren von {object} um {cost} verteuern</translation>
    </message>
    <message>
        <source>For mud or danger. With a cost of 3, paths go up to 3 cells out of their way to avoid each cell that it covers.</source>
        <translation>Für Schlamm oder Gefahr. Bei Kosten von 3 machen Wege bis zu 3 Zellen Umweg für jede Zelle, die es bedeckt.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Clear path costs</source>
        <translation>Wegkosten löschen</translation>
    </message>
    <message>
        <source>Clear the path costs</source>
        <translation>Alle Wegkosten löschen</translation>
    </message>
    <message>
        <source>Undoes every “Add path cost”, for all instances of this object.</source>
        <translation>Macht jedes „Wegkosten hinzufügen“ rückgängig, für alle Instanzen dieses Objekts.</translation>
    </message>
    <message>
        <source>On path found</source>
        <translation>Wenn Weg gefunden</translation>
    </message>
    <message>
        <source>Runs when “Find path” has found a way. Use “Move along path” here.</source>
        <translation>Läuft, wenn „Weg suchen“ einen Weg gefunden hat. Verwende hier „Weg folgen“.</translation>
    </message>
    <message>
        <source>On failed to find path</source>
        <translation>Wenn kein Weg gefunden</translation>
    </message>
    <message>
        <source>On failed to find a path</source>
        <translation>Wenn kein Weg gefunden wurde</translation>
    </message>
    <message>
        <source>Runs when there is no way. It has then stopped, and has no path.</source>
        <translation>Läuft, wenn es keinen Weg gibt. Es steht dann still und hat keinen Weg.</translation>
    </message>
    <message>
        <source>Is finding a path</source>
        <translation>Sucht einen Weg</translation>
    </message>
    <message>
        <source>True from “Find path” until the answer comes.</source>
        <translation>Wahr ab „Weg suchen“, bis die Antwort kommt.</translation>
    </message>
    <message>
        <source>Is position blocked</source>
        <translation>Position ist blockiert</translation>
    </message>
    <message>
        <source>({x}, {y}) is blocked</source>
        <translation>({x}, {y}) ist blockiert</translation>
    </message>
    <message>
        <source>True if the cell at that point has an obstacle in it, or is outside the layout.</source>
        <translation>Wahr, wenn die Zelle an diesem Punkt ein Hindernis enthält oder außerhalb der Szene liegt.</translation>
    </message>
    <message>
        <source>The width of one cell of its grid, in pixels.</source>
        <translation>Die Breite einer Zelle seines Rasters in Pixeln.</translation>
    </message>
    <message>
        <source>Moving along it</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Move along path</source>
        <translation>Weg folgen</translation>
    </message>
    <message>
        <source>Move along the path</source>
        <translation>Dem Weg folgen</translation>
    </message>
    <message>
        <source>Starts it on its path, or on the one that it is finding. It changes to any new path that it finds on the way.</source>
        <translation>Schickt es auf seinen Weg oder auf den, den es gerade sucht. Findet es unterwegs einen neuen, wechselt es dorthin.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Stop moving along the path</source>
        <translation>Dem Weg nicht mehr folgen</translation>
    </message>
    <message>
        <source>Stops it at once. “Move along path” makes it go on.</source>
        <translation>Hält es sofort an. Mit „Weg folgen“ geht es weiter.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Tempo setzen</translation>
    </message>
    <message>
        <source>Its speed at this moment, up to the max speed. It goes on accelerating from there.</source>
        <translation>Sein Tempo in diesem Moment, bis zum Höchsttempo. Von dort beschleunigt es weiter.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>Bei Ankunft</translation>
    </message>
    <message>
        <source>Runs when it reaches the end of its path.</source>
        <translation>Läuft, wenn es das Ende seines Wegs erreicht.</translation>
    </message>
    <message>
        <source>Is moving along path</source>
        <translation>Folgt dem Weg</translation>
    </message>
    <message>
        <source>Is moving along its path</source>
        <translation>Folgt seinem Weg</translation>
    </message>
    <message>
        <source>True from when it sets off until it arrives or is stopped.</source>
        <translation>Wahr vom Aufbruch, bis es ankommt oder gestoppt wird.</translation>
    </message>
    <message>
        <source>How fast it is going, in pixels per second.</source>
        <translation>Wie schnell es gerade ist, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Tempo vergleichen</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>Tempo ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed passes the test.</source>
        <translation>Behält die Instanzen, deren Tempo den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>The direction in which it is going, in degrees.</source>
        <translation>Seine Bewegungsrichtung in Grad.</translation>
    </message>
    <message>
        <source>How many points its path has: each corner, and the end. 0 if it has none.</source>
        <translation>Wie viele Punkte sein Weg hat: jede Ecke und das Ende. 0, wenn es keinen hat.</translation>
    </message>
    <message>
        <source>The X of a point of its path, counting from 0.</source>
        <translation>Das X eines Punkts seines Wegs, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The Y of a point of its path, counting from 0.</source>
        <translation>Das Y eines Punkts seines Wegs, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The point of its path that it is heading for, counting from 0.</source>
        <translation>Der Punkt seines Wegs, den es ansteuert, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Pathfinding</source>
        <translation>Wegsuche</translation>
    </message>
    <message>
        <source>Finds a way round walls to any place, and moves along it: for enemies that chase.</source>
        <translation>Findet einen Weg um Wände herum zu jedem Ort und folgt ihm: für Gegner, die jemanden verfolgen.</translation>
    </message>
    <message>
        <source>Set diagonals to {value}</source>
        <translation>Diagonalen auf {value} setzen</translation>
    </message>
    <message>
        <source>Set direct lines to {value}</source>
        <translation>Direkte Linien auf {value} setzen</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>Höchsttempo auf {value} setzen</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Beschleunigung auf {value} setzen</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>Abbremsung auf {value} setzen</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>Drehen auf {value} setzen</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Drehtempo auf {value} setzen</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Tempo auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Persist</name>
    <message>
        <source>Persist</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>When a layout is played again, its instances are as they were left: a coin that was taken stays gone.</source>
        <translation>Wird eine Szene erneut gespielt, sind seine Instanzen so, wie sie verlassen wurden: Eine eingesammelte Münze bleibt weg.</translation>
    </message>
</context>
<context>
    <name>Physics</name>
    <message>
        <source>X (right)</source>
        <translation>X (rechts)</translation>
    </message>
    <message>
        <source>Y (down; negative is up)</source>
        <translation>Y (unten; negativ ist oben)</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Angle (0 is right, -90 is up)</source>
        <translation>Winkel (0 ist rechts, -90 oben)</translation>
    </message>
    <message>
        <source>One instant shove, as for a jump or a shot. It takes effect in the next frame.</source>
        <translation>Ein einzelner Stoß, wie für einen Sprung oder Schuss. Er wirkt im nächsten Frame.</translation>
    </message>
    <message>
        <source>A steady push, as from an engine. It lasts one frame, so apply it on every frame.</source>
        <translation>Ein stetiger Schub wie von einem Antrieb. Er hält einen Frame an, übe ihn also in jedem Frame aus.</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Stöße und Kräfte</translation>
    </message>
    <message>
        <source>Apply impulse</source>
        <translation>Impuls geben</translation>
    </message>
    <message>
        <source>Apply impulse ({x}, {y})</source>
        <translation>Impuls ({x}, {y}) geben</translation>
    </message>
    <message>
        <source>Apply impulse at angle</source>
        <translation>Impuls im Winkel geben</translation>
    </message>
    <message>
        <source>Apply impulse {strength} at {angle}</source>
        <translation>Impuls {strength} im Winkel {angle} geben</translation>
    </message>
    <message>
        <source>Apply force</source>
        <translation>Kraft ausüben</translation>
    </message>
    <message>
        <source>Apply force ({x}, {y})</source>
        <translation>Kraft ({x}, {y}) ausüben</translation>
    </message>
    <message>
        <source>Apply force at angle</source>
        <translation>Kraft im Winkel ausüben</translation>
    </message>
    <message>
        <source>Apply force {strength} at {angle}</source>
        <translation>Kraft {strength} im Winkel {angle} ausüben</translation>
    </message>
    <message>
        <source>Torque (clockwise)</source>
        <translation>Drehmoment (im Uhrzeigersinn)</translation>
    </message>
    <message>
        <source>Apply torque</source>
        <translation>Drehmoment ausüben</translation>
    </message>
    <message>
        <source>Apply torque {torque}</source>
        <translation>Drehmoment {torque} ausüben</translation>
    </message>
    <message>
        <source>A steady twist, as from a motor. It lasts one frame, so apply it on every frame.</source>
        <translation>Eine stetige Drehkraft wie von einem Motor. Sie hält einen Frame an, übe sie also in jedem Frame aus.</translation>
    </message>
    <message>
        <source>Apply torque impulse</source>
        <translation>Drehimpuls geben</translation>
    </message>
    <message>
        <source>Apply torque impulse {torque}</source>
        <translation>Drehimpuls {torque} geben</translation>
    </message>
    <message>
        <source>One instant twist. It takes effect in the next frame.</source>
        <translation>Ein einzelner Drehstoß. Er wirkt im nächsten Frame.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Pixels per second to the right.</source>
        <translation>Pixel pro Sekunde nach rechts.</translation>
    </message>
    <message>
        <source>Pixels per second downward.</source>
        <translation>Pixel pro Sekunde nach unten.</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>Grad pro Sekunde im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>Pixel pro Sekunde, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Tempo vergleichen</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>Tempo ist {op} {value}</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Set velocity to ({x}, {y})</source>
        <translation>Geschwindigkeit auf ({x}, {y}) setzen</translation>
    </message>
    <message>
        <source>In pixels per second, at once and whatever its mass. It does not cancel a push that is waiting.</source>
        <translation>In Pixeln pro Sekunde, sofort und unabhängig von der Masse. Ein noch ausstehender Stoß wird nicht aufgehoben.</translation>
    </message>
    <message>
        <source>Set angular velocity</source>
        <translation>Drehgeschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Set angular velocity to {speed}</source>
        <translation>Drehgeschwindigkeit auf {speed} setzen</translation>
    </message>
    <message>
        <source>Degrees per second</source>
        <translation>Grad pro Sekunde</translation>
    </message>
    <message>
        <source>How heavy it is for its size. Mass is density times area, divided by 50.</source>
        <translation>Wie schwer es für seine Größe ist. Die Masse ist Dichte mal Fläche, geteilt durch 50.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>Körperform</translation>
    </message>
    <message>
        <source>The shape that collides: the object&apos;s own outline, its box, or the largest circle in that box.</source>
        <translation>Die Form, die kollidiert: der eigene Umriss des Objekts, sein Rechteck oder der größte Kreis darin.</translation>
    </message>
    <message>
        <source>Object&apos;s outline</source>
        <translation>Umriss des Objekts</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass. At 0, the density is used as it is.</source>
        <translation>Setzt die Dichte so, dass der Körper diese Masse hat. Bei 0 gilt die Dichte, wie sie ist.</translation>
    </message>
    <message>
        <source>The area of its shape, in square pixels.</source>
        <translation>Die Fläche seiner Form in Quadratpixeln.</translation>
    </message>
    <message>
        <source>Set type</source>
        <translation>Typ setzen</translation>
    </message>
    <message>
        <source>Set body type to {type}</source>
        <translation>Körpertyp auf {type} setzen</translation>
    </message>
    <message>
        <source>Set density</source>
        <translation>Dichte setzen</translation>
    </message>
    <message>
        <source>Set density to {value}</source>
        <translation>Dichte auf {value} setzen</translation>
    </message>
    <message>
        <source>Set mass</source>
        <translation>Masse setzen</translation>
    </message>
    <message>
        <source>Set mass to {value}</source>
        <translation>Masse auf {value} setzen</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass.</source>
        <translation>Setzt die Dichte so, dass der Körper diese Masse hat.</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>How well it bounces: 0 not at all, 1 with all its speed.</source>
        <translation>Wie gut es abprallt: 0 gar nicht, 1 mit vollem Tempo.</translation>
    </message>
    <message>
        <source>Set elasticity</source>
        <translation>Elastizität setzen</translation>
    </message>
    <message>
        <source>Set elasticity to {value}</source>
        <translation>Elastizität auf {value} setzen</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How well it grips: 0 is like ice, 1 like rubber.</source>
        <translation>Wie gut es haftet: 0 wie Eis, 1 wie Gummi.</translation>
    </message>
    <message>
        <source>Set friction</source>
        <translation>Reibung setzen</translation>
    </message>
    <message>
        <source>Set friction to {value}</source>
        <translation>Reibung auf {value} setzen</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>Schwerkraftfaktor</translation>
    </message>
    <message>
        <source>How strongly gravity pulls it: 1 as usual, 0 not at all, and below 0 upward.</source>
        <translation>Wie stark die Schwerkraft daran zieht: 1 wie üblich, 0 gar nicht und unter 0 nach oben.</translation>
    </message>
    <message>
        <source>Set gravity scale</source>
        <translation>Schwerkraftfaktor setzen</translation>
    </message>
    <message>
        <source>Set gravity scale to {value}</source>
        <translation>Schwerkraftfaktor auf {value} setzen</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Lineare Dämpfung</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself, as in thick air.</source>
        <translation>Wie schnell es von selbst langsamer wird, wie in zäher Luft.</translation>
    </message>
    <message>
        <source>Set linear damping</source>
        <translation>Lineare Dämpfung setzen</translation>
    </message>
    <message>
        <source>Set linear damping to {value}</source>
        <translation>Lineare Dämpfung auf {value} setzen</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>Drehdämpfung</translation>
    </message>
    <message>
        <source>How quickly it stops spinning by itself.</source>
        <translation>Wie schnell es von selbst aufhört, sich zu drehen.</translation>
    </message>
    <message>
        <source>Set angular damping</source>
        <translation>Drehdämpfung setzen</translation>
    </message>
    <message>
        <source>Set angular damping to {value}</source>
        <translation>Drehdämpfung auf {value} setzen</translation>
    </message>
    <message>
        <source>Prevent rotation</source>
        <translation>Drehsperre</translation>
    </message>
    <message>
        <source>Keeps it from tipping over: for a player character.</source>
        <translation>Verhindert, dass es umkippt: für eine Spielfigur.</translation>
    </message>
    <message>
        <source>Fast-moving</source>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>Kann schlafen</translation>
    </message>
    <message>
        <source>Lets it rest, and cost nothing, until something disturbs it.</source>
        <translation>Lässt es ruhen, ohne Rechenzeit zu kosten, bis etwas es stört.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Shapes that make up the body, used instead of the body shape.</source>
        <translation>Formen, aus denen der Körper besteht. Sie ersetzen die Körperform.</translation>
    </message>
    <message>
        <source>Is touching</source>
        <translation>Berührt</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>Berührt {object}</translation>
    </message>
    <message>
        <source>Is sleeping</source>
        <translation>Schläft</translation>
    </message>
    <message>
        <source>True once it has lain still for half a second.</source>
        <translation>Wahr, sobald es eine halbe Sekunde still gelegen hat.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Makes it fall, bounce, roll and push other bodies. Floors and walls need it too, as fixed bodies.</source>
        <translation>Lässt es fallen, abprallen, rollen und andere Körper anstoßen. Auch Böden und Wände brauchen es, als feste Körper.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>{0} is too far away for physics, so its body was kept within 10,000,000 pixels.</source>
        <translation>{0} ist zu weit weg für die Physik, daher wurde sein Körper innerhalb von 10 000 000 Pixeln gehalten.</translation>
    </message>
    <message>
        <source>{0} is too small or too large for physics, so its body was kept between 1 and 1,000,000 pixels.</source>
        <translation>{0} ist zu klein oder zu groß für die Physik, daher wurde sein Körper zwischen 1 und 1 000 000 Pixeln gehalten.</translation>
    </message>
    <message>
        <source>Part of the shape of {0} is too thin for physics, and was left out.</source>
        <translation>Ein Teil der Form von {0} ist zu dünn für die Physik und wurde weggelassen.</translation>
    </message>
    <message>
        <source>{1} will fall along with {0}. If it is a floor, set its Physics Type to Fixed.</source>
        <translation>{1} wird zusammen mit {0} fallen. Wenn es ein Boden ist, setze seinen Physik-Typ auf „Fest“.</translation>
    </message>
    <message>
        <source>{0} will fall through {1}. If that is a floor, give it Physics too, with the Type Fixed.</source>
        <translation>{0} wird durch {1} hindurchfallen. Wenn das ein Boden ist, gib ihm auch Physik, mit dem Typ „Fest“.</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Exact mass</source>
        <translation>Genaue Masse</translation>
    </message>
    <message>
        <source>This reads the speed of {0} from before the push above, which lands in the next frame. To cap its speed, set Top speed in its Physics.</source>
        <translation>Dies liest das Tempo von {0} vor dem Stoß darüber, der erst im nächsten Frame wirkt. Um das Tempo zu begrenzen, setze „Tempolimit“ in seiner Physik.</translation>
    </message>
    <message>
        <source>This does nothing here. It works only under “On pre-collision”.</source>
        <translation>Dies bewirkt hier nichts. Es funktioniert nur unter „Vor Kollision“.</translation>
    </message>
    <message>
        <source>This does nothing, because {0} is a fixed body. Set its Physics Type to Dynamic or Kinematic.</source>
        <translation>Dies bewirkt nichts, weil {0} ein fester Körper ist. Setze seinen Physik-Typ auf „Dynamisch“ oder „Kinematisch“.</translation>
    </message>
    <message>
        <source>This does nothing, because only a dynamic body can be pushed, and {0} is not one. Set its Physics Type to Dynamic.</source>
        <translation>Dies bewirkt nichts, weil sich nur ein dynamischer Körper anstoßen lässt und {0} keiner ist. Setze seinen Physik-Typ auf „Dynamisch“.</translation>
    </message>
    <message>
        <source>This does nothing, because it is for kinematic bodies, and {0} is not one. Set its Physics Type to Kinematic.</source>
        <translation>Dies bewirkt nichts, weil es für kinematische Körper ist und {0} keiner ist. Setze seinen Physik-Typ auf „Kinematisch“.</translation>
    </message>
    <message>
        <source>{0} has no element {1}. They are numbered from 1 to {2}.</source>
        <translation>{0} hat kein Element {1}. Sie sind von 1 bis {2} nummeriert.</translation>
    </message>
    <message>
        <source>This can never fire: a contact needs a dynamic body, and neither {0} nor {1} is one. Use “On overlap start”.</source>
        <translation>Dies kann nie auslösen: Ein Kontakt braucht einen dynamischen Körper, und weder {0} noch {1} ist einer. Verwende „Bei Überlappungsbeginn“.</translation>
    </message>
    <message>
        <source>This can never fire: one of {0} and {1} is a sensor, which collides with nothing. Use “On overlap start”.</source>
        <translation>Dies kann nie auslösen: {0} oder {1} ist ein Sensor, der mit nichts kollidiert. Verwende „Bei Überlappungsbeginn“.</translation>
    </message>
    <message>
        <source>This can never fire: the collision filters of {0} and {1} keep them from colliding.</source>
        <translation>Dies kann nie auslösen: Die Kollisionsfilter von {0} und {1} verhindern, dass sie kollidieren.</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} are both fixed. Make the one that moves kinematic.</source>
        <translation>Dies kann nie auslösen: {0} und {1} sind beide fest. Mach das, was sich bewegt, kinematisch.</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} collide, so they do not overlap. Use “On contact start”, or make one a sensor.</source>
        <translation>Dies kann nie auslösen: {0} und {1} kollidieren und überlappen sich daher nicht. Verwende „Bei Kontaktbeginn“ oder mach eines zum Sensor.</translation>
    </message>
    <message>
        <source>This can never fire: {0} can only be inside a sensor, and {1} has none.</source>
        <translation>Dies kann nie auslösen: {0} kann nur in einem Sensor sein, und {1} hat keinen.</translation>
    </message>
    <message>
        <source>This can never fire: {0} is not notified of {1}. Give {0} a collision filter with that group under Notify.</source>
        <translation>Dies kann nie auslösen: {0} bemerkt {1} nicht. Gib {0} einen Kollisionsfilter mit dieser Gruppe unter „Bemerken“.</translation>
    </message>
    <message>
        <source>This can never fire, because {0} has no Physics. Give it that, or use “On collision”.</source>
        <translation>Dies kann nie auslösen, weil {0} keine Physik hat. Füge sie hinzu oder verwende „Bei Kollision“.</translation>
    </message>
    <message>
        <source>The direction that it moves in: 0 is right and 90 is down.</source>
        <translation>Seine Bewegungsrichtung: 0 ist rechts und 90 unten.</translation>
    </message>
    <message>
        <source>Tests how fast it moves. A push in this same frame does not count yet.</source>
        <translation>Prüft, wie schnell es sich bewegt. Ein Stoß im selben Frame zählt noch nicht.</translation>
    </message>
    <message>
        <source>Compare X velocity</source>
        <translation>X-Geschwindigkeit vergleichen</translation>
    </message>
    <message>
        <source>X velocity is {op} {value}</source>
        <translation>X-Geschwindigkeit ist {op} {value}</translation>
    </message>
    <message>
        <source>Compare Y velocity</source>
        <translation>Y-Geschwindigkeit vergleichen</translation>
    </message>
    <message>
        <source>Y velocity is {op} {value}</source>
        <translation>Y-Geschwindigkeit ist {op} {value}</translation>
    </message>
    <message>
        <source>Compare angular velocity</source>
        <translation>Drehgeschwindigkeit vergleichen</translation>
    </message>
    <message>
        <source>Angular velocity is {op} {value}</source>
        <translation>Drehgeschwindigkeit ist {op} {value}</translation>
    </message>
    <message>
        <source>In pixels per second. It keeps its speed along the other axis: for walking and jumping.</source>
        <translation>In Pixeln pro Sekunde. Sein Tempo auf der anderen Achse bleibt: zum Gehen und Springen.</translation>
    </message>
    <message>
        <source>Set X velocity</source>
        <translation>X-Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Set Y velocity</source>
        <translation>Y-Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Set velocity at angle</source>
        <translation>Geschwindigkeit im Winkel setzen</translation>
    </message>
    <message>
        <source>Set velocity to {speed} at {angle}</source>
        <translation>Geschwindigkeit auf {speed} im Winkel {angle} setzen</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>Pixel pro Sekunde</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Wecken</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>Aufwecken</translation>
    </message>
    <message>
        <source>Ends its sleep in the next frame. Anything that disturbs it does that too.</source>
        <translation>Beendet seinen Schlaf im nächsten Frame. Das tut auch alles, was es stört.</translation>
    </message>
    <message>
        <source>Seconds (0 is by the next frame)</source>
        <translation>Sekunden (0 ist bis zum nächsten Frame)</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Bewegen zu</translation>
    </message>
    <message>
        <source>Move to ({x}, {y}) in {seconds} seconds</source>
        <translation>In {seconds} Sekunden zu ({x}, {y}) bewegen</translation>
    </message>
    <message>
        <source>Glides a kinematic body there, and stops it. On the way it pushes other bodies, and carries those that rest on it.</source>
        <translation>Lässt einen kinematischen Körper dorthin gleiten und hält ihn an. Unterwegs schiebt er andere Körper und trägt die, die auf ihm liegen.</translation>
    </message>
    <message>
        <source>Turn to</source>
        <translation>Drehen auf</translation>
    </message>
    <message>
        <source>Turn to {angle} in {seconds} seconds</source>
        <translation>In {seconds} Sekunden auf {angle} drehen</translation>
    </message>
    <message>
        <source>Swings a kinematic body about its origin, the shorter way round, and stops it: for a flipper or a gate.</source>
        <translation>Schwenkt einen kinematischen Körper auf dem kürzeren Weg um seinen Ursprung und hält ihn an: für einen Flipper oder ein Tor.</translation>
    </message>
    <message>
        <source>Is moving to a target</source>
        <translation>Bewegt sich zu einem Ziel</translation>
    </message>
    <message>
        <source>True from “Move to” or “Turn to” until it has stopped there.</source>
        <translation>Wahr ab „Bewegen zu“ oder „Drehen auf“, bis es dort angehalten hat.</translation>
    </message>
    <message>
        <source>Is CCD active</source>
        <translation>CCD ist aktiv</translation>
    </message>
    <message>
        <source>CCD is active</source>
        <translation>CCD ist aktiv</translation>
    </message>
    <message>
        <source>True if it is set to Fast-moving, and has just moved more than half its thickness in one frame.</source>
        <translation>Wahr, wenn es auf „Sehr schnell“ steht und sich gerade in einem Frame um mehr als seine halbe Dicke bewegt hat.</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>Wird gezogen</translation>
    </message>
    <message>
        <source>True while the player holds it with the mouse. It must be Draggable.</source>
        <translation>Wahr, solange der Spieler es mit der Maus hält. Es muss „Ziehbar“ sein.</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Kinematisch</translation>
    </message>
    <message>
        <source>A dynamic body falls and is pushed about. A fixed one, such as a floor, stays where it is. A kinematic one, such as a lift, moves only as events say, and pushes the others.</source>
        <translation>Ein dynamischer Körper fällt und wird herumgestoßen. Ein fester, etwa ein Boden, bleibt, wo er ist. Ein kinematischer, etwa ein Aufzug, bewegt sich nur durch Ereignisse und schiebt die anderen.</translation>
    </message>
    <message>
        <source>“dynamic”, “fixed” or “kinematic”.</source>
        <translation>„dynamic“, „fixed“ oder „kinematic“.</translation>
    </message>
    <message>
        <source>Is of type</source>
        <translation>Ist vom Typ</translation>
    </message>
    <message>
        <source>Body type is {type}</source>
        <translation>Körpertyp ist {type}</translation>
    </message>
    <message>
        <source>“polygon”, “box” or “circle”.</source>
        <translation>„polygon“, „box“ oder „circle“.</translation>
    </message>
    <message>
        <source>Set shape</source>
        <translation>Form setzen</translation>
    </message>
    <message>
        <source>Says what it collides with, and what its contact and overlap triggers hear of.</source>
        <translation>Bestimmt, womit es kollidiert und was seine Auslöser für Kontakt und Überlappung bemerken.</translation>
    </message>
    <message>
        <source>Collision filter</source>
        <translation>Kollisionsfilter</translation>
    </message>
    <message>
        <source>The name of its collision filter. Empty if it has none.</source>
        <translation>Der Name seines Kollisionsfilters. Leer, wenn es keinen hat.</translation>
    </message>
    <message>
        <source>Set collision filter</source>
        <translation>Kollisionsfilter setzen</translation>
    </message>
    <message>
        <source>Set collision filter to {filter}</source>
        <translation>Kollisionsfilter auf {filter} setzen</translation>
    </message>
    <message>
        <source>no filter</source>
        <translation>kein Filter</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Collides with nothing, but notices what overlaps it: water, a goal, a trap.</source>
        <translation>Kollidiert mit nichts, bemerkt aber, was es überlappt: Wasser, ein Ziel, eine Falle.</translation>
    </message>
    <message>
        <source>Set sensor</source>
        <translation>Sensor setzen</translation>
    </message>
    <message>
        <source>The heavier it is, the less a push does. 0 for a fixed or kinematic body.</source>
        <translation>Je schwerer es ist, desto weniger bewirkt ein Stoß. 0 bei einem festen oder kinematischen Körper.</translation>
    </message>
    <message>
        <source>The X of its center of mass, in the layout.</source>
        <translation>Das X seines Schwerpunkts in der Szene.</translation>
    </message>
    <message>
        <source>The Y of its center of mass, in the layout.</source>
        <translation>Das Y seines Schwerpunkts in der Szene.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>It never goes faster than this many pixels per second, however it is pushed. At 0, there is no cap.</source>
        <translation>Es wird nie schneller als so viele Pixel pro Sekunde, egal wie es angestoßen wird. Bei 0 gibt es kein Limit.</translation>
    </message>
    <message>
        <source>Set top speed</source>
        <translation>Tempolimit setzen</translation>
    </message>
    <message>
        <source>Set top speed to {value}</source>
        <translation>Tempolimit auf {value} setzen</translation>
    </message>
    <message>
        <source>Top spin</source>
        <translation>Drehlimit</translation>
    </message>
    <message>
        <source>It never turns faster than this many degrees per second. At 0, there is no cap.</source>
        <translation>Es dreht sich nie schneller als so viele Grad pro Sekunde. Bei 0 gibt es kein Limit.</translation>
    </message>
    <message>
        <source>Set top spin</source>
        <translation>Drehlimit setzen</translation>
    </message>
    <message>
        <source>Set top spin to {value}</source>
        <translation>Drehlimit auf {value} setzen</translation>
    </message>
    <message>
        <source>Set prevent rotation</source>
        <translation>Drehsperre setzen</translation>
    </message>
    <message>
        <source>Follows its whole path between frames (CCD), so that it cannot pass through other moving bodies or skip a sensor: for a shot.</source>
        <translation>Verfolgt seine ganze Bahn zwischen den Frames (CCD), damit es nicht durch andere bewegte Körper fliegt oder einen Sensor überspringt: für einen Schuss.</translation>
    </message>
    <message>
        <source>Set fast-moving (CCD)</source>
        <translation>„Sehr schnell“ setzen (CCD)</translation>
    </message>
    <message>
        <source>Set can sleep</source>
        <translation>„Kann schlafen“ setzen</translation>
    </message>
    <message>
        <source>Draggable</source>
        <translation>Ziehbar</translation>
    </message>
    <message>
        <source>The player can pick it up and throw it with the left mouse button.</source>
        <translation>Der Spieler kann es mit der linken Maustaste aufheben und werfen.</translation>
    </message>
    <message>
        <source>Set draggable</source>
        <translation>Ziehbar setzen</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>While this is off it has no body: it stays put and meets nothing. Its velocity and joints wait for it.</source>
        <translation>Solange dies aus ist, hat es keinen Körper: Es bleibt stehen und trifft auf nichts. Geschwindigkeit und Gelenke bleiben für später erhalten.</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>Ist aktiviert</translation>
    </message>
    <message>
        <source>Physics is enabled</source>
        <translation>Physik ist aktiviert</translation>
    </message>
    <message>
        <source>True unless its Physics is switched off.</source>
        <translation>Wahr, außer seine Physik ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Element is enabled</source>
        <translation>Element ist aktiviert</translation>
    </message>
    <message>
        <source>Element {element} is enabled</source>
        <translation>Element {element} ist aktiviert</translation>
    </message>
    <message>
        <source>True unless this element is switched off.</source>
        <translation>Wahr, außer dieses Element ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Element is a sensor</source>
        <translation>Element ist ein Sensor</translation>
    </message>
    <message>
        <source>Element {element} is a sensor</source>
        <translation>Element {element} ist ein Sensor</translation>
    </message>
    <message>
        <source>True if this element only notices, and does not collide.</source>
        <translation>Wahr, wenn dieses Element nur bemerkt und nicht kollidiert.</translation>
    </message>
    <message>
        <source>Set element enabled</source>
        <translation>Element aktivieren</translation>
    </message>
    <message>
        <source>Set element {element} enabled to {enabled}</source>
        <translation>Element {element} aktivieren: {enabled}</translation>
    </message>
    <message>
        <source>An element that is off meets nothing. The body keeps its mass and balance.</source>
        <translation>Ein ausgeschaltetes Element trifft auf nichts. Der Körper behält Masse und Schwerpunkt.</translation>
    </message>
    <message>
        <source>Set element sensor</source>
        <translation>Element als Sensor setzen</translation>
    </message>
    <message>
        <source>Set element {element} sensor to {sensor}</source>
        <translation>Element {element} als Sensor setzen: {sensor}</translation>
    </message>
    <message>
        <source>Makes one element a sensor, or solid, whatever the rest of the body is.</source>
        <translation>Macht ein Element zum Sensor oder massiv, egal was der Rest des Körpers ist.</translation>
    </message>
    <message>
        <source>Set element filter</source>
        <translation>Elementfilter setzen</translation>
    </message>
    <message>
        <source>Set the filter of element {element} to {filter}</source>
        <translation>Filter von Element {element} auf {filter} setzen</translation>
    </message>
    <message>
        <source>Gives one element a collision filter of its own.</source>
        <translation>Gibt einem Element einen eigenen Kollisionsfilter.</translation>
    </message>
    <message>
        <source>Gives one element a value of its own, in place of the body&apos;s.</source>
        <translation>Gibt einem Element einen eigenen Wert anstelle des Werts des Körpers.</translation>
    </message>
    <message>
        <source>The density of one element.</source>
        <translation>Die Dichte eines Elements.</translation>
    </message>
    <message>
        <source>Set element density</source>
        <translation>Elementdichte setzen</translation>
    </message>
    <message>
        <source>Set the density of element {element} to {value}</source>
        <translation>Dichte von Element {element} auf {value} setzen</translation>
    </message>
    <message>
        <source>The friction of one element.</source>
        <translation>Die Reibung eines Elements.</translation>
    </message>
    <message>
        <source>Set element friction</source>
        <translation>Elementreibung setzen</translation>
    </message>
    <message>
        <source>Set the friction of element {element} to {value}</source>
        <translation>Reibung von Element {element} auf {value} setzen</translation>
    </message>
    <message>
        <source>The elasticity of one element.</source>
        <translation>Die Elastizität eines Elements.</translation>
    </message>
    <message>
        <source>Set element elasticity</source>
        <translation>Elementelastizität setzen</translation>
    </message>
    <message>
        <source>Set the elasticity of element {element} to {value}</source>
        <translation>Elastizität von Element {element} auf {value} setzen</translation>
    </message>
    <message>
        <source>Reset elements</source>
        <translation>Elemente zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all elements</source>
        <translation>Alle Elemente zurücksetzen</translation>
    </message>
    <message>
        <source>Undoes whatever events have done to single elements.</source>
        <translation>Macht alles rückgängig, was Ereignisse an einzelnen Elementen geändert haben.</translation>
    </message>
    <message>
        <source>How many elements it has.</source>
        <translation>Wie viele Elemente es hat.</translation>
    </message>
    <message>
        <source>The name of one element.</source>
        <translation>Der Name eines Elements.</translation>
    </message>
    <message>
        <source>The number of one element, from 1.</source>
        <translation>Die Nummer eines Elements, ab 1.</translation>
    </message>
    <message>
        <source>The X of the middle of one element, in the layout.</source>
        <translation>Das X der Mitte eines Elements in der Szene.</translation>
    </message>
    <message>
        <source>The Y of the middle of one element, in the layout.</source>
        <translation>Das Y der Mitte eines Elements in der Szene.</translation>
    </message>
    <message>
        <source>1 if the element is on, and 0 if it is off.</source>
        <translation>1, wenn das Element an ist, und 0, wenn es aus ist.</translation>
    </message>
    <message>
        <source>The name of one element&apos;s collision filter.</source>
        <translation>Der Name des Kollisionsfilters eines Elements.</translation>
    </message>
    <message>
        <source>Element (number or name)</source>
        <translation>Element (Nummer oder Name)</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Where it would be if it got this impulse now. For an aiming arc, ask a shot that waits with its Physics switched off.</source>
        <translation>Wo es wäre, wenn es jetzt diesen Impuls bekäme. Für einen Zielbogen frage ein Geschoss ab, das mit ausgeschalteter Physik wartet.</translation>
    </message>
    <message>
        <source>impulse along this axis</source>
        <translation>Impuls auf dieser Achse</translation>
    </message>
    <message>
        <source>impulse X</source>
        <translation>Impuls X</translation>
    </message>
    <message>
        <source>impulse Y</source>
        <translation>Impuls Y</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Its X after this long, if it touches nothing on the way.</source>
        <translation>Sein X nach dieser Zeit, wenn es unterwegs nichts berührt.</translation>
    </message>
    <message>
        <source>Its Y after this long, if it touches nothing on the way.</source>
        <translation>Sein Y nach dieser Zeit, wenn es unterwegs nichts berührt.</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this X in this time.</source>
        <translation>Die Kraft, die es in dieser Zeit zu diesem X bringt, wenn sie in jedem Frame wirkt.</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this Y in this time.</source>
        <translation>Die Kraft, die es in dieser Zeit zu diesem Y bringt, wenn sie in jedem Frame wirkt.</translation>
    </message>
    <message>
        <source>The torque, applied on every frame, that turns it to this angle in this time, the shorter way round.</source>
        <translation>Das Drehmoment, das es in dieser Zeit auf dem kürzeren Weg auf diesen Winkel dreht, wenn es in jedem Frame wirkt.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The steady force against its motion that stops it in this time, leaving gravity aside.</source>
        <translation>Die stetige Kraft gegen seine Bewegung, die es in dieser Zeit anhält, ohne die Schwerkraft gerechnet.</translation>
    </message>
    <message>
        <source>The degrees per second at which it rolls along at this speed.</source>
        <translation>Die Grad pro Sekunde, mit denen es bei diesem Tempo rollt.</translation>
    </message>
    <message>
        <source>pixels per second</source>
        <translation>Pixel pro Sekunde</translation>
    </message>
    <message>
        <source>At image point (0 is the center of mass)</source>
        <translation>Am Bezugspunkt (0 ist der Schwerpunkt)</translation>
    </message>
    <message>
        <source>Apply torque toward angle</source>
        <translation>Drehmoment zu Winkel ausüben</translation>
    </message>
    <message>
        <source>Apply torque {torque} toward {angle}</source>
        <translation>Drehmoment {torque} zu {angle} hin ausüben</translation>
    </message>
    <message>
        <source>A steady twist, the shorter way round to an angle. It lasts one frame. Add angular damping, or it swings past.</source>
        <translation>Eine stetige Drehkraft, auf dem kürzeren Weg zu einem Winkel. Sie hält einen Frame an. Füge Drehdämpfung hinzu, sonst schwingt es darüber hinaus.</translation>
    </message>
    <message>
        <source>Apply blast</source>
        <translation>Druckwelle auslösen</translation>
    </message>
    <message>
        <source>Apply blast {strength} from ({x}, {y}) within {radius} pixels</source>
        <translation>Druckwelle {strength} von ({x}, {y}) im Umkreis von {radius} Pixeln auslösen</translation>
    </message>
    <message>
        <source>An explosion: an impulse away from a point. It is full at the point, and fades to nothing at the radius. A negative one pulls in.</source>
        <translation>Eine Explosion: ein Impuls von einem Punkt weg. Am Punkt wirkt er voll und nimmt bis zum Radius auf null ab. Ein negativer zieht an.</translation>
    </message>
    <message>
        <source>Radius in pixels</source>
        <translation>Radius in Pixeln</translation>
    </message>
    <message>
        <source>Apply impulse toward position</source>
        <translation>Impuls zu Position geben</translation>
    </message>
    <message>
        <source>Apply impulse {strength} toward ({x}, {y})</source>
        <translation>Impuls {strength} in Richtung ({x}, {y}) geben</translation>
    </message>
    <message>
        <source>Apply force toward position</source>
        <translation>Kraft zu Position ausüben</translation>
    </message>
    <message>
        <source>Apply force {strength} toward ({x}, {y})</source>
        <translation>Kraft {strength} in Richtung ({x}, {y}) ausüben</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Schwerkraft setzen</translation>
    </message>
    <message>
        <source>Set gravity to ({x}, {y})</source>
        <translation>Schwerkraft auf ({x}, {y}) setzen</translation>
    </message>
    <message>
        <source>For all bodies, in pixels per second squared, until the layout ends. The usual is (0, 500).</source>
        <translation>Für alle Körper, in Pixeln pro Sekunde zum Quadrat, bis die Szene endet. Üblich ist (0, 500).</translation>
    </message>
    <message>
        <source>The pull to the right, in pixels per second squared.</source>
        <translation>Der Zug nach rechts, in Pixeln pro Sekunde zum Quadrat.</translation>
    </message>
    <message>
        <source>The pull downward, in pixels per second squared.</source>
        <translation>Der Zug nach unten, in Pixeln pro Sekunde zum Quadrat.</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>Only what collides with</source>
        <translation>Nur was kollidiert mit</translation>
    </message>
    <message>
        <source>Finds sensors</source>
        <translation>Findet Sensoren</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>Strahl aussenden</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>Von X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>Von Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Bis X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Bis Y</translation>
    </message>
    <message>
        <source>Find body at point</source>
        <translation>Körper an Punkt suchen</translation>
    </message>
    <message>
        <source>Find the body at ({x}, {y})</source>
        <translation>Körper bei ({x}, {y}) suchen</translation>
    </message>
    <message>
        <source>Ray or point hit something</source>
        <translation>Strahl oder Punkt hat getroffen</translation>
    </message>
    <message>
        <source>The last ray or point hit something</source>
        <translation>Der letzte Strahl oder Punkt hat etwas getroffen</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” or “Find body at point” found a body.</source>
        <translation>Wahr, wenn das letzte „Strahl aussenden“ oder „Körper an Punkt suchen“ einen Körper gefunden hat.</translation>
    </message>
    <message>
        <source>The UID of what the last ray or point hit. -1 if it hit nothing.</source>
        <translation>Die UID dessen, was der letzte Strahl oder Punkt traf. -1, wenn er nichts traf.</translation>
    </message>
    <message>
        <source>The number of the element that was hit, from 1.</source>
        <translation>Die Nummer des getroffenen Elements, ab 1.</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for left to 1 for right.</source>
        <translation>Wohin die getroffene Fläche zeigt, von -1 für links bis 1 für rechts.</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for up to 1 for down.</source>
        <translation>Wohin die getroffene Fläche zeigt, von -1 für oben bis 1 für unten.</translation>
    </message>
    <message>
        <source>The name of the element that was hit.</source>
        <translation>Der Name des getroffenen Elements.</translation>
    </message>
    <message>
        <source>How many bodies took part in the last physics update.</source>
        <translation>Wie viele Körper am letzten Physikschritt beteiligt waren.</translation>
    </message>
    <message>
        <source>Rays and points</source>
        <translation>Strahlen und Punkte</translation>
    </message>
    <message>
        <source>Was hit by ray or point</source>
        <translation>Von Strahl oder Punkt getroffen</translation>
    </message>
    <message>
        <source>Was hit by the last ray or point</source>
        <translation>Wurde vom letzten Strahl oder Punkt getroffen</translation>
    </message>
    <message>
        <source>Keeps the instance that System&apos;s last “Cast ray” or “Find body at point” found.</source>
        <translation>Behält die Instanz, die das letzte „Strahl aussenden“ oder „Körper an Punkt suchen“ von System gefunden hat.</translation>
    </message>
    <message>
        <source>On contact start</source>
        <translation>Bei Kontaktbeginn</translation>
    </message>
    <message>
        <source>On contact with {object}</source>
        <translation>Bei Kontakt mit {object}</translation>
    </message>
    <message>
        <source>Runs when one of its elements begins to press on one of the other&apos;s (“On collision” runs once for the whole body). Its filter must be notified of the other.</source>
        <translation>Läuft, wenn eines seiner Elemente auf eines des anderen zu drücken beginnt („Bei Kollision“ läuft einmal für den ganzen Körper). Sein Filter muss das andere bemerken.</translation>
    </message>
    <message>
        <source>Once for each</source>
        <translation>Einmal je</translation>
    </message>
    <message>
        <source>pair of elements</source>
        <translation>Elementpaar</translation>
    </message>
    <message>
        <source>contact point</source>
        <translation>Kontaktpunkt</translation>
    </message>
    <message>
        <source>On contact update</source>
        <translation>Während Kontakt</translation>
    </message>
    <message>
        <source>Runs on each later frame of a contact, until the bodies part or fall asleep. Its filter must be notified of the other.</source>
        <translation>Läuft in jedem weiteren Frame eines Kontakts, bis die Körper sich trennen oder einschlafen. Sein Filter muss das andere bemerken.</translation>
    </message>
    <message>
        <source>On contact lost</source>
        <translation>Bei Kontaktende</translation>
    </message>
    <message>
        <source>On contact with {object} lost</source>
        <translation>Wenn Kontakt mit {object} endet</translation>
    </message>
    <message>
        <source>Runs when two elements stop touching, unless one was destroyed. Its filter must be notified of the other.</source>
        <translation>Läuft, wenn sich zwei Elemente nicht mehr berühren, außer eines wurde zerstört. Sein Filter muss das andere bemerken.</translation>
    </message>
    <message>
        <source>On pre-collision</source>
        <translation>Vor Kollision</translation>
    </message>
    <message>
        <source>Runs just before two elements press on each other, on every frame that they would. “Cancel collision” lets them pass.</source>
        <translation>Läuft, kurz bevor zwei Elemente aufeinander drücken, und zwar in jedem solchen Frame. „Kollision abbrechen“ lässt sie hindurch.</translation>
    </message>
    <message>
        <source>Cancel collision</source>
        <translation>Kollision abbrechen</translation>
    </message>
    <message>
        <source>Cancel this collision</source>
        <translation>Diese Kollision abbrechen</translation>
    </message>
    <message>
        <source>In “On pre-collision”: the two elements pass through each other in this frame. For a one-way floor, or a broken shield.</source>
        <translation>In „Vor Kollision“: Die beiden Elemente durchdringen einander in diesem Frame. Für einen einseitigen Boden oder einen kaputten Schild.</translation>
    </message>
    <message>
        <source>Set collisions with an object</source>
        <translation>Kollisionen mit Objekt setzen</translation>
    </message>
    <message>
        <source>Set collisions with {object} to {enabled}</source>
        <translation>Kollisionen mit {object} auf {enabled} setzen</translation>
    </message>
    <message>
        <source>Off, no instance of this object collides with any of the other, whatever their filters say.</source>
        <translation>Ist dies aus, kollidiert keine Instanz dieses Objekts mit einer des anderen, egal was ihre Filter sagen.</translation>
    </message>
    <message>
        <source>On overlap start</source>
        <translation>Bei Überlappungsbeginn</translation>
    </message>
    <message>
        <source>Runs when two elements that do not collide begin to overlap. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>Läuft, wenn zwei Elemente, die nicht kollidieren, sich zu überlappen beginnen. Es muss ein Sensor sein, oder sein Filter muss das andere bemerken.</translation>
    </message>
    <message>
        <source>On overlap end</source>
        <translation>Bei Überlappungsende</translation>
    </message>
    <message>
        <source>Runs when two elements stop overlapping, unless one was destroyed. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>Läuft, wenn sich zwei Elemente nicht mehr überlappen, außer eines wurde zerstört. Es muss ein Sensor sein, oder sein Filter muss das andere bemerken.</translation>
    </message>
    <message>
        <source>On entirely inside</source>
        <translation>Wenn ganz innerhalb</translation>
    </message>
    <message>
        <source>On entirely inside {object}</source>
        <translation>Wenn ganz innerhalb von {object}</translation>
    </message>
    <message>
        <source>Runs when every one of its elements overlaps a sensor of that object, however many patches of it there are.</source>
        <translation>Läuft, wenn jedes seiner Elemente einen Sensor dieses Objekts überlappt, egal aus wie vielen Stücken es besteht.</translation>
    </message>
    <message>
        <source>On entirely outside</source>
        <translation>Wenn ganz außerhalb</translation>
    </message>
    <message>
        <source>On entirely outside {object}</source>
        <translation>Wenn ganz außerhalb von {object}</translation>
    </message>
    <message>
        <source>Runs when it was entirely inside, and now none of its elements overlaps a sensor of that object.</source>
        <translation>Läuft, wenn es ganz innerhalb war und jetzt keines seiner Elemente mehr einen Sensor dieses Objekts überlappt.</translation>
    </message>
    <message>
        <source>How many of its elements overlap a sensor of another body.</source>
        <translation>Wie viele seiner Elemente einen Sensor eines anderen Körpers überlappen.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>Element (0 is any)</source>
        <translation>Element (0 ist beliebig)</translation>
    </message>
    <message>
        <source>True while it presses on another physics body, asleep too. With the side “bottom”, it is the test for standing on the ground.</source>
        <translation>Wahr, solange es auf einen anderen Physikkörper drückt, auch im Schlaf. Mit der Seite „unten“ prüft es, ob es auf dem Boden steht.</translation>
    </message>
    <message>
        <source>In a trigger: the number of its own element that touched, from 1.</source>
        <translation>In einem Auslöser: die Nummer seines eigenen berührenden Elements, ab 1.</translation>
    </message>
    <message>
        <source>In a trigger: the number of the other body&apos;s element that touched, from 1.</source>
        <translation>In einem Auslöser: die Nummer des berührenden Elements des anderen Körpers, ab 1.</translation>
    </message>
    <message>
        <source>In a trigger: the name of its own element that touched.</source>
        <translation>In einem Auslöser: der Name seines eigenen berührenden Elements.</translation>
    </message>
    <message>
        <source>In a trigger: the name of the other body&apos;s element that touched.</source>
        <translation>In einem Auslöser: der Name des berührenden Elements des anderen Körpers.</translation>
    </message>
    <message>
        <source>In a trigger: the UID of the other body. -1 if there is none.</source>
        <translation>In einem Auslöser: die UID des anderen Körpers. -1, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>In a trigger: the X where the two met.</source>
        <translation>In einem Auslöser: das X, an dem sich die beiden trafen.</translation>
    </message>
    <message>
        <source>In a trigger: the Y where the two met.</source>
        <translation>In einem Auslöser: das Y, an dem sich die beiden trafen.</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for left to 1 for right.</source>
        <translation>In einem Auslöser: wohin das andere es drückt, von -1 für links bis 1 für rechts.</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for up to 1 for down.</source>
        <translation>In einem Auslöser: wohin das andere es drückt, von -1 für oben bis 1 für unten.</translation>
    </message>
    <message>
        <source>In a trigger: how hard the two hit, in the units of “Apply impulse”.</source>
        <translation>In einem Auslöser: wie hart die beiden aufeinandertrafen, in den Einheiten von „Impuls geben“.</translation>
    </message>
    <message>
        <source>Under a contact, overlap or collision trigger: tests which of its own elements that is about.</source>
        <translation>Unter einem Auslöser für Kontakt, Überlappung oder Kollision: prüft, um welches seiner eigenen Elemente es geht.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Sensors and overlaps</source>
        <translation>Sensoren und Überlappungen</translation>
    </message>
    <message>
        <source>A gear joint of {0} does nothing: it needs two dynamic bodies, each with a revolute or prismatic joint of its own.</source>
        <translation>Ein Zahnradgelenk von {0} bewirkt nichts: Es braucht zwei dynamische Körper mit je einem eigenen Dreh- oder Schubgelenk.</translation>
    </message>
    <message>
        <source>Finds the first body on a straight line, leaving out what it starts in. Then test “Was hit by ray or point”, or read HitX, HitY and the like.</source>
        <translation>Findet den ersten Körper auf einer Geraden, außer dem, in dem sie beginnt. Prüfe dann „Von Strahl oder Punkt getroffen“ oder lies HitX, HitY und Ähnliches.</translation>
    </message>
    <message>
        <source>Finds the front body that covers a point. Then test “Was hit by ray or point”. HitDistance, HitNormalX and HitNormalY give the nearest way out of it.</source>
        <translation>Findet den vordersten Körper, der einen Punkt bedeckt. Prüfe dann „Von Strahl oder Punkt getroffen“. HitDistance, HitNormalX und HitNormalY geben den kürzesten Weg hinaus an.</translation>
    </message>
    <message>
        <source>The X where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>Das X, an dem der letzte Strahl oder Punkt traf. Traf er nichts, das seines Endes.</translation>
    </message>
    <message>
        <source>The Y where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>Das Y, an dem der letzte Strahl oder Punkt traf. Traf er nichts, das seines Endes.</translation>
    </message>
    <message>
        <source>How many pixels the last ray went before it hit or ended.</source>
        <translation>Wie viele Pixel der letzte Strahl kam, bevor er traf oder endete.</translation>
    </message>
    <message>
        <source>While in contact with {object}</source>
        <translation>Während Kontakt mit {object}</translation>
    </message>
    <message>
        <source>Just before colliding with {object}</source>
        <translation>Kurz vor Kollision mit {object}</translation>
    </message>
    <message>
        <source>On starting to overlap {object}</source>
        <translation>Wenn Überlappung mit {object} beginnt</translation>
    </message>
    <message>
        <source>On no longer overlapping {object}</source>
        <translation>Wenn Überlappung mit {object} endet</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Touching element is</source>
        <translation>Berührendes Element ist</translation>
    </message>
    <message>
        <source>Its touching element is {element}</source>
        <translation>Sein berührendes Element ist {element}</translation>
    </message>
    <message>
        <source>The joints of {0} went out of control, and broke. Look for joints that fight each other, or for anchors far from a small body.</source>
        <translation>Die Gelenke von {0} sind außer Kontrolle geraten und gebrochen. Suche nach Gelenken, die gegeneinander arbeiten, oder nach Ankern weit weg von einem kleinen Körper.</translation>
    </message>
    <message>
        <source>Follow animation</source>
        <translation>Animation folgen</translation>
    </message>
    <message>
        <source>Gives the body the size and polygon of each frame that a sprite shows. Otherwise it keeps those of the object&apos;s first frame, which is steadier.</source>
        <translation>Gibt dem Körper Größe und Polygon jedes Frames, den ein Sprite zeigt. Sonst behält er die des ersten Frames des Objekts, was ruhiger ist.</translation>
    </message>
    <message>
        <source>Set follow animation</source>
        <translation>„Animation folgen“ setzen</translation>
    </message>
    <message>
        <source>{0} will fall through {1}: Solid stops Platform and the other movements, but not Physics. Give {1} Physics too, with the Type Fixed.</source>
        <translation>{0} wird durch {1} hindurchfallen: Barriere hält Plattformer und die anderen Bewegungen auf, aber nicht Physik. Gib {1} auch Physik, mit dem Typ „Fest“.</translation>
    </message>
    <message>
        <source>{1} and Physics both move {0}, so they will fight. Remove one, or set the Physics Type to Kinematic: then {1} moves it, and it still pushes other bodies.</source>
        <translation>{1} und Physik bewegen beide {0} und arbeiten daher gegeneinander. Entferne eines oder setze den Physik-Typ auf „Kinematisch“: Dann bewegt {1} es, und es schiebt weiterhin andere Körper.</translation>
    </message>
    <message>
        <source>Make {0} a fixed body</source>
        <translation>{0} zum festen Körper machen</translation>
    </message>
    <message>
        <source>Make this {0} fixed</source>
        <translation>Diese Instanz von {0} fest machen</translation>
    </message>
    <message>
        <source>Make {0} kinematic</source>
        <translation>{0} kinematisch machen</translation>
    </message>
    <message>
        <source>Set X velocity to {value}</source>
        <translation>X-Geschwindigkeit auf {value} setzen</translation>
    </message>
    <message>
        <source>Set Y velocity to {value}</source>
        <translation>Y-Geschwindigkeit auf {value} setzen</translation>
    </message>
    <message>
        <source>Set body shape to {value}</source>
        <translation>Körperform auf {value} setzen</translation>
    </message>
    <message>
        <source>Set follow animation to {value}</source>
        <translation>„Animation folgen“ auf {value} setzen</translation>
    </message>
    <message>
        <source>Set sensor to {value}</source>
        <translation>Sensor auf {value} setzen</translation>
    </message>
    <message>
        <source>Set prevent rotation to {value}</source>
        <translation>Drehsperre auf {value} setzen</translation>
    </message>
    <message>
        <source>Set fast-moving to {value}</source>
        <translation>„Sehr schnell“ auf {value} setzen</translation>
    </message>
    <message>
        <source>Set can sleep to {value}</source>
        <translation>„Kann schlafen“ auf {value} setzen</translation>
    </message>
    <message>
        <source>Set draggable to {value}</source>
        <translation>Ziehbar auf {value} setzen</translation>
    </message>
    <message>
        <source>Set Physics enabled to {value}</source>
        <translation>Physik aktivieren: {value}</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>Strahl von ({fromX}, {fromY}) nach ({toX}, {toY}) aussenden</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>Pin to object</source>
        <translation>An Objekt heften</translation>
    </message>
    <message>
        <source>Pin to {object} by {mode}</source>
        <translation>An {object} heften mit {mode}</translation>
    </message>
    <message>
        <source>From now on it keeps its present place beside the other. A rope only stops it from getting further away, and a bar keeps the distance.</source>
        <translation>Ab jetzt behält es seinen jetzigen Platz neben dem anderen. Ein Seil verhindert nur, dass es sich weiter entfernt, und eine Stange hält den Abstand.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>position and angle</source>
        <translation>Position und Winkel</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>a rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>a bar</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Pin chosen properties</source>
        <translation>Gewählte Eigenschaften anheften</translation>
    </message>
    <message>
        <source>Pin to {object}: X {x}, Y {y}, angle {angle}, size {size}</source>
        <translation>An {object} heften: X {x}, Y {y}, Winkel {angle}, Größe {size}</translation>
    </message>
    <message>
        <source>It follows only what you choose. Without the angle it does not swing round the other either, which suits a health bar.</source>
        <translation>Es folgt nur dem, was du wählst. Ohne den Winkel schwenkt es auch nicht um das andere herum, was zu einem Lebensbalken passt.</translation>
    </message>
    <message>
        <source>Pin to image point</source>
        <translation>An Bezugspunkt heften</translation>
    </message>
    <message>
        <source>Pin to image point {point} of {object}</source>
        <translation>An Bezugspunkt {point} von {object} heften</translation>
    </message>
    <message>
        <source>Keeps it on a named place of a sprite, through every frame of its animations: a sword in a hand.</source>
        <translation>Hält es an einer benannten Stelle eines Sprites, durch alle Frames seiner Animationen: ein Schwert in einer Hand.</translation>
    </message>
    <message>
        <source>Image point</source>
        <translation>Bezugspunkt</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Leaves it where it is, free to move.</source>
        <translation>Lässt es, wo es ist, und gibt es frei.</translation>
    </message>
    <message>
        <source>The length of its rope or bar, in pixels.</source>
        <translation>Die Länge seines Seils oder seiner Stange in Pixeln.</translation>
    </message>
    <message>
        <source>Set pin distance</source>
        <translation>Heftabstand setzen</translation>
    </message>
    <message>
        <source>Set pin distance to {distance}</source>
        <translation>Heftabstand auf {distance} setzen</translation>
    </message>
    <message>
        <source>Set destroy with it</source>
        <translation>Mitzerstören setzen</translation>
    </message>
    <message>
        <source>Whether it is destroyed when what it is pinned to is.</source>
        <translation>Ob es zusammen mit dem zerstört wird, woran es geheftet ist.</translation>
    </message>
    <message>
        <source>Destroy with it</source>
        <translation>Mitzerstören</translation>
    </message>
    <message>
        <source>Is pinned</source>
        <translation>Ist angeheftet</translation>
    </message>
    <message>
        <source>Keeps the instances that are pinned to something.</source>
        <translation>Behält die Instanzen, die an etwas geheftet sind.</translation>
    </message>
    <message>
        <source>The UID of what it is pinned to, or -1.</source>
        <translation>Die UID dessen, woran es geheftet ist, oder -1.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Lets events stick it to another object: a hat on a head, a turret on a tank.</source>
        <translation>Ereignisse können es an ein anderes Objekt heften: einen Hut auf einen Kopf, ein Geschütz auf einen Panzer.</translation>
    </message>
    <message>
        <source>Set destroy with it to {value}</source>
        <translation>Mitzerstören auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>PixelCanvas</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Bild leeren</translation>
    </message>
    <message>
        <source>Copy a picture first, here or in another program.</source>
        <translation>Kopiere zuerst ein Bild, hier oder in einem anderen Programm.</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Bild einfügen</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Bild verschieben</translation>
    </message>
    <message>
        <source>The arrow keys move the pen. Enter puts it down, and Enter again lifts it.</source>
        <translation>Die Pfeiltasten bewegen den Stift. Enter setzt ihn auf, und noch einmal Enter hebt ihn an.</translation>
    </message>
    <message>
        <source>Drag to rub out. [ and ] change the size.</source>
        <translation>Zieh zum Radieren. [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it, and Ctrl+click picks a color.</source>
        <translation>Klicke auf eine Fläche, um sie zu füllen. Die rechte Taste leert sie, Strg+Klick nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps the line level, upright or diagonal.</source>
        <translation>Zieh von einem Ende zum anderen. Umschalt hält die Linie waagerecht, senkrecht oder diagonal.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a square or a circle.</source>
        <translation>Zieh von Ecke zu Ecke. Umschalt ergibt ein Quadrat oder einen Kreis.</translation>
    </message>
    <message>
        <source>Click a color in the picture to draw with it.</source>
        <translation>Klicke auf eine Farbe im Bild, um damit zu zeichnen.</translation>
    </message>
    <message>
        <source>Drag the picture, or press the arrow keys. What leaves at one edge comes back at the other.</source>
        <translation>Zieh das Bild oder drücke die Pfeiltasten. Was an einem Rand verschwindet, kommt am anderen zurück.</translation>
    </message>
    <message>
        <source>Drag to draw. The right button rubs out, Ctrl+click picks a color, and the wheel zooms.</source>
        <translation>Zieh zum Zeichnen. Die rechte Taste radiert, Strg+Klick nimmt eine Farbe auf, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>Jump strength</source>
        <translation>Sprungkraft</translation>
    </message>
    <message>
        <source>Set jump strength</source>
        <translation>Sprungkraft setzen</translation>
    </message>
    <message>
        <source>Set jump strength to {value}</source>
        <translation>Sprungkraft auf {value} setzen</translation>
    </message>
    <message>
        <source>The speed at which a jump starts, in pixels per second. Twice as much jumps four times as high.</source>
        <translation>Das Tempo, mit dem ein Sprung beginnt, in Pixeln pro Sekunde. Doppelt so viel springt viermal so hoch.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second of falling, in pixels per second. Below 0 it falls the other way.</source>
        <translation>Wie viel Tempo es im Fallen pro Sekunde gewinnt, in Pixeln pro Sekunde. Unter 0 fällt es andersherum.</translation>
    </message>
    <message>
        <source>Max fall speed</source>
        <translation>Max. Falltempo</translation>
    </message>
    <message>
        <source>Set max fall speed</source>
        <translation>Max. Falltempo setzen</translation>
    </message>
    <message>
        <source>Set max fall speed to {value}</source>
        <translation>Max. Falltempo auf {value} setzen</translation>
    </message>
    <message>
        <source>The fastest that it falls, in pixels per second.</source>
        <translation>Wie schnell es höchstens fällt, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>Doppelsprung</translation>
    </message>
    <message>
        <source>Set double jump</source>
        <translation>Doppelsprung setzen</translation>
    </message>
    <message>
        <source>Lets it jump once more while it is in the air.</source>
        <translation>Lässt es in der Luft noch einmal springen.</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>Sprunghaltezeit</translation>
    </message>
    <message>
        <source>Set jump sustain</source>
        <translation>Sprunghaltezeit setzen</translation>
    </message>
    <message>
        <source>Set jump sustain to {value} seconds</source>
        <translation>Sprunghaltezeit auf {value} Sekunden setzen</translation>
    </message>
    <message>
        <source>For how many seconds a jump keeps its full speed while jump is held, so that a longer press jumps higher.</source>
        <translation>Wie viele Sekunden ein Sprung bei gehaltener Taste sein volles Tempo behält, sodass längeres Drücken höher springt.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Kojotenzeit</translation>
    </message>
    <message>
        <source>Set coyote time</source>
        <translation>Kojotenzeit setzen</translation>
    </message>
    <message>
        <source>Set coyote time to {value} seconds</source>
        <translation>Kojotenzeit auf {value} Sekunden setzen</translation>
    </message>
    <message>
        <source>For how many seconds it can still jump after running off an edge. 0.1 feels fair.</source>
        <translation>Wie viele Sekunden es noch springen kann, nachdem es über eine Kante gelaufen ist. 0.1 fühlt sich fair an.</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Sprungpuffer</translation>
    </message>
    <message>
        <source>Set jump buffer</source>
        <translation>Sprungpuffer setzen</translation>
    </message>
    <message>
        <source>Set jump buffer to {value} seconds</source>
        <translation>Sprungpuffer auf {value} Sekunden setzen</translation>
    </message>
    <message>
        <source>How many seconds before landing a press of jump still counts. 0.1 feels fair.</source>
        <translation>Wie viele Sekunden vor der Landung ein Druck auf die Sprungtaste schon zählt. 0.1 fühlt sich fair an.</translation>
    </message>
    <message>
        <source>Angle of gravity</source>
        <translation>Schwerkraftwinkel</translation>
    </message>
    <message>
        <source>Set angle of gravity</source>
        <translation>Schwerkraftwinkel setzen</translation>
    </message>
    <message>
        <source>Set angle of gravity to {value}</source>
        <translation>Schwerkraftwinkel auf {value} setzen</translation>
    </message>
    <message>
        <source>The way that it falls: 90 is down and 270 is up. Its left, right and velocity turn with that.</source>
        <translation>Wohin es fällt: 90 ist unten und 270 oben. Sein Links, sein Rechts und seine Geschwindigkeit drehen sich mit.</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Max. Steigung</translation>
    </message>
    <message>
        <source>Set steepest slope</source>
        <translation>Max. Steigung setzen</translation>
    </message>
    <message>
        <source>Set steepest slope to {value} degrees</source>
        <translation>Max. Steigung auf {value} Grad setzen</translation>
    </message>
    <message>
        <source>The steepest that it can walk on, in degrees. It slides down anything steeper.</source>
        <translation>Die steilste Schräge, auf der es gehen kann, in Grad. Von steileren rutscht es ab.</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>Set step height</source>
        <translation>Stufenhöhe setzen</translation>
    </message>
    <message>
        <source>Set step height to {value}</source>
        <translation>Stufenhöhe auf {value} setzen</translation>
    </message>
    <message>
        <source>The highest step that it takes without jumping, in pixels.</source>
        <translation>Die höchste Stufe, die es ohne Sprung nimmt, in Pixeln.</translation>
    </message>
    <message>
        <source>Is on floor</source>
        <translation>Ist am Boden</translation>
    </message>
    <message>
        <source>Is on the floor</source>
        <translation>Ist am Boden</translation>
    </message>
    <message>
        <source>Keeps the instances that stand on a solid or a jump-thru.</source>
        <translation>Behält die Instanzen, die auf einer Barriere oder einem Einwegboden stehen.</translation>
    </message>
    <message>
        <source>Is jumping</source>
        <translation>Springt</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way up through the air.</source>
        <translation>Behält die Instanzen, die in der Luft auf dem Weg nach oben sind.</translation>
    </message>
    <message>
        <source>Is falling</source>
        <translation>Fällt</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way down through the air.</source>
        <translation>Behält die Instanzen, die in der Luft auf dem Weg nach unten sind.</translation>
    </message>
    <message>
        <source>its left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>its right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>links oder rechts</translation>
    </message>
    <message>
        <source>Is by wall</source>
        <translation>Ist an einer Wand</translation>
    </message>
    <message>
        <source>Has a wall on {side}</source>
        <translation>Hat {side} eine Wand</translation>
    </message>
    <message>
        <source>Keeps the instances that have a solid right beside them: for a wall jump, or to turn an enemy round.</source>
        <translation>Behält die Instanzen, die direkt neben sich eine Barriere haben: für einen Wandsprung oder um einen Gegner umzudrehen.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Is squeezed</source>
        <translation>Ist eingeklemmt</translation>
    </message>
    <message>
        <source>Keeps the instances that are caught between solids, with no way out.</source>
        <translation>Behält die Instanzen, die ohne Ausweg zwischen Barrieren stecken.</translation>
    </message>
    <message>
        <source>Can double jump</source>
        <translation>Doppelsprung möglich</translation>
    </message>
    <message>
        <source>Keeps the instances that have a double jump, and have not used it yet.</source>
        <translation>Behält die Instanzen, die einen Doppelsprung haben und ihn noch nicht verbraucht haben.</translation>
    </message>
    <message>
        <source>On jump</source>
        <translation>Bei Sprung</translation>
    </message>
    <message>
        <source>Runs when it jumps, also for a double jump.</source>
        <translation>Läuft, wenn es springt, auch bei einem Doppelsprung.</translation>
    </message>
    <message>
        <source>On fall</source>
        <translation>Bei Fallbeginn</translation>
    </message>
    <message>
        <source>Runs when it starts to fall: at the top of a jump, or off an edge.</source>
        <translation>Läuft, wenn es zu fallen beginnt: am höchsten Punkt eines Sprungs oder von einer Kante.</translation>
    </message>
    <message>
        <source>On landed</source>
        <translation>Bei Landung</translation>
    </message>
    <message>
        <source>Runs when it comes down on a floor.</source>
        <translation>Läuft, wenn es auf einem Boden aufkommt.</translation>
    </message>
    <message>
        <source>On started running</source>
        <translation>Beim Loslaufen</translation>
    </message>
    <message>
        <source>Runs when it starts to move along the floor, or lands on the run: the time for a running animation.</source>
        <translation>Läuft, wenn es sich am Boden in Bewegung setzt oder im Lauf landet: der Moment für eine Laufanimation.</translation>
    </message>
    <message>
        <source>On stopped</source>
        <translation>Beim Anhalten</translation>
    </message>
    <message>
        <source>Runs when it comes to a stand on the floor, or lands without running: the time for a standing animation.</source>
        <translation>Läuft, wenn es am Boden zum Stehen kommt oder landet, ohne zu laufen: der Moment für eine Standanimation.</translation>
    </message>
    <message>
        <source>On squeezed</source>
        <translation>Wenn eingeklemmt</translation>
    </message>
    <message>
        <source>Runs when a moving solid traps it against another.</source>
        <translation>Läuft, wenn eine bewegte Barriere es gegen eine andere drückt.</translation>
    </message>
    <message>
        <source>Fall through</source>
        <translation>Hindurchfallen</translation>
    </message>
    <message>
        <source>Fall through the jump-thru</source>
        <translation>Durch den Einwegboden fallen</translation>
    </message>
    <message>
        <source>Drops it through the jump-thru that it stands on. Anywhere else it does nothing.</source>
        <translation>Lässt es durch den Einwegboden fallen, auf dem es steht. Anderswo bewirkt es nichts.</translation>
    </message>
    <message>
        <source>Reset double jump</source>
        <translation>Doppelsprung zurücksetzen</translation>
    </message>
    <message>
        <source>Set double jump available to {available}</source>
        <translation>Doppelsprung verfügbar machen: {available}</translation>
    </message>
    <message>
        <source>Gives it its double jump back while it is in the air, or takes that away until it lands.</source>
        <translation>Gibt ihm in der Luft den Doppelsprung zurück oder nimmt ihn bis zur Landung weg.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattformer</translation>
    </message>
    <message>
        <source>Runs and jumps, seen from the side. Give its floors and walls the Solid behavior.</source>
        <translation>Läuft und springt, von der Seite gesehen. Gib seinen Böden und Wänden das Verhalten Barriere.</translation>
    </message>
    <message>
        <source>Left and Right run, and Up jumps. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>Mit Pfeil links und rechts läuft es, mit Pfeil hoch springt es. Für andere Tasten oder einen Gegner schalte dies aus und verwende „Steuerung simulieren“.</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Set double jump to {value}</source>
        <translation>Doppelsprung auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>The game ran out of memory. Look for events that create objects or add to a text without end.</source>
        <translation>Dem Spiel ist der Arbeitsspeicher ausgegangen. Suche nach Ereignissen, die ohne Ende Objekte erstellen oder einen Text verlängern.</translation>
    </message>
    <message>
        <source>The game stopped because of a fault in Topple: {0}</source>
        <translation>Das Spiel wurde wegen eines Fehlers in Topple gestoppt: {0}</translation>
    </message>
    <message>
        <source>No sound device could be opened, so the game plays without sound.</source>
        <translation>Es ließ sich kein Audiogerät öffnen, daher läuft das Spiel ohne Ton.</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it is not heard.</source>
        <translation>Der Sound „{0}“ ist beschädigt und daher nicht zu hören.</translation>
    </message>
    <message>
        <source>What the game stores will not be kept. {0}</source>
        <translation>Was das Spiel speichert, bleibt nicht erhalten. {0}</translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be moved out of the way.</source>
        <translation>Die Datei ist beschädigt und lässt sich nicht beiseiteschieben.</translation>
    </message>
    <message>
        <source>The game&apos;s stored data is damaged, so it starts without. The old file is kept as {0}</source>
        <translation>Die gespeicherten Daten des Spiels sind beschädigt, daher startet es ohne sie. Die alte Datei bleibt erhalten als {0}</translation>
    </message>
    <message>
        <source>{0} could not be removed: {1}.</source>
        <translation>{0} ließ sich nicht entfernen: {1}.</translation>
    </message>
</context>
<context>
    <name>PolygonDialog</name>
    <message>
        <source>Remove point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Use no polygon</source>
        <translation>Kein Polygon verwenden</translation>
    </message>
    <message>
        <source>Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.</source>
        <translation>Zieh die Punkte passend zum Bild. Ein Klick anderswo fügt einen Punkt hinzu, ein Rechtsklick entfernt einen.</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Polygon of %1</source>
        <translation>Polygon von %1</translation>
    </message>
    <message>
        <source>This shape can have at most %1 points.</source>
        <translation>Diese Form kann höchstens %1 Punkte haben.</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>Change {0}</source>
        <translation>{0} ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>When you change it, everything that uses it follows.</source>
        <translation>Wenn du ihn änderst, zieht alles mit, was ihn verwendet.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>{0} entfernen</translation>
    </message>
    <message>
        <source>These events use {0}, and will not work without it:</source>
        <translation>Diese Ereignisse verwenden {0} und funktionieren sonst nicht:</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rename behavior</source>
        <translation>Verhalten umbenennen</translation>
    </message>
    <message>
        <source>Remove behavior</source>
        <translation>Verhalten entfernen</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>Variable entfernen</translation>
    </message>
    <message>
        <source>A constant: events cannot change it.</source>
        <translation>Eine Konstante: Ereignisse können sie nicht ändern.</translation>
    </message>
    <message>
        <source>The value that it starts with.</source>
        <translation>Der Wert, mit dem sie beginnt.</translation>
    </message>
    <message>
        <source>Edit variable…</source>
        <translation>Variable bearbeiten…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>In pixels from the layout&apos;s top left corner. X runs right and Y down.</source>
        <translation>In Pixeln ab der linken oberen Ecke der Szene. X läuft nach rechts und Y nach unten.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>In Grad, im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The saved value cannot be used: {0} Set it again.</source>
        <translation>Der gespeicherte Wert ist unbrauchbar: {0} Setze ihn neu.</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another image.</source>
        <translation>„{0}“ fehlt. Wähle ein anderes Bild.</translation>
    </message>
    <message>
        <source>“{0}” is damaged. Choose another image.</source>
        <translation>„{0}“ ist beschädigt. Wähle ein anderes Bild.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Layers higher in the list are drawn in front.</source>
        <translation>Ebenen weiter oben in der Liste werden vorn gezeichnet.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Edit on several lines</source>
        <translation>Mehrzeilig bearbeiten</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen…</translation>
    </message>
    <message>
        <source>{0} points</source>
        <translation>{0} Punkte</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>How much of a layout the player sees at once, in pixels.</source>
        <translation>Wie viel von einer Szene der Spieler auf einmal sieht, in Pixeln.</translation>
    </message>
    <message>
        <source>First layout</source>
        <translation>Erste Szene</translation>
    </message>
    <message>
        <source>The layout that the game starts with.</source>
        <translation>Die Szene, mit der das Spiel beginnt.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>How fast bodies gain speed as they fall, in pixels per second each second. Y points down.</source>
        <translation>Wie schnell Körper im Fallen Tempo gewinnen, in Pixeln pro Sekunde je Sekunde. Y zeigt nach unten.</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Fixed plays the same on every computer. Variable follows the time that each frame really took.</source>
        <translation>Ein fester läuft auf jedem Computer gleich. Ein variabler folgt der Zeit, die jeder Frame wirklich gebraucht hat.</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>Tempo-Iterationen</translation>
    </message>
    <message>
        <source>More make tall stacks steadier, and the game slower.</source>
        <translation>Mehr machen hohe Stapel stabiler und das Spiel langsamer.</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>Positions-Iterationen</translation>
    </message>
    <message>
        <source>More keep bodies from sinking into each other, and make the game slower.</source>
        <translation>Mehr verhindern, dass Körper ineinander einsinken, und machen das Spiel langsamer.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The area that the view can scroll over, in pixels.</source>
        <translation>Die Fläche, über die die Ansicht scrollen kann, in Pixeln.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The color behind all layers.</source>
        <translation>Die Farbe hinter allen Ebenen.</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Ereignisblatt</translation>
    </message>
    <message>
        <source>The events that run while this layout is played.</source>
        <translation>Die Ereignisse, die laufen, während diese Szene gespielt wird.</translation>
    </message>
    <message>
        <source>(No event sheet)</source>
        <translation>(Kein Ereignisblatt)</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>How far the layer follows the scrolling view: 1 fully, 0.5 like distant hills, 0 not at all, like a score.</source>
        <translation>Wie weit die Ebene der scrollenden Ansicht folgt: 1 ganz, 0.5 wie ferne Hügel, 0 gar nicht, wie ein Punktestand.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The name of your game.</source>
        <translation>Der Name deines Spiels.</translation>
    </message>
    <message>
        <source>There is no layout “{0}”. Choose another.</source>
        <translation>Es gibt keine Szene „{0}“. Wähle eine andere.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>Globale Variablen</translation>
    </message>
    <message>
        <source>Add a variable to remember a value, such as the score.</source>
        <translation>Füge eine Variable hinzu, die sich einen Wert merkt, etwa den Punktestand.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”. Choose another.</source>
        <translation>Es gibt kein Ereignisblatt „{0}“. Wähle ein anderes.</translation>
    </message>
    <message>
        <source>Select something in the layout to see its properties here.</source>
        <translation>Markiere etwas in der Szene, um hier seine Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>Layer of {0}</source>
        <translation>Ebene von {0}</translation>
    </message>
    <message>
        <source>These events run in: {0}</source>
        <translation>Diese Ereignisse laufen in: {0}</translation>
    </message>
    <message>
        <source>The width and the height in pixels. A negative one mirrors the picture.</source>
        <translation>Breite und Höhe in Pixeln. Ein negativer Wert spiegelt das Bild.</translation>
    </message>
    <message>
        <source>Show in event sheet “{0}”</source>
        <translation>Im Ereignisblatt „{0}“ zeigen</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>Filter bearbeiten…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>{0} (missing)</source>
        <translation>{0} (fehlt)</translation>
    </message>
    <message>
        <source>Physics: material</source>
        <translation>Physik: Material</translation>
    </message>
    <message>
        <source>Physics: collisions</source>
        <translation>Physik: Kollisionen</translation>
    </message>
    <message>
        <source>Physics: motion</source>
        <translation>Physik: Bewegung</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>Edit body…</source>
        <translation>Körper bearbeiten…</translation>
    </message>
    <message>
        <source>Edit body (1)…</source>
        <translation>Körper bearbeiten (1)…</translation>
    </message>
    <message>
        <source>Edit body ({0})…</source>
        <translation>Körper bearbeiten ({0})…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>Splits each frame&apos;s physics into this many steps. More make joints and chains firmer, and the game slower.</source>
        <translation>Teilt die Physik jedes Frames in so viele Schritte. Mehr machen Gelenke und Ketten fester und das Spiel langsamer.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Kompatibilität</translation>
    </message>
    <message>
        <source>Collision filters</source>
        <translation>Kollisionsfilter</translation>
    </message>
    <message>
        <source>Edit collision filters…</source>
        <translation>Kollisionsfilter bearbeiten…</translation>
    </message>
    <message>
        <source>Filters let bodies pass through each other. Click the pencil to make one.</source>
        <translation>Mit Filtern können Körper einander durchdringen. Klicke auf den Stift, um einen zu erstellen.</translation>
    </message>
    <message>
        <source>by density</source>
        <translation>nach Dichte</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>as placed</source>
        <translation>wie platziert</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>starr</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>No joint has a tag yet</source>
        <translation>Noch hat kein Gelenk ein Tag</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interaktiv</translation>
    </message>
    <message>
        <source>Whether the player can click, touch and drag what is on it.</source>
        <translation>Ob der Spieler anklicken, berühren und ziehen kann, was darauf liegt.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>From 0, which cannot be seen, to 100, which is solid.</source>
        <translation>Von 0 (unsichtbar) bis 100 (deckend).</translation>
    </message>
    <message>
        <source>A color that fills the view behind what is on this layer. One that is partly clear dims the layers below.</source>
        <translation>Eine Farbe, die die Ansicht hinter dem Inhalt dieser Ebene füllt. Eine teils durchsichtige dämpft die Ebenen darunter.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>In the game, 2 shows the layer twice as large, about the middle of the view.</source>
        <translation>Im Spiel zeigt 2 die Ebene doppelt so groß, um die Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>How far the layer is turned in the game, about the middle of the view. In degrees, clockwise.</source>
        <translation>Wie weit die Ebene im Spiel um die Mitte der Ansicht gedreht ist. In Grad, im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>It is shown in: {0}</source>
        <translation>Sie erscheint in: {0}</translation>
    </message>
    <message>
        <source>These layouts do not have it yet: {0}</source>
        <translation>Diese Szenen haben sie noch nicht: {0}</translation>
    </message>
    <message>
        <source>New layouts get it by themselves.</source>
        <translation>Neue Szenen bekommen sie von selbst.</translation>
    </message>
    <message>
        <source>Add it to every layout</source>
        <translation>Zu jeder Szene hinzufügen</translation>
    </message>
    <message>
        <source>This is the global layer of “{0}”. Its settings, and what is on it there, are edited in that layout. What you place on it here is only in this one.</source>
        <translation>Dies ist die globale Ebene von „{0}“. Ihre Einstellungen und ihren dortigen Inhalt bearbeitest du in jener Szene. Was du hier darauf platzierst, gibt es nur in dieser.</translation>
    </message>
    <message>
        <source>Edit it in “{0}”</source>
        <translation>In „{0}“ bearbeiten</translation>
    </message>
    <message>
        <source>Scrolling and zoom</source>
        <translation>Scrollen und Zoom</translation>
    </message>
    <message>
        <source>Other layouts</source>
        <translation>Andere Szenen</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Every layout that has a layer of this name shows what is on this one: one score display for all levels.</source>
        <translation>Jede Szene mit einer Ebene dieses Namens zeigt, was auf dieser liegt: eine Punkteanzeige für alle Level.</translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation>Zu {0} gehen</translation>
    </message>
    <message>
        <source>1 animation</source>
        <translation>1 Animation</translation>
    </message>
    <message>
        <source>{0} animations</source>
        <translation>{0} Animationen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Your own mark for this release of the game, such as 1.2. Events can show it.</source>
        <translation>Deine eigene Kennung für diese Ausgabe des Spiels, etwa 1.2. Ereignisse können sie anzeigen.</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>Pixel-Art</translation>
    </message>
    <message>
        <source>Images keep their sharp, square pixels when they are enlarged, and are not smoothed.</source>
        <translation>Bilder behalten beim Vergrößern ihre scharfen, eckigen Pixel und werden nicht geglättet.</translation>
    </message>
    <message>
        <source>Unbounded scrolling</source>
        <translation>Unbegrenzt scrollen</translation>
    </message>
    <message>
        <source>The view may scroll past the layout&apos;s edges, as in an endless runner.</source>
        <translation>Die Ansicht darf über die Ränder der Szene hinaus scrollen, wie in einem Endlosläufer.</translation>
    </message>
    <message>
        <source>It is included in: {0}</source>
        <translation>Es ist eingebunden in: {0}</translation>
    </message>
    <message>
        <source>No layout runs these events. Choose this sheet in a layout&apos;s properties, or include it in another sheet. Its functions and global variables work from anywhere.</source>
        <translation>Keine Szene führt diese Ereignisse aus. Wähle dieses Blatt in den Eigenschaften einer Szene oder binde es in ein anderes Blatt ein. Seine Funktionen und globalen Variablen gelten überall.</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another file.</source>
        <translation>„{0}“ fehlt. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>Im Spiel sichtbar</translation>
    </message>
    <message>
        <source>Whether the player sees the layer when the layout starts. The eye in Layers hides it only in the editor.</source>
        <translation>Ob der Spieler die Ebene beim Start der Szene sieht. Das Auge in „Ebenen“ blendet sie nur im Editor aus.</translation>
    </message>
    <message>
        <source>Stays on screen</source>
        <translation>Bleibt im Bild</translation>
    </message>
    <message>
        <source>For a score: the layer keeps its place while the view scrolls. This sets its parallax to 0.</source>
        <translation>Für einen Punktestand: Die Ebene bleibt stehen, während die Ansicht scrollt. Dies setzt ihre Parallaxe auf 0.</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Alle Verwendungen suchen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>In the editor, clicks pass through it, so it cannot be moved by mistake.</source>
        <translation>Im Editor gehen Klicks hindurch, sodass nichts versehentlich verschoben wird.</translation>
    </message>
    <message>
        <source>Construct is for games that were made there: an impulse acts at once, Set position throws a body for one frame, On collision fires for any overlap, gravity lasts from layout to layout, and the pointer reaches hidden layers.</source>
        <translation>„Construct“ ist für Spiele, die dort entstanden sind: Ein Impuls wirkt sofort, „Position setzen“ wirft einen Körper einen Frame lang, „Bei Kollision“ löst bei jeder Überlappung aus, die Schwerkraft bleibt von Szene zu Szene, und der Zeiger erreicht unsichtbare Ebenen.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>How the game is fitted to the player&apos;s window. Letterbox shows all of it, between bars. Whole number keeps pixel art even. Fill has no bars, and cuts off the edges.</source>
        <translation>Wie das Spiel ins Fenster eingepasst wird. „Mit Balken“ zeigt alles, zwischen Balken. „Ganzzahlig“ hält Pixel-Art gleichmäßig. „Füllen“ hat keine Balken und schneidet die Ränder ab.</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>The game starts in fullscreen. In a browser, that waits for the first click or key.</source>
        <translation>Das Spiel startet im Vollbild. Im Browser geschieht das erst beim ersten Klick oder Tastendruck.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>The picture on the game&apos;s window, or on its tab in a browser.</source>
        <translation>Das Bild am Fenster des Spiels oder an seinem Tab im Browser.</translation>
    </message>
    <message>
        <source>Exported game</source>
        <translation>Exportiertes Spiel</translation>
    </message>
</context>
<context>
    <name>PushPreview</name>
    <message>
        <source>This gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>Das gibt %1 (Masse %2) ein Tempo von %3 px/s.</translation>
    </message>
    <message>
        <source>Applied for one second, this gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>Eine Sekunde lang ausgeübt, gibt das %1 (Masse %2) ein Tempo von %3 px/s.</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try a strength such as 5.</source>
        <translation>Ein Stoß von 0 bewirkt nichts. Probiere eine Stärke wie 5.</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try -5 for Y to push up, or 5 for X to push right.</source>
        <translation>Ein Stoß von 0 bewirkt nichts. Probiere -5 für Y (nach oben) oder 5 für X (nach rechts).</translation>
    </message>
    <message>
        <source>%1 is not a dynamic body, so a push does not move it.</source>
        <translation>%1 ist kein dynamischer Körper, daher bewegt ein Stoß es nicht.</translation>
    </message>
    <message>
        <source>Its top speed holds it to %1 px/s.</source>
        <translation>Sein Tempolimit begrenzt es auf %1 px/s.</translation>
    </message>
</context>
<context>
    <name>Removal</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>1 placed instance is deleted with it.</source>
        <translation>1 platzierte Instanz wird mit gelöscht.</translation>
    </message>
    <message>
        <source>%1 placed instances are deleted with it.</source>
        <translation>%1 platzierte Instanzen werden mit gelöscht.</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1, Ereignis %2</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>Diese Ereignisse verwenden es. Sie bleiben und werden als Probleme gekennzeichnet:</translation>
    </message>
    <message>
        <source>All its events are deleted with it.</source>
        <translation>Alle seine Ereignisse werden mit gelöscht.</translation>
    </message>
    <message>
        <source>These layouts are left without an event sheet:</source>
        <translation>Diese Szenen haben danach kein Ereignisblatt:</translation>
    </message>
    <message>
        <source>It is taken out of these assemblies:</source>
        <translation>Es wird aus diesen Baugruppen entfernt:</translation>
    </message>
    <message>
        <source>These sheets include it, which is marked as a problem:</source>
        <translation>Diese Blätter binden es ein, was als Problem gekennzeichnet wird:</translation>
    </message>
    <message>
        <source>Other layouts lose what is on its global layers:</source>
        <translation>Andere Szenen verlieren, was auf den globalen Ebenen dieser Szene liegt:</translation>
    </message>
    <message>
        <source>Its members stay. Unless they have values of their own, they lose:</source>
        <translation>Ihre Mitglieder bleiben. Sofern sie keine eigenen Werte haben, verlieren sie:</translation>
    </message>
    <message>
        <source>These objects use it, and are left without it:</source>
        <translation>Diese Objekte verwenden die Datei und verlieren sie:</translation>
    </message>
    <message>
        <source>It leaves its container, where it is with:</source>
        <translation>Es verlässt seinen Container, in dem auch sind:</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Replace object</source>
        <translation>Objekt ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>Markierten Zeilen</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Ganz %1</translation>
    </message>
    <message>
        <source>Every event sheet</source>
        <translation>Allen Ereignisblättern</translation>
    </message>
    <message>
        <source>Conditions and actions that will change: %1. Layouts stay as they are.</source>
        <translation>Bedingungen und Aktionen, die sich ändern: %1. Szenen bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the picture</source>
        <translation>Bildgröße ändern</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Stays in the middle</source>
        <translation>Bleibt in der Mitte</translation>
    </message>
    <message>
        <source>Stays at the bottom</source>
        <translation>Bleibt unten</translation>
    </message>
    <message>
        <source>Stays at the top left</source>
        <translation>Bleibt oben links</translation>
    </message>
    <message>
        <source>Stretches to fit</source>
        <translation>Wird passend gedehnt</translation>
    </message>
    <message>
        <source>The &amp;drawing</source>
        <translation>Die &amp;Zeichnung</translation>
    </message>
    <message>
        <source>&amp;All frames of this animation</source>
        <translation>&amp;Alle Frames dieser Animation</translation>
    </message>
    <message>
        <source>Tiles and letters are counted row by row. To keep them in their places, change only the height.</source>
        <translation>Kacheln und Buchstaben werden zeilenweise gezählt. Damit sie an ihrem Platz bleiben, ändere nur die Höhe.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
</context>
<context>
    <name>ResizeTool</name>
    <message>
        <source>Resize instances</source>
        <translation>Größe der Instanzen ändern</translation>
    </message>
    <message>
        <source>Width %1, height %2. Shift keeps the proportions, Esc cancels.</source>
        <translation>Breite %1, Höhe %2. Umschalt behält die Proportionen, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>Rotate</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Keeps it spinning: a saw blade, a windmill, an asteroid.</source>
        <translation>Lässt es sich ständig drehen: ein Sägeblatt, eine Windmühle, ein Asteroid.</translation>
    </message>
    <message>
        <source>Degrees per second, clockwise. A negative speed turns it the other way.</source>
        <translation>Grad pro Sekunde im Uhrzeigersinn. Ein negatives Tempo dreht es andersherum.</translation>
    </message>
    <message>
        <source>How much is added to the speed in each second.</source>
        <translation>Um wie viel das Tempo pro Sekunde steigt.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Whether it spins.</source>
        <translation>Ob es sich dreht.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Tempo vergleichen</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>Tempo ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in degrees per second, passes the test.</source>
        <translation>Behält die Instanzen, deren Tempo in Grad pro Sekunde den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Tempo setzen</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Beschleunigung setzen</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Tempo auf {value} setzen</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Beschleunigung auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>RotateTool</name>
    <message>
        <source>Rotate instances</source>
        <translation>Instanzen drehen</translation>
    </message>
    <message>
        <source>Angle %1°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>Winkel %1°. Umschalt dreht in Schritten von 5°, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>RowNames</name>
    <message>
        <source>No conditions</source>
        <translation>Keine Bedingungen</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, und </translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Kommentar: %1</translation>
    </message>
    <message>
        <source>Event %1, group: %2</source>
        <translation>Ereignis %1, Gruppe: %2</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>Actions: %1</source>
        <translation>Aktionen: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Bookmarked</source>
        <translation>Mit Lesezeichen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
</context>
<context>
    <name>RubberBandTool</name>
    <message>
        <source>Selected: %1</source>
        <translation>Markiert: %1</translation>
    </message>
</context>
<context>
    <name>Scaling</name>
    <message>
        <source>Letterbox</source>
        <translation>Mit Balken</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganzzahlig</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
</context>
<context>
    <name>ScrollTo</name>
    <message>
        <source>Scroll to</source>
        <translation>Mitscrollen</translation>
    </message>
    <message>
        <source>Makes the view follow it, and can shake the view. With several, it looks between them.</source>
        <translation>Lässt die Ansicht ihm folgen und kann sie wackeln lassen. Bei mehreren schaut sie dazwischen.</translation>
    </message>
    <message>
        <source>About how many seconds the view trails behind it. With 0 it keeps up exactly.</source>
        <translation>Etwa wie viele Sekunden die Ansicht hinterherhinkt. Bei 0 folgt sie genau.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Whether the view follows it.</source>
        <translation>Ob die Ansicht ihm folgt.</translation>
    </message>
    <message>
        <source>Set smoothing</source>
        <translation>Glättung setzen</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>Shake the view by {magnitude} pixels for {seconds} seconds</source>
        <translation>Ansicht {seconds} Sekunden um {magnitude} Pixel wackeln lassen</translation>
    </message>
    <message>
        <source>Jolts the view about, as an explosion would. Layers with no parallax keep still.</source>
        <translation>Erschüttert die Ansicht wie eine Explosion. Ebenen ohne Parallaxe bleiben ruhig.</translation>
    </message>
    <message>
        <source>Pixels, at most</source>
        <translation>Pixel, höchstens</translation>
    </message>
    <message>
        <source>Die down</source>
        <translation>Abklingen</translation>
    </message>
    <message>
        <source>Is shaking</source>
        <translation>Wackelt</translation>
    </message>
    <message>
        <source>The view is shaking</source>
        <translation>Die Ansicht wackelt</translation>
    </message>
    <message>
        <source>True until a shake has ended.</source>
        <translation>Wahr, bis das Wackeln vorbei ist.</translation>
    </message>
    <message>
        <source>Set smoothing to {value} seconds</source>
        <translation>Glättung auf {value} Sekunden setzen</translation>
    </message>
</context>
<context>
    <name>Sentence</name>
    <message>
        <source>Every frame</source>
        <translation>In jedem Frame</translation>
    </message>
    <message>
        <source>Whenever its parent runs</source>
        <translation>Wenn das übergeordnete läuft</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>(Standard)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Global constant {name} = {value}</source>
        <translation>Globale Konstante {name} = {value}</translation>
    </message>
    <message>
        <source>Local constant {name} = {value}</source>
        <translation>Lokale Konstante {name} = {value}</translation>
    </message>
    <message>
        <source>Global variable {name} = {value}</source>
        <translation>Globale Variable {name} = {value}</translation>
    </message>
    <message>
        <source>Static variable {name} = {value}</source>
        <translation>Statische Variable {name} = {value}</translation>
    </message>
    <message>
        <source>Local variable {name} = {value}</source>
        <translation>Lokale Variable {name} = {value}</translation>
    </message>
    <message>
        <source>This version of Topple cannot run this event. It is kept as it is.</source>
        <translation>Diese Version von Topple kann dieses Ereignis nicht ausführen. Es bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Whenever it is called</source>
        <translation>Bei jedem Aufruf</translation>
    </message>
    <message>
        <source>Add event to group</source>
        <translation>Ereignis zur Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ausgeklappt</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Eingeklappt</translation>
    </message>
    <message>
        <source>1 event folded</source>
        <translation>1 Ereignis eingeklappt</translation>
    </message>
    <message>
        <source>%1 events folded</source>
        <translation>%1 Ereignisse eingeklappt</translation>
    </message>
    <message>
        <source>Function {name}</source>
        <translation>Funktion {name}</translation>
    </message>
    <message>
        <source>returns a number</source>
        <translation>gibt eine Zahl zurück</translation>
    </message>
    <message>
        <source>returns a text</source>
        <translation>gibt einen Text zurück</translation>
    </message>
    <message>
        <source>copies picked</source>
        <translation>kopiert die Auswahl</translation>
    </message>
    <message>
        <source>Call {function}</source>
        <translation>{function} aufrufen</translation>
    </message>
    <message>
        <source>inactive at the start</source>
        <translation>am Anfang inaktiv</translation>
    </message>
    <message>
        <source>Include {name}</source>
        <translation>{name} einbinden</translation>
    </message>
    <message>
        <source>Not true:</source>
        <translation>Nicht:</translation>
    </message>
</context>
<context>
    <name>SheetEditing</name>
    <message>
        <source>Add sub-event</source>
        <translation>Unterereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add Else</source>
        <translation>„Sonst“ hinzufügen</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>This version of Topple cannot edit this event. You can move, disable or delete it.</source>
        <translation>Diese Version von Topple kann dieses Ereignis nicht bearbeiten. Du kannst es verschieben, deaktivieren oder löschen.</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Bedingung bearbeiten</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>Aktion bearbeiten</translation>
    </message>
    <message>
        <source>Edit comment</source>
        <translation>Kommentar bearbeiten</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Variable bearbeiten</translation>
    </message>
    <message>
        <source>Invert condition</source>
        <translation>Bedingung umkehren</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>Deaktivieren/aktivieren</translation>
    </message>
    <message>
        <source>Move in event sheet</source>
        <translation>Im Ereignisblatt verschieben</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Change OR block</source>
        <translation>ODER-Block ändern</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Put in a group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Funktion hinzufügen</translation>
    </message>
    <message>
        <source>There is no other event sheet to include. Add one in the Project panel first.</source>
        <translation>Es gibt kein anderes Ereignisblatt zum Einbinden. Füge zuerst im Bereich „Projekt“ eines hinzu.</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>Blatt einbinden</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>Gruppe bearbeiten</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>Funktion bearbeiten</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>Other events still use this</source>
        <translation>Andere Ereignisse verwenden dies noch</translation>
    </message>
    <message>
        <source>Those events stay, and are marked as problems.</source>
        <translation>Diese Ereignisse bleiben und werden als Probleme gekennzeichnet.</translation>
    </message>
    <message>
        <source>Those events are marked as problems until you paste it where they can reach it.</source>
        <translation>Diese Ereignisse sind als Probleme gekennzeichnet, bis du es dort einfügst, wo sie es erreichen.</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>Events are the rules of your game: when something happens, do something.

Click “Add event”, or press E, and choose what has to happen. Then add the actions.</source>
        <translation>Ereignisse sind die Regeln deines Spiels: Wenn etwas passiert, tu etwas.

Klicke auf „Ereignis hinzufügen“ oder drücke E und wähle, was passieren muss. Füge dann die Aktionen hinzu.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Noch keine Ereignisse</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>This sheet is damaged</source>
        <translation>Dieses Blatt ist beschädigt</translation>
    </message>
    <message>
        <source>%1

Its file is left as it is. Mend it, or try File › Restore earlier version.</source>
        <translation>%1

Seine Datei bleibt, wie sie ist. Repariere sie oder versuche Datei › Frühere Version wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>Sine</name>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>Vor und zurück</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Only a value</source>
        <translation>Nur ein Wert</translation>
    </message>
    <message>
        <source>Smooth (sine)</source>
        <translation>Weich (Sinus)</translation>
    </message>
    <message>
        <source>Steady (triangle)</source>
        <translation>Gleichmäßig (Dreieck)</translation>
    </message>
    <message>
        <source>Rising (sawtooth)</source>
        <translation>Steigend (Sägezahn)</translation>
    </message>
    <message>
        <source>Falling (reverse sawtooth)</source>
        <translation>Fallend (Sägezahn umgekehrt)</translation>
    </message>
    <message>
        <source>Jumping (square)</source>
        <translation>Springend (Rechteck)</translation>
    </message>
    <message>
        <source>What goes to and fro.</source>
        <translation>Was hin und her geht.</translation>
    </message>
    <message>
        <source>How it gets from one end to the other.</source>
        <translation>Wie es von einem Ende zum anderen kommt.</translation>
    </message>
    <message>
        <source>The seconds that it takes to go there and back.</source>
        <translation>Wie viele Sekunden es hin und zurück braucht.</translation>
    </message>
    <message>
        <source>How far it goes each way: in pixels, degrees or steps of opacity.</source>
        <translation>Wie weit es in jede Richtung geht: in Pixeln, Grad oder Stufen der Deckkraft.</translation>
    </message>
    <message>
        <source>Each instance adds a random amount up to this, so that they differ.</source>
        <translation>Jede Instanz addiert einen Zufallswert bis zu diesem, damit sie sich unterscheiden.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Random period</source>
        <translation>Zufällige Periode</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>How many seconds into the wave it starts.</source>
        <translation>Bei welcher Sekunde der Welle es beginnt.</translation>
    </message>
    <message>
        <source>Random head start</source>
        <translation>Zufälliger Vorsprung</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>Random magnitude</source>
        <translation>Zufälliger Ausschlag</translation>
    </message>
    <message>
        <source>Whether the wave goes on. Switched off, it stays where it is.</source>
        <translation>Ob die Welle weiterläuft. Ausgeschaltet bleibt es, wo es ist.</translation>
    </message>
    <message>
        <source>How far through the wave it is, from 0 to 1.</source>
        <translation>Wie weit es die Welle durchlaufen hat, von 0 bis 1.</translation>
    </message>
    <message>
        <source>How far it is from the middle now, between minus and plus the magnitude.</source>
        <translation>Wie weit es jetzt von der Mitte entfernt ist, zwischen minus und plus dem Ausschlag.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Wert vergleichen</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>Wert ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose distance from the middle passes the test.</source>
        <translation>Behält die Instanzen, deren Abstand von der Mitte den Vergleich erfüllt.</translation>
    </message>
    <message>
        <source>Set period</source>
        <translation>Periode setzen</translation>
    </message>
    <message>
        <source>Set magnitude</source>
        <translation>Ausschlag setzen</translation>
    </message>
    <message>
        <source>Set cycle position</source>
        <translation>Stelle im Zyklus setzen</translation>
    </message>
    <message>
        <source>Set cycle position to {position}</source>
        <translation>Stelle im Zyklus auf {position} setzen</translation>
    </message>
    <message>
        <source>Position, from 0 to 1</source>
        <translation>Stelle, von 0 bis 1</translation>
    </message>
    <message>
        <source>Set wave</source>
        <translation>Welle setzen</translation>
    </message>
    <message>
        <source>Set movement</source>
        <translation>Bewegung setzen</translation>
    </message>
    <message>
        <source>Sway from here</source>
        <translation>Von hier aus schwingen</translation>
    </message>
    <message>
        <source>Makes its present place, size, angle or opacity the middle of the wave. Use it after changing its size or opacity.</source>
        <translation>Macht Ort, Größe, Winkel oder Deckkraft von jetzt zur Mitte der Welle. Verwende es nach dem Ändern von Größe oder Deckkraft.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Makes it sway, bob or pulse: a moving platform, a floating coin.</source>
        <translation>Lässt es schwingen, wippen oder pulsieren: eine bewegte Plattform, eine schwebende Münze.</translation>
    </message>
    <message>
        <source>Set period to {value} seconds</source>
        <translation>Periode auf {value} Sekunden setzen</translation>
    </message>
    <message>
        <source>Set magnitude to {value}</source>
        <translation>Ausschlag auf {value} setzen</translation>
    </message>
    <message>
        <source>Set wave to {value}</source>
        <translation>Welle auf {value} setzen</translation>
    </message>
    <message>
        <source>Set movement to {value}</source>
        <translation>Bewegung auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>SliceDialog</name>
    <message>
        <source>Slice a sprite sheet</source>
        <translation>Spritesheet zerschneiden</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Frames hinzufügen</translation>
    </message>
    <message>
        <source>To take only some of the frames, click them or drag over them.</source>
        <translation>Um nur einige Frames zu übernehmen, klicke sie an oder zieh darüber.</translation>
    </message>
    <message>
        <source>Frames chosen: %1</source>
        <translation>Gewählte Frames: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Framebreite</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Framehöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Gap between frames</source>
        <translation>Lücke zwischen Frames</translation>
    </message>
    <message>
        <source>The sheet is %1 by %2 pixels.</source>
        <translation>Das Spritesheet hat %1 × %2 Pixel.</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>Slider</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>A knob that the player drags to choose a number, such as the volume. A tall one slides up and down.</source>
        <translation>Ein Knopf, den der Spieler zieht, um eine Zahl zu wählen, etwa die Lautstärke. Ein hoher Regler gleitet auf und ab.</translation>
    </message>
    <message>
        <source>The number that the knob stands at. It keeps to the range and the steps.</source>
        <translation>Die Zahl, bei der der Knopf steht. Sie hält sich an den Bereich und die Schritte.</translation>
    </message>
    <message>
        <source>The value at the left end, or at the bottom.</source>
        <translation>Der Wert am linken oder unteren Ende.</translation>
    </message>
    <message>
        <source>The value at the right end, or at the top.</source>
        <translation>Der Wert am rechten oder oberen Ende.</translation>
    </message>
    <message>
        <source>How far apart the values are that it stops at. With 0 it stops anywhere.</source>
        <translation>Wie weit die Werte auseinanderliegen, bei denen er einrastet. Bei 0 hält er überall.</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>Wert setzen</translation>
    </message>
    <message>
        <source>Set value to {value}</source>
        <translation>Wert auf {value} setzen</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Set minimum</source>
        <translation>Minimum setzen</translation>
    </message>
    <message>
        <source>Set minimum to {value}</source>
        <translation>Minimum auf {value} setzen</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Set maximum</source>
        <translation>Maximum setzen</translation>
    </message>
    <message>
        <source>Set maximum to {value}</source>
        <translation>Maximum auf {value} setzen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Set step</source>
        <translation>Schritt setzen</translation>
    </message>
    <message>
        <source>Set step to {value}</source>
        <translation>Schritt auf {value} setzen</translation>
    </message>
    <message>
        <source>On changing</source>
        <translation>Während Änderung</translation>
    </message>
    <message>
        <source>Runs for each new value while the player moves the knob.</source>
        <translation>Läuft für jeden neuen Wert, während der Spieler den Knopf bewegt.</translation>
    </message>
    <message>
        <source>On changed</source>
        <translation>Wenn geändert</translation>
    </message>
    <message>
        <source>Runs when the player lets go of the knob at a new value, or moves it with a key.</source>
        <translation>Läuft, wenn der Spieler den Knopf bei einem neuen Wert loslässt oder ihn mit einer Taste bewegt.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Wert vergleichen</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>Wert ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose value passes the test.</source>
        <translation>Behält die Instanzen, deren Wert den Vergleich erfüllt.</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Solid tags</source>
        <translation>Barriere-Tags</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>Makes it a floor or a wall for Platform, 8 Direction and the other movements. Physics bodies take no notice of it.</source>
        <translation>Macht es zum Boden oder zur Wand für Plattformer, 8 Richtungen und die anderen Bewegungen. Physikkörper beachten es nicht.</translation>
    </message>
    <message>
        <source>While this is off, everything passes through: an open door.</source>
        <translation>Solange dies aus ist, geht alles hindurch: eine offene Tür.</translation>
    </message>
    <message>
        <source>Words with spaces between, by which a movement can choose the solids that stop it.</source>
        <translation>Wörter mit Leerzeichen dazwischen, mit denen eine Bewegung wählen kann, welche Barrieren sie aufhalten.</translation>
    </message>
    <message>
        <source>Set solid tags</source>
        <translation>Barriere-Tags setzen</translation>
    </message>
    <message>
        <source>Set solid tags to {tags}</source>
        <translation>Barriere-Tags auf {tags} setzen</translation>
    </message>
    <message>
        <source>Jump-thru</source>
        <translation>Einwegboden</translation>
    </message>
    <message>
        <source>A floor for Platform that can be jumped through from below.</source>
        <translation>Ein Boden für Plattformer, durch den man von unten springen kann.</translation>
    </message>
    <message>
        <source>While this is off, everything falls through.</source>
        <translation>Solange dies aus ist, fällt alles hindurch.</translation>
    </message>
</context>
<context>
    <name>Sprite</name>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The outline that it collides with, and that is drawn when it has no image.</source>
        <translation>Der Umriss, mit dem es kollidiert und der gezeichnet wird, wenn es kein Bild hat.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>An outline of your own, used instead of the shape.</source>
        <translation>Ein eigener Umriss, der die Form ersetzt.</translation>
    </message>
    <message>
        <source>{0} has no image point {1}.</source>
        <translation>{0} hat keinen Bezugspunkt {1}.</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>Bezugspunkte</translation>
    </message>
    <message>
        <source>Named places on it, such as a muzzle or a thruster, for events to use.</source>
        <translation>Benannte Stellen darauf, etwa eine Mündung oder eine Düse, die Ereignisse verwenden können.</translation>
    </message>
    <message>
        <source>The X of one of its image points, in the layout.</source>
        <translation>Das X eines seiner Bezugspunkte in der Szene.</translation>
    </message>
    <message>
        <source>The Y of one of its image points, in the layout.</source>
        <translation>Das Y eines seiner Bezugspunkte in der Szene.</translation>
    </message>
    <message>
        <source>{0} has no animation “{1}”.</source>
        <translation>{0} hat keine Animation „{1}“.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Play from</source>
        <translation>Abspielen ab</translation>
    </message>
    <message>
        <source>the beginning</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>the current frame</source>
        <translation>aktuellem Frame</translation>
    </message>
    <message>
        <source>No frame of the animation “{0}” has the tag “{1}”.</source>
        <translation>Kein Frame der Animation „{0}“ hat das Tag „{1}“.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Named runs of pictures, such as a walk or a blast. They take the place of the image.</source>
        <translation>Benannte Bildfolgen, etwa ein Gang oder eine Explosion. Sie ersetzen das Bild.</translation>
    </message>
    <message>
        <source>Starting animation</source>
        <translation>Startanimation</translation>
    </message>
    <message>
        <source>The animation that it plays at first. Left empty, the first in the list.</source>
        <translation>Die Animation, die es zuerst abspielt. Bleibt dies leer, die erste der Liste.</translation>
    </message>
    <message>
        <source>Starting frame</source>
        <translation>Startframe</translation>
    </message>
    <message>
        <source>The frame that it shows at first, counting from 0.</source>
        <translation>Der Frame, den es zuerst zeigt, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The name of its present animation.</source>
        <translation>Der Name seiner aktuellen Animation.</translation>
    </message>
    <message>
        <source>The frame that it shows, counting from 0.</source>
        <translation>Der Frame, den es zeigt, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>How many frames its present animation has.</source>
        <translation>Wie viele Frames seine aktuelle Animation hat.</translation>
    </message>
    <message>
        <source>The tag of the frame that it shows.</source>
        <translation>Das Tag des Frames, den es zeigt.</translation>
    </message>
    <message>
        <source>In frames per second. 0 while the animation is stopped.</source>
        <translation>In Frames pro Sekunde. 0, solange die Animation gestoppt ist.</translation>
    </message>
    <message>
        <source>The speed that its present animation was given in the editor.</source>
        <translation>Das Tempo, das seine aktuelle Animation im Editor bekommen hat.</translation>
    </message>
    <message>
        <source>Is playing animation</source>
        <translation>Spielt Animation</translation>
    </message>
    <message>
        <source>Animation is {animation}</source>
        <translation>Animation ist {animation}</translation>
    </message>
    <message>
        <source>Keeps the instances that show this animation, even if it has stopped.</source>
        <translation>Behält die Instanzen, die diese Animation zeigen, auch wenn sie gestoppt ist.</translation>
    </message>
    <message>
        <source>Animation is stopped</source>
        <translation>Animation ist gestoppt</translation>
    </message>
    <message>
        <source>Keeps the instances whose animation has finished, or was stopped.</source>
        <translation>Behält die Instanzen, deren Animation zu Ende ist oder gestoppt wurde.</translation>
    </message>
    <message>
        <source>Compare frame</source>
        <translation>Frame vergleichen</translation>
    </message>
    <message>
        <source>Animation frame is {op} {value}</source>
        <translation>Animationsframe ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frame passes the test. The first frame is 0.</source>
        <translation>Behält die Instanzen, deren Frame den Vergleich erfüllt. Der erste Frame ist 0.</translation>
    </message>
    <message>
        <source>Frame has tag</source>
        <translation>Frame hat Tag</translation>
    </message>
    <message>
        <source>Frame has the tag {frameTag}</source>
        <translation>Frame hat das Tag {frameTag}</translation>
    </message>
    <message>
        <source>Keeps the instances that show a frame with this tag.</source>
        <translation>Behält die Instanzen, die einen Frame mit diesem Tag zeigen.</translation>
    </message>
    <message>
        <source>Tag of the frame</source>
        <translation>Tag des Frames</translation>
    </message>
    <message>
        <source>Compare animation speed</source>
        <translation>Animationstempo vergleichen</translation>
    </message>
    <message>
        <source>Animation speed is {op} {value}</source>
        <translation>Animationstempo ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frames per second pass the test.</source>
        <translation>Behält die Instanzen, deren Frames pro Sekunde den Vergleich erfüllen.</translation>
    </message>
    <message>
        <source>On animation finished</source>
        <translation>Wenn Animation endet</translation>
    </message>
    <message>
        <source>On animation {animation} finished</source>
        <translation>Wenn Animation {animation} endet</translation>
    </message>
    <message>
        <source>Runs when the last frame has had its time. An animation that loops never finishes.</source>
        <translation>Läuft, wenn die Zeit des letzten Frames um ist. Eine Animation in Schleife endet nie.</translation>
    </message>
    <message>
        <source>On any animation finished</source>
        <translation>Wenn irgendeine Animation endet</translation>
    </message>
    <message>
        <source>Runs when an animation that does not loop has played to its end.</source>
        <translation>Läuft, wenn eine Animation ohne Schleife bis zum Ende gespielt hat.</translation>
    </message>
    <message>
        <source>On frame changed</source>
        <translation>Bei Framewechsel</translation>
    </message>
    <message>
        <source>Runs whenever it comes to show another frame.</source>
        <translation>Läuft immer, wenn es einen anderen Frame zeigt.</translation>
    </message>
    <message>
        <source>On tagged frame reached</source>
        <translation>Wenn Frame mit Tag erreicht</translation>
    </message>
    <message>
        <source>On frame {frameTag} reached</source>
        <translation>Wenn Frame {frameTag} erreicht</translation>
    </message>
    <message>
        <source>Runs when it comes to a frame with this tag: for the sound of a footstep, say.</source>
        <translation>Läuft, wenn es zu einem Frame mit diesem Tag kommt: etwa für das Geräusch eines Schritts.</translation>
    </message>
    <message>
        <source>Set animation</source>
        <translation>Animation setzen</translation>
    </message>
    <message>
        <source>Set animation to {animation}</source>
        <translation>Animation auf {animation} setzen</translation>
    </message>
    <message>
        <source>Plays an animation at its own speed. If that one is playing already, it just goes on.</source>
        <translation>Spielt eine Animation in ihrem eigenen Tempo. Läuft sie schon, geht sie einfach weiter.</translation>
    </message>
    <message>
        <source>Start animation</source>
        <translation>Animation starten</translation>
    </message>
    <message>
        <source>Start the animation from {from}</source>
        <translation>Animation ab {from} starten</translation>
    </message>
    <message>
        <source>Plays its present animation again, or goes on with one that was stopped.</source>
        <translation>Spielt seine aktuelle Animation erneut ab oder setzt eine gestoppte fort.</translation>
    </message>
    <message>
        <source>Stop animation</source>
        <translation>Animation stoppen</translation>
    </message>
    <message>
        <source>Stop the animation</source>
        <translation>Die Animation stoppen</translation>
    </message>
    <message>
        <source>Keeps it on the frame that it shows now.</source>
        <translation>Hält es auf dem Frame, den es gerade zeigt.</translation>
    </message>
    <message>
        <source>Set animation speed</source>
        <translation>Animationstempo setzen</translation>
    </message>
    <message>
        <source>Set animation speed to {speed}</source>
        <translation>Animationstempo auf {speed} setzen</translation>
    </message>
    <message>
        <source>In frames per second, until another animation is set. Below 0 it plays backward.</source>
        <translation>In Frames pro Sekunde, bis eine andere Animation gesetzt wird. Unter 0 läuft sie rückwärts.</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Frame number or tag</source>
        <translation>Framenummer oder Tag</translation>
    </message>
    <message>
        <source>Set frame</source>
        <translation>Frame setzen</translation>
    </message>
    <message>
        <source>Set animation frame to {frame}</source>
        <translation>Animationsframe auf {frame} setzen</translation>
    </message>
    <message>
        <source>Shows a frame of its present animation: a number from 0, or a tag in quotes. It plays on from there, unless its speed is 0.</source>
        <translation>Zeigt einen Frame seiner aktuellen Animation: eine Nummer ab 0 oder ein Tag in Anführungszeichen. Von dort läuft sie weiter, außer ihr Tempo ist 0.</translation>
    </message>
    <message>
        <source>Set frame to repeat from</source>
        <translation>Wiederholungsframe setzen</translation>
    </message>
    <message>
        <source>Repeat the animation from frame {frame}</source>
        <translation>Animation ab Frame {frame} wiederholen</translation>
    </message>
    <message>
        <source>Where its present animation goes back to when it repeats: a number from 0, or a tag in quotes.</source>
        <translation>Wohin seine aktuelle Animation beim Wiederholen zurückspringt: eine Nummer ab 0 oder ein Tag in Anführungszeichen.</translation>
    </message>
    <message>
        <source>How many image points it has, not counting its origin.</source>
        <translation>Wie viele Bezugspunkte es hat, ohne den Ursprung.</translation>
    </message>
    <message>
        <source>The project has no image “{0}”.</source>
        <translation>Das Projekt hat kein Bild „{0}“.</translation>
    </message>
    <message>
        <source>The width of the picture that it shows, before any scaling.</source>
        <translation>Die Breite des gezeigten Bildes, ohne Skalierung.</translation>
    </message>
    <message>
        <source>The height of the picture that it shows, before any scaling.</source>
        <translation>Die Höhe des gezeigten Bildes, ohne Skalierung.</translation>
    </message>
    <message>
        <source>Load image</source>
        <translation>Bild laden</translation>
    </message>
    <message>
        <source>Load the image {image}</source>
        <translation>Bild {image} laden</translation>
    </message>
    <message>
        <source>Shows one of the project&apos;s image files, such as &quot;hat.png&quot;, in place of its own. An empty name brings its own back.</source>
        <translation>Zeigt eine Bilddatei des Projekts, etwa &quot;hut.png&quot;, anstelle seines eigenen Bildes. Ein leerer Name holt das eigene zurück.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Take the image&apos;s size</source>
        <translation>Bildgröße übernehmen</translation>
    </message>
    <message>
        <source>A picture, an animation or a plain shape: a player, a ball, a crate, a floor.</source>
        <translation>Ein Bild, eine Animation oder eine einfache Form: eine Spielfigur, ein Ball, eine Kiste, ein Boden.</translation>
    </message>
</context>
<context>
    <name>SpriteFont</name>
    <message>
        <source>A picture of the characters, in a grid of equal cells. Without one, it uses the standard font.</source>
        <translation>Ein Bild der Zeichen, in einem Raster gleich großer Zellen. Ohne Bild wird die Standardschrift verwendet.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>The width and height of one character&apos;s cell in the image, in pixels.</source>
        <translation>Breite und Höhe der Zelle eines Zeichens im Bild, in Pixeln.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>What the cells show, from left to right and then down. A space skips a cell.</source>
        <translation>Was die Zellen zeigen, von links nach rechts und dann abwärts. Ein Leerzeichen überspringt eine Zelle.</translation>
    </message>
    <message>
        <source>Narrow characters</source>
        <translation>Schmale Zeichen</translation>
    </message>
    <message>
        <source>For those that do not fill their cell. On each line give a width in pixels, a space and the characters, as in: 6 il.,!</source>
        <translation>Für Zeichen, die ihre Zelle nicht füllen. Gib pro Zeile eine Breite in Pixeln, ein Leerzeichen und die Zeichen an, wie in: 6 il.,!</translation>
    </message>
    <message>
        <source>Space width</source>
        <translation>Leerzeichenbreite</translation>
    </message>
    <message>
        <source>The gap between words, in the image&apos;s pixels.</source>
        <translation>Die Lücke zwischen Wörtern, in Pixeln des Bildes.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Eine Zelle</translation>
    </message>
    <message>
        <source>Set character width</source>
        <translation>Zeichenbreite setzen</translation>
    </message>
    <message>
        <source>Set the width of {characters} to {width}</source>
        <translation>Breite von {characters} auf {width} setzen</translation>
    </message>
    <message>
        <source>The room that each of these characters takes, in the image&apos;s pixels. A space may be among them.</source>
        <translation>Der Platz, den jedes dieser Zeichen einnimmt, in Pixeln des Bildes. Ein Leerzeichen darf dabei sein.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The height of one line as it is shown, in pixels.</source>
        <translation>Die angezeigte Höhe einer Zeile in Pixeln.</translation>
    </message>
    <message>
        <source>Sprite Font</source>
        <translation>Sprite-Schrift</translation>
    </message>
    <message>
        <source>Text whose letters are cut from a picture, for a hand-drawn or pixel look.</source>
        <translation>Text, dessen Buchstaben aus einem Bild stammen, für einen handgezeichneten Stil oder Pixel-Look.</translation>
    </message>
    <message>
        <source>Character scale</source>
        <translation>Zeichenskalierung</translation>
    </message>
    <message>
        <source>Enlarges the letters: 2 makes them twice as large.</source>
        <translation>Vergrößert die Buchstaben: 2 macht sie doppelt so groß.</translation>
    </message>
    <message>
        <source>Set character scale</source>
        <translation>Zeichenskalierung setzen</translation>
    </message>
    <message>
        <source>Set character scale to {value}</source>
        <translation>Zeichenskalierung auf {value} setzen</translation>
    </message>
    <message>
        <source>Character spacing</source>
        <translation>Zeichenabstand</translation>
    </message>
    <message>
        <source>Extra pixels between characters. Below 0, they move closer.</source>
        <translation>Zusätzliche Pixel zwischen Zeichen. Unter 0 rücken sie zusammen.</translation>
    </message>
    <message>
        <source>Set character spacing</source>
        <translation>Zeichenabstand setzen</translation>
    </message>
    <message>
        <source>Set character spacing to {value}</source>
        <translation>Zeichenabstand auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Stepping</name>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabel</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The storage is full, so the value was not kept. A game can keep {0} keys, and {1} MB with its saved games.</source>
        <translation>Der Speicher ist voll, daher wurde der Wert nicht abgelegt. Ein Spiel kann {0} Schlüssel und samt Spielständen {1} MB speichern.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Store value</source>
        <translation>Wert speichern</translation>
    </message>
    <message>
        <source>Store {value} under {key}</source>
        <translation>{value} unter {key} speichern</translation>
    </message>
    <message>
        <source>Keeps a number or a text until the game is next played, and for good. It can be read back at once. Capital letters count in a key.</source>
        <translation>Bewahrt eine Zahl oder einen Text bis zum nächsten Spielen und dauerhaft auf. Der Wert ist sofort wieder lesbar. In Schlüsseln zählt Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Remove value</source>
        <translation>Wert entfernen</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>{key} entfernen</translation>
    </message>
    <message>
        <source>Forgets what is stored under this key.</source>
        <translation>Vergisst, was unter diesem Schlüssel gespeichert ist.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove all stored values</source>
        <translation>Alle gespeicherten Werte entfernen</translation>
    </message>
    <message>
        <source>Forgets every value that this game has stored. Its saved games stay.</source>
        <translation>Vergisst jeden Wert, den dieses Spiel gespeichert hat. Die Spielstände bleiben.</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>Hat Schlüssel</translation>
    </message>
    <message>
        <source>Has a value under {key}</source>
        <translation>Hat einen Wert unter {key}</translation>
    </message>
    <message>
        <source>True if something is stored under this key, from this run or an earlier one.</source>
        <translation>Wahr, wenn unter diesem Schlüssel etwas gespeichert ist, aus diesem Durchlauf oder einem früheren.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Wert vergleichen</translation>
    </message>
    <message>
        <source>The value under {key} {op} {value}</source>
        <translation>Wert unter {key} ist {op} {value}</translation>
    </message>
    <message>
        <source>Compares what is stored under a key. If nothing is, that counts as 0, or as empty text.</source>
        <translation>Vergleicht, was unter einem Schlüssel gespeichert ist. Fehlt es, gilt es als 0 oder als leerer Text.</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or 0 if there is none.</source>
        <translation>Die Zahl oder der Text unter einem Schlüssel, oder 0, wenn dort nichts ist.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or the default if there is none.</source>
        <translation>Die Zahl oder der Text unter einem Schlüssel, oder der Standardwert, wenn dort nichts ist.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>How many values are stored.</source>
        <translation>Wie viele Werte gespeichert sind.</translation>
    </message>
    <message>
        <source>One of the keys, which are sorted and count from 0. Empty past the last.</source>
        <translation>Einer der Schlüssel, sortiert und ab 0 gezählt. Nach dem letzten leer.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Keeps numbers and texts from one run of the game to the next: a high score, the settings, the levels that are open.</source>
        <translation>Bewahrt Zahlen und Texte von einem Spielen zum nächsten auf: einen Rekord, die Einstellungen, die freigeschalteten Level.</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Choose a joint&apos;s tag</source>
        <translation>Tag eines Gelenks wählen</translation>
    </message>
    <message>
        <source>Choose an element</source>
        <translation>Element wählen</translation>
    </message>
    <message>
        <source>Choose an image point</source>
        <translation>Bezugspunkt wählen</translation>
    </message>
    <message>
        <source>No joint has a tag yet. Type a new one in quotes.</source>
        <translation>Noch hat kein Gelenk ein Tag. Gib ein neues in Anführungszeichen ein.</translation>
    </message>
    <message>
        <source>This body is a single shape. Add elements in its properties.</source>
        <translation>Dieser Körper ist eine einzige Form. Füge in seinen Eigenschaften Elemente hinzu.</translation>
    </message>
    <message>
        <source>This object has no image points. Add some in its properties.</source>
        <translation>Dieses Objekt hat keine Bezugspunkte. Füge in seinen Eigenschaften welche hinzu.</translation>
    </message>
    <message>
        <source>Choose an animation</source>
        <translation>Animation wählen</translation>
    </message>
    <message>
        <source>This object has no animations. Add some in its properties.</source>
        <translation>Dieses Objekt hat keine Animationen. Füge in seinen Eigenschaften welche hinzu.</translation>
    </message>
    <message>
        <source>Choose one that other events use</source>
        <translation>Aus anderen Ereignissen übernehmen</translation>
    </message>
    <message>
        <source>No event uses one yet. Type a new one in quotes.</source>
        <translation>Noch verwendet kein Ereignis so etwas. Gib einen neuen Namen in Anführungszeichen ein.</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Create object</source>
        <translation>Objekt erstellen</translation>
    </message>
    <message>
        <source>Create {object} at ({x}, {y})</source>
        <translation>{object} bei ({x}, {y}) erstellen</translation>
    </message>
    <message>
        <source>Makes a new instance. The actions after this one apply to it alone.</source>
        <translation>Erstellt eine neue Instanz. Die folgenden Aktionen gelten nur für sie.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>On start of layout</source>
        <translation>Bei Szenenstart</translation>
    </message>
    <message>
        <source>Runs once, before the layout&apos;s first frame.</source>
        <translation>Läuft einmal, vor dem ersten Frame der Szene.</translation>
    </message>
    <message>
        <source>On end of layout</source>
        <translation>Bei Szenenende</translation>
    </message>
    <message>
        <source>Runs once, as the layout is left or restarted.</source>
        <translation>Läuft einmal, wenn die Szene verlassen oder neu gestartet wird.</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>In jedem Frame</translation>
    </message>
    <message>
        <source>Always true, so the actions run on each frame: 60 times a second.</source>
        <translation>Immer wahr, daher laufen die Aktionen in jedem Frame: 60-mal pro Sekunde.</translation>
    </message>
    <message>
        <source>Compare two values</source>
        <translation>Zwei Werte vergleichen</translation>
    </message>
    <message>
        <source>{a} is {op} {b}</source>
        <translation>{a} ist {op} {b}</translation>
    </message>
    <message>
        <source>Compares any two values. It picks no instances.</source>
        <translation>Vergleicht zwei beliebige Werte. Wählt keine Instanzen aus.</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Second value</source>
        <translation>Zweiter Wert</translation>
    </message>
    <message>
        <source>Is between values</source>
        <translation>Ist zwischen Werten</translation>
    </message>
    <message>
        <source>{value} is between {low} and {high}</source>
        <translation>{value} ist zwischen {low} und {high}</translation>
    </message>
    <message>
        <source>True when a number lies in a range, its ends included.</source>
        <translation>Wahr, wenn eine Zahl in einem Bereich liegt, die Grenzen eingeschlossen.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Else</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Runs when the event just above did not.</source>
        <translation>Läuft, wenn das Ereignis direkt darüber nicht gelaufen ist.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Every X seconds</source>
        <translation>Alle X Sekunden</translation>
    </message>
    <message>
        <source>Every {seconds} seconds</source>
        <translation>Alle {seconds} Sekunden</translation>
    </message>
    <message>
        <source>True once each time that many seconds have passed.</source>
        <translation>Jedes Mal einmal wahr, wenn so viele Sekunden vergangen sind.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Trigger once</source>
        <translation>Einmal auslösen</translation>
    </message>
    <message>
        <source>Put it last: the event then runs only on the first frame on which the other conditions hold.</source>
        <translation>Setze es ans Ende: Das Ereignis läuft dann nur im ersten Frame, in dem die anderen Bedingungen erfüllt sind.</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for. Multiply a speed by it.</source>
        <translation>Die Sekunden, für die dieser Frame steht. Multipliziere ein Tempo damit.</translation>
    </message>
    <message>
        <source>The seconds since the game began.</source>
        <translation>Die Sekunden seit Spielbeginn.</translation>
    </message>
    <message>
        <source>The number of frames since the game began, from 0.</source>
        <translation>Die Anzahl der Frames seit Spielbeginn, ab 0.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>The game itself: time, variables, loops and layouts.</source>
        <translation>Das Spiel selbst: Zeit, Variablen, Schleifen und Szenen.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Go to layout</source>
        <translation>Zu Szene wechseln</translation>
    </message>
    <message>
        <source>Go to layout {layout}</source>
        <translation>Zu Szene {layout} wechseln</translation>
    </message>
    <message>
        <source>Changes layout when this frame ends. Global variables keep their values.</source>
        <translation>Wechselt am Ende dieses Frames die Szene. Globale Variablen behalten ihre Werte.</translation>
    </message>
    <message>
        <source>Go to next layout</source>
        <translation>Zur nächsten Szene</translation>
    </message>
    <message>
        <source>Go to the next layout</source>
        <translation>Zur nächsten Szene wechseln</translation>
    </message>
    <message>
        <source>Goes to the layout after this one in the project. After the last, it does nothing.</source>
        <translation>Wechselt zur Szene, die im Projekt auf diese folgt. Nach der letzten bewirkt es nichts.</translation>
    </message>
    <message>
        <source>Restart layout</source>
        <translation>Szene neu starten</translation>
    </message>
    <message>
        <source>Restart the layout</source>
        <translation>Die Szene neu starten</translation>
    </message>
    <message>
        <source>Starts this layout afresh when the frame ends. Global variables keep their values.</source>
        <translation>Startet diese Szene am Ende des Frames von vorn. Globale Variablen behalten ihre Werte.</translation>
    </message>
    <message>
        <source>The name of the layout that is being played.</source>
        <translation>Der Name der Szene, die gerade gespielt wird.</translation>
    </message>
    <message>
        <source>The layout&apos;s width, in pixels.</source>
        <translation>Die Breite der Szene in Pixeln.</translation>
    </message>
    <message>
        <source>The layout&apos;s height, in pixels.</source>
        <translation>Die Höhe der Szene in Pixeln.</translation>
    </message>
    <message>
        <source>Scroll to object</source>
        <translation>Zu Objekt scrollen</translation>
    </message>
    <message>
        <source>Scroll to {object}</source>
        <translation>Zu {object} scrollen</translation>
    </message>
    <message>
        <source>Scroll to position</source>
        <translation>Zu Position scrollen</translation>
    </message>
    <message>
        <source>Scroll to ({x}, {y})</source>
        <translation>Zu ({x}, {y}) scrollen</translation>
    </message>
    <message>
        <source>Centers the view on a point, without leaving the layout.</source>
        <translation>Zentriert die Ansicht auf einen Punkt, ohne die Szene zu verlassen.</translation>
    </message>
    <message>
        <source>Layer is visible</source>
        <translation>Ebene ist sichtbar</translation>
    </message>
    <message>
        <source>Layer {layer} is visible</source>
        <translation>Ebene {layer} ist sichtbar</translation>
    </message>
    <message>
        <source>True while the layer is shown.</source>
        <translation>Wahr, solange die Ebene zu sehen ist.</translation>
    </message>
    <message>
        <source>Set layer visible</source>
        <translation>Ebenensichtbarkeit setzen</translation>
    </message>
    <message>
        <source>Set layer {layer} visible to {visible}</source>
        <translation>Sichtbarkeit von Ebene {layer} auf {visible} setzen</translation>
    </message>
    <message>
        <source>Shows or hides a whole layer, such as a menu.</source>
        <translation>Zeigt oder verbirgt eine ganze Ebene, etwa ein Menü.</translation>
    </message>
    <message>
        <source>The X at the center of the view.</source>
        <translation>Das X in der Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>The Y at the center of the view.</source>
        <translation>Das Y in der Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>The width of the view, in pixels.</source>
        <translation>Die Breite der Ansicht in Pixeln.</translation>
    </message>
    <message>
        <source>The height of the view, in pixels.</source>
        <translation>Die Höhe der Ansicht in Pixeln.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Repeat {count} times</source>
        <translation>{count}-mal wiederholen</translation>
    </message>
    <message>
        <source>Runs the rest of the event many times in one frame. loopindex counts from 0.</source>
        <translation>Führt den Rest des Ereignisses mehrmals in einem Frame aus. loopindex zählt ab 0.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jede Instanz</translation>
    </message>
    <message>
        <source>For each {object}</source>
        <translation>Für jede Instanz von {object}</translation>
    </message>
    <message>
        <source>Runs the rest of the event once for each picked instance, with only that one picked.</source>
        <translation>Führt den Rest des Ereignisses einmal für jede ausgewählte Instanz aus, wobei nur diese ausgewählt ist.</translation>
    </message>
    <message>
        <source>For each, in order</source>
        <translation>Für jede Instanz, sortiert</translation>
    </message>
    <message>
        <source>For each {object}, by {by}, {order}</source>
        <translation>Für jede Instanz von {object}, nach {by}, {order}</translation>
    </message>
    <message>
        <source>Like “For each”, but sorts the instances by a value first.</source>
        <translation>Wie „Für jede Instanz“, sortiert die Instanzen aber zuerst nach einem Wert.</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation>aufsteigend</translation>
    </message>
    <message>
        <source>highest first</source>
        <translation>absteigend</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>For {name} from {from} to {to}</source>
        <translation>{name} von {from} bis {to} zählen</translation>
    </message>
    <message>
        <source>Counts from one number to another, both included. loopindex gives the count.</source>
        <translation>Zählt von einer Zahl zur anderen, beide eingeschlossen. loopindex liefert den Zählerstand.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>Repeats the event, within one frame, until a condition after this one fails.</source>
        <translation>Wiederholt das Ereignis innerhalb eines Frames, bis eine der folgenden Bedingungen nicht mehr erfüllt ist.</translation>
    </message>
    <message>
        <source>Stop loop</source>
        <translation>Schleife stoppen</translation>
    </message>
    <message>
        <source>Ends the innermost loop when this pass is over.</source>
        <translation>Beendet die innerste Schleife nach diesem Durchlauf.</translation>
    </message>
    <message>
        <source>The count of the innermost loop.</source>
        <translation>Der Zählerstand der innersten Schleife.</translation>
    </message>
    <message>
        <source>The count of the “For” loop with this name.</source>
        <translation>Der Zählerstand der „Zählen“-Schleife mit diesem Namen.</translation>
    </message>
    <message>
        <source>Pick where</source>
        <translation>Nach Ausdruck auswählen</translation>
    </message>
    <message>
        <source>Pick {object} where {test}</source>
        <translation>{object} auswählen, wenn {test}</translation>
    </message>
    <message>
        <source>Tests each instance with any expression, such as Ball.X &gt; 100, and keeps those that pass.</source>
        <translation>Prüft jede Instanz mit einem beliebigen Ausdruck wie Ball.X &gt; 100 und behält die, die ihn erfüllen.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Pick a random instance</source>
        <translation>Zufällige Instanz auswählen</translation>
    </message>
    <message>
        <source>Pick a random {object}</source>
        <translation>Zufällige Instanz von {object} auswählen</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, by chance.</source>
        <translation>Behält zufällig eine der ausgewählten Instanzen.</translation>
    </message>
    <message>
        <source>Pick {object} number {index}</source>
        <translation>{object} Nummer {index} auswählen</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, counting from 0.</source>
        <translation>Behält eine der ausgewählten Instanzen, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Pick all {object}</source>
        <translation>Alle {object} auswählen</translation>
    </message>
    <message>
        <source>Picks every instance again, whatever the conditions above have kept.</source>
        <translation>Wählt wieder jede Instanz aus, egal was die Bedingungen darüber behalten haben.</translation>
    </message>
    <message>
        <source>Centers the view on an object, without leaving the layout. Use it on every frame, and the camera will follow a player.</source>
        <translation>Zentriert die Ansicht auf ein Objekt, ohne die Szene zu verlassen. Verwende es in jedem Frame, dann folgt die Kamera einer Spielfigur.</translation>
    </message>
    <message>
        <source>Pick by number</source>
        <translation>Nach Nummer auswählen</translation>
    </message>
    <message>
        <source>Create assembly</source>
        <translation>Baugruppe erstellen</translation>
    </message>
    <message>
        <source>Create assembly {assembly} at ({x}, {y}), turned by {angle}</source>
        <translation>Baugruppe {assembly} bei ({x}, {y}) erstellen, gedreht um {angle}</translation>
    </message>
    <message>
        <source>Makes all the instances and joints of an assembly. The actions after this one apply to the new parts alone.</source>
        <translation>Erstellt alle Instanzen und Gelenke einer Baugruppe. Die folgenden Aktionen gelten nur für die neuen Teile.</translation>
    </message>
    <message>
        <source>“{0}” is outside the project, and a game can read only its own files.</source>
        <translation>„{0}“ liegt außerhalb des Projekts, und ein Spiel kann nur seine eigenen Dateien lesen.</translation>
    </message>
    <message>
        <source>The project has no file “{0}”.</source>
        <translation>Das Projekt hat keine Datei „{0}“.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Set fullscreen</source>
        <translation>Vollbild setzen</translation>
    </message>
    <message>
        <source>Set fullscreen to {fullscreen}</source>
        <translation>Vollbild auf {fullscreen} setzen</translation>
    </message>
    <message>
        <source>Makes the game fill the screen, or go back to its window. In the preview, Esc always goes back.</source>
        <translation>Lässt das Spiel den Bildschirm füllen oder in sein Fenster zurückkehren. In der Vorschau führt Esc immer zurück.</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Toggle fullscreen</source>
        <translation>Vollbild umschalten</translation>
    </message>
    <message>
        <source>Fills the screen if the game is in a window, and goes back to the window if it is not.</source>
        <translation>Füllt den Bildschirm, wenn das Spiel in einem Fenster läuft, und kehrt sonst ins Fenster zurück.</translation>
    </message>
    <message>
        <source>Is fullscreen</source>
        <translation>Ist im Vollbild</translation>
    </message>
    <message>
        <source>True while the game fills the screen. That begins a moment after it was asked for.</source>
        <translation>Wahr, solange das Spiel den Bildschirm füllt. Das beginnt einen Moment nach der Anforderung.</translation>
    </message>
    <message>
        <source>On fullscreen changed</source>
        <translation>Bei Vollbildwechsel</translation>
    </message>
    <message>
        <source>Runs when the game has come to fill the screen, or has gone back to its window.</source>
        <translation>Läuft, wenn das Spiel ins Vollbild gewechselt hat oder in sein Fenster zurückgekehrt ist.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Quit the game</source>
        <translation>Das Spiel beenden</translation>
    </message>
    <message>
        <source>Closes the game when this frame is over. What it has stored is kept. In the editor, it stops the preview.</source>
        <translation>Schließt das Spiel nach diesem Frame. Gespeichertes bleibt erhalten. Im Editor stoppt es die Vorschau.</translation>
    </message>
    <message>
        <source>Is in preview</source>
        <translation>Ist in der Vorschau</translation>
    </message>
    <message>
        <source>True while the game is played inside the editor: for cheats and shortcuts that players should not get.</source>
        <translation>Wahr, solange das Spiel im Editor läuft: für Cheats und Abkürzungen, die Spieler nicht bekommen sollen.</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Datendateien</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Datei existiert</translation>
    </message>
    <message>
        <source>The project has the file {file}</source>
        <translation>Das Projekt hat die Datei {file}</translation>
    </message>
    <message>
        <source>True if the project has this file: to find out whether there is another level, say.</source>
        <translation>Wahr, wenn das Projekt diese Datei hat: etwa um herauszufinden, ob es noch ein Level gibt.</translation>
    </message>
    <message>
        <source>All the text in one of the project&apos;s data files, given by its name or its path: FileText(&quot;words.txt&quot;). Empty if there is no such file.</source>
        <translation>Der ganze Text einer Datendatei des Projekts, angegeben durch Namen oder Pfad: FileText(&quot;woerter.txt&quot;). Leer, wenn es die Datei nicht gibt.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>On load failed</source>
        <translation>Bei Ladefehler</translation>
    </message>
    <message>
        <source>Create object by name</source>
        <translation>Objekt per Name erstellen</translation>
    </message>
    <message>
        <source>Create the object called {name} at ({x}, {y})</source>
        <translation>Objekt namens {name} bei ({x}, {y}) erstellen</translation>
    </message>
    <message>
        <source>Like “Create object”, for a name that is worked out while the game runs.</source>
        <translation>Wie „Objekt erstellen“, für einen Namen, der erst im laufenden Spiel berechnet wird.</translation>
    </message>
    <message>
        <source>Expression is true</source>
        <translation>Ausdruck ist wahr</translation>
    </message>
    <message>
        <source>{value} is true</source>
        <translation>{value} ist wahr</translation>
    </message>
    <message>
        <source>True when an expression, such as Score &gt; 10 &amp; Lives &gt; 0, is not 0. It picks no instances.</source>
        <translation>Wahr, wenn ein Ausdruck wie Punkte &gt; 10 &amp; Leben &gt; 0 nicht 0 ist. Wählt keine Instanzen aus.</translation>
    </message>
    <message>
        <source>{angle} is between the angles {from} and {to}</source>
        <translation>{angle} ist zwischen den Winkeln {from} und {to}</translation>
    </message>
    <message>
        <source>True when an angle lies in the arc going clockwise from the first angle to the second.</source>
        <translation>Wahr, wenn ein Winkel in dem Bogen liegt, der im Uhrzeigersinn vom ersten Winkel zum zweiten führt.</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>Ist nahe an Winkel</translation>
    </message>
    <message>
        <source>{angle} is within {within} of the angle {of}</source>
        <translation>{angle} weicht höchstens {within} vom Winkel {of} ab</translation>
    </message>
    <message>
        <source>True when two angles are at most so many degrees apart, the shorter way round.</source>
        <translation>Wahr, wenn zwei Winkel auf dem kürzeren Weg höchstens so viele Grad auseinanderliegen.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>Other angle</source>
        <translation>Anderer Winkel</translation>
    </message>
    <message>
        <source>Value is a number</source>
        <translation>Wert ist eine Zahl</translation>
    </message>
    <message>
        <source>{value} is a number</source>
        <translation>{value} ist eine Zahl</translation>
    </message>
    <message>
        <source>False for text, and for what 0/0 gives. Use it on what an array, a dictionary or JSON holds.</source>
        <translation>Falsch für Text und für das Ergebnis von 0/0. Verwende es für den Inhalt von Arrays, Wörterbüchern oder JSON.</translation>
    </message>
    <message>
        <source>The name of the project.</source>
        <translation>Der Name des Projekts.</translation>
    </message>
    <message>
        <source>The version that the project&apos;s properties give.</source>
        <translation>Die Version aus den Eigenschaften des Projekts.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group is active</source>
        <translation>Gruppe ist aktiv</translation>
    </message>
    <message>
        <source>Group {group} is active</source>
        <translation>Gruppe {group} ist aktiv</translation>
    </message>
    <message>
        <source>True while that group of events is switched on.</source>
        <translation>Wahr, solange diese Gruppe von Ereignissen eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Set group active</source>
        <translation>Gruppe aktivieren</translation>
    </message>
    <message>
        <source>Set group {group} active to {active}</source>
        <translation>Gruppe {group} aktivieren: {active}</translation>
    </message>
    <message>
        <source>A group that is not active skips its events, triggers, functions and includes.</source>
        <translation>Eine inaktive Gruppe überspringt ihre Ereignisse, Auslöser, Funktionen und eingebundenen Blätter.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Toggle group</source>
        <translation>Gruppe umschalten</translation>
    </message>
    <message>
        <source>Toggle group {group}</source>
        <translation>Gruppe {group} umschalten</translation>
    </message>
    <message>
        <source>Switches a group of events off if it is active, and otherwise on.</source>
        <translation>Schaltet eine Gruppe von Ereignissen aus, wenn sie aktiv ist, und sonst ein.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>Return {value}</source>
        <translation>{value} zurückgeben</translation>
    </message>
    <message>
        <source>Ends the function here, with this as its result.</source>
        <translation>Beendet die Funktion hier, mit diesem Ergebnis.</translation>
    </message>
    <message>
        <source>Set return value</source>
        <translation>Rückgabewert setzen</translation>
    </message>
    <message>
        <source>Set the return value to {value}</source>
        <translation>Rückgabewert auf {value} setzen</translation>
    </message>
    <message>
        <source>Sets the function&apos;s result, and lets it run on.</source>
        <translation>Setzt das Ergebnis der Funktion und lässt sie weiterlaufen.</translation>
    </message>
    <message>
        <source>Go to previous layout</source>
        <translation>Zur vorigen Szene</translation>
    </message>
    <message>
        <source>Go to the previous layout</source>
        <translation>Zur vorigen Szene wechseln</translation>
    </message>
    <message>
        <source>Goes to the layout before this one in the project. On the first, it does nothing.</source>
        <translation>Wechselt zur Szene, die im Projekt vor dieser steht. In der ersten bewirkt es nichts.</translation>
    </message>
    <message>
        <source>Reset persisted objects</source>
        <translation>Beibehaltene Objekte zurücksetzen</translation>
    </message>
    <message>
        <source>Forgets what Persist has remembered, so that every layout starts afresh, as for a new game.</source>
        <translation>Vergisst, was sich „Beibehalten“ gemerkt hat, sodass jede Szene von vorn beginnt, wie für ein neues Spiel.</translation>
    </message>
    <message>
        <source>How many instances there are, of all objects together.</source>
        <translation>Wie viele Instanzen es von allen Objekten zusammen gibt.</translation>
    </message>
    <message>
        <source>Pick by comparison</source>
        <translation>Nach Vergleich auswählen</translation>
    </message>
    <message>
        <source>Pick {object} where {a} is {op} {b}</source>
        <translation>{object} auswählen, wenn {a} {op} {b} ist</translation>
    </message>
    <message>
        <source>Compares two values for each instance, and keeps those that pass.</source>
        <translation>Vergleicht für jede Instanz zwei Werte und behält die, die den Vergleich erfüllen.</translation>
    </message>
    <message>
        <source>Pick highest</source>
        <translation>Höchste auswählen</translation>
    </message>
    <message>
        <source>Pick the {object} with the highest {by}</source>
        <translation>{object} mit höchstem Wert von {by} auswählen</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is highest.</source>
        <translation>Behält die eine Instanz, bei der ein Wert am höchsten ist.</translation>
    </message>
    <message>
        <source>Pick lowest</source>
        <translation>Niedrigste auswählen</translation>
    </message>
    <message>
        <source>Pick the {object} with the lowest {by}</source>
        <translation>{object} mit niedrigstem Wert von {by} auswählen</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is lowest.</source>
        <translation>Behält die eine Instanz, bei der ein Wert am niedrigsten ist.</translation>
    </message>
    <message>
        <source>Pick last created</source>
        <translation>Zuletzt erstellte auswählen</translation>
    </message>
    <message>
        <source>Pick the newest {object}</source>
        <translation>Neueste Instanz von {object} auswählen</translation>
    </message>
    <message>
        <source>Picks the instance that was created last, even in this event, whatever the conditions above have kept.</source>
        <translation>Wählt die zuletzt erstellte Instanz aus, auch eine aus diesem Ereignis, egal was die Bedingungen darüber behalten haben.</translation>
    </message>
    <message>
        <source>Pick overlapping point</source>
        <translation>An Punkt auswählen</translation>
    </message>
    <message>
        <source>Pick {object} at ({x}, {y})</source>
        <translation>{object} bei ({x}, {y}) auswählen</translation>
    </message>
    <message>
        <source>UID exists</source>
        <translation>UID existiert</translation>
    </message>
    <message>
        <source>An instance has the UID {uid}</source>
        <translation>Eine Instanz hat die UID {uid}</translation>
    </message>
    <message>
        <source>True while the instance with this UID has not been destroyed. It picks nothing.</source>
        <translation>Wahr, solange die Instanz mit dieser UID nicht zerstört ist. Wählt nichts aus.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Save and load</source>
        <translation>Speichern und Laden</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Save the game to slot {slot}</source>
        <translation>Spiel in Slot {slot} speichern</translation>
    </message>
    <message>
        <source>When this frame ends, keeps the whole game as it stands, to be loaded later or in another run.</source>
        <translation>Speichert am Ende dieses Frames den ganzen Spielstand, um ihn später oder in einem anderen Durchlauf zu laden.</translation>
    </message>
    <message>
        <source>Load game</source>
        <translation>Spiel laden</translation>
    </message>
    <message>
        <source>Load the game from slot {slot}</source>
        <translation>Spiel aus Slot {slot} laden</translation>
    </message>
    <message>
        <source>When this frame ends, goes back to the moment that was saved. What Storage holds stays as it is.</source>
        <translation>Kehrt am Ende dieses Frames zum gespeicherten Moment zurück. Die Werte im Speicher bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Delete saved game</source>
        <translation>Spielstand löschen</translation>
    </message>
    <message>
        <source>Delete the game in slot {slot}</source>
        <translation>Spielstand in Slot {slot} löschen</translation>
    </message>
    <message>
        <source>Empties the slot.</source>
        <translation>Leert den Slot.</translation>
    </message>
    <message>
        <source>Has saved game</source>
        <translation>Hat Spielstand</translation>
    </message>
    <message>
        <source>Slot {slot} holds a saved game</source>
        <translation>Slot {slot} enthält einen Spielstand</translation>
    </message>
    <message>
        <source>Use it to offer “Continue” only when there is something to continue.</source>
        <translation>Damit bietest du „Fortsetzen“ nur an, wenn es etwas fortzusetzen gibt.</translation>
    </message>
    <message>
        <source>On game saved</source>
        <translation>Wenn Spiel gespeichert</translation>
    </message>
    <message>
        <source>Runs just after the game was saved.</source>
        <translation>Läuft direkt nach dem Speichern des Spiels.</translation>
    </message>
    <message>
        <source>On game loaded</source>
        <translation>Wenn Spiel geladen</translation>
    </message>
    <message>
        <source>Runs just after a game was loaded. “On start of layout” and “On created” do not.</source>
        <translation>Läuft direkt nach dem Laden eines Spiels. „Bei Szenenstart“ und „Wenn erstellt“ laufen dann nicht.</translation>
    </message>
    <message>
        <source>Runs when the slot is empty or damaged. The game goes on as it was.</source>
        <translation>Läuft, wenn der Slot leer oder beschädigt ist. Das Spiel geht unverändert weiter.</translation>
    </message>
    <message>
        <source>Set time scale</source>
        <translation>Zeitfaktor setzen</translation>
    </message>
    <message>
        <source>Set time scale to {scale}</source>
        <translation>Zeitfaktor auf {scale} setzen</translation>
    </message>
    <message>
        <source>From the next frame on: 1 is normal, 0.5 is slow motion, and 0 pauses everything but the events.</source>
        <translation>Ab dem nächsten Frame: 1 ist normal, 0.5 ist Zeitlupe, und 0 pausiert alles außer den Ereignissen.</translation>
    </message>
    <message>
        <source>How fast time runs: 1 is normal and 0 is paused.</source>
        <translation>Wie schnell die Zeit läuft: 1 ist normal und 0 pausiert.</translation>
    </message>
    <message>
        <source>Like dt, but as if the time scale were 1: for a pause menu.</source>
        <translation>Wie dt, aber als wäre der Zeitfaktor 1: für ein Pausenmenü.</translation>
    </message>
    <message>
        <source>Like time, but as if the time scale had always been 1.</source>
        <translation>Wie time, aber als wäre der Zeitfaktor immer 1 gewesen.</translation>
    </message>
    <message>
        <source>The frames in one second, going by this one. With fixed stepping it is always 60.</source>
        <translation>Die Frames pro Sekunde, gemessen an diesem. Mit festem Zeitschritt sind es immer 60.</translation>
    </message>
    <message>
        <source>Compare time</source>
        <translation>Zeit vergleichen</translation>
    </message>
    <message>
        <source>Time is {op} {value}</source>
        <translation>Zeit ist {op} {value}</translation>
    </message>
    <message>
        <source>Tests the seconds since the game began. They are seldom exactly equal to anything.</source>
        <translation>Prüft die Sekunden seit Spielbeginn. Sie sind selten genau gleich einem Wert.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Wait {seconds} seconds</source>
        <translation>{seconds} Sekunden warten</translation>
    </message>
    <message>
        <source>Puts off the rest of this event, and its sub-events. What is picked stays picked, and all other events carry on.</source>
        <translation>Schiebt den Rest dieses Ereignisses und seine Unterereignisse auf. Die Auswahl bleibt erhalten, und alle anderen Ereignisse laufen weiter.</translation>
    </message>
    <message>
        <source>Wait for previous actions</source>
        <translation>Auf vorige Aktionen warten</translation>
    </message>
    <message>
        <source>Wait for the actions above to finish</source>
        <translation>Warten, bis die Aktionen darüber fertig sind</translation>
    </message>
    <message>
        <source>Waits until what this event has begun is over: a tween, a move to a place, or a function that waits.</source>
        <translation>Wartet, bis vorbei ist, was dieses Ereignis begonnen hat: ein Tween, eine Bewegung zu einem Ort oder eine Funktion, die wartet.</translation>
    </message>
    <message>
        <source>Wait for signal</source>
        <translation>Auf Signal warten</translation>
    </message>
    <message>
        <source>Wait for the signal {tag}</source>
        <translation>Auf das Signal {tag} warten</translation>
    </message>
    <message>
        <source>Puts off the rest of this event until another sends the signal.</source>
        <translation>Schiebt den Rest dieses Ereignisses auf, bis ein anderes das Signal sendet.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal senden</translation>
    </message>
    <message>
        <source>Send the signal {tag}</source>
        <translation>Signal {tag} senden</translation>
    </message>
    <message>
        <source>On signal</source>
        <translation>Bei Signal</translation>
    </message>
    <message>
        <source>On the signal {tag}</source>
        <translation>Bei Signal {tag}</translation>
    </message>
    <message>
        <source>Runs each time an event sends this signal.</source>
        <translation>Läuft jedes Mal, wenn ein Ereignis dieses Signal sendet.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Scroll to X</source>
        <translation>Zu X scrollen</translation>
    </message>
    <message>
        <source>Scroll to X {x}</source>
        <translation>Zu X {x} scrollen</translation>
    </message>
    <message>
        <source>Scroll to Y</source>
        <translation>Zu Y scrollen</translation>
    </message>
    <message>
        <source>Scroll to Y {y}</source>
        <translation>Zu Y {y} scrollen</translation>
    </message>
    <message>
        <source>Set view zoom</source>
        <translation>Zoom der Ansicht setzen</translation>
    </message>
    <message>
        <source>Set the view&apos;s zoom to {zoom}</source>
        <translation>Zoom der Ansicht auf {zoom} setzen</translation>
    </message>
    <message>
        <source>2 shows everything twice as large. Layers with no parallax, such as a score&apos;s, stay as they are.</source>
        <translation>2 zeigt alles doppelt so groß. Ebenen ohne Parallaxe, etwa die des Punktestands, bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Set view angle</source>
        <translation>Winkel der Ansicht setzen</translation>
    </message>
    <message>
        <source>Set the view&apos;s angle to {angle}</source>
        <translation>Winkel der Ansicht auf {angle} setzen</translation>
    </message>
    <message>
        <source>Turns the picture clockwise about its middle. Layers with no parallax stay as they are.</source>
        <translation>Dreht das Bild im Uhrzeigersinn um seine Mitte. Ebenen ohne Parallaxe bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>How much the view is enlarged. 1 is normal.</source>
        <translation>Wie stark die Ansicht vergrößert ist. 1 ist normal.</translation>
    </message>
    <message>
        <source>How far the view is turned, in degrees.</source>
        <translation>Wie weit die Ansicht gedreht ist, in Grad.</translation>
    </message>
    <message>
        <source>The X of the view&apos;s left edge.</source>
        <translation>Das X des linken Rands der Ansicht.</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s top edge.</source>
        <translation>Das Y des oberen Rands der Ansicht.</translation>
    </message>
    <message>
        <source>The X of the view&apos;s right edge.</source>
        <translation>Das X des rechten Rands der Ansicht.</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s bottom edge.</source>
        <translation>Das Y des unteren Rands der Ansicht.</translation>
    </message>
    <message>
        <source>The width of what is in view on a layer.</source>
        <translation>Die Breite des sichtbaren Teils einer Ebene.</translation>
    </message>
    <message>
        <source>The height of what is in view on a layer.</source>
        <translation>Die Höhe des sichtbaren Teils einer Ebene.</translation>
    </message>
    <message>
        <source>The X on a layer of a point of the viewport.</source>
        <translation>Das X, das ein Punkt des Sichtfelds auf einer Ebene hat.</translation>
    </message>
    <message>
        <source>The Y on a layer of a point of the viewport.</source>
        <translation>Das Y, das ein Punkt des Sichtfelds auf einer Ebene hat.</translation>
    </message>
    <message>
        <source>The X in the viewport of a point of a layer.</source>
        <translation>Das X, das ein Punkt einer Ebene im Sichtfeld hat.</translation>
    </message>
    <message>
        <source>The Y in the viewport of a point of a layer.</source>
        <translation>Das Y, das ein Punkt einer Ebene im Sichtfeld hat.</translation>
    </message>
    <message>
        <source>Set layer opacity</source>
        <translation>Ebenendeckkraft setzen</translation>
    </message>
    <message>
        <source>Set the opacity of layer {layer} to {opacity}</source>
        <translation>Deckkraft von Ebene {layer} auf {opacity} setzen</translation>
    </message>
    <message>
        <source>Set layer zoom</source>
        <translation>Ebenenzoom setzen</translation>
    </message>
    <message>
        <source>Set the zoom of layer {layer} to {zoom}</source>
        <translation>Zoom von Ebene {layer} auf {zoom} setzen</translation>
    </message>
    <message>
        <source>Enlarges one layer about the middle of the view. 1 is normal.</source>
        <translation>Vergrößert eine Ebene um die Mitte der Ansicht. 1 ist normal.</translation>
    </message>
    <message>
        <source>Set layer angle</source>
        <translation>Ebenenwinkel setzen</translation>
    </message>
    <message>
        <source>Set the angle of layer {layer} to {angle}</source>
        <translation>Winkel von Ebene {layer} auf {angle} setzen</translation>
    </message>
    <message>
        <source>Turns one layer clockwise about the middle of the view.</source>
        <translation>Dreht eine Ebene im Uhrzeigersinn um die Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>Set layer parallax</source>
        <translation>Ebenenparallaxe setzen</translation>
    </message>
    <message>
        <source>Set the parallax of layer {layer} to ({x}, {y})</source>
        <translation>Parallaxe von Ebene {layer} auf ({x}, {y}) setzen</translation>
    </message>
    <message>
        <source>How far it follows the scrolling view: 1 is fully, 0.5 seems far away, and 0 stays put.</source>
        <translation>Wie weit sie der scrollenden Ansicht folgt: 1 ganz, 0.5 wirkt weit entfernt, und 0 bleibt stehen.</translation>
    </message>
    <message>
        <source>Set layer background</source>
        <translation>Ebenenhintergrund setzen</translation>
    </message>
    <message>
        <source>Set the background of layer {layer} to {color}</source>
        <translation>Hintergrund von Ebene {layer} auf {color} setzen</translation>
    </message>
    <message>
        <source>Fills the view behind the layer&apos;s instances. A clear color, such as #00000000, lets the layers below show.</source>
        <translation>Füllt die Ansicht hinter den Instanzen der Ebene. Eine durchsichtige Farbe wie #00000000 lässt die Ebenen darunter durchscheinen.</translation>
    </message>
    <message>
        <source>Set layer interactive</source>
        <translation>Ebene interaktiv machen</translation>
    </message>
    <message>
        <source>Set layer {layer} interactive to {interactive}</source>
        <translation>Ebene {layer} interaktiv machen: {interactive}</translation>
    </message>
    <message>
        <source>Off, nothing on it can be clicked or touched: for the game behind a menu.</source>
        <translation>Ist dies aus, lässt sich nichts darauf anklicken oder berühren: für das Spiel hinter einem Menü.</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interaktiv</translation>
    </message>
    <message>
        <source>Layer is interactive</source>
        <translation>Ebene ist interaktiv</translation>
    </message>
    <message>
        <source>Layer {layer} is interactive</source>
        <translation>Ebene {layer} ist interaktiv</translation>
    </message>
    <message>
        <source>True unless clicks and touches are switched off for the layer.</source>
        <translation>Wahr, außer Klicks und Berührungen sind für die Ebene ausgeschaltet.</translation>
    </message>
    <message>
        <source>How much a layer is enlarged, apart from the view&apos;s zoom.</source>
        <translation>Wie stark eine Ebene vergrößert ist, ohne den Zoom der Ansicht.</translation>
    </message>
    <message>
        <source>How far a layer is turned, apart from the view&apos;s angle.</source>
        <translation>Wie weit eine Ebene gedreht ist, ohne den Winkel der Ansicht.</translation>
    </message>
    <message>
        <source>How far a layer follows the view sideways.</source>
        <translation>Wie weit eine Ebene der Ansicht seitwärts folgt.</translation>
    </message>
    <message>
        <source>How far a layer follows the view up and down.</source>
        <translation>Wie weit eine Ebene der Ansicht auf und ab folgt.</translation>
    </message>
    <message>
        <source>The number of a layer, from 0 at the back. -1 if there is none of that name.</source>
        <translation>Die Nummer einer Ebene, ab 0 ganz hinten. -1, wenn es keine dieses Namens gibt.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokollieren</translation>
    </message>
    <message>
        <source>Log {text}</source>
        <translation>{text} protokollieren</translation>
    </message>
    <message>
        <source>Runs “On signal” now, and lets the events that wait for it go on, in the next frame at the latest.</source>
        <translation>Löst jetzt „Bei Signal“ aus und lässt die Ereignisse, die darauf warten, spätestens im nächsten Frame weiterlaufen.</translation>
    </message>
    <message>
        <source>Writes a text to the Log panel, with the number of its event: to see what a game is doing.</source>
        <translation>Schreibt einen Text mit der Nummer seines Ereignisses in den Bereich „Protokoll“: um zu sehen, was ein Spiel tut.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>Nicht umgewandelt</translation>
    </message>
    <message>
        <source>Marks a condition of an imported project that has no counterpart. It is never true.</source>
        <translation>Kennzeichnet eine Bedingung eines importierten Projekts, die keine Entsprechung hat. Sie ist nie wahr.</translation>
    </message>
    <message>
        <source>Marks an action of an imported project that has no counterpart. It does nothing.</source>
        <translation>Kennzeichnet eine Aktion eines importierten Projekts, die keine Entsprechung hat. Sie bewirkt nichts.</translation>
    </message>
    <message>
        <source>Share picks with a family</source>
        <translation>Auswahl mit Familie teilen</translation>
    </message>
    <message>
        <source>Pick in {object} what is picked in {other}</source>
        <translation>In {object} auswählen, was in {other} ausgewählt ist</translation>
    </message>
    <message>
        <source>A family and its members are picked apart. This picks the same instances in one as in the other, even if that is none.</source>
        <translation>Eine Familie und ihre Mitglieder haben getrennte Auswahlen. Dies wählt im einen dieselben Instanzen aus wie im anderen, auch wenn es keine sind.</translation>
    </message>
    <message>
        <source>As picked in</source>
        <translation>Wie ausgewählt in</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Schnappschuss machen</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Einen Schnappschuss machen</translation>
    </message>
    <message>
        <source>When this frame ends, takes a picture of the view, which a sprite can show. The last 16 are kept until the game is closed.</source>
        <translation>Macht am Ende dieses Frames ein Bild der Ansicht, das ein Sprite zeigen kann. Die letzten 16 bleiben, bis das Spiel geschlossen wird.</translation>
    </message>
    <message>
        <source>On snapshot taken</source>
        <translation>Wenn Schnappschuss fertig</translation>
    </message>
    <message>
        <source>Runs when the picture is ready. Give Snapshot to a sprite&apos;s “Load image”.</source>
        <translation>Läuft, wenn das Bild fertig ist. Übergib Snapshot an „Bild laden“ eines Sprites.</translation>
    </message>
    <message>
        <source>The name of the last snapshot, for a sprite&apos;s “Load image”. Empty before the first.</source>
        <translation>Der Name des letzten Schnappschusses, für „Bild laden“ eines Sprites. Vor dem ersten leer.</translation>
    </message>
    <message>
        <source>Set viewport size</source>
        <translation>Sichtfeldgröße setzen</translation>
    </message>
    <message>
        <source>Set the viewport&apos;s size to ({width}, {height})</source>
        <translation>Sichtfeldgröße auf ({width}, {height}) setzen</translation>
    </message>
    <message>
        <source>Shows more or less of the layout, in this one and the next. The picture is still fitted to the window, and what is anchored follows its edges.</source>
        <translation>Zeigt mehr oder weniger von der Szene, in dieser und den folgenden. Das Bild wird weiterhin ins Fenster eingepasst, und Verankertes folgt seinen Rändern.</translation>
    </message>
    <message>
        <source>As the project&apos;s properties have it, whatever size events have set.</source>
        <translation>Wie in den Eigenschaften des Projekts, egal welche Größe Ereignisse gesetzt haben.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>One layout and one event sheet, with nothing in them yet.</source>
        <translation>Eine Szene und ein Ereignisblatt, beide noch leer.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Start with nothing, or with a small game that you can play at once and make your own.</source>
        <translation>Beginne bei null oder mit einem kleinen Spiel, das du sofort spielen und zu deinem eigenen machen kannst.</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The points that it runs through. Double-click it in the layout to move them.</source>
        <translation>Die Punkte, durch die sie läuft. Doppelklicke in der Szene darauf, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Joins the last point to the first: an island, or a ring if it is not filled.</source>
        <translation>Verbindet den letzten Punkt mit dem ersten: eine Insel, oder ohne Füllung ein Ring.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Bends gently through the points, instead of going straight from one to the next.</source>
        <translation>Biegt sich sanft durch die Punkte, statt gerade von einem zum nächsten zu gehen.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Makes it solid inside or, if it is open, down to its bottom edge. Otherwise only the stroke is solid.</source>
        <translation>Macht es innen massiv oder, wenn es offen ist, bis zum unteren Rand. Sonst ist nur die Kontur massiv.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Of the stroke along the curve, in pixels. When it is filled, the stroke lies inside, like grass on earth.</source>
        <translation>Die Dicke der Kontur entlang der Kurve, in Pixeln. Ist es gefüllt, liegt die Kontur innen, wie Gras auf Erde.</translation>
    </message>
    <message>
        <source>Fill color</source>
        <translation>Füllfarbe</translation>
    </message>
    <message>
        <source>The color of its inside, when it is filled.</source>
        <translation>Die Farbe des Inneren, wenn es gefüllt ist.</translation>
    </message>
    <message>
        <source>Stroke color</source>
        <translation>Konturfarbe</translation>
    </message>
    <message>
        <source>The color along the curve.</source>
        <translation>Die Farbe entlang der Kurve.</translation>
    </message>
    <message>
        <source>The Y of its top at this X. Beyond its ends, that of the nearer end.</source>
        <translation>Das Y seiner Oberseite bei diesem X. Jenseits der Enden das des näheren Endes.</translation>
    </message>
    <message>
        <source>The slope of its top at this X, in degrees: 0 is level, and above 0 it falls to the right.</source>
        <translation>Die Neigung seiner Oberseite bei diesem X in Grad: 0 ist eben, über 0 fällt es nach rechts ab.</translation>
    </message>
    <message>
        <source>Set fill color</source>
        <translation>Füllfarbe setzen</translation>
    </message>
    <message>
        <source>Set fill color to {color}</source>
        <translation>Füllfarbe auf {color} setzen</translation>
    </message>
    <message>
        <source>Set stroke color</source>
        <translation>Konturfarbe setzen</translation>
    </message>
    <message>
        <source>Set stroke color to {color}</source>
        <translation>Konturfarbe auf {color} setzen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Ground that you draw as a curve: hills, a ramp, a cave, a pinball orbit.</source>
        <translation>Boden, den du als Kurve zeichnest: Hügel, eine Rampe, eine Höhle, eine Flipperbahn.</translation>
    </message>
    <message>
        <source>The curve of {0} crosses itself too often, so it is one solid lump. Draw it again more simply.</source>
        <translation>Die Kurve von {0} kreuzt sich zu oft selbst und ist daher ein massiver Klumpen. Zeichne sie einfacher neu.</translation>
    </message>
</context>
<context>
    <name>TerrainDrawing</name>
    <message>
        <source>Click where the terrain should begin, or press Esc to keep it as it is.</source>
        <translation>Klicke, wo das Gelände beginnen soll, oder drücke Esc, um es zu lassen, wie es ist.</translation>
    </message>
    <message>
        <source>Click to add points. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>Klicke, um Punkte hinzuzufügen. Enter oder ein Doppelklick schließt ab, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click to add points, or click the first to close the curve. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>Klicke, um Punkte hinzuzufügen, oder auf den ersten, um die Kurve zu schließen. Enter oder ein Doppelklick schließt ab, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click to close the curve.</source>
        <translation>Klicke, um die Kurve zu schließen.</translation>
    </message>
    <message>
        <source>Click to add a point. Backspace takes the last one back, and Space+drag pans.</source>
        <translation>Klicke, um einen Punkt hinzuzufügen. Die Rücktaste nimmt den letzten zurück, Leertaste+Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>Gelände zeichnen</translation>
    </message>
</context>
<context>
    <name>TerrainEditing</name>
    <message>
        <source>Drag the points. Click the curve to add one, and right-click one to delete it. Enter finishes.</source>
        <translation>Zieh die Punkte. Ein Klick auf die Kurve fügt einen hinzu, ein Rechtsklick löscht einen. Enter schließt ab.</translation>
    </message>
    <message>
        <source>Drag the points. Click the curve to add one, Shift+click to go on from an end, and right-click one to delete it. Enter finishes.</source>
        <translation>Zieh die Punkte. Ein Klick auf die Kurve fügt einen hinzu, Umschalt+Klick verlängert ein Ende, ein Rechtsklick löscht einen. Enter schließt ab.</translation>
    </message>
    <message>
        <source>Click away from the curve to finish.</source>
        <translation>Klicke zum Abschließen neben die Kurve.</translation>
    </message>
    <message>
        <source>Drag to move this point. The arrows nudge it, and Delete removes it.</source>
        <translation>Zieh, um diesen Punkt zu verschieben. Die Pfeiltasten rücken ihn, Entf entfernt ihn.</translation>
    </message>
    <message>
        <source>Click or drag to add a point.</source>
        <translation>Klicke oder zieh, um einen Punkt hinzuzufügen.</translation>
    </message>
    <message>
        <source>Drag to set how far down it is filled.</source>
        <translation>Zieh, um festzulegen, wie tief es gefüllt ist.</translation>
    </message>
    <message>
        <source>Move terrain point</source>
        <translation>Geländepunkt verschieben</translation>
    </message>
    <message>
        <source>Set terrain depth</source>
        <translation>Geländetiefe setzen</translation>
    </message>
    <message>
        <source>Add terrain point</source>
        <translation>Geländepunkt hinzufügen</translation>
    </message>
    <message>
        <source>X %1, Y %2. Alt ignores the grid, and Esc cancels.</source>
        <translation>X %1, Y %2. Alt ignoriert das Raster, Esc bricht ab.</translation>
    </message>
    <message>
        <source>A closed terrain needs at least three points.</source>
        <translation>Ein geschlossenes Gelände braucht mindestens drei Punkte.</translation>
    </message>
    <message>
        <source>A terrain needs at least two points.</source>
        <translation>Ein Gelände braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>Delete terrain point</source>
        <translation>Geländepunkt löschen</translation>
    </message>
</context>
<context>
    <name>TerrainFeature</name>
    <message>
        <source>Edit terrain points</source>
        <translation>Geländepunkte bearbeiten</translation>
    </message>
    <message>
        <source>Draw terrain again</source>
        <translation>Gelände neu zeichnen</translation>
    </message>
    <message>
        <source>Drag to move this terrain, or double-click to edit its points.</source>
        <translation>Zieh, um dieses Gelände zu verschieben, oder doppelklicke, um seine Punkte zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>TestDialog</name>
    <message>
        <source>Save as a game test</source>
        <translation>Als Spieltest speichern</translation>
    </message>
    <message>
        <source>Such as: The first shot knocks the tower over</source>
        <translation>Zum Beispiel: Der erste Schuss wirft den Turm um</translation>
    </message>
    <message>
        <source>What does it show?</source>
        <translation>Was zeigt er?</translation>
    </message>
    <message>
        <source>It repeats your input up to frame %1, and then expects these to be as they are:</source>
        <translation>Er wiederholt deine Eingaben bis Frame %1 und erwartet dann diese Werte so, wie sie jetzt sind:</translation>
    </message>
    <message>
        <source>To expect anything else, first watch it in the Debugger panel.</source>
        <translation>Um etwas anderes zu erwarten, beobachte es zuerst im Bereich „Debugger“.</translation>
    </message>
    <message>
        <source>You have changed the project since this game began. The test plays it as it is now from the start, so it may end otherwise than you saw.</source>
        <translation>Du hast das Projekt seit Beginn dieses Spiels geändert. Der Test spielt es im jetzigen Stand von vorn und kann daher anders ausgehen, als du es gesehen hast.</translation>
    </message>
</context>
<context>
    <name>Tests</name>
    <message>
        <source>{0}: expected {1}, actual {2}</source>
        <translation>{0}: erwartet {1}, tatsächlich {2}</translation>
    </message>
    <message>
        <source>The test names no “project”, and is not inside a project&apos;s folder.</source>
        <translation>Der Test nennt kein „project“ und liegt in keinem Projektordner.</translation>
    </message>
    <message>
        <source>step {0}, frame {1}: {2}</source>
        <translation>Schritt {0}, Frame {1}: {2}</translation>
    </message>
    <message>
        <source>The replay is damaged: it has no version {0} of the project.</source>
        <translation>Das Replay ist beschädigt: Es hat keine Version {0} des Projekts.</translation>
    </message>
    <message>
        <source>{0} is not a finite number, so it cannot be expected.</source>
        <translation>{0} ist keine endliche Zahl und lässt sich daher nicht erwarten.</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. That was recorded with another version of Topple, {1}.</source>
        <translation>Das Spiel weicht ab Frame {0} vom Replay ab. Dieses wurde mit einer anderen Version von Topple aufgenommen: {1}.</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. The project has changed since, or the replay is damaged.</source>
        <translation>Das Spiel weicht ab Frame {0} vom Replay ab. Das Projekt wurde seitdem geändert, oder das Replay ist beschädigt.</translation>
    </message>
    <message>
        <source>frame {0}: {1}</source>
        <translation>Frame {0}: {1}</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What it says at the start.</source>
        <translation>Was es am Anfang anzeigt.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>The height of the letters, in pixels.</source>
        <translation>Die Höhe der Buchstaben in Pixeln.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Makes the letters thicker.</source>
        <translation>Macht die Buchstaben dicker.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Where the lines sit between its left and right edges.</source>
        <translation>Wo die Zeilen zwischen linkem und rechtem Rand stehen.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation>Senkr. Ausrichtung</translation>
    </message>
    <message>
        <source>Where the lines sit between its top and bottom edges.</source>
        <translation>Wo die Zeilen zwischen oberem und unterem Rand stehen.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>What it says now.</source>
        <translation>Was es gerade anzeigt.</translation>
    </message>
    <message>
        <source>Compare text</source>
        <translation>Text vergleichen</translation>
    </message>
    <message>
        <source>Text is {op} {value}</source>
        <translation>Text ist {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose text passes the test. Capitals count.</source>
        <translation>Behält die Instanzen, deren Text den Vergleich erfüllt. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>Set text</source>
        <translation>Text setzen</translation>
    </message>
    <message>
        <source>Set text to {text}</source>
        <translation>Text auf {text} setzen</translation>
    </message>
    <message>
        <source>Changes what it says. Join words and values with &amp;, as in &quot;Score: &quot; &amp; Score.</source>
        <translation>Ändert, was es anzeigt. Verbinde Wörter und Werte mit &amp;, wie in &quot;Punkte: &quot; &amp; Punkte.</translation>
    </message>
    <message>
        <source>Append text</source>
        <translation>Text anhängen</translation>
    </message>
    <message>
        <source>Append {text}</source>
        <translation>{text} anhängen</translation>
    </message>
    <message>
        <source>Adds to the end of what it says.</source>
        <translation>Hängt etwas ans Ende seines Texts an.</translation>
    </message>
    <message>
        <source>Set font size</source>
        <translation>Schriftgröße setzen</translation>
    </message>
    <message>
        <source>Words and numbers: a score, a title, a hint.</source>
        <translation>Wörter und Zahlen: ein Punktestand, ein Titel, ein Hinweis.</translation>
    </message>
    <message>
        <source>The color of the letters.</source>
        <translation>Die Farbe der Buchstaben.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>The font {0} is not in the project, so {1} uses the standard font.</source>
        <translation>Die Schrift {0} ist nicht im Projekt, daher verwendet {1} die Standardschrift.</translation>
    </message>
    <message>
        <source>The font {0} is damaged, or is not a TTF or OTF file, so {1} uses the standard font.</source>
        <translation>Die Schrift {0} ist beschädigt oder keine TTF- oder OTF-Datei, daher verwendet {1} die Standardschrift.</translation>
    </message>
    <message>
        <source>A TTF or OTF file in the project. Without one, it uses the standard font.</source>
        <translation>Eine TTF- oder OTF-Datei im Projekt. Ohne sie wird die Standardschrift verwendet.</translation>
    </message>
    <message>
        <source>Set bold</source>
        <translation>Fett setzen</translation>
    </message>
    <message>
        <source>Set bold to {value}</source>
        <translation>Fett auf {value} setzen</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Makes the letters lean.</source>
        <translation>Stellt die Buchstaben schräg.</translation>
    </message>
    <message>
        <source>Set italic</source>
        <translation>Kursiv setzen</translation>
    </message>
    <message>
        <source>Set italic to {value}</source>
        <translation>Kursiv auf {value} setzen</translation>
    </message>
    <message>
        <source>The path of its font file. Empty for the standard font.</source>
        <translation>Der Pfad seiner Schriftdatei. Leer bei der Standardschrift.</translation>
    </message>
    <message>
        <source>Set font</source>
        <translation>Schrift setzen</translation>
    </message>
    <message>
        <source>Set font to {font}</source>
        <translation>Schrift auf {font} setzen</translation>
    </message>
    <message>
        <source>Give the name of one of the project&apos;s font files, such as &quot;Pixel&quot;. Empty text is the standard font.</source>
        <translation>Gib den Namen einer Schriftdatei des Projekts an, etwa &quot;Pixel&quot;. Leerer Text ist die Standardschrift.</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <translation>Schreibmaschine</translation>
    </message>
    <message>
        <source>Type text</source>
        <translation>Text tippen</translation>
    </message>
    <message>
        <source>Type {text} over {seconds} seconds</source>
        <translation>{text} in {seconds} Sekunden tippen</translation>
    </message>
    <message>
        <source>Changes what it says, and shows one letter after another, as a typewriter does.</source>
        <translation>Ändert den Text und zeigt einen Buchstaben nach dem anderen, wie eine Schreibmaschine.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Finish typing</source>
        <translation>Fertig tippen</translation>
    </message>
    <message>
        <source>Shows the rest of the text at once, for a player who does not want to wait.</source>
        <translation>Zeigt den Rest des Texts sofort, für Spieler, die nicht warten wollen.</translation>
    </message>
    <message>
        <source>Is typing</source>
        <translation>Tippt gerade</translation>
    </message>
    <message>
        <source>Keeps the instances whose text is still being typed out.</source>
        <translation>Behält die Instanzen, deren Text noch getippt wird.</translation>
    </message>
    <message>
        <source>On typing finished</source>
        <translation>Wenn fertig getippt</translation>
    </message>
    <message>
        <source>Runs when the last letter has been typed. Setting another text stops the typing without it.</source>
        <translation>Läuft, wenn der letzte Buchstabe getippt ist. Ein neu gesetzter Text beendet das Tippen, ohne dies auszulösen.</translation>
    </message>
    <message>
        <source>How many characters are shown so far.</source>
        <translation>Wie viele Zeichen bisher zu sehen sind.</translation>
    </message>
    <message>
        <source>Set alignment</source>
        <translation>Ausrichtung setzen</translation>
    </message>
    <message>
        <source>Set alignment to {value}</source>
        <translation>Ausrichtung auf {value} setzen</translation>
    </message>
    <message>
        <source>Set vertical alignment</source>
        <translation>Senkrechte Ausrichtung setzen</translation>
    </message>
    <message>
        <source>Set vertical alignment to {value}</source>
        <translation>Senkrechte Ausrichtung auf {value} setzen</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Where a line that is wider than the object is broken.</source>
        <translation>Wo eine Zeile umbrochen wird, die breiter als das Objekt ist.</translation>
    </message>
    <message>
        <source>Between words</source>
        <translation>Zwischen Wörtern</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Set wrapping</source>
        <translation>Umbruch setzen</translation>
    </message>
    <message>
        <source>Set wrapping to {value}</source>
        <translation>Umbruch auf {value} setzen</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Zeilenabstand</translation>
    </message>
    <message>
        <source>Extra pixels between lines. Below 0, they move closer.</source>
        <translation>Zusätzliche Pixel zwischen Zeilen. Unter 0 rücken sie zusammen.</translation>
    </message>
    <message>
        <source>Set line spacing</source>
        <translation>Zeilenabstand setzen</translation>
    </message>
    <message>
        <source>Set line spacing to {value}</source>
        <translation>Zeilenabstand auf {value} setzen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The width of its longest line, in pixels.</source>
        <translation>Die Breite seiner längsten Zeile in Pixeln.</translation>
    </message>
    <message>
        <source>The height of all its lines, in pixels.</source>
        <translation>Die Höhe aller seiner Zeilen in Pixeln.</translation>
    </message>
    <message>
        <source>Set font size to {value}</source>
        <translation>Schriftgröße auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>TextFunctions</name>
    <message>
        <source>The whole number that the text starts with, or 0.</source>
        <translation>Die ganze Zahl, mit der der Text beginnt, oder 0.</translation>
    </message>
    <message>
        <source>The number that the text starts with, or 0.</source>
        <translation>Die Zahl, mit der der Text beginnt, oder 0.</translation>
    </message>
    <message>
        <source>The number itself.</source>
        <translation>Die Zahl selbst.</translation>
    </message>
    <message>
        <source>The number as text, with all its decimals.</source>
        <translation>Die Zahl als Text, mit allen Nachkommastellen.</translation>
    </message>
    <message>
        <source>The text itself.</source>
        <translation>Der Text selbst.</translation>
    </message>
    <message>
        <source>A whole number with zeros in front, such as 007.</source>
        <translation>Eine ganze Zahl mit führenden Nullen, etwa 007.</translation>
    </message>
    <message>
        <source>A line break.</source>
        <translation>Ein Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>Die Anzahl der Zeichen.</translation>
    </message>
    <message>
        <source>Without the spaces at its ends.</source>
        <translation>Ohne die Leerzeichen an den Enden.</translation>
    </message>
    <message>
        <source>In capital letters.</source>
        <translation>In Großbuchstaben.</translation>
    </message>
    <message>
        <source>In small letters.</source>
        <translation>In Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The first characters.</source>
        <translation>Die ersten Zeichen.</translation>
    </message>
    <message>
        <source>The last characters.</source>
        <translation>Die letzten Zeichen.</translation>
    </message>
    <message>
        <source>Some characters, from a position that counts from 0.</source>
        <translation>Einige Zeichen ab einer Position, die ab 0 zählt.</translation>
    </message>
    <message>
        <source>Where one text first appears in another, from 0, or -1. Capitals do not count.</source>
        <translation>Wo ein Text zuerst in einem anderen vorkommt, ab 0, oder -1. Groß- und Kleinschreibung zählt nicht.</translation>
    </message>
    <message>
        <source>The text with every match replaced. Capitals do not count.</source>
        <translation>Der Text, in dem jeder Treffer ersetzt ist. Groß- und Kleinschreibung zählt nicht.</translation>
    </message>
    <message>
        <source>The number as text, with exactly so many decimals, such as 2.50.</source>
        <translation>Die Zahl als Text mit genau so vielen Nachkommastellen, etwa 2.50.</translation>
    </message>
    <message>
        <source>One of the parts of a text between separators, counting from 0.</source>
        <translation>Einer der Teile eines Texts zwischen Trennern, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>How many parts a text has between separators.</source>
        <translation>Wie viele Teile ein Text zwischen Trennern hat.</translation>
    </message>
    <message>
        <source>Like find, but capitals count.</source>
        <translation>Wie find, aber Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>The text so many times over, such as a heart for each life.</source>
        <translation>Der Text so oft hintereinander, etwa ein Herz für jedes Leben.</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>A faint hint that it shows while it is empty.</source>
        <translation>Ein blasser Hinweis, den es zeigt, solange es leer ist.</translation>
    </message>
    <message>
        <source>Whether the player can only read it, and not change it.</source>
        <translation>Ob der Spieler es nur lesen und nicht ändern kann.</translation>
    </message>
    <message>
        <source>How many letters the player can type. With 0, as many as they like.</source>
        <translation>Wie viele Zeichen der Spieler eingeben kann. Bei 0 beliebig viele.</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>What can be typed into it. A password is shown as dots.</source>
        <translation>Was sich eingeben lässt. Ein Passwort wird als Punkte gezeigt.</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>Mehrere Zeilen</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>Max. Länge</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>The number that it holds, or 0 if its text is not one.</source>
        <translation>Die Zahl, die es enthält, oder 0, wenn sein Text keine ist.</translation>
    </message>
    <message>
        <source>On text changed</source>
        <translation>Wenn Text geändert</translation>
    </message>
    <message>
        <source>Runs each time the player types, pastes or deletes something.</source>
        <translation>Läuft jedes Mal, wenn der Spieler etwas tippt, einfügt oder löscht.</translation>
    </message>
    <message>
        <source>On Enter pressed</source>
        <translation>Wenn Enter gedrückt</translation>
    </message>
    <message>
        <source>Runs when the player presses Enter in a text input of one line.</source>
        <translation>Läuft, wenn der Spieler in einem einzeiligen Eingabefeld Enter drückt.</translation>
    </message>
    <message>
        <source>Says, in any capitals</source>
        <translation>Lautet, egal ob groß oder klein</translation>
    </message>
    <message>
        <source>Says {text}, in any capitals</source>
        <translation>Lautet {text}, egal ob groß oder klein</translation>
    </message>
    <message>
        <source>Checks an answer, whatever its capitals and the spaces around it.</source>
        <translation>Prüft eine Antwort, ohne auf Groß- und Kleinschreibung oder Leerzeichen an den Enden zu achten.</translation>
    </message>
    <message>
        <source>Changes what it says, without running On text changed.</source>
        <translation>Ändert den Text, ohne „Wenn Text geändert“ auszulösen.</translation>
    </message>
    <message>
        <source>Set placeholder</source>
        <translation>Platzhalter setzen</translation>
    </message>
    <message>
        <source>Set placeholder to {text}</source>
        <translation>Platzhalter auf {text} setzen</translation>
    </message>
    <message>
        <source>Set read-only</source>
        <translation>„Nur lesen“ setzen</translation>
    </message>
    <message>
        <source>Set max length</source>
        <translation>Max. Länge setzen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles markieren</translation>
    </message>
    <message>
        <source>Select all of its text</source>
        <translation>Den ganzen Text markieren</translation>
    </message>
    <message>
        <source>What the player types next replaces it. Give it the focus first.</source>
        <translation>Was der Spieler als Nächstes tippt, ersetzt ihn. Gib dem Feld zuerst den Fokus.</translation>
    </message>
    <message>
        <source>Scroll to bottom</source>
        <translation>Ans Ende scrollen</translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation>Ans Ende scrollen</translation>
    </message>
    <message>
        <source>Shows the last of several lines, as in a log.</source>
        <translation>Zeigt die letzte von mehreren Zeilen, wie in einem Protokoll.</translation>
    </message>
    <message>
        <source>Text input</source>
        <translation>Eingabefeld</translation>
    </message>
    <message>
        <source>A box for the player to type in: a name, an answer, a password.</source>
        <translation>Ein Feld, in das der Spieler tippt: einen Namen, eine Antwort, ein Passwort.</translation>
    </message>
    <message>
        <source>Set read-only to {value}</source>
        <translation>„Nur lesen“ auf {value} setzen</translation>
    </message>
    <message>
        <source>Set max length to {value}</source>
        <translation>Max. Länge auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>TileCollisionForm</name>
    <message>
        <source>Solid all over</source>
        <translation>Ganz massiv</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>Nicht massiv</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>Obere Hälfte</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>Untere Hälfte</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Linke Hälfte</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Rechte Hälfte</translation>
    </message>
    <message>
        <source>Thin ledge</source>
        <translation>Dünner Sims</translation>
    </message>
    <message>
        <source>Small box in the middle</source>
        <translation>Kleiner Block in der Mitte</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>Gefälle</translation>
    </message>
    <message>
        <source>Gentle slope up, first tile</source>
        <translation>Sanfter Anstieg, erste Kachel</translation>
    </message>
    <message>
        <source>Gentle slope up, second tile</source>
        <translation>Sanfter Anstieg, zweite Kachel</translation>
    </message>
    <message>
        <source>Gentle slope down, first tile</source>
        <translation>Sanftes Gefälle, erste Kachel</translation>
    </message>
    <message>
        <source>Gentle slope down, second tile</source>
        <translation>Sanftes Gefälle, zweite Kachel</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the left</source>
        <translation>Schräge Decke, links niedrig</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the right</source>
        <translation>Schräge Decke, rechts niedrig</translation>
    </message>
    <message>
        <source>Nothing stands on these tiles yet.</source>
        <translation>Auf diesen Kacheln kann noch nichts stehen.</translation>
    </message>
    <message>
        <source>Add the Solid behavior</source>
        <translation>Verhalten Barriere hinzufügen</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>Kollision von Kachel %1</translation>
    </message>
    <message>
        <source>Collision of the chosen tiles</source>
        <translation>Kollision der gewählten Kacheln</translation>
    </message>
    <message>
        <source>Set tile collision</source>
        <translation>Kachelkollision setzen</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>Verhalten hinzufügen</translation>
    </message>
    <message>
        <source>Draw your own shape…</source>
        <translation>Eigene Form zeichnen…</translation>
    </message>
</context>
<context>
    <name>TileMovement</name>
    <message>
        <source>The length of one step, in pixels.</source>
        <translation>Die Länge eines Schritts in Pixeln.</translation>
    </message>
    <message>
        <source>Where its origin is in cell (0, 0). To stand in the middle of a tilemap&apos;s tiles, use half a tile.</source>
        <translation>Wo sein Ursprung in Zelle (0, 0) liegt. Soll es mitten auf den Kacheln einer Kachelkarte stehen, nimm eine halbe Kachel.</translation>
    </message>
    <message>
        <source>How fast it goes from cell to cell, in pixels per second.</source>
        <translation>Wie schnell es von Zelle zu Zelle geht, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Zellenbreite</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Zellenhöhe</translation>
    </message>
    <message>
        <source>Grid offset X</source>
        <translation>Rasterversatz X</translation>
    </message>
    <message>
        <source>Grid offset Y</source>
        <translation>Rasterversatz Y</translation>
    </message>
    <message>
        <source>The column of the cell that it is nearest to.</source>
        <translation>Die Spalte der Zelle, der es am nächsten ist.</translation>
    </message>
    <message>
        <source>The row of the cell that it is nearest to.</source>
        <translation>Die Zeile der Zelle, der es am nächsten ist.</translation>
    </message>
    <message>
        <source>The column of the cell that it is heading for, or stands in.</source>
        <translation>Die Spalte der Zelle, die es ansteuert oder in der es steht.</translation>
    </message>
    <message>
        <source>The row of the cell that it is heading for, or stands in.</source>
        <translation>Die Zeile der Zelle, die es ansteuert oder in der es steht.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Is moving in direction</source>
        <translation>Bewegt sich in Richtung</translation>
    </message>
    <message>
        <source>Is moving {direction}</source>
        <translation>Bewegt sich nach {direction}</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way to a cell on that side.</source>
        <translation>Behält die Instanzen, die zu einer Zelle auf dieser Seite unterwegs sind.</translation>
    </message>
    <message>
        <source>Can move in direction</source>
        <translation>Kann in Richtung gehen</translation>
    </message>
    <message>
        <source>Can move {direction}</source>
        <translation>Kann nach {direction} gehen</translation>
    </message>
    <message>
        <source>Keeps the instances that have no solid in the way to the next cell on that side.</source>
        <translation>Behält die Instanzen, denen auf dieser Seite keine Barriere den Weg zur nächsten Zelle versperrt.</translation>
    </message>
    <message>
        <source>On cell reached</source>
        <translation>Wenn Zelle erreicht</translation>
    </message>
    <message>
        <source>Runs at the end of each step, even if it walks straight on.</source>
        <translation>Läuft am Ende jedes Schritts, auch wenn es gleich weitergeht.</translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation>Zu Zelle gehen</translation>
    </message>
    <message>
        <source>Go to cell ({x}, {y})</source>
        <translation>Zu Zelle ({x}, {y}) gehen</translation>
    </message>
    <message>
        <source>Puts it in a cell, at once or by gliding straight there. Solids do not stop it.</source>
        <translation>Setzt es in eine Zelle, sofort oder geradewegs gleitend. Barrieren halten es nicht auf.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Glide there</source>
        <translation>Hingleiten</translation>
    </message>
    <message>
        <source>Set grid</source>
        <translation>Raster setzen</translation>
    </message>
    <message>
        <source>Set grid to cells of {width} by {height}, from ({x}, {y})</source>
        <translation>Raster auf Zellen von {width} × {height} setzen, ab ({x}, {y})</translation>
    </message>
    <message>
        <source>Changes the size of the cells, and where cell (0, 0) is. Its next step ends on the new grid.</source>
        <translation>Ändert die Größe der Zellen und die Lage von Zelle (0, 0). Sein nächster Schritt endet auf dem neuen Raster.</translation>
    </message>
    <message>
        <source>Tile movement</source>
        <translation>Rasterbewegung</translation>
    </message>
    <message>
        <source>Steps from cell to cell of a grid, as in a maze or a puzzle. It starts in the nearest cell, and solids stop it.</source>
        <translation>Geht auf einem Raster von Zelle zu Zelle, wie in einem Labyrinth oder Rätsel. Es beginnt in der nächsten Zelle, und Barrieren halten es auf.</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles to paint with</source>
        <translation>Kacheln zum Malen</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
</context>
<context>
    <name>TilePanel</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stop painting (Esc)</source>
        <translation>Malen beenden (Esc)</translation>
    </message>
    <message>
        <source>Block out the level in colors, or choose a tileset in Properties.</source>
        <translation>Entwirf das Level mit Farben oder wähle unter „Eigenschaften“ einen Kachelsatz.</translation>
    </message>
    <message>
        <source>The tileset is missing, or smaller than one tile. See Properties.</source>
        <translation>Der Kachelsatz fehlt oder ist kleiner als eine Kachel. Siehe „Eigenschaften“.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Fläche füllen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Pick tiles from the map</source>
        <translation>Kacheln aus der Karte aufnehmen</translation>
    </message>
    <message>
        <source>Mirror the brush</source>
        <translation>Pinsel spiegeln</translation>
    </message>
    <message>
        <source>Flip the brush</source>
        <translation>Pinsel kippen</translation>
    </message>
    <message>
        <source>Turn the brush</source>
        <translation>Pinsel drehen</translation>
    </message>
</context>
<context>
    <name>TileStroke</name>
    <message>
        <source>Esc takes this stroke back.</source>
        <translation>Esc nimmt diesen Strich zurück.</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 Kacheln</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Kacheln löschen</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Kacheln malen</translation>
    </message>
</context>
<context>
    <name>TiledBackground</name>
    <message>
        <source>Tiled Background</source>
        <translation>Kachelhintergrund</translation>
    </message>
    <message>
        <source>A picture that repeats to fill any size: ground, walls, sky.</source>
        <translation>Ein Bild, das sich wiederholt und jede Größe füllt: Boden, Wände, Himmel.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>The size of one repeat, in pixels. 0 uses the image&apos;s own size.</source>
        <translation>Die Größe einer Wiederholung in Pixeln. 0 verwendet die Größe des Bildes.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Image offset X</source>
        <translation>Bildversatz X</translation>
    </message>
    <message>
        <source>Slides the pattern to the right, in pixels, while the object stays where it is.</source>
        <translation>Schiebt das Muster nach rechts, in Pixeln, während das Objekt bleibt, wo es ist.</translation>
    </message>
    <message>
        <source>Set image offset X</source>
        <translation>Bildversatz X setzen</translation>
    </message>
    <message>
        <source>Set image offset X to {value}</source>
        <translation>Bildversatz X auf {value} setzen</translation>
    </message>
    <message>
        <source>Image offset Y</source>
        <translation>Bildversatz Y</translation>
    </message>
    <message>
        <source>Slides the pattern down, in pixels, while the object stays where it is.</source>
        <translation>Schiebt das Muster nach unten, in Pixeln, während das Objekt bleibt, wo es ist.</translation>
    </message>
    <message>
        <source>Set image offset Y</source>
        <translation>Bildversatz Y setzen</translation>
    </message>
    <message>
        <source>Set image offset Y to {value}</source>
        <translation>Bildversatz Y auf {value} setzen</translation>
    </message>
    <message>
        <source>Image scale X</source>
        <translation>Bildskalierung X</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as wide.</source>
        <translation>Dehnt das Muster: 2 macht jede Wiederholung doppelt so breit.</translation>
    </message>
    <message>
        <source>Set image scale X</source>
        <translation>Bildskalierung X setzen</translation>
    </message>
    <message>
        <source>Set image scale X to {value}</source>
        <translation>Bildskalierung X auf {value} setzen</translation>
    </message>
    <message>
        <source>Image scale Y</source>
        <translation>Bildskalierung Y</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as tall.</source>
        <translation>Dehnt das Muster: 2 macht jede Wiederholung doppelt so hoch.</translation>
    </message>
    <message>
        <source>Set image scale Y</source>
        <translation>Bildskalierung Y setzen</translation>
    </message>
    <message>
        <source>Set image scale Y to {value}</source>
        <translation>Bildskalierung Y auf {value} setzen</translation>
    </message>
    <message>
        <source>The width of one repeat as it is shown, in pixels.</source>
        <translation>Die angezeigte Breite einer Wiederholung in Pixeln.</translation>
    </message>
    <message>
        <source>The height of one repeat as it is shown, in pixels.</source>
        <translation>Die angezeigte Höhe einer Wiederholung in Pixeln.</translation>
    </message>
</context>
<context>
    <name>Tilemap</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>mirrored left to right</source>
        <translation>gespiegelt (links/rechts)</translation>
    </message>
    <message>
        <source>flipped top to bottom</source>
        <translation>gekippt (oben/unten)</translation>
    </message>
    <message>
        <source>turned halfway round</source>
        <translation>halb herumgedreht</translation>
    </message>
    <message>
        <source>turned right</source>
        <translation>nach rechts gedreht</translation>
    </message>
    <message>
        <source>mirrored, then turned right</source>
        <translation>gespiegelt, dann nach rechts gedreht</translation>
    </message>
    <message>
        <source>flipped, then turned right</source>
        <translation>gekippt, dann nach rechts gedreht</translation>
    </message>
    <message>
        <source>turned left</source>
        <translation>nach links gedreht</translation>
    </message>
    <message>
        <source>Tile number</source>
        <translation>Kachelnummer</translation>
    </message>
    <message>
        <source>Set tile</source>
        <translation>Kachel setzen</translation>
    </message>
    <message>
        <source>Set the tile at column {column}, row {row} to {tile}</source>
        <translation>Kachel in Spalte {column}, Zeile {row} auf {tile} setzen</translation>
    </message>
    <message>
        <source>Columns, rows and tiles all count from 0. Tile -1 erases. A cell outside the map is left alone.</source>
        <translation>Spalten, Zeilen und Kacheln zählen ab 0. Kachel -1 löscht. Eine Zelle außerhalb der Karte bleibt unberührt.</translation>
    </message>
    <message>
        <source>Erase tile</source>
        <translation>Kachel löschen</translation>
    </message>
    <message>
        <source>Erase the tile at column {column}, row {row}</source>
        <translation>Kachel in Spalte {column}, Zeile {row} löschen</translation>
    </message>
    <message>
        <source>Leaves the cell empty. Columns and rows count from 0.</source>
        <translation>Leert die Zelle. Spalten und Zeilen zählen ab 0.</translation>
    </message>
    <message>
        <source>Set tile at position</source>
        <translation>Kachel an Position setzen</translation>
    </message>
    <message>
        <source>Set the tile under ({x}, {y}) to {tile}</source>
        <translation>Kachel unter ({x}, {y}) auf {tile} setzen</translation>
    </message>
    <message>
        <source>Changes the tile under a point of the layout, such as the mouse. Tile -1 erases.</source>
        <translation>Ändert die Kachel unter einem Punkt der Szene, etwa unter der Maus. Kachel -1 löscht.</translation>
    </message>
    <message>
        <source>Erase tile at position</source>
        <translation>Kachel an Position löschen</translation>
    </message>
    <message>
        <source>Erase the tile under ({x}, {y})</source>
        <translation>Kachel unter ({x}, {y}) löschen</translation>
    </message>
    <message>
        <source>Empties the cell under a point of the layout, such as where a shot landed.</source>
        <translation>Leert die Zelle unter einem Punkt der Szene, etwa dort, wo ein Schuss einschlug.</translation>
    </message>
    <message>
        <source>Flip or turn tile</source>
        <translation>Kachel kippen oder drehen</translation>
    </message>
    <message>
        <source>Make the tile at column {column}, row {row} {orientation}</source>
        <translation>Lage der Kachel in Spalte {column}, Zeile {row} auf {orientation} setzen</translation>
    </message>
    <message>
        <source>Keeps the tile, and sets which way round it lies. Its collision shape follows.</source>
        <translation>Behält die Kachel und legt fest, wie herum sie liegt. Ihre Kollisionsform folgt.</translation>
    </message>
    <message>
        <source>Columns across</source>
        <translation>Anzahl Spalten</translation>
    </message>
    <message>
        <source>Rows down</source>
        <translation>Anzahl Zeilen</translation>
    </message>
    <message>
        <source>Set a rectangle of tiles</source>
        <translation>Rechteck aus Kacheln setzen</translation>
    </message>
    <message>
        <source>Set {columns} by {rows} tiles from column {column}, row {row} to {tile}</source>
        <translation>{columns} × {rows} Kacheln ab Spalte {column}, Zeile {row} auf {tile} setzen</translation>
    </message>
    <message>
        <source>Fills a rectangle with one tile, from its top left cell.</source>
        <translation>Füllt ein Rechteck mit einer Kachel, ab seiner linken oberen Zelle.</translation>
    </message>
    <message>
        <source>Erase a rectangle of tiles</source>
        <translation>Rechteck aus Kacheln löschen</translation>
    </message>
    <message>
        <source>Erase {columns} by {rows} tiles from column {column}, row {row}</source>
        <translation>{columns} × {rows} Kacheln ab Spalte {column}, Zeile {row} löschen</translation>
    </message>
    <message>
        <source>Empties a rectangle, from its top left cell.</source>
        <translation>Leert ein Rechteck, ab seiner linken oberen Zelle.</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Fläche füllen</translation>
    </message>
    <message>
        <source>Fill the area at column {column}, row {row} with {tile}</source>
        <translation>Fläche bei Spalte {column}, Zeile {row} mit {tile} füllen</translation>
    </message>
    <message>
        <source>Replaces that tile and all the equal ones that it is joined to, as a paint bucket does.</source>
        <translation>Ersetzt diese Kachel und alle gleichen, die mit ihr zusammenhängen, wie ein Farbeimer.</translation>
    </message>
    <message>
        <source>Erase all tiles</source>
        <translation>Alle Kacheln löschen</translation>
    </message>
    <message>
        <source>Empties the whole map.</source>
        <translation>Leert die ganze Karte.</translation>
    </message>
    <message>
        <source>Load tiles from text</source>
        <translation>Kacheln aus Text laden</translation>
    </message>
    <message>
        <source>Load tiles from {text}</source>
        <translation>Kacheln aus {text} laden</translation>
    </message>
    <message>
        <source>Replaces all tiles with those of a text such as AsText gives, and grows to hold them. “0 . 3x5; 2” is tile 0, a gap and three of tile 5, and then tile 2 in the next row.</source>
        <translation>Ersetzt alle Kacheln durch die aus einem Text, wie AsText ihn liefert, und wächst passend mit. „0 . 3x5; 2“ ist Kachel 0, eine Lücke und dreimal Kachel 5, dann Kachel 2 in der nächsten Zeile.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The tiles were not loaded. {0}</source>
        <translation>Die Kacheln wurden nicht geladen. {0}</translation>
    </message>
    <message>
        <source>The number of the tile in a cell, or -1 if there is none.</source>
        <translation>Die Nummer der Kachel in einer Zelle, oder -1, wenn dort keine ist.</translation>
    </message>
    <message>
        <source>The number of the tile under a point of the layout, or -1 if there is none.</source>
        <translation>Die Nummer der Kachel unter einem Punkt der Szene, oder -1, wenn dort keine ist.</translation>
    </message>
    <message>
        <source>How many cells hold the tile with this number.</source>
        <translation>Wie viele Zellen die Kachel mit dieser Nummer enthalten.</translation>
    </message>
    <message>
        <source>All of its tiles as a text, a line for each row, to store or to load again.</source>
        <translation>Alle ihre Kacheln als Text, Zeile für Zeile, zum Speichern oder erneuten Laden.</translation>
    </message>
    <message>
        <source>Compare tile</source>
        <translation>Kachel vergleichen</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {op} {value}</source>
        <translation>Kachel in Spalte {column}, Zeile {row} ist {op} {value}</translation>
    </message>
    <message>
        <source>Tests the number of the tile in a cell. An empty cell has -1.</source>
        <translation>Prüft die Nummer der Kachel in einer Zelle. Eine leere Zelle hat -1.</translation>
    </message>
    <message>
        <source>Has a tile</source>
        <translation>Hat eine Kachel</translation>
    </message>
    <message>
        <source>Has a tile at column {column}, row {row}</source>
        <translation>Hat eine Kachel in Spalte {column}, Zeile {row}</translation>
    </message>
    <message>
        <source>True if the cell is not empty, whether or not its tile is solid.</source>
        <translation>Wahr, wenn die Zelle nicht leer ist, ob ihre Kachel massiv ist oder nicht.</translation>
    </message>
    <message>
        <source>Tile is flipped or turned</source>
        <translation>Kachel ist gekippt oder gedreht</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {orientation}</source>
        <translation>Kachel in Spalte {column}, Zeile {row} ist {orientation}</translation>
    </message>
    <message>
        <source>True if the cell has a tile that lies this way round.</source>
        <translation>Wahr, wenn die Zelle eine Kachel hat, die so herum liegt.</translation>
    </message>
    <message>
        <source>The column at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>Die Spalte an einer Stelle der Szene. Ist die Karte gedreht, gib X und Y an.</translation>
    </message>
    <message>
        <source>The row at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>Die Zeile an einer Stelle der Szene. Ist die Karte gedreht, gib X und Y an.</translation>
    </message>
    <message>
        <source>The X of the middle of a column. If the map is turned, give both column and row.</source>
        <translation>Das X der Mitte einer Spalte. Ist die Karte gedreht, gib Spalte und Zeile an.</translation>
    </message>
    <message>
        <source>The Y of the middle of a row. If the map is turned, give both column and row.</source>
        <translation>Das Y der Mitte einer Zeile. Ist die Karte gedreht, gib Spalte und Zeile an.</translation>
    </message>
    <message>
        <source>The X of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>Das X der Mitte der Zelle an einer Stelle. Ist die Karte gedreht, gib X und Y an.</translation>
    </message>
    <message>
        <source>The Y of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>Das Y der Mitte der Zelle an einer Stelle. Ist die Karte gedreht, gib X und Y an.</translation>
    </message>
    <message>
        <source>How many tiles wide the map is.</source>
        <translation>Wie viele Kacheln die Karte breit ist.</translation>
    </message>
    <message>
        <source>How many tiles high the map is.</source>
        <translation>Wie viele Kacheln die Karte hoch ist.</translation>
    </message>
    <message>
        <source>The width of one tile, in pixels.</source>
        <translation>Die Breite einer Kachel in Pixeln.</translation>
    </message>
    <message>
        <source>The height of one tile, in pixels.</source>
        <translation>Die Höhe einer Kachel in Pixeln.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>A picture with all the tiles side by side. Without one, tiles are colored blocks.</source>
        <translation>Ein Bild mit allen Kacheln nebeneinander. Ohne Bild sind Kacheln farbige Blöcke.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>The width and height of one tile, in pixels.</source>
        <translation>Breite und Höhe einer Kachel in Pixeln.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>The pixels left of and above the first tile in the tileset.</source>
        <translation>Die Pixel links von und über der ersten Kachel im Kachelsatz.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The pixels between one tile and the next in the tileset.</source>
        <translation>Die Pixel zwischen zwei Kacheln im Kachelsatz.</translation>
    </message>
    <message>
        <source>Tile collisions</source>
        <translation>Kachelkollisionen</translation>
    </message>
    <message>
        <source>Which part of each tile is solid: all of it, unless you choose a slope, a half or nothing while painting.</source>
        <translation>Welcher Teil jeder Kachel massiv ist: alles, außer du wählst beim Malen eine Schräge, eine Hälfte oder nichts.</translation>
    </message>
    <message>
        <source>Up to 2000 by 2000. Double-click the map in the layout to paint them. Those outside its rectangle are kept, but neither shown nor solid.</source>
        <translation>Bis zu 2000 × 2000. Doppelklicke in der Szene auf die Karte, um sie zu malen. Kacheln außerhalb ihres Rechtecks bleiben erhalten, sind aber weder sichtbar noch massiv.</translation>
    </message>
    <message>
        <source>Tilemap</source>
        <translation>Kachelkarte</translation>
    </message>
    <message>
        <source>A level that you paint from small tiles. Add Solid or Physics to make them floors and walls.</source>
        <translation>Ein Level, das du aus kleinen Kacheln malst. Mit Barriere oder Physik werden sie zu Böden und Wänden.</translation>
    </message>
</context>
<context>
    <name>TilemapFeature</name>
    <message>
        <source>Paint tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Choose a tile at the right, and drag here to paint. The map grows as you go.</source>
        <translation>Wähle rechts eine Kachel und zieh hier, um zu malen. Die Karte wächst dabei mit.</translation>
    </message>
    <message>
        <source>Column %1, row %2.</source>
        <translation>Spalte %1, Zeile %2.</translation>
    </message>
    <message>
        <source>Column %1, row %2: tile %3.</source>
        <translation>Spalte %1, Zeile %2: Kachel %3.</translation>
    </message>
    <message>
        <source>%1 Shift or a right-click erases, Ctrl picks tiles from the map, and Esc ends painting.</source>
        <translation>%1 Umschalt oder ein Rechtsklick löscht, Strg nimmt Kacheln aus der Karte auf, Esc beendet das Malen.</translation>
    </message>
    <message>
        <source>Drag to move this tilemap, or double-click to paint its tiles.</source>
        <translation>Zieh, um diese Kachelkarte zu verschieben, oder doppelklicke, um ihre Kacheln zu malen.</translation>
    </message>
</context>
<context>
    <name>Timer</name>
    <message>
        <source>Start timer</source>
        <translation>Timer starten</translation>
    </message>
    <message>
        <source>Start timer {tag} for {seconds} seconds</source>
        <translation>Timer {tag} für {seconds} Sekunden starten</translation>
    </message>
    <message>
        <source>On timer runs when the time is up. Starting a timer again sets it back to 0.</source>
        <translation>„Bei Timer“ läuft, wenn die Zeit um ist. Erneutes Starten setzt einen Timer auf 0 zurück.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Stop timer</source>
        <translation>Timer stoppen</translation>
    </message>
    <message>
        <source>Stop timer {tag}</source>
        <translation>Timer {tag} stoppen</translation>
    </message>
    <message>
        <source>Ends it without running On timer.</source>
        <translation>Beendet ihn, ohne „Bei Timer“ auszulösen.</translation>
    </message>
    <message>
        <source>Stop all timers</source>
        <translation>Alle Timer stoppen</translation>
    </message>
    <message>
        <source>Ends all of this instance&apos;s timers without running On timer.</source>
        <translation>Beendet alle Timer dieser Instanz, ohne „Bei Timer“ auszulösen.</translation>
    </message>
    <message>
        <source>A paused timer keeps its time, and goes on from there.</source>
        <translation>Ein pausierter Timer behält seine Zeit und läuft von dort weiter.</translation>
    </message>
    <message>
        <source>Pause or resume timer</source>
        <translation>Timer pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>Set timer {tag} paused to {paused}</source>
        <translation>Timer {tag} pausieren: {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all timers</source>
        <translation>Alle Timer pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>Set all timers paused to {paused}</source>
        <translation>Alle Timer pausieren: {paused}</translation>
    </message>
    <message>
        <source>On timer</source>
        <translation>Bei Timer</translation>
    </message>
    <message>
        <source>On timer {tag}</source>
        <translation>Bei Timer {tag}</translation>
    </message>
    <message>
        <source>Runs once, with all the instances picked whose timer is up in this frame.</source>
        <translation>Läuft einmal. Ausgewählt sind alle Instanzen, deren Timer in diesem Frame abläuft.</translation>
    </message>
    <message>
        <source>Is timer running</source>
        <translation>Timer läuft</translation>
    </message>
    <message>
        <source>Timer {tag} is running</source>
        <translation>Timer {tag} läuft</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer has been started and has not ended. A paused one counts.</source>
        <translation>Behält die Instanzen, deren Timer gestartet und noch nicht beendet ist. Ein pausierter zählt mit.</translation>
    </message>
    <message>
        <source>Is timer paused</source>
        <translation>Timer ist pausiert</translation>
    </message>
    <message>
        <source>Timer {tag} is paused</source>
        <translation>Timer {tag} ist pausiert</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer is paused.</source>
        <translation>Behält die Instanzen, deren Timer pausiert ist.</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, or was last up.</source>
        <translation>Die Sekunden, seit der Timer gestartet wurde oder zuletzt ablief.</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, over all its repeats.</source>
        <translation>Die Sekunden seit dem Start des Timers, über alle Wiederholungen.</translation>
    </message>
    <message>
        <source>The seconds that the timer was started for.</source>
        <translation>Die Sekunden, für die der Timer gestartet wurde.</translation>
    </message>
    <message>
        <source>The seconds until the timer is up, for a countdown. 0 if it is not running.</source>
        <translation>Die Sekunden, bis der Timer abläuft, für einen Countdown. 0, wenn er nicht läuft.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Gives each instance alarm clocks of its own: a fuse, a reload, a power-up.</source>
        <translation>Gibt jeder Instanz eigene Wecker: eine Zündschnur, ein Nachladen, ein Power-up.</translation>
    </message>
</context>
<context>
    <name>Touch</name>
    <message>
        <source>Touch number</source>
        <translation>Nummer der Berührung</translation>
    </message>
    <message>
        <source>On any touch start</source>
        <translation>Bei Berührungsbeginn</translation>
    </message>
    <message>
        <source>Runs once for each finger that comes down, anywhere.</source>
        <translation>Läuft einmal für jeden Finger, der aufsetzt, egal wo.</translation>
    </message>
    <message>
        <source>On any touch end</source>
        <translation>Bei Berührungsende</translation>
    </message>
    <message>
        <source>Runs once for each finger that is lifted. Its place and speed can still be read.</source>
        <translation>Läuft einmal für jeden Finger, der angehoben wird. Ort und Tempo lassen sich noch lesen.</translation>
    </message>
    <message>
        <source>On object touched</source>
        <translation>Wenn Objekt berührt</translation>
    </message>
    <message>
        <source>On {object} touched</source>
        <translation>Wenn {object} berührt wird</translation>
    </message>
    <message>
        <source>Runs once when a finger comes down on the object, and picks the instances under it.</source>
        <translation>Läuft einmal, wenn ein Finger auf dem Objekt aufsetzt, und wählt die Instanzen darunter aus.</translation>
    </message>
    <message>
        <source>Is in touch</source>
        <translation>Wird berührt</translation>
    </message>
    <message>
        <source>The screen is being touched</source>
        <translation>Der Bildschirm wird berührt</translation>
    </message>
    <message>
        <source>True for as long as any finger is down.</source>
        <translation>Wahr, solange irgendein Finger aufliegt.</translation>
    </message>
    <message>
        <source>Is touching object</source>
        <translation>Berührt Objekt</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>Berührt {object}</translation>
    </message>
    <message>
        <source>True while any finger is on the object, and picks the instances that are touched: for buttons that steer.</source>
        <translation>Wahr, solange ein Finger auf dem Objekt liegt. Wählt die berührten Instanzen aus: für Buttons zum Steuern.</translation>
    </message>
    <message>
        <source>The X in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>Das X in der Szene für die Berührung, um die es in einem Auslöser geht, sonst für die erste. Ohne Berührung dort, wo die letzte endete.</translation>
    </message>
    <message>
        <source>The touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>Das X der Berührung auf einer Ebene, die anders scrollt.</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>Das Y in der Szene für die Berührung, um die es in einem Auslöser geht, sonst für die erste. Ohne Berührung dort, wo die letzte endete.</translation>
    </message>
    <message>
        <source>The touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>Das Y der Berührung auf einer Ebene, die anders scrollt.</translation>
    </message>
    <message>
        <source>How far the touch is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>Wie weit die Berührung vom linken Rand der Ansicht entfernt ist, egal wie sie gescrollt oder gezoomt ist.</translation>
    </message>
    <message>
        <source>How far the touch is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>Wie weit die Berührung vom oberen Rand der Ansicht entfernt ist, egal wie sie gescrollt oder gezoomt ist.</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>Gesten</translation>
    </message>
    <message>
        <source>On tap</source>
        <translation>Beim Tippen</translation>
    </message>
    <message>
        <source>Runs when a finger is lifted within 0.35 seconds, and has hardly moved.</source>
        <translation>Läuft, wenn ein Finger innerhalb von 0.35 Sekunden angehoben wird und sich kaum bewegt hat.</translation>
    </message>
    <message>
        <source>On object tapped</source>
        <translation>Beim Tippen auf Objekt</translation>
    </message>
    <message>
        <source>On {object} tapped</source>
        <translation>Beim Tippen auf {object}</translation>
    </message>
    <message>
        <source>Runs on a tap on the object, and picks the instances under it.</source>
        <translation>Läuft beim Tippen auf das Objekt und wählt die Instanzen darunter aus.</translation>
    </message>
    <message>
        <source>On double tap</source>
        <translation>Beim Doppeltippen</translation>
    </message>
    <message>
        <source>Runs on a second tap in the same place within half a second. Both count as taps too.</source>
        <translation>Läuft beim zweiten Tippen an derselben Stelle innerhalb einer halben Sekunde. Beide Male zählen auch als Tippen.</translation>
    </message>
    <message>
        <source>On object double-tapped</source>
        <translation>Beim Doppeltippen auf Objekt</translation>
    </message>
    <message>
        <source>On {object} double-tapped</source>
        <translation>Beim Doppeltippen auf {object}</translation>
    </message>
    <message>
        <source>Runs on a double tap on the object, and picks the instances under it.</source>
        <translation>Läuft beim Doppeltippen auf das Objekt und wählt die Instanzen darunter aus.</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Beim Halten</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed in its place for half a second.</source>
        <translation>Läuft einmal, wenn ein Finger eine halbe Sekunde an seiner Stelle geblieben ist.</translation>
    </message>
    <message>
        <source>On object held</source>
        <translation>Beim Halten auf Objekt</translation>
    </message>
    <message>
        <source>On {object} held</source>
        <translation>Beim Halten auf {object}</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed on the object for half a second, and picks the instances under it.</source>
        <translation>Läuft einmal, wenn ein Finger eine halbe Sekunde auf dem Objekt geblieben ist, und wählt die Instanzen darunter aus.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Tempo vergleichen</translation>
    </message>
    <message>
        <source>The speed of touch {index} {op} {value}</source>
        <translation>Tempo von Berührung {index} ist {op} {value}</translation>
    </message>
    <message>
        <source>Compares how fast a finger moves, in pixels of the view per second: to tell a swipe. The first touch is number 0.</source>
        <translation>Vergleicht, wie schnell sich ein Finger bewegt, in Pixeln der Ansicht pro Sekunde: um Wischen zu erkennen. Die erste Berührung ist Nummer 0.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the touch moves, in pixels of the view per second.</source>
        <translation>Wie schnell sich die Berührung bewegt, in Pixeln der Ansicht pro Sekunde.</translation>
    </message>
    <message>
        <source>The direction in which the touch moves, from 0 to 360 degrees: 0 is right and 90 is down.</source>
        <translation>Die Richtung, in die sich die Berührung bewegt, von 0 bis 360 Grad: 0 ist rechts und 90 unten.</translation>
    </message>
    <message>
        <source>Several fingers</source>
        <translation>Mehrere Finger</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>On numbered touch start</source>
        <translation>Wenn Berührung Nr. beginnt</translation>
    </message>
    <message>
        <source>On touch {index} start</source>
        <translation>Wenn Berührung {index} beginnt</translation>
    </message>
    <message>
        <source>Runs when a finger comes down while this many others are down: 0 is the first finger, and 1 the second.</source>
        <translation>Läuft, wenn ein Finger aufsetzt, während so viele andere aufliegen: 0 ist der erste Finger und 1 der zweite.</translation>
    </message>
    <message>
        <source>On numbered touch end</source>
        <translation>Wenn Berührung Nr. endet</translation>
    </message>
    <message>
        <source>On touch {index} end</source>
        <translation>Wenn Berührung {index} endet</translation>
    </message>
    <message>
        <source>Runs when the finger with this number is lifted. The later ones then move up by one.</source>
        <translation>Läuft, wenn der Finger mit dieser Nummer angehoben wird. Die späteren rücken dann um eins auf.</translation>
    </message>
    <message>
        <source>Has numbered touch</source>
        <translation>Hat Berührung Nr.</translation>
    </message>
    <message>
        <source>Has touch {index}</source>
        <translation>Hat Berührung {index}</translation>
    </message>
    <message>
        <source>True while there is a touch with this number: 1 means that at least two fingers are down.</source>
        <translation>Wahr, solange es eine Berührung mit dieser Nummer gibt: 1 heißt, dass mindestens zwei Finger aufliegen.</translation>
    </message>
    <message>
        <source>How many fingers are down.</source>
        <translation>Wie viele Finger aufliegen.</translation>
    </message>
    <message>
        <source>The number of the touch that a trigger is about, from 0.</source>
        <translation>Die Nummer der Berührung, um die es in einem Auslöser geht, ab 0.</translation>
    </message>
    <message>
        <source>A number for the touch that stays the same from its start to its end, and that no other touch has.</source>
        <translation>Eine Kennzahl der Berührung, die vom Anfang bis zum Ende gleich bleibt und die keine andere hat.</translation>
    </message>
    <message>
        <source>The number that the touch with this ID has now, or -1 once it has ended.</source>
        <translation>Die Nummer, die die Berührung mit dieser ID jetzt hat, oder -1, wenn sie beendet ist.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The X in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>Das X der Berührung mit dieser Nummer in der Szene, oder 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>That touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>Das X dieser Berührung auf einer Ebene, die anders scrollt.</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>Das Y der Berührung mit dieser Nummer in der Szene, oder 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>That touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>Das Y dieser Berührung auf einer Ebene, die anders scrollt.</translation>
    </message>
    <message>
        <source>How fast the touch with this number moves, in pixels of the view per second.</source>
        <translation>Wie schnell sich die Berührung mit dieser Nummer bewegt, in Pixeln der Ansicht pro Sekunde.</translation>
    </message>
    <message>
        <source>The direction in which the touch with this number moves, from 0 to 360 degrees.</source>
        <translation>Die Richtung, in die sich die Berührung mit dieser Nummer bewegt, von 0 bis 360 Grad.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Touch</translation>
    </message>
    <message>
        <source>Fingers on a touch screen. The left mouse button counts as a finger, so these events work with both.</source>
        <translation>Finger auf einem Touchscreen. Die linke Maustaste zählt als Finger, daher funktionieren diese Ereignisse mit beidem.</translation>
    </message>
</context>
<context>
    <name>Turret</name>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How near a target must be, in pixels.</source>
        <translation>Wie nah ein Ziel sein muss, in Pixeln.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Reichweite setzen</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>Schussintervall</translation>
    </message>
    <message>
        <source>The seconds from one shot to the next.</source>
        <translation>Die Sekunden von einem Schuss zum nächsten.</translation>
    </message>
    <message>
        <source>Set rate of fire</source>
        <translation>Schussintervall setzen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns toward its target, and shoots only once it points there.</source>
        <translation>Dreht sich zu seinem Ziel und schießt erst, wenn es dorthin zeigt.</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>Drehen setzen</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>Wie schnell es sich dreht, in Grad pro Sekunde.</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Drehtempo setzen</translation>
    </message>
    <message>
        <source>Prefer nearest</source>
        <translation>Nächstes bevorzugen</translation>
    </message>
    <message>
        <source>Changes to any target that comes nearer. Otherwise it keeps its target until that is out of range.</source>
        <translation>Wechselt zu jedem Ziel, das näher kommt. Sonst behält es sein Ziel, bis es außer Reichweite ist.</translation>
    </message>
    <message>
        <source>Set prefer nearest</source>
        <translation>„Nächstes bevorzugen“ setzen</translation>
    </message>
    <message>
        <source>Predictive aim</source>
        <translation>Vorhalten</translation>
    </message>
    <message>
        <source>Aims ahead of a moving target, where a shot will meet it.</source>
        <translation>Zielt vor ein bewegtes Ziel, dorthin, wo ein Schuss es treffen wird.</translation>
    </message>
    <message>
        <source>Set predictive aim</source>
        <translation>Vorhalten setzen</translation>
    </message>
    <message>
        <source>Projectile speed</source>
        <translation>Geschosstempo</translation>
    </message>
    <message>
        <source>For predictive aim: how fast its shots fly, in pixels per second.</source>
        <translation>Zum Vorhalten: wie schnell seine Schüsse fliegen, in Pixeln pro Sekunde.</translation>
    </message>
    <message>
        <source>Set projectile speed</source>
        <translation>Geschosstempo setzen</translation>
    </message>
    <message>
        <source>While this is off, it neither aims nor shoots.</source>
        <translation>Solange dies aus ist, zielt und schießt es nicht.</translation>
    </message>
    <message>
        <source>On shoot</source>
        <translation>Bei Schuss</translation>
    </message>
    <message>
        <source>Runs each time that it is ready to fire, with its target picked. Spawn the shot here.</source>
        <translation>Läuft jedes Mal, wenn es schussbereit ist. Sein Ziel ist ausgewählt. Erzeuge hier das Geschoss.</translation>
    </message>
    <message>
        <source>On target acquired</source>
        <translation>Wenn Ziel erfasst</translation>
    </message>
    <message>
        <source>Runs when it chooses a new target, with that picked.</source>
        <translation>Läuft, wenn es ein neues Ziel wählt. Dieses ist ausgewählt.</translation>
    </message>
    <message>
        <source>Add object to target</source>
        <translation>Zielobjekt hinzufügen</translation>
    </message>
    <message>
        <source>Add {object} to the targets</source>
        <translation>{object} zu den Zielen hinzufügen</translation>
    </message>
    <message>
        <source>All instances of this object, later ones too, then aim at any instance of that one in range.</source>
        <translation>Alle Instanzen dieses Objekts, auch spätere, zielen dann auf jede Instanz des anderen in Reichweite.</translation>
    </message>
    <message>
        <source>Clear targets</source>
        <translation>Ziele löschen</translation>
    </message>
    <message>
        <source>Clear the targets</source>
        <translation>Alle Ziele löschen</translation>
    </message>
    <message>
        <source>Undoes every “Add object to target”. A target that it has already is kept while it is in range.</source>
        <translation>Macht jedes „Zielobjekt hinzufügen“ rückgängig. Ein schon erfasstes Ziel bleibt, solange es in Reichweite ist.</translation>
    </message>
    <message>
        <source>Acquire target</source>
        <translation>Ziel erfassen</translation>
    </message>
    <message>
        <source>Aim at {object}</source>
        <translation>Auf {object} zielen</translation>
    </message>
    <message>
        <source>Makes the first picked instance that is in range its target.</source>
        <translation>Macht die erste ausgewählte Instanz in Reichweite zu seinem Ziel.</translation>
    </message>
    <message>
        <source>Forget target</source>
        <translation>Ziel vergessen</translation>
    </message>
    <message>
        <source>Forget the target</source>
        <translation>Das Ziel vergessen</translation>
    </message>
    <message>
        <source>It then chooses again, and takes the nearest in range.</source>
        <translation>Es wählt dann neu und nimmt das nächste in Reichweite.</translation>
    </message>
    <message>
        <source>Has target</source>
        <translation>Hat Ziel</translation>
    </message>
    <message>
        <source>Has a target</source>
        <translation>Hat ein Ziel</translation>
    </message>
    <message>
        <source>True while it has something to aim at.</source>
        <translation>Wahr, solange es etwas hat, worauf es zielt.</translation>
    </message>
    <message>
        <source>The UID of its target, or -1 if it has none.</source>
        <translation>Die UID seines Ziels, oder -1, wenn es keines hat.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Turns toward targets in range, and says when to shoot. Name them with “Add object to target”.</source>
        <translation>Dreht sich zu Zielen in Reichweite und sagt, wann geschossen wird. Lege sie mit „Zielobjekt hinzufügen“ fest.</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>Reichweite auf {value} setzen</translation>
    </message>
    <message>
        <source>Shoot every {value} seconds</source>
        <translation>Alle {value} Sekunden schießen</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>Drehen auf {value} setzen</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Drehtempo auf {value} setzen</translation>
    </message>
    <message>
        <source>Set prefer nearest to {value}</source>
        <translation>„Nächstes bevorzugen“ auf {value} setzen</translation>
    </message>
    <message>
        <source>Set predictive aim to {value}</source>
        <translation>Vorhalten auf {value} setzen</translation>
    </message>
    <message>
        <source>Set projectile speed to {value}</source>
        <translation>Geschosstempo auf {value} setzen</translation>
    </message>
</context>
<context>
    <name>Tween</name>
    <message>
        <source>Linear (steady)</source>
        <translation>Linear (gleichmäßig)</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>Sinus, Anfang</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>Sinus, Ende</translation>
    </message>
    <message>
        <source>Sine in and out</source>
        <translation>Sinus, beides</translation>
    </message>
    <message>
        <source>Quadratic in</source>
        <translation>Quadratisch, Anfang</translation>
    </message>
    <message>
        <source>Quadratic out</source>
        <translation>Quadratisch, Ende</translation>
    </message>
    <message>
        <source>Quadratic in and out</source>
        <translation>Quadratisch, beides</translation>
    </message>
    <message>
        <source>Cubic in</source>
        <translation>Kubisch, Anfang</translation>
    </message>
    <message>
        <source>Cubic out</source>
        <translation>Kubisch, Ende</translation>
    </message>
    <message>
        <source>Cubic in and out</source>
        <translation>Kubisch, beides</translation>
    </message>
    <message>
        <source>Quartic in</source>
        <translation>Quartisch, Anfang</translation>
    </message>
    <message>
        <source>Quartic out</source>
        <translation>Quartisch, Ende</translation>
    </message>
    <message>
        <source>Quartic in and out</source>
        <translation>Quartisch, beides</translation>
    </message>
    <message>
        <source>Quintic in</source>
        <translation>Quintisch, Anfang</translation>
    </message>
    <message>
        <source>Quintic out</source>
        <translation>Quintisch, Ende</translation>
    </message>
    <message>
        <source>Quintic in and out</source>
        <translation>Quintisch, beides</translation>
    </message>
    <message>
        <source>Exponential in</source>
        <translation>Exponentiell, Anfang</translation>
    </message>
    <message>
        <source>Exponential out</source>
        <translation>Exponentiell, Ende</translation>
    </message>
    <message>
        <source>Exponential in and out</source>
        <translation>Exponentiell, beides</translation>
    </message>
    <message>
        <source>Circular in</source>
        <translation>Kreisförmig, Anfang</translation>
    </message>
    <message>
        <source>Circular out</source>
        <translation>Kreisförmig, Ende</translation>
    </message>
    <message>
        <source>Circular in and out</source>
        <translation>Kreisförmig, beides</translation>
    </message>
    <message>
        <source>Overshoot in</source>
        <translation>Überschwingen, Anfang</translation>
    </message>
    <message>
        <source>Overshoot out</source>
        <translation>Überschwingen, Ende</translation>
    </message>
    <message>
        <source>Overshoot in and out</source>
        <translation>Überschwingen, beides</translation>
    </message>
    <message>
        <source>Elastic in</source>
        <translation>Elastisch, Anfang</translation>
    </message>
    <message>
        <source>Elastic out</source>
        <translation>Elastisch, Ende</translation>
    </message>
    <message>
        <source>Elastic in and out</source>
        <translation>Elastisch, beides</translation>
    </message>
    <message>
        <source>Bounce in</source>
        <translation>Hüpfen, Anfang</translation>
    </message>
    <message>
        <source>Bounce out</source>
        <translation>Hüpfen, Ende</translation>
    </message>
    <message>
        <source>Bounce in and out</source>
        <translation>Hüpfen, beides</translation>
    </message>
    <message>
        <source>{0} has no color to tween. Tween its tint instead.</source>
        <translation>{0} hat keine Farbe zum Tweenen. Tweene stattdessen seine Tönung.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>Danach zerstören</translation>
    </message>
    <message>
        <source>Tween position</source>
        <translation>Position tweenen</translation>
    </message>
    <message>
        <source>Tween position to ({x}, {y}) in {seconds} seconds</source>
        <translation>Position in {seconds} Sekunden zu ({x}, {y}) tweenen</translation>
    </message>
    <message>
        <source>Glides it to a point. As with every tween, Wait for previous actions waits for the end, unless it loops.</source>
        <translation>Lässt es zu einem Punkt gleiten. Wie bei jedem Tween wartet „Auf vorige Aktionen warten“ auf das Ende, außer er läuft in Schleife.</translation>
    </message>
    <message>
        <source>Tween size</source>
        <translation>Größe tweenen</translation>
    </message>
    <message>
        <source>Tween size to {width} by {height} in {seconds} seconds</source>
        <translation>Größe in {seconds} Sekunden auf {width} × {height} tweenen</translation>
    </message>
    <message>
        <source>Grows or shrinks it to a size in pixels.</source>
        <translation>Lässt es auf eine Größe in Pixeln wachsen oder schrumpfen.</translation>
    </message>
    <message>
        <source>Tween scale</source>
        <translation>Skalierung tweenen</translation>
    </message>
    <message>
        <source>Tween scale to {scale} in {seconds} seconds</source>
        <translation>Skalierung in {seconds} Sekunden auf {scale} tweenen</translation>
    </message>
    <message>
        <source>Grows or shrinks it: 1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>Lässt es wachsen oder schrumpfen: 1 ist die eigene Größe des Objekts, 2 die doppelte und 0.5 die halbe.</translation>
    </message>
    <message>
        <source>Tween a turn</source>
        <translation>Drehung tweenen</translation>
    </message>
    <message>
        <source>Turn clockwise by {angle} in {seconds} seconds</source>
        <translation>In {seconds} Sekunden um {angle} im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turns it from where it points now: 720 is two whole turns, and a negative angle goes the other way.</source>
        <translation>Dreht es von seiner jetzigen Richtung aus: 720 sind zwei volle Umdrehungen, und ein negativer Winkel dreht andersherum.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Tween one property</source>
        <translation>Eigenschaft tweenen</translation>
    </message>
    <message>
        <source>Tween {property} to {to} in {seconds} seconds</source>
        <translation>{property} in {seconds} Sekunden auf {to} tweenen</translation>
    </message>
    <message>
        <source>Changes its X, Y, width, height, angle or opacity little by little. An angle goes the shorter way round.</source>
        <translation>Ändert X, Y, Breite, Höhe, Winkel oder Deckkraft nach und nach. Ein Winkel nimmt den kürzeren Weg.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Tween color</source>
        <translation>Farbe tweenen</translation>
    </message>
    <message>
        <source>Tween color to {color} in {seconds} seconds</source>
        <translation>Farbe in {seconds} Sekunden zu {color} tweenen</translation>
    </message>
    <message>
        <source>Blends the color of a text, or of a shape that has no image, into another.</source>
        <translation>Lässt die Farbe eines Texts oder einer Form ohne Bild in eine andere übergehen.</translation>
    </message>
    <message>
        <source>Tween tint</source>
        <translation>Tönung tweenen</translation>
    </message>
    <message>
        <source>Tween tint to {color} in {seconds} seconds</source>
        <translation>Tönung in {seconds} Sekunden zu {color} tweenen</translation>
    </message>
    <message>
        <source>Blends its tint into another. This colors images too, and white is no tint.</source>
        <translation>Lässt seine Tönung in eine andere übergehen. Das färbt auch Bilder, und Weiß ist keine Tönung.</translation>
    </message>
    <message>
        <source>Tween a value</source>
        <translation>Wert tweenen</translation>
    </message>
    <message>
        <source>Tween a value from {from} to {to} in {seconds} seconds</source>
        <translation>Wert in {seconds} Sekunden von {from} bis {to} tweenen</translation>
    </message>
    <message>
        <source>Changes only a number, which Value reads by its tag: a score that counts up, a zoom, a volume.</source>
        <translation>Ändert nur eine Zahl, die Value über ihr Tag liest: ein hochzählender Punktestand, ein Zoom, eine Lautstärke.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Leaves things as they are now, without running On finished.</source>
        <translation>Lässt alles, wie es jetzt ist, ohne „Wenn Tween endet“ auszulösen.</translation>
    </message>
    <message>
        <source>Stop tween</source>
        <translation>Tween stoppen</translation>
    </message>
    <message>
        <source>Stop tween {tag}</source>
        <translation>Tween {tag} stoppen</translation>
    </message>
    <message>
        <source>Stop all tweens</source>
        <translation>Alle Tweens stoppen</translation>
    </message>
    <message>
        <source>A paused tween goes on later from where it was.</source>
        <translation>Ein pausierter Tween läuft später dort weiter, wo er war.</translation>
    </message>
    <message>
        <source>Pause or resume tween</source>
        <translation>Tween pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>Set tween {tag} paused to {paused}</source>
        <translation>Tween {tag} pausieren: {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all tweens</source>
        <translation>Alle Tweens pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>Set all tweens paused to {paused}</source>
        <translation>Alle Tweens pausieren: {paused}</translation>
    </message>
    <message>
        <source>On tween finished</source>
        <translation>Wenn Tween endet</translation>
    </message>
    <message>
        <source>On tween {tag} finished</source>
        <translation>Wenn Tween {tag} endet</translation>
    </message>
    <message>
        <source>Runs when a tween with this tag has reached its end.</source>
        <translation>Läuft, wenn ein Tween mit diesem Tag sein Ende erreicht hat.</translation>
    </message>
    <message>
        <source>On any tween finished</source>
        <translation>Wenn irgendein Tween endet</translation>
    </message>
    <message>
        <source>Runs for each tween that reaches its end. Tag tells which.</source>
        <translation>Läuft für jeden Tween, der sein Ende erreicht. Der Ausdruck Tag sagt, für welchen.</translation>
    </message>
    <message>
        <source>On tween looped</source>
        <translation>Wenn Tween neu beginnt</translation>
    </message>
    <message>
        <source>On tween {tag} looped</source>
        <translation>Wenn Tween {tag} neu beginnt</translation>
    </message>
    <message>
        <source>Runs each time a looping tween starts over.</source>
        <translation>Läuft jedes Mal, wenn ein Tween in Schleife von vorn beginnt.</translation>
    </message>
    <message>
        <source>Is tween playing</source>
        <translation>Tween läuft</translation>
    </message>
    <message>
        <source>Tween {tag} is playing</source>
        <translation>Tween {tag} läuft</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is not paused. That of a value counts in its last frame too.</source>
        <translation>Behält die Instanzen mit einem solchen Tween, der nicht pausiert ist. Der eines Werts zählt auch in seinem letzten Frame.</translation>
    </message>
    <message>
        <source>Is any tween playing</source>
        <translation>Irgendein Tween läuft</translation>
    </message>
    <message>
        <source>Any tween is playing</source>
        <translation>Irgendein Tween läuft</translation>
    </message>
    <message>
        <source>Keeps the instances with a tween that is not paused.</source>
        <translation>Behält die Instanzen mit einem Tween, der nicht pausiert ist.</translation>
    </message>
    <message>
        <source>Is tween paused</source>
        <translation>Tween ist pausiert</translation>
    </message>
    <message>
        <source>Tween {tag} is paused</source>
        <translation>Tween {tag} ist pausiert</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is paused.</source>
        <translation>Behält die Instanzen mit einem solchen Tween, der pausiert ist.</translation>
    </message>
    <message>
        <source>The number that a tween has reached. It stays when the tween has finished.</source>
        <translation>Die Zahl, die ein Tween erreicht hat. Sie bleibt nach seinem Ende erhalten.</translation>
    </message>
    <message>
        <source>How much of a tween&apos;s time has passed, from 0 to 1.</source>
        <translation>Wie viel von der Zeit eines Tweens vergangen ist, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The seconds since a tween started, or last looped.</source>
        <translation>Die Sekunden, seit ein Tween gestartet ist oder zuletzt neu begann.</translation>
    </message>
    <message>
        <source>In On any tween finished, the tag of that tween.</source>
        <translation>In „Wenn irgendein Tween endet“ das Tag dieses Tweens.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Tween</translation>
    </message>
    <message>
        <source>Lets events change its place, size, angle, opacity or color smoothly over time.</source>
        <translation>Ereignisse können seinen Ort, seine Größe, seinen Winkel, seine Deckkraft oder Farbe fließend ändern.</translation>
    </message>
    <message>
        <source>Whether its tweens go on. Switched off, they all wait.</source>
        <translation>Ob seine Tweens weiterlaufen. Ausgeschaltet warten sie alle.</translation>
    </message>
</context>
<context>
    <name>VariableDialog</name>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Variable bearbeiten</translation>
    </message>
    <message>
        <source>Such as Score</source>
        <translation>Zum Beispiel Punkte</translation>
    </message>
    <message>
        <source>Such as Health</source>
        <translation>Zum Beispiel Energie</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>Optional: wofür sie da ist</translation>
    </message>
    <message>
        <source>A variable remembers a value that events can read and change.</source>
        <translation>Eine Variable merkt sich einen Wert, den Ereignisse lesen und ändern können.</translation>
    </message>
    <message>
        <source>Each %1 remembers its own value, which events can read and change.</source>
        <translation>Jede Instanz von %1 merkt sich ihren eigenen Wert, den Ereignisse lesen und ändern können.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>The initial value must be a number, such as 0 or 2.5.</source>
        <translation>Der Anfangswert muss eine Zahl sein, etwa 0 oder 2.5.</translation>
    </message>
    <message>
        <source>Constant: events cannot change it</source>
        <translation>Konstant: Ereignisse können sie nicht ändern</translation>
    </message>
    <message>
        <source>Static: keeps its value from one frame to the next</source>
        <translation>Statisch: behält ihren Wert von Frame zu Frame</translation>
    </message>
    <message>
        <source>A local variable is known only to the events beside it, and their sub-events. Unless it is static, it starts afresh each time that they run.</source>
        <translation>Eine lokale Variable kennen nur die Ereignisse neben ihr und deren Unterereignisse. Ist sie nicht statisch, beginnt sie bei jedem Durchlauf von vorn.</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Set variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Set {variable} to {value}</source>
        <translation>{variable} auf {value} setzen</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Gibt einer Variable einen neuen Wert.</translation>
    </message>
    <message>
        <source>Add to variable</source>
        <translation>Zu Variable addieren</translation>
    </message>
    <message>
        <source>Add {value} to {variable}</source>
        <translation>{value} zu {variable} addieren</translation>
    </message>
    <message>
        <source>Makes a number bigger, or adds to the end of a text.</source>
        <translation>Vergrößert eine Zahl oder hängt etwas an einen Text an.</translation>
    </message>
    <message>
        <source>Subtract from variable</source>
        <translation>Von Variable abziehen</translation>
    </message>
    <message>
        <source>Subtract {value} from {variable}</source>
        <translation>{value} von {variable} abziehen</translation>
    </message>
    <message>
        <source>Makes a number smaller.</source>
        <translation>Verkleinert eine Zahl.</translation>
    </message>
    <message>
        <source>Toggle variable</source>
        <translation>Variable umschalten</translation>
    </message>
    <message>
        <source>Toggle {variable}</source>
        <translation>{variable} umschalten</translation>
    </message>
    <message>
        <source>Turns yes into no, and no into yes.</source>
        <translation>Macht aus Ja Nein und aus Nein Ja.</translation>
    </message>
    <message>
        <source>Compare variable</source>
        <translation>Variable vergleichen</translation>
    </message>
    <message>
        <source>{variable} is {op} {value}</source>
        <translation>{variable} ist {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a variable.</source>
        <translation>Prüft den Wert einer Variable.</translation>
    </message>
    <message>
        <source>Variable is yes</source>
        <translation>Variable ist ja</translation>
    </message>
    <message>
        <source>{variable} is yes</source>
        <translation>{variable} ist ja</translation>
    </message>
    <message>
        <source>Tests a yes-or-no variable. Any number but 0 counts as yes.</source>
        <translation>Prüft eine Ja-Nein-Variable. Jede Zahl außer 0 gilt als Ja.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Reset global variables</source>
        <translation>Globale Variablen zurücksetzen</translation>
    </message>
    <message>
        <source>Gives every global variable its first value again, as for a new game.</source>
        <translation>Gibt jeder globalen Variable wieder ihren Anfangswert, wie für ein neues Spiel.</translation>
    </message>
    <message>
        <source>Reset variable</source>
        <translation>Variable zurücksetzen</translation>
    </message>
    <message>
        <source>Reset {variable}</source>
        <translation>{variable} zurücksetzen</translation>
    </message>
    <message>
        <source>Gives a variable its first value again.</source>
        <translation>Gibt einer Variable wieder ihren Anfangswert.</translation>
    </message>
</context>
<context>
    <name>topple::ArrangeCommands</name>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>Alles entsperren</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Ganz nach vorn</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Weiter nach vorn</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Weiter nach hinten</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Ganz nach hinten</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Center from left to right</source>
        <translation>Waagerecht zentrieren</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Center from top to bottom</source>
        <translation>Senkrecht zentrieren</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Space instances evenly</source>
        <translation>Instanzen gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Space evenly from left to right</source>
        <translation>Waagerecht verteilen</translation>
    </message>
    <message>
        <source>Space evenly from top to bottom</source>
        <translation>Senkrecht verteilen</translation>
    </message>
    <message>
        <source>Align instances</source>
        <translation>Instanzen ausrichten</translation>
    </message>
    <message>
        <source>Align to the viewport</source>
        <translation>Am Sichtfeld ausrichten</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
</context>
<context>
    <name>topple::BackgroundWork</name>
    <message>
        <source>That could not be finished: %1</source>
        <translation>Das ließ sich nicht abschließen: %1</translation>
    </message>
</context>
<context>
    <name>topple::ColorButton</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>topple::CommandPalette</name>
    <message>
        <source>Nothing matches. Try fewer letters, or another word.</source>
        <translation>Keine Treffer. Probiere weniger Buchstaben oder ein anderes Wort.</translation>
    </message>
    <message>
        <source>Type a command, or the name of a layout, sheet, object, function or group</source>
        <translation>Befehl oder Name von Szene, Blatt, Objekt, Funktion oder Gruppe eingeben</translation>
    </message>
</context>
<context>
    <name>topple::CommentDialog</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>A note for whoever reads this sheet. Shift+Enter starts a new line.</source>
        <translation>Eine Notiz für alle, die dieses Blatt lesen. Umschalt+Enter beginnt eine neue Zeile.</translation>
    </message>
</context>
<context>
    <name>topple::DebugControl</name>
    <message>
        <source>Show the debugger</source>
        <translation>Debugger zeigen</translation>
    </message>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Alle Haltepunkte entfernen</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Replay öffnen…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Replay öffnen</translation>
    </message>
    <message>
        <source>Run the game tests</source>
        <translation>Spieltests ausführen</translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>Step to the next event</source>
        <translation>Weiter zum nächsten Ereignis</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Step to the next action</source>
        <translation>Weiter zur nächsten Aktion</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>Nächste Aktion</translation>
    </message>
    <message>
        <source>Choose an instance by clicking it in the game</source>
        <translation>Eine Instanz per Klick im Spiel wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
</context>
<context>
    <name>topple::DebuggerPanel</name>
    <message>
        <source>F3 in an event sheet sets a breakpoint.</source>
        <translation>F3 in einem Ereignisblatt setzt einen Haltepunkt.</translation>
    </message>
    <message>
        <source>Press F5 to play, and the game&apos;s values show here.</source>
        <translation>Drücke F5 zum Spielen, dann erscheinen hier die Werte des Spiels.</translation>
    </message>
    <message>
        <source>The breakpoint&apos;s condition has an error: %1</source>
        <translation>Die Bedingung des Haltepunkts hat einen Fehler: %1</translation>
    </message>
    <message>
        <source>Stopped before the marked action.</source>
        <translation>Vor der hervorgehobenen Aktion angehalten.</translation>
    </message>
    <message>
        <source>Stopped before the marked event&apos;s actions.</source>
        <translation>Vor den Aktionen des hervorgehobenen Ereignisses angehalten.</translation>
    </message>
    <message>
        <source>Paused after frame %1. Click an instance in the game.</source>
        <translation>Nach Frame %1 pausiert. Klicke im Spiel auf eine Instanz.</translation>
    </message>
</context>
<context>
    <name>topple::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
</context>
<context>
    <name>topple::EditedList</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>topple::ExportCommands</name>
    <message>
        <source>Export game…</source>
        <translation>Spiel exportieren…</translation>
    </message>
    <message>
        <source>Preview in browser</source>
        <translation>Vorschau im Browser</translation>
    </message>
    <message>
        <source>Problems lists all %1.</source>
        <translation>Unter „Probleme“ stehen alle %1.</translation>
    </message>
    <message>
        <source>A game with errors cannot be exported.</source>
        <translation>Ein Spiel mit Fehlern lässt sich nicht exportieren.</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Den ersten zeigen</translation>
    </message>
    <message>
        <source>The game cannot be shown in a browser.</source>
        <translation>Das Spiel lässt sich nicht im Browser zeigen.</translation>
    </message>
    <message>
        <source>The game is at %1, on this computer only.</source>
        <translation>Das Spiel liegt unter %1, nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Es ließ sich kein Browser starten.</translation>
    </message>
</context>
<context>
    <name>topple::ExportDialog</name>
    <message>
        <source>Export game</source>
        <translation>Spiel exportieren</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Plays in a browser. Upload the zip to a host such as itch.io.</source>
        <translation>Läuft im Browser. Lade die Zip-Datei bei einem Anbieter wie itch.io hoch.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>A program that runs without Topple. Your friend unpacks the archive and runs play.sh.</source>
        <translation>Ein Programm, das ohne Topple läuft. Wer es bekommt, entpackt das Archiv und startet play.sh.</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>The game goes into this folder, and an archive of it goes beside the folder. An earlier export there is replaced.</source>
        <translation>Das Spiel kommt in diesen Ordner, und daneben ein Archiv davon. Ein früherer Export dort wird ersetzt.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The game was not exported. %1</source>
        <translation>Das Spiel wurde nicht exportiert. %1</translation>
    </message>
    <message>
        <source>Done. This is the file to give away (%1):</source>
        <translation>Fertig. Diese Datei kannst du weitergeben (%1):</translation>
    </message>
</context>
<context>
    <name>topple::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>New empty project</source>
        <translation>Neues leeres Projekt</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Import from Construct…</source>
        <translation>Aus Construct importieren…</translation>
    </message>
</context>
<context>
    <name>topple::FilterForm</name>
    <message>
        <source>Tick the groups that it is in, those that it collides with, and those that its contact and overlap triggers are notified of.</source>
        <translation>Hake die Gruppen an, in denen er ist, mit denen er kollidiert und die seine Auslöser für Kontakt und Überlappung bemerken.</translation>
    </message>
    <message>
        <source>Two bodies with the same index skip the Collide column: below 0 they never collide, like the limbs of a ragdoll, and above 0 they always do. 0 leaves it to the table.</source>
        <translation>Zwei Körper mit demselben Index übergehen die Spalte „Kollidieren“: Unter 0 kollidieren sie nie, wie die Glieder einer Puppe, über 0 immer. Bei 0 entscheidet die Tabelle.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Gruppe löschen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove unknown groups</source>
        <translation>Unbekannte Gruppen entfernen</translation>
    </message>
    <message>
        <source>Group index</source>
        <translation>Gruppenindex</translation>
    </message>
    <message>
        <source>Change group index</source>
        <translation>Gruppenindex ändern</translation>
    </message>
    <message>
        <source>Filter “%1”</source>
        <translation>Filter „%1“</translation>
    </message>
    <message>
        <source>Add a filter to fill in its table</source>
        <translation>Füge einen Filter hinzu, um seine Tabelle auszufüllen</translation>
    </message>
    <message>
        <source>It names groups that do not exist: %1</source>
        <translation>Er nennt Gruppen, die es nicht gibt: %1</translation>
    </message>
    <message>
        <source>Change filter</source>
        <translation>Filter ändern</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>Die Gruppe „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>topple::FilterList</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Add filter</source>
        <translation>Filter hinzufügen</translation>
    </message>
    <message>
        <source>Rename filter</source>
        <translation>Filter umbenennen</translation>
    </message>
    <message>
        <source>Duplicate filter</source>
        <translation>Filter duplizieren</translation>
    </message>
    <message>
        <source>Delete filter</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Nothing yet. Select an object that has Physics, and choose this as its collision filter in Properties.</source>
        <translation>Noch nichts. Markiere ein Objekt mit Physik und wähle dies unter „Eigenschaften“ als seinen Kollisionsfilter.</translation>
    </message>
    <message>
        <source>There are no filters yet, so everything collides with everything. Click Add filter to make one.</source>
        <translation>Es gibt noch keine Filter, daher kollidiert alles mit allem. Klicke auf „Filter hinzufügen“, um einen zu erstellen.</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>Filter %1</translation>
    </message>
    <message>
        <source>Delete the filter “%1”?</source>
        <translation>Den Filter „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>topple::FilterMatrix</name>
    <message>
        <source>Which filters collide</source>
        <translation>Welche Filter kollidieren</translation>
    </message>
</context>
<context>
    <name>topple::FindPanel</name>
    <message>
        <source>Uses of</source>
        <translation>Verwendungen von</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Find in events</source>
        <translation>In Ereignissen suchen</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>Ganzes Projekt</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Select an object, a variable, a function or a row that names one first.</source>
        <translation>Markiere zuerst ein Objekt, eine Variable, eine Funktion oder eine Zeile, die so etwas nennt.</translation>
    </message>
    <message>
        <source>Found: %1. The first %2 are listed.</source>
        <translation>Gefunden: %1. Die ersten %2 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Nichts verwendet es.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Type a word. Enter goes to the next place.</source>
        <translation>Gib ein Wort ein. Enter springt zur nächsten Stelle.</translation>
    </message>
</context>
<context>
    <name>topple::FullscreenWindow</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>Mit Esc kommst du zurück zum Editor.</translation>
    </message>
</context>
<context>
    <name>topple::GroupTable</name>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Alle Gruppen</translation>
    </message>
    <message>
        <source>Also the groups that you add later.</source>
        <translation>Auch die Gruppen, die du später hinzufügst.</translation>
    </message>
    <message>
        <source>A group is a sort of thing, such as Players, Walls or Coins. Click Add group to make one.</source>
        <translation>Eine Gruppe ist eine Sorte von Dingen, etwa Spieler, Wände oder Münzen. Klicke auf „Gruppe hinzufügen“, um eine zu erstellen.</translation>
    </message>
</context>
<context>
    <name>topple::GuideWindow</name>
    <message>
        <source>Your first game</source>
        <translation>Dein erstes Spiel</translation>
    </message>
    <message>
        <source>first-game.md</source>
        <comment>The file in docs/ that has the guide in this language</comment>
        <translation>first-game.de.md</translation>
    </message>
</context>
<context>
    <name>topple::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Topple</source>
        <translation>Über Topple</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Make physics games without programming.&lt;/p&gt;&lt;p&gt;Built with Qt %2, Box2D and Bootstrap Icons.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Physikspiele erstellen, ohne zu programmieren.&lt;/p&gt;&lt;p&gt;Erstellt mit Qt %2, Box2D und Bootstrap Icons.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Dein erstes Spiel</translation>
    </message>
</context>
<context>
    <name>topple::ImageField</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen…</translation>
    </message>
</context>
<context>
    <name>topple::InitialValueField</name>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>topple::InstanceOpener</name>
    <message>
        <source>Edit animations…</source>
        <translation>Animationen bearbeiten…</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Enter keeps the text, Shift+Enter starts a new line, and Esc cancels.</source>
        <translation>Enter übernimmt den Text, Umschalt+Enter beginnt eine neue Zeile, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Enter keeps the text, and Esc cancels.</source>
        <translation>Enter übernimmt den Text, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>topple::InstanceRows</name>
    <message>
        <source>Its layer is locked</source>
        <translation>Ihre Ebene ist gesperrt</translation>
    </message>
    <message>
        <source>Unlock this instance</source>
        <translation>Diese Instanz entsperren</translation>
    </message>
    <message>
        <source>Lock this instance, so that clicks pass through it</source>
        <translation>Diese Instanz sperren, damit Klicks hindurchgehen</translation>
    </message>
</context>
<context>
    <name>topple::InstancesPanel</name>
    <message>
        <source>Search instances</source>
        <translation>Instanzen suchen</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren/entsperren</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Weiter nach vorn</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Weiter nach hinten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>Instanzen löschen</translation>
    </message>
    <message>
        <source>What you place on the layout is listed here.</source>
        <translation>Was du in der Szene platzierst, steht hier.</translation>
    </message>
    <message>
        <source>No instance here has such a name.</source>
        <translation>Keine Instanz hier heißt so.</translation>
    </message>
</context>
<context>
    <name>topple::InstructionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Which object is the condition about?</source>
        <translation>Um welches Objekt geht es in der Bedingung?</translation>
    </message>
    <message>
        <source>Which object is the action for?</source>
        <translation>Für welches Objekt ist die Aktion?</translation>
    </message>
    <message>
        <source>Search all objects and conditions, such as “key pressed”</source>
        <translation>Alle Objekte und Bedingungen durchsuchen, etwa „Tastendruck“</translation>
    </message>
    <message>
        <source>Search all objects and actions, such as “set position”</source>
        <translation>Alle Objekte und Aktionen durchsuchen, etwa „Position setzen“</translation>
    </message>
    <message>
        <source>Search conditions</source>
        <translation>Bedingungen suchen</translation>
    </message>
    <message>
        <source>Search actions</source>
        <translation>Aktionen suchen</translation>
    </message>
    <message>
        <source>1 Object</source>
        <translation>1 Objekt</translation>
    </message>
    <message>
        <source>2 Condition</source>
        <translation>2 Bedingung</translation>
    </message>
    <message>
        <source>2 Action</source>
        <translation>2 Aktion</translation>
    </message>
    <message>
        <source>3 Values</source>
        <translation>3 Werte</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Bedingung bearbeiten</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>Aktion bearbeiten</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Make it an OR block</source>
        <translation>Zum ODER-Block machen</translation>
    </message>
    <message>
        <source>This event has a trigger already. An OR block can have several: it runs when any one of its conditions is true.</source>
        <translation>Dieses Ereignis hat schon einen Auslöser. Ein ODER-Block kann mehrere haben: Er läuft, wenn irgendeine seiner Bedingungen wahr ist.</translation>
    </message>
</context>
<context>
    <name>topple::ItemPanel</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Click one, in the list or on the picture, to see its settings.</source>
        <translation>Klicke in der Liste oder im Bild auf einen Eintrag, um seine Einstellungen zu sehen.</translation>
    </message>
</context>
<context>
    <name>topple::KeyButton</name>
    <message>
        <source>For Enter, Esc, Tab, Shift, Ctrl or Alt, click here first.</source>
        <translation>Für Enter, Esc, Tab, Umschalt, Strg oder Alt klicke zuerst hier.</translation>
    </message>
    <message>
        <source>Press the key now</source>
        <translation>Drücke jetzt die Taste</translation>
    </message>
    <message>
        <source>Click, then press a key</source>
        <translation>Klicken, dann Taste drücken</translation>
    </message>
</context>
<context>
    <name>topple::KindList</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>Keine Treffer. Probiere ein anderes Wort.</translation>
    </message>
</context>
<context>
    <name>topple::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>New instances go to the highlighted layer. Upper layers are drawn in front.</source>
        <translation>Neue Instanzen kommen auf die hervorgehobene Ebene. Obere Ebenen werden vorn gezeichnet.</translation>
    </message>
    <message>
        <source>Instances on this layer</source>
        <translation>Instanzen auf dieser Ebene</translation>
    </message>
    <message>
        <source>A global layer: other layouts show it too</source>
        <translation>Eine globale Ebene: Auch andere Szenen zeigen sie</translation>
    </message>
    <message>
        <source>The global layer of “%1”</source>
        <translation>Die globale Ebene von „%1“</translation>
    </message>
    <message>
        <source>Show this layer in the editor</source>
        <translation>Diese Ebene im Editor einblenden</translation>
    </message>
    <message>
        <source>Hide this layer in the editor. The game does not change.</source>
        <translation>Diese Ebene im Editor ausblenden. Das Spiel ändert sich nicht.</translation>
    </message>
    <message>
        <source>Unlock this layer</source>
        <translation>Diese Ebene entsperren</translation>
    </message>
    <message>
        <source>Lock this layer, so that clicks pass through what is on it</source>
        <translation>Diese Ebene sperren, damit Klicks durch ihren Inhalt hindurchgehen</translation>
    </message>
    <message>
        <source>In the game, this layer starts invisible.</source>
        <translation>Im Spiel ist diese Ebene anfangs unsichtbar.</translation>
    </message>
    <message>
        <source>Instances on this layer. From the global layer: %1</source>
        <translation>Instanzen auf dieser Ebene. Von der globalen Ebene: %1</translation>
    </message>
</context>
<context>
    <name>topple::LayersPanel</name>
    <message>
        <source>Add a layout to the project to get layers.</source>
        <translation>Füge dem Projekt eine Szene hinzu, um Ebenen zu bekommen.</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Move layer up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move layer down</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Ebenen umordnen</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the instance on it?</source>
        <translation>Die Ebene „%1“ und die Instanz darauf löschen?</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the %2 instances on it?</source>
        <translation>Die Ebene „%1“ und die %2 Instanzen darauf löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>It is a global layer, so other layouts will lose what is on it too.</source>
        <translation>Sie ist eine globale Ebene, daher verlieren auch andere Szenen ihren Inhalt.</translation>
    </message>
    <message>
        <source>Hide or show in the editor</source>
        <translation>Im Editor aus-/einblenden</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>Ebene sperren/entsperren</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Delete the layer “%1”?</source>
        <translation>Die Ebene „%1“ löschen?</translation>
    </message>
    <message>
        <source>These events name it, and will not find it in this layout:</source>
        <translation>Diese Ereignisse nennen sie und finden sie in dieser Szene nicht mehr:</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCanvas</name>
    <message>
        <source>Layout canvas</source>
        <translation>Arbeitsfläche der Szene</translation>
    </message>
    <message>
        <source>Nudge instances</source>
        <translation>Instanzen rücken</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>Zieh, um die Ansicht zu verschieben.</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCommands</name>
    <message>
        <source>Add object…</source>
        <translation>Objekt hinzufügen…</translation>
    </message>
    <message>
        <source>Import images…</source>
        <translation>Bilder importieren…</translation>
    </message>
    <message>
        <source>Edit events</source>
        <translation>Ereignisse bearbeiten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cut instances</source>
        <translation>Instanzen ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>Instanzen löschen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles markieren</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Auf Ebene verschieben</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Ereignisblatt hinzufügen</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>Ereignisse von %1</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>Als Baugruppe speichern…</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>Baugruppe platzieren</translation>
    </message>
    <message>
        <source>Rename object…</source>
        <translation>Objekt umbenennen…</translation>
    </message>
</context>
<context>
    <name>topple::LogPanel</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The System action Log writes here, and so do the game&apos;s warnings.</source>
        <translation>Hierhin schreibt die System-Aktion „Protokollieren“, und hier stehen die Warnungen des Spiels.</translation>
    </message>
</context>
<context>
    <name>topple::LookPicker</name>
    <message>
        <source>Choose any color</source>
        <translation>Beliebige Farbe wählen</translation>
    </message>
    <message>
        <source>Use an image…</source>
        <translation>Bild verwenden…</translation>
    </message>
    <message>
        <source>Remove image</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Draw it…</source>
        <translation>Zeichnen…</translation>
    </message>
</context>
<context>
    <name>topple::MainWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Project saved.</source>
        <translation>Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 — Topple</source>
        <translation>%1 — Topple</translation>
    </message>
    <message>
        <source>%1 (not saved yet) — Topple</source>
        <translation>%1 (noch nicht gespeichert) — Topple</translation>
    </message>
</context>
<context>
    <name>topple::MotionFeature</name>
    <message>
        <source>Show motion</source>
        <translation>Bewegung zeigen</translation>
    </message>
    <message>
        <source>Show motion: where things will go in the first three seconds (Ctrl+M)</source>
        <translation>Bewegung zeigen: wohin sich alles in den ersten drei Sekunden bewegt (Strg+M)</translation>
    </message>
    <message>
        <source>Nothing moves by itself in the first three seconds.</source>
        <translation>In den ersten drei Sekunden bewegt sich nichts von selbst.</translation>
    </message>
    <message>
        <source>Working out the motion: %1%. Ctrl+M cancels.</source>
        <translation>Bewegung wird berechnet: %1 %. Strg+M bricht ab.</translation>
    </message>
</context>
<context>
    <name>topple::NumberBox</name>
    <message>
        <source>“%1” is not a number. Type one such as 12 or 0.5.</source>
        <translation>„%1“ ist keine Zahl. Gib eine ein, etwa 12 oder 0.5.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for width</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>H</source>
        <comment>one letter for height</comment>
        <translation>H</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
</context>
<context>
    <name>topple::OfferList</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>Keine Treffer. Probiere weniger oder kürzere Wörter.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>This cannot be used here.</source>
        <translation>Dies kann hier nicht verwendet werden.</translation>
    </message>
</context>
<context>
    <name>topple::OutsideWatcher</name>
    <message>
        <source>Another program changed the project, but that cannot be read yet. %1</source>
        <translation>Ein anderes Programm hat das Projekt geändert, aber das lässt sich noch nicht lesen. %1</translation>
    </message>
    <message>
        <source>Another program changed what you have changed too.</source>
        <translation>Ein anderes Programm hat etwas geändert, das du auch geändert hast.</translation>
    </message>
    <message>
        <source>You both changed %1. If you take theirs, Undo brings yours back. If you keep yours, nothing is reloaded, and saving will ask again.</source>
        <translation>Ihr habt beide %1 geändert. Übernimmst du die andere Fassung, holt „Rückgängig“ deine zurück. Behältst du deine, wird nichts neu geladen, und beim Speichern wirst du erneut gefragt.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>Geänderte Dateien neu laden</translation>
    </message>
    <message>
        <source>Reloaded what another program changed: %1</source>
        <translation>Änderungen eines anderen Programms neu geladen: %1</translation>
    </message>
</context>
<context>
    <name>topple::OverlayLegend</name>
    <message>
        <source>Awake</source>
        <translation>Wach</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Schläft</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Kinematisch</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Ray hit</source>
        <translation>Strahltreffer</translation>
    </message>
    <message>
        <source>Legend of the physics overlay</source>
        <translation>Legende der Physikanzeige</translation>
    </message>
</context>
<context>
    <name>topple::PageTabs</name>
    <message>
        <source>Double-click a layout or an event sheet in the Project panel to open it.</source>
        <translation>Doppelklicke im Bereich „Projekt“ auf eine Szene oder ein Ereignisblatt, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Open another layout or event sheet first, to have two to put side by side.</source>
        <translation>Öffne zuerst eine weitere Szene oder ein Ereignisblatt, um zwei nebeneinanderstellen zu können.</translation>
    </message>
    <message>
        <source>Move to the other side</source>
        <translation>Auf die andere Seite</translation>
    </message>
    <message>
        <source>Show beside the others</source>
        <translation>Neben den anderen zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the others</source>
        <translation>Andere schließen</translation>
    </message>
</context>
<context>
    <name>topple::PaletteEntries</name>
    <message>
        <source>This tab</source>
        <translation>Dieser Tab</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>Bereich „%1“</translation>
    </message>
    <message>
        <source>Show or hide the %1 panel</source>
        <translation>Bereich „%1“ ein-/ausblenden</translation>
    </message>
    <message>
        <source>Group in %1</source>
        <translation>Gruppe in %1</translation>
    </message>
    <message>
        <source>Function in %1</source>
        <translation>Funktion in %1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Ereignisblatt</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
</context>
<context>
    <name>topple::ParameterForm</name>
    <message>
        <source>A value can be a number, a calculation such as Mouse.X + 10, or text in quotes. &amp; joins text: &quot;Score: &quot; &amp; Score</source>
        <translation>Ein Wert kann eine Zahl, eine Rechnung wie Mouse.X + 10 oder Text in Anführungszeichen sein. &amp; verbindet Text: &quot;Punkte: &quot; &amp; Punkte</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
</context>
<context>
    <name>topple::ParameterList</name>
    <message>
        <source>Such as points</source>
        <translation>Zum Beispiel Menge</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove it, and its value from every call</source>
        <translation>Ihn entfernen, samt seinem Wert in jedem Aufruf</translation>
    </message>
    <message>
        <source>None yet. A parameter is a value that each call hands in, and that the function reads like a variable.</source>
        <translation>Noch keine. Ein Parameter ist ein Wert, den jeder Aufruf übergibt und den die Funktion wie eine Variable liest.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>Parameter hinzufügen</translation>
    </message>
</context>
<context>
    <name>topple::ParameterRow</name>
    <message>
        <source>List what can be inserted (Ctrl+Space)</source>
        <translation>Zeigen, was sich einfügen lässt (Strg+Leertaste)</translation>
    </message>
    <message>
        <source>Put in quotes</source>
        <translation>In Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 Text goes between double quotes.</source>
        <translation>%1 Text gehört in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Work the value out with an expression (Ctrl+E)</source>
        <translation>Wert mit einem Ausdruck berechnen (Strg+E)</translation>
    </message>
</context>
<context>
    <name>topple::PartActions</name>
    <message>
        <source>Add layout</source>
        <translation>Szene hinzufügen</translation>
    </message>
    <message>
        <source>Layout %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>Hauptebene</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Ereignisblatt hinzufügen</translation>
    </message>
    <message>
        <source>Event sheet %1</source>
        <translation>Ereignisblatt %1</translation>
    </message>
    <message>
        <source>Duplicate layout</source>
        <translation>Szene duplizieren</translation>
    </message>
    <message>
        <source>Rename object</source>
        <translation>Objekt umbenennen</translation>
    </message>
    <message>
        <source>Rename layout</source>
        <translation>Szene umbenennen</translation>
    </message>
    <message>
        <source>Rename event sheet</source>
        <translation>Ereignisblatt umbenennen</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>Projekt umbenennen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Set first layout</source>
        <translation>Erste Szene festlegen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete layout</source>
        <translation>Szene löschen</translation>
    </message>
    <message>
        <source>Delete event sheet</source>
        <translation>Ereignisblatt löschen</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>Objekt löschen</translation>
    </message>
    <message>
        <source>Rename assembly</source>
        <translation>Baugruppe umbenennen</translation>
    </message>
    <message>
        <source>Delete assembly</source>
        <translation>Baugruppe löschen</translation>
    </message>
    <message>
        <source>Delete family</source>
        <translation>Familie löschen</translation>
    </message>
    <message>
        <source>Delete file</source>
        <translation>Datei löschen</translation>
    </message>
    <message>
        <source>Rename family</source>
        <translation>Familie umbenennen</translation>
    </message>
    <message>
        <source>Rename file</source>
        <translation>Datei umbenennen</translation>
    </message>
    <message>
        <source>Duplicate object</source>
        <translation>Objekt duplizieren</translation>
    </message>
    <message>
        <source>Duplicate event sheet</source>
        <translation>Ereignisblatt duplizieren</translation>
    </message>
</context>
<context>
    <name>topple::PictureDialog</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>topple::PreviewBanner</name>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
</context>
<context>
    <name>topple::PreviewControl</name>
    <message>
        <source>Play layout</source>
        <translation>Szene spielen</translation>
    </message>
    <message>
        <source>Play project</source>
        <translation>Projekt spielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step one frame</source>
        <translation>Einen Frame weiter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>topple::PreviewNotices</name>
    <message>
        <source>Warning %1: %2</source>
        <translation>Warnung %1: %2</translation>
    </message>
    <message>
        <source>Events with errors are left out of the game. The Problems panel lists them.</source>
        <translation>Ereignisse mit Fehlern werden im Spiel weggelassen. Sie stehen im Bereich „Probleme“.</translation>
    </message>
    <message>
        <source>The project has errors, so parts of it are left out of the game. The Problems panel lists them.</source>
        <translation>Das Projekt hat Fehler, daher werden Teile davon im Spiel weggelassen. Sie stehen im Bereich „Probleme“.</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Stelle zeigen</translation>
    </message>
    <message>
        <source>The game has quit.</source>
        <translation>Das Spiel wurde beendet.</translation>
    </message>
    <message>
        <source>The game&apos;s stored values and saved games have been cleared.</source>
        <translation>Die gespeicherten Werte und Spielstände des Spiels wurden gelöscht.</translation>
    </message>
    <message>
        <source>The game goes on as it was before your last change. %1</source>
        <translation>Das Spiel läuft so weiter wie vor deiner letzten Änderung. %1</translation>
    </message>
    <message>
        <source>The replay has been saved as %1.</source>
        <translation>Das Replay wurde als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>topple::PreviewPage</name>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Show bodies</source>
        <translation>Körper zeigen</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Outline the physics bodies, and mark their contacts, joints and ray casts</source>
        <translation>Physikkörper umranden und ihre Kontakte, Gelenke und Strahlen anzeigen</translation>
    </message>
    <message>
        <source>Clear stored data…</source>
        <translation>Spieldaten löschen…</translation>
    </message>
    <message>
        <source>Clear stored data: forget the values and saved games that this game has kept</source>
        <translation>Spieldaten löschen: die Werte und Spielstände vergessen, die dieses Spiel gespeichert hat</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>The preview is muted. Click to hear it again</source>
        <translation>Die Vorschau ist stumm. Klicke, um sie wieder zu hören</translation>
    </message>
    <message>
        <source>Mute the preview</source>
        <translation>Vorschau stummschalten</translation>
    </message>
    <message>
        <source>Clear this game&apos;s stored data?</source>
        <translation>Die gespeicherten Daten dieses Spiels löschen?</translation>
    </message>
    <message>
        <source>Its stored values, such as high scores, and its saved games are removed from this computer. The project is not changed.</source>
        <translation>Seine gespeicherten Werte, etwa Rekorde, und seine Spielstände werden von diesem Computer entfernt. Das Projekt bleibt unverändert.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStage</name>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Try your game here</source>
        <translation>Probiere hier dein Spiel aus</translation>
    </message>
    <message>
        <source>Press F5 to play the current layout, or F4 to play the project from its first layout.</source>
        <translation>Mit F5 spielst du die aktuelle Szene, mit F4 das Projekt ab der ersten Szene.</translation>
    </message>
    <message>
        <source>Playing never changes your project.</source>
        <translation>Spielen verändert dein Projekt nie.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStatus</name>
    <message>
        <source>Paused at frame %1</source>
        <translation>Pausiert bei Frame %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>The game has the keyboard</source>
        <translation>Das Spiel hat die Tastatur</translation>
    </message>
    <message>
        <source>Click the game to play</source>
        <translation>Zum Spielen ins Spiel klicken</translation>
    </message>
</context>
<context>
    <name>topple::ProblemsPanel</name>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>No problems found. Press F5 to play.</source>
        <translation>Keine Probleme gefunden. Drücke F5 zum Spielen.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>topple::ProfilerPanel</name>
    <message>
        <source>Part of a frame</source>
        <translation>Teil eines Frames</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Slowest events</source>
        <translation>Langsamste Ereignisse</translation>
    </message>
    <message>
        <source>The mean of the last half second. At 60 frames a second, a frame may take 16.7 ms</source>
        <translation>Der Mittelwert der letzten halben Sekunde. Bei 60 Frames pro Sekunde darf ein Frame 16.7 ms dauern</translation>
    </message>
    <message>
        <source>Without their sub-events. The sheets show each event and group with those</source>
        <translation>Ohne ihre Unterereignisse. Die Blätter zeigen jedes Ereignis und jede Gruppe mit ihnen</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1, Ereignis %2</translation>
    </message>
</context>
<context>
    <name>topple::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>topple::ProjectMenu</name>
    <message>
        <source>P&amp;roject</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Project properties</source>
        <translation>Projekteigenschaften</translation>
    </message>
    <message>
        <source>Collision filters…</source>
        <translation>Kollisionsfilter…</translation>
    </message>
</context>
<context>
    <name>topple::ProjectPanel</name>
    <message>
        <source>Nothing in the project has that name.</source>
        <translation>Nichts im Projekt heißt so.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>Bereich „Projekt“ durchsuchen</translation>
    </message>
</context>
<context>
    <name>topple::ProjectRows</name>
    <message>
        <source>Layouts</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Event sheets</source>
        <translation>Ereignisblätter</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Add an object…</source>
        <translation>Objekt hinzufügen…</translation>
    </message>
    <message>
        <source>The project&apos;s settings and global variables</source>
        <translation>Die Einstellungen und globalen Variablen des Projekts</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The game starts on this layout</source>
        <translation>Das Spiel beginnt mit dieser Szene</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place an instance</source>
        <translation>Zieh es in eine Szene, um eine Instanz zu platzieren</translation>
    </message>
    <message>
        <source>Assemblies</source>
        <translation>Baugruppen</translation>
    </message>
    <message>
        <source>Instances and their joints, kept as one thing, such as a car or a ragdoll</source>
        <translation>Instanzen und ihre Gelenke als ein Ganzes, etwa ein Auto oder eine Gliederpuppe</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place a copy</source>
        <translation>Zieh sie in eine Szene, um eine Kopie zu platzieren</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sounds</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Objects that events can treat as one, such as all enemies</source>
        <translation>Objekte, die Ereignisse wie eines behandeln können, etwa alle Gegner</translation>
    </message>
    <message>
        <source>Sound effects and music. Drop OGG, WAV, MP3 or FLAC files here.</source>
        <translation>Geräusche und Musik. Zieh OGG-, WAV-, MP3- oder FLAC-Dateien hierher.</translation>
    </message>
    <message>
        <source>Lettering for texts. Drop TTF or OTF files here.</source>
        <translation>Schriften für Texte. Zieh TTF- oder OTF-Dateien hierher.</translation>
    </message>
    <message>
        <source>Data that events can read, such as levels or a list of words</source>
        <translation>Daten, die Ereignisse lesen können, etwa Level oder eine Wortliste</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself.</source>
        <translation>Es hat keinen Platz in einer Szene. Das Spiel erstellt selbst eines.</translation>
    </message>
</context>
<context>
    <name>topple::ProjectSession</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Layout 1</source>
        <translation>Szene 1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>Hauptebene</translation>
    </message>
    <message>
        <source>Event sheet 1</source>
        <translation>Ereignisblatt 1</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>“%1” cannot be found.</source>
        <translation>„%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>It was at %1. It may have been moved or deleted, or be on a drive that is not connected.</source>
        <translation>Es lag unter %1. Vielleicht wurde es verschoben oder gelöscht, oder es liegt auf einem Laufwerk, das nicht angeschlossen ist.</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Aus Liste entfernen</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>Projekt umbenennen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you don&apos;t save them, they will be lost.</source>
        <translation>Wenn du sie nicht speicherst, gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Das Projekt ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Das Projekt ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>%1

Your work is still here in the editor.</source>
        <translation>%1

Deine Arbeit ist noch hier im Editor.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Something else has changed this project since you opened it.</source>
        <translation>Etwas anderes hat dieses Projekt geändert, seit du es geöffnet hast.</translation>
    </message>
    <message>
        <source>Another Topple window or another program changed %1. Saving here would undo that.</source>
        <translation>Ein anderes Topple-Fenster oder Programm hat %1 geändert. Speichern würde das rückgängig machen.</translation>
    </message>
    <message>
        <source>Replace with mine</source>
        <translation>Durch meins ersetzen</translation>
    </message>
    <message>
        <source>Topple and Construct projects</source>
        <translation>Topple- und Construct-Projekte</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>Aus Construct importieren</translation>
    </message>
    <message>
        <source>Construct 2 and Construct 3 projects</source>
        <translation>Projekte aus Construct 2 und Construct 3</translation>
    </message>
    <message>
        <source>A part of the project could not be read.</source>
        <translation>Ein Teil des Projekts ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1

The rest is open, and saving leaves what is damaged as it is. Problems lists all of that. Mend the file and it is reloaded, or try File › Restore earlier version.</source>
        <translation>%1

Der Rest ist geöffnet, und beim Speichern bleibt das Beschädigte, wie es ist. Unter „Probleme“ steht alles davon. Repariere die Datei, dann wird sie neu geladen, oder versuche Datei › Frühere Version wiederherstellen.</translation>
    </message>
    <message>
        <source>Saving will drop the comments that were typed into a file.</source>
        <translation>Beim Speichern gehen die Kommentare verloren, die in eine Datei getippt wurden.</translation>
    </message>
    <message>
        <source>They are in %1. To keep such a note, give it a key that starts with $, or make it a comment in an event sheet.</source>
        <translation>Sie stehen in %1. Um eine solche Notiz zu behalten, gib ihr einen Schlüssel, der mit $ beginnt, oder mach sie zu einem Kommentar in einem Ereignisblatt.</translation>
    </message>
</context>
<context>
    <name>topple::ProjectTree</name>
    <message>
        <source>Add layout</source>
        <translation>Szene hinzufügen</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Ereignisblatt hinzufügen</translation>
    </message>
    <message>
        <source>Add object…</source>
        <translation>Objekt hinzufügen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Start the game here</source>
        <translation>Spiel hier beginnen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>Als Baugruppe speichern…</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>In der Szene platzieren</translation>
    </message>
    <message>
        <source>Add family…</source>
        <translation>Familie hinzufügen…</translation>
    </message>
    <message>
        <source>Import sounds…</source>
        <translation>Sounds importieren…</translation>
    </message>
    <message>
        <source>Import fonts…</source>
        <translation>Schriften importieren…</translation>
    </message>
    <message>
        <source>New data file…</source>
        <translation>Neue Datendatei…</translation>
    </message>
    <message>
        <source>Import data files…</source>
        <translation>Datendateien importieren…</translation>
    </message>
    <message>
        <source>Add a data file</source>
        <translation>Datendatei hinzufügen</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>Mitglieder wählen…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Alle Verwendungen suchen</translation>
    </message>
    <message>
        <source>Move to folder…</source>
        <translation>In Ordner verschieben…</translation>
    </message>
</context>
<context>
    <name>topple::PropertiesPanel</name>
    <message>
        <source>Add behavior</source>
        <translation>Verhalten hinzufügen</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
</context>
<context>
    <name>topple::RecentCard</name>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>topple::RecordingFiles</name>
    <message>
        <source>Replays and game tests (*.replay.json *.test.json)</source>
        <translation>Replays und Spieltests (*.replay.json *.test.json)</translation>
    </message>
    <message>
        <source>Save as a game test…</source>
        <translation>Als Spieltest speichern…</translation>
    </message>
    <message>
        <source>Save as a replay…</source>
        <translation>Als Replay speichern…</translation>
    </message>
    <message>
        <source>The test was not saved. %1</source>
        <translation>Der Test wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Add game test</source>
        <translation>Spieltest hinzufügen</translation>
    </message>
    <message>
        <source>Save as a replay</source>
        <translation>Als Replay speichern</translation>
    </message>
    <message>
        <source>The replay was not saved. %1</source>
        <translation>Das Replay wurde nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>topple::Recovery</name>
    <message>
        <source>No copy of your unsaved work could be kept, so save soon. %1</source>
        <translation>Von deiner ungespeicherten Arbeit ließ sich keine Kopie anlegen, speichere also bald. %1</translation>
    </message>
    <message>
        <source>Your work is open as a new project.</source>
        <translation>Deine Arbeit ist als neues Projekt geöffnet.</translation>
    </message>
    <message>
        <source>The project at %1 has been changed or moved since, so it is left as it is.</source>
        <translation>Das Projekt unter %1 wurde seitdem geändert oder verschoben und bleibt daher, wie es ist.</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Recover your unsaved work on “%1”?</source>
        <translation>Deine ungespeicherte Arbeit an „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>Topple was not closed properly. It kept a copy on %1. If you cancel, it asks again the next time.</source>
        <translation>Topple wurde nicht richtig beendet. Es hat eine Kopie angelegt (%1). Wenn du abbrichst, fragt es beim nächsten Mal wieder.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>Kopie löschen</translation>
    </message>
    <message>
        <source>The copy could not be opened.</source>
        <translation>Die Kopie ließ sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>topple::RowWidget</name>
    <message>
        <source>This instance has a value of its own</source>
        <translation>Diese Instanz hat einen eigenen Wert</translation>
    </message>
    <message>
        <source>All instances of the object share this</source>
        <translation>Gilt für alle Instanzen des Objekts</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>This object has a value of its own, in place of the family&apos;s</source>
        <translation>Dieses Objekt hat einen eigenen Wert anstelle des Werts der Familie</translation>
    </message>
</context>
<context>
    <name>topple::RunningObjects</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>UID %1</source>
        <translation>UID %1</translation>
    </message>
</context>
<context>
    <name>topple::SaveDialog</name>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>Type a name for the project.</source>
        <translation>Gib einen Namen für das Projekt ein.</translation>
    </message>
    <message>
        <source>Choose the folder to save in, or type its whole path.</source>
        <translation>Wähle den Ordner zum Speichern oder gib seinen ganzen Pfad ein.</translation>
    </message>
    <message>
        <source>%1 already exists and is not an empty folder. Choose another name or place.</source>
        <translation>%1 existiert schon und ist kein leerer Ordner. Wähle einen anderen Namen oder Ort.</translation>
    </message>
    <message>
        <source>The project gets a folder of its own:
%1</source>
        <translation>Das Projekt bekommt einen eigenen Ordner:
%1</translation>
    </message>
</context>
<context>
    <name>topple::SavedVersions</name>
    <message>
        <source>Restore earlier version</source>
        <translation>Frühere Version wiederherstellen</translation>
    </message>
    <message>
        <source>The project was saved, but not kept among its earlier versions. %1</source>
        <translation>Das Projekt wurde gespeichert, aber nicht bei seinen früheren Versionen abgelegt. %1</translation>
    </message>
    <message>
        <source>Each save adds one</source>
        <translation>Jedes Speichern fügt eine hinzu</translation>
    </message>
    <message>
        <source>That version could not be opened.</source>
        <translation>Diese Version ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>This is the earlier version. Save to keep it, or Undo to go back.</source>
        <translation>Dies ist die frühere Version. „Speichern“ behält sie, „Rückgängig“ führt zurück.</translation>
    </message>
    <message>
        <source>Last saved: %1</source>
        <translation>Zuletzt gespeichert: %1</translation>
    </message>
    <message>
        <source>%1 back: %2</source>
        <translation>%1 zurück: %2</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1 (beschädigt)</translation>
    </message>
</context>
<context>
    <name>topple::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>The language and the text size change the next time Topple starts.</source>
        <translation>Sprache und Textgröße ändern sich beim nächsten Start von Topple.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Rastergröße</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Keep them in</source>
        <translation>Ablegen in</translation>
    </message>
    <message>
        <source>Where Save and Open look first. Saving a project somewhere else changes it.</source>
        <translation>Wo Speichern und Öffnen zuerst suchen. Speicherst du ein Projekt woanders, ändert sich das.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Folder for projects</source>
        <translation>Ordner für Projekte</translation>
    </message>
    <message>
        <source>Open the last project when Topple starts</source>
        <translation>Beim Start von Topple das letzte Projekt öffnen</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
</context>
<context>
    <name>topple::SheetPage</name>
    <message>
        <source>Add Else</source>
        <translation>„Sonst“ hinzufügen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Ausrücken</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Sub-event</source>
        <translation>Unterereignis</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add event above</source>
        <translation>Ereignis darüber hinzufügen</translation>
    </message>
    <message>
        <source>Add blank event</source>
        <translation>Leeres Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add sub-event</source>
        <translation>Unterereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add blank sub-event</source>
        <translation>Leeres Unterereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>Deaktivieren/aktivieren</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles markieren</translation>
    </message>
    <message>
        <source>Add local variable</source>
        <translation>Lokale Variable hinzufügen</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Funktion hinzufügen</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>Blatt einbinden</translation>
    </message>
    <message>
        <source>Make or undo OR block</source>
        <translation>ODER-Block ein/aus</translation>
    </message>
    <message>
        <source>Put in a new group</source>
        <translation>In neue Gruppe legen</translation>
    </message>
    <message>
        <source>Go to function or sheet</source>
        <translation>Zu Funktion oder Blatt gehen</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Ein-/ausklappen</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Alle einklappen</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Alle ausklappen</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Einen Wert ändern</translation>
    </message>
    <message>
        <source>Replace object…</source>
        <translation>Objekt ersetzen…</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Add or remove bookmark</source>
        <translation>Lesezeichen ein/aus</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Voriges Lesezeichen</translation>
    </message>
    <message>
        <source>List bookmarks</source>
        <translation>Lesezeichen auflisten</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Add or remove breakpoint</source>
        <translation>Haltepunkt ein/aus</translation>
    </message>
    <message>
        <source>Breakpoint with a condition…</source>
        <translation>Haltepunkt mit Bedingung…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
</context>
<context>
    <name>topple::SheetView</name>
    <message>
        <source>Event sheet</source>
        <translation>Ereignisblatt</translation>
    </message>
    <message>
        <source>Double-click to change this value (F2)</source>
        <translation>Ein Doppelklick ändert diesen Wert (F2)</translation>
    </message>
    <message>
        <source>The game stops here (F3)</source>
        <translation>Das Spiel hält hier an (F3)</translation>
    </message>
    <message>
        <source>The game stops here when %1</source>
        <translation>Das Spiel hält hier an, wenn %1</translation>
    </message>
</context>
<context>
    <name>topple::StartPage</name>
    <message>
        <source>Make physics games without programming.</source>
        <translation>Physikspiele erstellen, ohne zu programmieren.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>No examples are installed.</source>
        <translation>Es sind keine Beispiele installiert.</translation>
    </message>
    <message>
        <source>An example opens as a copy, so change anything you like.</source>
        <translation>Ein Beispiel öffnet sich als Kopie, du kannst also alles ändern.</translation>
    </message>
    <message>
        <source>The projects that you save will be listed here.</source>
        <translation>Hier erscheinen die Projekte, die du speicherst.</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>Neu aus Vorlage</translation>
    </message>
</context>
<context>
    <name>topple::SubjectHeader</name>
    <message>
        <source>Editing the object</source>
        <translation>Du bearbeitest das Objekt</translation>
    </message>
    <message>
        <source>Editing one instance</source>
        <translation>Du bearbeitest eine Instanz</translation>
    </message>
    <message>
        <source>Editing %1 instances</source>
        <translation>Du bearbeitest %1 Instanzen</translation>
    </message>
    <message>
        <source>This instance</source>
        <translation>Diese Instanz</translation>
    </message>
    <message>
        <source>These %1</source>
        <translation>Diese %1</translation>
    </message>
    <message>
        <source>Changes apply only to what is selected.</source>
        <translation>Änderungen gelten nur für das Markierte.</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Changes apply to every %1, and to those that you add later.</source>
        <translation>Änderungen gelten für jede Instanz von %1, auch für später hinzugefügte.</translation>
    </message>
</context>
<context>
    <name>topple::TestsPanel</name>
    <message>
        <source>Run all</source>
        <translation>Alle ausführen</translation>
    </message>
    <message>
        <source>Run this one</source>
        <translation>Diesen ausführen</translation>
    </message>
    <message>
        <source>Show in the preview</source>
        <translation>In der Vorschau zeigen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Game tests</source>
        <translation>Spieltests</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed.</source>
        <translation>%1 bestanden, %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No tests yet. Play, and then choose Play › Save as a game test.</source>
        <translation>Noch keine Tests. Spiele und wähle dann Spielen › Als Spieltest speichern.</translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation>Das Projekt wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>Delete game test</source>
        <translation>Spieltest löschen</translation>
    </message>
</context>
<context>
    <name>topple::TimelineBar</name>
    <message>
        <source>Pause, or go on (F6)</source>
        <translation>Pausieren oder fortsetzen (F6)</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Forget what was recorded after this frame, and play on yourself</source>
        <translation>Die Aufnahme nach diesem Frame verwerfen und selbst weiterspielen</translation>
    </message>
    <message>
        <source>Playing up to that frame…</source>
        <translation>Spielt bis zu diesem Frame…</translation>
    </message>
    <message>
        <source>Keep this recording, as a game test or a replay</source>
        <translation>Diese Aufnahme als Spieltest oder Replay behalten</translation>
    </message>
    <message>
        <source>Drawing trails…</source>
        <translation>Spuren werden gezeichnet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichert…</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Pause, and draw where things will go from this frame on</source>
        <translation>Pausieren und zeichnen, wohin sich alles ab diesem Frame bewegt</translation>
    </message>
    <message>
        <source>How far ahead the trails go</source>
        <translation>Wie weit die Spuren vorausreichen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Replaying what you did, without sound.</source>
        <translation>Deine Eingaben werden ohne Ton wiederholt.</translation>
    </message>
    <message>
        <source>Change an event or a property to see what would have happened.</source>
        <translation>Ändere ein Ereignis oder eine Eigenschaft, um zu sehen, was passiert wäre.</translation>
    </message>
    <message>
        <source>Orange: with your change. Dashed: as it was.</source>
        <translation>Orange: mit deiner Änderung. Gestrichelt: wie es war.</translation>
    </message>
    <message>
        <source>Following what you chose. Ctrl+click adds more, and a second click lets go.</source>
        <translation>Folgt dem, was du gewählt hast. Strg+Klick fügt mehr hinzu, ein zweiter Klick lässt los.</translation>
    </message>
    <message>
        <source>Following all that moves. Click one to follow it alone.</source>
        <translation>Folgt allem, was sich bewegt. Klicke auf etwas, um nur dem zu folgen.</translation>
    </message>
</context>
<context>
    <name>topple::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag back to any frame. The arrow keys go by one frame</source>
        <translation>Zieh zurück zu einem beliebigen Frame. Die Pfeiltasten gehen um je einen Frame</translation>
    </message>
</context>
<context>
    <name>topple::TraceBar</name>
    <message>
        <source>Replace the other elements</source>
        <translation>Andere Elemente ersetzen</translation>
    </message>
    <message>
        <source>More points follow the image more closely. Fewer are faster, and snag less.</source>
        <translation>Mehr Punkte folgen dem Bild genauer. Weniger sind schneller und verhaken sich seltener.</translation>
    </message>
    <message>
        <source>Detail of the trace</source>
        <translation>Genauigkeit des Umrisses</translation>
    </message>
    <message>
        <source>Trace image</source>
        <translation>Bild nachzeichnen</translation>
    </message>
    <message>
        <source>There is no image to trace. Give the object one in Properties first.</source>
        <translation>Es gibt kein Bild zum Nachzeichnen. Gib dem Objekt zuerst unter „Eigenschaften“ eines.</translation>
    </message>
    <message>
        <source>The image is completely clear, so there is nothing to trace.</source>
        <translation>Das Bild ist ganz durchsichtig, daher gibt es nichts nachzuzeichnen.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>topple::TreeFolders</name>
    <message>
        <source>Rename folder</source>
        <translation>Ordner umbenennen</translation>
    </message>
    <message>
        <source>Delete folder</source>
        <translation>Ordner löschen</translation>
    </message>
    <message>
        <source>The folder is gone, but what was in it is still in the project.</source>
        <translation>Der Ordner ist weg, aber sein Inhalt ist noch im Projekt.</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Ein neuer Ordner</translation>
    </message>
    <message>
        <source>No folder</source>
        <translation>Kein Ordner</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>In Ordner verschieben</translation>
    </message>
</context>
<context>
    <name>topple::ValueEditor</name>
    <message>
        <source>Enter keeps it, Esc cancels, Tab goes to the next value.</source>
        <translation>Enter übernimmt, Esc bricht ab, Tab geht zum nächsten Wert.</translation>
    </message>
    <message>
        <source>Change value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>The value was not changed. %1</source>
        <translation>Der Wert wurde nicht geändert. %1</translation>
    </message>
</context>
<context>
    <name>topple::ValueList</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>UID %1</source>
        <translation>UID %1</translation>
    </message>
    <message>
        <source>Double-click to change it in the running game</source>
        <translation>Ein Doppelklick ändert ihn im laufenden Spiel</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>topple::ValuePicker</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>Neue Variable…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>Filter bearbeiten…</translation>
    </message>
    <message>
        <source>None yet. Select instances in a layout, and save them as an assembly.</source>
        <translation>Noch keine. Markiere Instanzen in einer Szene und speichere sie als Baugruppe.</translation>
    </message>
    <message>
        <source>None yet. Press G in an event sheet to add a group.</source>
        <translation>Noch keine. Drücke G in einem Ereignisblatt, um eine Gruppe hinzuzufügen.</translation>
    </message>
    <message>
        <source>None yet. Add a sound in the Project panel.</source>
        <translation>Noch keine. Füge im Bereich „Projekt“ einen Sound hinzu.</translation>
    </message>
    <message>
        <source>None yet. Add a data file in the Project panel.</source>
        <translation>Noch keine. Füge im Bereich „Projekt“ eine Datendatei hinzu.</translation>
    </message>
</context>
<context>
    <name>topple::ViewControls</name>
    <message>
        <source>Show physics outlines</source>
        <translation>Physikumrisse zeigen</translation>
    </message>
    <message>
        <source>Show grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Rastergröße</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Fit the viewport</source>
        <translation>Sichtfeld einpassen</translation>
    </message>
    <message>
        <source>Fit the whole layout</source>
        <translation>Ganze Szene einpassen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Show joints</source>
        <translation>Gelenke zeigen</translation>
    </message>
    <message>
        <source>Line up with other things while moving</source>
        <translation>Beim Verschieben an anderem ausrichten</translation>
    </message>
</context>
<context>
    <name>topple::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>Bereiche zurücksetzen</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Voriger Tab</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>Bereich „Projekt“ durchsuchen</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Befehlspalette…</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Move tab to the other side</source>
        <translation>Tab auf die andere Seite</translation>
    </message>
</context>
<context>
    <name>topple::WatchList</name>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Last 5 s</source>
        <translation>Letzte 5 s</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Nicht mehr beobachten</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Neue Beobachtung</translation>
    </message>
    <message>
        <source>Type an expression to watch, and press Enter</source>
        <translation>Ausdruck zum Beobachten eingeben und Enter drücken</translation>
    </message>
</context>
<context>
    <name>topple::Workbench</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>Bereich „Probleme“ ein-/ausblenden</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Debugger</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
</context>
</TS>
