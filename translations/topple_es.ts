<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ActiveLayerBadge</name>
    <message>
        <source>New objects go on layer: %1</source>
        <translation>Los objetos nuevos van a la capa: %1</translation>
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
        <source>This version of Topple cannot run OR blocks.</source>
        <translation>Esta versión de Topple no puede ejecutar bloques “O” (OR).</translation>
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
        <source>No layout uses this event sheet, so its events never run. Choose it in a layout&apos;s properties.</source>
        <translation>Ninguna escena usa esta hoja de eventos, así que sus eventos nunca se ejecutan. Elígela en las propiedades de una escena.</translation>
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
        <source>Only an event can have sub-events.</source>
        <translation>Solo un evento puede tener subeventos.</translation>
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
        <source>“{0}” and “{1}” are both triggers. An event and its sub-events can have only one between them.</source>
        <translation>“{0}” y “{1}” son disparadores. Entre un evento y sus subeventos solo puede haber uno.</translation>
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
        <source>Only events can be changed while the game runs.</source>
        <translation>Con el juego en marcha solo se pueden cambiar los eventos.</translation>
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
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Aim with the mouse and knock the kings off their towers.</source>
        <translation>Apunta con el ratón y derriba a los reyes de sus torres.</translation>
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
        <source>JSON allows no comma before a closing bracket or brace.</source>
        <translation>JSON no permite una coma antes de cerrar un corchete o una llave.</translation>
    </message>
    <message>
        <source>JSON allows no comments.</source>
        <translation>JSON no permite comentarios.</translation>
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
        <source>A polygon needs three points that are not on one line.</source>
        <translation>Un polígono necesita tres puntos que no estén en línea recta.</translation>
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
        <source>A step needs one of: press, release, pointer, wheel, frames, expect.</source>
        <translation>Un paso necesita una de estas claves: press, release, pointer, wheel, frames, expect.</translation>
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
        <source>“{0}” is too large. An image can have at most {1} MB.</source>
        <translation>“{0}” es demasiado grande. Una imagen puede ocupar como máximo {1} MB.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>El archivo “{0}” está dañado o no es una imagen PNG, JPEG, WebP o SVG.</translation>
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
        <source>Add the Physics behavior to make it fall, bounce and collide.</source>
        <translation>Añade el comportamiento Física para que caiga, rebote y choque.</translation>
    </message>
    <message>
        <source>A fixed body: nothing can push it.</source>
        <translation>Un cuerpo fijo: nada puede empujarlo.</translation>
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
        <source>Makes a new instance here, at the same angle. The actions after this one apply to the new ones alone.</source>
        <translation>Crea una instancia nueva aquí, con el mismo ángulo. Las acciones siguientes solo se aplican a las nuevas.</translation>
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
        <source>Moves it at once to where another object is.</source>
        <translation>Lo lleva al instante adonde está otro objeto.</translation>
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
        <source>In pixels.</source>
        <translation>En píxeles.</translation>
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
        <source>Tests its speed in pixels per second. A push in this same frame does not count yet.</source>
        <translation>Comprueba su velocidad en píxeles por segundo. Un empuje en este mismo fotograma todavía no cuenta.</translation>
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
        <source>A dynamic body falls and is pushed about. A fixed one, such as a floor or a wall, stays where it is.</source>
        <translation>Un cuerpo dinámico cae y se puede empujar. Uno fijo, como un suelo o una pared, se queda donde está.</translation>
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
        <source>The heavier it is, the less a push does. 0 for a fixed body.</source>
        <translation>Cuanto más pesa, menos lo mueve un empuje. Es 0 en un cuerpo fijo.</translation>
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
        <source>Follows its whole path between frames, so that it cannot pass through other moving bodies: for a shot.</source>
        <translation>Sigue todo su recorrido entre fotogramas para que no atraviese otros cuerpos en movimiento: para un disparo.</translation>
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
        <source>True while it presses on another physics body: the test for standing on the ground.</source>
        <translation>Se cumple mientras se apoya en otro cuerpo físico: sirve para saber si está en el suelo.</translation>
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
        <source>The outline must not cross itself.</source>
        <translation>El contorno no debe cruzarse consigo mismo.</translation>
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
        <source>{0}, event {1}</source>
        <translation>{0}, evento {1}</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>y {0} más</translation>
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
        <source>1 shape</source>
        <translation>1 forma</translation>
    </message>
    <message>
        <source>{0} shapes</source>
        <translation>{0} formas</translation>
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
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Whether the layer is shown, here and when the layout starts.</source>
        <translation>Si la capa se ve, aquí y al empezar la escena.</translation>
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
        <source>No layout runs these events. Choose this sheet in a layout&apos;s properties.</source>
        <translation>Ninguna escena ejecuta estos eventos. Elige esta hoja en las propiedades de una escena.</translation>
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
        <source>Stays on screen (for a score)</source>
        <translation>Fija en pantalla (para un marcador)</translation>
    </message>
    <message>
        <source>The layer keeps its place while the view scrolls. This sets its parallax to 0.</source>
        <translation>La capa se queda en su sitio mientras la vista se desplaza. Esto pone su paralaje en 0.</translation>
    </message>
    <message>
        <source>Show in event sheet “{0}”</source>
        <translation>Mostrar en la hoja de eventos “{0}”</translation>
    </message>
