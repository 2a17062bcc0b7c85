<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ActiveLayerBadge</name>
    <message>
        <source>New objects go on layer: %1</source>
        <translation>Los objetos nuevos van a la capa: %1</translation>
    </message>
    <message>
        <source>New objects go on layer: %1 (locked)</source>
        <translation>Los objetos nuevos van a la capa: %1 (bloqueada)</translation>
    </message>
</context>
<context>
    <name>Anchor</name>
    <message>
        <source>What part of the view it keeps its distance from, as the view scrolls and zooms.</source>
        <translation>De qué parte de la vista mantiene la distancia cuando esta se desplaza o cambia de zoom.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Both edges (stretch)</source>
        <translation>Ambos bordes (estirar)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Keeps it at one place on the screen: where it stands when the view is at the layout&apos;s top left corner.</source>
        <translation>Lo mantiene en un mismo lugar de la pantalla: donde está cuando la vista se encuentra en la esquina superior izquierda de la escena.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Borde derecho</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borde superior</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Borde inferior</translation>
    </message>
    <message>
        <source>Whether it keeps its place on the screen.</source>
        <translation>Si mantiene su lugar en la pantalla.</translation>
    </message>
</context>
<context>
    <name>AnimationDialog</name>
    <message>
        <source>Animations of %1</source>
        <translation>Animaciones de %1</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>Puntos de imagen</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>Fotograma nuevo</translation>
    </message>
    <message>
        <source>This animation has no frames yet.
Draw one, add an image for each, or drop the files here. If they are all in one image, slice that sheet.</source>
        <translation>Esta animación aún no tiene fotogramas.
Dibuja uno, añade una imagen para cada uno o suelta aquí los archivos. Si están todos en una imagen, recorta esa hoja.</translation>
    </message>
</context>
<context>
    <name>AnimationEditor</name>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>An animation needs a name, for events to ask for it by.</source>
        <translation>Una animación necesita un nombre para que los eventos puedan pedirla.</translation>
    </message>
    <message>
        <source>There is already an animation “{0}”. Choose another name.</source>
        <translation>Ya hay una animación “{0}”. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Put at</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>A character that stands on the ground is best held at the bottom.</source>
        <translation>A un personaje que pisa el suelo conviene sujetarlo por abajo.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>In frames per second. At 0 it stays on whichever frame events choose.</source>
        <translation>En fotogramas por segundo. Con 0 se queda en el fotograma que elijan los eventos.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>Plays it over and over.</source>
        <translation>Se reproduce una y otra vez.</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Plays it to the end, and then back to the beginning.</source>
        <translation>La reproduce hasta el final y luego de vuelta hasta el principio.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>How often it plays before it finishes.</source>
        <translation>Cuántas veces se reproduce antes de terminar.</translation>
    </message>
    <message>
        <source>Repeat from</source>
        <translation>Repetir desde</translation>
    </message>
    <message>
        <source>The frame that it goes back to. Those before it play only once.</source>
        <translation>El fotograma al que vuelve. Los anteriores se reproducen solo una vez.</translation>
    </message>
    <message>
        <source>Frame {0}</source>
        <translation>Fotograma {0}</translation>
    </message>
    <message>
        <source>The picture of this frame. Without one, it is drawn as a plain shape.</source>
        <translation>La imagen de este fotograma. Sin ella, se dibuja como una forma simple.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>At 2, this frame stays twice as long as the animation&apos;s speed says.</source>
        <translation>Con 2, este fotograma dura el doble de lo que indica la velocidad de la animación.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>A name by which events can wait for this frame, or go to it.</source>
        <translation>Un nombre con el que los eventos pueden esperar a este fotograma o ir a él.</translation>
    </message>
    <message>
        <source>In pixels from the frame&apos;s top left corner.</source>
        <translation>En píxeles desde la esquina superior izquierda del fotograma.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>La primera</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Añadir fotogramas</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Añadir fotograma</translation>
    </message>
</context>
<context>
    <name>AnimationList</name>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Add animation</source>
        <translation>Añadir animación</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Duplicate animation</source>
        <translation>Duplicar animación</translation>
    </message>
    <message>
        <source>Delete animation</source>
        <translation>Eliminar animación</translation>
    </message>
    <message>
        <source>Reorder animations</source>
        <translation>Reordenar animaciones</translation>
    </message>
    <message>
        <source>Delete the animation “%1”?</source>
        <translation>¿Eliminar la animación “%1”?</translation>
    </message>
    <message>
        <source>These events use it. They stay, but will not find it:</source>
        <translation>Estos eventos la usan. Se quedan, pero no la encontrarán:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>AnimationPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>Array</name>
    <message>
        <source>Along</source>
        <translation>A lo largo de</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>That place is outside {0}, so nothing was set. Use “Set size” or “Push” to make room.</source>
        <translation>Esa posición está fuera de {0}, así que no se cambió nada. Usa “Cambiar tamaño” o “Añadir al extremo” para hacer espacio.</translation>
    </message>
    <message>
        <source>Puts a number or a text at a place. Places count from 0.</source>
        <translation>Pone un número o un texto en una posición. Las posiciones se cuentan desde 0.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Set at X</source>
        <translation>Cambiar en X</translation>
    </message>
    <message>
        <source>Set the value at {x} to {value}</source>
        <translation>Cambiar el valor en {x} a {value}</translation>
    </message>
    <message>
        <source>Set at X and Y</source>
        <translation>Cambiar en X e Y</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}) to {value}</source>
        <translation>Cambiar el valor en ({x}, {y}) a {value}</translation>
    </message>
    <message>
        <source>Set at X, Y and Z</source>
        <translation>Cambiar en X, Y y Z</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}, {z}) to {value}</source>
        <translation>Cambiar el valor en ({x}, {y}, {z}) a {value}</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Set every value to {value}</source>
        <translation>Cambiar todos los valores a {value}</translation>
    </message>
    <message>
        <source>Its size stays the same. To empty it, set its width to 0.</source>
        <translation>Su tamaño no cambia. Para vaciarla, cambia su ancho a 0.</translation>
    </message>
    <message>
        <source>Tests the value at a place. Outside the array, that is 0.</source>
        <translation>Comprueba el valor de una posición. Fuera de la matriz, es 0.</translation>
    </message>
    <message>
        <source>Compare at X</source>
        <translation>Comparar en X</translation>
    </message>
    <message>
        <source>The value at {x} is {op} {value}</source>
        <translation>El valor en {x} es {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X and Y</source>
        <translation>Comparar en X e Y</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}) is {op} {value}</source>
        <translation>El valor en ({x}, {y}) es {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X, Y and Z</source>
        <translation>Comparar en X, Y y Z</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}, {z}) is {op} {value}</source>
        <translation>El valor en ({x}, {y}, {z}) es {op} {value}</translation>
    </message>
    <message>
        <source>Contains value</source>
        <translation>Contiene un valor</translation>
    </message>
    <message>
        <source>Contains {value}</source>
        <translation>Contiene {value}</translation>
    </message>
    <message>
        <source>True if the value is anywhere in it. Capitals count.</source>
        <translation>Se cumple si el valor está en cualquier posición. Las mayúsculas importan.</translation>
    </message>
    <message>
        <source>The value at a place, counting from 0. Outside the array, 0.</source>
        <translation>El valor de una posición, contando desde 0. Fuera de la matriz, 0.</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>Su primer valor.</translation>
    </message>
    <message>
        <source>Its last value along X.</source>
        <translation>Su último valor a lo largo de X.</translation>
    </message>
    <message>
        <source>The last X at which it has this value, or -1.</source>
        <translation>La última X en la que tiene este valor, o -1.</translation>
    </message>
    <message>
        <source>The first X at which it has this value, or -1.</source>
        <translation>La primera X en la que tiene este valor, o -1.</translation>
    </message>
    <message>
        <source>All its values in one text, with this between them.</source>
        <translation>Todos sus valores en un solo texto, con esto entre ellos.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>back</source>
        <translation>final</translation>
    </message>
    <message>
        <source>front</source>
        <translation>principio</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>How many values it has along X.</source>
        <translation>Cuántos valores tiene a lo largo de X.</translation>
    </message>
    <message>
        <source>How many values it has along Y.</source>
        <translation>Cuántos valores tiene a lo largo de Y.</translation>
    </message>
    <message>
        <source>How many values it has along Z.</source>
        <translation>Cuántos valores tiene a lo largo de Z.</translation>
    </message>
    <message>
        <source>Is empty</source>
        <translation>No contiene nada</translation>
    </message>
    <message>
        <source>True while it holds no value at all.</source>
        <translation>Se cumple mientras no contiene ningún valor.</translation>
    </message>
    <message>
        <source>Compare size</source>
        <translation>Comparar tamaño</translation>
    </message>
    <message>
        <source>Size is {op} {value}</source>
        <translation>El tamaño es {op} {value}</translation>
    </message>
    <message>
        <source>Tests how many values it has along X, or another axis.</source>
        <translation>Comprueba cuántos valores tiene a lo largo de X o de otro eje.</translation>
    </message>
    <message>
        <source>Set size to {width} by {height} by {depth}</source>
        <translation>Cambiar tamaño a {width} por {height} por {depth}</translation>
    </message>
    <message>
        <source>For a plain list, leave the height and depth at 1. New values are 0.</source>
        <translation>Para una lista simple, deja el alto y la profundidad en 1. Los valores nuevos son 0.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Añadir al extremo</translation>
    </message>
    <message>
        <source>Push {value} onto the {end}</source>
        <translation>Añadir {value} al {end}</translation>
    </message>
    <message>
        <source>Makes it longer by one value, or by a whole row of that value.</source>
        <translation>La alarga con un valor, o con una fila entera de ese valor.</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>Quitar del extremo</translation>
    </message>
    <message>
        <source>Remove the value at the {end}</source>
        <translation>Quitar el valor del {end}</translation>
    </message>
    <message>
        <source>Makes it shorter by one value or row. Read Back or Front first.</source>
        <translation>La acorta en un valor o una fila. Lee antes Back o Front.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Insert {value} at {index}</source>
        <translation>Insertar {value} en {index}</translation>
    </message>
    <message>
        <source>The values from that place on move up by one.</source>
        <translation>Los valores a partir de esa posición pasan a la siguiente.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the value at {index}</source>
        <translation>Eliminar el valor en {index}</translation>
    </message>
    <message>
        <source>The values after that place move down by one.</source>
        <translation>Los valores que siguen a esa posición retroceden un lugar.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Sort, {order}</source>
        <translation>Ordenar, {order}</translation>
    </message>
    <message>
        <source>Numbers come before texts. Rows move whole, and are sorted by their first value.</source>
        <translation>Los números van antes que los textos. Las filas se mueven enteras y se ordenan por su primer valor.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Puts the last value first, and so on.</source>
        <translation>Pone primero el último valor, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Puts the values in a random order, as with a deck of cards.</source>
        <translation>Pone los valores en orden aleatorio, como en una baraja de cartas.</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>Para cada valor</translation>
    </message>
    <message>
        <source>For each value along {axes}</source>
        <translation>Para cada valor a lo largo de {axes}</translation>
    </message>
    <message>
        <source>X and Y</source>
        <translation>X e Y</translation>
    </message>
    <message>
        <source>X, Y and Z</source>
        <translation>X, Y y Z</translation>
    </message>
    <message>
        <source>In “For each value”: the X of the place.</source>
        <translation>En “Para cada valor”: la X de la posición.</translation>
    </message>
    <message>
        <source>In “For each value”: the Y of the place.</source>
        <translation>En “Para cada valor”: la Y de la posición.</translation>
    </message>
    <message>
        <source>In “For each value”: the Z of the place.</source>
        <translation>En “Para cada valor”: la Z de la posición.</translation>
    </message>
    <message>
        <source>In “For each value”: the value at the place.</source>
        <translation>En “Para cada valor”: el valor de la posición.</translation>
    </message>
    <message>
        <source>Compare current value</source>
        <translation>Comparar valor actual</translation>
    </message>
    <message>
        <source>The current value is {op} {value}</source>
        <translation>El valor actual es {op} {value}</translation>
    </message>
    <message>
        <source>In a “For each” of this object: tests the value that it has come to.</source>
        <translation>En un “Para cada” de este objeto: comprueba el valor al que ha llegado.</translation>
    </message>
    <message>
        <source>Split text</source>
        <translation>Dividir texto</translation>
    </message>
    <message>
        <source>Set to the parts of {text} between {separator}</source>
        <translation>Cambiar a las partes de {text} separadas por {separator}</translation>
    </message>
    <message>
        <source>Makes it a plain list of the parts. Those that are numbers become numbers.</source>
        <translation>La convierte en una lista simple de las partes. Las que son números pasan a ser números.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>A list or a table of numbers and texts: an inventory, a board, high scores.</source>
        <translation>Una lista o una tabla de números y textos: un inventario, un tablero, las mejores puntuaciones.</translation>
    </message>
    <message>
        <source>How many values it has along X at the start. Leave it at 0 for a list that you push values onto.</source>
        <translation>Cuántos valores tiene a lo largo de X al empezar. Déjalo en 0 para una lista a la que irás añadiendo valores.</translation>
    </message>
    <message>
        <source>An array would have more than {0} values, so the game was stopped.</source>
        <translation>Una matriz iba a tener más de {0} valores, así que se detuvo el juego.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each place. CurX, CurY, CurZ and CurValue say which, but not after a Wait.</source>
        <translation>Ejecuta el resto del evento para cada posición. CurX, CurY, CurZ y CurValue dicen cuál, pero no después de Esperar.</translation>
    </message>
</context>
<context>
    <name>Assemblies</name>
    <message>
        <source>Select some instances on a layout first.</source>
        <translation>Primero selecciona algunas instancias en una escena.</translation>
    </message>
    <message>
        <source>An assembly keeps instances and their joints as one thing, such as a car or a ragdoll.</source>
        <translation>Un conjunto guarda instancias y sus uniones como una sola cosa, como un coche o un muñeco de trapo.</translation>
    </message>
    <message>
        <source>Save as assembly</source>
        <translation>Guardar como conjunto</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Using it</source>
        <translation>Cómo usarlo</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>Colocar en la escena</translation>
    </message>
    <message>
        <source>Drag it from the project onto a layout, or create it with the System action “Create assembly”.</source>
        <translation>Arrástralo desde el proyecto a una escena, o créalo con la acción “Crear conjunto” de Sistema.</translation>
    </message>
    <message>
        <source>To change it, place it, edit the copy, and save that as an assembly under the same name.</source>
        <translation>Para cambiarlo, colócalo, edita la copia y guárdala como conjunto con el mismo nombre.</translation>
    </message>
    <message>
        <source>Instances: {0} · Joints: {1}</source>
        <translation>Instancias: {0} · Uniones: {1}</translation>
    </message>
</context>
<context>
    <name>AssemblyDialog</name>
    <message>
        <source>Save as assembly</source>
        <translation>Guardar como conjunto</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>They are kept as one thing, which you can drag from the project onto any layout, or create with an event.</source>
        <translation>Se guardan como una sola cosa, que puedes arrastrar desde el proyecto a cualquier escena o crear con un evento.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>“%1” exists already, and will be replaced. Copies that you have placed stay as they are.</source>
        <translation>“%1” ya existe y se reemplazará. Las copias que ya colocaste se quedan como están.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>AssetWatcher</name>
    <message>
        <source>Another program changed “%1”, but so did you, so it was not reloaded. Saving will ask what to do.</source>
        <translation>Otro programa cambió “%1”, pero tú también, así que no se ha recargado. Al guardar se te preguntará qué hacer.</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>Recargar archivos cambiados</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>Se ha recargado “%1”, que otro programa cambió.</translation>
    </message>
    <message>
        <source>Reloaded %1 files that another program changed.</source>
        <translation>Se han recargado %1 archivos que otro programa cambió.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Nothing plays it by name yet. Use the Audio action “Play” in an event.</source>
        <translation>Aún nada lo reproduce por su nombre. Usa la acción “Reproducir” de Audio en un evento.</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Choose it as the font in a Text object&apos;s properties.</source>
        <translation>Aún nada la usa. Elígela como fuente en las propiedades de un objeto Texto.</translation>
    </message>
    <message>
        <source>Nothing reads it by name yet. Events can read it as text, or load it into an Array, a Dictionary or a JSON object.</source>
        <translation>Aún nada lo lee por su nombre. Los eventos pueden leerlo como texto o cargarlo en un objeto Matriz, Diccionario o JSON.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Archivo de datos</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>Editar el texto…</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>“{0}” is an image. Drop it on a layout to make a sprite of it.</source>
        <translation>“{0}” es una imagen. Suéltala en una escena para convertirla en un sprite.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not an OGG, WAV, MP3 or FLAC sound.</source>
        <translation>“{0}” está dañado o no es un sonido OGG, WAV, MP3 ni FLAC.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a TTF or OTF font.</source>
        <translation>“{0}” está dañado o no es una fuente TTF ni OTF.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Archivos de datos (%1)</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>Importar sonidos</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sonidos (%1)</translation>
    </message>
    <message>
        <source>Import fonts</source>
        <translation>Importar fuentes</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>Fuentes (%1)</translation>
    </message>
    <message>
        <source>There is no file “{0}”.</source>
        <translation>No hay ningún archivo “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is too large. A file can have at most {1} MB.</source>
        <translation>“{0}” es demasiado grande. Un archivo puede tener como máximo {1} MB.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be played.</source>
        <translation>Está dañado y no se puede reproducir.</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Duración: %1</translation>
    </message>
    <message>
        <source>Stop the sound</source>
        <translation>Detener el sonido</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it cannot be played.</source>
        <translation>El sonido “{0}” está dañado y no se puede reproducir.</translation>
    </message>
    <message>
        <source>Choose a sound first.</source>
        <translation>Elige primero un sonido.</translation>
    </message>
    <message>
        <source>The sound “{0}” is too long to be played.</source>
        <translation>El sonido “{0}” es demasiado largo para reproducirlo.</translation>
    </message>
    <message>
        <source>No sound device could be opened. Check your speakers or headphones.</source>
        <translation>No se pudo abrir ningún dispositivo de sonido. Revisa tus altavoces o auriculares.</translation>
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
        <translation>el último sonido</translation>
    </message>
    <message>
        <source>the sound&apos;s name</source>
        <translation>el nombre del sonido</translation>
    </message>
    <message>
        <source>Volume (%)</source>
        <translation>Volumen (%)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>Heard up to (px)</source>
        <translation>Se oye hasta (px)</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>Reproducir sonido</translation>
    </message>
    <message>
        <source>Play {sound}</source>
        <translation>Reproducir {sound}</translation>
    </message>
    <message>
        <source>Plays a sound, along with any others. Other actions find it by its tag, which is the sound&apos;s name unless you give one.</source>
        <translation>Reproduce un sonido, junto con los demás. Otras acciones lo encuentran por su etiqueta, que es el nombre del sonido si no le das una.</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Reproducir música</translation>
    </message>
    <message>
        <source>Play {sound} as the music</source>
        <translation>Reproducir {sound} como música</translation>
    </message>
    <message>
        <source>Plays a sound in place of the music so far. If it is the music already, it just goes on, so a layout can start it each time.</source>
        <translation>Reproduce un sonido en lugar de la música actual. Si ya es la música, simplemente continúa, así que una escena puede iniciarlo cada vez.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop {tag}</source>
        <translation>Detener {tag}</translation>
    </message>
    <message>
        <source>Stops the sounds with this tag. An empty tag stands for the sound that was started last.</source>
        <translation>Detiene los sonidos con esta etiqueta. Una etiqueta vacía equivale al último sonido iniciado.</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Detener todo</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>Detener todos los sonidos</translation>
    </message>
    <message>
        <source>Stops every sound, and the music.</source>
        <translation>Detiene todos los sonidos y la música.</translation>
    </message>
    <message>
        <source>Set paused</source>
        <translation>Pausar o reanudar</translation>
    </message>
    <message>
        <source>Set {tag} paused: {paused}</source>
        <translation>Pausar {tag}: {paused}</translation>
    </message>
    <message>
        <source>Holds the sounds with this tag where they are, or lets them go on.</source>
        <translation>Deja en pausa los sonidos con esta etiqueta o los reanuda.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Set all paused</source>
        <translation>Pausar o reanudar todo</translation>
    </message>
    <message>
        <source>Set all sounds paused: {paused}</source>
        <translation>Pausar todos los sonidos: {paused}</translation>
    </message>
    <message>
        <source>Holds every sound that is playing, or lets them all go on: for a pause menu, since the time scale leaves sounds alone.</source>
        <translation>Pausa todos los sonidos que se reproducen o los reanuda: para un menú de pausa, ya que la escala de tiempo no afecta a los sonidos.</translation>
    </message>
    <message>
        <source>Preload</source>
        <translation>Precargar</translation>
    </message>
    <message>
        <source>Preload {sound}</source>
        <translation>Precargar {sound}</translation>
    </message>
    <message>
        <source>Gets a long sound ready in the background, so that it starts at once when it is played. Short ones are always ready.</source>
        <translation>Prepara un sonido largo en segundo plano para que empiece de inmediato al reproducirlo. Los cortos siempre están listos.</translation>
    </message>
    <message>
        <source>Is playing</source>
        <translation>Se está reproduciendo</translation>
    </message>
    <message>
        <source>{tag} is playing</source>
        <translation>{tag} se está reproduciendo</translation>
    </message>
    <message>
        <source>True while a sound with this tag is playing and not paused, even if it cannot be heard.</source>
        <translation>Se cumple mientras un sonido con esta etiqueta se reproduce y no está en pausa, aunque no se oiga.</translation>
    </message>
    <message>
        <source>Is any playing</source>
        <translation>Se está reproduciendo alguno</translation>
    </message>
    <message>
        <source>Any sound is playing</source>
        <translation>Se está reproduciendo algún sonido</translation>
    </message>
    <message>
        <source>True while any sound or music is playing and not paused.</source>
        <translation>Se cumple mientras algún sonido o música se reproduce y no está en pausa.</translation>
    </message>
    <message>
        <source>Is paused</source>
        <translation>Está en pausa</translation>
    </message>
    <message>
        <source>{tag} is paused</source>
        <translation>{tag} está en pausa</translation>
    </message>
    <message>
        <source>True while a sound with this tag is paused.</source>
        <translation>Se cumple mientras un sonido con esta etiqueta está en pausa.</translation>
    </message>
    <message>
        <source>On ended</source>
        <translation>Al terminar</translation>
    </message>
    <message>
        <source>On {tag} ended</source>
        <translation>Al terminar {tag}</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has played to its end, but not when it is stopped. An empty tag stands for any sound.</source>
        <translation>Se ejecuta cuando un sonido con esta etiqueta llega a su final, pero no cuando se lo detiene. Una etiqueta vacía equivale a cualquier sonido.</translation>
    </message>
    <message>
        <source>any sound</source>
        <translation>cualquier sonido</translation>
    </message>
    <message>
        <source>On fade ended</source>
        <translation>Al terminar el fundido</translation>
    </message>
    <message>
        <source>On the fade of {tag} ended</source>
        <translation>Al terminar el fundido de {tag}</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has faded to its new volume. An empty tag stands for any sound.</source>
        <translation>Se ejecuta cuando un sonido con esta etiqueta llega a su nuevo volumen tras un fundido. Una etiqueta vacía equivale a cualquier sonido.</translation>
    </message>
    <message>
        <source>In “On ended” and “On fade ended”, the tag of that sound.</source>
        <translation>En “Al terminar” y “Al terminar el fundido”, la etiqueta de ese sonido.</translation>
    </message>
    <message>
        <source>How many seconds the sound of this name lasts, whether it is playing or not.</source>
        <translation>Cuántos segundos dura el sonido con este nombre, se esté reproduciendo o no.</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>While it plays</source>
        <translation>Mientras se reproduce</translation>
    </message>
    <message>
        <source>Set looping</source>
        <translation>Activar o desactivar bucle</translation>
    </message>
    <message>
        <source>Set {tag} looping: {loop}</source>
        <translation>Reproducir {tag} en bucle: {loop}</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag start again at their end, or finish there.</source>
        <translation>Hace que los sonidos con esta etiqueta vuelvan a empezar al llegar al final, o que terminen ahí.</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Ir a un punto</translation>
    </message>
    <message>
        <source>Move {tag} to {seconds} seconds</source>
        <translation>Llevar {tag} a los {seconds} segundos</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag go on from another point.</source>
        <translation>Hace que los sonidos con esta etiqueta continúen desde otro punto.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Set speed and pitch</source>
        <translation>Cambiar velocidad y tono</translation>
    </message>
    <message>
        <source>Set the speed of {tag} to {rate}</source>
        <translation>Cambiar la velocidad de {tag} a {rate}</translation>
    </message>
    <message>
        <source>1 is normal, and 2 is twice as fast and an octave higher. Right after Play, random(0.9, 1.1) keeps a sound from getting dull.</source>
        <translation>1 es lo normal, y 2 es el doble de rápido y una octava más agudo. Justo después de Reproducir, random(0.9, 1.1) evita que un sonido se vuelva monótono.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Set pan</source>
        <translation>Cambiar balance</translation>
    </message>
    <message>
        <source>Set the pan of {tag} to {pan}</source>
        <translation>Cambiar el balance de {tag} a {pan}</translation>
    </message>
    <message>
        <source>Moves the sounds with this tag between the speakers: -100 is left, 0 the middle and 100 right.</source>
        <translation>Mueve los sonidos con esta etiqueta entre los altavoces: -100 es la izquierda, 0 el centro y 100 la derecha.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>How many seconds into its sound the one with this tag is, or 0 if there is none.</source>
        <translation>Por qué segundo va el sonido con esta etiqueta, o 0 si no hay ninguno.</translation>
    </message>
    <message>
        <source>How many seconds the sound with this tag lasts in all, or 0 if there is none.</source>
        <translation>Cuántos segundos dura en total el sonido con esta etiqueta, o 0 si no hay ninguno.</translation>
    </message>
    <message>
        <source>The speed of the sound with this tag: 1 is normal.</source>
        <translation>La velocidad del sonido con esta etiqueta: 1 es lo normal.</translation>
    </message>
    <message>
        <source>The pan of the sound with this tag, from -100 to 100.</source>
        <translation>El balance del sonido con esta etiqueta, de -100 a 100.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Set volume</source>
        <translation>Cambiar volumen</translation>
    </message>
    <message>
        <source>Set the volume of {tag} to {volume}%</source>
        <translation>Cambiar el volumen de {tag} a {volume}%</translation>
    </message>
    <message>
        <source>100% is as the sound was recorded, 0% is silent, and 400% is the most. It ends a fade.</source>
        <translation>100% es como se grabó el sonido, 0% es silencio y 400% es el máximo. Pone fin a un fundido.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Fade {tag} to {volume}% over {seconds} seconds</source>
        <translation>Fundir {tag} hasta {volume}% en {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes the volume bit by bit. To fade in, play a sound at 0% and then fade it to 100%.</source>
        <translation>Cambia el volumen poco a poco. Para un fundido de entrada, reproduce un sonido al 0% y luego fúndelo hasta el 100%.</translation>
    </message>
    <message>
        <source>Then stop it</source>
        <translation>Luego detenerlo</translation>
    </message>
    <message>
        <source>Set muted</source>
        <translation>Silenciar o dejar oír</translation>
    </message>
    <message>
        <source>Set {tag} muted: {muted}</source>
        <translation>Silenciar {tag}: {muted}</translation>
    </message>
    <message>
        <source>Muted sounds play on unheard, and keep their volume.</source>
        <translation>Los sonidos silenciados siguen reproduciéndose sin oírse y conservan su volumen.</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>The volume of the sound with this tag, in percent, or 0 if there is none.</source>
        <translation>El volumen del sonido con esta etiqueta, en porcentaje, o 0 si no hay ninguno.</translation>
    </message>
    <message>
        <source>The volume in percent for a number of decibels: 0 gives 100, and -6 about 50.</source>
        <translation>El volumen en porcentaje para una cantidad de decibelios: 0 da 100, y -6, cerca de 50.</translation>
    </message>
    <message>
        <source>decibels</source>
        <translation>decibelios</translation>
    </message>
    <message>
        <source>The decibels for a volume in percent: 100 gives 0, and 50 about -6.</source>
        <translation>Los decibelios para un volumen en porcentaje: 100 da 0, y 50, cerca de -6.</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>porcentaje</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>la música</translation>
    </message>
    <message>
        <source>all but the music</source>
        <translation>todo menos la música</translation>
    </message>
    <message>
        <source>Set master volume</source>
        <translation>Cambiar volumen general</translation>
    </message>
    <message>
        <source>Set the master volume of {of} to {volume}%</source>
        <translation>Cambiar el volumen general de {of} a {volume}%</translation>
    </message>
    <message>
        <source>Makes sounds quieter or louder on top of their own volumes, also those that are played later: for the sliders of a settings screen.</source>
        <translation>Baja o sube los sonidos sobre su propio volumen, también los que se reproduzcan después: para los deslizadores de una pantalla de ajustes.</translation>
    </message>
    <message>
        <source>Set silent</source>
        <translation>Activar o desactivar silencio</translation>
    </message>
    <message>
        <source>Set silent to {silent}</source>
        <translation>Activar silencio: {silent}</translation>
    </message>
    <message>
        <source>While the game is silent, all its sounds play on unheard.</source>
        <translation>Mientras el juego está en silencio, todos sus sonidos siguen reproduciéndose sin oírse.</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>En silencio</translation>
    </message>
    <message>
        <source>Toggle silent</source>
        <translation>Alternar silencio</translation>
    </message>
    <message>
        <source>Turns all sound off if it is on, and on if it is off: for a mute button.</source>
        <translation>Apaga todo el sonido si está encendido y lo enciende si está apagado: para un botón de silencio.</translation>
    </message>
    <message>
        <source>Is silent</source>
        <translation>Está en silencio</translation>
    </message>
    <message>
        <source>True while all sound is turned off by “Set silent”.</source>
        <translation>Se cumple mientras todo el sonido está apagado con “Activar o desactivar silencio”.</translation>
    </message>
    <message>
        <source>The master volume of everything, in percent.</source>
        <translation>El volumen general de todo, en porcentaje.</translation>
    </message>
    <message>
        <source>The master volume of the music, in percent.</source>
        <translation>El volumen general de la música, en porcentaje.</translation>
    </message>
    <message>
        <source>The master volume of all but the music, in percent.</source>
        <translation>El volumen general de todo menos la música, en porcentaje.</translation>
    </message>
    <message>
        <source>Sounds with a place</source>
        <translation>Sonidos con posición</translation>
    </message>
    <message>
        <source>Play at object</source>
        <translation>Reproducir en un objeto</translation>
    </message>
    <message>
        <source>Play {sound} at {object}</source>
        <translation>Reproducir {sound} en {object}</translation>
    </message>
    <message>
        <source>Plays a sound that moves with the first picked instance: from its side, and the quieter the further it is from the listener. It stops looping when the instance is gone.</source>
        <translation>Reproduce un sonido que se mueve con la primera instancia seleccionada: suena desde su lado, y más bajo cuanto más lejos está del oyente. Deja de repetirse cuando la instancia desaparece.</translation>
    </message>
    <message>
        <source>Play at position</source>
        <translation>Reproducir en una posición</translation>
    </message>
    <message>
        <source>Play {sound} at ({x}, {y})</source>
        <translation>Reproducir {sound} en ({x}, {y})</translation>
    </message>
    <message>
        <source>Plays a sound from a point in the layout: from that side, and the quieter the further it is from the listener.</source>
        <translation>Reproduce un sonido desde un punto de la escena: suena desde ese lado, y más bajo cuanto más lejos está del oyente.</translation>
    </message>
    <message>
        <source>Set listener</source>
        <translation>Cambiar oyente</translation>
    </message>
    <message>
        <source>Listen from {object}</source>
        <translation>Escuchar desde {object}</translation>
    </message>
    <message>
        <source>Sounds with a place are heard from this instance, for as long as it is there. Otherwise they are heard from the middle of the view.</source>
        <translation>Los sonidos con posición se oyen desde esta instancia mientras exista. Si no, se oyen desde el centro de la vista.</translation>
    </message>
    <message>
        <source>the middle of the view</source>
        <translation>el centro de la vista</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Sounds and music. They play on from one layout to the next.</source>
        <translation>Sonidos y música. Siguen sonando de una escena a la siguiente.</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, or is not a WAV, Ogg Vorbis, Opus, MP3 or FLAC file.</source>
        <translation>El sonido “{0}” está dañado o no es un archivo WAV, Ogg Vorbis, Opus, MP3 ni FLAC.</translation>
    </message>
    <message>
        <source>The sound “{0}” is longer than {1} minutes, so it is not played.</source>
        <translation>El sonido “{0}” dura más de {1} minutos, así que no se reproduce.</translation>
    </message>
    <message>
        <source>The project has no sound “{0}”.</source>
        <translation>El proyecto no tiene ningún sonido “{0}”.</translation>
    </message>
    <message>
        <source>More than {0} sounds would play at once, so the oldest was stopped. Is a sound started on every frame?</source>
        <translation>Iban a reproducirse más de {0} sonidos a la vez, así que se detuvo el más antiguo. ¿Se inicia un sonido en cada fotograma?</translation>
    </message>
</context>
<context>
    <name>BehaviorDialog</name>
    <message>
        <source>Add behavior</source>
        <translation>Añadir comportamiento</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>A behavior gives every %1 a ready-made ability.</source>
        <translation>Un comportamiento le da a cada %1 una habilidad lista para usar.</translation>
    </message>
    <message>
        <source>A behavior gives every member of %1 a ready-made ability.</source>
        <translation>Un comportamiento da a cada miembro de %1 una habilidad lista para usar.</translation>
    </message>
</context>
<context>
    <name>BodyCanvas</name>
    <message>
        <source>The body over its picture</source>
        <translation>El cuerpo sobre su imagen</translation>
    </message>
    <message>
        <source>Add element</source>
        <translation>Añadir elemento</translation>
    </message>
    <message>
        <source>Move element</source>
        <translation>Mover elemento</translation>
    </message>
    <message>
        <source>Rotate element</source>
        <translation>Girar elemento</translation>
    </message>
    <message>
        <source>Resize element</source>
        <translation>Cambiar tamaño de elemento</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover punto</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>A polygon needs at least three points.</source>
        <translation>Un polígono necesita al menos tres puntos.</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Eliminar punto</translation>
    </message>
    <message>
        <source>Drag from one corner of the box to the opposite one. Shift makes a square.</source>
        <translation>Arrastra de una esquina de la caja a la opuesta. Con Mayús sale un cuadrado.</translation>
    </message>
    <message>
        <source>Drag from the center of the circle to its edge.</source>
        <translation>Arrastra desde el centro del círculo hasta su borde.</translation>
    </message>
    <message>
        <source>Click each corner of the polygon in turn. Backspace takes one back, and Esc cancels.</source>
        <translation>Haz clic en cada esquina del polígono, en orden. Retroceso quita la última y Esc cancela.</translation>
    </message>
    <message>
        <source>Click more corners. To finish, click the first one again or press Enter.</source>
        <translation>Haz clic en más esquinas. Para terminar, haz clic otra vez en la primera o presiona Enter.</translation>
    </message>
    <message>
        <source>Choose Box, Circle or Polygon above, and draw over the picture.</source>
        <translation>Elige arriba Caja, Círculo o Polígono, y dibuja sobre la imagen.</translation>
    </message>
    <message>
        <source>Click an element to change it. The wheel zooms, and dragging empty space pans.</source>
        <translation>Haz clic en un elemento para cambiarlo. La rueda hace zoom y arrastrar el fondo mueve la vista.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or an edge to add a point. Right-click a point to delete it.</source>
        <translation>Arrastra un punto para moverlo, o un lado para añadir otro. Clic derecho en un punto lo elimina.</translation>
    </message>
    <message>
        <source>Drag it to move it, a square handle to resize it, or the round one to turn it.</source>
        <translation>Arrástralo para moverlo. Los tiradores cuadrados cambian su tamaño y el redondo lo gira.</translation>
    </message>
    <message>
        <source>Drag it to move it, or a handle to resize it. Hold Alt for parts of a pixel.</source>
        <translation>Arrástralo para moverlo. Los tiradores cambian su tamaño. Mantén Alt para fracciones de píxel.</translation>
    </message>
</context>
<context>
    <name>BodyDialog</name>
    <message>
        <source>Body of %1</source>
        <translation>Cuerpo de %1</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Show the convex pieces that polygons are split into</source>
        <translation>Mostrar las piezas convexas en que se dividen los polígonos</translation>
    </message>
    <message>
        <source>For now, this body is the one dashed shape on the picture.</source>
        <translation>Por ahora, este cuerpo es solo la forma de línea discontinua sobre la imagen.</translation>
    </message>
    <message>
        <source>Draw boxes, circles and polygons to take its place. They move as one, and events can tell which of them was hit.</source>
        <translation>Dibuja cajas, círculos y polígonos para reemplazarla. Se mueven juntos, y los eventos pueden saber cuál recibió el golpe.</translation>
    </message>
    <message>
        <source>Trace the image</source>
        <translation>Calcar la imagen</translation>
    </message>
    <message>
        <source>Start from the dashed shape</source>
        <translation>Partir de la forma actual</translation>
    </message>
    <message>
        <source>Element %1: %2</source>
        <translation>Elemento %1: %2</translation>
    </message>
    <message>
        <source>Mass %1, centered at X %2, Y %3</source>
        <translation>Masa %1, con centro en X %2, Y %3</translation>
    </message>
    <message>
        <source>Convex pieces: %1</source>
        <translation>Piezas convexas: %1</translation>
    </message>
</context>
<context>
    <name>BodyEditor</name>
    <message>
        <source>Events can use it instead of the number, which changes with the order.</source>
        <translation>Los eventos pueden usarlo en lugar del número, que cambia con el orden.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>Activado al empezar</translation>
    </message>
    <message>
        <source>An element that is off touches nothing, but keeps its weight. Events can switch it.</source>
        <translation>Un elemento desactivado no toca nada, pero conserva su peso. Los eventos pueden activarlo y desactivarlo.</translation>
    </message>
    <message>
        <source>Of its middle, in pixels from the object&apos;s origin.</source>
        <translation>La de su centro, en píxeles desde el origen del objeto.</translation>
    </message>
    <message>
        <source>The width and the height in pixels.</source>
        <translation>El ancho y el alto en píxeles.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>From its center to its edge, in pixels.</source>
        <translation>Desde su centro hasta su borde, en píxeles.</translation>
    </message>
    <message>
        <source>Selected point</source>
        <translation>Punto seleccionado</translation>
    </message>
    <message>
        <source>In pixels from the object&apos;s origin.</source>
        <translation>En píxeles desde el origen del objeto.</translation>
    </message>
    <message>
        <source>{0} (off)</source>
        <translation>{0} (desactivado)</translation>
    </message>
    <message>
        <source>{0} (sensor)</source>
        <translation>{0} (sensor)</translation>
    </message>
    <message>
        <source>Events would take “{0}” for a number. Put a letter in the name.</source>
        <translation>Los eventos tomarían “{0}” por un número. Pon alguna letra en el nombre.</translation>
    </message>
    <message>
        <source>Number {0} is already called “{1}”. Choose another name.</source>
        <translation>El número {0} ya se llama “{1}”. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>Bookmarks</name>
    <message>
        <source>No bookmarks yet. Select an event, and press M.</source>
        <translation>Aún no hay marcadores. Selecciona un evento y pulsa M.</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de parada</translation>
    </message>
    <message>
        <source>Stop at this event only when:</source>
        <translation>Parar en este evento solo cuando:</translation>
    </message>
    <message>
        <source>Such as: Ball.Y &gt; 400</source>
        <translation>Por ejemplo: Bola.Y &gt; 400</translation>
    </message>
    <message>
        <source>It reads the instances that the event has picked. Left empty, the game always stops.</source>
        <translation>Lee las instancias que el evento ha seleccionado. Si queda vacía, el juego se para siempre.</translation>
    </message>
</context>
<context>
    <name>Bullet</name>
    <message>
        <source>In pixels per second. Below 0 it flies backward.</source>
        <translation>En píxeles por segundo. Por debajo de 0 vuela hacia atrás.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second. Below 0 it slows to a stop.</source>
        <translation>Cuánta velocidad gana en un segundo, en píxeles por segundo. Por debajo de 0 frena hasta detenerse.</translation>
    </message>
    <message>
        <source>How much downward speed it gains in a second, in pixels per second, which bends its path into an arc.</source>
        <translation>Cuánta velocidad hacia abajo gana en un segundo, en píxeles por segundo, lo que curva su trayectoria en un arco.</translation>
    </message>
    <message>
        <source>Bounce off solids</source>
        <translation>Rebotar en sólidos</translation>
    </message>
    <message>
        <source>Set bounce off solids</source>
        <translation>Activar o desactivar rebote en sólidos</translation>
    </message>
    <message>
        <source>Makes it bounce off solids and keep its speed. Otherwise it flies through them.</source>
        <translation>Hace que rebote en los sólidos y conserve su velocidad. Si no, los atraviesa.</translation>
    </message>
    <message>
        <source>Move in steps</source>
        <translation>Moverse por pasos</translation>
    </message>
    <message>
        <source>Set moving in steps</source>
        <translation>Activar o desactivar movimiento por pasos</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into steps no longer than the object is thick, and runs “On step” after each.</source>
        <translation>Divide el movimiento de cada fotograma en pasos no más largos que el grosor del objeto y ejecuta “Al dar un paso” después de cada uno.</translation>
    </message>
    <message>
        <source>How many pixels it has flown.</source>
        <translation>Cuántos píxeles ha volado.</translation>
    </message>
    <message>
        <source>Compare distance travelled</source>
        <translation>Comparar distancia recorrida</translation>
    </message>
    <message>
        <source>Distance travelled is {op} {value}</source>
        <translation>La distancia recorrida es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances by how many pixels they have flown: for the range of a shot.</source>
        <translation>Se queda con las instancias según cuántos píxeles han volado: para el alcance de un disparo.</translation>
    </message>
    <message>
        <source>Set distance travelled</source>
        <translation>Cambiar distancia recorrida</translation>
    </message>
    <message>
        <source>Set distance travelled to {distance}</source>
        <translation>Cambiar distancia recorrida a {distance}</translation>
    </message>
    <message>
        <source>Starts the count again from this number. It does not move the object.</source>
        <translation>Reinicia la cuenta desde este número. No mueve el objeto.</translation>
    </message>
    <message>
        <source>Bounce off object</source>
        <translation>Rebotar en un objeto</translation>
    </message>
    <message>
        <source>Bounce off {object}</source>
        <translation>Rebotar en {object}</translation>
    </message>
    <message>
        <source>Bounces it off an object that it has just hit, solid or not. Use it under “On collision”.</source>
        <translation>Hace que rebote en un objeto con el que acaba de chocar, sea sólido o no. Úsala bajo “Al chocar”.</translation>
    </message>
    <message>
        <source>On bounced</source>
        <translation>Al rebotar</translation>
    </message>
    <message>
        <source>Runs when it has bounced off a solid by itself.</source>
        <translation>Se ejecuta cuando ha rebotado por sí solo en un sólido.</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Flies on the way that it points: a shot, a ball, or an enemy that comes straight at you.</source>
        <translation>Vuela hacia donde apunta: un disparo, una pelota o un enemigo que va directo hacia ti.</translation>
    </message>
    <message>
        <source>Set bounce off solids to {value}</source>
        <translation>Rebotar en sólidos: {value}</translation>
    </message>
    <message>
        <source>Set moving in steps to {value}</source>
        <translation>Moverse por pasos: {value}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>The words on it, or beside a checkbox.</source>
        <translation>Las palabras que lleva, o las que van junto a una casilla.</translation>
    </message>
    <message>
        <source>1 while it is checked, and otherwise 0.</source>
        <translation>1 mientras está marcada; si no, 0.</translation>
    </message>
    <message>
        <source>Is checked</source>
        <translation>Está marcada</translation>
    </message>
    <message>
        <source>Keeps the checkboxes that are checked. In On clicked, the click has already changed that.</source>
        <translation>Se queda con las casillas marcadas. En “Al hacer clic”, el clic ya lo ha cambiado.</translation>
    </message>
    <message>
        <source>Changes a checkbox, without running On clicked.</source>
        <translation>Cambia una casilla, sin ejecutar “Al hacer clic”.</translation>
    </message>
    <message>
        <source>Set checked</source>
        <translation>Marcar o desmarcar</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Marcada</translation>
    </message>
    <message>
        <source>Toggle checked</source>
        <translation>Alternar marca</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Something to click, or a checkbox to switch on and off.</source>
        <translation>Algo en lo que hacer clic, o una casilla para marcar y desmarcar.</translation>
    </message>
    <message>
        <source>A checkbox switches between checked and not at each click.</source>
        <translation>Una casilla se marca o se desmarca con cada clic.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Botón normal</translation>
    </message>
    <message>
        <source>Checkbox</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Whether a checkbox is checked at the start.</source>
        <translation>Si una casilla está marcada al empezar.</translation>
    </message>
    <message>
        <source>Set checked to {value}</source>
        <translation>Marcar: {value}</translation>
    </message>
</context>
<context>
    <name>CanvasPainter</name>
    <message>
        <source>Viewport: what the player sees (%1 × %2)</source>
        <translation>Vista: lo que ve el jugador (%1 × %2)</translation>
    </message>
    <message>
        <source>Everything here is on hidden layers</source>
        <translation>Aquí todo está en capas ocultas</translation>
    </message>
    <message>
        <source>This layout is empty</source>
        <translation>Esta escena está vacía</translation>
    </message>
    <message>
        <source>Click the eye beside a layer to show it.</source>
        <translation>Haz clic en el ojo junto a una capa para mostrarla.</translation>
    </message>
    <message>
        <source>Double-click to add an object, drag one here from the project, or drop image files to make sprites.</source>
        <translation>Haz doble clic para añadir un objeto, arrastra uno desde el proyecto o suelta aquí imágenes para crear sprites.</translation>
    </message>
</context>
<context>
    <name>CanvasTarget</name>
    <message>
        <source>Drag to rotate. Shift turns in steps of 5°.</source>
        <translation>Arrastra para girar. Con Mayús gira de 5° en 5°.</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>Arrastra para cambiar el tamaño. Mayús mantiene las proporciones.</translation>
    </message>
    <message>
        <source>Double-click to add an object. Drag to select. Ctrl+wheel zooms, and Space+drag pans.</source>
        <translation>Haz doble clic para añadir un objeto. Arrastra para seleccionar. Ctrl+rueda hace zoom y Espacio+arrastrar mueve la vista.</translation>
    </message>
    <message>
        <source>“%1” is not an object that Topple knows, so this will not appear in the game.</source>
        <translation>Topple no conoce el objeto “%1”, así que esto no aparecerá en el juego.</translation>
    </message>
    <message>
        <source>%1: drag to move, Ctrl+drag to duplicate, right-click for more.</source>
        <translation>%1: arrastra para mover, Ctrl+arrastrar para duplicar, clic derecho para ver más.</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to select what is in front of it.</source>
        <translation>%1: haz clic para seleccionarlo. Arrastra para seleccionar lo que tiene delante.</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>accelerate</source>
        <translation>acelerar</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>frenar</translation>
    </message>
    <message>
        <source>Up drives, Down brakes and reverses, and Left and Right steer. For other keys, turn this off and use “Simulate control”.</source>
        <translation>Arriba avanza, Abajo frena y da marcha atrás, e Izquierda y Derecha giran. Para otras teclas, desactiva esto y usa “Simular control”.</translation>
    </message>
    <message>
        <source>Steer speed</source>
        <translation>Velocidad de viraje</translation>
    </message>
    <message>
        <source>Set steer speed</source>
        <translation>Cambiar velocidad de viraje</translation>
    </message>
    <message>
        <source>Set steer speed to {value}</source>
        <translation>Cambiar velocidad de viraje a {value}</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>Con qué rapidez gira, en grados por segundo.</translation>
    </message>
    <message>
        <source>Drift recovery</source>
        <translation>Recuperación del derrape</translation>
    </message>
    <message>
        <source>Set drift recovery</source>
        <translation>Cambiar recuperación del derrape</translation>
    </message>
    <message>
        <source>Set drift recovery to {value}</source>
        <translation>Cambiar recuperación del derrape a {value}</translation>
    </message>
    <message>
        <source>How fast its motion follows its nose, in degrees per second. The further below the steer speed, the more it skids.</source>
        <translation>Con qué rapidez su movimiento se alinea con su frente, en grados por segundo. Cuanto más por debajo de la velocidad de viraje, más derrapa.</translation>
    </message>
    <message>
        <source>Crash friction</source>
        <translation>Fricción al chocar</translation>
    </message>
    <message>
        <source>Set crash friction</source>
        <translation>Cambiar fricción al chocar</translation>
    </message>
    <message>
        <source>Set crash friction to {value}</source>
        <translation>Cambiar fricción al chocar a {value}</translation>
    </message>
    <message>
        <source>The part of its speed that it loses when it hits a solid head on, from 0 to 1. A graze costs less.</source>
        <translation>La parte de su velocidad que pierde al chocar de frente con un sólido, de 0 a 1. Un roce le quita menos.</translation>
    </message>
    <message>
        <source>Turn while stopped</source>
        <translation>Girar estando detenido</translation>
    </message>
    <message>
        <source>Set turn while stopped</source>
        <translation>Permitir o impedir girar estando detenido</translation>
    </message>
    <message>
        <source>Lets it turn on the spot, like a tank.</source>
        <translation>Le permite girar sobre sí mismo, como un tanque.</translation>
    </message>
    <message>
        <source>In pixels per second. Below 0 it is reversing.</source>
        <translation>En píxeles por segundo. Por debajo de 0 va marcha atrás.</translation>
    </message>
    <message>
        <source>The degrees from the way that it faces to the way that it slides: for tire marks.</source>
        <translation>Los grados entre la dirección en que mira y aquella en que se desliza: para marcas de neumáticos.</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Drives, steers and skids, seen from above, and bumps off solids. Draw it facing right.</source>
        <translation>Avanza, gira y derrapa, visto desde arriba, y rebota en los sólidos. Dibújalo mirando a la derecha.</translation>
    </message>
    <message>
        <source>Set turn while stopped to {value}</source>
        <translation>Girar estando detenido: {value}</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Pictures and text</source>
        <translation>Imágenes y texto</translation>
    </message>
    <message>
        <source>Ground and lines</source>
        <translation>Suelo y líneas</translation>
    </message>
    <message>
        <source>Buttons and fields</source>
        <translation>Botones y campos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>Suelos y paredes</translation>
    </message>
    <message>
        <source>Chasing and aiming</source>
        <translation>Perseguir y apuntar</translation>
    </message>
    <message>
        <source>Effects and timing</source>
        <translation>Efectos y tiempo</translation>
    </message>
    <message>
        <source>Keeping in place</source>
        <translation>Mantener en su lugar</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>{0} Did you mean “{1}”?</source>
        <translation>{0} ¿Quisiste decir “{1}”?</translation>
    </message>
    <message>
        <source>There is no object “{0}”.</source>
        <translation>No existe el objeto “{0}”.</translation>
    </message>
    <message>
        <source>This version of Topple does not know what kind of thing “{0}” is.</source>
        <translation>Esta versión de Topple no sabe qué tipo de cosa es “{0}”.</translation>
    </message>
    <message>
        <source>Nothing is chosen.</source>
        <translation>No has elegido nada.</translation>
    </message>
    <message>
        <source>{0} cannot be used here.</source>
        <translation>{0} no se puede usar aquí.</translation>
    </message>
    <message>
        <source>There is no key “{0}”.</source>
        <translation>No existe la tecla “{0}”.</translation>
    </message>
    <message>
        <source>There is no layer “{0}”.</source>
        <translation>No existe la capa “{0}”.</translation>
    </message>
    <message>
        <source>There is no layout “{0}”.</source>
        <translation>No existe la escena “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is not a color. Write it like #e5484d.</source>
        <translation>“{0}” no es un color. Escríbelo así: #e5484d.</translation>
    </message>
    <message>
        <source>{0} has no instances, so it cannot be used here.</source>
        <translation>{0} no tiene instancias, así que no se puede usar aquí.</translation>
    </message>
    <message>
        <source>{0} has no variable “{1}”.</source>
        <translation>{0} no tiene la variable “{1}”.</translation>
    </message>
    <message>
        <source>There is no variable “{0}”.</source>
        <translation>No existe la variable “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is a constant, so it cannot be changed.</source>
        <translation>“{0}” es una constante, así que no se puede cambiar.</translation>
    </message>
    <message>
        <source>This version of Topple cannot run {0}.</source>
        <translation>Esta versión de Topple no puede ejecutar {0}.</translation>
    </message>
    <message>
        <source>{0} has no behavior “{1}”.</source>
        <translation>{0} no tiene el comportamiento “{1}”.</translation>
    </message>
    <message>
        <source>{0} has no condition “{1}”.</source>
        <translation>{0} no tiene la condición “{1}”.</translation>
    </message>
    <message>
        <source>{0} has no action “{1}”.</source>
        <translation>{0} no tiene la acción “{1}”.</translation>
    </message>
    <message>
        <source>“{0}” is not known here, and is ignored.</source>
        <translation>“{0}” no se conoce aquí y se ignora.</translation>
    </message>
    <message>
        <source>This variable holds a number, so the text is read as one.</source>
        <translation>Esta variable guarda un número, así que el texto se lee como número.</translation>
    </message>
    <message>
        <source>“{0}” cannot be inverted.</source>
        <translation>“{0}” no se puede invertir.</translation>
    </message>
    <message>
        <source>Else needs an event just above it, at the same level.</source>
        <translation>“Si no” necesita un evento justo encima, en el mismo nivel.</translation>
    </message>
    <message>
        <source>Else cannot follow a trigger.</source>
        <translation>“Si no” no puede ir después de un disparador.</translation>
    </message>
    <message>
        <source>After a loop or “On collision”, Else runs every time.</source>
        <translation>Después de un bucle o de “Al chocar”, “Si no” se ejecuta siempre.</translation>
    </message>
    <message>
        <source>A trigger cannot stand with or under Else.</source>
        <translation>Un disparador no puede ir junto a “Si no” ni dentro de él.</translation>
    </message>
    <message>
        <source>Both triggers would have to happen in the same frame. “Is overlapping” may be what you want.</source>
        <translation>Los dos disparadores tendrían que ocurrir en el mismo fotograma. Quizá buscas “Se superpone”.</translation>
    </message>
    <message>
        <source>Else must be the first condition of its event.</source>
        <translation>“Si no” debe ser la primera condición de su evento.</translation>
    </message>
    <message>
        <source>The name “{0}” is used twice.</source>
        <translation>El nombre “{0}” se usa dos veces.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>“{0}” is reserved. Choose another name.</source>
        <translation>El nombre “{0}” está reservado. Elige otro.</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>The polygon crosses itself, so its outer boundary is used instead.</source>
        <translation>El polígono se cruza consigo mismo, así que se usa su borde exterior.</translation>
    </message>
    <message>
        <source>“{0}” belongs to the object, and is ignored on one instance.</source>
        <translation>“{0}” pertenece al objeto y se ignora en una instancia suelta.</translation>
    </message>
    <message>
        <source>event {0}</source>
        <translation>evento {0}</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>The project has no layout to play.</source>
        <translation>El proyecto no tiene ninguna escena para jugar.</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “{0}”.</source>
        <translation>Esta versión de Topple no conoce el tipo “{0}”.</translation>
    </message>
    <message>
        <source>An object can have only one {0} behavior.</source>
        <translation>Un objeto solo puede tener un comportamiento {0}.</translation>
    </message>
    <message>
        <source>The image “{0}” is missing from the project&apos;s folder.</source>
        <translation>Falta la imagen “{0}” en la carpeta del proyecto.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>El archivo “{0}” está dañado o no es una imagen PNG, JPEG, WebP o SVG.</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”.</source>
        <translation>No existe la hoja de eventos “{0}”.</translation>
    </message>
    <message>
        <source>{0} at ({1}, {2})</source>
        <translation>{0} en ({1}, {2})</translation>
    </message>
    <message>
        <source>The value of “{0}” is not of that variable&apos;s type.</source>
        <translation>El valor de “{0}” no es del tipo de esa variable.</translation>
    </message>
    <message>
        <source>{0} is not between {1} and {2}.</source>
        <translation>{0} no está entre {1} y {2}.</translation>
    </message>
    <message>
        <source>An event can have only one trigger, and cannot be inside another event that has one.</source>
        <translation>Un evento solo puede tener un disparador, y no puede estar dentro de otro evento que ya tenga uno.</translation>
    </message>
    <message>
        <source>“{0}” cannot be a name. Use only letters, digits and underscores, and do not start with a digit.</source>
        <translation>“{0}” no puede ser un nombre. Usa solo letras, números y guiones bajos, y no empieces con un número.</translation>
    </message>
    <message>
        <source>There is no collision filter “{0}”.</source>
        <translation>No existe el filtro de choques “{0}”.</translation>
    </message>
    <message>
        <source>There is no assembly “{0}”.</source>
        <translation>No existe el conjunto “{0}”.</translation>
    </message>
    <message>
        <source>collision groups</source>
        <translation>grupos de choques</translation>
    </message>
    <message>
        <source>There are {0} collision groups, but a project can have at most {1}.</source>
        <translation>Hay {0} grupos de choques, pero un proyecto puede tener como máximo {1}.</translation>
    </message>
    <message>
        <source>A group has no name.</source>
        <translation>Hay un grupo sin nombre.</translation>
    </message>
    <message>
        <source>collision filters</source>
        <translation>filtros de choques</translation>
    </message>
    <message>
        <source>A filter has no name.</source>
        <translation>Hay un filtro sin nombre.</translation>
    </message>
    <message>
        <source>filter “{0}”</source>
        <translation>filtro “{0}”</translation>
    </message>
    <message>
        <source>There is no collision group “{0}”.</source>
        <translation>No existe el grupo de choques “{0}”.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>{0} “{1}”</source>
        <translation>{0} “{1}”</translation>
    </message>
    <message>
        <source>The lower limit, {0}, is above the upper limit, {1}.</source>
        <translation>El límite inferior, {0}, es mayor que el límite superior, {1}.</translation>
    </message>
    <message>
        <source>An instance that this joint holds is missing, so the joint is left out.</source>
        <translation>Falta una de las instancias que sujeta esta unión, así que la unión se deja fuera.</translation>
    </message>
    <message>
        <source>This joins {0} to itself, so it is left out.</source>
        <translation>Esta unión tiene la misma instancia de {0} en los dos extremos, así que se deja fuera.</translation>
    </message>
    <message>
        <source>{0} has no Physics behavior, so this joint is left out.</source>
        <translation>{0} no tiene el comportamiento Física, así que esta unión se deja fuera.</translation>
    </message>
    <message>
        <source>Neither end of this joint is a dynamic body, so it moves nothing.</source>
        <translation>Ningún extremo de esta unión es un cuerpo dinámico, así que no mueve nada.</translation>
    </message>
    <message>
        <source>A gear joint needs two bodies, so this one is left out.</source>
        <translation>Una unión de engranaje necesita dos cuerpos, así que esta se deja fuera.</translation>
    </message>
    <message>
        <source>{0} needs a revolute or prismatic joint of its own before a gear can drive it.</source>
        <translation>{0} necesita su propia unión giratoria o deslizante para que un engranaje pueda moverlo.</translation>
    </message>
    <message>
        <source>An assembly has no name.</source>
        <translation>Hay un conjunto sin nombre.</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>elementos</translation>
    </message>
    <message>
        <source>image points</source>
        <translation>puntos de imagen</translation>
    </message>
    <message>
        <source>The shape reaches more than 1,000,000 px from its origin, and is cut down to that.</source>
        <translation>La forma llega a más de 1 000 000 px de su origen, así que se recorta a esa distancia.</translation>
    </message>
    <message>
        <source>The shape is less than 1 px across, which is too small to collide reliably.</source>
        <translation>La forma mide menos de 1 px, demasiado poco para chocar bien.</translation>
    </message>
    <message>
        <source>The polygon has two points in the same place. It still works as drawn.</source>
        <translation>El polígono tiene dos puntos en el mismo lugar. Aun así, funciona tal como está dibujado.</translation>
    </message>
    <message>
        <source>The shape is flat: it encloses nothing, so it is left out of the body.</source>
        <translation>La forma es plana: no encierra nada, así que se deja fuera del cuerpo.</translation>
    </message>
    <message>
        <source>The polygon is flat: it encloses nothing, so the sprite&apos;s own shape is used instead.</source>
        <translation>El polígono es plano: no encierra nada, así que se usa la forma del propio sprite.</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} en {1}</translation>
    </message>
    <message>
        <source>element {0}</source>
        <translation>elemento {0}</translation>
    </message>
    <message>
        <source>element “{0}”</source>
        <translation>elemento “{0}”</translation>
    </message>
    <message>
        <source>There is no group “{0}”.</source>
        <translation>No hay ningún grupo “{0}”.</translation>
    </message>
    <message>
        <source>There is no sound “{0}”.</source>
        <translation>No hay ningún sonido “{0}”.</translation>
    </message>
    <message>
        <source>There is no data file “{0}”.</source>
        <translation>No hay ningún archivo de datos “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” returns a value. Use it in an expression, as Functions.{0}</source>
        <translation>“{0}” devuelve un valor. Úsala en una expresión, como Functions.{0}</translation>
    </message>
    <message>
        <source>There is no function “{0}”.</source>
        <translation>No hay ninguna función “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” can only be used in a function.</source>
        <translation>“{0}” solo se puede usar en una función.</translation>
    </message>
    <message>
        <source>A trigger cannot stand in a function.</source>
        <translation>Un disparador no puede ir en una función.</translation>
    </message>
    <message>
        <source>A loop cannot stand in an OR block. Put it in a sub-event.</source>
        <translation>Un bucle no puede ir en un bloque O. Ponlo en un subevento.</translation>
    </message>
    <message>
        <source>Another group is called “{0}” too, so both are switched together.</source>
        <translation>Otro grupo también se llama “{0}”, así que ambos se activan y desactivan juntos.</translation>
    </message>
    <message>
        <source>A function can only stand at the top of a sheet, or in a group.</source>
        <translation>Una función solo puede ir en el nivel superior de una hoja o en un grupo.</translation>
    </message>
    <message>
        <source>The frame reaches past the edge of “{0}”. Slice that sprite sheet again.</source>
        <translation>El fotograma sobrepasa el borde de “{0}”. Vuelve a recortar esa hoja de sprites.</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>animaciones</translation>
    </message>
    <message>
        <source>animation “{0}”</source>
        <translation>animación “{0}”</translation>
    </message>
    <message>
        <source>An animation has no name, so events cannot ask for it.</source>
        <translation>Una animación no tiene nombre, así que los eventos no pueden pedirla.</translation>
    </message>
    <message>
        <source>It has no frames, so it is drawn as a plain shape.</source>
        <translation>No tiene fotogramas, así que se dibuja como una forma simple.</translation>
    </message>
    <message>
        <source>frame {0}</source>
        <translation>fotograma {0}</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>sonidos</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both called “{2}”, so events can play only one. Rename the other.</source>
        <translation>“{0}” y “{1}” se llaman “{2}”, así que los eventos solo pueden reproducir uno. Renombra el otro.</translation>
    </message>
    <message>
        <source>The font “{0}” is missing from the project&apos;s folder, so the standard one is used.</source>
        <translation>La fuente “{0}” no está en la carpeta del proyecto, así que se usa la estándar.</translation>
    </message>
    <message>
        <source>The file “{0}” is missing from the project&apos;s folder.</source>
        <translation>El archivo “{0}” no está en la carpeta del proyecto.</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has one of another type.</source>
        <translation>{0} tiene una variable “{1}”, y la familia {2} tiene una de otro tipo.</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has a variable of that name.</source>
        <translation>{0} tiene un comportamiento “{1}”, y la familia {2} tiene una variable con ese nombre.</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has one of another kind.</source>
        <translation>{0} tiene un comportamiento “{1}”, y la familia {2} tiene uno de otro tipo.</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has a behavior of that name.</source>
        <translation>{0} tiene una variable “{1}”, y la familia {2} tiene un comportamiento con ese nombre.</translation>
    </message>
    <message>
        <source>There is no object or family “{0}”.</source>
        <translation>No hay ningún objeto ni familia “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>“{0}” aparece dos veces en la lista.</translation>
    </message>
    <message>
        <source>The family {0} cannot be within itself.</source>
        <translation>La familia {0} no puede estar dentro de sí misma.</translation>
    </message>
    <message>
        <source>{0} has no place in a layout, so it cannot have the behavior “{1}”.</source>
        <translation>{0} no ocupa un lugar en una escena, así que no puede tener el comportamiento “{1}”.</translation>
    </message>
    <message>
        <source>{0} can have only one {1} behavior, but gets a second from the family {2}.</source>
        <translation>{0} solo puede tener un comportamiento {1}, pero recibe otro de la familia {2}.</translation>
    </message>
    <message>
        <source>container</source>
        <translation>contenedor</translation>
    </message>
    <message>
        <source>{0} can be in only one container.</source>
        <translation>{0} solo puede estar en un contenedor.</translation>
    </message>
    <message>
        <source>{0} is a family, and only objects can be in a container.</source>
        <translation>{0} es una familia, y en un contenedor solo puede haber objetos.</translation>
    </message>
    <message>
        <source>An object and a family are both called “{0}”.</source>
        <translation>Hay un objeto y una familia que se llaman “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” has a global layer of this name too. Turn off Global here, and this layer shows that one.</source>
        <translation>“{0}” también tiene una capa global con este nombre. Desactiva Global aquí y esta capa mostrará aquella.</translation>
    </message>
    <message>
        <source>No layout uses this event sheet, so its events never run. Choose it in a layout&apos;s properties, or include it in another sheet.</source>
        <translation>Ninguna escena usa esta hoja de eventos, así que sus eventos nunca se ejecutan. Elígela en las propiedades de una escena o inclúyela en otra hoja.</translation>
    </message>
    <message>
        <source>This leaves out the {0} created just above: a new instance cannot be picked until its top-level event has ended. Move the loop to an event of its own.</source>
        <translation>Esto omite las instancias de {0} creadas justo antes: una instancia nueva no se puede seleccionar hasta que termina su evento de nivel superior. Mueve el bucle a un evento propio.</translation>
    </message>
    <message>
        <source>When the OR block runs because of a condition that is not about {0}, no {0} is picked, and this does nothing. Use an event for each condition, or “Pick all” in a sub-event.</source>
        <translation>Cuando el bloque O se ejecuta por una condición que no trata de {0}, no hay ningún {0} seleccionado y esto no hace nada. Usa un evento para cada condición, o “Seleccionar todas” en un subevento.</translation>
    </message>
    <message>
        <source>System&apos;s “Trigger once” counts for the whole event, and not for each {0}.</source>
        <translation>El “Disparar una vez” de Sistema cuenta para todo el evento, y no para cada {0}.</translation>
    </message>
    <message>
        <source>Trigger once for each {0}</source>
        <translation>Disparar una vez por cada {0}</translation>
    </message>
    <message>
        <source>This was not converted, so it is never true: {0}</source>
        <translation>Esto no se convirtió, así que nunca se cumple: {0}</translation>
    </message>
    <message>
        <source>This was not converted, so it does nothing: {0}</source>
        <translation>Esto no se convirtió, así que no hace nada: {0}</translation>
    </message>
    <message>
        <source>It could not be read, and its file is left as it is. {0}</source>
        <translation>No se pudo leer, y su archivo se deja como está. {0}</translation>
    </message>
    <message>
        <source>It needs no joint</source>
        <translation>No necesita unión</translation>
    </message>
    <message>
        <source>Another instance had the id “{0}” too, and the joints hold that one.</source>
        <translation>Otra instancia también tenía el id “{0}”, y las uniones sujetan a esa.</translation>
    </message>
</context>
<context>
    <name>CommentColors</name>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Gris</translation>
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
        <translation>Una constante: siempre vale {0}.</translation>
    </message>
    <message>
        <source>A variable that starts as {0}.</source>
        <translation>Una variable que empieza valiendo {0}.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>{0}{1}</source>
        <translation>{0}{1}</translation>
    </message>
    <message>
        <source>The instance of {0} that this condition or action is about.</source>
        <translation>La instancia de {0} a la que se refiere esta condición o acción.</translation>
    </message>
    <message>
        <source>Choose this to see what you can ask about {0}.</source>
        <translation>Elige esto para ver qué puedes saber de {0}.</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>The value that the call of this function handed in.</source>
        <translation>El valor que se pasó al llamar a esta función.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Choose this to see your functions that return a value.</source>
        <translation>Elige esto para ver tus funciones que devuelven un valor.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Pointer and focus</source>
        <translation>Puntero y foco</translation>
    </message>
    <message>
        <source>On clicked</source>
        <translation>Al hacer clic</translation>
    </message>
    <message>
        <source>Runs when it is clicked or tapped. A button that has the focus is also clicked by Enter and Space.</source>
        <translation>Se ejecuta cuando recibe un clic o un toque. Un botón que tiene el foco también se presiona con Intro y Espacio.</translation>
    </message>
    <message>
        <source>On double-clicked</source>
        <translation>Al hacer doble clic</translation>
    </message>
    <message>
        <source>Runs after the second of two quick clicks or taps.</source>
        <translation>Se ejecuta tras el segundo de dos clics o toques rápidos.</translation>
    </message>
    <message>
        <source>On focused</source>
        <translation>Al recibir el foco</translation>
    </message>
    <message>
        <source>Runs when it starts to take the keyboard.</source>
        <translation>Se ejecuta cuando empieza a recibir la entrada del teclado.</translation>
    </message>
    <message>
        <source>On focus lost</source>
        <translation>Al perder el foco</translation>
    </message>
    <message>
        <source>Runs when it stops taking the keyboard.</source>
        <translation>Se ejecuta cuando deja de recibir la entrada del teclado.</translation>
    </message>
    <message>
        <source>Has the focus</source>
        <translation>Tiene el foco</translation>
    </message>
    <message>
        <source>Keeps the instance that takes the keyboard. Keyboard events still run meanwhile.</source>
        <translation>Se queda con la instancia que recibe la entrada del teclado. Los eventos de Teclado siguen ejecutándose mientras tanto.</translation>
    </message>
    <message>
        <source>Is under the mouse</source>
        <translation>Está bajo el ratón</translation>
    </message>
    <message>
        <source>Keeps the instance that a click would reach.</source>
        <translation>Se queda con la instancia a la que llegaría un clic.</translation>
    </message>
    <message>
        <source>Is held down</source>
        <translation>Se mantiene presionado</translation>
    </message>
    <message>
        <source>Keeps the instances that were pressed with the mouse or a finger, until they are let go.</source>
        <translation>Se queda con las instancias presionadas con el ratón o con un dedo, hasta que se sueltan.</translation>
    </message>
    <message>
        <source>Set focused</source>
        <translation>Dar o quitar el foco</translation>
    </message>
    <message>
        <source>Set focused to {focused}</source>
        <translation>Dar el foco: {focused}</translation>
    </message>
    <message>
        <source>Gives it the keyboard, or takes that away. One that is hidden or disabled cannot have it.</source>
        <translation>Le da la entrada del teclado o se la quita. Si está oculto o desactivado, no puede tenerla.</translation>
    </message>
    <message>
        <source>Focused</source>
        <translation>Con el foco</translation>
    </message>
    <message>
        <source>A text was cut off after {0} characters, which is all that fits in there.</source>
        <translation>Se cortó un texto después de {0} caracteres, que es todo lo que cabe ahí.</translation>
    </message>
    <message>
        <source>Whether the player can use it. Otherwise it is drawn faintly.</source>
        <translation>Si el jugador puede usarlo. Si no, se dibuja atenuado.</translation>
    </message>
    <message>
        <source>Reached by Tab</source>
        <translation>Accesible con Tab</translation>
    </message>
    <message>
        <source>Whether the Tab key gives it the focus. Switch this off if your game has its own use for Tab.</source>
        <translation>Si la tecla Tab le da el foco. Desactívalo si tu juego usa Tab para otra cosa.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A font file of the project. Without one, the standard font is used.</source>
        <translation>Un archivo de fuente del proyecto. Sin él, se usa la fuente estándar.</translation>
    </message>
    <message>
        <source>Set style by name</source>
        <translation>Cambiar estilo por nombre</translation>
    </message>
    <message>
        <source>Set style {style} to {value}</source>
        <translation>Cambiar estilo {style} a {value}</translation>
    </message>
    <message>
        <source>For those who know CSS: color, background-color or accent-color to a color such as &quot;#ff8800&quot;, font-size or border-radius to pixels, and font-weight to bold or normal.</source>
        <translation>Para quienes saben CSS: color, background-color o accent-color a un color como &quot;#ff8800&quot;, font-size o border-radius a píxeles, y font-weight a bold o normal.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>The style “{0}” cannot be set to “{1}”.</source>
        <translation>El estilo “{0}” no se puede cambiar a “{1}”.</translation>
    </message>
    <message>
        <source>The color of its background.</source>
        <translation>El color de su fondo.</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>Color del texto</translation>
    </message>
    <message>
        <source>Edge color</source>
        <translation>Color del borde</translation>
    </message>
    <message>
        <source>Set text and edge color</source>
        <translation>Cambiar color del texto y del borde</translation>
    </message>
    <message>
        <source>Set text and edge color to {color}</source>
        <translation>Cambiar color del texto y del borde a {color}</translation>
    </message>
    <message>
        <source>The color of any text. Its edges are a mix of this and the background.</source>
        <translation>El color de cualquier texto. Sus bordes son una mezcla de este y el del fondo.</translation>
    </message>
    <message>
        <source>Accent color</source>
        <translation>Color de énfasis</translation>
    </message>
    <message>
        <source>Set accent color</source>
        <translation>Cambiar color de énfasis</translation>
    </message>
    <message>
        <source>Set accent color to {color}</source>
        <translation>Cambiar color de énfasis a {color}</translation>
    </message>
    <message>
        <source>The color of what is checked, selected or filled, and of the glow of the focus.</source>
        <translation>El color de lo que está marcado, seleccionado o relleno, y del brillo del foco.</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Radio de las esquinas</translation>
    </message>
    <message>
        <source>How round its corners are, in pixels.</source>
        <translation>Cuánto se redondean sus esquinas, en píxeles.</translation>
    </message>
</context>
<context>
    <name>CustomMovement</name>
    <message>
        <source>Stepping</source>
        <translation>Avance por pasos</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into small steps with a trigger after each, so that events can catch it at a thin wall.</source>
        <translation>Divide el movimiento de cada fotograma en pasos pequeños, con un disparador tras cada uno, para que los eventos puedan detenerlo ante una pared fina.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>En línea recta</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Horizontal y luego vertical</translation>
    </message>
    <message>
        <source>Vertical, then horizontal</source>
        <translation>Vertical y luego horizontal</translation>
    </message>
    <message>
        <source>Pixels per step</source>
        <translation>Píxeles por paso</translation>
    </message>
    <message>
        <source>The longest that a step may be. A frame has at most 256.</source>
        <translation>El largo máximo de un paso. Un fotograma tiene como máximo 256 pasos.</translation>
    </message>
    <message>
        <source>Changes its speed, and keeps its direction.</source>
        <translation>Cambia su velocidad y conserva su dirección.</translation>
    </message>
    <message>
        <source>Speed gained in a second</source>
        <translation>Velocidad ganada en un segundo</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration}</source>
        <translation>Acelerar {acceleration}</translation>
    </message>
    <message>
        <source>Speeds it up the way that it is going, or slows it to a stop if below 0. Repeat it in every frame.</source>
        <translation>Lo acelera en la dirección en que va, o lo frena hasta detenerlo si es menor que 0. Repítela en cada fotograma.</translation>
    </message>
    <message>
        <source>Accelerate at angle</source>
        <translation>Acelerar en ángulo</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} at {angle}</source>
        <translation>Acelerar {acceleration} en el ángulo {angle}</translation>
    </message>
    <message>
        <source>Pushes it one way, like an engine, or like gravity at 90. Repeat it in every frame.</source>
        <translation>Lo empuja en una dirección, como un motor, o como la gravedad con 90. Repítela en cada fotograma.</translation>
    </message>
    <message>
        <source>Accelerate toward position</source>
        <translation>Acelerar hacia una posición</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} toward ({x}, {y})</source>
        <translation>Acelerar {acceleration} hacia ({x}, {y})</translation>
    </message>
    <message>
        <source>Pulls it toward a point, like a magnet. Repeat it in every frame.</source>
        <translation>Lo atrae hacia un punto, como un imán. Repítela en cada fotograma.</translation>
    </message>
    <message>
        <source>Is in a solid</source>
        <translation>Está dentro de un sólido</translation>
    </message>
    <message>
        <source>Keeps the instances that overlap a solid. Just touching one does not count.</source>
        <translation>Se queda con las instancias que se superponen a un sólido. Solo tocarlo no cuenta.</translation>
    </message>
    <message>
        <source>the way it came</source>
        <translation>por donde vino</translation>
    </message>
    <message>
        <source>the shortest way</source>
        <translation>por el camino más corto</translation>
    </message>
    <message>
        <source>Moves it until it is in no solid. Its speed stays as it is.</source>
        <translation>Lo mueve hasta que no esté dentro de ningún sólido. Su velocidad no cambia.</translation>
    </message>
    <message>
        <source>Push out of solids</source>
        <translation>Sacar de los sólidos</translation>
    </message>
    <message>
        <source>Push out of solids, {way}</source>
        <translation>Sacar de los sólidos, {way}</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Por dónde</translation>
    </message>
    <message>
        <source>Push out of solids at angle</source>
        <translation>Sacar de los sólidos en ángulo</translation>
    </message>
    <message>
        <source>Push out of solids at {angle}</source>
        <translation>Sacar de los sólidos en el ángulo {angle}</translation>
    </message>
    <message>
        <source>Custom movement</source>
        <translation>Movimiento personalizado</translation>
    </message>
    <message>
        <source>Moves at whatever speed events give it, and leaves all the rules to them: for a spaceship, say.</source>
        <translation>Se mueve a la velocidad que le den los eventos y deja todas las reglas en sus manos: para una nave espacial, por ejemplo.</translation>
    </message>
    <message>
        <source>On horizontal step</source>
        <translation>Al dar un paso horizontal</translation>
    </message>
    <message>
        <source>Runs after each step left or right, when it steps one axis at a time.</source>
        <translation>Se ejecuta tras cada paso a la izquierda o a la derecha, cuando avanza en un eje a la vez.</translation>
    </message>
    <message>
        <source>On vertical step</source>
        <translation>Al dar un paso vertical</translation>
    </message>
    <message>
        <source>Runs after each step up or down, when it steps one axis at a time.</source>
        <translation>Se ejecuta tras cada paso hacia arriba o hacia abajo, cuando avanza en un eje a la vez.</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{0} could not load this, and is unchanged. {1}</source>
        <translation>{0} no pudo cargar esto y no ha cambiado. {1}</translation>
    </message>
    <message>
        <source>A JSON file of the project that it is filled from at the start.</source>
        <translation>Un archivo JSON del proyecto con el que se llena al empezar.</translation>
    </message>
    <message>
        <source>Loading and saving</source>
        <translation>Cargar y guardar</translation>
    </message>
    <message>
        <source>Load JSON</source>
        <translation>Cargar JSON</translation>
    </message>
    <message>
        <source>Load the JSON {json}</source>
        <translation>Cargar el JSON {json}</translation>
    </message>
    <message>
        <source>Replaces all that it holds, from a text such as AsJSON gives.</source>
        <translation>Reemplaza todo su contenido a partir de un texto como el que da AsJSON.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Load file</source>
        <translation>Cargar archivo</translation>
    </message>
    <message>
        <source>Load the file {file}</source>
        <translation>Cargar el archivo {file}</translation>
    </message>
    <message>
        <source>Replaces all that it holds, at once, from a JSON file of the project.</source>
        <translation>Reemplaza todo su contenido, de inmediato, a partir de un archivo JSON del proyecto.</translation>
    </message>
    <message>
        <source>Runs when a text or a file could not be loaded into it.</source>
        <translation>Se ejecuta cuando no pudo cargar un texto o un archivo.</translation>
    </message>
    <message>
        <source>All that it holds, as one text: to keep in Storage, say.</source>
        <translation>Todo su contenido, como un solo texto: para guardarlo en el Almacén, por ejemplo.</translation>
    </message>
</context>
<context>
    <name>DataFileDialog</name>
    <message>
        <source>New data file</source>
        <translation>Nuevo archivo de datos</translation>
    </message>
    <message>
        <source>Edit data file</source>
        <translation>Editar archivo de datos</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>¿Descartar lo que has escrito?</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Such as levels.json or words.txt</source>
        <translation>Por ejemplo, niveles.json o palabras.txt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be edited here. Only plain UTF-8 text of up to 1 MB can.</source>
        <translation>“%1” no se puede editar aquí. Solo se admite texto UTF-8 sin formato de hasta 1 MB.</translation>
    </message>
</context>
<context>
    <name>DebugTexts</name>
    <message>
        <source>It was tested %1 times in this frame.</source>
        <translation>Se comprobó %1 veces en este fotograma.</translation>
    </message>
    <message>
        <source>Of %1 instances, it kept %2.</source>
        <translation>De %1 instancias, se quedó con %2.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>It did not hold, so the event stopped here.</source>
        <translation>No se cumplió, así que el evento se detuvo aquí.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>It let the event go on %1 times.</source>
        <translation>Dejó seguir al evento %1 veces.</translation>
    </message>
    <message>
        <source>It held.</source>
        <translation>Se cumplió.</translation>
    </message>
    <message>
        <source>It did not happen in this frame.</source>
        <translation>No ocurrió en este fotograma.</translation>
    </message>
    <message>
        <source>An event above it ran in this frame.</source>
        <translation>En este fotograma se ejecutó un evento de más arriba.</translation>
    </message>
</context>
<context>
    <name>Debugger</name>
    <message>
        <source>More about {0}</source>
        <translation>Más sobre {0}</translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation>Variables locales</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>Variables globales</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Instance variables</source>
        <translation>Variables de instancia</translation>
    </message>
    <message>
        <source>That instance does not exist in this frame.</source>
        <translation>Esa instancia no existe en este fotograma.</translation>
    </message>
    <message>
        <source>That object has no instance in this frame.</source>
        <translation>Ese objeto no tiene instancias en este fotograma.</translation>
    </message>
</context>
<context>
    <name>DeclarationUses</name>
    <message>
        <source>The variable “%1” is used by:</source>
        <translation>La variable “%1” se usa en:</translation>
    </message>
    <message>
        <source>The function “%1” is used by:</source>
        <translation>La función “%1” se usa en:</translation>
    </message>
    <message>
        <source>The group “%1” is used by:</source>
        <translation>El grupo “%1” se usa en:</translation>
    </message>
    <message>
        <source>More of what you selected is in use too.</source>
        <translation>Hay más cosas de tu selección que también se usan.</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>A dictionary would have more than {0} keys, so the game was stopped.</source>
        <translation>Un diccionario iba a tener más de {0} claves, así que se detuvo el juego.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Cambiar clave</translation>
    </message>
    <message>
        <source>Set key {key} to {value}</source>
        <translation>Cambiar clave {key} a {value}</translation>
    </message>
    <message>
        <source>Adds the key if it is new. Capitals count in keys.</source>
        <translation>Añade la clave si es nueva. En las claves, las mayúsculas importan.</translation>
    </message>
    <message>
        <source>Add to key</source>
        <translation>Sumar a una clave</translation>
    </message>
    <message>
        <source>Add {value} to key {key}</source>
        <translation>Sumar {value} a la clave {key}</translation>
    </message>
    <message>
        <source>Makes a number bigger. A new key starts at 0.</source>
        <translation>Aumenta un número. Una clave nueva empieza en 0.</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Eliminar clave</translation>
    </message>
    <message>
        <source>Delete key {key}</source>
        <translation>Eliminar clave {key}</translation>
    </message>
    <message>
        <source>Removes the key and its value.</source>
        <translation>Quita la clave y su valor.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Removes every key.</source>
        <translation>Quita todas las claves.</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>Tiene una clave</translation>
    </message>
    <message>
        <source>Has key {key}</source>
        <translation>Tiene la clave {key}</translation>
    </message>
    <message>
        <source>True if the key has been set. Capitals count.</source>
        <translation>Se cumple si se ha dado un valor a la clave. Las mayúsculas importan.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>Key {key} is {op} {value}</source>
        <translation>La clave {key} es {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a key. One that is not there reads as 0.</source>
        <translation>Comprueba el valor de una clave. Una que no existe se lee como 0.</translation>
    </message>
    <message>
        <source>The value of a key, or 0 if it is not there.</source>
        <translation>El valor de una clave, o 0 si no existe.</translation>
    </message>
    <message>
        <source>The value of a key, or the second value if it is not there.</source>
        <translation>El valor de una clave, o el segundo valor si no existe.</translation>
    </message>
    <message>
        <source>How many keys it has.</source>
        <translation>Cuántas claves tiene.</translation>
    </message>
    <message>
        <source>For each key</source>
        <translation>Para cada clave</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the key that it has come to.</source>
        <translation>En un “Para cada” de este objeto: la clave a la que ha llegado.</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the value that it has come to.</source>
        <translation>En un “Para cada” de este objeto: el valor al que ha llegado.</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>Numbers and texts that are looked up by a name: prices, settings, translations.</source>
        <translation>Números y textos que se buscan por un nombre: precios, ajustes, traducciones.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each key, oldest first. CurrentKey and CurrentValue say which, but not after a Wait.</source>
        <translation>Ejecuta el resto del evento para cada clave, desde la más antigua. CurrentKey y CurrentValue dicen cuál, pero no después de Esperar.</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambiar clave</translation>
    </message>
    <message>
        <source>Change key {key} to {value}</source>
        <translation>Cambiar la clave {key} a {value}</translation>
    </message>
    <message>
        <source>Does nothing unless the dictionary has the key already.</source>
        <translation>No hace nada si el diccionario no tiene ya la clave.</translation>
    </message>
</context>
<context>
    <name>DragDrop</name>
    <message>
        <source>On drag start</source>
        <translation>Al empezar a arrastrar</translation>
    </message>
    <message>
        <source>Runs when the player takes hold of it.</source>
        <translation>Se ejecuta cuando el jugador lo agarra.</translation>
    </message>
    <message>
        <source>On drop</source>
        <translation>Al soltar</translation>
    </message>
    <message>
        <source>Runs when it is let go.</source>
        <translation>Se ejecuta cuando lo sueltan.</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>Lo están arrastrando</translation>
    </message>
    <message>
        <source>Keeps the instances that the player is holding.</source>
        <translation>Se queda con las instancias que el jugador está sujetando.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Makes the player let go of it, which runs On drop.</source>
        <translation>Hace que el jugador lo suelte, lo que ejecuta “Al soltar”.</translation>
    </message>
    <message>
        <source>Its X when it was last taken hold of, for putting it back.</source>
        <translation>Su X la última vez que lo agarraron, para devolverlo a su lugar.</translation>
    </message>
    <message>
        <source>Its Y when it was last taken hold of, for putting it back.</source>
        <translation>Su Y la última vez que lo agarraron, para devolverlo a su lugar.</translation>
    </message>
    <message>
        <source>Drag &amp; drop</source>
        <translation>Arrastrar y soltar</translation>
    </message>
    <message>
        <source>Lets the player move it with the mouse or a finger: a card, a puzzle piece.</source>
        <translation>Permite al jugador moverlo con el ratón o con un dedo: una carta, una pieza de rompecabezas.</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>Which ways it can be dragged.</source>
        <translation>En qué direcciones se puede arrastrar.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Whether it can be dragged. Switching this off lets go of it, without running On drop.</source>
        <translation>Si se puede arrastrar. Al desactivarlo se suelta, sin ejecutar “Al soltar”.</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message>
        <source>“{0}” is too large to draw on here.</source>
        <translation>“{0}” es demasiado grande para dibujar aquí sobre ella.</translation>
    </message>
    <message>
        <source>“{0}” is missing or damaged. Drawing starts a new image.</source>
        <translation>“{0}” falta o está dañada. Al dibujar se empieza una imagen nueva.</translation>
    </message>
    <message>
        <source>You will draw on a copy made of pixels. “{0}” stays as it is.</source>
        <translation>Dibujarás sobre una copia hecha de píxeles. “{0}” se queda como está.</translation>
    </message>
    <message>
        <source>Other frames or objects show this image too. You will draw on a copy, and they stay as they are.</source>
        <translation>Otros fotogramas u objetos también muestran esta imagen. Dibujarás sobre una copia, y ellos se quedan como están.</translation>
    </message>
</context>
<context>
    <name>DrawingPanel</name>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Rellenar un área</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Pick a color from the picture</source>
        <translation>Tomar un color de la imagen</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Mover la imagen</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>Formas rellenas</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Ambos lados</translation>
    </message>
    <message>
        <source>What you draw at the left appears at the right too (S)</source>
        <translation>Lo que dibujas a la izquierda aparece también a la derecha (S)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Choose any color</source>
        <translation>Elegir cualquier color</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>Colores recientes</translation>
    </message>
    <message>
        <source>Resize the picture…</source>
        <translation>Cambiar el tamaño de la imagen…</translation>
    </message>
    <message>
        <source>Resize the picture</source>
        <translation>Cambiar el tamaño de la imagen</translation>
    </message>
    <message>
        <source>Mirror the picture</source>
        <translation>Reflejar la imagen</translation>
    </message>
    <message>
        <source>Flip the picture</source>
        <translation>Voltear la imagen</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>Girar la imagen</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Pegar una imagen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Faintly show the frames before and after this one (N)</source>
        <translation>Mostrar tenues el fotograma anterior y el siguiente (N)</translation>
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
        <translation>Bordes de</translation>
    </message>
    <message>
        <source>The whole layout, or the part of it that is in view.</source>
        <translation>Toda la escena, o la parte que está a la vista.</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>La escena</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>La vista</translation>
    </message>
    <message>
        <source>Whether anything happens at the edges.</source>
        <translation>Si ocurre algo en los bordes.</translation>
    </message>
    <message>
        <source>Bound to layout</source>
        <translation>Limitar a la escena</translation>
    </message>
    <message>
        <source>Stops it from leaving the layout.</source>
        <translation>Impide que salga de la escena.</translation>
    </message>
    <message>
        <source>Keep inside</source>
        <translation>Mantener dentro</translation>
    </message>
    <message>
        <source>All of it, or only the point that X and Y place.</source>
        <translation>Todo el objeto, o solo el punto que sitúan X e Y.</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Todo el objeto</translation>
    </message>
    <message>
        <source>Its origin</source>
        <translation>Su origen</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Dar la vuelta</translation>
    </message>
    <message>
        <source>When it leaves at one edge, it comes back at the opposite one.</source>
        <translation>Cuando sale por un borde, vuelve por el opuesto.</translation>
    </message>
    <message>
        <source>Destroy outside</source>
        <translation>Destruir fuera</translation>
    </message>
    <message>
        <source>Destroys it once it has wholly left the layout, as a shot that missed.</source>
        <translation>Lo destruye cuando ha salido por completo de la escena, como un disparo fallido.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>What is on the clipboard cannot be pasted: {0}</source>
        <translation>No se puede pegar lo que hay en el portapapeles: {0}</translation>
    </message>
    <message>
        <source>The clipboard holds no events, conditions or actions.</source>
        <translation>En el portapapeles no hay eventos, condiciones ni acciones.</translation>
    </message>
    <message>
        <source>Conditions and actions can only go into an event. Select one first.</source>
        <translation>Las condiciones y las acciones solo pueden ir en un evento. Selecciona uno primero.</translation>
    </message>
    <message>
        <source>This is not a sub-event, so it cannot move further out.</source>
        <translation>Esto no es un subevento, así que no puede ir más afuera.</translation>
    </message>
    <message>
        <source>There is no event above this one, at the same level, for it to go into.</source>
        <translation>Encima de este evento no hay otro del mismo nivel donde meterlo.</translation>
    </message>
    <message>
        <source>An event cannot go inside itself.</source>
        <translation>Un evento no puede ir dentro de sí mismo.</translation>
    </message>
    <message>
        <source>Select the condition that you want to invert.</source>
        <translation>Selecciona la condición que quieres invertir.</translation>
    </message>
    <message>
        <source>An event can have only one Else.</source>
        <translation>Un evento solo puede tener un “Si no”.</translation>
    </message>
    <message>
        <source>Sub-events can be at most {0} levels deep.</source>
        <translation>Los subeventos pueden tener como máximo {0} niveles.</translation>
    </message>
    <message>
        <source>A trigger or Else always comes first in its event.</source>
        <translation>Un disparador o un “Si no” siempre va primero en su evento.</translation>
    </message>
    <message>
        <source>A project needs at least one layout.</source>
        <translation>Un proyecto necesita al menos una escena.</translation>
    </message>
    <message>
        <source>A layout needs at least one layer.</source>
        <translation>Una escena necesita al menos una capa.</translation>
    </message>
    <message>
        <source>The name “{0}” is already in use.</source>
        <translation>El nombre “{0}” ya está en uso.</translation>
    </message>
    <message>
        <source>A project can have at most {0} collision groups.</source>
        <translation>Un proyecto puede tener como máximo {0} grupos de choques.</translation>
    </message>
    <message>
        <source>Only an event, a group or a function can have sub-events.</source>
        <translation>Solo un evento, un grupo o una función pueden tener subeventos.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both triggers. An event and its sub-events can have only one between them, unless they share an OR block.</source>
        <translation>“{0}” y “{1}” son disparadores. Entre un evento y sus subeventos solo puede haber uno, salvo que compartan un bloque O.</translation>
    </message>
    <message>
        <source>“{0}” cannot be the name of a file. Keep to letters, digits, spaces, - and _.</source>
        <translation>“{0}” no puede ser el nombre de un archivo. Usa solo letras, cifras, espacios, - y _.</translation>
    </message>
    <message>
        <source>“{0}” is a name for an image, a sound or a font. Use an ending such as .txt or .json.</source>
        <translation>“{0}” es un nombre de imagen, sonido o fuente. Usa una extensión como .txt o .json.</translation>
    </message>
    <message>
        <source>Give each parameter a name.</source>
        <translation>Dale un nombre a cada parámetro.</translation>
    </message>
    <message>
        <source>There is a variable called “{0}” already. Give the parameter another name.</source>
        <translation>Ya hay una variable llamada “{0}”. Dale otro nombre al parámetro.</translation>
    </message>
    <message>
        <source>{0} has {1} already, from the family {2}.</source>
        <translation>{0} ya tiene {1}, de la familia {2}.</translation>
    </message>
    <message>
        <source>Folders cannot be nested any deeper.</source>
        <translation>No se pueden anidar más carpetas.</translation>
    </message>
    <message>
        <source>A folder&apos;s name cannot have a slash in it.</source>
        <translation>El nombre de una carpeta no puede llevar una barra.</translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Una carpeta no puede ir dentro de sí misma.</translation>
    </message>
    <message>
        <source>{0} cannot take the place of {1} here. {2}</source>
        <translation>{0} no puede sustituir a {1} aquí. {2}</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>Follow X</source>
        <translation>Seguir X</translation>
    </message>
    <message>
        <source>Follow Y</source>
        <translation>Seguir Y</translation>
    </message>
    <message>
        <source>Follow angle</source>
        <translation>Seguir ángulo</translation>
    </message>
    <message>
        <source>Follow size</source>
        <translation>Seguir tamaño</translation>
    </message>
    <message>
        <source>Follow opacity</source>
        <translation>Seguir opacidad</translation>
    </message>
    <message>
        <source>Follow visibility</source>
        <translation>Seguir visibilidad</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>A tag is longer than {0} bytes, so the game was stopped.</source>
        <translation>Una etiqueta ocupa más de {0} bytes, así que se detuvo el juego.</translation>
    </message>
    <message>
        <source>One instance has more than {0} timers or tweens, so the game was stopped.</source>
        <translation>Una instancia tiene más de {0} temporizadores o interpolaciones, así que se detuvo el juego.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>etiqueta</translation>
    </message>
</context>
<context>
    <name>EightDirection</name>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>The ways in which it can be steered. With four, up and down win over left and right.</source>
        <translation>Las direcciones en que se puede mover. Con cuatro, arriba y abajo tienen prioridad sobre izquierda y derecha.</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Ocho</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>How the object turns to face the way that it is going. It does not turn into a solid.</source>
        <translation>Cómo gira el objeto para mirar hacia donde va. No gira si eso lo mete en un sólido.</translation>
    </message>
    <message>
        <source>Smoothly</source>
        <translation>Suavemente</translation>
    </message>
    <message>
        <source>In steps of 45°</source>
        <translation>En pasos de 45°</translation>
    </message>
    <message>
        <source>In steps of 90°</source>
        <translation>En pasos de 90°</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>No gira</translation>
    </message>
    <message>
        <source>Slide along slants</source>
        <translation>Deslizarse por pendientes</translation>
    </message>
    <message>
        <source>Set sliding</source>
        <translation>Activar o desactivar deslizamiento</translation>
    </message>
    <message>
        <source>Lets it glide along slanted and round solids, which would otherwise stop it.</source>
        <translation>Le permite deslizarse por sólidos inclinados y redondos, que de otro modo lo detendrían.</translation>
    </message>
    <message>
        <source>8 Direction</source>
        <translation>8 direcciones</translation>
    </message>
    <message>
        <source>Walks up, down, left, right and diagonally, seen from above. Solids stop it.</source>
        <translation>Camina hacia arriba, abajo, izquierda, derecha y en diagonal, visto desde arriba. Los sólidos lo detienen.</translation>
    </message>
    <message>
        <source>Set sliding along slants to {value}</source>
        <translation>Deslizarse por pendientes: {value}</translation>
    </message>
</context>
<context>
    <name>ElementForm</name>
    <message>
        <source>Just for this element</source>
        <translation>Solo para este elemento</translation>
    </message>
    <message>
        <source>Same as body</source>
        <translation>Como el cuerpo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Same as body (%1)</source>
        <translation>Como el cuerpo (%1)</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{0}” is not one of the names that can be used here.</source>
        <translation>“{0}” no es uno de los nombres que se pueden usar aquí.</translation>
    </message>
    <message>
        <source>This layout has no layer “{0}”.</source>
        <translation>Esta escena no tiene la capa “{0}”.</translation>
    </message>
    <message>
        <source>Triggers set each other off more than {0} deep, so the game was stopped.</source>
        <translation>Los disparadores se activaron en cadena más de {0} veces, así que el juego se detuvo.</translation>
    </message>
    <message>
        <source>The game was stopped.</source>
        <translation>El juego se detuvo.</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for a loop that never ends.</source>
        <translation>Un fotograma necesitó demasiados pasos, así que el juego se detuvo. Busca un bucle que no termine nunca.</translation>
    </message>
    <message>
        <source>A text grew to more than {0} bytes, so the game was stopped.</source>
        <translation>Un texto creció hasta pasar de {0} bytes, así que el juego se detuvo.</translation>
    </message>
    <message>
        <source>{0} was given a number that is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>{0} recibió un valor que es infinito, demasiado grande o no es un número. Se ignoró.</translation>
    </message>
    <message>
        <source>A number is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>Un valor es infinito, demasiado grande o no es un número. Se ignoró.</translation>
    </message>
    <message>
        <source>The game ran out of memory.</source>
        <translation>El juego se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Loops run inside each other more than {0} deep, so the game was stopped.</source>
        <translation>Hay más de {0} bucles uno dentro de otro, así que el juego se detuvo.</translation>
    </message>
    <message>
        <source>Too many physics bodies lie on top of each other, so the game was stopped.</source>
        <translation>Hay demasiados cuerpos físicos unos encima de otros, así que el juego se detuvo.</translation>
    </message>
    <message>
        <source>There are more than {0} physics bodies, so the game was stopped.</source>
        <translation>Hay más de {0} cuerpos físicos, así que el juego se detuvo.</translation>
    </message>
    <message>
        <source>There are more than {0} instances. Something creates them without end.</source>
        <translation>Hay más de {0} instancias. Algo las crea sin parar.</translation>
    </message>
    <message>
        <source>There are more than {0} joints. Something creates them without end.</source>
        <translation>Hay más de {0} uniones. Algo las crea sin parar.</translation>
    </message>
    <message>
        <source>Functions call each other more than {0} deep, so the game was stopped. Look for one that calls itself without end.</source>
        <translation>Las funciones se llaman entre sí a más de {0} niveles, así que se detuvo el juego. Busca una que se llame a sí misma sin fin.</translation>
    </message>
    <message>
        <source>Functions and triggers run too deep inside each other, so the game was stopped.</source>
        <translation>Las funciones y los disparadores se anidan a demasiada profundidad, así que se detuvo el juego.</translation>
    </message>
    <message>
        <source>Texts, arrays and the like would hold more than {0} bytes together, so the game was stopped.</source>
        <translation>Los textos, matrices y similares iban a ocupar más de {0} bytes en total, así que se detuvo el juego.</translation>
    </message>
    <message>
        <source>More than {0} waits are pending. Something begins them without end.</source>
        <translation>Hay más de {0} esperas pendientes. Algo las inicia sin fin.</translation>
    </message>
    <message>
        <source>The game was not saved, because its storage holds at most {0} bytes.</source>
        <translation>No se guardó la partida, porque el almacén admite como máximo {0} bytes.</translation>
    </message>
    <message>
        <source>The saved game “{0}” cannot be loaded. {1}</source>
        <translation>No se puede cargar la partida guardada “{0}”. {1}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está dañada.</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for too many instances in one place.</source>
        <translation>Un fotograma necesitó demasiados pasos, así que el juego se detuvo. Busca demasiadas instancias en un mismo lugar.</translation>
    </message>
    <message>
        <source>The layout “{0}” is being played, and is no longer in the project.</source>
        <translation>Se está jugando la escena “{0}”, que ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>A function could change the game, so it cannot be called here.</source>
        <translation>Una función podría cambiar el juego, así que aquí no se puede llamar.</translation>
    </message>
    <message>
        <source>“{0}” can only be used in an event.</source>
        <translation>“{0}” solo se puede usar en un evento.</translation>
    </message>
    <message>
        <source>There is no instance with the UID {0}.</source>
        <translation>No hay ninguna instancia con el UID {0}.</translation>
    </message>
    <message>
        <source>A value was to be changed at an event or action that this frame did not reach.</source>
        <translation>Había que cambiar un valor en un evento o una acción a los que este fotograma no llegó.</translation>
    </message>
    <message>
        <source>An array needs a list in square brackets, such as [1, 2, 3].</source>
        <translation>Una matriz necesita una lista entre corchetes, como [1, 2, 3].</translation>
    </message>
    <message>
        <source>A dictionary needs keys and values in braces.</source>
        <translation>Un diccionario necesita claves y valores entre llaves.</translation>
    </message>
    <message>
        <source>JSON cannot hold a number that is infinite or not a number at all. It was ignored.</source>
        <translation>JSON no puede guardar un número infinito o que no es un número. Se ignoró.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Aim with the mouse and knock the kings off their towers.</source>
        <translation>Apunta con el ratón y derriba a los reyes de sus torres.</translation>
    </message>
    <message>
        <source>Drive over hills and a rope bridge that can break, and find the key to the door.</source>
        <translation>Conduce por colinas y por un puente colgante que puede romperse, y encuentra la llave de la puerta.</translation>
    </message>
    <message>
        <source>Dive deep, leap high and eat every firefly before time runs out.</source>
        <translation>Bucea hondo, salta alto y cómete todas las luciérnagas antes de que se acabe el tiempo.</translation>
    </message>
    <message>
        <source>Two players escape from a manor, and collision filters decide what each can touch.</source>
        <translation>Dos jugadores escapan de una mansión, y los filtros de choques deciden qué puede tocar cada uno.</translation>
    </message>
    <message>
        <source>Shoot away the shield pods and hit the core before they grow back.</source>
        <translation>Destruye a tiros las cápsulas del escudo y dale al núcleo antes de que vuelvan a crecer.</translation>
    </message>
    <message>
        <source>Clear groups of gems, and beat your best score.</source>
        <translation>Elimina grupos de gemas y supera tu mejor puntuación.</translation>
    </message>
    <message>
        <source>Hold the landing pad against five waves of bugs.</source>
        <translation>Defiende la plataforma de aterrizaje de cinco oleadas de bichos.</translation>
    </message>
    <message>
        <source>Run and jump through three levels, and bring the carrots home.</source>
        <translation>Corre y salta por tres niveles, y lleva las zanahorias a casa.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Vista cenital</translation>
    </message>
    <message>
        <source>Throw balls at a tower of crates, and knock the stars down.</source>
        <translation>Lanza bolas a una torre de cajas y derriba las estrellas.</translation>
    </message>
    <message>
        <source>Run and jump, collect the coins, and reach the flag.</source>
        <translation>Corre, salta, recoge las monedas y llega a la bandera.</translation>
    </message>
    <message>
        <source>Walk through a garden, find the gems, and keep away from the slimes.</source>
        <translation>Recorre un jardín, encuentra las gemas y esquiva a los limos.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The export was canceled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Elige una carpeta.</translation>
    </message>
    <message>
        <source>{0} is already there, and is no export of Topple&apos;s. Choose another folder.</source>
        <translation>{0} ya existe y no es una exportación de Topple. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>To play, run play.sh. F11 switches to fullscreen and back.

This game was made with Topple. It comes with libraries and fonts by others: licenses/ has their terms, and says where their source code is.</source>
        <translation>Para jugar, ejecuta play.sh. F11 activa y desactiva la pantalla completa.

Este juego se hizo con Topple. Incluye bibliotecas y fuentes de terceros: licenses/ tiene sus condiciones y dice dónde está su código fuente.</translation>
    </message>
    <message>
        <source>A game for Linux can be exported only on Linux.</source>
        <translation>Un juego para Linux solo se puede exportar en Linux.</translation>
    </message>
    <message>
        <source>{0} is missing. Build or install Topple again.</source>
        <translation>Falta {0}. Vuelve a compilar o instalar Topple.</translation>
    </message>
    <message>
        <source>The program ldd could not say which libraries {0} needs.</source>
        <translation>El programa ldd no pudo decir qué bibliotecas necesita {0}.</translation>
    </message>
    <message>
        <source>No license was found for these files. Add theirs before you give the game away: {0}</source>
        <translation>No se encontró la licencia de estos archivos. Agrégala antes de repartir el juego: {0}</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>Cargando el juego</translation>
    </message>
    <message>
        <source>A browser plays this game only from a web server. Upload it, or use Preview in browser in Topple.</source>
        <translation>Un navegador solo abre este juego desde un servidor web. Súbelo, o usa Vista previa en el navegador en Topple.</translation>
    </message>
    <message>
        <source>This game needs a browser with JavaScript, WebAssembly and WebGL 2.</source>
        <translation>Este juego necesita un navegador con JavaScript, WebAssembly y WebGL 2.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>No se pudo cargar el juego.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>El juego terminó.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>The web runtime of this version of Topple has not been built. Run scripts/build-web in Topple&apos;s source folder, and try again. If you installed Topple from there, install it again too.</source>
        <translation>El motor web de esta versión de Topple no está compilado. Ejecuta scripts/build-web en la carpeta del código de Topple y vuelve a intentarlo. Si instalaste Topple desde allí, vuelve a instalarlo también.</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>Elige una carpeta o escribe su ruta completa.</translation>
    </message>
    <message>
        <source>An export takes the place of its folder, so that cannot be the current one.</source>
        <translation>Una exportación reemplaza su carpeta, así que no puede ser la carpeta actual.</translation>
    </message>
    <message>
        <source>{0} was added or changed after the last export, and would be lost. Move it, or choose another folder.</source>
        <translation>{0} se agregó o se modificó después de la última exportación y se perdería. Muévelo o elige otra carpeta.</translation>
    </message>
    <message>
        <source>{0} has other files in it, and an export needs a folder to itself. Name a new or empty one.</source>
        <translation>{0} contiene otros archivos, y una exportación necesita una carpeta propia. Indica una nueva o vacía.</translation>
    </message>
</context>
<context>
    <name>Expressions</name>
    <message>
        <source>This is text, but a number is needed here. float(…) turns text into a number.</source>
        <translation>Esto es texto, pero aquí hace falta un número. float(…) convierte un texto en número.</translation>
    </message>
    <message>
        <source>Text is compared with a number: they are never equal.</source>
        <translation>Se compara un texto con un número: nunca son iguales.</translation>
    </message>
    <message>
        <source>+ adds numbers. To join text, use &amp;.</source>
        <translation>+ suma números. Para unir textos, usa &amp;.</translation>
    </message>
    <message>
        <source>Self can only be used in the conditions and actions of an object.</source>
        <translation>Self solo se puede usar en las condiciones y acciones de un objeto.</translation>
    </message>
    <message>
        <source>“{0}” is a variable, so it takes no parentheses.</source>
        <translation>“{0}” es una variable, así que no lleva paréntesis.</translation>
    </message>
    <message>
        <source>“{0}” is an object. Add a dot and what you want to know, as in {0}.X</source>
        <translation>“{0}” es un objeto. Añade un punto y lo que quieres saber, como en {0}.X</translation>
    </message>
    <message>
        <source>“{0}” is not known.</source>
        <translation>No se sabe qué es “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is not known. If it is text, put it between double quotes.</source>
        <translation>No se sabe qué es “{0}”. Si es un texto, ponlo entre comillas dobles.</translation>
    </message>
    <message>
        <source>The parentheses after an object take the number of one instance, as in Ball(0).X</source>
        <translation>En los paréntesis después de un objeto va el número de una instancia, como en Ball(0).X</translation>
    </message>
    <message>
        <source>“{0}” is a behavior. Add a dot and what you want to know.</source>
        <translation>“{0}” es un comportamiento. Añade un punto y lo que quieres saber.</translation>
    </message>
    <message>
        <source>“{0}” takes no parentheses.</source>
        <translation>“{0}” no lleva paréntesis.</translation>
    </message>
    <message>
        <source>{0} has no “{1}”.</source>
        <translation>{0} no tiene “{1}”.</translation>
    </message>
    <message>
        <source>“{0}” is a value, so no dot can follow it.</source>
        <translation>“{0}” es un valor, así que no puede llevar un punto después.</translation>
    </message>
    <message>
        <source>This has the wrong number of values. Write it as {0}</source>
        <translation>Aquí sobran o faltan valores. Escríbelo así: {0}</translation>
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
        <translation>Escribe “{0}” en lugar de “{1}”.</translation>
    </message>
    <message>
        <source>Put text between straight double quotes, like &quot;this&quot;.</source>
        <translation>Pon el texto entre comillas dobles rectas, &quot;así&quot;.</translation>
    </message>
    <message>
        <source>A comma cannot stand here. Write decimals with a point, as in 1.5.</source>
        <translation>Aquí no puede ir una coma. Escribe los decimales con punto, como en 1.5.</translation>
    </message>
    <message>
        <source>This “)” has no “(” before it.</source>
        <translation>Este “)” no tiene un “(” antes.</translation>
    </message>
    <message>
        <source>“{0}” cannot stand here.</source>
        <translation>“{0}” no puede ir aquí.</translation>
    </message>
    <message>
        <source>An operator, such as + or &amp;, is missing before this. Text goes between double quotes.</source>
        <translation>Antes de esto falta un operador, como + o &amp;. Los textos van entre comillas dobles.</translation>
    </message>
    <message>
        <source>This expression is too long or too deeply nested. Split it up.</source>
        <translation>Esta expresión es demasiado larga o tiene demasiados niveles. Divídela en partes.</translation>
    </message>
    <message>
        <source>This “(” is never closed.</source>
        <translation>Este “(” nunca se cierra.</translation>
    </message>
    <message>
        <source>This “?” needs a “:”, as in: test ? a : b</source>
        <translation>Este “?” necesita un “:”, como en: prueba ? a : b</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>A este texto le faltan las comillas de cierre.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Escribe un valor.</translation>
    </message>
    <message>
        <source>A value is missing after this.</source>
        <translation>Falta un valor después de esto.</translation>
    </message>
    <message>
        <source>A name is missing after this dot.</source>
        <translation>Falta un nombre después de este punto.</translation>
    </message>
    <message>
        <source>“{0}” returns nothing, so it can only be called as an action.</source>
        <translation>“{0}” no devuelve nada, así que solo se puede llamar como acción.</translation>
    </message>
    <message>
        <source>This expression is longer than {0} bytes. Keep a long text in a data file.</source>
        <translation>Esta expresión tiene más de {0} bytes. Guarda un texto largo en un archivo de datos.</translation>
    </message>
</context>
<context>
    <name>Fade</name>
    <message>
        <source>Fade in</source>
        <translation>Aparición</translation>
    </message>
    <message>
        <source>Set fade-in time</source>
        <translation>Cambiar tiempo de aparición</translation>
    </message>
    <message>
        <source>The seconds that it takes to appear. With 0 it is there at once.</source>
        <translation>Los segundos que tarda en aparecer. Con 0 aparece de inmediato.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Set wait time</source>
        <translation>Cambiar tiempo de espera</translation>
    </message>
    <message>
        <source>The seconds between fading in and fading out.</source>
        <translation>Los segundos entre la aparición y la desaparición.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Desaparición</translation>
    </message>
    <message>
        <source>Set fade-out time</source>
        <translation>Cambiar tiempo de desaparición</translation>
    </message>
    <message>
        <source>The seconds that it takes to vanish. With 0 it never fades out.</source>
        <translation>Los segundos que tarda en desaparecer. Con 0 nunca desaparece.</translation>
    </message>
    <message>
        <source>Start at once</source>
        <translation>Empezar de inmediato</translation>
    </message>
    <message>
        <source>Whether it fades as soon as it exists, or waits for Start fade.</source>
        <translation>Si el fundido empieza en cuanto existe o espera a “Iniciar fundido”.</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>Destruir después</translation>
    </message>
    <message>
        <source>Whether it is destroyed when it has faded out.</source>
        <translation>Si se destruye cuando ha desaparecido.</translation>
    </message>
    <message>
        <source>On faded in</source>
        <translation>Al terminar de aparecer</translation>
    </message>
    <message>
        <source>Runs when it has fully appeared.</source>
        <translation>Se ejecuta cuando ha aparecido por completo.</translation>
    </message>
    <message>
        <source>On wait finished</source>
        <translation>Al terminar la espera</translation>
    </message>
    <message>
        <source>Runs when it is about to fade out.</source>
        <translation>Se ejecuta cuando va a empezar a desaparecer.</translation>
    </message>
    <message>
        <source>On faded out</source>
        <translation>Al terminar de desaparecer</translation>
    </message>
    <message>
        <source>Runs when it has vanished, before it is destroyed.</source>
        <translation>Se ejecuta cuando ha desaparecido, antes de destruirse.</translation>
    </message>
    <message>
        <source>Is fading</source>
        <translation>Está en un fundido</translation>
    </message>
    <message>
        <source>Keeps the instances that are fading in, waiting or fading out.</source>
        <translation>Se queda con las instancias que están apareciendo, esperando o desapareciendo.</translation>
    </message>
    <message>
        <source>Start fade</source>
        <translation>Iniciar fundido</translation>
    </message>
    <message>
        <source>Starts it fading, unless it is already. Wait for previous actions waits for the end.</source>
        <translation>Inicia el fundido, si no está ya en curso. “Esperar a las acciones anteriores” espera a que termine.</translation>
    </message>
    <message>
        <source>Restart fade</source>
        <translation>Reiniciar fundido</translation>
    </message>
    <message>
        <source>Fades from the beginning. Wait for previous actions waits for the end.</source>
        <translation>Hace el fundido desde el principio. “Esperar a las acciones anteriores” espera a que termine.</translation>
    </message>
    <message>
        <source>Stop fade</source>
        <translation>Detener fundido</translation>
    </message>
    <message>
        <source>Leaves it at the opacity that it has now.</source>
        <translation>Lo deja con la opacidad que tiene ahora.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Fades it in, waits, and fades it out: an explosion, a message, a trail.</source>
        <translation>Lo hace aparecer poco a poco, espera y lo hace desaparecer: una explosión, un mensaje, una estela.</translation>
    </message>
    <message>
        <source>Set fade-in time to {value} seconds</source>
        <translation>Cambiar tiempo de aparición a {value} segundos</translation>
    </message>
    <message>
        <source>Set wait time to {value} seconds</source>
        <translation>Cambiar tiempo de espera a {value} segundos</translation>
    </message>
    <message>
        <source>Set fade-out time to {value} seconds</source>
        <translation>Cambiar tiempo de desaparición a {value} segundos</translation>
    </message>
</context>
<context>
    <name>Families</name>
    <message>
        <source>One event for the family works for all its members, and each of them gets the family&apos;s variables and behaviors.</source>
        <translation>Un evento de la familia sirve para todos sus miembros, y cada uno recibe las variables y los comportamientos de la familia.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Add family</source>
        <translation>Añadir familia</translation>
    </message>
    <message>
        <source>Choose the members of {0}</source>
        <translation>Elegir los miembros de {0}</translation>
    </message>
    <message>
        <source>Choose the families of {0}</source>
        <translation>Elegir las familias de {0}</translation>
    </message>
    <message>
        <source>Choose the container of {0}</source>
        <translation>Elegir el contenedor de {0}</translation>
    </message>
    <message>
        <source>Each {0} comes with one of every object that you tick. They are created, picked and destroyed together, as a tank and its turret are.</source>
        <translation>Cada {0} viene con una instancia de cada objeto que marques. Se crean, se seleccionan y se destruyen juntos, como un tanque y su torreta.</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Editar variable</translation>
    </message>
    <message>
        <source>This does not exist. Click the pencil to take it out.</source>
        <translation>Esto no existe. Haz clic en el lápiz para quitarlo.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>Choose families…</source>
        <translation>Elegir familias…</translation>
    </message>
    <message>
        <source>A family lets one event work for several objects, such as all enemies.</source>
        <translation>Una familia permite que un evento sirva para varios objetos, como todos los enemigos.</translation>
    </message>
    <message>
        <source>From {0} it has: {1}</source>
        <translation>De {0} tiene: {1}</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>Elegir miembros…</translation>
    </message>
    <message>
        <source>Click the pencil to choose the objects that belong to it.</source>
        <translation>Haz clic en el lápiz para elegir los objetos que le pertenecen.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>Choose what comes with it…</source>
        <translation>Elegir qué lo acompaña…</translation>
    </message>
    <message>
        <source>A container gives each instance partners of its own, such as a health bar.</source>
        <translation>Un contenedor da a cada instancia sus propios acompañantes, como una barra de vida.</translation>
    </message>
    <message>
        <source>It is created, picked and destroyed together with:</source>
        <translation>Se crea, se selecciona y se destruye junto con:</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Expected {0}, but found {1}.</source>
        <translation>Se esperaba {0}, pero se encontró {1}.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation>La clave “{0}” aparece dos veces.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>“{0}” is missing.</source>
        <translation>Falta “{0}”.</translation>
    </message>
    <message>
        <source>two numbers, such as [32, 32]</source>
        <translation>un par de números, como [32, 32]</translation>
    </message>
    <message>
        <source>a color, such as &quot;#e5484d&quot;</source>
        <translation>un color, como &quot;#e5484d&quot;</translation>
    </message>
    <message>
        <source>“{0}” is not one of: {1}.</source>
        <translation>“{0}” no es ninguna de estas opciones: {1}.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>no tienes permiso</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>Cannot be read: {0}.</source>
        <translation>No se puede leer: {0}.</translation>
    </message>
    <message>
        <source>Cannot be written: {0}.</source>
        <translation>No se puede escribir: {0}.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Esto no es texto UTF-8. Guarda el archivo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>The file ends too early: a bracket, a brace or a quote is not closed.</source>
        <translation>El archivo termina antes de tiempo: falta cerrar un corchete, una llave o unas comillas.</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict.</source>
        <translation>El archivo tiene un conflicto de fusión sin resolver.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation>Esto no es JSON válido: {0}.</translation>
    </message>
    <message>
        <source>The file nests more than {0} levels deep.</source>
        <translation>El archivo tiene más de {0} niveles, uno dentro de otro.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>un número, un texto, true o false</translation>
    </message>
    <message>
        <source>an object and an instruction, such as &quot;Ball.destroy&quot;</source>
        <translation>un objeto con una instrucción, como &quot;Ball.destroy&quot;</translation>
    </message>
    <message>
        <source>“{0}” cannot be used here.</source>
        <translation>“{0}” no se puede usar aquí.</translation>
    </message>
    <message>
        <source>a whole number that is neither negative nor huge</source>
        <translation>un número entero que no sea negativo ni enorme</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>un número que no sea negativo</translation>
    </message>
    <message>
        <source>The width and the height must be between 1 and {0}.</source>
        <translation>El ancho y el alto deben estar entre 1 y {0}.</translation>
    </message>
    <message>
        <source>This must be a whole number from 1 to {0}.</source>
        <translation>Esto debe ser un número entero de 1 a {0}.</translation>
    </message>
    <message>
        <source>“{0}” is not inside the project&apos;s folder.</source>
        <translation>“{0}” no está dentro de la carpeta del proyecto.</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>“{0}” aparece dos veces en la lista.</translation>
    </message>
    <message>
        <source>This is not a Topple project: it has no “topple” key.</source>
        <translation>Esto no es un proyecto de Topple: no tiene la clave “topple”.</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>una versión de formato, como 1</translation>
    </message>
    <message>
        <source>This was saved by a newer Topple, in format {0}. This one reads up to format {1}: update Topple to open it.</source>
        <translation>Esto se guardó con un Topple más nuevo, en el formato {0}. Este lee hasta el formato {1}: actualiza Topple para abrirlo.</translation>
    </message>
    <message>
        <source>Another file of this name is in the way. Move it, and save again.</source>
        <translation>Ya hay otro archivo con este nombre. Muévelo y vuelve a guardar.</translation>
    </message>
    <message>
        <source>Something else has changed this file since the project was opened.</source>
        <translation>Algo más cambió este archivo desde que se abrió el proyecto.</translation>
    </message>
    <message>
        <source>&quot;all&quot; or a list of group names, such as [&quot;Walls&quot;]</source>
        <translation>&quot;all&quot; o una lista de nombres de grupos, como [&quot;Walls&quot;]</translation>
    </message>
    <message>
        <source>a whole number, such as -1</source>
        <translation>un número entero, como -1</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>un nombre entre comillas</translation>
    </message>
    <message>
        <source>a left, top, width and height in pixels, such as [64, 0, 32, 32]</source>
        <translation>izquierda, arriba, ancho y alto en píxeles, como [64, 0, 32, 32]</translation>
    </message>
    <message>
        <source>a list of animations</source>
        <translation>una lista de animaciones</translation>
    </message>
    <message>
        <source>There is no stick or trigger “{0}”.</source>
        <translation>No hay ninguna palanca ni gatillo “{0}”.</translation>
    </message>
    <message>
        <source>a number from -100 to 100</source>
        <translation>un número de -100 a 100</translation>
    </message>
    <message>
        <source>A step needs one of: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</source>
        <translation>Un paso necesita uno de estos: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>una lista de nombres</translation>
    </message>
    <message>
        <source>The shape of a tile has at most {0} points, each between [0, 0] and [1, 1].</source>
        <translation>La forma de una baldosa tiene como máximo {0} puntos, cada uno entre [0, 0] y [1, 1].</translation>
    </message>
    <message>
        <source>the number of a tile, from 0</source>
        <translation>el número de una baldosa, desde 0</translation>
    </message>
    <message>
        <source>Tile {0} is given two shapes.</source>
        <translation>La baldosa {0} tiene asignadas dos formas.</translation>
    </message>
    <message>
        <source>A tilemap can have at most {0} columns and {0} rows.</source>
        <translation>Un mapa de baldosas puede tener como máximo {0} columnas y {0} filas.</translation>
    </message>
    <message>
        <source>a list with a text for each row of tiles</source>
        <translation>una lista con un texto por cada fila de baldosas</translation>
    </message>
    <message>
        <source>“{0}” is not a tile. Write 5 for tile 5, a dot for none, and 3x5 for three of tile 5.</source>
        <translation>“{0}” no es una baldosa. Escribe 5 para la baldosa 5, un punto para ninguna y 3x5 para tres baldosas 5.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Línea {0}: {1}</translation>
    </message>
    <message>
        <source>This is a link that leads out of the project, so it is not read.</source>
        <translation>Es un enlace que sale del proyecto, así que no se lee.</translation>
    </message>
    <message>
        <source>This is damaged.</source>
        <translation>Esto está dañado.</translation>
    </message>
    <message>
        <source>The replay is damaged: its steps play {0} frames, but {1} were recorded.</source>
        <translation>La repetición está dañada: sus pasos juegan {0} fotogramas, pero se grabaron {1}.</translation>
    </message>
    <message>
        <source>The project was edited too often while this was recorded.</source>
        <translation>El proyecto se editó demasiadas veces mientras se grababa.</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>ocupa más de {0} MB</translation>
    </message>
    <message>
        <source>A comment starts with // or /*.</source>
        <translation>Un comentario empieza por // o /*.</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>Este comentario no está cerrado.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, so it cannot be changed. Mend its file, restore an earlier version, or delete it.</source>
        <translation>“{0}” está dañado, así que no se puede cambiar. Repara su archivo, restaura una versión anterior o elimínalo.</translation>
    </message>
    <message>
        <source>It would be larger than {0} MB, and could not be opened again.</source>
        <translation>Ocuparía más de {0} MB y no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>A link on its way leads out of the project, so it is not written.</source>
        <translation>Un enlace de su ruta lleva fuera del proyecto, así que no se escribe.</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>El archivo tiene más de {0} valores.</translation>
    </message>
    <message>
        <source>There are more than {0} of these.</source>
        <translation>Hay más de {0}.</translation>
    </message>
</context>
<context>
    <name>FilterEditor</name>
    <message>
        <source>Collision filters</source>
        <translation>Filtros de choques</translation>
    </message>
    <message>
        <source>What happens when two bodies meet</source>
        <translation>Qué pasa cuando se encuentran dos cuerpos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>A sensor collides with nothing, whatever its filter says. With nothing ticked under Notify, it is notified of everything.</source>
        <translation>Un sensor no choca con nada, diga lo que diga su filtro. Si no tiene nada marcado en Detectar, lo detecta todo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>“{0}” is in no group, so nothing collides with it.</source>
        <translation>“{0}” no está en ningún grupo, así que nada choca con él.</translation>
    </message>
    <message>
        <source>“{0}” has nothing ticked under Collide.</source>
        <translation>“{0}” no tiene nada marcado en Chocar.</translation>
    </message>
    <message>
        <source>“{0}” collides with all groups.</source>
        <translation>“{0}” choca con todos los grupos.</translation>
    </message>
    <message>
        <source>“{0}” has no tick under Collide for any group that “{1}” is in, such as {2}.</source>
        <translation>“{0}” no tiene marcado en Chocar ningún grupo en el que esté “{1}”, como {2}.</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, and “{1}” is in all groups.</source>
        <translation>“{0}” choca con el grupo {2}, y “{1}” está en todos los grupos.</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, which “{1}” is in.</source>
        <translation>“{0}” choca con el grupo {2}, en el que está “{1}”.</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index above 0 they always collide, whatever is ticked.</source>
        <translation>Los dos tienen el índice de grupo {0}. Con el mismo índice mayor que 0 siempre chocan, sin importar lo marcado.</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index below 0 they never collide, whatever is ticked.</source>
        <translation>Los dos tienen el índice de grupo {0}. Con el mismo índice menor que 0 nunca chocan, sin importar lo marcado.</translation>
    </message>
    <message>
        <source>Both sides must agree to collide.</source>
        <translation>Para chocar, los dos deben estar de acuerdo.</translation>
    </message>
    <message>
        <source>“{0}” is notified, because “{1}” is in the group {2}.</source>
        <translation>“{0}” lo detecta, porque “{1}” está en el grupo {2}.</translation>
    </message>
    <message>
        <source>“{0}” is notified of nothing.</source>
        <translation>“{0}” no detecta nada.</translation>
    </message>
    <message>
        <source>“{0}” is not notified of any group that “{1}” is in.</source>
        <translation>“{0}” no detecta ningún grupo en el que esté “{1}”.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” collide.</source>
        <translation>Dos cuerpos con “{0}” chocan.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” ignore each other.</source>
        <translation>Dos cuerpos con “{0}” se ignoran.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” pass through each other, and both are notified.</source>
        <translation>Dos cuerpos con “{0}” se atraviesan, y los dos lo detectan.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” collide.</source>
        <translation>“{0}” y “{1}” chocan.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” ignore each other.</source>
        <translation>“{0}” y “{1}” se ignoran.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and both are notified.</source>
        <translation>“{0}” y “{1}” se atraviesan, y los dos lo detectan.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and “{2}” is notified.</source>
        <translation>“{0}” y “{1}” se atraviesan, y “{2}” lo detecta.</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Sin filtro</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Chocar</translation>
    </message>
    <message>
        <source>Only notify</source>
        <translation>Solo detectar</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>These use it. An element goes back to its body&apos;s filter, an instance to its object&apos;s, and an object to no filter:</source>
        <translation>Estos lo usan. Un elemento vuelve al filtro de su cuerpo, una instancia al de su objeto, y un objeto se queda sin filtro:</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>Estos eventos lo usan. Se conservan y se marcan como problemas:</translation>
    </message>
    <message>
        <source>These filters lose their ticks for it, which may change what they collide with:</source>
        <translation>Estos filtros dejan de tenerlo marcado, lo que puede cambiar con qué chocan:</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>y {0} más</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The groups that it belongs to.</source>
        <translation>Los grupos a los que pertenece.</translation>
    </message>
    <message>
        <source>The groups that it bumps into. The other side must agree.</source>
        <translation>Los grupos con los que choca. El otro también debe estar de acuerdo.</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>The groups that set off its contact and overlap triggers.</source>
        <translation>Los grupos que activan sus disparadores de contacto y de superposición.</translation>
    </message>
    <message>
        <source>Row is notified</source>
        <translation>La fila detecta</translation>
    </message>
    <message>
        <source>Column is notified</source>
        <translation>La columna detecta</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>“{0}” is notified, because it hears of all groups.</source>
        <translation>“{0}” detecta al otro, porque detecta todos los grupos.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Buscar todas las referencias</translation>
    </message>
    <message>
        <source>Replace object everywhere…</source>
        <translation>Reemplazar objeto en todas partes…</translation>
    </message>
    <message>
        <source>These events use no object.</source>
        <translation>Estos eventos no usan ningún objeto.</translation>
    </message>
    <message>
        <source>The project has no other object.</source>
        <translation>El proyecto no tiene otro objeto.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Hoja de eventos</translation>
    </message>
    <message>
        <source>Global variable</source>
        <translation>Variable global</translation>
    </message>
    <message>
        <source>Game test</source>
        <translation>Prueba del juego</translation>
    </message>
    <message>
        <source>Part of this assembly</source>
        <translation>Parte de este conjunto</translation>
    </message>
    <message>
        <source>Member of this family</source>
        <translation>Miembro de esta familia</translation>
    </message>
    <message>
        <source>In a container with this object</source>
        <translation>En un contenedor con este objeto</translation>
    </message>
    <message>
        <source>Has this filter</source>
        <translation>Tiene este filtro</translation>
    </message>
    <message>
        <source>Runs this event sheet</source>
        <translation>Ejecuta esta hoja de eventos</translation>
    </message>
    <message>
        <source>Includes this event sheet</source>
        <translation>Incluye esta hoja de eventos</translation>
    </message>
    <message>
        <source>Uses this file</source>
        <translation>Usa este archivo</translation>
    </message>
    <message>
        <source>Instances on the layer “%1”: %2</source>
        <translation>Instancias en la capa “%1”: %2</translation>
    </message>
</context>
<context>
    <name>Flash</name>
    <message>
        <source>Flash</source>
        <translation>Parpadeo</translation>
    </message>
    <message>
        <source>Lets events make it blink for a while, as a player does who was hurt.</source>
        <translation>Permite que los eventos lo hagan parpadear un rato, como un jugador que ha recibido daño.</translation>
    </message>
    <message>
        <source>On flash ended</source>
        <translation>Al terminar el parpadeo</translation>
    </message>
    <message>
        <source>Runs when its time of blinking is up.</source>
        <translation>Se ejecuta cuando se acaba su tiempo de parpadeo.</translation>
    </message>
    <message>
        <source>Is flashing</source>
        <translation>Está parpadeando</translation>
    </message>
    <message>
        <source>Keeps the instances that are blinking.</source>
        <translation>Se queda con las instancias que están parpadeando.</translation>
    </message>
    <message>
        <source>Flash for {seconds} seconds, {onTime} on and {offTime} off</source>
        <translation>Parpadear durante {seconds} segundos, {onTime} visible y {offTime} oculto</translation>
    </message>
    <message>
        <source>Hides it at once, then shows and hides it in turn. It ends up visible. Wait for previous actions waits for the end.</source>
        <translation>Lo oculta de inmediato y luego lo muestra y lo oculta por turnos. Al final queda visible. “Esperar a las acciones anteriores” espera a que termine.</translation>
    </message>
    <message>
        <source>Seconds shown</source>
        <translation>Segundos visible</translation>
    </message>
    <message>
        <source>Seconds hidden</source>
        <translation>Segundos oculto</translation>
    </message>
    <message>
        <source>Seconds in all</source>
        <translation>Segundos en total</translation>
    </message>
    <message>
        <source>Stop flashing</source>
        <translation>Detener parpadeo</translation>
    </message>
    <message>
        <source>Ends the blinking and shows it, without running On flash ended.</source>
        <translation>Termina el parpadeo y lo muestra, sin ejecutar “Al terminar el parpadeo”.</translation>
    </message>
</context>
<context>
    <name>FramePanel</name>
    <message>
        <source>Trace the image</source>
        <translation>Calcar la imagen</translation>
    </message>
    <message>
        <source>Apply to all frames</source>
        <translation>Aplicar a todos los fotogramas</translation>
    </message>
    <message>
        <source>Apply to all animations</source>
        <translation>Aplicar a todas las animaciones</translation>
    </message>
    <message>
        <source>Reset to the sprite&apos;s</source>
        <translation>Restablecer al del sprite</translation>
    </message>
    <message>
        <source>This frame&apos;s origin:</source>
        <translation>Origen de este fotograma:</translation>
    </message>
    <message>
        <source>Collision polygon</source>
        <translation>Polígono de choque</translation>
    </message>
    <message>
        <source>This frame has a polygon of its own.</source>
        <translation>Este fotograma tiene su propio polígono.</translation>
    </message>
    <message>
        <source>This frame collides as the sprite does, until you move a point.</source>
        <translation>Este fotograma choca igual que el sprite, hasta que muevas un punto.</translation>
    </message>
    <message>
        <source>This frame&apos;s polygon:</source>
        <translation>Polígono de este fotograma:</translation>
    </message>
    <message>
        <source>This frame&apos;s image points:</source>
        <translation>Puntos de imagen de este fotograma:</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Mover después</translation>
    </message>
    <message>
        <source>Reverse the frames</source>
        <translation>Invertir los fotogramas</translation>
    </message>
    <message>
        <source>Duplicate frame</source>
        <translation>Duplicar fotograma</translation>
    </message>
    <message>
        <source>Delete frame</source>
        <translation>Eliminar fotograma</translation>
    </message>
    <message>
        <source>Reorder frames</source>
        <translation>Reordenar fotogramas</translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>Añadir imágenes…</translation>
    </message>
    <message>
        <source>Each image becomes a frame.</source>
        <translation>Cada imagen se convierte en un fotograma.</translation>
    </message>
    <message>
        <source>Slice a sheet…</source>
        <translation>Recortar una hoja…</translation>
    </message>
    <message>
        <source>Cuts frames from a sprite sheet: one image that holds them all.</source>
        <translation>Recorta fotogramas de una hoja de sprites: una imagen que los contiene todos.</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>Fotograma nuevo</translation>
    </message>
    <message>
        <source>Adds an empty frame to draw on (Ctrl+N)</source>
        <translation>Añade un fotograma vacío para dibujar (Ctrl+N)</translation>
    </message>
</context>
<context>
    <name>FunctionDialog</name>
    <message>
        <source>Add function</source>
        <translation>Añadir función</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>Editar función</translation>
    </message>
    <message>
        <source>A function holds actions that you write once, and call from any event sheet.</source>
        <translation>Una función contiene acciones que escribes una vez y llamas desde cualquier hoja de eventos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Such as AddPoints</source>
        <translation>Por ejemplo, SumarPuntos</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Optional: what it does</source>
        <translation>Opcional: qué hace</translation>
    </message>
    <message>
        <source>Copy picked: start with the instances that the caller has picked</source>
        <translation>Copiar selección: empezar con las instancias que ha seleccionado quien la llama</translation>
    </message>
    <message>
        <source>Nothing: it is called as an action</source>
        <translation>Nada: se llama como acción</translation>
    </message>
    <message>
        <source>A number: it is used in expressions</source>
        <translation>Un número: se usa en expresiones</translation>
    </message>
    <message>
        <source>A text: it is used in expressions</source>
        <translation>Un texto: se usa en expresiones</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Devuelve</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>The default of a number must be a number, such as 0 or 2.5.</source>
        <translation>El valor por defecto de un número debe ser un número, como 0 o 2.5.</translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>A function of this project.</source>
        <translation>Una función de este proyecto.</translation>
    </message>
    <message>
        <source>The functions that this project&apos;s event sheets declare.</source>
        <translation>Las funciones que declaran las hojas de eventos de este proyecto.</translation>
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
        <translation>botón superior izquierdo</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>botón superior derecho</translation>
    </message>
    <message>
        <source>left trigger</source>
        <translation>gatillo izquierdo</translation>
    </message>
    <message>
        <source>right trigger</source>
        <translation>gatillo derecho</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>left stick button</source>
        <translation>botón de la palanca izquierda</translation>
    </message>
    <message>
        <source>right stick button</source>
        <translation>botón de la palanca derecha</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>cruceta arriba</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>cruceta abajo</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>cruceta izquierda</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>cruceta derecha</translation>
    </message>
    <message>
        <source>left stick X</source>
        <translation>X de la palanca izquierda</translation>
    </message>
    <message>
        <source>left stick Y</source>
        <translation>Y de la palanca izquierda</translation>
    </message>
    <message>
        <source>right stick X</source>
        <translation>X de la palanca derecha</translation>
    </message>
    <message>
        <source>right stick Y</source>
        <translation>Y de la palanca derecha</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>any gamepad</source>
        <translation>cualquier mando</translation>
    </message>
    <message>
        <source>the first gamepad</source>
        <translation>el primer mando</translation>
    </message>
    <message>
        <source>the second gamepad</source>
        <translation>el segundo mando</translation>
    </message>
    <message>
        <source>the third gamepad</source>
        <translation>el tercer mando</translation>
    </message>
    <message>
        <source>the fourth gamepad</source>
        <translation>el cuarto mando</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
    <message>
        <source>On button pressed</source>
        <translation>Al presionar un botón</translation>
    </message>
    <message>
        <source>On {button} pressed on {pad}</source>
        <translation>Al presionar {button} en {pad}</translation>
    </message>
    <message>
        <source>Runs once when the button goes down. Buttons are named as on an Xbox pad: A is the lowest of the four.</source>
        <translation>Se ejecuta una vez cuando se presiona el botón. Los botones se llaman como en un mando de Xbox: A es el de más abajo de los cuatro.</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>Al soltar un botón</translation>
    </message>
    <message>
        <source>On {button} released on {pad}</source>
        <translation>Al soltar {button} en {pad}</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>Se ejecuta una vez cuando se suelta el botón.</translation>
    </message>
    <message>
        <source>On any button pressed</source>
        <translation>Al presionar cualquier botón</translation>
    </message>
    <message>
        <source>On any button pressed on {pad}</source>
        <translation>Al presionar cualquier botón en {pad}</translation>
    </message>
    <message>
        <source>Runs once for each button that goes down.</source>
        <translation>Se ejecuta una vez por cada botón que se presiona.</translation>
    </message>
    <message>
        <source>On any button released</source>
        <translation>Al soltar cualquier botón</translation>
    </message>
    <message>
        <source>On any button released on {pad}</source>
        <translation>Al soltar cualquier botón en {pad}</translation>
    </message>
    <message>
        <source>Runs once for each button that comes back up.</source>
        <translation>Se ejecuta una vez por cada botón que se suelta.</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>El botón está presionado</translation>
    </message>
    <message>
        <source>{button} is down on {pad}</source>
        <translation>Se mantiene presionado {button} en {pad}</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>Se cumple mientras el botón se mantiene presionado.</translation>
    </message>
    <message>
        <source>The name of the button that was last pressed or released, such as &quot;A&quot; or &quot;LeftShoulder&quot;.</source>
        <translation>El nombre del último botón que se presionó o se soltó, como &quot;A&quot; o &quot;LeftShoulder&quot;.</translation>
    </message>
    <message>
        <source>The same, for the gamepad with this number. The first is 0.</source>
        <translation>Lo mismo, para el mando con este número. El primero es 0.</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>mando</translation>
    </message>
    <message>
        <source>Sticks and triggers</source>
        <translation>Palancas y gatillos</translation>
    </message>
    <message>
        <source>Compare stick or trigger</source>
        <translation>Comparar palanca o gatillo</translation>
    </message>
    <message>
        <source>{axis} {op} {value} on {pad}</source>
        <translation>{axis} {op} {value} en {pad}</translation>
    </message>
    <message>
        <source>Compares how far a stick is pushed, from -100 (left or up) to 100, or a trigger, from 0 to 100. Of several gamepads, the one that is pushed furthest counts.</source>
        <translation>Compara cuánto se empuja una palanca, de -100 (izquierda o arriba) a 100, o un gatillo, de 0 a 100. Con varios mandos, cuenta el que más se empuja.</translation>
    </message>
    <message>
        <source>Stick or trigger</source>
        <translation>Palanca o gatillo</translation>
    </message>
    <message>
        <source>Set dead zone</source>
        <translation>Cambiar zona muerta</translation>
    </message>
    <message>
        <source>Set the dead zone to {percent}%</source>
        <translation>Cambiar la zona muerta a {percent}%</translation>
    </message>
    <message>
        <source>Sets how far a stick or trigger must be pushed before it counts, so that a worn one does not drift. At first it is 20%.</source>
        <translation>Fija cuánto hay que empujar una palanca o un gatillo para que cuente, de modo que no se muevan solos por el desgaste. Al principio es 20%.</translation>
    </message>
    <message>
        <source>Dead zone (%)</source>
        <translation>Zona muerta (%)</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>La palanca izquierda de cualquier mando, de -100 (izquierda) a 100 (derecha).</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>La palanca izquierda de cualquier mando, de -100 (arriba) a 100 (abajo).</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>La palanca derecha de cualquier mando, de -100 (izquierda) a 100 (derecha).</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>La palanca derecha de cualquier mando, de -100 (arriba) a 100 (abajo).</translation>
    </message>
    <message>
        <source>How far the left trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>Cuánto se aprieta el gatillo izquierdo de cualquier mando, de 0 a 100.</translation>
    </message>
    <message>
        <source>How far the right trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>Cuánto se aprieta el gatillo derecho de cualquier mando, de 0 a 100.</translation>
    </message>
    <message>
        <source>A stick or trigger by numbers: 0 and 1 are the left stick&apos;s X and Y, 2 and 3 the right one&apos;s, and 4 and 5 the triggers.</source>
        <translation>Una palanca o un gatillo por números: 0 y 1 son X e Y de la palanca izquierda, 2 y 3 los de la derecha, y 4 y 5 los gatillos.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>Connection and rumble</source>
        <translation>Conexión y vibración</translation>
    </message>
    <message>
        <source>Is connected</source>
        <translation>Está conectado</translation>
    </message>
    <message>
        <source>Has {pad}</source>
        <translation>Está conectado {pad}</translation>
    </message>
    <message>
        <source>True while the gamepad is plugged in.</source>
        <translation>Se cumple mientras el mando está conectado.</translation>
    </message>
    <message>
        <source>On connected</source>
        <translation>Al conectarse</translation>
    </message>
    <message>
        <source>On {pad} connected</source>
        <translation>Al conectarse {pad}</translation>
    </message>
    <message>
        <source>Runs when a gamepad is plugged in, and just after the game starts for those that already are.</source>
        <translation>Se ejecuta cuando se conecta un mando, y justo después de empezar el juego para los que ya lo están.</translation>
    </message>
    <message>
        <source>On disconnected</source>
        <translation>Al desconectarse</translation>
    </message>
    <message>
        <source>On {pad} disconnected</source>
        <translation>Al desconectarse {pad}</translation>
    </message>
    <message>
        <source>Runs when a gamepad is unplugged: a good time to pause. The others keep their numbers.</source>
        <translation>Se ejecuta cuando se desconecta un mando: un buen momento para pausar. Los demás conservan sus números.</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibrar</translation>
    </message>
    <message>
        <source>Rumble {pad} at {strength}% for {seconds} seconds</source>
        <translation>Hacer vibrar {pad} al {strength}% durante {seconds} segundos</translation>
    </message>
    <message>
        <source>Shakes the gamepad, if it can. “Any gamepad” shakes them all, and a strength of 0 stops it.</source>
        <translation>Hace vibrar el mando, si puede. “Cualquier mando” los hace vibrar todos, y una intensidad de 0 detiene la vibración.</translation>
    </message>
    <message>
        <source>Strength (%)</source>
        <translation>Intensidad (%)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>How many gamepads are plugged in, up to 4.</source>
        <translation>Cuántos mandos hay conectados, hasta 4.</translation>
    </message>
    <message>
        <source>The number of the gamepad that a trigger is about. The first is 0.</source>
        <translation>El número del mando al que se refiere un disparador. El primero es 0.</translation>
    </message>
    <message>
        <source>What the gamepad with this number calls itself. Empty if there is none.</source>
        <translation>El nombre con el que se identifica el mando con este número. Vacío si no hay ninguno.</translation>
    </message>
    <message>
        <source>The buttons and sticks of up to four game controllers.</source>
        <translation>Los botones y las palancas de hasta cuatro mandos.</translation>
    </message>
</context>
<context>
    <name>GroupDialog</name>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>Editar grupo</translation>
    </message>
    <message>
        <source>A group keeps events together. You can fold it away, and the game can switch it on and off.</source>
        <translation>Un grupo mantiene juntos varios eventos. Puedes plegarlo, y el juego puede activarlo y desactivarlo.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Such as Enemies</source>
        <translation>Por ejemplo, Enemigos</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>Opcional: para qué sirve</translation>
    </message>
    <message>
        <source>Active at the start</source>
        <translation>Activo al empezar</translation>
    </message>
</context>
<context>
    <name>Hierarchy</name>
    <message>
        <source>{0} was not added as a child, because it would have become a child of itself.</source>
        <translation>{0} no se añadió como hijo, porque habría pasado a ser hijo de sí mismo.</translation>
    </message>
    <message>
        <source>Add child</source>
        <translation>Añadir hijo</translation>
    </message>
    <message>
        <source>Add {object} as a child</source>
        <translation>Añadir {object} como hijo</translation>
    </message>
    <message>
        <source>The other object moves, turns, grows and fades with this one from now on, and can still move by itself.</source>
        <translation>Desde ahora, el otro objeto se mueve, gira, crece y se desvanece con este, y aún puede moverse por su cuenta.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Hijo</translation>
    </message>
    <message>
        <source>Destroy with parent</source>
        <translation>Destruir con el padre</translation>
    </message>
    <message>
        <source>Remove from parent</source>
        <translation>Separar del padre</translation>
    </message>
    <message>
        <source>Remove from its parent</source>
        <translation>Separar de su padre</translation>
    </message>
    <message>
        <source>It stays as it is, and no longer follows its parent.</source>
        <translation>Se queda como está y deja de seguir a su padre.</translation>
    </message>
    <message>
        <source>Remove child</source>
        <translation>Quitar hijo</translation>
    </message>
    <message>
        <source>Remove child {object}</source>
        <translation>Quitar hijo {object}</translation>
    </message>
    <message>
        <source>Lets go of those of the picked instances that are its children.</source>
        <translation>Suelta las instancias seleccionadas que sean hijas suyas.</translation>
    </message>
    <message>
        <source>How many children it has, not counting theirs.</source>
        <translation>Cuántos hijos tiene, sin contar los de ellos.</translation>
    </message>
    <message>
        <source>The UID of its parent, or -1.</source>
        <translation>El UID de su padre, o -1.</translation>
    </message>
    <message>
        <source>Has a parent</source>
        <translation>Tiene padre</translation>
    </message>
    <message>
        <source>Keeps the instances that are another&apos;s child.</source>
        <translation>Se queda con las instancias que son hijas de otra.</translation>
    </message>
    <message>
        <source>Has children</source>
        <translation>Tiene hijos</translation>
    </message>
    <message>
        <source>Keeps the instances that have at least one child.</source>
        <translation>Se queda con las instancias que tienen al menos un hijo.</translation>
    </message>
    <message>
        <source>Pick parent</source>
        <translation>Seleccionar padre</translation>
    </message>
    <message>
        <source>Pick the {object} that is {which}</source>
        <translation>Seleccionar el {object} que es {which}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that the picked ones are children of.</source>
        <translation>Se queda con las instancias de otro objeto de las que son hijas las seleccionadas.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>su padre</translation>
    </message>
    <message>
        <source>any of its ancestors</source>
        <translation>cualquiera de sus antepasados</translation>
    </message>
    <message>
        <source>its topmost ancestor</source>
        <translation>su antepasado más lejano</translation>
    </message>
    <message>
        <source>Pick children</source>
        <translation>Seleccionar hijos</translation>
    </message>
    <message>
        <source>Pick each {object} among {which}</source>
        <translation>Seleccionar cada {object} entre {which}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that are children of the picked ones.</source>
        <translation>Se queda con las instancias de otro objeto que son hijas de las seleccionadas.</translation>
    </message>
    <message>
        <source>its children</source>
        <translation>sus hijos</translation>
    </message>
    <message>
        <source>all its descendants</source>
        <translation>todos sus descendientes</translation>
    </message>
    <message>
        <source>its childless descendants</source>
        <translation>sus descendientes sin hijos</translation>
    </message>
    <message>
        <source>Parent and children</source>
        <translation>Padre e hijos</translation>
    </message>
</context>
<context>
    <name>ImageDialog</name>
    <message>
        <source>Image of %1</source>
        <translation>Imagen de %1</translation>
    </message>
</context>
<context>
    <name>ImageImport</name>
    <message>
        <source>Choose images</source>
        <translation>Elegir imágenes</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Todos los archivos (%1)</translation>
    </message>
    <message>
        <source>There is no image file “{0}”.</source>
        <translation>No existe el archivo de imagen “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>El archivo “{0}” está dañado o no es una imagen PNG, JPEG, WebP o SVG.</translation>
    </message>
</context>
<context>
    <name>ImagePointsDialog</name>
    <message>
        <source>Click to add a point, and drag one to move it. Right-click a point to delete it.</source>
        <translation>Haz clic para añadir un punto y arrástralo para moverlo. Clic derecho en un punto lo elimina.</translation>
    </message>
    <message>
        <source>Move image point</source>
        <translation>Mover punto de imagen</translation>
    </message>
    <message>
        <source>Add image point</source>
        <translation>Añadir punto de imagen</translation>
    </message>
    <message>
        <source>Image points of %1</source>
        <translation>Puntos de imagen de %1</translation>
    </message>
    <message>
        <source>Click the picture to mark a place, such as a muzzle or a thruster. It moves and turns with the object, and events can use it by its number or name.</source>
        <translation>Haz clic en la imagen para marcar un lugar, como la boca de un cañón o un propulsor. Se mueve y gira con el objeto, y los eventos pueden usarlo por su número o su nombre.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>In a window of another shape, the game keeps its own, with bars beside it.</source>
        <translation>En una ventana de otra forma, el juego conserva la suya, con franjas a los lados.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Informe de importación</translation>
    </message>
    <message>
        <source>The project holds something that Topple&apos;s files cannot: {0}</source>
        <translation>El proyecto contiene algo que no cabe en los archivos de Topple: {0}</translation>
    </message>
    <message>
        <source>The import was canceled.</source>
        <translation>Se canceló la importación.</translation>
    </message>
    <message>
        <source>There is not enough memory for this project.</source>
        <translation>No hay memoria suficiente para este proyecto.</translation>
    </message>
    <message>
        <source>Topple runs no JavaScript.</source>
        <translation>Topple no ejecuta JavaScript.</translation>
    </message>
    <message>
        <source>Topple has no shader or sound effects.</source>
        <translation>Topple no tiene efectos de imagen ni de audio.</translation>
    </message>
    <message>
        <source>Topple shows no adverts, and sells nothing.</source>
        <translation>Topple no muestra anuncios ni vende nada.</translation>
    </message>
    <message>
        <source>A Topple game does not reach the network or a browser.</source>
        <translation>Un juego de Topple no accede a la red ni a un navegador.</translation>
    </message>
    <message>
        <source>The plugin “{0}” has no counterpart.</source>
        <translation>El plugin “{0}” no tiene equivalente.</translation>
    </message>
    <message>
        <source>The project lists this file, but it is missing.</source>
        <translation>El proyecto nombra este archivo, pero falta.</translation>
    </message>
    <message>
        <source>Topple reads only TTF and OTF fonts.</source>
        <translation>Topple solo lee fuentes TTF y OTF.</translation>
    </message>
    <message>
        <source>This sound is damaged, or of a kind that Topple cannot play.</source>
        <translation>Este sonido está dañado, o es de un tipo que Topple no puede reproducir.</translation>
    </message>
    <message>
        <source>This image is damaged, so a plain shape is drawn.</source>
        <translation>Esta imagen está dañada, así que se dibuja una forma lisa.</translation>
    </message>
    <message>
        <source>This image is missing, so a plain shape is drawn.</source>
        <translation>Falta esta imagen, así que se dibuja una forma lisa.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} en {1}</translation>
    </message>
    <message>
        <source>This blend mode has no counterpart, so it is drawn normally.</source>
        <translation>Este modo de mezcla no tiene equivalente, así que se dibuja de forma normal.</translation>
    </message>
    <message>
        <source>All instances share the origin of the first, so the X and Y of others have moved with it.</source>
        <translation>Todas las instancias comparten el origen de la primera, así que la X y la Y de las demás se han movido con él.</translation>
    </message>
    <message>
        <source>All instances share the property “{0}”, and have the value of the first.</source>
        <translation>Todas las instancias comparten la propiedad “{0}”, y tienen el valor de la primera.</translation>
    </message>
    <message>
        <source>{0}, which is now a placeholder</source>
        <translation>{0}, que ahora es un sustituto</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”.</source>
        <translation>“{0}” se llama ahora “{1}”.</translation>
    </message>
    <message>
        <source>The behavior “{0}” has no counterpart.</source>
        <translation>El comportamiento “{0}” no tiene equivalente.</translation>
    </message>
    <message>
        <source>BBCode tags were taken out, since a text has one style.</source>
        <translation>Se quitaron las etiquetas BBCode, porque un texto tiene un solo estilo.</translation>
    </message>
    <message>
        <source>The font “{0}” is not in the project, so the standard font stands in.</source>
        <translation>La fuente “{0}” no está en el proyecto, así que se usa la fuente estándar.</translation>
    </message>
    <message>
        <source>A function needs a fixed name, and cannot share an OR block.</source>
        <translation>Una función necesita un nombre fijo, y no puede compartir un bloque O.</translation>
    </message>
    <message>
        <source>The expression is nested too deeply.</source>
        <translation>La expresión tiene demasiados niveles.</translation>
    </message>
    <message>
        <source>The expression “{0}” of {1} has no counterpart.</source>
        <translation>La expresión “{0}” de {1} no tiene equivalente.</translation>
    </message>
    <message>
        <source>The expression “{0}” has too few values.</source>
        <translation>A la expresión “{0}” le faltan valores.</translation>
    </message>
    <message>
        <source>A parameter can be read only in its function, and only by a fixed number.</source>
        <translation>Un parámetro solo se puede leer en su función, y solo por un número fijo.</translation>
    </message>
    <message>
        <source>“{0}” of {1} has no counterpart.</source>
        <translation>“{0}” de {1} no tiene equivalente.</translation>
    </message>
    <message>
        <source>The event “{0}” has no counterpart.</source>
        <translation>El evento “{0}” no tiene equivalente.</translation>
    </message>
    <message>
        <source>A child of its own object is not joined to its parent.</source>
        <translation>Un hijo del mismo objeto no se une a su padre.</translation>
    </message>
    <message>
        <source>{0}, event {1}</source>
        <translation>{0}, evento {1}</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Add-ons, and objects and behaviors that Topple lacks</source>
        <translation>Complementos, y objetos y comportamientos que Topple no tiene</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Adverts and purchases</source>
        <translation>Anuncios y compras</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Other conditions and actions</source>
        <translation>Otras condiciones y acciones</translation>
    </message>
    <message>
        <source>Images, sounds and fonts</source>
        <translation>Imágenes, sonidos y fuentes</translation>
    </message>
    <message>
        <source>What plays or looks a little differently</source>
        <translation>Lo que funciona o se ve un poco distinto</translation>
    </message>
    <message>
        <source>Names that were changed</source>
        <translation>Nombres que cambiaron</translation>
    </message>
    <message>
        <source>Actions that Topple does not need</source>
        <translation>Acciones que Topple no necesita</translation>
    </message>
    <message>
        <source>{0} of {1} conditions and actions were converted.</source>
        <translation>Se convirtieron {0} de {1} condiciones y acciones.</translation>
    </message>
    <message>
        <source>This is not valid XML: {0}.</source>
        <translation>Esto no es XML válido: {0}.</translation>
    </message>
    <message>
        <source>This is not the kind of file that Construct keeps under this name.</source>
        <translation>Este no es el tipo de archivo que Construct guarda con este nombre.</translation>
    </message>
    <message>
        <source>This is an exported game, and not a project. Only the project that it was exported from can be opened: a .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>Esto es un juego exportado, no un proyecto. Solo se puede abrir el proyecto desde el que se exportó: un archivo .capx, .c3p, .caproj o .c3proj.</translation>
    </message>
    <message>
        <source>There is no Construct project here: no .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>Aquí no hay ningún proyecto de Construct: ningún archivo .capx, .c3p, .caproj o .c3proj.</translation>
    </message>
    <message>
        <source>There are several projects here, such as “{0}” and “{1}”. Choose one.</source>
        <translation>Aquí hay varios proyectos, como “{0}” y “{1}”. Elige uno.</translation>
    </message>
    <message>
        <source>This is not a whole archive. It may have been cut short as it was copied or downloaded.</source>
        <translation>Este archivo comprimido no está completo. Puede que se cortara al copiarlo o descargarlo.</translation>
    </message>
    <message>
        <source>The archive cannot be read: {0}.</source>
        <translation>No se puede leer el archivo comprimido: {0}.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The project has more than {0} files.</source>
        <translation>El proyecto tiene más de {0} archivos.</translation>
    </message>
    <message>
        <source>The archive holds no Construct project: no .caproj or .c3proj file.</source>
        <translation>El archivo comprimido no contiene ningún proyecto de Construct: ningún archivo .caproj o .c3proj.</translation>
    </message>
    <message>
        <source>The archive is damaged at this file ({0}).</source>
        <translation>El archivo comprimido está dañado en este archivo ({0}).</translation>
    </message>
    <message>
        <source>This file is larger than {0} MB.</source>
        <translation>Este archivo ocupa más de {0} MB.</translation>
    </message>
    <message>
        <source>The project is larger than {0} MB.</source>
        <translation>El proyecto ocupa más de {0} MB.</translation>
    </message>
    <message>
        <source>Events, layers or folders are nested more than {0} deep.</source>
        <translation>Hay eventos, capas o carpetas con más de {0} niveles.</translation>
    </message>
    <message>
        <source>Every layout starts with one instance of an array, a dictionary or JSON, which is like the first.</source>
        <translation>Cada escena empieza con una instancia de una matriz, un diccionario o un JSON, que es como la primera.</translation>
    </message>
    <message>
        <source>A layer follows the view&apos;s zoom unless it has no parallax, whatever its scale rate was.</source>
        <translation>Una capa sigue el zoom de la vista salvo que no tenga paralaje, fuera cual fuera su tasa de escala.</translation>
    </message>
    <message>
        <source>An animation that ran backward runs forward.</source>
        <translation>Una animación que iba hacia atrás va hacia delante.</translation>
    </message>
    <message>
        <source>The property “{0}” cannot be {1}.</source>
        <translation>La propiedad “{0}” no puede ser {1}.</translation>
    </message>
    <message>
        <source>A function that is given values can be called only by a fixed name.</source>
        <translation>A una función que recibe valores solo se la puede llamar por un nombre fijo.</translation>
    </message>
    <message>
        <source>The parameter “{0}” of “{1}” has no counterpart, and is left out.</source>
        <translation>El parámetro “{0}” de “{1}” no tiene equivalente, y se omite.</translation>
    </message>
    <message>
        <source>A function&apos;s parameter or result is always a number or always a text, and this one may be given either. Check its types.</source>
        <translation>Un parámetro o resultado de una función es siempre un número o siempre un texto, y esta puede recibir ambos. Revisa sus tipos.</translation>
    </message>
    <message>
        <source>The new sheet “{0}” has functions and variables for what Construct did by itself.</source>
        <translation>La nueva hoja “{0}” tiene funciones y variables para lo que Construct hacía por sí solo.</translation>
    </message>
    <message>
        <source>The new sheet “{0}” joins children to their parents. It finds those of the layouts by their tags.</source>
        <translation>La nueva hoja “{0}” une los hijos a sus padres. Encuentra los de las escenas por sus etiquetas.</translation>
    </message>
    <message>
        <source>Positions are not rounded to whole pixels for drawing.</source>
        <translation>Las posiciones no se redondean a píxeles enteros al dibujar.</translation>
    </message>
    <message>
        <source>The loader layout is an ordinary one, and loading is complete when it starts.</source>
        <translation>La escena de carga es una escena normal, y la carga ya ha terminado cuando empieza.</translation>
    </message>
    <message>
        <source>Timelines and flowcharts have no counterpart.</source>
        <translation>Las líneas de tiempo y los diagramas de flujo no tienen equivalente.</translation>
    </message>
    <message>
        <source>Instances have new UIDs, so one that is typed as a number is wrong.</source>
        <translation>Las instancias tienen UID nuevos, así que uno escrito como número es incorrecto.</translation>
    </message>
    <message>
        <source>A tween has one tag, so “{0}” is found only as a whole.</source>
        <translation>Una interpolación tiene una sola etiqueta, así que “{0}” solo se encuentra entera.</translation>
    </message>
    <message>
        <source>The choice “{0}” has no counterpart, so “{1}” stands in.</source>
        <translation>La opción “{0}” no tiene equivalente, así que la sustituye “{1}”.</translation>
    </message>
</context>
<context>
    <name>ImportDialogs</name>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>Importar de Construct</translation>
    </message>
    <message>
        <source>Converting “%1”…</source>
        <translation>Convirtiendo “%1”…</translation>
    </message>
    <message>
        <source>Your Construct project has not been changed. Save this one to keep it.</source>
        <translation>Tu proyecto de Construct no ha cambiado. Guarda este para conservarlo.</translation>
    </message>
    <message>
        <source>This report is also the project&apos;s last event sheet.</source>
        <translation>Este informe es también la última hoja de eventos del proyecto.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Informe de importación</translation>
    </message>
    <message>
        <source>Rows that could not be converted are marked “Not converted”, and the Problems panel leads to each.</source>
        <translation>Las filas que no se pudieron convertir están marcadas como “Sin convertir”, y el panel Problemas lleva a cada una.</translation>
    </message>
</context>
<context>
    <name>IncludeDialog</name>
    <message>
        <source>Include an event sheet</source>
        <translation>Incluir una hoja de eventos</translation>
    </message>
    <message>
        <source>Its events run here, as if they stood in this sheet. That way many levels can share the same rules.</source>
        <translation>Sus eventos se ejecutan aquí, como si estuvieran en esta hoja. Así muchos niveles pueden compartir las mismas reglas.</translation>
    </message>
</context>
<context>
    <name>InstanceActions</name>
    <message>
        <source>What is locked or hidden cannot be deleted.</source>
        <translation>Lo que está bloqueado u oculto no se puede eliminar.</translation>
    </message>
    <message>
        <source>Its partners in the container went with it.</source>
        <translation>Sus compañeros de contenedor se han eliminado también.</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Duplicar instancias</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover a la capa</translation>
    </message>
    <message>
        <source>Lock instances</source>
        <translation>Bloquear instancias</translation>
    </message>
    <message>
        <source>Unlock instances</source>
        <translation>Desbloquear instancias</translation>
    </message>
    <message>
        <source>Locked: clicks pass through it. Unlock it in the Instances panel.</source>
        <translation>Bloqueada: los clics la atraviesan. Desbloquéala en el panel Instancias.</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>Desbloquear todo</translation>
    </message>
    <message>
        <source>Some instances have other partners now: a container pairs them from back to front.</source>
        <translation>Algunas instancias tienen ahora otros compañeros: un contenedor las empareja de atrás hacia delante.</translation>
    </message>
</context>
<context>
    <name>Instances</name>
    <message>
        <source>Rename object</source>
        <translation>Renombrar objeto</translation>
    </message>
</context>
<context>
    <name>JSON</name>
    <message>
        <source>Nothing can be put at “{0}”: the way leads through a plain value, past the end of a list, or more than {1} deep.</source>
        <translation>No se puede poner nada en “{0}”: la ruta atraviesa un valor simple, sobrepasa el final de una lista o tiene más de {1} niveles.</translation>
    </message>
    <message>
        <source>Path, such as &quot;items.0.name&quot;</source>
        <translation>Ruta, como &quot;items.0.name&quot;</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>Cambiar valor</translation>
    </message>
    <message>
        <source>Set {path} to {value}</source>
        <translation>Cambiar {path} a {value}</translation>
    </message>
    <message>
        <source>Puts a number or a text there, and adds the keys on the way.</source>
        <translation>Pone ahí un número o un texto, y añade las claves intermedias.</translation>
    </message>
    <message>
        <source>Set yes or no</source>
        <translation>Cambiar a sí o no</translation>
    </message>
    <message>
        <source>Puts true or false there.</source>
        <translation>Pone ahí true o false.</translation>
    </message>
    <message>
        <source>Set JSON</source>
        <translation>Cambiar JSON</translation>
    </message>
    <message>
        <source>Set {path} to the JSON {json}</source>
        <translation>Cambiar {path} al JSON {json}</translation>
    </message>
    <message>
        <source>Puts a whole list or object there. &quot;[]&quot; is an empty list.</source>
        <translation>Pone ahí una lista o un objeto completos. &quot;[]&quot; es una lista vacía.</translation>
    </message>
    <message>
        <source>Add to value</source>
        <translation>Sumar a un valor</translation>
    </message>
    <message>
        <source>Add {value} to {path}</source>
        <translation>Sumar {value} a {path}</translation>
    </message>
    <message>
        <source>Push {value} onto the list {path}</source>
        <translation>Añadir {value} a la lista {path}</translation>
    </message>
    <message>
        <source>Adds a value at the end of a list, which it makes if there is none.</source>
        <translation>Añade un valor al final de una lista, y la crea si no existe.</translation>
    </message>
    <message>
        <source>“{0}” is not a list.</source>
        <translation>“{0}” no es una lista.</translation>
    </message>
    <message>
        <source>Delete {path}</source>
        <translation>Eliminar {path}</translation>
    </message>
    <message>
        <source>Removes a key, or a value from a list.</source>
        <translation>Quita una clave, o un valor de una lista.</translation>
    </message>
    <message>
        <source>Set path</source>
        <translation>Cambiar ruta</translation>
    </message>
    <message>
        <source>Count paths from {path}</source>
        <translation>Contar las rutas desde {path}</translation>
    </message>
    <message>
        <source>From now on, a path that starts with a dot goes on from here.</source>
        <translation>Desde ahora, una ruta que empiece con un punto continúa desde aquí.</translation>
    </message>
    <message>
        <source>Has {path}</source>
        <translation>Tiene {path}</translation>
    </message>
    <message>
        <source>True if there is anything at the path. Capitals count.</source>
        <translation>Se cumple si hay algo en la ruta. Las mayúsculas importan.</translation>
    </message>
    <message>
        <source>{path} is {op} {value}</source>
        <translation>{path} es {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value at a path. True reads as 1; false, null and nothing at all as 0.</source>
        <translation>Comprueba el valor de una ruta. true se lee como 1; false, null y la falta de valor, como 0.</translation>
    </message>
    <message>
        <source>The value at a path, such as &quot;items.0.name&quot;, or 0. A list or an object comes as JSON.</source>
        <translation>El valor de una ruta, como &quot;items.0.name&quot;, o 0. Una lista o un objeto se devuelven como JSON.</translation>
    </message>
    <message>
        <source>The value at a path, or the second value if there is none.</source>
        <translation>El valor que hay en una ruta, o el segundo valor si no hay ninguno.</translation>
    </message>
    <message>
        <source>How many values the list or object at a path has.</source>
        <translation>Cuántos valores tiene la lista o el objeto que hay en una ruta.</translation>
    </message>
    <message>
        <source>What is at a path: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; or &quot;none&quot;.</source>
        <translation>Qué hay en una ruta: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; o &quot;none&quot;.</translation>
    </message>
    <message>
        <source>Where paths that start with a dot count from.</source>
        <translation>Desde dónde parten las rutas que empiezan con un punto.</translation>
    </message>
    <message>
        <source>For each entry</source>
        <translation>Para cada entrada</translation>
    </message>
    <message>
        <source>For each entry of {path}</source>
        <translation>Para cada entrada de {path}</translation>
    </message>
    <message>
        <source>Lists and named values within each other, as in a JSON file: levels, dialogue, items.</source>
        <translation>Listas y valores con nombre, unos dentro de otros, como en un archivo JSON: niveles, diálogos, artículos.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each value of a list or object. There, a path such as &quot;.name&quot; counts from that value, but not after a Wait.</source>
        <translation>Ejecuta el resto del evento para cada valor de una lista u objeto. Allí, una ruta como &quot;.name&quot; parte de ese valor, pero no después de Esperar.</translation>
    </message>
</context>
<context>
    <name>JointCommands</name>
    <message>
        <source>Delete joint</source>
        <translation>Eliminar unión</translation>
    </message>
    <message>
        <source>Swap ends</source>
        <translation>Intercambiar extremos</translation>
    </message>
</context>
<context>
    <name>JointForm</name>
    <message>
        <source>Unknown kind of joint</source>
        <translation>Tipo de unión desconocido</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>The instance that turns, slides or hangs.</source>
        <translation>La instancia que gira, se desliza o cuelga.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>The instance that holds the body, or the world, which never moves.</source>
        <translation>La instancia que sujeta el cuerpo, o el mundo, que nunca se mueve.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>el mundo</translation>
    </message>
    <message>
        <source>a missing instance</source>
        <translation>una instancia que falta</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Qué une</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>Intercambiar los extremos de la unión</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>Eliminar unión</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>Select this instance</source>
        <translation>Seleccionar esta instancia</translation>
    </message>
    <message>
        <source>Add Physics to %1</source>
        <translation>Añadir Física a %1</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>Añadir comportamiento</translation>
    </message>
</context>
<context>
    <name>JointHandleTool</name>
    <message>
        <source>Adjust joint</source>
        <translation>Ajustar unión</translation>
    </message>
    <message>
        <source>%1: X %2, Y %3. Alt ignores snapping, Esc cancels.</source>
        <translation>%1: X %2, Y %3. Alt mueve libremente, Esc cancela.</translation>
    </message>
    <message>
        <source>%1: %2 px. Shift goes in steps of 5, Esc cancels.</source>
        <translation>%1: %2 px. Con Mayús va de 5 en 5, Esc cancela.</translation>
    </message>
    <message>
        <source>%1: %2°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>%1: %2°. Con Mayús gira de 5° en 5°, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>JointHandles</name>
    <message>
        <source>Drag to move the anchor. Click to select what lies under it.</source>
        <translation>Arrastra para mover el anclaje. Haz clic para seleccionar lo que hay debajo.</translation>
    </message>
    <message>
        <source>Drag to move the pulley.</source>
        <translation>Arrastra para mover la polea.</translation>
    </message>
    <message>
        <source>Drag to turn the axis that the body slides along.</source>
        <translation>Arrastra para girar el eje por el que se desliza el cuerpo.</translation>
    </message>
    <message>
        <source>Drag to set how far the body can turn.</source>
        <translation>Arrastra para ajustar hasta dónde puede girar el cuerpo.</translation>
    </message>
    <message>
        <source>Drag to set how far the body can slide.</source>
        <translation>Arrastra para ajustar hasta dónde puede deslizarse el cuerpo.</translation>
    </message>
</context>
<context>
    <name>JointPainter</name>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
</context>
<context>
    <name>JointPlacer</name>
    <message>
        <source>“%1” has no Physics behavior.</source>
        <translation>“%1” no tiene el comportamiento Física.</translation>
    </message>
    <message>
        <source>A joint can only hold a body. Physics makes every %1 a body, which falls and collides unless you set its type to Fixed.</source>
        <translation>Una unión solo puede sujetar cuerpos. Física convierte cada %1 en un cuerpo que choca y que cae, salvo que pongas su Tipo en Fijo.</translation>
    </message>
    <message>
        <source>Add Physics</source>
        <translation>Añadir Física</translation>
    </message>
    <message>
        <source>%1: %2 Esc cancels.</source>
        <translation>%1: %2 Esc cancela.</translation>
    </message>
    <message>
        <source>click the wheel.</source>
        <translation>haz clic en la rueda.</translation>
    </message>
    <message>
        <source>click the body that turns, on the point that it turns about.</source>
        <translation>haz clic en el cuerpo que gira, en el punto sobre el que gira.</translation>
    </message>
    <message>
        <source>click the body that slides.</source>
        <translation>haz clic en el cuerpo que se desliza.</translation>
    </message>
    <message>
        <source>click a body where the joint should hold it.</source>
        <translation>haz clic en un cuerpo, donde la unión deba sujetarlo.</translation>
    </message>
    <message>
        <source>now click the wheel that it meshes with.</source>
        <translation>ahora haz clic en la rueda con la que engrana.</translation>
    </message>
    <message>
        <source>now click the point that it is pulled toward.</source>
        <translation>ahora haz clic en el punto que lo atrae.</translation>
    </message>
    <message>
        <source>now click the vehicle.</source>
        <translation>ahora haz clic en el vehículo.</translation>
    </message>
    <message>
        <source>now click the other body, or empty space to join it to the world.</source>
        <translation>ahora haz clic en el otro cuerpo, o en el fondo para unirlo al mundo.</translation>
    </message>
    <message>
        <source>Point at an instance that has the Physics behavior.</source>
        <translation>Apunta a una instancia que tenga el comportamiento Física.</translation>
    </message>
    <message>
        <source>Click to start the joint on %1. Alt ignores snapping.</source>
        <translation>Haz clic para empezar la unión en %1. Alt la coloca libremente.</translation>
    </message>
    <message>
        <source>Click to join %1 to %2. Hold Shift to add another afterward.</source>
        <translation>Haz clic para unir %1 con %2. Mantén Mayús para añadir otra unión después.</translation>
    </message>
    <message>
        <source>Click to join %1 to the world. Hold Shift to add another afterward.</source>
        <translation>Haz clic para unir %1 al mundo. Mantén Mayús para añadir otra unión después.</translation>
    </message>
    <message>
        <source>Join to the world instead</source>
        <translation>Mejor unir al mundo</translation>
    </message>
    <message>
        <source>Add joint</source>
        <translation>Añadir unión</translation>
    </message>
    <message>
        <source>Each wheel of a gear needs an axle.</source>
        <translation>Cada rueda de un engranaje necesita un eje.</translation>
    </message>
    <message>
        <source>A wheel that has no revolute or prismatic joint yet will be pinned to the world at its origin, so that it can turn.</source>
        <translation>La rueda que aún no tenga una unión giratoria o deslizante se sujetará al mundo por su origen, para que pueda girar.</translation>
    </message>
    <message>
        <source>Add axles</source>
        <translation>Añadir ejes</translation>
    </message>
</context>
<context>
    <name>Joints</name>
    <message>
        <source>Tag (&quot;&quot; is all its joints)</source>
        <translation>Etiqueta (&quot;&quot; son todas sus uniones)</translation>
    </message>
    <message>
        <source>For a revolute, wheel or prismatic joint. With a speed of 0 the motor is a brake, and switched off it lets the joint run free.</source>
        <translation>Para una unión giratoria, de rueda o deslizante. Con velocidad 0 el motor es un freno, y desactivado deja la unión libre.</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, and in pixels for a prismatic or wheel joint, from where it started.</source>
        <translation>En grados para una unión giratoria, y en píxeles para una deslizante o de rueda, desde donde empezó.</translation>
    </message>
    <message>
        <source>Run joint motor</source>
        <translation>Accionar motor de unión</translation>
    </message>
    <message>
        <source>Run the motor of joint {tag} at {speed}</source>
        <translation>Accionar el motor de la unión {tag} a velocidad {speed}</translation>
    </message>
    <message>
        <source>Degrees, or pixels, per second</source>
        <translation>Grados, o píxeles, por segundo</translation>
    </message>
    <message>
        <source>Set joint motor enabled</source>
        <translation>Activar o desactivar motor de unión</translation>
    </message>
    <message>
        <source>Set the motor of joint {tag} enabled to {enabled}</source>
        <translation>Activar el motor de la unión {tag}: {enabled}</translation>
    </message>
    <message>
        <source>Set joint motor strength</source>
        <translation>Cambiar intensidad del motor de unión</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Set joint limits</source>
        <translation>Cambiar límites de unión</translation>
    </message>
    <message>
        <source>Limit joint {tag} to between {lower} and {upper}</source>
        <translation>Limitar la unión {tag} entre {lower} y {upper}</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Límite inferior</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Límite superior</translation>
    </message>
    <message>
        <source>Set joint limits enabled</source>
        <translation>Activar o desactivar límites de unión</translation>
    </message>
    <message>
        <source>Set the limits of joint {tag} enabled to {enabled}</source>
        <translation>Activar los límites de la unión {tag}: {enabled}</translation>
    </message>
    <message>
        <source>Set joint length</source>
        <translation>Cambiar largo de unión</translation>
    </message>
    <message>
        <source>Set the length of joint {tag} to {length}</source>
        <translation>Cambiar largo de la unión {tag} a {length}</translation>
    </message>
    <message>
        <source>For a distance, rope or pulley joint. Change it a little on each frame to wind a rope in.</source>
        <translation>Para una unión de distancia, de cuerda o de polea. Cámbialo un poco en cada fotograma para recoger una cuerda.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Set joint spring</source>
        <translation>Cambiar resorte de unión</translation>
    </message>
    <message>
        <source>Set the spring of joint {tag} to {frequency} with damping {dampingRatio}</source>
        <translation>Cambiar resorte de la unión {tag} a {frequency} con frenado {dampingRatio}</translation>
    </message>
    <message>
        <source>For a distance, wheel, weld or mouse joint. In bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>Para una unión de distancia, de rueda, soldada o de ratón. En rebotes por segundo: 1 es blando y 10 es duro. Con 0 es rígido.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Frenado del resorte</translation>
    </message>
    <message>
        <source>Set joint target</source>
        <translation>Cambiar destino de unión</translation>
    </message>
    <message>
        <source>Set the target of joint {tag} to ({x}, {y})</source>
        <translation>Cambiar destino de la unión {tag} a ({x}, {y})</translation>
    </message>
    <message>
        <source>The point that a mouse joint pulls toward.</source>
        <translation>El punto hacia el que tira una unión de ratón.</translation>
    </message>
    <message>
        <source>Set when joint breaks</source>
        <translation>Cambiar cuándo se rompe la unión</translation>
    </message>
    <message>
        <source>Let joint {tag} break at force {force} or torque {torque}</source>
        <translation>Hacer que la unión {tag} se rompa con fuerza {force} o fuerza de giro {torque}</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than either. At 0, never.</source>
        <translation>Se rompe cuando tiene que aguantar más que cualquiera de las dos. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Breaks at force</source>
        <translation>Fuerza de rotura</translation>
    </message>
    <message>
        <source>Breaks at torque</source>
        <translation>Fuerza de giro de rotura</translation>
    </message>
    <message>
        <source>Remove joint</source>
        <translation>Quitar unión</translation>
    </message>
    <message>
        <source>Remove joint {tag}</source>
        <translation>Quitar la unión {tag}</translation>
    </message>
    <message>
        <source>Removes its joints that have this tag, and leaves the others.</source>
        <translation>Quita sus uniones que tienen esta etiqueta y deja las demás.</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>How many degrees the joint has turned since it was made, counting whole turns.</source>
        <translation>Cuántos grados ha girado la unión desde que se creó, contando las vueltas enteras.</translation>
    </message>
    <message>
        <source>How many pixels a prismatic or wheel joint has slid. For the other kinds, how far apart its ends are.</source>
        <translation>Cuántos píxeles se ha deslizado una unión deslizante o de rueda. En los demás tipos, la distancia entre sus extremos.</translation>
    </message>
    <message>
        <source>Degrees per second for a joint that turns, and pixels per second for one that slides or stretches.</source>
        <translation>Grados por segundo si la unión gira, y píxeles por segundo si se desliza o se estira.</translation>
    </message>
    <message>
        <source>The force that the joint bears, in the units of “Apply force”.</source>
        <translation>La fuerza que aguanta la unión, en las unidades de “Aplicar fuerza”.</translation>
    </message>
    <message>
        <source>The torque that the joint bears, in the units of “Apply torque”.</source>
        <translation>La fuerza de giro que aguanta la unión, en las unidades de “Aplicar fuerza de giro”.</translation>
    </message>
    <message>
        <source>How many joints it has with this tag. With &quot;&quot;, how many in all.</source>
        <translation>Cuántas uniones tiene con esta etiqueta. Con &quot;&quot;, cuántas tiene en total.</translation>
    </message>
    <message>
        <source>In “On joint broken”: the tag of that joint.</source>
        <translation>En “Al romperse una unión”: la etiqueta de esa unión.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>On joint broken</source>
        <translation>Al romperse una unión</translation>
    </message>
    <message>
        <source>On joint {tag} broken</source>
        <translation>Al romperse la unión {tag}</translation>
    </message>
    <message>
        <source>Runs when one of its joints had to bear more than its limit, with both ends picked. ContactX and ContactY say where.</source>
        <translation>Se ejecuta cuando una de sus uniones tuvo que aguantar más de lo que resiste, con los dos extremos seleccionados. ContactX y ContactY dicen dónde.</translation>
    </message>
    <message>
        <source>Has joint</source>
        <translation>Tiene una unión</translation>
    </message>
    <message>
        <source>Has joint {tag}</source>
        <translation>Tiene la unión {tag}</translation>
    </message>
    <message>
        <source>Keeps the instances that are at either end of a joint with this tag.</source>
        <translation>Se queda con las instancias que están en algún extremo de una unión con esta etiqueta.</translation>
    </message>
    <message>
        <source>Create distance joint</source>
        <translation>Crear unión de distancia</translation>
    </message>
    <message>
        <source>Create distance joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Crear unión de distancia {tag} con {object} en ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Create rope joint</source>
        <translation>Crear unión de cuerda</translation>
    </message>
    <message>
        <source>Create rope joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Crear unión de cuerda {tag} con {object} en ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Create revolute joint</source>
        <translation>Crear unión giratoria</translation>
    </message>
    <message>
        <source>Create revolute joint {tag} to {object}</source>
        <translation>Crear unión giratoria {tag} con {object}</translation>
    </message>
    <message>
        <source>Create prismatic joint</source>
        <translation>Crear unión deslizante</translation>
    </message>
    <message>
        <source>Create prismatic joint {tag} to {object} along {axis}</source>
        <translation>Crear unión deslizante {tag} con {object} en el eje {axis}</translation>
    </message>
    <message>
        <source>Create wheel joint</source>
        <translation>Crear unión de rueda</translation>
    </message>
    <message>
        <source>Create wheel joint {tag} to {object}</source>
        <translation>Crear unión de rueda {tag} con {object}</translation>
    </message>
    <message>
        <source>Create weld joint</source>
        <translation>Crear unión soldada</translation>
    </message>
    <message>
        <source>Create weld joint {tag} to {object}</source>
        <translation>Crear unión soldada {tag} con {object}</translation>
    </message>
    <message>
        <source>Create pulley joint</source>
        <translation>Crear unión de polea</translation>
    </message>
    <message>
        <source>Create pulley joint {tag} to {object} over ({pulleyX}, {pulleyY}) and ({otherPulleyX}, {otherPulleyY})</source>
        <translation>Crear unión de polea {tag} con {object} pasando por ({pulleyX}, {pulleyY}) y ({otherPulleyX}, {otherPulleyY})</translation>
    </message>
    <message>
        <source>Create gear joint</source>
        <translation>Crear unión de engranaje</translation>
    </message>
    <message>
        <source>Create gear joint {tag} to {object} with ratio {ratio}</source>
        <translation>Crear unión de engranaje {tag} con {object} y proporción {ratio}</translation>
    </message>
    <message>
        <source>Create mouse joint</source>
        <translation>Crear unión de ratón</translation>
    </message>
    <message>
        <source>Create mouse joint {tag} toward {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Crear unión de ratón {tag} hacia {object} en ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Anchor X, from its origin</source>
        <translation>X del anclaje, desde su origen</translation>
    </message>
    <message>
        <source>Anchor Y, from its origin</source>
        <translation>Y del anclaje, desde su origen</translation>
    </message>
    <message>
        <source>X from the other&apos;s origin, or in the layout</source>
        <translation>X desde el origen del otro, o en la escena</translation>
    </message>
    <message>
        <source>Y from the other&apos;s origin, or in the layout</source>
        <translation>Y desde el origen del otro, o en la escena</translation>
    </message>
    <message>
        <source>Pulley X</source>
        <translation>X de la polea</translation>
    </message>
    <message>
        <source>Pulley Y</source>
        <translation>Y de la polea</translation>
    </message>
    <message>
        <source>Other pulley X</source>
        <translation>X de la otra polea</translation>
    </message>
    <message>
        <source>Other pulley Y</source>
        <translation>Y de la otra polea</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>el mundo</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two instances does not exist or is destroyed.</source>
        <translation>{0} no se unió, porque una de las dos instancias no existe o está destruida.</translation>
    </message>
    <message>
        <source>{0} cannot be joined to itself. For a chain of one object, give the UID of the other link.</source>
        <translation>{0} no se puede unir consigo mismo. Para una cadena de un solo objeto, indica el UID del otro eslabón.</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two has no Physics, or has it switched off.</source>
        <translation>{0} no se unió, porque uno de los dos no tiene Física o la tiene desactivada.</translation>
    </message>
    <message>
        <source>Create joints</source>
        <translation>Crear uniones</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Where it holds the body, in pixels from the body&apos;s origin.</source>
        <translation>Dónde sujeta el cuerpo, en píxeles desde el origen del cuerpo.</translation>
    </message>
    <message>
        <source>Other anchor</source>
        <translation>Otro anclaje</translation>
    </message>
    <message>
        <source>Where it holds the other body, in pixels from that one&apos;s origin. With no other body, a point of the layout.</source>
        <translation>Dónde sujeta el otro cuerpo, en píxeles desde el origen de ese cuerpo. Si no hay otro cuerpo, un punto de la escena.</translation>
    </message>
    <message>
        <source>In pixels. At 0, it is as long as its anchors are apart at the start.</source>
        <translation>En píxeles. Con 0, mide lo que separa sus anclajes al empezar.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>The direction that it slides in, in degrees from the body&apos;s own angle.</source>
        <translation>La dirección en la que se desliza, en grados desde el ángulo del propio cuerpo.</translation>
    </message>
    <message>
        <source>Bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>Rebotes por segundo: 1 es blando y 10 es duro. Con 0 es rígido.</translation>
    </message>
    <message>
        <source>At 0 the spring bounces on and on, and at 1 it settles without a bounce.</source>
        <translation>Con 0 el resorte rebota sin parar, y con 1 se detiene sin rebotar.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Keeps it between the lower and the upper limit.</source>
        <translation>Lo mantiene entre el límite inferior y el superior.</translation>
    </message>
    <message>
        <source>Pixels along the axis, from where it starts.</source>
        <translation>Píxeles a lo largo del eje, desde donde empieza.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Drives it at a steady speed. With a speed of 0 it is a brake.</source>
        <translation>Lo mueve a velocidad constante. Con velocidad 0 es un freno.</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidad del motor</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>Intensidad del motor</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>Grados por segundo en el sentido del reloj.</translation>
    </message>
    <message>
        <source>The most torque that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>La mayor fuerza de giro que puede dar el motor. Con 0, la adecuada para la masa de los cuerpos.</translation>
    </message>
    <message>
        <source>Pixels per second along the axis.</source>
        <translation>Píxeles por segundo a lo largo del eje.</translation>
    </message>
    <message>
        <source>The most force that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>La mayor fuerza que puede dar el motor. Con 0, la adecuada para la masa de los cuerpos.</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polea</translation>
    </message>
    <message>
        <source>The point of the layout that the body hangs from.</source>
        <translation>El punto de la escena del que cuelga el cuerpo.</translation>
    </message>
    <message>
        <source>Other pulley</source>
        <translation>Otra polea</translation>
    </message>
    <message>
        <source>The point of the layout that the other body hangs from.</source>
        <translation>El punto de la escena del que cuelga el otro cuerpo.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>How many pixels the body rises for each that the other sinks.</source>
        <translation>Cuántos píxeles sube el cuerpo por cada uno que baja el otro.</translation>
    </message>
    <message>
        <source>How far the body turns back, in degrees, or slides back, in pixels, for each degree or pixel that the other goes forward.</source>
        <translation>Cuánto gira hacia atrás el cuerpo, en grados, o cuánto retrocede, en píxeles, por cada grado o píxel que avanza el otro.</translation>
    </message>
    <message>
        <source>The most force that it can pull with. At 0, as much as suits the body&apos;s mass.</source>
        <translation>La mayor fuerza con la que puede tirar. Con 0, la adecuada para la masa del cuerpo.</translation>
    </message>
    <message>
        <source>It breaks when it has to bear a stronger twist than this. At 0, never.</source>
        <translation>Se rompe cuando tiene que aguantar una fuerza de giro mayor que esta. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The name by which events and Line objects find it. Several joints may share one.</source>
        <translation>El nombre con el que la encuentran los eventos y los objetos Línea. Varias uniones pueden tener el mismo.</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than this. A body weighs a fifth of its mass at the usual gravity. At 0, never.</source>
        <translation>Se rompe cuando tiene que aguantar más que esto. Con la gravedad normal, un cuerpo pesa la quinta parte de su masa. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>Chocan entre sí</translation>
    </message>
    <message>
        <source>Whether the two joined bodies still bump into each other.</source>
        <translation>Si los dos cuerpos unidos siguen chocando entre sí.</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>Unión de distancia</translation>
    </message>
    <message>
        <source>A rod or a spring: keeps two points the same distance apart.</source>
        <translation>Una barra o un resorte: mantiene dos puntos a la misma distancia.</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>Unión de cuerda</translation>
    </message>
    <message>
        <source>Lets two points come closer, but not go further apart than its length.</source>
        <translation>Deja que dos puntos se acerquen, pero no que se alejen más que su largo.</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>Unión giratoria</translation>
    </message>
    <message>
        <source>A hinge or an axle: the body turns about one point.</source>
        <translation>Una bisagra o un eje: el cuerpo gira sobre un punto.</translation>
    </message>
    <message>
        <source>Degrees clockwise from where it starts.</source>
        <translation>Grados en el sentido del reloj, desde donde empieza.</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>Unión deslizante</translation>
    </message>
    <message>
        <source>A slider or a piston: the body moves along one line, without turning.</source>
        <translation>Un riel o un pistón: el cuerpo se mueve en línea recta, sin girar.</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>Unión de rueda</translation>
    </message>
    <message>
        <source>An axle on a spring, for a vehicle. The body is the wheel.</source>
        <translation>Un eje con resorte, para un vehículo. El cuerpo es la rueda.</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>Unión soldada</translation>
    </message>
    <message>
        <source>Glues two bodies together, firmly or with some give.</source>
        <translation>Pega dos cuerpos, con firmeza o cediendo un poco.</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>Unión de polea</translation>
    </message>
    <message>
        <source>Hangs two bodies on one rope: as one sinks, the other rises.</source>
        <translation>Cuelga dos cuerpos de una cuerda: cuando uno baja, el otro sube.</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>Unión de engranaje</translation>
    </message>
    <message>
        <source>Makes one body drive another. Each needs a revolute or prismatic joint of its own first.</source>
        <translation>Hace que un cuerpo mueva a otro. Antes, cada uno necesita su propia unión giratoria o deslizante.</translation>
    </message>
    <message>
        <source>Mouse joint</source>
        <translation>Unión de ratón</translation>
    </message>
    <message>
        <source>Pulls one body softly toward a point, which events can move.</source>
        <translation>Tira suavemente de un cuerpo hacia un punto, que los eventos pueden mover.</translation>
    </message>
    <message>
        <source>No joint has the tag “{0}”.</source>
        <translation>Ninguna unión tiene la etiqueta “{0}”.</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>(cualquiera)</translation>
    </message>
    <message>
        <source>Set the motor strength of joint {tag} to {strength}</source>
        <translation>Poner la intensidad del motor de la unión {tag} en {strength}</translation>
    </message>
    <message>
        <source>The most torque or force that its motor, or a mouse joint&apos;s pull, can give.</source>
        <translation>La mayor fuerza, o fuerza de giro, que puede dar su motor o el tirón de una unión de ratón.</translation>
    </message>
    <message>
        <source>UID of the other (&quot;&quot; is the picked one)</source>
        <translation>UID de la otra instancia (&quot;&quot; es la seleccionada)</translation>
    </message>
</context>
<context>
    <name>JointsFeature</name>
    <message>
        <source>Add joint…</source>
        <translation>Añadir unión…</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>Intercambiar los extremos de la unión</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>Eliminar unión</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to move what lies under it.</source>
        <translation>%1: haz clic para seleccionarla. Arrastra para mover lo que hay debajo.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Keys that the player presses.</source>
        <translation>Las teclas que presiona el jugador.</translation>
    </message>
    <message>
        <source>On key pressed</source>
        <translation>Al presionar una tecla</translation>
    </message>
    <message>
        <source>On {key} pressed</source>
        <translation>Al presionar {key}</translation>
    </message>
    <message>
        <source>Runs once when the key goes down: for a jump or a shot.</source>
        <translation>Se ejecuta una vez al presionar la tecla: para saltar o disparar.</translation>
    </message>
    <message>
        <source>On key released</source>
        <translation>Al soltar una tecla</translation>
    </message>
    <message>
        <source>On {key} released</source>
        <translation>Al soltar {key}</translation>
    </message>
    <message>
        <source>Runs once when the key comes back up.</source>
        <translation>Se ejecuta una vez al soltar la tecla.</translation>
    </message>
    <message>
        <source>On any key pressed</source>
        <translation>Al presionar cualquier tecla</translation>
    </message>
    <message>
        <source>Runs once for each key that goes down.</source>
        <translation>Se ejecuta una vez por cada tecla que se presiona.</translation>
    </message>
    <message>
        <source>Key is down</source>
        <translation>Tecla presionada</translation>
    </message>
    <message>
        <source>{key} is down</source>
        <translation>La tecla {key} está presionada</translation>
    </message>
    <message>
        <source>True for as long as the key is held: for walking or steering.</source>
        <translation>Se cumple mientras la tecla siga presionada: para caminar o conducir.</translation>
    </message>
    <message>
        <source>On any key released</source>
        <translation>Al soltar cualquier tecla</translation>
    </message>
    <message>
        <source>Runs once for each key that comes back up.</source>
        <translation>Se ejecuta una vez por cada tecla que se suelta.</translation>
    </message>
    <message>
        <source>The name of the key that was last pressed or released, such as &quot;Space&quot;. Keep it in a variable to let players choose their keys.</source>
        <translation>El nombre de la última tecla que se presionó o se soltó, como &quot;Space&quot;. Guárdalo en una variable para que los jugadores elijan sus teclas.</translation>
    </message>
    <message>
        <source>The number of the key that was last pressed or released, as a web browser gives it: 32 for Space, 65 for A.</source>
        <translation>El número de la última tecla que se presionó o se soltó, tal como lo da un navegador web: 32 para Espacio, 65 para A.</translation>
    </message>
    <message>
        <source>The name of the key with this number. Empty if there is none.</source>
        <translation>El nombre de la tecla con este número. Vacío si no hay ninguna.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>código</translation>
    </message>
    <message>
        <source>On text typed</source>
        <translation>Al escribir texto</translation>
    </message>
    <message>
        <source>Runs for each character that the player types, and for what they paste. Keyboard.TypedText holds it.</source>
        <translation>Se ejecuta por cada carácter que escribe el jugador y por lo que pega. Queda en Keyboard.TypedText.</translation>
    </message>
    <message>
        <source>What was last typed or pasted, with the capitals and accents of the player&apos;s own keyboard.</source>
        <translation>Lo último que se escribió o se pegó, con las mayúsculas y los acentos del teclado del jugador.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Flecha izquierda</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Flecha derecha</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Flecha arriba</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Flecha abajo</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Bloq Mayús</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Re Pág</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Av Pág</translation>
    </message>
    <message>
        <source>Keypad {0}</source>
        <translation>{0} del teclado numérico</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Topple has no translation for “%1”. Its languages are: %2.</source>
        <translation>Topple no tiene traducción para “%1”. Sus idiomas son: %2.</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>Solid</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Discontinua</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Punteada</translation>
    </message>
    <message>
        <source>The color of the line.</source>
        <translation>El color de la línea.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>The width of the line, in pixels.</source>
        <translation>El ancho de la línea, en píxeles.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Dashes and dots grow with the thickness.</source>
        <translation>Las rayas y los puntos crecen con el grosor.</translation>
    </message>
    <message>
        <source>Joint tag</source>
        <translation>Etiqueta de unión</translation>
    </message>
    <message>
        <source>Draws along every joint that has this tag, to show a rope or a rod. Leave it empty to draw only through points.</source>
        <translation>Se dibuja sobre cada unión que tenga esta etiqueta, para mostrar una cuerda o una barra. Déjala vacía para dibujar solo por puntos.</translation>
    </message>
    <message>
        <source>The line has no point {0}. Points are numbered from 1.</source>
        <translation>La línea no tiene el punto {0}. Los puntos se numeran desde 1.</translation>
    </message>
    <message>
        <source>Point number</source>
        <translation>Número de punto</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Add the point ({x}, {y})</source>
        <translation>Añadir el punto ({x}, {y})</translation>
    </message>
    <message>
        <source>Draws the line on to this place in the layout.</source>
        <translation>Alarga la línea hasta este lugar de la escena.</translation>
    </message>
    <message>
        <source>A line can have at most {0} points. Clear or remove some before adding more.</source>
        <translation>Una línea puede tener como máximo {0} puntos. Bórralos o quita algunos antes de añadir más.</translation>
    </message>
    <message>
        <source>Set point</source>
        <translation>Cambiar punto</translation>
    </message>
    <message>
        <source>Set point {point} to ({x}, {y})</source>
        <translation>Cambiar el punto {point} a ({x}, {y})</translation>
    </message>
    <message>
        <source>Moves one of its points to a place in the layout. The first is number 1.</source>
        <translation>Mueve uno de sus puntos a un lugar de la escena. El primero es el número 1.</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>Quitar punto</translation>
    </message>
    <message>
        <source>Remove point {point}</source>
        <translation>Quitar el punto {point}</translation>
    </message>
    <message>
        <source>Takes one point out. Removing number 1, the oldest, keeps a trail short.</source>
        <translation>Quita un punto. Si quitas el número 1, el más antiguo, una estela se mantiene corta.</translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation>Borrar puntos</translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation>Borrar los puntos</translation>
    </message>
    <message>
        <source>Removes all its points, so that it can be drawn anew.</source>
        <translation>Quita todos sus puntos, para poder dibujarla de nuevo.</translation>
    </message>
    <message>
        <source>How many points it has.</source>
        <translation>Cuántos puntos tiene.</translation>
    </message>
    <message>
        <source>The X of a point, counted from 1. 0 if there is no such point.</source>
        <translation>La X de un punto, contando desde 1. Es 0 si ese punto no existe.</translation>
    </message>
    <message>
        <source>The Y of a point, counted from 1. 0 if there is no such point.</source>
        <translation>La Y de un punto, contando desde 1. Es 0 si ese punto no existe.</translation>
    </message>
    <message>
        <source>Compare point count</source>
        <translation>Comparar cantidad de puntos</translation>
    </message>
    <message>
        <source>The number of points is {op} {value}</source>
        <translation>La cantidad de puntos es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the lines whose number of points passes the test.</source>
        <translation>Se queda con las líneas cuya cantidad de puntos pasa la prueba.</translation>
    </message>
    <message>
        <source>The tag of the joints that it draws along.</source>
        <translation>La etiqueta de las uniones sobre las que se dibuja.</translation>
    </message>
    <message>
        <source>Draw along joints</source>
        <translation>Dibujar sobre uniones</translation>
    </message>
    <message>
        <source>Draw along the joints tagged {tag}</source>
        <translation>Dibujar sobre las uniones con etiqueta {tag}</translation>
    </message>
    <message>
        <source>From now on it follows every joint that has this tag. An empty tag stops that.</source>
        <translation>Desde ahora sigue a todas las uniones que tengan esta etiqueta. Con una etiqueta vacía deja de hacerlo.</translation>
    </message>
    <message>
        <source>Draw along an object&apos;s joints</source>
        <translation>Dibujar sobre uniones de un objeto</translation>
    </message>
    <message>
        <source>Draw along the joints of {object} tagged {tag}</source>
        <translation>Dibujar sobre las uniones de {object} con etiqueta {tag}</translation>
    </message>
    <message>
        <source>From now on it follows the joints of the picked instance that have this tag or, if the tag is empty, all of them.</source>
        <translation>Desde ahora sigue a las uniones de la instancia seleccionada que tengan esta etiqueta o, si la etiqueta está vacía, a todas.</translation>
    </message>
    <message>
        <source>Set thickness</source>
        <translation>Cambiar grosor</translation>
    </message>
    <message>
        <source>Set style</source>
        <translation>Cambiar estilo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Draws through points that events set, or along joints: an aiming arc, a trail, a rope.</source>
        <translation>Pasa por los puntos que ponen los eventos, o sigue uniones: una trayectoria, una estela, una cuerda.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>Set thickness to {value}</source>
        <translation>Cambiar grosor a {value}</translation>
    </message>
    <message>
        <source>Set style to {value}</source>
        <translation>Cambiar estilo a {value}</translation>
    </message>
</context>
<context>
    <name>LineOfSight</name>
    <message>
        <source>From X</source>
        <translation>Desde X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>Desde Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Hasta X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Hasta Y</translation>
    </message>
    <message>
        <source>Has line of sight to object</source>
        <translation>Tiene línea de visión a un objeto</translation>
    </message>
    <message>
        <source>Can see {object}</source>
        <translation>Puede ver {object}</translation>
    </message>
    <message>
        <source>Keeps the instances that see the origin of that object, and those of it that they see.</source>
        <translation>Se queda con las instancias que ven el origen de ese objeto, y con las de ese objeto que son vistas.</translation>
    </message>
    <message>
        <source>Has line of sight to position</source>
        <translation>Tiene línea de visión a una posición</translation>
    </message>
    <message>
        <source>Can see ({x}, {y})</source>
        <translation>Puede ver ({x}, {y})</translation>
    </message>
    <message>
        <source>True if the point is in range, within the cone of view, and not behind an obstacle.</source>
        <translation>Se cumple si el punto está a su alcance, dentro del cono de visión y no queda detrás de un obstáculo.</translation>
    </message>
    <message>
        <source>Has line of sight between positions</source>
        <translation>Hay línea de visión entre posiciones</translation>
    </message>
    <message>
        <source>Nothing is between ({fromX}, {fromY}) and ({toX}, {toY})</source>
        <translation>No hay nada entre ({fromX}, {fromY}) y ({toX}, {toY})</translation>
    </message>
    <message>
        <source>True if no obstacle is on the line. Range and cone of view play no part.</source>
        <translation>Se cumple si no hay ningún obstáculo en la línea. El alcance y el cono de visión no cuentan.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayos</translation>
    </message>
    <message>
        <source>The X at which the last ray hit, or else that of its end.</source>
        <translation>La X donde impactó el último rayo o, si no impactó, la de su extremo.</translation>
    </message>
    <message>
        <source>The Y at which the last ray hit, or else that of its end.</source>
        <translation>La Y donde impactó el último rayo o, si no impactó, la de su extremo.</translation>
    </message>
    <message>
        <source>How far the last ray went, in pixels.</source>
        <translation>Qué distancia recorrió el último rayo, en píxeles.</translation>
    </message>
    <message>
        <source>The direction straight out of the surface that the last ray hit.</source>
        <translation>La dirección que sale perpendicular de la superficie donde impactó el último rayo.</translation>
    </message>
    <message>
        <source>The direction in which the last ray would bounce off.</source>
        <translation>La dirección en la que rebotaría el último rayo.</translation>
    </message>
    <message>
        <source>The UID of what the last ray hit, or -1.</source>
        <translation>El UID de lo que alcanzó el último rayo, o -1.</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>Lanzar rayo</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>Lanzar un rayo desde ({fromX}, {fromY}) hasta ({toX}, {toY})</translation>
    </message>
    <message>
        <source>Finds the first obstacle on a line, for “Ray hit something”, HitX and HitY. Range and cone of view play no part.</source>
        <translation>Busca el primer obstáculo en una línea, para “El rayo alcanzó algo”, HitX y HitY. El alcance y el cono de visión no cuentan.</translation>
    </message>
    <message>
        <source>Ray hit something</source>
        <translation>El rayo alcanzó algo</translation>
    </message>
    <message>
        <source>The ray hit something</source>
        <translation>El rayo alcanzó algo</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” met an obstacle.</source>
        <translation>Se cumple si el último “Lanzar rayo” encontró un obstáculo.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Línea de visión</translation>
    </message>
    <message>
        <source>Tells whether it can see something, or a wall is in between: for guards and lasers.</source>
        <translation>Dice si puede ver algo o si hay una pared en medio: para guardias y láseres.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How far it sees, in pixels.</source>
        <translation>Hasta dónde ve, en píxeles.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Cambiar alcance</translation>
    </message>
    <message>
        <source>Cone of view</source>
        <translation>Cono de visión</translation>
    </message>
    <message>
        <source>How wide it sees, in degrees around the way that it faces. 360 is all round. Mirroring it turns the cone round.</source>
        <translation>La amplitud de su vista, en grados en torno a la dirección en que mira. Con 360 ve todo alrededor. Al reflejarlo, el cono se da la vuelta.</translation>
    </message>
    <message>
        <source>Set cone of view</source>
        <translation>Cambiar cono de visión</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>Cambiar alcance a {value}</translation>
    </message>
    <message>
        <source>Set cone of view to {value} degrees</source>
        <translation>Cambiar cono de visión a {value} grados</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>Item number, from 0</source>
        <translation>Número de elemento, desde 0</translation>
    </message>
    <message>
        <source>A list grew to more than {0} items, so the game was stopped.</source>
        <translation>Una lista superó los {0} elementos, así que el juego se detuvo.</translation>
    </message>
    <message>
        <source>Select item</source>
        <translation>Seleccionar elemento</translation>
    </message>
    <message>
        <source>Select item {index}</source>
        <translation>Seleccionar el elemento {index}</translation>
    </message>
    <message>
        <source>Selects it and scrolls to it, without running On selection changed. -1 selects nothing.</source>
        <translation>Lo selecciona y se desplaza hasta él, sin ejecutar “Al cambiar la selección”. Con -1 no selecciona nada.</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>Añadir elemento</translation>
    </message>
    <message>
        <source>Add item {text}</source>
        <translation>Añadir el elemento {text}</translation>
    </message>
    <message>
        <source>Adds it at the end.</source>
        <translation>Lo añade al final.</translation>
    </message>
    <message>
        <source>Insert item</source>
        <translation>Insertar elemento</translation>
    </message>
    <message>
        <source>Insert item {text} at {index}</source>
        <translation>Insertar el elemento {text} en {index}</translation>
    </message>
    <message>
        <source>Adds it before the item that has this number now.</source>
        <translation>Lo añade antes del elemento que ahora tiene este número.</translation>
    </message>
    <message>
        <source>Set item text</source>
        <translation>Cambiar texto de elemento</translation>
    </message>
    <message>
        <source>Set item {index} to {text}</source>
        <translation>Cambiar el elemento {index} a {text}</translation>
    </message>
    <message>
        <source>Changes what one item says.</source>
        <translation>Cambia lo que dice un elemento.</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>Quitar elemento</translation>
    </message>
    <message>
        <source>Remove item {index}</source>
        <translation>Quitar el elemento {index}</translation>
    </message>
    <message>
        <source>Those after it move up.</source>
        <translation>Los que le siguen suben un puesto.</translation>
    </message>
    <message>
        <source>Set all items</source>
        <translation>Cambiar todos los elementos</translation>
    </message>
    <message>
        <source>Set the items to the lines of {text}</source>
        <translation>Cambiar los elementos a las líneas de {text}</translation>
    </message>
    <message>
        <source>Replaces its items with one for each line of a text.</source>
        <translation>Reemplaza sus elementos con uno por cada línea de un texto.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Remove all items</source>
        <translation>Quitar todos los elementos</translation>
    </message>
    <message>
        <source>Leaves it empty.</source>
        <translation>La deja vacía.</translation>
    </message>
    <message>
        <source>The number of the selected item, from 0. -1 when there is none.</source>
        <translation>El número del elemento seleccionado, desde 0. Es -1 si no hay ninguno.</translation>
    </message>
    <message>
        <source>What the selected item says.</source>
        <translation>Lo que dice el elemento seleccionado.</translation>
    </message>
    <message>
        <source>How many items it has.</source>
        <translation>Cuántos elementos tiene.</translation>
    </message>
    <message>
        <source>What the item with this number, from 0, says.</source>
        <translation>Lo que dice el elemento con este número, desde 0.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>The number of the first item that says just this, or -1.</source>
        <translation>El número del primer elemento que dice exactamente esto, o -1.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>On selection changed</source>
        <translation>Al cambiar la selección</translation>
    </message>
    <message>
        <source>Runs when the player has chosen another item.</source>
        <translation>Se ejecuta cuando el jugador elige otro elemento.</translation>
    </message>
    <message>
        <source>Compare selected number</source>
        <translation>Comparar número seleccionado</translation>
    </message>
    <message>
        <source>The selected number is {op} {value}</source>
        <translation>El número seleccionado es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item has such a number. The first is 0.</source>
        <translation>Se queda con las instancias cuyo elemento seleccionado tiene un número así. El primero es el 0.</translation>
    </message>
    <message>
        <source>Compare selected text</source>
        <translation>Comparar texto seleccionado</translation>
    </message>
    <message>
        <source>The selected text is {op} {value}</source>
        <translation>El texto seleccionado es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item passes the test. Capitals count.</source>
        <translation>Se queda con las instancias cuyo elemento seleccionado pasa la prueba. Las mayúsculas importan.</translation>
    </message>
    <message>
        <source>Is open</source>
        <translation>Está abierta</translation>
    </message>
    <message>
        <source>Keeps a drop-down that is showing its items.</source>
        <translation>Se queda con la lista desplegable que está mostrando sus elementos.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Items for the player to choose one from, in a drop-down or in a box that scrolls.</source>
        <translation>Elementos para que el jugador elija uno, en una lista desplegable o en un cuadro con desplazamiento.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>Uno en cada línea.</translation>
    </message>
    <message>
        <source>A drop-down shows only the selected item until it is clicked.</source>
        <translation>Una lista desplegable solo muestra el elemento seleccionado hasta que se hace clic en ella.</translation>
    </message>
    <message>
        <source>Drop-down</source>
        <translation>Desplegable</translation>
    </message>
    <message>
        <source>List box</source>
        <translation>Cuadro de lista</translation>
    </message>
    <message>
        <source>Selected item</source>
        <translation>Elemento seleccionado</translation>
    </message>
    <message>
        <source>The number of the item that is selected at the start, from 0. -1 for none.</source>
        <translation>El número del elemento seleccionado al empezar, desde 0. Con -1, ninguno.</translation>
    </message>
</context>
<context>
    <name>Math</name>
    <message>
        <source>Math</source>
        <translation>Matemáticas</translation>
    </message>
    <message>
        <source>Yes: the number 1.</source>
        <translation>Sí: el número 1.</translation>
    </message>
    <message>
        <source>No: the number 0.</source>
        <translation>No: el número 0.</translation>
    </message>
    <message>
        <source>3.14159…</source>
        <translation>3.14159…</translation>
    </message>
    <message>
        <source>Greater than any number.</source>
        <translation>Mayor que cualquier número.</translation>
    </message>
    <message>
        <source>The number without its minus sign.</source>
        <translation>El número sin su signo menos.</translation>
    </message>
    <message>
        <source>-1 for a negative number, 1 for a positive one, else 0.</source>
        <translation>-1 si el número es negativo, 1 si es positivo y, si no, 0.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>El número entero más cercano.</translation>
    </message>
    <message>
        <source>Rounded down to a whole number.</source>
        <translation>Redondeado hacia abajo a un número entero.</translation>
    </message>
    <message>
        <source>Rounded up to a whole number.</source>
        <translation>Redondeado hacia arriba a un número entero.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>La raíz cuadrada.</translation>
    </message>
    <message>
        <source>e raised to this power.</source>
        <translation>e elevado a esta potencia.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>El logaritmo natural.</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>El logaritmo en base 10.</translation>
    </message>
    <message>
        <source>The lowest of the numbers.</source>
        <translation>El menor de los números.</translation>
    </message>
    <message>
        <source>The highest of the numbers.</source>
        <translation>El mayor de los números.</translation>
    </message>
    <message>
        <source>The number, kept between two limits.</source>
        <translation>El número, sin salirse de dos límites.</translation>
    </message>
    <message>
        <source>Part of the way from one number to another: 0 gives the first and 1 the second.</source>
        <translation>Parte del camino de un número a otro: 0 da el primero y 1 el segundo.</translation>
    </message>
    <message>
        <source>A color, from its red, green and blue, each from 0 to 255.</source>
        <translation>Un color, a partir de su rojo, verde y azul, cada uno de 0 a 255.</translation>
    </message>
    <message>
        <source>Angles and distances</source>
        <translation>Ángulos y distancias</translation>
    </message>
    <message>
        <source>The distance between two points.</source>
        <translation>La distancia entre dos puntos.</translation>
    </message>
    <message>
        <source>The direction from the first point to the second, from -180 to 180 degrees.</source>
        <translation>La dirección del primer punto al segundo, de -180 a 180 grados.</translation>
    </message>
    <message>
        <source>How far apart two angles are, from 0 to 180 degrees.</source>
        <translation>La separación entre dos ángulos, de 0 a 180 grados.</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>El seno de un ángulo en grados.</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>El coseno de un ángulo en grados.</translation>
    </message>
    <message>
        <source>The tangent of an angle in degrees.</source>
        <translation>La tangente de un ángulo en grados.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this sine.</source>
        <translation>El ángulo, en grados, que tiene este seno.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this cosine.</source>
        <translation>El ángulo, en grados, que tiene este coseno.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this tangent.</source>
        <translation>El ángulo, en grados, que tiene esta tangente.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Any number from 0 up to, but not including, this one.</source>
        <translation>Cualquier número desde 0 hasta este, sin incluirlo.</translation>
    </message>
    <message>
        <source>Any number from the first up to, but not including, the second.</source>
        <translation>Cualquier número desde el primero hasta el segundo, sin incluir el segundo.</translation>
    </message>
    <message>
        <source>One of the values, by chance.</source>
        <translation>Uno de los valores, al azar.</translation>
    </message>
    <message>
        <source>How far a number is along the way from one to another: the reverse of lerp.</source>
        <translation>En qué parte del camino entre dos números está otro: lo contrario de lerp.</translation>
    </message>
    <message>
        <source>The first number, moved toward the second by at most a step.</source>
        <translation>El primer número, acercado al segundo un paso como máximo.</translation>
    </message>
    <message>
        <source>The number, brought round into the range from the lowest up to, but not including, the highest.</source>
        <translation>El número, llevado de forma cíclica al intervalo que va del mínimo al máximo, sin incluir este.</translation>
    </message>
    <message>
        <source>Rounded to so many decimals.</source>
        <translation>Redondeado a esa cantidad de decimales.</translation>
    </message>
    <message>
        <source>One of the 32 binary digits of a whole number, counting from 0 for the last.</source>
        <translation>Uno de los 32 dígitos binarios de un número entero, contando desde 0 para el último.</translation>
    </message>
    <message>
        <source>The whole number, with one of its 32 binary digits set to 0 or 1.</source>
        <translation>El número entero, con uno de sus 32 dígitos binarios puesto en 0 o en 1.</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>A color that can be seen through: alpha is from 0, clear, to 255.</source>
        <translation>Un color con transparencia: alfa va de 0, transparente, a 255.</translation>
    </message>
    <message>
        <source>A color, from its place on the color wheel in degrees, and its saturation and lightness from 0 to 100.</source>
        <translation>Un color, a partir de su lugar en el círculo cromático, en grados, y de su saturación y luminosidad, de 0 a 100.</translation>
    </message>
    <message>
        <source>Part of the way from one angle to another, the shorter way round.</source>
        <translation>Una parte del camino de un ángulo a otro, por el lado más corto.</translation>
    </message>
    <message>
        <source>The first angle, turned toward the second by at most a step.</source>
        <translation>El primer ángulo, girado hacia el segundo un paso como máximo.</translation>
    </message>
    <message>
        <source>A whole number from the first to the second, both included: randomint(1, 6) throws a die.</source>
        <translation>Un número entero entre el primero y el segundo, ambos incluidos: randomint(1, 6) lanza un dado.</translation>
    </message>
    <message>
        <source>Set random seed</source>
        <translation>Cambiar semilla aleatoria</translation>
    </message>
    <message>
        <source>Set the random seed to {seed}</source>
        <translation>Cambiar la semilla aleatoria a {seed}</translation>
    </message>
    <message>
        <source>After the same seed, the same random numbers come in the same order: for a daily puzzle.</source>
        <translation>Con la misma semilla, salen los mismos números al azar y en el mismo orden: para un acertijo diario.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>MembersDialog</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>There are no objects to choose from yet.</source>
        <translation>Aún no hay objetos para elegir.</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierdo</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>central</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecho</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Where the player points and clicks.</source>
        <translation>Dónde apunta y hace clic el jugador.</translation>
    </message>
    <message>
        <source>On click</source>
        <translation>Al hacer clic</translation>
    </message>
    <message>
        <source>On {button} button pressed</source>
        <translation>Al presionar el botón {button}</translation>
    </message>
    <message>
        <source>Runs once when the button goes down, anywhere.</source>
        <translation>Se ejecuta una vez al presionar el botón, en cualquier lugar.</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>Al soltar un botón</translation>
    </message>
    <message>
        <source>On {button} button released</source>
        <translation>Al soltar el botón {button}</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>Se ejecuta una vez al soltar el botón.</translation>
    </message>
    <message>
        <source>On object clicked</source>
        <translation>Al hacer clic en un objeto</translation>
    </message>
    <message>
        <source>On {object} clicked with the {button} button</source>
        <translation>Al hacer clic en {object} con el botón {button}</translation>
    </message>
    <message>
        <source>Runs once when the button goes down on the object, and picks the instances under the pointer.</source>
        <translation>Se ejecuta una vez al presionar el botón sobre el objeto y selecciona las instancias que hay bajo el puntero.</translation>
    </message>
    <message>
        <source>On wheel turned</source>
        <translation>Al girar la rueda</translation>
    </message>
    <message>
        <source>On wheel turned {direction}</source>
        <translation>Al girar la rueda hacia {direction}</translation>
    </message>
    <message>
        <source>Runs each time the wheel turns that way.</source>
        <translation>Se ejecuta cada vez que la rueda gira en esa dirección.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>Botón presionado</translation>
    </message>
    <message>
        <source>The {button} button is down</source>
        <translation>El botón {button} está presionado</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>Se cumple mientras el botón siga presionado.</translation>
    </message>
    <message>
        <source>Is over object</source>
        <translation>Está sobre un objeto</translation>
    </message>
    <message>
        <source>Is over {object}</source>
        <translation>Está sobre {object}</translation>
    </message>
    <message>
        <source>True while the pointer is on the object, and picks the instances under it.</source>
        <translation>Se cumple mientras el puntero está sobre el objeto y selecciona las instancias que hay debajo.</translation>
    </message>
    <message>
        <source>The pointer&apos;s X in the layout.</source>
        <translation>La X del puntero en la escena.</translation>
    </message>
    <message>
        <source>The pointer&apos;s X on a layer that scrolls in its own way.</source>
        <translation>La X del puntero en una capa que se desplaza a su manera.</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y in the layout.</source>
        <translation>La Y del puntero en la escena.</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>La Y del puntero en una capa que se desplaza a su manera.</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>flecha</translation>
    </message>
    <message>
        <source>pointing hand</source>
        <translation>mano que señala</translation>
    </message>
    <message>
        <source>text bar</source>
        <translation>barra de texto</translation>
    </message>
    <message>
        <source>crosshair</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>move arrows</source>
        <translation>flechas de mover</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>ocupado</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>On any click</source>
        <translation>Al hacer cualquier clic</translation>
    </message>
    <message>
        <source>Runs once when any of the buttons goes down, anywhere.</source>
        <translation>Se ejecuta una vez cuando se presiona cualquiera de los botones, en cualquier lugar.</translation>
    </message>
    <message>
        <source>On double click</source>
        <translation>Al hacer doble clic</translation>
    </message>
    <message>
        <source>On double click with the {button} button</source>
        <translation>Al hacer doble clic con el botón {button}</translation>
    </message>
    <message>
        <source>Runs when the button goes down a second time in the same place within 0.4 seconds. Both presses count as clicks too.</source>
        <translation>Se ejecuta cuando el botón se presiona por segunda vez en el mismo lugar en un plazo de 0.4 segundos. Las dos pulsaciones también cuentan como clics.</translation>
    </message>
    <message>
        <source>On object double-clicked</source>
        <translation>Al hacer doble clic en un objeto</translation>
    </message>
    <message>
        <source>On {object} double-clicked with the {button} button</source>
        <translation>Al hacer doble clic en {object} con el botón {button}</translation>
    </message>
    <message>
        <source>Runs on a double click on the object, and picks the instances under the pointer.</source>
        <translation>Se ejecuta al hacer doble clic en el objeto y selecciona las instancias que hay bajo el puntero.</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>cualquier lado</translation>
    </message>
    <message>
        <source>How many notches the wheel has turned in this frame: above 0 for up, and below 0 for down. A touchpad gives fractions.</source>
        <translation>Cuántas muescas giró la rueda en este fotograma: más de 0 hacia arriba y menos de 0 hacia abajo. Un panel táctil da fracciones.</translation>
    </message>
    <message>
        <source>On moved</source>
        <translation>Al moverse</translation>
    </message>
    <message>
        <source>On mouse moved</source>
        <translation>Al mover el ratón</translation>
    </message>
    <message>
        <source>Runs each time the pointer moves.</source>
        <translation>Se ejecuta cada vez que se mueve el puntero.</translation>
    </message>
    <message>
        <source>How far the pointer is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>A qué distancia está el puntero del borde izquierdo de la vista, sin importar su desplazamiento ni su zoom.</translation>
    </message>
    <message>
        <source>How far the pointer is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>A qué distancia está el puntero del borde superior de la vista, sin importar su desplazamiento ni su zoom.</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved to the right in this frame.</source>
        <translation>Cuántos píxeles de la vista se movió el puntero hacia la derecha en este fotograma.</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved down in this frame.</source>
        <translation>Cuántos píxeles de la vista se movió el puntero hacia abajo en este fotograma.</translation>
    </message>
    <message>
        <source>Set cursor</source>
        <translation>Cambiar cursor</translation>
    </message>
    <message>
        <source>Set the cursor to {cursor}</source>
        <translation>Cambiar el cursor a {cursor}</translation>
    </message>
    <message>
        <source>Changes what the pointer looks like while it is over the game, or hides it.</source>
        <translation>Cambia el aspecto del puntero mientras está sobre el juego, o lo oculta.</translation>
    </message>
    <message>
        <source>Use object as cursor</source>
        <translation>Usar objeto como cursor</translation>
    </message>
    <message>
        <source>Use {object} as the cursor</source>
        <translation>Usar {object} como cursor</translation>
    </message>
    <message>
        <source>Hides the cursor, and keeps the first picked instance at the pointer instead, until that is gone or another cursor is set.</source>
        <translation>Oculta el cursor y mantiene en el puntero la primera instancia seleccionada, hasta que esta desaparezca o se ponga otro cursor.</translation>
    </message>
</context>
<context>
    <name>MoveTo</name>
    <message>
        <source>Move To cannot hold more than {0} waypoints.</source>
        <translation>“Mover a” no admite más de {0} puntos de paso.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>De inmediato</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Velocidad de giro</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Cambiar velocidad de giro</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Cambiar velocidad de giro a {value}</translation>
    </message>
    <message>
        <source>How fast it changes course, in degrees per second. With 0 it heads straight for each point.</source>
        <translation>Con qué rapidez cambia de rumbo, en grados por segundo. Con 0 va directo a cada punto.</translation>
    </message>
    <message>
        <source>Stop on solids</source>
        <translation>Detenerse en sólidos</translation>
    </message>
    <message>
        <source>Set stop on solids</source>
        <translation>Activar o desactivar detenerse en sólidos</translation>
    </message>
    <message>
        <source>Ends the journey at the first solid in its way. Otherwise it passes through them.</source>
        <translation>Termina el recorrido en el primer sólido que encuentra. Si no, los atraviesa.</translation>
    </message>
    <message>
        <source>After its other waypoints</source>
        <translation>Tras sus otros puntos de paso</translation>
    </message>
    <message>
        <source>Move to position</source>
        <translation>Mover a una posición</translation>
    </message>
    <message>
        <source>Move to ({x}, {y})</source>
        <translation>Mover a ({x}, {y})</translation>
    </message>
    <message>
        <source>Sends it to a point. “Wait for previous actions” waits until it has arrived or stopped.</source>
        <translation>Lo envía a un punto. “Esperar a las acciones anteriores” espera hasta que llegue o se detenga.</translation>
    </message>
    <message>
        <source>Move to object</source>
        <translation>Mover a un objeto</translation>
    </message>
    <message>
        <source>Move to {object}</source>
        <translation>Mover a {object}</translation>
    </message>
    <message>
        <source>Sends it to where another object is now. To chase that, repeat this in every frame.</source>
        <translation>Lo envía adonde está ahora otro objeto. Para perseguirlo, repite esto en cada fotograma.</translation>
    </message>
    <message>
        <source>Stops it where it is, and forgets its waypoints.</source>
        <translation>Lo detiene donde está y olvida sus puntos de paso.</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>Al llegar</translation>
    </message>
    <message>
        <source>Runs when it has come to the end of its journey.</source>
        <translation>Se ejecuta cuando llega al final de su recorrido.</translation>
    </message>
    <message>
        <source>On waypoint reached</source>
        <translation>Al llegar a un punto de paso</translation>
    </message>
    <message>
        <source>Runs at each point that it was sent to, the last one too.</source>
        <translation>Se ejecuta en cada punto al que se le envió, incluido el último.</translation>
    </message>
    <message>
        <source>On hit solid</source>
        <translation>Al chocar con un sólido</translation>
    </message>
    <message>
        <source>Runs when a solid has ended its journey. It needs “Stop on solids”.</source>
        <translation>Se ejecuta cuando un sólido pone fin a su recorrido. Necesita “Detenerse en sólidos”.</translation>
    </message>
    <message>
        <source>Changes its speed for the moment, from which it speeds up again. To keep it slow, set its max speed.</source>
        <translation>Cambia su velocidad por el momento; desde ahí vuelve a acelerar. Para que siga lento, cambia su velocidad máxima.</translation>
    </message>
    <message>
        <source>The X of the point that it is heading for. With none, its own.</source>
        <translation>La X del punto al que se dirige. Si no hay ninguno, la suya.</translation>
    </message>
    <message>
        <source>The Y of the point that it is heading for. With none, its own.</source>
        <translation>La Y del punto al que se dirige. Si no hay ninguno, la suya.</translation>
    </message>
    <message>
        <source>How many points it has yet to reach.</source>
        <translation>A cuántos puntos le falta llegar.</translation>
    </message>
    <message>
        <source>Move To</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Travels to the points that events send it to, speeding up and slowing down on the way.</source>
        <translation>Viaja a los puntos a los que lo envían los eventos, acelerando y frenando por el camino.</translation>
    </message>
    <message>
        <source>Set stop on solids to {value}</source>
        <translation>Detenerse en sólidos: {value}</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the grid, Esc cancels.</source>
        <translation>X %1, Y %2. Mayús mueve en un solo eje, Alt ignora la cuadrícula, Esc cancela.</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Esc cancels.</source>
        <translation>X %1, Y %2. Mayús mueve en un solo eje, Esc cancela.</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Duplicar instancias</translation>
    </message>
    <message>
        <source>Move instances</source>
        <translation>Mover instancias</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the guides, Esc cancels.</source>
        <translation>X %1, Y %2. Mayús mueve en un solo eje, Alt ignora las guías, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>Movement</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Cambiar velocidad a {value}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Cambiar aceleración</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Cambiar aceleración a {value}</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Cambiar gravedad</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>Cambiar gravedad a {value}</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>Cambiar ángulo</translation>
    </message>
    <message>
        <source>The arrow keys move it. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>Las teclas de flecha lo mueven. Para otras teclas, o para un enemigo, desactiva esto y usa “Simular control”.</translation>
    </message>
    <message>
        <source>all solids but those tagged</source>
        <translation>todos los sólidos salvo los etiquetados</translation>
    </message>
    <message>
        <source>only the solids tagged</source>
        <translation>solo los sólidos etiquetados</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Lo detienen</translation>
    </message>
    <message>
        <source>Whether the tags name the solids that it passes through, or the only ones that stop it.</source>
        <translation>Si las etiquetas indican los sólidos que atraviesa o los únicos que lo detienen.</translation>
    </message>
    <message>
        <source>Words with spaces between. A solid is tagged if its Solid behavior has any of them.</source>
        <translation>Palabras separadas por espacios. Un sólido está etiquetado si su comportamiento Sólido tiene alguna de ellas.</translation>
    </message>
    <message>
        <source>Choose which solids stop it</source>
        <translation>Elegir qué sólidos lo detienen</translation>
    </message>
    <message>
        <source>Be stopped by {mode} {tags}</source>
        <translation>Hacer que lo detengan {mode} {tags}</translation>
    </message>
    <message>
        <source>Lets it pass through some solids, by the tags of their Solid behavior: a ghost, or a door for one team.</source>
        <translation>Le permite atravesar algunos sólidos, según las etiquetas del comportamiento Sólido de estos: un fantasma, o una puerta para un solo equipo.</translation>
    </message>
    <message>
        <source>Pixels per second to the right. Below 0 is to the left.</source>
        <translation>Píxeles por segundo hacia la derecha. Menos de 0 es hacia la izquierda.</translation>
    </message>
    <message>
        <source>Pixels per second downward. Below 0 is upward.</source>
        <translation>Píxeles por segundo hacia abajo. Menos de 0 es hacia arriba.</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is, and keeps its speed for later.</source>
        <translation>Mientras esto está desactivado, se queda donde está y conserva su velocidad para después.</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>Cambiar velocidad máxima</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>Cambiar velocidad máxima a {value}</translation>
    </message>
    <message>
        <source>The fastest that it goes, in pixels per second.</source>
        <translation>Lo más rápido que va, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second.</source>
        <translation>Cuánta velocidad gana en un segundo, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Desaceleración</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>Cambiar desaceleración</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>Cambiar desaceleración a {value}</translation>
    </message>
    <message>
        <source>How much speed it loses in a second of braking, in pixels per second.</source>
        <translation>Cuánta velocidad pierde en un segundo de frenado, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Set whether it turns</source>
        <translation>Cambiar si gira</translation>
    </message>
    <message>
        <source>Turns the object to face the way that it is going.</source>
        <translation>Gira el objeto para que mire hacia donde va.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidad</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>La velocidad es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in pixels per second, passes the test.</source>
        <translation>Se queda con las instancias cuya velocidad, en píxeles por segundo, pasa la prueba.</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>Píxeles por segundo</translation>
    </message>
    <message>
        <source>Set angle of motion</source>
        <translation>Cambiar ángulo de movimiento</translation>
    </message>
    <message>
        <source>Set angle of motion to {angle}</source>
        <translation>Cambiar ángulo de movimiento a {angle}</translation>
    </message>
    <message>
        <source>On step</source>
        <translation>Al dar un paso</translation>
    </message>
    <message>
        <source>Runs after each step, when it moves in steps. Test for overlaps here, and it cannot skip a thin wall.</source>
        <translation>Se ejecuta después de cada paso, cuando se mueve por pasos. Comprueba aquí las superposiciones y no podrá saltarse una pared delgada.</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>Dejar de dar pasos</translation>
    </message>
    <message>
        <source>Leaves out the rest of this frame&apos;s steps, so that it stays at what it has hit.</source>
        <translation>Omite el resto de los pasos de este fotograma, para que se quede donde chocó.</translation>
    </message>
    <message>
        <source>Set velocity X</source>
        <translation>Cambiar velocidad X</translation>
    </message>
    <message>
        <source>Set velocity Y</source>
        <translation>Cambiar velocidad Y</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Sends it the opposite way, at the same speed.</source>
        <translation>Lo envía en sentido contrario, a la misma velocidad.</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>Píxeles por segundo, en cualquier dirección.</translation>
    </message>
    <message>
        <source>The way that it is going: 0 is right, 90 is down and -90 is up.</source>
        <translation>Hacia dónde va: 0 es a la derecha, 90 es abajo y -90 es arriba.</translation>
    </message>
    <message>
        <source>Is moving</source>
        <translation>Se está moviendo</translation>
    </message>
    <message>
        <source>Keeps the instances that this behavior is moving.</source>
        <translation>Se queda con las instancias que este comportamiento está moviendo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Takes away all its speed at once.</source>
        <translation>Le quita toda la velocidad de golpe.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Teclas de flecha</translation>
    </message>
    <message>
        <source>Set arrow keys</source>
        <translation>Activar o desactivar teclas de flecha</translation>
    </message>
    <message>
        <source>Simulate control</source>
        <translation>Simular control</translation>
    </message>
    <message>
        <source>Simulate pressing {control}</source>
        <translation>Simular que se presiona {control}</translation>
    </message>
    <message>
        <source>Holds a control down for one frame: for other keys, a gamepad or an enemy. Repeat it for as long as it should be held.</source>
        <translation>Mantiene presionado un control durante un fotograma: para otras teclas, un mando o un enemigo. Repítelo mientras deba seguir presionado.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Set ignoring input</source>
        <translation>Ignorar o atender los controles</translation>
    </message>
    <message>
        <source>Set ignoring input to {ignoring}</source>
        <translation>Ignorar los controles: {ignoring}</translation>
    </message>
    <message>
        <source>While it ignores input, neither keys nor simulated controls steer it, but it goes on moving.</source>
        <translation>Mientras ignora los controles, no lo dirigen ni las teclas ni los controles simulados, pero sigue moviéndose.</translation>
    </message>
    <message>
        <source>Ignoring</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Is ignoring input</source>
        <translation>Está ignorando los controles</translation>
    </message>
    <message>
        <source>Keeps the instances that were told to ignore their controls.</source>
        <translation>Se queda con las instancias a las que se les indicó ignorar sus controles.</translation>
    </message>
    <message>
        <source>Set turning to {value}</source>
        <translation>Activar giro: {value}</translation>
    </message>
    <message>
        <source>Set velocity X to {value}</source>
        <translation>Cambiar velocidad X a {value}</translation>
    </message>
    <message>
        <source>Set velocity Y to {value}</source>
        <translation>Cambiar velocidad Y a {value}</translation>
    </message>
    <message>
        <source>Set arrow keys to {value}</source>
        <translation>Activar teclas de flecha: {value}</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Obstacles</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>What is in its way, besides the objects that the action “Add obstacle” names.</source>
        <translation>Lo que le estorba, además de los objetos indicados con la acción “Añadir obstáculo”.</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Only those added</source>
        <translation>Solo los añadidos</translation>
    </message>
    <message>
        <source>Add obstacle</source>
        <translation>Añadir obstáculo</translation>
    </message>
    <message>
        <source>Add {object} as an obstacle</source>
        <translation>Añadir {object} como obstáculo</translation>
    </message>
    <message>
        <source>Every instance of it is then in the way, for all instances of this object, later ones too.</source>
        <translation>Cada una de sus instancias pasa a ser un obstáculo para todas las instancias de este objeto, incluidas las futuras.</translation>
    </message>
    <message>
        <source>Clear obstacles</source>
        <translation>Borrar obstáculos</translation>
    </message>
    <message>
        <source>Clear the added obstacles</source>
        <translation>Borrar los obstáculos añadidos</translation>
    </message>
    <message>
        <source>Undoes every “Add obstacle”, for all instances of this object.</source>
        <translation>Deshace cada “Añadir obstáculo”, para todas las instancias de este objeto.</translation>
    </message>
</context>
<context>
    <name>NewObjectDialog</name>
    <message>
        <source>New object</source>
        <translation>Nuevo objeto</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>NinePatch</name>
    <message>
        <source>Left margin</source>
        <translation>Margen izquierdo</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its left border.</source>
        <translation>Cuántos píxeles de la imagen forman su borde izquierdo.</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>Margen derecho</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its right border.</source>
        <translation>Cuántos píxeles de la imagen forman su borde derecho.</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Margen superior</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its top border.</source>
        <translation>Cuántos píxeles de la imagen forman su borde superior.</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>Margen inferior</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its bottom border.</source>
        <translation>Cuántos píxeles de la imagen forman su borde inferior.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>How the borders cover the way from corner to corner.</source>
        <translation>Cómo cubren los bordes el tramo de esquina a esquina.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>How the middle of the image covers the inside.</source>
        <translation>Cómo cubre el interior el centro de la imagen.</translation>
    </message>
    <message>
        <source>Leave empty</source>
        <translation>Dejar vacío</translation>
    </message>
    <message>
        <source>Image scale</source>
        <translation>Escala de imagen</translation>
    </message>
    <message>
        <source>Enlarges the corners and borders: 2 makes them twice as thick.</source>
        <translation>Agranda las esquinas y los bordes: 2 los hace el doble de gruesos.</translation>
    </message>
    <message>
        <source>Set image scale</source>
        <translation>Cambiar escala de imagen</translation>
    </message>
    <message>
        <source>Set image scale to {value}</source>
        <translation>Cambiar escala de imagen a {value}</translation>
    </message>
    <message>
        <source>9-patch</source>
        <translation>9 partes</translation>
    </message>
    <message>
        <source>A picture whose corners keep their shape at any size: a panel, a speech bubble, a platform.</source>
        <translation>Una imagen cuyas esquinas conservan su forma a cualquier tamaño: un panel, un globo de diálogo, una plataforma.</translation>
    </message>
</context>
<context>
    <name>ObjectForm</name>
    <message>
        <source>%1 instances</source>
        <translation>%1 instancias</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>Objeto desconocido</translation>
    </message>
    <message>
        <source>Of different objects</source>
        <translation>De objetos distintos</translation>
    </message>
    <message>
        <source>There is no object “%1”. Choose another, or delete this from the layout.</source>
        <translation>No existe el objeto “%1”. Elige otro o elimina esto de la escena.</translation>
    </message>
    <message>
        <source>Select instances of just one object to see its other properties.</source>
        <translation>Selecciona instancias de un solo objeto para ver sus demás propiedades.</translation>
    </message>
    <message>
        <source>Editing the object</source>
        <translation>Editando el objeto</translation>
    </message>
    <message>
        <source>Unknown kind</source>
        <translation>Tipo desconocido</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “%1”. Choose another, or update Topple.</source>
        <translation>Esta versión de Topple no conoce el tipo “%1”. Elige otro o actualiza Topple.</translation>
    </message>
    <message>
        <source>Placement of this instance</source>
        <translation>Ubicación de esta instancia</translation>
    </message>
    <message>
        <source>Placement of these instances</source>
        <translation>Ubicación de estas instancias</translation>
    </message>
    <message>
        <source>Reset to the object&apos;s value</source>
        <translation>Volver al valor del objeto</translation>
    </message>
    <message>
        <source>Apply to object</source>
        <translation>Aplicar al objeto</translation>
    </message>
    <message>
        <source>This version of Topple does not know the behavior “%1”. Remove it, or update Topple.</source>
        <translation>Esta versión de Topple no conoce el comportamiento “%1”. Quítalo o actualiza Topple.</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>Comportamientos</translation>
    </message>
    <message>
        <source>This body has a mass of %1.</source>
        <translation>Este cuerpo tiene una masa de %1.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Add a variable to give each %1 a value of its own, such as its health.</source>
        <translation>Añade una variable para que cada %1 tenga un valor propio, como su vida.</translation>
    </message>
    <message>
        <source>To edit the points, double-click the instance on the layout.</source>
        <translation>Para editar los puntos, haz doble clic en la instancia en la escena.</translation>
    </message>
    <message>
        <source>Nothing can push a body of this type.</source>
        <translation>Nada puede empujar un cuerpo de este tipo.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself, for events to use.</source>
        <translation>No se coloca en una escena. El juego crea uno por sí solo, para que lo usen los eventos.</translation>
    </message>
    <message>
        <source>Add a behavior to give it to every member.</source>
        <translation>Añade un comportamiento para dárselo a todos los miembros.</translation>
    </message>
    <message>
        <source>Add a behavior to make it run, fall, fade or block the way.</source>
        <translation>Añade un comportamiento para que corra, caiga, se desvanezca o bloquee el paso.</translation>
    </message>
    <message>
        <source>Add a variable to give each member a value of its own, such as its health.</source>
        <translation>Añade una variable para darle a cada miembro un valor propio, como su vida.</translation>
    </message>
    <message>
        <source>Go back to the family&apos;s settings</source>
        <translation>Volver a los ajustes de la familia</translation>
    </message>
    <message>
        <source>From the family %1, but %2 has settings of its own.</source>
        <translation>De la familia %1, pero %2 tiene ajustes propios.</translation>
    </message>
    <message>
        <source>From the family %1. A change here gives %2 settings of its own.</source>
        <translation>De la familia %1. Un cambio aquí le da a %2 ajustes propios.</translation>
    </message>
    <message>
        <source>From the family %1, which %2 is in.</source>
        <translation>De la familia %1, a la que pertenece %2.</translation>
    </message>
    <message>
        <source>Give it a body of its own</source>
        <translation>Darle un cuerpo propio</translation>
    </message>
    <message>
        <source>Variables from %1</source>
        <translation>Variables de %1</translation>
    </message>
    <message>
        <source>Reset to the family&apos;s value</source>
        <translation>Restablecer el valor de la familia</translation>
    </message>
    <message>
        <source>What they all have</source>
        <translation>Lo que todas tienen</translation>
    </message>
</context>
<context>
    <name>ObjectPlacer</name>
    <message>
        <source>Place instance</source>
        <translation>Colocar instancia</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Añadir objeto</translation>
    </message>
    <message>
        <source>Import images</source>
        <translation>Importar imágenes</translation>
    </message>
    <message>
        <source>The clipboard holds no instances. Select some and copy them first.</source>
        <translation>En el portapapeles no hay instancias. Primero selecciona algunas y cópialas.</translation>
    </message>
    <message>
        <source>This cannot be pasted, because the project has no object named “%1”.</source>
        <translation>No se puede pegar porque el proyecto no tiene ningún objeto llamado “%1”.</translation>
    </message>
    <message>
        <source>Paste instances</source>
        <translation>Pegar instancias</translation>
    </message>
    <message>
        <source>“%1” has no instances, so there is nothing to place.</source>
        <translation>“%1” no tiene instancias, así que no hay nada que colocar.</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>Colocar conjunto</translation>
    </message>
    <message>
        <source>Added to the project: %1</source>
        <translation>Añadido al proyecto: %1</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Collisions</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>On collision with another object</source>
        <translation>Al chocar con otro objeto</translation>
    </message>
    <message>
        <source>On collision with {object}</source>
        <translation>Al chocar con {object}</translation>
    </message>
    <message>
        <source>Runs once when the two begin to touch, with just that pair picked.</source>
        <translation>Se ejecuta una vez cuando los dos empiezan a tocarse, con solo esa pareja seleccionada.</translation>
    </message>
    <message>
        <source>Is overlapping another object</source>
        <translation>Se superpone a otro objeto</translation>
    </message>
    <message>
        <source>Is overlapping {object}</source>
        <translation>Se superpone a {object}</translation>
    </message>
    <message>
        <source>True for as long as they overlap. Physics bodies rest a hair apart: for those, use “Is touching”.</source>
        <translation>Se cumple mientras se superponen. Los cuerpos físicos quedan un poquito separados: para ellos, usa “Está tocando”.</translation>
    </message>
    <message>
        <source>Contains point</source>
        <translation>Contiene un punto</translation>
    </message>
    <message>
        <source>Contains the point ({x}, {y})</source>
        <translation>Contiene el punto ({x}, {y})</translation>
    </message>
    <message>
        <source>Keeps the instances that cover a point.</source>
        <translation>Se queda con las instancias que cubren un punto.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Set color</source>
        <translation>Cambiar color</translation>
    </message>
    <message>
        <source>Set color to {color}</source>
        <translation>Cambiar color a {color}</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP or SVG picture. Without one, it is drawn in a plain color.</source>
        <translation>Una imagen PNG, JPEG, WebP o SVG. Si no tiene, se dibuja de un solo color.</translation>
    </message>
    <message>
        <source>From 0, clear, to 100, solid.</source>
        <translation>De 0, transparente, a 100, opaco.</translation>
    </message>
    <message>
        <source>Is visible</source>
        <translation>Es visible</translation>
    </message>
    <message>
        <source>Keeps the instances that are not hidden.</source>
        <translation>Se queda con las instancias que no están ocultas.</translation>
    </message>
    <message>
        <source>Compare opacity</source>
        <translation>Comparar opacidad</translation>
    </message>
    <message>
        <source>Opacity is {op} {value}</source>
        <translation>La opacidad es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose opacity passes the test.</source>
        <translation>Se queda con las instancias cuya opacidad pasa la prueba.</translation>
    </message>
    <message>
        <source>Set visible</source>
        <translation>Mostrar u ocultar</translation>
    </message>
    <message>
        <source>Set visible to {visible}</source>
        <translation>Hacer visible: {visible}</translation>
    </message>
    <message>
        <source>Shows or hides it. A hidden instance still collides.</source>
        <translation>Lo muestra o lo oculta. Una instancia oculta sigue chocando.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Set opacity</source>
        <translation>Cambiar opacidad</translation>
    </message>
    <message>
        <source>Set opacity to {opacity}</source>
        <translation>Cambiar opacidad a {opacity}</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Layer and order</source>
        <translation>Capa y orden</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Move to the front of its layer</source>
        <translation>Traer al frente de su capa</translation>
    </message>
    <message>
        <source>Draws it over everything else on its layer.</source>
        <translation>Lo dibuja encima de todo lo demás de su capa.</translation>
    </message>
    <message>
        <source>Move to back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Move to the back of its layer</source>
        <translation>Enviar al fondo de su capa</translation>
    </message>
    <message>
        <source>Draws it under everything else on its layer.</source>
        <translation>Lo dibuja debajo de todo lo demás de su capa.</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover a una capa</translation>
    </message>
    <message>
        <source>Move to layer {layer}</source>
        <translation>Mover a la capa {layer}</translation>
    </message>
    <message>
        <source>Puts it at the front of another layer.</source>
        <translation>Lo pone al frente de otra capa.</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>A number that only this instance has, and that never changes.</source>
        <translation>Un número que solo tiene esta instancia y que nunca cambia.</translation>
    </message>
    <message>
        <source>Its place among this object&apos;s instances, from 0 for the oldest.</source>
        <translation>Su lugar entre las instancias de este objeto; la más antigua es la 0.</translation>
    </message>
    <message>
        <source>How many instances there are.</source>
        <translation>Cuántas instancias hay.</translation>
    </message>
    <message>
        <source>How many instances the conditions have kept.</source>
        <translation>Cuántas instancias han seleccionado las condiciones.</translation>
    </message>
    <message>
        <source>Pick by UID</source>
        <translation>Seleccionar por UID</translation>
    </message>
    <message>
        <source>Pick the one with UID {uid}</source>
        <translation>Seleccionar la instancia con UID {uid}</translation>
    </message>
    <message>
        <source>Keeps only the instance with this UID.</source>
        <translation>Se queda solo con la instancia que tiene este UID.</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Pick nearest or furthest</source>
        <translation>Seleccionar la más cercana o lejana</translation>
    </message>
    <message>
        <source>Pick the one {which} ({x}, {y})</source>
        <translation>Seleccionar la instancia {which} ({x}, {y})</translation>
    </message>
    <message>
        <source>Keeps only the instance nearest to a point, or furthest from it.</source>
        <translation>Se queda solo con la instancia más cercana a un punto, o con la más lejana.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Cuál</translation>
    </message>
    <message>
        <source>nearest to</source>
        <translation>más cercana a</translation>
    </message>
    <message>
        <source>furthest from</source>
        <translation>más lejana de</translation>
    </message>
    <message>
        <source>Whether it is shown at the start. A hidden instance still collides.</source>
        <translation>Si se ve al empezar. Una instancia oculta sigue chocando.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>The point that X and Y place and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right.</source>
        <translation>El punto que se coloca en X e Y, y sobre el que gira: (0, 0) es su esquina superior izquierda y (1, 1) la inferior derecha.</translation>
    </message>
    <message>
        <source>Create and destroy</source>
        <translation>Crear y destruir</translation>
    </message>
    <message>
        <source>On created</source>
        <translation>Al crearse</translation>
    </message>
    <message>
        <source>Runs for each new instance, those placed in the layout too.</source>
        <translation>Se ejecuta para cada instancia nueva, también para las colocadas en la escena.</translation>
    </message>
    <message>
        <source>On destroyed</source>
        <translation>Al destruirse</translation>
    </message>
    <message>
        <source>Runs for an instance as it is destroyed, while it can still be read.</source>
        <translation>Se ejecuta cuando se destruye una instancia, mientras aún se pueden leer sus datos.</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Removes it from the game.</source>
        <translation>Lo quita del juego.</translation>
    </message>
    <message>
        <source>Spawn another object</source>
        <translation>Generar otro objeto</translation>
    </message>
    <message>
        <source>Spawn {object}</source>
        <translation>Generar {object}</translation>
    </message>
    <message>
        <source>The color that it has when it has no image.</source>
        <translation>El color que tiene cuando no tiene imagen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Pixels from the layout&apos;s left edge.</source>
        <translation>Píxeles desde el borde izquierdo de la escena.</translation>
    </message>
    <message>
        <source>Pixels down from the layout&apos;s top edge.</source>
        <translation>Píxeles hacia abajo desde el borde superior de la escena.</translation>
    </message>
    <message>
        <source>The X of its leftmost point.</source>
        <translation>La X de su punto más a la izquierda.</translation>
    </message>
    <message>
        <source>The Y of its highest point.</source>
        <translation>La Y de su punto más alto.</translation>
    </message>
    <message>
        <source>The X of its rightmost point.</source>
        <translation>La X de su punto más a la derecha.</translation>
    </message>
    <message>
        <source>The Y of its lowest point.</source>
        <translation>La Y de su punto más bajo.</translation>
    </message>
    <message>
        <source>Compare X</source>
        <translation>Comparar X</translation>
    </message>
    <message>
        <source>X is {op} {value}</source>
        <translation>X es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose X passes the test. X grows to the right.</source>
        <translation>Se queda con las instancias cuya X pasa la prueba. X crece hacia la derecha.</translation>
    </message>
    <message>
        <source>Compare Y</source>
        <translation>Comparar Y</translation>
    </message>
    <message>
        <source>Y is {op} {value}</source>
        <translation>Y es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose Y passes the test. Y grows downward.</source>
        <translation>Se queda con las instancias cuya Y pasa la prueba. Y crece hacia abajo.</translation>
    </message>
    <message>
        <source>Is on screen</source>
        <translation>Está en pantalla</translation>
    </message>
    <message>
        <source>Keeps the instances that are at least partly in view.</source>
        <translation>Se queda con las instancias que están a la vista, aunque sea en parte.</translation>
    </message>
    <message>
        <source>Is outside layout</source>
        <translation>Está fuera de la escena</translation>
    </message>
    <message>
        <source>Is outside the layout</source>
        <translation>Está fuera de la escena</translation>
    </message>
    <message>
        <source>Keeps the instances that have wholly left the layout.</source>
        <translation>Se queda con las instancias que han salido por completo de la escena.</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>Cambiar posición</translation>
    </message>
    <message>
        <source>Set position to ({x}, {y})</source>
        <translation>Cambiar posición a ({x}, {y})</translation>
    </message>
    <message>
        <source>Moves it there at once. A physics body keeps its velocity.</source>
        <translation>Lo lleva allí al instante. Un cuerpo físico conserva su velocidad.</translation>
    </message>
    <message>
        <source>Set X</source>
        <translation>Cambiar X</translation>
    </message>
    <message>
        <source>Set X to {x}</source>
        <translation>Cambiar X a {x}</translation>
    </message>
    <message>
        <source>Moves it left or right at once.</source>
        <translation>Lo mueve al instante a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>Set Y</source>
        <translation>Cambiar Y</translation>
    </message>
    <message>
        <source>Set Y to {y}</source>
        <translation>Cambiar Y a {y}</translation>
    </message>
    <message>
        <source>Moves it up or down at once.</source>
        <translation>Lo mueve al instante hacia arriba o hacia abajo.</translation>
    </message>
    <message>
        <source>Set position to another object</source>
        <translation>Cambiar posición a la de otro objeto</translation>
    </message>
    <message>
        <source>Set position to {object}</source>
        <translation>Cambiar posición a la de {object}</translation>
    </message>
    <message>
        <source>Distance in pixels</source>
        <translation>Distancia en píxeles</translation>
    </message>
    <message>
        <source>Move forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Move forward {distance} pixels</source>
        <translation>Avanzar {distance} píxeles</translation>
    </message>
    <message>
        <source>Moves it in the direction of its angle.</source>
        <translation>Lo mueve en la dirección de su ángulo.</translation>
    </message>
    <message>
        <source>Move at angle</source>
        <translation>Mover en ángulo</translation>
    </message>
    <message>
        <source>Move {distance} pixels at {angle}</source>
        <translation>Mover {distance} píxeles con ángulo {angle}</translation>
    </message>
    <message>
        <source>Moves it in any direction: 0 is right, 90 is down and -90 is up.</source>
        <translation>Lo mueve en cualquier dirección: 0 es derecha, 90 es abajo y -90 es arriba.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is mirrored.</source>
        <translation>En píxeles. Es negativo mientras está reflejado.</translation>
    </message>
    <message>
        <source>Compare width</source>
        <translation>Comparar ancho</translation>
    </message>
    <message>
        <source>Width is {op} {value}</source>
        <translation>El ancho es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose width passes the test.</source>
        <translation>Se queda con las instancias cuyo ancho pasa la prueba.</translation>
    </message>
    <message>
        <source>Compare height</source>
        <translation>Comparar alto</translation>
    </message>
    <message>
        <source>Height is {op} {value}</source>
        <translation>El alto es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose height passes the test.</source>
        <translation>Se queda con las instancias cuyo alto pasa la prueba.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>In pixels. A physics body changes size, and mass, with it.</source>
        <translation>En píxeles. Un cuerpo físico también cambia de tamaño y de masa.</translation>
    </message>
    <message>
        <source>Set size</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Set size to {width} by {height}</source>
        <translation>Cambiar tamaño a {width} por {height}</translation>
    </message>
    <message>
        <source>Set width</source>
        <translation>Cambiar ancho</translation>
    </message>
    <message>
        <source>Set width to {width}</source>
        <translation>Cambiar ancho a {width}</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Cambiar alto</translation>
    </message>
    <message>
        <source>Set height to {height}</source>
        <translation>Cambiar alto a {height}</translation>
    </message>
    <message>
        <source>Set scale</source>
        <translation>Cambiar escala</translation>
    </message>
    <message>
        <source>Set scale to {scale}</source>
        <translation>Cambiar escala a {scale}</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>1 es el tamaño del objeto, 2 es el doble y 0.5 es la mitad.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Set mirrored</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Set mirrored to {mirrored}</source>
        <translation>Reflejar: {mirrored}</translation>
    </message>
    <message>
        <source>Makes it face the other way, left for right.</source>
        <translation>Hace que mire al otro lado, como en un espejo.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflejado</translation>
    </message>
    <message>
        <source>Degrees clockwise from pointing right, from 0 up to 360.</source>
        <translation>Grados en el sentido del reloj, de 0 a 360; 0 apunta a la derecha.</translation>
    </message>
    <message>
        <source>Is between angles</source>
        <translation>Está entre dos ángulos</translation>
    </message>
    <message>
        <source>Angle is between {from} and {to}</source>
        <translation>El ángulo está entre {from} y {to}</translation>
    </message>
    <message>
        <source>Keeps the instances that point into the arc going clockwise from the first angle to the second.</source>
        <translation>Se queda con las instancias que apuntan dentro del arco que va del primer ángulo al segundo en el sentido del reloj.</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>Cambiar ángulo</translation>
    </message>
    <message>
        <source>Set angle to {angle}</source>
        <translation>Cambiar ángulo a {angle}</translation>
    </message>
    <message>
        <source>0 points right, 90 down and -90 up.</source>
        <translation>0 apunta a la derecha, 90 abajo y -90 arriba.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Rotate clockwise by {angle}</source>
        <translation>Girar {angle} en el sentido del reloj</translation>
    </message>
    <message>
        <source>Turns it from where it points now. A negative angle turns it the other way.</source>
        <translation>Lo gira desde donde apunta ahora. Un ángulo negativo lo gira al otro lado.</translation>
    </message>
    <message>
        <source>Set angle toward position</source>
        <translation>Apuntar a una posición</translation>
    </message>
    <message>
        <source>Point at ({x}, {y})</source>
        <translation>Apuntar a ({x}, {y})</translation>
    </message>
    <message>
        <source>Turns it to face a point. Mouse.X and Mouse.Y aim it at the pointer.</source>
        <translation>Lo gira para que mire a un punto. Con Mouse.X y Mouse.Y mira al puntero.</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>Activar o desactivar</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>Está activado</translation>
    </message>
    <message>
        <source>Keeps the instances for which this is switched on.</source>
        <translation>Se queda con las instancias que tienen esto activado.</translation>
    </message>
    <message>
        <source>Toggle visible</source>
        <translation>Alternar visibilidad</translation>
    </message>
    <message>
        <source>Hides it if it is shown, and shows it if it is hidden.</source>
        <translation>Lo oculta si se ve y lo muestra si está oculto.</translation>
    </message>
    <message>
        <source>Colors it as tinted glass would. White leaves it as it is.</source>
        <translation>Lo colorea como lo haría un vidrio de color. El blanco lo deja como está.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Its tint, as a color that another object can be given.</source>
        <translation>Su tinte, como un color que se le puede dar a otro objeto.</translation>
    </message>
    <message>
        <source>Set tint</source>
        <translation>Cambiar tinte</translation>
    </message>
    <message>
        <source>Set tint to {color}</source>
        <translation>Cambiar tinte a {color}</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Modo de mezcla</translation>
    </message>
    <message>
        <source>How it mixes with what is behind it. Additive glows like fire, Multiply darkens like a shadow, and Screen lightens gently.</source>
        <translation>Cómo se mezcla con lo que tiene detrás. Aditivo brilla como el fuego, Multiplicar oscurece como una sombra y Pantalla aclara con suavidad.</translation>
    </message>
    <message>
        <source>“normal”, “add”, “multiply” or “screen”.</source>
        <translation>“normal”, “add”, “multiply” o “screen”.</translation>
    </message>
    <message>
        <source>Set blend mode</source>
        <translation>Cambiar modo de mezcla</translation>
    </message>
    <message>
        <source>While this is off it overlaps nothing, and stops nothing as a Solid. A Physics body has a switch of its own.</source>
        <translation>Mientras esto está desactivado, no se superpone a nada ni detiene nada como Sólido. Un cuerpo de Física tiene su propio interruptor.</translation>
    </message>
    <message>
        <source>Collisions are enabled</source>
        <translation>Los choques están activados</translation>
    </message>
    <message>
        <source>Keeps the instances that can overlap others.</source>
        <translation>Se queda con las instancias que pueden superponerse a otras.</translation>
    </message>
    <message>
        <source>Set collisions enabled</source>
        <translation>Activar o desactivar choques</translation>
    </message>
    <message>
        <source>Is overlapping at offset</source>
        <translation>Se superpone con desplazamiento</translation>
    </message>
    <message>
        <source>Would overlap {object} if moved by ({x}, {y})</source>
        <translation>Se superpondría a {object} si se moviera ({x}, {y})</translation>
    </message>
    <message>
        <source>Looks ahead without moving it: (0, 1) finds the floor under its feet.</source>
        <translation>Mira por adelantado sin moverlo: (0, 1) encuentra el suelo bajo sus pies.</translation>
    </message>
    <message>
        <source>Its color, as another object can be given it.</source>
        <translation>Su color, tal como se le puede dar a otro objeto.</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Its instances come along when the layout changes, instead of vanishing.</source>
        <translation>Sus instancias se conservan al cambiar de escena, en vez de desaparecer.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Several objects that events treat as one.</source>
        <translation>Varios objetos que los eventos tratan como uno solo.</translation>
    </message>
    <message>
        <source>Pick highest or lowest</source>
        <translation>Seleccionar la de mayor o menor valor</translation>
    </message>
    <message>
        <source>Pick the one with the {which} {variable}</source>
        <translation>Seleccionar la de {which} {variable}</translation>
    </message>
    <message>
        <source>Keeps only the instance whose variable holds the highest number, or the lowest.</source>
        <translation>Se queda solo con la instancia cuya variable tiene el número más alto, o el más bajo.</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>mayor</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>menor</translation>
    </message>
    <message>
        <source>The name of its object. In a family, that of the member which it is.</source>
        <translation>El nombre de su objeto. En una familia, el del miembro que le corresponde.</translation>
    </message>
    <message>
        <source>Makes a new instance here, or at an image point, at the same angle. The actions after this one apply to the new ones alone.</source>
        <translation>Crea una instancia nueva aquí, o en un punto de imagen, con el mismo ángulo. Las acciones que siguen se aplican solo a las nuevas.</translation>
    </message>
    <message>
        <source>At image point</source>
        <translation>En el punto de imagen</translation>
    </message>
    <message>
        <source>The name of the layer that it is on.</source>
        <translation>El nombre de la capa en la que está.</translation>
    </message>
    <message>
        <source>The number of its layer, from 0 for the one at the back.</source>
        <translation>El número de su capa, desde 0 para la del fondo.</translation>
    </message>
    <message>
        <source>Is on layer</source>
        <translation>Está en una capa</translation>
    </message>
    <message>
        <source>Is on layer {layer}</source>
        <translation>Está en la capa {layer}</translation>
    </message>
    <message>
        <source>Keeps the instances that are on this layer.</source>
        <translation>Se queda con las instancias que están en esta capa.</translation>
    </message>
    <message>
        <source>Its place in the order of its layer, from 0 at the back, whatever its elevation.</source>
        <translation>Su puesto en el orden de su capa, desde 0 al fondo, sin importar su elevación.</translation>
    </message>
    <message>
        <source>Pick top or bottom</source>
        <translation>Seleccionar la de arriba o la de abajo</translation>
    </message>
    <message>
        <source>Pick the one at the {which}</source>
        <translation>Seleccionar la de {which}</translation>
    </message>
    <message>
        <source>Keeps only the instance that is drawn over the others, or the one under them.</source>
        <translation>Se queda solo con la instancia que se dibuja encima de las demás, o con la que queda debajo.</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>Move in front of or behind another object</source>
        <translation>Mover delante o detrás de otro objeto</translation>
    </message>
    <message>
        <source>Move {where} {object}</source>
        <translation>Mover {where} {object}</translation>
    </message>
    <message>
        <source>Puts it on the other&apos;s layer, and draws it just over or just under that one.</source>
        <translation>Lo pone en la capa del otro y lo dibuja justo encima o justo debajo de él.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>in front of</source>
        <translation>delante de</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>detrás de</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Within a layer, a higher one is always drawn in front of a lower one.</source>
        <translation>Dentro de una capa, el más elevado siempre se dibuja delante del menos elevado.</translation>
    </message>
    <message>
        <source>Compare elevation</source>
        <translation>Comparar elevación</translation>
    </message>
    <message>
        <source>Elevation is {op} {value}</source>
        <translation>La elevación es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose elevation passes the test.</source>
        <translation>Se queda con las instancias cuya elevación pasa la prueba.</translation>
    </message>
    <message>
        <source>Set elevation</source>
        <translation>Cambiar elevación</translation>
    </message>
    <message>
        <source>Set elevation to {elevation}</source>
        <translation>Cambiar elevación a {elevation}</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Words, with spaces between them, by which events can pick it: “boss flying”.</source>
        <translation>Palabras, separadas por espacios, con las que los eventos pueden seleccionarlo: “jefe volador”.</translation>
    </message>
    <message>
        <source>Its tags, with spaces between them.</source>
        <translation>Sus etiquetas, separadas por espacios.</translation>
    </message>
    <message>
        <source>Has tags</source>
        <translation>Tiene etiquetas</translation>
    </message>
    <message>
        <source>Has the tags {tags}</source>
        <translation>Tiene las etiquetas {tags}</translation>
    </message>
    <message>
        <source>Keeps the instances that have all of these tags. Put spaces between them.</source>
        <translation>Se queda con las instancias que tienen todas estas etiquetas. Sepáralas con espacios.</translation>
    </message>
    <message>
        <source>Add tags</source>
        <translation>Añadir etiquetas</translation>
    </message>
    <message>
        <source>Add the tags {tags}</source>
        <translation>Añadir las etiquetas {tags}</translation>
    </message>
    <message>
        <source>Gives it these tags too. Put spaces between them.</source>
        <translation>Le da también estas etiquetas. Sepáralas con espacios.</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>Quitar etiquetas</translation>
    </message>
    <message>
        <source>Remove the tags {tags}</source>
        <translation>Quitar las etiquetas {tags}</translation>
    </message>
    <message>
        <source>Takes these tags from it. Put spaces between them.</source>
        <translation>Le quita estas etiquetas. Sepáralas con espacios.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Trigger once for each instance</source>
        <translation>Disparar una vez por instancia</translation>
    </message>
    <message>
        <source>Put it last: it keeps each instance only on the first frame on which the other conditions hold for that one.</source>
        <translation>Ponla al final: se queda con cada instancia solo en el primer fotograma en que las demás condiciones se cumplen para ella.</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for, at its own time scale.</source>
        <translation>Los segundos que representa este fotograma, según su propia escala de tiempo.</translation>
    </message>
    <message>
        <source>Its own time scale, or the game&apos;s if it has none.</source>
        <translation>Su propia escala de tiempo, o la del juego si no tiene.</translation>
    </message>
    <message>
        <source>Set its own time scale</source>
        <translation>Cambiar su propia escala de tiempo</translation>
    </message>
    <message>
        <source>Set its own time scale to {scale}</source>
        <translation>Cambiar su propia escala de tiempo a {scale}</translation>
    </message>
    <message>
        <source>Its animation and behaviors, but for Physics, run at this pace whatever the game&apos;s is: 1 keeps a menu moving in a pause.</source>
        <translation>Su animación y sus comportamientos, salvo Física, van a este ritmo sea cual sea el del juego: 1 mantiene un menú en movimiento durante una pausa.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tiempo</translation>
    </message>
    <message>
        <source>Restore its time scale</source>
        <translation>Restablecer su escala de tiempo</translation>
    </message>
    <message>
        <source>Follow the game&apos;s time scale again</source>
        <translation>Volver a seguir la escala de tiempo del juego</translation>
    </message>
    <message>
        <source>Takes away its own time scale.</source>
        <translation>Le quita su propia escala de tiempo.</translation>
    </message>
    <message>
        <source>The X of its middle, wherever its origin is.</source>
        <translation>La X de su centro, esté donde esté su origen.</translation>
    </message>
    <message>
        <source>The Y of its middle, wherever its origin is.</source>
        <translation>La Y de su centro, esté donde esté su origen.</translation>
    </message>
    <message>
        <source>Moves it at once to where another object is, or to one of that object&apos;s image points.</source>
        <translation>Lo lleva al instante adonde está otro objeto, o a uno de los puntos de imagen de ese objeto.</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is flipped.</source>
        <translation>En píxeles. Es negativo mientras está volteado.</translation>
    </message>
    <message>
        <source>Is mirrored</source>
        <translation>Está reflejado</translation>
    </message>
    <message>
        <source>Keeps the instances that face the other way, left for right.</source>
        <translation>Se queda con las instancias que miran hacia el otro lado, con la izquierda a la derecha.</translation>
    </message>
    <message>
        <source>Is flipped</source>
        <translation>Está volteado</translation>
    </message>
    <message>
        <source>Keeps the instances that are upside down.</source>
        <translation>Se queda con las instancias que están de cabeza.</translation>
    </message>
    <message>
        <source>Set flipped</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Set flipped to {flipped}</source>
        <translation>Voltear: {flipped}</translation>
    </message>
    <message>
        <source>Turns its picture upside down, top for bottom.</source>
        <translation>Pone su imagen de cabeza, con lo de arriba abajo.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Volteado</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>Está cerca de un ángulo</translation>
    </message>
    <message>
        <source>Angle is within {within} of {angle}</source>
        <translation>El ángulo está a no más de {within} de {angle}</translation>
    </message>
    <message>
        <source>Keeps the instances that point nearly this way.</source>
        <translation>Se queda con las instancias que apuntan casi en esta dirección.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Is clockwise from</source>
        <translation>Está en el sentido del reloj desde</translation>
    </message>
    <message>
        <source>Angle is clockwise from {angle}</source>
        <translation>El ángulo está en el sentido del reloj desde {angle}</translation>
    </message>
    <message>
        <source>Keeps the instances that point up to half a turn clockwise from this angle.</source>
        <translation>Se queda con las instancias que apuntan hasta media vuelta en el sentido del reloj desde este ángulo.</translation>
    </message>
    <message>
        <source>Rotate counterclockwise</source>
        <translation>Girar en sentido contrario al reloj</translation>
    </message>
    <message>
        <source>Rotate counterclockwise by {angle}</source>
        <translation>Girar {angle} en sentido contrario al reloj</translation>
    </message>
    <message>
        <source>Turns it to its left from where it points now.</source>
        <translation>Lo gira hacia su izquierda desde donde apunta ahora.</translation>
    </message>
    <message>
        <source>By at most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>Turns it a step the shorter way round, and never too far. For 90 degrees a second, use 90 * dt on every frame.</source>
        <translation>Lo gira un paso por el lado más corto, sin pasarse nunca. Para 90 grados por segundo, usa 90 * dt en cada fotograma.</translation>
    </message>
    <message>
        <source>Rotate toward angle</source>
        <translation>Girar hacia un ángulo</translation>
    </message>
    <message>
        <source>Rotate {step} toward {angle}</source>
        <translation>Girar {step} hacia {angle}</translation>
    </message>
    <message>
        <source>Rotate toward position</source>
        <translation>Girar hacia una posición</translation>
    </message>
    <message>
        <source>Rotate {step} toward ({x}, {y})</source>
        <translation>Girar {step} hacia ({x}, {y})</translation>
    </message>
    <message>
        <source>Set enabled to {value}</source>
        <translation>Activar: {value}</translation>
    </message>
    <message>
        <source>Set blend mode to {value}</source>
        <translation>Cambiar modo de mezcla a {value}</translation>
    </message>
    <message>
        <source>Set collisions enabled to {value}</source>
        <translation>Activar choques: {value}</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Call</source>
        <translation>Llamar</translation>
    </message>
    <message>
        <source>a an the when if is are to of on my it gets</source>
        <comment>Words that a search for an action ignores</comment>
        <translation>un una el la los las cuando si es son está a al de del en con mi se</translation>
    </message>
</context>
<context>
    <name>OriginCanvas</name>
    <message>
        <source>The origin is the point that X and Y place, and that the frames line up on. Drag it, or nudge it with the arrow keys.</source>
        <translation>El origen es el punto que sitúan X e Y, y en el que se alinean los fotogramas. Arrástralo o muévelo un poco con las teclas de flecha.</translation>
    </message>
    <message>
        <source>Move origin</source>
        <translation>Mover origen</translation>
    </message>
</context>
<context>
    <name>Parameters</name>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Escena</translation>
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
        <translation>Comparación</translation>
    </message>
    <message>
        <source>equal to</source>
        <translation>igual a</translation>
    </message>
    <message>
        <source>not equal to</source>
        <translation>diferente de</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>menor que</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
    <message>
        <source>greater than</source>
        <translation>mayor que</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>como mínimo</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>capa</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>from</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>part</source>
        <translation>parte</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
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
        <translation>valor</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>count</source>
        <translation>cantidad</translation>
    </message>
    <message>
        <source>find</source>
        <translation>buscado</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>cifras</translation>
    </message>
    <message>
        <source>replacement</source>
        <translation>reemplazo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>separator</source>
        <translation>separador</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>path</source>
        <translation>ruta</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>decimals</source>
        <translation>decimales</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>bit</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>hue</source>
        <translation>tono</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>saturación</translation>
    </message>
    <message>
        <source>lightness</source>
        <translation>luminosidad</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>image point</source>
        <translation>punto de imagen</translation>
    </message>
    <message>
        <source>element</source>
        <translation>elemento</translation>
    </message>
</context>
<context>
    <name>Particles</name>
    <message>
        <source>The color of the discs that it sprays when it has no image.</source>
        <translation>El color de los discos que emite cuando no tiene imagen.</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>A spray goes on and on. A single burst throws all its particles at once, and is destroyed when they are gone.</source>
        <translation>Un chorro sigue sin parar. Una ráfaga única lanza todas sus partículas de golpe y se destruye cuando desaparecen.</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Chorro</translation>
    </message>
    <message>
        <source>Single burst</source>
        <translation>Ráfaga única</translation>
    </message>
    <message>
        <source>While this is off it makes no new particles, and those in the air fly on.</source>
        <translation>Mientras esto está desactivado, no crea partículas nuevas, y las que están en el aire siguen volando.</translation>
    </message>
    <message>
        <source>Set spraying</source>
        <translation>Activar o desactivar emisión</translation>
    </message>
    <message>
        <source>Set spraying to {value}</source>
        <translation>Activar emisión: {value}</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Desaparición</translation>
    </message>
    <message>
        <source>Makes each particle fade away over its lifetime.</source>
        <translation>Hace que cada partícula se desvanezca a lo largo de su vida.</translation>
    </message>
    <message>
        <source>Set fade out</source>
        <translation>Activar o desactivar desvanecimiento</translation>
    </message>
    <message>
        <source>Set fade out to {value}</source>
        <translation>Activar desvanecimiento: {value}</translation>
    </message>
    <message>
        <source>Turn with flight</source>
        <translation>Girar con el vuelo</translation>
    </message>
    <message>
        <source>Turns each particle&apos;s image the way that it flies.</source>
        <translation>Gira la imagen de cada partícula hacia donde vuela.</translation>
    </message>
    <message>
        <source>Is spraying</source>
        <translation>Está emitiendo</translation>
    </message>
    <message>
        <source>Keeps the instances that are making new particles.</source>
        <translation>Se queda con las instancias que están creando partículas nuevas.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Throw {count} particles at once</source>
        <translation>Lanzar {count} partículas de golpe</translation>
    </message>
    <message>
        <source>Adds this many at the end of the frame, whether or not it is spraying.</source>
        <translation>Añade esta cantidad al final del fotograma, esté emitiendo o no.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Clear particles</source>
        <translation>Borrar partículas</translation>
    </message>
    <message>
        <source>Clear the particles</source>
        <translation>Borrar las partículas</translation>
    </message>
    <message>
        <source>Removes those that are in the air.</source>
        <translation>Quita las que están en el aire.</translation>
    </message>
    <message>
        <source>How many of its particles are in the air.</source>
        <translation>Cuántas de sus partículas están en el aire.</translation>
    </message>
    <message>
        <source>{0} makes too many particles, so some are left out. An instance can have {1}, and a game {2}.</source>
        <translation>{0} crea demasiadas partículas, así que se omiten algunas. Una instancia puede tener {1}, y un juego, {2}.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Many small pictures that fly out and fade: sparks, smoke, rain, an explosion.</source>
        <translation>Muchas imágenes pequeñas que salen volando y se desvanecen: chispas, humo, lluvia, una explosión.</translation>
    </message>
    <message>
        <source>New particles</source>
        <translation>Partículas nuevas</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>How many particles it sprays in a second. For a single burst, how many in all.</source>
        <translation>Cuántas partículas emite en un segundo. En una ráfaga única, cuántas en total.</translation>
    </message>
    <message>
        <source>Set rate</source>
        <translation>Cambiar ritmo</translation>
    </message>
    <message>
        <source>Set rate to {value}</source>
        <translation>Cambiar ritmo a {value}</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cono</translation>
    </message>
    <message>
        <source>How widely they spread around the object&apos;s angle, in degrees. 360 is all around.</source>
        <translation>Cuánto se dispersan en torno al ángulo del objeto, en grados. 360 es en todas direcciones.</translation>
    </message>
    <message>
        <source>Set cone</source>
        <translation>Cambiar cono</translation>
    </message>
    <message>
        <source>Set cone to {value}</source>
        <translation>Cambiar cono a {value}</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast a particle starts, in pixels per second.</source>
        <translation>La velocidad inicial de una partícula, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Cambiar velocidad a {value}</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Tamaño de partícula</translation>
    </message>
    <message>
        <source>How wide a particle starts, in pixels.</source>
        <translation>El ancho inicial de una partícula, en píxeles.</translation>
    </message>
    <message>
        <source>Set particle size</source>
        <translation>Cambiar tamaño de partícula</translation>
    </message>
    <message>
        <source>Set particle size to {value}</source>
        <translation>Cambiar tamaño de partícula a {value}</translation>
    </message>
    <message>
        <source>Particle opacity</source>
        <translation>Opacidad de partícula</translation>
    </message>
    <message>
        <source>How solid a particle starts, from 0 to 100.</source>
        <translation>La opacidad inicial de una partícula, de 0 a 100.</translation>
    </message>
    <message>
        <source>Set particle opacity</source>
        <translation>Cambiar opacidad de partícula</translation>
    </message>
    <message>
        <source>Set particle opacity to {value}</source>
        <translation>Cambiar opacidad de partícula a {value}</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>En vuelo</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How many seconds a particle lasts.</source>
        <translation>Cuántos segundos dura una partícula.</translation>
    </message>
    <message>
        <source>Set lifetime</source>
        <translation>Cambiar duración</translation>
    </message>
    <message>
        <source>Set lifetime to {value}</source>
        <translation>Cambiar duración a {value}</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>The pixels by which a particle grows in a second. Below 0, it shrinks.</source>
        <translation>Los píxeles que crece una partícula en un segundo. Con menos de 0, se encoge.</translation>
    </message>
    <message>
        <source>Set growth</source>
        <translation>Cambiar crecimiento</translation>
    </message>
    <message>
        <source>Set growth to {value}</source>
        <translation>Cambiar crecimiento a {value}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>The speed that a particle gains in a second. Below 0, it slows to a stop.</source>
        <translation>La velocidad que gana una partícula en un segundo. Con menos de 0, frena hasta detenerse.</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Cambiar aceleración</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Cambiar aceleración a {value}</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>The downward speed that a particle gains in a second. Below 0, it rises.</source>
        <translation>La velocidad hacia abajo que gana una partícula en un segundo. Con menos de 0, sube.</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Cambiar gravedad</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>Cambiar gravedad a {value}</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variación</translation>
    </message>
    <message>
        <source>X variety</source>
        <translation>Variación de X</translation>
    </message>
    <message>
        <source>The width of the area in which particles start, in pixels.</source>
        <translation>El ancho del área donde nacen las partículas, en píxeles.</translation>
    </message>
    <message>
        <source>Set X variety</source>
        <translation>Cambiar variación de X</translation>
    </message>
    <message>
        <source>Set X variety to {value}</source>
        <translation>Cambiar variación de X a {value}</translation>
    </message>
    <message>
        <source>Y variety</source>
        <translation>Variación de Y</translation>
    </message>
    <message>
        <source>The height of the area in which particles start, in pixels.</source>
        <translation>El alto del área donde nacen las partículas, en píxeles.</translation>
    </message>
    <message>
        <source>Set Y variety</source>
        <translation>Cambiar variación de Y</translation>
    </message>
    <message>
        <source>Set Y variety to {value}</source>
        <translation>Cambiar variación de Y a {value}</translation>
    </message>
    <message>
        <source>Speed variety</source>
        <translation>Variación de velocidad</translation>
    </message>
    <message>
        <source>The difference between the slowest and the fastest start.</source>
        <translation>La diferencia entre la menor y la mayor velocidad inicial.</translation>
    </message>
    <message>
        <source>Set speed variety</source>
        <translation>Cambiar variación de velocidad</translation>
    </message>
    <message>
        <source>Set speed variety to {value}</source>
        <translation>Cambiar variación de velocidad a {value}</translation>
    </message>
    <message>
        <source>Size variety</source>
        <translation>Variación de tamaño</translation>
    </message>
    <message>
        <source>The difference between the smallest and the largest start.</source>
        <translation>La diferencia entre el menor y el mayor tamaño inicial.</translation>
    </message>
    <message>
        <source>Set size variety</source>
        <translation>Cambiar variación de tamaño</translation>
    </message>
    <message>
        <source>Set size variety to {value}</source>
        <translation>Cambiar variación de tamaño a {value}</translation>
    </message>
    <message>
        <source>Growth variety</source>
        <translation>Variación de crecimiento</translation>
    </message>
    <message>
        <source>The difference between the least and the most growth.</source>
        <translation>La diferencia entre el menor y el mayor crecimiento.</translation>
    </message>
    <message>
        <source>Set growth variety</source>
        <translation>Cambiar variación de crecimiento</translation>
    </message>
    <message>
        <source>Set growth variety to {value}</source>
        <translation>Cambiar variación de crecimiento a {value}</translation>
    </message>
    <message>
        <source>Lifetime variety</source>
        <translation>Variación de duración</translation>
    </message>
    <message>
        <source>The seconds between the shortest and the longest life.</source>
        <translation>Los segundos de diferencia entre la vida más corta y la más larga.</translation>
    </message>
    <message>
        <source>Set lifetime variety</source>
        <translation>Cambiar variación de duración</translation>
    </message>
    <message>
        <source>Set lifetime variety to {value}</source>
        <translation>Cambiar variación de duración a {value}</translation>
    </message>
    <message>
        <source>Angle wobble</source>
        <translation>Fluctuación de ángulo</translation>
    </message>
    <message>
        <source>Makes particles wander, by turning them at random. Try 1000.</source>
        <translation>Hace que las partículas deambulen, girándolas al azar. Prueba con 1000.</translation>
    </message>
    <message>
        <source>Set angle wobble</source>
        <translation>Cambiar fluctuación de ángulo</translation>
    </message>
    <message>
        <source>Set angle wobble to {value}</source>
        <translation>Cambiar fluctuación de ángulo a {value}</translation>
    </message>
    <message>
        <source>Speed wobble</source>
        <translation>Fluctuación de velocidad</translation>
    </message>
    <message>
        <source>Makes particles speed up and slow down at random. Try 1000.</source>
        <translation>Hace que las partículas aceleren y frenen al azar. Prueba con 1000.</translation>
    </message>
    <message>
        <source>Set speed wobble</source>
        <translation>Cambiar fluctuación de velocidad</translation>
    </message>
    <message>
        <source>Set speed wobble to {value}</source>
        <translation>Cambiar fluctuación de velocidad a {value}</translation>
    </message>
    <message>
        <source>Opacity wobble</source>
        <translation>Fluctuación de opacidad</translation>
    </message>
    <message>
        <source>Makes particles twinkle. Try 2000.</source>
        <translation>Hace que las partículas centelleen. Prueba con 2000.</translation>
    </message>
    <message>
        <source>Set opacity wobble</source>
        <translation>Cambiar fluctuación de opacidad</translation>
    </message>
    <message>
        <source>Set opacity wobble to {value}</source>
        <translation>Cambiar fluctuación de opacidad a {value}</translation>
    </message>
</context>
<context>
    <name>Pathfinding</name>
    <message>
        <source>{0} gave up looking for a path after about two million cells. Try a larger cell size.</source>
        <translation>{0} dejó de buscar una ruta tras unos dos millones de celdas. Prueba con un tamaño de celda mayor.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>Paths are found on a grid of squares this many pixels wide. Make it about the size of the object, or of your tiles.</source>
        <translation>Las rutas se buscan en una cuadrícula con celdas de este ancho en píxeles. Usa más o menos el tamaño del objeto o de tus baldosas.</translation>
    </message>
    <message>
        <source>Cell border</source>
        <translation>Borde de celda</translation>
    </message>
    <message>
        <source>Pixels of extra room to keep from obstacles. Below 0, an obstacle may reach that far into a cell without blocking it.</source>
        <translation>Píxeles de espacio extra que deja con los obstáculos. Con menos de 0, un obstáculo puede entrar esa distancia en una celda sin bloquearla.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Lets paths go at a slant. Otherwise they go only across and up or down.</source>
        <translation>Permite que las rutas vayan en diagonal. Si no, solo van en horizontal y en vertical.</translation>
    </message>
    <message>
        <source>Set diagonals</source>
        <translation>Activar o desactivar diagonales</translation>
    </message>
    <message>
        <source>Direct lines</source>
        <translation>Líneas directas</translation>
    </message>
    <message>
        <source>With diagonals, goes straight wherever there is room, instead of from cell to cell.</source>
        <translation>Con diagonales, va en línea recta donde haya espacio, en vez de ir de celda en celda.</translation>
    </message>
    <message>
        <source>Set direct lines</source>
        <translation>Activar o desactivar líneas directas</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>How fast it can go, in pixels per second.</source>
        <translation>Lo más rápido que puede ir, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>Cambiar velocidad máxima</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>The pixels per second that it gains in a second. With 0 it starts at full speed.</source>
        <translation>Los píxeles por segundo que gana en un segundo. Con 0 arranca a toda velocidad.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>De inmediato</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Cambiar aceleración</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Desaceleración</translation>
    </message>
    <message>
        <source>The pixels per second that it loses in a second, near the end. With 0 it arrives at full speed.</source>
        <translation>Los píxeles por segundo que pierde en un segundo, cerca del final. Con 0 llega a toda velocidad.</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>Cambiar desaceleración</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turns it to face the way that it goes.</source>
        <translation>Lo gira para que mire hacia donde va.</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>Activar o desactivar giro</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Velocidad de giro</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second. It keeps to its path however slowly it turns.</source>
        <translation>Con qué rapidez gira, en grados por segundo. Sigue su ruta por muy despacio que gire.</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Cambiar velocidad de giro</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is. It can still find paths.</source>
        <translation>Mientras esto está desactivado, se queda donde está. Aún puede buscar rutas.</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>Buscar una ruta</translation>
    </message>
    <message>
        <source>Find path</source>
        <translation>Buscar ruta</translation>
    </message>
    <message>
        <source>Find a path to ({x}, {y})</source>
        <translation>Buscar una ruta a ({x}, {y})</translation>
    </message>
    <message>
        <source>Looks for a way round the obstacles, to that point or the nearest free cell. “On path found” runs in the next frame, or soon after.</source>
        <translation>Busca un camino que rodee los obstáculos, hasta ese punto o la celda libre más cercana. “Al encontrar una ruta” se ejecuta en el siguiente fotograma o poco después.</translation>
    </message>
    <message>
        <source>Regenerate obstacle map</source>
        <translation>Regenerar mapa de obstáculos</translation>
    </message>
    <message>
        <source>Regenerate the obstacle map and find the way again</source>
        <translation>Regenerar el mapa de obstáculos y volver a buscar el camino</translation>
    </message>
    <message>
        <source>If it is on its way, finds a new path to the same place: use it when a door has opened or closed. “Find path” always sees the obstacles as they are.</source>
        <translation>Si está en camino, busca una ruta nueva al mismo lugar: úsalo cuando se abra o se cierre una puerta. “Buscar ruta” siempre ve los obstáculos tal como están.</translation>
    </message>
    <message>
        <source>Add path cost</source>
        <translation>Añadir costo de ruta</translation>
    </message>
    <message>
        <source>Make {object} cost {cost} more to cross</source>
        <translation>Hacer que cruzar {object} cueste {cost} más</translation>
    </message>
    <message>
        <source>For mud or danger. With a cost of 3, paths go up to 3 cells out of their way to avoid each cell that it covers.</source>
        <translation>Para lodo o peligros. Con un costo de 3, las rutas se desvían hasta 3 celdas para evitar cada celda que cubre.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Clear path costs</source>
        <translation>Borrar costos de ruta</translation>
    </message>
    <message>
        <source>Clear the path costs</source>
        <translation>Borrar los costos de ruta</translation>
    </message>
    <message>
        <source>Undoes every “Add path cost”, for all instances of this object.</source>
        <translation>Deshace cada “Añadir costo de ruta”, para todas las instancias de este objeto.</translation>
    </message>
    <message>
        <source>On path found</source>
        <translation>Al encontrar una ruta</translation>
    </message>
    <message>
        <source>Runs when “Find path” has found a way. Use “Move along path” here.</source>
        <translation>Se ejecuta cuando “Buscar ruta” encuentra un camino. Usa aquí “Seguir ruta”.</translation>
    </message>
    <message>
        <source>On failed to find path</source>
        <translation>Al no encontrar ruta</translation>
    </message>
    <message>
        <source>On failed to find a path</source>
        <translation>Al no encontrar una ruta</translation>
    </message>
    <message>
        <source>Runs when there is no way. It has then stopped, and has no path.</source>
        <translation>Se ejecuta cuando no hay camino. Para entonces se ha detenido y no tiene ruta.</translation>
    </message>
    <message>
        <source>Is finding a path</source>
        <translation>Está buscando una ruta</translation>
    </message>
    <message>
        <source>True from “Find path” until the answer comes.</source>
        <translation>Se cumple desde “Buscar ruta” hasta que llega la respuesta.</translation>
    </message>
    <message>
        <source>Is position blocked</source>
        <translation>La posición está bloqueada</translation>
    </message>
    <message>
        <source>({x}, {y}) is blocked</source>
        <translation>La posición ({x}, {y}) está bloqueada</translation>
    </message>
    <message>
        <source>True if the cell at that point has an obstacle in it, or is outside the layout.</source>
        <translation>Se cumple si la celda de ese punto tiene un obstáculo o está fuera de la escena.</translation>
    </message>
    <message>
        <source>The width of one cell of its grid, in pixels.</source>
        <translation>El ancho de una celda de su cuadrícula, en píxeles.</translation>
    </message>
    <message>
        <source>Moving along it</source>
        <translation>Seguir la ruta</translation>
    </message>
    <message>
        <source>Move along path</source>
        <translation>Seguir ruta</translation>
    </message>
    <message>
        <source>Move along the path</source>
        <translation>Seguir la ruta</translation>
    </message>
    <message>
        <source>Starts it on its path, or on the one that it is finding. It changes to any new path that it finds on the way.</source>
        <translation>Lo pone en marcha por su ruta, o por la que está buscando. Cambia a cualquier ruta nueva que encuentre por el camino.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop moving along the path</source>
        <translation>Dejar de seguir la ruta</translation>
    </message>
    <message>
        <source>Stops it at once. “Move along path” makes it go on.</source>
        <translation>Lo detiene al instante. “Seguir ruta” hace que continúe.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Its speed at this moment, up to the max speed. It goes on accelerating from there.</source>
        <translation>Su velocidad en este momento, hasta la velocidad máxima. Desde ahí sigue acelerando.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>Al llegar</translation>
    </message>
    <message>
        <source>Runs when it reaches the end of its path.</source>
        <translation>Se ejecuta cuando llega al final de su ruta.</translation>
    </message>
    <message>
        <source>Is moving along path</source>
        <translation>Está siguiendo una ruta</translation>
    </message>
    <message>
        <source>Is moving along its path</source>
        <translation>Está siguiendo su ruta</translation>
    </message>
    <message>
        <source>True from when it sets off until it arrives or is stopped.</source>
        <translation>Se cumple desde que parte hasta que llega o lo detienen.</translation>
    </message>
    <message>
        <source>How fast it is going, in pixels per second.</source>
        <translation>A qué velocidad va, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidad</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>La velocidad es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed passes the test.</source>
        <translation>Se queda con las instancias cuya velocidad pasa la prueba.</translation>
    </message>
    <message>
        <source>The direction in which it is going, in degrees.</source>
        <translation>La dirección en la que va, en grados.</translation>
    </message>
    <message>
        <source>How many points its path has: each corner, and the end. 0 if it has none.</source>
        <translation>Cuántos puntos tiene su ruta: cada esquina y el final. Es 0 si no tiene ruta.</translation>
    </message>
    <message>
        <source>The X of a point of its path, counting from 0.</source>
        <translation>La X de un punto de su ruta, contando desde 0.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>The Y of a point of its path, counting from 0.</source>
        <translation>La Y de un punto de su ruta, contando desde 0.</translation>
    </message>
    <message>
        <source>The point of its path that it is heading for, counting from 0.</source>
        <translation>El punto de su ruta al que se dirige, contando desde 0.</translation>
    </message>
    <message>
        <source>Pathfinding</source>
        <translation>Búsqueda de rutas</translation>
    </message>
    <message>
        <source>Finds a way round walls to any place, and moves along it: for enemies that chase.</source>
        <translation>Busca un camino a cualquier lugar rodeando las paredes, y lo sigue: para enemigos que persiguen.</translation>
    </message>
    <message>
        <source>Set diagonals to {value}</source>
        <translation>Activar diagonales: {value}</translation>
    </message>
    <message>
        <source>Set direct lines to {value}</source>
        <translation>Activar líneas directas: {value}</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>Cambiar velocidad máxima a {value}</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Cambiar aceleración a {value}</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>Cambiar desaceleración a {value}</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>Activar giro: {value}</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Cambiar velocidad de giro a {value}</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Cambiar velocidad a {value}</translation>
    </message>
</context>
<context>
    <name>Persist</name>
    <message>
        <source>Persist</source>
        <translation>Persistir</translation>
    </message>
    <message>
        <source>When a layout is played again, its instances are as they were left: a coin that was taken stays gone.</source>
        <translation>Al volver a jugar una escena, sus instancias están como quedaron: una moneda ya recogida no reaparece.</translation>
    </message>
</context>
<context>
    <name>Physics</name>
    <message>
        <source>X (right)</source>
        <translation>X (derecha)</translation>
    </message>
    <message>
        <source>Y (down; negative is up)</source>
        <translation>Y (abajo; negativo es arriba)</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Angle (0 is right, -90 is up)</source>
        <translation>Ángulo (0 es derecha, -90 es arriba)</translation>
    </message>
    <message>
        <source>One instant shove, as for a jump or a shot. It takes effect in the next frame.</source>
        <translation>Un empujón de golpe, como para un salto o un disparo. Hace efecto en el siguiente fotograma.</translation>
    </message>
    <message>
        <source>A steady push, as from an engine. It lasts one frame, so apply it on every frame.</source>
        <translation>Un empuje continuo, como el de un motor. Dura un fotograma, así que aplícalo en cada fotograma.</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Empujes</translation>
    </message>
    <message>
        <source>Apply impulse</source>
        <translation>Aplicar impulso</translation>
    </message>
    <message>
        <source>Apply impulse ({x}, {y})</source>
        <translation>Aplicar impulso ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply impulse at angle</source>
        <translation>Aplicar impulso en ángulo</translation>
    </message>
    <message>
        <source>Apply impulse {strength} at {angle}</source>
        <translation>Aplicar impulso {strength} con ángulo {angle}</translation>
    </message>
    <message>
        <source>Apply force</source>
        <translation>Aplicar fuerza</translation>
    </message>
    <message>
        <source>Apply force ({x}, {y})</source>
        <translation>Aplicar fuerza ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply force at angle</source>
        <translation>Aplicar fuerza en ángulo</translation>
    </message>
    <message>
        <source>Apply force {strength} at {angle}</source>
        <translation>Aplicar fuerza {strength} con ángulo {angle}</translation>
    </message>
    <message>
        <source>Torque (clockwise)</source>
        <translation>Fuerza de giro (sentido del reloj)</translation>
    </message>
    <message>
        <source>Apply torque</source>
        <translation>Aplicar fuerza de giro</translation>
    </message>
    <message>
        <source>Apply torque {torque}</source>
        <translation>Aplicar fuerza de giro {torque}</translation>
    </message>
    <message>
        <source>A steady twist, as from a motor. It lasts one frame, so apply it on every frame.</source>
        <translation>Un giro continuo, como el de un motor. Dura un fotograma, así que aplícalo en cada fotograma.</translation>
    </message>
    <message>
        <source>Apply torque impulse</source>
        <translation>Aplicar impulso de giro</translation>
    </message>
    <message>
        <source>Apply torque impulse {torque}</source>
        <translation>Aplicar impulso de giro {torque}</translation>
    </message>
    <message>
        <source>One instant twist. It takes effect in the next frame.</source>
        <translation>Un giro de golpe. Hace efecto en el siguiente fotograma.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pixels per second to the right.</source>
        <translation>Píxeles por segundo hacia la derecha.</translation>
    </message>
    <message>
        <source>Pixels per second downward.</source>
        <translation>Píxeles por segundo hacia abajo.</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>Grados por segundo en el sentido del reloj.</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>Píxeles por segundo, en cualquier dirección.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidad</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>La velocidad es {op} {value}</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Set velocity to ({x}, {y})</source>
        <translation>Cambiar velocidad a ({x}, {y})</translation>
    </message>
    <message>
        <source>In pixels per second, at once and whatever its mass. It does not cancel a push that is waiting.</source>
        <translation>En píxeles por segundo, al instante y sin importar su masa. No cancela un empuje pendiente.</translation>
    </message>
    <message>
        <source>Set angular velocity</source>
        <translation>Cambiar velocidad de giro</translation>
    </message>
    <message>
        <source>Set angular velocity to {speed}</source>
        <translation>Cambiar velocidad de giro a {speed}</translation>
    </message>
    <message>
        <source>Degrees per second</source>
        <translation>Grados por segundo</translation>
    </message>
    <message>
        <source>How heavy it is for its size. Mass is density times area, divided by 50.</source>
        <translation>Cuánto pesa para su tamaño. La masa es la densidad por el área, dividida entre 50.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>Forma del cuerpo</translation>
    </message>
    <message>
        <source>The shape that collides: the object&apos;s own outline, its box, or the largest circle in that box.</source>
        <translation>La forma que choca: el contorno del objeto, su caja o el círculo más grande que cabe en esa caja.</translation>
    </message>
    <message>
        <source>Object&apos;s outline</source>
        <translation>Contorno del objeto</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass. At 0, the density is used as it is.</source>
        <translation>Ajusta la densidad para que el cuerpo tenga esta masa. Con 0, la densidad se usa tal cual.</translation>
    </message>
    <message>
        <source>The area of its shape, in square pixels.</source>
        <translation>El área de su forma, en píxeles cuadrados.</translation>
    </message>
    <message>
        <source>Set type</source>
        <translation>Cambiar tipo</translation>
    </message>
    <message>
        <source>Set body type to {type}</source>
        <translation>Cambiar tipo de cuerpo a {type}</translation>
    </message>
    <message>
        <source>Set density</source>
        <translation>Cambiar densidad</translation>
    </message>
    <message>
        <source>Set density to {value}</source>
        <translation>Cambiar densidad a {value}</translation>
    </message>
    <message>
        <source>Set mass</source>
        <translation>Cambiar masa</translation>
    </message>
    <message>
        <source>Set mass to {value}</source>
        <translation>Cambiar masa a {value}</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass.</source>
        <translation>Ajusta la densidad para que el cuerpo tenga esta masa.</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elasticidad</translation>
    </message>
    <message>
        <source>How well it bounces: 0 not at all, 1 with all its speed.</source>
        <translation>Cuánto rebota: con 0 nada, con 1 a toda su velocidad.</translation>
    </message>
    <message>
        <source>Set elasticity</source>
        <translation>Cambiar elasticidad</translation>
    </message>
    <message>
        <source>Set elasticity to {value}</source>
        <translation>Cambiar elasticidad a {value}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>How well it grips: 0 is like ice, 1 like rubber.</source>
        <translation>Cuánto se agarra: 0 es como el hielo y 1 como la goma.</translation>
    </message>
    <message>
        <source>Set friction</source>
        <translation>Cambiar fricción</translation>
    </message>
    <message>
        <source>Set friction to {value}</source>
        <translation>Cambiar fricción a {value}</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>Escala de gravedad</translation>
    </message>
    <message>
        <source>How strongly gravity pulls it: 1 as usual, 0 not at all, and below 0 upward.</source>
        <translation>Cuánto lo atrae la gravedad: 1 es lo normal, 0 es nada y con menos de 0 sube.</translation>
    </message>
    <message>
        <source>Set gravity scale</source>
        <translation>Cambiar escala de gravedad</translation>
    </message>
    <message>
        <source>Set gravity scale to {value}</source>
        <translation>Cambiar escala de gravedad a {value}</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Frenado lineal</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself, as in thick air.</source>
        <translation>Qué tan rápido se frena por sí solo, como en un aire espeso.</translation>
    </message>
    <message>
        <source>Set linear damping</source>
        <translation>Cambiar frenado lineal</translation>
    </message>
    <message>
        <source>Set linear damping to {value}</source>
        <translation>Cambiar frenado lineal a {value}</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>Frenado de giro</translation>
    </message>
    <message>
        <source>How quickly it stops spinning by itself.</source>
        <translation>Qué tan rápido deja de girar por sí solo.</translation>
    </message>
    <message>
        <source>Set angular damping</source>
        <translation>Cambiar frenado de giro</translation>
    </message>
    <message>
        <source>Set angular damping to {value}</source>
        <translation>Cambiar frenado de giro a {value}</translation>
    </message>
    <message>
        <source>Prevent rotation</source>
        <translation>Impedir giro</translation>
    </message>
    <message>
        <source>Keeps it from tipping over: for a player character.</source>
        <translation>Evita que se vuelque: para el personaje del jugador.</translation>
    </message>
    <message>
        <source>Fast-moving</source>
        <translation>Muy rápido</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>Puede dormir</translation>
    </message>
    <message>
        <source>Lets it rest, and cost nothing, until something disturbs it.</source>
        <translation>Lo deja descansar, sin gastar recursos, hasta que algo lo mueva.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Shapes that make up the body, used instead of the body shape.</source>
        <translation>Las formas que componen el cuerpo; se usan en lugar de la forma del cuerpo.</translation>
    </message>
    <message>
        <source>Is touching</source>
        <translation>Está tocando</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>Está tocando {object}</translation>
    </message>
    <message>
        <source>Is sleeping</source>
        <translation>Está dormido</translation>
    </message>
    <message>
        <source>True once it has lain still for half a second.</source>
        <translation>Se cumple cuando lleva medio segundo quieto.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Makes it fall, bounce, roll and push other bodies. Floors and walls need it too, as fixed bodies.</source>
        <translation>Hace que caiga, rebote, ruede y empuje otros cuerpos. Los suelos y las paredes también la necesitan, como cuerpos fijos.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>{0} is too far away for physics, so its body was kept within 10,000,000 pixels.</source>
        <translation>{0} está demasiado lejos para la física, así que su cuerpo se mantuvo a no más de 10 000 000 de píxeles.</translation>
    </message>
    <message>
        <source>{0} is too small or too large for physics, so its body was kept between 1 and 1,000,000 pixels.</source>
        <translation>El tamaño de {0} es demasiado pequeño o grande para la física, así que su cuerpo se mantuvo entre 1 y 1 000 000 de píxeles.</translation>
    </message>
    <message>
        <source>Part of the shape of {0} is too thin for physics, and was left out.</source>
        <translation>Una parte de la forma de {0} es demasiado fina para la física y se dejó fuera.</translation>
    </message>
    <message>
        <source>{1} will fall along with {0}. If it is a floor, set its Physics Type to Fixed.</source>
        <translation>{1} caerá junto con {0}. Si es un suelo, pon el Tipo de su Física en Fijo.</translation>
    </message>
    <message>
        <source>{0} will fall through {1}. If that is a floor, give it Physics too, with the Type Fixed.</source>
        <translation>{0} atravesará {1} al caer. Si es un suelo, dale también Física, con el Tipo Fijo.</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dinámico</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Exact mass</source>
        <translation>Masa exacta</translation>
    </message>
    <message>
        <source>This reads the speed of {0} from before the push above, which lands in the next frame. To cap its speed, set Top speed in its Physics.</source>
        <translation>Esto lee la velocidad que tenía {0} antes del empuje de arriba, que hace efecto en el siguiente fotograma. Para limitarla, pon una Velocidad máxima en su Física.</translation>
    </message>
    <message>
        <source>This does nothing here. It works only under “On pre-collision”.</source>
        <translation>Esto no hace nada aquí. Solo funciona dentro de “Justo antes de chocar”.</translation>
    </message>
    <message>
        <source>This does nothing, because {0} is a fixed body. Set its Physics Type to Dynamic or Kinematic.</source>
        <translation>Esto no hace nada, porque {0} es un cuerpo fijo. Pon el Tipo de su Física en Dinámico o Cinemático.</translation>
    </message>
    <message>
        <source>This does nothing, because only a dynamic body can be pushed, and {0} is not one. Set its Physics Type to Dynamic.</source>
        <translation>Esto no hace nada, porque solo se puede empujar un cuerpo dinámico, y {0} no lo es. Pon el Tipo de su Física en Dinámico.</translation>
    </message>
    <message>
        <source>This does nothing, because it is for kinematic bodies, and {0} is not one. Set its Physics Type to Kinematic.</source>
        <translation>Esto no hace nada, porque es para cuerpos cinemáticos, y {0} no lo es. Pon el Tipo de su Física en Cinemático.</translation>
    </message>
    <message>
        <source>{0} has no element {1}. They are numbered from 1 to {2}.</source>
        <translation>{0} no tiene el elemento {1}. Se numeran de 1 a {2}.</translation>
    </message>
    <message>
        <source>This can never fire: a contact needs a dynamic body, and neither {0} nor {1} is one. Use “On overlap start”.</source>
        <translation>Esto nunca se disparará: un contacto necesita un cuerpo dinámico, y ni {0} ni {1} lo son. Usa “Al empezar a superponerse”.</translation>
    </message>
    <message>
        <source>This can never fire: one of {0} and {1} is a sensor, which collides with nothing. Use “On overlap start”.</source>
        <translation>Esto nunca se disparará: {0} o {1} es un sensor, que no choca con nada. Usa “Al empezar a superponerse”.</translation>
    </message>
    <message>
        <source>This can never fire: the collision filters of {0} and {1} keep them from colliding.</source>
        <translation>Esto nunca se disparará: los filtros de choques de {0} y {1} impiden que choquen.</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} are both fixed. Make the one that moves kinematic.</source>
        <translation>Esto nunca se disparará: {0} y {1} son fijos. Haz cinemático el que se mueve.</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} collide, so they do not overlap. Use “On contact start”, or make one a sensor.</source>
        <translation>Esto nunca se disparará: {0} y {1} chocan, así que no se superponen. Usa “Al empezar el contacto” o convierte uno en sensor.</translation>
    </message>
    <message>
        <source>This can never fire: {0} can only be inside a sensor, and {1} has none.</source>
        <translation>Esto nunca se disparará: {0} solo puede estar dentro de un sensor, y {1} no tiene ninguno.</translation>
    </message>
    <message>
        <source>This can never fire: {0} is not notified of {1}. Give {0} a collision filter with that group under Notify.</source>
        <translation>Esto nunca se disparará: {0} no detecta a {1}. Dale a {0} un filtro de choques con ese grupo marcado en Detectar.</translation>
    </message>
    <message>
        <source>This can never fire, because {0} has no Physics. Give it that, or use “On collision”.</source>
        <translation>Esto nunca se disparará, porque {0} no tiene Física. Añádesela o usa “Al chocar”.</translation>
    </message>
    <message>
        <source>The direction that it moves in: 0 is right and 90 is down.</source>
        <translation>La dirección en la que se mueve: 0 es derecha y 90 es abajo.</translation>
    </message>
    <message>
        <source>Tests how fast it moves. A push in this same frame does not count yet.</source>
        <translation>Comprueba qué tan rápido se mueve. Un empuje de este mismo fotograma aún no cuenta.</translation>
    </message>
    <message>
        <source>Compare X velocity</source>
        <translation>Comparar velocidad X</translation>
    </message>
    <message>
        <source>X velocity is {op} {value}</source>
        <translation>La velocidad X es {op} {value}</translation>
    </message>
    <message>
        <source>Compare Y velocity</source>
        <translation>Comparar velocidad Y</translation>
    </message>
    <message>
        <source>Y velocity is {op} {value}</source>
        <translation>La velocidad Y es {op} {value}</translation>
    </message>
    <message>
        <source>Compare angular velocity</source>
        <translation>Comparar velocidad de giro</translation>
    </message>
    <message>
        <source>Angular velocity is {op} {value}</source>
        <translation>La velocidad de giro es {op} {value}</translation>
    </message>
    <message>
        <source>In pixels per second. It keeps its speed along the other axis: for walking and jumping.</source>
        <translation>En píxeles por segundo. Conserva su velocidad en el otro eje: para caminar y saltar.</translation>
    </message>
    <message>
        <source>Set X velocity</source>
        <translation>Cambiar velocidad X</translation>
    </message>
    <message>
        <source>Set Y velocity</source>
        <translation>Cambiar velocidad Y</translation>
    </message>
    <message>
        <source>Set velocity at angle</source>
        <translation>Cambiar velocidad en ángulo</translation>
    </message>
    <message>
        <source>Set velocity to {speed} at {angle}</source>
        <translation>Cambiar velocidad a {speed} con ángulo {angle}</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>Píxeles por segundo</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Despertar</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>Despertar</translation>
    </message>
    <message>
        <source>Ends its sleep in the next frame. Anything that disturbs it does that too.</source>
        <translation>Lo despierta en el siguiente fotograma. También lo despierta cualquier cosa que lo mueva.</translation>
    </message>
    <message>
        <source>Seconds (0 is by the next frame)</source>
        <translation>Segundos (0 es para el siguiente fotograma)</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover hasta</translation>
    </message>
    <message>
        <source>Move to ({x}, {y}) in {seconds} seconds</source>
        <translation>Mover hasta ({x}, {y}) en {seconds} segundos</translation>
    </message>
    <message>
        <source>Glides a kinematic body there, and stops it. On the way it pushes other bodies, and carries those that rest on it.</source>
        <translation>Desliza un cuerpo cinemático hasta allí y lo detiene. Por el camino empuja a otros cuerpos y lleva a los que tiene encima.</translation>
    </message>
    <message>
        <source>Turn to</source>
        <translation>Girar hasta</translation>
    </message>
    <message>
        <source>Turn to {angle} in {seconds} seconds</source>
        <translation>Girar hasta {angle} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Swings a kinematic body about its origin, the shorter way round, and stops it: for a flipper or a gate.</source>
        <translation>Gira un cuerpo cinemático sobre su origen, por el camino más corto, y lo detiene: para una paleta de pinball o una compuerta.</translation>
    </message>
    <message>
        <source>Is moving to a target</source>
        <translation>Va hacia un destino</translation>
    </message>
    <message>
        <source>True from “Move to” or “Turn to” until it has stopped there.</source>
        <translation>Se cumple desde “Mover hasta” o “Girar hasta”, y hasta que se detiene allí.</translation>
    </message>
    <message>
        <source>Is CCD active</source>
        <translation>El CCD está activo</translation>
    </message>
    <message>
        <source>CCD is active</source>
        <translation>El CCD está activo</translation>
    </message>
    <message>
        <source>True if it is set to Fast-moving, and has just moved more than half its thickness in one frame.</source>
        <translation>Se cumple si tiene marcado “Muy rápido” y acaba de moverse más de la mitad de su grosor en un fotograma.</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>Lo están arrastrando</translation>
    </message>
    <message>
        <source>True while the player holds it with the mouse. It must be Draggable.</source>
        <translation>Se cumple mientras el jugador lo sujeta con el ratón. Debe ser Arrastrable.</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Cinemático</translation>
    </message>
    <message>
        <source>A dynamic body falls and is pushed about. A fixed one, such as a floor, stays where it is. A kinematic one, such as a lift, moves only as events say, and pushes the others.</source>
        <translation>Un cuerpo dinámico cae y se deja empujar. Uno fijo, como un suelo, se queda donde está. Uno cinemático, como un ascensor, solo se mueve como digan los eventos, y empuja a los demás.</translation>
    </message>
    <message>
        <source>“dynamic”, “fixed” or “kinematic”.</source>
        <translation>“dynamic” (dinámico), “fixed” (fijo) o “kinematic” (cinemático).</translation>
    </message>
    <message>
        <source>Is of type</source>
        <translation>Es de un tipo</translation>
    </message>
    <message>
        <source>Body type is {type}</source>
        <translation>El tipo de cuerpo es {type}</translation>
    </message>
    <message>
        <source>“polygon”, “box” or “circle”.</source>
        <translation>“polygon” (polígono), “box” (caja) o “circle” (círculo).</translation>
    </message>
    <message>
        <source>Set shape</source>
        <translation>Cambiar forma</translation>
    </message>
    <message>
        <source>Says what it collides with, and what its contact and overlap triggers hear of.</source>
        <translation>Dice con qué choca, y qué detectan sus disparadores de contacto y de superposición.</translation>
    </message>
    <message>
        <source>Collision filter</source>
        <translation>Filtro de choques</translation>
    </message>
    <message>
        <source>The name of its collision filter. Empty if it has none.</source>
        <translation>El nombre de su filtro de choques. Vacío si no tiene.</translation>
    </message>
    <message>
        <source>Set collision filter</source>
        <translation>Cambiar filtro de choques</translation>
    </message>
    <message>
        <source>Set collision filter to {filter}</source>
        <translation>Cambiar filtro de choques a {filter}</translation>
    </message>
    <message>
        <source>no filter</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Collides with nothing, but notices what overlaps it: water, a goal, a trap.</source>
        <translation>No choca con nada, pero detecta lo que se le superpone: agua, una meta, una trampa.</translation>
    </message>
    <message>
        <source>Set sensor</source>
        <translation>Hacer sensor</translation>
    </message>
    <message>
        <source>The heavier it is, the less a push does. 0 for a fixed or kinematic body.</source>
        <translation>Cuanto más pesa, menos lo mueve un empuje. Es 0 en un cuerpo fijo o cinemático.</translation>
    </message>
    <message>
        <source>The X of its center of mass, in the layout.</source>
        <translation>La X de su centro de masa, en la escena.</translation>
    </message>
    <message>
        <source>The Y of its center of mass, in the layout.</source>
        <translation>La Y de su centro de masa, en la escena.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>It never goes faster than this many pixels per second, however it is pushed. At 0, there is no cap.</source>
        <translation>Nunca supera estos píxeles por segundo, por mucho que lo empujen. Con 0, no hay límite.</translation>
    </message>
    <message>
        <source>Set top speed</source>
        <translation>Cambiar velocidad máxima</translation>
    </message>
    <message>
        <source>Set top speed to {value}</source>
        <translation>Cambiar velocidad máxima a {value}</translation>
    </message>
    <message>
        <source>Top spin</source>
        <translation>Giro máximo</translation>
    </message>
    <message>
        <source>It never turns faster than this many degrees per second. At 0, there is no cap.</source>
        <translation>Nunca gira a más de estos grados por segundo. Con 0, no hay límite.</translation>
    </message>
    <message>
        <source>Set top spin</source>
        <translation>Cambiar giro máximo</translation>
    </message>
    <message>
        <source>Set top spin to {value}</source>
        <translation>Cambiar giro máximo a {value}</translation>
    </message>
    <message>
        <source>Set prevent rotation</source>
        <translation>Impedir o permitir giro</translation>
    </message>
    <message>
        <source>Follows its whole path between frames (CCD), so that it cannot pass through other moving bodies or skip a sensor: for a shot.</source>
        <translation>Sigue todo su recorrido entre fotogramas (CCD), para que no atraviese otros cuerpos en movimiento ni se salte un sensor: para un disparo.</translation>
    </message>
    <message>
        <source>Set fast-moving (CCD)</source>
        <translation>Marcar como muy rápido (CCD)</translation>
    </message>
    <message>
        <source>Set can sleep</source>
        <translation>Permitir o impedir dormir</translation>
    </message>
    <message>
        <source>Draggable</source>
        <translation>Arrastrable</translation>
    </message>
    <message>
        <source>The player can pick it up and throw it with the left mouse button.</source>
        <translation>El jugador puede agarrarlo y lanzarlo con el botón izquierdo del ratón.</translation>
    </message>
    <message>
        <source>Set draggable</source>
        <translation>Hacer arrastrable</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>While this is off it has no body: it stays put and meets nothing. Its velocity and joints wait for it.</source>
        <translation>Mientras está desactivado no tiene cuerpo: se queda quieto y no toca nada. Su velocidad y sus uniones se guardan para después.</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>Activar o desactivar</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>Está activada</translation>
    </message>
    <message>
        <source>Physics is enabled</source>
        <translation>La Física está activada</translation>
    </message>
    <message>
        <source>True unless its Physics is switched off.</source>
        <translation>Se cumple salvo que su Física esté desactivada.</translation>
    </message>
    <message>
        <source>Element is enabled</source>
        <translation>El elemento está activado</translation>
    </message>
    <message>
        <source>Element {element} is enabled</source>
        <translation>El elemento {element} está activado</translation>
    </message>
    <message>
        <source>True unless this element is switched off.</source>
        <translation>Se cumple salvo que este elemento esté desactivado.</translation>
    </message>
    <message>
        <source>Element is a sensor</source>
        <translation>El elemento es un sensor</translation>
    </message>
    <message>
        <source>Element {element} is a sensor</source>
        <translation>El elemento {element} es un sensor</translation>
    </message>
    <message>
        <source>True if this element only notices, and does not collide.</source>
        <translation>Se cumple si este elemento solo detecta, sin chocar.</translation>
    </message>
    <message>
        <source>Set element enabled</source>
        <translation>Activar o desactivar elemento</translation>
    </message>
    <message>
        <source>Set element {element} enabled to {enabled}</source>
        <translation>Activar el elemento {element}: {enabled}</translation>
    </message>
    <message>
        <source>An element that is off meets nothing. The body keeps its mass and balance.</source>
        <translation>Un elemento desactivado no toca nada. El cuerpo conserva su masa y su equilibrio.</translation>
    </message>
    <message>
        <source>Set element sensor</source>
        <translation>Hacer sensor un elemento</translation>
    </message>
    <message>
        <source>Set element {element} sensor to {sensor}</source>
        <translation>Hacer sensor el elemento {element}: {sensor}</translation>
    </message>
    <message>
        <source>Makes one element a sensor, or solid, whatever the rest of the body is.</source>
        <translation>Hace que un elemento sea sensor o sólido, sin importar cómo sea el resto del cuerpo.</translation>
    </message>
    <message>
        <source>Set element filter</source>
        <translation>Cambiar filtro de elemento</translation>
    </message>
    <message>
        <source>Set the filter of element {element} to {filter}</source>
        <translation>Cambiar filtro del elemento {element} a {filter}</translation>
    </message>
    <message>
        <source>Gives one element a collision filter of its own.</source>
        <translation>Le da a un elemento su propio filtro de choques.</translation>
    </message>
    <message>
        <source>Gives one element a value of its own, in place of the body&apos;s.</source>
        <translation>Le da a un elemento un valor propio, en lugar del valor del cuerpo.</translation>
    </message>
    <message>
        <source>The density of one element.</source>
        <translation>La densidad de un elemento.</translation>
    </message>
    <message>
        <source>Set element density</source>
        <translation>Cambiar densidad de elemento</translation>
    </message>
    <message>
        <source>Set the density of element {element} to {value}</source>
        <translation>Cambiar densidad del elemento {element} a {value}</translation>
    </message>
    <message>
        <source>The friction of one element.</source>
        <translation>La fricción de un elemento.</translation>
    </message>
    <message>
        <source>Set element friction</source>
        <translation>Cambiar fricción de elemento</translation>
    </message>
    <message>
        <source>Set the friction of element {element} to {value}</source>
        <translation>Cambiar fricción del elemento {element} a {value}</translation>
    </message>
    <message>
        <source>The elasticity of one element.</source>
        <translation>La elasticidad de un elemento.</translation>
    </message>
    <message>
        <source>Set element elasticity</source>
        <translation>Cambiar elasticidad de elemento</translation>
    </message>
    <message>
        <source>Set the elasticity of element {element} to {value}</source>
        <translation>Cambiar elasticidad del elemento {element} a {value}</translation>
    </message>
    <message>
        <source>Reset elements</source>
        <translation>Restablecer elementos</translation>
    </message>
    <message>
        <source>Reset all elements</source>
        <translation>Restablecer todos los elementos</translation>
    </message>
    <message>
        <source>Undoes whatever events have done to single elements.</source>
        <translation>Deshace todo lo que los eventos hayan cambiado en elementos sueltos.</translation>
    </message>
    <message>
        <source>How many elements it has.</source>
        <translation>Cuántos elementos tiene.</translation>
    </message>
    <message>
        <source>The name of one element.</source>
        <translation>El nombre de un elemento.</translation>
    </message>
    <message>
        <source>The number of one element, from 1.</source>
        <translation>El número de un elemento, contando desde 1.</translation>
    </message>
    <message>
        <source>The X of the middle of one element, in the layout.</source>
        <translation>La X del centro de un elemento, en la escena.</translation>
    </message>
    <message>
        <source>The Y of the middle of one element, in the layout.</source>
        <translation>La Y del centro de un elemento, en la escena.</translation>
    </message>
    <message>
        <source>1 if the element is on, and 0 if it is off.</source>
        <translation>1 si el elemento está activado y 0 si está desactivado.</translation>
    </message>
    <message>
        <source>The name of one element&apos;s collision filter.</source>
        <translation>El nombre del filtro de choques de un elemento.</translation>
    </message>
    <message>
        <source>Element (number or name)</source>
        <translation>Elemento (número o nombre)</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Where it would be if it got this impulse now. For an aiming arc, ask a shot that waits with its Physics switched off.</source>
        <translation>Dónde estaría si recibiera ahora este impulso. Para dibujar una trayectoria, úsalo con un proyectil que espere con su Física desactivada.</translation>
    </message>
    <message>
        <source>impulse along this axis</source>
        <translation>impulso en este eje</translation>
    </message>
    <message>
        <source>impulse X</source>
        <translation>impulso X</translation>
    </message>
    <message>
        <source>impulse Y</source>
        <translation>impulso Y</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>Its X after this long, if it touches nothing on the way.</source>
        <translation>Su X después de este tiempo, si no toca nada por el camino.</translation>
    </message>
    <message>
        <source>Its Y after this long, if it touches nothing on the way.</source>
        <translation>Su Y después de este tiempo, si no toca nada por el camino.</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this X in this time.</source>
        <translation>La fuerza que, aplicada en cada fotograma, lo lleva a esta X en este tiempo.</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this Y in this time.</source>
        <translation>La fuerza que, aplicada en cada fotograma, lo lleva a esta Y en este tiempo.</translation>
    </message>
    <message>
        <source>The torque, applied on every frame, that turns it to this angle in this time, the shorter way round.</source>
        <translation>La fuerza de giro que, aplicada en cada fotograma, lo lleva a este ángulo en este tiempo, por el camino más corto.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>The steady force against its motion that stops it in this time, leaving gravity aside.</source>
        <translation>La fuerza continua, contraria a su movimiento, que lo detiene en este tiempo, sin contar la gravedad.</translation>
    </message>
    <message>
        <source>The degrees per second at which it rolls along at this speed.</source>
        <translation>Los grados por segundo a los que gira cuando rueda a esta velocidad.</translation>
    </message>
    <message>
        <source>pixels per second</source>
        <translation>píxeles por segundo</translation>
    </message>
    <message>
        <source>At image point (0 is the center of mass)</source>
        <translation>En el punto de imagen (0 es el centro de masa)</translation>
    </message>
    <message>
        <source>Apply torque toward angle</source>
        <translation>Aplicar fuerza de giro hacia un ángulo</translation>
    </message>
    <message>
        <source>Apply torque {torque} toward {angle}</source>
        <translation>Aplicar fuerza de giro {torque} hacia {angle}</translation>
    </message>
    <message>
        <source>A steady twist, the shorter way round to an angle. It lasts one frame. Add angular damping, or it swings past.</source>
        <translation>Un giro continuo hacia un ángulo, por el camino más corto. Dura un fotograma. Añade frenado de giro, o se pasará de largo.</translation>
    </message>
    <message>
        <source>Apply blast</source>
        <translation>Aplicar explosión</translation>
    </message>
    <message>
        <source>Apply blast {strength} from ({x}, {y}) within {radius} pixels</source>
        <translation>Aplicar explosión {strength} desde ({x}, {y}) en un radio de {radius} píxeles</translation>
    </message>
    <message>
        <source>An explosion: an impulse away from a point. It is full at the point, and fades to nothing at the radius. A negative one pulls in.</source>
        <translation>Un impulso que aleja de un punto. Es máximo en el punto y baja hasta cero al llegar al radio. Si es negativo, atrae.</translation>
    </message>
    <message>
        <source>Radius in pixels</source>
        <translation>Radio en píxeles</translation>
    </message>
    <message>
        <source>Apply impulse toward position</source>
        <translation>Aplicar impulso hacia una posición</translation>
    </message>
    <message>
        <source>Apply impulse {strength} toward ({x}, {y})</source>
        <translation>Aplicar impulso {strength} hacia ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply force toward position</source>
        <translation>Aplicar fuerza hacia una posición</translation>
    </message>
    <message>
        <source>Apply force {strength} toward ({x}, {y})</source>
        <translation>Aplicar fuerza {strength} hacia ({x}, {y})</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Cambiar gravedad</translation>
    </message>
    <message>
        <source>Set gravity to ({x}, {y})</source>
        <translation>Cambiar gravedad a ({x}, {y})</translation>
    </message>
    <message>
        <source>For all bodies, in pixels per second squared, until the layout ends. The usual is (0, 500).</source>
        <translation>Para todos los cuerpos, en píxeles por segundo al cuadrado, hasta que termine la escena. Lo normal es (0, 500).</translation>
    </message>
    <message>
        <source>The pull to the right, in pixels per second squared.</source>
        <translation>La atracción hacia la derecha, en píxeles por segundo al cuadrado.</translation>
    </message>
    <message>
        <source>The pull downward, in pixels per second squared.</source>
        <translation>La atracción hacia abajo, en píxeles por segundo al cuadrado.</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>cualquier cosa</translation>
    </message>
    <message>
        <source>Only what collides with</source>
        <translation>Solo lo que choca con</translation>
    </message>
    <message>
        <source>Finds sensors</source>
        <translation>Encuentra sensores</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>Lanzar rayo</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>Desde X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>Desde Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Hasta X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Hasta Y</translation>
    </message>
    <message>
        <source>Find body at point</source>
        <translation>Buscar cuerpo en un punto</translation>
    </message>
    <message>
        <source>Find the body at ({x}, {y})</source>
        <translation>Buscar el cuerpo en ({x}, {y})</translation>
    </message>
    <message>
        <source>Ray or point hit something</source>
        <translation>El rayo o punto alcanzó algo</translation>
    </message>
    <message>
        <source>The last ray or point hit something</source>
        <translation>El último rayo o punto alcanzó algo</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” or “Find body at point” found a body.</source>
        <translation>Se cumple si el último “Lanzar rayo” o “Buscar cuerpo en un punto” encontró un cuerpo.</translation>
    </message>
    <message>
        <source>The UID of what the last ray or point hit. -1 if it hit nothing.</source>
        <translation>El UID de lo que alcanzó el último rayo o punto. Es -1 si no alcanzó nada.</translation>
    </message>
    <message>
        <source>The number of the element that was hit, from 1.</source>
        <translation>El número del elemento alcanzado, contando desde 1.</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for left to 1 for right.</source>
        <translation>Hacia dónde mira la superficie alcanzada, de -1 (izquierda) a 1 (derecha).</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for up to 1 for down.</source>
        <translation>Hacia dónde mira la superficie alcanzada, de -1 (arriba) a 1 (abajo).</translation>
    </message>
    <message>
        <source>The name of the element that was hit.</source>
        <translation>El nombre del elemento alcanzado.</translation>
    </message>
    <message>
        <source>How many bodies took part in the last physics update.</source>
        <translation>Cuántos cuerpos participaron en el último cálculo de la física.</translation>
    </message>
    <message>
        <source>Rays and points</source>
        <translation>Rayos y puntos</translation>
    </message>
    <message>
        <source>Was hit by ray or point</source>
        <translation>Fue alcanzado por un rayo o punto</translation>
    </message>
    <message>
        <source>Was hit by the last ray or point</source>
        <translation>Fue alcanzado por el último rayo o punto</translation>
    </message>
    <message>
        <source>Keeps the instance that System&apos;s last “Cast ray” or “Find body at point” found.</source>
        <translation>Se queda con la instancia que encontró el último “Lanzar rayo” o “Buscar cuerpo en un punto” de Sistema.</translation>
    </message>
    <message>
        <source>On contact start</source>
        <translation>Al empezar el contacto</translation>
    </message>
    <message>
        <source>On contact with {object}</source>
        <translation>Al empezar el contacto con {object}</translation>
    </message>
    <message>
        <source>Runs when one of its elements begins to press on one of the other&apos;s (“On collision” runs once for the whole body). Its filter must be notified of the other.</source>
        <translation>Se ejecuta cuando uno de sus elementos empieza a presionar uno del otro (“Al chocar” se ejecuta una vez para todo el cuerpo). Su filtro debe detectar al otro.</translation>
    </message>
    <message>
        <source>Once for each</source>
        <translation>Una vez por cada</translation>
    </message>
    <message>
        <source>pair of elements</source>
        <translation>par de elementos</translation>
    </message>
    <message>
        <source>contact point</source>
        <translation>punto de contacto</translation>
    </message>
    <message>
        <source>On contact update</source>
        <translation>Al continuar el contacto</translation>
    </message>
    <message>
        <source>Runs on each later frame of a contact, until the bodies part or fall asleep. Its filter must be notified of the other.</source>
        <translation>Se ejecuta en cada fotograma siguiente de un contacto, hasta que los cuerpos se separan o se duermen. Su filtro debe detectar al otro.</translation>
    </message>
    <message>
        <source>On contact lost</source>
        <translation>Al perder el contacto</translation>
    </message>
    <message>
        <source>On contact with {object} lost</source>
        <translation>Al perder el contacto con {object}</translation>
    </message>
    <message>
        <source>Runs when two elements stop touching, unless one was destroyed. Its filter must be notified of the other.</source>
        <translation>Se ejecuta cuando dos elementos dejan de tocarse, salvo que uno se haya destruido. Su filtro debe detectar al otro.</translation>
    </message>
    <message>
        <source>On pre-collision</source>
        <translation>Justo antes de chocar</translation>
    </message>
    <message>
        <source>Runs just before two elements press on each other, on every frame that they would. “Cancel collision” lets them pass.</source>
        <translation>Se ejecuta justo antes de que dos elementos se presionen, en cada fotograma en que lo harían. “Cancelar choque” los deja pasar.</translation>
    </message>
    <message>
        <source>Cancel collision</source>
        <translation>Cancelar choque</translation>
    </message>
    <message>
        <source>Cancel this collision</source>
        <translation>Cancelar este choque</translation>
    </message>
    <message>
        <source>In “On pre-collision”: the two elements pass through each other in this frame. For a one-way floor, or a broken shield.</source>
        <translation>En “Justo antes de chocar”: los dos elementos se atraviesan en este fotograma. Para un suelo que se cruza en un solo sentido, o un escudo roto.</translation>
    </message>
    <message>
        <source>Set collisions with an object</source>
        <translation>Activar o desactivar choques con un objeto</translation>
    </message>
    <message>
        <source>Set collisions with {object} to {enabled}</source>
        <translation>Activar choques con {object}: {enabled}</translation>
    </message>
    <message>
        <source>Off, no instance of this object collides with any of the other, whatever their filters say.</source>
        <translation>Si se desactivan, ninguna instancia de este objeto choca con ninguna del otro, digan lo que digan sus filtros.</translation>
    </message>
    <message>
        <source>On overlap start</source>
        <translation>Al empezar a superponerse</translation>
    </message>
    <message>
        <source>Runs when two elements that do not collide begin to overlap. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>Se ejecuta cuando dos elementos que no chocan empiezan a superponerse. Debe ser un sensor, o su filtro debe detectar al otro.</translation>
    </message>
    <message>
        <source>On overlap end</source>
        <translation>Al dejar de superponerse</translation>
    </message>
    <message>
        <source>Runs when two elements stop overlapping, unless one was destroyed. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>Se ejecuta cuando dos elementos dejan de superponerse, salvo que uno se haya destruido. Debe ser un sensor, o su filtro debe detectar al otro.</translation>
    </message>
    <message>
        <source>On entirely inside</source>
        <translation>Al entrar por completo</translation>
    </message>
    <message>
        <source>On entirely inside {object}</source>
        <translation>Al entrar por completo en {object}</translation>
    </message>
    <message>
        <source>Runs when every one of its elements overlaps a sensor of that object, however many patches of it there are.</source>
        <translation>Se ejecuta cuando todos sus elementos se superponen a algún sensor de ese objeto, sin importar cuántas partes lo formen.</translation>
    </message>
    <message>
        <source>On entirely outside</source>
        <translation>Al salir por completo</translation>
    </message>
    <message>
        <source>On entirely outside {object}</source>
        <translation>Al salir por completo de {object}</translation>
    </message>
    <message>
        <source>Runs when it was entirely inside, and now none of its elements overlaps a sensor of that object.</source>
        <translation>Se ejecuta cuando había entrado por completo y ya ninguno de sus elementos se superpone a un sensor de ese objeto.</translation>
    </message>
    <message>
        <source>How many of its elements overlap a sensor of another body.</source>
        <translation>Cuántos de sus elementos se superponen a un sensor de otro cuerpo.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>inferior</translation>
    </message>
    <message>
        <source>top</source>
        <translation>superior</translation>
    </message>
    <message>
        <source>Element (0 is any)</source>
        <translation>Elemento (0 es cualquiera)</translation>
    </message>
    <message>
        <source>True while it presses on another physics body, asleep too. With the side “bottom”, it is the test for standing on the ground.</source>
        <translation>Se cumple mientras presiona otro cuerpo físico, aunque esté dormido. Con el lado “inferior”, sirve para saber si pisa el suelo.</translation>
    </message>
    <message>
        <source>In a trigger: the number of its own element that touched, from 1.</source>
        <translation>En un disparador: el número de su propio elemento que tocó, contando desde 1.</translation>
    </message>
    <message>
        <source>In a trigger: the number of the other body&apos;s element that touched, from 1.</source>
        <translation>En un disparador: el número del elemento del otro cuerpo que tocó, contando desde 1.</translation>
    </message>
    <message>
        <source>In a trigger: the name of its own element that touched.</source>
        <translation>En un disparador: el nombre de su propio elemento que tocó.</translation>
    </message>
    <message>
        <source>In a trigger: the name of the other body&apos;s element that touched.</source>
        <translation>En un disparador: el nombre del elemento del otro cuerpo que tocó.</translation>
    </message>
    <message>
        <source>In a trigger: the UID of the other body. -1 if there is none.</source>
        <translation>En un disparador: el UID del otro cuerpo. Es -1 si no hay ninguno.</translation>
    </message>
    <message>
        <source>In a trigger: the X where the two met.</source>
        <translation>En un disparador: la X donde se encontraron los dos.</translation>
    </message>
    <message>
        <source>In a trigger: the Y where the two met.</source>
        <translation>En un disparador: la Y donde se encontraron los dos.</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for left to 1 for right.</source>
        <translation>En un disparador: hacia dónde lo empuja el otro, de -1 (izquierda) a 1 (derecha).</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for up to 1 for down.</source>
        <translation>En un disparador: hacia dónde lo empuja el otro, de -1 (arriba) a 1 (abajo).</translation>
    </message>
    <message>
        <source>In a trigger: how hard the two hit, in the units of “Apply impulse”.</source>
        <translation>En un disparador: qué tan fuerte fue el golpe, en las unidades de “Aplicar impulso”.</translation>
    </message>
    <message>
        <source>Under a contact, overlap or collision trigger: tests which of its own elements that is about.</source>
        <translation>Dentro de un disparador de contacto, superposición o choque: comprueba de cuál de sus elementos se trata.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Sensors and overlaps</source>
        <translation>Sensores y superposiciones</translation>
    </message>
    <message>
        <source>A gear joint of {0} does nothing: it needs two dynamic bodies, each with a revolute or prismatic joint of its own.</source>
        <translation>Una unión de engranaje de {0} no hace nada: necesita dos cuerpos dinámicos, cada uno con su propia unión giratoria o deslizante.</translation>
    </message>
    <message>
        <source>Finds the first body on a straight line, leaving out what it starts in. Then test “Was hit by ray or point”, or read HitX, HitY and the like.</source>
        <translation>Busca el primer cuerpo en una línea recta, sin contar aquel en el que empieza. Después comprueba “Fue alcanzado por un rayo o punto”, o lee HitX, HitY y similares.</translation>
    </message>
    <message>
        <source>Finds the front body that covers a point. Then test “Was hit by ray or point”. HitDistance, HitNormalX and HitNormalY give the nearest way out of it.</source>
        <translation>Busca el cuerpo de delante que cubre un punto. Después comprueba “Fue alcanzado por un rayo o punto”. HitDistance, HitNormalX y HitNormalY dan la salida más cercana.</translation>
    </message>
    <message>
        <source>The X where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>La X donde el último rayo o punto alcanzó algo. Si no alcanzó nada, donde terminó.</translation>
    </message>
    <message>
        <source>The Y where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>La Y donde el último rayo o punto alcanzó algo. Si no alcanzó nada, donde terminó.</translation>
    </message>
    <message>
        <source>How many pixels the last ray went before it hit or ended.</source>
        <translation>Cuántos píxeles recorrió el último rayo hasta alcanzar algo o terminar.</translation>
    </message>
    <message>
        <source>While in contact with {object}</source>
        <translation>Mientras está en contacto con {object}</translation>
    </message>
    <message>
        <source>Just before colliding with {object}</source>
        <translation>Justo antes de chocar con {object}</translation>
    </message>
    <message>
        <source>On starting to overlap {object}</source>
        <translation>Al empezar a superponerse a {object}</translation>
    </message>
    <message>
        <source>On no longer overlapping {object}</source>
        <translation>Al dejar de superponerse a {object}</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierdo</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecho</translation>
    </message>
    <message>
        <source>Touching element is</source>
        <translation>El elemento que toca es</translation>
    </message>
    <message>
        <source>Its touching element is {element}</source>
        <translation>Su elemento que toca es {element}</translation>
    </message>
    <message>
        <source>The joints of {0} went out of control, and broke. Look for joints that fight each other, or for anchors far from a small body.</source>
        <translation>Las uniones de {0} se descontrolaron y se rompieron. Busca uniones que se contradigan, o anclajes alejados de un cuerpo pequeño.</translation>
    </message>
    <message>
        <source>Follow animation</source>
        <translation>Seguir la animación</translation>
    </message>
    <message>
        <source>Gives the body the size and polygon of each frame that a sprite shows. Otherwise it keeps those of the object&apos;s first frame, which is steadier.</source>
        <translation>Le da al cuerpo el tamaño y el polígono de cada fotograma que muestra un sprite. Si no, conserva los del primer fotograma del objeto, lo cual es más estable.</translation>
    </message>
    <message>
        <source>Set follow animation</source>
        <translation>Activar o desactivar seguir la animación</translation>
    </message>
    <message>
        <source>{0} will fall through {1}: Solid stops Platform and the other movements, but not Physics. Give {1} Physics too, with the Type Fixed.</source>
        <translation>{0} atravesará {1}: Sólido detiene a Plataformas y a los demás movimientos, pero no a Física. Dale también Física a {1}, con el tipo Fijo.</translation>
    </message>
    <message>
        <source>{1} and Physics both move {0}, so they will fight. Remove one, or set the Physics Type to Kinematic: then {1} moves it, and it still pushes other bodies.</source>
        <translation>{1} y Física mueven a la vez a {0}, así que se estorbarán. Quita uno, o cambia el tipo de Física a Cinemático: así lo mueve {1}, y sigue empujando a otros cuerpos.</translation>
    </message>
    <message>
        <source>Make {0} a fixed body</source>
        <translation>Hacer de {0} un cuerpo fijo</translation>
    </message>
    <message>
        <source>Make this {0} fixed</source>
        <translation>Fijar este {0}</translation>
    </message>
    <message>
        <source>Make {0} kinematic</source>
        <translation>Hacer cinemático a {0}</translation>
    </message>
    <message>
        <source>Set X velocity to {value}</source>
        <translation>Cambiar velocidad X a {value}</translation>
    </message>
    <message>
        <source>Set Y velocity to {value}</source>
        <translation>Cambiar velocidad Y a {value}</translation>
    </message>
    <message>
        <source>Set body shape to {value}</source>
        <translation>Cambiar forma del cuerpo a {value}</translation>
    </message>
    <message>
        <source>Set follow animation to {value}</source>
        <translation>Seguir la animación: {value}</translation>
    </message>
    <message>
        <source>Set sensor to {value}</source>
        <translation>Hacer sensor: {value}</translation>
    </message>
    <message>
        <source>Set prevent rotation to {value}</source>
        <translation>Impedir giro: {value}</translation>
    </message>
    <message>
        <source>Set fast-moving to {value}</source>
        <translation>Marcar como muy rápido: {value}</translation>
    </message>
    <message>
        <source>Set can sleep to {value}</source>
        <translation>Permitir dormir: {value}</translation>
    </message>
    <message>
        <source>Set draggable to {value}</source>
        <translation>Hacer arrastrable: {value}</translation>
    </message>
    <message>
        <source>Set Physics enabled to {value}</source>
        <translation>Activar Física: {value}</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>Lanzar un rayo desde ({fromX}, {fromY}) hasta ({toX}, {toY})</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>Pin to object</source>
        <translation>Fijar a un objeto</translation>
    </message>
    <message>
        <source>Pin to {object} by {mode}</source>
        <translation>Fijar a {object} por {mode}</translation>
    </message>
    <message>
        <source>From now on it keeps its present place beside the other. A rope only stops it from getting further away, and a bar keeps the distance.</source>
        <translation>Desde ahora conserva su lugar actual junto al otro. Una cuerda solo impide que se aleje más, y una barra mantiene la distancia.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>position and angle</source>
        <translation>posición y ángulo</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>a rope</source>
        <translation>una cuerda</translation>
    </message>
    <message>
        <source>a bar</source>
        <translation>una barra</translation>
    </message>
    <message>
        <source>Pin chosen properties</source>
        <translation>Fijar propiedades elegidas</translation>
    </message>
    <message>
        <source>Pin to {object}: X {x}, Y {y}, angle {angle}, size {size}</source>
        <translation>Fijar a {object}: X {x}, Y {y}, ángulo {angle}, tamaño {size}</translation>
    </message>
    <message>
        <source>It follows only what you choose. Without the angle it does not swing round the other either, which suits a health bar.</source>
        <translation>Solo sigue lo que elijas. Sin el ángulo, tampoco gira alrededor del otro, lo cual sirve para una barra de vida.</translation>
    </message>
    <message>
        <source>Pin to image point</source>
        <translation>Fijar a un punto de imagen</translation>
    </message>
    <message>
        <source>Pin to image point {point} of {object}</source>
        <translation>Fijar al punto de imagen {point} de {object}</translation>
    </message>
    <message>
        <source>Keeps it on a named place of a sprite, through every frame of its animations: a sword in a hand.</source>
        <translation>Lo mantiene en un punto con nombre de un sprite, en todos los fotogramas de sus animaciones: una espada en una mano.</translation>
    </message>
    <message>
        <source>Image point</source>
        <translation>Punto de imagen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Dejar de fijar</translation>
    </message>
    <message>
        <source>Leaves it where it is, free to move.</source>
        <translation>Lo deja donde está, libre para moverse.</translation>
    </message>
    <message>
        <source>The length of its rope or bar, in pixels.</source>
        <translation>El largo de su cuerda o barra, en píxeles.</translation>
    </message>
    <message>
        <source>Set pin distance</source>
        <translation>Cambiar distancia de fijación</translation>
    </message>
    <message>
        <source>Set pin distance to {distance}</source>
        <translation>Cambiar distancia de fijación a {distance}</translation>
    </message>
    <message>
        <source>Set destroy with it</source>
        <translation>Cambiar si se destruye con el otro</translation>
    </message>
    <message>
        <source>Whether it is destroyed when what it is pinned to is.</source>
        <translation>Si se destruye cuando se destruye aquello a lo que está fijado.</translation>
    </message>
    <message>
        <source>Destroy with it</source>
        <translation>Destruir con el otro</translation>
    </message>
    <message>
        <source>Is pinned</source>
        <translation>Está fijado</translation>
    </message>
    <message>
        <source>Keeps the instances that are pinned to something.</source>
        <translation>Se queda con las instancias que están fijadas a algo.</translation>
    </message>
    <message>
        <source>The UID of what it is pinned to, or -1.</source>
        <translation>El UID de aquello a lo que está fijado, o -1.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Lets events stick it to another object: a hat on a head, a turret on a tank.</source>
        <translation>Permite que los eventos lo peguen a otro objeto: un sombrero en una cabeza, una torreta en un tanque.</translation>
    </message>
    <message>
        <source>Set destroy with it to {value}</source>
        <translation>Destruir con el otro: {value}</translation>
    </message>
</context>
<context>
    <name>PixelCanvas</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Vaciar la imagen</translation>
    </message>
    <message>
        <source>Copy a picture first, here or in another program.</source>
        <translation>Copia primero una imagen, aquí o en otro programa.</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Pegar una imagen</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Mover la imagen</translation>
    </message>
    <message>
        <source>The arrow keys move the pen. Enter puts it down, and Enter again lifts it.</source>
        <translation>Las flechas mueven el lápiz. Intro lo baja, y otro Intro lo levanta.</translation>
    </message>
    <message>
        <source>Drag to rub out. [ and ] change the size.</source>
        <translation>Arrastra para borrar. [ y ] cambian el tamaño.</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it, and Ctrl+click picks a color.</source>
        <translation>Haz clic en un área para rellenarla. El botón derecho la vacía y Ctrl+clic toma un color.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps the line level, upright or diagonal.</source>
        <translation>Arrastra de un extremo al otro. Mayús mantiene la línea horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a square or a circle.</source>
        <translation>Arrastra de esquina a esquina. Mayús hace un cuadrado o un círculo.</translation>
    </message>
    <message>
        <source>Click a color in the picture to draw with it.</source>
        <translation>Haz clic en un color de la imagen para dibujar con él.</translation>
    </message>
    <message>
        <source>Drag the picture, or press the arrow keys. What leaves at one edge comes back at the other.</source>
        <translation>Arrastra la imagen o pulsa las flechas. Lo que sale por un borde vuelve por el otro.</translation>
    </message>
    <message>
        <source>Drag to draw. The right button rubs out, Ctrl+click picks a color, and the wheel zooms.</source>
        <translation>Arrastra para dibujar. El botón derecho borra, Ctrl+clic toma un color y la rueda cambia el zoom.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>Jump strength</source>
        <translation>Fuerza de salto</translation>
    </message>
    <message>
        <source>Set jump strength</source>
        <translation>Cambiar fuerza de salto</translation>
    </message>
    <message>
        <source>Set jump strength to {value}</source>
        <translation>Cambiar fuerza de salto a {value}</translation>
    </message>
    <message>
        <source>The speed at which a jump starts, in pixels per second. Twice as much jumps four times as high.</source>
        <translation>La velocidad con la que empieza un salto, en píxeles por segundo. Con el doble, salta cuatro veces más alto.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second of falling, in pixels per second. Below 0 it falls the other way.</source>
        <translation>Cuánta velocidad gana en un segundo de caída, en píxeles por segundo. Con menos de 0, cae hacia el otro lado.</translation>
    </message>
    <message>
        <source>Max fall speed</source>
        <translation>Velocidad máxima de caída</translation>
    </message>
    <message>
        <source>Set max fall speed</source>
        <translation>Cambiar velocidad máxima de caída</translation>
    </message>
    <message>
        <source>Set max fall speed to {value}</source>
        <translation>Cambiar velocidad máxima de caída a {value}</translation>
    </message>
    <message>
        <source>The fastest that it falls, in pixels per second.</source>
        <translation>Lo más rápido que cae, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>Doble salto</translation>
    </message>
    <message>
        <source>Set double jump</source>
        <translation>Activar o desactivar doble salto</translation>
    </message>
    <message>
        <source>Lets it jump once more while it is in the air.</source>
        <translation>Le permite saltar una vez más mientras está en el aire.</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>Salto sostenido</translation>
    </message>
    <message>
        <source>Set jump sustain</source>
        <translation>Cambiar salto sostenido</translation>
    </message>
    <message>
        <source>Set jump sustain to {value} seconds</source>
        <translation>Cambiar salto sostenido a {value} segundos</translation>
    </message>
    <message>
        <source>For how many seconds a jump keeps its full speed while jump is held, so that a longer press jumps higher.</source>
        <translation>Durante cuántos segundos un salto conserva toda su velocidad mientras se mantiene presionado saltar, para que una pulsación más larga salte más alto.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Tiempo coyote</translation>
    </message>
    <message>
        <source>Set coyote time</source>
        <translation>Cambiar tiempo coyote</translation>
    </message>
    <message>
        <source>Set coyote time to {value} seconds</source>
        <translation>Cambiar tiempo coyote a {value} segundos</translation>
    </message>
    <message>
        <source>For how many seconds it can still jump after running off an edge. 0.1 feels fair.</source>
        <translation>Durante cuántos segundos aún puede saltar tras salirse de un borde. 0.1 resulta justo.</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Salto anticipado</translation>
    </message>
    <message>
        <source>Set jump buffer</source>
        <translation>Cambiar salto anticipado</translation>
    </message>
    <message>
        <source>Set jump buffer to {value} seconds</source>
        <translation>Cambiar salto anticipado a {value} segundos</translation>
    </message>
    <message>
        <source>How many seconds before landing a press of jump still counts. 0.1 feels fair.</source>
        <translation>Cuántos segundos antes de aterrizar ya cuenta presionar saltar. 0.1 resulta justo.</translation>
    </message>
    <message>
        <source>Angle of gravity</source>
        <translation>Ángulo de la gravedad</translation>
    </message>
    <message>
        <source>Set angle of gravity</source>
        <translation>Cambiar ángulo de la gravedad</translation>
    </message>
    <message>
        <source>Set angle of gravity to {value}</source>
        <translation>Cambiar ángulo de la gravedad a {value}</translation>
    </message>
    <message>
        <source>The way that it falls: 90 is down and 270 is up. Its left, right and velocity turn with that.</source>
        <translation>Hacia dónde cae: 90 es abajo y 270 es arriba. Su izquierda, su derecha y su velocidad giran con este ángulo.</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Pendiente máxima</translation>
    </message>
    <message>
        <source>Set steepest slope</source>
        <translation>Cambiar pendiente máxima</translation>
    </message>
    <message>
        <source>Set steepest slope to {value} degrees</source>
        <translation>Cambiar pendiente máxima a {value} grados</translation>
    </message>
    <message>
        <source>The steepest that it can walk on, in degrees. It slides down anything steeper.</source>
        <translation>La mayor pendiente por la que puede caminar, en grados. Por las más empinadas, resbala.</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Altura de escalón</translation>
    </message>
    <message>
        <source>Set step height</source>
        <translation>Cambiar altura de escalón</translation>
    </message>
    <message>
        <source>Set step height to {value}</source>
        <translation>Cambiar altura de escalón a {value}</translation>
    </message>
    <message>
        <source>The highest step that it takes without jumping, in pixels.</source>
        <translation>El escalón más alto que sube sin saltar, en píxeles.</translation>
    </message>
    <message>
        <source>Is on floor</source>
        <translation>Está en el suelo</translation>
    </message>
    <message>
        <source>Is on the floor</source>
        <translation>Está en el suelo</translation>
    </message>
    <message>
        <source>Keeps the instances that stand on a solid or a jump-thru.</source>
        <translation>Se queda con las instancias que están sobre un sólido o una plataforma atravesable.</translation>
    </message>
    <message>
        <source>Is jumping</source>
        <translation>Está saltando</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way up through the air.</source>
        <translation>Se queda con las instancias que van subiendo por el aire.</translation>
    </message>
    <message>
        <source>Is falling</source>
        <translation>Está cayendo</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way down through the air.</source>
        <translation>Se queda con las instancias que van bajando por el aire.</translation>
    </message>
    <message>
        <source>its left</source>
        <translation>su izquierda</translation>
    </message>
    <message>
        <source>its right</source>
        <translation>su derecha</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>cualquier lado</translation>
    </message>
    <message>
        <source>Is by wall</source>
        <translation>Está junto a una pared</translation>
    </message>
    <message>
        <source>Has a wall on {side}</source>
        <translation>Tiene una pared a {side}</translation>
    </message>
    <message>
        <source>Keeps the instances that have a solid right beside them: for a wall jump, or to turn an enemy round.</source>
        <translation>Se queda con las instancias que tienen un sólido justo al lado: para saltar desde una pared o hacer que un enemigo dé la vuelta.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Is squeezed</source>
        <translation>Está aplastado</translation>
    </message>
    <message>
        <source>Keeps the instances that are caught between solids, with no way out.</source>
        <translation>Se queda con las instancias que están atrapadas entre sólidos, sin salida.</translation>
    </message>
    <message>
        <source>Can double jump</source>
        <translation>Puede hacer doble salto</translation>
    </message>
    <message>
        <source>Keeps the instances that have a double jump, and have not used it yet.</source>
        <translation>Se queda con las instancias que tienen doble salto y aún no lo han usado.</translation>
    </message>
    <message>
        <source>On jump</source>
        <translation>Al saltar</translation>
    </message>
    <message>
        <source>Runs when it jumps, also for a double jump.</source>
        <translation>Se ejecuta cuando salta, también en un doble salto.</translation>
    </message>
    <message>
        <source>On fall</source>
        <translation>Al caer</translation>
    </message>
    <message>
        <source>Runs when it starts to fall: at the top of a jump, or off an edge.</source>
        <translation>Se ejecuta cuando empieza a caer: en lo alto de un salto o desde un borde.</translation>
    </message>
    <message>
        <source>On landed</source>
        <translation>Al aterrizar</translation>
    </message>
    <message>
        <source>Runs when it comes down on a floor.</source>
        <translation>Se ejecuta cuando cae sobre un suelo.</translation>
    </message>
    <message>
        <source>On started running</source>
        <translation>Al empezar a correr</translation>
    </message>
    <message>
        <source>Runs when it starts to move along the floor, or lands on the run: the time for a running animation.</source>
        <translation>Se ejecuta cuando empieza a moverse por el suelo o aterriza corriendo: el momento para una animación de correr.</translation>
    </message>
    <message>
        <source>On stopped</source>
        <translation>Al detenerse</translation>
    </message>
    <message>
        <source>Runs when it comes to a stand on the floor, or lands without running: the time for a standing animation.</source>
        <translation>Se ejecuta cuando se queda quieto en el suelo o aterriza sin correr: el momento para una animación de reposo.</translation>
    </message>
    <message>
        <source>On squeezed</source>
        <translation>Al quedar aplastado</translation>
    </message>
    <message>
        <source>Runs when a moving solid traps it against another.</source>
        <translation>Se ejecuta cuando un sólido en movimiento lo atrapa contra otro.</translation>
    </message>
    <message>
        <source>Fall through</source>
        <translation>Caer a través</translation>
    </message>
    <message>
        <source>Fall through the jump-thru</source>
        <translation>Caer a través de la plataforma atravesable</translation>
    </message>
    <message>
        <source>Drops it through the jump-thru that it stands on. Anywhere else it does nothing.</source>
        <translation>Lo deja caer a través de la plataforma atravesable sobre la que está. En cualquier otro lugar no hace nada.</translation>
    </message>
    <message>
        <source>Reset double jump</source>
        <translation>Restablecer doble salto</translation>
    </message>
    <message>
        <source>Set double jump available to {available}</source>
        <translation>Doble salto disponible: {available}</translation>
    </message>
    <message>
        <source>Gives it its double jump back while it is in the air, or takes that away until it lands.</source>
        <translation>Le devuelve el doble salto mientras está en el aire, o se lo quita hasta que aterrice.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Runs and jumps, seen from the side. Give its floors and walls the Solid behavior.</source>
        <translation>Corre y salta, visto de lado. Dales a sus suelos y paredes el comportamiento Sólido.</translation>
    </message>
    <message>
        <source>Left and Right run, and Up jumps. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>Con Izquierda y Derecha corre, y con Arriba salta. Para otras teclas, o para un enemigo, desactiva esto y usa “Simular control”.</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>saltar</translation>
    </message>
    <message>
        <source>Set double jump to {value}</source>
        <translation>Activar doble salto: {value}</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>The game ran out of memory. Look for events that create objects or add to a text without end.</source>
        <translation>El juego se quedó sin memoria. Busca eventos que creen objetos o alarguen un texto sin parar.</translation>
    </message>
    <message>
        <source>The game stopped because of a fault in Topple: {0}</source>
        <translation>El juego se detuvo por un error de Topple: {0}</translation>
    </message>
    <message>
        <source>No sound device could be opened, so the game plays without sound.</source>
        <translation>No se pudo abrir ningún dispositivo de sonido, así que el juego va sin sonido.</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it is not heard.</source>
        <translation>El sonido “{0}” está dañado, así que no se oye.</translation>
    </message>
    <message>
        <source>What the game stores will not be kept. {0}</source>
        <translation>Lo que el juego almacene no se conservará. {0}</translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be moved out of the way.</source>
        <translation>El archivo está dañado y no se puede apartar.</translation>
    </message>
    <message>
        <source>The game&apos;s stored data is damaged, so it starts without. The old file is kept as {0}</source>
        <translation>Los datos almacenados del juego están dañados, así que empieza sin ellos. El archivo anterior se conserva como {0}</translation>
    </message>
    <message>
        <source>{0} could not be removed: {1}.</source>
        <translation>No se pudo quitar {0}: {1}.</translation>
    </message>
</context>
<context>
    <name>PolygonDialog</name>
    <message>
        <source>Remove point</source>
        <translation>Quitar punto</translation>
    </message>
    <message>
        <source>Use no polygon</source>
        <translation>No usar polígono</translation>
    </message>
    <message>
        <source>Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.</source>
        <translation>Arrastra los puntos para ajustarlos a la imagen. Haz clic en otro lugar para añadir un punto, y clic derecho en uno para quitarlo.</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover punto</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Polygon of %1</source>
        <translation>Polígono de %1</translation>
    </message>
    <message>
        <source>This shape can have at most %1 points.</source>
        <translation>Esta forma puede tener como máximo %1 puntos.</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>Change {0}</source>
        <translation>Cambiar {0}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>When you change it, everything that uses it follows.</source>
        <translation>Si lo cambias, se actualiza en todo lo que lo usa.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>Quitar {0}</translation>
    </message>
    <message>
        <source>These events use {0}, and will not work without it:</source>
        <translation>Estos eventos usan {0} y dejarán de funcionar:</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Rename behavior</source>
        <translation>Renombrar comportamiento</translation>
    </message>
    <message>
        <source>Remove behavior</source>
        <translation>Quitar comportamiento</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>Quitar variable</translation>
    </message>
    <message>
        <source>A constant: events cannot change it.</source>
        <translation>Una constante: los eventos no pueden cambiarla.</translation>
    </message>
    <message>
        <source>The value that it starts with.</source>
        <translation>El valor con el que empieza.</translation>
    </message>
    <message>
        <source>Edit variable…</source>
        <translation>Editar variable…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>In pixels from the layout&apos;s top left corner. X runs right and Y down.</source>
        <translation>En píxeles desde la esquina superior izquierda de la escena. X crece hacia la derecha e Y hacia abajo.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>En grados, en el sentido del reloj.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>The saved value cannot be used: {0} Set it again.</source>
        <translation>No se puede usar el valor guardado: {0} Vuelve a ponerlo.</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another image.</source>
        <translation>Falta “{0}”. Elige otra imagen.</translation>
    </message>
    <message>
        <source>“{0}” is damaged. Choose another image.</source>
        <translation>La imagen “{0}” está dañada. Elige otra.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Layers higher in the list are drawn in front.</source>
        <translation>Las capas más altas de la lista se dibujan delante.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Edit on several lines</source>
        <translation>Editar en varias líneas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dibujar…</translation>
    </message>
    <message>
        <source>{0} points</source>
        <translation>{0} puntos</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>How much of a layout the player sees at once, in pixels.</source>
        <translation>Cuánto de una escena ve el jugador a la vez, en píxeles.</translation>
    </message>
    <message>
        <source>First layout</source>
        <translation>Primera escena</translation>
    </message>
    <message>
        <source>The layout that the game starts with.</source>
        <translation>La escena con la que empieza el juego.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>How fast bodies gain speed as they fall, in pixels per second each second. Y points down.</source>
        <translation>Cuánta velocidad ganan los cuerpos al caer, en píxeles por segundo cada segundo. Y apunta hacia abajo.</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Fixed plays the same on every computer. Variable follows the time that each frame really took.</source>
        <translation>“Fijo” funciona igual en todos los equipos. “Variable” sigue el tiempo que duró de verdad cada fotograma.</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>Pasadas de velocidad</translation>
    </message>
    <message>
        <source>More make tall stacks steadier, and the game slower.</source>
        <translation>Con más, las torres altas son más estables y el juego va más lento.</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>Pasadas de posición</translation>
    </message>
    <message>
        <source>More keep bodies from sinking into each other, and make the game slower.</source>
        <translation>Con más, los cuerpos no se hunden unos en otros y el juego va más lento.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The area that the view can scroll over, in pixels.</source>
        <translation>La zona por la que puede moverse la vista, en píxeles.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>The color behind all layers.</source>
        <translation>El color que hay detrás de todas las capas.</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Hoja de eventos</translation>
    </message>
    <message>
        <source>The events that run while this layout is played.</source>
        <translation>Los eventos que se ejecutan mientras se juega esta escena.</translation>
    </message>
    <message>
        <source>(No event sheet)</source>
        <translation>(Sin hoja de eventos)</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaje</translation>
    </message>
    <message>
        <source>How far the layer follows the scrolling view: 1 fully, 0.5 like distant hills, 0 not at all, like a score.</source>
        <translation>Cuánto se desplaza la capa al moverse la vista: 1 del todo, 0.5 como montañas lejanas, 0 nada, como un marcador.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>The name of your game.</source>
        <translation>El nombre de tu juego.</translation>
    </message>
    <message>
        <source>There is no layout “{0}”. Choose another.</source>
        <translation>No existe la escena “{0}”. Elige otra.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>Variables globales</translation>
    </message>
    <message>
        <source>Add a variable to remember a value, such as the score.</source>
        <translation>Añade una variable para recordar un valor, como los puntos.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”. Choose another.</source>
        <translation>No existe la hoja de eventos “{0}”. Elige otra.</translation>
    </message>
    <message>
        <source>Select something in the layout to see its properties here.</source>
        <translation>Selecciona algo en la escena para ver aquí sus propiedades.</translation>
    </message>
    <message>
        <source>Layer of {0}</source>
        <translation>Capa de {0}</translation>
    </message>
    <message>
        <source>These events run in: {0}</source>
        <translation>Estos eventos se ejecutan en: {0}</translation>
    </message>
    <message>
        <source>The width and the height in pixels. A negative one mirrors the picture.</source>
        <translation>El ancho y el alto en píxeles. Un valor negativo refleja la imagen.</translation>
    </message>
    <message>
        <source>Show in event sheet “{0}”</source>
        <translation>Mostrar en la hoja de eventos “{0}”</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>Editar filtros…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>{0} (missing)</source>
        <translation>{0} (no existe)</translation>
    </message>
    <message>
        <source>Physics: material</source>
        <translation>Física: material</translation>
    </message>
    <message>
        <source>Physics: collisions</source>
        <translation>Física: choques</translation>
    </message>
    <message>
        <source>Physics: motion</source>
        <translation>Física: movimiento</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 punto</translation>
    </message>
    <message>
        <source>Edit body…</source>
        <translation>Editar cuerpo…</translation>
    </message>
    <message>
        <source>Edit body (1)…</source>
        <translation>Editar (1)…</translation>
    </message>
    <message>
        <source>Edit body ({0})…</source>
        <translation>Editar ({0})…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Subpasos</translation>
    </message>
    <message>
        <source>Splits each frame&apos;s physics into this many steps. More make joints and chains firmer, and the game slower.</source>
        <translation>Divide la física de cada fotograma en esta cantidad de pasos. Con más, las uniones y las cadenas son más firmes y el juego va más lento.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Compatibilidad</translation>
    </message>
    <message>
        <source>Collision filters</source>
        <translation>Filtros de choques</translation>
    </message>
    <message>
        <source>Edit collision filters…</source>
        <translation>Editar filtros de choques…</translation>
    </message>
    <message>
        <source>Filters let bodies pass through each other. Click the pencil to make one.</source>
        <translation>Los filtros permiten que los cuerpos se atraviesen. Haz clic en el lápiz para crear uno.</translation>
    </message>
    <message>
        <source>by density</source>
        <translation>según densidad</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>as placed</source>
        <translation>tal como está</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>rígido</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automática</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>No joint has a tag yet</source>
        <translation>Ninguna unión tiene etiqueta aún</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interactiva</translation>
    </message>
    <message>
        <source>Whether the player can click, touch and drag what is on it.</source>
        <translation>Si el jugador puede hacer clic en lo que hay en ella, tocarlo y arrastrarlo.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>From 0, which cannot be seen, to 100, which is solid.</source>
        <translation>De 0, invisible, a 100, opaco.</translation>
    </message>
    <message>
        <source>A color that fills the view behind what is on this layer. One that is partly clear dims the layers below.</source>
        <translation>Un color que llena la vista detrás de lo que hay en esta capa. Uno semitransparente atenúa las capas de debajo.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>In the game, 2 shows the layer twice as large, about the middle of the view.</source>
        <translation>En el juego, 2 muestra la capa al doble de tamaño, respecto al centro de la vista.</translation>
    </message>
    <message>
        <source>How far the layer is turned in the game, about the middle of the view. In degrees, clockwise.</source>
        <translation>Cuánto se gira la capa en el juego, en torno al centro de la vista. En grados, en el sentido del reloj.</translation>
    </message>
    <message>
        <source>It is shown in: {0}</source>
        <translation>Se muestra en: {0}</translation>
    </message>
    <message>
        <source>These layouts do not have it yet: {0}</source>
        <translation>Estas escenas aún no la tienen: {0}</translation>
    </message>
    <message>
        <source>New layouts get it by themselves.</source>
        <translation>Las escenas nuevas la reciben automáticamente.</translation>
    </message>
    <message>
        <source>Add it to every layout</source>
        <translation>Añadirla a todas las escenas</translation>
    </message>
    <message>
        <source>This is the global layer of “{0}”. Its settings, and what is on it there, are edited in that layout. What you place on it here is only in this one.</source>
        <translation>Esta es la capa global de “{0}”. Sus ajustes, y lo que contiene allí, se editan en esa escena. Lo que coloques en ella aquí solo estará en esta.</translation>
    </message>
    <message>
        <source>Edit it in “{0}”</source>
        <translation>Editarla en “{0}”</translation>
    </message>
    <message>
        <source>Scrolling and zoom</source>
        <translation>Desplazamiento y zoom</translation>
    </message>
    <message>
        <source>Other layouts</source>
        <translation>Otras escenas</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Every layout that has a layer of this name shows what is on this one: one score display for all levels.</source>
        <translation>Cada escena que tenga una capa con este nombre muestra lo que hay en esta: un solo marcador para todos los niveles.</translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation>Ir a {0}</translation>
    </message>
    <message>
        <source>1 animation</source>
        <translation>1 animación</translation>
    </message>
    <message>
        <source>{0} animations</source>
        <translation>{0} animaciones</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Your own mark for this release of the game, such as 1.2. Events can show it.</source>
        <translation>Tu propia marca para esta versión del juego, como 1.2. Los eventos pueden mostrarla.</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>Pixel art</translation>
    </message>
    <message>
        <source>Images keep their sharp, square pixels when they are enlarged, and are not smoothed.</source>
        <translation>Las imágenes conservan sus píxeles nítidos y cuadrados al ampliarse, y no se suavizan.</translation>
    </message>
    <message>
        <source>Unbounded scrolling</source>
        <translation>Desplazamiento sin límites</translation>
    </message>
    <message>
        <source>The view may scroll past the layout&apos;s edges, as in an endless runner.</source>
        <translation>La vista puede desplazarse más allá de los bordes de la escena, como en un juego de carrera infinita.</translation>
    </message>
    <message>
        <source>It is included in: {0}</source>
        <translation>Está incluida en: {0}</translation>
    </message>
    <message>
        <source>No layout runs these events. Choose this sheet in a layout&apos;s properties, or include it in another sheet. Its functions and global variables work from anywhere.</source>
        <translation>Ninguna escena ejecuta estos eventos. Elige esta hoja en las propiedades de una escena o inclúyela en otra hoja. Sus funciones y variables globales sirven desde cualquier lugar.</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another file.</source>
        <translation>Falta “{0}”. Elige otro archivo.</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>Visible en el juego</translation>
    </message>
    <message>
        <source>Whether the player sees the layer when the layout starts. The eye in Layers hides it only in the editor.</source>
        <translation>Si el jugador ve la capa al empezar la escena. El ojo de Capas solo la oculta en el editor.</translation>
    </message>
    <message>
        <source>Stays on screen</source>
        <translation>Fija en pantalla</translation>
    </message>
    <message>
        <source>For a score: the layer keeps its place while the view scrolls. This sets its parallax to 0.</source>
        <translation>Para un marcador: la capa se queda en su sitio mientras la vista se desplaza. Esto pone su paralaje a 0.</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Buscar todas las referencias</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>In the editor, clicks pass through it, so it cannot be moved by mistake.</source>
        <translation>En el editor, los clics la atraviesan, así que no se puede mover por error.</translation>
    </message>
    <message>
        <source>Construct is for games that were made there: an impulse acts at once, Set position throws a body for one frame, On collision fires for any overlap, gravity lasts from layout to layout, and the pointer reaches hidden layers.</source>
        <translation>Construct es para juegos hechos allí: un impulso actúa al instante, cambiar la posición lanza un cuerpo durante un fotograma, la colisión se dispara con cualquier solapamiento, la gravedad dura de una escena a otra y el puntero alcanza las capas ocultas.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>How the game is fitted to the player&apos;s window. Letterbox shows all of it, between bars. Whole number keeps pixel art even. Fill has no bars, and cuts off the edges.</source>
        <translation>Cómo se ajusta el juego a la ventana de quien juega. Con franjas lo muestra entero, entre franjas negras. Número entero mantiene parejo el pixel art. Llenar no deja franjas y recorta los bordes.</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>The game starts in fullscreen. In a browser, that waits for the first click or key.</source>
        <translation>El juego empieza en pantalla completa. En un navegador, eso espera al primer clic o a la primera tecla.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icono</translation>
    </message>
    <message>
        <source>The picture on the game&apos;s window, or on its tab in a browser.</source>
        <translation>La imagen de la ventana del juego, o de su pestaña en un navegador.</translation>
    </message>
    <message>
        <source>Exported game</source>
        <translation>Juego exportado</translation>
    </message>
</context>
<context>
    <name>PushPreview</name>
    <message>
        <source>This gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>Esto le da a %1 (masa %2) una velocidad de %3 px/s.</translation>
    </message>
    <message>
        <source>Applied for one second, this gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>Si se aplica durante un segundo, le da a %1 (masa %2) una velocidad de %3 px/s.</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try a strength such as 5.</source>
        <translation>Un empuje de 0 no hace nada. Prueba una intensidad como 5.</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try -5 for Y to push up, or 5 for X to push right.</source>
        <translation>Un empuje de 0 no hace nada. Prueba -5 en Y para empujar hacia arriba, o 5 en X para empujar a la derecha.</translation>
    </message>
    <message>
        <source>%1 is not a dynamic body, so a push does not move it.</source>
        <translation>%1 no es un cuerpo dinámico, así que un empuje no lo mueve.</translation>
    </message>
    <message>
        <source>Its top speed holds it to %1 px/s.</source>
        <translation>Su velocidad máxima lo limita a %1 px/s.</translation>
    </message>
</context>
<context>
    <name>Removal</name>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>1 placed instance is deleted with it.</source>
        <translation>También se elimina 1 instancia colocada.</translation>
    </message>
    <message>
        <source>%1 placed instances are deleted with it.</source>
        <translation>También se eliminan %1 instancias colocadas.</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1, evento %2</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>Estos eventos lo usan. Se conservan y se marcan como problemas:</translation>
    </message>
    <message>
        <source>All its events are deleted with it.</source>
        <translation>También se eliminan todos sus eventos.</translation>
    </message>
    <message>
        <source>These layouts are left without an event sheet:</source>
        <translation>Estas escenas se quedan sin hoja de eventos:</translation>
    </message>
    <message>
        <source>It is taken out of these assemblies:</source>
        <translation>Se quita de estos conjuntos:</translation>
    </message>
    <message>
        <source>These sheets include it, which is marked as a problem:</source>
        <translation>Estas hojas la incluyen, lo cual se marcará como problema:</translation>
    </message>
    <message>
        <source>Other layouts lose what is on its global layers:</source>
        <translation>Otras escenas pierden lo que hay en sus capas globales:</translation>
    </message>
    <message>
        <source>Its members stay. Unless they have values of their own, they lose:</source>
        <translation>Sus miembros se quedan. Salvo que tengan valores propios, pierden:</translation>
    </message>
    <message>
        <source>These objects use it, and are left without it:</source>
        <translation>Estos objetos lo usan y se quedan sin él:</translation>
    </message>
    <message>
        <source>It leaves its container, where it is with:</source>
        <translation>Sale de su contenedor, donde está con:</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Replace object</source>
        <translation>Reemplazar objeto</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>Las filas seleccionadas</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Toda la hoja %1</translation>
    </message>
    <message>
        <source>Every event sheet</source>
        <translation>Todas las hojas de eventos</translation>
    </message>
    <message>
        <source>Conditions and actions that will change: %1. Layouts stay as they are.</source>
        <translation>Condiciones y acciones que cambiarán: %1. Las escenas quedan como están.</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the picture</source>
        <translation>Cambiar el tamaño de la imagen</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>A&amp;ncho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>Stays in the middle</source>
        <translation>Se queda en el centro</translation>
    </message>
    <message>
        <source>Stays at the bottom</source>
        <translation>Se queda abajo</translation>
    </message>
    <message>
        <source>Stays at the top left</source>
        <translation>Se queda arriba a la izquierda</translation>
    </message>
    <message>
        <source>Stretches to fit</source>
        <translation>Se estira hasta encajar</translation>
    </message>
    <message>
        <source>The &amp;drawing</source>
        <translation>El &amp;dibujo</translation>
    </message>
    <message>
        <source>&amp;All frames of this animation</source>
        <translation>&amp;Todos los fotogramas de esta animación</translation>
    </message>
    <message>
        <source>Tiles and letters are counted row by row. To keep them in their places, change only the height.</source>
        <translation>Las baldosas y las letras se cuentan fila a fila. Para que sigan en su sitio, cambia solo el alto.</translation>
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
        <translation>Cambiar tamaño de instancias</translation>
    </message>
    <message>
        <source>Width %1, height %2. Shift keeps the proportions, Esc cancels.</source>
        <translation>Ancho %1, alto %2. Mayús mantiene las proporciones, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>Rotate</name>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Keeps it spinning: a saw blade, a windmill, an asteroid.</source>
        <translation>Lo mantiene girando: una sierra, un molino, un asteroide.</translation>
    </message>
    <message>
        <source>Degrees per second, clockwise. A negative speed turns it the other way.</source>
        <translation>Grados por segundo, en el sentido del reloj. Una velocidad negativa lo gira al revés.</translation>
    </message>
    <message>
        <source>How much is added to the speed in each second.</source>
        <translation>Cuánto se suma a la velocidad cada segundo.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Whether it spins.</source>
        <translation>Si gira o no.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidad</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>La velocidad es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in degrees per second, passes the test.</source>
        <translation>Se queda con las instancias cuya velocidad, en grados por segundo, pasa la prueba.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Cambiar aceleración</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Cambiar velocidad a {value}</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Cambiar aceleración a {value}</translation>
    </message>
</context>
<context>
    <name>RotateTool</name>
    <message>
        <source>Rotate instances</source>
        <translation>Girar instancias</translation>
    </message>
    <message>
        <source>Angle %1°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>Ángulo %1°. Con Mayús gira de 5° en 5°, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>RowNames</name>
    <message>
        <source>No conditions</source>
        <translation>Sin condiciones</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, y </translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Comentario: %1</translation>
    </message>
    <message>
        <source>Event %1, group: %2</source>
        <translation>Evento %1, grupo: %2</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Evento %1: %2</translation>
    </message>
    <message>
        <source>Actions: %1</source>
        <translation>Acciones: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Bookmarked</source>
        <translation>Con marcador</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
</context>
<context>
    <name>RubberBandTool</name>
    <message>
        <source>Selected: %1</source>
        <translation>Selección: %1</translation>
    </message>
</context>
<context>
    <name>Scaling</name>
    <message>
        <source>Letterbox</source>
        <translation>Con franjas</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Llenar</translation>
    </message>
</context>
<context>
    <name>ScrollTo</name>
    <message>
        <source>Scroll to</source>
        <translation>Centrar vista</translation>
    </message>
    <message>
        <source>Makes the view follow it, and can shake the view. With several, it looks between them.</source>
        <translation>Hace que la vista lo siga, y puede sacudirla. Si hay varios, se centra entre ellos.</translation>
    </message>
    <message>
        <source>About how many seconds the view trails behind it. With 0 it keeps up exactly.</source>
        <translation>Con cuántos segundos de retraso, más o menos, lo sigue la vista. Con 0 lo sigue exactamente.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Whether the view follows it.</source>
        <translation>Si la vista lo sigue.</translation>
    </message>
    <message>
        <source>Set smoothing</source>
        <translation>Cambiar suavizado</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Sacudir</translation>
    </message>
    <message>
        <source>Shake the view by {magnitude} pixels for {seconds} seconds</source>
        <translation>Sacudir la vista {magnitude} píxeles durante {seconds} segundos</translation>
    </message>
    <message>
        <source>Jolts the view about, as an explosion would. Layers with no parallax keep still.</source>
        <translation>Sacude la vista, como lo haría una explosión. Las capas sin paralaje se quedan quietas.</translation>
    </message>
    <message>
        <source>Pixels, at most</source>
        <translation>Píxeles, como máximo</translation>
    </message>
    <message>
        <source>Die down</source>
        <translation>Atenuarse</translation>
    </message>
    <message>
        <source>Is shaking</source>
        <translation>Se está sacudiendo</translation>
    </message>
    <message>
        <source>The view is shaking</source>
        <translation>La vista se está sacudiendo</translation>
    </message>
    <message>
        <source>True until a shake has ended.</source>
        <translation>Se cumple hasta que termina la sacudida.</translation>
    </message>
    <message>
        <source>Set smoothing to {value} seconds</source>
        <translation>Cambiar suavizado a {value} segundos</translation>
    </message>
</context>
<context>
    <name>Sentence</name>
    <message>
        <source>Every frame</source>
        <translation>En cada fotograma</translation>
    </message>
    <message>
        <source>Whenever its parent runs</source>
        <translation>Siempre que se ejecuta el evento que lo contiene</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Añadir evento</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Añadir condición</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>(por defecto)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Global constant {name} = {value}</source>
        <translation>Constante global {name} = {value}</translation>
    </message>
    <message>
        <source>Local constant {name} = {value}</source>
        <translation>Constante local {name} = {value}</translation>
    </message>
    <message>
        <source>Global variable {name} = {value}</source>
        <translation>Variable global {name} = {value}</translation>
    </message>
    <message>
        <source>Static variable {name} = {value}</source>
        <translation>Variable estática {name} = {value}</translation>
    </message>
    <message>
        <source>Local variable {name} = {value}</source>
        <translation>Variable local {name} = {value}</translation>
    </message>
    <message>
        <source>This version of Topple cannot run this event. It is kept as it is.</source>
        <translation>Esta versión de Topple no puede ejecutar este evento. Se conserva tal como está.</translation>
    </message>
    <message>
        <source>Whenever it is called</source>
        <translation>Cada vez que se llama</translation>
    </message>
    <message>
        <source>Add event to group</source>
        <translation>Añadir evento al grupo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Plegado</translation>
    </message>
    <message>
        <source>1 event folded</source>
        <translation>1 evento plegado</translation>
    </message>
    <message>
        <source>%1 events folded</source>
        <translation>%1 eventos plegados</translation>
    </message>
    <message>
        <source>Function {name}</source>
        <translation>Función {name}</translation>
    </message>
    <message>
        <source>returns a number</source>
        <translation>devuelve un número</translation>
    </message>
    <message>
        <source>returns a text</source>
        <translation>devuelve un texto</translation>
    </message>
    <message>
        <source>copies picked</source>
        <translation>copia la selección</translation>
    </message>
    <message>
        <source>Call {function}</source>
        <translation>Llamar a {function}</translation>
    </message>
    <message>
        <source>inactive at the start</source>
        <translation>inactivo al empezar</translation>
    </message>
    <message>
        <source>Include {name}</source>
        <translation>Incluir {name}</translation>
    </message>
    <message>
        <source>Not true:</source>
        <translation>No se cumple:</translation>
    </message>
</context>
<context>
    <name>SheetEditing</name>
    <message>
        <source>Add sub-event</source>
        <translation>Añadir subevento</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Añadir evento</translation>
    </message>
    <message>
        <source>Add Else</source>
        <translation>Añadir “Si no”</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>Añadir comentario</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Añadir condición</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>This version of Topple cannot edit this event. You can move, disable or delete it.</source>
        <translation>Esta versión de Topple no puede editar este evento. Puedes moverlo, desactivarlo o eliminarlo.</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Editar condición</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>Editar acción</translation>
    </message>
    <message>
        <source>Edit comment</source>
        <translation>Editar comentario</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Editar variable</translation>
    </message>
    <message>
        <source>Invert condition</source>
        <translation>Invertir condición</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>Desactivar o activar</translation>
    </message>
    <message>
        <source>Move in event sheet</source>
        <translation>Mover en la hoja de eventos</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Change OR block</source>
        <translation>Cambiar bloque O</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Put in a group</source>
        <translation>Poner en un grupo</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Añadir función</translation>
    </message>
    <message>
        <source>There is no other event sheet to include. Add one in the Project panel first.</source>
        <translation>No hay otra hoja de eventos para incluir. Añade una primero en el panel Proyecto.</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>Incluir hoja</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>Editar grupo</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>Editar función</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>Añadir marcador</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>Quitar marcador</translation>
    </message>
    <message>
        <source>Other events still use this</source>
        <translation>Otros eventos todavía usan esto</translation>
    </message>
    <message>
        <source>Those events stay, and are marked as problems.</source>
        <translation>Esos eventos se quedan, y se marcan como problemas.</translation>
    </message>
    <message>
        <source>Those events are marked as problems until you paste it where they can reach it.</source>
        <translation>Esos eventos quedan marcados como problemas hasta que lo pegues donde puedan usarlo.</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>Events are the rules of your game: when something happens, do something.

Click “Add event”, or press E, and choose what has to happen. Then add the actions.</source>
        <translation>Los eventos son las reglas de tu juego: cuando pase algo, haz algo.

Haz clic en “Añadir evento”, o presiona E, y elige qué tiene que pasar. Después añade las acciones.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Aún no hay eventos</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>This sheet is damaged</source>
        <translation>Esta hoja está dañada</translation>
    </message>
    <message>
        <source>%1

Its file is left as it is. Mend it, or try File › Restore earlier version.</source>
        <translation>%1

Su archivo se deja como está. Repáralo o prueba Archivo › Restaurar versión anterior.</translation>
    </message>
</context>
<context>
    <name>Sine</name>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>Adelante y atrás</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Only a value</source>
        <translation>Solo un valor</translation>
    </message>
    <message>
        <source>Smooth (sine)</source>
        <translation>Suave (seno)</translation>
    </message>
    <message>
        <source>Steady (triangle)</source>
        <translation>Constante (triangular)</translation>
    </message>
    <message>
        <source>Rising (sawtooth)</source>
        <translation>Ascendente (diente de sierra)</translation>
    </message>
    <message>
        <source>Falling (reverse sawtooth)</source>
        <translation>Descendente (diente de sierra inverso)</translation>
    </message>
    <message>
        <source>Jumping (square)</source>
        <translation>A saltos (cuadrada)</translation>
    </message>
    <message>
        <source>What goes to and fro.</source>
        <translation>Qué es lo que va y viene.</translation>
    </message>
    <message>
        <source>How it gets from one end to the other.</source>
        <translation>Cómo pasa de un extremo al otro.</translation>
    </message>
    <message>
        <source>The seconds that it takes to go there and back.</source>
        <translation>Los segundos que tarda en ir y volver.</translation>
    </message>
    <message>
        <source>How far it goes each way: in pixels, degrees or steps of opacity.</source>
        <translation>Cuánto se aleja hacia cada lado: en píxeles, grados o puntos de opacidad.</translation>
    </message>
    <message>
        <source>Each instance adds a random amount up to this, so that they differ.</source>
        <translation>Cada instancia suma una cantidad al azar, hasta este valor, para que sean distintas.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Random period</source>
        <translation>Periodo al azar</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Adelanto</translation>
    </message>
    <message>
        <source>How many seconds into the wave it starts.</source>
        <translation>En qué segundo de la onda empieza.</translation>
    </message>
    <message>
        <source>Random head start</source>
        <translation>Adelanto al azar</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Random magnitude</source>
        <translation>Magnitud al azar</translation>
    </message>
    <message>
        <source>Whether the wave goes on. Switched off, it stays where it is.</source>
        <translation>Si la onda avanza. Al desactivarla, se queda donde está.</translation>
    </message>
    <message>
        <source>How far through the wave it is, from 0 to 1.</source>
        <translation>En qué parte de la onda está, de 0 a 1.</translation>
    </message>
    <message>
        <source>How far it is from the middle now, between minus and plus the magnitude.</source>
        <translation>A qué distancia del centro está ahora, entre la magnitud en negativo y en positivo.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>El valor es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose distance from the middle passes the test.</source>
        <translation>Se queda con las instancias cuya distancia al centro pasa la prueba.</translation>
    </message>
    <message>
        <source>Set period</source>
        <translation>Cambiar periodo</translation>
    </message>
    <message>
        <source>Set magnitude</source>
        <translation>Cambiar magnitud</translation>
    </message>
    <message>
        <source>Set cycle position</source>
        <translation>Cambiar posición en el ciclo</translation>
    </message>
    <message>
        <source>Set cycle position to {position}</source>
        <translation>Cambiar posición en el ciclo a {position}</translation>
    </message>
    <message>
        <source>Position, from 0 to 1</source>
        <translation>Posición, de 0 a 1</translation>
    </message>
    <message>
        <source>Set wave</source>
        <translation>Cambiar onda</translation>
    </message>
    <message>
        <source>Set movement</source>
        <translation>Cambiar movimiento</translation>
    </message>
    <message>
        <source>Sway from here</source>
        <translation>Oscilar desde aquí</translation>
    </message>
    <message>
        <source>Makes its present place, size, angle or opacity the middle of the wave. Use it after changing its size or opacity.</source>
        <translation>Toma su posición, tamaño, ángulo u opacidad actual como centro de la onda. Úsalo después de cambiar su tamaño o su opacidad.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Makes it sway, bob or pulse: a moving platform, a floating coin.</source>
        <translation>Hace que se balancee, suba y baje o palpite: una plataforma móvil, una moneda flotante.</translation>
    </message>
    <message>
        <source>Set period to {value} seconds</source>
        <translation>Cambiar periodo a {value} segundos</translation>
    </message>
    <message>
        <source>Set magnitude to {value}</source>
        <translation>Cambiar magnitud a {value}</translation>
    </message>
    <message>
        <source>Set wave to {value}</source>
        <translation>Cambiar onda a {value}</translation>
    </message>
    <message>
        <source>Set movement to {value}</source>
        <translation>Cambiar movimiento a {value}</translation>
    </message>
</context>
<context>
    <name>SliceDialog</name>
    <message>
        <source>Slice a sprite sheet</source>
        <translation>Dividir una hoja de sprites</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Añadir fotogramas</translation>
    </message>
    <message>
        <source>To take only some of the frames, click them or drag over them.</source>
        <translation>Para tomar solo algunos fotogramas, haz clic en ellos o arrastra por encima.</translation>
    </message>
    <message>
        <source>Frames chosen: %1</source>
        <translation>Fotogramas elegidos: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Ancho de fotograma</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Alto de fotograma</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Gap between frames</source>
        <translation>Espacio entre fotogramas</translation>
    </message>
    <message>
        <source>The sheet is %1 by %2 pixels.</source>
        <translation>La hoja mide %1 por %2 píxeles.</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>Slider</source>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>A knob that the player drags to choose a number, such as the volume. A tall one slides up and down.</source>
        <translation>Un control que el jugador arrastra para elegir un número, como el volumen. Si es alto, se desliza en vertical.</translation>
    </message>
    <message>
        <source>The number that the knob stands at. It keeps to the range and the steps.</source>
        <translation>El número en el que está el control. Respeta el intervalo y los pasos.</translation>
    </message>
    <message>
        <source>The value at the left end, or at the bottom.</source>
        <translation>El valor en el extremo izquierdo, o abajo.</translation>
    </message>
    <message>
        <source>The value at the right end, or at the top.</source>
        <translation>El valor en el extremo derecho, o arriba.</translation>
    </message>
    <message>
        <source>How far apart the values are that it stops at. With 0 it stops anywhere.</source>
        <translation>La separación entre los valores en los que se detiene. Con 0 se detiene en cualquier punto.</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>Cambiar valor</translation>
    </message>
    <message>
        <source>Set value to {value}</source>
        <translation>Cambiar valor a {value}</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Set minimum</source>
        <translation>Cambiar mínimo</translation>
    </message>
    <message>
        <source>Set minimum to {value}</source>
        <translation>Cambiar mínimo a {value}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Set maximum</source>
        <translation>Cambiar máximo</translation>
    </message>
    <message>
        <source>Set maximum to {value}</source>
        <translation>Cambiar máximo a {value}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Set step</source>
        <translation>Cambiar paso</translation>
    </message>
    <message>
        <source>Set step to {value}</source>
        <translation>Cambiar paso a {value}</translation>
    </message>
    <message>
        <source>On changing</source>
        <translation>Mientras cambia</translation>
    </message>
    <message>
        <source>Runs for each new value while the player moves the knob.</source>
        <translation>Se ejecuta con cada valor nuevo mientras el jugador mueve el control.</translation>
    </message>
    <message>
        <source>On changed</source>
        <translation>Al cambiar</translation>
    </message>
    <message>
        <source>Runs when the player lets go of the knob at a new value, or moves it with a key.</source>
        <translation>Se ejecuta cuando el jugador suelta el control en un valor nuevo, o lo mueve con una tecla.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>El valor es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose value passes the test.</source>
        <translation>Se queda con las instancias cuyo valor pasa la prueba.</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Solid tags</source>
        <translation>Etiquetas de sólido</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Makes it a floor or a wall for Platform, 8 Direction and the other movements. Physics bodies take no notice of it.</source>
        <translation>Lo convierte en suelo o pared para Plataformas, 8 direcciones y los demás movimientos. Los cuerpos físicos lo ignoran.</translation>
    </message>
    <message>
        <source>While this is off, everything passes through: an open door.</source>
        <translation>Mientras está desactivado, todo lo atraviesa: una puerta abierta.</translation>
    </message>
    <message>
        <source>Words with spaces between, by which a movement can choose the solids that stop it.</source>
        <translation>Palabras separadas por espacios, con las que un movimiento puede elegir qué sólidos lo detienen.</translation>
    </message>
    <message>
        <source>Set solid tags</source>
        <translation>Cambiar etiquetas de sólido</translation>
    </message>
    <message>
        <source>Set solid tags to {tags}</source>
        <translation>Cambiar etiquetas de sólido a {tags}</translation>
    </message>
    <message>
        <source>Jump-thru</source>
        <translation>Atravesable</translation>
    </message>
    <message>
        <source>A floor for Platform that can be jumped through from below.</source>
        <translation>Un suelo para Plataformas que se puede atravesar saltando desde abajo.</translation>
    </message>
    <message>
        <source>While this is off, everything falls through.</source>
        <translation>Mientras está desactivado, todo cae a través de él.</translation>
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
        <translation>Forma</translation>
    </message>
    <message>
        <source>The outline that it collides with, and that is drawn when it has no image.</source>
        <translation>El contorno con el que choca, y que se dibuja cuando no tiene imagen.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>An outline of your own, used instead of the shape.</source>
        <translation>Un contorno hecho por ti, que se usa en lugar de la forma.</translation>
    </message>
    <message>
        <source>{0} has no image point {1}.</source>
        <translation>{0} no tiene el punto de imagen {1}.</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>Puntos de imagen</translation>
    </message>
    <message>
        <source>Named places on it, such as a muzzle or a thruster, for events to use.</source>
        <translation>Lugares con nombre, como la boca de un cañón o un propulsor, para usarlos en los eventos.</translation>
    </message>
    <message>
        <source>The X of one of its image points, in the layout.</source>
        <translation>La X de uno de sus puntos de imagen, en la escena.</translation>
    </message>
    <message>
        <source>The Y of one of its image points, in the layout.</source>
        <translation>La Y de uno de sus puntos de imagen, en la escena.</translation>
    </message>
    <message>
        <source>{0} has no animation “{1}”.</source>
        <translation>{0} no tiene la animación “{1}”.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Play from</source>
        <translation>Reproducir desde</translation>
    </message>
    <message>
        <source>the beginning</source>
        <translation>el principio</translation>
    </message>
    <message>
        <source>the current frame</source>
        <translation>el fotograma actual</translation>
    </message>
    <message>
        <source>No frame of the animation “{0}” has the tag “{1}”.</source>
        <translation>Ningún fotograma de la animación “{0}” tiene la etiqueta “{1}”.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Named runs of pictures, such as a walk or a blast. They take the place of the image.</source>
        <translation>Series de imágenes con nombre, como una caminata o una explosión. Ocupan el lugar de la imagen.</translation>
    </message>
    <message>
        <source>Starting animation</source>
        <translation>Animación inicial</translation>
    </message>
    <message>
        <source>The animation that it plays at first. Left empty, the first in the list.</source>
        <translation>La animación que reproduce al empezar. Si se deja vacía, la primera de la lista.</translation>
    </message>
    <message>
        <source>Starting frame</source>
        <translation>Fotograma inicial</translation>
    </message>
    <message>
        <source>The frame that it shows at first, counting from 0.</source>
        <translation>El fotograma que muestra al empezar, contando desde 0.</translation>
    </message>
    <message>
        <source>The name of its present animation.</source>
        <translation>El nombre de su animación actual.</translation>
    </message>
    <message>
        <source>The frame that it shows, counting from 0.</source>
        <translation>El fotograma que muestra, contando desde 0.</translation>
    </message>
    <message>
        <source>How many frames its present animation has.</source>
        <translation>Cuántos fotogramas tiene su animación actual.</translation>
    </message>
    <message>
        <source>The tag of the frame that it shows.</source>
        <translation>La etiqueta del fotograma que muestra.</translation>
    </message>
    <message>
        <source>In frames per second. 0 while the animation is stopped.</source>
        <translation>En fotogramas por segundo. 0 mientras la animación está detenida.</translation>
    </message>
    <message>
        <source>The speed that its present animation was given in the editor.</source>
        <translation>La velocidad que se le dio a su animación actual en el editor.</translation>
    </message>
    <message>
        <source>Is playing animation</source>
        <translation>Está reproduciendo una animación</translation>
    </message>
    <message>
        <source>Animation is {animation}</source>
        <translation>La animación es {animation}</translation>
    </message>
    <message>
        <source>Keeps the instances that show this animation, even if it has stopped.</source>
        <translation>Se queda con las instancias que muestran esta animación, aunque se haya detenido.</translation>
    </message>
    <message>
        <source>Animation is stopped</source>
        <translation>La animación está detenida</translation>
    </message>
    <message>
        <source>Keeps the instances whose animation has finished, or was stopped.</source>
        <translation>Se queda con las instancias cuya animación terminó o fue detenida.</translation>
    </message>
    <message>
        <source>Compare frame</source>
        <translation>Comparar fotograma</translation>
    </message>
    <message>
        <source>Animation frame is {op} {value}</source>
        <translation>El fotograma de la animación es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frame passes the test. The first frame is 0.</source>
        <translation>Se queda con las instancias cuyo fotograma pasa la prueba. El primer fotograma es el 0.</translation>
    </message>
    <message>
        <source>Frame has tag</source>
        <translation>El fotograma tiene una etiqueta</translation>
    </message>
    <message>
        <source>Frame has the tag {frameTag}</source>
        <translation>El fotograma tiene la etiqueta {frameTag}</translation>
    </message>
    <message>
        <source>Keeps the instances that show a frame with this tag.</source>
        <translation>Se queda con las instancias que muestran un fotograma con esta etiqueta.</translation>
    </message>
    <message>
        <source>Tag of the frame</source>
        <translation>Etiqueta del fotograma</translation>
    </message>
    <message>
        <source>Compare animation speed</source>
        <translation>Comparar velocidad de animación</translation>
    </message>
    <message>
        <source>Animation speed is {op} {value}</source>
        <translation>La velocidad de animación es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frames per second pass the test.</source>
        <translation>Se queda con las instancias cuyos fotogramas por segundo pasan la prueba.</translation>
    </message>
    <message>
        <source>On animation finished</source>
        <translation>Al terminar una animación</translation>
    </message>
    <message>
        <source>On animation {animation} finished</source>
        <translation>Al terminar la animación {animation}</translation>
    </message>
    <message>
        <source>Runs when the last frame has had its time. An animation that loops never finishes.</source>
        <translation>Se ejecuta cuando se acaba el tiempo del último fotograma. Una animación en bucle nunca termina.</translation>
    </message>
    <message>
        <source>On any animation finished</source>
        <translation>Al terminar cualquier animación</translation>
    </message>
    <message>
        <source>Runs when an animation that does not loop has played to its end.</source>
        <translation>Se ejecuta cuando una animación que no está en bucle llega a su final.</translation>
    </message>
    <message>
        <source>On frame changed</source>
        <translation>Al cambiar de fotograma</translation>
    </message>
    <message>
        <source>Runs whenever it comes to show another frame.</source>
        <translation>Se ejecuta cada vez que pasa a mostrar otro fotograma.</translation>
    </message>
    <message>
        <source>On tagged frame reached</source>
        <translation>Al llegar a un fotograma con etiqueta</translation>
    </message>
    <message>
        <source>On frame {frameTag} reached</source>
        <translation>Al llegar al fotograma {frameTag}</translation>
    </message>
    <message>
        <source>Runs when it comes to a frame with this tag: for the sound of a footstep, say.</source>
        <translation>Se ejecuta cuando llega a un fotograma con esta etiqueta: para el sonido de una pisada, por ejemplo.</translation>
    </message>
    <message>
        <source>Set animation</source>
        <translation>Cambiar animación</translation>
    </message>
    <message>
        <source>Set animation to {animation}</source>
        <translation>Cambiar animación a {animation}</translation>
    </message>
    <message>
        <source>Plays an animation at its own speed. If that one is playing already, it just goes on.</source>
        <translation>Reproduce una animación a su propia velocidad. Si ya se está reproduciendo, simplemente continúa.</translation>
    </message>
    <message>
        <source>Start animation</source>
        <translation>Iniciar animación</translation>
    </message>
    <message>
        <source>Start the animation from {from}</source>
        <translation>Iniciar la animación desde {from}</translation>
    </message>
    <message>
        <source>Plays its present animation again, or goes on with one that was stopped.</source>
        <translation>Reproduce otra vez su animación actual, o continúa una que estaba detenida.</translation>
    </message>
    <message>
        <source>Stop animation</source>
        <translation>Detener animación</translation>
    </message>
    <message>
        <source>Stop the animation</source>
        <translation>Detener la animación</translation>
    </message>
    <message>
        <source>Keeps it on the frame that it shows now.</source>
        <translation>Lo deja en el fotograma que muestra ahora.</translation>
    </message>
    <message>
        <source>Set animation speed</source>
        <translation>Cambiar velocidad de animación</translation>
    </message>
    <message>
        <source>Set animation speed to {speed}</source>
        <translation>Cambiar velocidad de animación a {speed}</translation>
    </message>
    <message>
        <source>In frames per second, until another animation is set. Below 0 it plays backward.</source>
        <translation>En fotogramas por segundo, hasta que se cambie de animación. Con menos de 0 se reproduce hacia atrás.</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Frame number or tag</source>
        <translation>Número o etiqueta del fotograma</translation>
    </message>
    <message>
        <source>Set frame</source>
        <translation>Cambiar fotograma</translation>
    </message>
    <message>
        <source>Set animation frame to {frame}</source>
        <translation>Cambiar fotograma de la animación a {frame}</translation>
    </message>
    <message>
        <source>Shows a frame of its present animation: a number from 0, or a tag in quotes. It plays on from there, unless its speed is 0.</source>
        <translation>Muestra un fotograma de su animación actual: un número desde 0 o una etiqueta entre comillas. Sigue desde ahí, salvo que su velocidad sea 0.</translation>
    </message>
    <message>
        <source>Set frame to repeat from</source>
        <translation>Cambiar fotograma desde el que se repite</translation>
    </message>
    <message>
        <source>Repeat the animation from frame {frame}</source>
        <translation>Repetir la animación desde el fotograma {frame}</translation>
    </message>
    <message>
        <source>Where its present animation goes back to when it repeats: a number from 0, or a tag in quotes.</source>
        <translation>Adónde vuelve su animación actual al repetirse: un número desde 0 o una etiqueta entre comillas.</translation>
    </message>
    <message>
        <source>How many image points it has, not counting its origin.</source>
        <translation>Cuántos puntos de imagen tiene, sin contar su origen.</translation>
    </message>
    <message>
        <source>The project has no image “{0}”.</source>
        <translation>El proyecto no tiene la imagen “{0}”.</translation>
    </message>
    <message>
        <source>The width of the picture that it shows, before any scaling.</source>
        <translation>El ancho de la imagen que muestra, antes de aplicar la escala.</translation>
    </message>
    <message>
        <source>The height of the picture that it shows, before any scaling.</source>
        <translation>El alto de la imagen que muestra, antes de aplicar la escala.</translation>
    </message>
    <message>
        <source>Load image</source>
        <translation>Cargar imagen</translation>
    </message>
    <message>
        <source>Load the image {image}</source>
        <translation>Cargar la imagen {image}</translation>
    </message>
    <message>
        <source>Shows one of the project&apos;s image files, such as &quot;hat.png&quot;, in place of its own. An empty name brings its own back.</source>
        <translation>Muestra un archivo de imagen del proyecto, como &quot;hat.png&quot;, en lugar del suyo. Con un nombre vacío recupera el suyo.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>Take the image&apos;s size</source>
        <translation>Tomar el tamaño de la imagen</translation>
    </message>
    <message>
        <source>A picture, an animation or a plain shape: a player, a ball, a crate, a floor.</source>
        <translation>Una imagen, una animación o una forma simple: un jugador, una pelota, una caja, un suelo.</translation>
    </message>
</context>
<context>
    <name>SpriteFont</name>
    <message>
        <source>A picture of the characters, in a grid of equal cells. Without one, it uses the standard font.</source>
        <translation>Una imagen con los caracteres, en una cuadrícula de celdas iguales. Si no hay ninguna, usa la fuente estándar.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>The width and height of one character&apos;s cell in the image, in pixels.</source>
        <translation>El ancho y el alto de la celda de un carácter en la imagen, en píxeles.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>What the cells show, from left to right and then down. A space skips a cell.</source>
        <translation>Lo que muestran las celdas, de izquierda a derecha y luego hacia abajo. Un espacio salta una celda.</translation>
    </message>
    <message>
        <source>Narrow characters</source>
        <translation>Caracteres estrechos</translation>
    </message>
    <message>
        <source>For those that do not fill their cell. On each line give a width in pixels, a space and the characters, as in: 6 il.,!</source>
        <translation>Para los que no llenan su celda. En cada línea escribe un ancho en píxeles, un espacio y los caracteres, así: 6 il.,!</translation>
    </message>
    <message>
        <source>Space width</source>
        <translation>Ancho del espacio</translation>
    </message>
    <message>
        <source>The gap between words, in the image&apos;s pixels.</source>
        <translation>La separación entre palabras, en píxeles de la imagen.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Una celda</translation>
    </message>
    <message>
        <source>Set character width</source>
        <translation>Cambiar ancho de caracteres</translation>
    </message>
    <message>
        <source>Set the width of {characters} to {width}</source>
        <translation>Cambiar el ancho de {characters} a {width}</translation>
    </message>
    <message>
        <source>The room that each of these characters takes, in the image&apos;s pixels. A space may be among them.</source>
        <translation>Lo que ocupa cada uno de estos caracteres, en píxeles de la imagen. Puedes incluir el espacio.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The height of one line as it is shown, in pixels.</source>
        <translation>El alto de una línea tal como se muestra, en píxeles.</translation>
    </message>
    <message>
        <source>Sprite Font</source>
        <translation>Fuente de sprites</translation>
    </message>
    <message>
        <source>Text whose letters are cut from a picture, for a hand-drawn or pixel look.</source>
        <translation>Texto cuyas letras se recortan de una imagen, para un aspecto pixelado o dibujado a mano.</translation>
    </message>
    <message>
        <source>Character scale</source>
        <translation>Escala de caracteres</translation>
    </message>
    <message>
        <source>Enlarges the letters: 2 makes them twice as large.</source>
        <translation>Agranda las letras: 2 las hace el doble de grandes.</translation>
    </message>
    <message>
        <source>Set character scale</source>
        <translation>Cambiar escala de caracteres</translation>
    </message>
    <message>
        <source>Set character scale to {value}</source>
        <translation>Cambiar escala de caracteres a {value}</translation>
    </message>
    <message>
        <source>Character spacing</source>
        <translation>Espaciado de caracteres</translation>
    </message>
    <message>
        <source>Extra pixels between characters. Below 0, they move closer.</source>
        <translation>Píxeles adicionales entre caracteres. Con menos de 0, se acercan.</translation>
    </message>
    <message>
        <source>Set character spacing</source>
        <translation>Cambiar espaciado de caracteres</translation>
    </message>
    <message>
        <source>Set character spacing to {value}</source>
        <translation>Cambiar espaciado de caracteres a {value}</translation>
    </message>
</context>
<context>
    <name>Stepping</name>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The storage is full, so the value was not kept. A game can keep {0} keys, and {1} MB with its saved games.</source>
        <translation>El almacén está lleno, así que el valor no se guardó. Un juego puede guardar {0} claves, y {1} MB contando sus partidas guardadas.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Store value</source>
        <translation>Almacenar valor</translation>
    </message>
    <message>
        <source>Store {value} under {key}</source>
        <translation>Almacenar {value} en {key}</translation>
    </message>
    <message>
        <source>Keeps a number or a text until the game is next played, and for good. It can be read back at once. Capital letters count in a key.</source>
        <translation>Guarda un número o un texto para la próxima vez que se juegue, y para siempre. Se puede leer de inmediato. En las claves, las mayúsculas importan.</translation>
    </message>
    <message>
        <source>Remove value</source>
        <translation>Quitar valor</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>Quitar {key}</translation>
    </message>
    <message>
        <source>Forgets what is stored under this key.</source>
        <translation>Olvida lo que está almacenado en esta clave.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Remove all stored values</source>
        <translation>Quitar todos los valores almacenados</translation>
    </message>
    <message>
        <source>Forgets every value that this game has stored. Its saved games stay.</source>
        <translation>Olvida todos los valores que ha almacenado este juego. Sus partidas guardadas se conservan.</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>Tiene una clave</translation>
    </message>
    <message>
        <source>Has a value under {key}</source>
        <translation>Tiene un valor en {key}</translation>
    </message>
    <message>
        <source>True if something is stored under this key, from this run or an earlier one.</source>
        <translation>Se cumple si hay algo almacenado en esta clave, de esta sesión o de una anterior.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>The value under {key} {op} {value}</source>
        <translation>El valor en {key} {op} {value}</translation>
    </message>
    <message>
        <source>Compares what is stored under a key. If nothing is, that counts as 0, or as empty text.</source>
        <translation>Compara lo que está almacenado en una clave. Si no hay nada, cuenta como 0 o como texto vacío.</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or 0 if there is none.</source>
        <translation>El número o texto almacenado en una clave, o 0 si no hay ninguno.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or the default if there is none.</source>
        <translation>El número o texto almacenado en una clave, o el predeterminado si no hay ninguno.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>How many values are stored.</source>
        <translation>Cuántos valores hay almacenados.</translation>
    </message>
    <message>
        <source>One of the keys, which are sorted and count from 0. Empty past the last.</source>
        <translation>Una de las claves, que están ordenadas y se cuentan desde 0. Texto vacío después de la última.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>Keeps numbers and texts from one run of the game to the next: a high score, the settings, the levels that are open.</source>
        <translation>Conserva números y textos de una sesión de juego a la siguiente: un récord, los ajustes, los niveles desbloqueados.</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Choose a joint&apos;s tag</source>
        <translation>Elegir la etiqueta de una unión</translation>
    </message>
    <message>
        <source>Choose an element</source>
        <translation>Elegir un elemento</translation>
    </message>
    <message>
        <source>Choose an image point</source>
        <translation>Elegir un punto de imagen</translation>
    </message>
    <message>
        <source>No joint has a tag yet. Type a new one in quotes.</source>
        <translation>Aún no hay uniones con etiqueta. Escribe una nueva entre comillas.</translation>
    </message>
    <message>
        <source>This body is a single shape. Add elements in its properties.</source>
        <translation>Este cuerpo es una sola forma. Añade elementos en sus propiedades.</translation>
    </message>
    <message>
        <source>This object has no image points. Add some in its properties.</source>
        <translation>Este objeto no tiene puntos de imagen. Añádelos en sus propiedades.</translation>
    </message>
    <message>
        <source>Choose an animation</source>
        <translation>Elegir una animación</translation>
    </message>
    <message>
        <source>This object has no animations. Add some in its properties.</source>
        <translation>Este objeto no tiene animaciones. Añade alguna en sus propiedades.</translation>
    </message>
    <message>
        <source>Choose one that other events use</source>
        <translation>Elegir un nombre que usen otros eventos</translation>
    </message>
    <message>
        <source>No event uses one yet. Type a new one in quotes.</source>
        <translation>Ningún evento usa un nombre todavía. Escribe uno nuevo entre comillas.</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Create object</source>
        <translation>Crear objeto</translation>
    </message>
    <message>
        <source>Create {object} at ({x}, {y})</source>
        <translation>Crear {object} en ({x}, {y})</translation>
    </message>
    <message>
        <source>Makes a new instance. The actions after this one apply to it alone.</source>
        <translation>Crea una instancia nueva. Las acciones siguientes solo se aplican a ella.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>On start of layout</source>
        <translation>Al empezar la escena</translation>
    </message>
    <message>
        <source>Runs once, before the layout&apos;s first frame.</source>
        <translation>Se ejecuta una vez, antes del primer fotograma de la escena.</translation>
    </message>
    <message>
        <source>On end of layout</source>
        <translation>Al terminar la escena</translation>
    </message>
    <message>
        <source>Runs once, as the layout is left or restarted.</source>
        <translation>Se ejecuta una vez, al salir de la escena o reiniciarla.</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>En cada fotograma</translation>
    </message>
    <message>
        <source>Always true, so the actions run on each frame: 60 times a second.</source>
        <translation>Siempre se cumple, así que las acciones se ejecutan en cada fotograma: 60 veces por segundo.</translation>
    </message>
    <message>
        <source>Compare two values</source>
        <translation>Comparar dos valores</translation>
    </message>
    <message>
        <source>{a} is {op} {b}</source>
        <translation>{a} es {op} {b}</translation>
    </message>
    <message>
        <source>Compares any two values. It picks no instances.</source>
        <translation>Compara dos valores, los que quieras. No selecciona instancias.</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primer valor</translation>
    </message>
    <message>
        <source>Second value</source>
        <translation>Segundo valor</translation>
    </message>
    <message>
        <source>Is between values</source>
        <translation>Está entre dos valores</translation>
    </message>
    <message>
        <source>{value} is between {low} and {high}</source>
        <translation>{value} está entre {low} y {high}</translation>
    </message>
    <message>
        <source>True when a number lies in a range, its ends included.</source>
        <translation>Se cumple cuando un número está entre otros dos, ambos incluidos.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Else</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>Runs when the event just above did not.</source>
        <translation>Se ejecuta cuando el evento de justo encima no se ejecutó.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Every X seconds</source>
        <translation>Cada X segundos</translation>
    </message>
    <message>
        <source>Every {seconds} seconds</source>
        <translation>Cada {seconds} segundos</translation>
    </message>
    <message>
        <source>True once each time that many seconds have passed.</source>
        <translation>Se cumple una vez siempre que pasan esos segundos.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Trigger once</source>
        <translation>Disparar una vez</translation>
    </message>
    <message>
        <source>Put it last: the event then runs only on the first frame on which the other conditions hold.</source>
        <translation>Ponla al final: así el evento solo se ejecuta en el primer fotograma en que se cumplen las demás condiciones.</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for. Multiply a speed by it.</source>
        <translation>Los segundos que dura este fotograma. Multiplica una velocidad por este valor.</translation>
    </message>
    <message>
        <source>The seconds since the game began.</source>
        <translation>Los segundos desde que empezó el juego.</translation>
    </message>
    <message>
        <source>The number of frames since the game began, from 0.</source>
        <translation>El número de fotogramas desde que empezó el juego, contando desde 0.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>The game itself: time, variables, loops and layouts.</source>
        <translation>El juego en sí: tiempo, variables, bucles y escenas.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Go to layout</source>
        <translation>Ir a una escena</translation>
    </message>
    <message>
        <source>Go to layout {layout}</source>
        <translation>Ir a la escena {layout}</translation>
    </message>
    <message>
        <source>Changes layout when this frame ends. Global variables keep their values.</source>
        <translation>Cambia de escena al terminar este fotograma. Las variables globales conservan sus valores.</translation>
    </message>
    <message>
        <source>Go to next layout</source>
        <translation>Ir a la escena siguiente</translation>
    </message>
    <message>
        <source>Go to the next layout</source>
        <translation>Ir a la escena siguiente</translation>
    </message>
    <message>
        <source>Goes to the layout after this one in the project. After the last, it does nothing.</source>
        <translation>Va a la escena que sigue a esta en el proyecto. Después de la última, no hace nada.</translation>
    </message>
    <message>
        <source>Restart layout</source>
        <translation>Reiniciar escena</translation>
    </message>
    <message>
        <source>Restart the layout</source>
        <translation>Reiniciar la escena</translation>
    </message>
    <message>
        <source>Starts this layout afresh when the frame ends. Global variables keep their values.</source>
        <translation>Empieza esta escena de nuevo al terminar el fotograma. Las variables globales conservan sus valores.</translation>
    </message>
    <message>
        <source>The name of the layout that is being played.</source>
        <translation>El nombre de la escena que se está jugando.</translation>
    </message>
    <message>
        <source>The layout&apos;s width, in pixels.</source>
        <translation>El ancho de la escena, en píxeles.</translation>
    </message>
    <message>
        <source>The layout&apos;s height, in pixels.</source>
        <translation>El alto de la escena, en píxeles.</translation>
    </message>
    <message>
        <source>Scroll to object</source>
        <translation>Centrar vista en un objeto</translation>
    </message>
    <message>
        <source>Scroll to {object}</source>
        <translation>Centrar la vista en {object}</translation>
    </message>
    <message>
        <source>Scroll to position</source>
        <translation>Centrar vista en una posición</translation>
    </message>
    <message>
        <source>Scroll to ({x}, {y})</source>
        <translation>Centrar la vista en ({x}, {y})</translation>
    </message>
    <message>
        <source>Centers the view on a point, without leaving the layout.</source>
        <translation>Centra la vista en un punto, sin salir de la escena.</translation>
    </message>
    <message>
        <source>Layer is visible</source>
        <translation>La capa es visible</translation>
    </message>
    <message>
        <source>Layer {layer} is visible</source>
        <translation>La capa {layer} es visible</translation>
    </message>
    <message>
        <source>True while the layer is shown.</source>
        <translation>Se cumple mientras se ve la capa.</translation>
    </message>
    <message>
        <source>Set layer visible</source>
        <translation>Mostrar u ocultar capa</translation>
    </message>
    <message>
        <source>Set layer {layer} visible to {visible}</source>
        <translation>Hacer visible la capa {layer}: {visible}</translation>
    </message>
    <message>
        <source>Shows or hides a whole layer, such as a menu.</source>
        <translation>Muestra u oculta una capa entera, como un menú.</translation>
    </message>
    <message>
        <source>The X at the center of the view.</source>
        <translation>La X del centro de la vista.</translation>
    </message>
    <message>
        <source>The Y at the center of the view.</source>
        <translation>La Y del centro de la vista.</translation>
    </message>
    <message>
        <source>The width of the view, in pixels.</source>
        <translation>El ancho de la vista, en píxeles.</translation>
    </message>
    <message>
        <source>The height of the view, in pixels.</source>
        <translation>El alto de la vista, en píxeles.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Repeat {count} times</source>
        <translation>Repetir {count} veces</translation>
    </message>
    <message>
        <source>Runs the rest of the event many times in one frame. loopindex counts from 0.</source>
        <translation>Ejecuta el resto del evento muchas veces en un fotograma. loopindex cuenta desde 0.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Para cada</translation>
    </message>
    <message>
        <source>For each {object}</source>
        <translation>Para cada {object}</translation>
    </message>
    <message>
        <source>Runs the rest of the event once for each picked instance, with only that one picked.</source>
        <translation>Ejecuta el resto del evento una vez por cada instancia seleccionada, con solo esa seleccionada.</translation>
    </message>
    <message>
        <source>For each, in order</source>
        <translation>Para cada, en orden</translation>
    </message>
    <message>
        <source>For each {object}, by {by}, {order}</source>
        <translation>Para cada {object}, según {by}, {order}</translation>
    </message>
    <message>
        <source>Like “For each”, but sorts the instances by a value first.</source>
        <translation>Como “Para cada”, pero antes ordena las instancias según un valor.</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation>de menor a mayor</translation>
    </message>
    <message>
        <source>highest first</source>
        <translation>de mayor a menor</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>For {name} from {from} to {to}</source>
        <translation>Para {name} desde {from} hasta {to}</translation>
    </message>
    <message>
        <source>Counts from one number to another, both included. loopindex gives the count.</source>
        <translation>Cuenta de un número a otro, ambos incluidos. loopindex dice por cuál va.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Mientras</translation>
    </message>
    <message>
        <source>Repeats the event, within one frame, until a condition after this one fails.</source>
        <translation>Repite el evento, dentro de un fotograma, hasta que deje de cumplirse alguna de las condiciones siguientes.</translation>
    </message>
    <message>
        <source>Stop loop</source>
        <translation>Detener bucle</translation>
    </message>
    <message>
        <source>Ends the innermost loop when this pass is over.</source>
        <translation>Termina el bucle más interno cuando acaba esta vuelta.</translation>
    </message>
    <message>
        <source>The count of the innermost loop.</source>
        <translation>El número por el que va el bucle más interno.</translation>
    </message>
    <message>
        <source>The count of the “For” loop with this name.</source>
        <translation>El número por el que va el bucle “Para” que tiene este nombre.</translation>
    </message>
    <message>
        <source>Pick where</source>
        <translation>Seleccionar si cumple</translation>
    </message>
    <message>
        <source>Pick {object} where {test}</source>
        <translation>Seleccionar {object} si cumple {test}</translation>
    </message>
    <message>
        <source>Tests each instance with any expression, such as Ball.X &gt; 100, and keeps those that pass.</source>
        <translation>Prueba cada instancia con cualquier expresión, como Ball.X &gt; 100, y se queda con las que la cumplen.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Pick a random instance</source>
        <translation>Seleccionar una instancia al azar</translation>
    </message>
    <message>
        <source>Pick a random {object}</source>
        <translation>Seleccionar {object} al azar</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, by chance.</source>
        <translation>Se queda con una de las instancias seleccionadas, al azar.</translation>
    </message>
    <message>
        <source>Pick {object} number {index}</source>
        <translation>Seleccionar {object} número {index}</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, counting from 0.</source>
        <translation>Se queda con una de las instancias seleccionadas, contando desde 0.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>Seleccionar todas</translation>
    </message>
    <message>
        <source>Pick all {object}</source>
        <translation>Seleccionar todas las instancias de {object}</translation>
    </message>
    <message>
        <source>Picks every instance again, whatever the conditions above have kept.</source>
        <translation>Vuelve a seleccionar todas las instancias, sin importar lo que hayan seleccionado las condiciones de arriba.</translation>
    </message>
    <message>
        <source>Centers the view on an object, without leaving the layout. Use it on every frame, and the camera will follow a player.</source>
        <translation>Centra la vista en un objeto, sin salirse de la escena. Úsalo en cada fotograma y la cámara seguirá al jugador.</translation>
    </message>
    <message>
        <source>Pick by number</source>
        <translation>Seleccionar por número</translation>
    </message>
    <message>
        <source>Create assembly</source>
        <translation>Crear conjunto</translation>
    </message>
    <message>
        <source>Create assembly {assembly} at ({x}, {y}), turned by {angle}</source>
        <translation>Crear conjunto {assembly} en ({x}, {y}), girado {angle}</translation>
    </message>
    <message>
        <source>Makes all the instances and joints of an assembly. The actions after this one apply to the new parts alone.</source>
        <translation>Crea todas las instancias y uniones de un conjunto. Las acciones siguientes solo se aplican a las partes nuevas.</translation>
    </message>
    <message>
        <source>“{0}” is outside the project, and a game can read only its own files.</source>
        <translation>“{0}” está fuera del proyecto, y un juego solo puede leer sus propios archivos.</translation>
    </message>
    <message>
        <source>The project has no file “{0}”.</source>
        <translation>El proyecto no tiene el archivo “{0}”.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Set fullscreen</source>
        <translation>Activar pantalla completa</translation>
    </message>
    <message>
        <source>Set fullscreen to {fullscreen}</source>
        <translation>Activar pantalla completa: {fullscreen}</translation>
    </message>
    <message>
        <source>Makes the game fill the screen, or go back to its window. In the preview, Esc always goes back.</source>
        <translation>Hace que el juego llene la pantalla o vuelva a su ventana. En la vista previa, Esc siempre vuelve a la ventana.</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Toggle fullscreen</source>
        <translation>Alternar pantalla completa</translation>
    </message>
    <message>
        <source>Fills the screen if the game is in a window, and goes back to the window if it is not.</source>
        <translation>Llena la pantalla si el juego está en una ventana, y si no, vuelve a la ventana.</translation>
    </message>
    <message>
        <source>Is fullscreen</source>
        <translation>Está en pantalla completa</translation>
    </message>
    <message>
        <source>True while the game fills the screen. That begins a moment after it was asked for.</source>
        <translation>Se cumple mientras el juego llena la pantalla. Eso empieza un momento después de pedirlo.</translation>
    </message>
    <message>
        <source>On fullscreen changed</source>
        <translation>Al entrar o salir de pantalla completa</translation>
    </message>
    <message>
        <source>Runs when the game has come to fill the screen, or has gone back to its window.</source>
        <translation>Se ejecuta cuando el juego pasa a llenar la pantalla o vuelve a su ventana.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Quit the game</source>
        <translation>Salir del juego</translation>
    </message>
    <message>
        <source>Closes the game when this frame is over. What it has stored is kept. In the editor, it stops the preview.</source>
        <translation>Cierra el juego al terminar este fotograma. Lo que ha almacenado se conserva. En el editor, detiene la vista previa.</translation>
    </message>
    <message>
        <source>Is in preview</source>
        <translation>Está en vista previa</translation>
    </message>
    <message>
        <source>True while the game is played inside the editor: for cheats and shortcuts that players should not get.</source>
        <translation>Se cumple mientras se juega dentro del editor: para trucos y atajos que los jugadores no deben tener.</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Archivos de datos</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>El archivo existe</translation>
    </message>
    <message>
        <source>The project has the file {file}</source>
        <translation>El proyecto tiene el archivo {file}</translation>
    </message>
    <message>
        <source>True if the project has this file: to find out whether there is another level, say.</source>
        <translation>Se cumple si el proyecto tiene este archivo: para saber si hay otro nivel, por ejemplo.</translation>
    </message>
    <message>
        <source>All the text in one of the project&apos;s data files, given by its name or its path: FileText(&quot;words.txt&quot;). Empty if there is no such file.</source>
        <translation>Todo el texto de un archivo de datos del proyecto, indicado por su nombre o su ruta: FileText(&quot;words.txt&quot;). Vacío si el archivo no existe.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>On load failed</source>
        <translation>Al fallar la carga</translation>
    </message>
    <message>
        <source>Create object by name</source>
        <translation>Crear objeto por nombre</translation>
    </message>
    <message>
        <source>Create the object called {name} at ({x}, {y})</source>
        <translation>Crear el objeto llamado {name} en ({x}, {y})</translation>
    </message>
    <message>
        <source>Like “Create object”, for a name that is worked out while the game runs.</source>
        <translation>Como “Crear objeto”, para un nombre que se calcula durante el juego.</translation>
    </message>
    <message>
        <source>Expression is true</source>
        <translation>La expresión es verdadera</translation>
    </message>
    <message>
        <source>{value} is true</source>
        <translation>{value} es verdadero</translation>
    </message>
    <message>
        <source>True when an expression, such as Score &gt; 10 &amp; Lives &gt; 0, is not 0. It picks no instances.</source>
        <translation>Se cumple cuando una expresión, como Score &gt; 10 &amp; Lives &gt; 0, no es 0. No selecciona instancias.</translation>
    </message>
    <message>
        <source>{angle} is between the angles {from} and {to}</source>
        <translation>{angle} está entre los ángulos {from} y {to}</translation>
    </message>
    <message>
        <source>True when an angle lies in the arc going clockwise from the first angle to the second.</source>
        <translation>Se cumple cuando un ángulo está dentro del arco que va del primer ángulo al segundo en el sentido del reloj.</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>Está cerca de un ángulo</translation>
    </message>
    <message>
        <source>{angle} is within {within} of the angle {of}</source>
        <translation>{angle} está a no más de {within} del ángulo {of}</translation>
    </message>
    <message>
        <source>True when two angles are at most so many degrees apart, the shorter way round.</source>
        <translation>Se cumple cuando dos ángulos están separados como máximo por esos grados, por el camino más corto.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Other angle</source>
        <translation>Otro ángulo</translation>
    </message>
    <message>
        <source>Value is a number</source>
        <translation>El valor es un número</translation>
    </message>
    <message>
        <source>{value} is a number</source>
        <translation>{value} es un número</translation>
    </message>
    <message>
        <source>False for text, and for what 0/0 gives. Use it on what an array, a dictionary or JSON holds.</source>
        <translation>No se cumple con un texto ni con el resultado de 0/0. Úsala con lo que contenga una matriz, un diccionario o un JSON.</translation>
    </message>
    <message>
        <source>The name of the project.</source>
        <translation>El nombre del proyecto.</translation>
    </message>
    <message>
        <source>The version that the project&apos;s properties give.</source>
        <translation>La versión indicada en las propiedades del proyecto.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Group is active</source>
        <translation>El grupo está activo</translation>
    </message>
    <message>
        <source>Group {group} is active</source>
        <translation>El grupo {group} está activo</translation>
    </message>
    <message>
        <source>True while that group of events is switched on.</source>
        <translation>Se cumple mientras ese grupo de eventos está activado.</translation>
    </message>
    <message>
        <source>Set group active</source>
        <translation>Activar grupo</translation>
    </message>
    <message>
        <source>Set group {group} active to {active}</source>
        <translation>Activar el grupo {group}: {active}</translation>
    </message>
    <message>
        <source>A group that is not active skips its events, triggers, functions and includes.</source>
        <translation>Un grupo que no está activo omite sus eventos, disparadores, funciones y hojas incluidas.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Toggle group</source>
        <translation>Alternar grupo</translation>
    </message>
    <message>
        <source>Toggle group {group}</source>
        <translation>Alternar el grupo {group}</translation>
    </message>
    <message>
        <source>Switches a group of events off if it is active, and otherwise on.</source>
        <translation>Desactiva un grupo de eventos si está activo, y si no, lo activa.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Return {value}</source>
        <translation>Devolver {value}</translation>
    </message>
    <message>
        <source>Ends the function here, with this as its result.</source>
        <translation>Termina aquí la función, con esto como resultado.</translation>
    </message>
    <message>
        <source>Set return value</source>
        <translation>Cambiar valor devuelto</translation>
    </message>
    <message>
        <source>Set the return value to {value}</source>
        <translation>Cambiar el valor devuelto a {value}</translation>
    </message>
    <message>
        <source>Sets the function&apos;s result, and lets it run on.</source>
        <translation>Fija el resultado de la función y deja que siga ejecutándose.</translation>
    </message>
    <message>
        <source>Go to previous layout</source>
        <translation>Ir a la escena anterior</translation>
    </message>
    <message>
        <source>Go to the previous layout</source>
        <translation>Ir a la escena anterior</translation>
    </message>
    <message>
        <source>Goes to the layout before this one in the project. On the first, it does nothing.</source>
        <translation>Va a la escena que está antes de esta en el proyecto. En la primera, no hace nada.</translation>
    </message>
    <message>
        <source>Reset persisted objects</source>
        <translation>Restablecer objetos persistentes</translation>
    </message>
    <message>
        <source>Forgets what Persist has remembered, so that every layout starts afresh, as for a new game.</source>
        <translation>Olvida lo que ha recordado Persistir, para que todas las escenas empiecen de cero, como en una partida nueva.</translation>
    </message>
    <message>
        <source>How many instances there are, of all objects together.</source>
        <translation>Cuántas instancias hay, sumando todos los objetos.</translation>
    </message>
    <message>
        <source>Pick by comparison</source>
        <translation>Seleccionar por comparación</translation>
    </message>
    <message>
        <source>Pick {object} where {a} is {op} {b}</source>
        <translation>Seleccionar {object} donde {a} es {op} {b}</translation>
    </message>
    <message>
        <source>Compares two values for each instance, and keeps those that pass.</source>
        <translation>Compara dos valores para cada instancia y se queda con las que pasan la prueba.</translation>
    </message>
    <message>
        <source>Pick highest</source>
        <translation>Seleccionar el mayor</translation>
    </message>
    <message>
        <source>Pick the {object} with the highest {by}</source>
        <translation>Seleccionar {object} con mayor {by}</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is highest.</source>
        <translation>Se queda solo con la instancia para la que un valor es el más alto.</translation>
    </message>
    <message>
        <source>Pick lowest</source>
        <translation>Seleccionar el menor</translation>
    </message>
    <message>
        <source>Pick the {object} with the lowest {by}</source>
        <translation>Seleccionar {object} con menor {by}</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is lowest.</source>
        <translation>Se queda solo con la instancia para la que un valor es el más bajo.</translation>
    </message>
    <message>
        <source>Pick last created</source>
        <translation>Seleccionar el último creado</translation>
    </message>
    <message>
        <source>Pick the newest {object}</source>
        <translation>Seleccionar la instancia más reciente de {object}</translation>
    </message>
    <message>
        <source>Picks the instance that was created last, even in this event, whatever the conditions above have kept.</source>
        <translation>Selecciona la última instancia creada, incluso en este evento, sin importar con cuáles se quedaron las condiciones de arriba.</translation>
    </message>
    <message>
        <source>Pick overlapping point</source>
        <translation>Seleccionar en un punto</translation>
    </message>
    <message>
        <source>Pick {object} at ({x}, {y})</source>
        <translation>Seleccionar {object} en ({x}, {y})</translation>
    </message>
    <message>
        <source>UID exists</source>
        <translation>El UID existe</translation>
    </message>
    <message>
        <source>An instance has the UID {uid}</source>
        <translation>Una instancia tiene el UID {uid}</translation>
    </message>
    <message>
        <source>True while the instance with this UID has not been destroyed. It picks nothing.</source>
        <translation>Se cumple mientras no se haya destruido la instancia con este UID. No selecciona nada.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Save and load</source>
        <translation>Guardar y cargar</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>Save the game to slot {slot}</source>
        <translation>Guardar la partida en la ranura {slot}</translation>
    </message>
    <message>
        <source>When this frame ends, keeps the whole game as it stands, to be loaded later or in another run.</source>
        <translation>Al terminar este fotograma, guarda toda la partida tal como está, para cargarla más tarde o en otra sesión.</translation>
    </message>
    <message>
        <source>Load game</source>
        <translation>Cargar partida</translation>
    </message>
    <message>
        <source>Load the game from slot {slot}</source>
        <translation>Cargar la partida de la ranura {slot}</translation>
    </message>
    <message>
        <source>When this frame ends, goes back to the moment that was saved. What Storage holds stays as it is.</source>
        <translation>Al terminar este fotograma, vuelve al momento que se guardó. Lo que contiene el Almacén no cambia.</translation>
    </message>
    <message>
        <source>Delete saved game</source>
        <translation>Eliminar partida guardada</translation>
    </message>
    <message>
        <source>Delete the game in slot {slot}</source>
        <translation>Eliminar la partida de la ranura {slot}</translation>
    </message>
    <message>
        <source>Empties the slot.</source>
        <translation>Vacía la ranura.</translation>
    </message>
    <message>
        <source>Has saved game</source>
        <translation>Hay una partida guardada</translation>
    </message>
    <message>
        <source>Slot {slot} holds a saved game</source>
        <translation>La ranura {slot} tiene una partida guardada</translation>
    </message>
    <message>
        <source>Use it to offer “Continue” only when there is something to continue.</source>
        <translation>Úsala para ofrecer “Continuar” solo cuando haya algo que continuar.</translation>
    </message>
    <message>
        <source>On game saved</source>
        <translation>Al guardar la partida</translation>
    </message>
    <message>
        <source>Runs just after the game was saved.</source>
        <translation>Se ejecuta justo después de guardar la partida.</translation>
    </message>
    <message>
        <source>On game loaded</source>
        <translation>Al cargar la partida</translation>
    </message>
    <message>
        <source>Runs just after a game was loaded. “On start of layout” and “On created” do not.</source>
        <translation>Se ejecuta justo después de cargar una partida. “Al empezar la escena” y “Al crearse” no se ejecutan.</translation>
    </message>
    <message>
        <source>Runs when the slot is empty or damaged. The game goes on as it was.</source>
        <translation>Se ejecuta cuando la ranura está vacía o dañada. El juego sigue como estaba.</translation>
    </message>
    <message>
        <source>Set time scale</source>
        <translation>Cambiar escala de tiempo</translation>
    </message>
    <message>
        <source>Set time scale to {scale}</source>
        <translation>Cambiar escala de tiempo a {scale}</translation>
    </message>
    <message>
        <source>From the next frame on: 1 is normal, 0.5 is slow motion, and 0 pauses everything but the events.</source>
        <translation>A partir del siguiente fotograma: 1 es normal, 0.5 es cámara lenta y 0 pausa todo menos los eventos.</translation>
    </message>
    <message>
        <source>How fast time runs: 1 is normal and 0 is paused.</source>
        <translation>Lo rápido que pasa el tiempo: 1 es normal y 0 es en pausa.</translation>
    </message>
    <message>
        <source>Like dt, but as if the time scale were 1: for a pause menu.</source>
        <translation>Como dt, pero como si la escala de tiempo fuera 1: para un menú de pausa.</translation>
    </message>
    <message>
        <source>Like time, but as if the time scale had always been 1.</source>
        <translation>Como time, pero como si la escala de tiempo siempre hubiera sido 1.</translation>
    </message>
    <message>
        <source>The frames in one second, going by this one. With fixed stepping it is always 60.</source>
        <translation>Los fotogramas que hay en un segundo, según lo que dura este. Con paso fijo siempre es 60.</translation>
    </message>
    <message>
        <source>Compare time</source>
        <translation>Comparar tiempo</translation>
    </message>
    <message>
        <source>Time is {op} {value}</source>
        <translation>El tiempo es {op} {value}</translation>
    </message>
    <message>
        <source>Tests the seconds since the game began. They are seldom exactly equal to anything.</source>
        <translation>Comprueba los segundos desde que empezó el juego. Rara vez son exactamente iguales a algo.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Wait {seconds} seconds</source>
        <translation>Esperar {seconds} segundos</translation>
    </message>
    <message>
        <source>Puts off the rest of this event, and its sub-events. What is picked stays picked, and all other events carry on.</source>
        <translation>Aplaza el resto de este evento y sus subeventos. Lo seleccionado sigue seleccionado, y los demás eventos continúan.</translation>
    </message>
    <message>
        <source>Wait for previous actions</source>
        <translation>Esperar a las acciones anteriores</translation>
    </message>
    <message>
        <source>Wait for the actions above to finish</source>
        <translation>Esperar a que terminen las acciones de arriba</translation>
    </message>
    <message>
        <source>Waits until what this event has begun is over: a tween, a move to a place, or a function that waits.</source>
        <translation>Espera a que termine lo que empezó este evento: una interpolación, un movimiento hasta un lugar o una función que espera.</translation>
    </message>
    <message>
        <source>Wait for signal</source>
        <translation>Esperar una señal</translation>
    </message>
    <message>
        <source>Wait for the signal {tag}</source>
        <translation>Esperar la señal {tag}</translation>
    </message>
    <message>
        <source>Puts off the rest of this event until another sends the signal.</source>
        <translation>Aplaza el resto de este evento hasta que otro envíe la señal.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>Send the signal {tag}</source>
        <translation>Enviar la señal {tag}</translation>
    </message>
    <message>
        <source>On signal</source>
        <translation>Al recibir una señal</translation>
    </message>
    <message>
        <source>On the signal {tag}</source>
        <translation>Al recibir la señal {tag}</translation>
    </message>
    <message>
        <source>Runs each time an event sends this signal.</source>
        <translation>Se ejecuta cada vez que un evento envía esta señal.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Scroll to X</source>
        <translation>Centrar vista en X</translation>
    </message>
    <message>
        <source>Scroll to X {x}</source>
        <translation>Centrar la vista en X {x}</translation>
    </message>
    <message>
        <source>Scroll to Y</source>
        <translation>Centrar vista en Y</translation>
    </message>
    <message>
        <source>Scroll to Y {y}</source>
        <translation>Centrar la vista en Y {y}</translation>
    </message>
    <message>
        <source>Set view zoom</source>
        <translation>Cambiar zoom de la vista</translation>
    </message>
    <message>
        <source>Set the view&apos;s zoom to {zoom}</source>
        <translation>Cambiar el zoom de la vista a {zoom}</translation>
    </message>
    <message>
        <source>2 shows everything twice as large. Layers with no parallax, such as a score&apos;s, stay as they are.</source>
        <translation>2 muestra todo el doble de grande. Las capas sin paralaje, como la de un marcador, no cambian.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Set view angle</source>
        <translation>Cambiar ángulo de la vista</translation>
    </message>
    <message>
        <source>Set the view&apos;s angle to {angle}</source>
        <translation>Cambiar el ángulo de la vista a {angle}</translation>
    </message>
    <message>
        <source>Turns the picture clockwise about its middle. Layers with no parallax stay as they are.</source>
        <translation>Gira la imagen sobre su centro en el sentido del reloj. Las capas sin paralaje no cambian.</translation>
    </message>
    <message>
        <source>How much the view is enlarged. 1 is normal.</source>
        <translation>Cuánto está ampliada la vista. 1 es normal.</translation>
    </message>
    <message>
        <source>How far the view is turned, in degrees.</source>
        <translation>Cuánto está girada la vista, en grados.</translation>
    </message>
    <message>
        <source>The X of the view&apos;s left edge.</source>
        <translation>La X del borde izquierdo de la vista.</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s top edge.</source>
        <translation>La Y del borde superior de la vista.</translation>
    </message>
    <message>
        <source>The X of the view&apos;s right edge.</source>
        <translation>La X del borde derecho de la vista.</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s bottom edge.</source>
        <translation>La Y del borde inferior de la vista.</translation>
    </message>
    <message>
        <source>The width of what is in view on a layer.</source>
        <translation>El ancho de lo que se ve de una capa.</translation>
    </message>
    <message>
        <source>The height of what is in view on a layer.</source>
        <translation>El alto de lo que se ve de una capa.</translation>
    </message>
    <message>
        <source>The X on a layer of a point of the viewport.</source>
        <translation>La X en una capa de un punto de la vista.</translation>
    </message>
    <message>
        <source>The Y on a layer of a point of the viewport.</source>
        <translation>La Y en una capa de un punto de la vista.</translation>
    </message>
    <message>
        <source>The X in the viewport of a point of a layer.</source>
        <translation>La X en la vista de un punto de una capa.</translation>
    </message>
    <message>
        <source>The Y in the viewport of a point of a layer.</source>
        <translation>La Y en la vista de un punto de una capa.</translation>
    </message>
    <message>
        <source>Set layer opacity</source>
        <translation>Cambiar opacidad de capa</translation>
    </message>
    <message>
        <source>Set the opacity of layer {layer} to {opacity}</source>
        <translation>Cambiar la opacidad de la capa {layer} a {opacity}</translation>
    </message>
    <message>
        <source>Set layer zoom</source>
        <translation>Cambiar zoom de capa</translation>
    </message>
    <message>
        <source>Set the zoom of layer {layer} to {zoom}</source>
        <translation>Cambiar el zoom de la capa {layer} a {zoom}</translation>
    </message>
    <message>
        <source>Enlarges one layer about the middle of the view. 1 is normal.</source>
        <translation>Amplía una capa desde el centro de la vista. 1 es normal.</translation>
    </message>
    <message>
        <source>Set layer angle</source>
        <translation>Cambiar ángulo de capa</translation>
    </message>
    <message>
        <source>Set the angle of layer {layer} to {angle}</source>
        <translation>Cambiar el ángulo de la capa {layer} a {angle}</translation>
    </message>
    <message>
        <source>Turns one layer clockwise about the middle of the view.</source>
        <translation>Gira una capa sobre el centro de la vista en el sentido del reloj.</translation>
    </message>
    <message>
        <source>Set layer parallax</source>
        <translation>Cambiar paralaje de capa</translation>
    </message>
    <message>
        <source>Set the parallax of layer {layer} to ({x}, {y})</source>
        <translation>Cambiar el paralaje de la capa {layer} a ({x}, {y})</translation>
    </message>
    <message>
        <source>How far it follows the scrolling view: 1 is fully, 0.5 seems far away, and 0 stays put.</source>
        <translation>Cuánto sigue el desplazamiento de la vista: con 1, del todo; con 0.5 parece lejana, y con 0 se queda fija.</translation>
    </message>
    <message>
        <source>Set layer background</source>
        <translation>Cambiar fondo de capa</translation>
    </message>
    <message>
        <source>Set the background of layer {layer} to {color}</source>
        <translation>Cambiar el fondo de la capa {layer} a {color}</translation>
    </message>
    <message>
        <source>Fills the view behind the layer&apos;s instances. A clear color, such as #00000000, lets the layers below show.</source>
        <translation>Rellena la vista detrás de las instancias de la capa. Un color transparente, como #00000000, deja ver las capas de abajo.</translation>
    </message>
    <message>
        <source>Set layer interactive</source>
        <translation>Hacer interactiva una capa</translation>
    </message>
    <message>
        <source>Set layer {layer} interactive to {interactive}</source>
        <translation>Hacer interactiva la capa {layer}: {interactive}</translation>
    </message>
    <message>
        <source>Off, nothing on it can be clicked or touched: for the game behind a menu.</source>
        <translation>Si se desactiva, nada en ella responde a clics ni toques: para el juego que queda detrás de un menú.</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interactiva</translation>
    </message>
    <message>
        <source>Layer is interactive</source>
        <translation>La capa es interactiva</translation>
    </message>
    <message>
        <source>Layer {layer} is interactive</source>
        <translation>La capa {layer} es interactiva</translation>
    </message>
    <message>
        <source>True unless clicks and touches are switched off for the layer.</source>
        <translation>Se cumple salvo que los clics y los toques estén desactivados en la capa.</translation>
    </message>
    <message>
        <source>How much a layer is enlarged, apart from the view&apos;s zoom.</source>
        <translation>Cuánto está ampliada una capa, sin contar el zoom de la vista.</translation>
    </message>
    <message>
        <source>How far a layer is turned, apart from the view&apos;s angle.</source>
        <translation>Cuánto está girada una capa, sin contar el ángulo de la vista.</translation>
    </message>
    <message>
        <source>How far a layer follows the view sideways.</source>
        <translation>Cuánto sigue una capa a la vista hacia los lados.</translation>
    </message>
    <message>
        <source>How far a layer follows the view up and down.</source>
        <translation>Cuánto sigue una capa a la vista hacia arriba y abajo.</translation>
    </message>
    <message>
        <source>The number of a layer, from 0 at the back. -1 if there is none of that name.</source>
        <translation>El número de una capa, desde 0 para la del fondo. -1 si no hay ninguna con ese nombre.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Log {text}</source>
        <translation>Anotar {text}</translation>
    </message>
    <message>
        <source>Runs “On signal” now, and lets the events that wait for it go on, in the next frame at the latest.</source>
        <translation>Ejecuta ahora “Al recibir una señal”, y deja seguir a los eventos que la esperan, como muy tarde en el siguiente fotograma.</translation>
    </message>
    <message>
        <source>Writes a text to the Log panel, with the number of its event: to see what a game is doing.</source>
        <translation>Escribe un texto en el panel Registro, con el número de su evento: para ver qué hace un juego.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>Sin convertir</translation>
    </message>
    <message>
        <source>Marks a condition of an imported project that has no counterpart. It is never true.</source>
        <translation>Marca una condición de un proyecto importado que no tiene equivalente. Nunca se cumple.</translation>
    </message>
    <message>
        <source>Marks an action of an imported project that has no counterpart. It does nothing.</source>
        <translation>Marca una acción de un proyecto importado que no tiene equivalente. No hace nada.</translation>
    </message>
    <message>
        <source>Share picks with a family</source>
        <translation>Compartir la selección con una familia</translation>
    </message>
    <message>
        <source>Pick in {object} what is picked in {other}</source>
        <translation>Seleccionar en {object} lo seleccionado en {other}</translation>
    </message>
    <message>
        <source>A family and its members are picked apart. This picks the same instances in one as in the other, even if that is none.</source>
        <translation>Una familia y sus miembros se seleccionan por separado. Esto selecciona las mismas instancias en uno que en el otro, aunque no sea ninguna.</translation>
    </message>
    <message>
        <source>As picked in</source>
        <translation>Como en</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Tomar captura</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Tomar una captura</translation>
    </message>
    <message>
        <source>When this frame ends, takes a picture of the view, which a sprite can show. The last 16 are kept until the game is closed.</source>
        <translation>Al terminar este fotograma, toma una imagen de la vista, que un sprite puede mostrar. Las 16 últimas se conservan hasta que se cierra el juego.</translation>
    </message>
    <message>
        <source>On snapshot taken</source>
        <translation>Al tomar una captura</translation>
    </message>
    <message>
        <source>Runs when the picture is ready. Give Snapshot to a sprite&apos;s “Load image”.</source>
        <translation>Se ejecuta cuando la imagen está lista. Pasa Snapshot a “Cargar imagen” de un sprite.</translation>
    </message>
    <message>
        <source>The name of the last snapshot, for a sprite&apos;s “Load image”. Empty before the first.</source>
        <translation>El nombre de la última captura, para “Cargar imagen” de un sprite. Vacío antes de la primera.</translation>
    </message>
    <message>
        <source>Set viewport size</source>
        <translation>Cambiar tamaño de la vista</translation>
    </message>
    <message>
        <source>Set the viewport&apos;s size to ({width}, {height})</source>
        <translation>Cambiar el tamaño de la vista a ({width}, {height})</translation>
    </message>
    <message>
        <source>Shows more or less of the layout, in this one and the next. The picture is still fitted to the window, and what is anchored follows its edges.</source>
        <translation>Muestra más o menos de la escena, en esta y en las siguientes. La imagen se sigue ajustando a la ventana, y lo que está anclado sigue sus bordes.</translation>
    </message>
    <message>
        <source>As the project&apos;s properties have it, whatever size events have set.</source>
        <translation>Según las propiedades del proyecto, sea cual sea el tamaño que hayan establecido los eventos.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>One layout and one event sheet, with nothing in them yet.</source>
        <translation>Una escena y una hoja de eventos, aún sin nada.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Start with nothing, or with a small game that you can play at once and make your own.</source>
        <translation>Empieza desde cero, o con un juego pequeño que puedes jugar ya y hacer tuyo.</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>The points that it runs through. Double-click it in the layout to move them.</source>
        <translation>Los puntos por los que pasa. Haz doble clic en el terreno, en la escena, para moverlos.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Joins the last point to the first: an island, or a ring if it is not filled.</source>
        <translation>Une el último punto con el primero: una isla, o un anillo si no está relleno.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Bends gently through the points, instead of going straight from one to the next.</source>
        <translation>Pasa por los puntos con curvas suaves, en lugar de ir recto de uno a otro.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Makes it solid inside or, if it is open, down to its bottom edge. Otherwise only the stroke is solid.</source>
        <translation>Lo hace sólido por dentro o, si está abierto, hasta su borde inferior. Si no, solo el trazo es sólido.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Of the stroke along the curve, in pixels. When it is filled, the stroke lies inside, like grass on earth.</source>
        <translation>El del trazo que sigue la curva, en píxeles. Si está relleno, el trazo queda por dentro, como la hierba sobre la tierra.</translation>
    </message>
    <message>
        <source>Fill color</source>
        <translation>Color de relleno</translation>
    </message>
    <message>
        <source>The color of its inside, when it is filled.</source>
        <translation>El color de su interior, cuando está relleno.</translation>
    </message>
    <message>
        <source>Stroke color</source>
        <translation>Color de trazo</translation>
    </message>
    <message>
        <source>The color along the curve.</source>
        <translation>El color a lo largo de la curva.</translation>
    </message>
    <message>
        <source>The Y of its top at this X. Beyond its ends, that of the nearer end.</source>
        <translation>La Y de su superficie en esta X. Más allá de sus extremos, la del extremo más cercano.</translation>
    </message>
    <message>
        <source>The slope of its top at this X, in degrees: 0 is level, and above 0 it falls to the right.</source>
        <translation>La pendiente de su superficie en esta X, en grados: 0 es horizontal y con más de 0 baja hacia la derecha.</translation>
    </message>
    <message>
        <source>Set fill color</source>
        <translation>Cambiar color de relleno</translation>
    </message>
    <message>
        <source>Set fill color to {color}</source>
        <translation>Cambiar color de relleno a {color}</translation>
    </message>
    <message>
        <source>Set stroke color</source>
        <translation>Cambiar color de trazo</translation>
    </message>
    <message>
        <source>Set stroke color to {color}</source>
        <translation>Cambiar color de trazo a {color}</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Ground that you draw as a curve: hills, a ramp, a cave, a pinball orbit.</source>
        <translation>Un suelo que dibujas como una curva: colinas, una rampa, una cueva, una pista de pinball.</translation>
    </message>
    <message>
        <source>The curve of {0} crosses itself too often, so it is one solid lump. Draw it again more simply.</source>
        <translation>La curva de {0} se cruza consigo misma demasiadas veces, así que queda como un solo bloque sólido. Vuelve a dibujarla más sencilla.</translation>
    </message>
</context>
<context>
    <name>TerrainDrawing</name>
    <message>
        <source>Click where the terrain should begin, or press Esc to keep it as it is.</source>
        <translation>Haz clic donde deba empezar el terreno, o presiona Esc para dejarlo como está.</translation>
    </message>
    <message>
        <source>Click to add points. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>Haz clic para añadir puntos. Enter o doble clic termina, y Esc cancela.</translation>
    </message>
    <message>
        <source>Click to add points, or click the first to close the curve. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>Haz clic para añadir puntos, o en el primero para cerrar la curva. Enter o doble clic termina, y Esc cancela.</translation>
    </message>
    <message>
        <source>Click to close the curve.</source>
        <translation>Haz clic para cerrar la curva.</translation>
    </message>
    <message>
        <source>Click to add a point. Backspace takes the last one back, and Space+drag pans.</source>
        <translation>Haz clic para añadir un punto. Retroceso quita el último y Espacio+arrastrar mueve la vista.</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>Dibujar terreno</translation>
    </message>
</context>
<context>
    <name>TerrainEditing</name>
    <message>
        <source>Drag the points. Click the curve to add one, and right-click one to delete it. Enter finishes.</source>
        <translation>Arrastra los puntos. Clic en la curva añade uno y clic derecho lo elimina. Enter termina.</translation>
    </message>
    <message>
        <source>Drag the points. Click the curve to add one, Shift+click to go on from an end, and right-click one to delete it. Enter finishes.</source>
        <translation>Arrastra los puntos. Clic en la curva añade uno, Mayús+clic sigue desde un extremo y clic derecho elimina uno. Enter termina.</translation>
    </message>
    <message>
        <source>Click away from the curve to finish.</source>
        <translation>Haz clic fuera de la curva para terminar.</translation>
    </message>
    <message>
        <source>Drag to move this point. The arrows nudge it, and Delete removes it.</source>
        <translation>Arrastra para mover este punto. Las flechas lo mueven un poco y Supr lo elimina.</translation>
    </message>
    <message>
        <source>Click or drag to add a point.</source>
        <translation>Haz clic o arrastra para añadir un punto.</translation>
    </message>
    <message>
        <source>Drag to set how far down it is filled.</source>
        <translation>Arrastra para ajustar hasta dónde baja el relleno.</translation>
    </message>
    <message>
        <source>Move terrain point</source>
        <translation>Mover punto del terreno</translation>
    </message>
    <message>
        <source>Set terrain depth</source>
        <translation>Cambiar profundidad del terreno</translation>
    </message>
    <message>
        <source>Add terrain point</source>
        <translation>Añadir punto al terreno</translation>
    </message>
    <message>
        <source>X %1, Y %2. Alt ignores the grid, and Esc cancels.</source>
        <translation>X %1, Y %2. Alt ignora la cuadrícula y Esc cancela.</translation>
    </message>
    <message>
        <source>A closed terrain needs at least three points.</source>
        <translation>Un terreno cerrado necesita al menos tres puntos.</translation>
    </message>
    <message>
        <source>A terrain needs at least two points.</source>
        <translation>Un terreno necesita al menos dos puntos.</translation>
    </message>
    <message>
        <source>Delete terrain point</source>
        <translation>Eliminar punto del terreno</translation>
    </message>
</context>
<context>
    <name>TerrainFeature</name>
    <message>
        <source>Edit terrain points</source>
        <translation>Editar puntos del terreno</translation>
    </message>
    <message>
        <source>Draw terrain again</source>
        <translation>Volver a dibujar el terreno</translation>
    </message>
    <message>
        <source>Drag to move this terrain, or double-click to edit its points.</source>
        <translation>Arrastra para mover este terreno, o haz doble clic para editar sus puntos.</translation>
    </message>
</context>
<context>
    <name>TestDialog</name>
    <message>
        <source>Save as a game test</source>
        <translation>Guardar como prueba del juego</translation>
    </message>
    <message>
        <source>Such as: The first shot knocks the tower over</source>
        <translation>Por ejemplo: El primer disparo derriba la torre</translation>
    </message>
    <message>
        <source>What does it show?</source>
        <translation>¿Qué demuestra?</translation>
    </message>
    <message>
        <source>It repeats your input up to frame %1, and then expects these to be as they are:</source>
        <translation>Repite lo que hiciste hasta el fotograma %1, y entonces espera que esto valga lo mismo que ahora:</translation>
    </message>
    <message>
        <source>To expect anything else, first watch it in the Debugger panel.</source>
        <translation>Para esperar cualquier otra cosa, vigílala antes en el panel Depurador.</translation>
    </message>
    <message>
        <source>You have changed the project since this game began. The test plays it as it is now from the start, so it may end otherwise than you saw.</source>
        <translation>Has cambiado el proyecto desde que empezó esta partida. La prueba lo juega desde el principio tal como está ahora, así que puede acabar de otro modo.</translation>
    </message>
</context>
<context>
    <name>Tests</name>
    <message>
        <source>{0}: expected {1}, actual {2}</source>
        <translation>{0}: se esperaba {1}, se obtuvo {2}</translation>
    </message>
    <message>
        <source>The test names no “project”, and is not inside a project&apos;s folder.</source>
        <translation>La prueba no indica ningún “project” y no está dentro de la carpeta de un proyecto.</translation>
    </message>
    <message>
        <source>step {0}, frame {1}: {2}</source>
        <translation>paso {0}, fotograma {1}: {2}</translation>
    </message>
    <message>
        <source>The replay is damaged: it has no version {0} of the project.</source>
        <translation>La repetición está dañada: no tiene la versión {0} del proyecto.</translation>
    </message>
    <message>
        <source>{0} is not a finite number, so it cannot be expected.</source>
        <translation>{0} no es un número finito, así que no se puede esperar.</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. That was recorded with another version of Topple, {1}.</source>
        <translation>El juego se aparta de la repetición a partir del fotograma {0}. Se grabó con otra versión de Topple, la {1}.</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. The project has changed since, or the replay is damaged.</source>
        <translation>El juego se aparta de la repetición a partir del fotograma {0}. El proyecto ha cambiado desde entonces, o la repetición está dañada.</translation>
    </message>
    <message>
        <source>frame {0}: {1}</source>
        <translation>fotograma {0}: {1}</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What it says at the start.</source>
        <translation>Lo que dice al empezar.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>The height of the letters, in pixels.</source>
        <translation>El alto de las letras, en píxeles.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Makes the letters thicker.</source>
        <translation>Hace las letras más gruesas.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Where the lines sit between its left and right edges.</source>
        <translation>Dónde van las líneas entre sus bordes izquierdo y derecho.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation>Alineación vertical</translation>
    </message>
    <message>
        <source>Where the lines sit between its top and bottom edges.</source>
        <translation>Dónde van las líneas entre sus bordes superior e inferior.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>What it says now.</source>
        <translation>Lo que dice ahora.</translation>
    </message>
    <message>
        <source>Compare text</source>
        <translation>Comparar texto</translation>
    </message>
    <message>
        <source>Text is {op} {value}</source>
        <translation>El texto es {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose text passes the test. Capitals count.</source>
        <translation>Se queda con las instancias cuyo texto pasa la prueba. Las mayúsculas importan.</translation>
    </message>
    <message>
        <source>Set text</source>
        <translation>Cambiar texto</translation>
    </message>
    <message>
        <source>Set text to {text}</source>
        <translation>Cambiar texto a {text}</translation>
    </message>
    <message>
        <source>Changes what it says. Join words and values with &amp;, as in &quot;Score: &quot; &amp; Score.</source>
        <translation>Cambia lo que dice. Une palabras y valores con &amp;, como en &quot;Score: &quot; &amp; Score.</translation>
    </message>
    <message>
        <source>Append text</source>
        <translation>Añadir texto</translation>
    </message>
    <message>
        <source>Append {text}</source>
        <translation>Añadir {text} al final</translation>
    </message>
    <message>
        <source>Adds to the end of what it says.</source>
        <translation>Añade algo al final de lo que dice.</translation>
    </message>
    <message>
        <source>Set font size</source>
        <translation>Cambiar tamaño de letra</translation>
    </message>
    <message>
        <source>Words and numbers: a score, a title, a hint.</source>
        <translation>Palabras y números: los puntos, un título, una pista.</translation>
    </message>
    <message>
        <source>The color of the letters.</source>
        <translation>El color de las letras.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>The font {0} is not in the project, so {1} uses the standard font.</source>
        <translation>La fuente {0} no está en el proyecto, así que {1} usa la fuente estándar.</translation>
    </message>
    <message>
        <source>The font {0} is damaged, or is not a TTF or OTF file, so {1} uses the standard font.</source>
        <translation>La fuente {0} está dañada o no es un archivo TTF u OTF, así que {1} usa la fuente estándar.</translation>
    </message>
    <message>
        <source>A TTF or OTF file in the project. Without one, it uses the standard font.</source>
        <translation>Un archivo TTF u OTF del proyecto. Si no hay ninguno, usa la fuente estándar.</translation>
    </message>
    <message>
        <source>Set bold</source>
        <translation>Activar negrita</translation>
    </message>
    <message>
        <source>Set bold to {value}</source>
        <translation>Activar negrita: {value}</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Makes the letters lean.</source>
        <translation>Inclina las letras.</translation>
    </message>
    <message>
        <source>Set italic</source>
        <translation>Activar cursiva</translation>
    </message>
    <message>
        <source>Set italic to {value}</source>
        <translation>Activar cursiva: {value}</translation>
    </message>
    <message>
        <source>The path of its font file. Empty for the standard font.</source>
        <translation>La ruta de su archivo de fuente. Vacía con la fuente estándar.</translation>
    </message>
    <message>
        <source>Set font</source>
        <translation>Cambiar fuente</translation>
    </message>
    <message>
        <source>Set font to {font}</source>
        <translation>Cambiar fuente a {font}</translation>
    </message>
    <message>
        <source>Give the name of one of the project&apos;s font files, such as &quot;Pixel&quot;. Empty text is the standard font.</source>
        <translation>Indica el nombre de un archivo de fuente del proyecto, como &quot;Pixel&quot;. Un texto vacío es la fuente estándar.</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <translation>Máquina de escribir</translation>
    </message>
    <message>
        <source>Type text</source>
        <translation>Escribir texto</translation>
    </message>
    <message>
        <source>Type {text} over {seconds} seconds</source>
        <translation>Escribir {text} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes what it says, and shows one letter after another, as a typewriter does.</source>
        <translation>Cambia lo que dice y muestra las letras una tras otra, como una máquina de escribir.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Finish typing</source>
        <translation>Terminar de escribir</translation>
    </message>
    <message>
        <source>Shows the rest of the text at once, for a player who does not want to wait.</source>
        <translation>Muestra de una vez el resto del texto, para el jugador que no quiere esperar.</translation>
    </message>
    <message>
        <source>Is typing</source>
        <translation>Está escribiendo</translation>
    </message>
    <message>
        <source>Keeps the instances whose text is still being typed out.</source>
        <translation>Se queda con las instancias cuyo texto aún se está escribiendo.</translation>
    </message>
    <message>
        <source>On typing finished</source>
        <translation>Al terminar de escribir</translation>
    </message>
    <message>
        <source>Runs when the last letter has been typed. Setting another text stops the typing without it.</source>
        <translation>Se ejecuta cuando se ha escrito la última letra. Cambiar el texto detiene la escritura sin ejecutarlo.</translation>
    </message>
    <message>
        <source>How many characters are shown so far.</source>
        <translation>Cuántos caracteres se muestran hasta ahora.</translation>
    </message>
    <message>
        <source>Set alignment</source>
        <translation>Cambiar alineación</translation>
    </message>
    <message>
        <source>Set alignment to {value}</source>
        <translation>Cambiar alineación a {value}</translation>
    </message>
    <message>
        <source>Set vertical alignment</source>
        <translation>Cambiar alineación vertical</translation>
    </message>
    <message>
        <source>Set vertical alignment to {value}</source>
        <translation>Cambiar alineación vertical a {value}</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Ajuste de línea</translation>
    </message>
    <message>
        <source>Where a line that is wider than the object is broken.</source>
        <translation>Dónde se corta una línea más ancha que el objeto.</translation>
    </message>
    <message>
        <source>Between words</source>
        <translation>Entre palabras</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Set wrapping</source>
        <translation>Cambiar ajuste de línea</translation>
    </message>
    <message>
        <source>Set wrapping to {value}</source>
        <translation>Cambiar ajuste de línea a {value}</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Interlineado</translation>
    </message>
    <message>
        <source>Extra pixels between lines. Below 0, they move closer.</source>
        <translation>Píxeles adicionales entre líneas. Con menos de 0, se acercan.</translation>
    </message>
    <message>
        <source>Set line spacing</source>
        <translation>Cambiar interlineado</translation>
    </message>
    <message>
        <source>Set line spacing to {value}</source>
        <translation>Cambiar interlineado a {value}</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>The width of its longest line, in pixels.</source>
        <translation>El ancho de su línea más larga, en píxeles.</translation>
    </message>
    <message>
        <source>The height of all its lines, in pixels.</source>
        <translation>El alto de todas sus líneas, en píxeles.</translation>
    </message>
    <message>
        <source>Set font size to {value}</source>
        <translation>Cambiar tamaño de letra a {value}</translation>
    </message>
</context>
<context>
    <name>TextFunctions</name>
    <message>
        <source>The whole number that the text starts with, or 0.</source>
        <translation>El número entero con el que empieza el texto, o 0.</translation>
    </message>
    <message>
        <source>The number that the text starts with, or 0.</source>
        <translation>El número con el que empieza el texto, o 0.</translation>
    </message>
    <message>
        <source>The number itself.</source>
        <translation>El mismo número.</translation>
    </message>
    <message>
        <source>The number as text, with all its decimals.</source>
        <translation>El número como texto, con todos sus decimales.</translation>
    </message>
    <message>
        <source>The text itself.</source>
        <translation>El mismo texto.</translation>
    </message>
    <message>
        <source>A whole number with zeros in front, such as 007.</source>
        <translation>Un número entero con ceros delante, como 007.</translation>
    </message>
    <message>
        <source>A line break.</source>
        <translation>Un salto de línea.</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>El número de caracteres.</translation>
    </message>
    <message>
        <source>Without the spaces at its ends.</source>
        <translation>Sin los espacios del principio y del final.</translation>
    </message>
    <message>
        <source>In capital letters.</source>
        <translation>En mayúsculas.</translation>
    </message>
    <message>
        <source>In small letters.</source>
        <translation>En minúsculas.</translation>
    </message>
    <message>
        <source>The first characters.</source>
        <translation>Los primeros caracteres.</translation>
    </message>
    <message>
        <source>The last characters.</source>
        <translation>Los últimos caracteres.</translation>
    </message>
    <message>
        <source>Some characters, from a position that counts from 0.</source>
        <translation>Algunos caracteres, a partir de una posición que se cuenta desde 0.</translation>
    </message>
    <message>
        <source>Where one text first appears in another, from 0, or -1. Capitals do not count.</source>
        <translation>Dónde aparece por primera vez un texto en otro, contando desde 0, o -1 si no está. Las mayúsculas no importan.</translation>
    </message>
    <message>
        <source>The text with every match replaced. Capitals do not count.</source>
        <translation>El texto con todas las coincidencias reemplazadas. Las mayúsculas no importan.</translation>
    </message>
    <message>
        <source>The number as text, with exactly so many decimals, such as 2.50.</source>
        <translation>El número como texto, con esa cantidad exacta de decimales, como 2.50.</translation>
    </message>
    <message>
        <source>One of the parts of a text between separators, counting from 0.</source>
        <translation>Una de las partes de un texto entre separadores, contando desde 0.</translation>
    </message>
    <message>
        <source>How many parts a text has between separators.</source>
        <translation>Cuántas partes tiene un texto entre separadores.</translation>
    </message>
    <message>
        <source>Like find, but capitals count.</source>
        <translation>Como find, pero las mayúsculas importan.</translation>
    </message>
    <message>
        <source>The text so many times over, such as a heart for each life.</source>
        <translation>El texto repetido esa cantidad de veces, como un corazón por cada vida.</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>A faint hint that it shows while it is empty.</source>
        <translation>Una pista tenue que muestra mientras está vacío.</translation>
    </message>
    <message>
        <source>Whether the player can only read it, and not change it.</source>
        <translation>Si el jugador solo puede leerlo, sin cambiarlo.</translation>
    </message>
    <message>
        <source>How many letters the player can type. With 0, as many as they like.</source>
        <translation>Cuántas letras puede escribir el jugador. Con 0, todas las que quiera.</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>Texto de ayuda</translation>
    </message>
    <message>
        <source>What can be typed into it. A password is shown as dots.</source>
        <translation>Lo que se puede escribir en él. Una contraseña se muestra con puntos.</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>Varias líneas</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>Longitud máxima</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>The number that it holds, or 0 if its text is not one.</source>
        <translation>El número que contiene, o 0 si su texto no es un número.</translation>
    </message>
    <message>
        <source>On text changed</source>
        <translation>Al cambiar el texto</translation>
    </message>
    <message>
        <source>Runs each time the player types, pastes or deletes something.</source>
        <translation>Se ejecuta cada vez que el jugador escribe, pega o borra algo.</translation>
    </message>
    <message>
        <source>On Enter pressed</source>
        <translation>Al presionar Enter</translation>
    </message>
    <message>
        <source>Runs when the player presses Enter in a text input of one line.</source>
        <translation>Se ejecuta cuando el jugador presiona Enter en un campo de texto de una línea.</translation>
    </message>
    <message>
        <source>Says, in any capitals</source>
        <translation>Dice, sin importar las mayúsculas</translation>
    </message>
    <message>
        <source>Says {text}, in any capitals</source>
        <translation>Dice {text}, sin importar las mayúsculas</translation>
    </message>
    <message>
        <source>Checks an answer, whatever its capitals and the spaces around it.</source>
        <translation>Comprueba una respuesta, sin importar las mayúsculas ni los espacios a su alrededor.</translation>
    </message>
    <message>
        <source>Changes what it says, without running On text changed.</source>
        <translation>Cambia lo que dice, sin ejecutar “Al cambiar el texto”.</translation>
    </message>
    <message>
        <source>Set placeholder</source>
        <translation>Cambiar texto de ayuda</translation>
    </message>
    <message>
        <source>Set placeholder to {text}</source>
        <translation>Cambiar texto de ayuda a {text}</translation>
    </message>
    <message>
        <source>Set read-only</source>
        <translation>Activar solo lectura</translation>
    </message>
    <message>
        <source>Set max length</source>
        <translation>Cambiar longitud máxima</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select all of its text</source>
        <translation>Seleccionar todo su texto</translation>
    </message>
    <message>
        <source>What the player types next replaces it. Give it the focus first.</source>
        <translation>Lo próximo que escriba el jugador lo reemplaza. Dale el foco primero.</translation>
    </message>
    <message>
        <source>Scroll to bottom</source>
        <translation>Desplazar al final</translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation>Desplazar hasta el final</translation>
    </message>
    <message>
        <source>Shows the last of several lines, as in a log.</source>
        <translation>Muestra la última de varias líneas, como en un registro.</translation>
    </message>
    <message>
        <source>Text input</source>
        <translation>Campo de texto</translation>
    </message>
    <message>
        <source>A box for the player to type in: a name, an answer, a password.</source>
        <translation>Un cuadro para que el jugador escriba: un nombre, una respuesta, una contraseña.</translation>
    </message>
    <message>
        <source>Set read-only to {value}</source>
        <translation>Activar solo lectura: {value}</translation>
    </message>
    <message>
        <source>Set max length to {value}</source>
        <translation>Cambiar longitud máxima a {value}</translation>
    </message>
</context>
<context>
    <name>TileCollisionForm</name>
    <message>
        <source>Solid all over</source>
        <translation>Toda sólida</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>No sólida</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>Mitad superior</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>Mitad inferior</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Mitad izquierda</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Mitad derecha</translation>
    </message>
    <message>
        <source>Thin ledge</source>
        <translation>Repisa delgada</translation>
    </message>
    <message>
        <source>Small box in the middle</source>
        <translation>Caja pequeña en el centro</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>Subida</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>Bajada</translation>
    </message>
    <message>
        <source>Gentle slope up, first tile</source>
        <translation>Subida suave, primera baldosa</translation>
    </message>
    <message>
        <source>Gentle slope up, second tile</source>
        <translation>Subida suave, segunda baldosa</translation>
    </message>
    <message>
        <source>Gentle slope down, first tile</source>
        <translation>Bajada suave, primera baldosa</translation>
    </message>
    <message>
        <source>Gentle slope down, second tile</source>
        <translation>Bajada suave, segunda baldosa</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the left</source>
        <translation>Techo inclinado, bajo a la izquierda</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the right</source>
        <translation>Techo inclinado, bajo a la derecha</translation>
    </message>
    <message>
        <source>Nothing stands on these tiles yet.</source>
        <translation>Todavía nada se sostiene sobre estas baldosas.</translation>
    </message>
    <message>
        <source>Add the Solid behavior</source>
        <translation>Añadir el comportamiento Sólido</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>Choque de la baldosa %1</translation>
    </message>
    <message>
        <source>Collision of the chosen tiles</source>
        <translation>Choque de las baldosas elegidas</translation>
    </message>
    <message>
        <source>Set tile collision</source>
        <translation>Cambiar choque de baldosa</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>Añadir comportamiento</translation>
    </message>
    <message>
        <source>Draw your own shape…</source>
        <translation>Dibujar tu propia forma…</translation>
    </message>
</context>
<context>
    <name>TileMovement</name>
    <message>
        <source>The length of one step, in pixels.</source>
        <translation>La longitud de un paso, en píxeles.</translation>
    </message>
    <message>
        <source>Where its origin is in cell (0, 0). To stand in the middle of a tilemap&apos;s tiles, use half a tile.</source>
        <translation>Dónde queda su origen en la celda (0, 0). Para quedar en el centro de las baldosas de un mapa, usa media baldosa.</translation>
    </message>
    <message>
        <source>How fast it goes from cell to cell, in pixels per second.</source>
        <translation>Lo rápido que va de celda en celda, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ancho de celda</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Alto de celda</translation>
    </message>
    <message>
        <source>Grid offset X</source>
        <translation>Desplazamiento X de la cuadrícula</translation>
    </message>
    <message>
        <source>Grid offset Y</source>
        <translation>Desplazamiento Y de la cuadrícula</translation>
    </message>
    <message>
        <source>The column of the cell that it is nearest to.</source>
        <translation>La columna de la celda que tiene más cerca.</translation>
    </message>
    <message>
        <source>The row of the cell that it is nearest to.</source>
        <translation>La fila de la celda que tiene más cerca.</translation>
    </message>
    <message>
        <source>The column of the cell that it is heading for, or stands in.</source>
        <translation>La columna de la celda a la que va, o en la que está.</translation>
    </message>
    <message>
        <source>The row of the cell that it is heading for, or stands in.</source>
        <translation>La fila de la celda a la que va, o en la que está.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Is moving in direction</source>
        <translation>Se mueve en una dirección</translation>
    </message>
    <message>
        <source>Is moving {direction}</source>
        <translation>Se mueve hacia {direction}</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way to a cell on that side.</source>
        <translation>Se queda con las instancias que van camino a una celda de ese lado.</translation>
    </message>
    <message>
        <source>Can move in direction</source>
        <translation>Puede moverse en una dirección</translation>
    </message>
    <message>
        <source>Can move {direction}</source>
        <translation>Puede moverse hacia {direction}</translation>
    </message>
    <message>
        <source>Keeps the instances that have no solid in the way to the next cell on that side.</source>
        <translation>Se queda con las instancias que no tienen ningún sólido en el camino a la siguiente celda de ese lado.</translation>
    </message>
    <message>
        <source>On cell reached</source>
        <translation>Al llegar a una celda</translation>
    </message>
    <message>
        <source>Runs at the end of each step, even if it walks straight on.</source>
        <translation>Se ejecuta al final de cada paso, aunque siga de largo.</translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation>Ir a una celda</translation>
    </message>
    <message>
        <source>Go to cell ({x}, {y})</source>
        <translation>Ir a la celda ({x}, {y})</translation>
    </message>
    <message>
        <source>Puts it in a cell, at once or by gliding straight there. Solids do not stop it.</source>
        <translation>Lo pone en una celda, de inmediato o deslizándolo en línea recta. Los sólidos no lo detienen.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Glide there</source>
        <translation>Deslizarse hasta allí</translation>
    </message>
    <message>
        <source>Set grid</source>
        <translation>Cambiar cuadrícula</translation>
    </message>
    <message>
        <source>Set grid to cells of {width} by {height}, from ({x}, {y})</source>
        <translation>Cambiar cuadrícula a celdas de {width} por {height}, desde ({x}, {y})</translation>
    </message>
    <message>
        <source>Changes the size of the cells, and where cell (0, 0) is. Its next step ends on the new grid.</source>
        <translation>Cambia el tamaño de las celdas y dónde está la celda (0, 0). Su próximo paso termina en la nueva cuadrícula.</translation>
    </message>
    <message>
        <source>Tile movement</source>
        <translation>Movimiento por baldosas</translation>
    </message>
    <message>
        <source>Steps from cell to cell of a grid, as in a maze or a puzzle. It starts in the nearest cell, and solids stop it.</source>
        <translation>Avanza de celda en celda por una cuadrícula, como en un laberinto o un rompecabezas. Empieza en la celda más cercana, y los sólidos lo detienen.</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles to paint with</source>
        <translation>Baldosas para pintar</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Baldosa %1</translation>
    </message>
</context>
<context>
    <name>TilePanel</name>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Stop painting (Esc)</source>
        <translation>Dejar de pintar (Esc)</translation>
    </message>
    <message>
        <source>Block out the level in colors, or choose a tileset in Properties.</source>
        <translation>Esboza el nivel con colores, o elige un conjunto de baldosas en Propiedades.</translation>
    </message>
    <message>
        <source>The tileset is missing, or smaller than one tile. See Properties.</source>
        <translation>Falta el conjunto de baldosas, o es más pequeño que una baldosa. Revisa Propiedades.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Rellenar un área</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Pick tiles from the map</source>
        <translation>Seleccionar baldosas del mapa</translation>
    </message>
    <message>
        <source>Mirror the brush</source>
        <translation>Reflejar el pincel</translation>
    </message>
    <message>
        <source>Flip the brush</source>
        <translation>Voltear el pincel</translation>
    </message>
    <message>
        <source>Turn the brush</source>
        <translation>Girar el pincel</translation>
    </message>
</context>
<context>
    <name>TileStroke</name>
    <message>
        <source>Esc takes this stroke back.</source>
        <translation>Esc deshace este trazo.</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 baldosas</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Borrar baldosas</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Pintar baldosas</translation>
    </message>
</context>
<context>
    <name>TiledBackground</name>
    <message>
        <source>Tiled Background</source>
        <translation>Fondo en mosaico</translation>
    </message>
    <message>
        <source>A picture that repeats to fill any size: ground, walls, sky.</source>
        <translation>Una imagen que se repite hasta llenar cualquier tamaño: suelo, paredes, cielo.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamaño de pieza</translation>
    </message>
    <message>
        <source>The size of one repeat, in pixels. 0 uses the image&apos;s own size.</source>
        <translation>El tamaño de cada repetición, en píxeles. Con 0 se usa el tamaño de la imagen.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Image offset X</source>
        <translation>Desplazamiento X de la imagen</translation>
    </message>
    <message>
        <source>Slides the pattern to the right, in pixels, while the object stays where it is.</source>
        <translation>Desliza el patrón hacia la derecha, en píxeles, sin que el objeto se mueva.</translation>
    </message>
    <message>
        <source>Set image offset X</source>
        <translation>Cambiar desplazamiento X de la imagen</translation>
    </message>
    <message>
        <source>Set image offset X to {value}</source>
        <translation>Cambiar desplazamiento X de la imagen a {value}</translation>
    </message>
    <message>
        <source>Image offset Y</source>
        <translation>Desplazamiento Y de la imagen</translation>
    </message>
    <message>
        <source>Slides the pattern down, in pixels, while the object stays where it is.</source>
        <translation>Desliza el patrón hacia abajo, en píxeles, sin que el objeto se mueva.</translation>
    </message>
    <message>
        <source>Set image offset Y</source>
        <translation>Cambiar desplazamiento Y de la imagen</translation>
    </message>
    <message>
        <source>Set image offset Y to {value}</source>
        <translation>Cambiar desplazamiento Y de la imagen a {value}</translation>
    </message>
    <message>
        <source>Image scale X</source>
        <translation>Escala X de la imagen</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as wide.</source>
        <translation>Estira el patrón: 2 hace cada repetición el doble de ancha.</translation>
    </message>
    <message>
        <source>Set image scale X</source>
        <translation>Cambiar escala X de la imagen</translation>
    </message>
    <message>
        <source>Set image scale X to {value}</source>
        <translation>Cambiar escala X de la imagen a {value}</translation>
    </message>
    <message>
        <source>Image scale Y</source>
        <translation>Escala Y de la imagen</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as tall.</source>
        <translation>Estira el patrón: 2 hace cada repetición el doble de alta.</translation>
    </message>
    <message>
        <source>Set image scale Y</source>
        <translation>Cambiar escala Y de la imagen</translation>
    </message>
    <message>
        <source>Set image scale Y to {value}</source>
        <translation>Cambiar escala Y de la imagen a {value}</translation>
    </message>
    <message>
        <source>The width of one repeat as it is shown, in pixels.</source>
        <translation>El ancho de una repetición tal como se muestra, en píxeles.</translation>
    </message>
    <message>
        <source>The height of one repeat as it is shown, in pixels.</source>
        <translation>El alto de una repetición tal como se muestra, en píxeles.</translation>
    </message>
</context>
<context>
    <name>Tilemap</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>mirrored left to right</source>
        <translation>reflejada de izquierda a derecha</translation>
    </message>
    <message>
        <source>flipped top to bottom</source>
        <translation>volteada de arriba abajo</translation>
    </message>
    <message>
        <source>turned halfway round</source>
        <translation>girada media vuelta</translation>
    </message>
    <message>
        <source>turned right</source>
        <translation>girada a la derecha</translation>
    </message>
    <message>
        <source>mirrored, then turned right</source>
        <translation>reflejada y luego girada a la derecha</translation>
    </message>
    <message>
        <source>flipped, then turned right</source>
        <translation>volteada y luego girada a la derecha</translation>
    </message>
    <message>
        <source>turned left</source>
        <translation>girada a la izquierda</translation>
    </message>
    <message>
        <source>Tile number</source>
        <translation>Número de baldosa</translation>
    </message>
    <message>
        <source>Set tile</source>
        <translation>Cambiar baldosa</translation>
    </message>
    <message>
        <source>Set the tile at column {column}, row {row} to {tile}</source>
        <translation>Cambiar la baldosa de la columna {column}, fila {row} a {tile}</translation>
    </message>
    <message>
        <source>Columns, rows and tiles all count from 0. Tile -1 erases. A cell outside the map is left alone.</source>
        <translation>Las columnas, las filas y las baldosas se cuentan desde 0. La baldosa -1 borra. Una celda fuera del mapa no cambia.</translation>
    </message>
    <message>
        <source>Erase tile</source>
        <translation>Borrar baldosa</translation>
    </message>
    <message>
        <source>Erase the tile at column {column}, row {row}</source>
        <translation>Borrar la baldosa de la columna {column}, fila {row}</translation>
    </message>
    <message>
        <source>Leaves the cell empty. Columns and rows count from 0.</source>
        <translation>Deja la celda vacía. Las columnas y las filas se cuentan desde 0.</translation>
    </message>
    <message>
        <source>Set tile at position</source>
        <translation>Cambiar baldosa en una posición</translation>
    </message>
    <message>
        <source>Set the tile under ({x}, {y}) to {tile}</source>
        <translation>Cambiar la baldosa bajo ({x}, {y}) a {tile}</translation>
    </message>
    <message>
        <source>Changes the tile under a point of the layout, such as the mouse. Tile -1 erases.</source>
        <translation>Cambia la baldosa que hay bajo un punto de la escena, como el del ratón. La baldosa -1 borra.</translation>
    </message>
    <message>
        <source>Erase tile at position</source>
        <translation>Borrar baldosa en una posición</translation>
    </message>
    <message>
        <source>Erase the tile under ({x}, {y})</source>
        <translation>Borrar la baldosa bajo ({x}, {y})</translation>
    </message>
    <message>
        <source>Empties the cell under a point of the layout, such as where a shot landed.</source>
        <translation>Vacía la celda que hay bajo un punto de la escena, como donde dio un disparo.</translation>
    </message>
    <message>
        <source>Flip or turn tile</source>
        <translation>Voltear o girar baldosa</translation>
    </message>
    <message>
        <source>Make the tile at column {column}, row {row} {orientation}</source>
        <translation>Dejar la baldosa de la columna {column}, fila {row} {orientation}</translation>
    </message>
    <message>
        <source>Keeps the tile, and sets which way round it lies. Its collision shape follows.</source>
        <translation>Conserva la baldosa y cambia su orientación. Su forma de choque cambia con ella.</translation>
    </message>
    <message>
        <source>Columns across</source>
        <translation>Columnas de ancho</translation>
    </message>
    <message>
        <source>Rows down</source>
        <translation>Filas de alto</translation>
    </message>
    <message>
        <source>Set a rectangle of tiles</source>
        <translation>Cambiar un rectángulo de baldosas</translation>
    </message>
    <message>
        <source>Set {columns} by {rows} tiles from column {column}, row {row} to {tile}</source>
        <translation>Cambiar {columns} por {rows} baldosas desde la columna {column}, fila {row} a {tile}</translation>
    </message>
    <message>
        <source>Fills a rectangle with one tile, from its top left cell.</source>
        <translation>Rellena un rectángulo con una misma baldosa, desde su celda superior izquierda.</translation>
    </message>
    <message>
        <source>Erase a rectangle of tiles</source>
        <translation>Borrar un rectángulo de baldosas</translation>
    </message>
    <message>
        <source>Erase {columns} by {rows} tiles from column {column}, row {row}</source>
        <translation>Borrar {columns} por {rows} baldosas desde la columna {column}, fila {row}</translation>
    </message>
    <message>
        <source>Empties a rectangle, from its top left cell.</source>
        <translation>Vacía un rectángulo, desde su celda superior izquierda.</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Rellenar un área</translation>
    </message>
    <message>
        <source>Fill the area at column {column}, row {row} with {tile}</source>
        <translation>Rellenar el área de la columna {column}, fila {row} con {tile}</translation>
    </message>
    <message>
        <source>Replaces that tile and all the equal ones that it is joined to, as a paint bucket does.</source>
        <translation>Reemplaza esa baldosa y todas las iguales conectadas a ella, como un bote de pintura.</translation>
    </message>
    <message>
        <source>Erase all tiles</source>
        <translation>Borrar todas las baldosas</translation>
    </message>
    <message>
        <source>Empties the whole map.</source>
        <translation>Vacía todo el mapa.</translation>
    </message>
    <message>
        <source>Load tiles from text</source>
        <translation>Cargar baldosas desde un texto</translation>
    </message>
    <message>
        <source>Load tiles from {text}</source>
        <translation>Cargar baldosas desde {text}</translation>
    </message>
    <message>
        <source>Replaces all tiles with those of a text such as AsText gives, and grows to hold them. “0 . 3x5; 2” is tile 0, a gap and three of tile 5, and then tile 2 in the next row.</source>
        <translation>Reemplaza todas las baldosas por las de un texto como el que da AsText, y crece para que quepan. “0 . 3x5; 2” es la baldosa 0, un hueco y tres veces la baldosa 5, y luego la baldosa 2 en la fila siguiente.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The tiles were not loaded. {0}</source>
        <translation>No se cargaron las baldosas. {0}</translation>
    </message>
    <message>
        <source>The number of the tile in a cell, or -1 if there is none.</source>
        <translation>El número de la baldosa de una celda, o -1 si no hay ninguna.</translation>
    </message>
    <message>
        <source>The number of the tile under a point of the layout, or -1 if there is none.</source>
        <translation>El número de la baldosa que hay bajo un punto de la escena, o -1 si no hay ninguna.</translation>
    </message>
    <message>
        <source>How many cells hold the tile with this number.</source>
        <translation>Cuántas celdas tienen la baldosa con este número.</translation>
    </message>
    <message>
        <source>All of its tiles as a text, a line for each row, to store or to load again.</source>
        <translation>Todas sus baldosas como texto, con una línea por fila, para almacenarlas o volver a cargarlas.</translation>
    </message>
    <message>
        <source>Compare tile</source>
        <translation>Comparar baldosa</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {op} {value}</source>
        <translation>La baldosa de la columna {column}, fila {row} es {op} {value}</translation>
    </message>
    <message>
        <source>Tests the number of the tile in a cell. An empty cell has -1.</source>
        <translation>Comprueba el número de la baldosa de una celda. Una celda vacía tiene -1.</translation>
    </message>
    <message>
        <source>Has a tile</source>
        <translation>Tiene una baldosa</translation>
    </message>
    <message>
        <source>Has a tile at column {column}, row {row}</source>
        <translation>Tiene una baldosa en la columna {column}, fila {row}</translation>
    </message>
    <message>
        <source>True if the cell is not empty, whether or not its tile is solid.</source>
        <translation>Se cumple si la celda no está vacía, sea o no sólida su baldosa.</translation>
    </message>
    <message>
        <source>Tile is flipped or turned</source>
        <translation>La baldosa está volteada o girada</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {orientation}</source>
        <translation>La baldosa de la columna {column}, fila {row} está {orientation}</translation>
    </message>
    <message>
        <source>True if the cell has a tile that lies this way round.</source>
        <translation>Se cumple si la celda tiene una baldosa con esta orientación.</translation>
    </message>
    <message>
        <source>The column at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>La columna que hay en un lugar de la escena. Si el mapa está girado, indica X e Y.</translation>
    </message>
    <message>
        <source>The row at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>La fila que hay en un lugar de la escena. Si el mapa está girado, indica X e Y.</translation>
    </message>
    <message>
        <source>The X of the middle of a column. If the map is turned, give both column and row.</source>
        <translation>La X del centro de una columna. Si el mapa está girado, indica la columna y la fila.</translation>
    </message>
    <message>
        <source>The Y of the middle of a row. If the map is turned, give both column and row.</source>
        <translation>La Y del centro de una fila. Si el mapa está girado, indica la columna y la fila.</translation>
    </message>
    <message>
        <source>The X of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>La X del centro de la celda que hay en un lugar. Si el mapa está girado, indica X e Y.</translation>
    </message>
    <message>
        <source>The Y of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>La Y del centro de la celda que hay en un lugar. Si el mapa está girado, indica X e Y.</translation>
    </message>
    <message>
        <source>How many tiles wide the map is.</source>
        <translation>Cuántas baldosas de ancho tiene el mapa.</translation>
    </message>
    <message>
        <source>How many tiles high the map is.</source>
        <translation>Cuántas baldosas de alto tiene el mapa.</translation>
    </message>
    <message>
        <source>The width of one tile, in pixels.</source>
        <translation>El ancho de una baldosa, en píxeles.</translation>
    </message>
    <message>
        <source>The height of one tile, in pixels.</source>
        <translation>El alto de una baldosa, en píxeles.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Conjunto de baldosas</translation>
    </message>
    <message>
        <source>A picture with all the tiles side by side. Without one, tiles are colored blocks.</source>
        <translation>Una imagen con todas las baldosas, una junto a otra. Si no hay ninguna, las baldosas son bloques de colores.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamaño de baldosa</translation>
    </message>
    <message>
        <source>The width and height of one tile, in pixels.</source>
        <translation>El ancho y el alto de una baldosa, en píxeles.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>The pixels left of and above the first tile in the tileset.</source>
        <translation>Los píxeles a la izquierda y encima de la primera baldosa del conjunto.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>The pixels between one tile and the next in the tileset.</source>
        <translation>Los píxeles entre una baldosa y la siguiente del conjunto.</translation>
    </message>
    <message>
        <source>Tile collisions</source>
        <translation>Choques de baldosas</translation>
    </message>
    <message>
        <source>Which part of each tile is solid: all of it, unless you choose a slope, a half or nothing while painting.</source>
        <translation>Qué parte de cada baldosa es sólida: toda, salvo que al pintar elijas una pendiente, una mitad o nada.</translation>
    </message>
    <message>
        <source>Up to 2000 by 2000. Double-click the map in the layout to paint them. Those outside its rectangle are kept, but neither shown nor solid.</source>
        <translation>Hasta 2000 por 2000. Haz doble clic en el mapa en la escena para pintarlas. Las que quedan fuera de su rectángulo se conservan, pero no se ven ni son sólidas.</translation>
    </message>
    <message>
        <source>Tilemap</source>
        <translation>Mapa de baldosas</translation>
    </message>
    <message>
        <source>A level that you paint from small tiles. Add Solid or Physics to make them floors and walls.</source>
        <translation>Un nivel que pintas con baldosas pequeñas. Añade Sólido o Física para convertirlas en suelos y paredes.</translation>
    </message>
</context>
<context>
    <name>TilemapFeature</name>
    <message>
        <source>Paint tiles</source>
        <translation>Pintar baldosas</translation>
    </message>
    <message>
        <source>Choose a tile at the right, and drag here to paint. The map grows as you go.</source>
        <translation>Elige una baldosa a la derecha y arrastra aquí para pintar. El mapa crece a medida que pintas.</translation>
    </message>
    <message>
        <source>Column %1, row %2.</source>
        <translation>Columna %1, fila %2.</translation>
    </message>
    <message>
        <source>Column %1, row %2: tile %3.</source>
        <translation>Columna %1, fila %2: baldosa %3.</translation>
    </message>
    <message>
        <source>%1 Shift or a right-click erases, Ctrl picks tiles from the map, and Esc ends painting.</source>
        <translation>%1 Mayús o clic derecho borra, Ctrl selecciona baldosas del mapa y Esc termina de pintar.</translation>
    </message>
    <message>
        <source>Drag to move this tilemap, or double-click to paint its tiles.</source>
        <translation>Arrastra para mover este mapa de baldosas, o haz doble clic para pintarlo.</translation>
    </message>
</context>
<context>
    <name>Timer</name>
    <message>
        <source>Start timer</source>
        <translation>Iniciar temporizador</translation>
    </message>
    <message>
        <source>Start timer {tag} for {seconds} seconds</source>
        <translation>Iniciar el temporizador {tag} por {seconds} segundos</translation>
    </message>
    <message>
        <source>On timer runs when the time is up. Starting a timer again sets it back to 0.</source>
        <translation>“Al sonar un temporizador” se ejecuta cuando se acaba el tiempo. Iniciar otra vez un temporizador lo devuelve a 0.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Stop timer</source>
        <translation>Detener temporizador</translation>
    </message>
    <message>
        <source>Stop timer {tag}</source>
        <translation>Detener el temporizador {tag}</translation>
    </message>
    <message>
        <source>Ends it without running On timer.</source>
        <translation>Lo termina sin ejecutar “Al sonar un temporizador”.</translation>
    </message>
    <message>
        <source>Stop all timers</source>
        <translation>Detener todos los temporizadores</translation>
    </message>
    <message>
        <source>Ends all of this instance&apos;s timers without running On timer.</source>
        <translation>Termina todos los temporizadores de esta instancia sin ejecutar “Al sonar un temporizador”.</translation>
    </message>
    <message>
        <source>A paused timer keeps its time, and goes on from there.</source>
        <translation>Un temporizador en pausa conserva su tiempo y luego sigue desde ahí.</translation>
    </message>
    <message>
        <source>Pause or resume timer</source>
        <translation>Pausar o reanudar temporizador</translation>
    </message>
    <message>
        <source>Set timer {tag} paused to {paused}</source>
        <translation>Pausar el temporizador {tag}: {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all timers</source>
        <translation>Pausar o reanudar todos los temporizadores</translation>
    </message>
    <message>
        <source>Set all timers paused to {paused}</source>
        <translation>Pausar todos los temporizadores: {paused}</translation>
    </message>
    <message>
        <source>On timer</source>
        <translation>Al sonar un temporizador</translation>
    </message>
    <message>
        <source>On timer {tag}</source>
        <translation>Al sonar el temporizador {tag}</translation>
    </message>
    <message>
        <source>Runs once, with all the instances picked whose timer is up in this frame.</source>
        <translation>Se ejecuta una vez y selecciona todas las instancias cuyo temporizador se cumple en este fotograma.</translation>
    </message>
    <message>
        <source>Is timer running</source>
        <translation>El temporizador está en marcha</translation>
    </message>
    <message>
        <source>Timer {tag} is running</source>
        <translation>El temporizador {tag} está en marcha</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer has been started and has not ended. A paused one counts.</source>
        <translation>Se queda con las instancias cuyo temporizador se inició y no ha terminado. Uno en pausa también cuenta.</translation>
    </message>
    <message>
        <source>Is timer paused</source>
        <translation>El temporizador está en pausa</translation>
    </message>
    <message>
        <source>Timer {tag} is paused</source>
        <translation>El temporizador {tag} está en pausa</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer is paused.</source>
        <translation>Se queda con las instancias cuyo temporizador está en pausa.</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, or was last up.</source>
        <translation>Los segundos desde que el temporizador se inició o sonó por última vez.</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, over all its repeats.</source>
        <translation>Los segundos desde que se inició el temporizador, sumando todas sus repeticiones.</translation>
    </message>
    <message>
        <source>The seconds that the timer was started for.</source>
        <translation>Los segundos con los que se inició el temporizador.</translation>
    </message>
    <message>
        <source>The seconds until the timer is up, for a countdown. 0 if it is not running.</source>
        <translation>Los segundos que faltan para que suene el temporizador, para una cuenta regresiva. 0 si no está en marcha.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Gives each instance alarm clocks of its own: a fuse, a reload, a power-up.</source>
        <translation>Da a cada instancia sus propias alarmas: una mecha, una recarga, un potenciador.</translation>
    </message>
</context>
<context>
    <name>Touch</name>
    <message>
        <source>Touch number</source>
        <translation>Número de toque</translation>
    </message>
    <message>
        <source>On any touch start</source>
        <translation>Al empezar cualquier toque</translation>
    </message>
    <message>
        <source>Runs once for each finger that comes down, anywhere.</source>
        <translation>Se ejecuta una vez por cada dedo que se apoya, en cualquier lugar.</translation>
    </message>
    <message>
        <source>On any touch end</source>
        <translation>Al terminar cualquier toque</translation>
    </message>
    <message>
        <source>Runs once for each finger that is lifted. Its place and speed can still be read.</source>
        <translation>Se ejecuta una vez por cada dedo que se levanta. Aún se pueden leer su posición y su velocidad.</translation>
    </message>
    <message>
        <source>On object touched</source>
        <translation>Al tocar un objeto</translation>
    </message>
    <message>
        <source>On {object} touched</source>
        <translation>Al tocar {object}</translation>
    </message>
    <message>
        <source>Runs once when a finger comes down on the object, and picks the instances under it.</source>
        <translation>Se ejecuta una vez cuando un dedo se apoya en el objeto, y selecciona las instancias que hay debajo.</translation>
    </message>
    <message>
        <source>Is in touch</source>
        <translation>Hay un toque</translation>
    </message>
    <message>
        <source>The screen is being touched</source>
        <translation>Se está tocando la pantalla</translation>
    </message>
    <message>
        <source>True for as long as any finger is down.</source>
        <translation>Se cumple mientras haya algún dedo apoyado.</translation>
    </message>
    <message>
        <source>Is touching object</source>
        <translation>Está tocando un objeto</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>Está tocando {object}</translation>
    </message>
    <message>
        <source>True while any finger is on the object, and picks the instances that are touched: for buttons that steer.</source>
        <translation>Se cumple mientras hay algún dedo sobre el objeto, y selecciona las instancias tocadas: para botones de dirección.</translation>
    </message>
    <message>
        <source>The X in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>La X en la escena del toque al que se refiere un disparador o, si no, del primero. Si no hay ninguno, donde terminó el último.</translation>
    </message>
    <message>
        <source>The touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>La X del toque en una capa que se desplaza a su manera.</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>La Y en la escena del toque al que se refiere un disparador o, si no, del primero. Si no hay ninguno, donde terminó el último.</translation>
    </message>
    <message>
        <source>The touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>La Y del toque en una capa que se desplaza a su manera.</translation>
    </message>
    <message>
        <source>How far the touch is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>A qué distancia está el toque del borde izquierdo de la vista, sin importar su desplazamiento ni su zoom.</translation>
    </message>
    <message>
        <source>How far the touch is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>A qué distancia está el toque del borde superior de la vista, sin importar su desplazamiento ni su zoom.</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>Gestos</translation>
    </message>
    <message>
        <source>On tap</source>
        <translation>Al dar un toque breve</translation>
    </message>
    <message>
        <source>Runs when a finger is lifted within 0.35 seconds, and has hardly moved.</source>
        <translation>Se ejecuta cuando un dedo se levanta antes de 0.35 segundos y apenas se ha movido.</translation>
    </message>
    <message>
        <source>On object tapped</source>
        <translation>Al dar un toque breve en un objeto</translation>
    </message>
    <message>
        <source>On {object} tapped</source>
        <translation>Al dar un toque breve en {object}</translation>
    </message>
    <message>
        <source>Runs on a tap on the object, and picks the instances under it.</source>
        <translation>Se ejecuta con un toque breve en el objeto, y selecciona las instancias que hay debajo.</translation>
    </message>
    <message>
        <source>On double tap</source>
        <translation>Al dar un toque doble</translation>
    </message>
    <message>
        <source>Runs on a second tap in the same place within half a second. Both count as taps too.</source>
        <translation>Se ejecuta con un segundo toque breve en el mismo lugar antes de medio segundo. Los dos cuentan también como toques breves.</translation>
    </message>
    <message>
        <source>On object double-tapped</source>
        <translation>Al dar un toque doble en un objeto</translation>
    </message>
    <message>
        <source>On {object} double-tapped</source>
        <translation>Al dar un toque doble en {object}</translation>
    </message>
    <message>
        <source>Runs on a double tap on the object, and picks the instances under it.</source>
        <translation>Se ejecuta con un toque doble en el objeto, y selecciona las instancias que hay debajo.</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Al mantener presionado</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed in its place for half a second.</source>
        <translation>Se ejecuta una vez cuando un dedo lleva medio segundo en el mismo lugar.</translation>
    </message>
    <message>
        <source>On object held</source>
        <translation>Al mantener presionado un objeto</translation>
    </message>
    <message>
        <source>On {object} held</source>
        <translation>Al mantener presionado {object}</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed on the object for half a second, and picks the instances under it.</source>
        <translation>Se ejecuta una vez cuando un dedo lleva medio segundo sobre el objeto, y selecciona las instancias que hay debajo.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidad</translation>
    </message>
    <message>
        <source>The speed of touch {index} {op} {value}</source>
        <translation>La velocidad del toque {index} {op} {value}</translation>
    </message>
    <message>
        <source>Compares how fast a finger moves, in pixels of the view per second: to tell a swipe. The first touch is number 0.</source>
        <translation>Compara lo rápido que se mueve un dedo, en píxeles de la vista por segundo: para detectar un deslizamiento. El primer toque es el número 0.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast the touch moves, in pixels of the view per second.</source>
        <translation>Lo rápido que se mueve el toque, en píxeles de la vista por segundo.</translation>
    </message>
    <message>
        <source>The direction in which the touch moves, from 0 to 360 degrees: 0 is right and 90 is down.</source>
        <translation>La dirección en la que se mueve el toque, de 0 a 360 grados: 0 es a la derecha y 90 es hacia abajo.</translation>
    </message>
    <message>
        <source>Several fingers</source>
        <translation>Varios dedos</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>On numbered touch start</source>
        <translation>Al empezar un toque numerado</translation>
    </message>
    <message>
        <source>On touch {index} start</source>
        <translation>Al empezar el toque {index}</translation>
    </message>
    <message>
        <source>Runs when a finger comes down while this many others are down: 0 is the first finger, and 1 the second.</source>
        <translation>Se ejecuta cuando se apoya un dedo y ya hay esta cantidad de dedos apoyados: 0 es el primer dedo y 1 el segundo.</translation>
    </message>
    <message>
        <source>On numbered touch end</source>
        <translation>Al terminar un toque numerado</translation>
    </message>
    <message>
        <source>On touch {index} end</source>
        <translation>Al terminar el toque {index}</translation>
    </message>
    <message>
        <source>Runs when the finger with this number is lifted. The later ones then move up by one.</source>
        <translation>Se ejecuta cuando se levanta el dedo con este número. Los siguientes avanzan entonces un puesto.</translation>
    </message>
    <message>
        <source>Has numbered touch</source>
        <translation>Hay un toque numerado</translation>
    </message>
    <message>
        <source>Has touch {index}</source>
        <translation>Existe el toque {index}</translation>
    </message>
    <message>
        <source>True while there is a touch with this number: 1 means that at least two fingers are down.</source>
        <translation>Se cumple mientras hay un toque con este número: 1 significa que hay al menos dos dedos apoyados.</translation>
    </message>
    <message>
        <source>How many fingers are down.</source>
        <translation>Cuántos dedos hay apoyados.</translation>
    </message>
    <message>
        <source>The number of the touch that a trigger is about, from 0.</source>
        <translation>El número del toque al que se refiere un disparador, desde 0.</translation>
    </message>
    <message>
        <source>A number for the touch that stays the same from its start to its end, and that no other touch has.</source>
        <translation>Un número para el toque que no cambia de principio a fin, y que ningún otro toque tiene.</translation>
    </message>
    <message>
        <source>The number that the touch with this ID has now, or -1 once it has ended.</source>
        <translation>El número que tiene ahora el toque con este ID, o -1 si ya terminó.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The X in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>La X en la escena del toque con este número, o 0 si no existe.</translation>
    </message>
    <message>
        <source>That touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>La X de ese toque en una capa que se desplaza a su manera.</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>La Y en la escena del toque con este número, o 0 si no existe.</translation>
    </message>
    <message>
        <source>That touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>La Y de ese toque en una capa que se desplaza a su manera.</translation>
    </message>
    <message>
        <source>How fast the touch with this number moves, in pixels of the view per second.</source>
        <translation>Lo rápido que se mueve el toque con este número, en píxeles de la vista por segundo.</translation>
    </message>
    <message>
        <source>The direction in which the touch with this number moves, from 0 to 360 degrees.</source>
        <translation>La dirección en la que se mueve el toque con este número, de 0 a 360 grados.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Táctil</translation>
    </message>
    <message>
        <source>Fingers on a touch screen. The left mouse button counts as a finger, so these events work with both.</source>
        <translation>Los dedos en una pantalla táctil. El botón izquierdo del ratón cuenta como un dedo, así que estos eventos funcionan con ambos.</translation>
    </message>
</context>
<context>
    <name>Turret</name>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How near a target must be, in pixels.</source>
        <translation>Lo cerca que debe estar un objetivo, en píxeles.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Cambiar alcance</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>Cadencia de tiro</translation>
    </message>
    <message>
        <source>The seconds from one shot to the next.</source>
        <translation>Los segundos entre un disparo y el siguiente.</translation>
    </message>
    <message>
        <source>Set rate of fire</source>
        <translation>Cambiar cadencia de tiro</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turns toward its target, and shoots only once it points there.</source>
        <translation>Gira hacia su objetivo y solo dispara cuando apunta a él.</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>Activar o desactivar giro</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Velocidad de giro</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>Con qué rapidez gira, en grados por segundo.</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Cambiar velocidad de giro</translation>
    </message>
    <message>
        <source>Prefer nearest</source>
        <translation>Preferir el más cercano</translation>
    </message>
    <message>
        <source>Changes to any target that comes nearer. Otherwise it keeps its target until that is out of range.</source>
        <translation>Cambia a cualquier objetivo que se acerque más. Si no, mantiene su objetivo hasta que quede fuera de alcance.</translation>
    </message>
    <message>
        <source>Set prefer nearest</source>
        <translation>Activar preferir el más cercano</translation>
    </message>
    <message>
        <source>Predictive aim</source>
        <translation>Puntería predictiva</translation>
    </message>
    <message>
        <source>Aims ahead of a moving target, where a shot will meet it.</source>
        <translation>Apunta por delante de un objetivo en movimiento, adonde lo alcanzará el disparo.</translation>
    </message>
    <message>
        <source>Set predictive aim</source>
        <translation>Activar puntería predictiva</translation>
    </message>
    <message>
        <source>Projectile speed</source>
        <translation>Velocidad del proyectil</translation>
    </message>
    <message>
        <source>For predictive aim: how fast its shots fly, in pixels per second.</source>
        <translation>Para la puntería predictiva: lo rápido que vuelan sus disparos, en píxeles por segundo.</translation>
    </message>
    <message>
        <source>Set projectile speed</source>
        <translation>Cambiar velocidad del proyectil</translation>
    </message>
    <message>
        <source>While this is off, it neither aims nor shoots.</source>
        <translation>Mientras está desactivado, no apunta ni dispara.</translation>
    </message>
    <message>
        <source>On shoot</source>
        <translation>Al disparar</translation>
    </message>
    <message>
        <source>Runs each time that it is ready to fire, with its target picked. Spawn the shot here.</source>
        <translation>Se ejecuta cada vez que puede disparar, con su objetivo seleccionado. Genera aquí el disparo.</translation>
    </message>
    <message>
        <source>On target acquired</source>
        <translation>Al fijar un objetivo</translation>
    </message>
    <message>
        <source>Runs when it chooses a new target, with that picked.</source>
        <translation>Se ejecuta cuando elige un objetivo nuevo, con ese objetivo seleccionado.</translation>
    </message>
    <message>
        <source>Add object to target</source>
        <translation>Añadir objeto como objetivo</translation>
    </message>
    <message>
        <source>Add {object} to the targets</source>
        <translation>Añadir {object} a los objetivos</translation>
    </message>
    <message>
        <source>All instances of this object, later ones too, then aim at any instance of that one in range.</source>
        <translation>Todas las instancias de este objeto, también las futuras, apuntarán a cualquier instancia de aquel que esté a su alcance.</translation>
    </message>
    <message>
        <source>Clear targets</source>
        <translation>Borrar objetivos</translation>
    </message>
    <message>
        <source>Clear the targets</source>
        <translation>Borrar los objetivos</translation>
    </message>
    <message>
        <source>Undoes every “Add object to target”. A target that it has already is kept while it is in range.</source>
        <translation>Deshace cada “Añadir objeto como objetivo”. Si ya tiene un objetivo, lo conserva mientras esté a su alcance.</translation>
    </message>
    <message>
        <source>Acquire target</source>
        <translation>Fijar objetivo</translation>
    </message>
    <message>
        <source>Aim at {object}</source>
        <translation>Apuntar a {object}</translation>
    </message>
    <message>
        <source>Makes the first picked instance that is in range its target.</source>
        <translation>Toma como objetivo la primera instancia seleccionada que esté a su alcance.</translation>
    </message>
    <message>
        <source>Forget target</source>
        <translation>Olvidar objetivo</translation>
    </message>
    <message>
        <source>Forget the target</source>
        <translation>Olvidar el objetivo</translation>
    </message>
    <message>
        <source>It then chooses again, and takes the nearest in range.</source>
        <translation>Luego vuelve a elegir, y toma el más cercano a su alcance.</translation>
    </message>
    <message>
        <source>Has target</source>
        <translation>Tiene objetivo</translation>
    </message>
    <message>
        <source>Has a target</source>
        <translation>Tiene un objetivo</translation>
    </message>
    <message>
        <source>True while it has something to aim at.</source>
        <translation>Se cumple mientras tiene algo a lo que apuntar.</translation>
    </message>
    <message>
        <source>The UID of its target, or -1 if it has none.</source>
        <translation>El UID de su objetivo, o -1 si no tiene ninguno.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Turns toward targets in range, and says when to shoot. Name them with “Add object to target”.</source>
        <translation>Gira hacia los objetivos a su alcance y avisa cuándo disparar. Indícalos con “Añadir objeto como objetivo”.</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>Cambiar alcance a {value}</translation>
    </message>
    <message>
        <source>Shoot every {value} seconds</source>
        <translation>Disparar cada {value} segundos</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>Activar giro: {value}</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Cambiar velocidad de giro a {value}</translation>
    </message>
    <message>
        <source>Set prefer nearest to {value}</source>
        <translation>Preferir el más cercano: {value}</translation>
    </message>
    <message>
        <source>Set predictive aim to {value}</source>
        <translation>Activar puntería predictiva: {value}</translation>
    </message>
    <message>
        <source>Set projectile speed to {value}</source>
        <translation>Cambiar velocidad del proyectil a {value}</translation>
    </message>
</context>
<context>
    <name>Tween</name>
    <message>
        <source>Linear (steady)</source>
        <translation>Lineal (constante)</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>Sinusoidal al inicio</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>Sinusoidal al final</translation>
    </message>
    <message>
        <source>Sine in and out</source>
        <translation>Sinusoidal al inicio y al final</translation>
    </message>
    <message>
        <source>Quadratic in</source>
        <translation>Cuadrática al inicio</translation>
    </message>
    <message>
        <source>Quadratic out</source>
        <translation>Cuadrática al final</translation>
    </message>
    <message>
        <source>Quadratic in and out</source>
        <translation>Cuadrática al inicio y al final</translation>
    </message>
    <message>
        <source>Cubic in</source>
        <translation>Cúbica al inicio</translation>
    </message>
    <message>
        <source>Cubic out</source>
        <translation>Cúbica al final</translation>
    </message>
    <message>
        <source>Cubic in and out</source>
        <translation>Cúbica al inicio y al final</translation>
    </message>
    <message>
        <source>Quartic in</source>
        <translation>Cuártica al inicio</translation>
    </message>
    <message>
        <source>Quartic out</source>
        <translation>Cuártica al final</translation>
    </message>
    <message>
        <source>Quartic in and out</source>
        <translation>Cuártica al inicio y al final</translation>
    </message>
    <message>
        <source>Quintic in</source>
        <translation>Quíntica al inicio</translation>
    </message>
    <message>
        <source>Quintic out</source>
        <translation>Quíntica al final</translation>
    </message>
    <message>
        <source>Quintic in and out</source>
        <translation>Quíntica al inicio y al final</translation>
    </message>
    <message>
        <source>Exponential in</source>
        <translation>Exponencial al inicio</translation>
    </message>
    <message>
        <source>Exponential out</source>
        <translation>Exponencial al final</translation>
    </message>
    <message>
        <source>Exponential in and out</source>
        <translation>Exponencial al inicio y al final</translation>
    </message>
    <message>
        <source>Circular in</source>
        <translation>Circular al inicio</translation>
    </message>
    <message>
        <source>Circular out</source>
        <translation>Circular al final</translation>
    </message>
    <message>
        <source>Circular in and out</source>
        <translation>Circular al inicio y al final</translation>
    </message>
    <message>
        <source>Overshoot in</source>
        <translation>Sobrepaso al inicio</translation>
    </message>
    <message>
        <source>Overshoot out</source>
        <translation>Sobrepaso al final</translation>
    </message>
    <message>
        <source>Overshoot in and out</source>
        <translation>Sobrepaso al inicio y al final</translation>
    </message>
    <message>
        <source>Elastic in</source>
        <translation>Elástica al inicio</translation>
    </message>
    <message>
        <source>Elastic out</source>
        <translation>Elástica al final</translation>
    </message>
    <message>
        <source>Elastic in and out</source>
        <translation>Elástica al inicio y al final</translation>
    </message>
    <message>
        <source>Bounce in</source>
        <translation>Rebote al inicio</translation>
    </message>
    <message>
        <source>Bounce out</source>
        <translation>Rebote al final</translation>
    </message>
    <message>
        <source>Bounce in and out</source>
        <translation>Rebote al inicio y al final</translation>
    </message>
    <message>
        <source>{0} has no color to tween. Tween its tint instead.</source>
        <translation>{0} no tiene un color que interpolar. Interpola su tinte en su lugar.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>Destruir después</translation>
    </message>
    <message>
        <source>Tween position</source>
        <translation>Interpolar posición</translation>
    </message>
    <message>
        <source>Tween position to ({x}, {y}) in {seconds} seconds</source>
        <translation>Interpolar posición hasta ({x}, {y}) en {seconds} segundos</translation>
    </message>
    <message>
        <source>Glides it to a point. As with every tween, Wait for previous actions waits for the end, unless it loops.</source>
        <translation>Lo desliza hasta un punto. Como con toda interpolación, “Esperar a las acciones anteriores” espera a que termine, salvo que esté en bucle.</translation>
    </message>
    <message>
        <source>Tween size</source>
        <translation>Interpolar tamaño</translation>
    </message>
    <message>
        <source>Tween size to {width} by {height} in {seconds} seconds</source>
        <translation>Interpolar tamaño hasta {width} por {height} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Grows or shrinks it to a size in pixels.</source>
        <translation>Lo agranda o lo encoge hasta un tamaño en píxeles.</translation>
    </message>
    <message>
        <source>Tween scale</source>
        <translation>Interpolar escala</translation>
    </message>
    <message>
        <source>Tween scale to {scale} in {seconds} seconds</source>
        <translation>Interpolar escala hasta {scale} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Grows or shrinks it: 1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>Lo agranda o lo encoge: 1 es el tamaño propio del objeto, 2 es el doble y 0.5 es la mitad.</translation>
    </message>
    <message>
        <source>Tween a turn</source>
        <translation>Interpolar un giro</translation>
    </message>
    <message>
        <source>Turn clockwise by {angle} in {seconds} seconds</source>
        <translation>Girar {angle} en el sentido del reloj en {seconds} segundos</translation>
    </message>
    <message>
        <source>Turns it from where it points now: 720 is two whole turns, and a negative angle goes the other way.</source>
        <translation>Lo gira desde donde apunta ahora: 720 son dos vueltas completas, y un ángulo negativo va en sentido contrario.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Tween one property</source>
        <translation>Interpolar una propiedad</translation>
    </message>
    <message>
        <source>Tween {property} to {to} in {seconds} seconds</source>
        <translation>Interpolar {property} hasta {to} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes its X, Y, width, height, angle or opacity little by little. An angle goes the shorter way round.</source>
        <translation>Cambia poco a poco su X, Y, ancho, alto, ángulo u opacidad. Un ángulo va por el camino más corto.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>width</source>
        <translation>ancho</translation>
    </message>
    <message>
        <source>height</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>opacidad</translation>
    </message>
    <message>
        <source>Tween color</source>
        <translation>Interpolar color</translation>
    </message>
    <message>
        <source>Tween color to {color} in {seconds} seconds</source>
        <translation>Interpolar color hasta {color} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Blends the color of a text, or of a shape that has no image, into another.</source>
        <translation>Cambia poco a poco el color de un texto, o de una forma sin imagen, por otro.</translation>
    </message>
    <message>
        <source>Tween tint</source>
        <translation>Interpolar tinte</translation>
    </message>
    <message>
        <source>Tween tint to {color} in {seconds} seconds</source>
        <translation>Interpolar tinte hasta {color} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Blends its tint into another. This colors images too, and white is no tint.</source>
        <translation>Cambia poco a poco su tinte por otro. También colorea las imágenes, y el blanco equivale a no tener tinte.</translation>
    </message>
    <message>
        <source>Tween a value</source>
        <translation>Interpolar un valor</translation>
    </message>
    <message>
        <source>Tween a value from {from} to {to} in {seconds} seconds</source>
        <translation>Interpolar un valor desde {from} hasta {to} en {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes only a number, which Value reads by its tag: a score that counts up, a zoom, a volume.</source>
        <translation>Solo cambia un número, que Value lee por su etiqueta: un marcador que va subiendo, un zoom, un volumen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Leaves things as they are now, without running On finished.</source>
        <translation>Deja todo como está ahora, sin ejecutar “Al terminar una interpolación”.</translation>
    </message>
    <message>
        <source>Stop tween</source>
        <translation>Detener interpolación</translation>
    </message>
    <message>
        <source>Stop tween {tag}</source>
        <translation>Detener la interpolación {tag}</translation>
    </message>
    <message>
        <source>Stop all tweens</source>
        <translation>Detener todas las interpolaciones</translation>
    </message>
    <message>
        <source>A paused tween goes on later from where it was.</source>
        <translation>Una interpolación en pausa sigue después desde donde estaba.</translation>
    </message>
    <message>
        <source>Pause or resume tween</source>
        <translation>Pausar o reanudar interpolación</translation>
    </message>
    <message>
        <source>Set tween {tag} paused to {paused}</source>
        <translation>Pausar la interpolación {tag}: {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all tweens</source>
        <translation>Pausar o reanudar todas las interpolaciones</translation>
    </message>
    <message>
        <source>Set all tweens paused to {paused}</source>
        <translation>Pausar todas las interpolaciones: {paused}</translation>
    </message>
    <message>
        <source>On tween finished</source>
        <translation>Al terminar una interpolación</translation>
    </message>
    <message>
        <source>On tween {tag} finished</source>
        <translation>Al terminar la interpolación {tag}</translation>
    </message>
    <message>
        <source>Runs when a tween with this tag has reached its end.</source>
        <translation>Se ejecuta cuando una interpolación con esta etiqueta llega a su final.</translation>
    </message>
    <message>
        <source>On any tween finished</source>
        <translation>Al terminar cualquier interpolación</translation>
    </message>
    <message>
        <source>Runs for each tween that reaches its end. Tag tells which.</source>
        <translation>Se ejecuta por cada interpolación que llega a su final. Tag dice cuál.</translation>
    </message>
    <message>
        <source>On tween looped</source>
        <translation>Al repetirse una interpolación</translation>
    </message>
    <message>
        <source>On tween {tag} looped</source>
        <translation>Al repetirse la interpolación {tag}</translation>
    </message>
    <message>
        <source>Runs each time a looping tween starts over.</source>
        <translation>Se ejecuta cada vez que una interpolación en bucle vuelve a empezar.</translation>
    </message>
    <message>
        <source>Is tween playing</source>
        <translation>La interpolación está en marcha</translation>
    </message>
    <message>
        <source>Tween {tag} is playing</source>
        <translation>La interpolación {tag} está en marcha</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is not paused. That of a value counts in its last frame too.</source>
        <translation>Se queda con las instancias que tienen esa interpolación sin pausar. La de un valor cuenta también en su último fotograma.</translation>
    </message>
    <message>
        <source>Is any tween playing</source>
        <translation>Hay alguna interpolación en marcha</translation>
    </message>
    <message>
        <source>Any tween is playing</source>
        <translation>Alguna interpolación está en marcha</translation>
    </message>
    <message>
        <source>Keeps the instances with a tween that is not paused.</source>
        <translation>Se queda con las instancias que tienen alguna interpolación sin pausar.</translation>
    </message>
    <message>
        <source>Is tween paused</source>
        <translation>La interpolación está en pausa</translation>
    </message>
    <message>
        <source>Tween {tag} is paused</source>
        <translation>La interpolación {tag} está en pausa</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is paused.</source>
        <translation>Se queda con las instancias que tienen esa interpolación en pausa.</translation>
    </message>
    <message>
        <source>The number that a tween has reached. It stays when the tween has finished.</source>
        <translation>El número al que ha llegado una interpolación. Se conserva cuando esta termina.</translation>
    </message>
    <message>
        <source>How much of a tween&apos;s time has passed, from 0 to 1.</source>
        <translation>Qué parte del tiempo de una interpolación ha pasado, de 0 a 1.</translation>
    </message>
    <message>
        <source>The seconds since a tween started, or last looped.</source>
        <translation>Los segundos desde que una interpolación empezó o se repitió por última vez.</translation>
    </message>
    <message>
        <source>In On any tween finished, the tag of that tween.</source>
        <translation>En “Al terminar cualquier interpolación”, la etiqueta de esa interpolación.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Interpolación</translation>
    </message>
    <message>
        <source>Lets events change its place, size, angle, opacity or color smoothly over time.</source>
        <translation>Permite que los eventos cambien su posición, tamaño, ángulo, opacidad o color suavemente con el tiempo.</translation>
    </message>
    <message>
        <source>Whether its tweens go on. Switched off, they all wait.</source>
        <translation>Si sus interpolaciones avanzan. Si se desactiva, todas esperan.</translation>
    </message>
</context>
<context>
    <name>VariableDialog</name>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Editar variable</translation>
    </message>
    <message>
        <source>Such as Score</source>
        <translation>Por ejemplo, Puntos</translation>
    </message>
    <message>
        <source>Such as Health</source>
        <translation>Por ejemplo, Vida</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>Opcional: para qué sirve</translation>
    </message>
    <message>
        <source>A variable remembers a value that events can read and change.</source>
        <translation>Una variable recuerda un valor que los eventos pueden leer y cambiar.</translation>
    </message>
    <message>
        <source>Each %1 remembers its own value, which events can read and change.</source>
        <translation>Cada %1 recuerda su propio valor, que los eventos pueden leer y cambiar.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>The initial value must be a number, such as 0 or 2.5.</source>
        <translation>El valor inicial debe ser un número, como 0 o 2.5.</translation>
    </message>
    <message>
        <source>Constant: events cannot change it</source>
        <translation>Constante: los eventos no pueden cambiarla</translation>
    </message>
    <message>
        <source>Static: keeps its value from one frame to the next</source>
        <translation>Estática: conserva su valor de un fotograma al siguiente</translation>
    </message>
    <message>
        <source>A local variable is known only to the events beside it, and their sub-events. Unless it is static, it starts afresh each time that they run.</source>
        <translation>Una variable local solo la conocen los eventos que están junto a ella y sus subeventos. Salvo que sea estática, empieza de nuevo cada vez que se ejecutan.</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Set variable</source>
        <translation>Cambiar variable</translation>
    </message>
    <message>
        <source>Set {variable} to {value}</source>
        <translation>Cambiar {variable} a {value}</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Le da un valor nuevo a una variable.</translation>
    </message>
    <message>
        <source>Add to variable</source>
        <translation>Sumar a variable</translation>
    </message>
    <message>
        <source>Add {value} to {variable}</source>
        <translation>Sumar {value} a {variable}</translation>
    </message>
    <message>
        <source>Makes a number bigger, or adds to the end of a text.</source>
        <translation>Aumenta un número o añade algo al final de un texto.</translation>
    </message>
    <message>
        <source>Subtract from variable</source>
        <translation>Restar a variable</translation>
    </message>
    <message>
        <source>Subtract {value} from {variable}</source>
        <translation>Restar {value} a {variable}</translation>
    </message>
    <message>
        <source>Makes a number smaller.</source>
        <translation>Reduce un número.</translation>
    </message>
    <message>
        <source>Toggle variable</source>
        <translation>Alternar variable</translation>
    </message>
    <message>
        <source>Toggle {variable}</source>
        <translation>Alternar {variable}</translation>
    </message>
    <message>
        <source>Turns yes into no, and no into yes.</source>
        <translation>Convierte “sí” en “no”, y “no” en “sí”.</translation>
    </message>
    <message>
        <source>Compare variable</source>
        <translation>Comparar variable</translation>
    </message>
    <message>
        <source>{variable} is {op} {value}</source>
        <translation>{variable} es {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a variable.</source>
        <translation>Comprueba el valor de una variable.</translation>
    </message>
    <message>
        <source>Variable is yes</source>
        <translation>La variable vale “sí”</translation>
    </message>
    <message>
        <source>{variable} is yes</source>
        <translation>{variable} vale “sí”</translation>
    </message>
    <message>
        <source>Tests a yes-or-no variable. Any number but 0 counts as yes.</source>
        <translation>Comprueba una variable de sí o no. Cualquier número que no sea 0 cuenta como “sí”.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Reset global variables</source>
        <translation>Reiniciar variables globales</translation>
    </message>
    <message>
        <source>Gives every global variable its first value again, as for a new game.</source>
        <translation>Devuelve cada variable global a su valor inicial, como para una partida nueva.</translation>
    </message>
    <message>
        <source>Reset variable</source>
        <translation>Restablecer variable</translation>
    </message>
    <message>
        <source>Reset {variable}</source>
        <translation>Restablecer {variable}</translation>
    </message>
    <message>
        <source>Gives a variable its first value again.</source>
        <translation>Devuelve a una variable su valor inicial.</translation>
    </message>
</context>
<context>
    <name>topple::ArrangeCommands</name>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>Desbloquear todo</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>Alinear los bordes izquierdos</translation>
    </message>
    <message>
        <source>Center from left to right</source>
        <translation>Centrar de izquierda a derecha</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>Alinear los bordes derechos</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>Alinear los bordes superiores</translation>
    </message>
    <message>
        <source>Center from top to bottom</source>
        <translation>Centrar de arriba abajo</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>Alinear los bordes inferiores</translation>
    </message>
    <message>
        <source>Space instances evenly</source>
        <translation>Repartir instancias</translation>
    </message>
    <message>
        <source>Space evenly from left to right</source>
        <translation>Repartir de izquierda a derecha</translation>
    </message>
    <message>
        <source>Space evenly from top to bottom</source>
        <translation>Repartir de arriba abajo</translation>
    </message>
    <message>
        <source>Align instances</source>
        <translation>Alinear instancias</translation>
    </message>
    <message>
        <source>Align to the viewport</source>
        <translation>Alinear con la vista del jugador</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
</context>
<context>
    <name>topple::BackgroundWork</name>
    <message>
        <source>That could not be finished: %1</source>
        <translation>No se pudo terminar: %1</translation>
    </message>
</context>
<context>
    <name>topple::ColorButton</name>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Elegir un color</translation>
    </message>
</context>
<context>
    <name>topple::CommandPalette</name>
    <message>
        <source>Nothing matches. Try fewer letters, or another word.</source>
        <translation>No hay coincidencias. Prueba con menos letras o con otra palabra.</translation>
    </message>
    <message>
        <source>Type a command, or the name of a layout, sheet, object, function or group</source>
        <translation>Escribe un comando, o el nombre de una escena, hoja, objeto, función o grupo</translation>
    </message>
</context>
<context>
    <name>topple::CommentDialog</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>A note for whoever reads this sheet. Shift+Enter starts a new line.</source>
        <translation>Una nota para quien lea esta hoja. Mayús+Enter empieza otra línea.</translation>
    </message>
</context>
<context>
    <name>topple::DebugControl</name>
    <message>
        <source>Show the debugger</source>
        <translation>Mostrar el depurador</translation>
    </message>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Quitar todos los puntos de parada</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Abrir una repetición…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Abrir una repetición</translation>
    </message>
    <message>
        <source>Run the game tests</source>
        <translation>Ejecutar las pruebas del juego</translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation>Retroceder un fotograma</translation>
    </message>
    <message>
        <source>Step to the next event</source>
        <translation>Avanzar hasta el evento siguiente</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Evento siguiente</translation>
    </message>
    <message>
        <source>Step to the next action</source>
        <translation>Avanzar hasta la acción siguiente</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>Acción siguiente</translation>
    </message>
    <message>
        <source>Choose an instance by clicking it in the game</source>
        <translation>Elegir una instancia con un clic en el juego</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
</context>
<context>
    <name>topple::DebuggerPanel</name>
    <message>
        <source>F3 in an event sheet sets a breakpoint.</source>
        <translation>F3 en una hoja de eventos pone un punto de parada.</translation>
    </message>
    <message>
        <source>Press F5 to play, and the game&apos;s values show here.</source>
        <translation>Pulsa F5 para jugar, y aquí verás los valores del juego.</translation>
    </message>
    <message>
        <source>The breakpoint&apos;s condition has an error: %1</source>
        <translation>La condición del punto de parada tiene un error: %1</translation>
    </message>
    <message>
        <source>Stopped before the marked action.</source>
        <translation>Parado antes de la acción marcada.</translation>
    </message>
    <message>
        <source>Stopped before the marked event&apos;s actions.</source>
        <translation>Parado antes de las acciones del evento marcado.</translation>
    </message>
    <message>
        <source>Paused after frame %1. Click an instance in the game.</source>
        <translation>En pausa tras el fotograma %1. Haz clic en una instancia del juego.</translation>
    </message>
</context>
<context>
    <name>topple::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rehecho: %1</translation>
    </message>
</context>
<context>
    <name>topple::EditedList</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>topple::ExportCommands</name>
    <message>
        <source>Export game…</source>
        <translation>Exportar juego…</translation>
    </message>
    <message>
        <source>Preview in browser</source>
        <translation>Vista previa en el navegador</translation>
    </message>
    <message>
        <source>Problems lists all %1.</source>
        <translation>En Problemas están los %1.</translation>
    </message>
    <message>
        <source>A game with errors cannot be exported.</source>
        <translation>No se puede exportar un juego con errores.</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Mostrar el primero</translation>
    </message>
    <message>
        <source>The game cannot be shown in a browser.</source>
        <translation>No se puede mostrar el juego en un navegador.</translation>
    </message>
    <message>
        <source>The game is at %1, on this computer only.</source>
        <translation>El juego está en %1, solo en este equipo.</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>No se pudo abrir ningún navegador.</translation>
    </message>
</context>
<context>
    <name>topple::ExportDialog</name>
    <message>
        <source>Export game</source>
        <translation>Exportar juego</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Plays in a browser. Upload the zip to a host such as itch.io.</source>
        <translation>Se juega en un navegador. Sube el zip a un sitio como itch.io.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>A program that runs without Topple. Your friend unpacks the archive and runs play.sh.</source>
        <translation>Un programa que funciona sin Topple. Quien lo reciba extrae el archivo comprimido y ejecuta play.sh.</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>Exportar en</translation>
    </message>
    <message>
        <source>The game goes into this folder, and an archive of it goes beside the folder. An earlier export there is replaced.</source>
        <translation>El juego va en esta carpeta, y junto a ella queda un archivo comprimido. Si allí hay una exportación anterior, se reemplaza.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The game was not exported. %1</source>
        <translation>No se exportó el juego. %1</translation>
    </message>
    <message>
        <source>Done. This is the file to give away (%1):</source>
        <translation>Listo. Este es el archivo que puedes repartir (%1):</translation>
    </message>
</context>
<context>
    <name>topple::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Abrir proyecto…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>Cerrar proyecto</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>Vaciar lista</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Abrir ejemplo</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>New empty project</source>
        <translation>Nuevo proyecto vacío</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Import from Construct…</source>
        <translation>Importar de Construct…</translation>
    </message>
</context>
<context>
    <name>topple::FilterForm</name>
    <message>
        <source>Tick the groups that it is in, those that it collides with, and those that its contact and overlap triggers are notified of.</source>
        <translation>Marca en qué grupos está, con cuáles choca y cuáles detecta con sus disparadores de contacto y de superposición.</translation>
    </message>
    <message>
        <source>Two bodies with the same index skip the Collide column: below 0 they never collide, like the limbs of a ragdoll, and above 0 they always do. 0 leaves it to the table.</source>
        <translation>Dos cuerpos con el mismo índice ignoran la columna Chocar: con menos de 0 nunca chocan, como las partes de un muñeco de trapo, y con más de 0 chocan siempre. Con 0 decide la tabla.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Renombrar grupo</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Eliminar grupo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove unknown groups</source>
        <translation>Quitar grupos desconocidos</translation>
    </message>
    <message>
        <source>Group index</source>
        <translation>Índice de grupo</translation>
    </message>
    <message>
        <source>Change group index</source>
        <translation>Cambiar índice de grupo</translation>
    </message>
    <message>
        <source>Filter “%1”</source>
        <translation>Filtro “%1”</translation>
    </message>
    <message>
        <source>Add a filter to fill in its table</source>
        <translation>Añade un filtro para rellenar su tabla</translation>
    </message>
    <message>
        <source>It names groups that do not exist: %1</source>
        <translation>Nombra grupos que no existen: %1</translation>
    </message>
    <message>
        <source>Change filter</source>
        <translation>Cambiar filtro</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>¿Eliminar el grupo “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>topple::FilterList</name>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>Add filter</source>
        <translation>Añadir filtro</translation>
    </message>
    <message>
        <source>Rename filter</source>
        <translation>Renombrar filtro</translation>
    </message>
    <message>
        <source>Duplicate filter</source>
        <translation>Duplicar filtro</translation>
    </message>
    <message>
        <source>Delete filter</source>
        <translation>Eliminar filtro</translation>
    </message>
    <message>
        <source>Nothing yet. Select an object that has Physics, and choose this as its collision filter in Properties.</source>
        <translation>Nada todavía. Selecciona un objeto que tenga Física y elige este filtro de choques en Propiedades.</translation>
    </message>
    <message>
        <source>There are no filters yet, so everything collides with everything. Click Add filter to make one.</source>
        <translation>Aún no hay filtros, así que todo choca con todo. Haz clic en Añadir filtro para crear uno.</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>Filtro %1</translation>
    </message>
    <message>
        <source>Delete the filter “%1”?</source>
        <translation>¿Eliminar el filtro “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>topple::FilterMatrix</name>
    <message>
        <source>Which filters collide</source>
        <translation>Qué filtros chocan</translation>
    </message>
</context>
<context>
    <name>topple::FindPanel</name>
    <message>
        <source>Uses of</source>
        <translation>Usos de</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo encontrado</translation>
    </message>
    <message>
        <source>Find in events</source>
        <translation>Buscar en los eventos</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde buscar</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>Todo el proyecto</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Select an object, a variable, a function or a row that names one first.</source>
        <translation>Selecciona primero un objeto, una variable, una función o una fila que nombre alguno.</translation>
    </message>
    <message>
        <source>Found: %1. The first %2 are listed.</source>
        <translation>Encontrados: %1. Se muestran los primeros %2.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrados: %1</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Nada lo usa.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Type a word. Enter goes to the next place.</source>
        <translation>Escribe una palabra. Intro va al siguiente lugar.</translation>
    </message>
</context>
<context>
    <name>topple::FullscreenWindow</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>Presiona Esc para volver al editor.</translation>
    </message>
</context>
<context>
    <name>topple::GroupTable</name>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Todos los grupos</translation>
    </message>
    <message>
        <source>Also the groups that you add later.</source>
        <translation>También los grupos que añadas después.</translation>
    </message>
    <message>
        <source>A group is a sort of thing, such as Players, Walls or Coins. Click Add group to make one.</source>
        <translation>Un grupo es una clase de cosas, como Jugadores, Paredes o Monedas. Haz clic en Añadir grupo para crear uno.</translation>
    </message>
</context>
<context>
    <name>topple::GuideWindow</name>
    <message>
        <source>Your first game</source>
        <translation>Tu primer juego</translation>
    </message>
    <message>
        <source>first-game.md</source>
        <comment>The file in docs/ that has the guide in this language</comment>
        <translation>first-game.es.md</translation>
    </message>
</context>
<context>
    <name>topple::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>About Topple</source>
        <translation>Acerca de Topple</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Make physics games without programming.&lt;/p&gt;&lt;p&gt;Built with Qt %2, Box2D and Bootstrap Icons.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Crea juegos de física sin programar.&lt;/p&gt;&lt;p&gt;Hecho con Qt %2, Box2D y Bootstrap Icons.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tu primer juego</translation>
    </message>
</context>
<context>
    <name>topple::ImageField</name>
    <message>
        <source>Mixed</source>
        <translation>Varias</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dibujar…</translation>
    </message>
</context>
<context>
    <name>topple::InitialValueField</name>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>topple::InstanceOpener</name>
    <message>
        <source>Edit animations…</source>
        <translation>Editar animaciones…</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Editar texto</translation>
    </message>
    <message>
        <source>Enter keeps the text, Shift+Enter starts a new line, and Esc cancels.</source>
        <translation>Intro guarda el texto, Mayús+Intro empieza otra línea y Esc cancela.</translation>
    </message>
    <message>
        <source>Enter keeps the text, and Esc cancels.</source>
        <translation>Intro guarda el texto y Esc cancela.</translation>
    </message>
</context>
<context>
    <name>topple::InstanceRows</name>
    <message>
        <source>Its layer is locked</source>
        <translation>Su capa está bloqueada</translation>
    </message>
    <message>
        <source>Unlock this instance</source>
        <translation>Desbloquear esta instancia</translation>
    </message>
    <message>
        <source>Lock this instance, so that clicks pass through it</source>
        <translation>Bloquear esta instancia, para que los clics la atraviesen</translation>
    </message>
</context>
<context>
    <name>topple::InstancesPanel</name>
    <message>
        <source>Search instances</source>
        <translation>Buscar instancias</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>Eliminar instancias</translation>
    </message>
    <message>
        <source>What you place on the layout is listed here.</source>
        <translation>Aquí aparece lo que coloques en la escena.</translation>
    </message>
    <message>
        <source>No instance here has such a name.</source>
        <translation>Aquí no hay ninguna instancia con ese nombre.</translation>
    </message>
</context>
<context>
    <name>topple::InstructionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Which object is the condition about?</source>
        <translation>¿Sobre qué objeto es la condición?</translation>
    </message>
    <message>
        <source>Which object is the action for?</source>
        <translation>¿Para qué objeto es la acción?</translation>
    </message>
    <message>
        <source>Search all objects and conditions, such as “key pressed”</source>
        <translation>Busca objetos y condiciones, como “presionar una tecla”</translation>
    </message>
    <message>
        <source>Search all objects and actions, such as “set position”</source>
        <translation>Busca objetos y acciones, como “cambiar posición”</translation>
    </message>
    <message>
        <source>Search conditions</source>
        <translation>Buscar condiciones</translation>
    </message>
    <message>
        <source>Search actions</source>
        <translation>Buscar acciones</translation>
    </message>
    <message>
        <source>1 Object</source>
        <translation>1 Objeto</translation>
    </message>
    <message>
        <source>2 Condition</source>
        <translation>2 Condición</translation>
    </message>
    <message>
        <source>2 Action</source>
        <translation>2 Acción</translation>
    </message>
    <message>
        <source>3 Values</source>
        <translation>3 Valores</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Editar condición</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>Editar acción</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Añadir condición</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Make it an OR block</source>
        <translation>Convertir en bloque O</translation>
    </message>
    <message>
        <source>This event has a trigger already. An OR block can have several: it runs when any one of its conditions is true.</source>
        <translation>Este evento ya tiene un disparador. Un bloque O puede tener varios: se ejecuta cuando se cumple cualquiera de sus condiciones.</translation>
    </message>
</context>
<context>
    <name>topple::ItemPanel</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Click one, in the list or on the picture, to see its settings.</source>
        <translation>Haz clic en uno, en la lista o en la imagen, para ver sus ajustes.</translation>
    </message>
</context>
<context>
    <name>topple::KeyButton</name>
    <message>
        <source>For Enter, Esc, Tab, Shift, Ctrl or Alt, click here first.</source>
        <translation>Para Enter, Esc, Tab, Mayús, Ctrl o Alt, primero haz clic aquí.</translation>
    </message>
    <message>
        <source>Press the key now</source>
        <translation>Presiona la tecla ahora</translation>
    </message>
    <message>
        <source>Click, then press a key</source>
        <translation>Haz clic y presiona una tecla</translation>
    </message>
</context>
<context>
    <name>topple::KindList</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>No hay coincidencias. Prueba con otra palabra.</translation>
    </message>
</context>
<context>
    <name>topple::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>New instances go to the highlighted layer. Upper layers are drawn in front.</source>
        <translation>Las instancias nuevas van a la capa resaltada. Las capas de arriba se dibujan delante.</translation>
    </message>
    <message>
        <source>Instances on this layer</source>
        <translation>Instancias en esta capa</translation>
    </message>
    <message>
        <source>A global layer: other layouts show it too</source>
        <translation>Una capa global: otras escenas también la muestran</translation>
    </message>
    <message>
        <source>The global layer of “%1”</source>
        <translation>La capa global de “%1”</translation>
    </message>
    <message>
        <source>Show this layer in the editor</source>
        <translation>Mostrar esta capa en el editor</translation>
    </message>
    <message>
        <source>Hide this layer in the editor. The game does not change.</source>
        <translation>Ocultar esta capa en el editor. El juego no cambia.</translation>
    </message>
    <message>
        <source>Unlock this layer</source>
        <translation>Desbloquear esta capa</translation>
    </message>
    <message>
        <source>Lock this layer, so that clicks pass through what is on it</source>
        <translation>Bloquear esta capa, para que los clics atraviesen lo que contiene</translation>
    </message>
    <message>
        <source>In the game, this layer starts invisible.</source>
        <translation>En el juego, esta capa empieza invisible.</translation>
    </message>
    <message>
        <source>Instances on this layer. From the global layer: %1</source>
        <translation>Instancias en esta capa. De la capa global: %1</translation>
    </message>
</context>
<context>
    <name>topple::LayersPanel</name>
    <message>
        <source>Add a layout to the project to get layers.</source>
        <translation>Añade una escena al proyecto para tener capas.</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Renombrar capa</translation>
    </message>
    <message>
        <source>Move layer up</source>
        <translation>Subir capa</translation>
    </message>
    <message>
        <source>Move layer down</source>
        <translation>Bajar capa</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ocultar capa</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Mostrar capa</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Reordenar capas</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the instance on it?</source>
        <translation>¿Eliminar la capa “%1” y la instancia que tiene?</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the %2 instances on it?</source>
        <translation>¿Eliminar la capa “%1” y las %2 instancias que tiene?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>It is a global layer, so other layouts will lose what is on it too.</source>
        <translation>Es una capa global, así que otras escenas también perderán lo que hay en ella.</translation>
    </message>
    <message>
        <source>Hide or show in the editor</source>
        <translation>Ocultar o mostrar en el editor</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>Bloquear o desbloquear capa</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Bloquear capa</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Desbloquear capa</translation>
    </message>
    <message>
        <source>Delete the layer “%1”?</source>
        <translation>¿Eliminar la capa “%1”?</translation>
    </message>
    <message>
        <source>These events name it, and will not find it in this layout:</source>
        <translation>Estos eventos la nombran y no la encontrarán en esta escena:</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCanvas</name>
    <message>
        <source>Layout canvas</source>
        <translation>Lienzo de la escena</translation>
    </message>
    <message>
        <source>Nudge instances</source>
        <translation>Mover un poco las instancias</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>Arrastra para mover la vista.</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCommands</name>
    <message>
        <source>Add object…</source>
        <translation>Añadir objeto…</translation>
    </message>
    <message>
        <source>Import images…</source>
        <translation>Importar imágenes…</translation>
    </message>
    <message>
        <source>Edit events</source>
        <translation>Editar eventos</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Cut instances</source>
        <translation>Cortar instancias</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>Eliminar instancias</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover a la capa</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Añadir hoja de eventos</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>Eventos de %1</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>Guardar como conjunto…</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>Colocar conjunto</translation>
    </message>
    <message>
        <source>Rename object…</source>
        <translation>Renombrar objeto…</translation>
    </message>
</context>
<context>
    <name>topple::LogPanel</name>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>The System action Log writes here, and so do the game&apos;s warnings.</source>
        <translation>Aquí escribe la acción Anotar de System, y aquí van los avisos del juego.</translation>
    </message>
</context>
<context>
    <name>topple::LookPicker</name>
    <message>
        <source>Choose any color</source>
        <translation>Elegir cualquier color</translation>
    </message>
    <message>
        <source>Use an image…</source>
        <translation>Usar una imagen…</translation>
    </message>
    <message>
        <source>Remove image</source>
        <translation>Quitar imagen</translation>
    </message>
    <message>
        <source>Draw it…</source>
        <translation>Dibujarlo…</translation>
    </message>
</context>
<context>
    <name>topple::MainWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Project saved.</source>
        <translation>Proyecto guardado.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1 — Topple</source>
        <translation>%1 — Topple</translation>
    </message>
    <message>
        <source>%1 (not saved yet) — Topple</source>
        <translation>%1 (aún sin guardar) — Topple</translation>
    </message>
</context>
<context>
    <name>topple::MotionFeature</name>
    <message>
        <source>Show motion</source>
        <translation>Mostrar el movimiento</translation>
    </message>
    <message>
        <source>Show motion: where things will go in the first three seconds (Ctrl+M)</source>
        <translation>Mostrar el movimiento: adónde irán las cosas en los tres primeros segundos (Ctrl+M)</translation>
    </message>
    <message>
        <source>Nothing moves by itself in the first three seconds.</source>
        <translation>Nada se mueve por sí solo en los tres primeros segundos.</translation>
    </message>
    <message>
        <source>Working out the motion: %1%. Ctrl+M cancels.</source>
        <translation>Calculando el movimiento: %1 %. Ctrl+M lo cancela.</translation>
    </message>
</context>
<context>
    <name>topple::NumberBox</name>
    <message>
        <source>“%1” is not a number. Type one such as 12 or 0.5.</source>
        <translation>“%1” no es un número. Escribe uno, como 12 o 0.5.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for width</comment>
        <translation>↔</translation>
    </message>
    <message>
        <source>H</source>
        <comment>one letter for height</comment>
        <translation>↕</translation>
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
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>No hay resultados. Prueba con menos palabras o más cortas.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>This cannot be used here.</source>
        <translation>Esto no se puede usar aquí.</translation>
    </message>
</context>
<context>
    <name>topple::OutsideWatcher</name>
    <message>
        <source>Another program changed the project, but that cannot be read yet. %1</source>
        <translation>Otro programa cambió el proyecto, pero aún no se puede leer. %1</translation>
    </message>
    <message>
        <source>Another program changed what you have changed too.</source>
        <translation>Otro programa cambió algo que tú también has cambiado.</translation>
    </message>
    <message>
        <source>You both changed %1. If you take theirs, Undo brings yours back. If you keep yours, nothing is reloaded, and saving will ask again.</source>
        <translation>Ambos cambiaron %1. Si tomas lo suyo, Deshacer recupera lo tuyo. Si conservas lo tuyo, no se recarga nada y al guardar se volverá a preguntar.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar lo mío</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Tomar lo suyo</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>Recargar archivos cambiados</translation>
    </message>
    <message>
        <source>Reloaded what another program changed: %1</source>
        <translation>Se recargó lo que cambió otro programa: %1</translation>
    </message>
</context>
<context>
    <name>topple::OverlayLegend</name>
    <message>
        <source>Awake</source>
        <translation>Despierto</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Dormido</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Cinemático</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Ray hit</source>
        <translation>Impacto de rayo</translation>
    </message>
    <message>
        <source>Legend of the physics overlay</source>
        <translation>Leyenda de las marcas de física</translation>
    </message>
</context>
<context>
    <name>topple::PageTabs</name>
    <message>
        <source>Double-click a layout or an event sheet in the Project panel to open it.</source>
        <translation>Haz doble clic en una escena o en una hoja de eventos del panel Proyecto para abrirla.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Open another layout or event sheet first, to have two to put side by side.</source>
        <translation>Abre antes otra escena u hoja de eventos, para tener dos que poner lado a lado.</translation>
    </message>
    <message>
        <source>Move to the other side</source>
        <translation>Mover al otro lado</translation>
    </message>
    <message>
        <source>Show beside the others</source>
        <translation>Mostrar junto a las demás</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close the others</source>
        <translation>Cerrar las demás</translation>
    </message>
</context>
<context>
    <name>topple::PaletteEntries</name>
    <message>
        <source>This tab</source>
        <translation>Esta pestaña</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Show or hide the %1 panel</source>
        <translation>Mostrar u ocultar el panel %1</translation>
    </message>
    <message>
        <source>Group in %1</source>
        <translation>Grupo en %1</translation>
    </message>
    <message>
        <source>Function in %1</source>
        <translation>Función en %1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Hoja de eventos</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
</context>
<context>
    <name>topple::ParameterForm</name>
    <message>
        <source>A value can be a number, a calculation such as Mouse.X + 10, or text in quotes. &amp; joins text: &quot;Score: &quot; &amp; Score</source>
        <translation>Un valor puede ser un número, un cálculo como Mouse.X + 10 o un texto entre comillas. &amp; une textos: &quot;Score: &quot; &amp; Score</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
</context>
<context>
    <name>topple::ParameterList</name>
    <message>
        <source>Such as points</source>
        <translation>Por ejemplo, puntos</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove it, and its value from every call</source>
        <translation>Quitarlo, y quitar su valor de todas las llamadas</translation>
    </message>
    <message>
        <source>None yet. A parameter is a value that each call hands in, and that the function reads like a variable.</source>
        <translation>Aún no hay ninguno. Un parámetro es un valor que se entrega en cada llamada y que la función lee como una variable.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>Añadir parámetro</translation>
    </message>
</context>
<context>
    <name>topple::ParameterRow</name>
    <message>
        <source>List what can be inserted (Ctrl+Space)</source>
        <translation>Ver qué se puede insertar (Ctrl+Espacio)</translation>
    </message>
    <message>
        <source>Put in quotes</source>
        <translation>Poner entre comillas</translation>
    </message>
    <message>
        <source>%1 Text goes between double quotes.</source>
        <translation>%1 El texto va entre comillas dobles.</translation>
    </message>
    <message>
        <source>Work the value out with an expression (Ctrl+E)</source>
        <translation>Calcular el valor con una expresión (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>topple::PartActions</name>
    <message>
        <source>Add layout</source>
        <translation>Añadir escena</translation>
    </message>
    <message>
        <source>Layout %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Añadir hoja de eventos</translation>
    </message>
    <message>
        <source>Event sheet %1</source>
        <translation>Hoja de eventos %1</translation>
    </message>
    <message>
        <source>Duplicate layout</source>
        <translation>Duplicar escena</translation>
    </message>
    <message>
        <source>Rename object</source>
        <translation>Renombrar objeto</translation>
    </message>
    <message>
        <source>Rename layout</source>
        <translation>Renombrar escena</translation>
    </message>
    <message>
        <source>Rename event sheet</source>
        <translation>Renombrar hoja de eventos</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>Renombrar proyecto</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Set first layout</source>
        <translation>Cambiar primera escena</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete layout</source>
        <translation>Eliminar escena</translation>
    </message>
    <message>
        <source>Delete event sheet</source>
        <translation>Eliminar hoja de eventos</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>Eliminar objeto</translation>
    </message>
    <message>
        <source>Rename assembly</source>
        <translation>Renombrar conjunto</translation>
    </message>
    <message>
        <source>Delete assembly</source>
        <translation>Eliminar conjunto</translation>
    </message>
    <message>
        <source>Delete family</source>
        <translation>Eliminar familia</translation>
    </message>
    <message>
        <source>Delete file</source>
        <translation>Eliminar archivo</translation>
    </message>
    <message>
        <source>Rename family</source>
        <translation>Renombrar familia</translation>
    </message>
    <message>
        <source>Rename file</source>
        <translation>Renombrar archivo</translation>
    </message>
    <message>
        <source>Duplicate object</source>
        <translation>Duplicar objeto</translation>
    </message>
    <message>
        <source>Duplicate event sheet</source>
        <translation>Duplicar hoja de eventos</translation>
    </message>
</context>
<context>
    <name>topple::PictureDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ajustar a la ventana</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>topple::PreviewBanner</name>
    <message>
        <source>Hide this message</source>
        <translation>Ocultar este mensaje</translation>
    </message>
</context>
<context>
    <name>topple::PreviewControl</name>
    <message>
        <source>Play layout</source>
        <translation>Jugar escena</translation>
    </message>
    <message>
        <source>Play project</source>
        <translation>Jugar proyecto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Step one frame</source>
        <translation>Avanzar un fotograma</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>topple::PreviewNotices</name>
    <message>
        <source>Warning %1: %2</source>
        <translation>Aviso %1: %2</translation>
    </message>
    <message>
        <source>Events with errors are left out of the game. The Problems panel lists them.</source>
        <translation>Los eventos con errores se quedan fuera del juego. Puedes verlos en el panel Problemas.</translation>
    </message>
    <message>
        <source>The project has errors, so parts of it are left out of the game. The Problems panel lists them.</source>
        <translation>El proyecto tiene errores, así que algunas partes se quedan fuera del juego. Puedes verlos en el panel Problemas.</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Ver dónde</translation>
    </message>
    <message>
        <source>The game has quit.</source>
        <translation>El juego se ha cerrado.</translation>
    </message>
    <message>
        <source>The game&apos;s stored values and saved games have been cleared.</source>
        <translation>Se han borrado los valores almacenados y las partidas guardadas del juego.</translation>
    </message>
    <message>
        <source>The game goes on as it was before your last change. %1</source>
        <translation>El juego sigue como estaba antes de tu último cambio. %1</translation>
    </message>
    <message>
        <source>The replay has been saved as %1.</source>
        <translation>La repetición se ha guardado como %1.</translation>
    </message>
</context>
<context>
    <name>topple::PreviewPage</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Show bodies</source>
        <translation>Ver cuerpos</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Outline the physics bodies, and mark their contacts, joints and ray casts</source>
        <translation>Mostrar el contorno de los cuerpos físicos y marcar sus contactos, uniones y rayos</translation>
    </message>
    <message>
        <source>Clear stored data…</source>
        <translation>Borrar datos almacenados…</translation>
    </message>
    <message>
        <source>Clear stored data: forget the values and saved games that this game has kept</source>
        <translation>Borrar datos almacenados: olvidar los valores y las partidas que ha guardado este juego</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>The preview is muted. Click to hear it again</source>
        <translation>La vista previa está silenciada. Haz clic para volver a oírla</translation>
    </message>
    <message>
        <source>Mute the preview</source>
        <translation>Silenciar la vista previa</translation>
    </message>
    <message>
        <source>Clear this game&apos;s stored data?</source>
        <translation>¿Borrar los datos almacenados de este juego?</translation>
    </message>
    <message>
        <source>Its stored values, such as high scores, and its saved games are removed from this computer. The project is not changed.</source>
        <translation>Sus valores almacenados, como los récords, y sus partidas guardadas se eliminan de este equipo. El proyecto no cambia.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStage</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Try your game here</source>
        <translation>Prueba aquí tu juego</translation>
    </message>
    <message>
        <source>Press F5 to play the current layout, or F4 to play the project from its first layout.</source>
        <translation>Presiona F5 para jugar la escena actual, o F4 para jugar el proyecto desde su primera escena.</translation>
    </message>
    <message>
        <source>Playing never changes your project.</source>
        <translation>Jugar nunca cambia tu proyecto.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStatus</name>
    <message>
        <source>Paused at frame %1</source>
        <translation>En pausa en el fotograma %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>The game has the keyboard</source>
        <translation>El teclado controla el juego</translation>
    </message>
    <message>
        <source>Click the game to play</source>
        <translation>Haz clic en el juego para jugar</translation>
    </message>
</context>
<context>
    <name>topple::ProblemsPanel</name>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>No problems found. Press F5 to play.</source>
        <translation>No hay problemas. Presiona F5 para jugar.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>topple::ProfilerPanel</name>
    <message>
        <source>Part of a frame</source>
        <translation>Parte del fotograma</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Slowest events</source>
        <translation>Eventos más lentos</translation>
    </message>
    <message>
        <source>The mean of the last half second. At 60 frames a second, a frame may take 16.7 ms</source>
        <translation>La media del último medio segundo. A 60 fotogramas por segundo, cada uno puede durar 16,7 ms</translation>
    </message>
    <message>
        <source>Without their sub-events. The sheets show each event and group with those</source>
        <translation>Sin sus subeventos. Las hojas muestran cada evento y cada grupo con ellos</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>Comportamientos</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1, evento %2</translation>
    </message>
</context>
<context>
    <name>topple::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>topple::ProjectMenu</name>
    <message>
        <source>P&amp;roject</source>
        <translation>&amp;Proyecto</translation>
    </message>
    <message>
        <source>Project properties</source>
        <translation>Propiedades del proyecto</translation>
    </message>
    <message>
        <source>Collision filters…</source>
        <translation>Filtros de choques…</translation>
    </message>
</context>
<context>
    <name>topple::ProjectPanel</name>
    <message>
        <source>Nothing in the project has that name.</source>
        <translation>Nada en el proyecto se llama así.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>Buscar en el panel Proyecto</translation>
    </message>
</context>
<context>
    <name>topple::ProjectRows</name>
    <message>
        <source>Layouts</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Event sheets</source>
        <translation>Hojas de eventos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Add an object…</source>
        <translation>Añadir un objeto…</translation>
    </message>
    <message>
        <source>The project&apos;s settings and global variables</source>
        <translation>Los ajustes y las variables globales del proyecto</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The game starts on this layout</source>
        <translation>El juego empieza en esta escena</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place an instance</source>
        <translation>Arrástralo a una escena para colocar una instancia</translation>
    </message>
    <message>
        <source>Assemblies</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Instances and their joints, kept as one thing, such as a car or a ragdoll</source>
        <translation>Instancias y sus uniones, guardadas como una sola cosa, como un coche o un muñeco de trapo</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place a copy</source>
        <translation>Arrástralo a una escena para colocar una copia</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Objects that events can treat as one, such as all enemies</source>
        <translation>Objetos que los eventos pueden tratar como uno solo, como todos los enemigos</translation>
    </message>
    <message>
        <source>Sound effects and music. Drop OGG, WAV, MP3 or FLAC files here.</source>
        <translation>Efectos de sonido y música. Suelta aquí archivos OGG, WAV, MP3 o FLAC.</translation>
    </message>
    <message>
        <source>Lettering for texts. Drop TTF or OTF files here.</source>
        <translation>Tipos de letra para los textos. Suelta aquí archivos TTF u OTF.</translation>
    </message>
    <message>
        <source>Data that events can read, such as levels or a list of words</source>
        <translation>Datos que los eventos pueden leer, como niveles o una lista de palabras</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself.</source>
        <translation>No se coloca en una escena. El juego crea uno por sí solo.</translation>
    </message>
</context>
<context>
    <name>topple::ProjectSession</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Layout 1</source>
        <translation>Escena 1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Event sheet 1</source>
        <translation>Hoja de eventos 1</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>“%1” cannot be found.</source>
        <translation>No se encuentra “%1”.</translation>
    </message>
    <message>
        <source>It was at %1. It may have been moved or deleted, or be on a drive that is not connected.</source>
        <translation>Estaba en %1. Puede que se haya movido o eliminado, o que esté en una unidad desconectada.</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>Renombrar proyecto</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de “%1”?</translation>
    </message>
    <message>
        <source>If you don&apos;t save them, they will be lost.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>No se pudo abrir el proyecto.</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>No se pudo guardar el proyecto.</translation>
    </message>
    <message>
        <source>%1

Your work is still here in the editor.</source>
        <translation>%1

Tu trabajo sigue aquí, en el editor.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Something else has changed this project since you opened it.</source>
        <translation>Algo más cambió este proyecto desde que lo abriste.</translation>
    </message>
    <message>
        <source>Another Topple window or another program changed %1. Saving here would undo that.</source>
        <translation>Otra ventana de Topple u otro programa cambió %1. Si guardas aquí, ese cambio se perderá.</translation>
    </message>
    <message>
        <source>Replace with mine</source>
        <translation>Reemplazar con el mío</translation>
    </message>
    <message>
        <source>Topple and Construct projects</source>
        <translation>Proyectos de Topple y de Construct</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>Importar de Construct</translation>
    </message>
    <message>
        <source>Construct 2 and Construct 3 projects</source>
        <translation>Proyectos de Construct 2 y Construct 3</translation>
    </message>
    <message>
        <source>A part of the project could not be read.</source>
        <translation>No se pudo leer una parte del proyecto.</translation>
    </message>
    <message>
        <source>%1

The rest is open, and saving leaves what is damaged as it is. Problems lists all of that. Mend the file and it is reloaded, or try File › Restore earlier version.</source>
        <translation>%1

El resto está abierto, y al guardar lo dañado se deja como está. Problemas lo enumera todo. Repara el archivo y se recargará, o prueba Archivo › Restaurar versión anterior.</translation>
    </message>
    <message>
        <source>Saving will drop the comments that were typed into a file.</source>
        <translation>Al guardar se perderán los comentarios escritos en un archivo.</translation>
    </message>
    <message>
        <source>They are in %1. To keep such a note, give it a key that starts with $, or make it a comment in an event sheet.</source>
        <translation>Están en %1. Para conservar una nota así, dale una clave que empiece por $ o conviértela en un comentario de una hoja de eventos.</translation>
    </message>
</context>
<context>
    <name>topple::ProjectTree</name>
    <message>
        <source>Add layout</source>
        <translation>Añadir escena</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Añadir hoja de eventos</translation>
    </message>
    <message>
        <source>Add object…</source>
        <translation>Añadir objeto…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Start the game here</source>
        <translation>Empezar el juego aquí</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>Guardar como conjunto…</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>Colocar en la escena</translation>
    </message>
    <message>
        <source>Add family…</source>
        <translation>Añadir familia…</translation>
    </message>
    <message>
        <source>Import sounds…</source>
        <translation>Importar sonidos…</translation>
    </message>
    <message>
        <source>Import fonts…</source>
        <translation>Importar fuentes…</translation>
    </message>
    <message>
        <source>New data file…</source>
        <translation>Nuevo archivo de datos…</translation>
    </message>
    <message>
        <source>Import data files…</source>
        <translation>Importar archivos de datos…</translation>
    </message>
    <message>
        <source>Add a data file</source>
        <translation>Añadir un archivo de datos</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>Elegir miembros…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Añadir carpeta</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Buscar todas las referencias</translation>
    </message>
    <message>
        <source>Move to folder…</source>
        <translation>Mover a una carpeta…</translation>
    </message>
</context>
<context>
    <name>topple::PropertiesPanel</name>
    <message>
        <source>Add behavior</source>
        <translation>Añadir comportamiento</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
</context>
<context>
    <name>topple::RecentCard</name>
    <message>
        <source>Not found</source>
        <translation>No se encuentra</translation>
    </message>
</context>
<context>
    <name>topple::RecordingFiles</name>
    <message>
        <source>Replays and game tests (*.replay.json *.test.json)</source>
        <translation>Repeticiones y pruebas del juego (*.replay.json *.test.json)</translation>
    </message>
    <message>
        <source>Save as a game test…</source>
        <translation>Guardar como prueba del juego…</translation>
    </message>
    <message>
        <source>Save as a replay…</source>
        <translation>Guardar como repetición…</translation>
    </message>
    <message>
        <source>The test was not saved. %1</source>
        <translation>La prueba no se ha guardado. %1</translation>
    </message>
    <message>
        <source>Add game test</source>
        <translation>Añadir una prueba del juego</translation>
    </message>
    <message>
        <source>Save as a replay</source>
        <translation>Guardar como repetición</translation>
    </message>
    <message>
        <source>The replay was not saved. %1</source>
        <translation>La repetición no se ha guardado. %1</translation>
    </message>
</context>
<context>
    <name>topple::Recovery</name>
    <message>
        <source>No copy of your unsaved work could be kept, so save soon. %1</source>
        <translation>No se pudo conservar una copia de tu trabajo sin guardar, así que guarda pronto. %1</translation>
    </message>
    <message>
        <source>Your work is open as a new project.</source>
        <translation>Tu trabajo está abierto como un proyecto nuevo.</translation>
    </message>
    <message>
        <source>The project at %1 has been changed or moved since, so it is left as it is.</source>
        <translation>El proyecto de %1 se ha cambiado o movido desde entonces, así que se deja como está.</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Recover your unsaved work on “%1”?</source>
        <translation>¿Recuperar tu trabajo sin guardar en “%1”?</translation>
    </message>
    <message>
        <source>Topple was not closed properly. It kept a copy on %1. If you cancel, it asks again the next time.</source>
        <translation>Topple no se cerró correctamente. Conservó una copia el %1. Si cancelas, volverá a preguntar la próxima vez.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>Eliminar la copia</translation>
    </message>
    <message>
        <source>The copy could not be opened.</source>
        <translation>No se pudo abrir la copia.</translation>
    </message>
</context>
<context>
    <name>topple::RowWidget</name>
    <message>
        <source>This instance has a value of its own</source>
        <translation>Esta instancia tiene un valor propio</translation>
    </message>
    <message>
        <source>All instances of the object share this</source>
        <translation>Todas las instancias del objeto comparten esto</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>This object has a value of its own, in place of the family&apos;s</source>
        <translation>Este objeto tiene un valor propio, en lugar del de la familia</translation>
    </message>
</context>
<context>
    <name>topple::RunningObjects</name>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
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
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Guardar en</translation>
    </message>
    <message>
        <source>Type a name for the project.</source>
        <translation>Escribe un nombre para el proyecto.</translation>
    </message>
    <message>
        <source>Choose the folder to save in, or type its whole path.</source>
        <translation>Elige la carpeta donde guardar o escribe su ruta completa.</translation>
    </message>
    <message>
        <source>%1 already exists and is not an empty folder. Choose another name or place.</source>
        <translation>%1 ya existe y no es una carpeta vacía. Elige otro nombre u otro lugar.</translation>
    </message>
    <message>
        <source>The project gets a folder of its own:
%1</source>
        <translation>El proyecto tendrá su propia carpeta:
%1</translation>
    </message>
</context>
<context>
    <name>topple::SavedVersions</name>
    <message>
        <source>Restore earlier version</source>
        <translation>Restaurar versión anterior</translation>
    </message>
    <message>
        <source>The project was saved, but not kept among its earlier versions. %1</source>
        <translation>El proyecto se guardó, pero no se conservó entre sus versiones anteriores. %1</translation>
    </message>
    <message>
        <source>Each save adds one</source>
        <translation>Cada guardado añade una</translation>
    </message>
    <message>
        <source>That version could not be opened.</source>
        <translation>No se pudo abrir esa versión.</translation>
    </message>
    <message>
        <source>This is the earlier version. Save to keep it, or Undo to go back.</source>
        <translation>Esta es la versión anterior. Guarda para conservarla, o usa Deshacer para volver.</translation>
    </message>
    <message>
        <source>Last saved: %1</source>
        <translation>Último guardado: %1</translation>
    </message>
    <message>
        <source>%1 back: %2</source>
        <translation>%1 atrás: %2</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1 (dañada)</translation>
    </message>
</context>
<context>
    <name>topple::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Más grande</translation>
    </message>
    <message>
        <source>The language and the text size change the next time Topple starts.</source>
        <translation>El idioma y el tamaño del texto cambian al volver a abrir Topple.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Tamaño de cuadrícula</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Mostrar la cuadrícula</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Ajustar a la cuadrícula</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Proyectos</translation>
    </message>
    <message>
        <source>Keep them in</source>
        <translation>Guardarlos en</translation>
    </message>
    <message>
        <source>Where Save and Open look first. Saving a project somewhere else changes it.</source>
        <translation>Donde Guardar y Abrir miran primero. Cambia si guardas un proyecto en otro sitio.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Folder for projects</source>
        <translation>Carpeta de proyectos</translation>
    </message>
    <message>
        <source>Open the last project when Topple starts</source>
        <translation>Abrir el último proyecto al iniciar Topple</translation>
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
        <translation>Añadir “Si no”</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Mover hacia afuera</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Mover hacia adentro</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Sub-event</source>
        <translation>Subevento</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Añadir evento</translation>
    </message>
    <message>
        <source>Add event above</source>
        <translation>Añadir evento encima</translation>
    </message>
    <message>
        <source>Add blank event</source>
        <translation>Añadir evento vacío</translation>
    </message>
    <message>
        <source>Add sub-event</source>
        <translation>Añadir subevento</translation>
    </message>
    <message>
        <source>Add blank sub-event</source>
        <translation>Añadir subevento vacío</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Añadir condición</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>Añadir comentario</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>Desactivar o activar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Add local variable</source>
        <translation>Añadir variable local</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Añadir función</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>Incluir hoja</translation>
    </message>
    <message>
        <source>Make or undo OR block</source>
        <translation>Crear o deshacer bloque O</translation>
    </message>
    <message>
        <source>Put in a new group</source>
        <translation>Poner en un grupo nuevo</translation>
    </message>
    <message>
        <source>Go to function or sheet</source>
        <translation>Ir a la función o la hoja</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Plegar o desplegar</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Plegar todo</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Desplegar todo</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Cambiar un valor</translation>
    </message>
    <message>
        <source>Replace object…</source>
        <translation>Reemplazar objeto…</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Add or remove bookmark</source>
        <translation>Añadir o quitar marcador</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Marcador siguiente</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Marcador anterior</translation>
    </message>
    <message>
        <source>List bookmarks</source>
        <translation>Listar marcadores</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Add or remove breakpoint</source>
        <translation>Poner o quitar un punto de parada</translation>
    </message>
    <message>
        <source>Breakpoint with a condition…</source>
        <translation>Punto de parada con condición…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de parada</translation>
    </message>
</context>
<context>
    <name>topple::SheetView</name>
    <message>
        <source>Event sheet</source>
        <translation>Hoja de eventos</translation>
    </message>
    <message>
        <source>Double-click to change this value (F2)</source>
        <translation>Haz doble clic para cambiar este valor (F2)</translation>
    </message>
    <message>
        <source>The game stops here (F3)</source>
        <translation>El juego se para aquí (F3)</translation>
    </message>
    <message>
        <source>The game stops here when %1</source>
        <translation>El juego se para aquí cuando %1</translation>
    </message>
</context>
<context>
    <name>topple::StartPage</name>
    <message>
        <source>Make physics games without programming.</source>
        <translation>Crea juegos de física sin programar.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Abrir proyecto…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>No examples are installed.</source>
        <translation>No hay ejemplos instalados.</translation>
    </message>
    <message>
        <source>An example opens as a copy, so change anything you like.</source>
        <translation>Los ejemplos se abren como una copia, así que cambia lo que quieras.</translation>
    </message>
    <message>
        <source>The projects that you save will be listed here.</source>
        <translation>Aquí aparecerán los proyectos que guardes.</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>Nuevo a partir de una plantilla</translation>
    </message>
</context>
<context>
    <name>topple::SubjectHeader</name>
    <message>
        <source>Editing the object</source>
        <translation>Editando el objeto</translation>
    </message>
    <message>
        <source>Editing one instance</source>
        <translation>Editando una instancia</translation>
    </message>
    <message>
        <source>Editing %1 instances</source>
        <translation>Editando %1 instancias</translation>
    </message>
    <message>
        <source>This instance</source>
        <translation>Esta instancia</translation>
    </message>
    <message>
        <source>These %1</source>
        <translation>Estas %1</translation>
    </message>
    <message>
        <source>Changes apply only to what is selected.</source>
        <translation>Los cambios solo se aplican a lo seleccionado.</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Cada %1</translation>
    </message>
    <message>
        <source>Changes apply to every %1, and to those that you add later.</source>
        <translation>Los cambios se aplican a cada %1, también a las instancias que añadas después.</translation>
    </message>
</context>
<context>
    <name>topple::TestsPanel</name>
    <message>
        <source>Run all</source>
        <translation>Ejecutar todas</translation>
    </message>
    <message>
        <source>Run this one</source>
        <translation>Ejecutar esta</translation>
    </message>
    <message>
        <source>Show in the preview</source>
        <translation>Mostrar en la vista previa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Game tests</source>
        <translation>Pruebas del juego</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed.</source>
        <translation>Superadas: %1. Fallidas: %2.</translation>
    </message>
    <message>
        <source>No tests yet. Play, and then choose Play › Save as a game test.</source>
        <translation>Aún no hay pruebas. Juega, y luego elige Jugar › Guardar como prueba del juego.</translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation>El proyecto ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Delete game test</source>
        <translation>Eliminar la prueba del juego</translation>
    </message>
</context>
<context>
    <name>topple::TimelineBar</name>
    <message>
        <source>Pause, or go on (F6)</source>
        <translation>Pausar, o seguir (F6)</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Forget what was recorded after this frame, and play on yourself</source>
        <translation>Olvidar lo grabado después de este fotograma, y seguir jugando tú</translation>
    </message>
    <message>
        <source>Playing up to that frame…</source>
        <translation>Jugando hasta ese fotograma…</translation>
    </message>
    <message>
        <source>Keep this recording, as a game test or a replay</source>
        <translation>Conservar esta grabación, como prueba del juego o como repetición</translation>
    </message>
    <message>
        <source>Drawing trails…</source>
        <translation>Dibujando las estelas…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Pause, and draw where things will go from this frame on</source>
        <translation>Pausar, y dibujar adónde irán las cosas a partir de este fotograma</translation>
    </message>
    <message>
        <source>How far ahead the trails go</source>
        <translation>Hasta dónde llegan las estelas</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Replaying what you did, without sound.</source>
        <translation>Repitiendo lo que hiciste, sin sonido.</translation>
    </message>
    <message>
        <source>Change an event or a property to see what would have happened.</source>
        <translation>Cambia un evento o una propiedad para ver qué habría pasado.</translation>
    </message>
    <message>
        <source>Orange: with your change. Dashed: as it was.</source>
        <translation>En naranja: con tu cambio. A trazos: como fue.</translation>
    </message>
    <message>
        <source>Following what you chose. Ctrl+click adds more, and a second click lets go.</source>
        <translation>Siguiendo lo que elegiste. Ctrl+clic añade más, y un segundo clic lo suelta.</translation>
    </message>
    <message>
        <source>Following all that moves. Click one to follow it alone.</source>
        <translation>Siguiendo todo lo que se mueve. Haz clic en algo para seguir solo eso.</translation>
    </message>
</context>
<context>
    <name>topple::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag back to any frame. The arrow keys go by one frame</source>
        <translation>Arrastra hasta cualquier fotograma. Las flechas van de uno en uno</translation>
    </message>
</context>
<context>
    <name>topple::TraceBar</name>
    <message>
        <source>Replace the other elements</source>
        <translation>Reemplazar los demás elementos</translation>
    </message>
    <message>
        <source>More points follow the image more closely. Fewer are faster, and snag less.</source>
        <translation>Con más puntos sigue mejor la imagen. Con menos va más rápido y se engancha menos.</translation>
    </message>
    <message>
        <source>Detail of the trace</source>
        <translation>Detalle del calco</translation>
    </message>
    <message>
        <source>Trace image</source>
        <translation>Calcar</translation>
    </message>
    <message>
        <source>There is no image to trace. Give the object one in Properties first.</source>
        <translation>No hay ninguna imagen que calcar. Primero dale una al objeto en Propiedades.</translation>
    </message>
    <message>
        <source>The image is completely clear, so there is nothing to trace.</source>
        <translation>La imagen es totalmente transparente, así que no hay nada que calcar.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
</context>
<context>
    <name>topple::TreeFolders</name>
    <message>
        <source>Rename folder</source>
        <translation>Renombrar carpeta</translation>
    </message>
    <message>
        <source>Delete folder</source>
        <translation>Eliminar carpeta</translation>
    </message>
    <message>
        <source>The folder is gone, but what was in it is still in the project.</source>
        <translation>La carpeta ya no está, pero lo que contenía sigue en el proyecto.</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Una carpeta nueva</translation>
    </message>
    <message>
        <source>No folder</source>
        <translation>Sin carpeta</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Añadir carpeta</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>Mover a una carpeta</translation>
    </message>
</context>
<context>
    <name>topple::ValueEditor</name>
    <message>
        <source>Enter keeps it, Esc cancels, Tab goes to the next value.</source>
        <translation>Intro lo acepta, Esc cancela, Tab pasa al siguiente valor.</translation>
    </message>
    <message>
        <source>Change value</source>
        <translation>Cambiar valor</translation>
    </message>
    <message>
        <source>The value was not changed. %1</source>
        <translation>El valor no se ha cambiado. %1</translation>
    </message>
</context>
<context>
    <name>topple::ValueList</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>UID %1</source>
        <translation>UID %1</translation>
    </message>
    <message>
        <source>Double-click to change it in the running game</source>
        <translation>Haz doble clic para cambiarlo en el juego en marcha</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Vigilar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>topple::ValuePicker</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>Nueva variable…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>Editar filtros…</translation>
    </message>
    <message>
        <source>None yet. Select instances in a layout, and save them as an assembly.</source>
        <translation>Aún no hay ninguno. Selecciona instancias en una escena y guárdalas como conjunto.</translation>
    </message>
    <message>
        <source>None yet. Press G in an event sheet to add a group.</source>
        <translation>Aún no hay ninguno. Presiona G en una hoja de eventos para añadir un grupo.</translation>
    </message>
    <message>
        <source>None yet. Add a sound in the Project panel.</source>
        <translation>Aún no hay ninguno. Añade un sonido en el panel Proyecto.</translation>
    </message>
    <message>
        <source>None yet. Add a data file in the Project panel.</source>
        <translation>Aún no hay ninguno. Añade un archivo de datos en el panel Proyecto.</translation>
    </message>
</context>
<context>
    <name>topple::ViewControls</name>
    <message>
        <source>Show physics outlines</source>
        <translation>Mostrar contornos físicos</translation>
    </message>
    <message>
        <source>Show grid</source>
        <translation>Mostrar cuadrícula</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>Ajustar a la cuadrícula</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Tamaño de cuadrícula</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Tamaño real</translation>
    </message>
    <message>
        <source>Fit the viewport</source>
        <translation>Encuadrar la vista del jugador</translation>
    </message>
    <message>
        <source>Fit the whole layout</source>
        <translation>Encuadrar toda la escena</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Show joints</source>
        <translation>Mostrar uniones</translation>
    </message>
    <message>
        <source>Line up with other things while moving</source>
        <translation>Alinear con otras cosas al mover</translation>
    </message>
</context>
<context>
    <name>topple::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Cerrar pestaña</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>Buscar en el panel Proyecto</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Paleta de comandos…</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Move tab to the other side</source>
        <translation>Mover la pestaña al otro lado</translation>
    </message>
</context>
<context>
    <name>topple::WatchList</name>
    <message>
        <source>Watch</source>
        <translation>Vigilar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Last 5 s</source>
        <translation>Últimos 5 s</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Nueva expresión vigilada</translation>
    </message>
    <message>
        <source>Type an expression to watch, and press Enter</source>
        <translation>Escribe una expresión que vigilar, y pulsa Intro</translation>
    </message>
</context>
<context>
    <name>topple::Workbench</name>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>Mostrar u ocultar el panel Problemas</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Depurador</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Perfilador</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
</context>
</TS>