</context>
<context>
    <name>PushPreview</name>
    <message>
        <source>%1 is a fixed body, so a push does not move it.</source>
        <translation>%1 es un cuerpo fijo, así que un empuje no lo mueve.</translation>
    </message>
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
    <name>RubberBandTool</name>
    <message>
        <source>Selected: %1</source>
        <translation>Selección: %1</translation>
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
        <source>NOT</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>This version of Topple cannot run this event. It is kept as it is.</source>
        <translation>Esta versión de Topple no puede ejecutar este evento. Se conserva tal como está.</translation>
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
</context>
<context>
    <name>Sprite</name>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>A picture or a plain shape: a player, a ball, a crate, a floor.</source>
        <translation>Una imagen o una forma simple: un jugador, una pelota, una caja, un suelo.</translation>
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
        <source>View and layers</source>
        <translation>Vista y capas</translation>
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
        <source>Set font size to {size}</source>
        <translation>Cambiar tamaño de letra a {size}</translation>
    </message>
    <message>
        <source>Words and numbers: a score, a title, a hint.</source>
        <translation>Palabras y números: los puntos, un título, una pista.</translation>
    </message>
    <message>
        <source>The color of the letters.</source>
        <translation>El color de las letras.</translation>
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
    <name>topple::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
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
</context>
<context>
    <name>topple::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>About Topple</source>
        <translation>Acerca de Topple</translation>
    </message>
    <message>
        <source>In a new project, double-click near the top of the layout. Name the sprite Ball, and make it a circle.</source>
        <translation>En un proyecto nuevo, haz doble clic en la parte de arriba de la escena. Llama Pelota al sprite y hazlo un círculo.</translation>
    </message>
    <message>
        <source>In Properties, click Add behavior, and add Physics.</source>
        <translation>En Propiedades, haz clic en Añadir comportamiento y añade Física.</translation>
    </message>
    <message>
        <source>Make a wide sprite Floor under it. Add Physics to that too, and set its Type to Fixed.</source>
        <translation>Crea debajo un sprite ancho llamado Suelo. Añádele también Física y pon su Tipo en Fijo.</translation>
    </message>
    <message>
        <source>Open the event sheet and click Add event. Choose Keyboard, then On key pressed, and press Space.</source>
        <translation>Abre la hoja de eventos y haz clic en Añadir evento. Elige Teclado, luego Al presionar una tecla, y presiona Espacio.</translation>
    </message>
    <message>
        <source>Click Add action. Choose Ball, then Apply impulse, and set Y to -6.</source>
        <translation>Haz clic en Añadir acción. Elige Pelota, luego Aplicar impulso, y pon Y en -6.</translation>
    </message>
    <message>
        <source>Press F5 to play, and Space to jump.</source>
        <translation>Presiona F5 para jugar y Espacio para saltar.</translation>
    </message>
    <message>
        <source>A ball that jumps</source>
        <translation>Una pelota que salta</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Make physics games without programming.&lt;/p&gt;&lt;p&gt;Built with Qt %2, Box2D and Bootstrap Icons.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Crea juegos de física sin programar.&lt;/p&gt;&lt;p&gt;Hecho con Qt %2, Box2D y Bootstrap Icons.&lt;/p&gt;</translation>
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
    <name>topple::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Hide this layer, in the game too</source>
        <translation>Ocultar esta capa, también en el juego</translation>
    </message>
    <message>
        <source>Show this layer</source>
        <translation>Mostrar esta capa</translation>
    </message>
    <message>
        <source>New instances go to the highlighted layer. Upper layers are drawn in front.</source>
        <translation>Las instancias nuevas van a la capa resaltada. Las capas de arriba se dibujan delante.</translation>
    </message>
    <message>
        <source>Instances on this layer</source>
        <translation>Instancias en esta capa</translation>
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
        <source>Bring to front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover a la capa</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Duplicar instancias</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Añadir hoja de eventos</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>Eventos de %1</translation>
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
</context>
<context>
    <name>topple::ParameterForm</name>
    <message>
        <source>A value can be a number, a calculation such as Mouse.X + 10, or text in quotes. &amp; joins text: &quot;Score: &quot; &amp; Score</source>
        <translation>Un valor puede ser un número, un cálculo como Mouse.X + 10 o un texto entre comillas. &amp; une textos: &quot;Score: &quot; &amp; Score</translation>
    </message>
</context>
<context>
    <name>topple::ParameterRow</name>
    <message>
        <source>List what can be inserted (Ctrl+Space)</source>
        <translation>Ver qué se puede insertar (Ctrl+Espacio)</translation>
    </message>
    <message>
        <source>Work the value out with an expression</source>
        <translation>Calcular el valor con una expresión</translation>
    </message>
    <message>
        <source>Put in quotes</source>
        <translation>Poner entre comillas</translation>
    </message>
    <message>
        <source>%1 Text goes between double quotes.</source>
        <translation>%1 El texto va entre comillas dobles.</translation>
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
        <source>The project has changed since this game started.</source>
        <translation>El proyecto ha cambiado desde que empezó esta partida.</translation>
    </message>
    <message>
        <source>Restart with the changes</source>
        <translation>Reiniciar con los cambios</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Ver dónde</translation>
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
        <source>Outline the physics bodies: pink is awake, violet is asleep and green is fixed</source>
        <translation>Marca el contorno de los cuerpos físicos: rosa es despierto, violeta es dormido y verde es fijo</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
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
        <source>Topple projects (*.json)</source>
        <translation>Proyectos de Topple (*.json)</translation>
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
</context>
<context>
    <name>topple::SheetView</name>
    <message>
        <source>Event sheet</source>
        <translation>Hoja de eventos</translation>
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
        <source>(default)</source>
        <translation>(por defecto)</translation>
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
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language changes the next time Topple starts.</source>
        <translation>El idioma cambiará la próxima vez que abras Topple.</translation>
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
</context>
</TS>
