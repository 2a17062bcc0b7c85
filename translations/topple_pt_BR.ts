<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>ActiveLayerBadge</name>
    <message>
        <source>New objects go on layer: %1</source>
        <translation>Novos objetos vão para a camada: %1</translation>
    </message>
    <message>
        <source>New objects go on layer: %1 (locked)</source>
        <translation>Novos objetos vão para a camada: %1 (bloqueada)</translation>
    </message>
</context>
<context>
    <name>Anchor</name>
    <message>
        <source>What part of the view it keeps its distance from, as the view scrolls and zooms.</source>
        <translation>De que parte da câmera ele mantém distância, conforme ela se move e muda o zoom.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Both edges (stretch)</source>
        <translation>As duas bordas (esticar)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Keeps it at one place on the screen: where it stands when the view is at the layout&apos;s top left corner.</source>
        <translation>Mantém o objeto em um ponto da tela: onde ele fica quando a câmera está no canto superior esquerdo da cena.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borda esquerda</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Borda direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borda superior</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Borda inferior</translation>
    </message>
    <message>
        <source>Whether it keeps its place on the screen.</source>
        <translation>Se ele mantém seu lugar na tela.</translation>
    </message>
</context>
<context>
    <name>AnimationDialog</name>
    <message>
        <source>Animations of %1</source>
        <translation>Animações de %1</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>Pontos de imagem</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Quadro anterior</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Próximo quadro</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Desenhar</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>Novo quadro</translation>
    </message>
    <message>
        <source>This animation has no frames yet.
Draw one, add an image for each, or drop the files here. If they are all in one image, slice that sheet.</source>
        <translation>Esta animação ainda não tem quadros.
Desenhe um, adicione uma imagem para cada um ou solte os arquivos aqui. Se todos estiverem em uma só imagem, fatie essa folha.</translation>
    </message>
</context>
<context>
    <name>AnimationEditor</name>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>An animation needs a name, for events to ask for it by.</source>
        <translation>Uma animação precisa de um nome, para que os eventos possam chamá-la.</translation>
    </message>
    <message>
        <source>There is already an animation “{0}”. Choose another name.</source>
        <translation>Já existe uma animação “{0}”. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Superior esquerdo</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Superior direito</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Inferior esquerdo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Inferior direito</translation>
    </message>
    <message>
        <source>Put at</source>
        <translation>Colocar em</translation>
    </message>
    <message>
        <source>A character that stands on the ground is best held at the bottom.</source>
        <translation>Para um personagem que pisa no chão, o melhor é a base.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>In frames per second. At 0 it stays on whichever frame events choose.</source>
        <translation>Em quadros por segundo. Com 0, fica no quadro que os eventos escolherem.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Em loop</translation>
    </message>
    <message>
        <source>Plays it over and over.</source>
        <translation>Reproduz sem parar.</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Vai e volta</translation>
    </message>
    <message>
        <source>Plays it to the end, and then back to the beginning.</source>
        <translation>Reproduz até o fim e depois volta ao início.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>How often it plays before it finishes.</source>
        <translation>Quantas vezes é reproduzida antes de terminar.</translation>
    </message>
    <message>
        <source>Repeat from</source>
        <translation>Repetir desde</translation>
    </message>
    <message>
        <source>The frame that it goes back to. Those before it play only once.</source>
        <translation>O quadro ao qual ela volta. Os anteriores são exibidos só uma vez.</translation>
    </message>
    <message>
        <source>Frame {0}</source>
        <translation>Quadro {0}</translation>
    </message>
    <message>
        <source>The picture of this frame. Without one, it is drawn as a plain shape.</source>
        <translation>A imagem deste quadro. Sem ela, é desenhada uma forma simples.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>At 2, this frame stays twice as long as the animation&apos;s speed says.</source>
        <translation>Com 2, este quadro dura o dobro do que diz a velocidade da animação.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>A name by which events can wait for this frame, or go to it.</source>
        <translation>Um nome pelo qual os eventos podem esperar por este quadro ou ir até ele.</translation>
    </message>
    <message>
        <source>In pixels from the frame&apos;s top left corner.</source>
        <translation>Em pixels, a partir do canto superior esquerdo do quadro.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>A primeira</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Adicionar quadros</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Adicionar quadro</translation>
    </message>
</context>
<context>
    <name>AnimationList</name>
    <message>
        <source>Animations</source>
        <translation>Animações</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Add animation</source>
        <translation>Adicionar animação</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Duplicate animation</source>
        <translation>Duplicar animação</translation>
    </message>
    <message>
        <source>Delete animation</source>
        <translation>Excluir animação</translation>
    </message>
    <message>
        <source>Reorder animations</source>
        <translation>Reordenar animações</translation>
    </message>
    <message>
        <source>Delete the animation “%1”?</source>
        <translation>Excluir a animação “%1”?</translation>
    </message>
    <message>
        <source>These events use it. They stay, but will not find it:</source>
        <translation>Estes eventos a usam. Eles ficam, mas não vão encontrá-la:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>AnimationPreview</name>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
</context>
<context>
    <name>Array</name>
    <message>
        <source>Along</source>
        <translation>Ao longo de</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>That place is outside {0}, so nothing was set. Use “Set size” or “Push” to make room.</source>
        <translation>Essa posição fica fora de {0}, então nada foi definido. Use “Definir tamanho” ou “Acrescentar” para abrir espaço.</translation>
    </message>
    <message>
        <source>Puts a number or a text at a place. Places count from 0.</source>
        <translation>Coloca um número ou um texto em uma posição. As posições começam em 0.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Set at X</source>
        <translation>Definir em X</translation>
    </message>
    <message>
        <source>Set the value at {x} to {value}</source>
        <translation>Definir o valor em {x} como {value}</translation>
    </message>
    <message>
        <source>Set at X and Y</source>
        <translation>Definir em X e Y</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}) to {value}</source>
        <translation>Definir o valor em ({x}, {y}) como {value}</translation>
    </message>
    <message>
        <source>Set at X, Y and Z</source>
        <translation>Definir em X, Y e Z</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}, {z}) to {value}</source>
        <translation>Definir o valor em ({x}, {y}, {z}) como {value}</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Set every value to {value}</source>
        <translation>Definir todos os valores como {value}</translation>
    </message>
    <message>
        <source>Its size stays the same. To empty it, set its width to 0.</source>
        <translation>O tamanho não muda. Para esvaziá-la, defina a largura como 0.</translation>
    </message>
    <message>
        <source>Tests the value at a place. Outside the array, that is 0.</source>
        <translation>Testa o valor em uma posição. Fora da matriz, ele é 0.</translation>
    </message>
    <message>
        <source>Compare at X</source>
        <translation>Comparar em X</translation>
    </message>
    <message>
        <source>The value at {x} is {op} {value}</source>
        <translation>O valor em {x} é {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X and Y</source>
        <translation>Comparar em X e Y</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}) is {op} {value}</source>
        <translation>O valor em ({x}, {y}) é {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X, Y and Z</source>
        <translation>Comparar em X, Y e Z</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}, {z}) is {op} {value}</source>
        <translation>O valor em ({x}, {y}, {z}) é {op} {value}</translation>
    </message>
    <message>
        <source>Contains value</source>
        <translation>Contém valor</translation>
    </message>
    <message>
        <source>Contains {value}</source>
        <translation>Contém {value}</translation>
    </message>
    <message>
        <source>True if the value is anywhere in it. Capitals count.</source>
        <translation>Verdadeiro se o valor estiver em qualquer posição. Diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>The value at a place, counting from 0. Outside the array, 0.</source>
        <translation>O valor em uma posição, contando de 0. Fora da matriz, 0.</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>O primeiro valor.</translation>
    </message>
    <message>
        <source>Its last value along X.</source>
        <translation>O último valor ao longo de X.</translation>
    </message>
    <message>
        <source>The last X at which it has this value, or -1.</source>
        <translation>O último X em que há este valor, ou -1.</translation>
    </message>
    <message>
        <source>The first X at which it has this value, or -1.</source>
        <translation>O primeiro X em que há este valor, ou -1.</translation>
    </message>
    <message>
        <source>All its values in one text, with this between them.</source>
        <translation>Todos os valores em um só texto, com isto entre eles.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ponta</translation>
    </message>
    <message>
        <source>back</source>
        <translation>final</translation>
    </message>
    <message>
        <source>front</source>
        <translation>início</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>How many values it has along X.</source>
        <translation>Quantos valores há ao longo de X.</translation>
    </message>
    <message>
        <source>How many values it has along Y.</source>
        <translation>Quantos valores há ao longo de Y.</translation>
    </message>
    <message>
        <source>How many values it has along Z.</source>
        <translation>Quantos valores há ao longo de Z.</translation>
    </message>
    <message>
        <source>Is empty</source>
        <translation>Está vazia</translation>
    </message>
    <message>
        <source>True while it holds no value at all.</source>
        <translation>Verdadeiro enquanto não contiver nenhum valor.</translation>
    </message>
    <message>
        <source>Compare size</source>
        <translation>Comparar tamanho</translation>
    </message>
    <message>
        <source>Size is {op} {value}</source>
        <translation>O tamanho é {op} {value}</translation>
    </message>
    <message>
        <source>Tests how many values it has along X, or another axis.</source>
        <translation>Testa quantos valores há ao longo de X ou de outro eixo.</translation>
    </message>
    <message>
        <source>Set size to {width} by {height} by {depth}</source>
        <translation>Definir o tamanho como {width} por {height} por {depth}</translation>
    </message>
    <message>
        <source>For a plain list, leave the height and depth at 1. New values are 0.</source>
        <translation>Para uma lista simples, deixe a altura e a profundidade em 1. Os novos valores são 0.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Acrescentar</translation>
    </message>
    <message>
        <source>Push {value} onto the {end}</source>
        <translation>Acrescentar {value} no {end}</translation>
    </message>
    <message>
        <source>Makes it longer by one value, or by a whole row of that value.</source>
        <translation>Aumenta a matriz em um valor, ou em uma linha inteira desse valor.</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Remove the value at the {end}</source>
        <translation>Retirar o valor do {end}</translation>
    </message>
    <message>
        <source>Makes it shorter by one value or row. Read Back or Front first.</source>
        <translation>Diminui a matriz em um valor ou uma linha. Leia Back ou Front antes.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Inserir</translation>
    </message>
    <message>
        <source>Insert {value} at {index}</source>
        <translation>Inserir {value} em {index}</translation>
    </message>
    <message>
        <source>The values from that place on move up by one.</source>
        <translation>Os valores dessa posição em diante avançam uma posição.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete the value at {index}</source>
        <translation>Excluir o valor em {index}</translation>
    </message>
    <message>
        <source>The values after that place move down by one.</source>
        <translation>Os valores depois dessa posição recuam uma posição.</translation>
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
        <translation>Números vêm antes de textos. As linhas se movem inteiras e são ordenadas pelo primeiro valor.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Puts the last value first, and so on.</source>
        <translation>Coloca o último valor em primeiro, e assim por diante.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Embaralhar</translation>
    </message>
    <message>
        <source>Puts the values in a random order, as with a deck of cards.</source>
        <translation>Coloca os valores em ordem aleatória, como em um baralho.</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>Para cada valor</translation>
    </message>
    <message>
        <source>For each value along {axes}</source>
        <translation>Para cada valor ao longo de {axes}</translation>
    </message>
    <message>
        <source>X and Y</source>
        <translation>X e Y</translation>
    </message>
    <message>
        <source>X, Y and Z</source>
        <translation>X, Y e Z</translation>
    </message>
    <message>
        <source>In “For each value”: the X of the place.</source>
        <translation>Em “Para cada valor”: o X da posição.</translation>
    </message>
    <message>
        <source>In “For each value”: the Y of the place.</source>
        <translation>Em “Para cada valor”: o Y da posição.</translation>
    </message>
    <message>
        <source>In “For each value”: the Z of the place.</source>
        <translation>Em “Para cada valor”: o Z da posição.</translation>
    </message>
    <message>
        <source>In “For each value”: the value at the place.</source>
        <translation>Em “Para cada valor”: o valor na posição.</translation>
    </message>
    <message>
        <source>Compare current value</source>
        <translation>Comparar valor atual</translation>
    </message>
    <message>
        <source>The current value is {op} {value}</source>
        <translation>O valor atual é {op} {value}</translation>
    </message>
    <message>
        <source>In a “For each” of this object: tests the value that it has come to.</source>
        <translation>Em um “Para cada” deste objeto: testa o valor da vez.</translation>
    </message>
    <message>
        <source>Split text</source>
        <translation>Dividir texto</translation>
    </message>
    <message>
        <source>Set to the parts of {text} between {separator}</source>
        <translation>Preencher com as partes de {text} entre {separator}</translation>
    </message>
    <message>
        <source>Makes it a plain list of the parts. Those that are numbers become numbers.</source>
        <translation>Transforma a matriz em uma lista simples das partes. As que forem números viram números.</translation>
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
        <translation>Uma lista ou tabela de números e textos: um inventário, um tabuleiro, recordes.</translation>
    </message>
    <message>
        <source>How many values it has along X at the start. Leave it at 0 for a list that you push values onto.</source>
        <translation>Quantos valores há ao longo de X no início. Deixe em 0 para uma lista à qual você acrescenta valores.</translation>
    </message>
    <message>
        <source>An array would have more than {0} values, so the game was stopped.</source>
        <translation>Uma matriz teria mais de {0} valores, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each place. CurX, CurY, CurZ and CurValue say which, but not after a Wait.</source>
        <translation>Executa o resto do evento para cada posição. CurX, CurY, CurZ e CurValue dizem qual, mas não depois de um Esperar.</translation>
    </message>
</context>
<context>
    <name>Assemblies</name>
    <message>
        <source>Select some instances on a layout first.</source>
        <translation>Primeiro selecione algumas instâncias em uma cena.</translation>
    </message>
    <message>
        <source>An assembly keeps instances and their joints as one thing, such as a car or a ragdoll.</source>
        <translation>Uma montagem guarda instâncias e suas juntas como uma coisa só, como um carro ou um boneco articulado.</translation>
    </message>
    <message>
        <source>Save as assembly</source>
        <translation>Salvar como montagem</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Montagem</translation>
    </message>
    <message>
        <source>Using it</source>
        <translation>Como usar</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>Colocar na cena</translation>
    </message>
    <message>
        <source>Drag it from the project onto a layout, or create it with the System action “Create assembly”.</source>
        <translation>Arraste-a do projeto para uma cena, ou crie-a com a ação “Criar montagem” do Sistema.</translation>
    </message>
    <message>
        <source>To change it, place it, edit the copy, and save that as an assembly under the same name.</source>
        <translation>Para alterá-la, coloque-a na cena, edite a cópia e salve como montagem com o mesmo nome.</translation>
    </message>
    <message>
        <source>Instances: {0} · Joints: {1}</source>
        <translation>Instâncias: {0} · Juntas: {1}</translation>
    </message>
</context>
<context>
    <name>AssemblyDialog</name>
    <message>
        <source>Save as assembly</source>
        <translation>Salvar como montagem</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Montagem</translation>
    </message>
    <message>
        <source>They are kept as one thing, which you can drag from the project onto any layout, or create with an event.</source>
        <translation>Elas são guardadas como uma coisa só, que você pode arrastar do projeto para qualquer cena ou criar com um evento.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>“%1” exists already, and will be replaced. Copies that you have placed stay as they are.</source>
        <translation>“%1” já existe e será substituída. As cópias que você já colocou ficam como estão.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>AssetWatcher</name>
    <message>
        <source>Another program changed “%1”, but so did you, so it was not reloaded. Saving will ask what to do.</source>
        <translation>Outro programa alterou “%1”, mas você também, então o arquivo não foi recarregado. Ao salvar, você poderá escolher o que fazer.</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>Recarregar arquivos alterados</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>O arquivo “%1”, alterado por outro programa, foi recarregado.</translation>
    </message>
    <message>
        <source>Reloaded %1 files that another program changed.</source>
        <translation>%1 arquivos alterados por outro programa foram recarregados.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Nothing plays it by name yet. Use the Audio action “Play” in an event.</source>
        <translation>Nada o toca pelo nome ainda. Use a ação “Tocar som” do Áudio em um evento.</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Choose it as the font in a Text object&apos;s properties.</source>
        <translation>Nada a usa ainda. Escolha-a como fonte nas propriedades de um objeto Texto.</translation>
    </message>
    <message>
        <source>Nothing reads it by name yet. Events can read it as text, or load it into an Array, a Dictionary or a JSON object.</source>
        <translation>Nada o lê pelo nome ainda. Os eventos podem lê-lo como texto ou carregá-lo em uma Matriz, um Dicionário ou um objeto JSON.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Arquivo de dados</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>Editar o texto…</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>“{0}” is an image. Drop it on a layout to make a sprite of it.</source>
        <translation>“{0}” é uma imagem. Solte-a em uma cena para criar um sprite.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not an OGG, WAV, MP3 or FLAC sound.</source>
        <translation>“{0}” está danificado ou não é um som OGG, WAV, MP3 ou FLAC.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a TTF or OTF font.</source>
        <translation>“{0}” está danificado ou não é uma fonte TTF ou OTF.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar arquivos</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Arquivos de dados (%1)</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>Importar sons</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sons (%1)</translation>
    </message>
    <message>
        <source>Import fonts</source>
        <translation>Importar fontes</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>Fontes (%1)</translation>
    </message>
    <message>
        <source>There is no file “{0}”.</source>
        <translation>Não existe o arquivo “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is too large. A file can have at most {1} MB.</source>
        <translation>“{0}” é grande demais. Um arquivo pode ter no máximo {1} MB.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be played.</source>
        <translation>Está danificado e não pode ser tocado.</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Duração: %1</translation>
    </message>
    <message>
        <source>Stop the sound</source>
        <translation>Parar o som</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it cannot be played.</source>
        <translation>O som “{0}” está danificado e não pode ser tocado.</translation>
    </message>
    <message>
        <source>Choose a sound first.</source>
        <translation>Primeiro escolha um som.</translation>
    </message>
    <message>
        <source>The sound “{0}” is too long to be played.</source>
        <translation>O som “{0}” é longo demais para ser tocado.</translation>
    </message>
    <message>
        <source>No sound device could be opened. Check your speakers or headphones.</source>
        <translation>Não foi possível abrir um dispositivo de som. Verifique os alto-falantes ou os fones.</translation>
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
        <translation>último som</translation>
    </message>
    <message>
        <source>the sound&apos;s name</source>
        <translation>o nome do som</translation>
    </message>
    <message>
        <source>Volume (%)</source>
        <translation>Volume (%)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Em loop</translation>
    </message>
    <message>
        <source>Heard up to (px)</source>
        <translation>Audível até (px)</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Reprodução</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>Tocar som</translation>
    </message>
    <message>
        <source>Play {sound}</source>
        <translation>Tocar {sound}</translation>
    </message>
    <message>
        <source>Plays a sound, along with any others. Other actions find it by its tag, which is the sound&apos;s name unless you give one.</source>
        <translation>Toca um som, junto com os demais. Outras ações o encontram pela tag, que é o nome do som, a menos que você dê outra.</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Tocar música</translation>
    </message>
    <message>
        <source>Play {sound} as the music</source>
        <translation>Tocar {sound} como música</translation>
    </message>
    <message>
        <source>Plays a sound in place of the music so far. If it is the music already, it just goes on, so a layout can start it each time.</source>
        <translation>Toca um som no lugar da música atual. Se ele já for a música, apenas continua, então uma cena pode iniciá-lo sempre.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop {tag}</source>
        <translation>Parar {tag}</translation>
    </message>
    <message>
        <source>Stops the sounds with this tag. An empty tag stands for the sound that was started last.</source>
        <translation>Para os sons com esta tag. Uma tag vazia indica o último som iniciado.</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Parar todos</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>Parar todos os sons</translation>
    </message>
    <message>
        <source>Stops every sound, and the music.</source>
        <translation>Para todos os sons e a música.</translation>
    </message>
    <message>
        <source>Set paused</source>
        <translation>Definir pausa</translation>
    </message>
    <message>
        <source>Set {tag} paused: {paused}</source>
        <translation>Pausar {tag}: {paused}</translation>
    </message>
    <message>
        <source>Holds the sounds with this tag where they are, or lets them go on.</source>
        <translation>Pausa os sons com esta tag onde estão, ou deixa que continuem.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Set all paused</source>
        <translation>Definir pausa de todos</translation>
    </message>
    <message>
        <source>Set all sounds paused: {paused}</source>
        <translation>Pausar todos os sons: {paused}</translation>
    </message>
    <message>
        <source>Holds every sound that is playing, or lets them all go on: for a pause menu, since the time scale leaves sounds alone.</source>
        <translation>Pausa todos os sons que estão tocando, ou deixa que continuem: para um menu de pausa, já que a escala de tempo não afeta os sons.</translation>
    </message>
    <message>
        <source>Preload</source>
        <translation>Pré-carregar</translation>
    </message>
    <message>
        <source>Preload {sound}</source>
        <translation>Pré-carregar {sound}</translation>
    </message>
    <message>
        <source>Gets a long sound ready in the background, so that it starts at once when it is played. Short ones are always ready.</source>
        <translation>Prepara um som longo em segundo plano, para que comece na hora ao ser tocado. Os curtos estão sempre prontos.</translation>
    </message>
    <message>
        <source>Is playing</source>
        <translation>Está tocando</translation>
    </message>
    <message>
        <source>{tag} is playing</source>
        <translation>{tag} está tocando</translation>
    </message>
    <message>
        <source>True while a sound with this tag is playing and not paused, even if it cannot be heard.</source>
        <translation>Verdadeiro enquanto um som com esta tag estiver tocando, sem pausa, mesmo que não possa ser ouvido.</translation>
    </message>
    <message>
        <source>Is any playing</source>
        <translation>Algum está tocando</translation>
    </message>
    <message>
        <source>Any sound is playing</source>
        <translation>Algum som está tocando</translation>
    </message>
    <message>
        <source>True while any sound or music is playing and not paused.</source>
        <translation>Verdadeiro enquanto algum som ou música estiver tocando, sem pausa.</translation>
    </message>
    <message>
        <source>Is paused</source>
        <translation>Está pausado</translation>
    </message>
    <message>
        <source>{tag} is paused</source>
        <translation>{tag} está pausado</translation>
    </message>
    <message>
        <source>True while a sound with this tag is paused.</source>
        <translation>Verdadeiro enquanto um som com esta tag estiver pausado.</translation>
    </message>
    <message>
        <source>On ended</source>
        <translation>Ao terminar</translation>
    </message>
    <message>
        <source>On {tag} ended</source>
        <translation>Ao terminar {tag}</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has played to its end, but not when it is stopped. An empty tag stands for any sound.</source>
        <translation>Ocorre quando um som com esta tag toca até o fim, mas não quando é parado. Uma tag vazia indica qualquer som.</translation>
    </message>
    <message>
        <source>any sound</source>
        <translation>qualquer som</translation>
    </message>
    <message>
        <source>On fade ended</source>
        <translation>Ao terminar o fade</translation>
    </message>
    <message>
        <source>On the fade of {tag} ended</source>
        <translation>Ao terminar o fade de {tag}</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has faded to its new volume. An empty tag stands for any sound.</source>
        <translation>Ocorre quando um som com esta tag chega ao novo volume. Uma tag vazia indica qualquer som.</translation>
    </message>
    <message>
        <source>In “On ended” and “On fade ended”, the tag of that sound.</source>
        <translation>Em “Ao terminar” e “Ao terminar o fade”, a tag desse som.</translation>
    </message>
    <message>
        <source>How many seconds the sound of this name lasts, whether it is playing or not.</source>
        <translation>Quantos segundos dura o som com este nome, esteja tocando ou não.</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>som</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>tag</translation>
    </message>
    <message>
        <source>While it plays</source>
        <translation>Enquanto toca</translation>
    </message>
    <message>
        <source>Set looping</source>
        <translation>Definir loop</translation>
    </message>
    <message>
        <source>Set {tag} looping: {loop}</source>
        <translation>Tocar {tag} em loop: {loop}</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag start again at their end, or finish there.</source>
        <translation>Faz os sons com esta tag recomeçarem ao chegar ao fim, ou terminarem ali.</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Ir para um ponto</translation>
    </message>
    <message>
        <source>Move {tag} to {seconds} seconds</source>
        <translation>Levar {tag} para {seconds} segundos</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag go on from another point.</source>
        <translation>Faz os sons com esta tag continuarem de outro ponto.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Set speed and pitch</source>
        <translation>Definir velocidade e tom</translation>
    </message>
    <message>
        <source>Set the speed of {tag} to {rate}</source>
        <translation>Definir a velocidade de {tag} como {rate}</translation>
    </message>
    <message>
        <source>1 is normal, and 2 is twice as fast and an octave higher. Right after Play, random(0.9, 1.1) keeps a sound from getting dull.</source>
        <translation>1 é o normal, e 2 é o dobro da velocidade e uma oitava acima. Logo após Tocar som, random(0.9, 1.1) evita que o som fique monótono.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Set pan</source>
        <translation>Definir balanço</translation>
    </message>
    <message>
        <source>Set the pan of {tag} to {pan}</source>
        <translation>Definir o balanço de {tag} como {pan}</translation>
    </message>
    <message>
        <source>Moves the sounds with this tag between the speakers: -100 is left, 0 the middle and 100 right.</source>
        <translation>Move os sons com esta tag entre os alto-falantes: -100 é a esquerda, 0 o centro e 100 a direita.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>How many seconds into its sound the one with this tag is, or 0 if there is none.</source>
        <translation>Em que segundo está o som com esta tag, ou 0 se não houver nenhum.</translation>
    </message>
    <message>
        <source>How many seconds the sound with this tag lasts in all, or 0 if there is none.</source>
        <translation>Quantos segundos dura ao todo o som com esta tag, ou 0 se não houver nenhum.</translation>
    </message>
    <message>
        <source>The speed of the sound with this tag: 1 is normal.</source>
        <translation>A velocidade do som com esta tag: 1 é o normal.</translation>
    </message>
    <message>
        <source>The pan of the sound with this tag, from -100 to 100.</source>
        <translation>O balanço do som com esta tag, de -100 a 100.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Set volume</source>
        <translation>Definir volume</translation>
    </message>
    <message>
        <source>Set the volume of {tag} to {volume}%</source>
        <translation>Definir o volume de {tag} como {volume}%</translation>
    </message>
    <message>
        <source>100% is as the sound was recorded, 0% is silent, and 400% is the most. It ends a fade.</source>
        <translation>100% é como o som foi gravado, 0% é silêncio e 400% é o máximo. Encerra um fade.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fade</translation>
    </message>
    <message>
        <source>Fade {tag} to {volume}% over {seconds} seconds</source>
        <translation>Fazer fade de {tag} até {volume}% em {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes the volume bit by bit. To fade in, play a sound at 0% and then fade it to 100%.</source>
        <translation>Muda o volume aos poucos. Para um som surgir, toque-o a 0% e faça um fade até 100%.</translation>
    </message>
    <message>
        <source>Then stop it</source>
        <translation>Parar depois</translation>
    </message>
    <message>
        <source>Set muted</source>
        <translation>Definir mudo</translation>
    </message>
    <message>
        <source>Set {tag} muted: {muted}</source>
        <translation>Deixar {tag} mudo: {muted}</translation>
    </message>
    <message>
        <source>Muted sounds play on unheard, and keep their volume.</source>
        <translation>Sons mudos continuam tocando sem ser ouvidos e mantêm o volume.</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Mudo</translation>
    </message>
    <message>
        <source>The volume of the sound with this tag, in percent, or 0 if there is none.</source>
        <translation>O volume do som com esta tag, em porcentagem, ou 0 se não houver nenhum.</translation>
    </message>
    <message>
        <source>The volume in percent for a number of decibels: 0 gives 100, and -6 about 50.</source>
        <translation>O volume em porcentagem para um valor em decibéis: 0 dá 100, e -6 cerca de 50.</translation>
    </message>
    <message>
        <source>decibels</source>
        <translation>decibéis</translation>
    </message>
    <message>
        <source>The decibels for a volume in percent: 100 gives 0, and 50 about -6.</source>
        <translation>Os decibéis para um volume em porcentagem: 100 dá 0, e 50 cerca de -6.</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>porcentagem</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>tudo</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>música</translation>
    </message>
    <message>
        <source>all but the music</source>
        <translation>tudo menos a música</translation>
    </message>
    <message>
        <source>Set master volume</source>
        <translation>Definir volume geral</translation>
    </message>
    <message>
        <source>Set the master volume of {of} to {volume}%</source>
        <translation>Definir o volume geral de {of} como {volume}%</translation>
    </message>
    <message>
        <source>Makes sounds quieter or louder on top of their own volumes, also those that are played later: for the sliders of a settings screen.</source>
        <translation>Abaixa ou aumenta os sons além do volume de cada um, inclusive os tocados depois: para os ajustes de uma tela de configurações.</translation>
    </message>
    <message>
        <source>Set silent</source>
        <translation>Definir silêncio</translation>
    </message>
    <message>
        <source>Set silent to {silent}</source>
        <translation>Definir silêncio: {silent}</translation>
    </message>
    <message>
        <source>While the game is silent, all its sounds play on unheard.</source>
        <translation>Enquanto o jogo está em silêncio, todos os sons continuam tocando sem ser ouvidos.</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Em silêncio</translation>
    </message>
    <message>
        <source>Toggle silent</source>
        <translation>Alternar silêncio</translation>
    </message>
    <message>
        <source>Turns all sound off if it is on, and on if it is off: for a mute button.</source>
        <translation>Desliga todo o som se estiver ligado, e liga se estiver desligado: para um botão de mudo.</translation>
    </message>
    <message>
        <source>Is silent</source>
        <translation>Está em silêncio</translation>
    </message>
    <message>
        <source>True while all sound is turned off by “Set silent”.</source>
        <translation>Verdadeiro enquanto todo o som estiver desligado por “Definir silêncio”.</translation>
    </message>
    <message>
        <source>The master volume of everything, in percent.</source>
        <translation>O volume geral de tudo, em porcentagem.</translation>
    </message>
    <message>
        <source>The master volume of the music, in percent.</source>
        <translation>O volume geral da música, em porcentagem.</translation>
    </message>
    <message>
        <source>The master volume of all but the music, in percent.</source>
        <translation>O volume geral de tudo menos a música, em porcentagem.</translation>
    </message>
    <message>
        <source>Sounds with a place</source>
        <translation>Sons com posição</translation>
    </message>
    <message>
        <source>Play at object</source>
        <translation>Tocar no objeto</translation>
    </message>
    <message>
        <source>Play {sound} at {object}</source>
        <translation>Tocar {sound} em {object}</translation>
    </message>
    <message>
        <source>Plays a sound that moves with the first picked instance: from its side, and the quieter the further it is from the listener. It stops looping when the instance is gone.</source>
        <translation>Toca um som que acompanha a primeira instância selecionada: vem do lado dela, e mais baixo quanto mais longe do ouvinte. O loop acaba quando a instância some.</translation>
    </message>
    <message>
        <source>Play at position</source>
        <translation>Tocar na posição</translation>
    </message>
    <message>
        <source>Play {sound} at ({x}, {y})</source>
        <translation>Tocar {sound} em ({x}, {y})</translation>
    </message>
    <message>
        <source>Plays a sound from a point in the layout: from that side, and the quieter the further it is from the listener.</source>
        <translation>Toca um som a partir de um ponto da cena: vem daquele lado, e mais baixo quanto mais longe do ouvinte.</translation>
    </message>
    <message>
        <source>Set listener</source>
        <translation>Definir ouvinte</translation>
    </message>
    <message>
        <source>Listen from {object}</source>
        <translation>Usar {object} como ouvinte</translation>
    </message>
    <message>
        <source>Sounds with a place are heard from this instance, for as long as it is there. Otherwise they are heard from the middle of the view.</source>
        <translation>Os sons com posição são ouvidos a partir desta instância, enquanto ela existir. Senão, são ouvidos do centro da câmera.</translation>
    </message>
    <message>
        <source>the middle of the view</source>
        <translation>o centro da câmera</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Áudio</translation>
    </message>
    <message>
        <source>Sounds and music. They play on from one layout to the next.</source>
        <translation>Sons e música. Continuam tocando de uma cena para a outra.</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, or is not a WAV, Ogg Vorbis, Opus, MP3 or FLAC file.</source>
        <translation>O som “{0}” está danificado ou não é um arquivo WAV, Ogg Vorbis, Opus, MP3 ou FLAC.</translation>
    </message>
    <message>
        <source>The sound “{0}” is longer than {1} minutes, so it is not played.</source>
        <translation>O som “{0}” tem mais de {1} minutos, então não é tocado.</translation>
    </message>
    <message>
        <source>The project has no sound “{0}”.</source>
        <translation>O projeto não tem o som “{0}”.</translation>
    </message>
    <message>
        <source>More than {0} sounds would play at once, so the oldest was stopped. Is a sound started on every frame?</source>
        <translation>Mais de {0} sons tocariam ao mesmo tempo, então o mais antigo foi parado. Algum som é iniciado a cada quadro?</translation>
    </message>
</context>
<context>
    <name>BehaviorDialog</name>
    <message>
        <source>Add behavior</source>
        <translation>Adicionar comportamento</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>A behavior gives every %1 a ready-made ability.</source>
        <translation>Um comportamento dá a cada %1 uma habilidade pronta.</translation>
    </message>
    <message>
        <source>A behavior gives every member of %1 a ready-made ability.</source>
        <translation>Um comportamento dá a cada membro de %1 uma habilidade pronta.</translation>
    </message>
</context>
<context>
    <name>BodyCanvas</name>
    <message>
        <source>The body over its picture</source>
        <translation>O corpo sobre sua imagem</translation>
    </message>
    <message>
        <source>Add element</source>
        <translation>Adicionar elemento</translation>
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
        <translation>Redimensionar elemento</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover ponto</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Adicionar ponto</translation>
    </message>
    <message>
        <source>A polygon needs at least three points.</source>
        <translation>Um polígono precisa de pelo menos três pontos.</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Excluir ponto</translation>
    </message>
    <message>
        <source>Drag from one corner of the box to the opposite one. Shift makes a square.</source>
        <translation>Arraste de um canto da caixa até o oposto. Shift faz um quadrado.</translation>
    </message>
    <message>
        <source>Drag from the center of the circle to its edge.</source>
        <translation>Arraste do centro do círculo até a borda.</translation>
    </message>
    <message>
        <source>Click each corner of the polygon in turn. Backspace takes one back, and Esc cancels.</source>
        <translation>Clique em cada canto do polígono, em ordem. Backspace desfaz um, e Esc cancela.</translation>
    </message>
    <message>
        <source>Click more corners. To finish, click the first one again or press Enter.</source>
        <translation>Clique em mais cantos. Para terminar, clique de novo no primeiro ou pressione Enter.</translation>
    </message>
    <message>
        <source>Choose Box, Circle or Polygon above, and draw over the picture.</source>
        <translation>Escolha Caixa, Círculo ou Polígono acima e desenhe sobre a imagem.</translation>
    </message>
    <message>
        <source>Click an element to change it. The wheel zooms, and dragging empty space pans.</source>
        <translation>Clique em um elemento para alterá-lo. A roda dá zoom, e arrastar um espaço vazio move a vista.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or an edge to add a point. Right-click a point to delete it.</source>
        <translation>Arraste um ponto para movê-lo, ou um lado para adicionar um ponto. O botão direito exclui um ponto.</translation>
    </message>
    <message>
        <source>Drag it to move it, a square handle to resize it, or the round one to turn it.</source>
        <translation>Arraste-o para mover, uma alça quadrada para redimensionar ou a redonda para girar.</translation>
    </message>
    <message>
        <source>Drag it to move it, or a handle to resize it. Hold Alt for parts of a pixel.</source>
        <translation>Arraste-o para mover, ou uma alça para redimensionar. Segure Alt para frações de pixel.</translation>
    </message>
</context>
<context>
    <name>BodyDialog</name>
    <message>
        <source>Body of %1</source>
        <translation>Corpo de %1</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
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
        <translation>Mostrar as partes convexas em que os polígonos são divididos</translation>
    </message>
    <message>
        <source>For now, this body is the one dashed shape on the picture.</source>
        <translation>Por enquanto, este corpo é a forma tracejada sobre a imagem.</translation>
    </message>
    <message>
        <source>Draw boxes, circles and polygons to take its place. They move as one, and events can tell which of them was hit.</source>
        <translation>Desenhe caixas, círculos e polígonos para substituí-la. Eles se movem juntos, e os eventos sabem qual foi atingido.</translation>
    </message>
    <message>
        <source>Trace the image</source>
        <translation>Contornar a imagem</translation>
    </message>
    <message>
        <source>Start from the dashed shape</source>
        <translation>Partir da forma tracejada</translation>
    </message>
    <message>
        <source>Element %1: %2</source>
        <translation>Elemento %1: %2</translation>
    </message>
    <message>
        <source>Mass %1, centered at X %2, Y %3</source>
        <translation>Massa %1, com centro em X %2, Y %3</translation>
    </message>
    <message>
        <source>Convex pieces: %1</source>
        <translation>Partes convexas: %1</translation>
    </message>
</context>
<context>
    <name>BodyEditor</name>
    <message>
        <source>Events can use it instead of the number, which changes with the order.</source>
        <translation>Os eventos podem usá-lo no lugar do número, que muda com a ordem.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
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
        <translation>Ativado no início</translation>
    </message>
    <message>
        <source>An element that is off touches nothing, but keeps its weight. Events can switch it.</source>
        <translation>Um elemento desativado não toca em nada, mas mantém o peso. Os eventos podem ativá-lo e desativá-lo.</translation>
    </message>
    <message>
        <source>Of its middle, in pixels from the object&apos;s origin.</source>
        <translation>Do seu centro, em pixels a partir da origem do objeto.</translation>
    </message>
    <message>
        <source>The width and the height in pixels.</source>
        <translation>A largura e a altura em pixels.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>From its center to its edge, in pixels.</source>
        <translation>Do centro até a borda, em pixels.</translation>
    </message>
    <message>
        <source>Selected point</source>
        <translation>Ponto selecionado</translation>
    </message>
    <message>
        <source>In pixels from the object&apos;s origin.</source>
        <translation>Em pixels, a partir da origem do objeto.</translation>
    </message>
    <message>
        <source>{0} (off)</source>
        <translation>{0} (desativado)</translation>
    </message>
    <message>
        <source>{0} (sensor)</source>
        <translation>{0} (sensor)</translation>
    </message>
    <message>
        <source>Events would take “{0}” for a number. Put a letter in the name.</source>
        <translation>Os eventos entenderiam “{0}” como um número. Coloque uma letra no nome.</translation>
    </message>
    <message>
        <source>Number {0} is already called “{1}”. Choose another name.</source>
        <translation>O número {0} já se chama “{1}”. Escolha outro nome.</translation>
    </message>
</context>
<context>
    <name>Bookmarks</name>
    <message>
        <source>No bookmarks yet. Select an event, and press M.</source>
        <translation>Ainda não há marcadores. Selecione um evento e pressione M.</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>Ponto de parada</translation>
    </message>
    <message>
        <source>Stop at this event only when:</source>
        <translation>Parar neste evento só quando:</translation>
    </message>
    <message>
        <source>Such as: Ball.Y &gt; 400</source>
        <translation>Por exemplo: Bola.Y &gt; 400</translation>
    </message>
    <message>
        <source>It reads the instances that the event has picked. Left empty, the game always stops.</source>
        <translation>Lê as instâncias que o evento selecionou. Se ficar vazio, o jogo sempre para.</translation>
    </message>
</context>
<context>
    <name>Bullet</name>
    <message>
        <source>In pixels per second. Below 0 it flies backward.</source>
        <translation>Em pixels por segundo. Abaixo de 0, voa para trás.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second. Below 0 it slows to a stop.</source>
        <translation>Quanta velocidade ganha em um segundo, em pixels por segundo. Abaixo de 0, desacelera até parar.</translation>
    </message>
    <message>
        <source>How much downward speed it gains in a second, in pixels per second, which bends its path into an arc.</source>
        <translation>Quanta velocidade para baixo ganha em um segundo, em pixels por segundo, o que curva sua trajetória em arco.</translation>
    </message>
    <message>
        <source>Bounce off solids</source>
        <translation>Quicar em sólidos</translation>
    </message>
    <message>
        <source>Set bounce off solids</source>
        <translation>Definir quicar em sólidos</translation>
    </message>
    <message>
        <source>Makes it bounce off solids and keep its speed. Otherwise it flies through them.</source>
        <translation>Faz o objeto quicar nos sólidos e manter a velocidade. Senão, ele os atravessa.</translation>
    </message>
    <message>
        <source>Move in steps</source>
        <translation>Mover em passos</translation>
    </message>
    <message>
        <source>Set moving in steps</source>
        <translation>Definir mover em passos</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into steps no longer than the object is thick, and runs “On step” after each.</source>
        <translation>Divide o movimento de cada quadro em passos não maiores que a espessura do objeto, e executa “A cada passo” após cada um.</translation>
    </message>
    <message>
        <source>How many pixels it has flown.</source>
        <translation>Quantos pixels já voou.</translation>
    </message>
    <message>
        <source>Compare distance travelled</source>
        <translation>Comparar distância percorrida</translation>
    </message>
    <message>
        <source>Distance travelled is {op} {value}</source>
        <translation>A distância percorrida é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances by how many pixels they have flown: for the range of a shot.</source>
        <translation>Mantém as instâncias conforme os pixels que voaram: para o alcance de um tiro.</translation>
    </message>
    <message>
        <source>Set distance travelled</source>
        <translation>Definir distância percorrida</translation>
    </message>
    <message>
        <source>Set distance travelled to {distance}</source>
        <translation>Definir a distância percorrida como {distance}</translation>
    </message>
    <message>
        <source>Starts the count again from this number. It does not move the object.</source>
        <translation>Recomeça a contagem a partir deste número. Não move o objeto.</translation>
    </message>
    <message>
        <source>Bounce off object</source>
        <translation>Quicar em objeto</translation>
    </message>
    <message>
        <source>Bounce off {object}</source>
        <translation>Quicar em {object}</translation>
    </message>
    <message>
        <source>Bounces it off an object that it has just hit, solid or not. Use it under “On collision”.</source>
        <translation>Faz quicar em um objeto que acabou de atingir, sólido ou não. Use sob “Ao colidir”.</translation>
    </message>
    <message>
        <source>On bounced</source>
        <translation>Ao quicar</translation>
    </message>
    <message>
        <source>Runs when it has bounced off a solid by itself.</source>
        <translation>Ocorre quando ele quica sozinho em um sólido.</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Projétil</translation>
    </message>
    <message>
        <source>Flies on the way that it points: a shot, a ball, or an enemy that comes straight at you.</source>
        <translation>Voa na direção em que aponta: um tiro, uma bola ou um inimigo que vem direto em você.</translation>
    </message>
    <message>
        <source>Set bounce off solids to {value}</source>
        <translation>Definir quicar em sólidos: {value}</translation>
    </message>
    <message>
        <source>Set moving in steps to {value}</source>
        <translation>Definir mover em passos: {value}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>The words on it, or beside a checkbox.</source>
        <translation>As palavras no botão, ou ao lado de uma caixa de seleção.</translation>
    </message>
    <message>
        <source>1 while it is checked, and otherwise 0.</source>
        <translation>1 enquanto estiver marcada; senão, 0.</translation>
    </message>
    <message>
        <source>Is checked</source>
        <translation>Está marcada</translation>
    </message>
    <message>
        <source>Keeps the checkboxes that are checked. In On clicked, the click has already changed that.</source>
        <translation>Mantém as caixas de seleção marcadas. Em “Ao ser clicado”, o clique já mudou isso.</translation>
    </message>
    <message>
        <source>Changes a checkbox, without running On clicked.</source>
        <translation>Altera uma caixa de seleção, sem executar “Ao ser clicado”.</translation>
    </message>
    <message>
        <source>Set checked</source>
        <translation>Definir marcação</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Marcada</translation>
    </message>
    <message>
        <source>Toggle checked</source>
        <translation>Alternar marcação</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>Something to click, or a checkbox to switch on and off.</source>
        <translation>Algo para clicar, ou uma caixa de seleção para marcar e desmarcar.</translation>
    </message>
    <message>
        <source>A checkbox switches between checked and not at each click.</source>
        <translation>Uma caixa de seleção alterna entre marcada e desmarcada a cada clique.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Botão comum</translation>
    </message>
    <message>
        <source>Checkbox</source>
        <translation>Caixa de seleção</translation>
    </message>
    <message>
        <source>Whether a checkbox is checked at the start.</source>
        <translation>Se a caixa de seleção começa marcada.</translation>
    </message>
    <message>
        <source>Set checked to {value}</source>
        <translation>Definir marcação: {value}</translation>
    </message>
</context>
<context>
    <name>CanvasPainter</name>
    <message>
        <source>Viewport: what the player sees (%1 × %2)</source>
        <translation>Área visível: o que o jogador vê (%1 × %2)</translation>
    </message>
    <message>
        <source>Everything here is on hidden layers</source>
        <translation>Tudo aqui está em camadas ocultas</translation>
    </message>
    <message>
        <source>This layout is empty</source>
        <translation>Esta cena está vazia</translation>
    </message>
    <message>
        <source>Click the eye beside a layer to show it.</source>
        <translation>Clique no olho ao lado de uma camada para mostrá-la.</translation>
    </message>
    <message>
        <source>Double-click to add an object, drag one here from the project, or drop image files to make sprites.</source>
        <translation>Clique duas vezes para adicionar um objeto, arraste um do projeto para cá ou solte arquivos de imagem para criar sprites.</translation>
    </message>
</context>
<context>
    <name>CanvasTarget</name>
    <message>
        <source>Drag to rotate. Shift turns in steps of 5°.</source>
        <translation>Arraste para girar. Shift gira em passos de 5°.</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>Arraste para redimensionar. Shift mantém as proporções.</translation>
    </message>
    <message>
        <source>Double-click to add an object. Drag to select. Ctrl+wheel zooms, and Space+drag pans.</source>
        <translation>Clique duas vezes para adicionar um objeto. Arraste para selecionar. Ctrl+roda dá zoom, e Espaço+arrastar move a vista.</translation>
    </message>
    <message>
        <source>“%1” is not an object that Topple knows, so this will not appear in the game.</source>
        <translation>“%1” não é um objeto que o Topple conheça, então não vai aparecer no jogo.</translation>
    </message>
    <message>
        <source>%1: drag to move, Ctrl+drag to duplicate, right-click for more.</source>
        <translation>%1: arraste para mover, Ctrl+arraste para duplicar, botão direito para mais opções.</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to select what is in front of it.</source>
        <translation>%1: clique para selecionar. Arraste para selecionar o que está na frente.</translation>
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
        <translation>frear</translation>
    </message>
    <message>
        <source>Up drives, Down brakes and reverses, and Left and Right steer. For other keys, turn this off and use “Simulate control”.</source>
        <translation>A seta para cima acelera, para baixo freia e dá ré, e as laterais viram. Para outras teclas, desative isto e use “Simular comando”.</translation>
    </message>
    <message>
        <source>Steer speed</source>
        <translation>Velocidade de curva</translation>
    </message>
    <message>
        <source>Set steer speed</source>
        <translation>Definir velocidade de curva</translation>
    </message>
    <message>
        <source>Set steer speed to {value}</source>
        <translation>Definir a velocidade de curva como {value}</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>A rapidez com que vira, em graus por segundo.</translation>
    </message>
    <message>
        <source>Drift recovery</source>
        <translation>Aderência</translation>
    </message>
    <message>
        <source>Set drift recovery</source>
        <translation>Definir aderência</translation>
    </message>
    <message>
        <source>Set drift recovery to {value}</source>
        <translation>Definir a aderência como {value}</translation>
    </message>
    <message>
        <source>How fast its motion follows its nose, in degrees per second. The further below the steer speed, the more it skids.</source>
        <translation>A rapidez com que o movimento acompanha a frente do carro, em graus por segundo. Quanto mais abaixo da velocidade de curva, mais ele derrapa.</translation>
    </message>
    <message>
        <source>Crash friction</source>
        <translation>Atrito de batida</translation>
    </message>
    <message>
        <source>Set crash friction</source>
        <translation>Definir atrito de batida</translation>
    </message>
    <message>
        <source>Set crash friction to {value}</source>
        <translation>Definir o atrito de batida como {value}</translation>
    </message>
    <message>
        <source>The part of its speed that it loses when it hits a solid head on, from 0 to 1. A graze costs less.</source>
        <translation>A parte da velocidade que perde ao bater de frente em um sólido, de 0 a 1. De raspão, perde menos.</translation>
    </message>
    <message>
        <source>Turn while stopped</source>
        <translation>Virar parado</translation>
    </message>
    <message>
        <source>Set turn while stopped</source>
        <translation>Definir virar parado</translation>
    </message>
    <message>
        <source>Lets it turn on the spot, like a tank.</source>
        <translation>Permite girar no lugar, como um tanque.</translation>
    </message>
    <message>
        <source>In pixels per second. Below 0 it is reversing.</source>
        <translation>Em pixels por segundo. Abaixo de 0, está de ré.</translation>
    </message>
    <message>
        <source>The degrees from the way that it faces to the way that it slides: for tire marks.</source>
        <translation>Os graus entre a direção em que aponta e aquela em que desliza: para marcas de pneu.</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Drives, steers and skids, seen from above, and bumps off solids. Draw it facing right.</source>
        <translation>Anda, vira e derrapa, visto de cima, e bate nos sólidos. Desenhe-o voltado para a direita.</translation>
    </message>
    <message>
        <source>Set turn while stopped to {value}</source>
        <translation>Definir virar parado: {value}</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Pictures and text</source>
        <translation>Imagens e texto</translation>
    </message>
    <message>
        <source>Ground and lines</source>
        <translation>Chão e linhas</translation>
    </message>
    <message>
        <source>Buttons and fields</source>
        <translation>Botões e campos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>Pisos e paredes</translation>
    </message>
    <message>
        <source>Chasing and aiming</source>
        <translation>Perseguição e mira</translation>
    </message>
    <message>
        <source>Effects and timing</source>
        <translation>Efeitos e tempo</translation>
    </message>
    <message>
        <source>Keeping in place</source>
        <translation>Manter no lugar</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>{0} Did you mean “{1}”?</source>
        <translation>{0} Você quis dizer “{1}”?</translation>
    </message>
    <message>
        <source>There is no object “{0}”.</source>
        <translation>Não existe o objeto “{0}”.</translation>
    </message>
    <message>
        <source>This version of Topple does not know what kind of thing “{0}” is.</source>
        <translation>Esta versão do Topple não sabe que tipo de coisa é “{0}”.</translation>
    </message>
    <message>
        <source>Nothing is chosen.</source>
        <translation>Nada foi escolhido.</translation>
    </message>
    <message>
        <source>{0} cannot be used here.</source>
        <translation>Não é possível usar {0} aqui.</translation>
    </message>
    <message>
        <source>There is no key “{0}”.</source>
        <translation>Não existe a tecla “{0}”.</translation>
    </message>
    <message>
        <source>There is no layer “{0}”.</source>
        <translation>Não existe a camada “{0}”.</translation>
    </message>
    <message>
        <source>There is no layout “{0}”.</source>
        <translation>Não existe a cena “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is not a color. Write it like #e5484d.</source>
        <translation>“{0}” não é uma cor. Escreva assim: #e5484d.</translation>
    </message>
    <message>
        <source>{0} has no instances, so it cannot be used here.</source>
        <translation>{0} não tem instâncias, então não é possível usá-lo aqui.</translation>
    </message>
    <message>
        <source>{0} has no variable “{1}”.</source>
        <translation>{0} não tem a variável “{1}”.</translation>
    </message>
    <message>
        <source>There is no variable “{0}”.</source>
        <translation>Não existe a variável “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is a constant, so it cannot be changed.</source>
        <translation>“{0}” é uma constante e não pode ser alterada.</translation>
    </message>
    <message>
        <source>This version of Topple cannot run {0}.</source>
        <translation>Esta versão do Topple não consegue executar {0}.</translation>
    </message>
    <message>
        <source>{0} has no behavior “{1}”.</source>
        <translation>{0} não tem o comportamento “{1}”.</translation>
    </message>
    <message>
        <source>{0} has no condition “{1}”.</source>
        <translation>{0} não tem a condição “{1}”.</translation>
    </message>
    <message>
        <source>{0} has no action “{1}”.</source>
        <translation>{0} não tem a ação “{1}”.</translation>
    </message>
    <message>
        <source>“{0}” is not known here, and is ignored.</source>
        <translation>“{0}” não é conhecido aqui e é ignorado.</translation>
    </message>
    <message>
        <source>This variable holds a number, so the text is read as one.</source>
        <translation>Esta variável guarda um número, então o texto é lido como número.</translation>
    </message>
    <message>
        <source>“{0}” cannot be inverted.</source>
        <translation>Não é possível inverter “{0}”.</translation>
    </message>
    <message>
        <source>Else needs an event just above it, at the same level.</source>
        <translation>Senão precisa de um evento logo acima, no mesmo nível.</translation>
    </message>
    <message>
        <source>Else cannot follow a trigger.</source>
        <translation>Senão não pode vir depois de um gatilho.</translation>
    </message>
    <message>
        <source>After a loop or “On collision”, Else runs every time.</source>
        <translation>Depois de um loop ou de “Ao colidir”, Senão é executado sempre.</translation>
    </message>
    <message>
        <source>A trigger cannot stand with or under Else.</source>
        <translation>Um gatilho não pode ficar junto de Senão nem sob ele.</translation>
    </message>
    <message>
        <source>Both triggers would have to happen in the same frame. “Is overlapping” may be what you want.</source>
        <translation>Os dois gatilhos teriam de ocorrer no mesmo quadro. Talvez você queira “Está sobreposto”.</translation>
    </message>
    <message>
        <source>Else must be the first condition of its event.</source>
        <translation>Senão deve ser a primeira condição do evento.</translation>
    </message>
    <message>
        <source>The name “{0}” is used twice.</source>
        <translation>O nome “{0}” é usado duas vezes.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Digite um nome.</translation>
    </message>
    <message>
        <source>“{0}” is reserved. Choose another name.</source>
        <translation>“{0}” é reservado. Escolha outro nome.</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>The polygon crosses itself, so its outer boundary is used instead.</source>
        <translation>O polígono cruza a si mesmo, então é usado o seu contorno externo.</translation>
    </message>
    <message>
        <source>“{0}” belongs to the object, and is ignored on one instance.</source>
        <translation>“{0}” pertence ao objeto e é ignorado em uma instância.</translation>
    </message>
    <message>
        <source>event {0}</source>
        <translation>evento {0}</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>The project has no layout to play.</source>
        <translation>O projeto não tem nenhuma cena para jogar.</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “{0}”.</source>
        <translation>Esta versão do Topple não conhece o tipo “{0}”.</translation>
    </message>
    <message>
        <source>An object can have only one {0} behavior.</source>
        <translation>Um objeto só pode ter um comportamento {0}.</translation>
    </message>
    <message>
        <source>The image “{0}” is missing from the project&apos;s folder.</source>
        <translation>A imagem “{0}” não está na pasta do projeto.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>“{0}” está danificado ou não é uma imagem PNG, JPEG, WebP ou SVG.</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”.</source>
        <translation>Não existe a folha de eventos “{0}”.</translation>
    </message>
    <message>
        <source>{0} at ({1}, {2})</source>
        <translation>{0} em ({1}, {2})</translation>
    </message>
    <message>
        <source>The value of “{0}” is not of that variable&apos;s type.</source>
        <translation>O valor de “{0}” não é do tipo dessa variável.</translation>
    </message>
    <message>
        <source>{0} is not between {1} and {2}.</source>
        <translation>{0} não está entre {1} e {2}.</translation>
    </message>
    <message>
        <source>An event can have only one trigger, and cannot be inside another event that has one.</source>
        <translation>Um evento só pode ter um gatilho, e não pode ficar dentro de outro evento que tenha um.</translation>
    </message>
    <message>
        <source>“{0}” cannot be a name. Use only letters, digits and underscores, and do not start with a digit.</source>
        <translation>“{0}” não pode ser um nome. Use só letras, dígitos e sublinhados, e não comece com um dígito.</translation>
    </message>
    <message>
        <source>There is no collision filter “{0}”.</source>
        <translation>Não existe o filtro de colisão “{0}”.</translation>
    </message>
    <message>
        <source>There is no assembly “{0}”.</source>
        <translation>Não existe a montagem “{0}”.</translation>
    </message>
    <message>
        <source>collision groups</source>
        <translation>grupos de colisão</translation>
    </message>
    <message>
        <source>There are {0} collision groups, but a project can have at most {1}.</source>
        <translation>Há {0} grupos de colisão, mas um projeto pode ter no máximo {1}.</translation>
    </message>
    <message>
        <source>A group has no name.</source>
        <translation>Um grupo está sem nome.</translation>
    </message>
    <message>
        <source>collision filters</source>
        <translation>filtros de colisão</translation>
    </message>
    <message>
        <source>A filter has no name.</source>
        <translation>Um filtro está sem nome.</translation>
    </message>
    <message>
        <source>filter “{0}”</source>
        <translation>filtro “{0}”</translation>
    </message>
    <message>
        <source>There is no collision group “{0}”.</source>
        <translation>Não existe o grupo de colisão “{0}”.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Junta</translation>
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
        <translation>O limite inferior, {0}, está acima do limite superior, {1}.</translation>
    </message>
    <message>
        <source>An instance that this joint holds is missing, so the joint is left out.</source>
        <translation>Falta uma instância que esta junta segura, então a junta fica de fora.</translation>
    </message>
    <message>
        <source>This joins {0} to itself, so it is left out.</source>
        <translation>Esta junta une {0} a si mesmo, então fica de fora.</translation>
    </message>
    <message>
        <source>{0} has no Physics behavior, so this joint is left out.</source>
        <translation>{0} não tem o comportamento Física, então esta junta fica de fora.</translation>
    </message>
    <message>
        <source>Neither end of this joint is a dynamic body, so it moves nothing.</source>
        <translation>Nenhuma ponta desta junta é um corpo dinâmico, então ela não move nada.</translation>
    </message>
    <message>
        <source>A gear joint needs two bodies, so this one is left out.</source>
        <translation>Uma junta de engrenagem precisa de dois corpos, então esta fica de fora.</translation>
    </message>
    <message>
        <source>{0} needs a revolute or prismatic joint of its own before a gear can drive it.</source>
        <translation>{0} precisa de sua própria junta de rotação ou deslizante para que uma engrenagem possa movê-lo.</translation>
    </message>
    <message>
        <source>An assembly has no name.</source>
        <translation>Uma montagem está sem nome.</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>elementos</translation>
    </message>
    <message>
        <source>image points</source>
        <translation>pontos de imagem</translation>
    </message>
    <message>
        <source>The shape reaches more than 1,000,000 px from its origin, and is cut down to that.</source>
        <translation>A forma vai além de 1.000.000 px da origem e é cortada nesse limite.</translation>
    </message>
    <message>
        <source>The shape is less than 1 px across, which is too small to collide reliably.</source>
        <translation>A forma mede menos de 1 px, o que é pouco para colidir de modo confiável.</translation>
    </message>
    <message>
        <source>The polygon has two points in the same place. It still works as drawn.</source>
        <translation>O polígono tem dois pontos no mesmo lugar. Ainda assim, funciona como foi desenhado.</translation>
    </message>
    <message>
        <source>The shape is flat: it encloses nothing, so it is left out of the body.</source>
        <translation>A forma é achatada: não tem área, então fica fora do corpo.</translation>
    </message>
    <message>
        <source>The polygon is flat: it encloses nothing, so the sprite&apos;s own shape is used instead.</source>
        <translation>O polígono é achatado: não tem área, então é usada a forma do próprio sprite.</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} em {1}</translation>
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
        <translation>Não existe o grupo “{0}”.</translation>
    </message>
    <message>
        <source>There is no sound “{0}”.</source>
        <translation>Não existe o som “{0}”.</translation>
    </message>
    <message>
        <source>There is no data file “{0}”.</source>
        <translation>Não existe o arquivo de dados “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” returns a value. Use it in an expression, as Functions.{0}</source>
        <translation>“{0}” retorna um valor. Use-a em uma expressão, como Functions.{0}</translation>
    </message>
    <message>
        <source>There is no function “{0}”.</source>
        <translation>Não existe a função “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” can only be used in a function.</source>
        <translation>Só é possível usar “{0}” em uma função.</translation>
    </message>
    <message>
        <source>A trigger cannot stand in a function.</source>
        <translation>Um gatilho não pode ficar em uma função.</translation>
    </message>
    <message>
        <source>A loop cannot stand in an OR block. Put it in a sub-event.</source>
        <translation>Um loop não pode ficar em um bloco OU. Coloque-o em um subevento.</translation>
    </message>
    <message>
        <source>Another group is called “{0}” too, so both are switched together.</source>
        <translation>Outro grupo também se chama “{0}”, então os dois são ativados e desativados juntos.</translation>
    </message>
    <message>
        <source>A function can only stand at the top of a sheet, or in a group.</source>
        <translation>Uma função só pode ficar no nível principal de uma folha ou em um grupo.</translation>
    </message>
    <message>
        <source>The frame reaches past the edge of “{0}”. Slice that sprite sheet again.</source>
        <translation>O quadro passa da borda de “{0}”. Fatie essa folha de sprites de novo.</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>animações</translation>
    </message>
    <message>
        <source>animation “{0}”</source>
        <translation>animação “{0}”</translation>
    </message>
    <message>
        <source>An animation has no name, so events cannot ask for it.</source>
        <translation>Uma animação está sem nome, então os eventos não podem chamá-la.</translation>
    </message>
    <message>
        <source>It has no frames, so it is drawn as a plain shape.</source>
        <translation>Ela não tem quadros, então é desenhada como uma forma simples.</translation>
    </message>
    <message>
        <source>frame {0}</source>
        <translation>quadro {0}</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>sons</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both called “{2}”, so events can play only one. Rename the other.</source>
        <translation>“{0}” e “{1}” se chamam “{2}”, então os eventos só podem tocar um. Renomeie o outro.</translation>
    </message>
    <message>
        <source>The font “{0}” is missing from the project&apos;s folder, so the standard one is used.</source>
        <translation>A fonte “{0}” não está na pasta do projeto, então é usada a fonte padrão.</translation>
    </message>
    <message>
        <source>The file “{0}” is missing from the project&apos;s folder.</source>
        <translation>O arquivo “{0}” não está na pasta do projeto.</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has one of another type.</source>
        <translation>{0} tem uma variável “{1}”, e a família {2} tem uma de outro tipo.</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has a variable of that name.</source>
        <translation>{0} tem um comportamento “{1}”, e a família {2} tem uma variável com esse nome.</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has one of another kind.</source>
        <translation>{0} tem um comportamento “{1}”, e a família {2} tem um de outro tipo.</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has a behavior of that name.</source>
        <translation>{0} tem uma variável “{1}”, e a família {2} tem um comportamento com esse nome.</translation>
    </message>
    <message>
        <source>There is no object or family “{0}”.</source>
        <translation>Não existe objeto nem família “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>“{0}” aparece duas vezes na lista.</translation>
    </message>
    <message>
        <source>The family {0} cannot be within itself.</source>
        <translation>A família {0} não pode estar dentro de si mesma.</translation>
    </message>
    <message>
        <source>{0} has no place in a layout, so it cannot have the behavior “{1}”.</source>
        <translation>{0} não tem posição em uma cena, então não pode ter o comportamento “{1}”.</translation>
    </message>
    <message>
        <source>{0} can have only one {1} behavior, but gets a second from the family {2}.</source>
        <translation>{0} só pode ter um comportamento {1}, mas recebe outro da família {2}.</translation>
    </message>
    <message>
        <source>container</source>
        <translation>contêiner</translation>
    </message>
    <message>
        <source>{0} can be in only one container.</source>
        <translation>{0} só pode estar em um contêiner.</translation>
    </message>
    <message>
        <source>{0} is a family, and only objects can be in a container.</source>
        <translation>{0} é uma família, e só objetos podem estar em um contêiner.</translation>
    </message>
    <message>
        <source>An object and a family are both called “{0}”.</source>
        <translation>Um objeto e uma família se chamam “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” has a global layer of this name too. Turn off Global here, and this layer shows that one.</source>
        <translation>“{0}” também tem uma camada global com este nome. Desative Global aqui, e esta camada mostrará aquela.</translation>
    </message>
    <message>
        <source>No layout uses this event sheet, so its events never run. Choose it in a layout&apos;s properties, or include it in another sheet.</source>
        <translation>Nenhuma cena usa esta folha de eventos, então seus eventos nunca são executados. Escolha-a nas propriedades de uma cena ou inclua-a em outra folha.</translation>
    </message>
    <message>
        <source>This leaves out the {0} created just above: a new instance cannot be picked until its top-level event has ended. Move the loop to an event of its own.</source>
        <translation>Isto deixa de fora a instância de {0} criada logo acima: uma instância nova só pode ser selecionada depois que seu evento principal termina. Mova o loop para um evento próprio.</translation>
    </message>
    <message>
        <source>When the OR block runs because of a condition that is not about {0}, no {0} is picked, and this does nothing. Use an event for each condition, or “Pick all” in a sub-event.</source>
        <translation>Quando o bloco OU é executado por uma condição que não trata de {0}, nenhuma instância de {0} é selecionada, e isto não faz nada. Use um evento para cada condição, ou “Selecionar todas” em um subevento.</translation>
    </message>
    <message>
        <source>System&apos;s “Trigger once” counts for the whole event, and not for each {0}.</source>
        <translation>“Disparar uma vez” do Sistema vale para o evento inteiro, e não para cada {0}.</translation>
    </message>
    <message>
        <source>Trigger once for each {0}</source>
        <translation>Disparar uma vez para cada {0}</translation>
    </message>
    <message>
        <source>This was not converted, so it is never true: {0}</source>
        <translation>Isto não foi convertido, então nunca é verdadeiro: {0}</translation>
    </message>
    <message>
        <source>This was not converted, so it does nothing: {0}</source>
        <translation>Isto não foi convertido, então não faz nada: {0}</translation>
    </message>
    <message>
        <source>It could not be read, and its file is left as it is. {0}</source>
        <translation>Não foi possível ler, e o arquivo fica como está. {0}</translation>
    </message>
    <message>
        <source>It needs no joint</source>
        <translation>Não precisa de junta</translation>
    </message>
    <message>
        <source>Another instance had the id “{0}” too, and the joints hold that one.</source>
        <translation>Outra instância também tinha o id “{0}”, e as juntas prendem aquela.</translation>
    </message>
</context>
<context>
    <name>CommentColors</name>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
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
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Cinza</translation>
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
        <translation>Uma constante: é sempre {0}.</translation>
    </message>
    <message>
        <source>A variable that starts as {0}.</source>
        <translation>Uma variável que começa como {0}.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variável</translation>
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
        <translation>A instância de {0} de que esta condição ou ação trata.</translation>
    </message>
    <message>
        <source>Choose this to see what you can ask about {0}.</source>
        <translation>Escolha para ver o que você pode consultar sobre {0}.</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>Comportamento</translation>
    </message>
    <message>
        <source>The value that the call of this function handed in.</source>
        <translation>O valor passado pela chamada desta função.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parâmetro</translation>
    </message>
    <message>
        <source>Choose this to see your functions that return a value.</source>
        <translation>Escolha para ver suas funções que retornam um valor.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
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
        <translation>Ponteiro e foco</translation>
    </message>
    <message>
        <source>On clicked</source>
        <translation>Ao ser clicado</translation>
    </message>
    <message>
        <source>Runs when it is clicked or tapped. A button that has the focus is also clicked by Enter and Space.</source>
        <translation>Ocorre quando recebe um clique ou toque. Um botão com o foco também é clicado por Enter e Espaço.</translation>
    </message>
    <message>
        <source>On double-clicked</source>
        <translation>Ao receber clique duplo</translation>
    </message>
    <message>
        <source>Runs after the second of two quick clicks or taps.</source>
        <translation>Ocorre após o segundo de dois cliques ou toques rápidos.</translation>
    </message>
    <message>
        <source>On focused</source>
        <translation>Ao receber o foco</translation>
    </message>
    <message>
        <source>Runs when it starts to take the keyboard.</source>
        <translation>Ocorre quando passa a receber o teclado.</translation>
    </message>
    <message>
        <source>On focus lost</source>
        <translation>Ao perder o foco</translation>
    </message>
    <message>
        <source>Runs when it stops taking the keyboard.</source>
        <translation>Ocorre quando deixa de receber o teclado.</translation>
    </message>
    <message>
        <source>Has the focus</source>
        <translation>Tem o foco</translation>
    </message>
    <message>
        <source>Keeps the instance that takes the keyboard. Keyboard events still run meanwhile.</source>
        <translation>Mantém a instância que recebe o teclado. Os eventos de Teclado continuam ocorrendo enquanto isso.</translation>
    </message>
    <message>
        <source>Is under the mouse</source>
        <translation>Está sob o mouse</translation>
    </message>
    <message>
        <source>Keeps the instance that a click would reach.</source>
        <translation>Mantém a instância que um clique atingiria.</translation>
    </message>
    <message>
        <source>Is held down</source>
        <translation>Está pressionado</translation>
    </message>
    <message>
        <source>Keeps the instances that were pressed with the mouse or a finger, until they are let go.</source>
        <translation>Mantém as instâncias pressionadas com o mouse ou um dedo, até serem soltas.</translation>
    </message>
    <message>
        <source>Set focused</source>
        <translation>Definir foco</translation>
    </message>
    <message>
        <source>Set focused to {focused}</source>
        <translation>Definir foco: {focused}</translation>
    </message>
    <message>
        <source>Gives it the keyboard, or takes that away. One that is hidden or disabled cannot have it.</source>
        <translation>Dá o teclado a ele, ou o retira. Se estiver oculto ou desativado, não pode recebê-lo.</translation>
    </message>
    <message>
        <source>Focused</source>
        <translation>Com foco</translation>
    </message>
    <message>
        <source>A text was cut off after {0} characters, which is all that fits in there.</source>
        <translation>Um texto foi cortado após {0} caracteres, que é tudo o que cabe ali.</translation>
    </message>
    <message>
        <source>Whether the player can use it. Otherwise it is drawn faintly.</source>
        <translation>Se o jogador pode usá-lo. Senão, aparece esmaecido.</translation>
    </message>
    <message>
        <source>Reached by Tab</source>
        <translation>Acessível por Tab</translation>
    </message>
    <message>
        <source>Whether the Tab key gives it the focus. Switch this off if your game has its own use for Tab.</source>
        <translation>Se a tecla Tab dá o foco a ele. Desative se o seu jogo usa Tab para outra coisa.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>A font file of the project. Without one, the standard font is used.</source>
        <translation>Um arquivo de fonte do projeto. Sem ele, é usada a fonte padrão.</translation>
    </message>
    <message>
        <source>Set style by name</source>
        <translation>Definir estilo pelo nome</translation>
    </message>
    <message>
        <source>Set style {style} to {value}</source>
        <translation>Definir o estilo {style} como {value}</translation>
    </message>
    <message>
        <source>For those who know CSS: color, background-color or accent-color to a color such as &quot;#ff8800&quot;, font-size or border-radius to pixels, and font-weight to bold or normal.</source>
        <translation>Para quem conhece CSS: color, background-color ou accent-color com uma cor como &quot;#ff8800&quot;, font-size ou border-radius em pixels, e font-weight com bold ou normal.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>The style “{0}” cannot be set to “{1}”.</source>
        <translation>O estilo “{0}” não pode ser definido como “{1}”.</translation>
    </message>
    <message>
        <source>The color of its background.</source>
        <translation>A cor do fundo.</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>Cor do texto</translation>
    </message>
    <message>
        <source>Edge color</source>
        <translation>Cor da borda</translation>
    </message>
    <message>
        <source>Set text and edge color</source>
        <translation>Definir cor do texto e da borda</translation>
    </message>
    <message>
        <source>Set text and edge color to {color}</source>
        <translation>Definir a cor do texto e da borda como {color}</translation>
    </message>
    <message>
        <source>The color of any text. Its edges are a mix of this and the background.</source>
        <translation>A cor de qualquer texto. As bordas são uma mistura dela com o fundo.</translation>
    </message>
    <message>
        <source>Accent color</source>
        <translation>Cor de destaque</translation>
    </message>
    <message>
        <source>Set accent color</source>
        <translation>Definir cor de destaque</translation>
    </message>
    <message>
        <source>Set accent color to {color}</source>
        <translation>Definir a cor de destaque como {color}</translation>
    </message>
    <message>
        <source>The color of what is checked, selected or filled, and of the glow of the focus.</source>
        <translation>A cor do que está marcado, selecionado ou preenchido, e do brilho do foco.</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Raio dos cantos</translation>
    </message>
    <message>
        <source>How round its corners are, in pixels.</source>
        <translation>O quanto os cantos são arredondados, em pixels.</translation>
    </message>
</context>
<context>
    <name>CustomMovement</name>
    <message>
        <source>Stepping</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into small steps with a trigger after each, so that events can catch it at a thin wall.</source>
        <translation>Divide o movimento de cada quadro em pequenos passos, com um gatilho após cada um, para que os eventos possam pará-lo em uma parede fina.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Em linha reta</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Horizontal, depois vertical</translation>
    </message>
    <message>
        <source>Vertical, then horizontal</source>
        <translation>Vertical, depois horizontal</translation>
    </message>
    <message>
        <source>Pixels per step</source>
        <translation>Pixels por passo</translation>
    </message>
    <message>
        <source>The longest that a step may be. A frame has at most 256.</source>
        <translation>O tamanho máximo de um passo. Um quadro tem no máximo 256.</translation>
    </message>
    <message>
        <source>Changes its speed, and keeps its direction.</source>
        <translation>Muda a velocidade e mantém a direção.</translation>
    </message>
    <message>
        <source>Speed gained in a second</source>
        <translation>Velocidade ganha em um segundo</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration}</source>
        <translation>Acelerar em {acceleration}</translation>
    </message>
    <message>
        <source>Speeds it up the way that it is going, or slows it to a stop if below 0. Repeat it in every frame.</source>
        <translation>Acelera na direção em que está indo ou, abaixo de 0, desacelera até parar. Repita a cada quadro.</translation>
    </message>
    <message>
        <source>Accelerate at angle</source>
        <translation>Acelerar em ângulo</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} at {angle}</source>
        <translation>Acelerar em {acceleration} no ângulo {angle}</translation>
    </message>
    <message>
        <source>Pushes it one way, like an engine, or like gravity at 90. Repeat it in every frame.</source>
        <translation>Empurra em uma direção, como um motor, ou como a gravidade em 90. Repita a cada quadro.</translation>
    </message>
    <message>
        <source>Accelerate toward position</source>
        <translation>Acelerar rumo à posição</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} toward ({x}, {y})</source>
        <translation>Acelerar em {acceleration} rumo a ({x}, {y})</translation>
    </message>
    <message>
        <source>Pulls it toward a point, like a magnet. Repeat it in every frame.</source>
        <translation>Puxa para um ponto, como um ímã. Repita a cada quadro.</translation>
    </message>
    <message>
        <source>Is in a solid</source>
        <translation>Está em um sólido</translation>
    </message>
    <message>
        <source>Keeps the instances that overlap a solid. Just touching one does not count.</source>
        <translation>Mantém as instâncias sobrepostas a um sólido. Apenas encostar não conta.</translation>
    </message>
    <message>
        <source>the way it came</source>
        <translation>por onde veio</translation>
    </message>
    <message>
        <source>the shortest way</source>
        <translation>pelo caminho mais curto</translation>
    </message>
    <message>
        <source>Moves it until it is in no solid. Its speed stays as it is.</source>
        <translation>Move o objeto até não estar em nenhum sólido. A velocidade não muda.</translation>
    </message>
    <message>
        <source>Push out of solids</source>
        <translation>Tirar dos sólidos</translation>
    </message>
    <message>
        <source>Push out of solids, {way}</source>
        <translation>Tirar dos sólidos, {way}</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Caminho</translation>
    </message>
    <message>
        <source>Push out of solids at angle</source>
        <translation>Tirar dos sólidos em ângulo</translation>
    </message>
    <message>
        <source>Push out of solids at {angle}</source>
        <translation>Tirar dos sólidos no ângulo {angle}</translation>
    </message>
    <message>
        <source>Custom movement</source>
        <translation>Movimento personalizado</translation>
    </message>
    <message>
        <source>Moves at whatever speed events give it, and leaves all the rules to them: for a spaceship, say.</source>
        <translation>Move-se na velocidade que os eventos derem e deixa todas as regras com eles: para uma nave, por exemplo.</translation>
    </message>
    <message>
        <source>On horizontal step</source>
        <translation>A cada passo horizontal</translation>
    </message>
    <message>
        <source>Runs after each step left or right, when it steps one axis at a time.</source>
        <translation>Ocorre após cada passo para a esquerda ou a direita, quando avança um eixo por vez.</translation>
    </message>
    <message>
        <source>On vertical step</source>
        <translation>A cada passo vertical</translation>
    </message>
    <message>
        <source>Runs after each step up or down, when it steps one axis at a time.</source>
        <translation>Ocorre após cada passo para cima ou para baixo, quando avança um eixo por vez.</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{0} could not load this, and is unchanged. {1}</source>
        <translation>{0} não conseguiu carregar isto e não mudou. {1}</translation>
    </message>
    <message>
        <source>A JSON file of the project that it is filled from at the start.</source>
        <translation>Um arquivo JSON do projeto que fornece o conteúdo inicial.</translation>
    </message>
    <message>
        <source>Loading and saving</source>
        <translation>Carregar e salvar</translation>
    </message>
    <message>
        <source>Load JSON</source>
        <translation>Carregar JSON</translation>
    </message>
    <message>
        <source>Load the JSON {json}</source>
        <translation>Carregar o JSON {json}</translation>
    </message>
    <message>
        <source>Replaces all that it holds, from a text such as AsJSON gives.</source>
        <translation>Substitui todo o conteúdo a partir de um texto como o de AsJSON.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Load file</source>
        <translation>Carregar arquivo</translation>
    </message>
    <message>
        <source>Load the file {file}</source>
        <translation>Carregar o arquivo {file}</translation>
    </message>
    <message>
        <source>Replaces all that it holds, at once, from a JSON file of the project.</source>
        <translation>Substitui todo o conteúdo, na hora, a partir de um arquivo JSON do projeto.</translation>
    </message>
    <message>
        <source>Runs when a text or a file could not be loaded into it.</source>
        <translation>Ocorre quando não foi possível carregar nele um texto ou arquivo.</translation>
    </message>
    <message>
        <source>All that it holds, as one text: to keep in Storage, say.</source>
        <translation>Todo o conteúdo, como um só texto: para guardar no Armazenamento, por exemplo.</translation>
    </message>
</context>
<context>
    <name>DataFileDialog</name>
    <message>
        <source>New data file</source>
        <translation>Novo arquivo de dados</translation>
    </message>
    <message>
        <source>Edit data file</source>
        <translation>Editar arquivo de dados</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>Descartar o que você digitou?</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Such as levels.json or words.txt</source>
        <translation>Por exemplo, fases.json ou palavras.txt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be edited here. Only plain UTF-8 text of up to 1 MB can.</source>
        <translation>“%1” não pode ser editado aqui. Só é possível editar texto simples em UTF-8 de até 1 MB.</translation>
    </message>
</context>
<context>
    <name>DebugTexts</name>
    <message>
        <source>It was tested %1 times in this frame.</source>
        <translation>Foi testada %1 vezes neste quadro.</translation>
    </message>
    <message>
        <source>Of %1 instances, it kept %2.</source>
        <translation>De %1 instâncias, manteve %2.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>It did not hold, so the event stopped here.</source>
        <translation>Não foi atendida, então o evento parou aqui.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>It let the event go on %1 times.</source>
        <translation>Deixou o evento prosseguir %1 vezes.</translation>
    </message>
    <message>
        <source>It held.</source>
        <translation>Foi atendida.</translation>
    </message>
    <message>
        <source>It did not happen in this frame.</source>
        <translation>Não ocorreu neste quadro.</translation>
    </message>
    <message>
        <source>An event above it ran in this frame.</source>
        <translation>Um evento acima foi executado neste quadro.</translation>
    </message>
</context>
<context>
    <name>Debugger</name>
    <message>
        <source>More about {0}</source>
        <translation>Mais sobre {0}</translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation>Variáveis locais</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>Variáveis globais</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>O jogo</translation>
    </message>
    <message>
        <source>Instance variables</source>
        <translation>Variáveis de instância</translation>
    </message>
    <message>
        <source>That instance does not exist in this frame.</source>
        <translation>Essa instância não existe neste quadro.</translation>
    </message>
    <message>
        <source>That object has no instance in this frame.</source>
        <translation>Esse objeto não tem instâncias neste quadro.</translation>
    </message>
</context>
<context>
    <name>DeclarationUses</name>
    <message>
        <source>The variable “%1” is used by:</source>
        <translation>A variável “%1” é usada por:</translation>
    </message>
    <message>
        <source>The function “%1” is used by:</source>
        <translation>A função “%1” é usada por:</translation>
    </message>
    <message>
        <source>The group “%1” is used by:</source>
        <translation>O grupo “%1” é usado por:</translation>
    </message>
    <message>
        <source>More of what you selected is in use too.</source>
        <translation>Outros itens que você selecionou também estão em uso.</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>A dictionary would have more than {0} keys, so the game was stopped.</source>
        <translation>Um dicionário teria mais de {0} chaves, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Definir chave</translation>
    </message>
    <message>
        <source>Set key {key} to {value}</source>
        <translation>Definir a chave {key} como {value}</translation>
    </message>
    <message>
        <source>Adds the key if it is new. Capitals count in keys.</source>
        <translation>Adiciona a chave, se for nova. As chaves diferenciam maiúsculas.</translation>
    </message>
    <message>
        <source>Add to key</source>
        <translation>Somar à chave</translation>
    </message>
    <message>
        <source>Add {value} to key {key}</source>
        <translation>Somar {value} à chave {key}</translation>
    </message>
    <message>
        <source>Makes a number bigger. A new key starts at 0.</source>
        <translation>Aumenta um número. Uma chave nova começa em 0.</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Excluir chave</translation>
    </message>
    <message>
        <source>Delete key {key}</source>
        <translation>Excluir a chave {key}</translation>
    </message>
    <message>
        <source>Removes the key and its value.</source>
        <translation>Remove a chave e seu valor.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Removes every key.</source>
        <translation>Remove todas as chaves.</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>Tem a chave</translation>
    </message>
    <message>
        <source>Has key {key}</source>
        <translation>Tem a chave {key}</translation>
    </message>
    <message>
        <source>True if the key has been set. Capitals count.</source>
        <translation>Verdadeiro se a chave foi definida. Diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>Key {key} is {op} {value}</source>
        <translation>A chave {key} é {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a key. One that is not there reads as 0.</source>
        <translation>Testa o valor de uma chave. Se ela não existir, vale 0.</translation>
    </message>
    <message>
        <source>The value of a key, or 0 if it is not there.</source>
        <translation>O valor de uma chave, ou 0 se ela não existir.</translation>
    </message>
    <message>
        <source>The value of a key, or the second value if it is not there.</source>
        <translation>O valor de uma chave, ou o segundo valor se ela não existir.</translation>
    </message>
    <message>
        <source>How many keys it has.</source>
        <translation>Quantas chaves ele tem.</translation>
    </message>
    <message>
        <source>For each key</source>
        <translation>Para cada chave</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the key that it has come to.</source>
        <translation>Em um “Para cada” deste objeto: a chave da vez.</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the value that it has come to.</source>
        <translation>Em um “Para cada” deste objeto: o valor da vez.</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dicionário</translation>
    </message>
    <message>
        <source>Numbers and texts that are looked up by a name: prices, settings, translations.</source>
        <translation>Números e textos consultados por um nome: preços, configurações, traduções.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each key, oldest first. CurrentKey and CurrentValue say which, but not after a Wait.</source>
        <translation>Executa o resto do evento para cada chave, da mais antiga à mais nova. CurrentKey e CurrentValue dizem qual, mas não depois de um Esperar.</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Alterar chave</translation>
    </message>
    <message>
        <source>Change key {key} to {value}</source>
        <translation>Alterar a chave {key} para {value}</translation>
    </message>
    <message>
        <source>Does nothing unless the dictionary has the key already.</source>
        <translation>Só tem efeito se o dicionário já tiver a chave.</translation>
    </message>
</context>
<context>
    <name>DragDrop</name>
    <message>
        <source>On drag start</source>
        <translation>Ao começar a arrastar</translation>
    </message>
    <message>
        <source>Runs when the player takes hold of it.</source>
        <translation>Ocorre quando o jogador o pega.</translation>
    </message>
    <message>
        <source>On drop</source>
        <translation>Ao soltar</translation>
    </message>
    <message>
        <source>Runs when it is let go.</source>
        <translation>Ocorre quando ele é solto.</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>Está sendo arrastado</translation>
    </message>
    <message>
        <source>Keeps the instances that the player is holding.</source>
        <translation>Mantém as instâncias que o jogador está segurando.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Makes the player let go of it, which runs On drop.</source>
        <translation>Faz o jogador soltá-lo, o que executa “Ao soltar”.</translation>
    </message>
    <message>
        <source>Its X when it was last taken hold of, for putting it back.</source>
        <translation>Seu X quando foi pego pela última vez, para colocá-lo de volta.</translation>
    </message>
    <message>
        <source>Its Y when it was last taken hold of, for putting it back.</source>
        <translation>Seu Y quando foi pego pela última vez, para colocá-lo de volta.</translation>
    </message>
    <message>
        <source>Drag &amp; drop</source>
        <translation>Arrastar e soltar</translation>
    </message>
    <message>
        <source>Lets the player move it with the mouse or a finger: a card, a puzzle piece.</source>
        <translation>Permite que o jogador o mova com o mouse ou um dedo: uma carta, uma peça de quebra-cabeça.</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direções</translation>
    </message>
    <message>
        <source>Which ways it can be dragged.</source>
        <translation>Em que direções pode ser arrastado.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Esquerda e direita</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Cima e baixo</translation>
    </message>
    <message>
        <source>Whether it can be dragged. Switching this off lets go of it, without running On drop.</source>
        <translation>Se pode ser arrastado. Desativar isto o solta, sem executar “Ao soltar”.</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message>
        <source>“{0}” is too large to draw on here.</source>
        <translation>“{0}” é grande demais para desenhar aqui.</translation>
    </message>
    <message>
        <source>“{0}” is missing or damaged. Drawing starts a new image.</source>
        <translation>A imagem “{0}” está ausente ou danificada. Desenhar cria uma nova.</translation>
    </message>
    <message>
        <source>You will draw on a copy made of pixels. “{0}” stays as it is.</source>
        <translation>Você vai desenhar em uma cópia feita de pixels. “{0}” fica como está.</translation>
    </message>
    <message>
        <source>Other frames or objects show this image too. You will draw on a copy, and they stay as they are.</source>
        <translation>Outros quadros ou objetos também mostram esta imagem. Você vai desenhar em uma cópia, e eles ficam como estão.</translation>
    </message>
</context>
<context>
    <name>DrawingPanel</name>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Preencher uma área</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Pick a color from the picture</source>
        <translation>Pegar uma cor da imagem</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Mover a imagem</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>Formas cheias</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Dois lados</translation>
    </message>
    <message>
        <source>What you draw at the left appears at the right too (S)</source>
        <translation>O que você desenha à esquerda aparece também à direita (S)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel menor</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel maior</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Choose any color</source>
        <translation>Escolher qualquer cor</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>Cores recentes</translation>
    </message>
    <message>
        <source>Resize the picture…</source>
        <translation>Redimensionar a imagem…</translation>
    </message>
    <message>
        <source>Resize the picture</source>
        <translation>Redimensionar a imagem</translation>
    </message>
    <message>
        <source>Mirror the picture</source>
        <translation>Espelhar a imagem</translation>
    </message>
    <message>
        <source>Flip the picture</source>
        <translation>Virar a imagem</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>Girar a imagem</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar a imagem</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Colar uma imagem</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Papel vegetal</translation>
    </message>
    <message>
        <source>Faintly show the frames before and after this one (N)</source>
        <translation>Mostrar de leve os quadros antes e depois deste (N)</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Edges</name>
    <message>
        <source>Edges of</source>
        <translation>Bordas de</translation>
    </message>
    <message>
        <source>The whole layout, or the part of it that is in view.</source>
        <translation>A cena inteira, ou a parte dela que a câmera mostra.</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Whether anything happens at the edges.</source>
        <translation>Se algo acontece nas bordas.</translation>
    </message>
    <message>
        <source>Bound to layout</source>
        <translation>Limitar à cena</translation>
    </message>
    <message>
        <source>Stops it from leaving the layout.</source>
        <translation>Impede que saia da cena.</translation>
    </message>
    <message>
        <source>Keep inside</source>
        <translation>Manter dentro</translation>
    </message>
    <message>
        <source>All of it, or only the point that X and Y place.</source>
        <translation>O objeto inteiro, ou só o ponto que X e Y posicionam.</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Ele inteiro</translation>
    </message>
    <message>
        <source>Its origin</source>
        <translation>Sua origem</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Dar a volta</translation>
    </message>
    <message>
        <source>When it leaves at one edge, it comes back at the opposite one.</source>
        <translation>Quando sai por uma borda, volta pela oposta.</translation>
    </message>
    <message>
        <source>Destroy outside</source>
        <translation>Destruir ao sair</translation>
    </message>
    <message>
        <source>Destroys it once it has wholly left the layout, as a shot that missed.</source>
        <translation>Destrói o objeto quando ele sai por completo da cena, como um tiro que errou.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>What is on the clipboard cannot be pasted: {0}</source>
        <translation>Não é possível colar o que está na área de transferência: {0}</translation>
    </message>
    <message>
        <source>The clipboard holds no events, conditions or actions.</source>
        <translation>A área de transferência não tem eventos, condições nem ações.</translation>
    </message>
    <message>
        <source>Conditions and actions can only go into an event. Select one first.</source>
        <translation>Condições e ações só podem ir para um evento. Primeiro selecione um.</translation>
    </message>
    <message>
        <source>This is not a sub-event, so it cannot move further out.</source>
        <translation>Isto não é um subevento, então não pode ir mais para fora.</translation>
    </message>
    <message>
        <source>There is no event above this one, at the same level, for it to go into.</source>
        <translation>Não há um evento acima deste, no mesmo nível, em que ele possa entrar.</translation>
    </message>
    <message>
        <source>An event cannot go inside itself.</source>
        <translation>Um evento não pode ficar dentro de si mesmo.</translation>
    </message>
    <message>
        <source>Select the condition that you want to invert.</source>
        <translation>Selecione a condição que você quer inverter.</translation>
    </message>
    <message>
        <source>An event can have only one Else.</source>
        <translation>Um evento só pode ter um Senão.</translation>
    </message>
    <message>
        <source>Sub-events can be at most {0} levels deep.</source>
        <translation>Os subeventos podem ter no máximo {0} níveis.</translation>
    </message>
    <message>
        <source>A trigger or Else always comes first in its event.</source>
        <translation>Um gatilho ou Senão sempre vem primeiro no evento.</translation>
    </message>
    <message>
        <source>A project needs at least one layout.</source>
        <translation>Um projeto precisa de pelo menos uma cena.</translation>
    </message>
    <message>
        <source>A layout needs at least one layer.</source>
        <translation>Uma cena precisa de pelo menos uma camada.</translation>
    </message>
    <message>
        <source>The name “{0}” is already in use.</source>
        <translation>O nome “{0}” já está em uso.</translation>
    </message>
    <message>
        <source>A project can have at most {0} collision groups.</source>
        <translation>Um projeto pode ter no máximo {0} grupos de colisão.</translation>
    </message>
    <message>
        <source>Only an event, a group or a function can have sub-events.</source>
        <translation>Só um evento, um grupo ou uma função pode ter subeventos.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both triggers. An event and its sub-events can have only one between them, unless they share an OR block.</source>
        <translation>“{0}” e “{1}” são gatilhos. Um evento e seus subeventos só podem ter um ao todo, a menos que estejam no mesmo bloco OU.</translation>
    </message>
    <message>
        <source>“{0}” cannot be the name of a file. Keep to letters, digits, spaces, - and _.</source>
        <translation>“{0}” não pode ser o nome de um arquivo. Use só letras, dígitos, espaços, - e _.</translation>
    </message>
    <message>
        <source>“{0}” is a name for an image, a sound or a font. Use an ending such as .txt or .json.</source>
        <translation>“{0}” é um nome de imagem, som ou fonte. Use uma extensão como .txt ou .json.</translation>
    </message>
    <message>
        <source>Give each parameter a name.</source>
        <translation>Dê um nome a cada parâmetro.</translation>
    </message>
    <message>
        <source>There is a variable called “{0}” already. Give the parameter another name.</source>
        <translation>Já existe uma variável chamada “{0}”. Dê outro nome ao parâmetro.</translation>
    </message>
    <message>
        <source>{0} has {1} already, from the family {2}.</source>
        <translation>{0} já tem {1}, da família {2}.</translation>
    </message>
    <message>
        <source>Folders cannot be nested any deeper.</source>
        <translation>Não é possível criar mais níveis de pastas.</translation>
    </message>
    <message>
        <source>A folder&apos;s name cannot have a slash in it.</source>
        <translation>O nome de uma pasta não pode ter barra.</translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Uma pasta não pode ficar dentro de si mesma.</translation>
    </message>
    <message>
        <source>{0} cannot take the place of {1} here. {2}</source>
        <translation>{0} não pode substituir {1} aqui. {2}</translation>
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
        <translation>Seguir ângulo</translation>
    </message>
    <message>
        <source>Follow size</source>
        <translation>Seguir tamanho</translation>
    </message>
    <message>
        <source>Follow opacity</source>
        <translation>Seguir opacidade</translation>
    </message>
    <message>
        <source>Follow visibility</source>
        <translation>Seguir visibilidade</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>A tag is longer than {0} bytes, so the game was stopped.</source>
        <translation>Uma tag tem mais de {0} bytes, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>One instance has more than {0} timers or tweens, so the game was stopped.</source>
        <translation>Uma instância tem mais de {0} temporizadores ou interpolações, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>tag</translation>
    </message>
</context>
<context>
    <name>EightDirection</name>
    <message>
        <source>Directions</source>
        <translation>Direções</translation>
    </message>
    <message>
        <source>The ways in which it can be steered. With four, up and down win over left and right.</source>
        <translation>As direções em que pode ser guiado. Com quatro, cima e baixo prevalecem sobre esquerda e direita.</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Oito</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Quatro</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Esquerda e direita</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Cima e baixo</translation>
    </message>
    <message>
        <source>How the object turns to face the way that it is going. It does not turn into a solid.</source>
        <translation>Como o objeto gira para a direção em que vai. Ele não gira para dentro de um sólido.</translation>
    </message>
    <message>
        <source>Smoothly</source>
        <translation>Suavemente</translation>
    </message>
    <message>
        <source>In steps of 45°</source>
        <translation>Em passos de 45°</translation>
    </message>
    <message>
        <source>In steps of 90°</source>
        <translation>Em passos de 90°</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Não gira</translation>
    </message>
    <message>
        <source>Slide along slants</source>
        <translation>Deslizar em diagonais</translation>
    </message>
    <message>
        <source>Set sliding</source>
        <translation>Definir deslizamento</translation>
    </message>
    <message>
        <source>Lets it glide along slanted and round solids, which would otherwise stop it.</source>
        <translation>Permite deslizar ao longo de sólidos inclinados e redondos, que de outro modo o parariam.</translation>
    </message>
    <message>
        <source>8 Direction</source>
        <translation>8 direções</translation>
    </message>
    <message>
        <source>Walks up, down, left, right and diagonally, seen from above. Solids stop it.</source>
        <translation>Anda para cima, para baixo, para os lados e na diagonal, visto de cima. Os sólidos o param.</translation>
    </message>
    <message>
        <source>Set sliding along slants to {value}</source>
        <translation>Definir deslizar em diagonais: {value}</translation>
    </message>
</context>
<context>
    <name>ElementForm</name>
    <message>
        <source>Just for this element</source>
        <translation>Só para este elemento</translation>
    </message>
    <message>
        <source>Same as body</source>
        <translation>Igual ao corpo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Same as body (%1)</source>
        <translation>Igual ao corpo (%1)</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{0}” is not one of the names that can be used here.</source>
        <translation>“{0}” não é um dos nomes que podem ser usados aqui.</translation>
    </message>
    <message>
        <source>This layout has no layer “{0}”.</source>
        <translation>Esta cena não tem a camada “{0}”.</translation>
    </message>
    <message>
        <source>Triggers set each other off more than {0} deep, so the game was stopped.</source>
        <translation>Gatilhos disparam uns aos outros em mais de {0} níveis, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>The game was stopped.</source>
        <translation>O jogo foi interrompido.</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for a loop that never ends.</source>
        <translation>Um quadro exigiu passos demais, então o jogo foi interrompido. Procure um loop que nunca termina.</translation>
    </message>
    <message>
        <source>A text grew to more than {0} bytes, so the game was stopped.</source>
        <translation>Um texto passou de {0} bytes, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>{0} was given a number that is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>{0} recebeu um número infinito, grande demais ou inválido. Ele foi ignorado.</translation>
    </message>
    <message>
        <source>A number is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>Um número é infinito, grande demais ou inválido. Ele foi ignorado.</translation>
    </message>
    <message>
        <source>The game ran out of memory.</source>
        <translation>O jogo ficou sem memória.</translation>
    </message>
    <message>
        <source>Loops run inside each other more than {0} deep, so the game was stopped.</source>
        <translation>Há loops dentro de loops em mais de {0} níveis, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>Too many physics bodies lie on top of each other, so the game was stopped.</source>
        <translation>Há corpos físicos demais uns sobre os outros, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>There are more than {0} physics bodies, so the game was stopped.</source>
        <translation>Há mais de {0} corpos físicos, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>There are more than {0} instances. Something creates them without end.</source>
        <translation>Há mais de {0} instâncias. Algo as cria sem parar.</translation>
    </message>
    <message>
        <source>There are more than {0} joints. Something creates them without end.</source>
        <translation>Há mais de {0} juntas. Algo as cria sem parar.</translation>
    </message>
    <message>
        <source>Functions call each other more than {0} deep, so the game was stopped. Look for one that calls itself without end.</source>
        <translation>Funções chamam umas às outras em mais de {0} níveis, então o jogo foi interrompido. Procure uma que chame a si mesma sem parar.</translation>
    </message>
    <message>
        <source>Functions and triggers run too deep inside each other, so the game was stopped.</source>
        <translation>Há níveis demais de funções e gatilhos uns dentro dos outros, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>Texts, arrays and the like would hold more than {0} bytes together, so the game was stopped.</source>
        <translation>Textos, matrizes e afins somariam mais de {0} bytes, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>More than {0} waits are pending. Something begins them without end.</source>
        <translation>Há mais de {0} esperas pendentes. Algo as inicia sem parar.</translation>
    </message>
    <message>
        <source>The game was not saved, because its storage holds at most {0} bytes.</source>
        <translation>O jogo não foi salvo, porque seu armazenamento comporta no máximo {0} bytes.</translation>
    </message>
    <message>
        <source>The saved game “{0}” cannot be loaded. {1}</source>
        <translation>Não é possível carregar o jogo salvo “{0}”. {1}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Ele está danificado.</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for too many instances in one place.</source>
        <translation>Um quadro exigiu passos demais, então o jogo foi interrompido. Veja se há instâncias demais em um só lugar.</translation>
    </message>
    <message>
        <source>The layout “{0}” is being played, and is no longer in the project.</source>
        <translation>A cena “{0}” está sendo jogada e não está mais no projeto.</translation>
    </message>
    <message>
        <source>A function could change the game, so it cannot be called here.</source>
        <translation>Uma função poderia alterar o jogo, então não pode ser chamada aqui.</translation>
    </message>
    <message>
        <source>“{0}” can only be used in an event.</source>
        <translation>Só é possível usar “{0}” em um evento.</translation>
    </message>
    <message>
        <source>There is no instance with the UID {0}.</source>
        <translation>Não existe instância com o UID {0}.</translation>
    </message>
    <message>
        <source>A value was to be changed at an event or action that this frame did not reach.</source>
        <translation>Um valor seria alterado em um evento ou ação que este quadro não alcançou.</translation>
    </message>
    <message>
        <source>An array needs a list in square brackets, such as [1, 2, 3].</source>
        <translation>Uma matriz precisa de uma lista entre colchetes, como [1, 2, 3].</translation>
    </message>
    <message>
        <source>A dictionary needs keys and values in braces.</source>
        <translation>Um dicionário precisa de chaves e valores entre { e }.</translation>
    </message>
    <message>
        <source>JSON cannot hold a number that is infinite or not a number at all. It was ignored.</source>
        <translation>O JSON não pode guardar um número infinito ou inválido. Ele foi ignorado.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Aim with the mouse and knock the kings off their towers.</source>
        <translation>Mire com o mouse e derrube os reis de suas torres.</translation>
    </message>
    <message>
        <source>Drive over hills and a rope bridge that can break, and find the key to the door.</source>
        <translation>Dirija por colinas e por uma ponte de corda que pode se romper, e ache a chave da porta.</translation>
    </message>
    <message>
        <source>Dive deep, leap high and eat every firefly before time runs out.</source>
        <translation>Mergulhe fundo, salte alto e coma todos os vaga-lumes antes que o tempo acabe.</translation>
    </message>
    <message>
        <source>Two players escape from a manor, and collision filters decide what each can touch.</source>
        <translation>Dois jogadores fogem de uma mansão, e filtros de colisão decidem em que cada um pode tocar.</translation>
    </message>
    <message>
        <source>Shoot away the shield pods and hit the core before they grow back.</source>
        <translation>Destrua os módulos do escudo e acerte o núcleo antes que eles voltem a crescer.</translation>
    </message>
    <message>
        <source>Clear groups of gems, and beat your best score.</source>
        <translation>Elimine grupos de gemas e bata seu recorde.</translation>
    </message>
    <message>
        <source>Hold the landing pad against five waves of bugs.</source>
        <translation>Defenda a plataforma de pouso contra cinco ondas de insetos.</translation>
    </message>
    <message>
        <source>Run and jump through three levels, and bring the carrots home.</source>
        <translation>Corra e pule por três fases e leve as cenouras para casa.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Visão de cima</translation>
    </message>
    <message>
        <source>Throw balls at a tower of crates, and knock the stars down.</source>
        <translation>Jogue bolas em uma torre de caixotes e derrube as estrelas.</translation>
    </message>
    <message>
        <source>Run and jump, collect the coins, and reach the flag.</source>
        <translation>Corra e pule, colete as moedas e chegue à bandeira.</translation>
    </message>
    <message>
        <source>Walk through a garden, find the gems, and keep away from the slimes.</source>
        <translation>Ande por um jardim, ache as gemas e fique longe das gosmas.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The export was canceled.</source>
        <translation>A exportação foi cancelada.</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Escolha uma pasta.</translation>
    </message>
    <message>
        <source>{0} is already there, and is no export of Topple&apos;s. Choose another folder.</source>
        <translation>{0} já existe e não é uma exportação do Topple. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>To play, run play.sh. F11 switches to fullscreen and back.

This game was made with Topple. It comes with libraries and fonts by others: licenses/ has their terms, and says where their source code is.</source>
        <translation>Para jogar, execute play.sh. F11 liga e desliga a tela cheia.

Este jogo foi feito com o Topple. Ele inclui bibliotecas e fontes de terceiros: licenses/ traz os termos delas e diz onde está o código-fonte.</translation>
    </message>
    <message>
        <source>A game for Linux can be exported only on Linux.</source>
        <translation>Um jogo para Linux só pode ser exportado no Linux.</translation>
    </message>
    <message>
        <source>{0} is missing. Build or install Topple again.</source>
        <translation>Falta {0}. Compile ou instale o Topple de novo.</translation>
    </message>
    <message>
        <source>The program ldd could not say which libraries {0} needs.</source>
        <translation>O programa ldd não soube dizer de quais bibliotecas {0} precisa.</translation>
    </message>
    <message>
        <source>No license was found for these files. Add theirs before you give the game away: {0}</source>
        <translation>Não foi encontrada a licença destes arquivos. Inclua-a antes de distribuir o jogo: {0}</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>Carregando o jogo</translation>
    </message>
    <message>
        <source>A browser plays this game only from a web server. Upload it, or use Preview in browser in Topple.</source>
        <translation>O navegador só abre este jogo a partir de um servidor web. Publique-o, ou use Prévia no navegador no Topple.</translation>
    </message>
    <message>
        <source>This game needs a browser with JavaScript, WebAssembly and WebGL 2.</source>
        <translation>Este jogo precisa de um navegador com JavaScript, WebAssembly e WebGL 2.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>Não foi possível carregar o jogo.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>O jogo terminou.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>The web runtime of this version of Topple has not been built. Run scripts/build-web in Topple&apos;s source folder, and try again. If you installed Topple from there, install it again too.</source>
        <translation>O motor web desta versão do Topple não foi compilado. Execute scripts/build-web na pasta do código do Topple e tente de novo. Se você instalou o Topple a partir dela, instale-o de novo também.</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>Escolha uma pasta ou digite o caminho completo.</translation>
    </message>
    <message>
        <source>An export takes the place of its folder, so that cannot be the current one.</source>
        <translation>Uma exportação substitui a sua pasta, por isso ela não pode ser a pasta atual.</translation>
    </message>
    <message>
        <source>{0} was added or changed after the last export, and would be lost. Move it, or choose another folder.</source>
        <translation>{0} foi incluído ou alterado depois da última exportação e seria perdido. Mova-o ou escolha outra pasta.</translation>
    </message>
    <message>
        <source>{0} has other files in it, and an export needs a folder to itself. Name a new or empty one.</source>
        <translation>{0} contém outros arquivos, e uma exportação precisa de uma pasta só para ela. Indique uma nova ou vazia.</translation>
    </message>
</context>
<context>
    <name>Expressions</name>
    <message>
        <source>This is text, but a number is needed here. float(…) turns text into a number.</source>
        <translation>Isto é texto, mas aqui é preciso um número. float(…) transforma texto em número.</translation>
    </message>
    <message>
        <source>Text is compared with a number: they are never equal.</source>
        <translation>Um texto é comparado com um número: eles nunca são iguais.</translation>
    </message>
    <message>
        <source>+ adds numbers. To join text, use &amp;.</source>
        <translation>+ soma números. Para unir textos, use &amp;.</translation>
    </message>
    <message>
        <source>Self can only be used in the conditions and actions of an object.</source>
        <translation>Self só pode ser usado nas condições e ações de um objeto.</translation>
    </message>
    <message>
        <source>“{0}” is a variable, so it takes no parentheses.</source>
        <translation>“{0}” é uma variável, então não leva parênteses.</translation>
    </message>
    <message>
        <source>“{0}” is an object. Add a dot and what you want to know, as in {0}.X</source>
        <translation>“{0}” é um objeto. Adicione um ponto e o que você quer saber, como em {0}.X</translation>
    </message>
    <message>
        <source>“{0}” is not known.</source>
        <translation>“{0}” não é conhecido.</translation>
    </message>
    <message>
        <source>“{0}” is not known. If it is text, put it between double quotes.</source>
        <translation>“{0}” não é conhecido. Se for texto, coloque entre aspas duplas.</translation>
    </message>
    <message>
        <source>The parentheses after an object take the number of one instance, as in Ball(0).X</source>
        <translation>Os parênteses após um objeto levam o número de uma instância, como em Bola(0).X</translation>
    </message>
    <message>
        <source>“{0}” is a behavior. Add a dot and what you want to know.</source>
        <translation>“{0}” é um comportamento. Adicione um ponto e o que você quer saber.</translation>
    </message>
    <message>
        <source>“{0}” takes no parentheses.</source>
        <translation>“{0}” não leva parênteses.</translation>
    </message>
    <message>
        <source>{0} has no “{1}”.</source>
        <translation>{0} não tem “{1}”.</translation>
    </message>
    <message>
        <source>“{0}” is a value, so no dot can follow it.</source>
        <translation>“{0}” é um valor, então não pode ser seguido de ponto.</translation>
    </message>
    <message>
        <source>This has the wrong number of values. Write it as {0}</source>
        <translation>A quantidade de valores está errada. Escreva assim: {0}</translation>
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
        <translation>Escreva “{0}” em vez de “{1}”.</translation>
    </message>
    <message>
        <source>Put text between straight double quotes, like &quot;this&quot;.</source>
        <translation>Coloque o texto entre aspas duplas retas, &quot;assim&quot;.</translation>
    </message>
    <message>
        <source>A comma cannot stand here. Write decimals with a point, as in 1.5.</source>
        <translation>Não pode haver vírgula aqui. Escreva decimais com ponto, como em 1.5.</translation>
    </message>
    <message>
        <source>This “)” has no “(” before it.</source>
        <translation>Este “)” não tem um “(” antes.</translation>
    </message>
    <message>
        <source>“{0}” cannot stand here.</source>
        <translation>“{0}” não pode ficar aqui.</translation>
    </message>
    <message>
        <source>An operator, such as + or &amp;, is missing before this. Text goes between double quotes.</source>
        <translation>Falta um operador, como + ou &amp;, antes disto. Textos vão entre aspas duplas.</translation>
    </message>
    <message>
        <source>This expression is too long or too deeply nested. Split it up.</source>
        <translation>Esta expressão é longa demais ou tem níveis demais. Divida-a.</translation>
    </message>
    <message>
        <source>This “(” is never closed.</source>
        <translation>Este “(” nunca é fechado.</translation>
    </message>
    <message>
        <source>This “?” needs a “:”, as in: test ? a : b</source>
        <translation>Este “?” precisa de um “:”, como em: teste ? a : b</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Faltam as aspas finais deste texto.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Digite um valor.</translation>
    </message>
    <message>
        <source>A value is missing after this.</source>
        <translation>Falta um valor depois disto.</translation>
    </message>
    <message>
        <source>A name is missing after this dot.</source>
        <translation>Falta um nome depois deste ponto.</translation>
    </message>
    <message>
        <source>“{0}” returns nothing, so it can only be called as an action.</source>
        <translation>“{0}” não retorna nada, então só pode ser chamada como ação.</translation>
    </message>
    <message>
        <source>This expression is longer than {0} bytes. Keep a long text in a data file.</source>
        <translation>Esta expressão tem mais de {0} bytes. Guarde textos longos em um arquivo de dados.</translation>
    </message>
</context>
<context>
    <name>Fade</name>
    <message>
        <source>Fade in</source>
        <translation>Surgir</translation>
    </message>
    <message>
        <source>Set fade-in time</source>
        <translation>Definir tempo para surgir</translation>
    </message>
    <message>
        <source>The seconds that it takes to appear. With 0 it is there at once.</source>
        <translation>Os segundos que leva para aparecer. Com 0, aparece na hora.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Set wait time</source>
        <translation>Definir tempo de espera</translation>
    </message>
    <message>
        <source>The seconds between fading in and fading out.</source>
        <translation>Os segundos entre surgir e sumir.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Sumir</translation>
    </message>
    <message>
        <source>Set fade-out time</source>
        <translation>Definir tempo para sumir</translation>
    </message>
    <message>
        <source>The seconds that it takes to vanish. With 0 it never fades out.</source>
        <translation>Os segundos que leva para desaparecer. Com 0, nunca some.</translation>
    </message>
    <message>
        <source>Start at once</source>
        <translation>Iniciar na hora</translation>
    </message>
    <message>
        <source>Whether it fades as soon as it exists, or waits for Start fade.</source>
        <translation>Se o fade começa assim que ele existe, ou espera por “Iniciar fade”.</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>Destruir depois</translation>
    </message>
    <message>
        <source>Whether it is destroyed when it has faded out.</source>
        <translation>Se ele é destruído depois de sumir.</translation>
    </message>
    <message>
        <source>On faded in</source>
        <translation>Ao surgir</translation>
    </message>
    <message>
        <source>Runs when it has fully appeared.</source>
        <translation>Ocorre quando ele aparece por completo.</translation>
    </message>
    <message>
        <source>On wait finished</source>
        <translation>Ao terminar a espera</translation>
    </message>
    <message>
        <source>Runs when it is about to fade out.</source>
        <translation>Ocorre quando ele está prestes a sumir.</translation>
    </message>
    <message>
        <source>On faded out</source>
        <translation>Ao sumir</translation>
    </message>
    <message>
        <source>Runs when it has vanished, before it is destroyed.</source>
        <translation>Ocorre quando ele desaparece, antes de ser destruído.</translation>
    </message>
    <message>
        <source>Is fading</source>
        <translation>Está em fade</translation>
    </message>
    <message>
        <source>Keeps the instances that are fading in, waiting or fading out.</source>
        <translation>Mantém as instâncias que estão surgindo, esperando ou sumindo.</translation>
    </message>
    <message>
        <source>Start fade</source>
        <translation>Iniciar fade</translation>
    </message>
    <message>
        <source>Starts it fading, unless it is already. Wait for previous actions waits for the end.</source>
        <translation>Inicia o fade, se ainda não começou. “Esperar ações anteriores” espera pelo fim.</translation>
    </message>
    <message>
        <source>Restart fade</source>
        <translation>Reiniciar fade</translation>
    </message>
    <message>
        <source>Fades from the beginning. Wait for previous actions waits for the end.</source>
        <translation>Faz o fade desde o início. “Esperar ações anteriores” espera pelo fim.</translation>
    </message>
    <message>
        <source>Stop fade</source>
        <translation>Parar fade</translation>
    </message>
    <message>
        <source>Leaves it at the opacity that it has now.</source>
        <translation>Deixa o objeto com a opacidade atual.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fade</translation>
    </message>
    <message>
        <source>Fades it in, waits, and fades it out: an explosion, a message, a trail.</source>
        <translation>Faz surgir, esperar e sumir aos poucos: uma explosão, uma mensagem, um rastro.</translation>
    </message>
    <message>
        <source>Set fade-in time to {value} seconds</source>
        <translation>Definir o tempo para surgir como {value} segundos</translation>
    </message>
    <message>
        <source>Set wait time to {value} seconds</source>
        <translation>Definir o tempo de espera como {value} segundos</translation>
    </message>
    <message>
        <source>Set fade-out time to {value} seconds</source>
        <translation>Definir o tempo para sumir como {value} segundos</translation>
    </message>
</context>
<context>
    <name>Families</name>
    <message>
        <source>One event for the family works for all its members, and each of them gets the family&apos;s variables and behaviors.</source>
        <translation>Um evento da família vale para todos os membros, e cada um recebe as variáveis e os comportamentos dela.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Add family</source>
        <translation>Adicionar família</translation>
    </message>
    <message>
        <source>Choose the members of {0}</source>
        <translation>Escolher os membros de {0}</translation>
    </message>
    <message>
        <source>Choose the families of {0}</source>
        <translation>Escolher as famílias de {0}</translation>
    </message>
    <message>
        <source>Choose the container of {0}</source>
        <translation>Escolher o contêiner de {0}</translation>
    </message>
    <message>
        <source>Each {0} comes with one of every object that you tick. They are created, picked and destroyed together, as a tank and its turret are.</source>
        <translation>Cada {0} vem com uma instância de cada objeto que você marcar. Elas são criadas, selecionadas e destruídas juntas, como um tanque e sua torreta.</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Adicionar variável</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Editar variável</translation>
    </message>
    <message>
        <source>This does not exist. Click the pencil to take it out.</source>
        <translation>Isto não existe. Clique no lápis para retirar.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Famílias</translation>
    </message>
    <message>
        <source>Choose families…</source>
        <translation>Escolher famílias…</translation>
    </message>
    <message>
        <source>A family lets one event work for several objects, such as all enemies.</source>
        <translation>Uma família faz um evento valer para vários objetos, como todos os inimigos.</translation>
    </message>
    <message>
        <source>From {0} it has: {1}</source>
        <translation>De {0}, recebe: {1}</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membros</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>Escolher membros…</translation>
    </message>
    <message>
        <source>Click the pencil to choose the objects that belong to it.</source>
        <translation>Clique no lápis para escolher os objetos que pertencem a ela.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contêiner</translation>
    </message>
    <message>
        <source>Choose what comes with it…</source>
        <translation>Escolher o que vem junto…</translation>
    </message>
    <message>
        <source>A container gives each instance partners of its own, such as a health bar.</source>
        <translation>Um contêiner dá a cada instância seus próprios parceiros, como uma barra de vida.</translation>
    </message>
    <message>
        <source>It is created, picked and destroyed together with:</source>
        <translation>É criado, selecionado e destruído junto com:</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Expected {0}, but found {1}.</source>
        <translation>Esperava-se {0}, mas foi encontrado {1}.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>um objeto entre chaves</translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation>A chave “{0}” aparece duas vezes.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>um número</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre aspas</translation>
    </message>
    <message>
        <source>“{0}” is missing.</source>
        <translation>Falta “{0}”.</translation>
    </message>
    <message>
        <source>two numbers, such as [32, 32]</source>
        <translation>um par de números, como [32, 32]</translation>
    </message>
    <message>
        <source>a color, such as &quot;#e5484d&quot;</source>
        <translation>uma cor, como &quot;#e5484d&quot;</translation>
    </message>
    <message>
        <source>“{0}” is not one of: {1}.</source>
        <translation>“{0}” não é um destes: {1}.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>uma lista entre colchetes</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>o arquivo não existe</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>a permissão foi negada</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>Cannot be read: {0}.</source>
        <translation>Não é possível ler: {0}.</translation>
    </message>
    <message>
        <source>Cannot be written: {0}.</source>
        <translation>Não é possível gravar: {0}.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Isto não é texto UTF-8. Salve o arquivo com a codificação UTF-8.</translation>
    </message>
    <message>
        <source>The file ends too early: a bracket, a brace or a quote is not closed.</source>
        <translation>O arquivo termina cedo demais: falta fechar um colchete, uma chave ou aspas.</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict.</source>
        <translation>O arquivo tem um conflito de mesclagem não resolvido.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation>Isto não é um JSON válido: {0}.</translation>
    </message>
    <message>
        <source>The file nests more than {0} levels deep.</source>
        <translation>O arquivo tem mais de {0} níveis de aninhamento.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>um número, texto, true ou false</translation>
    </message>
    <message>
        <source>an object and an instruction, such as &quot;Ball.destroy&quot;</source>
        <translation>um objeto e uma instrução, como &quot;Bola.destroy&quot;</translation>
    </message>
    <message>
        <source>“{0}” cannot be used here.</source>
        <translation>Não é possível usar “{0}” aqui.</translation>
    </message>
    <message>
        <source>a whole number that is neither negative nor huge</source>
        <translation>um número inteiro que não seja negativo nem enorme</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>um número que não seja negativo</translation>
    </message>
    <message>
        <source>The width and the height must be between 1 and {0}.</source>
        <translation>A largura e a altura devem estar entre 1 e {0}.</translation>
    </message>
    <message>
        <source>This must be a whole number from 1 to {0}.</source>
        <translation>Isto deve ser um número inteiro de 1 a {0}.</translation>
    </message>
    <message>
        <source>“{0}” is not inside the project&apos;s folder.</source>
        <translation>“{0}” não está dentro da pasta do projeto.</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>“{0}” aparece duas vezes na lista.</translation>
    </message>
    <message>
        <source>This is not a Topple project: it has no “topple” key.</source>
        <translation>Isto não é um projeto do Topple: não tem a chave “topple”.</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>uma versão de formato, como 1</translation>
    </message>
    <message>
        <source>This was saved by a newer Topple, in format {0}. This one reads up to format {1}: update Topple to open it.</source>
        <translation>Isto foi salvo por um Topple mais novo, no formato {0}. Este lê até o formato {1}: atualize o Topple para abrir.</translation>
    </message>
    <message>
        <source>Another file of this name is in the way. Move it, and save again.</source>
        <translation>Há outro arquivo com este nome no lugar. Mova-o e salve de novo.</translation>
    </message>
    <message>
        <source>Something else has changed this file since the project was opened.</source>
        <translation>Algo alterou este arquivo desde que o projeto foi aberto.</translation>
    </message>
    <message>
        <source>&quot;all&quot; or a list of group names, such as [&quot;Walls&quot;]</source>
        <translation>&quot;all&quot; ou uma lista de nomes de grupos, como [&quot;Paredes&quot;]</translation>
    </message>
    <message>
        <source>a whole number, such as -1</source>
        <translation>um número inteiro, como -1</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>um nome entre aspas</translation>
    </message>
    <message>
        <source>a left, top, width and height in pixels, such as [64, 0, 32, 32]</source>
        <translation>esquerda, topo, largura e altura em pixels, como [64, 0, 32, 32]</translation>
    </message>
    <message>
        <source>a list of animations</source>
        <translation>uma lista de animações</translation>
    </message>
    <message>
        <source>There is no stick or trigger “{0}”.</source>
        <translation>Não existe o analógico ou gatilho “{0}”.</translation>
    </message>
    <message>
        <source>a number from -100 to 100</source>
        <translation>um número de -100 a 100</translation>
    </message>
    <message>
        <source>A step needs one of: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</source>
        <translation>Um passo precisa de um destes: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>uma lista de nomes</translation>
    </message>
    <message>
        <source>The shape of a tile has at most {0} points, each between [0, 0] and [1, 1].</source>
        <translation>A forma de um tile tem no máximo {0} pontos, cada um entre [0, 0] e [1, 1].</translation>
    </message>
    <message>
        <source>the number of a tile, from 0</source>
        <translation>o número de um tile, a partir de 0</translation>
    </message>
    <message>
        <source>Tile {0} is given two shapes.</source>
        <translation>O tile {0} recebeu duas formas.</translation>
    </message>
    <message>
        <source>A tilemap can have at most {0} columns and {0} rows.</source>
        <translation>Um mapa de tiles pode ter no máximo {0} colunas e {0} linhas.</translation>
    </message>
    <message>
        <source>a list with a text for each row of tiles</source>
        <translation>uma lista com um texto para cada linha de tiles</translation>
    </message>
    <message>
        <source>“{0}” is not a tile. Write 5 for tile 5, a dot for none, and 3x5 for three of tile 5.</source>
        <translation>“{0}” não é um tile. Escreva 5 para o tile 5, um ponto para nenhum e 3x5 para três do tile 5.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Linha {0}: {1}</translation>
    </message>
    <message>
        <source>This is a link that leads out of the project, so it is not read.</source>
        <translation>Isto é um link que leva para fora do projeto, então não é lido.</translation>
    </message>
    <message>
        <source>This is damaged.</source>
        <translation>Isto está danificado.</translation>
    </message>
    <message>
        <source>The replay is damaged: its steps play {0} frames, but {1} were recorded.</source>
        <translation>O replay está danificado: seus passos jogam {0} quadros, mas foram gravados {1}.</translation>
    </message>
    <message>
        <source>The project was edited too often while this was recorded.</source>
        <translation>O projeto foi editado vezes demais durante esta gravação.</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>tem mais de {0} MB</translation>
    </message>
    <message>
        <source>A comment starts with // or /*.</source>
        <translation>Um comentário começa com // ou /*.</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>Este comentário não foi fechado.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, so it cannot be changed. Mend its file, restore an earlier version, or delete it.</source>
        <translation>“{0}” está danificado e não pode ser alterado. Conserte o arquivo, restaure uma versão anterior ou exclua-o.</translation>
    </message>
    <message>
        <source>It would be larger than {0} MB, and could not be opened again.</source>
        <translation>Ficaria com mais de {0} MB e não poderia ser aberto de novo.</translation>
    </message>
    <message>
        <source>A link on its way leads out of the project, so it is not written.</source>
        <translation>Um link no caminho leva para fora do projeto, então ele não é gravado.</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>O arquivo tem mais de {0} valores.</translation>
    </message>
    <message>
        <source>There are more than {0} of these.</source>
        <translation>Há mais de {0} destes.</translation>
    </message>
</context>
<context>
    <name>FilterEditor</name>
    <message>
        <source>Collision filters</source>
        <translation>Filtros de colisão</translation>
    </message>
    <message>
        <source>What happens when two bodies meet</source>
        <translation>O que acontece quando dois corpos se encontram</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>A sensor collides with nothing, whatever its filter says. With nothing ticked under Notify, it is notified of everything.</source>
        <translation>Um sensor não colide com nada, diga o filtro o que disser. Sem nada marcado em Notificar, ele é notificado de tudo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>“{0}” is in no group, so nothing collides with it.</source>
        <translation>“{0}” não está em nenhum grupo, então nada colide com ele.</translation>
    </message>
    <message>
        <source>“{0}” has nothing ticked under Collide.</source>
        <translation>“{0}” não tem nada marcado em Colidir.</translation>
    </message>
    <message>
        <source>“{0}” collides with all groups.</source>
        <translation>“{0}” colide com todos os grupos.</translation>
    </message>
    <message>
        <source>“{0}” has no tick under Collide for any group that “{1}” is in, such as {2}.</source>
        <translation>“{0}” não marca em Colidir nenhum grupo em que “{1}” esteja, como {2}.</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, and “{1}” is in all groups.</source>
        <translation>“{0}” colide com o grupo {2}, e “{1}” está em todos os grupos.</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, which “{1}” is in.</source>
        <translation>“{0}” colide com o grupo {2}, em que “{1}” está.</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index above 0 they always collide, whatever is ticked.</source>
        <translation>Os dois têm o índice de grupo {0}. Com o mesmo índice acima de 0, sempre colidem, não importa o que esteja marcado.</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index below 0 they never collide, whatever is ticked.</source>
        <translation>Os dois têm o índice de grupo {0}. Com o mesmo índice abaixo de 0, nunca colidem, não importa o que esteja marcado.</translation>
    </message>
    <message>
        <source>Both sides must agree to collide.</source>
        <translation>Os dois lados precisam concordar em colidir.</translation>
    </message>
    <message>
        <source>“{0}” is notified, because “{1}” is in the group {2}.</source>
        <translation>“{0}” é notificado, porque “{1}” está no grupo {2}.</translation>
    </message>
    <message>
        <source>“{0}” is notified of nothing.</source>
        <translation>“{0}” não é notificado de nada.</translation>
    </message>
    <message>
        <source>“{0}” is not notified of any group that “{1}” is in.</source>
        <translation>“{0}” não é notificado de nenhum grupo em que “{1}” esteja.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” collide.</source>
        <translation>Dois corpos com “{0}” colidem.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” ignore each other.</source>
        <translation>Dois corpos com “{0}” se ignoram.</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” pass through each other, and both are notified.</source>
        <translation>Dois corpos com “{0}” se atravessam, e ambos são notificados.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” collide.</source>
        <translation>“{0}” e “{1}” colidem.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” ignore each other.</source>
        <translation>“{0}” e “{1}” se ignoram.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and both are notified.</source>
        <translation>“{0}” e “{1}” se atravessam, e ambos são notificados.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and “{2}” is notified.</source>
        <translation>“{0}” e “{1}” se atravessam, e “{2}” é notificado.</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Sem filtro</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Colidir</translation>
    </message>
    <message>
        <source>Only notify</source>
        <translation>Só notificar</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>These use it. An element goes back to its body&apos;s filter, an instance to its object&apos;s, and an object to no filter:</source>
        <translation>Estes o usam. Um elemento volta ao filtro do corpo, uma instância ao do objeto, e um objeto fica sem filtro:</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>Estes eventos o usam. Eles ficam e são marcados como problemas:</translation>
    </message>
    <message>
        <source>These filters lose their ticks for it, which may change what they collide with:</source>
        <translation>Estes filtros perdem as marcações dele, o que pode mudar com o que colidem:</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>e mais {0}</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The groups that it belongs to.</source>
        <translation>Os grupos a que pertence.</translation>
    </message>
    <message>
        <source>The groups that it bumps into. The other side must agree.</source>
        <translation>Os grupos em que ele bate. O outro lado precisa concordar.</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>Notificar</translation>
    </message>
    <message>
        <source>The groups that set off its contact and overlap triggers.</source>
        <translation>Os grupos que disparam seus gatilhos de contato e sobreposição.</translation>
    </message>
    <message>
        <source>Row is notified</source>
        <translation>A linha é notificada</translation>
    </message>
    <message>
        <source>Column is notified</source>
        <translation>A coluna é notificada</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>“{0}” is notified, because it hears of all groups.</source>
        <translation>“{0}” é notificado, porque recebe notificações de todos os grupos.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Localizar referências</translation>
    </message>
    <message>
        <source>Replace object everywhere…</source>
        <translation>Substituir objeto em tudo…</translation>
    </message>
    <message>
        <source>These events use no object.</source>
        <translation>Estes eventos não usam nenhum objeto.</translation>
    </message>
    <message>
        <source>The project has no other object.</source>
        <translation>O projeto não tem outro objeto.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Folha de eventos</translation>
    </message>
    <message>
        <source>Global variable</source>
        <translation>Variável global</translation>
    </message>
    <message>
        <source>Game test</source>
        <translation>Teste de jogo</translation>
    </message>
    <message>
        <source>Part of this assembly</source>
        <translation>Parte desta montagem</translation>
    </message>
    <message>
        <source>Member of this family</source>
        <translation>Membro desta família</translation>
    </message>
    <message>
        <source>In a container with this object</source>
        <translation>Em um contêiner com este objeto</translation>
    </message>
    <message>
        <source>Has this filter</source>
        <translation>Tem este filtro</translation>
    </message>
    <message>
        <source>Runs this event sheet</source>
        <translation>Executa esta folha de eventos</translation>
    </message>
    <message>
        <source>Includes this event sheet</source>
        <translation>Inclui esta folha de eventos</translation>
    </message>
    <message>
        <source>Uses this file</source>
        <translation>Usa este arquivo</translation>
    </message>
    <message>
        <source>Instances on the layer “%1”: %2</source>
        <translation>Instâncias na camada “%1”: %2</translation>
    </message>
</context>
<context>
    <name>Flash</name>
    <message>
        <source>Flash</source>
        <translation>Piscar</translation>
    </message>
    <message>
        <source>Lets events make it blink for a while, as a player does who was hurt.</source>
        <translation>Permite que os eventos o façam piscar por um tempo, como um jogador que foi ferido.</translation>
    </message>
    <message>
        <source>On flash ended</source>
        <translation>Ao terminar de piscar</translation>
    </message>
    <message>
        <source>Runs when its time of blinking is up.</source>
        <translation>Ocorre quando acaba o tempo de piscar.</translation>
    </message>
    <message>
        <source>Is flashing</source>
        <translation>Está piscando</translation>
    </message>
    <message>
        <source>Keeps the instances that are blinking.</source>
        <translation>Mantém as instâncias que estão piscando.</translation>
    </message>
    <message>
        <source>Flash for {seconds} seconds, {onTime} on and {offTime} off</source>
        <translation>Piscar por {seconds} segundos, {onTime} visível e {offTime} oculto</translation>
    </message>
    <message>
        <source>Hides it at once, then shows and hides it in turn. It ends up visible. Wait for previous actions waits for the end.</source>
        <translation>Oculta na hora, depois mostra e oculta alternadamente. Termina visível. “Esperar ações anteriores” espera pelo fim.</translation>
    </message>
    <message>
        <source>Seconds shown</source>
        <translation>Segundos visível</translation>
    </message>
    <message>
        <source>Seconds hidden</source>
        <translation>Segundos oculto</translation>
    </message>
    <message>
        <source>Seconds in all</source>
        <translation>Segundos ao todo</translation>
    </message>
    <message>
        <source>Stop flashing</source>
        <translation>Parar de piscar</translation>
    </message>
    <message>
        <source>Ends the blinking and shows it, without running On flash ended.</source>
        <translation>Para de piscar e mostra o objeto, sem executar “Ao terminar de piscar”.</translation>
    </message>
</context>
<context>
    <name>FramePanel</name>
    <message>
        <source>Trace the image</source>
        <translation>Contornar a imagem</translation>
    </message>
    <message>
        <source>Apply to all frames</source>
        <translation>Aplicar a todos os quadros</translation>
    </message>
    <message>
        <source>Apply to all animations</source>
        <translation>Aplicar a todas as animações</translation>
    </message>
    <message>
        <source>Reset to the sprite&apos;s</source>
        <translation>Voltar ao do sprite</translation>
    </message>
    <message>
        <source>This frame&apos;s origin:</source>
        <translation>Origem deste quadro:</translation>
    </message>
    <message>
        <source>Collision polygon</source>
        <translation>Polígono de colisão</translation>
    </message>
    <message>
        <source>This frame has a polygon of its own.</source>
        <translation>Este quadro tem um polígono próprio.</translation>
    </message>
    <message>
        <source>This frame collides as the sprite does, until you move a point.</source>
        <translation>Este quadro colide como o sprite, até você mover um ponto.</translation>
    </message>
    <message>
        <source>This frame&apos;s polygon:</source>
        <translation>Polígono deste quadro:</translation>
    </message>
    <message>
        <source>This frame&apos;s image points:</source>
        <translation>Pontos de imagem deste quadro:</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Mover para antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Mover para depois</translation>
    </message>
    <message>
        <source>Reverse the frames</source>
        <translation>Inverter os quadros</translation>
    </message>
    <message>
        <source>Duplicate frame</source>
        <translation>Duplicar quadro</translation>
    </message>
    <message>
        <source>Delete frame</source>
        <translation>Excluir quadro</translation>
    </message>
    <message>
        <source>Reorder frames</source>
        <translation>Reordenar quadros</translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>Adicionar imagens…</translation>
    </message>
    <message>
        <source>Each image becomes a frame.</source>
        <translation>Cada imagem vira um quadro.</translation>
    </message>
    <message>
        <source>Slice a sheet…</source>
        <translation>Fatiar uma folha…</translation>
    </message>
    <message>
        <source>Cuts frames from a sprite sheet: one image that holds them all.</source>
        <translation>Recorta quadros de uma folha de sprites: uma imagem que contém todos eles.</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>Novo quadro</translation>
    </message>
    <message>
        <source>Adds an empty frame to draw on (Ctrl+N)</source>
        <translation>Adiciona um quadro vazio para desenhar (Ctrl+N)</translation>
    </message>
</context>
<context>
    <name>FunctionDialog</name>
    <message>
        <source>Add function</source>
        <translation>Adicionar função</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>Editar função</translation>
    </message>
    <message>
        <source>A function holds actions that you write once, and call from any event sheet.</source>
        <translation>Uma função contém ações que você escreve uma vez e chama de qualquer folha de eventos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Such as AddPoints</source>
        <translation>Por exemplo, SomarPontos</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Optional: what it does</source>
        <translation>Opcional: o que ela faz</translation>
    </message>
    <message>
        <source>Copy picked: start with the instances that the caller has picked</source>
        <translation>Copiar seleção: começar com as instâncias selecionadas por quem a chama</translation>
    </message>
    <message>
        <source>Nothing: it is called as an action</source>
        <translation>Nada: é chamada como ação</translation>
    </message>
    <message>
        <source>A number: it is used in expressions</source>
        <translation>Um número: é usada em expressões</translation>
    </message>
    <message>
        <source>A text: it is used in expressions</source>
        <translation>Um texto: é usada em expressões</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Retorna</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>The default of a number must be a number, such as 0 or 2.5.</source>
        <translation>O padrão de um número deve ser um número, como 0 ou 2.5.</translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>Functions</source>
        <translation>Funções</translation>
    </message>
    <message>
        <source>A function of this project.</source>
        <translation>Uma função deste projeto.</translation>
    </message>
    <message>
        <source>The functions that this project&apos;s event sheets declare.</source>
        <translation>As funções declaradas nas folhas de eventos deste projeto.</translation>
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
        <translation>botão superior esquerdo</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>botão superior direito</translation>
    </message>
    <message>
        <source>left trigger</source>
        <translation>gatilho esquerdo</translation>
    </message>
    <message>
        <source>right trigger</source>
        <translation>gatilho direito</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>left stick button</source>
        <translation>botão do analógico esquerdo</translation>
    </message>
    <message>
        <source>right stick button</source>
        <translation>botão do analógico direito</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>direcional para cima</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>direcional para baixo</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>direcional para a esquerda</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>direcional para a direita</translation>
    </message>
    <message>
        <source>left stick X</source>
        <translation>X do analógico esquerdo</translation>
    </message>
    <message>
        <source>left stick Y</source>
        <translation>Y do analógico esquerdo</translation>
    </message>
    <message>
        <source>right stick X</source>
        <translation>X do analógico direito</translation>
    </message>
    <message>
        <source>right stick Y</source>
        <translation>Y do analógico direito</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>any gamepad</source>
        <translation>qualquer controle</translation>
    </message>
    <message>
        <source>the first gamepad</source>
        <translation>primeiro controle</translation>
    </message>
    <message>
        <source>the second gamepad</source>
        <translation>segundo controle</translation>
    </message>
    <message>
        <source>the third gamepad</source>
        <translation>terceiro controle</translation>
    </message>
    <message>
        <source>the fourth gamepad</source>
        <translation>quarto controle</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botões</translation>
    </message>
    <message>
        <source>On button pressed</source>
        <translation>Ao pressionar botão</translation>
    </message>
    <message>
        <source>On {button} pressed on {pad}</source>
        <translation>Ao pressionar {button} ({pad})</translation>
    </message>
    <message>
        <source>Runs once when the button goes down. Buttons are named as on an Xbox pad: A is the lowest of the four.</source>
        <translation>Ocorre uma vez quando o botão é pressionado. Os nomes são os de um controle de Xbox: A é o de baixo entre os quatro.</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>Ao soltar botão</translation>
    </message>
    <message>
        <source>On {button} released on {pad}</source>
        <translation>Ao soltar {button} ({pad})</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>Ocorre uma vez quando o botão é solto.</translation>
    </message>
    <message>
        <source>On any button pressed</source>
        <translation>Ao pressionar qualquer botão</translation>
    </message>
    <message>
        <source>On any button pressed on {pad}</source>
        <translation>Ao pressionar qualquer botão ({pad})</translation>
    </message>
    <message>
        <source>Runs once for each button that goes down.</source>
        <translation>Ocorre uma vez para cada botão pressionado.</translation>
    </message>
    <message>
        <source>On any button released</source>
        <translation>Ao soltar qualquer botão</translation>
    </message>
    <message>
        <source>On any button released on {pad}</source>
        <translation>Ao soltar qualquer botão ({pad})</translation>
    </message>
    <message>
        <source>Runs once for each button that comes back up.</source>
        <translation>Ocorre uma vez para cada botão solto.</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>Botão está pressionado</translation>
    </message>
    <message>
        <source>{button} is down on {pad}</source>
        <translation>{button} está pressionado ({pad})</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>Verdadeiro enquanto o botão estiver pressionado.</translation>
    </message>
    <message>
        <source>The name of the button that was last pressed or released, such as &quot;A&quot; or &quot;LeftShoulder&quot;.</source>
        <translation>O nome do último botão pressionado ou solto, como &quot;A&quot; ou &quot;LeftShoulder&quot;.</translation>
    </message>
    <message>
        <source>The same, for the gamepad with this number. The first is 0.</source>
        <translation>O mesmo, para o controle com este número. O primeiro é 0.</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>controle</translation>
    </message>
    <message>
        <source>Sticks and triggers</source>
        <translation>Analógicos e gatilhos</translation>
    </message>
    <message>
        <source>Compare stick or trigger</source>
        <translation>Comparar analógico ou gatilho</translation>
    </message>
    <message>
        <source>{axis} {op} {value} on {pad}</source>
        <translation>{axis} é {op} {value} ({pad})</translation>
    </message>
    <message>
        <source>Compares how far a stick is pushed, from -100 (left or up) to 100, or a trigger, from 0 to 100. Of several gamepads, the one that is pushed furthest counts.</source>
        <translation>Compara a inclinação de um analógico, de -100 (esquerda ou cima) a 100, ou a pressão de um gatilho, de 0 a 100. Entre vários controles, vale o mais acionado.</translation>
    </message>
    <message>
        <source>Stick or trigger</source>
        <translation>Analógico ou gatilho</translation>
    </message>
    <message>
        <source>Set dead zone</source>
        <translation>Definir zona morta</translation>
    </message>
    <message>
        <source>Set the dead zone to {percent}%</source>
        <translation>Definir a zona morta como {percent}%</translation>
    </message>
    <message>
        <source>Sets how far a stick or trigger must be pushed before it counts, so that a worn one does not drift. At first it is 20%.</source>
        <translation>Define o quanto um analógico ou gatilho precisa ser movido para contar, para que um desgastado não se mova sozinho. No início é 20%.</translation>
    </message>
    <message>
        <source>Dead zone (%)</source>
        <translation>Zona morta (%)</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>O analógico esquerdo de qualquer controle, de -100 (esquerda) a 100 (direita).</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>O analógico esquerdo de qualquer controle, de -100 (cima) a 100 (baixo).</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>O analógico direito de qualquer controle, de -100 (esquerda) a 100 (direita).</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>O analógico direito de qualquer controle, de -100 (cima) a 100 (baixo).</translation>
    </message>
    <message>
        <source>How far the left trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>O quanto o gatilho esquerdo de qualquer controle está apertado, de 0 a 100.</translation>
    </message>
    <message>
        <source>How far the right trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>O quanto o gatilho direito de qualquer controle está apertado, de 0 a 100.</translation>
    </message>
    <message>
        <source>A stick or trigger by numbers: 0 and 1 are the left stick&apos;s X and Y, 2 and 3 the right one&apos;s, and 4 and 5 the triggers.</source>
        <translation>Um analógico ou gatilho por número: 0 e 1 são o X e o Y do analógico esquerdo, 2 e 3 os do direito, e 4 e 5 os gatilhos.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eixo</translation>
    </message>
    <message>
        <source>Connection and rumble</source>
        <translation>Conexão e vibração</translation>
    </message>
    <message>
        <source>Is connected</source>
        <translation>Está conectado</translation>
    </message>
    <message>
        <source>Has {pad}</source>
        <translation>Conectado: {pad}</translation>
    </message>
    <message>
        <source>True while the gamepad is plugged in.</source>
        <translation>Verdadeiro enquanto o controle estiver conectado.</translation>
    </message>
    <message>
        <source>On connected</source>
        <translation>Ao conectar</translation>
    </message>
    <message>
        <source>On {pad} connected</source>
        <translation>Ao conectar {pad}</translation>
    </message>
    <message>
        <source>Runs when a gamepad is plugged in, and just after the game starts for those that already are.</source>
        <translation>Ocorre quando um controle é conectado, e logo após o início do jogo para os que já estavam.</translation>
    </message>
    <message>
        <source>On disconnected</source>
        <translation>Ao desconectar</translation>
    </message>
    <message>
        <source>On {pad} disconnected</source>
        <translation>Ao desconectar {pad}</translation>
    </message>
    <message>
        <source>Runs when a gamepad is unplugged: a good time to pause. The others keep their numbers.</source>
        <translation>Ocorre quando um controle é desconectado: uma boa hora para pausar. Os outros mantêm seus números.</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibrar</translation>
    </message>
    <message>
        <source>Rumble {pad} at {strength}% for {seconds} seconds</source>
        <translation>Vibrar {pad} a {strength}% por {seconds} segundos</translation>
    </message>
    <message>
        <source>Shakes the gamepad, if it can. “Any gamepad” shakes them all, and a strength of 0 stops it.</source>
        <translation>Faz o controle vibrar, se ele puder. “Qualquer controle” vibra todos, e intensidade 0 para a vibração.</translation>
    </message>
    <message>
        <source>Strength (%)</source>
        <translation>Intensidade (%)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>How many gamepads are plugged in, up to 4.</source>
        <translation>Quantos controles estão conectados, até 4.</translation>
    </message>
    <message>
        <source>The number of the gamepad that a trigger is about. The first is 0.</source>
        <translation>O número do controle de que um gatilho trata. O primeiro é 0.</translation>
    </message>
    <message>
        <source>What the gamepad with this number calls itself. Empty if there is none.</source>
        <translation>O nome informado pelo controle com este número. Vazio se não houver nenhum.</translation>
    </message>
    <message>
        <source>The buttons and sticks of up to four game controllers.</source>
        <translation>Os botões e analógicos de até quatro controles de jogo.</translation>
    </message>
</context>
<context>
    <name>GroupDialog</name>
    <message>
        <source>Add group</source>
        <translation>Adicionar grupo</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>Editar grupo</translation>
    </message>
    <message>
        <source>A group keeps events together. You can fold it away, and the game can switch it on and off.</source>
        <translation>Um grupo mantém eventos juntos. Você pode recolhê-lo, e o jogo pode ativá-lo e desativá-lo.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Such as Enemies</source>
        <translation>Por exemplo, Inimigos</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>Opcional: para que serve</translation>
    </message>
    <message>
        <source>Active at the start</source>
        <translation>Ativo no início</translation>
    </message>
</context>
<context>
    <name>Hierarchy</name>
    <message>
        <source>{0} was not added as a child, because it would have become a child of itself.</source>
        <translation>{0} não foi adicionado como filho, porque se tornaria filho de si mesmo.</translation>
    </message>
    <message>
        <source>Add child</source>
        <translation>Adicionar filho</translation>
    </message>
    <message>
        <source>Add {object} as a child</source>
        <translation>Adicionar {object} como filho</translation>
    </message>
    <message>
        <source>The other object moves, turns, grows and fades with this one from now on, and can still move by itself.</source>
        <translation>De agora em diante, o outro objeto se move, gira, cresce e some com este, e ainda pode se mover sozinho.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Filho</translation>
    </message>
    <message>
        <source>Destroy with parent</source>
        <translation>Destruir com o pai</translation>
    </message>
    <message>
        <source>Remove from parent</source>
        <translation>Separar do pai</translation>
    </message>
    <message>
        <source>Remove from its parent</source>
        <translation>Separar do seu pai</translation>
    </message>
    <message>
        <source>It stays as it is, and no longer follows its parent.</source>
        <translation>Fica como está e deixa de seguir o pai.</translation>
    </message>
    <message>
        <source>Remove child</source>
        <translation>Remover filho</translation>
    </message>
    <message>
        <source>Remove child {object}</source>
        <translation>Remover o filho {object}</translation>
    </message>
    <message>
        <source>Lets go of those of the picked instances that are its children.</source>
        <translation>Solta as instâncias selecionadas que forem seus filhos.</translation>
    </message>
    <message>
        <source>How many children it has, not counting theirs.</source>
        <translation>Quantos filhos tem, sem contar os filhos deles.</translation>
    </message>
    <message>
        <source>The UID of its parent, or -1.</source>
        <translation>O UID do pai, ou -1.</translation>
    </message>
    <message>
        <source>Has a parent</source>
        <translation>Tem pai</translation>
    </message>
    <message>
        <source>Keeps the instances that are another&apos;s child.</source>
        <translation>Mantém as instâncias que são filhas de outra.</translation>
    </message>
    <message>
        <source>Has children</source>
        <translation>Tem filhos</translation>
    </message>
    <message>
        <source>Keeps the instances that have at least one child.</source>
        <translation>Mantém as instâncias que têm pelo menos um filho.</translation>
    </message>
    <message>
        <source>Pick parent</source>
        <translation>Selecionar pai</translation>
    </message>
    <message>
        <source>Pick the {object} that is {which}</source>
        <translation>Selecionar {object} que é {which}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that the picked ones are children of.</source>
        <translation>Mantém as instâncias de outro objeto das quais as selecionadas são filhas.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Pai</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>seu pai</translation>
    </message>
    <message>
        <source>any of its ancestors</source>
        <translation>qualquer ancestral seu</translation>
    </message>
    <message>
        <source>its topmost ancestor</source>
        <translation>seu ancestral mais alto</translation>
    </message>
    <message>
        <source>Pick children</source>
        <translation>Selecionar filhos</translation>
    </message>
    <message>
        <source>Pick each {object} among {which}</source>
        <translation>Selecionar cada {object} entre {which}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that are children of the picked ones.</source>
        <translation>Mantém as instâncias de outro objeto que são filhas das selecionadas.</translation>
    </message>
    <message>
        <source>its children</source>
        <translation>seus filhos</translation>
    </message>
    <message>
        <source>all its descendants</source>
        <translation>todos os seus descendentes</translation>
    </message>
    <message>
        <source>its childless descendants</source>
        <translation>seus descendentes sem filhos</translation>
    </message>
    <message>
        <source>Parent and children</source>
        <translation>Pai e filhos</translation>
    </message>
</context>
<context>
    <name>ImageDialog</name>
    <message>
        <source>Image of %1</source>
        <translation>Imagem de %1</translation>
    </message>
</context>
<context>
    <name>ImageImport</name>
    <message>
        <source>Choose images</source>
        <translation>Escolher imagens</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imagens (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Todos os arquivos (%1)</translation>
    </message>
    <message>
        <source>There is no image file “{0}”.</source>
        <translation>Não existe o arquivo de imagem “{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>“{0}” está danificado ou não é uma imagem PNG, JPEG, WebP ou SVG.</translation>
    </message>
</context>
<context>
    <name>ImagePointsDialog</name>
    <message>
        <source>Click to add a point, and drag one to move it. Right-click a point to delete it.</source>
        <translation>Clique para adicionar um ponto e arraste-o para movê-lo. O botão direito exclui um ponto.</translation>
    </message>
    <message>
        <source>Move image point</source>
        <translation>Mover ponto de imagem</translation>
    </message>
    <message>
        <source>Add image point</source>
        <translation>Adicionar ponto de imagem</translation>
    </message>
    <message>
        <source>Image points of %1</source>
        <translation>Pontos de imagem de %1</translation>
    </message>
    <message>
        <source>Click the picture to mark a place, such as a muzzle or a thruster. It moves and turns with the object, and events can use it by its number or name.</source>
        <translation>Clique na imagem para marcar um lugar, como o cano de uma arma ou um propulsor. Ele se move e gira com o objeto, e os eventos podem usá-lo pelo número ou pelo nome.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Ponto</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>In a window of another shape, the game keeps its own, with bars beside it.</source>
        <translation>Em uma janela de outro formato, o jogo mantém o seu, com faixas ao lado.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Relatório de importação</translation>
    </message>
    <message>
        <source>The project holds something that Topple&apos;s files cannot: {0}</source>
        <translation>O projeto contém algo que os arquivos do Topple não comportam: {0}</translation>
    </message>
    <message>
        <source>The import was canceled.</source>
        <translation>A importação foi cancelada.</translation>
    </message>
    <message>
        <source>There is not enough memory for this project.</source>
        <translation>Não há memória suficiente para este projeto.</translation>
    </message>
    <message>
        <source>Topple runs no JavaScript.</source>
        <translation>O Topple não executa JavaScript.</translation>
    </message>
    <message>
        <source>Topple has no shader or sound effects.</source>
        <translation>O Topple não tem efeitos de shader nem de áudio.</translation>
    </message>
    <message>
        <source>Topple shows no adverts, and sells nothing.</source>
        <translation>O Topple não mostra anúncios nem vende nada.</translation>
    </message>
    <message>
        <source>A Topple game does not reach the network or a browser.</source>
        <translation>Um jogo do Topple não acessa a rede nem um navegador.</translation>
    </message>
    <message>
        <source>The plugin “{0}” has no counterpart.</source>
        <translation>O plugin “{0}” não tem equivalente.</translation>
    </message>
    <message>
        <source>The project lists this file, but it is missing.</source>
        <translation>O projeto lista este arquivo, mas ele está ausente.</translation>
    </message>
    <message>
        <source>Topple reads only TTF and OTF fonts.</source>
        <translation>O Topple só lê fontes TTF e OTF.</translation>
    </message>
    <message>
        <source>This sound is damaged, or of a kind that Topple cannot play.</source>
        <translation>Este som está danificado ou é de um tipo que o Topple não toca.</translation>
    </message>
    <message>
        <source>This image is damaged, so a plain shape is drawn.</source>
        <translation>Esta imagem está danificada, então é desenhada uma forma simples.</translation>
    </message>
    <message>
        <source>This image is missing, so a plain shape is drawn.</source>
        <translation>Esta imagem está ausente, então é desenhada uma forma simples.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} em {1}</translation>
    </message>
    <message>
        <source>This blend mode has no counterpart, so it is drawn normally.</source>
        <translation>Este modo de mesclagem não tem equivalente, então é desenhado normalmente.</translation>
    </message>
    <message>
        <source>All instances share the origin of the first, so the X and Y of others have moved with it.</source>
        <translation>Todas as instâncias compartilham a origem da primeira, então o X e o Y das outras mudaram com ela.</translation>
    </message>
    <message>
        <source>All instances share the property “{0}”, and have the value of the first.</source>
        <translation>Todas as instâncias compartilham a propriedade “{0}” e têm o valor da primeira.</translation>
    </message>
    <message>
        <source>{0}, which is now a placeholder</source>
        <translation>{0}, que agora é um substituto provisório</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”.</source>
        <translation>“{0}” agora é “{1}”.</translation>
    </message>
    <message>
        <source>The behavior “{0}” has no counterpart.</source>
        <translation>O comportamento “{0}” não tem equivalente.</translation>
    </message>
    <message>
        <source>BBCode tags were taken out, since a text has one style.</source>
        <translation>As tags BBCode foram retiradas, pois um texto tem um só estilo.</translation>
    </message>
    <message>
        <source>The font “{0}” is not in the project, so the standard font stands in.</source>
        <translation>A fonte “{0}” não está no projeto, então é usada a fonte padrão.</translation>
    </message>
    <message>
        <source>A function needs a fixed name, and cannot share an OR block.</source>
        <translation>Uma função precisa de um nome fixo e não pode compartilhar um bloco OU.</translation>
    </message>
    <message>
        <source>The expression is nested too deeply.</source>
        <translation>A expressão tem níveis demais.</translation>
    </message>
    <message>
        <source>The expression “{0}” of {1} has no counterpart.</source>
        <translation>A expressão “{0}” de {1} não tem equivalente.</translation>
    </message>
    <message>
        <source>The expression “{0}” has too few values.</source>
        <translation>Faltam valores na expressão “{0}”.</translation>
    </message>
    <message>
        <source>A parameter can be read only in its function, and only by a fixed number.</source>
        <translation>Um parâmetro só pode ser lido na sua função, e só por um número fixo.</translation>
    </message>
    <message>
        <source>“{0}” of {1} has no counterpart.</source>
        <translation>“{0}” de {1} não tem equivalente.</translation>
    </message>
    <message>
        <source>The event “{0}” has no counterpart.</source>
        <translation>O evento “{0}” não tem equivalente.</translation>
    </message>
    <message>
        <source>A child of its own object is not joined to its parent.</source>
        <translation>Um filho que é do mesmo objeto que o pai não é unido a ele.</translation>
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
        <translation>Complementos, e objetos e comportamentos que o Topple não tem</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efeitos</translation>
    </message>
    <message>
        <source>Adverts and purchases</source>
        <translation>Anúncios e compras</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Other conditions and actions</source>
        <translation>Outras condições e ações</translation>
    </message>
    <message>
        <source>Images, sounds and fonts</source>
        <translation>Imagens, sons e fontes</translation>
    </message>
    <message>
        <source>What plays or looks a little differently</source>
        <translation>O que funciona ou aparece um pouco diferente</translation>
    </message>
    <message>
        <source>Names that were changed</source>
        <translation>Nomes que foram alterados</translation>
    </message>
    <message>
        <source>Actions that Topple does not need</source>
        <translation>Ações de que o Topple não precisa</translation>
    </message>
    <message>
        <source>{0} of {1} conditions and actions were converted.</source>
        <translation>Foram convertidas {0} de {1} condições e ações.</translation>
    </message>
    <message>
        <source>This is not valid XML: {0}.</source>
        <translation>Isto não é um XML válido: {0}.</translation>
    </message>
    <message>
        <source>This is not the kind of file that Construct keeps under this name.</source>
        <translation>Este não é o tipo de arquivo que o Construct guarda com este nome.</translation>
    </message>
    <message>
        <source>This is an exported game, and not a project. Only the project that it was exported from can be opened: a .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>Isto é um jogo exportado, e não um projeto. Só é possível abrir o projeto do qual ele foi exportado: um arquivo .capx, .c3p, .caproj ou .c3proj.</translation>
    </message>
    <message>
        <source>There is no Construct project here: no .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>Não há projeto do Construct aqui: nenhum arquivo .capx, .c3p, .caproj ou .c3proj.</translation>
    </message>
    <message>
        <source>There are several projects here, such as “{0}” and “{1}”. Choose one.</source>
        <translation>Há vários projetos aqui, como “{0}” e “{1}”. Escolha um.</translation>
    </message>
    <message>
        <source>This is not a whole archive. It may have been cut short as it was copied or downloaded.</source>
        <translation>Este arquivo compactado está incompleto. Pode ter sido cortado ao ser copiado ou baixado.</translation>
    </message>
    <message>
        <source>The archive cannot be read: {0}.</source>
        <translation>Não é possível ler o arquivo compactado: {0}.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>The project has more than {0} files.</source>
        <translation>O projeto tem mais de {0} arquivos.</translation>
    </message>
    <message>
        <source>The archive holds no Construct project: no .caproj or .c3proj file.</source>
        <translation>O arquivo compactado não contém um projeto do Construct: nenhum arquivo .caproj ou .c3proj.</translation>
    </message>
    <message>
        <source>The archive is damaged at this file ({0}).</source>
        <translation>O arquivo compactado está danificado neste item ({0}).</translation>
    </message>
    <message>
        <source>This file is larger than {0} MB.</source>
        <translation>Este arquivo tem mais de {0} MB.</translation>
    </message>
    <message>
        <source>The project is larger than {0} MB.</source>
        <translation>O projeto tem mais de {0} MB.</translation>
    </message>
    <message>
        <source>Events, layers or folders are nested more than {0} deep.</source>
        <translation>Eventos, camadas ou pastas têm mais de {0} níveis.</translation>
    </message>
    <message>
        <source>Every layout starts with one instance of an array, a dictionary or JSON, which is like the first.</source>
        <translation>Toda cena começa com uma instância de matriz, dicionário ou JSON, que é igual à primeira.</translation>
    </message>
    <message>
        <source>A layer follows the view&apos;s zoom unless it has no parallax, whatever its scale rate was.</source>
        <translation>Uma camada segue o zoom da câmera, a menos que não tenha paralaxe, qualquer que fosse sua taxa de escala.</translation>
    </message>
    <message>
        <source>An animation that ran backward runs forward.</source>
        <translation>Uma animação que corria para trás corre para a frente.</translation>
    </message>
    <message>
        <source>The property “{0}” cannot be {1}.</source>
        <translation>A propriedade “{0}” não pode ser {1}.</translation>
    </message>
    <message>
        <source>A function that is given values can be called only by a fixed name.</source>
        <translation>Uma função que recebe valores só pode ser chamada por um nome fixo.</translation>
    </message>
    <message>
        <source>The parameter “{0}” of “{1}” has no counterpart, and is left out.</source>
        <translation>O parâmetro “{0}” de “{1}” não tem equivalente e fica de fora.</translation>
    </message>
    <message>
        <source>A function&apos;s parameter or result is always a number or always a text, and this one may be given either. Check its types.</source>
        <translation>O parâmetro ou resultado de uma função é sempre um número ou sempre um texto, e esta pode receber os dois. Verifique os tipos.</translation>
    </message>
    <message>
        <source>The new sheet “{0}” has functions and variables for what Construct did by itself.</source>
        <translation>A nova folha “{0}” tem funções e variáveis para o que o Construct fazia sozinho.</translation>
    </message>
    <message>
        <source>The new sheet “{0}” joins children to their parents. It finds those of the layouts by their tags.</source>
        <translation>A nova folha “{0}” une os filhos aos pais. Ela encontra os das cenas pelas tags.</translation>
    </message>
    <message>
        <source>Positions are not rounded to whole pixels for drawing.</source>
        <translation>As posições não são arredondadas para pixels inteiros ao desenhar.</translation>
    </message>
    <message>
        <source>The loader layout is an ordinary one, and loading is complete when it starts.</source>
        <translation>A cena de carregamento é uma cena comum, e o carregamento já terminou quando ela começa.</translation>
    </message>
    <message>
        <source>Timelines and flowcharts have no counterpart.</source>
        <translation>Linhas do tempo e fluxogramas não têm equivalente.</translation>
    </message>
    <message>
        <source>Instances have new UIDs, so one that is typed as a number is wrong.</source>
        <translation>As instâncias têm novos UIDs, então um UID digitado como número está errado.</translation>
    </message>
    <message>
        <source>A tween has one tag, so “{0}” is found only as a whole.</source>
        <translation>Uma interpolação tem uma só tag, então “{0}” só é encontrada por inteiro.</translation>
    </message>
    <message>
        <source>The choice “{0}” has no counterpart, so “{1}” stands in.</source>
        <translation>A opção “{0}” não tem equivalente, então é usada “{1}”.</translation>
    </message>
</context>
<context>
    <name>ImportDialogs</name>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>Importar do Construct</translation>
    </message>
    <message>
        <source>Converting “%1”…</source>
        <translation>Convertendo “%1”…</translation>
    </message>
    <message>
        <source>Your Construct project has not been changed. Save this one to keep it.</source>
        <translation>Seu projeto do Construct não foi alterado. Salve este para mantê-lo.</translation>
    </message>
    <message>
        <source>This report is also the project&apos;s last event sheet.</source>
        <translation>Este relatório também é a última folha de eventos do projeto.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Relatório de importação</translation>
    </message>
    <message>
        <source>Rows that could not be converted are marked “Not converted”, and the Problems panel leads to each.</source>
        <translation>As linhas que não puderam ser convertidas estão marcadas como “Não convertido”, e o painel Problemas leva a cada uma.</translation>
    </message>
</context>
<context>
    <name>IncludeDialog</name>
    <message>
        <source>Include an event sheet</source>
        <translation>Incluir uma folha de eventos</translation>
    </message>
    <message>
        <source>Its events run here, as if they stood in this sheet. That way many levels can share the same rules.</source>
        <translation>Os eventos dela são executados aqui, como se estivessem nesta folha. Assim, várias fases podem usar as mesmas regras.</translation>
    </message>
</context>
<context>
    <name>InstanceActions</name>
    <message>
        <source>What is locked or hidden cannot be deleted.</source>
        <translation>O que está bloqueado ou oculto não pode ser excluído.</translation>
    </message>
    <message>
        <source>Its partners in the container went with it.</source>
        <translation>Os parceiros do contêiner foram junto.</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Duplicar instâncias</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Trazer para a frente</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Enviar para trás</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Avançar um nível</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Recuar um nível</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover para a camada</translation>
    </message>
    <message>
        <source>Lock instances</source>
        <translation>Bloquear instâncias</translation>
    </message>
    <message>
        <source>Unlock instances</source>
        <translation>Desbloquear instâncias</translation>
    </message>
    <message>
        <source>Locked: clicks pass through it. Unlock it in the Instances panel.</source>
        <translation>Bloqueada: os cliques a atravessam. Desbloqueie-a no painel Instâncias.</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>Desbloquear tudo</translation>
    </message>
    <message>
        <source>Some instances have other partners now: a container pairs them from back to front.</source>
        <translation>Algumas instâncias têm outros parceiros agora: um contêiner forma os pares de trás para a frente.</translation>
    </message>
</context>
<context>
    <name>Instances</name>
    <message>
        <source>Rename object</source>
        <translation>Renomear objeto</translation>
    </message>
</context>
<context>
    <name>JSON</name>
    <message>
        <source>Nothing can be put at “{0}”: the way leads through a plain value, past the end of a list, or more than {1} deep.</source>
        <translation>Não é possível colocar nada em “{0}”: o caminho passa por um valor simples, vai além do fim de uma lista ou tem mais de {1} níveis.</translation>
    </message>
    <message>
        <source>Path, such as &quot;items.0.name&quot;</source>
        <translation>Caminho, como &quot;itens.0.nome&quot;</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>Definir valor</translation>
    </message>
    <message>
        <source>Set {path} to {value}</source>
        <translation>Definir {path} como {value}</translation>
    </message>
    <message>
        <source>Puts a number or a text there, and adds the keys on the way.</source>
        <translation>Coloca ali um número ou um texto e adiciona as chaves do caminho.</translation>
    </message>
    <message>
        <source>Set yes or no</source>
        <translation>Definir sim ou não</translation>
    </message>
    <message>
        <source>Puts true or false there.</source>
        <translation>Coloca ali true ou false.</translation>
    </message>
    <message>
        <source>Set JSON</source>
        <translation>Definir JSON</translation>
    </message>
    <message>
        <source>Set {path} to the JSON {json}</source>
        <translation>Definir {path} como o JSON {json}</translation>
    </message>
    <message>
        <source>Puts a whole list or object there. &quot;[]&quot; is an empty list.</source>
        <translation>Coloca ali uma lista ou um objeto inteiro. &quot;[]&quot; é uma lista vazia.</translation>
    </message>
    <message>
        <source>Add to value</source>
        <translation>Somar ao valor</translation>
    </message>
    <message>
        <source>Add {value} to {path}</source>
        <translation>Somar {value} a {path}</translation>
    </message>
    <message>
        <source>Push {value} onto the list {path}</source>
        <translation>Acrescentar {value} à lista {path}</translation>
    </message>
    <message>
        <source>Adds a value at the end of a list, which it makes if there is none.</source>
        <translation>Adiciona um valor ao fim de uma lista, que é criada se não existir.</translation>
    </message>
    <message>
        <source>“{0}” is not a list.</source>
        <translation>“{0}” não é uma lista.</translation>
    </message>
    <message>
        <source>Delete {path}</source>
        <translation>Excluir {path}</translation>
    </message>
    <message>
        <source>Removes a key, or a value from a list.</source>
        <translation>Remove uma chave, ou um valor de uma lista.</translation>
    </message>
    <message>
        <source>Set path</source>
        <translation>Definir caminho</translation>
    </message>
    <message>
        <source>Count paths from {path}</source>
        <translation>Contar os caminhos a partir de {path}</translation>
    </message>
    <message>
        <source>From now on, a path that starts with a dot goes on from here.</source>
        <translation>De agora em diante, um caminho que começa com ponto continua daqui.</translation>
    </message>
    <message>
        <source>Has {path}</source>
        <translation>Tem {path}</translation>
    </message>
    <message>
        <source>True if there is anything at the path. Capitals count.</source>
        <translation>Verdadeiro se houver algo no caminho. Diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>{path} is {op} {value}</source>
        <translation>{path} é {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value at a path. True reads as 1; false, null and nothing at all as 0.</source>
        <translation>Testa o valor em um caminho. true vale 1; false, null e a ausência de valor valem 0.</translation>
    </message>
    <message>
        <source>The value at a path, such as &quot;items.0.name&quot;, or 0. A list or an object comes as JSON.</source>
        <translation>O valor em um caminho, como &quot;itens.0.nome&quot;, ou 0. Uma lista ou um objeto vem como JSON.</translation>
    </message>
    <message>
        <source>The value at a path, or the second value if there is none.</source>
        <translation>O valor em um caminho, ou o segundo valor se não houver nenhum.</translation>
    </message>
    <message>
        <source>How many values the list or object at a path has.</source>
        <translation>Quantos valores tem a lista ou o objeto em um caminho.</translation>
    </message>
    <message>
        <source>What is at a path: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; or &quot;none&quot;.</source>
        <translation>O que há em um caminho: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; ou &quot;none&quot;.</translation>
    </message>
    <message>
        <source>Where paths that start with a dot count from.</source>
        <translation>De onde partem os caminhos que começam com ponto.</translation>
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
        <translation>Listas e valores com nome, uns dentro dos outros, como em um arquivo JSON: fases, diálogos, itens.</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each value of a list or object. There, a path such as &quot;.name&quot; counts from that value, but not after a Wait.</source>
        <translation>Executa o resto do evento para cada valor de uma lista ou objeto. Ali, um caminho como &quot;.nome&quot; parte desse valor, mas não depois de um Esperar.</translation>
    </message>
</context>
<context>
    <name>JointCommands</name>
    <message>
        <source>Delete joint</source>
        <translation>Excluir junta</translation>
    </message>
    <message>
        <source>Swap ends</source>
        <translation>Trocar as pontas</translation>
    </message>
</context>
<context>
    <name>JointForm</name>
    <message>
        <source>Unknown kind of joint</source>
        <translation>Tipo de junta desconhecido</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 com %2</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>The instance that turns, slides or hangs.</source>
        <translation>A instância que gira, desliza ou fica pendurada.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>The instance that holds the body, or the world, which never moves.</source>
        <translation>A instância que segura o corpo, ou o mundo, que nunca se move.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>o mundo</translation>
    </message>
    <message>
        <source>a missing instance</source>
        <translation>uma instância ausente</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>O que une</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>Trocar as pontas da junta</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>Excluir junta</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>O mundo</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 em %2, %3</translation>
    </message>
    <message>
        <source>Select this instance</source>
        <translation>Selecionar esta instância</translation>
    </message>
    <message>
        <source>Add Physics to %1</source>
        <translation>Adicionar Física a %1</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>Adicionar comportamento</translation>
    </message>
</context>
<context>
    <name>JointHandleTool</name>
    <message>
        <source>Adjust joint</source>
        <translation>Ajustar junta</translation>
    </message>
    <message>
        <source>%1: X %2, Y %3. Alt ignores snapping, Esc cancels.</source>
        <translation>%1: X %2, Y %3. Alt ignora o encaixe, Esc cancela.</translation>
    </message>
    <message>
        <source>%1: %2 px. Shift goes in steps of 5, Esc cancels.</source>
        <translation>%1: %2 px. Shift anda em passos de 5, Esc cancela.</translation>
    </message>
    <message>
        <source>%1: %2°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>%1: %2°. Shift gira em passos de 5°, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>JointHandles</name>
    <message>
        <source>Drag to move the anchor. Click to select what lies under it.</source>
        <translation>Arraste para mover a âncora. Clique para selecionar o que está embaixo.</translation>
    </message>
    <message>
        <source>Drag to move the pulley.</source>
        <translation>Arraste para mover a polia.</translation>
    </message>
    <message>
        <source>Drag to turn the axis that the body slides along.</source>
        <translation>Arraste para girar o eixo em que o corpo desliza.</translation>
    </message>
    <message>
        <source>Drag to set how far the body can turn.</source>
        <translation>Arraste para definir até onde o corpo pode girar.</translation>
    </message>
    <message>
        <source>Drag to set how far the body can slide.</source>
        <translation>Arraste para definir até onde o corpo pode deslizar.</translation>
    </message>
</context>
<context>
    <name>JointPainter</name>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
</context>
<context>
    <name>JointPlacer</name>
    <message>
        <source>“%1” has no Physics behavior.</source>
        <translation>“%1” não tem o comportamento Física.</translation>
    </message>
    <message>
        <source>A joint can only hold a body. Physics makes every %1 a body, which falls and collides unless you set its type to Fixed.</source>
        <translation>Uma junta só pode segurar um corpo. A Física faz de cada %1 um corpo, que cai e colide, a menos que você defina o tipo como Fixo.</translation>
    </message>
    <message>
        <source>Add Physics</source>
        <translation>Adicionar Física</translation>
    </message>
    <message>
        <source>%1: %2 Esc cancels.</source>
        <translation>%1: %2 Esc cancela.</translation>
    </message>
    <message>
        <source>click the wheel.</source>
        <translation>clique na roda.</translation>
    </message>
    <message>
        <source>click the body that turns, on the point that it turns about.</source>
        <translation>clique no corpo que gira, no ponto em torno do qual ele gira.</translation>
    </message>
    <message>
        <source>click the body that slides.</source>
        <translation>clique no corpo que desliza.</translation>
    </message>
    <message>
        <source>click a body where the joint should hold it.</source>
        <translation>clique em um corpo, onde a junta deve segurá-lo.</translation>
    </message>
    <message>
        <source>now click the wheel that it meshes with.</source>
        <translation>agora clique na roda com que ela se engrena.</translation>
    </message>
    <message>
        <source>now click the point that it is pulled toward.</source>
        <translation>agora clique no ponto para onde ele é puxado.</translation>
    </message>
    <message>
        <source>now click the vehicle.</source>
        <translation>agora clique no veículo.</translation>
    </message>
    <message>
        <source>now click the other body, or empty space to join it to the world.</source>
        <translation>agora clique no outro corpo, ou em um espaço vazio para uni-lo ao mundo.</translation>
    </message>
    <message>
        <source>Point at an instance that has the Physics behavior.</source>
        <translation>Aponte para uma instância que tenha o comportamento Física.</translation>
    </message>
    <message>
        <source>Click to start the joint on %1. Alt ignores snapping.</source>
        <translation>Clique para começar a junta em %1. Alt ignora o encaixe.</translation>
    </message>
    <message>
        <source>Click to join %1 to %2. Hold Shift to add another afterward.</source>
        <translation>Clique para unir %1 a %2. Segure Shift para adicionar outra em seguida.</translation>
    </message>
    <message>
        <source>Click to join %1 to the world. Hold Shift to add another afterward.</source>
        <translation>Clique para unir %1 ao mundo. Segure Shift para adicionar outra em seguida.</translation>
    </message>
    <message>
        <source>Join to the world instead</source>
        <translation>Unir ao mundo em vez disso</translation>
    </message>
    <message>
        <source>Add joint</source>
        <translation>Adicionar junta</translation>
    </message>
    <message>
        <source>Each wheel of a gear needs an axle.</source>
        <translation>Cada roda de uma engrenagem precisa de um eixo.</translation>
    </message>
    <message>
        <source>A wheel that has no revolute or prismatic joint yet will be pinned to the world at its origin, so that it can turn.</source>
        <translation>Uma roda que ainda não tem junta de rotação ou deslizante será presa ao mundo pela origem, para que possa girar.</translation>
    </message>
    <message>
        <source>Add axles</source>
        <translation>Adicionar eixos</translation>
    </message>
</context>
<context>
    <name>Joints</name>
    <message>
        <source>Tag (&quot;&quot; is all its joints)</source>
        <translation>Tag (&quot;&quot; são todas as suas juntas)</translation>
    </message>
    <message>
        <source>For a revolute, wheel or prismatic joint. With a speed of 0 the motor is a brake, and switched off it lets the joint run free.</source>
        <translation>Para uma junta de rotação, de roda ou deslizante. Com velocidade 0 o motor é um freio, e desativado deixa a junta livre.</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, and in pixels for a prismatic or wheel joint, from where it started.</source>
        <translation>Em graus para uma junta de rotação, e em pixels para uma deslizante ou de roda, a partir de onde começou.</translation>
    </message>
    <message>
        <source>Run joint motor</source>
        <translation>Acionar motor da junta</translation>
    </message>
    <message>
        <source>Run the motor of joint {tag} at {speed}</source>
        <translation>Acionar o motor da junta {tag} a {speed}</translation>
    </message>
    <message>
        <source>Degrees, or pixels, per second</source>
        <translation>Graus, ou pixels, por segundo</translation>
    </message>
    <message>
        <source>Set joint motor enabled</source>
        <translation>Definir motor da junta ativado</translation>
    </message>
    <message>
        <source>Set the motor of joint {tag} enabled to {enabled}</source>
        <translation>Ativar o motor da junta {tag}: {enabled}</translation>
    </message>
    <message>
        <source>Set joint motor strength</source>
        <translation>Definir força do motor da junta</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>Set joint limits</source>
        <translation>Definir limites da junta</translation>
    </message>
    <message>
        <source>Limit joint {tag} to between {lower} and {upper}</source>
        <translation>Limitar a junta {tag} entre {lower} e {upper}</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Limite inferior</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Limite superior</translation>
    </message>
    <message>
        <source>Set joint limits enabled</source>
        <translation>Definir limites da junta ativados</translation>
    </message>
    <message>
        <source>Set the limits of joint {tag} enabled to {enabled}</source>
        <translation>Ativar os limites da junta {tag}: {enabled}</translation>
    </message>
    <message>
        <source>Set joint length</source>
        <translation>Definir comprimento da junta</translation>
    </message>
    <message>
        <source>Set the length of joint {tag} to {length}</source>
        <translation>Definir o comprimento da junta {tag} como {length}</translation>
    </message>
    <message>
        <source>For a distance, rope or pulley joint. Change it a little on each frame to wind a rope in.</source>
        <translation>Para uma junta de distância, de corda ou de polia. Mude um pouco a cada quadro para recolher uma corda.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Set joint spring</source>
        <translation>Definir mola da junta</translation>
    </message>
    <message>
        <source>Set the spring of joint {tag} to {frequency} with damping {dampingRatio}</source>
        <translation>Definir a mola da junta {tag} como {frequency} com amortecimento {dampingRatio}</translation>
    </message>
    <message>
        <source>For a distance, wheel, weld or mouse joint. In bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>Para uma junta de distância, de roda, de solda ou de mouse. Em oscilações por segundo: 1 é macia e 10 é dura. Com 0, é rígida.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Amortecimento</translation>
    </message>
    <message>
        <source>Set joint target</source>
        <translation>Definir alvo da junta</translation>
    </message>
    <message>
        <source>Set the target of joint {tag} to ({x}, {y})</source>
        <translation>Definir o alvo da junta {tag} como ({x}, {y})</translation>
    </message>
    <message>
        <source>The point that a mouse joint pulls toward.</source>
        <translation>O ponto para onde uma junta de mouse puxa.</translation>
    </message>
    <message>
        <source>Set when joint breaks</source>
        <translation>Definir quando a junta quebra</translation>
    </message>
    <message>
        <source>Let joint {tag} break at force {force} or torque {torque}</source>
        <translation>Fazer a junta {tag} quebrar com força {force} ou torque {torque}</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than either. At 0, never.</source>
        <translation>Ela quebra quando precisa suportar mais que um dos dois. Com 0, nunca.</translation>
    </message>
    <message>
        <source>Breaks at force</source>
        <translation>Quebra com força</translation>
    </message>
    <message>
        <source>Breaks at torque</source>
        <translation>Quebra com torque</translation>
    </message>
    <message>
        <source>Remove joint</source>
        <translation>Remover junta</translation>
    </message>
    <message>
        <source>Remove joint {tag}</source>
        <translation>Remover a junta {tag}</translation>
    </message>
    <message>
        <source>Removes its joints that have this tag, and leaves the others.</source>
        <translation>Remove suas juntas que têm esta tag e deixa as outras.</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>tag</translation>
    </message>
    <message>
        <source>How many degrees the joint has turned since it was made, counting whole turns.</source>
        <translation>Quantos graus a junta girou desde que foi criada, contando voltas inteiras.</translation>
    </message>
    <message>
        <source>How many pixels a prismatic or wheel joint has slid. For the other kinds, how far apart its ends are.</source>
        <translation>Quantos pixels uma junta deslizante ou de roda deslizou. Para os outros tipos, a distância entre as pontas.</translation>
    </message>
    <message>
        <source>Degrees per second for a joint that turns, and pixels per second for one that slides or stretches.</source>
        <translation>Graus por segundo para uma junta que gira, e pixels por segundo para uma que desliza ou estica.</translation>
    </message>
    <message>
        <source>The force that the joint bears, in the units of “Apply force”.</source>
        <translation>A força que a junta suporta, nas unidades de “Aplicar força”.</translation>
    </message>
    <message>
        <source>The torque that the joint bears, in the units of “Apply torque”.</source>
        <translation>O torque que a junta suporta, nas unidades de “Aplicar torque”.</translation>
    </message>
    <message>
        <source>How many joints it has with this tag. With &quot;&quot;, how many in all.</source>
        <translation>Quantas juntas tem com esta tag. Com &quot;&quot;, quantas ao todo.</translation>
    </message>
    <message>
        <source>In “On joint broken”: the tag of that joint.</source>
        <translation>Em “Ao quebrar junta”: a tag dessa junta.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Juntas</translation>
    </message>
    <message>
        <source>On joint broken</source>
        <translation>Ao quebrar junta</translation>
    </message>
    <message>
        <source>On joint {tag} broken</source>
        <translation>Ao quebrar a junta {tag}</translation>
    </message>
    <message>
        <source>Runs when one of its joints had to bear more than its limit, with both ends picked. ContactX and ContactY say where.</source>
        <translation>Ocorre quando uma de suas juntas teve de suportar mais que o limite, com as duas pontas selecionadas. ContactX e ContactY dizem onde.</translation>
    </message>
    <message>
        <source>Has joint</source>
        <translation>Tem junta</translation>
    </message>
    <message>
        <source>Has joint {tag}</source>
        <translation>Tem a junta {tag}</translation>
    </message>
    <message>
        <source>Keeps the instances that are at either end of a joint with this tag.</source>
        <translation>Mantém as instâncias que estão em uma das pontas de uma junta com esta tag.</translation>
    </message>
    <message>
        <source>Create distance joint</source>
        <translation>Criar junta de distância</translation>
    </message>
    <message>
        <source>Create distance joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Criar junta de distância {tag} com {object} em ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Create rope joint</source>
        <translation>Criar junta de corda</translation>
    </message>
    <message>
        <source>Create rope joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Criar junta de corda {tag} com {object} em ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Create revolute joint</source>
        <translation>Criar junta de rotação</translation>
    </message>
    <message>
        <source>Create revolute joint {tag} to {object}</source>
        <translation>Criar junta de rotação {tag} com {object}</translation>
    </message>
    <message>
        <source>Create prismatic joint</source>
        <translation>Criar junta deslizante</translation>
    </message>
    <message>
        <source>Create prismatic joint {tag} to {object} along {axis}</source>
        <translation>Criar junta deslizante {tag} com {object} ao longo de {axis}</translation>
    </message>
    <message>
        <source>Create wheel joint</source>
        <translation>Criar junta de roda</translation>
    </message>
    <message>
        <source>Create wheel joint {tag} to {object}</source>
        <translation>Criar junta de roda {tag} com {object}</translation>
    </message>
    <message>
        <source>Create weld joint</source>
        <translation>Criar junta de solda</translation>
    </message>
    <message>
        <source>Create weld joint {tag} to {object}</source>
        <translation>Criar junta de solda {tag} com {object}</translation>
    </message>
    <message>
        <source>Create pulley joint</source>
        <translation>Criar junta de polia</translation>
    </message>
    <message>
        <source>Create pulley joint {tag} to {object} over ({pulleyX}, {pulleyY}) and ({otherPulleyX}, {otherPulleyY})</source>
        <translation>Criar junta de polia {tag} com {object} passando por ({pulleyX}, {pulleyY}) e ({otherPulleyX}, {otherPulleyY})</translation>
    </message>
    <message>
        <source>Create gear joint</source>
        <translation>Criar junta de engrenagem</translation>
    </message>
    <message>
        <source>Create gear joint {tag} to {object} with ratio {ratio}</source>
        <translation>Criar junta de engrenagem {tag} com {object} na relação {ratio}</translation>
    </message>
    <message>
        <source>Create mouse joint</source>
        <translation>Criar junta de mouse</translation>
    </message>
    <message>
        <source>Create mouse joint {tag} toward {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>Criar junta de mouse {tag} rumo a {object} em ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Anchor X, from its origin</source>
        <translation>X da âncora, desde a origem</translation>
    </message>
    <message>
        <source>Anchor Y, from its origin</source>
        <translation>Y da âncora, desde a origem</translation>
    </message>
    <message>
        <source>X from the other&apos;s origin, or in the layout</source>
        <translation>X desde a origem do outro, ou na cena</translation>
    </message>
    <message>
        <source>Y from the other&apos;s origin, or in the layout</source>
        <translation>Y desde a origem do outro, ou na cena</translation>
    </message>
    <message>
        <source>Pulley X</source>
        <translation>X da polia</translation>
    </message>
    <message>
        <source>Pulley Y</source>
        <translation>Y da polia</translation>
    </message>
    <message>
        <source>Other pulley X</source>
        <translation>X da outra polia</translation>
    </message>
    <message>
        <source>Other pulley Y</source>
        <translation>Y da outra polia</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>o mundo</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two instances does not exist or is destroyed.</source>
        <translation>{0} não foi unido, porque uma das duas instâncias não existe ou foi destruída.</translation>
    </message>
    <message>
        <source>{0} cannot be joined to itself. For a chain of one object, give the UID of the other link.</source>
        <translation>{0} não pode ser unido a si mesmo. Para uma corrente de um só objeto, informe o UID do outro elo.</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two has no Physics, or has it switched off.</source>
        <translation>{0} não foi unido, porque um dos dois não tem Física ou está com ela desativada.</translation>
    </message>
    <message>
        <source>Create joints</source>
        <translation>Criar juntas</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Where it holds the body, in pixels from the body&apos;s origin.</source>
        <translation>Onde ela segura o corpo, em pixels a partir da origem dele.</translation>
    </message>
    <message>
        <source>Other anchor</source>
        <translation>Outra âncora</translation>
    </message>
    <message>
        <source>Where it holds the other body, in pixels from that one&apos;s origin. With no other body, a point of the layout.</source>
        <translation>Onde ela segura o outro corpo, em pixels a partir da origem dele. Sem outro corpo, um ponto da cena.</translation>
    </message>
    <message>
        <source>In pixels. At 0, it is as long as its anchors are apart at the start.</source>
        <translation>Em pixels. Com 0, é a distância entre as âncoras no início.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eixo</translation>
    </message>
    <message>
        <source>The direction that it slides in, in degrees from the body&apos;s own angle.</source>
        <translation>A direção em que desliza, em graus a partir do ângulo do próprio corpo.</translation>
    </message>
    <message>
        <source>Bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>Oscilações por segundo: 1 é macia e 10 é dura. Com 0, é rígida.</translation>
    </message>
    <message>
        <source>At 0 the spring bounces on and on, and at 1 it settles without a bounce.</source>
        <translation>Com 0 a mola oscila sem parar, e com 1 se acomoda sem oscilar.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Keeps it between the lower and the upper limit.</source>
        <translation>Mantém a junta entre o limite inferior e o superior.</translation>
    </message>
    <message>
        <source>Pixels along the axis, from where it starts.</source>
        <translation>Pixels ao longo do eixo, a partir de onde começa.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Drives it at a steady speed. With a speed of 0 it is a brake.</source>
        <translation>Move a junta a uma velocidade constante. Com velocidade 0, é um freio.</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidade do motor</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>Força do motor</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>Graus por segundo, no sentido horário.</translation>
    </message>
    <message>
        <source>The most torque that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>O torque máximo do motor. Com 0, o adequado à massa dos corpos.</translation>
    </message>
    <message>
        <source>Pixels per second along the axis.</source>
        <translation>Pixels por segundo ao longo do eixo.</translation>
    </message>
    <message>
        <source>The most force that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>A força máxima do motor. Com 0, a adequada à massa dos corpos.</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polia</translation>
    </message>
    <message>
        <source>The point of the layout that the body hangs from.</source>
        <translation>O ponto da cena em que o corpo fica pendurado.</translation>
    </message>
    <message>
        <source>Other pulley</source>
        <translation>Outra polia</translation>
    </message>
    <message>
        <source>The point of the layout that the other body hangs from.</source>
        <translation>O ponto da cena em que o outro corpo fica pendurado.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Relação</translation>
    </message>
    <message>
        <source>How many pixels the body rises for each that the other sinks.</source>
        <translation>Quantos pixels o corpo sobe para cada um que o outro desce.</translation>
    </message>
    <message>
        <source>How far the body turns back, in degrees, or slides back, in pixels, for each degree or pixel that the other goes forward.</source>
        <translation>Quanto o corpo gira para trás, em graus, ou desliza para trás, em pixels, para cada grau ou pixel que o outro avança.</translation>
    </message>
    <message>
        <source>The most force that it can pull with. At 0, as much as suits the body&apos;s mass.</source>
        <translation>A força máxima com que pode puxar. Com 0, a adequada à massa do corpo.</translation>
    </message>
    <message>
        <source>It breaks when it has to bear a stronger twist than this. At 0, never.</source>
        <translation>Quebra quando precisa suportar uma torção maior que esta. Com 0, nunca.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>The name by which events and Line objects find it. Several joints may share one.</source>
        <translation>O nome pelo qual os eventos e os objetos Linha a encontram. Várias juntas podem ter o mesmo.</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than this. A body weighs a fifth of its mass at the usual gravity. At 0, never.</source>
        <translation>Quebra quando precisa suportar mais que isto. Na gravidade normal, um corpo pesa um quinto de sua massa. Com 0, nunca.</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>Corpos colidem</translation>
    </message>
    <message>
        <source>Whether the two joined bodies still bump into each other.</source>
        <translation>Se os dois corpos unidos ainda batem um no outro.</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>Junta de distância</translation>
    </message>
    <message>
        <source>A rod or a spring: keeps two points the same distance apart.</source>
        <translation>Uma haste ou mola: mantém dois pontos à mesma distância.</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>Junta de corda</translation>
    </message>
    <message>
        <source>Lets two points come closer, but not go further apart than its length.</source>
        <translation>Deixa dois pontos se aproximarem, mas não se afastarem além do seu comprimento.</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>Junta de rotação</translation>
    </message>
    <message>
        <source>A hinge or an axle: the body turns about one point.</source>
        <translation>Uma dobradiça ou um eixo: o corpo gira em torno de um ponto.</translation>
    </message>
    <message>
        <source>Degrees clockwise from where it starts.</source>
        <translation>Graus no sentido horário, a partir de onde começa.</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>Junta deslizante</translation>
    </message>
    <message>
        <source>A slider or a piston: the body moves along one line, without turning.</source>
        <translation>Um trilho ou pistão: o corpo se move ao longo de uma linha, sem girar.</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>Junta de roda</translation>
    </message>
    <message>
        <source>An axle on a spring, for a vehicle. The body is the wheel.</source>
        <translation>Um eixo com mola, para um veículo. O corpo é a roda.</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>Junta de solda</translation>
    </message>
    <message>
        <source>Glues two bodies together, firmly or with some give.</source>
        <translation>Cola dois corpos, com firmeza ou com alguma folga.</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>Junta de polia</translation>
    </message>
    <message>
        <source>Hangs two bodies on one rope: as one sinks, the other rises.</source>
        <translation>Pendura dois corpos em uma corda: quando um desce, o outro sobe.</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>Junta de engrenagem</translation>
    </message>
    <message>
        <source>Makes one body drive another. Each needs a revolute or prismatic joint of its own first.</source>
        <translation>Faz um corpo mover outro. Antes, cada um precisa de sua própria junta de rotação ou deslizante.</translation>
    </message>
    <message>
        <source>Mouse joint</source>
        <translation>Junta de mouse</translation>
    </message>
    <message>
        <source>Pulls one body softly toward a point, which events can move.</source>
        <translation>Puxa um corpo suavemente para um ponto, que os eventos podem mover.</translation>
    </message>
    <message>
        <source>No joint has the tag “{0}”.</source>
        <translation>Nenhuma junta tem a tag “{0}”.</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>(qualquer)</translation>
    </message>
    <message>
        <source>Set the motor strength of joint {tag} to {strength}</source>
        <translation>Definir a força do motor da junta {tag} como {strength}</translation>
    </message>
    <message>
        <source>The most torque or force that its motor, or a mouse joint&apos;s pull, can give.</source>
        <translation>O máximo de torque ou força que o motor, ou a tração de uma junta de mouse, pode dar.</translation>
    </message>
    <message>
        <source>UID of the other (&quot;&quot; is the picked one)</source>
        <translation>UID do outro (&quot;&quot; é o selecionado)</translation>
    </message>
</context>
<context>
    <name>JointsFeature</name>
    <message>
        <source>Add joint…</source>
        <translation>Adicionar junta…</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>Trocar as pontas da junta</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>Excluir junta</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to move what lies under it.</source>
        <translation>%1: clique para selecionar. Arraste para mover o que está embaixo.</translation>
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
        <translation>As teclas que o jogador pressiona.</translation>
    </message>
    <message>
        <source>On key pressed</source>
        <translation>Ao pressionar tecla</translation>
    </message>
    <message>
        <source>On {key} pressed</source>
        <translation>Ao pressionar {key}</translation>
    </message>
    <message>
        <source>Runs once when the key goes down: for a jump or a shot.</source>
        <translation>Ocorre uma vez quando a tecla é pressionada: para um pulo ou um tiro.</translation>
    </message>
    <message>
        <source>On key released</source>
        <translation>Ao soltar tecla</translation>
    </message>
    <message>
        <source>On {key} released</source>
        <translation>Ao soltar {key}</translation>
    </message>
    <message>
        <source>Runs once when the key comes back up.</source>
        <translation>Ocorre uma vez quando a tecla é solta.</translation>
    </message>
    <message>
        <source>On any key pressed</source>
        <translation>Ao pressionar qualquer tecla</translation>
    </message>
    <message>
        <source>Runs once for each key that goes down.</source>
        <translation>Ocorre uma vez para cada tecla pressionada.</translation>
    </message>
    <message>
        <source>Key is down</source>
        <translation>Tecla está pressionada</translation>
    </message>
    <message>
        <source>{key} is down</source>
        <translation>A tecla {key} está pressionada</translation>
    </message>
    <message>
        <source>True for as long as the key is held: for walking or steering.</source>
        <translation>Verdadeiro enquanto a tecla estiver pressionada: para andar ou dirigir.</translation>
    </message>
    <message>
        <source>On any key released</source>
        <translation>Ao soltar qualquer tecla</translation>
    </message>
    <message>
        <source>Runs once for each key that comes back up.</source>
        <translation>Ocorre uma vez para cada tecla solta.</translation>
    </message>
    <message>
        <source>The name of the key that was last pressed or released, such as &quot;Space&quot;. Keep it in a variable to let players choose their keys.</source>
        <translation>O nome da última tecla pressionada ou solta, como &quot;Space&quot;. Guarde-o em uma variável para que os jogadores escolham suas teclas.</translation>
    </message>
    <message>
        <source>The number of the key that was last pressed or released, as a web browser gives it: 32 for Space, 65 for A.</source>
        <translation>O número da última tecla pressionada ou solta, como em um navegador: 32 para Espaço, 65 para A.</translation>
    </message>
    <message>
        <source>The name of the key with this number. Empty if there is none.</source>
        <translation>O nome da tecla com este número. Vazio se não houver nenhuma.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>código</translation>
    </message>
    <message>
        <source>On text typed</source>
        <translation>Ao digitar texto</translation>
    </message>
    <message>
        <source>Runs for each character that the player types, and for what they paste. Keyboard.TypedText holds it.</source>
        <translation>Ocorre para cada caractere que o jogador digita, e para o que ele cola. O texto fica em Keyboard.TypedText.</translation>
    </message>
    <message>
        <source>What was last typed or pasted, with the capitals and accents of the player&apos;s own keyboard.</source>
        <translation>O que foi digitado ou colado por último, com as maiúsculas e os acentos do teclado do jogador.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Seta para a esquerda</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Seta para a direita</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Seta para cima</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Seta para baixo</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Caps Lock</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Keypad {0}</source>
        <translation>Numérico {0}</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Topple has no translation for “%1”. Its languages are: %2.</source>
        <translation>O Topple não tem tradução para “%1”. Os idiomas são: %2.</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>Solid</source>
        <translation>Contínua</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Tracejada</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Pontilhada</translation>
    </message>
    <message>
        <source>The color of the line.</source>
        <translation>A cor da linha.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Espessura</translation>
    </message>
    <message>
        <source>The width of the line, in pixels.</source>
        <translation>A largura da linha, em pixels.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Dashes and dots grow with the thickness.</source>
        <translation>Traços e pontos crescem com a espessura.</translation>
    </message>
    <message>
        <source>Joint tag</source>
        <translation>Tag da junta</translation>
    </message>
    <message>
        <source>Draws along every joint that has this tag, to show a rope or a rod. Leave it empty to draw only through points.</source>
        <translation>Desenha ao longo de cada junta com esta tag, para mostrar uma corda ou haste. Deixe vazio para desenhar só pelos pontos.</translation>
    </message>
    <message>
        <source>The line has no point {0}. Points are numbered from 1.</source>
        <translation>A linha não tem o ponto {0}. Os pontos são numerados a partir de 1.</translation>
    </message>
    <message>
        <source>Point number</source>
        <translation>Número do ponto</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Adicionar ponto</translation>
    </message>
    <message>
        <source>Add the point ({x}, {y})</source>
        <translation>Adicionar o ponto ({x}, {y})</translation>
    </message>
    <message>
        <source>Draws the line on to this place in the layout.</source>
        <translation>Continua a linha até este lugar da cena.</translation>
    </message>
    <message>
        <source>A line can have at most {0} points. Clear or remove some before adding more.</source>
        <translation>Uma linha pode ter no máximo {0} pontos. Limpe ou remova alguns antes de adicionar mais.</translation>
    </message>
    <message>
        <source>Set point</source>
        <translation>Definir ponto</translation>
    </message>
    <message>
        <source>Set point {point} to ({x}, {y})</source>
        <translation>Definir o ponto {point} como ({x}, {y})</translation>
    </message>
    <message>
        <source>Moves one of its points to a place in the layout. The first is number 1.</source>
        <translation>Move um dos pontos para um lugar da cena. O primeiro é o número 1.</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>Remover ponto</translation>
    </message>
    <message>
        <source>Remove point {point}</source>
        <translation>Remover o ponto {point}</translation>
    </message>
    <message>
        <source>Takes one point out. Removing number 1, the oldest, keeps a trail short.</source>
        <translation>Retira um ponto. Remover o número 1, o mais antigo, mantém um rastro curto.</translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation>Limpar pontos</translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation>Limpar os pontos</translation>
    </message>
    <message>
        <source>Removes all its points, so that it can be drawn anew.</source>
        <translation>Remove todos os pontos, para que ela possa ser desenhada de novo.</translation>
    </message>
    <message>
        <source>How many points it has.</source>
        <translation>Quantos pontos ela tem.</translation>
    </message>
    <message>
        <source>The X of a point, counted from 1. 0 if there is no such point.</source>
        <translation>O X de um ponto, contando de 1. 0 se o ponto não existir.</translation>
    </message>
    <message>
        <source>The Y of a point, counted from 1. 0 if there is no such point.</source>
        <translation>O Y de um ponto, contando de 1. 0 se o ponto não existir.</translation>
    </message>
    <message>
        <source>Compare point count</source>
        <translation>Comparar número de pontos</translation>
    </message>
    <message>
        <source>The number of points is {op} {value}</source>
        <translation>O número de pontos é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the lines whose number of points passes the test.</source>
        <translation>Mantém as linhas cujo número de pontos passa no teste.</translation>
    </message>
    <message>
        <source>The tag of the joints that it draws along.</source>
        <translation>A tag das juntas ao longo das quais ela é desenhada.</translation>
    </message>
    <message>
        <source>Draw along joints</source>
        <translation>Desenhar pelas juntas</translation>
    </message>
    <message>
        <source>Draw along the joints tagged {tag}</source>
        <translation>Desenhar pelas juntas com a tag {tag}</translation>
    </message>
    <message>
        <source>From now on it follows every joint that has this tag. An empty tag stops that.</source>
        <translation>De agora em diante, segue todas as juntas com esta tag. Uma tag vazia encerra isso.</translation>
    </message>
    <message>
        <source>Draw along an object&apos;s joints</source>
        <translation>Desenhar pelas juntas de um objeto</translation>
    </message>
    <message>
        <source>Draw along the joints of {object} tagged {tag}</source>
        <translation>Desenhar pelas juntas de {object} com a tag {tag}</translation>
    </message>
    <message>
        <source>From now on it follows the joints of the picked instance that have this tag or, if the tag is empty, all of them.</source>
        <translation>De agora em diante, segue as juntas da instância selecionada que têm esta tag ou, se a tag for vazia, todas elas.</translation>
    </message>
    <message>
        <source>Set thickness</source>
        <translation>Definir espessura</translation>
    </message>
    <message>
        <source>Set style</source>
        <translation>Definir estilo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Draws through points that events set, or along joints: an aiming arc, a trail, a rope.</source>
        <translation>Desenha por pontos que os eventos definem, ou ao longo de juntas: um arco de mira, um rastro, uma corda.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Juntas</translation>
    </message>
    <message>
        <source>Set thickness to {value}</source>
        <translation>Definir a espessura como {value}</translation>
    </message>
    <message>
        <source>Set style to {value}</source>
        <translation>Definir o estilo como {value}</translation>
    </message>
</context>
<context>
    <name>LineOfSight</name>
    <message>
        <source>From X</source>
        <translation>De X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>De Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Até X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Até Y</translation>
    </message>
    <message>
        <source>Has line of sight to object</source>
        <translation>Tem linha de visão até objeto</translation>
    </message>
    <message>
        <source>Can see {object}</source>
        <translation>Consegue ver {object}</translation>
    </message>
    <message>
        <source>Keeps the instances that see the origin of that object, and those of it that they see.</source>
        <translation>Mantém as instâncias que veem a origem desse objeto, e as dele que são vistas.</translation>
    </message>
    <message>
        <source>Has line of sight to position</source>
        <translation>Tem linha de visão até posição</translation>
    </message>
    <message>
        <source>Can see ({x}, {y})</source>
        <translation>Consegue ver ({x}, {y})</translation>
    </message>
    <message>
        <source>True if the point is in range, within the cone of view, and not behind an obstacle.</source>
        <translation>Verdadeiro se o ponto estiver ao alcance, dentro do cone de visão e sem obstáculo na frente.</translation>
    </message>
    <message>
        <source>Has line of sight between positions</source>
        <translation>Tem linha de visão entre posições</translation>
    </message>
    <message>
        <source>Nothing is between ({fromX}, {fromY}) and ({toX}, {toY})</source>
        <translation>Não há nada entre ({fromX}, {fromY}) e ({toX}, {toY})</translation>
    </message>
    <message>
        <source>True if no obstacle is on the line. Range and cone of view play no part.</source>
        <translation>Verdadeiro se não houver obstáculo na linha. O alcance e o cone de visão não contam.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Raios</translation>
    </message>
    <message>
        <source>The X at which the last ray hit, or else that of its end.</source>
        <translation>O X em que o último raio acertou ou, se não acertou, o do seu fim.</translation>
    </message>
    <message>
        <source>The Y at which the last ray hit, or else that of its end.</source>
        <translation>O Y em que o último raio acertou ou, se não acertou, o do seu fim.</translation>
    </message>
    <message>
        <source>How far the last ray went, in pixels.</source>
        <translation>A distância que o último raio percorreu, em pixels.</translation>
    </message>
    <message>
        <source>The direction straight out of the surface that the last ray hit.</source>
        <translation>A direção perpendicular à superfície que o último raio atingiu.</translation>
    </message>
    <message>
        <source>The direction in which the last ray would bounce off.</source>
        <translation>A direção em que o último raio seria refletido.</translation>
    </message>
    <message>
        <source>The UID of what the last ray hit, or -1.</source>
        <translation>O UID do que o último raio atingiu, ou -1.</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>Lançar raio</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>Lançar um raio de ({fromX}, {fromY}) até ({toX}, {toY})</translation>
    </message>
    <message>
        <source>Finds the first obstacle on a line, for “Ray hit something”, HitX and HitY. Range and cone of view play no part.</source>
        <translation>Encontra o primeiro obstáculo em uma linha, para “Raio atingiu algo”, HitX e HitY. O alcance e o cone de visão não contam.</translation>
    </message>
    <message>
        <source>Ray hit something</source>
        <translation>Raio atingiu algo</translation>
    </message>
    <message>
        <source>The ray hit something</source>
        <translation>O raio atingiu algo</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” met an obstacle.</source>
        <translation>Verdadeiro se o último “Lançar raio” encontrou um obstáculo.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Linha de visão</translation>
    </message>
    <message>
        <source>Tells whether it can see something, or a wall is in between: for guards and lasers.</source>
        <translation>Diz se ele consegue ver algo ou se há uma parede no meio: para guardas e lasers.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How far it sees, in pixels.</source>
        <translation>Até onde enxerga, em pixels.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Definir alcance</translation>
    </message>
    <message>
        <source>Cone of view</source>
        <translation>Cone de visão</translation>
    </message>
    <message>
        <source>How wide it sees, in degrees around the way that it faces. 360 is all round. Mirroring it turns the cone round.</source>
        <translation>A abertura da visão, em graus em torno da direção em que aponta. 360 é tudo ao redor. Espelhá-lo inverte o cone.</translation>
    </message>
    <message>
        <source>Set cone of view</source>
        <translation>Definir cone de visão</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>Definir o alcance como {value}</translation>
    </message>
    <message>
        <source>Set cone of view to {value} degrees</source>
        <translation>Definir o cone de visão como {value} graus</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>Item number, from 0</source>
        <translation>Número do item, desde 0</translation>
    </message>
    <message>
        <source>A list grew to more than {0} items, so the game was stopped.</source>
        <translation>Uma lista passou de {0} itens, então o jogo foi interrompido.</translation>
    </message>
    <message>
        <source>Select item</source>
        <translation>Selecionar item</translation>
    </message>
    <message>
        <source>Select item {index}</source>
        <translation>Selecionar o item {index}</translation>
    </message>
    <message>
        <source>Selects it and scrolls to it, without running On selection changed. -1 selects nothing.</source>
        <translation>Seleciona o item e rola até ele, sem executar “Ao mudar a seleção”. -1 não seleciona nada.</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>Adicionar item</translation>
    </message>
    <message>
        <source>Add item {text}</source>
        <translation>Adicionar o item {text}</translation>
    </message>
    <message>
        <source>Adds it at the end.</source>
        <translation>Adiciona no fim.</translation>
    </message>
    <message>
        <source>Insert item</source>
        <translation>Inserir item</translation>
    </message>
    <message>
        <source>Insert item {text} at {index}</source>
        <translation>Inserir o item {text} em {index}</translation>
    </message>
    <message>
        <source>Adds it before the item that has this number now.</source>
        <translation>Adiciona antes do item que tem este número agora.</translation>
    </message>
    <message>
        <source>Set item text</source>
        <translation>Definir texto do item</translation>
    </message>
    <message>
        <source>Set item {index} to {text}</source>
        <translation>Definir o item {index} como {text}</translation>
    </message>
    <message>
        <source>Changes what one item says.</source>
        <translation>Muda o texto de um item.</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>Remover item</translation>
    </message>
    <message>
        <source>Remove item {index}</source>
        <translation>Remover o item {index}</translation>
    </message>
    <message>
        <source>Those after it move up.</source>
        <translation>Os seguintes sobem.</translation>
    </message>
    <message>
        <source>Set all items</source>
        <translation>Definir todos os itens</translation>
    </message>
    <message>
        <source>Set the items to the lines of {text}</source>
        <translation>Definir os itens como as linhas de {text}</translation>
    </message>
    <message>
        <source>Replaces its items with one for each line of a text.</source>
        <translation>Substitui os itens por um para cada linha de um texto.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Remove all items</source>
        <translation>Remover todos os itens</translation>
    </message>
    <message>
        <source>Leaves it empty.</source>
        <translation>Deixa a lista vazia.</translation>
    </message>
    <message>
        <source>The number of the selected item, from 0. -1 when there is none.</source>
        <translation>O número do item selecionado, a partir de 0. -1 quando não há nenhum.</translation>
    </message>
    <message>
        <source>What the selected item says.</source>
        <translation>O texto do item selecionado.</translation>
    </message>
    <message>
        <source>How many items it has.</source>
        <translation>Quantos itens ela tem.</translation>
    </message>
    <message>
        <source>What the item with this number, from 0, says.</source>
        <translation>O texto do item com este número, a partir de 0.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>The number of the first item that says just this, or -1.</source>
        <translation>O número do primeiro item com exatamente este texto, ou -1.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>On selection changed</source>
        <translation>Ao mudar a seleção</translation>
    </message>
    <message>
        <source>Runs when the player has chosen another item.</source>
        <translation>Ocorre quando o jogador escolhe outro item.</translation>
    </message>
    <message>
        <source>Compare selected number</source>
        <translation>Comparar número selecionado</translation>
    </message>
    <message>
        <source>The selected number is {op} {value}</source>
        <translation>O número selecionado é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item has such a number. The first is 0.</source>
        <translation>Mantém as instâncias cujo item selecionado tem um número assim. O primeiro é 0.</translation>
    </message>
    <message>
        <source>Compare selected text</source>
        <translation>Comparar texto selecionado</translation>
    </message>
    <message>
        <source>The selected text is {op} {value}</source>
        <translation>O texto selecionado é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item passes the test. Capitals count.</source>
        <translation>Mantém as instâncias cujo item selecionado passa no teste. Diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>Is open</source>
        <translation>Está aberta</translation>
    </message>
    <message>
        <source>Keeps a drop-down that is showing its items.</source>
        <translation>Mantém uma lista suspensa que está mostrando seus itens.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Items for the player to choose one from, in a drop-down or in a box that scrolls.</source>
        <translation>Itens para o jogador escolher um, em uma lista suspensa ou em uma caixa com rolagem.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>Um em cada linha.</translation>
    </message>
    <message>
        <source>A drop-down shows only the selected item until it is clicked.</source>
        <translation>Uma lista suspensa mostra só o item selecionado até ser clicada.</translation>
    </message>
    <message>
        <source>Drop-down</source>
        <translation>Lista suspensa</translation>
    </message>
    <message>
        <source>List box</source>
        <translation>Caixa de lista</translation>
    </message>
    <message>
        <source>Selected item</source>
        <translation>Item selecionado</translation>
    </message>
    <message>
        <source>The number of the item that is selected at the start, from 0. -1 for none.</source>
        <translation>O número do item selecionado no início, a partir de 0. -1 para nenhum.</translation>
    </message>
</context>
<context>
    <name>Math</name>
    <message>
        <source>Math</source>
        <translation>Matemática</translation>
    </message>
    <message>
        <source>Yes: the number 1.</source>
        <translation>Sim: o número 1.</translation>
    </message>
    <message>
        <source>No: the number 0.</source>
        <translation>Não: o número 0.</translation>
    </message>
    <message>
        <source>3.14159…</source>
        <translation>3.14159…</translation>
    </message>
    <message>
        <source>Greater than any number.</source>
        <translation>Maior que qualquer número.</translation>
    </message>
    <message>
        <source>The number without its minus sign.</source>
        <translation>O número sem o sinal de menos.</translation>
    </message>
    <message>
        <source>-1 for a negative number, 1 for a positive one, else 0.</source>
        <translation>-1 para um número negativo, 1 para um positivo; senão, 0.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>O número inteiro mais próximo.</translation>
    </message>
    <message>
        <source>Rounded down to a whole number.</source>
        <translation>Arredondado para baixo até um número inteiro.</translation>
    </message>
    <message>
        <source>Rounded up to a whole number.</source>
        <translation>Arredondado para cima até um número inteiro.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>A raiz quadrada.</translation>
    </message>
    <message>
        <source>e raised to this power.</source>
        <translation>e elevado a esta potência.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>O logaritmo natural.</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>O logaritmo na base 10.</translation>
    </message>
    <message>
        <source>The lowest of the numbers.</source>
        <translation>O menor dos números.</translation>
    </message>
    <message>
        <source>The highest of the numbers.</source>
        <translation>O maior dos números.</translation>
    </message>
    <message>
        <source>The number, kept between two limits.</source>
        <translation>O número, mantido entre dois limites.</translation>
    </message>
    <message>
        <source>Part of the way from one number to another: 0 gives the first and 1 the second.</source>
        <translation>Parte do caminho de um número a outro: 0 dá o primeiro e 1 o segundo.</translation>
    </message>
    <message>
        <source>A color, from its red, green and blue, each from 0 to 255.</source>
        <translation>Uma cor, a partir de vermelho, verde e azul, cada um de 0 a 255.</translation>
    </message>
    <message>
        <source>Angles and distances</source>
        <translation>Ângulos e distâncias</translation>
    </message>
    <message>
        <source>The distance between two points.</source>
        <translation>A distância entre dois pontos.</translation>
    </message>
    <message>
        <source>The direction from the first point to the second, from -180 to 180 degrees.</source>
        <translation>A direção do primeiro ponto para o segundo, de -180 a 180 graus.</translation>
    </message>
    <message>
        <source>How far apart two angles are, from 0 to 180 degrees.</source>
        <translation>A diferença entre dois ângulos, de 0 a 180 graus.</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>O seno de um ângulo em graus.</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>O cosseno de um ângulo em graus.</translation>
    </message>
    <message>
        <source>The tangent of an angle in degrees.</source>
        <translation>A tangente de um ângulo em graus.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this sine.</source>
        <translation>O ângulo, em graus, que tem este seno.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this cosine.</source>
        <translation>O ângulo, em graus, que tem este cosseno.</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this tangent.</source>
        <translation>O ângulo, em graus, que tem esta tangente.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sorteio</translation>
    </message>
    <message>
        <source>Any number from 0 up to, but not including, this one.</source>
        <translation>Um número qualquer de 0 até este, sem incluí-lo.</translation>
    </message>
    <message>
        <source>Any number from the first up to, but not including, the second.</source>
        <translation>Um número qualquer do primeiro até o segundo, sem incluir o segundo.</translation>
    </message>
    <message>
        <source>One of the values, by chance.</source>
        <translation>Um dos valores, ao acaso.</translation>
    </message>
    <message>
        <source>How far a number is along the way from one to another: the reverse of lerp.</source>
        <translation>Em que parte do caminho entre dois números está um número: o inverso de lerp.</translation>
    </message>
    <message>
        <source>The first number, moved toward the second by at most a step.</source>
        <translation>O primeiro número, aproximado do segundo em no máximo um passo.</translation>
    </message>
    <message>
        <source>The number, brought round into the range from the lowest up to, but not including, the highest.</source>
        <translation>O número, dando a volta para cair no intervalo do mínimo até o máximo, sem incluir o máximo.</translation>
    </message>
    <message>
        <source>Rounded to so many decimals.</source>
        <translation>Arredondado para essa quantidade de casas decimais.</translation>
    </message>
    <message>
        <source>One of the 32 binary digits of a whole number, counting from 0 for the last.</source>
        <translation>Um dos 32 dígitos binários de um número inteiro, contando de 0 para o último.</translation>
    </message>
    <message>
        <source>The whole number, with one of its 32 binary digits set to 0 or 1.</source>
        <translation>O número inteiro, com um de seus 32 dígitos binários definido como 0 ou 1.</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>A color that can be seen through: alpha is from 0, clear, to 255.</source>
        <translation>Uma cor translúcida: alfa vai de 0, transparente, a 255.</translation>
    </message>
    <message>
        <source>A color, from its place on the color wheel in degrees, and its saturation and lightness from 0 to 100.</source>
        <translation>Uma cor, a partir da posição no círculo cromático, em graus, e da saturação e da luminosidade, de 0 a 100.</translation>
    </message>
    <message>
        <source>Part of the way from one angle to another, the shorter way round.</source>
        <translation>Parte do caminho de um ângulo a outro, pelo lado mais curto.</translation>
    </message>
    <message>
        <source>The first angle, turned toward the second by at most a step.</source>
        <translation>O primeiro ângulo, girado rumo ao segundo em no máximo um passo.</translation>
    </message>
    <message>
        <source>A whole number from the first to the second, both included: randomint(1, 6) throws a die.</source>
        <translation>Um número inteiro do primeiro ao segundo, incluindo ambos: randomint(1, 6) joga um dado.</translation>
    </message>
    <message>
        <source>Set random seed</source>
        <translation>Definir semente aleatória</translation>
    </message>
    <message>
        <source>Set the random seed to {seed}</source>
        <translation>Definir a semente aleatória como {seed}</translation>
    </message>
    <message>
        <source>After the same seed, the same random numbers come in the same order: for a daily puzzle.</source>
        <translation>Com a mesma semente, vêm os mesmos números aleatórios na mesma ordem: para um desafio diário.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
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
        <translation>Nome</translation>
    </message>
    <message>
        <source>There are no objects to choose from yet.</source>
        <translation>Ainda não há objetos para escolher.</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>Button</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerdo</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>do meio</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direito</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>Where the player points and clicks.</source>
        <translation>Onde o jogador aponta e clica.</translation>
    </message>
    <message>
        <source>On click</source>
        <translation>Ao clicar</translation>
    </message>
    <message>
        <source>On {button} button pressed</source>
        <translation>Ao pressionar o botão {button}</translation>
    </message>
    <message>
        <source>Runs once when the button goes down, anywhere.</source>
        <translation>Ocorre uma vez quando o botão é pressionado, em qualquer lugar.</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>Ao soltar botão</translation>
    </message>
    <message>
        <source>On {button} button released</source>
        <translation>Ao soltar o botão {button}</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>Ocorre uma vez quando o botão é solto.</translation>
    </message>
    <message>
        <source>On object clicked</source>
        <translation>Ao clicar em objeto</translation>
    </message>
    <message>
        <source>On {object} clicked with the {button} button</source>
        <translation>Ao clicar em {object} com o botão {button}</translation>
    </message>
    <message>
        <source>Runs once when the button goes down on the object, and picks the instances under the pointer.</source>
        <translation>Ocorre uma vez quando o botão é pressionado sobre o objeto, e seleciona as instâncias sob o ponteiro.</translation>
    </message>
    <message>
        <source>On wheel turned</source>
        <translation>Ao girar a roda</translation>
    </message>
    <message>
        <source>On wheel turned {direction}</source>
        <translation>Ao girar a roda para {direction}</translation>
    </message>
    <message>
        <source>Runs each time the wheel turns that way.</source>
        <translation>Ocorre sempre que a roda gira nesse sentido.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>up</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>down</source>
        <translation>baixo</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>Botão está pressionado</translation>
    </message>
    <message>
        <source>The {button} button is down</source>
        <translation>O botão {button} está pressionado</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>Verdadeiro enquanto o botão estiver pressionado.</translation>
    </message>
    <message>
        <source>Is over object</source>
        <translation>Está sobre objeto</translation>
    </message>
    <message>
        <source>Is over {object}</source>
        <translation>Está sobre {object}</translation>
    </message>
    <message>
        <source>True while the pointer is on the object, and picks the instances under it.</source>
        <translation>Verdadeiro enquanto o ponteiro estiver sobre o objeto, e seleciona as instâncias sob ele.</translation>
    </message>
    <message>
        <source>The pointer&apos;s X in the layout.</source>
        <translation>O X do ponteiro na cena.</translation>
    </message>
    <message>
        <source>The pointer&apos;s X on a layer that scrolls in its own way.</source>
        <translation>O X do ponteiro em uma camada com rolagem própria.</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y in the layout.</source>
        <translation>O Y do ponteiro na cena.</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>O Y do ponteiro em uma camada com rolagem própria.</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>seta</translation>
    </message>
    <message>
        <source>pointing hand</source>
        <translation>mão apontando</translation>
    </message>
    <message>
        <source>text bar</source>
        <translation>barra de texto</translation>
    </message>
    <message>
        <source>crosshair</source>
        <translation>mira</translation>
    </message>
    <message>
        <source>move arrows</source>
        <translation>setas de mover</translation>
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
        <translation>Ao clicar com qualquer botão</translation>
    </message>
    <message>
        <source>Runs once when any of the buttons goes down, anywhere.</source>
        <translation>Ocorre uma vez quando qualquer botão é pressionado, em qualquer lugar.</translation>
    </message>
    <message>
        <source>On double click</source>
        <translation>Ao clicar duas vezes</translation>
    </message>
    <message>
        <source>On double click with the {button} button</source>
        <translation>Ao clicar duas vezes com o botão {button}</translation>
    </message>
    <message>
        <source>Runs when the button goes down a second time in the same place within 0.4 seconds. Both presses count as clicks too.</source>
        <translation>Ocorre quando o botão é pressionado de novo no mesmo lugar em até 0,4 segundo. As duas vezes também contam como cliques.</translation>
    </message>
    <message>
        <source>On object double-clicked</source>
        <translation>Ao clicar duas vezes em objeto</translation>
    </message>
    <message>
        <source>On {object} double-clicked with the {button} button</source>
        <translation>Ao clicar duas vezes em {object} com o botão {button}</translation>
    </message>
    <message>
        <source>Runs on a double click on the object, and picks the instances under the pointer.</source>
        <translation>Ocorre em um clique duplo no objeto, e seleciona as instâncias sob o ponteiro.</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>qualquer lado</translation>
    </message>
    <message>
        <source>How many notches the wheel has turned in this frame: above 0 for up, and below 0 for down. A touchpad gives fractions.</source>
        <translation>Quantos passos a roda girou neste quadro: acima de 0 para cima, e abaixo de 0 para baixo. Um touchpad dá frações.</translation>
    </message>
    <message>
        <source>On moved</source>
        <translation>Ao mover</translation>
    </message>
    <message>
        <source>On mouse moved</source>
        <translation>Ao mover o mouse</translation>
    </message>
    <message>
        <source>Runs each time the pointer moves.</source>
        <translation>Ocorre sempre que o ponteiro se move.</translation>
    </message>
    <message>
        <source>How far the pointer is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>A distância do ponteiro à borda esquerda da câmera, seja qual for a rolagem ou o zoom.</translation>
    </message>
    <message>
        <source>How far the pointer is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>A distância do ponteiro à borda superior da câmera, seja qual for a rolagem ou o zoom.</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved to the right in this frame.</source>
        <translation>Quantos pixels da câmera o ponteiro andou para a direita neste quadro.</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved down in this frame.</source>
        <translation>Quantos pixels da câmera o ponteiro andou para baixo neste quadro.</translation>
    </message>
    <message>
        <source>Set cursor</source>
        <translation>Definir cursor</translation>
    </message>
    <message>
        <source>Set the cursor to {cursor}</source>
        <translation>Definir o cursor como {cursor}</translation>
    </message>
    <message>
        <source>Changes what the pointer looks like while it is over the game, or hides it.</source>
        <translation>Muda a aparência do ponteiro enquanto está sobre o jogo, ou o oculta.</translation>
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
        <translation>Oculta o cursor e mantém a primeira instância selecionada no ponteiro, até que ela suma ou outro cursor seja definido.</translation>
    </message>
</context>
<context>
    <name>MoveTo</name>
    <message>
        <source>Move To cannot hold more than {0} waypoints.</source>
        <translation>“Mover até” não comporta mais de {0} pontos de passagem.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Na hora</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Velocidade de giro</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Definir velocidade de giro</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Definir a velocidade de giro como {value}</translation>
    </message>
    <message>
        <source>How fast it changes course, in degrees per second. With 0 it heads straight for each point.</source>
        <translation>A rapidez com que muda de rumo, em graus por segundo. Com 0, vai direto a cada ponto.</translation>
    </message>
    <message>
        <source>Stop on solids</source>
        <translation>Parar em sólidos</translation>
    </message>
    <message>
        <source>Set stop on solids</source>
        <translation>Definir parar em sólidos</translation>
    </message>
    <message>
        <source>Ends the journey at the first solid in its way. Otherwise it passes through them.</source>
        <translation>Encerra o trajeto no primeiro sólido do caminho. Senão, ele os atravessa.</translation>
    </message>
    <message>
        <source>After its other waypoints</source>
        <translation>Após os outros pontos de passagem</translation>
    </message>
    <message>
        <source>Move to position</source>
        <translation>Mover até posição</translation>
    </message>
    <message>
        <source>Move to ({x}, {y})</source>
        <translation>Mover até ({x}, {y})</translation>
    </message>
    <message>
        <source>Sends it to a point. “Wait for previous actions” waits until it has arrived or stopped.</source>
        <translation>Envia o objeto a um ponto. “Esperar ações anteriores” espera até ele chegar ou parar.</translation>
    </message>
    <message>
        <source>Move to object</source>
        <translation>Mover até objeto</translation>
    </message>
    <message>
        <source>Move to {object}</source>
        <translation>Mover até {object}</translation>
    </message>
    <message>
        <source>Sends it to where another object is now. To chase that, repeat this in every frame.</source>
        <translation>Envia o objeto para onde outro está agora. Para persegui-lo, repita a cada quadro.</translation>
    </message>
    <message>
        <source>Stops it where it is, and forgets its waypoints.</source>
        <translation>Para o objeto onde está e esquece seus pontos de passagem.</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>Ao chegar</translation>
    </message>
    <message>
        <source>Runs when it has come to the end of its journey.</source>
        <translation>Ocorre quando chega ao fim do trajeto.</translation>
    </message>
    <message>
        <source>On waypoint reached</source>
        <translation>Ao alcançar ponto de passagem</translation>
    </message>
    <message>
        <source>Runs at each point that it was sent to, the last one too.</source>
        <translation>Ocorre em cada ponto para onde foi enviado, inclusive o último.</translation>
    </message>
    <message>
        <source>On hit solid</source>
        <translation>Ao atingir sólido</translation>
    </message>
    <message>
        <source>Runs when a solid has ended its journey. It needs “Stop on solids”.</source>
        <translation>Ocorre quando um sólido encerra o trajeto. Requer “Parar em sólidos”.</translation>
    </message>
    <message>
        <source>Changes its speed for the moment, from which it speeds up again. To keep it slow, set its max speed.</source>
        <translation>Muda a velocidade do momento, a partir da qual volta a acelerar. Para mantê-lo lento, defina a velocidade máxima.</translation>
    </message>
    <message>
        <source>The X of the point that it is heading for. With none, its own.</source>
        <translation>O X do ponto para onde está indo. Sem nenhum, o seu próprio.</translation>
    </message>
    <message>
        <source>The Y of the point that it is heading for. With none, its own.</source>
        <translation>O Y do ponto para onde está indo. Sem nenhum, o seu próprio.</translation>
    </message>
    <message>
        <source>How many points it has yet to reach.</source>
        <translation>Quantos pontos ainda falta alcançar.</translation>
    </message>
    <message>
        <source>Move To</source>
        <translation>Mover até</translation>
    </message>
    <message>
        <source>Travels to the points that events send it to, speeding up and slowing down on the way.</source>
        <translation>Vai até os pontos indicados pelos eventos, acelerando e freando no caminho.</translation>
    </message>
    <message>
        <source>Set stop on solids to {value}</source>
        <translation>Definir parar em sólidos: {value}</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the grid, Esc cancels.</source>
        <translation>X %1, Y %2. Shift mantém em um eixo, Alt ignora a grade, Esc cancela.</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Esc cancels.</source>
        <translation>X %1, Y %2. Shift mantém em um eixo, Esc cancela.</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>Duplicar instâncias</translation>
    </message>
    <message>
        <source>Move instances</source>
        <translation>Mover instâncias</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the guides, Esc cancels.</source>
        <translation>X %1, Y %2. Shift mantém em um eixo, Alt ignora as guias, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>Movement</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Definir velocidade</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Definir a velocidade como {value}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Definir aceleração</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Definir a aceleração como {value}</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Definir gravidade</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>Definir a gravidade como {value}</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>up</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>down</source>
        <translation>baixo</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>Definir ângulo</translation>
    </message>
    <message>
        <source>The arrow keys move it. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>As setas o movem. Para outras teclas, ou para um inimigo, desative isto e use “Simular comando”.</translation>
    </message>
    <message>
        <source>all solids but those tagged</source>
        <translation>sólidos sem as tags</translation>
    </message>
    <message>
        <source>only the solids tagged</source>
        <translation>apenas sólidos com as tags</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Barrado por</translation>
    </message>
    <message>
        <source>Whether the tags name the solids that it passes through, or the only ones that stop it.</source>
        <translation>Se as tags indicam os sólidos que ele atravessa, ou os únicos que o barram.</translation>
    </message>
    <message>
        <source>Words with spaces between. A solid is tagged if its Solid behavior has any of them.</source>
        <translation>Palavras separadas por espaços. Um sólido conta se o seu comportamento Sólido tiver alguma delas.</translation>
    </message>
    <message>
        <source>Choose which solids stop it</source>
        <translation>Escolher quais sólidos o barram</translation>
    </message>
    <message>
        <source>Be stopped by {mode} {tags}</source>
        <translation>Ser barrado por {mode} {tags}</translation>
    </message>
    <message>
        <source>Lets it pass through some solids, by the tags of their Solid behavior: a ghost, or a door for one team.</source>
        <translation>Permite atravessar alguns sólidos, conforme as tags do comportamento Sólido deles: um fantasma, ou a porta de uma equipe.</translation>
    </message>
    <message>
        <source>Pixels per second to the right. Below 0 is to the left.</source>
        <translation>Pixels por segundo para a direita. Abaixo de 0 é para a esquerda.</translation>
    </message>
    <message>
        <source>Pixels per second downward. Below 0 is upward.</source>
        <translation>Pixels por segundo para baixo. Abaixo de 0 é para cima.</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is, and keeps its speed for later.</source>
        <translation>Enquanto desativado, fica onde está e guarda a velocidade para depois.</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Velocidade máx.</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>Definir velocidade máxima</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>Definir a velocidade máxima como {value}</translation>
    </message>
    <message>
        <source>The fastest that it goes, in pixels per second.</source>
        <translation>A maior velocidade que atinge, em pixels por segundo.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second.</source>
        <translation>Quanta velocidade ganha em um segundo, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Desaceleração</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>Definir desaceleração</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>Definir a desaceleração como {value}</translation>
    </message>
    <message>
        <source>How much speed it loses in a second of braking, in pixels per second.</source>
        <translation>Quanta velocidade perde em um segundo de frenagem, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Set whether it turns</source>
        <translation>Definir se gira</translation>
    </message>
    <message>
        <source>Turns the object to face the way that it is going.</source>
        <translation>Gira o objeto para a direção em que está indo.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidade</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>A velocidade é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in pixels per second, passes the test.</source>
        <translation>Mantém as instâncias cuja velocidade, em pixels por segundo, passa no teste.</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>Pixels por segundo</translation>
    </message>
    <message>
        <source>Set angle of motion</source>
        <translation>Definir ângulo de movimento</translation>
    </message>
    <message>
        <source>Set angle of motion to {angle}</source>
        <translation>Definir o ângulo de movimento como {angle}</translation>
    </message>
    <message>
        <source>On step</source>
        <translation>A cada passo</translation>
    </message>
    <message>
        <source>Runs after each step, when it moves in steps. Test for overlaps here, and it cannot skip a thin wall.</source>
        <translation>Ocorre após cada passo, quando se move em passos. Teste as sobreposições aqui, e ele não atravessará uma parede fina.</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>Parar os passos</translation>
    </message>
    <message>
        <source>Leaves out the rest of this frame&apos;s steps, so that it stays at what it has hit.</source>
        <translation>Descarta os passos restantes deste quadro, para que ele fique junto do que atingiu.</translation>
    </message>
    <message>
        <source>Set velocity X</source>
        <translation>Definir velocidade X</translation>
    </message>
    <message>
        <source>Set velocity Y</source>
        <translation>Definir velocidade Y</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Sends it the opposite way, at the same speed.</source>
        <translation>Envia o objeto no sentido oposto, com a mesma velocidade.</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>Pixels por segundo, em qualquer direção.</translation>
    </message>
    <message>
        <source>The way that it is going: 0 is right, 90 is down and -90 is up.</source>
        <translation>A direção em que está indo: 0 é direita, 90 é baixo e -90 é cima.</translation>
    </message>
    <message>
        <source>Is moving</source>
        <translation>Está se movendo</translation>
    </message>
    <message>
        <source>Keeps the instances that this behavior is moving.</source>
        <translation>Mantém as instâncias que este comportamento está movendo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Takes away all its speed at once.</source>
        <translation>Tira toda a velocidade de uma vez.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Teclas de seta</translation>
    </message>
    <message>
        <source>Set arrow keys</source>
        <translation>Definir teclas de seta</translation>
    </message>
    <message>
        <source>Simulate control</source>
        <translation>Simular comando</translation>
    </message>
    <message>
        <source>Simulate pressing {control}</source>
        <translation>Simular o comando {control}</translation>
    </message>
    <message>
        <source>Holds a control down for one frame: for other keys, a gamepad or an enemy. Repeat it for as long as it should be held.</source>
        <translation>Segura um comando por um quadro: para outras teclas, um controle ou um inimigo. Repita pelo tempo em que ele deve ficar pressionado.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Set ignoring input</source>
        <translation>Definir ignorar comandos</translation>
    </message>
    <message>
        <source>Set ignoring input to {ignoring}</source>
        <translation>Definir ignorar comandos: {ignoring}</translation>
    </message>
    <message>
        <source>While it ignores input, neither keys nor simulated controls steer it, but it goes on moving.</source>
        <translation>Enquanto ignora comandos, nem teclas nem comandos simulados o guiam, mas ele continua se movendo.</translation>
    </message>
    <message>
        <source>Ignoring</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Is ignoring input</source>
        <translation>Está ignorando comandos</translation>
    </message>
    <message>
        <source>Keeps the instances that were told to ignore their controls.</source>
        <translation>Mantém as instâncias instruídas a ignorar seus comandos.</translation>
    </message>
    <message>
        <source>Set turning to {value}</source>
        <translation>Definir se gira: {value}</translation>
    </message>
    <message>
        <source>Set velocity X to {value}</source>
        <translation>Definir a velocidade X como {value}</translation>
    </message>
    <message>
        <source>Set velocity Y to {value}</source>
        <translation>Definir a velocidade Y como {value}</translation>
    </message>
    <message>
        <source>Set arrow keys to {value}</source>
        <translation>Definir teclas de seta: {value}</translation>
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
        <translation>O que fica no caminho, além dos objetos indicados pela ação “Adicionar obstáculo”.</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Only those added</source>
        <translation>Só os adicionados</translation>
    </message>
    <message>
        <source>Add obstacle</source>
        <translation>Adicionar obstáculo</translation>
    </message>
    <message>
        <source>Add {object} as an obstacle</source>
        <translation>Adicionar {object} como obstáculo</translation>
    </message>
    <message>
        <source>Every instance of it is then in the way, for all instances of this object, later ones too.</source>
        <translation>Cada instância dele passa a bloquear o caminho de todas as instâncias deste objeto, inclusive as futuras.</translation>
    </message>
    <message>
        <source>Clear obstacles</source>
        <translation>Limpar obstáculos</translation>
    </message>
    <message>
        <source>Clear the added obstacles</source>
        <translation>Limpar os obstáculos adicionados</translation>
    </message>
    <message>
        <source>Undoes every “Add obstacle”, for all instances of this object.</source>
        <translation>Desfaz todo “Adicionar obstáculo”, para todas as instâncias deste objeto.</translation>
    </message>
</context>
<context>
    <name>NewObjectDialog</name>
    <message>
        <source>New object</source>
        <translation>Novo objeto</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>NinePatch</name>
    <message>
        <source>Left margin</source>
        <translation>Margem esquerda</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its left border.</source>
        <translation>Quantos pixels da imagem formam a borda esquerda.</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>Margem direita</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its right border.</source>
        <translation>Quantos pixels da imagem formam a borda direita.</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Margem superior</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its top border.</source>
        <translation>Quantos pixels da imagem formam a borda superior.</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>Margem inferior</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its bottom border.</source>
        <translation>Quantos pixels da imagem formam a borda inferior.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>How the borders cover the way from corner to corner.</source>
        <translation>Como as bordas cobrem o espaço de um canto a outro.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Esticar</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Meio</translation>
    </message>
    <message>
        <source>How the middle of the image covers the inside.</source>
        <translation>Como o meio da imagem cobre o interior.</translation>
    </message>
    <message>
        <source>Leave empty</source>
        <translation>Deixar vazio</translation>
    </message>
    <message>
        <source>Image scale</source>
        <translation>Escala da imagem</translation>
    </message>
    <message>
        <source>Enlarges the corners and borders: 2 makes them twice as thick.</source>
        <translation>Amplia os cantos e as bordas: 2 dobra a espessura.</translation>
    </message>
    <message>
        <source>Set image scale</source>
        <translation>Definir escala da imagem</translation>
    </message>
    <message>
        <source>Set image scale to {value}</source>
        <translation>Definir a escala da imagem como {value}</translation>
    </message>
    <message>
        <source>9-patch</source>
        <translation>9 partes</translation>
    </message>
    <message>
        <source>A picture whose corners keep their shape at any size: a panel, a speech bubble, a platform.</source>
        <translation>Uma imagem cujos cantos mantêm a forma em qualquer tamanho: um painel, um balão de fala, uma plataforma.</translation>
    </message>
</context>
<context>
    <name>ObjectForm</name>
    <message>
        <source>%1 instances</source>
        <translation>%1 instâncias</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>Objeto desconhecido</translation>
    </message>
    <message>
        <source>Of different objects</source>
        <translation>De objetos diferentes</translation>
    </message>
    <message>
        <source>There is no object “%1”. Choose another, or delete this from the layout.</source>
        <translation>Não existe o objeto “%1”. Escolha outro ou exclua isto da cena.</translation>
    </message>
    <message>
        <source>Select instances of just one object to see its other properties.</source>
        <translation>Selecione instâncias de um só objeto para ver as outras propriedades.</translation>
    </message>
    <message>
        <source>Editing the object</source>
        <translation>Editando o objeto</translation>
    </message>
    <message>
        <source>Unknown kind</source>
        <translation>Tipo desconhecido</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “%1”. Choose another, or update Topple.</source>
        <translation>Esta versão do Topple não conhece o tipo “%1”. Escolha outro ou atualize o Topple.</translation>
    </message>
    <message>
        <source>Placement of this instance</source>
        <translation>Posição desta instância</translation>
    </message>
    <message>
        <source>Placement of these instances</source>
        <translation>Posição destas instâncias</translation>
    </message>
    <message>
        <source>Reset to the object&apos;s value</source>
        <translation>Voltar ao valor do objeto</translation>
    </message>
    <message>
        <source>Apply to object</source>
        <translation>Aplicar ao objeto</translation>
    </message>
    <message>
        <source>This version of Topple does not know the behavior “%1”. Remove it, or update Topple.</source>
        <translation>Esta versão do Topple não conhece o comportamento “%1”. Remova-o ou atualize o Topple.</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>Comportamentos</translation>
    </message>
    <message>
        <source>This body has a mass of %1.</source>
        <translation>Este corpo tem massa %1.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Add a variable to give each %1 a value of its own, such as its health.</source>
        <translation>Adicione uma variável para dar a cada %1 um valor próprio, como a vida.</translation>
    </message>
    <message>
        <source>To edit the points, double-click the instance on the layout.</source>
        <translation>Para editar os pontos, clique duas vezes na instância na cena.</translation>
    </message>
    <message>
        <source>Nothing can push a body of this type.</source>
        <translation>Nada pode empurrar um corpo deste tipo.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mais opções</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself, for events to use.</source>
        <translation>Não tem posição em uma cena. O jogo cria um sozinho, para os eventos usarem.</translation>
    </message>
    <message>
        <source>Add a behavior to give it to every member.</source>
        <translation>Adicione um comportamento para dá-lo a todos os membros.</translation>
    </message>
    <message>
        <source>Add a behavior to make it run, fall, fade or block the way.</source>
        <translation>Adicione um comportamento para fazê-lo correr, cair, sumir ou bloquear o caminho.</translation>
    </message>
    <message>
        <source>Add a variable to give each member a value of its own, such as its health.</source>
        <translation>Adicione uma variável para dar a cada membro um valor próprio, como a vida.</translation>
    </message>
    <message>
        <source>Go back to the family&apos;s settings</source>
        <translation>Voltar às configurações da família</translation>
    </message>
    <message>
        <source>From the family %1, but %2 has settings of its own.</source>
        <translation>Da família %1, mas %2 tem configurações próprias.</translation>
    </message>
    <message>
        <source>From the family %1. A change here gives %2 settings of its own.</source>
        <translation>Da família %1. Uma alteração aqui dá configurações próprias a %2.</translation>
    </message>
    <message>
        <source>From the family %1, which %2 is in.</source>
        <translation>Da família %1, da qual %2 faz parte.</translation>
    </message>
    <message>
        <source>Give it a body of its own</source>
        <translation>Dar um corpo próprio</translation>
    </message>
    <message>
        <source>Variables from %1</source>
        <translation>Variáveis de %1</translation>
    </message>
    <message>
        <source>Reset to the family&apos;s value</source>
        <translation>Voltar ao valor da família</translation>
    </message>
    <message>
        <source>What they all have</source>
        <translation>O que todos têm</translation>
    </message>
</context>
<context>
    <name>ObjectPlacer</name>
    <message>
        <source>Place instance</source>
        <translation>Colocar instância</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Adicionar objeto</translation>
    </message>
    <message>
        <source>Import images</source>
        <translation>Importar imagens</translation>
    </message>
    <message>
        <source>The clipboard holds no instances. Select some and copy them first.</source>
        <translation>A área de transferência não tem instâncias. Primeiro selecione e copie algumas.</translation>
    </message>
    <message>
        <source>This cannot be pasted, because the project has no object named “%1”.</source>
        <translation>Não é possível colar, porque o projeto não tem um objeto chamado “%1”.</translation>
    </message>
    <message>
        <source>Paste instances</source>
        <translation>Colar instâncias</translation>
    </message>
    <message>
        <source>“%1” has no instances, so there is nothing to place.</source>
        <translation>“%1” não tem instâncias, então não há nada para colocar.</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>Colocar montagem</translation>
    </message>
    <message>
        <source>Added to the project: %1</source>
        <translation>Adicionado ao projeto: %1</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Collisions</source>
        <translation>Colisões</translation>
    </message>
    <message>
        <source>On collision with another object</source>
        <translation>Ao colidir com outro objeto</translation>
    </message>
    <message>
        <source>On collision with {object}</source>
        <translation>Ao colidir com {object}</translation>
    </message>
    <message>
        <source>Runs once when the two begin to touch, with just that pair picked.</source>
        <translation>Ocorre uma vez quando os dois começam a se tocar, só com esse par selecionado.</translation>
    </message>
    <message>
        <source>Is overlapping another object</source>
        <translation>Está sobreposto a outro objeto</translation>
    </message>
    <message>
        <source>Is overlapping {object}</source>
        <translation>Está sobreposto a {object}</translation>
    </message>
    <message>
        <source>True for as long as they overlap. Physics bodies rest a hair apart: for those, use “Is touching”.</source>
        <translation>Verdadeiro enquanto estiverem sobrepostos. Corpos físicos repousam com uma folga mínima: para eles, use “Está tocando”.</translation>
    </message>
    <message>
        <source>Contains point</source>
        <translation>Contém ponto</translation>
    </message>
    <message>
        <source>Contains the point ({x}, {y})</source>
        <translation>Contém o ponto ({x}, {y})</translation>
    </message>
    <message>
        <source>Keeps the instances that cover a point.</source>
        <translation>Mantém as instâncias que cobrem um ponto.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Set color</source>
        <translation>Definir cor</translation>
    </message>
    <message>
        <source>Set color to {color}</source>
        <translation>Definir a cor como {color}</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP or SVG picture. Without one, it is drawn in a plain color.</source>
        <translation>Uma imagem PNG, JPEG, WebP ou SVG. Sem ela, é desenhado com uma cor lisa.</translation>
    </message>
    <message>
        <source>From 0, clear, to 100, solid.</source>
        <translation>De 0, transparente, a 100, opaco.</translation>
    </message>
    <message>
        <source>Is visible</source>
        <translation>Está visível</translation>
    </message>
    <message>
        <source>Keeps the instances that are not hidden.</source>
        <translation>Mantém as instâncias que não estão ocultas.</translation>
    </message>
    <message>
        <source>Compare opacity</source>
        <translation>Comparar opacidade</translation>
    </message>
    <message>
        <source>Opacity is {op} {value}</source>
        <translation>A opacidade é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose opacity passes the test.</source>
        <translation>Mantém as instâncias cuja opacidade passa no teste.</translation>
    </message>
    <message>
        <source>Set visible</source>
        <translation>Definir visível</translation>
    </message>
    <message>
        <source>Set visible to {visible}</source>
        <translation>Definir visível: {visible}</translation>
    </message>
    <message>
        <source>Shows or hides it. A hidden instance still collides.</source>
        <translation>Mostra ou oculta. Uma instância oculta ainda colide.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visível</translation>
    </message>
    <message>
        <source>Set opacity</source>
        <translation>Definir opacidade</translation>
    </message>
    <message>
        <source>Set opacity to {opacity}</source>
        <translation>Definir a opacidade como {opacity}</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>Layer and order</source>
        <translation>Camada e ordem</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>Trazer para a frente</translation>
    </message>
    <message>
        <source>Move to the front of its layer</source>
        <translation>Trazer para a frente da camada</translation>
    </message>
    <message>
        <source>Draws it over everything else on its layer.</source>
        <translation>Desenha sobre tudo o mais na sua camada.</translation>
    </message>
    <message>
        <source>Move to back</source>
        <translation>Enviar para trás</translation>
    </message>
    <message>
        <source>Move to the back of its layer</source>
        <translation>Enviar para o fundo da camada</translation>
    </message>
    <message>
        <source>Draws it under everything else on its layer.</source>
        <translation>Desenha sob tudo o mais na sua camada.</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover para a camada</translation>
    </message>
    <message>
        <source>Move to layer {layer}</source>
        <translation>Mover para a camada {layer}</translation>
    </message>
    <message>
        <source>Puts it at the front of another layer.</source>
        <translation>Coloca na frente de tudo em outra camada.</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>Seleção</translation>
    </message>
    <message>
        <source>A number that only this instance has, and that never changes.</source>
        <translation>Um número que só esta instância tem e que nunca muda.</translation>
    </message>
    <message>
        <source>Its place among this object&apos;s instances, from 0 for the oldest.</source>
        <translation>Sua posição entre as instâncias deste objeto, a partir de 0 para a mais antiga.</translation>
    </message>
    <message>
        <source>How many instances there are.</source>
        <translation>Quantas instâncias existem.</translation>
    </message>
    <message>
        <source>How many instances the conditions have kept.</source>
        <translation>Quantas instâncias as condições mantiveram.</translation>
    </message>
    <message>
        <source>Pick by UID</source>
        <translation>Selecionar por UID</translation>
    </message>
    <message>
        <source>Pick the one with UID {uid}</source>
        <translation>Selecionar a de UID {uid}</translation>
    </message>
    <message>
        <source>Keeps only the instance with this UID.</source>
        <translation>Mantém só a instância com este UID.</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Pick nearest or furthest</source>
        <translation>Selecionar mais próxima ou distante</translation>
    </message>
    <message>
        <source>Pick the one {which} ({x}, {y})</source>
        <translation>Selecionar a {which} ({x}, {y})</translation>
    </message>
    <message>
        <source>Keeps only the instance nearest to a point, or furthest from it.</source>
        <translation>Mantém só a instância mais próxima de um ponto, ou a mais distante dele.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Qual</translation>
    </message>
    <message>
        <source>nearest to</source>
        <translation>mais próxima de</translation>
    </message>
    <message>
        <source>furthest from</source>
        <translation>mais distante de</translation>
    </message>
    <message>
        <source>Whether it is shown at the start. A hidden instance still collides.</source>
        <translation>Se aparece no início. Uma instância oculta ainda colide.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>The point that X and Y place and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right.</source>
        <translation>O ponto que X e Y posicionam e em torno do qual ele gira: (0, 0) é o canto superior esquerdo e (1, 1) o inferior direito.</translation>
    </message>
    <message>
        <source>Create and destroy</source>
        <translation>Criar e destruir</translation>
    </message>
    <message>
        <source>On created</source>
        <translation>Ao ser criado</translation>
    </message>
    <message>
        <source>Runs for each new instance, those placed in the layout too.</source>
        <translation>Ocorre para cada nova instância, inclusive as colocadas na cena.</translation>
    </message>
    <message>
        <source>On destroyed</source>
        <translation>Ao ser destruído</translation>
    </message>
    <message>
        <source>Runs for an instance as it is destroyed, while it can still be read.</source>
        <translation>Ocorre para uma instância ao ser destruída, enquanto ela ainda pode ser lida.</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Removes it from the game.</source>
        <translation>Remove do jogo.</translation>
    </message>
    <message>
        <source>Spawn another object</source>
        <translation>Gerar outro objeto</translation>
    </message>
    <message>
        <source>Spawn {object}</source>
        <translation>Gerar {object}</translation>
    </message>
    <message>
        <source>The color that it has when it has no image.</source>
        <translation>A cor que tem quando está sem imagem.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Pixels from the layout&apos;s left edge.</source>
        <translation>Pixels a partir da borda esquerda da cena.</translation>
    </message>
    <message>
        <source>Pixels down from the layout&apos;s top edge.</source>
        <translation>Pixels abaixo da borda superior da cena.</translation>
    </message>
    <message>
        <source>The X of its leftmost point.</source>
        <translation>O X do seu ponto mais à esquerda.</translation>
    </message>
    <message>
        <source>The Y of its highest point.</source>
        <translation>O Y do seu ponto mais alto.</translation>
    </message>
    <message>
        <source>The X of its rightmost point.</source>
        <translation>O X do seu ponto mais à direita.</translation>
    </message>
    <message>
        <source>The Y of its lowest point.</source>
        <translation>O Y do seu ponto mais baixo.</translation>
    </message>
    <message>
        <source>Compare X</source>
        <translation>Comparar X</translation>
    </message>
    <message>
        <source>X is {op} {value}</source>
        <translation>X é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose X passes the test. X grows to the right.</source>
        <translation>Mantém as instâncias cujo X passa no teste. X cresce para a direita.</translation>
    </message>
    <message>
        <source>Compare Y</source>
        <translation>Comparar Y</translation>
    </message>
    <message>
        <source>Y is {op} {value}</source>
        <translation>Y é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose Y passes the test. Y grows downward.</source>
        <translation>Mantém as instâncias cujo Y passa no teste. Y cresce para baixo.</translation>
    </message>
    <message>
        <source>Is on screen</source>
        <translation>Está na tela</translation>
    </message>
    <message>
        <source>Keeps the instances that are at least partly in view.</source>
        <translation>Mantém as instâncias que a câmera mostra ao menos em parte.</translation>
    </message>
    <message>
        <source>Is outside layout</source>
        <translation>Está fora da cena</translation>
    </message>
    <message>
        <source>Is outside the layout</source>
        <translation>Está fora da cena</translation>
    </message>
    <message>
        <source>Keeps the instances that have wholly left the layout.</source>
        <translation>Mantém as instâncias que saíram por completo da cena.</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>Definir posição</translation>
    </message>
    <message>
        <source>Set position to ({x}, {y})</source>
        <translation>Definir a posição como ({x}, {y})</translation>
    </message>
    <message>
        <source>Moves it there at once. A physics body keeps its velocity.</source>
        <translation>Move para lá na hora. Um corpo físico mantém a velocidade.</translation>
    </message>
    <message>
        <source>Set X</source>
        <translation>Definir X</translation>
    </message>
    <message>
        <source>Set X to {x}</source>
        <translation>Definir X como {x}</translation>
    </message>
    <message>
        <source>Moves it left or right at once.</source>
        <translation>Move para a esquerda ou a direita na hora.</translation>
    </message>
    <message>
        <source>Set Y</source>
        <translation>Definir Y</translation>
    </message>
    <message>
        <source>Set Y to {y}</source>
        <translation>Definir Y como {y}</translation>
    </message>
    <message>
        <source>Moves it up or down at once.</source>
        <translation>Move para cima ou para baixo na hora.</translation>
    </message>
    <message>
        <source>Set position to another object</source>
        <translation>Definir posição em outro objeto</translation>
    </message>
    <message>
        <source>Set position to {object}</source>
        <translation>Definir a posição em {object}</translation>
    </message>
    <message>
        <source>Distance in pixels</source>
        <translation>Distância em pixels</translation>
    </message>
    <message>
        <source>Move forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Move forward {distance} pixels</source>
        <translation>Avançar {distance} pixels</translation>
    </message>
    <message>
        <source>Moves it in the direction of its angle.</source>
        <translation>Move na direção do seu ângulo.</translation>
    </message>
    <message>
        <source>Move at angle</source>
        <translation>Mover em ângulo</translation>
    </message>
    <message>
        <source>Move {distance} pixels at {angle}</source>
        <translation>Mover {distance} pixels no ângulo {angle}</translation>
    </message>
    <message>
        <source>Moves it in any direction: 0 is right, 90 is down and -90 is up.</source>
        <translation>Move em qualquer direção: 0 é direita, 90 é baixo e -90 é cima.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is mirrored.</source>
        <translation>Em pixels. Negativa enquanto estiver espelhado.</translation>
    </message>
    <message>
        <source>Compare width</source>
        <translation>Comparar largura</translation>
    </message>
    <message>
        <source>Width is {op} {value}</source>
        <translation>A largura é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose width passes the test.</source>
        <translation>Mantém as instâncias cuja largura passa no teste.</translation>
    </message>
    <message>
        <source>Compare height</source>
        <translation>Comparar altura</translation>
    </message>
    <message>
        <source>Height is {op} {value}</source>
        <translation>A altura é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose height passes the test.</source>
        <translation>Mantém as instâncias cuja altura passa no teste.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>In pixels. A physics body changes size, and mass, with it.</source>
        <translation>Em pixels. Um corpo físico muda de tamanho, e de massa, junto.</translation>
    </message>
    <message>
        <source>Set size</source>
        <translation>Definir tamanho</translation>
    </message>
    <message>
        <source>Set size to {width} by {height}</source>
        <translation>Definir o tamanho como {width} por {height}</translation>
    </message>
    <message>
        <source>Set width</source>
        <translation>Definir largura</translation>
    </message>
    <message>
        <source>Set width to {width}</source>
        <translation>Definir a largura como {width}</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Definir altura</translation>
    </message>
    <message>
        <source>Set height to {height}</source>
        <translation>Definir a altura como {height}</translation>
    </message>
    <message>
        <source>Set scale</source>
        <translation>Definir escala</translation>
    </message>
    <message>
        <source>Set scale to {scale}</source>
        <translation>Definir a escala como {scale}</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>1 é o tamanho do próprio objeto, 2 é o dobro e 0.5 é a metade.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Set mirrored</source>
        <translation>Definir espelhado</translation>
    </message>
    <message>
        <source>Set mirrored to {mirrored}</source>
        <translation>Definir espelhado: {mirrored}</translation>
    </message>
    <message>
        <source>Makes it face the other way, left for right.</source>
        <translation>Faz olhar para o outro lado, trocando esquerda e direita.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Espelhado</translation>
    </message>
    <message>
        <source>Degrees clockwise from pointing right, from 0 up to 360.</source>
        <translation>Graus no sentido horário a partir da direita, de 0 até 360.</translation>
    </message>
    <message>
        <source>Is between angles</source>
        <translation>Está entre ângulos</translation>
    </message>
    <message>
        <source>Angle is between {from} and {to}</source>
        <translation>O ângulo está entre {from} e {to}</translation>
    </message>
    <message>
        <source>Keeps the instances that point into the arc going clockwise from the first angle to the second.</source>
        <translation>Mantém as instâncias que apontam para o arco que vai do primeiro ângulo ao segundo, no sentido horário.</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>Definir ângulo</translation>
    </message>
    <message>
        <source>Set angle to {angle}</source>
        <translation>Definir o ângulo como {angle}</translation>
    </message>
    <message>
        <source>0 points right, 90 down and -90 up.</source>
        <translation>0 aponta para a direita, 90 para baixo e -90 para cima.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Rotate clockwise by {angle}</source>
        <translation>Girar {angle} no sentido horário</translation>
    </message>
    <message>
        <source>Turns it from where it points now. A negative angle turns it the other way.</source>
        <translation>Gira a partir de onde aponta agora. Um ângulo negativo gira para o outro lado.</translation>
    </message>
    <message>
        <source>Set angle toward position</source>
        <translation>Apontar para posição</translation>
    </message>
    <message>
        <source>Point at ({x}, {y})</source>
        <translation>Apontar para ({x}, {y})</translation>
    </message>
    <message>
        <source>Turns it to face a point. Mouse.X and Mouse.Y aim it at the pointer.</source>
        <translation>Gira em direção a um ponto. Mouse.X e Mouse.Y o apontam para o ponteiro.</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>Definir ativado</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>Está ativado</translation>
    </message>
    <message>
        <source>Keeps the instances for which this is switched on.</source>
        <translation>Mantém as instâncias em que isto está ativado.</translation>
    </message>
    <message>
        <source>Toggle visible</source>
        <translation>Alternar visível</translation>
    </message>
    <message>
        <source>Hides it if it is shown, and shows it if it is hidden.</source>
        <translation>Oculta se estiver visível, e mostra se estiver oculto.</translation>
    </message>
    <message>
        <source>Colors it as tinted glass would. White leaves it as it is.</source>
        <translation>Tinge como um vidro colorido. Branco o deixa como está.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tonalidade</translation>
    </message>
    <message>
        <source>Its tint, as a color that another object can be given.</source>
        <translation>Sua tonalidade, como uma cor que pode ser dada a outro objeto.</translation>
    </message>
    <message>
        <source>Set tint</source>
        <translation>Definir tonalidade</translation>
    </message>
    <message>
        <source>Set tint to {color}</source>
        <translation>Definir a tonalidade como {color}</translation>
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
        <translation>Clarear</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Mesclagem</translation>
    </message>
    <message>
        <source>How it mixes with what is behind it. Additive glows like fire, Multiply darkens like a shadow, and Screen lightens gently.</source>
        <translation>Como se mistura com o que está atrás. Aditivo brilha como fogo, Multiplicar escurece como uma sombra e Clarear ilumina de leve.</translation>
    </message>
    <message>
        <source>“normal”, “add”, “multiply” or “screen”.</source>
        <translation>“normal”, “add”, “multiply” ou “screen”.</translation>
    </message>
    <message>
        <source>Set blend mode</source>
        <translation>Definir modo de mesclagem</translation>
    </message>
    <message>
        <source>While this is off it overlaps nothing, and stops nothing as a Solid. A Physics body has a switch of its own.</source>
        <translation>Enquanto desativado, não se sobrepõe a nada nem barra nada como Sólido. Um corpo de Física tem sua própria opção.</translation>
    </message>
    <message>
        <source>Collisions are enabled</source>
        <translation>Colisões estão ativadas</translation>
    </message>
    <message>
        <source>Keeps the instances that can overlap others.</source>
        <translation>Mantém as instâncias que podem se sobrepor a outras.</translation>
    </message>
    <message>
        <source>Set collisions enabled</source>
        <translation>Definir colisões ativadas</translation>
    </message>
    <message>
        <source>Is overlapping at offset</source>
        <translation>Está sobreposto se deslocado</translation>
    </message>
    <message>
        <source>Would overlap {object} if moved by ({x}, {y})</source>
        <translation>Ficaria sobreposto a {object} se movido em ({x}, {y})</translation>
    </message>
    <message>
        <source>Looks ahead without moving it: (0, 1) finds the floor under its feet.</source>
        <translation>Olha adiante sem movê-lo: (0, 1) encontra o chão sob seus pés.</translation>
    </message>
    <message>
        <source>Its color, as another object can be given it.</source>
        <translation>Sua cor, na forma em que pode ser dada a outro objeto.</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Its instances come along when the layout changes, instead of vanishing.</source>
        <translation>Suas instâncias vão junto quando a cena muda, em vez de sumir.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Several objects that events treat as one.</source>
        <translation>Vários objetos que os eventos tratam como um só.</translation>
    </message>
    <message>
        <source>Pick highest or lowest</source>
        <translation>Selecionar maior ou menor</translation>
    </message>
    <message>
        <source>Pick the one with the {which} {variable}</source>
        <translation>Selecionar a de {which} {variable}</translation>
    </message>
    <message>
        <source>Keeps only the instance whose variable holds the highest number, or the lowest.</source>
        <translation>Mantém só a instância cuja variável tem o maior número, ou o menor.</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>maior</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>menor</translation>
    </message>
    <message>
        <source>The name of its object. In a family, that of the member which it is.</source>
        <translation>O nome do seu objeto. Em uma família, o do membro que ele é.</translation>
    </message>
    <message>
        <source>Makes a new instance here, or at an image point, at the same angle. The actions after this one apply to the new ones alone.</source>
        <translation>Cria uma instância aqui, ou em um ponto de imagem, com o mesmo ângulo. As ações seguintes valem só para as novas.</translation>
    </message>
    <message>
        <source>At image point</source>
        <translation>No ponto de imagem</translation>
    </message>
    <message>
        <source>The name of the layer that it is on.</source>
        <translation>O nome da camada em que está.</translation>
    </message>
    <message>
        <source>The number of its layer, from 0 for the one at the back.</source>
        <translation>O número da sua camada, a partir de 0 para a do fundo.</translation>
    </message>
    <message>
        <source>Is on layer</source>
        <translation>Está na camada</translation>
    </message>
    <message>
        <source>Is on layer {layer}</source>
        <translation>Está na camada {layer}</translation>
    </message>
    <message>
        <source>Keeps the instances that are on this layer.</source>
        <translation>Mantém as instâncias que estão nesta camada.</translation>
    </message>
    <message>
        <source>Its place in the order of its layer, from 0 at the back, whatever its elevation.</source>
        <translation>Sua posição na ordem da camada, a partir de 0 no fundo, seja qual for a elevação.</translation>
    </message>
    <message>
        <source>Pick top or bottom</source>
        <translation>Selecionar a de cima ou de baixo</translation>
    </message>
    <message>
        <source>Pick the one at the {which}</source>
        <translation>Selecionar a de {which}</translation>
    </message>
    <message>
        <source>Keeps only the instance that is drawn over the others, or the one under them.</source>
        <translation>Mantém só a instância desenhada sobre as outras, ou a que fica sob elas.</translation>
    </message>
    <message>
        <source>top</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>baixo</translation>
    </message>
    <message>
        <source>Move in front of or behind another object</source>
        <translation>Pôr na frente ou atrás de outro objeto</translation>
    </message>
    <message>
        <source>Move {where} {object}</source>
        <translation>Pôr {where} {object}</translation>
    </message>
    <message>
        <source>Puts it on the other&apos;s layer, and draws it just over or just under that one.</source>
        <translation>Coloca na camada do outro e desenha logo acima ou logo abaixo dele.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>in front of</source>
        <translation>na frente de</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>atrás de</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevação</translation>
    </message>
    <message>
        <source>Within a layer, a higher one is always drawn in front of a lower one.</source>
        <translation>Em uma camada, o mais elevado é sempre desenhado na frente do menos elevado.</translation>
    </message>
    <message>
        <source>Compare elevation</source>
        <translation>Comparar elevação</translation>
    </message>
    <message>
        <source>Elevation is {op} {value}</source>
        <translation>A elevação é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose elevation passes the test.</source>
        <translation>Mantém as instâncias cuja elevação passa no teste.</translation>
    </message>
    <message>
        <source>Set elevation</source>
        <translation>Definir elevação</translation>
    </message>
    <message>
        <source>Set elevation to {elevation}</source>
        <translation>Definir a elevação como {elevation}</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Words, with spaces between them, by which events can pick it: “boss flying”.</source>
        <translation>Palavras, separadas por espaços, pelas quais os eventos podem selecioná-lo: “chefe voador”.</translation>
    </message>
    <message>
        <source>Its tags, with spaces between them.</source>
        <translation>Suas tags, separadas por espaços.</translation>
    </message>
    <message>
        <source>Has tags</source>
        <translation>Tem tags</translation>
    </message>
    <message>
        <source>Has the tags {tags}</source>
        <translation>Tem as tags {tags}</translation>
    </message>
    <message>
        <source>Keeps the instances that have all of these tags. Put spaces between them.</source>
        <translation>Mantém as instâncias que têm todas estas tags. Separe-as com espaços.</translation>
    </message>
    <message>
        <source>Add tags</source>
        <translation>Adicionar tags</translation>
    </message>
    <message>
        <source>Add the tags {tags}</source>
        <translation>Adicionar as tags {tags}</translation>
    </message>
    <message>
        <source>Gives it these tags too. Put spaces between them.</source>
        <translation>Dá a ele também estas tags. Separe-as com espaços.</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>Remover tags</translation>
    </message>
    <message>
        <source>Remove the tags {tags}</source>
        <translation>Remover as tags {tags}</translation>
    </message>
    <message>
        <source>Takes these tags from it. Put spaces between them.</source>
        <translation>Tira dele estas tags. Separe-as com espaços.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Trigger once for each instance</source>
        <translation>Disparar uma vez por instância</translation>
    </message>
    <message>
        <source>Put it last: it keeps each instance only on the first frame on which the other conditions hold for that one.</source>
        <translation>Coloque por último: mantém cada instância só no primeiro quadro em que as outras condições valem para ela.</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for, at its own time scale.</source>
        <translation>Os segundos que este quadro representa, na sua própria escala de tempo.</translation>
    </message>
    <message>
        <source>Its own time scale, or the game&apos;s if it has none.</source>
        <translation>Sua própria escala de tempo, ou a do jogo se não tiver uma.</translation>
    </message>
    <message>
        <source>Set its own time scale</source>
        <translation>Definir escala de tempo própria</translation>
    </message>
    <message>
        <source>Set its own time scale to {scale}</source>
        <translation>Definir a escala de tempo própria como {scale}</translation>
    </message>
    <message>
        <source>Its animation and behaviors, but for Physics, run at this pace whatever the game&apos;s is: 1 keeps a menu moving in a pause.</source>
        <translation>Sua animação e seus comportamentos, exceto Física, seguem este ritmo, seja qual for o do jogo: 1 mantém um menu animado durante a pausa.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tempo</translation>
    </message>
    <message>
        <source>Restore its time scale</source>
        <translation>Restaurar escala de tempo</translation>
    </message>
    <message>
        <source>Follow the game&apos;s time scale again</source>
        <translation>Voltar a seguir a escala de tempo do jogo</translation>
    </message>
    <message>
        <source>Takes away its own time scale.</source>
        <translation>Retira sua escala de tempo própria.</translation>
    </message>
    <message>
        <source>The X of its middle, wherever its origin is.</source>
        <translation>O X do seu centro, onde quer que esteja a origem.</translation>
    </message>
    <message>
        <source>The Y of its middle, wherever its origin is.</source>
        <translation>O Y do seu centro, onde quer que esteja a origem.</translation>
    </message>
    <message>
        <source>Moves it at once to where another object is, or to one of that object&apos;s image points.</source>
        <translation>Move na hora para onde está outro objeto, ou para um dos pontos de imagem dele.</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is flipped.</source>
        <translation>Em pixels. Negativa enquanto estiver virado.</translation>
    </message>
    <message>
        <source>Is mirrored</source>
        <translation>Está espelhado</translation>
    </message>
    <message>
        <source>Keeps the instances that face the other way, left for right.</source>
        <translation>Mantém as instâncias que olham para o outro lado, com esquerda e direita trocadas.</translation>
    </message>
    <message>
        <source>Is flipped</source>
        <translation>Está virado</translation>
    </message>
    <message>
        <source>Keeps the instances that are upside down.</source>
        <translation>Mantém as instâncias que estão de cabeça para baixo.</translation>
    </message>
    <message>
        <source>Set flipped</source>
        <translation>Definir virado</translation>
    </message>
    <message>
        <source>Set flipped to {flipped}</source>
        <translation>Definir virado: {flipped}</translation>
    </message>
    <message>
        <source>Turns its picture upside down, top for bottom.</source>
        <translation>Vira a imagem de cabeça para baixo.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Virado</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>Está perto do ângulo</translation>
    </message>
    <message>
        <source>Angle is within {within} of {angle}</source>
        <translation>O ângulo está a até {within} de {angle}</translation>
    </message>
    <message>
        <source>Keeps the instances that point nearly this way.</source>
        <translation>Mantém as instâncias que apontam quase nesta direção.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Is clockwise from</source>
        <translation>Está no sentido horário de</translation>
    </message>
    <message>
        <source>Angle is clockwise from {angle}</source>
        <translation>O ângulo está no sentido horário de {angle}</translation>
    </message>
    <message>
        <source>Keeps the instances that point up to half a turn clockwise from this angle.</source>
        <translation>Mantém as instâncias que apontam até meia volta depois deste ângulo, no sentido horário.</translation>
    </message>
    <message>
        <source>Rotate counterclockwise</source>
        <translation>Girar no sentido anti-horário</translation>
    </message>
    <message>
        <source>Rotate counterclockwise by {angle}</source>
        <translation>Girar {angle} no sentido anti-horário</translation>
    </message>
    <message>
        <source>Turns it to its left from where it points now.</source>
        <translation>Gira para a esquerda a partir de onde aponta agora.</translation>
    </message>
    <message>
        <source>By at most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>Turns it a step the shorter way round, and never too far. For 90 degrees a second, use 90 * dt on every frame.</source>
        <translation>Gira um passo pelo lado mais curto, sem passar do ponto. Para 90 graus por segundo, use 90 * dt a cada quadro.</translation>
    </message>
    <message>
        <source>Rotate toward angle</source>
        <translation>Girar rumo ao ângulo</translation>
    </message>
    <message>
        <source>Rotate {step} toward {angle}</source>
        <translation>Girar {step} rumo a {angle}</translation>
    </message>
    <message>
        <source>Rotate toward position</source>
        <translation>Girar rumo à posição</translation>
    </message>
    <message>
        <source>Rotate {step} toward ({x}, {y})</source>
        <translation>Girar {step} rumo a ({x}, {y})</translation>
    </message>
    <message>
        <source>Set enabled to {value}</source>
        <translation>Definir ativado: {value}</translation>
    </message>
    <message>
        <source>Set blend mode to {value}</source>
        <translation>Definir o modo de mesclagem como {value}</translation>
    </message>
    <message>
        <source>Set collisions enabled to {value}</source>
        <translation>Definir colisões ativadas: {value}</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Call</source>
        <translation>Chamar</translation>
    </message>
    <message>
        <source>a an the when if is are to of on my it gets</source>
        <comment>Words that a search for an action ignores</comment>
        <translation>um uma o a os as quando se é são está para de do da em no na com meu</translation>
    </message>
</context>
<context>
    <name>OriginCanvas</name>
    <message>
        <source>The origin is the point that X and Y place, and that the frames line up on. Drag it, or nudge it with the arrow keys.</source>
        <translation>A origem é o ponto que X e Y posicionam, e pelo qual os quadros se alinham. Arraste-a ou ajuste-a com as setas.</translation>
    </message>
    <message>
        <source>Move origin</source>
        <translation>Mover origem</translation>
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
        <translation>Cor</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Cena</translation>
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
        <translation>Comparação</translation>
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
        <translation>no máximo</translation>
    </message>
    <message>
        <source>greater than</source>
        <translation>maior que</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>no mínimo</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variável</translation>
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
        <translation>camada</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ângulo</translation>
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
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>até</translation>
    </message>
    <message>
        <source>part</source>
        <translation>parte</translation>
    </message>
    <message>
        <source>red</source>
        <translation>vermelho</translation>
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
        <translation>quantidade</translation>
    </message>
    <message>
        <source>find</source>
        <translation>busca</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>dígitos</translation>
    </message>
    <message>
        <source>replacement</source>
        <translation>substituto</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Montagem</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>separator</source>
        <translation>separador</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>senão</translation>
    </message>
    <message>
        <source>path</source>
        <translation>caminho</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
    <message>
        <source>decimals</source>
        <translation>decimais</translation>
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
        <translation>matiz</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>saturação</translation>
    </message>
    <message>
        <source>lightness</source>
        <translation>luminosidade</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>image point</source>
        <translation>ponto de imagem</translation>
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
        <translation>A cor dos discos que ele emite quando não tem imagem.</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>Emissão</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>A spray goes on and on. A single burst throws all its particles at once, and is destroyed when they are gone.</source>
        <translation>Um jato continua sem parar. Uma rajada única lança todas as partículas de uma vez e é destruída quando elas somem.</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Jato</translation>
    </message>
    <message>
        <source>Single burst</source>
        <translation>Rajada única</translation>
    </message>
    <message>
        <source>While this is off it makes no new particles, and those in the air fly on.</source>
        <translation>Enquanto desativado, não cria partículas, e as que estão no ar continuam voando.</translation>
    </message>
    <message>
        <source>Set spraying</source>
        <translation>Definir emissão</translation>
    </message>
    <message>
        <source>Set spraying to {value}</source>
        <translation>Definir emissão: {value}</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Sumir</translation>
    </message>
    <message>
        <source>Makes each particle fade away over its lifetime.</source>
        <translation>Faz cada partícula sumir aos poucos ao longo da sua duração.</translation>
    </message>
    <message>
        <source>Set fade out</source>
        <translation>Definir sumir</translation>
    </message>
    <message>
        <source>Set fade out to {value}</source>
        <translation>Definir sumir: {value}</translation>
    </message>
    <message>
        <source>Turn with flight</source>
        <translation>Girar com o voo</translation>
    </message>
    <message>
        <source>Turns each particle&apos;s image the way that it flies.</source>
        <translation>Gira a imagem de cada partícula para a direção em que ela voa.</translation>
    </message>
    <message>
        <source>Is spraying</source>
        <translation>Está emitindo</translation>
    </message>
    <message>
        <source>Keeps the instances that are making new particles.</source>
        <translation>Mantém as instâncias que estão criando partículas.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Throw {count} particles at once</source>
        <translation>Lançar {count} partículas de uma vez</translation>
    </message>
    <message>
        <source>Adds this many at the end of the frame, whether or not it is spraying.</source>
        <translation>Adiciona esta quantidade no fim do quadro, esteja emitindo ou não.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Clear particles</source>
        <translation>Limpar partículas</translation>
    </message>
    <message>
        <source>Clear the particles</source>
        <translation>Limpar as partículas</translation>
    </message>
    <message>
        <source>Removes those that are in the air.</source>
        <translation>Remove as que estão no ar.</translation>
    </message>
    <message>
        <source>How many of its particles are in the air.</source>
        <translation>Quantas de suas partículas estão no ar.</translation>
    </message>
    <message>
        <source>{0} makes too many particles, so some are left out. An instance can have {1}, and a game {2}.</source>
        <translation>{0} cria partículas demais, então algumas ficam de fora. Uma instância pode ter {1}, e um jogo, {2}.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Many small pictures that fly out and fade: sparks, smoke, rain, an explosion.</source>
        <translation>Muitas imagens pequenas que voam e somem: faíscas, fumaça, chuva, uma explosão.</translation>
    </message>
    <message>
        <source>New particles</source>
        <translation>Novas partículas</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taxa</translation>
    </message>
    <message>
        <source>How many particles it sprays in a second. For a single burst, how many in all.</source>
        <translation>Quantas partículas emite por segundo. Para uma rajada única, quantas ao todo.</translation>
    </message>
    <message>
        <source>Set rate</source>
        <translation>Definir taxa</translation>
    </message>
    <message>
        <source>Set rate to {value}</source>
        <translation>Definir a taxa como {value}</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cone</translation>
    </message>
    <message>
        <source>How widely they spread around the object&apos;s angle, in degrees. 360 is all around.</source>
        <translation>O quanto se espalham em torno do ângulo do objeto, em graus. 360 é tudo ao redor.</translation>
    </message>
    <message>
        <source>Set cone</source>
        <translation>Definir cone</translation>
    </message>
    <message>
        <source>Set cone to {value}</source>
        <translation>Definir o cone como {value}</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>How fast a particle starts, in pixels per second.</source>
        <translation>A velocidade inicial de uma partícula, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Definir velocidade</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Definir a velocidade como {value}</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Tamanho inicial</translation>
    </message>
    <message>
        <source>How wide a particle starts, in pixels.</source>
        <translation>A largura inicial de uma partícula, em pixels.</translation>
    </message>
    <message>
        <source>Set particle size</source>
        <translation>Definir tamanho das partículas</translation>
    </message>
    <message>
        <source>Set particle size to {value}</source>
        <translation>Definir o tamanho das partículas como {value}</translation>
    </message>
    <message>
        <source>Particle opacity</source>
        <translation>Opacidade inicial</translation>
    </message>
    <message>
        <source>How solid a particle starts, from 0 to 100.</source>
        <translation>A opacidade inicial de uma partícula, de 0 a 100.</translation>
    </message>
    <message>
        <source>Set particle opacity</source>
        <translation>Definir opacidade das partículas</translation>
    </message>
    <message>
        <source>Set particle opacity to {value}</source>
        <translation>Definir a opacidade das partículas como {value}</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Em voo</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>How many seconds a particle lasts.</source>
        <translation>Quantos segundos uma partícula dura.</translation>
    </message>
    <message>
        <source>Set lifetime</source>
        <translation>Definir duração</translation>
    </message>
    <message>
        <source>Set lifetime to {value}</source>
        <translation>Definir a duração como {value}</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crescimento</translation>
    </message>
    <message>
        <source>The pixels by which a particle grows in a second. Below 0, it shrinks.</source>
        <translation>Quantos pixels uma partícula cresce por segundo. Abaixo de 0, ela encolhe.</translation>
    </message>
    <message>
        <source>Set growth</source>
        <translation>Definir crescimento</translation>
    </message>
    <message>
        <source>Set growth to {value}</source>
        <translation>Definir o crescimento como {value}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>The speed that a particle gains in a second. Below 0, it slows to a stop.</source>
        <translation>A velocidade que uma partícula ganha em um segundo. Abaixo de 0, ela desacelera até parar.</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Definir aceleração</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Definir a aceleração como {value}</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>The downward speed that a particle gains in a second. Below 0, it rises.</source>
        <translation>A velocidade para baixo que uma partícula ganha em um segundo. Abaixo de 0, ela sobe.</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Definir gravidade</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>Definir a gravidade como {value}</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variação</translation>
    </message>
    <message>
        <source>X variety</source>
        <translation>Variação de X</translation>
    </message>
    <message>
        <source>The width of the area in which particles start, in pixels.</source>
        <translation>A largura da área em que as partículas nascem, em pixels.</translation>
    </message>
    <message>
        <source>Set X variety</source>
        <translation>Definir variação de X</translation>
    </message>
    <message>
        <source>Set X variety to {value}</source>
        <translation>Definir a variação de X como {value}</translation>
    </message>
    <message>
        <source>Y variety</source>
        <translation>Variação de Y</translation>
    </message>
    <message>
        <source>The height of the area in which particles start, in pixels.</source>
        <translation>A altura da área em que as partículas nascem, em pixels.</translation>
    </message>
    <message>
        <source>Set Y variety</source>
        <translation>Definir variação de Y</translation>
    </message>
    <message>
        <source>Set Y variety to {value}</source>
        <translation>Definir a variação de Y como {value}</translation>
    </message>
    <message>
        <source>Speed variety</source>
        <translation>Var. de velocidade</translation>
    </message>
    <message>
        <source>The difference between the slowest and the fastest start.</source>
        <translation>A diferença entre a menor e a maior velocidade inicial.</translation>
    </message>
    <message>
        <source>Set speed variety</source>
        <translation>Definir variação de velocidade</translation>
    </message>
    <message>
        <source>Set speed variety to {value}</source>
        <translation>Definir a variação de velocidade como {value}</translation>
    </message>
    <message>
        <source>Size variety</source>
        <translation>Var. de tamanho</translation>
    </message>
    <message>
        <source>The difference between the smallest and the largest start.</source>
        <translation>A diferença entre o menor e o maior tamanho inicial.</translation>
    </message>
    <message>
        <source>Set size variety</source>
        <translation>Definir variação de tamanho</translation>
    </message>
    <message>
        <source>Set size variety to {value}</source>
        <translation>Definir a variação de tamanho como {value}</translation>
    </message>
    <message>
        <source>Growth variety</source>
        <translation>Var. de crescimento</translation>
    </message>
    <message>
        <source>The difference between the least and the most growth.</source>
        <translation>A diferença entre o menor e o maior crescimento.</translation>
    </message>
    <message>
        <source>Set growth variety</source>
        <translation>Definir variação de crescimento</translation>
    </message>
    <message>
        <source>Set growth variety to {value}</source>
        <translation>Definir a variação de crescimento como {value}</translation>
    </message>
    <message>
        <source>Lifetime variety</source>
        <translation>Var. de duração</translation>
    </message>
    <message>
        <source>The seconds between the shortest and the longest life.</source>
        <translation>Os segundos entre a menor e a maior duração.</translation>
    </message>
    <message>
        <source>Set lifetime variety</source>
        <translation>Definir variação de duração</translation>
    </message>
    <message>
        <source>Set lifetime variety to {value}</source>
        <translation>Definir a variação de duração como {value}</translation>
    </message>
    <message>
        <source>Angle wobble</source>
        <translation>Oscilar ângulo</translation>
    </message>
    <message>
        <source>Makes particles wander, by turning them at random. Try 1000.</source>
        <translation>Faz as partículas vagarem, girando-as ao acaso. Experimente 1000.</translation>
    </message>
    <message>
        <source>Set angle wobble</source>
        <translation>Definir oscilação de ângulo</translation>
    </message>
    <message>
        <source>Set angle wobble to {value}</source>
        <translation>Definir a oscilação de ângulo como {value}</translation>
    </message>
    <message>
        <source>Speed wobble</source>
        <translation>Oscilar velocidade</translation>
    </message>
    <message>
        <source>Makes particles speed up and slow down at random. Try 1000.</source>
        <translation>Faz as partículas acelerarem e frearem ao acaso. Experimente 1000.</translation>
    </message>
    <message>
        <source>Set speed wobble</source>
        <translation>Definir oscilação de velocidade</translation>
    </message>
    <message>
        <source>Set speed wobble to {value}</source>
        <translation>Definir a oscilação de velocidade como {value}</translation>
    </message>
    <message>
        <source>Opacity wobble</source>
        <translation>Oscilar opacidade</translation>
    </message>
    <message>
        <source>Makes particles twinkle. Try 2000.</source>
        <translation>Faz as partículas cintilarem. Experimente 2000.</translation>
    </message>
    <message>
        <source>Set opacity wobble</source>
        <translation>Definir oscilação de opacidade</translation>
    </message>
    <message>
        <source>Set opacity wobble to {value}</source>
        <translation>Definir a oscilação de opacidade como {value}</translation>
    </message>
</context>
<context>
    <name>Pathfinding</name>
    <message>
        <source>{0} gave up looking for a path after about two million cells. Try a larger cell size.</source>
        <translation>{0} desistiu de buscar um caminho após cerca de dois milhões de células. Tente células maiores.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamanho da célula</translation>
    </message>
    <message>
        <source>Paths are found on a grid of squares this many pixels wide. Make it about the size of the object, or of your tiles.</source>
        <translation>Os caminhos são buscados em uma grade de quadrados com esta largura em pixels. Use mais ou menos o tamanho do objeto ou dos seus tiles.</translation>
    </message>
    <message>
        <source>Cell border</source>
        <translation>Margem da célula</translation>
    </message>
    <message>
        <source>Pixels of extra room to keep from obstacles. Below 0, an obstacle may reach that far into a cell without blocking it.</source>
        <translation>Pixels de folga a manter dos obstáculos. Abaixo de 0, um obstáculo pode entrar esse tanto em uma célula sem bloqueá-la.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonais</translation>
    </message>
    <message>
        <source>Lets paths go at a slant. Otherwise they go only across and up or down.</source>
        <translation>Permite caminhos na diagonal. Senão, eles seguem só na horizontal e na vertical.</translation>
    </message>
    <message>
        <source>Set diagonals</source>
        <translation>Definir diagonais</translation>
    </message>
    <message>
        <source>Direct lines</source>
        <translation>Linhas diretas</translation>
    </message>
    <message>
        <source>With diagonals, goes straight wherever there is room, instead of from cell to cell.</source>
        <translation>Com diagonais, segue reto onde houver espaço, em vez de ir de célula em célula.</translation>
    </message>
    <message>
        <source>Set direct lines</source>
        <translation>Definir linhas diretas</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Velocidade máx.</translation>
    </message>
    <message>
        <source>How fast it can go, in pixels per second.</source>
        <translation>A velocidade que pode atingir, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>Definir velocidade máxima</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>The pixels per second that it gains in a second. With 0 it starts at full speed.</source>
        <translation>Os pixels por segundo que ganha em um segundo. Com 0, já parte a toda a velocidade.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Na hora</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Definir aceleração</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Desaceleração</translation>
    </message>
    <message>
        <source>The pixels per second that it loses in a second, near the end. With 0 it arrives at full speed.</source>
        <translation>Os pixels por segundo que perde em um segundo, perto do fim. Com 0, chega a toda a velocidade.</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>Definir desaceleração</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turns it to face the way that it goes.</source>
        <translation>Gira o objeto para a direção em que vai.</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>Definir se gira</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Velocidade de giro</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second. It keeps to its path however slowly it turns.</source>
        <translation>A rapidez com que gira, em graus por segundo. Ele segue o caminho por mais devagar que gire.</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Definir velocidade de giro</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is. It can still find paths.</source>
        <translation>Enquanto desativado, fica onde está. Ainda pode buscar caminhos.</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>Buscar um caminho</translation>
    </message>
    <message>
        <source>Find path</source>
        <translation>Buscar caminho</translation>
    </message>
    <message>
        <source>Find a path to ({x}, {y})</source>
        <translation>Buscar um caminho até ({x}, {y})</translation>
    </message>
    <message>
        <source>Looks for a way round the obstacles, to that point or the nearest free cell. “On path found” runs in the next frame, or soon after.</source>
        <translation>Busca um caminho que contorne os obstáculos, até esse ponto ou a célula livre mais próxima. “Ao encontrar caminho” ocorre no próximo quadro, ou logo depois.</translation>
    </message>
    <message>
        <source>Regenerate obstacle map</source>
        <translation>Refazer mapa de obstáculos</translation>
    </message>
    <message>
        <source>Regenerate the obstacle map and find the way again</source>
        <translation>Refazer o mapa de obstáculos e buscar o caminho de novo</translation>
    </message>
    <message>
        <source>If it is on its way, finds a new path to the same place: use it when a door has opened or closed. “Find path” always sees the obstacles as they are.</source>
        <translation>Se estiver a caminho, busca outra rota para o mesmo lugar: use quando uma porta abrir ou fechar. “Buscar caminho” sempre vê os obstáculos como estão.</translation>
    </message>
    <message>
        <source>Add path cost</source>
        <translation>Adicionar custo de caminho</translation>
    </message>
    <message>
        <source>Make {object} cost {cost} more to cross</source>
        <translation>Fazer {object} custar {cost} a mais para atravessar</translation>
    </message>
    <message>
        <source>For mud or danger. With a cost of 3, paths go up to 3 cells out of their way to avoid each cell that it covers.</source>
        <translation>Para lama ou perigo. Com custo 3, os caminhos desviam até 3 células para evitar cada célula que ele cobre.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Clear path costs</source>
        <translation>Limpar custos de caminho</translation>
    </message>
    <message>
        <source>Clear the path costs</source>
        <translation>Limpar os custos de caminho</translation>
    </message>
    <message>
        <source>Undoes every “Add path cost”, for all instances of this object.</source>
        <translation>Desfaz todo “Adicionar custo de caminho”, para todas as instâncias deste objeto.</translation>
    </message>
    <message>
        <source>On path found</source>
        <translation>Ao encontrar caminho</translation>
    </message>
    <message>
        <source>Runs when “Find path” has found a way. Use “Move along path” here.</source>
        <translation>Ocorre quando “Buscar caminho” encontra uma rota. Use “Seguir caminho” aqui.</translation>
    </message>
    <message>
        <source>On failed to find path</source>
        <translation>Ao não encontrar caminho</translation>
    </message>
    <message>
        <source>On failed to find a path</source>
        <translation>Ao não encontrar um caminho</translation>
    </message>
    <message>
        <source>Runs when there is no way. It has then stopped, and has no path.</source>
        <translation>Ocorre quando não há rota. Ele então fica parado e sem caminho.</translation>
    </message>
    <message>
        <source>Is finding a path</source>
        <translation>Está buscando caminho</translation>
    </message>
    <message>
        <source>True from “Find path” until the answer comes.</source>
        <translation>Verdadeiro desde “Buscar caminho” até a resposta chegar.</translation>
    </message>
    <message>
        <source>Is position blocked</source>
        <translation>Posição está bloqueada</translation>
    </message>
    <message>
        <source>({x}, {y}) is blocked</source>
        <translation>A posição ({x}, {y}) está bloqueada</translation>
    </message>
    <message>
        <source>True if the cell at that point has an obstacle in it, or is outside the layout.</source>
        <translation>Verdadeiro se a célula nesse ponto tiver um obstáculo ou estiver fora da cena.</translation>
    </message>
    <message>
        <source>The width of one cell of its grid, in pixels.</source>
        <translation>A largura de uma célula da sua grade, em pixels.</translation>
    </message>
    <message>
        <source>Moving along it</source>
        <translation>Seguir o caminho</translation>
    </message>
    <message>
        <source>Move along path</source>
        <translation>Seguir caminho</translation>
    </message>
    <message>
        <source>Move along the path</source>
        <translation>Seguir o caminho</translation>
    </message>
    <message>
        <source>Starts it on its path, or on the one that it is finding. It changes to any new path that it finds on the way.</source>
        <translation>Começa a seguir seu caminho, ou o que está buscando. Passa para qualquer novo caminho que encontrar no trajeto.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop moving along the path</source>
        <translation>Parar de seguir o caminho</translation>
    </message>
    <message>
        <source>Stops it at once. “Move along path” makes it go on.</source>
        <translation>Para na hora. “Seguir caminho” o faz continuar.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Definir velocidade</translation>
    </message>
    <message>
        <source>Its speed at this moment, up to the max speed. It goes on accelerating from there.</source>
        <translation>Sua velocidade neste momento, até a máxima. Ele continua acelerando a partir daí.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>Ao chegar</translation>
    </message>
    <message>
        <source>Runs when it reaches the end of its path.</source>
        <translation>Ocorre quando chega ao fim do caminho.</translation>
    </message>
    <message>
        <source>Is moving along path</source>
        <translation>Está seguindo caminho</translation>
    </message>
    <message>
        <source>Is moving along its path</source>
        <translation>Está seguindo seu caminho</translation>
    </message>
    <message>
        <source>True from when it sets off until it arrives or is stopped.</source>
        <translation>Verdadeiro desde que parte até chegar ou ser parado.</translation>
    </message>
    <message>
        <source>How fast it is going, in pixels per second.</source>
        <translation>Sua velocidade atual, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidade</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>A velocidade é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed passes the test.</source>
        <translation>Mantém as instâncias cuja velocidade passa no teste.</translation>
    </message>
    <message>
        <source>The direction in which it is going, in degrees.</source>
        <translation>A direção em que está indo, em graus.</translation>
    </message>
    <message>
        <source>How many points its path has: each corner, and the end. 0 if it has none.</source>
        <translation>Quantos pontos o caminho tem: cada curva e o fim. 0 se não houver caminho.</translation>
    </message>
    <message>
        <source>The X of a point of its path, counting from 0.</source>
        <translation>O X de um ponto do caminho, contando de 0.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nó</translation>
    </message>
    <message>
        <source>The Y of a point of its path, counting from 0.</source>
        <translation>O Y de um ponto do caminho, contando de 0.</translation>
    </message>
    <message>
        <source>The point of its path that it is heading for, counting from 0.</source>
        <translation>O ponto do caminho para onde está indo, contando de 0.</translation>
    </message>
    <message>
        <source>Pathfinding</source>
        <translation>Busca de caminho</translation>
    </message>
    <message>
        <source>Finds a way round walls to any place, and moves along it: for enemies that chase.</source>
        <translation>Encontra um caminho até qualquer lugar, contornando paredes, e o segue: para inimigos que perseguem.</translation>
    </message>
    <message>
        <source>Set diagonals to {value}</source>
        <translation>Definir diagonais: {value}</translation>
    </message>
    <message>
        <source>Set direct lines to {value}</source>
        <translation>Definir linhas diretas: {value}</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>Definir a velocidade máxima como {value}</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Definir a aceleração como {value}</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>Definir a desaceleração como {value}</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>Definir se gira: {value}</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Definir a velocidade de giro como {value}</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Definir a velocidade como {value}</translation>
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
        <translation>Quando uma cena é jogada de novo, suas instâncias estão como foram deixadas: uma moeda coletada não volta.</translation>
    </message>
</context>
<context>
    <name>Physics</name>
    <message>
        <source>X (right)</source>
        <translation>X (direita)</translation>
    </message>
    <message>
        <source>Y (down; negative is up)</source>
        <translation>Y (baixo; negativo é cima)</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>Angle (0 is right, -90 is up)</source>
        <translation>Ângulo (0 é direita, -90 é cima)</translation>
    </message>
    <message>
        <source>One instant shove, as for a jump or a shot. It takes effect in the next frame.</source>
        <translation>Um empurrão instantâneo, como em um pulo ou tiro. Faz efeito no próximo quadro.</translation>
    </message>
    <message>
        <source>A steady push, as from an engine. It lasts one frame, so apply it on every frame.</source>
        <translation>Um empurrão contínuo, como o de um motor. Dura um quadro, então aplique a cada quadro.</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Empurrões</translation>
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
        <translation>Aplicar impulso em ângulo</translation>
    </message>
    <message>
        <source>Apply impulse {strength} at {angle}</source>
        <translation>Aplicar impulso {strength} no ângulo {angle}</translation>
    </message>
    <message>
        <source>Apply force</source>
        <translation>Aplicar força</translation>
    </message>
    <message>
        <source>Apply force ({x}, {y})</source>
        <translation>Aplicar força ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply force at angle</source>
        <translation>Aplicar força em ângulo</translation>
    </message>
    <message>
        <source>Apply force {strength} at {angle}</source>
        <translation>Aplicar força {strength} no ângulo {angle}</translation>
    </message>
    <message>
        <source>Torque (clockwise)</source>
        <translation>Torque (sentido horário)</translation>
    </message>
    <message>
        <source>Apply torque</source>
        <translation>Aplicar torque</translation>
    </message>
    <message>
        <source>Apply torque {torque}</source>
        <translation>Aplicar torque {torque}</translation>
    </message>
    <message>
        <source>A steady twist, as from a motor. It lasts one frame, so apply it on every frame.</source>
        <translation>Uma torção contínua, como a de um motor. Dura um quadro, então aplique a cada quadro.</translation>
    </message>
    <message>
        <source>Apply torque impulse</source>
        <translation>Aplicar impulso de torque</translation>
    </message>
    <message>
        <source>Apply torque impulse {torque}</source>
        <translation>Aplicar impulso de torque {torque}</translation>
    </message>
    <message>
        <source>One instant twist. It takes effect in the next frame.</source>
        <translation>Uma torção instantânea. Faz efeito no próximo quadro.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Pixels per second to the right.</source>
        <translation>Pixels por segundo para a direita.</translation>
    </message>
    <message>
        <source>Pixels per second downward.</source>
        <translation>Pixels por segundo para baixo.</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>Graus por segundo, no sentido horário.</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>Pixels por segundo, em qualquer direção.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidade</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>A velocidade é {op} {value}</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Definir velocidade</translation>
    </message>
    <message>
        <source>Set velocity to ({x}, {y})</source>
        <translation>Definir a velocidade como ({x}, {y})</translation>
    </message>
    <message>
        <source>In pixels per second, at once and whatever its mass. It does not cancel a push that is waiting.</source>
        <translation>Em pixels por segundo, na hora e seja qual for a massa. Não cancela um empurrão pendente.</translation>
    </message>
    <message>
        <source>Set angular velocity</source>
        <translation>Definir velocidade angular</translation>
    </message>
    <message>
        <source>Set angular velocity to {speed}</source>
        <translation>Definir a velocidade angular como {speed}</translation>
    </message>
    <message>
        <source>Degrees per second</source>
        <translation>Graus por segundo</translation>
    </message>
    <message>
        <source>How heavy it is for its size. Mass is density times area, divided by 50.</source>
        <translation>O quanto é pesado para o seu tamanho. A massa é a densidade vezes a área, dividida por 50.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>Forma do corpo</translation>
    </message>
    <message>
        <source>The shape that collides: the object&apos;s own outline, its box, or the largest circle in that box.</source>
        <translation>A forma que colide: o contorno do objeto, sua caixa ou o maior círculo dentro dela.</translation>
    </message>
    <message>
        <source>Object&apos;s outline</source>
        <translation>Contorno do objeto</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidade</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass. At 0, the density is used as it is.</source>
        <translation>Ajusta a densidade para que o corpo tenha esta massa. Com 0, a densidade é usada como está.</translation>
    </message>
    <message>
        <source>The area of its shape, in square pixels.</source>
        <translation>A área da sua forma, em pixels quadrados.</translation>
    </message>
    <message>
        <source>Set type</source>
        <translation>Definir tipo</translation>
    </message>
    <message>
        <source>Set body type to {type}</source>
        <translation>Definir o tipo do corpo como {type}</translation>
    </message>
    <message>
        <source>Set density</source>
        <translation>Definir densidade</translation>
    </message>
    <message>
        <source>Set density to {value}</source>
        <translation>Definir a densidade como {value}</translation>
    </message>
    <message>
        <source>Set mass</source>
        <translation>Definir massa</translation>
    </message>
    <message>
        <source>Set mass to {value}</source>
        <translation>Definir a massa como {value}</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass.</source>
        <translation>Ajusta a densidade para que o corpo tenha esta massa.</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elasticidade</translation>
    </message>
    <message>
        <source>How well it bounces: 0 not at all, 1 with all its speed.</source>
        <translation>O quanto quica: 0 nada, 1 com toda a velocidade.</translation>
    </message>
    <message>
        <source>Set elasticity</source>
        <translation>Definir elasticidade</translation>
    </message>
    <message>
        <source>Set elasticity to {value}</source>
        <translation>Definir a elasticidade como {value}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>How well it grips: 0 is like ice, 1 like rubber.</source>
        <translation>O quanto adere: 0 é como gelo, 1 como borracha.</translation>
    </message>
    <message>
        <source>Set friction</source>
        <translation>Definir atrito</translation>
    </message>
    <message>
        <source>Set friction to {value}</source>
        <translation>Definir o atrito como {value}</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>Escala da gravidade</translation>
    </message>
    <message>
        <source>How strongly gravity pulls it: 1 as usual, 0 not at all, and below 0 upward.</source>
        <translation>Com que força a gravidade o puxa: 1 é o normal, 0 nada, e abaixo de 0 para cima.</translation>
    </message>
    <message>
        <source>Set gravity scale</source>
        <translation>Definir escala da gravidade</translation>
    </message>
    <message>
        <source>Set gravity scale to {value}</source>
        <translation>Definir a escala da gravidade como {value}</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Amortec. linear</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself, as in thick air.</source>
        <translation>A rapidez com que perde velocidade sozinho, como em ar denso.</translation>
    </message>
    <message>
        <source>Set linear damping</source>
        <translation>Definir amortecimento linear</translation>
    </message>
    <message>
        <source>Set linear damping to {value}</source>
        <translation>Definir o amortecimento linear como {value}</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>Amortec. angular</translation>
    </message>
    <message>
        <source>How quickly it stops spinning by itself.</source>
        <translation>A rapidez com que para de girar sozinho.</translation>
    </message>
    <message>
        <source>Set angular damping</source>
        <translation>Definir amortecimento angular</translation>
    </message>
    <message>
        <source>Set angular damping to {value}</source>
        <translation>Definir o amortecimento angular como {value}</translation>
    </message>
    <message>
        <source>Prevent rotation</source>
        <translation>Impedir rotação</translation>
    </message>
    <message>
        <source>Keeps it from tipping over: for a player character.</source>
        <translation>Impede que tombe: para o personagem do jogador.</translation>
    </message>
    <message>
        <source>Fast-moving</source>
        <translation>Muito rápido</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>Pode dormir</translation>
    </message>
    <message>
        <source>Lets it rest, and cost nothing, until something disturbs it.</source>
        <translation>Deixa o corpo em repouso, sem custo, até que algo o perturbe.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Shapes that make up the body, used instead of the body shape.</source>
        <translation>Formas que compõem o corpo, usadas no lugar da forma do corpo.</translation>
    </message>
    <message>
        <source>Is touching</source>
        <translation>Está tocando</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>Está tocando em {object}</translation>
    </message>
    <message>
        <source>Is sleeping</source>
        <translation>Está dormindo</translation>
    </message>
    <message>
        <source>True once it has lain still for half a second.</source>
        <translation>Verdadeiro depois de ficar parado por meio segundo.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Makes it fall, bounce, roll and push other bodies. Floors and walls need it too, as fixed bodies.</source>
        <translation>Faz cair, quicar, rolar e empurrar outros corpos. Pisos e paredes também precisam dela, como corpos fixos.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>{0} is too far away for physics, so its body was kept within 10,000,000 pixels.</source>
        <translation>{0} está longe demais para a física, então seu corpo foi mantido a até 10.000.000 pixels.</translation>
    </message>
    <message>
        <source>{0} is too small or too large for physics, so its body was kept between 1 and 1,000,000 pixels.</source>
        <translation>{0} é pequeno ou grande demais para a física, então seu corpo foi mantido entre 1 e 1.000.000 pixels.</translation>
    </message>
    <message>
        <source>Part of the shape of {0} is too thin for physics, and was left out.</source>
        <translation>Parte da forma de {0} é fina demais para a física e ficou de fora.</translation>
    </message>
    <message>
        <source>{1} will fall along with {0}. If it is a floor, set its Physics Type to Fixed.</source>
        <translation>{1} vai cair junto com {0}. Se for um piso, defina o Tipo da Física dele como Fixo.</translation>
    </message>
    <message>
        <source>{0} will fall through {1}. If that is a floor, give it Physics too, with the Type Fixed.</source>
        <translation>{0} vai cair através de {1}. Se for um piso, dê Física a ele também, com o Tipo Fixo.</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dinâmico</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixo</translation>
    </message>
    <message>
        <source>Exact mass</source>
        <translation>Massa exata</translation>
    </message>
    <message>
        <source>This reads the speed of {0} from before the push above, which lands in the next frame. To cap its speed, set Top speed in its Physics.</source>
        <translation>Isto lê a velocidade de {0} de antes do empurrão acima, que só faz efeito no próximo quadro. Para limitá-la, defina Velocidade limite na Física.</translation>
    </message>
    <message>
        <source>This does nothing here. It works only under “On pre-collision”.</source>
        <translation>Isto não faz nada aqui. Só funciona sob “Antes de colidir”.</translation>
    </message>
    <message>
        <source>This does nothing, because {0} is a fixed body. Set its Physics Type to Dynamic or Kinematic.</source>
        <translation>Isto não faz nada, porque {0} é um corpo fixo. Defina o Tipo da Física como Dinâmico ou Cinemático.</translation>
    </message>
    <message>
        <source>This does nothing, because only a dynamic body can be pushed, and {0} is not one. Set its Physics Type to Dynamic.</source>
        <translation>Isto não faz nada, porque só um corpo dinâmico pode ser empurrado, e {0} não é um. Defina o Tipo da Física como Dinâmico.</translation>
    </message>
    <message>
        <source>This does nothing, because it is for kinematic bodies, and {0} is not one. Set its Physics Type to Kinematic.</source>
        <translation>Isto não faz nada, porque é para corpos cinemáticos, e {0} não é um. Defina o Tipo da Física como Cinemático.</translation>
    </message>
    <message>
        <source>{0} has no element {1}. They are numbered from 1 to {2}.</source>
        <translation>{0} não tem o elemento {1}. Eles são numerados de 1 a {2}.</translation>
    </message>
    <message>
        <source>This can never fire: a contact needs a dynamic body, and neither {0} nor {1} is one. Use “On overlap start”.</source>
        <translation>Isto nunca vai disparar: um contato precisa de um corpo dinâmico, e nem {0} nem {1} é um. Use “Ao iniciar sobreposição”.</translation>
    </message>
    <message>
        <source>This can never fire: one of {0} and {1} is a sensor, which collides with nothing. Use “On overlap start”.</source>
        <translation>Isto nunca vai disparar: {0} ou {1} é um sensor, que não colide com nada. Use “Ao iniciar sobreposição”.</translation>
    </message>
    <message>
        <source>This can never fire: the collision filters of {0} and {1} keep them from colliding.</source>
        <translation>Isto nunca vai disparar: os filtros de colisão de {0} e {1} impedem que colidam.</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} are both fixed. Make the one that moves kinematic.</source>
        <translation>Isto nunca vai disparar: {0} e {1} são fixos. Torne cinemático o que se move.</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} collide, so they do not overlap. Use “On contact start”, or make one a sensor.</source>
        <translation>Isto nunca vai disparar: {0} e {1} colidem, então não se sobrepõem. Use “Ao iniciar contato” ou torne um deles um sensor.</translation>
    </message>
    <message>
        <source>This can never fire: {0} can only be inside a sensor, and {1} has none.</source>
        <translation>Isto nunca vai disparar: {0} só pode estar dentro de um sensor, e {1} não tem nenhum.</translation>
    </message>
    <message>
        <source>This can never fire: {0} is not notified of {1}. Give {0} a collision filter with that group under Notify.</source>
        <translation>Isto nunca vai disparar: {0} não é notificado de {1}. Dê a {0} um filtro de colisão com esse grupo marcado em Notificar.</translation>
    </message>
    <message>
        <source>This can never fire, because {0} has no Physics. Give it that, or use “On collision”.</source>
        <translation>Isto nunca vai disparar, porque {0} não tem Física. Adicione-a ou use “Ao colidir”.</translation>
    </message>
    <message>
        <source>The direction that it moves in: 0 is right and 90 is down.</source>
        <translation>A direção em que se move: 0 é direita e 90 é baixo.</translation>
    </message>
    <message>
        <source>Tests how fast it moves. A push in this same frame does not count yet.</source>
        <translation>Testa sua velocidade. Um empurrão neste mesmo quadro ainda não conta.</translation>
    </message>
    <message>
        <source>Compare X velocity</source>
        <translation>Comparar velocidade X</translation>
    </message>
    <message>
        <source>X velocity is {op} {value}</source>
        <translation>A velocidade X é {op} {value}</translation>
    </message>
    <message>
        <source>Compare Y velocity</source>
        <translation>Comparar velocidade Y</translation>
    </message>
    <message>
        <source>Y velocity is {op} {value}</source>
        <translation>A velocidade Y é {op} {value}</translation>
    </message>
    <message>
        <source>Compare angular velocity</source>
        <translation>Comparar velocidade angular</translation>
    </message>
    <message>
        <source>Angular velocity is {op} {value}</source>
        <translation>A velocidade angular é {op} {value}</translation>
    </message>
    <message>
        <source>In pixels per second. It keeps its speed along the other axis: for walking and jumping.</source>
        <translation>Em pixels por segundo. Mantém a velocidade no outro eixo: para andar e pular.</translation>
    </message>
    <message>
        <source>Set X velocity</source>
        <translation>Definir velocidade X</translation>
    </message>
    <message>
        <source>Set Y velocity</source>
        <translation>Definir velocidade Y</translation>
    </message>
    <message>
        <source>Set velocity at angle</source>
        <translation>Definir velocidade em ângulo</translation>
    </message>
    <message>
        <source>Set velocity to {speed} at {angle}</source>
        <translation>Definir a velocidade como {speed} no ângulo {angle}</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>Pixels por segundo</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Acordar</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>Acordar</translation>
    </message>
    <message>
        <source>Ends its sleep in the next frame. Anything that disturbs it does that too.</source>
        <translation>Acorda o corpo no próximo quadro. Qualquer coisa que o perturbe também faz isso.</translation>
    </message>
    <message>
        <source>Seconds (0 is by the next frame)</source>
        <translation>Segundos (0 é até o próximo quadro)</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover até</translation>
    </message>
    <message>
        <source>Move to ({x}, {y}) in {seconds} seconds</source>
        <translation>Mover até ({x}, {y}) em {seconds} segundos</translation>
    </message>
    <message>
        <source>Glides a kinematic body there, and stops it. On the way it pushes other bodies, and carries those that rest on it.</source>
        <translation>Desliza um corpo cinemático até lá e o para. No caminho, ele empurra outros corpos e carrega os que estão sobre ele.</translation>
    </message>
    <message>
        <source>Turn to</source>
        <translation>Girar até</translation>
    </message>
    <message>
        <source>Turn to {angle} in {seconds} seconds</source>
        <translation>Girar até {angle} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Swings a kinematic body about its origin, the shorter way round, and stops it: for a flipper or a gate.</source>
        <translation>Gira um corpo cinemático em torno da origem, pelo lado mais curto, e o para: para uma palheta de pinball ou um portão.</translation>
    </message>
    <message>
        <source>Is moving to a target</source>
        <translation>Está indo a um alvo</translation>
    </message>
    <message>
        <source>True from “Move to” or “Turn to” until it has stopped there.</source>
        <translation>Verdadeiro desde “Mover até” ou “Girar até” até ele parar no destino.</translation>
    </message>
    <message>
        <source>Is CCD active</source>
        <translation>CCD está ativo</translation>
    </message>
    <message>
        <source>CCD is active</source>
        <translation>O CCD está ativo</translation>
    </message>
    <message>
        <source>True if it is set to Fast-moving, and has just moved more than half its thickness in one frame.</source>
        <translation>Verdadeiro se estiver como Muito rápido e acabou de andar mais da metade de sua espessura em um quadro.</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>Está sendo arrastado</translation>
    </message>
    <message>
        <source>True while the player holds it with the mouse. It must be Draggable.</source>
        <translation>Verdadeiro enquanto o jogador o segura com o mouse. Ele precisa ser Arrastável.</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Cinemático</translation>
    </message>
    <message>
        <source>A dynamic body falls and is pushed about. A fixed one, such as a floor, stays where it is. A kinematic one, such as a lift, moves only as events say, and pushes the others.</source>
        <translation>Um corpo dinâmico cai e é empurrado. Um fixo, como um piso, fica onde está. Um cinemático, como um elevador, só se move como os eventos mandam e empurra os outros.</translation>
    </message>
    <message>
        <source>“dynamic”, “fixed” or “kinematic”.</source>
        <translation>“dynamic”, “fixed” ou “kinematic”.</translation>
    </message>
    <message>
        <source>Is of type</source>
        <translation>É do tipo</translation>
    </message>
    <message>
        <source>Body type is {type}</source>
        <translation>O tipo do corpo é {type}</translation>
    </message>
    <message>
        <source>“polygon”, “box” or “circle”.</source>
        <translation>“polygon”, “box” ou “circle”.</translation>
    </message>
    <message>
        <source>Set shape</source>
        <translation>Definir forma</translation>
    </message>
    <message>
        <source>Says what it collides with, and what its contact and overlap triggers hear of.</source>
        <translation>Diz com o que ele colide, e do que seus gatilhos de contato e sobreposição são notificados.</translation>
    </message>
    <message>
        <source>Collision filter</source>
        <translation>Filtro de colisão</translation>
    </message>
    <message>
        <source>The name of its collision filter. Empty if it has none.</source>
        <translation>O nome do seu filtro de colisão. Vazio se não tiver nenhum.</translation>
    </message>
    <message>
        <source>Set collision filter</source>
        <translation>Definir filtro de colisão</translation>
    </message>
    <message>
        <source>Set collision filter to {filter}</source>
        <translation>Definir o filtro de colisão como {filter}</translation>
    </message>
    <message>
        <source>no filter</source>
        <translation>sem filtro</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Collides with nothing, but notices what overlaps it: water, a goal, a trap.</source>
        <translation>Não colide com nada, mas percebe o que se sobrepõe a ele: água, um gol, uma armadilha.</translation>
    </message>
    <message>
        <source>Set sensor</source>
        <translation>Definir sensor</translation>
    </message>
    <message>
        <source>The heavier it is, the less a push does. 0 for a fixed or kinematic body.</source>
        <translation>Quanto mais pesado, menor o efeito de um empurrão. 0 para um corpo fixo ou cinemático.</translation>
    </message>
    <message>
        <source>The X of its center of mass, in the layout.</source>
        <translation>O X do seu centro de massa, na cena.</translation>
    </message>
    <message>
        <source>The Y of its center of mass, in the layout.</source>
        <translation>O Y do seu centro de massa, na cena.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidade limite</translation>
    </message>
    <message>
        <source>It never goes faster than this many pixels per second, however it is pushed. At 0, there is no cap.</source>
        <translation>Nunca passa desta velocidade em pixels por segundo, por mais que seja empurrado. Com 0, não há limite.</translation>
    </message>
    <message>
        <source>Set top speed</source>
        <translation>Definir velocidade limite</translation>
    </message>
    <message>
        <source>Set top speed to {value}</source>
        <translation>Definir a velocidade limite como {value}</translation>
    </message>
    <message>
        <source>Top spin</source>
        <translation>Giro limite</translation>
    </message>
    <message>
        <source>It never turns faster than this many degrees per second. At 0, there is no cap.</source>
        <translation>Nunca gira mais que estes graus por segundo. Com 0, não há limite.</translation>
    </message>
    <message>
        <source>Set top spin</source>
        <translation>Definir giro limite</translation>
    </message>
    <message>
        <source>Set top spin to {value}</source>
        <translation>Definir o giro limite como {value}</translation>
    </message>
    <message>
        <source>Set prevent rotation</source>
        <translation>Definir impedir rotação</translation>
    </message>
    <message>
        <source>Follows its whole path between frames (CCD), so that it cannot pass through other moving bodies or skip a sensor: for a shot.</source>
        <translation>Acompanha todo o trajeto entre os quadros (CCD), para que não atravesse outros corpos em movimento nem pule um sensor: para um tiro.</translation>
    </message>
    <message>
        <source>Set fast-moving (CCD)</source>
        <translation>Definir muito rápido (CCD)</translation>
    </message>
    <message>
        <source>Set can sleep</source>
        <translation>Definir pode dormir</translation>
    </message>
    <message>
        <source>Draggable</source>
        <translation>Arrastável</translation>
    </message>
    <message>
        <source>The player can pick it up and throw it with the left mouse button.</source>
        <translation>O jogador pode pegá-lo e arremessá-lo com o botão esquerdo do mouse.</translation>
    </message>
    <message>
        <source>Set draggable</source>
        <translation>Definir arrastável</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>While this is off it has no body: it stays put and meets nothing. Its velocity and joints wait for it.</source>
        <translation>Enquanto desativado, não tem corpo: fica parado e não esbarra em nada. Sua velocidade e suas juntas ficam à espera.</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>Definir ativado</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>Está ativada</translation>
    </message>
    <message>
        <source>Physics is enabled</source>
        <translation>A Física está ativada</translation>
    </message>
    <message>
        <source>True unless its Physics is switched off.</source>
        <translation>Verdadeiro, a menos que sua Física esteja desativada.</translation>
    </message>
    <message>
        <source>Element is enabled</source>
        <translation>Elemento está ativado</translation>
    </message>
    <message>
        <source>Element {element} is enabled</source>
        <translation>O elemento {element} está ativado</translation>
    </message>
    <message>
        <source>True unless this element is switched off.</source>
        <translation>Verdadeiro, a menos que este elemento esteja desativado.</translation>
    </message>
    <message>
        <source>Element is a sensor</source>
        <translation>Elemento é um sensor</translation>
    </message>
    <message>
        <source>Element {element} is a sensor</source>
        <translation>O elemento {element} é um sensor</translation>
    </message>
    <message>
        <source>True if this element only notices, and does not collide.</source>
        <translation>Verdadeiro se este elemento só percebe, sem colidir.</translation>
    </message>
    <message>
        <source>Set element enabled</source>
        <translation>Definir elemento ativado</translation>
    </message>
    <message>
        <source>Set element {element} enabled to {enabled}</source>
        <translation>Ativar o elemento {element}: {enabled}</translation>
    </message>
    <message>
        <source>An element that is off meets nothing. The body keeps its mass and balance.</source>
        <translation>Um elemento desativado não esbarra em nada. O corpo mantém a massa e o equilíbrio.</translation>
    </message>
    <message>
        <source>Set element sensor</source>
        <translation>Definir elemento como sensor</translation>
    </message>
    <message>
        <source>Set element {element} sensor to {sensor}</source>
        <translation>Definir o elemento {element} como sensor: {sensor}</translation>
    </message>
    <message>
        <source>Makes one element a sensor, or solid, whatever the rest of the body is.</source>
        <translation>Torna um elemento sensor, ou sólido, seja como for o resto do corpo.</translation>
    </message>
    <message>
        <source>Set element filter</source>
        <translation>Definir filtro do elemento</translation>
    </message>
    <message>
        <source>Set the filter of element {element} to {filter}</source>
        <translation>Definir o filtro do elemento {element} como {filter}</translation>
    </message>
    <message>
        <source>Gives one element a collision filter of its own.</source>
        <translation>Dá a um elemento um filtro de colisão próprio.</translation>
    </message>
    <message>
        <source>Gives one element a value of its own, in place of the body&apos;s.</source>
        <translation>Dá a um elemento um valor próprio, no lugar do valor do corpo.</translation>
    </message>
    <message>
        <source>The density of one element.</source>
        <translation>A densidade de um elemento.</translation>
    </message>
    <message>
        <source>Set element density</source>
        <translation>Definir densidade do elemento</translation>
    </message>
    <message>
        <source>Set the density of element {element} to {value}</source>
        <translation>Definir a densidade do elemento {element} como {value}</translation>
    </message>
    <message>
        <source>The friction of one element.</source>
        <translation>O atrito de um elemento.</translation>
    </message>
    <message>
        <source>Set element friction</source>
        <translation>Definir atrito do elemento</translation>
    </message>
    <message>
        <source>Set the friction of element {element} to {value}</source>
        <translation>Definir o atrito do elemento {element} como {value}</translation>
    </message>
    <message>
        <source>The elasticity of one element.</source>
        <translation>A elasticidade de um elemento.</translation>
    </message>
    <message>
        <source>Set element elasticity</source>
        <translation>Definir elasticidade do elemento</translation>
    </message>
    <message>
        <source>Set the elasticity of element {element} to {value}</source>
        <translation>Definir a elasticidade do elemento {element} como {value}</translation>
    </message>
    <message>
        <source>Reset elements</source>
        <translation>Redefinir elementos</translation>
    </message>
    <message>
        <source>Reset all elements</source>
        <translation>Redefinir todos os elementos</translation>
    </message>
    <message>
        <source>Undoes whatever events have done to single elements.</source>
        <translation>Desfaz tudo o que os eventos fizeram a elementos isolados.</translation>
    </message>
    <message>
        <source>How many elements it has.</source>
        <translation>Quantos elementos ele tem.</translation>
    </message>
    <message>
        <source>The name of one element.</source>
        <translation>O nome de um elemento.</translation>
    </message>
    <message>
        <source>The number of one element, from 1.</source>
        <translation>O número de um elemento, a partir de 1.</translation>
    </message>
    <message>
        <source>The X of the middle of one element, in the layout.</source>
        <translation>O X do centro de um elemento, na cena.</translation>
    </message>
    <message>
        <source>The Y of the middle of one element, in the layout.</source>
        <translation>O Y do centro de um elemento, na cena.</translation>
    </message>
    <message>
        <source>1 if the element is on, and 0 if it is off.</source>
        <translation>1 se o elemento estiver ativado, e 0 se estiver desativado.</translation>
    </message>
    <message>
        <source>The name of one element&apos;s collision filter.</source>
        <translation>O nome do filtro de colisão de um elemento.</translation>
    </message>
    <message>
        <source>Element (number or name)</source>
        <translation>Elemento (número ou nome)</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Where it would be if it got this impulse now. For an aiming arc, ask a shot that waits with its Physics switched off.</source>
        <translation>Onde estaria se recebesse este impulso agora. Para um arco de mira, consulte um tiro que espera com a Física desativada.</translation>
    </message>
    <message>
        <source>impulse along this axis</source>
        <translation>impulso neste eixo</translation>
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
        <translation>Mira</translation>
    </message>
    <message>
        <source>Its X after this long, if it touches nothing on the way.</source>
        <translation>Seu X após este tempo, se não tocar em nada no caminho.</translation>
    </message>
    <message>
        <source>Its Y after this long, if it touches nothing on the way.</source>
        <translation>Seu Y após este tempo, se não tocar em nada no caminho.</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this X in this time.</source>
        <translation>A força que, aplicada a cada quadro, o leva a este X neste tempo.</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this Y in this time.</source>
        <translation>A força que, aplicada a cada quadro, o leva a este Y neste tempo.</translation>
    </message>
    <message>
        <source>The torque, applied on every frame, that turns it to this angle in this time, the shorter way round.</source>
        <translation>O torque que, aplicado a cada quadro, o gira até este ângulo neste tempo, pelo lado mais curto.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ângulo</translation>
    </message>
    <message>
        <source>The steady force against its motion that stops it in this time, leaving gravity aside.</source>
        <translation>A força contínua contra o movimento que o para neste tempo, sem contar a gravidade.</translation>
    </message>
    <message>
        <source>The degrees per second at which it rolls along at this speed.</source>
        <translation>Os graus por segundo com que ele rola a esta velocidade.</translation>
    </message>
    <message>
        <source>pixels per second</source>
        <translation>pixels por segundo</translation>
    </message>
    <message>
        <source>At image point (0 is the center of mass)</source>
        <translation>No ponto de imagem (0 é o centro de massa)</translation>
    </message>
    <message>
        <source>Apply torque toward angle</source>
        <translation>Aplicar torque rumo ao ângulo</translation>
    </message>
    <message>
        <source>Apply torque {torque} toward {angle}</source>
        <translation>Aplicar torque {torque} rumo a {angle}</translation>
    </message>
    <message>
        <source>A steady twist, the shorter way round to an angle. It lasts one frame. Add angular damping, or it swings past.</source>
        <translation>Uma torção contínua rumo a um ângulo, pelo lado mais curto. Dura um quadro. Use amortecimento angular, ou ele passa do ponto.</translation>
    </message>
    <message>
        <source>Apply blast</source>
        <translation>Aplicar explosão</translation>
    </message>
    <message>
        <source>Apply blast {strength} from ({x}, {y}) within {radius} pixels</source>
        <translation>Aplicar explosão {strength} desde ({x}, {y}) em um raio de {radius} pixels</translation>
    </message>
    <message>
        <source>An explosion: an impulse away from a point. It is full at the point, and fades to nothing at the radius. A negative one pulls in.</source>
        <translation>Uma explosão: um impulso para longe de um ponto. É total no ponto e cai a zero no limite do raio. Se negativo, atrai.</translation>
    </message>
    <message>
        <source>Radius in pixels</source>
        <translation>Raio em pixels</translation>
    </message>
    <message>
        <source>Apply impulse toward position</source>
        <translation>Aplicar impulso rumo à posição</translation>
    </message>
    <message>
        <source>Apply impulse {strength} toward ({x}, {y})</source>
        <translation>Aplicar impulso {strength} rumo a ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply force toward position</source>
        <translation>Aplicar força rumo à posição</translation>
    </message>
    <message>
        <source>Apply force {strength} toward ({x}, {y})</source>
        <translation>Aplicar força {strength} rumo a ({x}, {y})</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>Definir gravidade</translation>
    </message>
    <message>
        <source>Set gravity to ({x}, {y})</source>
        <translation>Definir a gravidade como ({x}, {y})</translation>
    </message>
    <message>
        <source>For all bodies, in pixels per second squared, until the layout ends. The usual is (0, 500).</source>
        <translation>Para todos os corpos, em pixels por segundo ao quadrado, até o fim da cena. O normal é (0, 500).</translation>
    </message>
    <message>
        <source>The pull to the right, in pixels per second squared.</source>
        <translation>A atração para a direita, em pixels por segundo ao quadrado.</translation>
    </message>
    <message>
        <source>The pull downward, in pixels per second squared.</source>
        <translation>A atração para baixo, em pixels por segundo ao quadrado.</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>qualquer coisa</translation>
    </message>
    <message>
        <source>Only what collides with</source>
        <translation>Só o que colide com</translation>
    </message>
    <message>
        <source>Finds sensors</source>
        <translation>Encontra sensores</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>Lançar raio</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>De X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>De Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Até X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Até Y</translation>
    </message>
    <message>
        <source>Find body at point</source>
        <translation>Buscar corpo no ponto</translation>
    </message>
    <message>
        <source>Find the body at ({x}, {y})</source>
        <translation>Buscar o corpo em ({x}, {y})</translation>
    </message>
    <message>
        <source>Ray or point hit something</source>
        <translation>Raio ou ponto atingiu algo</translation>
    </message>
    <message>
        <source>The last ray or point hit something</source>
        <translation>O último raio ou ponto atingiu algo</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” or “Find body at point” found a body.</source>
        <translation>Verdadeiro se o último “Lançar raio” ou “Buscar corpo no ponto” encontrou um corpo.</translation>
    </message>
    <message>
        <source>The UID of what the last ray or point hit. -1 if it hit nothing.</source>
        <translation>O UID do que o último raio ou ponto atingiu. -1 se não atingiu nada.</translation>
    </message>
    <message>
        <source>The number of the element that was hit, from 1.</source>
        <translation>O número do elemento atingido, a partir de 1.</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for left to 1 for right.</source>
        <translation>Para onde a superfície atingida está voltada, de -1 para a esquerda a 1 para a direita.</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for up to 1 for down.</source>
        <translation>Para onde a superfície atingida está voltada, de -1 para cima a 1 para baixo.</translation>
    </message>
    <message>
        <source>The name of the element that was hit.</source>
        <translation>O nome do elemento atingido.</translation>
    </message>
    <message>
        <source>How many bodies took part in the last physics update.</source>
        <translation>Quantos corpos participaram da última atualização da física.</translation>
    </message>
    <message>
        <source>Rays and points</source>
        <translation>Raios e pontos</translation>
    </message>
    <message>
        <source>Was hit by ray or point</source>
        <translation>Foi atingido por raio ou ponto</translation>
    </message>
    <message>
        <source>Was hit by the last ray or point</source>
        <translation>Foi atingido pelo último raio ou ponto</translation>
    </message>
    <message>
        <source>Keeps the instance that System&apos;s last “Cast ray” or “Find body at point” found.</source>
        <translation>Mantém a instância encontrada pelo último “Lançar raio” ou “Buscar corpo no ponto” do Sistema.</translation>
    </message>
    <message>
        <source>On contact start</source>
        <translation>Ao iniciar contato</translation>
    </message>
    <message>
        <source>On contact with {object}</source>
        <translation>Ao entrar em contato com {object}</translation>
    </message>
    <message>
        <source>Runs when one of its elements begins to press on one of the other&apos;s (“On collision” runs once for the whole body). Its filter must be notified of the other.</source>
        <translation>Ocorre quando um de seus elementos começa a pressionar um do outro (“Ao colidir” ocorre uma vez para o corpo inteiro). Seu filtro precisa ser notificado do outro.</translation>
    </message>
    <message>
        <source>Once for each</source>
        <translation>Uma vez para cada</translation>
    </message>
    <message>
        <source>pair of elements</source>
        <translation>par de elementos</translation>
    </message>
    <message>
        <source>contact point</source>
        <translation>ponto de contato</translation>
    </message>
    <message>
        <source>On contact update</source>
        <translation>Durante o contato</translation>
    </message>
    <message>
        <source>Runs on each later frame of a contact, until the bodies part or fall asleep. Its filter must be notified of the other.</source>
        <translation>Ocorre em cada quadro seguinte de um contato, até os corpos se separarem ou dormirem. Seu filtro precisa ser notificado do outro.</translation>
    </message>
    <message>
        <source>On contact lost</source>
        <translation>Ao perder contato</translation>
    </message>
    <message>
        <source>On contact with {object} lost</source>
        <translation>Ao perder contato com {object}</translation>
    </message>
    <message>
        <source>Runs when two elements stop touching, unless one was destroyed. Its filter must be notified of the other.</source>
        <translation>Ocorre quando dois elementos deixam de se tocar, a menos que um tenha sido destruído. Seu filtro precisa ser notificado do outro.</translation>
    </message>
    <message>
        <source>On pre-collision</source>
        <translation>Antes de colidir</translation>
    </message>
    <message>
        <source>Runs just before two elements press on each other, on every frame that they would. “Cancel collision” lets them pass.</source>
        <translation>Ocorre logo antes de dois elementos se pressionarem, em cada quadro em que isso aconteceria. “Cancelar colisão” os deixa passar.</translation>
    </message>
    <message>
        <source>Cancel collision</source>
        <translation>Cancelar colisão</translation>
    </message>
    <message>
        <source>Cancel this collision</source>
        <translation>Cancelar esta colisão</translation>
    </message>
    <message>
        <source>In “On pre-collision”: the two elements pass through each other in this frame. For a one-way floor, or a broken shield.</source>
        <translation>Em “Antes de colidir”: os dois elementos se atravessam neste quadro. Para um piso de sentido único ou um escudo quebrado.</translation>
    </message>
    <message>
        <source>Set collisions with an object</source>
        <translation>Definir colisões com um objeto</translation>
    </message>
    <message>
        <source>Set collisions with {object} to {enabled}</source>
        <translation>Definir colisões com {object}: {enabled}</translation>
    </message>
    <message>
        <source>Off, no instance of this object collides with any of the other, whatever their filters say.</source>
        <translation>Se desativadas, nenhuma instância deste objeto colide com as do outro, digam os filtros o que disserem.</translation>
    </message>
    <message>
        <source>On overlap start</source>
        <translation>Ao iniciar sobreposição</translation>
    </message>
    <message>
        <source>Runs when two elements that do not collide begin to overlap. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>Ocorre quando dois elementos que não colidem começam a se sobrepor. Ele precisa ser um sensor, ou seu filtro precisa ser notificado do outro.</translation>
    </message>
    <message>
        <source>On overlap end</source>
        <translation>Ao terminar sobreposição</translation>
    </message>
    <message>
        <source>Runs when two elements stop overlapping, unless one was destroyed. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>Ocorre quando dois elementos deixam de se sobrepor, a menos que um tenha sido destruído. Ele precisa ser um sensor, ou seu filtro precisa ser notificado do outro.</translation>
    </message>
    <message>
        <source>On entirely inside</source>
        <translation>Ao entrar por completo</translation>
    </message>
    <message>
        <source>On entirely inside {object}</source>
        <translation>Ao entrar por completo em {object}</translation>
    </message>
    <message>
        <source>Runs when every one of its elements overlaps a sensor of that object, however many patches of it there are.</source>
        <translation>Ocorre quando todos os seus elementos se sobrepõem a um sensor desse objeto, não importa quantas partes ele tenha.</translation>
    </message>
    <message>
        <source>On entirely outside</source>
        <translation>Ao sair por completo</translation>
    </message>
    <message>
        <source>On entirely outside {object}</source>
        <translation>Ao sair por completo de {object}</translation>
    </message>
    <message>
        <source>Runs when it was entirely inside, and now none of its elements overlaps a sensor of that object.</source>
        <translation>Ocorre quando ele estava todo dentro, e agora nenhum de seus elementos se sobrepõe a um sensor desse objeto.</translation>
    </message>
    <message>
        <source>How many of its elements overlap a sensor of another body.</source>
        <translation>Quantos de seus elementos se sobrepõem a um sensor de outro corpo.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>any</source>
        <translation>qualquer</translation>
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
        <translation>Elemento (0 é qualquer um)</translation>
    </message>
    <message>
        <source>True while it presses on another physics body, asleep too. With the side “bottom”, it is the test for standing on the ground.</source>
        <translation>Verdadeiro enquanto pressiona outro corpo físico, mesmo dormindo. Com o lado “inferior”, testa se está no chão.</translation>
    </message>
    <message>
        <source>In a trigger: the number of its own element that touched, from 1.</source>
        <translation>Em um gatilho: o número do seu elemento que tocou, a partir de 1.</translation>
    </message>
    <message>
        <source>In a trigger: the number of the other body&apos;s element that touched, from 1.</source>
        <translation>Em um gatilho: o número do elemento do outro corpo que tocou, a partir de 1.</translation>
    </message>
    <message>
        <source>In a trigger: the name of its own element that touched.</source>
        <translation>Em um gatilho: o nome do seu elemento que tocou.</translation>
    </message>
    <message>
        <source>In a trigger: the name of the other body&apos;s element that touched.</source>
        <translation>Em um gatilho: o nome do elemento do outro corpo que tocou.</translation>
    </message>
    <message>
        <source>In a trigger: the UID of the other body. -1 if there is none.</source>
        <translation>Em um gatilho: o UID do outro corpo. -1 se não houver nenhum.</translation>
    </message>
    <message>
        <source>In a trigger: the X where the two met.</source>
        <translation>Em um gatilho: o X onde os dois se encontraram.</translation>
    </message>
    <message>
        <source>In a trigger: the Y where the two met.</source>
        <translation>Em um gatilho: o Y onde os dois se encontraram.</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for left to 1 for right.</source>
        <translation>Em um gatilho: para onde o outro o empurra, de -1 para a esquerda a 1 para a direita.</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for up to 1 for down.</source>
        <translation>Em um gatilho: para onde o outro o empurra, de -1 para cima a 1 para baixo.</translation>
    </message>
    <message>
        <source>In a trigger: how hard the two hit, in the units of “Apply impulse”.</source>
        <translation>Em um gatilho: a intensidade da batida, nas unidades de “Aplicar impulso”.</translation>
    </message>
    <message>
        <source>Under a contact, overlap or collision trigger: tests which of its own elements that is about.</source>
        <translation>Sob um gatilho de contato, sobreposição ou colisão: testa de qual dos seus elementos se trata.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contatos</translation>
    </message>
    <message>
        <source>Sensors and overlaps</source>
        <translation>Sensores e sobreposições</translation>
    </message>
    <message>
        <source>A gear joint of {0} does nothing: it needs two dynamic bodies, each with a revolute or prismatic joint of its own.</source>
        <translation>Uma junta de engrenagem de {0} não faz nada: ela precisa de dois corpos dinâmicos, cada um com sua própria junta de rotação ou deslizante.</translation>
    </message>
    <message>
        <source>Finds the first body on a straight line, leaving out what it starts in. Then test “Was hit by ray or point”, or read HitX, HitY and the like.</source>
        <translation>Encontra o primeiro corpo em uma linha reta, ignorando aquele em que ela começa. Depois, teste “Foi atingido por raio ou ponto” ou leia HitX, HitY e afins.</translation>
    </message>
    <message>
        <source>Finds the front body that covers a point. Then test “Was hit by ray or point”. HitDistance, HitNormalX and HitNormalY give the nearest way out of it.</source>
        <translation>Encontra o corpo mais à frente que cobre um ponto. Depois, teste “Foi atingido por raio ou ponto”. HitDistance, HitNormalX e HitNormalY dão a saída mais próxima dele.</translation>
    </message>
    <message>
        <source>The X where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>O X onde o último raio ou ponto acertou. Se não atingiu nada, onde terminou.</translation>
    </message>
    <message>
        <source>The Y where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>O Y onde o último raio ou ponto acertou. Se não atingiu nada, onde terminou.</translation>
    </message>
    <message>
        <source>How many pixels the last ray went before it hit or ended.</source>
        <translation>Quantos pixels o último raio percorreu até acertar ou terminar.</translation>
    </message>
    <message>
        <source>While in contact with {object}</source>
        <translation>Durante o contato com {object}</translation>
    </message>
    <message>
        <source>Just before colliding with {object}</source>
        <translation>Logo antes de colidir com {object}</translation>
    </message>
    <message>
        <source>On starting to overlap {object}</source>
        <translation>Ao começar a se sobrepor a {object}</translation>
    </message>
    <message>
        <source>On no longer overlapping {object}</source>
        <translation>Ao deixar de se sobrepor a {object}</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerdo</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direito</translation>
    </message>
    <message>
        <source>Touching element is</source>
        <translation>Elemento que toca é</translation>
    </message>
    <message>
        <source>Its touching element is {element}</source>
        <translation>Seu elemento que toca é {element}</translation>
    </message>
    <message>
        <source>The joints of {0} went out of control, and broke. Look for joints that fight each other, or for anchors far from a small body.</source>
        <translation>As juntas de {0} saíram de controle e quebraram. Procure juntas em conflito entre si, ou âncoras longe de um corpo pequeno.</translation>
    </message>
    <message>
        <source>Follow animation</source>
        <translation>Seguir animação</translation>
    </message>
    <message>
        <source>Gives the body the size and polygon of each frame that a sprite shows. Otherwise it keeps those of the object&apos;s first frame, which is steadier.</source>
        <translation>Dá ao corpo o tamanho e o polígono de cada quadro que o sprite mostra. Senão, ele mantém os do primeiro quadro do objeto, o que é mais estável.</translation>
    </message>
    <message>
        <source>Set follow animation</source>
        <translation>Definir seguir animação</translation>
    </message>
    <message>
        <source>{0} will fall through {1}: Solid stops Platform and the other movements, but not Physics. Give {1} Physics too, with the Type Fixed.</source>
        <translation>{0} vai cair através de {1}: Sólido barra Plataforma e os outros movimentos, mas não Física. Dê Física a {1} também, com o Tipo Fixo.</translation>
    </message>
    <message>
        <source>{1} and Physics both move {0}, so they will fight. Remove one, or set the Physics Type to Kinematic: then {1} moves it, and it still pushes other bodies.</source>
        <translation>{1} e Física movem {0}, então vão entrar em conflito. Remova um deles ou defina o Tipo da Física como Cinemático: assim {1} o move, e ele ainda empurra outros corpos.</translation>
    </message>
    <message>
        <source>Make {0} a fixed body</source>
        <translation>Tornar {0} um corpo fixo</translation>
    </message>
    <message>
        <source>Make this {0} fixed</source>
        <translation>Tornar fixa esta instância de {0}</translation>
    </message>
    <message>
        <source>Make {0} kinematic</source>
        <translation>Tornar {0} cinemático</translation>
    </message>
    <message>
        <source>Set X velocity to {value}</source>
        <translation>Definir a velocidade X como {value}</translation>
    </message>
    <message>
        <source>Set Y velocity to {value}</source>
        <translation>Definir a velocidade Y como {value}</translation>
    </message>
    <message>
        <source>Set body shape to {value}</source>
        <translation>Definir a forma do corpo como {value}</translation>
    </message>
    <message>
        <source>Set follow animation to {value}</source>
        <translation>Definir seguir animação: {value}</translation>
    </message>
    <message>
        <source>Set sensor to {value}</source>
        <translation>Definir sensor: {value}</translation>
    </message>
    <message>
        <source>Set prevent rotation to {value}</source>
        <translation>Definir impedir rotação: {value}</translation>
    </message>
    <message>
        <source>Set fast-moving to {value}</source>
        <translation>Definir muito rápido: {value}</translation>
    </message>
    <message>
        <source>Set can sleep to {value}</source>
        <translation>Definir pode dormir: {value}</translation>
    </message>
    <message>
        <source>Set draggable to {value}</source>
        <translation>Definir arrastável: {value}</translation>
    </message>
    <message>
        <source>Set Physics enabled to {value}</source>
        <translation>Definir Física ativada: {value}</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>Lançar um raio de ({fromX}, {fromY}) até ({toX}, {toY})</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>Pin to object</source>
        <translation>Prender a objeto</translation>
    </message>
    <message>
        <source>Pin to {object} by {mode}</source>
        <translation>Prender a {object} por {mode}</translation>
    </message>
    <message>
        <source>From now on it keeps its present place beside the other. A rope only stops it from getting further away, and a bar keeps the distance.</source>
        <translation>De agora em diante, mantém sua posição atual em relação ao outro. Uma corda só impede que se afaste mais, e uma barra mantém a distância.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>position and angle</source>
        <translation>posição e ângulo</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posição</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ângulo</translation>
    </message>
    <message>
        <source>a rope</source>
        <translation>uma corda</translation>
    </message>
    <message>
        <source>a bar</source>
        <translation>uma barra</translation>
    </message>
    <message>
        <source>Pin chosen properties</source>
        <translation>Prender propriedades escolhidas</translation>
    </message>
    <message>
        <source>Pin to {object}: X {x}, Y {y}, angle {angle}, size {size}</source>
        <translation>Prender a {object}: X {x}, Y {y}, ângulo {angle}, tamanho {size}</translation>
    </message>
    <message>
        <source>It follows only what you choose. Without the angle it does not swing round the other either, which suits a health bar.</source>
        <translation>Segue só o que você escolher. Sem o ângulo, também não gira em torno do outro, o que é bom para uma barra de vida.</translation>
    </message>
    <message>
        <source>Pin to image point</source>
        <translation>Prender a ponto de imagem</translation>
    </message>
    <message>
        <source>Pin to image point {point} of {object}</source>
        <translation>Prender ao ponto de imagem {point} de {object}</translation>
    </message>
    <message>
        <source>Keeps it on a named place of a sprite, through every frame of its animations: a sword in a hand.</source>
        <translation>Mantém o objeto em um ponto nomeado de um sprite, em todos os quadros das animações: uma espada na mão.</translation>
    </message>
    <message>
        <source>Image point</source>
        <translation>Ponto de imagem</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desprender</translation>
    </message>
    <message>
        <source>Leaves it where it is, free to move.</source>
        <translation>Deixa o objeto onde está, livre para se mover.</translation>
    </message>
    <message>
        <source>The length of its rope or bar, in pixels.</source>
        <translation>O comprimento da sua corda ou barra, em pixels.</translation>
    </message>
    <message>
        <source>Set pin distance</source>
        <translation>Definir distância de fixação</translation>
    </message>
    <message>
        <source>Set pin distance to {distance}</source>
        <translation>Definir a distância de fixação como {distance}</translation>
    </message>
    <message>
        <source>Set destroy with it</source>
        <translation>Definir destruir junto</translation>
    </message>
    <message>
        <source>Whether it is destroyed when what it is pinned to is.</source>
        <translation>Se é destruído junto com aquilo a que está preso.</translation>
    </message>
    <message>
        <source>Destroy with it</source>
        <translation>Destruir junto</translation>
    </message>
    <message>
        <source>Is pinned</source>
        <translation>Está preso</translation>
    </message>
    <message>
        <source>Keeps the instances that are pinned to something.</source>
        <translation>Mantém as instâncias que estão presas a algo.</translation>
    </message>
    <message>
        <source>The UID of what it is pinned to, or -1.</source>
        <translation>O UID daquilo a que está preso, ou -1.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Prender</translation>
    </message>
    <message>
        <source>Lets events stick it to another object: a hat on a head, a turret on a tank.</source>
        <translation>Permite que os eventos o prendam a outro objeto: um chapéu na cabeça, uma torreta em um tanque.</translation>
    </message>
    <message>
        <source>Set destroy with it to {value}</source>
        <translation>Definir destruir junto: {value}</translation>
    </message>
</context>
<context>
    <name>PixelCanvas</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Limpar a imagem</translation>
    </message>
    <message>
        <source>Copy a picture first, here or in another program.</source>
        <translation>Primeiro copie uma imagem, aqui ou em outro programa.</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Colar uma imagem</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Mover a imagem</translation>
    </message>
    <message>
        <source>The arrow keys move the pen. Enter puts it down, and Enter again lifts it.</source>
        <translation>As setas movem a caneta. Enter a abaixa, e outro Enter a levanta.</translation>
    </message>
    <message>
        <source>Drag to rub out. [ and ] change the size.</source>
        <translation>Arraste para apagar. [ e ] mudam o tamanho.</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it, and Ctrl+click picks a color.</source>
        <translation>Clique em uma área para preenchê-la. O botão direito a esvazia, e Ctrl+clique pega uma cor.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps the line level, upright or diagonal.</source>
        <translation>Arraste de uma ponta à outra. Shift mantém a linha na horizontal, vertical ou diagonal.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a square or a circle.</source>
        <translation>Arraste de um canto a outro. Shift faz um quadrado ou um círculo.</translation>
    </message>
    <message>
        <source>Click a color in the picture to draw with it.</source>
        <translation>Clique em uma cor da imagem para desenhar com ela.</translation>
    </message>
    <message>
        <source>Drag the picture, or press the arrow keys. What leaves at one edge comes back at the other.</source>
        <translation>Arraste a imagem ou pressione as setas. O que sai por uma borda volta pela outra.</translation>
    </message>
    <message>
        <source>Drag to draw. The right button rubs out, Ctrl+click picks a color, and the wheel zooms.</source>
        <translation>Arraste para desenhar. O botão direito apaga, Ctrl+clique pega uma cor, e a roda dá zoom.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Desenhar</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>Jump strength</source>
        <translation>Força do pulo</translation>
    </message>
    <message>
        <source>Set jump strength</source>
        <translation>Definir força do pulo</translation>
    </message>
    <message>
        <source>Set jump strength to {value}</source>
        <translation>Definir a força do pulo como {value}</translation>
    </message>
    <message>
        <source>The speed at which a jump starts, in pixels per second. Twice as much jumps four times as high.</source>
        <translation>A velocidade inicial de um pulo, em pixels por segundo. O dobro pula quatro vezes mais alto.</translation>
    </message>
    <message>
        <source>How much speed it gains in a second of falling, in pixels per second. Below 0 it falls the other way.</source>
        <translation>Quanta velocidade ganha em um segundo de queda, em pixels por segundo. Abaixo de 0, cai para o outro lado.</translation>
    </message>
    <message>
        <source>Max fall speed</source>
        <translation>Vel. máx. de queda</translation>
    </message>
    <message>
        <source>Set max fall speed</source>
        <translation>Definir velocidade máxima de queda</translation>
    </message>
    <message>
        <source>Set max fall speed to {value}</source>
        <translation>Definir a velocidade máxima de queda como {value}</translation>
    </message>
    <message>
        <source>The fastest that it falls, in pixels per second.</source>
        <translation>A maior velocidade com que cai, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>Pulo duplo</translation>
    </message>
    <message>
        <source>Set double jump</source>
        <translation>Definir pulo duplo</translation>
    </message>
    <message>
        <source>Lets it jump once more while it is in the air.</source>
        <translation>Permite pular mais uma vez no ar.</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>Sustentar pulo</translation>
    </message>
    <message>
        <source>Set jump sustain</source>
        <translation>Definir sustentação do pulo</translation>
    </message>
    <message>
        <source>Set jump sustain to {value} seconds</source>
        <translation>Definir a sustentação do pulo como {value} segundos</translation>
    </message>
    <message>
        <source>For how many seconds a jump keeps its full speed while jump is held, so that a longer press jumps higher.</source>
        <translation>Por quantos segundos um pulo mantém toda a velocidade enquanto o comando é segurado, para que segurar mais pule mais alto.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Tempo de coiote</translation>
    </message>
    <message>
        <source>Set coyote time</source>
        <translation>Definir tempo de coiote</translation>
    </message>
    <message>
        <source>Set coyote time to {value} seconds</source>
        <translation>Definir o tempo de coiote como {value} segundos</translation>
    </message>
    <message>
        <source>For how many seconds it can still jump after running off an edge. 0.1 feels fair.</source>
        <translation>Por quantos segundos ainda pode pular depois de sair de uma beirada. 0.1 dá uma boa sensação.</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Pulo antecipado</translation>
    </message>
    <message>
        <source>Set jump buffer</source>
        <translation>Definir pulo antecipado</translation>
    </message>
    <message>
        <source>Set jump buffer to {value} seconds</source>
        <translation>Definir o pulo antecipado como {value} segundos</translation>
    </message>
    <message>
        <source>How many seconds before landing a press of jump still counts. 0.1 feels fair.</source>
        <translation>Quantos segundos antes de pousar um comando de pulo ainda conta. 0.1 dá uma boa sensação.</translation>
    </message>
    <message>
        <source>Angle of gravity</source>
        <translation>Ângulo da gravidade</translation>
    </message>
    <message>
        <source>Set angle of gravity</source>
        <translation>Definir ângulo da gravidade</translation>
    </message>
    <message>
        <source>Set angle of gravity to {value}</source>
        <translation>Definir o ângulo da gravidade como {value}</translation>
    </message>
    <message>
        <source>The way that it falls: 90 is down and 270 is up. Its left, right and velocity turn with that.</source>
        <translation>Para onde cai: 90 é baixo e 270 é cima. Sua esquerda, sua direita e sua velocidade giram junto.</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Inclinação máx.</translation>
    </message>
    <message>
        <source>Set steepest slope</source>
        <translation>Definir inclinação máxima</translation>
    </message>
    <message>
        <source>Set steepest slope to {value} degrees</source>
        <translation>Definir a inclinação máxima como {value} graus</translation>
    </message>
    <message>
        <source>The steepest that it can walk on, in degrees. It slides down anything steeper.</source>
        <translation>A maior inclinação em que consegue andar, em graus. Escorrega em qualquer uma mais íngreme.</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Altura do degrau</translation>
    </message>
    <message>
        <source>Set step height</source>
        <translation>Definir altura do degrau</translation>
    </message>
    <message>
        <source>Set step height to {value}</source>
        <translation>Definir a altura do degrau como {value}</translation>
    </message>
    <message>
        <source>The highest step that it takes without jumping, in pixels.</source>
        <translation>O degrau mais alto que sobe sem pular, em pixels.</translation>
    </message>
    <message>
        <source>Is on floor</source>
        <translation>Está no chão</translation>
    </message>
    <message>
        <source>Is on the floor</source>
        <translation>Está no chão</translation>
    </message>
    <message>
        <source>Keeps the instances that stand on a solid or a jump-thru.</source>
        <translation>Mantém as instâncias que estão sobre um sólido ou um atravessável.</translation>
    </message>
    <message>
        <source>Is jumping</source>
        <translation>Está pulando</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way up through the air.</source>
        <translation>Mantém as instâncias que estão subindo no ar.</translation>
    </message>
    <message>
        <source>Is falling</source>
        <translation>Está caindo</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way down through the air.</source>
        <translation>Mantém as instâncias que estão descendo no ar.</translation>
    </message>
    <message>
        <source>its left</source>
        <translation>à esquerda</translation>
    </message>
    <message>
        <source>its right</source>
        <translation>à direita</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>de qualquer lado</translation>
    </message>
    <message>
        <source>Is by wall</source>
        <translation>Está junto a parede</translation>
    </message>
    <message>
        <source>Has a wall on {side}</source>
        <translation>Tem uma parede {side}</translation>
    </message>
    <message>
        <source>Keeps the instances that have a solid right beside them: for a wall jump, or to turn an enemy round.</source>
        <translation>Mantém as instâncias que têm um sólido bem ao lado: para pular na parede ou fazer um inimigo dar meia-volta.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Is squeezed</source>
        <translation>Está espremido</translation>
    </message>
    <message>
        <source>Keeps the instances that are caught between solids, with no way out.</source>
        <translation>Mantém as instâncias presas entre sólidos, sem saída.</translation>
    </message>
    <message>
        <source>Can double jump</source>
        <translation>Pode dar pulo duplo</translation>
    </message>
    <message>
        <source>Keeps the instances that have a double jump, and have not used it yet.</source>
        <translation>Mantém as instâncias que têm um pulo duplo e ainda não o usaram.</translation>
    </message>
    <message>
        <source>On jump</source>
        <translation>Ao pular</translation>
    </message>
    <message>
        <source>Runs when it jumps, also for a double jump.</source>
        <translation>Ocorre quando pula, inclusive em um pulo duplo.</translation>
    </message>
    <message>
        <source>On fall</source>
        <translation>Ao cair</translation>
    </message>
    <message>
        <source>Runs when it starts to fall: at the top of a jump, or off an edge.</source>
        <translation>Ocorre quando começa a cair: no alto de um pulo ou de uma beirada.</translation>
    </message>
    <message>
        <source>On landed</source>
        <translation>Ao pousar</translation>
    </message>
    <message>
        <source>Runs when it comes down on a floor.</source>
        <translation>Ocorre quando pousa em um piso.</translation>
    </message>
    <message>
        <source>On started running</source>
        <translation>Ao começar a correr</translation>
    </message>
    <message>
        <source>Runs when it starts to move along the floor, or lands on the run: the time for a running animation.</source>
        <translation>Ocorre quando começa a andar pelo chão, ou pousa correndo: a hora da animação de corrida.</translation>
    </message>
    <message>
        <source>On stopped</source>
        <translation>Ao parar</translation>
    </message>
    <message>
        <source>Runs when it comes to a stand on the floor, or lands without running: the time for a standing animation.</source>
        <translation>Ocorre quando para no chão, ou pousa sem correr: a hora da animação de parado.</translation>
    </message>
    <message>
        <source>On squeezed</source>
        <translation>Ao ser espremido</translation>
    </message>
    <message>
        <source>Runs when a moving solid traps it against another.</source>
        <translation>Ocorre quando um sólido em movimento o prende contra outro.</translation>
    </message>
    <message>
        <source>Fall through</source>
        <translation>Descer através</translation>
    </message>
    <message>
        <source>Fall through the jump-thru</source>
        <translation>Descer pelo atravessável</translation>
    </message>
    <message>
        <source>Drops it through the jump-thru that it stands on. Anywhere else it does nothing.</source>
        <translation>Faz cair pelo atravessável em que está. Em qualquer outro lugar, não faz nada.</translation>
    </message>
    <message>
        <source>Reset double jump</source>
        <translation>Redefinir pulo duplo</translation>
    </message>
    <message>
        <source>Set double jump available to {available}</source>
        <translation>Definir pulo duplo disponível: {available}</translation>
    </message>
    <message>
        <source>Gives it its double jump back while it is in the air, or takes that away until it lands.</source>
        <translation>Devolve o pulo duplo enquanto está no ar, ou o retira até pousar.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Disponível</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Runs and jumps, seen from the side. Give its floors and walls the Solid behavior.</source>
        <translation>Corre e pula, visto de lado. Dê o comportamento Sólido aos pisos e às paredes.</translation>
    </message>
    <message>
        <source>Left and Right run, and Up jumps. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>As setas laterais correm, e a seta para cima pula. Para outras teclas, ou para um inimigo, desative isto e use “Simular comando”.</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>pular</translation>
    </message>
    <message>
        <source>Set double jump to {value}</source>
        <translation>Definir pulo duplo: {value}</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>The game ran out of memory. Look for events that create objects or add to a text without end.</source>
        <translation>O jogo ficou sem memória. Procure eventos que criem objetos ou aumentem um texto sem parar.</translation>
    </message>
    <message>
        <source>The game stopped because of a fault in Topple: {0}</source>
        <translation>O jogo parou por causa de uma falha do Topple: {0}</translation>
    </message>
    <message>
        <source>No sound device could be opened, so the game plays without sound.</source>
        <translation>Não foi possível abrir um dispositivo de som, então o jogo fica sem som.</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it is not heard.</source>
        <translation>O som “{0}” está danificado, então não é ouvido.</translation>
    </message>
    <message>
        <source>What the game stores will not be kept. {0}</source>
        <translation>O que o jogo armazenar não será mantido. {0}</translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be moved out of the way.</source>
        <translation>O arquivo está danificado e não pode ser tirado do lugar.</translation>
    </message>
    <message>
        <source>The game&apos;s stored data is damaged, so it starts without. The old file is kept as {0}</source>
        <translation>Os dados armazenados do jogo estão danificados, então ele começa sem eles. O arquivo antigo foi guardado como {0}</translation>
    </message>
    <message>
        <source>{0} could not be removed: {1}.</source>
        <translation>Não foi possível remover {0}: {1}.</translation>
    </message>
</context>
<context>
    <name>PolygonDialog</name>
    <message>
        <source>Remove point</source>
        <translation>Remover ponto</translation>
    </message>
    <message>
        <source>Use no polygon</source>
        <translation>Não usar polígono</translation>
    </message>
    <message>
        <source>Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.</source>
        <translation>Arraste os pontos para ajustá-los à imagem. Clique em outro lugar para adicionar um ponto; o botão direito remove um.</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover ponto</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Adicionar ponto</translation>
    </message>
    <message>
        <source>Polygon of %1</source>
        <translation>Polígono de %1</translation>
    </message>
    <message>
        <source>This shape can have at most %1 points.</source>
        <translation>Esta forma pode ter no máximo %1 pontos.</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>Change {0}</source>
        <translation>Alterar {0}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>When you change it, everything that uses it follows.</source>
        <translation>Se você o alterar, tudo o que o usa acompanha.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>Remover {0}</translation>
    </message>
    <message>
        <source>These events use {0}, and will not work without it:</source>
        <translation>Estes eventos usam {0} e deixarão de funcionar:</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Rename behavior</source>
        <translation>Renomear comportamento</translation>
    </message>
    <message>
        <source>Remove behavior</source>
        <translation>Remover comportamento</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>Remover variável</translation>
    </message>
    <message>
        <source>A constant: events cannot change it.</source>
        <translation>Uma constante: os eventos não podem alterá-la.</translation>
    </message>
    <message>
        <source>The value that it starts with.</source>
        <translation>O valor com que ela começa.</translation>
    </message>
    <message>
        <source>Edit variable…</source>
        <translation>Editar variável…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>In pixels from the layout&apos;s top left corner. X runs right and Y down.</source>
        <translation>Em pixels, a partir do canto superior esquerdo da cena. X cresce para a direita e Y para baixo.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>Em graus, no sentido horário.</translation>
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
        <translation>O valor salvo não pode ser usado: {0} Defina-o de novo.</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another image.</source>
        <translation>A imagem “{0}” está ausente. Escolha outra.</translation>
    </message>
    <message>
        <source>“{0}” is damaged. Choose another image.</source>
        <translation>A imagem “{0}” está danificada. Escolha outra.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Layers higher in the list are drawn in front.</source>
        <translation>As camadas mais acima na lista são desenhadas na frente.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Vários</translation>
    </message>
    <message>
        <source>Edit on several lines</source>
        <translation>Editar em várias linhas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Desenhar…</translation>
    </message>
    <message>
        <source>{0} points</source>
        <translation>{0} pontos</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Área visível</translation>
    </message>
    <message>
        <source>How much of a layout the player sees at once, in pixels.</source>
        <translation>Quanto de uma cena o jogador vê de uma vez, em pixels.</translation>
    </message>
    <message>
        <source>First layout</source>
        <translation>Primeira cena</translation>
    </message>
    <message>
        <source>The layout that the game starts with.</source>
        <translation>A cena em que o jogo começa.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>How fast bodies gain speed as they fall, in pixels per second each second. Y points down.</source>
        <translation>A rapidez com que os corpos ganham velocidade ao cair, em pixels por segundo a cada segundo. Y aponta para baixo.</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Passo de tempo</translation>
    </message>
    <message>
        <source>Fixed plays the same on every computer. Variable follows the time that each frame really took.</source>
        <translation>Fixo funciona igual em todo computador. Variável segue o tempo que cada quadro realmente levou.</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>Iterações de velocidade</translation>
    </message>
    <message>
        <source>More make tall stacks steadier, and the game slower.</source>
        <translation>Mais iterações deixam pilhas altas mais firmes, e o jogo mais lento.</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>Iterações de posição</translation>
    </message>
    <message>
        <source>More keep bodies from sinking into each other, and make the game slower.</source>
        <translation>Mais iterações evitam que os corpos afundem uns nos outros, e deixam o jogo mais lento.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>The area that the view can scroll over, in pixels.</source>
        <translation>A área que a câmera pode percorrer, em pixels.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>The color behind all layers.</source>
        <translation>A cor atrás de todas as camadas.</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Folha de eventos</translation>
    </message>
    <message>
        <source>The events that run while this layout is played.</source>
        <translation>Os eventos executados enquanto esta cena é jogada.</translation>
    </message>
    <message>
        <source>(No event sheet)</source>
        <translation>(Sem folha de eventos)</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaxe</translation>
    </message>
    <message>
        <source>How far the layer follows the scrolling view: 1 fully, 0.5 like distant hills, 0 not at all, like a score.</source>
        <translation>O quanto a camada acompanha a rolagem da câmera: 1 totalmente, 0.5 como colinas distantes, 0 nada, como um placar.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>The name of your game.</source>
        <translation>O nome do seu jogo.</translation>
    </message>
    <message>
        <source>There is no layout “{0}”. Choose another.</source>
        <translation>Não existe a cena “{0}”. Escolha outra.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>Variáveis globais</translation>
    </message>
    <message>
        <source>Add a variable to remember a value, such as the score.</source>
        <translation>Adicione uma variável para guardar um valor, como a pontuação.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”. Choose another.</source>
        <translation>Não existe a folha de eventos “{0}”. Escolha outra.</translation>
    </message>
    <message>
        <source>Select something in the layout to see its properties here.</source>
        <translation>Selecione algo na cena para ver as propriedades aqui.</translation>
    </message>
    <message>
        <source>Layer of {0}</source>
        <translation>Camada de {0}</translation>
    </message>
    <message>
        <source>These events run in: {0}</source>
        <translation>Estes eventos são executados em: {0}</translation>
    </message>
    <message>
        <source>The width and the height in pixels. A negative one mirrors the picture.</source>
        <translation>A largura e a altura em pixels. Um valor negativo espelha a imagem.</translation>
    </message>
    <message>
        <source>Show in event sheet “{0}”</source>
        <translation>Mostrar na folha de eventos “{0}”</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>Editar filtros…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>{0} (missing)</source>
        <translation>{0} (ausente)</translation>
    </message>
    <message>
        <source>Physics: material</source>
        <translation>Física: material</translation>
    </message>
    <message>
        <source>Physics: collisions</source>
        <translation>Física: colisões</translation>
    </message>
    <message>
        <source>Physics: motion</source>
        <translation>Física: movimento</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 ponto</translation>
    </message>
    <message>
        <source>Edit body…</source>
        <translation>Editar corpo…</translation>
    </message>
    <message>
        <source>Edit body (1)…</source>
        <translation>Editar corpo (1)…</translation>
    </message>
    <message>
        <source>Edit body ({0})…</source>
        <translation>Editar corpo ({0})…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Subpassos</translation>
    </message>
    <message>
        <source>Splits each frame&apos;s physics into this many steps. More make joints and chains firmer, and the game slower.</source>
        <translation>Divide a física de cada quadro nesta quantidade de passos. Mais passos deixam juntas e correntes mais firmes, e o jogo mais lento.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Compatibilidade</translation>
    </message>
    <message>
        <source>Collision filters</source>
        <translation>Filtros de colisão</translation>
    </message>
    <message>
        <source>Edit collision filters…</source>
        <translation>Editar filtros de colisão…</translation>
    </message>
    <message>
        <source>Filters let bodies pass through each other. Click the pencil to make one.</source>
        <translation>Os filtros deixam os corpos se atravessarem. Clique no lápis para criar um.</translation>
    </message>
    <message>
        <source>by density</source>
        <translation>pela densidade</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
    <message>
        <source>as placed</source>
        <translation>como colocada</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>rígida</translation>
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
        <translation>Nenhuma junta tem tag ainda</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interativa</translation>
    </message>
    <message>
        <source>Whether the player can click, touch and drag what is on it.</source>
        <translation>Se o jogador pode clicar, tocar e arrastar o que está nela.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>From 0, which cannot be seen, to 100, which is solid.</source>
        <translation>De 0, invisível, a 100, opaca.</translation>
    </message>
    <message>
        <source>A color that fills the view behind what is on this layer. One that is partly clear dims the layers below.</source>
        <translation>Uma cor que preenche a tela atrás do que está nesta camada. Se for semitransparente, atenua as camadas de baixo.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>In the game, 2 shows the layer twice as large, about the middle of the view.</source>
        <translation>No jogo, 2 mostra a camada com o dobro do tamanho, a partir do centro da câmera.</translation>
    </message>
    <message>
        <source>How far the layer is turned in the game, about the middle of the view. In degrees, clockwise.</source>
        <translation>O quanto a camada é girada no jogo, em torno do centro da câmera. Em graus, no sentido horário.</translation>
    </message>
    <message>
        <source>It is shown in: {0}</source>
        <translation>Ela aparece em: {0}</translation>
    </message>
    <message>
        <source>These layouts do not have it yet: {0}</source>
        <translation>Estas cenas ainda não a têm: {0}</translation>
    </message>
    <message>
        <source>New layouts get it by themselves.</source>
        <translation>Novas cenas a recebem automaticamente.</translation>
    </message>
    <message>
        <source>Add it to every layout</source>
        <translation>Adicionar a todas as cenas</translation>
    </message>
    <message>
        <source>This is the global layer of “{0}”. Its settings, and what is on it there, are edited in that layout. What you place on it here is only in this one.</source>
        <translation>Esta é a camada global de “{0}”. Suas configurações, e o que há nela lá, são editadas naquela cena. O que você colocar nela aqui fica só nesta.</translation>
    </message>
    <message>
        <source>Edit it in “{0}”</source>
        <translation>Editar em “{0}”</translation>
    </message>
    <message>
        <source>Scrolling and zoom</source>
        <translation>Rolagem e zoom</translation>
    </message>
    <message>
        <source>Other layouts</source>
        <translation>Outras cenas</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Every layout that has a layer of this name shows what is on this one: one score display for all levels.</source>
        <translation>Toda cena que tem uma camada com este nome mostra o que há nesta: um só placar para todas as fases.</translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation>Ir para {0}</translation>
    </message>
    <message>
        <source>1 animation</source>
        <translation>1 animação</translation>
    </message>
    <message>
        <source>{0} animations</source>
        <translation>{0} animações</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Your own mark for this release of the game, such as 1.2. Events can show it.</source>
        <translation>Sua identificação para esta versão do jogo, como 1.2. Os eventos podem mostrá-la.</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>Pixel art</translation>
    </message>
    <message>
        <source>Images keep their sharp, square pixels when they are enlarged, and are not smoothed.</source>
        <translation>As imagens mantêm os pixels nítidos e quadrados quando ampliadas, sem suavização.</translation>
    </message>
    <message>
        <source>Unbounded scrolling</source>
        <translation>Rolagem sem limites</translation>
    </message>
    <message>
        <source>The view may scroll past the layout&apos;s edges, as in an endless runner.</source>
        <translation>A câmera pode passar das bordas da cena, como em um jogo de corrida infinita.</translation>
    </message>
    <message>
        <source>It is included in: {0}</source>
        <translation>Ela é incluída em: {0}</translation>
    </message>
    <message>
        <source>No layout runs these events. Choose this sheet in a layout&apos;s properties, or include it in another sheet. Its functions and global variables work from anywhere.</source>
        <translation>Nenhuma cena executa estes eventos. Escolha esta folha nas propriedades de uma cena ou inclua-a em outra folha. Suas funções e variáveis globais funcionam de qualquer lugar.</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another file.</source>
        <translation>O arquivo “{0}” está ausente. Escolha outro.</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>Visível no jogo</translation>
    </message>
    <message>
        <source>Whether the player sees the layer when the layout starts. The eye in Layers hides it only in the editor.</source>
        <translation>Se o jogador vê a camada quando a cena começa. O olho em Camadas só a oculta no editor.</translation>
    </message>
    <message>
        <source>Stays on screen</source>
        <translation>Fixa na tela</translation>
    </message>
    <message>
        <source>For a score: the layer keeps its place while the view scrolls. This sets its parallax to 0.</source>
        <translation>Para um placar: a camada fica no lugar enquanto a câmera se move. Isto define a paralaxe como 0.</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Localizar referências</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>In the editor, clicks pass through it, so it cannot be moved by mistake.</source>
        <translation>No editor, os cliques a atravessam, para que não seja movida por engano.</translation>
    </message>
    <message>
        <source>Construct is for games that were made there: an impulse acts at once, Set position throws a body for one frame, On collision fires for any overlap, gravity lasts from layout to layout, and the pointer reaches hidden layers.</source>
        <translation>Construct é para jogos feitos nele: um impulso age na hora, “Definir posição” arremessa um corpo por um quadro, “Ao colidir” dispara em qualquer sobreposição, a gravidade continua de uma cena para outra, e o ponteiro alcança camadas ocultas.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>How the game is fitted to the player&apos;s window. Letterbox shows all of it, between bars. Whole number keeps pixel art even. Fill has no bars, and cuts off the edges.</source>
        <translation>Como o jogo se ajusta à janela de quem joga. Com faixas mostra tudo, entre faixas pretas. Número inteiro mantém a pixel art uniforme. Preencher não deixa faixas e corta as bordas.</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>The game starts in fullscreen. In a browser, that waits for the first click or key.</source>
        <translation>O jogo começa em tela cheia. No navegador, isso espera o primeiro clique ou tecla.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ícone</translation>
    </message>
    <message>
        <source>The picture on the game&apos;s window, or on its tab in a browser.</source>
        <translation>A imagem da janela do jogo, ou da aba dele no navegador.</translation>
    </message>
    <message>
        <source>Exported game</source>
        <translation>Jogo exportado</translation>
    </message>
</context>
<context>
    <name>PushPreview</name>
    <message>
        <source>This gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>Isto dá a %1 (massa %2) uma velocidade de %3 px/s.</translation>
    </message>
    <message>
        <source>Applied for one second, this gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>Aplicado por um segundo, isto dá a %1 (massa %2) uma velocidade de %3 px/s.</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try a strength such as 5.</source>
        <translation>Um empurrão de 0 não faz nada. Tente uma intensidade como 5.</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try -5 for Y to push up, or 5 for X to push right.</source>
        <translation>Um empurrão de 0 não faz nada. Tente -5 em Y para empurrar para cima, ou 5 em X para a direita.</translation>
    </message>
    <message>
        <source>%1 is not a dynamic body, so a push does not move it.</source>
        <translation>%1 não é um corpo dinâmico, então um empurrão não o move.</translation>
    </message>
    <message>
        <source>Its top speed holds it to %1 px/s.</source>
        <translation>Sua velocidade limite o mantém em %1 px/s.</translation>
    </message>
</context>
<context>
    <name>Removal</name>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>1 placed instance is deleted with it.</source>
        <translation>1 instância colocada será excluída junto.</translation>
    </message>
    <message>
        <source>%1 placed instances are deleted with it.</source>
        <translation>%1 instâncias colocadas serão excluídas junto.</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1, evento %2</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>Estes eventos o usam. Eles ficam e são marcados como problemas:</translation>
    </message>
    <message>
        <source>All its events are deleted with it.</source>
        <translation>Todos os seus eventos serão excluídos junto.</translation>
    </message>
    <message>
        <source>These layouts are left without an event sheet:</source>
        <translation>Estas cenas ficarão sem folha de eventos:</translation>
    </message>
    <message>
        <source>It is taken out of these assemblies:</source>
        <translation>Será retirado destas montagens:</translation>
    </message>
    <message>
        <source>These sheets include it, which is marked as a problem:</source>
        <translation>Estas folhas a incluem, o que será marcado como problema:</translation>
    </message>
    <message>
        <source>Other layouts lose what is on its global layers:</source>
        <translation>Outras cenas perderão o que está nas suas camadas globais:</translation>
    </message>
    <message>
        <source>Its members stay. Unless they have values of their own, they lose:</source>
        <translation>Os membros ficam. A menos que tenham valores próprios, eles perdem:</translation>
    </message>
    <message>
        <source>These objects use it, and are left without it:</source>
        <translation>Estes objetos o usam e ficarão sem ele:</translation>
    </message>
    <message>
        <source>It leaves its container, where it is with:</source>
        <translation>Ele sai do contêiner, onde está com:</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Replace object</source>
        <translation>Substituir objeto</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Em</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>Linhas selecionadas</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Toda a folha %1</translation>
    </message>
    <message>
        <source>Every event sheet</source>
        <translation>Todas as folhas de eventos</translation>
    </message>
    <message>
        <source>Conditions and actions that will change: %1. Layouts stay as they are.</source>
        <translation>Condições e ações que vão mudar: %1. As cenas ficam como estão.</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the picture</source>
        <translation>Redimensionar a imagem</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Altura</translation>
    </message>
    <message>
        <source>Stays in the middle</source>
        <translation>Fica no centro</translation>
    </message>
    <message>
        <source>Stays at the bottom</source>
        <translation>Fica embaixo</translation>
    </message>
    <message>
        <source>Stays at the top left</source>
        <translation>Fica no canto superior esquerdo</translation>
    </message>
    <message>
        <source>Stretches to fit</source>
        <translation>Estica para caber</translation>
    </message>
    <message>
        <source>The &amp;drawing</source>
        <translation>O &amp;desenho</translation>
    </message>
    <message>
        <source>&amp;All frames of this animation</source>
        <translation>&amp;Todos os quadros desta animação</translation>
    </message>
    <message>
        <source>Tiles and letters are counted row by row. To keep them in their places, change only the height.</source>
        <translation>Tiles e letras são contados linha por linha. Para mantê-los no lugar, mude só a altura.</translation>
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
        <translation>Redimensionar instâncias</translation>
    </message>
    <message>
        <source>Width %1, height %2. Shift keeps the proportions, Esc cancels.</source>
        <translation>Largura %1, altura %2. Shift mantém as proporções, Esc cancela.</translation>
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
        <translation>Mantém o objeto girando: uma serra, um moinho, um asteroide.</translation>
    </message>
    <message>
        <source>Degrees per second, clockwise. A negative speed turns it the other way.</source>
        <translation>Graus por segundo, no sentido horário. Uma velocidade negativa gira para o outro lado.</translation>
    </message>
    <message>
        <source>How much is added to the speed in each second.</source>
        <translation>Quanto é somado à velocidade a cada segundo.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Whether it spins.</source>
        <translation>Se ele gira.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidade</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>A velocidade é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in degrees per second, passes the test.</source>
        <translation>Mantém as instâncias cuja velocidade, em graus por segundo, passa no teste.</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Definir velocidade</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>Definir aceleração</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>Definir a velocidade como {value}</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>Definir a aceleração como {value}</translation>
    </message>
</context>
<context>
    <name>RotateTool</name>
    <message>
        <source>Rotate instances</source>
        <translation>Girar instâncias</translation>
    </message>
    <message>
        <source>Angle %1°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>Ângulo %1°. Shift gira em passos de 5°, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>RowNames</name>
    <message>
        <source>No conditions</source>
        <translation>Sem condições</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, e </translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Comentário: %1</translation>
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
        <translation>Ações: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Bookmarked</source>
        <translation>Com marcador</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
</context>
<context>
    <name>RubberBandTool</name>
    <message>
        <source>Selected: %1</source>
        <translation>Selecionadas: %1</translation>
    </message>
</context>
<context>
    <name>Scaling</name>
    <message>
        <source>Letterbox</source>
        <translation>Com faixas</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número inteiro</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
</context>
<context>
    <name>ScrollTo</name>
    <message>
        <source>Scroll to</source>
        <translation>Seguir com a câmera</translation>
    </message>
    <message>
        <source>Makes the view follow it, and can shake the view. With several, it looks between them.</source>
        <translation>Faz a câmera segui-lo e pode fazê-la tremer. Com vários, ela aponta para o meio deles.</translation>
    </message>
    <message>
        <source>About how many seconds the view trails behind it. With 0 it keeps up exactly.</source>
        <translation>Cerca de quantos segundos a câmera se atrasa em relação a ele. Com 0, acompanha exatamente.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavização</translation>
    </message>
    <message>
        <source>Whether the view follows it.</source>
        <translation>Se a câmera o segue.</translation>
    </message>
    <message>
        <source>Set smoothing</source>
        <translation>Definir suavização</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Tremer</translation>
    </message>
    <message>
        <source>Shake the view by {magnitude} pixels for {seconds} seconds</source>
        <translation>Tremer a câmera em {magnitude} pixels por {seconds} segundos</translation>
    </message>
    <message>
        <source>Jolts the view about, as an explosion would. Layers with no parallax keep still.</source>
        <translation>Sacode a câmera, como em uma explosão. Camadas sem paralaxe ficam paradas.</translation>
    </message>
    <message>
        <source>Pixels, at most</source>
        <translation>Pixels, no máximo</translation>
    </message>
    <message>
        <source>Die down</source>
        <translation>Diminuir aos poucos</translation>
    </message>
    <message>
        <source>Is shaking</source>
        <translation>Está tremendo</translation>
    </message>
    <message>
        <source>The view is shaking</source>
        <translation>A câmera está tremendo</translation>
    </message>
    <message>
        <source>True until a shake has ended.</source>
        <translation>Verdadeiro até o tremor terminar.</translation>
    </message>
    <message>
        <source>Set smoothing to {value} seconds</source>
        <translation>Definir a suavização como {value} segundos</translation>
    </message>
</context>
<context>
    <name>Sentence</name>
    <message>
        <source>Every frame</source>
        <translation>A cada quadro</translation>
    </message>
    <message>
        <source>Whenever its parent runs</source>
        <translation>Sempre que o evento pai é executado</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Adicionar evento</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Adicionar condição</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Adicionar ação</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>(padrão)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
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
        <translation>Variável global {name} = {value}</translation>
    </message>
    <message>
        <source>Static variable {name} = {value}</source>
        <translation>Variável estática {name} = {value}</translation>
    </message>
    <message>
        <source>Local variable {name} = {value}</source>
        <translation>Variável local {name} = {value}</translation>
    </message>
    <message>
        <source>This version of Topple cannot run this event. It is kept as it is.</source>
        <translation>Esta versão do Topple não consegue executar este evento. Ele é mantido como está.</translation>
    </message>
    <message>
        <source>Whenever it is called</source>
        <translation>Sempre que é chamada</translation>
    </message>
    <message>
        <source>Add event to group</source>
        <translation>Adicionar evento ao grupo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aberto</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Recolhido</translation>
    </message>
    <message>
        <source>1 event folded</source>
        <translation>1 evento recolhido</translation>
    </message>
    <message>
        <source>%1 events folded</source>
        <translation>%1 eventos recolhidos</translation>
    </message>
    <message>
        <source>Function {name}</source>
        <translation>Função {name}</translation>
    </message>
    <message>
        <source>returns a number</source>
        <translation>retorna um número</translation>
    </message>
    <message>
        <source>returns a text</source>
        <translation>retorna um texto</translation>
    </message>
    <message>
        <source>copies picked</source>
        <translation>copia a seleção</translation>
    </message>
    <message>
        <source>Call {function}</source>
        <translation>Chamar {function}</translation>
    </message>
    <message>
        <source>inactive at the start</source>
        <translation>inativo no início</translation>
    </message>
    <message>
        <source>Include {name}</source>
        <translation>Incluir {name}</translation>
    </message>
    <message>
        <source>Not true:</source>
        <translation>É falso:</translation>
    </message>
</context>
<context>
    <name>SheetEditing</name>
    <message>
        <source>Add sub-event</source>
        <translation>Adicionar subevento</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Adicionar evento</translation>
    </message>
    <message>
        <source>Add Else</source>
        <translation>Adicionar Senão</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>Adicionar comentário</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Adicionar variável</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Adicionar condição</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Adicionar ação</translation>
    </message>
    <message>
        <source>This version of Topple cannot edit this event. You can move, disable or delete it.</source>
        <translation>Esta versão do Topple não consegue editar este evento. Você pode movê-lo, desativá-lo ou excluí-lo.</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Editar condição</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>Editar ação</translation>
    </message>
    <message>
        <source>Edit comment</source>
        <translation>Editar comentário</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Editar variável</translation>
    </message>
    <message>
        <source>Invert condition</source>
        <translation>Inverter condição</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>Desativar ou ativar</translation>
    </message>
    <message>
        <source>Move in event sheet</source>
        <translation>Mover na folha de eventos</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Change OR block</source>
        <translation>Alterar bloco OU</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Adicionar grupo</translation>
    </message>
    <message>
        <source>Put in a group</source>
        <translation>Colocar em um grupo</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Adicionar função</translation>
    </message>
    <message>
        <source>There is no other event sheet to include. Add one in the Project panel first.</source>
        <translation>Não há outra folha de eventos para incluir. Primeiro adicione uma no painel Projeto.</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>Incluir folha</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>Editar grupo</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>Editar função</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>Adicionar marcador</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>Remover marcador</translation>
    </message>
    <message>
        <source>Other events still use this</source>
        <translation>Outros eventos ainda usam isto</translation>
    </message>
    <message>
        <source>Those events stay, and are marked as problems.</source>
        <translation>Esses eventos ficam e são marcados como problemas.</translation>
    </message>
    <message>
        <source>Those events are marked as problems until you paste it where they can reach it.</source>
        <translation>Esses eventos são marcados como problemas até você colar isto onde eles possam alcançar.</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>Events are the rules of your game: when something happens, do something.

Click “Add event”, or press E, and choose what has to happen. Then add the actions.</source>
        <translation>Os eventos são as regras do seu jogo: quando algo acontecer, faça algo.

Clique em “Adicionar evento”, ou pressione E, e escolha o que precisa acontecer. Depois, adicione as ações.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Ainda não há eventos</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>This sheet is damaged</source>
        <translation>Esta folha está danificada</translation>
    </message>
    <message>
        <source>%1

Its file is left as it is. Mend it, or try File › Restore earlier version.</source>
        <translation>%1

O arquivo fica como está. Conserte-o ou tente Arquivo › Restaurar versão anterior.</translation>
    </message>
</context>
<context>
    <name>Sine</name>
    <message>
        <source>Left and right</source>
        <translation>Esquerda e direita</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Cima e baixo</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>Para a frente e para trás</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>Only a value</source>
        <translation>Só um valor</translation>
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
        <translation>Subindo (dente de serra)</translation>
    </message>
    <message>
        <source>Falling (reverse sawtooth)</source>
        <translation>Descendo (serra invertida)</translation>
    </message>
    <message>
        <source>Jumping (square)</source>
        <translation>Em saltos (quadrada)</translation>
    </message>
    <message>
        <source>What goes to and fro.</source>
        <translation>O que vai e volta.</translation>
    </message>
    <message>
        <source>How it gets from one end to the other.</source>
        <translation>Como vai de uma ponta à outra.</translation>
    </message>
    <message>
        <source>The seconds that it takes to go there and back.</source>
        <translation>Os segundos que leva para ir e voltar.</translation>
    </message>
    <message>
        <source>How far it goes each way: in pixels, degrees or steps of opacity.</source>
        <translation>Até onde vai para cada lado: em pixels, graus ou pontos de opacidade.</translation>
    </message>
    <message>
        <source>Each instance adds a random amount up to this, so that they differ.</source>
        <translation>Cada instância soma um valor aleatório até este, para que fiquem diferentes.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Random period</source>
        <translation>Período aleatório</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avanço inicial</translation>
    </message>
    <message>
        <source>How many seconds into the wave it starts.</source>
        <translation>Em que segundo da onda ele começa.</translation>
    </message>
    <message>
        <source>Random head start</source>
        <translation>Avanço aleatório</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Random magnitude</source>
        <translation>Amplitude aleatória</translation>
    </message>
    <message>
        <source>Whether the wave goes on. Switched off, it stays where it is.</source>
        <translation>Se a onda continua. Desativado, fica onde está.</translation>
    </message>
    <message>
        <source>How far through the wave it is, from 0 to 1.</source>
        <translation>Em que ponto da onda está, de 0 a 1.</translation>
    </message>
    <message>
        <source>How far it is from the middle now, between minus and plus the magnitude.</source>
        <translation>A que distância está do centro agora, entre menos e mais a amplitude.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>O valor é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose distance from the middle passes the test.</source>
        <translation>Mantém as instâncias cuja distância do centro passa no teste.</translation>
    </message>
    <message>
        <source>Set period</source>
        <translation>Definir período</translation>
    </message>
    <message>
        <source>Set magnitude</source>
        <translation>Definir amplitude</translation>
    </message>
    <message>
        <source>Set cycle position</source>
        <translation>Definir posição no ciclo</translation>
    </message>
    <message>
        <source>Set cycle position to {position}</source>
        <translation>Definir a posição no ciclo como {position}</translation>
    </message>
    <message>
        <source>Position, from 0 to 1</source>
        <translation>Posição, de 0 a 1</translation>
    </message>
    <message>
        <source>Set wave</source>
        <translation>Definir onda</translation>
    </message>
    <message>
        <source>Set movement</source>
        <translation>Definir movimento</translation>
    </message>
    <message>
        <source>Sway from here</source>
        <translation>Oscilar a partir daqui</translation>
    </message>
    <message>
        <source>Makes its present place, size, angle or opacity the middle of the wave. Use it after changing its size or opacity.</source>
        <translation>Torna a posição, o tamanho, o ângulo ou a opacidade atual o centro da onda. Use depois de mudar o tamanho ou a opacidade.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Makes it sway, bob or pulse: a moving platform, a floating coin.</source>
        <translation>Faz balançar, flutuar ou pulsar: uma plataforma móvel, uma moeda flutuante.</translation>
    </message>
    <message>
        <source>Set period to {value} seconds</source>
        <translation>Definir o período como {value} segundos</translation>
    </message>
    <message>
        <source>Set magnitude to {value}</source>
        <translation>Definir a amplitude como {value}</translation>
    </message>
    <message>
        <source>Set wave to {value}</source>
        <translation>Definir a onda como {value}</translation>
    </message>
    <message>
        <source>Set movement to {value}</source>
        <translation>Definir o movimento como {value}</translation>
    </message>
</context>
<context>
    <name>SliceDialog</name>
    <message>
        <source>Slice a sprite sheet</source>
        <translation>Fatiar uma folha de sprites</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>Adicionar quadros</translation>
    </message>
    <message>
        <source>To take only some of the frames, click them or drag over them.</source>
        <translation>Para usar só alguns quadros, clique neles ou arraste sobre eles.</translation>
    </message>
    <message>
        <source>Frames chosen: %1</source>
        <translation>Quadros escolhidos: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Largura do quadro</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Altura do quadro</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margem</translation>
    </message>
    <message>
        <source>Gap between frames</source>
        <translation>Espaço entre quadros</translation>
    </message>
    <message>
        <source>The sheet is %1 by %2 pixels.</source>
        <translation>A folha tem %1 por %2 pixels.</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>Slider</source>
        <translation>Barra deslizante</translation>
    </message>
    <message>
        <source>A knob that the player drags to choose a number, such as the volume. A tall one slides up and down.</source>
        <translation>Um botão que o jogador arrasta para escolher um número, como o volume. Se for alta, desliza na vertical.</translation>
    </message>
    <message>
        <source>The number that the knob stands at. It keeps to the range and the steps.</source>
        <translation>O número em que o botão está. Respeita o intervalo e os passos.</translation>
    </message>
    <message>
        <source>The value at the left end, or at the bottom.</source>
        <translation>O valor na ponta esquerda, ou embaixo.</translation>
    </message>
    <message>
        <source>The value at the right end, or at the top.</source>
        <translation>O valor na ponta direita, ou em cima.</translation>
    </message>
    <message>
        <source>How far apart the values are that it stops at. With 0 it stops anywhere.</source>
        <translation>A distância entre os valores em que para. Com 0, para em qualquer lugar.</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>Definir valor</translation>
    </message>
    <message>
        <source>Set value to {value}</source>
        <translation>Definir o valor como {value}</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Set minimum</source>
        <translation>Definir mínimo</translation>
    </message>
    <message>
        <source>Set minimum to {value}</source>
        <translation>Definir o mínimo como {value}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Set maximum</source>
        <translation>Definir máximo</translation>
    </message>
    <message>
        <source>Set maximum to {value}</source>
        <translation>Definir o máximo como {value}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Set step</source>
        <translation>Definir passo</translation>
    </message>
    <message>
        <source>Set step to {value}</source>
        <translation>Definir o passo como {value}</translation>
    </message>
    <message>
        <source>On changing</source>
        <translation>Enquanto muda</translation>
    </message>
    <message>
        <source>Runs for each new value while the player moves the knob.</source>
        <translation>Ocorre para cada novo valor enquanto o jogador move o botão.</translation>
    </message>
    <message>
        <source>On changed</source>
        <translation>Ao mudar</translation>
    </message>
    <message>
        <source>Runs when the player lets go of the knob at a new value, or moves it with a key.</source>
        <translation>Ocorre quando o jogador solta o botão em um novo valor, ou o move com uma tecla.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>O valor é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose value passes the test.</source>
        <translation>Mantém as instâncias cujo valor passa no teste.</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Solid tags</source>
        <translation>Tags do sólido</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Makes it a floor or a wall for Platform, 8 Direction and the other movements. Physics bodies take no notice of it.</source>
        <translation>Faz dele um piso ou uma parede para Plataforma, 8 direções e os outros movimentos. Corpos de Física o ignoram.</translation>
    </message>
    <message>
        <source>While this is off, everything passes through: an open door.</source>
        <translation>Enquanto desativado, tudo o atravessa: uma porta aberta.</translation>
    </message>
    <message>
        <source>Words with spaces between, by which a movement can choose the solids that stop it.</source>
        <translation>Palavras separadas por espaços, pelas quais um movimento pode escolher os sólidos que o barram.</translation>
    </message>
    <message>
        <source>Set solid tags</source>
        <translation>Definir tags do sólido</translation>
    </message>
    <message>
        <source>Set solid tags to {tags}</source>
        <translation>Definir as tags do sólido como {tags}</translation>
    </message>
    <message>
        <source>Jump-thru</source>
        <translation>Atravessável</translation>
    </message>
    <message>
        <source>A floor for Platform that can be jumped through from below.</source>
        <translation>Um piso para Plataforma que pode ser atravessado pulando por baixo.</translation>
    </message>
    <message>
        <source>While this is off, everything falls through.</source>
        <translation>Enquanto desativado, tudo cai através dele.</translation>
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
        <translation>O contorno com que colide, e que é desenhado quando não há imagem.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>An outline of your own, used instead of the shape.</source>
        <translation>Um contorno seu, usado no lugar da forma.</translation>
    </message>
    <message>
        <source>{0} has no image point {1}.</source>
        <translation>{0} não tem o ponto de imagem {1}.</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>Pontos de imagem</translation>
    </message>
    <message>
        <source>Named places on it, such as a muzzle or a thruster, for events to use.</source>
        <translation>Lugares com nome, como o cano de uma arma ou um propulsor, para os eventos usarem.</translation>
    </message>
    <message>
        <source>The X of one of its image points, in the layout.</source>
        <translation>O X de um de seus pontos de imagem, na cena.</translation>
    </message>
    <message>
        <source>The Y of one of its image points, in the layout.</source>
        <translation>O Y de um de seus pontos de imagem, na cena.</translation>
    </message>
    <message>
        <source>{0} has no animation “{1}”.</source>
        <translation>{0} não tem a animação “{1}”.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Play from</source>
        <translation>Reproduzir desde</translation>
    </message>
    <message>
        <source>the beginning</source>
        <translation>o início</translation>
    </message>
    <message>
        <source>the current frame</source>
        <translation>o quadro atual</translation>
    </message>
    <message>
        <source>No frame of the animation “{0}” has the tag “{1}”.</source>
        <translation>Nenhum quadro da animação “{0}” tem a tag “{1}”.</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animações</translation>
    </message>
    <message>
        <source>Named runs of pictures, such as a walk or a blast. They take the place of the image.</source>
        <translation>Sequências de imagens com nome, como uma caminhada ou explosão. Elas substituem a imagem.</translation>
    </message>
    <message>
        <source>Starting animation</source>
        <translation>Animação inicial</translation>
    </message>
    <message>
        <source>The animation that it plays at first. Left empty, the first in the list.</source>
        <translation>A animação reproduzida no início. Se vazio, a primeira da lista.</translation>
    </message>
    <message>
        <source>Starting frame</source>
        <translation>Quadro inicial</translation>
    </message>
    <message>
        <source>The frame that it shows at first, counting from 0.</source>
        <translation>O quadro mostrado no início, contando de 0.</translation>
    </message>
    <message>
        <source>The name of its present animation.</source>
        <translation>O nome da animação atual.</translation>
    </message>
    <message>
        <source>The frame that it shows, counting from 0.</source>
        <translation>O quadro que está mostrando, contando de 0.</translation>
    </message>
    <message>
        <source>How many frames its present animation has.</source>
        <translation>Quantos quadros tem a animação atual.</translation>
    </message>
    <message>
        <source>The tag of the frame that it shows.</source>
        <translation>A tag do quadro que está mostrando.</translation>
    </message>
    <message>
        <source>In frames per second. 0 while the animation is stopped.</source>
        <translation>Em quadros por segundo. 0 enquanto a animação estiver parada.</translation>
    </message>
    <message>
        <source>The speed that its present animation was given in the editor.</source>
        <translation>A velocidade dada à animação atual no editor.</translation>
    </message>
    <message>
        <source>Is playing animation</source>
        <translation>Está reproduzindo animação</translation>
    </message>
    <message>
        <source>Animation is {animation}</source>
        <translation>A animação é {animation}</translation>
    </message>
    <message>
        <source>Keeps the instances that show this animation, even if it has stopped.</source>
        <translation>Mantém as instâncias que mostram esta animação, mesmo que ela tenha parado.</translation>
    </message>
    <message>
        <source>Animation is stopped</source>
        <translation>Animação está parada</translation>
    </message>
    <message>
        <source>Keeps the instances whose animation has finished, or was stopped.</source>
        <translation>Mantém as instâncias cuja animação terminou ou foi parada.</translation>
    </message>
    <message>
        <source>Compare frame</source>
        <translation>Comparar quadro</translation>
    </message>
    <message>
        <source>Animation frame is {op} {value}</source>
        <translation>O quadro da animação é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frame passes the test. The first frame is 0.</source>
        <translation>Mantém as instâncias cujo quadro passa no teste. O primeiro quadro é 0.</translation>
    </message>
    <message>
        <source>Frame has tag</source>
        <translation>Quadro tem tag</translation>
    </message>
    <message>
        <source>Frame has the tag {frameTag}</source>
        <translation>O quadro tem a tag {frameTag}</translation>
    </message>
    <message>
        <source>Keeps the instances that show a frame with this tag.</source>
        <translation>Mantém as instâncias que mostram um quadro com esta tag.</translation>
    </message>
    <message>
        <source>Tag of the frame</source>
        <translation>Tag do quadro</translation>
    </message>
    <message>
        <source>Compare animation speed</source>
        <translation>Comparar velocidade da animação</translation>
    </message>
    <message>
        <source>Animation speed is {op} {value}</source>
        <translation>A velocidade da animação é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frames per second pass the test.</source>
        <translation>Mantém as instâncias cujos quadros por segundo passam no teste.</translation>
    </message>
    <message>
        <source>On animation finished</source>
        <translation>Ao terminar animação</translation>
    </message>
    <message>
        <source>On animation {animation} finished</source>
        <translation>Ao terminar a animação {animation}</translation>
    </message>
    <message>
        <source>Runs when the last frame has had its time. An animation that loops never finishes.</source>
        <translation>Ocorre quando acaba o tempo do último quadro. Uma animação em loop nunca termina.</translation>
    </message>
    <message>
        <source>On any animation finished</source>
        <translation>Ao terminar qualquer animação</translation>
    </message>
    <message>
        <source>Runs when an animation that does not loop has played to its end.</source>
        <translation>Ocorre quando uma animação sem loop chega ao fim.</translation>
    </message>
    <message>
        <source>On frame changed</source>
        <translation>Ao mudar de quadro</translation>
    </message>
    <message>
        <source>Runs whenever it comes to show another frame.</source>
        <translation>Ocorre sempre que passa a mostrar outro quadro.</translation>
    </message>
    <message>
        <source>On tagged frame reached</source>
        <translation>Ao chegar a quadro com tag</translation>
    </message>
    <message>
        <source>On frame {frameTag} reached</source>
        <translation>Ao chegar ao quadro {frameTag}</translation>
    </message>
    <message>
        <source>Runs when it comes to a frame with this tag: for the sound of a footstep, say.</source>
        <translation>Ocorre quando chega a um quadro com esta tag: para o som de um passo, por exemplo.</translation>
    </message>
    <message>
        <source>Set animation</source>
        <translation>Definir animação</translation>
    </message>
    <message>
        <source>Set animation to {animation}</source>
        <translation>Definir a animação como {animation}</translation>
    </message>
    <message>
        <source>Plays an animation at its own speed. If that one is playing already, it just goes on.</source>
        <translation>Reproduz uma animação na velocidade dela. Se ela já estiver em reprodução, apenas continua.</translation>
    </message>
    <message>
        <source>Start animation</source>
        <translation>Iniciar animação</translation>
    </message>
    <message>
        <source>Start the animation from {from}</source>
        <translation>Iniciar a animação desde {from}</translation>
    </message>
    <message>
        <source>Plays its present animation again, or goes on with one that was stopped.</source>
        <translation>Reproduz de novo a animação atual, ou continua uma que foi parada.</translation>
    </message>
    <message>
        <source>Stop animation</source>
        <translation>Parar animação</translation>
    </message>
    <message>
        <source>Stop the animation</source>
        <translation>Parar a animação</translation>
    </message>
    <message>
        <source>Keeps it on the frame that it shows now.</source>
        <translation>Fica no quadro que está mostrando agora.</translation>
    </message>
    <message>
        <source>Set animation speed</source>
        <translation>Definir velocidade da animação</translation>
    </message>
    <message>
        <source>Set animation speed to {speed}</source>
        <translation>Definir a velocidade da animação como {speed}</translation>
    </message>
    <message>
        <source>In frames per second, until another animation is set. Below 0 it plays backward.</source>
        <translation>Em quadros por segundo, até outra animação ser definida. Abaixo de 0, reproduz de trás para a frente.</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Quadros por segundo</translation>
    </message>
    <message>
        <source>Frame number or tag</source>
        <translation>Número ou tag do quadro</translation>
    </message>
    <message>
        <source>Set frame</source>
        <translation>Definir quadro</translation>
    </message>
    <message>
        <source>Set animation frame to {frame}</source>
        <translation>Definir o quadro da animação como {frame}</translation>
    </message>
    <message>
        <source>Shows a frame of its present animation: a number from 0, or a tag in quotes. It plays on from there, unless its speed is 0.</source>
        <translation>Mostra um quadro da animação atual: um número a partir de 0, ou uma tag entre aspas. Ela continua dali, a menos que a velocidade seja 0.</translation>
    </message>
    <message>
        <source>Set frame to repeat from</source>
        <translation>Definir quadro de repetição</translation>
    </message>
    <message>
        <source>Repeat the animation from frame {frame}</source>
        <translation>Repetir a animação desde o quadro {frame}</translation>
    </message>
    <message>
        <source>Where its present animation goes back to when it repeats: a number from 0, or a tag in quotes.</source>
        <translation>Para onde a animação atual volta ao se repetir: um número a partir de 0, ou uma tag entre aspas.</translation>
    </message>
    <message>
        <source>How many image points it has, not counting its origin.</source>
        <translation>Quantos pontos de imagem tem, sem contar a origem.</translation>
    </message>
    <message>
        <source>The project has no image “{0}”.</source>
        <translation>O projeto não tem a imagem “{0}”.</translation>
    </message>
    <message>
        <source>The width of the picture that it shows, before any scaling.</source>
        <translation>A largura da imagem que mostra, antes de qualquer escala.</translation>
    </message>
    <message>
        <source>The height of the picture that it shows, before any scaling.</source>
        <translation>A altura da imagem que mostra, antes de qualquer escala.</translation>
    </message>
    <message>
        <source>Load image</source>
        <translation>Carregar imagem</translation>
    </message>
    <message>
        <source>Load the image {image}</source>
        <translation>Carregar a imagem {image}</translation>
    </message>
    <message>
        <source>Shows one of the project&apos;s image files, such as &quot;hat.png&quot;, in place of its own. An empty name brings its own back.</source>
        <translation>Mostra um dos arquivos de imagem do projeto, como &quot;chapeu.png&quot;, no lugar da sua imagem. Um nome vazio traz a original de volta.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nome do arquivo</translation>
    </message>
    <message>
        <source>Take the image&apos;s size</source>
        <translation>Usar o tamanho da imagem</translation>
    </message>
    <message>
        <source>A picture, an animation or a plain shape: a player, a ball, a crate, a floor.</source>
        <translation>Uma imagem, uma animação ou uma forma simples: um jogador, uma bola, um caixote, um piso.</translation>
    </message>
</context>
<context>
    <name>SpriteFont</name>
    <message>
        <source>A picture of the characters, in a grid of equal cells. Without one, it uses the standard font.</source>
        <translation>Uma imagem dos caracteres, em uma grade de células iguais. Sem ela, usa a fonte padrão.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamanho da célula</translation>
    </message>
    <message>
        <source>The width and height of one character&apos;s cell in the image, in pixels.</source>
        <translation>A largura e a altura da célula de um caractere na imagem, em pixels.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>What the cells show, from left to right and then down. A space skips a cell.</source>
        <translation>O que as células mostram, da esquerda para a direita e depois para baixo. Um espaço pula uma célula.</translation>
    </message>
    <message>
        <source>Narrow characters</source>
        <translation>Caracteres estreitos</translation>
    </message>
    <message>
        <source>For those that do not fill their cell. On each line give a width in pixels, a space and the characters, as in: 6 il.,!</source>
        <translation>Para os que não preenchem a célula. Em cada linha, informe a largura em pixels, um espaço e os caracteres, como em: 6 il.,!</translation>
    </message>
    <message>
        <source>Space width</source>
        <translation>Largura do espaço</translation>
    </message>
    <message>
        <source>The gap between words, in the image&apos;s pixels.</source>
        <translation>O espaço entre palavras, em pixels da imagem.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Uma célula</translation>
    </message>
    <message>
        <source>Set character width</source>
        <translation>Definir largura de caracteres</translation>
    </message>
    <message>
        <source>Set the width of {characters} to {width}</source>
        <translation>Definir a largura de {characters} como {width}</translation>
    </message>
    <message>
        <source>The room that each of these characters takes, in the image&apos;s pixels. A space may be among them.</source>
        <translation>O espaço que cada um destes caracteres ocupa, em pixels da imagem. O caractere de espaço pode estar entre eles.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>The height of one line as it is shown, in pixels.</source>
        <translation>A altura de uma linha como é mostrada, em pixels.</translation>
    </message>
    <message>
        <source>Sprite Font</source>
        <translation>Fonte de sprite</translation>
    </message>
    <message>
        <source>Text whose letters are cut from a picture, for a hand-drawn or pixel look.</source>
        <translation>Texto cujas letras são recortadas de uma imagem, para um visual feito à mão ou pixelado.</translation>
    </message>
    <message>
        <source>Character scale</source>
        <translation>Escala das letras</translation>
    </message>
    <message>
        <source>Enlarges the letters: 2 makes them twice as large.</source>
        <translation>Amplia as letras: 2 dobra o tamanho.</translation>
    </message>
    <message>
        <source>Set character scale</source>
        <translation>Definir escala das letras</translation>
    </message>
    <message>
        <source>Set character scale to {value}</source>
        <translation>Definir a escala das letras como {value}</translation>
    </message>
    <message>
        <source>Character spacing</source>
        <translation>Espaço entre letras</translation>
    </message>
    <message>
        <source>Extra pixels between characters. Below 0, they move closer.</source>
        <translation>Pixels extras entre os caracteres. Abaixo de 0, eles se aproximam.</translation>
    </message>
    <message>
        <source>Set character spacing</source>
        <translation>Definir espaço entre letras</translation>
    </message>
    <message>
        <source>Set character spacing to {value}</source>
        <translation>Definir o espaço entre letras como {value}</translation>
    </message>
</context>
<context>
    <name>Stepping</name>
    <message>
        <source>Fixed</source>
        <translation>Fixo</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variável</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The storage is full, so the value was not kept. A game can keep {0} keys, and {1} MB with its saved games.</source>
        <translation>O armazenamento está cheio, então o valor não foi guardado. Um jogo pode guardar {0} chaves, e {1} MB com os jogos salvos.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Store value</source>
        <translation>Armazenar valor</translation>
    </message>
    <message>
        <source>Store {value} under {key}</source>
        <translation>Armazenar {value} em {key}</translation>
    </message>
    <message>
        <source>Keeps a number or a text until the game is next played, and for good. It can be read back at once. Capital letters count in a key.</source>
        <translation>Guarda um número ou texto para a próxima vez que o jogo for aberto, e para sempre. Pode ser lido na hora. As chaves diferenciam maiúsculas.</translation>
    </message>
    <message>
        <source>Remove value</source>
        <translation>Remover valor</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>Remover {key}</translation>
    </message>
    <message>
        <source>Forgets what is stored under this key.</source>
        <translation>Esquece o que está armazenado nesta chave.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Remove all stored values</source>
        <translation>Remover todos os valores armazenados</translation>
    </message>
    <message>
        <source>Forgets every value that this game has stored. Its saved games stay.</source>
        <translation>Esquece todos os valores que este jogo armazenou. Os jogos salvos ficam.</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>Tem a chave</translation>
    </message>
    <message>
        <source>Has a value under {key}</source>
        <translation>Tem um valor em {key}</translation>
    </message>
    <message>
        <source>True if something is stored under this key, from this run or an earlier one.</source>
        <translation>Verdadeiro se houver algo armazenado nesta chave, desta sessão ou de uma anterior.</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>Comparar valor</translation>
    </message>
    <message>
        <source>The value under {key} {op} {value}</source>
        <translation>O valor em {key} é {op} {value}</translation>
    </message>
    <message>
        <source>Compares what is stored under a key. If nothing is, that counts as 0, or as empty text.</source>
        <translation>Compara o que está armazenado em uma chave. Se não houver nada, conta como 0 ou como texto vazio.</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or 0 if there is none.</source>
        <translation>O número ou texto armazenado em uma chave, ou 0 se não houver nenhum.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or the default if there is none.</source>
        <translation>O número ou texto armazenado em uma chave, ou o padrão se não houver nenhum.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>How many values are stored.</source>
        <translation>Quantos valores estão armazenados.</translation>
    </message>
    <message>
        <source>One of the keys, which are sorted and count from 0. Empty past the last.</source>
        <translation>Uma das chaves, que são ordenadas e contadas a partir de 0. Vazio depois da última.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Armazenamento</translation>
    </message>
    <message>
        <source>Keeps numbers and texts from one run of the game to the next: a high score, the settings, the levels that are open.</source>
        <translation>Guarda números e textos de uma sessão do jogo para a outra: um recorde, as configurações, as fases liberadas.</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Choose a joint&apos;s tag</source>
        <translation>Escolher a tag de uma junta</translation>
    </message>
    <message>
        <source>Choose an element</source>
        <translation>Escolher um elemento</translation>
    </message>
    <message>
        <source>Choose an image point</source>
        <translation>Escolher um ponto de imagem</translation>
    </message>
    <message>
        <source>No joint has a tag yet. Type a new one in quotes.</source>
        <translation>Nenhuma junta tem tag ainda. Digite uma nova entre aspas.</translation>
    </message>
    <message>
        <source>This body is a single shape. Add elements in its properties.</source>
        <translation>Este corpo é uma só forma. Adicione elementos nas propriedades dele.</translation>
    </message>
    <message>
        <source>This object has no image points. Add some in its properties.</source>
        <translation>Este objeto não tem pontos de imagem. Adicione alguns nas propriedades dele.</translation>
    </message>
    <message>
        <source>Choose an animation</source>
        <translation>Escolher uma animação</translation>
    </message>
    <message>
        <source>This object has no animations. Add some in its properties.</source>
        <translation>Este objeto não tem animações. Adicione algumas nas propriedades dele.</translation>
    </message>
    <message>
        <source>Choose one that other events use</source>
        <translation>Escolher entre as que outros eventos usam</translation>
    </message>
    <message>
        <source>No event uses one yet. Type a new one in quotes.</source>
        <translation>Nenhum evento usa uma ainda. Digite uma nova entre aspas.</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Create object</source>
        <translation>Criar objeto</translation>
    </message>
    <message>
        <source>Create {object} at ({x}, {y})</source>
        <translation>Criar {object} em ({x}, {y})</translation>
    </message>
    <message>
        <source>Makes a new instance. The actions after this one apply to it alone.</source>
        <translation>Cria uma instância. As ações seguintes valem só para ela.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>On start of layout</source>
        <translation>Ao iniciar a cena</translation>
    </message>
    <message>
        <source>Runs once, before the layout&apos;s first frame.</source>
        <translation>Ocorre uma vez, antes do primeiro quadro da cena.</translation>
    </message>
    <message>
        <source>On end of layout</source>
        <translation>Ao terminar a cena</translation>
    </message>
    <message>
        <source>Runs once, as the layout is left or restarted.</source>
        <translation>Ocorre uma vez, ao sair da cena ou reiniciá-la.</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>A cada quadro</translation>
    </message>
    <message>
        <source>Always true, so the actions run on each frame: 60 times a second.</source>
        <translation>Sempre verdadeiro, então as ações são executadas a cada quadro: 60 vezes por segundo.</translation>
    </message>
    <message>
        <source>Compare two values</source>
        <translation>Comparar dois valores</translation>
    </message>
    <message>
        <source>{a} is {op} {b}</source>
        <translation>{a} é {op} {b}</translation>
    </message>
    <message>
        <source>Compares any two values. It picks no instances.</source>
        <translation>Compara dois valores quaisquer. Não seleciona instâncias.</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primeiro valor</translation>
    </message>
    <message>
        <source>Second value</source>
        <translation>Segundo valor</translation>
    </message>
    <message>
        <source>Is between values</source>
        <translation>Está entre valores</translation>
    </message>
    <message>
        <source>{value} is between {low} and {high}</source>
        <translation>{value} está entre {low} e {high}</translation>
    </message>
    <message>
        <source>True when a number lies in a range, its ends included.</source>
        <translation>Verdadeiro quando um número está em um intervalo, incluindo os extremos.</translation>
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
        <translation>Senão</translation>
    </message>
    <message>
        <source>Runs when the event just above did not.</source>
        <translation>É executado quando o evento logo acima não foi.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Every X seconds</source>
        <translation>A cada X segundos</translation>
    </message>
    <message>
        <source>Every {seconds} seconds</source>
        <translation>A cada {seconds} segundos</translation>
    </message>
    <message>
        <source>True once each time that many seconds have passed.</source>
        <translation>Verdadeiro uma vez sempre que passam esses segundos.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Trigger once</source>
        <translation>Disparar uma vez</translation>
    </message>
    <message>
        <source>Put it last: the event then runs only on the first frame on which the other conditions hold.</source>
        <translation>Coloque por último: o evento só é executado no primeiro quadro em que as outras condições valem.</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for. Multiply a speed by it.</source>
        <translation>Os segundos que este quadro representa. Multiplique uma velocidade por ele.</translation>
    </message>
    <message>
        <source>The seconds since the game began.</source>
        <translation>Os segundos desde o início do jogo.</translation>
    </message>
    <message>
        <source>The number of frames since the game began, from 0.</source>
        <translation>O número de quadros desde o início do jogo, a partir de 0.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>The game itself: time, variables, loops and layouts.</source>
        <translation>O próprio jogo: tempo, variáveis, loops e cenas.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Cenas</translation>
    </message>
    <message>
        <source>Go to layout</source>
        <translation>Ir para cena</translation>
    </message>
    <message>
        <source>Go to layout {layout}</source>
        <translation>Ir para a cena {layout}</translation>
    </message>
    <message>
        <source>Changes layout when this frame ends. Global variables keep their values.</source>
        <translation>Muda de cena quando este quadro termina. As variáveis globais mantêm seus valores.</translation>
    </message>
    <message>
        <source>Go to next layout</source>
        <translation>Ir para próxima cena</translation>
    </message>
    <message>
        <source>Go to the next layout</source>
        <translation>Ir para a próxima cena</translation>
    </message>
    <message>
        <source>Goes to the layout after this one in the project. After the last, it does nothing.</source>
        <translation>Vai para a cena seguinte a esta no projeto. Depois da última, não faz nada.</translation>
    </message>
    <message>
        <source>Restart layout</source>
        <translation>Reiniciar cena</translation>
    </message>
    <message>
        <source>Restart the layout</source>
        <translation>Reiniciar a cena</translation>
    </message>
    <message>
        <source>Starts this layout afresh when the frame ends. Global variables keep their values.</source>
        <translation>Recomeça esta cena quando o quadro termina. As variáveis globais mantêm seus valores.</translation>
    </message>
    <message>
        <source>The name of the layout that is being played.</source>
        <translation>O nome da cena que está sendo jogada.</translation>
    </message>
    <message>
        <source>The layout&apos;s width, in pixels.</source>
        <translation>A largura da cena, em pixels.</translation>
    </message>
    <message>
        <source>The layout&apos;s height, in pixels.</source>
        <translation>A altura da cena, em pixels.</translation>
    </message>
    <message>
        <source>Scroll to object</source>
        <translation>Levar câmera ao objeto</translation>
    </message>
    <message>
        <source>Scroll to {object}</source>
        <translation>Levar a câmera a {object}</translation>
    </message>
    <message>
        <source>Scroll to position</source>
        <translation>Levar câmera à posição</translation>
    </message>
    <message>
        <source>Scroll to ({x}, {y})</source>
        <translation>Levar a câmera a ({x}, {y})</translation>
    </message>
    <message>
        <source>Centers the view on a point, without leaving the layout.</source>
        <translation>Centraliza a câmera em um ponto, sem sair da cena.</translation>
    </message>
    <message>
        <source>Layer is visible</source>
        <translation>Camada está visível</translation>
    </message>
    <message>
        <source>Layer {layer} is visible</source>
        <translation>A camada {layer} está visível</translation>
    </message>
    <message>
        <source>True while the layer is shown.</source>
        <translation>Verdadeiro enquanto a camada estiver à mostra.</translation>
    </message>
    <message>
        <source>Set layer visible</source>
        <translation>Definir camada visível</translation>
    </message>
    <message>
        <source>Set layer {layer} visible to {visible}</source>
        <translation>Definir a camada {layer} visível: {visible}</translation>
    </message>
    <message>
        <source>Shows or hides a whole layer, such as a menu.</source>
        <translation>Mostra ou oculta uma camada inteira, como um menu.</translation>
    </message>
    <message>
        <source>The X at the center of the view.</source>
        <translation>O X no centro da câmera.</translation>
    </message>
    <message>
        <source>The Y at the center of the view.</source>
        <translation>O Y no centro da câmera.</translation>
    </message>
    <message>
        <source>The width of the view, in pixels.</source>
        <translation>A largura da câmera, em pixels.</translation>
    </message>
    <message>
        <source>The height of the view, in pixels.</source>
        <translation>A altura da câmera, em pixels.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Loops</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Repeat {count} times</source>
        <translation>Repetir {count} vezes</translation>
    </message>
    <message>
        <source>Runs the rest of the event many times in one frame. loopindex counts from 0.</source>
        <translation>Executa o resto do evento várias vezes em um quadro. loopindex conta a partir de 0.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Vezes</translation>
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
        <translation>Executa o resto do evento uma vez para cada instância selecionada, só com ela selecionada.</translation>
    </message>
    <message>
        <source>For each, in order</source>
        <translation>Para cada, em ordem</translation>
    </message>
    <message>
        <source>For each {object}, by {by}, {order}</source>
        <translation>Para cada {object}, por {by}, {order}</translation>
    </message>
    <message>
        <source>Like “For each”, but sorts the instances by a value first.</source>
        <translation>Como “Para cada”, mas antes ordena as instâncias por um valor.</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation>do menor ao maior</translation>
    </message>
    <message>
        <source>highest first</source>
        <translation>do maior ao menor</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>For {name} from {from} to {to}</source>
        <translation>Para {name} de {from} até {to}</translation>
    </message>
    <message>
        <source>Counts from one number to another, both included. loopindex gives the count.</source>
        <translation>Conta de um número a outro, incluindo ambos. loopindex dá a contagem.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Enquanto</translation>
    </message>
    <message>
        <source>Repeats the event, within one frame, until a condition after this one fails.</source>
        <translation>Repete o evento, dentro de um quadro, até que uma condição depois desta falhe.</translation>
    </message>
    <message>
        <source>Stop loop</source>
        <translation>Parar loop</translation>
    </message>
    <message>
        <source>Ends the innermost loop when this pass is over.</source>
        <translation>Encerra o loop mais interno quando esta volta terminar.</translation>
    </message>
    <message>
        <source>The count of the innermost loop.</source>
        <translation>A contagem do loop mais interno.</translation>
    </message>
    <message>
        <source>The count of the “For” loop with this name.</source>
        <translation>A contagem do loop “Para” com este nome.</translation>
    </message>
    <message>
        <source>Pick where</source>
        <translation>Selecionar onde</translation>
    </message>
    <message>
        <source>Pick {object} where {test}</source>
        <translation>Selecionar {object} onde {test}</translation>
    </message>
    <message>
        <source>Tests each instance with any expression, such as Ball.X &gt; 100, and keeps those that pass.</source>
        <translation>Testa cada instância com qualquer expressão, como Bola.X &gt; 100, e mantém as que passam.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Pick a random instance</source>
        <translation>Selecionar instância ao acaso</translation>
    </message>
    <message>
        <source>Pick a random {object}</source>
        <translation>Selecionar {object} ao acaso</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, by chance.</source>
        <translation>Mantém uma das instâncias selecionadas, ao acaso.</translation>
    </message>
    <message>
        <source>Pick {object} number {index}</source>
        <translation>Selecionar {object} número {index}</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, counting from 0.</source>
        <translation>Mantém uma das instâncias selecionadas, contando de 0.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>Selecionar todas</translation>
    </message>
    <message>
        <source>Pick all {object}</source>
        <translation>Selecionar todas as instâncias de {object}</translation>
    </message>
    <message>
        <source>Picks every instance again, whatever the conditions above have kept.</source>
        <translation>Seleciona de novo todas as instâncias, não importa o que as condições acima mantiveram.</translation>
    </message>
    <message>
        <source>Centers the view on an object, without leaving the layout. Use it on every frame, and the camera will follow a player.</source>
        <translation>Centraliza a câmera em um objeto, sem sair da cena. Use a cada quadro, e a câmera seguirá o jogador.</translation>
    </message>
    <message>
        <source>Pick by number</source>
        <translation>Selecionar por número</translation>
    </message>
    <message>
        <source>Create assembly</source>
        <translation>Criar montagem</translation>
    </message>
    <message>
        <source>Create assembly {assembly} at ({x}, {y}), turned by {angle}</source>
        <translation>Criar a montagem {assembly} em ({x}, {y}), girada em {angle}</translation>
    </message>
    <message>
        <source>Makes all the instances and joints of an assembly. The actions after this one apply to the new parts alone.</source>
        <translation>Cria todas as instâncias e juntas de uma montagem. As ações seguintes valem só para as novas peças.</translation>
    </message>
    <message>
        <source>“{0}” is outside the project, and a game can read only its own files.</source>
        <translation>“{0}” está fora do projeto, e um jogo só pode ler seus próprios arquivos.</translation>
    </message>
    <message>
        <source>The project has no file “{0}”.</source>
        <translation>O projeto não tem o arquivo “{0}”.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Set fullscreen</source>
        <translation>Definir tela cheia</translation>
    </message>
    <message>
        <source>Set fullscreen to {fullscreen}</source>
        <translation>Definir tela cheia: {fullscreen}</translation>
    </message>
    <message>
        <source>Makes the game fill the screen, or go back to its window. In the preview, Esc always goes back.</source>
        <translation>Faz o jogo ocupar a tela, ou voltar para a janela. Na prévia, Esc sempre volta.</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Toggle fullscreen</source>
        <translation>Alternar tela cheia</translation>
    </message>
    <message>
        <source>Fills the screen if the game is in a window, and goes back to the window if it is not.</source>
        <translation>Ocupa a tela se o jogo estiver em uma janela, e volta para a janela se não estiver.</translation>
    </message>
    <message>
        <source>Is fullscreen</source>
        <translation>Está em tela cheia</translation>
    </message>
    <message>
        <source>True while the game fills the screen. That begins a moment after it was asked for.</source>
        <translation>Verdadeiro enquanto o jogo ocupa a tela. Isso começa um instante depois de ser pedido.</translation>
    </message>
    <message>
        <source>On fullscreen changed</source>
        <translation>Ao mudar tela cheia</translation>
    </message>
    <message>
        <source>Runs when the game has come to fill the screen, or has gone back to its window.</source>
        <translation>Ocorre quando o jogo passa a ocupar a tela ou volta para a janela.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Quit the game</source>
        <translation>Sair do jogo</translation>
    </message>
    <message>
        <source>Closes the game when this frame is over. What it has stored is kept. In the editor, it stops the preview.</source>
        <translation>Fecha o jogo quando este quadro termina. O que ele armazenou é mantido. No editor, para a prévia.</translation>
    </message>
    <message>
        <source>Is in preview</source>
        <translation>Está na prévia</translation>
    </message>
    <message>
        <source>True while the game is played inside the editor: for cheats and shortcuts that players should not get.</source>
        <translation>Verdadeiro enquanto o jogo é jogado dentro do editor: para trapaças e atalhos que os jogadores não devem ter.</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Arquivos de dados</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Arquivo existe</translation>
    </message>
    <message>
        <source>The project has the file {file}</source>
        <translation>O projeto tem o arquivo {file}</translation>
    </message>
    <message>
        <source>True if the project has this file: to find out whether there is another level, say.</source>
        <translation>Verdadeiro se o projeto tiver este arquivo: para saber se há outra fase, por exemplo.</translation>
    </message>
    <message>
        <source>All the text in one of the project&apos;s data files, given by its name or its path: FileText(&quot;words.txt&quot;). Empty if there is no such file.</source>
        <translation>Todo o texto de um dos arquivos de dados do projeto, indicado pelo nome ou caminho: FileText(&quot;palavras.txt&quot;). Vazio se o arquivo não existir.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>arquivo</translation>
    </message>
    <message>
        <source>On load failed</source>
        <translation>Ao falhar o carregamento</translation>
    </message>
    <message>
        <source>Create object by name</source>
        <translation>Criar objeto pelo nome</translation>
    </message>
    <message>
        <source>Create the object called {name} at ({x}, {y})</source>
        <translation>Criar o objeto chamado {name} em ({x}, {y})</translation>
    </message>
    <message>
        <source>Like “Create object”, for a name that is worked out while the game runs.</source>
        <translation>Como “Criar objeto”, para um nome calculado durante o jogo.</translation>
    </message>
    <message>
        <source>Expression is true</source>
        <translation>Expressão é verdadeira</translation>
    </message>
    <message>
        <source>{value} is true</source>
        <translation>{value} é verdadeiro</translation>
    </message>
    <message>
        <source>True when an expression, such as Score &gt; 10 &amp; Lives &gt; 0, is not 0. It picks no instances.</source>
        <translation>Verdadeiro quando uma expressão, como Pontos &gt; 10 &amp; Vidas &gt; 0, não é 0. Não seleciona instâncias.</translation>
    </message>
    <message>
        <source>{angle} is between the angles {from} and {to}</source>
        <translation>{angle} está entre os ângulos {from} e {to}</translation>
    </message>
    <message>
        <source>True when an angle lies in the arc going clockwise from the first angle to the second.</source>
        <translation>Verdadeiro quando um ângulo está no arco que vai do primeiro ângulo ao segundo, no sentido horário.</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>Está perto do ângulo</translation>
    </message>
    <message>
        <source>{angle} is within {within} of the angle {of}</source>
        <translation>{angle} está a até {within} do ângulo {of}</translation>
    </message>
    <message>
        <source>True when two angles are at most so many degrees apart, the shorter way round.</source>
        <translation>Verdadeiro quando dois ângulos diferem no máximo esses graus, pelo lado mais curto.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Other angle</source>
        <translation>Outro ângulo</translation>
    </message>
    <message>
        <source>Value is a number</source>
        <translation>Valor é um número</translation>
    </message>
    <message>
        <source>{value} is a number</source>
        <translation>{value} é um número</translation>
    </message>
    <message>
        <source>False for text, and for what 0/0 gives. Use it on what an array, a dictionary or JSON holds.</source>
        <translation>Falso para texto e para o resultado de 0/0. Use no conteúdo de uma matriz, um dicionário ou JSON.</translation>
    </message>
    <message>
        <source>The name of the project.</source>
        <translation>O nome do projeto.</translation>
    </message>
    <message>
        <source>The version that the project&apos;s properties give.</source>
        <translation>A versão indicada nas propriedades do projeto.</translation>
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
        <translation>Grupo está ativo</translation>
    </message>
    <message>
        <source>Group {group} is active</source>
        <translation>O grupo {group} está ativo</translation>
    </message>
    <message>
        <source>True while that group of events is switched on.</source>
        <translation>Verdadeiro enquanto esse grupo de eventos estiver ativo.</translation>
    </message>
    <message>
        <source>Set group active</source>
        <translation>Definir grupo ativo</translation>
    </message>
    <message>
        <source>Set group {group} active to {active}</source>
        <translation>Definir o grupo {group} ativo: {active}</translation>
    </message>
    <message>
        <source>A group that is not active skips its events, triggers, functions and includes.</source>
        <translation>Um grupo inativo pula seus eventos, gatilhos, funções e inclusões.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Ativo</translation>
    </message>
    <message>
        <source>Toggle group</source>
        <translation>Alternar grupo</translation>
    </message>
    <message>
        <source>Toggle group {group}</source>
        <translation>Alternar o grupo {group}</translation>
    </message>
    <message>
        <source>Switches a group of events off if it is active, and otherwise on.</source>
        <translation>Desativa um grupo de eventos se estiver ativo; senão, ativa.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retornar</translation>
    </message>
    <message>
        <source>Return {value}</source>
        <translation>Retornar {value}</translation>
    </message>
    <message>
        <source>Ends the function here, with this as its result.</source>
        <translation>Encerra a função aqui, com isto como resultado.</translation>
    </message>
    <message>
        <source>Set return value</source>
        <translation>Definir valor de retorno</translation>
    </message>
    <message>
        <source>Set the return value to {value}</source>
        <translation>Definir o valor de retorno como {value}</translation>
    </message>
    <message>
        <source>Sets the function&apos;s result, and lets it run on.</source>
        <translation>Define o resultado da função e deixa que ela continue.</translation>
    </message>
    <message>
        <source>Go to previous layout</source>
        <translation>Ir para cena anterior</translation>
    </message>
    <message>
        <source>Go to the previous layout</source>
        <translation>Ir para a cena anterior</translation>
    </message>
    <message>
        <source>Goes to the layout before this one in the project. On the first, it does nothing.</source>
        <translation>Vai para a cena anterior a esta no projeto. Na primeira, não faz nada.</translation>
    </message>
    <message>
        <source>Reset persisted objects</source>
        <translation>Redefinir objetos persistentes</translation>
    </message>
    <message>
        <source>Forgets what Persist has remembered, so that every layout starts afresh, as for a new game.</source>
        <translation>Esquece o que Persistir guardou, para que toda cena comece do zero, como em um novo jogo.</translation>
    </message>
    <message>
        <source>How many instances there are, of all objects together.</source>
        <translation>Quantas instâncias existem, somando todos os objetos.</translation>
    </message>
    <message>
        <source>Pick by comparison</source>
        <translation>Selecionar por comparação</translation>
    </message>
    <message>
        <source>Pick {object} where {a} is {op} {b}</source>
        <translation>Selecionar {object} onde {a} é {op} {b}</translation>
    </message>
    <message>
        <source>Compares two values for each instance, and keeps those that pass.</source>
        <translation>Compara dois valores para cada instância e mantém as que passam.</translation>
    </message>
    <message>
        <source>Pick highest</source>
        <translation>Selecionar maior</translation>
    </message>
    <message>
        <source>Pick the {object} with the highest {by}</source>
        <translation>Selecionar {object} com maior {by}</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is highest.</source>
        <translation>Mantém a única instância em que um valor é o maior.</translation>
    </message>
    <message>
        <source>Pick lowest</source>
        <translation>Selecionar menor</translation>
    </message>
    <message>
        <source>Pick the {object} with the lowest {by}</source>
        <translation>Selecionar {object} com menor {by}</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is lowest.</source>
        <translation>Mantém a única instância em que um valor é o menor.</translation>
    </message>
    <message>
        <source>Pick last created</source>
        <translation>Selecionar última criada</translation>
    </message>
    <message>
        <source>Pick the newest {object}</source>
        <translation>Selecionar {object} mais recente</translation>
    </message>
    <message>
        <source>Picks the instance that was created last, even in this event, whatever the conditions above have kept.</source>
        <translation>Seleciona a última instância criada, mesmo neste evento, não importa o que as condições acima mantiveram.</translation>
    </message>
    <message>
        <source>Pick overlapping point</source>
        <translation>Selecionar sobre um ponto</translation>
    </message>
    <message>
        <source>Pick {object} at ({x}, {y})</source>
        <translation>Selecionar {object} em ({x}, {y})</translation>
    </message>
    <message>
        <source>UID exists</source>
        <translation>UID existe</translation>
    </message>
    <message>
        <source>An instance has the UID {uid}</source>
        <translation>Uma instância tem o UID {uid}</translation>
    </message>
    <message>
        <source>True while the instance with this UID has not been destroyed. It picks nothing.</source>
        <translation>Verdadeiro enquanto a instância com este UID não for destruída. Não seleciona nada.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Save and load</source>
        <translation>Salvar e carregar</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>Salvar jogo</translation>
    </message>
    <message>
        <source>Save the game to slot {slot}</source>
        <translation>Salvar o jogo no slot {slot}</translation>
    </message>
    <message>
        <source>When this frame ends, keeps the whole game as it stands, to be loaded later or in another run.</source>
        <translation>Quando este quadro termina, guarda o jogo inteiro como está, para ser carregado depois ou em outra sessão.</translation>
    </message>
    <message>
        <source>Load game</source>
        <translation>Carregar jogo</translation>
    </message>
    <message>
        <source>Load the game from slot {slot}</source>
        <translation>Carregar o jogo do slot {slot}</translation>
    </message>
    <message>
        <source>When this frame ends, goes back to the moment that was saved. What Storage holds stays as it is.</source>
        <translation>Quando este quadro termina, volta ao momento salvo. O conteúdo do Armazenamento fica como está.</translation>
    </message>
    <message>
        <source>Delete saved game</source>
        <translation>Excluir jogo salvo</translation>
    </message>
    <message>
        <source>Delete the game in slot {slot}</source>
        <translation>Excluir o jogo do slot {slot}</translation>
    </message>
    <message>
        <source>Empties the slot.</source>
        <translation>Esvazia o slot.</translation>
    </message>
    <message>
        <source>Has saved game</source>
        <translation>Tem jogo salvo</translation>
    </message>
    <message>
        <source>Slot {slot} holds a saved game</source>
        <translation>O slot {slot} tem um jogo salvo</translation>
    </message>
    <message>
        <source>Use it to offer “Continue” only when there is something to continue.</source>
        <translation>Use para oferecer “Continuar” só quando houver algo para continuar.</translation>
    </message>
    <message>
        <source>On game saved</source>
        <translation>Ao salvar o jogo</translation>
    </message>
    <message>
        <source>Runs just after the game was saved.</source>
        <translation>Ocorre logo depois que o jogo é salvo.</translation>
    </message>
    <message>
        <source>On game loaded</source>
        <translation>Ao carregar o jogo</translation>
    </message>
    <message>
        <source>Runs just after a game was loaded. “On start of layout” and “On created” do not.</source>
        <translation>Ocorre logo depois que um jogo é carregado. “Ao iniciar a cena” e “Ao ser criado” não ocorrem.</translation>
    </message>
    <message>
        <source>Runs when the slot is empty or damaged. The game goes on as it was.</source>
        <translation>Ocorre quando o slot está vazio ou danificado. O jogo continua como estava.</translation>
    </message>
    <message>
        <source>Set time scale</source>
        <translation>Definir escala de tempo</translation>
    </message>
    <message>
        <source>Set time scale to {scale}</source>
        <translation>Definir a escala de tempo como {scale}</translation>
    </message>
    <message>
        <source>From the next frame on: 1 is normal, 0.5 is slow motion, and 0 pauses everything but the events.</source>
        <translation>A partir do próximo quadro: 1 é o normal, 0.5 é câmera lenta, e 0 pausa tudo, menos os eventos.</translation>
    </message>
    <message>
        <source>How fast time runs: 1 is normal and 0 is paused.</source>
        <translation>A velocidade do tempo: 1 é o normal e 0 é pausado.</translation>
    </message>
    <message>
        <source>Like dt, but as if the time scale were 1: for a pause menu.</source>
        <translation>Como dt, mas como se a escala de tempo fosse 1: para um menu de pausa.</translation>
    </message>
    <message>
        <source>Like time, but as if the time scale had always been 1.</source>
        <translation>Como time, mas como se a escala de tempo sempre tivesse sido 1.</translation>
    </message>
    <message>
        <source>The frames in one second, going by this one. With fixed stepping it is always 60.</source>
        <translation>Os quadros em um segundo, a julgar por este. Com passo de tempo fixo, é sempre 60.</translation>
    </message>
    <message>
        <source>Compare time</source>
        <translation>Comparar tempo</translation>
    </message>
    <message>
        <source>Time is {op} {value}</source>
        <translation>O tempo é {op} {value}</translation>
    </message>
    <message>
        <source>Tests the seconds since the game began. They are seldom exactly equal to anything.</source>
        <translation>Testa os segundos desde o início do jogo. Eles raramente são exatamente iguais a algo.</translation>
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
        <translation>Adia o resto deste evento e seus subeventos. O que está selecionado continua selecionado, e todos os outros eventos prosseguem.</translation>
    </message>
    <message>
        <source>Wait for previous actions</source>
        <translation>Esperar ações anteriores</translation>
    </message>
    <message>
        <source>Wait for the actions above to finish</source>
        <translation>Esperar as ações acima terminarem</translation>
    </message>
    <message>
        <source>Waits until what this event has begun is over: a tween, a move to a place, or a function that waits.</source>
        <translation>Espera terminar o que este evento começou: uma interpolação, um movimento até um lugar ou uma função que espera.</translation>
    </message>
    <message>
        <source>Wait for signal</source>
        <translation>Esperar sinal</translation>
    </message>
    <message>
        <source>Wait for the signal {tag}</source>
        <translation>Esperar o sinal {tag}</translation>
    </message>
    <message>
        <source>Puts off the rest of this event until another sends the signal.</source>
        <translation>Adia o resto deste evento até que outro envie o sinal.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Enviar sinal</translation>
    </message>
    <message>
        <source>Send the signal {tag}</source>
        <translation>Enviar o sinal {tag}</translation>
    </message>
    <message>
        <source>On signal</source>
        <translation>Ao receber sinal</translation>
    </message>
    <message>
        <source>On the signal {tag}</source>
        <translation>Ao receber o sinal {tag}</translation>
    </message>
    <message>
        <source>Runs each time an event sends this signal.</source>
        <translation>Ocorre sempre que um evento envia este sinal.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Scroll to X</source>
        <translation>Levar câmera a X</translation>
    </message>
    <message>
        <source>Scroll to X {x}</source>
        <translation>Levar a câmera a X {x}</translation>
    </message>
    <message>
        <source>Scroll to Y</source>
        <translation>Levar câmera a Y</translation>
    </message>
    <message>
        <source>Scroll to Y {y}</source>
        <translation>Levar a câmera a Y {y}</translation>
    </message>
    <message>
        <source>Set view zoom</source>
        <translation>Definir zoom da câmera</translation>
    </message>
    <message>
        <source>Set the view&apos;s zoom to {zoom}</source>
        <translation>Definir o zoom da câmera como {zoom}</translation>
    </message>
    <message>
        <source>2 shows everything twice as large. Layers with no parallax, such as a score&apos;s, stay as they are.</source>
        <translation>2 mostra tudo com o dobro do tamanho. Camadas sem paralaxe, como a do placar, ficam como estão.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Set view angle</source>
        <translation>Definir ângulo da câmera</translation>
    </message>
    <message>
        <source>Set the view&apos;s angle to {angle}</source>
        <translation>Definir o ângulo da câmera como {angle}</translation>
    </message>
    <message>
        <source>Turns the picture clockwise about its middle. Layers with no parallax stay as they are.</source>
        <translation>Gira a imagem no sentido horário em torno do centro. Camadas sem paralaxe ficam como estão.</translation>
    </message>
    <message>
        <source>How much the view is enlarged. 1 is normal.</source>
        <translation>A ampliação da câmera. 1 é o normal.</translation>
    </message>
    <message>
        <source>How far the view is turned, in degrees.</source>
        <translation>O quanto a câmera está girada, em graus.</translation>
    </message>
    <message>
        <source>The X of the view&apos;s left edge.</source>
        <translation>O X da borda esquerda da câmera.</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s top edge.</source>
        <translation>O Y da borda superior da câmera.</translation>
    </message>
    <message>
        <source>The X of the view&apos;s right edge.</source>
        <translation>O X da borda direita da câmera.</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s bottom edge.</source>
        <translation>O Y da borda inferior da câmera.</translation>
    </message>
    <message>
        <source>The width of what is in view on a layer.</source>
        <translation>A largura do que a câmera mostra em uma camada.</translation>
    </message>
    <message>
        <source>The height of what is in view on a layer.</source>
        <translation>A altura do que a câmera mostra em uma camada.</translation>
    </message>
    <message>
        <source>The X on a layer of a point of the viewport.</source>
        <translation>O X, em uma camada, de um ponto da área visível.</translation>
    </message>
    <message>
        <source>The Y on a layer of a point of the viewport.</source>
        <translation>O Y, em uma camada, de um ponto da área visível.</translation>
    </message>
    <message>
        <source>The X in the viewport of a point of a layer.</source>
        <translation>O X, na área visível, de um ponto de uma camada.</translation>
    </message>
    <message>
        <source>The Y in the viewport of a point of a layer.</source>
        <translation>O Y, na área visível, de um ponto de uma camada.</translation>
    </message>
    <message>
        <source>Set layer opacity</source>
        <translation>Definir opacidade da camada</translation>
    </message>
    <message>
        <source>Set the opacity of layer {layer} to {opacity}</source>
        <translation>Definir a opacidade da camada {layer} como {opacity}</translation>
    </message>
    <message>
        <source>Set layer zoom</source>
        <translation>Definir zoom da camada</translation>
    </message>
    <message>
        <source>Set the zoom of layer {layer} to {zoom}</source>
        <translation>Definir o zoom da camada {layer} como {zoom}</translation>
    </message>
    <message>
        <source>Enlarges one layer about the middle of the view. 1 is normal.</source>
        <translation>Amplia uma camada a partir do centro da câmera. 1 é o normal.</translation>
    </message>
    <message>
        <source>Set layer angle</source>
        <translation>Definir ângulo da camada</translation>
    </message>
    <message>
        <source>Set the angle of layer {layer} to {angle}</source>
        <translation>Definir o ângulo da camada {layer} como {angle}</translation>
    </message>
    <message>
        <source>Turns one layer clockwise about the middle of the view.</source>
        <translation>Gira uma camada no sentido horário em torno do centro da câmera.</translation>
    </message>
    <message>
        <source>Set layer parallax</source>
        <translation>Definir paralaxe da camada</translation>
    </message>
    <message>
        <source>Set the parallax of layer {layer} to ({x}, {y})</source>
        <translation>Definir a paralaxe da camada {layer} como ({x}, {y})</translation>
    </message>
    <message>
        <source>How far it follows the scrolling view: 1 is fully, 0.5 seems far away, and 0 stays put.</source>
        <translation>O quanto ela acompanha a rolagem da câmera: 1 é totalmente, 0.5 parece distante, e 0 fica parada.</translation>
    </message>
    <message>
        <source>Set layer background</source>
        <translation>Definir fundo da camada</translation>
    </message>
    <message>
        <source>Set the background of layer {layer} to {color}</source>
        <translation>Definir o fundo da camada {layer} como {color}</translation>
    </message>
    <message>
        <source>Fills the view behind the layer&apos;s instances. A clear color, such as #00000000, lets the layers below show.</source>
        <translation>Preenche a tela atrás das instâncias da camada. Uma cor transparente, como #00000000, deixa ver as camadas de baixo.</translation>
    </message>
    <message>
        <source>Set layer interactive</source>
        <translation>Definir camada interativa</translation>
    </message>
    <message>
        <source>Set layer {layer} interactive to {interactive}</source>
        <translation>Definir a camada {layer} interativa: {interactive}</translation>
    </message>
    <message>
        <source>Off, nothing on it can be clicked or touched: for the game behind a menu.</source>
        <translation>Se desativado, nada nela pode ser clicado ou tocado: para o jogo atrás de um menu.</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interativa</translation>
    </message>
    <message>
        <source>Layer is interactive</source>
        <translation>Camada é interativa</translation>
    </message>
    <message>
        <source>Layer {layer} is interactive</source>
        <translation>A camada {layer} é interativa</translation>
    </message>
    <message>
        <source>True unless clicks and touches are switched off for the layer.</source>
        <translation>Verdadeiro, a menos que cliques e toques estejam desativados na camada.</translation>
    </message>
    <message>
        <source>How much a layer is enlarged, apart from the view&apos;s zoom.</source>
        <translation>A ampliação de uma camada, sem contar o zoom da câmera.</translation>
    </message>
    <message>
        <source>How far a layer is turned, apart from the view&apos;s angle.</source>
        <translation>O quanto uma camada está girada, sem contar o ângulo da câmera.</translation>
    </message>
    <message>
        <source>How far a layer follows the view sideways.</source>
        <translation>O quanto uma camada acompanha a câmera na horizontal.</translation>
    </message>
    <message>
        <source>How far a layer follows the view up and down.</source>
        <translation>O quanto uma camada acompanha a câmera na vertical.</translation>
    </message>
    <message>
        <source>The number of a layer, from 0 at the back. -1 if there is none of that name.</source>
        <translation>O número de uma camada, a partir de 0 no fundo. -1 se não houver nenhuma com esse nome.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Log {text}</source>
        <translation>Registrar {text}</translation>
    </message>
    <message>
        <source>Runs “On signal” now, and lets the events that wait for it go on, in the next frame at the latest.</source>
        <translation>Executa “Ao receber sinal” agora e libera os eventos que esperam por ele, no máximo até o próximo quadro.</translation>
    </message>
    <message>
        <source>Writes a text to the Log panel, with the number of its event: to see what a game is doing.</source>
        <translation>Escreve um texto no painel Registro, com o número do evento: para ver o que o jogo está fazendo.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>Não convertido</translation>
    </message>
    <message>
        <source>Marks a condition of an imported project that has no counterpart. It is never true.</source>
        <translation>Marca uma condição de um projeto importado que não tem equivalente. Nunca é verdadeira.</translation>
    </message>
    <message>
        <source>Marks an action of an imported project that has no counterpart. It does nothing.</source>
        <translation>Marca uma ação de um projeto importado que não tem equivalente. Não faz nada.</translation>
    </message>
    <message>
        <source>Share picks with a family</source>
        <translation>Compartilhar seleção com família</translation>
    </message>
    <message>
        <source>Pick in {object} what is picked in {other}</source>
        <translation>Selecionar em {object} o que está selecionado em {other}</translation>
    </message>
    <message>
        <source>A family and its members are picked apart. This picks the same instances in one as in the other, even if that is none.</source>
        <translation>Uma família e seus membros são selecionados separadamente. Isto seleciona em um as mesmas instâncias que no outro, mesmo que não haja nenhuma.</translation>
    </message>
    <message>
        <source>As picked in</source>
        <translation>Como selecionado em</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Capturar tela</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Capturar a tela</translation>
    </message>
    <message>
        <source>When this frame ends, takes a picture of the view, which a sprite can show. The last 16 are kept until the game is closed.</source>
        <translation>Quando este quadro termina, captura o que a câmera vê, para um sprite mostrar. As últimas 16 capturas são mantidas até o jogo ser fechado.</translation>
    </message>
    <message>
        <source>On snapshot taken</source>
        <translation>Ao capturar a tela</translation>
    </message>
    <message>
        <source>Runs when the picture is ready. Give Snapshot to a sprite&apos;s “Load image”.</source>
        <translation>Ocorre quando a imagem fica pronta. Passe Snapshot para “Carregar imagem” de um sprite.</translation>
    </message>
    <message>
        <source>The name of the last snapshot, for a sprite&apos;s “Load image”. Empty before the first.</source>
        <translation>O nome da última captura, para “Carregar imagem” de um sprite. Vazio antes da primeira.</translation>
    </message>
    <message>
        <source>Set viewport size</source>
        <translation>Definir tamanho da área visível</translation>
    </message>
    <message>
        <source>Set the viewport&apos;s size to ({width}, {height})</source>
        <translation>Definir o tamanho da área visível como ({width}, {height})</translation>
    </message>
    <message>
        <source>Shows more or less of the layout, in this one and the next. The picture is still fitted to the window, and what is anchored follows its edges.</source>
        <translation>Mostra mais ou menos da cena, nesta e nas próximas. A imagem continua ajustada à janela, e o que está ancorado segue as bordas.</translation>
    </message>
    <message>
        <source>As the project&apos;s properties have it, whatever size events have set.</source>
        <translation>Como consta nas propriedades do projeto, seja qual for o tamanho definido pelos eventos.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>One layout and one event sheet, with nothing in them yet.</source>
        <translation>Uma cena e uma folha de eventos, ainda sem nada.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Start with nothing, or with a small game that you can play at once and make your own.</source>
        <translation>Comece do zero, ou com um jogo pequeno que você pode jogar na hora e deixar do seu jeito.</translation>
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
        <translation>Os pontos por onde ela passa. Clique duas vezes nela na cena para movê-los.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fechado</translation>
    </message>
    <message>
        <source>Joins the last point to the first: an island, or a ring if it is not filled.</source>
        <translation>Une o último ponto ao primeiro: uma ilha, ou um anel se não for preenchido.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Bends gently through the points, instead of going straight from one to the next.</source>
        <translation>Faz curvas suaves pelos pontos, em vez de ir reto de um ao outro.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Preenchido</translation>
    </message>
    <message>
        <source>Makes it solid inside or, if it is open, down to its bottom edge. Otherwise only the stroke is solid.</source>
        <translation>Torna-o sólido por dentro ou, se for aberto, até a borda inferior. Senão, só o traço é sólido.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Espessura</translation>
    </message>
    <message>
        <source>Of the stroke along the curve, in pixels. When it is filled, the stroke lies inside, like grass on earth.</source>
        <translation>Do traço ao longo da curva, em pixels. Quando é preenchido, o traço fica por dentro, como grama sobre a terra.</translation>
    </message>
    <message>
        <source>Fill color</source>
        <translation>Cor interna</translation>
    </message>
    <message>
        <source>The color of its inside, when it is filled.</source>
        <translation>A cor do interior, quando é preenchido.</translation>
    </message>
    <message>
        <source>Stroke color</source>
        <translation>Cor do traço</translation>
    </message>
    <message>
        <source>The color along the curve.</source>
        <translation>A cor ao longo da curva.</translation>
    </message>
    <message>
        <source>The Y of its top at this X. Beyond its ends, that of the nearer end.</source>
        <translation>O Y do seu topo neste X. Além das pontas, o da ponta mais próxima.</translation>
    </message>
    <message>
        <source>The slope of its top at this X, in degrees: 0 is level, and above 0 it falls to the right.</source>
        <translation>A inclinação do seu topo neste X, em graus: 0 é plano, e acima de 0 desce para a direita.</translation>
    </message>
    <message>
        <source>Set fill color</source>
        <translation>Definir cor interna</translation>
    </message>
    <message>
        <source>Set fill color to {color}</source>
        <translation>Definir a cor interna como {color}</translation>
    </message>
    <message>
        <source>Set stroke color</source>
        <translation>Definir cor do traço</translation>
    </message>
    <message>
        <source>Set stroke color to {color}</source>
        <translation>Definir a cor do traço como {color}</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Ground that you draw as a curve: hills, a ramp, a cave, a pinball orbit.</source>
        <translation>Chão que você desenha como uma curva: colinas, uma rampa, uma caverna, uma pista de pinball.</translation>
    </message>
    <message>
        <source>The curve of {0} crosses itself too often, so it is one solid lump. Draw it again more simply.</source>
        <translation>A curva de {0} cruza a si mesma vezes demais, então vira um bloco sólido. Desenhe-a de novo, mais simples.</translation>
    </message>
</context>
<context>
    <name>TerrainDrawing</name>
    <message>
        <source>Click where the terrain should begin, or press Esc to keep it as it is.</source>
        <translation>Clique onde o terreno deve começar, ou pressione Esc para mantê-lo como está.</translation>
    </message>
    <message>
        <source>Click to add points. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>Clique para adicionar pontos. Enter ou um clique duplo termina, e Esc cancela.</translation>
    </message>
    <message>
        <source>Click to add points, or click the first to close the curve. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>Clique para adicionar pontos, ou clique no primeiro para fechar a curva. Enter ou um clique duplo termina, e Esc cancela.</translation>
    </message>
    <message>
        <source>Click to close the curve.</source>
        <translation>Clique para fechar a curva.</translation>
    </message>
    <message>
        <source>Click to add a point. Backspace takes the last one back, and Space+drag pans.</source>
        <translation>Clique para adicionar um ponto. Backspace desfaz o último, e Espaço+arrastar move a vista.</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>Desenhar terreno</translation>
    </message>
</context>
<context>
    <name>TerrainEditing</name>
    <message>
        <source>Drag the points. Click the curve to add one, and right-click one to delete it. Enter finishes.</source>
        <translation>Arraste os pontos. Clique na curva para adicionar um; o botão direito exclui um. Enter termina.</translation>
    </message>
    <message>
        <source>Drag the points. Click the curve to add one, Shift+click to go on from an end, and right-click one to delete it. Enter finishes.</source>
        <translation>Arraste os pontos. Clique na curva para adicionar um, ou Shift+clique para continuar de uma ponta; o botão direito exclui um. Enter termina.</translation>
    </message>
    <message>
        <source>Click away from the curve to finish.</source>
        <translation>Clique fora da curva para terminar.</translation>
    </message>
    <message>
        <source>Drag to move this point. The arrows nudge it, and Delete removes it.</source>
        <translation>Arraste para mover este ponto. As setas o ajustam, e Delete o remove.</translation>
    </message>
    <message>
        <source>Click or drag to add a point.</source>
        <translation>Clique ou arraste para adicionar um ponto.</translation>
    </message>
    <message>
        <source>Drag to set how far down it is filled.</source>
        <translation>Arraste para definir até onde vai o preenchimento.</translation>
    </message>
    <message>
        <source>Move terrain point</source>
        <translation>Mover ponto do terreno</translation>
    </message>
    <message>
        <source>Set terrain depth</source>
        <translation>Definir profundidade do terreno</translation>
    </message>
    <message>
        <source>Add terrain point</source>
        <translation>Adicionar ponto ao terreno</translation>
    </message>
    <message>
        <source>X %1, Y %2. Alt ignores the grid, and Esc cancels.</source>
        <translation>X %1, Y %2. Alt ignora a grade, e Esc cancela.</translation>
    </message>
    <message>
        <source>A closed terrain needs at least three points.</source>
        <translation>Um terreno fechado precisa de pelo menos três pontos.</translation>
    </message>
    <message>
        <source>A terrain needs at least two points.</source>
        <translation>Um terreno precisa de pelo menos dois pontos.</translation>
    </message>
    <message>
        <source>Delete terrain point</source>
        <translation>Excluir ponto do terreno</translation>
    </message>
</context>
<context>
    <name>TerrainFeature</name>
    <message>
        <source>Edit terrain points</source>
        <translation>Editar pontos do terreno</translation>
    </message>
    <message>
        <source>Draw terrain again</source>
        <translation>Redesenhar terreno</translation>
    </message>
    <message>
        <source>Drag to move this terrain, or double-click to edit its points.</source>
        <translation>Arraste para mover este terreno, ou clique duas vezes para editar os pontos.</translation>
    </message>
</context>
<context>
    <name>TestDialog</name>
    <message>
        <source>Save as a game test</source>
        <translation>Salvar como teste de jogo</translation>
    </message>
    <message>
        <source>Such as: The first shot knocks the tower over</source>
        <translation>Por exemplo: O primeiro tiro derruba a torre</translation>
    </message>
    <message>
        <source>What does it show?</source>
        <translation>O que ele mostra?</translation>
    </message>
    <message>
        <source>It repeats your input up to frame %1, and then expects these to be as they are:</source>
        <translation>Ele repete seus comandos até o quadro %1 e então espera que estes valores estejam como agora:</translation>
    </message>
    <message>
        <source>To expect anything else, first watch it in the Debugger panel.</source>
        <translation>Para verificar outra coisa, primeiro observe-a no painel Depurador.</translation>
    </message>
    <message>
        <source>You have changed the project since this game began. The test plays it as it is now from the start, so it may end otherwise than you saw.</source>
        <translation>Você alterou o projeto depois que este jogo começou. O teste o joga desde o início como está agora, então pode terminar diferente do que você viu.</translation>
    </message>
</context>
<context>
    <name>Tests</name>
    <message>
        <source>{0}: expected {1}, actual {2}</source>
        <translation>{0}: esperado {1}, obtido {2}</translation>
    </message>
    <message>
        <source>The test names no “project”, and is not inside a project&apos;s folder.</source>
        <translation>O teste não indica um “project” e não está dentro da pasta de um projeto.</translation>
    </message>
    <message>
        <source>step {0}, frame {1}: {2}</source>
        <translation>passo {0}, quadro {1}: {2}</translation>
    </message>
    <message>
        <source>The replay is damaged: it has no version {0} of the project.</source>
        <translation>O replay está danificado: não tem a versão {0} do projeto.</translation>
    </message>
    <message>
        <source>{0} is not a finite number, so it cannot be expected.</source>
        <translation>{0} não é um número finito, então não pode ser um valor esperado.</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. That was recorded with another version of Topple, {1}.</source>
        <translation>O jogo difere do replay a partir do quadro {0}. Ele foi gravado com outra versão do Topple, {1}.</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. The project has changed since, or the replay is damaged.</source>
        <translation>O jogo difere do replay a partir do quadro {0}. O projeto mudou desde então, ou o replay está danificado.</translation>
    </message>
    <message>
        <source>frame {0}: {1}</source>
        <translation>quadro {0}: {1}</translation>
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
        <translation>O que ele diz no início.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamanho da fonte</translation>
    </message>
    <message>
        <source>The height of the letters, in pixels.</source>
        <translation>A altura das letras, em pixels.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrito</translation>
    </message>
    <message>
        <source>Makes the letters thicker.</source>
        <translation>Deixa as letras mais grossas.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinhamento</translation>
    </message>
    <message>
        <source>Where the lines sit between its left and right edges.</source>
        <translation>Onde as linhas ficam entre as bordas esquerda e direita.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation>Alinh. vertical</translation>
    </message>
    <message>
        <source>Where the lines sit between its top and bottom edges.</source>
        <translation>Onde as linhas ficam entre as bordas superior e inferior.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>What it says now.</source>
        <translation>O que ele diz agora.</translation>
    </message>
    <message>
        <source>Compare text</source>
        <translation>Comparar texto</translation>
    </message>
    <message>
        <source>Text is {op} {value}</source>
        <translation>O texto é {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose text passes the test. Capitals count.</source>
        <translation>Mantém as instâncias cujo texto passa no teste. Diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>Set text</source>
        <translation>Definir texto</translation>
    </message>
    <message>
        <source>Set text to {text}</source>
        <translation>Definir o texto como {text}</translation>
    </message>
    <message>
        <source>Changes what it says. Join words and values with &amp;, as in &quot;Score: &quot; &amp; Score.</source>
        <translation>Muda o que ele diz. Una palavras e valores com &amp;, como em &quot;Pontos: &quot; &amp; Pontos.</translation>
    </message>
    <message>
        <source>Append text</source>
        <translation>Acrescentar texto</translation>
    </message>
    <message>
        <source>Append {text}</source>
        <translation>Acrescentar {text}</translation>
    </message>
    <message>
        <source>Adds to the end of what it says.</source>
        <translation>Adiciona ao fim do que ele diz.</translation>
    </message>
    <message>
        <source>Set font size</source>
        <translation>Definir tamanho da fonte</translation>
    </message>
    <message>
        <source>Words and numbers: a score, a title, a hint.</source>
        <translation>Palavras e números: um placar, um título, uma dica.</translation>
    </message>
    <message>
        <source>The color of the letters.</source>
        <translation>A cor das letras.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>The font {0} is not in the project, so {1} uses the standard font.</source>
        <translation>A fonte {0} não está no projeto, então {1} usa a fonte padrão.</translation>
    </message>
    <message>
        <source>The font {0} is damaged, or is not a TTF or OTF file, so {1} uses the standard font.</source>
        <translation>A fonte {0} está danificada ou não é um arquivo TTF ou OTF, então {1} usa a fonte padrão.</translation>
    </message>
    <message>
        <source>A TTF or OTF file in the project. Without one, it uses the standard font.</source>
        <translation>Um arquivo TTF ou OTF do projeto. Sem ele, usa a fonte padrão.</translation>
    </message>
    <message>
        <source>Set bold</source>
        <translation>Definir negrito</translation>
    </message>
    <message>
        <source>Set bold to {value}</source>
        <translation>Definir negrito: {value}</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Itálico</translation>
    </message>
    <message>
        <source>Makes the letters lean.</source>
        <translation>Deixa as letras inclinadas.</translation>
    </message>
    <message>
        <source>Set italic</source>
        <translation>Definir itálico</translation>
    </message>
    <message>
        <source>Set italic to {value}</source>
        <translation>Definir itálico: {value}</translation>
    </message>
    <message>
        <source>The path of its font file. Empty for the standard font.</source>
        <translation>O caminho do seu arquivo de fonte. Vazio para a fonte padrão.</translation>
    </message>
    <message>
        <source>Set font</source>
        <translation>Definir fonte</translation>
    </message>
    <message>
        <source>Set font to {font}</source>
        <translation>Definir a fonte como {font}</translation>
    </message>
    <message>
        <source>Give the name of one of the project&apos;s font files, such as &quot;Pixel&quot;. Empty text is the standard font.</source>
        <translation>Informe o nome de um dos arquivos de fonte do projeto, como &quot;Pixel&quot;. Um texto vazio é a fonte padrão.</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <translation>Máquina de escrever</translation>
    </message>
    <message>
        <source>Type text</source>
        <translation>Digitar texto</translation>
    </message>
    <message>
        <source>Type {text} over {seconds} seconds</source>
        <translation>Digitar {text} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes what it says, and shows one letter after another, as a typewriter does.</source>
        <translation>Muda o que ele diz e mostra uma letra após a outra, como uma máquina de escrever.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Finish typing</source>
        <translation>Concluir digitação</translation>
    </message>
    <message>
        <source>Shows the rest of the text at once, for a player who does not want to wait.</source>
        <translation>Mostra o resto do texto de uma vez, para um jogador que não quer esperar.</translation>
    </message>
    <message>
        <source>Is typing</source>
        <translation>Está digitando</translation>
    </message>
    <message>
        <source>Keeps the instances whose text is still being typed out.</source>
        <translation>Mantém as instâncias cujo texto ainda está sendo digitado.</translation>
    </message>
    <message>
        <source>On typing finished</source>
        <translation>Ao terminar de digitar</translation>
    </message>
    <message>
        <source>Runs when the last letter has been typed. Setting another text stops the typing without it.</source>
        <translation>Ocorre quando a última letra é digitada. Definir outro texto interrompe a digitação sem dispará-lo.</translation>
    </message>
    <message>
        <source>How many characters are shown so far.</source>
        <translation>Quantos caracteres já foram mostrados.</translation>
    </message>
    <message>
        <source>Set alignment</source>
        <translation>Definir alinhamento</translation>
    </message>
    <message>
        <source>Set alignment to {value}</source>
        <translation>Definir o alinhamento como {value}</translation>
    </message>
    <message>
        <source>Set vertical alignment</source>
        <translation>Definir alinhamento vertical</translation>
    </message>
    <message>
        <source>Set vertical alignment to {value}</source>
        <translation>Definir o alinhamento vertical como {value}</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Quebra de linha</translation>
    </message>
    <message>
        <source>Where a line that is wider than the object is broken.</source>
        <translation>Onde é quebrada uma linha mais larga que o objeto.</translation>
    </message>
    <message>
        <source>Between words</source>
        <translation>Entre palavras</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Em qualquer lugar</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Set wrapping</source>
        <translation>Definir quebra de linha</translation>
    </message>
    <message>
        <source>Set wrapping to {value}</source>
        <translation>Definir a quebra de linha como {value}</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Entrelinha</translation>
    </message>
    <message>
        <source>Extra pixels between lines. Below 0, they move closer.</source>
        <translation>Pixels extras entre as linhas. Abaixo de 0, elas se aproximam.</translation>
    </message>
    <message>
        <source>Set line spacing</source>
        <translation>Definir entrelinha</translation>
    </message>
    <message>
        <source>Set line spacing to {value}</source>
        <translation>Definir a entrelinha como {value}</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>The width of its longest line, in pixels.</source>
        <translation>A largura da linha mais longa, em pixels.</translation>
    </message>
    <message>
        <source>The height of all its lines, in pixels.</source>
        <translation>A altura de todas as linhas, em pixels.</translation>
    </message>
    <message>
        <source>Set font size to {value}</source>
        <translation>Definir o tamanho da fonte como {value}</translation>
    </message>
</context>
<context>
    <name>TextFunctions</name>
    <message>
        <source>The whole number that the text starts with, or 0.</source>
        <translation>O número inteiro com que o texto começa, ou 0.</translation>
    </message>
    <message>
        <source>The number that the text starts with, or 0.</source>
        <translation>O número com que o texto começa, ou 0.</translation>
    </message>
    <message>
        <source>The number itself.</source>
        <translation>O próprio número.</translation>
    </message>
    <message>
        <source>The number as text, with all its decimals.</source>
        <translation>O número como texto, com todas as casas decimais.</translation>
    </message>
    <message>
        <source>The text itself.</source>
        <translation>O próprio texto.</translation>
    </message>
    <message>
        <source>A whole number with zeros in front, such as 007.</source>
        <translation>Um número inteiro com zeros à esquerda, como 007.</translation>
    </message>
    <message>
        <source>A line break.</source>
        <translation>Uma quebra de linha.</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>O número de caracteres.</translation>
    </message>
    <message>
        <source>Without the spaces at its ends.</source>
        <translation>Sem os espaços das pontas.</translation>
    </message>
    <message>
        <source>In capital letters.</source>
        <translation>Em letras maiúsculas.</translation>
    </message>
    <message>
        <source>In small letters.</source>
        <translation>Em letras minúsculas.</translation>
    </message>
    <message>
        <source>The first characters.</source>
        <translation>Os primeiros caracteres.</translation>
    </message>
    <message>
        <source>The last characters.</source>
        <translation>Os últimos caracteres.</translation>
    </message>
    <message>
        <source>Some characters, from a position that counts from 0.</source>
        <translation>Alguns caracteres, a partir de uma posição contada de 0.</translation>
    </message>
    <message>
        <source>Where one text first appears in another, from 0, or -1. Capitals do not count.</source>
        <translation>Onde um texto aparece pela primeira vez em outro, a partir de 0, ou -1. Não diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>The text with every match replaced. Capitals do not count.</source>
        <translation>O texto com todas as ocorrências substituídas. Não diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>The number as text, with exactly so many decimals, such as 2.50.</source>
        <translation>O número como texto, com exatamente essa quantidade de casas decimais, como 2.50.</translation>
    </message>
    <message>
        <source>One of the parts of a text between separators, counting from 0.</source>
        <translation>Uma das partes de um texto entre separadores, contando de 0.</translation>
    </message>
    <message>
        <source>How many parts a text has between separators.</source>
        <translation>Quantas partes um texto tem entre separadores.</translation>
    </message>
    <message>
        <source>Like find, but capitals count.</source>
        <translation>Como find, mas diferencia maiúsculas.</translation>
    </message>
    <message>
        <source>The text so many times over, such as a heart for each life.</source>
        <translation>O texto repetido tantas vezes, como um coração para cada vida.</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>A faint hint that it shows while it is empty.</source>
        <translation>Uma dica esmaecida que aparece enquanto ele está vazio.</translation>
    </message>
    <message>
        <source>Whether the player can only read it, and not change it.</source>
        <translation>Se o jogador só pode ler, e não alterar.</translation>
    </message>
    <message>
        <source>How many letters the player can type. With 0, as many as they like.</source>
        <translation>Quantas letras o jogador pode digitar. Com 0, quantas quiser.</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>Texto de dica</translation>
    </message>
    <message>
        <source>What can be typed into it. A password is shown as dots.</source>
        <translation>O que pode ser digitado nele. Uma senha aparece como pontos.</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Uma linha</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>Várias linhas</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>Máx. de letras</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>The number that it holds, or 0 if its text is not one.</source>
        <translation>O número que ele contém, ou 0 se o texto não for um número.</translation>
    </message>
    <message>
        <source>On text changed</source>
        <translation>Ao mudar o texto</translation>
    </message>
    <message>
        <source>Runs each time the player types, pastes or deletes something.</source>
        <translation>Ocorre sempre que o jogador digita, cola ou apaga algo.</translation>
    </message>
    <message>
        <source>On Enter pressed</source>
        <translation>Ao pressionar Enter</translation>
    </message>
    <message>
        <source>Runs when the player presses Enter in a text input of one line.</source>
        <translation>Ocorre quando o jogador pressiona Enter em um campo de texto de uma linha.</translation>
    </message>
    <message>
        <source>Says, in any capitals</source>
        <translation>Diz, ignorando maiúsculas</translation>
    </message>
    <message>
        <source>Says {text}, in any capitals</source>
        <translation>Diz {text}, ignorando maiúsculas</translation>
    </message>
    <message>
        <source>Checks an answer, whatever its capitals and the spaces around it.</source>
        <translation>Confere uma resposta, ignorando maiúsculas e os espaços em volta.</translation>
    </message>
    <message>
        <source>Changes what it says, without running On text changed.</source>
        <translation>Muda o que ele diz, sem executar “Ao mudar o texto”.</translation>
    </message>
    <message>
        <source>Set placeholder</source>
        <translation>Definir texto de dica</translation>
    </message>
    <message>
        <source>Set placeholder to {text}</source>
        <translation>Definir o texto de dica como {text}</translation>
    </message>
    <message>
        <source>Set read-only</source>
        <translation>Definir somente leitura</translation>
    </message>
    <message>
        <source>Set max length</source>
        <translation>Definir máximo de letras</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Select all of its text</source>
        <translation>Selecionar todo o texto</translation>
    </message>
    <message>
        <source>What the player types next replaces it. Give it the focus first.</source>
        <translation>O que o jogador digitar em seguida o substitui. Dê o foco a ele antes.</translation>
    </message>
    <message>
        <source>Scroll to bottom</source>
        <translation>Rolar até o fim</translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation>Rolar até o fim</translation>
    </message>
    <message>
        <source>Shows the last of several lines, as in a log.</source>
        <translation>Mostra a última de várias linhas, como em um registro.</translation>
    </message>
    <message>
        <source>Text input</source>
        <translation>Campo de texto</translation>
    </message>
    <message>
        <source>A box for the player to type in: a name, an answer, a password.</source>
        <translation>Uma caixa para o jogador digitar: um nome, uma resposta, uma senha.</translation>
    </message>
    <message>
        <source>Set read-only to {value}</source>
        <translation>Definir somente leitura: {value}</translation>
    </message>
    <message>
        <source>Set max length to {value}</source>
        <translation>Definir o máximo de letras como {value}</translation>
    </message>
</context>
<context>
    <name>TileCollisionForm</name>
    <message>
        <source>Solid all over</source>
        <translation>Todo sólido</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>Não sólido</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>Metade de cima</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>Metade de baixo</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Metade esquerda</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Metade direita</translation>
    </message>
    <message>
        <source>Thin ledge</source>
        <translation>Beirada fina</translation>
    </message>
    <message>
        <source>Small box in the middle</source>
        <translation>Caixa pequena no meio</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>Subida</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>Descida</translation>
    </message>
    <message>
        <source>Gentle slope up, first tile</source>
        <translation>Subida suave, primeiro tile</translation>
    </message>
    <message>
        <source>Gentle slope up, second tile</source>
        <translation>Subida suave, segundo tile</translation>
    </message>
    <message>
        <source>Gentle slope down, first tile</source>
        <translation>Descida suave, primeiro tile</translation>
    </message>
    <message>
        <source>Gentle slope down, second tile</source>
        <translation>Descida suave, segundo tile</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the left</source>
        <translation>Teto inclinado, baixo à esquerda</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the right</source>
        <translation>Teto inclinado, baixo à direita</translation>
    </message>
    <message>
        <source>Nothing stands on these tiles yet.</source>
        <translation>Nada se apoia nestes tiles ainda.</translation>
    </message>
    <message>
        <source>Add the Solid behavior</source>
        <translation>Adicionar comportamento Sólido</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>Colisão do tile %1</translation>
    </message>
    <message>
        <source>Collision of the chosen tiles</source>
        <translation>Colisão dos tiles escolhidos</translation>
    </message>
    <message>
        <source>Set tile collision</source>
        <translation>Definir colisão do tile</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>Adicionar comportamento</translation>
    </message>
    <message>
        <source>Draw your own shape…</source>
        <translation>Desenhar sua própria forma…</translation>
    </message>
</context>
<context>
    <name>TileMovement</name>
    <message>
        <source>The length of one step, in pixels.</source>
        <translation>O comprimento de um passo, em pixels.</translation>
    </message>
    <message>
        <source>Where its origin is in cell (0, 0). To stand in the middle of a tilemap&apos;s tiles, use half a tile.</source>
        <translation>Onde fica sua origem na célula (0, 0). Para ficar no meio dos tiles de um mapa, use meio tile.</translation>
    </message>
    <message>
        <source>How fast it goes from cell to cell, in pixels per second.</source>
        <translation>A velocidade com que vai de célula em célula, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Largura da célula</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Altura da célula</translation>
    </message>
    <message>
        <source>Grid offset X</source>
        <translation>Desloc. X da grade</translation>
    </message>
    <message>
        <source>Grid offset Y</source>
        <translation>Desloc. Y da grade</translation>
    </message>
    <message>
        <source>The column of the cell that it is nearest to.</source>
        <translation>A coluna da célula mais próxima.</translation>
    </message>
    <message>
        <source>The row of the cell that it is nearest to.</source>
        <translation>A linha da célula mais próxima.</translation>
    </message>
    <message>
        <source>The column of the cell that it is heading for, or stands in.</source>
        <translation>A coluna da célula para onde está indo, ou em que está.</translation>
    </message>
    <message>
        <source>The row of the cell that it is heading for, or stands in.</source>
        <translation>A linha da célula para onde está indo, ou em que está.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Is moving in direction</source>
        <translation>Está se movendo na direção</translation>
    </message>
    <message>
        <source>Is moving {direction}</source>
        <translation>Está se movendo na direção: {direction}</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way to a cell on that side.</source>
        <translation>Mantém as instâncias que estão a caminho de uma célula desse lado.</translation>
    </message>
    <message>
        <source>Can move in direction</source>
        <translation>Pode se mover na direção</translation>
    </message>
    <message>
        <source>Can move {direction}</source>
        <translation>Pode se mover na direção: {direction}</translation>
    </message>
    <message>
        <source>Keeps the instances that have no solid in the way to the next cell on that side.</source>
        <translation>Mantém as instâncias sem sólido no caminho até a próxima célula desse lado.</translation>
    </message>
    <message>
        <source>On cell reached</source>
        <translation>Ao chegar à célula</translation>
    </message>
    <message>
        <source>Runs at the end of each step, even if it walks straight on.</source>
        <translation>Ocorre no fim de cada passo, mesmo que ele siga em frente.</translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation>Ir para célula</translation>
    </message>
    <message>
        <source>Go to cell ({x}, {y})</source>
        <translation>Ir para a célula ({x}, {y})</translation>
    </message>
    <message>
        <source>Puts it in a cell, at once or by gliding straight there. Solids do not stop it.</source>
        <translation>Coloca o objeto em uma célula, na hora ou deslizando direto até lá. Os sólidos não o barram.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Glide there</source>
        <translation>Deslizar até lá</translation>
    </message>
    <message>
        <source>Set grid</source>
        <translation>Definir grade</translation>
    </message>
    <message>
        <source>Set grid to cells of {width} by {height}, from ({x}, {y})</source>
        <translation>Definir a grade com células de {width} por {height}, a partir de ({x}, {y})</translation>
    </message>
    <message>
        <source>Changes the size of the cells, and where cell (0, 0) is. Its next step ends on the new grid.</source>
        <translation>Muda o tamanho das células e a posição da célula (0, 0). O próximo passo termina na nova grade.</translation>
    </message>
    <message>
        <source>Tile movement</source>
        <translation>Movimento em grade</translation>
    </message>
    <message>
        <source>Steps from cell to cell of a grid, as in a maze or a puzzle. It starts in the nearest cell, and solids stop it.</source>
        <translation>Anda de célula em célula em uma grade, como em um labirinto ou quebra-cabeça. Começa na célula mais próxima, e os sólidos o barram.</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles to paint with</source>
        <translation>Tiles para pintar</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tile %1</translation>
    </message>
</context>
<context>
    <name>TilePanel</name>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Stop painting (Esc)</source>
        <translation>Parar de pintar (Esc)</translation>
    </message>
    <message>
        <source>Block out the level in colors, or choose a tileset in Properties.</source>
        <translation>Esboce a fase com cores, ou escolha um tileset em Propriedades.</translation>
    </message>
    <message>
        <source>The tileset is missing, or smaller than one tile. See Properties.</source>
        <translation>O tileset está ausente ou é menor que um tile. Veja em Propriedades.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Preencher uma área</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Pick tiles from the map</source>
        <translation>Pegar tiles do mapa</translation>
    </message>
    <message>
        <source>Mirror the brush</source>
        <translation>Espelhar o pincel</translation>
    </message>
    <message>
        <source>Flip the brush</source>
        <translation>Virar o pincel</translation>
    </message>
    <message>
        <source>Turn the brush</source>
        <translation>Girar o pincel</translation>
    </message>
</context>
<context>
    <name>TileStroke</name>
    <message>
        <source>Esc takes this stroke back.</source>
        <translation>Esc desfaz esta pincelada.</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 tiles</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Apagar tiles</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Pintar tiles</translation>
    </message>
</context>
<context>
    <name>TiledBackground</name>
    <message>
        <source>Tiled Background</source>
        <translation>Fundo repetido</translation>
    </message>
    <message>
        <source>A picture that repeats to fill any size: ground, walls, sky.</source>
        <translation>Uma imagem que se repete para preencher qualquer tamanho: chão, paredes, céu.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamanho do padrão</translation>
    </message>
    <message>
        <source>The size of one repeat, in pixels. 0 uses the image&apos;s own size.</source>
        <translation>O tamanho de uma repetição, em pixels. 0 usa o tamanho da própria imagem.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Image offset X</source>
        <translation>Deslocamento X</translation>
    </message>
    <message>
        <source>Slides the pattern to the right, in pixels, while the object stays where it is.</source>
        <translation>Desliza o padrão para a direita, em pixels, enquanto o objeto fica onde está.</translation>
    </message>
    <message>
        <source>Set image offset X</source>
        <translation>Definir deslocamento X da imagem</translation>
    </message>
    <message>
        <source>Set image offset X to {value}</source>
        <translation>Definir o deslocamento X da imagem como {value}</translation>
    </message>
    <message>
        <source>Image offset Y</source>
        <translation>Deslocamento Y</translation>
    </message>
    <message>
        <source>Slides the pattern down, in pixels, while the object stays where it is.</source>
        <translation>Desliza o padrão para baixo, em pixels, enquanto o objeto fica onde está.</translation>
    </message>
    <message>
        <source>Set image offset Y</source>
        <translation>Definir deslocamento Y da imagem</translation>
    </message>
    <message>
        <source>Set image offset Y to {value}</source>
        <translation>Definir o deslocamento Y da imagem como {value}</translation>
    </message>
    <message>
        <source>Image scale X</source>
        <translation>Escala X da imagem</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as wide.</source>
        <translation>Estica o padrão: 2 dobra a largura de cada repetição.</translation>
    </message>
    <message>
        <source>Set image scale X</source>
        <translation>Definir escala X da imagem</translation>
    </message>
    <message>
        <source>Set image scale X to {value}</source>
        <translation>Definir a escala X da imagem como {value}</translation>
    </message>
    <message>
        <source>Image scale Y</source>
        <translation>Escala Y da imagem</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as tall.</source>
        <translation>Estica o padrão: 2 dobra a altura de cada repetição.</translation>
    </message>
    <message>
        <source>Set image scale Y</source>
        <translation>Definir escala Y da imagem</translation>
    </message>
    <message>
        <source>Set image scale Y to {value}</source>
        <translation>Definir a escala Y da imagem como {value}</translation>
    </message>
    <message>
        <source>The width of one repeat as it is shown, in pixels.</source>
        <translation>A largura de uma repetição como é mostrada, em pixels.</translation>
    </message>
    <message>
        <source>The height of one repeat as it is shown, in pixels.</source>
        <translation>A altura de uma repetição como é mostrada, em pixels.</translation>
    </message>
</context>
<context>
    <name>Tilemap</name>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientação</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>mirrored left to right</source>
        <translation>espelhado na horizontal</translation>
    </message>
    <message>
        <source>flipped top to bottom</source>
        <translation>virado na vertical</translation>
    </message>
    <message>
        <source>turned halfway round</source>
        <translation>girado meia volta</translation>
    </message>
    <message>
        <source>turned right</source>
        <translation>girado à direita</translation>
    </message>
    <message>
        <source>mirrored, then turned right</source>
        <translation>espelhado e girado à direita</translation>
    </message>
    <message>
        <source>flipped, then turned right</source>
        <translation>virado e girado à direita</translation>
    </message>
    <message>
        <source>turned left</source>
        <translation>girado à esquerda</translation>
    </message>
    <message>
        <source>Tile number</source>
        <translation>Número do tile</translation>
    </message>
    <message>
        <source>Set tile</source>
        <translation>Definir tile</translation>
    </message>
    <message>
        <source>Set the tile at column {column}, row {row} to {tile}</source>
        <translation>Definir o tile na coluna {column}, linha {row} como {tile}</translation>
    </message>
    <message>
        <source>Columns, rows and tiles all count from 0. Tile -1 erases. A cell outside the map is left alone.</source>
        <translation>Colunas, linhas e tiles são contados a partir de 0. O tile -1 apaga. Uma célula fora do mapa não é alterada.</translation>
    </message>
    <message>
        <source>Erase tile</source>
        <translation>Apagar tile</translation>
    </message>
    <message>
        <source>Erase the tile at column {column}, row {row}</source>
        <translation>Apagar o tile na coluna {column}, linha {row}</translation>
    </message>
    <message>
        <source>Leaves the cell empty. Columns and rows count from 0.</source>
        <translation>Deixa a célula vazia. Colunas e linhas são contadas a partir de 0.</translation>
    </message>
    <message>
        <source>Set tile at position</source>
        <translation>Definir tile na posição</translation>
    </message>
    <message>
        <source>Set the tile under ({x}, {y}) to {tile}</source>
        <translation>Definir o tile sob ({x}, {y}) como {tile}</translation>
    </message>
    <message>
        <source>Changes the tile under a point of the layout, such as the mouse. Tile -1 erases.</source>
        <translation>Muda o tile sob um ponto da cena, como o do mouse. O tile -1 apaga.</translation>
    </message>
    <message>
        <source>Erase tile at position</source>
        <translation>Apagar tile na posição</translation>
    </message>
    <message>
        <source>Erase the tile under ({x}, {y})</source>
        <translation>Apagar o tile sob ({x}, {y})</translation>
    </message>
    <message>
        <source>Empties the cell under a point of the layout, such as where a shot landed.</source>
        <translation>Esvazia a célula sob um ponto da cena, como onde um tiro acertou.</translation>
    </message>
    <message>
        <source>Flip or turn tile</source>
        <translation>Virar ou girar tile</translation>
    </message>
    <message>
        <source>Make the tile at column {column}, row {row} {orientation}</source>
        <translation>Deixar o tile na coluna {column}, linha {row} {orientation}</translation>
    </message>
    <message>
        <source>Keeps the tile, and sets which way round it lies. Its collision shape follows.</source>
        <translation>Mantém o tile e define sua orientação. A forma de colisão acompanha.</translation>
    </message>
    <message>
        <source>Columns across</source>
        <translation>Nº de colunas</translation>
    </message>
    <message>
        <source>Rows down</source>
        <translation>Nº de linhas</translation>
    </message>
    <message>
        <source>Set a rectangle of tiles</source>
        <translation>Definir um retângulo de tiles</translation>
    </message>
    <message>
        <source>Set {columns} by {rows} tiles from column {column}, row {row} to {tile}</source>
        <translation>Definir {columns} por {rows} tiles a partir da coluna {column}, linha {row} como {tile}</translation>
    </message>
    <message>
        <source>Fills a rectangle with one tile, from its top left cell.</source>
        <translation>Preenche um retângulo com um tile, a partir da célula superior esquerda.</translation>
    </message>
    <message>
        <source>Erase a rectangle of tiles</source>
        <translation>Apagar um retângulo de tiles</translation>
    </message>
    <message>
        <source>Erase {columns} by {rows} tiles from column {column}, row {row}</source>
        <translation>Apagar {columns} por {rows} tiles a partir da coluna {column}, linha {row}</translation>
    </message>
    <message>
        <source>Empties a rectangle, from its top left cell.</source>
        <translation>Esvazia um retângulo, a partir da célula superior esquerda.</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Preencher uma área</translation>
    </message>
    <message>
        <source>Fill the area at column {column}, row {row} with {tile}</source>
        <translation>Preencher a área na coluna {column}, linha {row} com {tile}</translation>
    </message>
    <message>
        <source>Replaces that tile and all the equal ones that it is joined to, as a paint bucket does.</source>
        <translation>Substitui esse tile e todos os iguais ligados a ele, como um balde de tinta.</translation>
    </message>
    <message>
        <source>Erase all tiles</source>
        <translation>Apagar todos os tiles</translation>
    </message>
    <message>
        <source>Empties the whole map.</source>
        <translation>Esvazia o mapa inteiro.</translation>
    </message>
    <message>
        <source>Load tiles from text</source>
        <translation>Carregar tiles de texto</translation>
    </message>
    <message>
        <source>Load tiles from {text}</source>
        <translation>Carregar tiles de {text}</translation>
    </message>
    <message>
        <source>Replaces all tiles with those of a text such as AsText gives, and grows to hold them. “0 . 3x5; 2” is tile 0, a gap and three of tile 5, and then tile 2 in the next row.</source>
        <translation>Substitui todos os tiles pelos de um texto como o de AsText, e cresce para contê-los. “0 . 3x5; 2” é o tile 0, um vão e três do tile 5, e depois o tile 2 na linha seguinte.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The tiles were not loaded. {0}</source>
        <translation>Os tiles não foram carregados. {0}</translation>
    </message>
    <message>
        <source>The number of the tile in a cell, or -1 if there is none.</source>
        <translation>O número do tile em uma célula, ou -1 se não houver nenhum.</translation>
    </message>
    <message>
        <source>The number of the tile under a point of the layout, or -1 if there is none.</source>
        <translation>O número do tile sob um ponto da cena, ou -1 se não houver nenhum.</translation>
    </message>
    <message>
        <source>How many cells hold the tile with this number.</source>
        <translation>Quantas células têm o tile com este número.</translation>
    </message>
    <message>
        <source>All of its tiles as a text, a line for each row, to store or to load again.</source>
        <translation>Todos os tiles como texto, uma linha de texto para cada linha do mapa, para armazenar ou carregar de novo.</translation>
    </message>
    <message>
        <source>Compare tile</source>
        <translation>Comparar tile</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {op} {value}</source>
        <translation>O tile na coluna {column}, linha {row} é {op} {value}</translation>
    </message>
    <message>
        <source>Tests the number of the tile in a cell. An empty cell has -1.</source>
        <translation>Testa o número do tile em uma célula. Uma célula vazia tem -1.</translation>
    </message>
    <message>
        <source>Has a tile</source>
        <translation>Tem um tile</translation>
    </message>
    <message>
        <source>Has a tile at column {column}, row {row}</source>
        <translation>Tem um tile na coluna {column}, linha {row}</translation>
    </message>
    <message>
        <source>True if the cell is not empty, whether or not its tile is solid.</source>
        <translation>Verdadeiro se a célula não estiver vazia, seja o tile sólido ou não.</translation>
    </message>
    <message>
        <source>Tile is flipped or turned</source>
        <translation>Tile está virado ou girado</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {orientation}</source>
        <translation>O tile na coluna {column}, linha {row} está {orientation}</translation>
    </message>
    <message>
        <source>True if the cell has a tile that lies this way round.</source>
        <translation>Verdadeiro se a célula tiver um tile com esta orientação.</translation>
    </message>
    <message>
        <source>The column at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>A coluna em um lugar da cena. Se o mapa estiver girado, informe X e Y.</translation>
    </message>
    <message>
        <source>The row at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>A linha em um lugar da cena. Se o mapa estiver girado, informe X e Y.</translation>
    </message>
    <message>
        <source>The X of the middle of a column. If the map is turned, give both column and row.</source>
        <translation>O X do centro de uma coluna. Se o mapa estiver girado, informe a coluna e a linha.</translation>
    </message>
    <message>
        <source>The Y of the middle of a row. If the map is turned, give both column and row.</source>
        <translation>O Y do centro de uma linha. Se o mapa estiver girado, informe a coluna e a linha.</translation>
    </message>
    <message>
        <source>The X of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>O X do centro da célula em um lugar. Se o mapa estiver girado, informe X e Y.</translation>
    </message>
    <message>
        <source>The Y of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>O Y do centro da célula em um lugar. Se o mapa estiver girado, informe X e Y.</translation>
    </message>
    <message>
        <source>How many tiles wide the map is.</source>
        <translation>A largura do mapa, em tiles.</translation>
    </message>
    <message>
        <source>How many tiles high the map is.</source>
        <translation>A altura do mapa, em tiles.</translation>
    </message>
    <message>
        <source>The width of one tile, in pixels.</source>
        <translation>A largura de um tile, em pixels.</translation>
    </message>
    <message>
        <source>The height of one tile, in pixels.</source>
        <translation>A altura de um tile, em pixels.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Tileset</translation>
    </message>
    <message>
        <source>A picture with all the tiles side by side. Without one, tiles are colored blocks.</source>
        <translation>Uma imagem com todos os tiles lado a lado. Sem ela, os tiles são blocos coloridos.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamanho do tile</translation>
    </message>
    <message>
        <source>The width and height of one tile, in pixels.</source>
        <translation>A largura e a altura de um tile, em pixels.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margem</translation>
    </message>
    <message>
        <source>The pixels left of and above the first tile in the tileset.</source>
        <translation>Os pixels à esquerda e acima do primeiro tile no tileset.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaçamento</translation>
    </message>
    <message>
        <source>The pixels between one tile and the next in the tileset.</source>
        <translation>Os pixels entre um tile e o próximo no tileset.</translation>
    </message>
    <message>
        <source>Tile collisions</source>
        <translation>Colisões dos tiles</translation>
    </message>
    <message>
        <source>Which part of each tile is solid: all of it, unless you choose a slope, a half or nothing while painting.</source>
        <translation>Que parte de cada tile é sólida: ele todo, a menos que você escolha uma rampa, uma metade ou nada ao pintar.</translation>
    </message>
    <message>
        <source>Up to 2000 by 2000. Double-click the map in the layout to paint them. Those outside its rectangle are kept, but neither shown nor solid.</source>
        <translation>Até 2000 por 2000. Clique duas vezes no mapa na cena para pintá-los. Os que ficam fora do retângulo são mantidos, mas não aparecem nem são sólidos.</translation>
    </message>
    <message>
        <source>Tilemap</source>
        <translation>Mapa de tiles</translation>
    </message>
    <message>
        <source>A level that you paint from small tiles. Add Solid or Physics to make them floors and walls.</source>
        <translation>Uma fase que você pinta com pequenos blocos, os tiles. Adicione Sólido ou Física para torná-los pisos e paredes.</translation>
    </message>
</context>
<context>
    <name>TilemapFeature</name>
    <message>
        <source>Paint tiles</source>
        <translation>Pintar tiles</translation>
    </message>
    <message>
        <source>Choose a tile at the right, and drag here to paint. The map grows as you go.</source>
        <translation>Escolha um tile à direita e arraste aqui para pintar. O mapa cresce conforme você pinta.</translation>
    </message>
    <message>
        <source>Column %1, row %2.</source>
        <translation>Coluna %1, linha %2.</translation>
    </message>
    <message>
        <source>Column %1, row %2: tile %3.</source>
        <translation>Coluna %1, linha %2: tile %3.</translation>
    </message>
    <message>
        <source>%1 Shift or a right-click erases, Ctrl picks tiles from the map, and Esc ends painting.</source>
        <translation>%1 Shift ou o botão direito apaga, Ctrl pega tiles do mapa, e Esc encerra a pintura.</translation>
    </message>
    <message>
        <source>Drag to move this tilemap, or double-click to paint its tiles.</source>
        <translation>Arraste para mover este mapa de tiles, ou clique duas vezes para pintá-lo.</translation>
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
        <translation>Iniciar o temporizador {tag} por {seconds} segundos</translation>
    </message>
    <message>
        <source>On timer runs when the time is up. Starting a timer again sets it back to 0.</source>
        <translation>“Ao esgotar o temporizador” ocorre quando o tempo acaba. Iniciar um temporizador de novo o zera.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Stop timer</source>
        <translation>Parar temporizador</translation>
    </message>
    <message>
        <source>Stop timer {tag}</source>
        <translation>Parar o temporizador {tag}</translation>
    </message>
    <message>
        <source>Ends it without running On timer.</source>
        <translation>Encerra-o sem executar “Ao esgotar o temporizador”.</translation>
    </message>
    <message>
        <source>Stop all timers</source>
        <translation>Parar todos os temporizadores</translation>
    </message>
    <message>
        <source>Ends all of this instance&apos;s timers without running On timer.</source>
        <translation>Encerra todos os temporizadores desta instância sem executar “Ao esgotar o temporizador”.</translation>
    </message>
    <message>
        <source>A paused timer keeps its time, and goes on from there.</source>
        <translation>Um temporizador pausado mantém seu tempo e continua dali.</translation>
    </message>
    <message>
        <source>Pause or resume timer</source>
        <translation>Pausar ou retomar temporizador</translation>
    </message>
    <message>
        <source>Set timer {tag} paused to {paused}</source>
        <translation>Pausar o temporizador {tag}: {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all timers</source>
        <translation>Pausar ou retomar todos os temporizadores</translation>
    </message>
    <message>
        <source>Set all timers paused to {paused}</source>
        <translation>Pausar todos os temporizadores: {paused}</translation>
    </message>
    <message>
        <source>On timer</source>
        <translation>Ao esgotar o temporizador</translation>
    </message>
    <message>
        <source>On timer {tag}</source>
        <translation>Ao esgotar o temporizador {tag}</translation>
    </message>
    <message>
        <source>Runs once, with all the instances picked whose timer is up in this frame.</source>
        <translation>Ocorre uma vez, selecionando todas as instâncias cujo temporizador se esgota neste quadro.</translation>
    </message>
    <message>
        <source>Is timer running</source>
        <translation>Temporizador está contando</translation>
    </message>
    <message>
        <source>Timer {tag} is running</source>
        <translation>O temporizador {tag} está contando</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer has been started and has not ended. A paused one counts.</source>
        <translation>Mantém as instâncias cujo temporizador foi iniciado e não terminou. Um pausado também vale.</translation>
    </message>
    <message>
        <source>Is timer paused</source>
        <translation>Temporizador está pausado</translation>
    </message>
    <message>
        <source>Timer {tag} is paused</source>
        <translation>O temporizador {tag} está pausado</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer is paused.</source>
        <translation>Mantém as instâncias cujo temporizador está pausado.</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, or was last up.</source>
        <translation>Os segundos desde que o temporizador foi iniciado ou se esgotou pela última vez.</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, over all its repeats.</source>
        <translation>Os segundos desde que o temporizador foi iniciado, somando todas as repetições.</translation>
    </message>
    <message>
        <source>The seconds that the timer was started for.</source>
        <translation>A duração, em segundos, com que o temporizador foi iniciado.</translation>
    </message>
    <message>
        <source>The seconds until the timer is up, for a countdown. 0 if it is not running.</source>
        <translation>Os segundos até o temporizador se esgotar, para uma contagem regressiva. 0 se não estiver contando.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Gives each instance alarm clocks of its own: a fuse, a reload, a power-up.</source>
        <translation>Dá a cada instância seus próprios despertadores: um pavio, uma recarga, um poder temporário.</translation>
    </message>
</context>
<context>
    <name>Touch</name>
    <message>
        <source>Touch number</source>
        <translation>Número do toque</translation>
    </message>
    <message>
        <source>On any touch start</source>
        <translation>Ao iniciar qualquer toque</translation>
    </message>
    <message>
        <source>Runs once for each finger that comes down, anywhere.</source>
        <translation>Ocorre uma vez para cada dedo que toca a tela, em qualquer lugar.</translation>
    </message>
    <message>
        <source>On any touch end</source>
        <translation>Ao terminar qualquer toque</translation>
    </message>
    <message>
        <source>Runs once for each finger that is lifted. Its place and speed can still be read.</source>
        <translation>Ocorre uma vez para cada dedo levantado. Sua posição e velocidade ainda podem ser lidas.</translation>
    </message>
    <message>
        <source>On object touched</source>
        <translation>Ao tocar em objeto</translation>
    </message>
    <message>
        <source>On {object} touched</source>
        <translation>Ao tocar em {object}</translation>
    </message>
    <message>
        <source>Runs once when a finger comes down on the object, and picks the instances under it.</source>
        <translation>Ocorre uma vez quando um dedo toca o objeto, e seleciona as instâncias sob ele.</translation>
    </message>
    <message>
        <source>Is in touch</source>
        <translation>Há toque</translation>
    </message>
    <message>
        <source>The screen is being touched</source>
        <translation>A tela está sendo tocada</translation>
    </message>
    <message>
        <source>True for as long as any finger is down.</source>
        <translation>Verdadeiro enquanto houver algum dedo na tela.</translation>
    </message>
    <message>
        <source>Is touching object</source>
        <translation>Está tocando em objeto</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>Está tocando em {object}</translation>
    </message>
    <message>
        <source>True while any finger is on the object, and picks the instances that are touched: for buttons that steer.</source>
        <translation>Verdadeiro enquanto houver algum dedo sobre o objeto, e seleciona as instâncias tocadas: para botões de direção.</translation>
    </message>
    <message>
        <source>The X in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>O X, na cena, do toque de que um gatilho trata, ou então do primeiro. Sem nenhum, onde o último terminou.</translation>
    </message>
    <message>
        <source>The touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>O X do toque em uma camada com rolagem própria.</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>O Y, na cena, do toque de que um gatilho trata, ou então do primeiro. Sem nenhum, onde o último terminou.</translation>
    </message>
    <message>
        <source>The touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>O Y do toque em uma camada com rolagem própria.</translation>
    </message>
    <message>
        <source>How far the touch is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>A distância do toque à borda esquerda da câmera, seja qual for a rolagem ou o zoom.</translation>
    </message>
    <message>
        <source>How far the touch is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>A distância do toque à borda superior da câmera, seja qual for a rolagem ou o zoom.</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>Gestos</translation>
    </message>
    <message>
        <source>On tap</source>
        <translation>Ao dar toque rápido</translation>
    </message>
    <message>
        <source>Runs when a finger is lifted within 0.35 seconds, and has hardly moved.</source>
        <translation>Ocorre quando um dedo é levantado em até 0,35 segundo, quase sem ter se movido.</translation>
    </message>
    <message>
        <source>On object tapped</source>
        <translation>Ao dar toque rápido em objeto</translation>
    </message>
    <message>
        <source>On {object} tapped</source>
        <translation>Ao dar toque rápido em {object}</translation>
    </message>
    <message>
        <source>Runs on a tap on the object, and picks the instances under it.</source>
        <translation>Ocorre em um toque rápido no objeto, e seleciona as instâncias sob ele.</translation>
    </message>
    <message>
        <source>On double tap</source>
        <translation>Ao dar toque duplo</translation>
    </message>
    <message>
        <source>Runs on a second tap in the same place within half a second. Both count as taps too.</source>
        <translation>Ocorre em um segundo toque rápido no mesmo lugar em até meio segundo. Os dois também contam como toques rápidos.</translation>
    </message>
    <message>
        <source>On object double-tapped</source>
        <translation>Ao dar toque duplo em objeto</translation>
    </message>
    <message>
        <source>On {object} double-tapped</source>
        <translation>Ao dar toque duplo em {object}</translation>
    </message>
    <message>
        <source>Runs on a double tap on the object, and picks the instances under it.</source>
        <translation>Ocorre em um toque duplo no objeto, e seleciona as instâncias sob ele.</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Ao dar toque longo</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed in its place for half a second.</source>
        <translation>Ocorre uma vez quando um dedo fica no mesmo lugar por meio segundo.</translation>
    </message>
    <message>
        <source>On object held</source>
        <translation>Ao dar toque longo em objeto</translation>
    </message>
    <message>
        <source>On {object} held</source>
        <translation>Ao dar toque longo em {object}</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed on the object for half a second, and picks the instances under it.</source>
        <translation>Ocorre uma vez quando um dedo fica sobre o objeto por meio segundo, e seleciona as instâncias sob ele.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Comparar velocidade</translation>
    </message>
    <message>
        <source>The speed of touch {index} {op} {value}</source>
        <translation>A velocidade do toque {index} é {op} {value}</translation>
    </message>
    <message>
        <source>Compares how fast a finger moves, in pixels of the view per second: to tell a swipe. The first touch is number 0.</source>
        <translation>Compara a velocidade de um dedo, em pixels da câmera por segundo: para reconhecer um deslize. O primeiro toque é o número 0.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>How fast the touch moves, in pixels of the view per second.</source>
        <translation>A velocidade do toque, em pixels da câmera por segundo.</translation>
    </message>
    <message>
        <source>The direction in which the touch moves, from 0 to 360 degrees: 0 is right and 90 is down.</source>
        <translation>A direção em que o toque se move, de 0 a 360 graus: 0 é direita e 90 é baixo.</translation>
    </message>
    <message>
        <source>Several fingers</source>
        <translation>Vários dedos</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>On numbered touch start</source>
        <translation>Ao iniciar toque numerado</translation>
    </message>
    <message>
        <source>On touch {index} start</source>
        <translation>Ao iniciar o toque {index}</translation>
    </message>
    <message>
        <source>Runs when a finger comes down while this many others are down: 0 is the first finger, and 1 the second.</source>
        <translation>Ocorre quando um dedo toca a tela com esta quantidade de outros já nela: 0 é o primeiro dedo, e 1 o segundo.</translation>
    </message>
    <message>
        <source>On numbered touch end</source>
        <translation>Ao terminar toque numerado</translation>
    </message>
    <message>
        <source>On touch {index} end</source>
        <translation>Ao terminar o toque {index}</translation>
    </message>
    <message>
        <source>Runs when the finger with this number is lifted. The later ones then move up by one.</source>
        <translation>Ocorre quando o dedo com este número é levantado. Os seguintes então sobem uma posição.</translation>
    </message>
    <message>
        <source>Has numbered touch</source>
        <translation>Há toque numerado</translation>
    </message>
    <message>
        <source>Has touch {index}</source>
        <translation>Há o toque {index}</translation>
    </message>
    <message>
        <source>True while there is a touch with this number: 1 means that at least two fingers are down.</source>
        <translation>Verdadeiro enquanto houver um toque com este número: 1 significa que há pelo menos dois dedos na tela.</translation>
    </message>
    <message>
        <source>How many fingers are down.</source>
        <translation>Quantos dedos estão na tela.</translation>
    </message>
    <message>
        <source>The number of the touch that a trigger is about, from 0.</source>
        <translation>O número do toque de que um gatilho trata, a partir de 0.</translation>
    </message>
    <message>
        <source>A number for the touch that stays the same from its start to its end, and that no other touch has.</source>
        <translation>Um número do toque que não muda do início ao fim, e que nenhum outro toque tem.</translation>
    </message>
    <message>
        <source>The number that the touch with this ID has now, or -1 once it has ended.</source>
        <translation>O número que o toque com este ID tem agora, ou -1 depois que ele termina.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The X in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>O X, na cena, do toque com este número, ou 0 se não houver nenhum.</translation>
    </message>
    <message>
        <source>That touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>O X desse toque em uma camada com rolagem própria.</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>O Y, na cena, do toque com este número, ou 0 se não houver nenhum.</translation>
    </message>
    <message>
        <source>That touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>O Y desse toque em uma camada com rolagem própria.</translation>
    </message>
    <message>
        <source>How fast the touch with this number moves, in pixels of the view per second.</source>
        <translation>A velocidade do toque com este número, em pixels da câmera por segundo.</translation>
    </message>
    <message>
        <source>The direction in which the touch with this number moves, from 0 to 360 degrees.</source>
        <translation>A direção em que o toque com este número se move, de 0 a 360 graus.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Fingers on a touch screen. The left mouse button counts as a finger, so these events work with both.</source>
        <translation>Dedos em uma tela de toque. O botão esquerdo do mouse conta como um dedo, então estes eventos funcionam com ambos.</translation>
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
        <translation>A que distância máxima um alvo deve estar, em pixels.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Definir alcance</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>Intervalo de tiro</translation>
    </message>
    <message>
        <source>The seconds from one shot to the next.</source>
        <translation>Os segundos entre um tiro e o próximo.</translation>
    </message>
    <message>
        <source>Set rate of fire</source>
        <translation>Definir intervalo de tiro</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turns toward its target, and shoots only once it points there.</source>
        <translation>Gira em direção ao alvo e só atira quando aponta para ele.</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>Definir se gira</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>Velocidade de giro</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>A rapidez com que vira, em graus por segundo.</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>Definir velocidade de giro</translation>
    </message>
    <message>
        <source>Prefer nearest</source>
        <translation>Preferir mais próximo</translation>
    </message>
    <message>
        <source>Changes to any target that comes nearer. Otherwise it keeps its target until that is out of range.</source>
        <translation>Troca para qualquer alvo que chegue mais perto. Senão, mantém o alvo até ele sair do alcance.</translation>
    </message>
    <message>
        <source>Set prefer nearest</source>
        <translation>Definir preferir mais próximo</translation>
    </message>
    <message>
        <source>Predictive aim</source>
        <translation>Mira preditiva</translation>
    </message>
    <message>
        <source>Aims ahead of a moving target, where a shot will meet it.</source>
        <translation>Mira à frente de um alvo em movimento, onde o tiro vai encontrá-lo.</translation>
    </message>
    <message>
        <source>Set predictive aim</source>
        <translation>Definir mira preditiva</translation>
    </message>
    <message>
        <source>Projectile speed</source>
        <translation>Velocidade do tiro</translation>
    </message>
    <message>
        <source>For predictive aim: how fast its shots fly, in pixels per second.</source>
        <translation>Para a mira preditiva: a velocidade dos seus tiros, em pixels por segundo.</translation>
    </message>
    <message>
        <source>Set projectile speed</source>
        <translation>Definir velocidade do tiro</translation>
    </message>
    <message>
        <source>While this is off, it neither aims nor shoots.</source>
        <translation>Enquanto desativado, não mira nem atira.</translation>
    </message>
    <message>
        <source>On shoot</source>
        <translation>Ao atirar</translation>
    </message>
    <message>
        <source>Runs each time that it is ready to fire, with its target picked. Spawn the shot here.</source>
        <translation>Ocorre sempre que está pronta para atirar, com o alvo selecionado. Gere o tiro aqui.</translation>
    </message>
    <message>
        <source>On target acquired</source>
        <translation>Ao escolher alvo</translation>
    </message>
    <message>
        <source>Runs when it chooses a new target, with that picked.</source>
        <translation>Ocorre quando escolhe um novo alvo, com ele selecionado.</translation>
    </message>
    <message>
        <source>Add object to target</source>
        <translation>Adicionar objeto aos alvos</translation>
    </message>
    <message>
        <source>Add {object} to the targets</source>
        <translation>Adicionar {object} aos alvos</translation>
    </message>
    <message>
        <source>All instances of this object, later ones too, then aim at any instance of that one in range.</source>
        <translation>Todas as instâncias deste objeto, inclusive as futuras, passam a mirar em qualquer instância daquele que esteja ao alcance.</translation>
    </message>
    <message>
        <source>Clear targets</source>
        <translation>Limpar alvos</translation>
    </message>
    <message>
        <source>Clear the targets</source>
        <translation>Limpar os alvos</translation>
    </message>
    <message>
        <source>Undoes every “Add object to target”. A target that it has already is kept while it is in range.</source>
        <translation>Desfaz todo “Adicionar objeto aos alvos”. Um alvo que ela já tem é mantido enquanto estiver ao alcance.</translation>
    </message>
    <message>
        <source>Acquire target</source>
        <translation>Escolher alvo</translation>
    </message>
    <message>
        <source>Aim at {object}</source>
        <translation>Mirar em {object}</translation>
    </message>
    <message>
        <source>Makes the first picked instance that is in range its target.</source>
        <translation>Torna seu alvo a primeira instância selecionada que esteja ao alcance.</translation>
    </message>
    <message>
        <source>Forget target</source>
        <translation>Esquecer alvo</translation>
    </message>
    <message>
        <source>Forget the target</source>
        <translation>Esquecer o alvo</translation>
    </message>
    <message>
        <source>It then chooses again, and takes the nearest in range.</source>
        <translation>Ela então escolhe de novo e fica com o mais próximo ao alcance.</translation>
    </message>
    <message>
        <source>Has target</source>
        <translation>Tem alvo</translation>
    </message>
    <message>
        <source>Has a target</source>
        <translation>Tem um alvo</translation>
    </message>
    <message>
        <source>True while it has something to aim at.</source>
        <translation>Verdadeiro enquanto tiver algo em que mirar.</translation>
    </message>
    <message>
        <source>The UID of its target, or -1 if it has none.</source>
        <translation>O UID do seu alvo, ou -1 se não tiver nenhum.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Turns toward targets in range, and says when to shoot. Name them with “Add object to target”.</source>
        <translation>Gira em direção aos alvos ao alcance e diz quando atirar. Indique-os com “Adicionar objeto aos alvos”.</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>Definir o alcance como {value}</translation>
    </message>
    <message>
        <source>Shoot every {value} seconds</source>
        <translation>Atirar a cada {value} segundos</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>Definir se gira: {value}</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>Definir a velocidade de giro como {value}</translation>
    </message>
    <message>
        <source>Set prefer nearest to {value}</source>
        <translation>Definir preferir mais próximo: {value}</translation>
    </message>
    <message>
        <source>Set predictive aim to {value}</source>
        <translation>Definir mira preditiva: {value}</translation>
    </message>
    <message>
        <source>Set projectile speed to {value}</source>
        <translation>Definir a velocidade do tiro como {value}</translation>
    </message>
</context>
<context>
    <name>Tween</name>
    <message>
        <source>Linear (steady)</source>
        <translation>Linear (constante)</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>Seno: entrada</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>Seno: saída</translation>
    </message>
    <message>
        <source>Sine in and out</source>
        <translation>Seno: entrada e saída</translation>
    </message>
    <message>
        <source>Quadratic in</source>
        <translation>Quadrática: entrada</translation>
    </message>
    <message>
        <source>Quadratic out</source>
        <translation>Quadrática: saída</translation>
    </message>
    <message>
        <source>Quadratic in and out</source>
        <translation>Quadrática: entrada e saída</translation>
    </message>
    <message>
        <source>Cubic in</source>
        <translation>Cúbica: entrada</translation>
    </message>
    <message>
        <source>Cubic out</source>
        <translation>Cúbica: saída</translation>
    </message>
    <message>
        <source>Cubic in and out</source>
        <translation>Cúbica: entrada e saída</translation>
    </message>
    <message>
        <source>Quartic in</source>
        <translation>Quártica: entrada</translation>
    </message>
    <message>
        <source>Quartic out</source>
        <translation>Quártica: saída</translation>
    </message>
    <message>
        <source>Quartic in and out</source>
        <translation>Quártica: entrada e saída</translation>
    </message>
    <message>
        <source>Quintic in</source>
        <translation>Quíntica: entrada</translation>
    </message>
    <message>
        <source>Quintic out</source>
        <translation>Quíntica: saída</translation>
    </message>
    <message>
        <source>Quintic in and out</source>
        <translation>Quíntica: entrada e saída</translation>
    </message>
    <message>
        <source>Exponential in</source>
        <translation>Exponencial: entrada</translation>
    </message>
    <message>
        <source>Exponential out</source>
        <translation>Exponencial: saída</translation>
    </message>
    <message>
        <source>Exponential in and out</source>
        <translation>Exponencial: entrada e saída</translation>
    </message>
    <message>
        <source>Circular in</source>
        <translation>Circular: entrada</translation>
    </message>
    <message>
        <source>Circular out</source>
        <translation>Circular: saída</translation>
    </message>
    <message>
        <source>Circular in and out</source>
        <translation>Circular: entrada e saída</translation>
    </message>
    <message>
        <source>Overshoot in</source>
        <translation>Ultrapassar: entrada</translation>
    </message>
    <message>
        <source>Overshoot out</source>
        <translation>Ultrapassar: saída</translation>
    </message>
    <message>
        <source>Overshoot in and out</source>
        <translation>Ultrapassar: entrada e saída</translation>
    </message>
    <message>
        <source>Elastic in</source>
        <translation>Elástica: entrada</translation>
    </message>
    <message>
        <source>Elastic out</source>
        <translation>Elástica: saída</translation>
    </message>
    <message>
        <source>Elastic in and out</source>
        <translation>Elástica: entrada e saída</translation>
    </message>
    <message>
        <source>Bounce in</source>
        <translation>Quique: entrada</translation>
    </message>
    <message>
        <source>Bounce out</source>
        <translation>Quique: saída</translation>
    </message>
    <message>
        <source>Bounce in and out</source>
        <translation>Quique: entrada e saída</translation>
    </message>
    <message>
        <source>{0} has no color to tween. Tween its tint instead.</source>
        <translation>{0} não tem cor para interpolar. Interpole a tonalidade.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Em loop</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Ida e volta</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>Destruir depois</translation>
    </message>
    <message>
        <source>Tween position</source>
        <translation>Interpolar posição</translation>
    </message>
    <message>
        <source>Tween position to ({x}, {y}) in {seconds} seconds</source>
        <translation>Interpolar a posição até ({x}, {y}) em {seconds} segundos</translation>
    </message>
    <message>
        <source>Glides it to a point. As with every tween, Wait for previous actions waits for the end, unless it loops.</source>
        <translation>Desliza até um ponto. Como em toda interpolação, “Esperar ações anteriores” espera pelo fim, a menos que esteja em loop.</translation>
    </message>
    <message>
        <source>Tween size</source>
        <translation>Interpolar tamanho</translation>
    </message>
    <message>
        <source>Tween size to {width} by {height} in {seconds} seconds</source>
        <translation>Interpolar o tamanho até {width} por {height} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Grows or shrinks it to a size in pixels.</source>
        <translation>Aumenta ou diminui até um tamanho em pixels.</translation>
    </message>
    <message>
        <source>Tween scale</source>
        <translation>Interpolar escala</translation>
    </message>
    <message>
        <source>Tween scale to {scale} in {seconds} seconds</source>
        <translation>Interpolar a escala até {scale} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Grows or shrinks it: 1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>Aumenta ou diminui: 1 é o tamanho do próprio objeto, 2 é o dobro e 0.5 é a metade.</translation>
    </message>
    <message>
        <source>Tween a turn</source>
        <translation>Interpolar um giro</translation>
    </message>
    <message>
        <source>Turn clockwise by {angle} in {seconds} seconds</source>
        <translation>Girar {angle} no sentido horário em {seconds} segundos</translation>
    </message>
    <message>
        <source>Turns it from where it points now: 720 is two whole turns, and a negative angle goes the other way.</source>
        <translation>Gira a partir de onde aponta agora: 720 são duas voltas inteiras, e um ângulo negativo vai para o outro lado.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Tween one property</source>
        <translation>Interpolar uma propriedade</translation>
    </message>
    <message>
        <source>Tween {property} to {to} in {seconds} seconds</source>
        <translation>Interpolar {property} até {to} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes its X, Y, width, height, angle or opacity little by little. An angle goes the shorter way round.</source>
        <translation>Muda aos poucos X, Y, largura, altura, ângulo ou opacidade. Um ângulo vai pelo lado mais curto.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriedade</translation>
    </message>
    <message>
        <source>width</source>
        <translation>largura</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ângulo</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>opacidade</translation>
    </message>
    <message>
        <source>Tween color</source>
        <translation>Interpolar cor</translation>
    </message>
    <message>
        <source>Tween color to {color} in {seconds} seconds</source>
        <translation>Interpolar a cor até {color} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Blends the color of a text, or of a shape that has no image, into another.</source>
        <translation>Transforma aos poucos a cor de um texto, ou de uma forma sem imagem, em outra.</translation>
    </message>
    <message>
        <source>Tween tint</source>
        <translation>Interpolar tonalidade</translation>
    </message>
    <message>
        <source>Tween tint to {color} in {seconds} seconds</source>
        <translation>Interpolar a tonalidade até {color} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Blends its tint into another. This colors images too, and white is no tint.</source>
        <translation>Transforma aos poucos sua tonalidade em outra. Isto também tinge imagens, e branco é sem tonalidade.</translation>
    </message>
    <message>
        <source>Tween a value</source>
        <translation>Interpolar um valor</translation>
    </message>
    <message>
        <source>Tween a value from {from} to {to} in {seconds} seconds</source>
        <translation>Interpolar um valor de {from} até {to} em {seconds} segundos</translation>
    </message>
    <message>
        <source>Changes only a number, which Value reads by its tag: a score that counts up, a zoom, a volume.</source>
        <translation>Muda só um número, que Value lê pela tag: um placar que vai subindo, um zoom, um volume.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Leaves things as they are now, without running On finished.</source>
        <translation>Deixa tudo como está agora, sem executar “Ao terminar interpolação”.</translation>
    </message>
    <message>
        <source>Stop tween</source>
        <translation>Parar interpolação</translation>
    </message>
    <message>
        <source>Stop tween {tag}</source>
        <translation>Parar a interpolação {tag}</translation>
    </message>
    <message>
        <source>Stop all tweens</source>
        <translation>Parar todas as interpolações</translation>
    </message>
    <message>
        <source>A paused tween goes on later from where it was.</source>
        <translation>Uma interpolação pausada continua depois de onde estava.</translation>
    </message>
    <message>
        <source>Pause or resume tween</source>
        <translation>Pausar ou retomar interpolação</translation>
    </message>
    <message>
        <source>Set tween {tag} paused to {paused}</source>
        <translation>Pausar a interpolação {tag}: {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all tweens</source>
        <translation>Pausar ou retomar todas as interpolações</translation>
    </message>
    <message>
        <source>Set all tweens paused to {paused}</source>
        <translation>Pausar todas as interpolações: {paused}</translation>
    </message>
    <message>
        <source>On tween finished</source>
        <translation>Ao terminar interpolação</translation>
    </message>
    <message>
        <source>On tween {tag} finished</source>
        <translation>Ao terminar a interpolação {tag}</translation>
    </message>
    <message>
        <source>Runs when a tween with this tag has reached its end.</source>
        <translation>Ocorre quando uma interpolação com esta tag chega ao fim.</translation>
    </message>
    <message>
        <source>On any tween finished</source>
        <translation>Ao terminar qualquer interpolação</translation>
    </message>
    <message>
        <source>Runs for each tween that reaches its end. Tag tells which.</source>
        <translation>Ocorre para cada interpolação que chega ao fim. Tag diz qual.</translation>
    </message>
    <message>
        <source>On tween looped</source>
        <translation>Ao repetir interpolação</translation>
    </message>
    <message>
        <source>On tween {tag} looped</source>
        <translation>Ao repetir a interpolação {tag}</translation>
    </message>
    <message>
        <source>Runs each time a looping tween starts over.</source>
        <translation>Ocorre sempre que uma interpolação em loop recomeça.</translation>
    </message>
    <message>
        <source>Is tween playing</source>
        <translation>Interpolação está em curso</translation>
    </message>
    <message>
        <source>Tween {tag} is playing</source>
        <translation>A interpolação {tag} está em curso</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is not paused. That of a value counts in its last frame too.</source>
        <translation>Mantém as instâncias com uma interpolação dessas que não esteja pausada. A de um valor conta também no último quadro.</translation>
    </message>
    <message>
        <source>Is any tween playing</source>
        <translation>Alguma interpolação está em curso</translation>
    </message>
    <message>
        <source>Any tween is playing</source>
        <translation>Alguma interpolação está em curso</translation>
    </message>
    <message>
        <source>Keeps the instances with a tween that is not paused.</source>
        <translation>Mantém as instâncias com uma interpolação que não esteja pausada.</translation>
    </message>
    <message>
        <source>Is tween paused</source>
        <translation>Interpolação está pausada</translation>
    </message>
    <message>
        <source>Tween {tag} is paused</source>
        <translation>A interpolação {tag} está pausada</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is paused.</source>
        <translation>Mantém as instâncias com uma interpolação dessas que esteja pausada.</translation>
    </message>
    <message>
        <source>The number that a tween has reached. It stays when the tween has finished.</source>
        <translation>O número a que uma interpolação chegou. Ele permanece quando ela termina.</translation>
    </message>
    <message>
        <source>How much of a tween&apos;s time has passed, from 0 to 1.</source>
        <translation>Quanto do tempo de uma interpolação já passou, de 0 a 1.</translation>
    </message>
    <message>
        <source>The seconds since a tween started, or last looped.</source>
        <translation>Os segundos desde que uma interpolação começou ou se repetiu pela última vez.</translation>
    </message>
    <message>
        <source>In On any tween finished, the tag of that tween.</source>
        <translation>Em “Ao terminar qualquer interpolação”, a tag dessa interpolação.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Interpolação</translation>
    </message>
    <message>
        <source>Lets events change its place, size, angle, opacity or color smoothly over time.</source>
        <translation>Permite que os eventos mudem sua posição, tamanho, ângulo, opacidade ou cor suavemente ao longo do tempo.</translation>
    </message>
    <message>
        <source>Whether its tweens go on. Switched off, they all wait.</source>
        <translation>Se suas interpolações continuam. Desativado, todas esperam.</translation>
    </message>
</context>
<context>
    <name>VariableDialog</name>
    <message>
        <source>Add variable</source>
        <translation>Adicionar variável</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>Editar variável</translation>
    </message>
    <message>
        <source>Such as Score</source>
        <translation>Por exemplo, Pontos</translation>
    </message>
    <message>
        <source>Such as Health</source>
        <translation>Por exemplo, Vida</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>Opcional: para que serve</translation>
    </message>
    <message>
        <source>A variable remembers a value that events can read and change.</source>
        <translation>Uma variável guarda um valor que os eventos podem ler e alterar.</translation>
    </message>
    <message>
        <source>Each %1 remembers its own value, which events can read and change.</source>
        <translation>Cada %1 guarda seu próprio valor, que os eventos podem ler e alterar.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <translation>Descrição</translation>
    </message>
    <message>
        <source>The initial value must be a number, such as 0 or 2.5.</source>
        <translation>O valor inicial deve ser um número, como 0 ou 2.5.</translation>
    </message>
    <message>
        <source>Constant: events cannot change it</source>
        <translation>Constante: os eventos não podem alterá-la</translation>
    </message>
    <message>
        <source>Static: keeps its value from one frame to the next</source>
        <translation>Estática: mantém o valor de um quadro para o outro</translation>
    </message>
    <message>
        <source>A local variable is known only to the events beside it, and their sub-events. Unless it is static, it starts afresh each time that they run.</source>
        <translation>Uma variável local só é conhecida pelos eventos ao lado dela e seus subeventos. A menos que seja estática, recomeça sempre que eles são executados.</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Set variable</source>
        <translation>Definir variável</translation>
    </message>
    <message>
        <source>Set {variable} to {value}</source>
        <translation>Definir {variable} como {value}</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Dá um novo valor a uma variável.</translation>
    </message>
    <message>
        <source>Add to variable</source>
        <translation>Somar à variável</translation>
    </message>
    <message>
        <source>Add {value} to {variable}</source>
        <translation>Somar {value} a {variable}</translation>
    </message>
    <message>
        <source>Makes a number bigger, or adds to the end of a text.</source>
        <translation>Aumenta um número, ou acrescenta ao fim de um texto.</translation>
    </message>
    <message>
        <source>Subtract from variable</source>
        <translation>Subtrair da variável</translation>
    </message>
    <message>
        <source>Subtract {value} from {variable}</source>
        <translation>Subtrair {value} de {variable}</translation>
    </message>
    <message>
        <source>Makes a number smaller.</source>
        <translation>Diminui um número.</translation>
    </message>
    <message>
        <source>Toggle variable</source>
        <translation>Alternar variável</translation>
    </message>
    <message>
        <source>Toggle {variable}</source>
        <translation>Alternar {variable}</translation>
    </message>
    <message>
        <source>Turns yes into no, and no into yes.</source>
        <translation>Transforma sim em não, e não em sim.</translation>
    </message>
    <message>
        <source>Compare variable</source>
        <translation>Comparar variável</translation>
    </message>
    <message>
        <source>{variable} is {op} {value}</source>
        <translation>{variable} é {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a variable.</source>
        <translation>Testa o valor de uma variável.</translation>
    </message>
    <message>
        <source>Variable is yes</source>
        <translation>Variável é sim</translation>
    </message>
    <message>
        <source>{variable} is yes</source>
        <translation>{variable} é sim</translation>
    </message>
    <message>
        <source>Tests a yes-or-no variable. Any number but 0 counts as yes.</source>
        <translation>Testa uma variável de sim ou não. Qualquer número diferente de 0 conta como sim.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Reset global variables</source>
        <translation>Redefinir variáveis globais</translation>
    </message>
    <message>
        <source>Gives every global variable its first value again, as for a new game.</source>
        <translation>Devolve a cada variável global o valor inicial, como em um novo jogo.</translation>
    </message>
    <message>
        <source>Reset variable</source>
        <translation>Redefinir variável</translation>
    </message>
    <message>
        <source>Reset {variable}</source>
        <translation>Redefinir {variable}</translation>
    </message>
    <message>
        <source>Gives a variable its first value again.</source>
        <translation>Devolve a uma variável o valor inicial.</translation>
    </message>
</context>
<context>
    <name>topple::ArrangeCommands</name>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinhar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>Desbloquear tudo</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Trazer para a frente</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Avançar um nível</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Recuar um nível</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Enviar para trás</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>Alinhar à esquerda</translation>
    </message>
    <message>
        <source>Center from left to right</source>
        <translation>Centralizar na horizontal</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>Alinhar à direita</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>Alinhar pelo topo</translation>
    </message>
    <message>
        <source>Center from top to bottom</source>
        <translation>Centralizar na vertical</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>Alinhar pela base</translation>
    </message>
    <message>
        <source>Space instances evenly</source>
        <translation>Distribuir instâncias</translation>
    </message>
    <message>
        <source>Space evenly from left to right</source>
        <translation>Distribuir na horizontal</translation>
    </message>
    <message>
        <source>Space evenly from top to bottom</source>
        <translation>Distribuir na vertical</translation>
    </message>
    <message>
        <source>Align instances</source>
        <translation>Alinhar instâncias</translation>
    </message>
    <message>
        <source>Align to the viewport</source>
        <translation>Alinhar à área visível</translation>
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
        <translation>Não foi possível concluir: %1</translation>
    </message>
</context>
<context>
    <name>topple::ColorButton</name>
    <message>
        <source>Mixed</source>
        <translation>Vários</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Escolher uma cor</translation>
    </message>
</context>
<context>
    <name>topple::CommandPalette</name>
    <message>
        <source>Nothing matches. Try fewer letters, or another word.</source>
        <translation>Nada corresponde. Tente menos letras ou outra palavra.</translation>
    </message>
    <message>
        <source>Type a command, or the name of a layout, sheet, object, function or group</source>
        <translation>Digite um comando ou o nome de uma cena, folha, objeto, função ou grupo</translation>
    </message>
</context>
<context>
    <name>topple::CommentDialog</name>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>A note for whoever reads this sheet. Shift+Enter starts a new line.</source>
        <translation>Uma nota para quem ler esta folha. Shift+Enter inicia uma nova linha.</translation>
    </message>
</context>
<context>
    <name>topple::DebugControl</name>
    <message>
        <source>Show the debugger</source>
        <translation>Mostrar o depurador</translation>
    </message>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Remover todos os pontos de parada</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Abrir um replay…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Abrir um replay</translation>
    </message>
    <message>
        <source>Run the game tests</source>
        <translation>Executar os testes de jogo</translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation>Voltar um quadro</translation>
    </message>
    <message>
        <source>Step to the next event</source>
        <translation>Avançar até o próximo evento</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Próximo evento</translation>
    </message>
    <message>
        <source>Step to the next action</source>
        <translation>Avançar até a próxima ação</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>Próxima ação</translation>
    </message>
    <message>
        <source>Choose an instance by clicking it in the game</source>
        <translation>Escolher uma instância clicando nela no jogo</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
</context>
<context>
    <name>topple::DebuggerPanel</name>
    <message>
        <source>F3 in an event sheet sets a breakpoint.</source>
        <translation>F3 em uma folha de eventos cria um ponto de parada.</translation>
    </message>
    <message>
        <source>Press F5 to play, and the game&apos;s values show here.</source>
        <translation>Pressione F5 para jogar, e os valores do jogo aparecem aqui.</translation>
    </message>
    <message>
        <source>The breakpoint&apos;s condition has an error: %1</source>
        <translation>A condição do ponto de parada tem um erro: %1</translation>
    </message>
    <message>
        <source>Stopped before the marked action.</source>
        <translation>Parado antes da ação marcada.</translation>
    </message>
    <message>
        <source>Stopped before the marked event&apos;s actions.</source>
        <translation>Parado antes das ações do evento marcado.</translation>
    </message>
    <message>
        <source>Paused after frame %1. Click an instance in the game.</source>
        <translation>Pausado após o quadro %1. Clique em uma instância no jogo.</translation>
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
        <translation>Desfazer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Refazer: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Desfeito: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Refeito: %1</translation>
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
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>topple::ExportCommands</name>
    <message>
        <source>Export game…</source>
        <translation>Exportar jogo…</translation>
    </message>
    <message>
        <source>Preview in browser</source>
        <translation>Prévia no navegador</translation>
    </message>
    <message>
        <source>Problems lists all %1.</source>
        <translation>Problemas lista todos os %1.</translation>
    </message>
    <message>
        <source>A game with errors cannot be exported.</source>
        <translation>Um jogo com erros não pode ser exportado.</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Mostrar o primeiro</translation>
    </message>
    <message>
        <source>The game cannot be shown in a browser.</source>
        <translation>Não é possível mostrar o jogo no navegador.</translation>
    </message>
    <message>
        <source>The game is at %1, on this computer only.</source>
        <translation>O jogo está em %1, só neste computador.</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Não foi possível abrir um navegador.</translation>
    </message>
</context>
<context>
    <name>topple::ExportDialog</name>
    <message>
        <source>Export game</source>
        <translation>Exportar jogo</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar a pasta</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Plays in a browser. Upload the zip to a host such as itch.io.</source>
        <translation>Roda no navegador. Envie o zip para um site como o itch.io.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>A program that runs without Topple. Your friend unpacks the archive and runs play.sh.</source>
        <translation>Um programa que roda sem o Topple. Quem o receber extrai o arquivo compactado e executa play.sh.</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>Exportar para</translation>
    </message>
    <message>
        <source>The game goes into this folder, and an archive of it goes beside the folder. An earlier export there is replaced.</source>
        <translation>O jogo vai para esta pasta, e ao lado dela fica um arquivo compactado. Uma exportação anterior ali é substituída.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The game was not exported. %1</source>
        <translation>O jogo não foi exportado. %1</translation>
    </message>
    <message>
        <source>Done. This is the file to give away (%1):</source>
        <translation>Pronto. Este é o arquivo para distribuir (%1):</translation>
    </message>
</context>
<context>
    <name>topple::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Abrir projeto…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>Fechar projeto</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir recente</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>Limpar lista</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Abrir exemplo</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Novo projeto…</translation>
    </message>
    <message>
        <source>New empty project</source>
        <translation>Novo projeto vazio</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Import from Construct…</source>
        <translation>Importar do Construct…</translation>
    </message>
</context>
<context>
    <name>topple::FilterForm</name>
    <message>
        <source>Tick the groups that it is in, those that it collides with, and those that its contact and overlap triggers are notified of.</source>
        <translation>Marque os grupos em que ele está, aqueles com que colide e aqueles de que seus gatilhos de contato e sobreposição são notificados.</translation>
    </message>
    <message>
        <source>Two bodies with the same index skip the Collide column: below 0 they never collide, like the limbs of a ragdoll, and above 0 they always do. 0 leaves it to the table.</source>
        <translation>Dois corpos com o mesmo índice ignoram a coluna Colidir: abaixo de 0 nunca colidem, como os membros de um boneco articulado, e acima de 0 sempre colidem. Com 0, vale a tabela.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Adicionar grupo</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Renomear grupo</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Excluir grupo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove unknown groups</source>
        <translation>Remover grupos desconhecidos</translation>
    </message>
    <message>
        <source>Group index</source>
        <translation>Índice de grupo</translation>
    </message>
    <message>
        <source>Change group index</source>
        <translation>Alterar índice de grupo</translation>
    </message>
    <message>
        <source>Filter “%1”</source>
        <translation>Filtro “%1”</translation>
    </message>
    <message>
        <source>Add a filter to fill in its table</source>
        <translation>Adicione um filtro para preencher a tabela dele</translation>
    </message>
    <message>
        <source>It names groups that do not exist: %1</source>
        <translation>Ele cita grupos que não existem: %1</translation>
    </message>
    <message>
        <source>Change filter</source>
        <translation>Alterar filtro</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>Excluir o grupo “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Adicionar filtro</translation>
    </message>
    <message>
        <source>Rename filter</source>
        <translation>Renomear filtro</translation>
    </message>
    <message>
        <source>Duplicate filter</source>
        <translation>Duplicar filtro</translation>
    </message>
    <message>
        <source>Delete filter</source>
        <translation>Excluir filtro</translation>
    </message>
    <message>
        <source>Nothing yet. Select an object that has Physics, and choose this as its collision filter in Properties.</source>
        <translation>Nada ainda. Selecione um objeto que tenha Física e escolha este como filtro de colisão em Propriedades.</translation>
    </message>
    <message>
        <source>There are no filters yet, so everything collides with everything. Click Add filter to make one.</source>
        <translation>Ainda não há filtros, então tudo colide com tudo. Clique em Adicionar filtro para criar um.</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>Filtro %1</translation>
    </message>
    <message>
        <source>Delete the filter “%1”?</source>
        <translation>Excluir o filtro “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>topple::FilterMatrix</name>
    <message>
        <source>Which filters collide</source>
        <translation>Quais filtros colidem</translation>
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
        <translation>O que foi encontrado</translation>
    </message>
    <message>
        <source>Find in events</source>
        <translation>Localizar nos eventos</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palavras inteiras</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Onde procurar</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>Projeto inteiro</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Só %1</translation>
    </message>
    <message>
        <source>Select an object, a variable, a function or a row that names one first.</source>
        <translation>Primeiro selecione um objeto, uma variável, uma função ou uma linha que cite um deles.</translation>
    </message>
    <message>
        <source>Found: %1. The first %2 are listed.</source>
        <translation>Encontrados: %1. Os primeiros %2 estão listados.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrados: %1</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Nada usa isto.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nada foi encontrado.</translation>
    </message>
    <message>
        <source>Type a word. Enter goes to the next place.</source>
        <translation>Digite uma palavra. Enter vai para a próxima ocorrência.</translation>
    </message>
</context>
<context>
    <name>topple::FullscreenWindow</name>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>Pressione Esc para voltar ao editor.</translation>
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
        <translation>Todos os grupos</translation>
    </message>
    <message>
        <source>Also the groups that you add later.</source>
        <translation>Inclusive os grupos que você adicionar depois.</translation>
    </message>
    <message>
        <source>A group is a sort of thing, such as Players, Walls or Coins. Click Add group to make one.</source>
        <translation>Um grupo é um tipo de coisa, como Jogadores, Paredes ou Moedas. Clique em Adicionar grupo para criar um.</translation>
    </message>
</context>
<context>
    <name>topple::GuideWindow</name>
    <message>
        <source>Your first game</source>
        <translation>Seu primeiro jogo</translation>
    </message>
    <message>
        <source>first-game.md</source>
        <comment>The file in docs/ that has the guide in this language</comment>
        <translation>first-game.pt_BR.md</translation>
    </message>
</context>
<context>
    <name>topple::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>About Topple</source>
        <translation>Sobre o Topple</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Make physics games without programming.&lt;/p&gt;&lt;p&gt;Built with Qt %2, Box2D and Bootstrap Icons.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Crie jogos com física sem programar.&lt;/p&gt;&lt;p&gt;Feito com Qt %2, Box2D e Bootstrap Icons.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Seu primeiro jogo</translation>
    </message>
</context>
<context>
    <name>topple::ImageField</name>
    <message>
        <source>Mixed</source>
        <translation>Várias</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Desenhar…</translation>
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
        <translation>Sim ou não</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
</context>
<context>
    <name>topple::InstanceOpener</name>
    <message>
        <source>Edit animations…</source>
        <translation>Editar animações…</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Editar texto</translation>
    </message>
    <message>
        <source>Enter keeps the text, Shift+Enter starts a new line, and Esc cancels.</source>
        <translation>Enter confirma o texto, Shift+Enter inicia uma nova linha, e Esc cancela.</translation>
    </message>
    <message>
        <source>Enter keeps the text, and Esc cancels.</source>
        <translation>Enter confirma o texto, e Esc cancela.</translation>
    </message>
</context>
<context>
    <name>topple::InstanceRows</name>
    <message>
        <source>Its layer is locked</source>
        <translation>A camada dela está bloqueada</translation>
    </message>
    <message>
        <source>Unlock this instance</source>
        <translation>Desbloquear esta instância</translation>
    </message>
    <message>
        <source>Lock this instance, so that clicks pass through it</source>
        <translation>Bloquear esta instância, para que os cliques a atravessem</translation>
    </message>
</context>
<context>
    <name>topple::InstancesPanel</name>
    <message>
        <source>Search instances</source>
        <translation>Buscar instâncias</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instâncias</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Bloquear ou desbloquear</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Avançar um nível</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Recuar um nível</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>Excluir instâncias</translation>
    </message>
    <message>
        <source>What you place on the layout is listed here.</source>
        <translation>O que você coloca na cena é listado aqui.</translation>
    </message>
    <message>
        <source>No instance here has such a name.</source>
        <translation>Nenhuma instância aqui tem esse nome.</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Which object is the condition about?</source>
        <translation>A condição é sobre qual objeto?</translation>
    </message>
    <message>
        <source>Which object is the action for?</source>
        <translation>A ação é para qual objeto?</translation>
    </message>
    <message>
        <source>Search all objects and conditions, such as “key pressed”</source>
        <translation>Buscar objetos e condições, como “pressionar tecla”</translation>
    </message>
    <message>
        <source>Search all objects and actions, such as “set position”</source>
        <translation>Buscar objetos e ações, como “definir posição”</translation>
    </message>
    <message>
        <source>Search conditions</source>
        <translation>Buscar condições</translation>
    </message>
    <message>
        <source>Search actions</source>
        <translation>Buscar ações</translation>
    </message>
    <message>
        <source>1 Object</source>
        <translation>1 Objeto</translation>
    </message>
    <message>
        <source>2 Condition</source>
        <translation>2 Condição</translation>
    </message>
    <message>
        <source>2 Action</source>
        <translation>2 Ação</translation>
    </message>
    <message>
        <source>3 Values</source>
        <translation>3 Valores</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Editar condição</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>Editar ação</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Adicionar condição</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Adicionar ação</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Make it an OR block</source>
        <translation>Tornar um bloco OU</translation>
    </message>
    <message>
        <source>This event has a trigger already. An OR block can have several: it runs when any one of its conditions is true.</source>
        <translation>Este evento já tem um gatilho. Um bloco OU pode ter vários: ele é executado quando qualquer uma de suas condições é verdadeira.</translation>
    </message>
</context>
<context>
    <name>topple::ItemPanel</name>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Click one, in the list or on the picture, to see its settings.</source>
        <translation>Clique em um, na lista ou na imagem, para ver as configurações.</translation>
    </message>
</context>
<context>
    <name>topple::KeyButton</name>
    <message>
        <source>For Enter, Esc, Tab, Shift, Ctrl or Alt, click here first.</source>
        <translation>Para Enter, Esc, Tab, Shift, Ctrl ou Alt, clique aqui primeiro.</translation>
    </message>
    <message>
        <source>Press the key now</source>
        <translation>Pressione a tecla agora</translation>
    </message>
    <message>
        <source>Click, then press a key</source>
        <translation>Clique e pressione uma tecla</translation>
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
        <translation>Outros</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>Nada corresponde. Tente outra palavra.</translation>
    </message>
</context>
<context>
    <name>topple::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>New instances go to the highlighted layer. Upper layers are drawn in front.</source>
        <translation>Novas instâncias vão para a camada destacada. As camadas de cima são desenhadas na frente.</translation>
    </message>
    <message>
        <source>Instances on this layer</source>
        <translation>Instâncias nesta camada</translation>
    </message>
    <message>
        <source>A global layer: other layouts show it too</source>
        <translation>Uma camada global: outras cenas também a mostram</translation>
    </message>
    <message>
        <source>The global layer of “%1”</source>
        <translation>A camada global de “%1”</translation>
    </message>
    <message>
        <source>Show this layer in the editor</source>
        <translation>Mostrar esta camada no editor</translation>
    </message>
    <message>
        <source>Hide this layer in the editor. The game does not change.</source>
        <translation>Ocultar esta camada no editor. O jogo não muda.</translation>
    </message>
    <message>
        <source>Unlock this layer</source>
        <translation>Desbloquear esta camada</translation>
    </message>
    <message>
        <source>Lock this layer, so that clicks pass through what is on it</source>
        <translation>Bloquear esta camada, para que os cliques atravessem o que está nela</translation>
    </message>
    <message>
        <source>In the game, this layer starts invisible.</source>
        <translation>No jogo, esta camada começa invisível.</translation>
    </message>
    <message>
        <source>Instances on this layer. From the global layer: %1</source>
        <translation>Instâncias nesta camada. Da camada global: %1</translation>
    </message>
</context>
<context>
    <name>topple::LayersPanel</name>
    <message>
        <source>Add a layout to the project to get layers.</source>
        <translation>Adicione uma cena ao projeto para ter camadas.</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Adicionar camada</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Renomear camada</translation>
    </message>
    <message>
        <source>Move layer up</source>
        <translation>Subir camada</translation>
    </message>
    <message>
        <source>Move layer down</source>
        <translation>Descer camada</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Excluir camada</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Camada %1</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ocultar camada</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Mostrar camada</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Reordenar camadas</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the instance on it?</source>
        <translation>Excluir a camada “%1” e a instância que está nela?</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the %2 instances on it?</source>
        <translation>Excluir a camada “%1” e as %2 instâncias que estão nela?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>It is a global layer, so other layouts will lose what is on it too.</source>
        <translation>É uma camada global, então outras cenas também perderão o que está nela.</translation>
    </message>
    <message>
        <source>Hide or show in the editor</source>
        <translation>Ocultar ou mostrar no editor</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>Bloquear ou desbloquear camada</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Bloquear camada</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Desbloquear camada</translation>
    </message>
    <message>
        <source>Delete the layer “%1”?</source>
        <translation>Excluir a camada “%1”?</translation>
    </message>
    <message>
        <source>These events name it, and will not find it in this layout:</source>
        <translation>Estes eventos a citam e não vão encontrá-la nesta cena:</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCanvas</name>
    <message>
        <source>Layout canvas</source>
        <translation>Área de edição da cena</translation>
    </message>
    <message>
        <source>Nudge instances</source>
        <translation>Deslocar instâncias</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>Arraste para mover a vista.</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCommands</name>
    <message>
        <source>Add object…</source>
        <translation>Adicionar objeto…</translation>
    </message>
    <message>
        <source>Import images…</source>
        <translation>Importar imagens…</translation>
    </message>
    <message>
        <source>Edit events</source>
        <translation>Editar eventos</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Cut instances</source>
        <translation>Recortar instâncias</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>Excluir instâncias</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover para a camada</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Adicionar folha de eventos</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>Eventos de %1</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>Salvar como montagem…</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>Colocar montagem</translation>
    </message>
    <message>
        <source>Rename object…</source>
        <translation>Renomear objeto…</translation>
    </message>
</context>
<context>
    <name>topple::LogPanel</name>
    <message>
        <source>Frame</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensagem</translation>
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
        <translation>Limpar</translation>
    </message>
    <message>
        <source>The System action Log writes here, and so do the game&apos;s warnings.</source>
        <translation>Aqui aparecem os textos da ação Registrar do Sistema e os avisos do jogo.</translation>
    </message>
</context>
<context>
    <name>topple::LookPicker</name>
    <message>
        <source>Choose any color</source>
        <translation>Escolher qualquer cor</translation>
    </message>
    <message>
        <source>Use an image…</source>
        <translation>Usar uma imagem…</translation>
    </message>
    <message>
        <source>Remove image</source>
        <translation>Remover imagem</translation>
    </message>
    <message>
        <source>Draw it…</source>
        <translation>Desenhar…</translation>
    </message>
</context>
<context>
    <name>topple::MainWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Project saved.</source>
        <translation>Projeto salvo.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>%1 — Topple</source>
        <translation>%1 — Topple</translation>
    </message>
    <message>
        <source>%1 (not saved yet) — Topple</source>
        <translation>%1 (ainda não salvo) — Topple</translation>
    </message>
</context>
<context>
    <name>topple::MotionFeature</name>
    <message>
        <source>Show motion</source>
        <translation>Mostrar movimento</translation>
    </message>
    <message>
        <source>Show motion: where things will go in the first three seconds (Ctrl+M)</source>
        <translation>Mostrar movimento: para onde as coisas vão nos três primeiros segundos (Ctrl+M)</translation>
    </message>
    <message>
        <source>Nothing moves by itself in the first three seconds.</source>
        <translation>Nada se move sozinho nos três primeiros segundos.</translation>
    </message>
    <message>
        <source>Working out the motion: %1%. Ctrl+M cancels.</source>
        <translation>Calculando o movimento: %1%. Ctrl+M cancela.</translation>
    </message>
</context>
<context>
    <name>topple::NumberBox</name>
    <message>
        <source>“%1” is not a number. Type one such as 12 or 0.5.</source>
        <translation>“%1” não é um número. Digite um como 12 ou 0.5.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Vários</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for width</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>H</source>
        <comment>one letter for height</comment>
        <translation>A</translation>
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
        <translation>Nada corresponde. Tente menos palavras, ou mais curtas.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>This cannot be used here.</source>
        <translation>Isto não pode ser usado aqui.</translation>
    </message>
</context>
<context>
    <name>topple::OutsideWatcher</name>
    <message>
        <source>Another program changed the project, but that cannot be read yet. %1</source>
        <translation>Outro programa alterou o projeto, mas ainda não é possível lê-lo. %1</translation>
    </message>
    <message>
        <source>Another program changed what you have changed too.</source>
        <translation>Outro programa alterou o que você também alterou.</translation>
    </message>
    <message>
        <source>You both changed %1. If you take theirs, Undo brings yours back. If you keep yours, nothing is reloaded, and saving will ask again.</source>
        <translation>Vocês dois alteraram %1. Se você usar a versão dele, Desfazer traz a sua de volta. Se mantiver a sua, nada é recarregado, e a pergunta volta ao salvar.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Manter a minha</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Usar a dele</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>Recarregar arquivos alterados</translation>
    </message>
    <message>
        <source>Reloaded what another program changed: %1</source>
        <translation>Recarregado o que outro programa alterou: %1</translation>
    </message>
</context>
<context>
    <name>topple::OverlayLegend</name>
    <message>
        <source>Awake</source>
        <translation>Acordado</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Dormindo</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixo</translation>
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
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contato</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Junta</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Ray hit</source>
        <translation>Acerto do raio</translation>
    </message>
    <message>
        <source>Legend of the physics overlay</source>
        <translation>Legenda da visualização da física</translation>
    </message>
</context>
<context>
    <name>topple::PageTabs</name>
    <message>
        <source>Double-click a layout or an event sheet in the Project panel to open it.</source>
        <translation>Clique duas vezes em uma cena ou folha de eventos no painel Projeto para abri-la.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Open another layout or event sheet first, to have two to put side by side.</source>
        <translation>Primeiro abra outra cena ou folha de eventos, para ter duas lado a lado.</translation>
    </message>
    <message>
        <source>Move to the other side</source>
        <translation>Mover para o outro lado</translation>
    </message>
    <message>
        <source>Show beside the others</source>
        <translation>Mostrar ao lado das outras</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close the others</source>
        <translation>Fechar as outras</translation>
    </message>
</context>
<context>
    <name>topple::PaletteEntries</name>
    <message>
        <source>This tab</source>
        <translation>Esta aba</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>Painel %1</translation>
    </message>
    <message>
        <source>Show or hide the %1 panel</source>
        <translation>Mostrar ou ocultar o painel %1</translation>
    </message>
    <message>
        <source>Group in %1</source>
        <translation>Grupo em %1</translation>
    </message>
    <message>
        <source>Function in %1</source>
        <translation>Função em %1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>Folha de eventos</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
</context>
<context>
    <name>topple::ParameterForm</name>
    <message>
        <source>A value can be a number, a calculation such as Mouse.X + 10, or text in quotes. &amp; joins text: &quot;Score: &quot; &amp; Score</source>
        <translation>Um valor pode ser um número, uma conta como Mouse.X + 10 ou um texto entre aspas. &amp; une textos: &quot;Pontos: &quot; &amp; Pontos</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mais opções</translation>
    </message>
</context>
<context>
    <name>topple::ParameterList</name>
    <message>
        <source>Such as points</source>
        <translation>Por exemplo, pontos</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Remove it, and its value from every call</source>
        <translation>Remover o parâmetro e seu valor de todas as chamadas</translation>
    </message>
    <message>
        <source>None yet. A parameter is a value that each call hands in, and that the function reads like a variable.</source>
        <translation>Nenhum ainda. Um parâmetro é um valor que cada chamada passa, e que a função lê como uma variável.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>Adicionar parâmetro</translation>
    </message>
</context>
<context>
    <name>topple::ParameterRow</name>
    <message>
        <source>List what can be inserted (Ctrl+Space)</source>
        <translation>Listar o que pode ser inserido (Ctrl+Espaço)</translation>
    </message>
    <message>
        <source>Put in quotes</source>
        <translation>Pôr entre aspas</translation>
    </message>
    <message>
        <source>%1 Text goes between double quotes.</source>
        <translation>%1 Textos vão entre aspas duplas.</translation>
    </message>
    <message>
        <source>Work the value out with an expression (Ctrl+E)</source>
        <translation>Calcular o valor com uma expressão (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>topple::PartActions</name>
    <message>
        <source>Add layout</source>
        <translation>Adicionar cena</translation>
    </message>
    <message>
        <source>Layout %1</source>
        <translation>Cena %1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Adicionar folha de eventos</translation>
    </message>
    <message>
        <source>Event sheet %1</source>
        <translation>Folha de eventos %1</translation>
    </message>
    <message>
        <source>Duplicate layout</source>
        <translation>Duplicar cena</translation>
    </message>
    <message>
        <source>Rename object</source>
        <translation>Renomear objeto</translation>
    </message>
    <message>
        <source>Rename layout</source>
        <translation>Renomear cena</translation>
    </message>
    <message>
        <source>Rename event sheet</source>
        <translation>Renomear folha de eventos</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>Renomear projeto</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Set first layout</source>
        <translation>Definir primeira cena</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete layout</source>
        <translation>Excluir cena</translation>
    </message>
    <message>
        <source>Delete event sheet</source>
        <translation>Excluir folha de eventos</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>Excluir objeto</translation>
    </message>
    <message>
        <source>Rename assembly</source>
        <translation>Renomear montagem</translation>
    </message>
    <message>
        <source>Delete assembly</source>
        <translation>Excluir montagem</translation>
    </message>
    <message>
        <source>Delete family</source>
        <translation>Excluir família</translation>
    </message>
    <message>
        <source>Delete file</source>
        <translation>Excluir arquivo</translation>
    </message>
    <message>
        <source>Rename family</source>
        <translation>Renomear família</translation>
    </message>
    <message>
        <source>Rename file</source>
        <translation>Renomear arquivo</translation>
    </message>
    <message>
        <source>Duplicate object</source>
        <translation>Duplicar objeto</translation>
    </message>
    <message>
        <source>Duplicate event sheet</source>
        <translation>Duplicar folha de eventos</translation>
    </message>
</context>
<context>
    <name>topple::PictureDialog</name>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Diminuir zoom</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aumentar zoom</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ajustar à janela</translation>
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
        <translation>Ocultar esta mensagem</translation>
    </message>
</context>
<context>
    <name>topple::PreviewControl</name>
    <message>
        <source>Play layout</source>
        <translation>Jogar cena</translation>
    </message>
    <message>
        <source>Play project</source>
        <translation>Jogar projeto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Step one frame</source>
        <translation>Avançar um quadro</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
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
        <translation>Eventos com erros ficam fora do jogo. O painel Problemas os lista.</translation>
    </message>
    <message>
        <source>The project has errors, so parts of it are left out of the game. The Problems panel lists them.</source>
        <translation>O projeto tem erros, então partes dele ficam fora do jogo. O painel Problemas os lista.</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostrar onde</translation>
    </message>
    <message>
        <source>The game has quit.</source>
        <translation>O jogo foi encerrado.</translation>
    </message>
    <message>
        <source>The game&apos;s stored values and saved games have been cleared.</source>
        <translation>Os valores armazenados e os jogos salvos foram apagados.</translation>
    </message>
    <message>
        <source>The game goes on as it was before your last change. %1</source>
        <translation>O jogo continua como estava antes da sua última alteração. %1</translation>
    </message>
    <message>
        <source>The replay has been saved as %1.</source>
        <translation>O replay foi salvo como %1.</translation>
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
        <translation>Mostrar corpos</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Outline the physics bodies, and mark their contacts, joints and ray casts</source>
        <translation>Contornar os corpos físicos e marcar seus contatos, juntas e raios</translation>
    </message>
    <message>
        <source>Clear stored data…</source>
        <translation>Limpar dados armazenados…</translation>
    </message>
    <message>
        <source>Clear stored data: forget the values and saved games that this game has kept</source>
        <translation>Limpar dados armazenados: esquecer os valores e os jogos salvos que este jogo guardou</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>The preview is muted. Click to hear it again</source>
        <translation>A prévia está sem som. Clique para ouvi-la de novo</translation>
    </message>
    <message>
        <source>Mute the preview</source>
        <translation>Silenciar a prévia</translation>
    </message>
    <message>
        <source>Clear this game&apos;s stored data?</source>
        <translation>Limpar os dados armazenados deste jogo?</translation>
    </message>
    <message>
        <source>Its stored values, such as high scores, and its saved games are removed from this computer. The project is not changed.</source>
        <translation>Os valores armazenados, como recordes, e os jogos salvos serão removidos deste computador. O projeto não é alterado.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStage</name>
    <message>
        <source>The game</source>
        <translation>O jogo</translation>
    </message>
    <message>
        <source>Try your game here</source>
        <translation>Experimente seu jogo aqui</translation>
    </message>
    <message>
        <source>Press F5 to play the current layout, or F4 to play the project from its first layout.</source>
        <translation>Pressione F5 para jogar a cena atual, ou F4 para jogar o projeto desde a primeira cena.</translation>
    </message>
    <message>
        <source>Playing never changes your project.</source>
        <translation>Jogar nunca altera o seu projeto.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStatus</name>
    <message>
        <source>Paused at frame %1</source>
        <translation>Pausado no quadro %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Quadro %1</translation>
    </message>
    <message>
        <source>The game has the keyboard</source>
        <translation>O teclado está com o jogo</translation>
    </message>
    <message>
        <source>Click the game to play</source>
        <translation>Clique no jogo para jogar</translation>
    </message>
</context>
<context>
    <name>topple::ProblemsPanel</name>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>No problems found. Press F5 to play.</source>
        <translation>Nenhum problema encontrado. Pressione F5 para jogar.</translation>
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
        <translation>Parte do quadro</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slowest events</source>
        <translation>Eventos mais lentos</translation>
    </message>
    <message>
        <source>The mean of the last half second. At 60 frames a second, a frame may take 16.7 ms</source>
        <translation>A média do último meio segundo. A 60 quadros por segundo, um quadro pode levar 16,7 ms</translation>
    </message>
    <message>
        <source>Without their sub-events. The sheets show each event and group with those</source>
        <translation>Sem os subeventos. As folhas mostram cada evento e grupo com eles</translation>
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
        <translation>Comportamentos</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Desenho</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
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
        <translation>&amp;Projeto</translation>
    </message>
    <message>
        <source>Project properties</source>
        <translation>Propriedades do projeto</translation>
    </message>
    <message>
        <source>Collision filters…</source>
        <translation>Filtros de colisão…</translation>
    </message>
</context>
<context>
    <name>topple::ProjectPanel</name>
    <message>
        <source>Nothing in the project has that name.</source>
        <translation>Nada no projeto tem esse nome.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>Buscar no painel Projeto</translation>
    </message>
</context>
<context>
    <name>topple::ProjectRows</name>
    <message>
        <source>Layouts</source>
        <translation>Cenas</translation>
    </message>
    <message>
        <source>Event sheets</source>
        <translation>Folhas de eventos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Add an object…</source>
        <translation>Adicionar um objeto…</translation>
    </message>
    <message>
        <source>The project&apos;s settings and global variables</source>
        <translation>As configurações e as variáveis globais do projeto</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>The game starts on this layout</source>
        <translation>O jogo começa nesta cena</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place an instance</source>
        <translation>Arraste para uma cena para colocar uma instância</translation>
    </message>
    <message>
        <source>Assemblies</source>
        <translation>Montagens</translation>
    </message>
    <message>
        <source>Instances and their joints, kept as one thing, such as a car or a ragdoll</source>
        <translation>Instâncias e suas juntas, guardadas como uma coisa só, como um carro ou um boneco articulado</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place a copy</source>
        <translation>Arraste para uma cena para colocar uma cópia</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Famílias</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Fontes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Objects that events can treat as one, such as all enemies</source>
        <translation>Objetos que os eventos podem tratar como um só, como todos os inimigos</translation>
    </message>
    <message>
        <source>Sound effects and music. Drop OGG, WAV, MP3 or FLAC files here.</source>
        <translation>Efeitos sonoros e música. Solte aqui arquivos OGG, WAV, MP3 ou FLAC.</translation>
    </message>
    <message>
        <source>Lettering for texts. Drop TTF or OTF files here.</source>
        <translation>Tipos de letra para os textos. Solte aqui arquivos TTF ou OTF.</translation>
    </message>
    <message>
        <source>Data that events can read, such as levels or a list of words</source>
        <translation>Dados que os eventos podem ler, como fases ou uma lista de palavras</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself.</source>
        <translation>Não tem posição em uma cena. O jogo cria um sozinho.</translation>
    </message>
</context>
<context>
    <name>topple::ProjectSession</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Layout 1</source>
        <translation>Cena 1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Event sheet 1</source>
        <translation>Folha de eventos 1</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Abrir projeto</translation>
    </message>
    <message>
        <source>“%1” cannot be found.</source>
        <translation>Não foi possível encontrar “%1”.</translation>
    </message>
    <message>
        <source>It was at %1. It may have been moved or deleted, or be on a drive that is not connected.</source>
        <translation>Ele estava em %1. Pode ter sido movido ou excluído, ou estar em uma unidade desconectada.</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Remover da lista</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>Renomear projeto</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>If you don&apos;t save them, they will be lost.</source>
        <translation>Se você não salvar, elas serão perdidas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Não salvar</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Não foi possível abrir o projeto.</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Não foi possível salvar o projeto.</translation>
    </message>
    <message>
        <source>%1

Your work is still here in the editor.</source>
        <translation>%1

Seu trabalho continua aqui no editor.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Salvar em outro lugar…</translation>
    </message>
    <message>
        <source>Something else has changed this project since you opened it.</source>
        <translation>Algo alterou este projeto desde que você o abriu.</translation>
    </message>
    <message>
        <source>Another Topple window or another program changed %1. Saving here would undo that.</source>
        <translation>Outra janela do Topple ou outro programa alterou %1. Salvar aqui desfaria isso.</translation>
    </message>
    <message>
        <source>Replace with mine</source>
        <translation>Substituir pelo meu</translation>
    </message>
    <message>
        <source>Topple and Construct projects</source>
        <translation>Projetos do Topple e do Construct</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>Importar do Construct</translation>
    </message>
    <message>
        <source>Construct 2 and Construct 3 projects</source>
        <translation>Projetos do Construct 2 e do Construct 3</translation>
    </message>
    <message>
        <source>A part of the project could not be read.</source>
        <translation>Não foi possível ler uma parte do projeto.</translation>
    </message>
    <message>
        <source>%1

The rest is open, and saving leaves what is damaged as it is. Problems lists all of that. Mend the file and it is reloaded, or try File › Restore earlier version.</source>
        <translation>%1

O resto está aberto, e salvar deixa o que está danificado como está. O painel Problemas lista tudo isso. Conserte o arquivo e ele será recarregado, ou tente Arquivo › Restaurar versão anterior.</translation>
    </message>
    <message>
        <source>Saving will drop the comments that were typed into a file.</source>
        <translation>Salvar vai descartar os comentários digitados em um arquivo.</translation>
    </message>
    <message>
        <source>They are in %1. To keep such a note, give it a key that starts with $, or make it a comment in an event sheet.</source>
        <translation>Eles estão em %1. Para manter uma nota dessas, dê a ela uma chave que comece com $, ou transforme-a em comentário de uma folha de eventos.</translation>
    </message>
</context>
<context>
    <name>topple::ProjectTree</name>
    <message>
        <source>Add layout</source>
        <translation>Adicionar cena</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>Adicionar folha de eventos</translation>
    </message>
    <message>
        <source>Add object…</source>
        <translation>Adicionar objeto…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Start the game here</source>
        <translation>Começar o jogo aqui</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>Salvar como montagem…</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>Colocar na cena</translation>
    </message>
    <message>
        <source>Add family…</source>
        <translation>Adicionar família…</translation>
    </message>
    <message>
        <source>Import sounds…</source>
        <translation>Importar sons…</translation>
    </message>
    <message>
        <source>Import fonts…</source>
        <translation>Importar fontes…</translation>
    </message>
    <message>
        <source>New data file…</source>
        <translation>Novo arquivo de dados…</translation>
    </message>
    <message>
        <source>Import data files…</source>
        <translation>Importar arquivos de dados…</translation>
    </message>
    <message>
        <source>Add a data file</source>
        <translation>Adicionar arquivo de dados</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>Escolher membros…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Adicionar pasta</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>Localizar referências</translation>
    </message>
    <message>
        <source>Move to folder…</source>
        <translation>Mover para pasta…</translation>
    </message>
</context>
<context>
    <name>topple::PropertiesPanel</name>
    <message>
        <source>Add behavior</source>
        <translation>Adicionar comportamento</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Adicionar variável</translation>
    </message>
</context>
<context>
    <name>topple::RecentCard</name>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
</context>
<context>
    <name>topple::RecordingFiles</name>
    <message>
        <source>Replays and game tests (*.replay.json *.test.json)</source>
        <translation>Replays e testes de jogo (*.replay.json *.test.json)</translation>
    </message>
    <message>
        <source>Save as a game test…</source>
        <translation>Salvar como teste de jogo…</translation>
    </message>
    <message>
        <source>Save as a replay…</source>
        <translation>Salvar como replay…</translation>
    </message>
    <message>
        <source>The test was not saved. %1</source>
        <translation>O teste não foi salvo. %1</translation>
    </message>
    <message>
        <source>Add game test</source>
        <translation>Adicionar teste de jogo</translation>
    </message>
    <message>
        <source>Save as a replay</source>
        <translation>Salvar como replay</translation>
    </message>
    <message>
        <source>The replay was not saved. %1</source>
        <translation>O replay não foi salvo. %1</translation>
    </message>
</context>
<context>
    <name>topple::Recovery</name>
    <message>
        <source>No copy of your unsaved work could be kept, so save soon. %1</source>
        <translation>Não foi possível guardar uma cópia do seu trabalho não salvo, então salve logo. %1</translation>
    </message>
    <message>
        <source>Your work is open as a new project.</source>
        <translation>Seu trabalho foi aberto como um novo projeto.</translation>
    </message>
    <message>
        <source>The project at %1 has been changed or moved since, so it is left as it is.</source>
        <translation>O projeto em %1 foi alterado ou movido desde então, por isso fica como está.</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Recuperar trabalho não salvo</translation>
    </message>
    <message>
        <source>Recover your unsaved work on “%1”?</source>
        <translation>Recuperar seu trabalho não salvo em “%1”?</translation>
    </message>
    <message>
        <source>Topple was not closed properly. It kept a copy on %1. If you cancel, it asks again the next time.</source>
        <translation>O Topple não foi fechado corretamente. Ele guardou uma cópia em %1. Se você cancelar, ele pergunta de novo na próxima vez.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>Excluir a cópia</translation>
    </message>
    <message>
        <source>The copy could not be opened.</source>
        <translation>Não foi possível abrir a cópia.</translation>
    </message>
</context>
<context>
    <name>topple::RowWidget</name>
    <message>
        <source>This instance has a value of its own</source>
        <translation>Esta instância tem um valor próprio</translation>
    </message>
    <message>
        <source>All instances of the object share this</source>
        <translation>Todas as instâncias do objeto compartilham isto</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>This object has a value of its own, in place of the family&apos;s</source>
        <translation>Este objeto tem um valor próprio, no lugar do valor da família</translation>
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
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variáveis</translation>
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
        <translation>Salvar projeto</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Salvar em</translation>
    </message>
    <message>
        <source>Type a name for the project.</source>
        <translation>Digite um nome para o projeto.</translation>
    </message>
    <message>
        <source>Choose the folder to save in, or type its whole path.</source>
        <translation>Escolha a pasta onde salvar, ou digite o caminho completo.</translation>
    </message>
    <message>
        <source>%1 already exists and is not an empty folder. Choose another name or place.</source>
        <translation>%1 já existe e não é uma pasta vazia. Escolha outro nome ou local.</translation>
    </message>
    <message>
        <source>The project gets a folder of its own:
%1</source>
        <translation>O projeto ganha uma pasta própria:
%1</translation>
    </message>
</context>
<context>
    <name>topple::SavedVersions</name>
    <message>
        <source>Restore earlier version</source>
        <translation>Restaurar versão anterior</translation>
    </message>
    <message>
        <source>The project was saved, but not kept among its earlier versions. %1</source>
        <translation>O projeto foi salvo, mas não foi guardado entre as versões anteriores. %1</translation>
    </message>
    <message>
        <source>Each save adds one</source>
        <translation>Cada salvamento adiciona uma</translation>
    </message>
    <message>
        <source>That version could not be opened.</source>
        <translation>Não foi possível abrir essa versão.</translation>
    </message>
    <message>
        <source>This is the earlier version. Save to keep it, or Undo to go back.</source>
        <translation>Esta é a versão anterior. Use Salvar para mantê-la, ou Desfazer para voltar.</translation>
    </message>
    <message>
        <source>Last saved: %1</source>
        <translation>Última salva: %1</translation>
    </message>
    <message>
        <source>%1 back: %2</source>
        <translation>%1 atrás: %2</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1 (danificada)</translation>
    </message>
</context>
<context>
    <name>topple::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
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
        <translation>Maior</translation>
    </message>
    <message>
        <source>The language and the text size change the next time Topple starts.</source>
        <translation>O idioma e o tamanho do texto mudam na próxima vez que o Topple for iniciado.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Cenas</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Tamanho da grade</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Mostrar a grade</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Encaixar na grade</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projetos</translation>
    </message>
    <message>
        <source>Keep them in</source>
        <translation>Guardar em</translation>
    </message>
    <message>
        <source>Where Save and Open look first. Saving a project somewhere else changes it.</source>
        <translation>Onde Salvar e Abrir procuram primeiro. Salvar um projeto em outro lugar muda isto.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Folder for projects</source>
        <translation>Pasta dos projetos</translation>
    </message>
    <message>
        <source>Open the last project when Topple starts</source>
        <translation>Abrir o último projeto ao iniciar o Topple</translation>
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
        <translation>Adicionar Senão</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Diminuir recuo</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Aumentar recuo</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Condição</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Adicionar evento</translation>
    </message>
    <message>
        <source>Add event above</source>
        <translation>Adicionar evento acima</translation>
    </message>
    <message>
        <source>Add blank event</source>
        <translation>Adicionar evento vazio</translation>
    </message>
    <message>
        <source>Add sub-event</source>
        <translation>Adicionar subevento</translation>
    </message>
    <message>
        <source>Add blank sub-event</source>
        <translation>Adicionar subevento vazio</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Adicionar condição</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Adicionar ação</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>Adicionar comentário</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Adicionar variável</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>Desativar ou ativar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Add local variable</source>
        <translation>Adicionar variável local</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Adicionar grupo</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Adicionar função</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>Incluir folha</translation>
    </message>
    <message>
        <source>Make or undo OR block</source>
        <translation>Criar ou desfazer bloco OU</translation>
    </message>
    <message>
        <source>Put in a new group</source>
        <translation>Colocar em um novo grupo</translation>
    </message>
    <message>
        <source>Go to function or sheet</source>
        <translation>Ir para função ou folha</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Recolher ou expandir</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Recolher tudo</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Expandir tudo</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Alterar um valor</translation>
    </message>
    <message>
        <source>Replace object…</source>
        <translation>Substituir objeto…</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Add or remove bookmark</source>
        <translation>Adicionar ou remover marcador</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Próximo marcador</translation>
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
        <translation>Mais</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Add or remove breakpoint</source>
        <translation>Pôr ou tirar ponto de parada</translation>
    </message>
    <message>
        <source>Breakpoint with a condition…</source>
        <translation>Ponto de parada com condição…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Ponto de parada</translation>
    </message>
</context>
<context>
    <name>topple::SheetView</name>
    <message>
        <source>Event sheet</source>
        <translation>Folha de eventos</translation>
    </message>
    <message>
        <source>Double-click to change this value (F2)</source>
        <translation>Clique duas vezes para alterar este valor (F2)</translation>
    </message>
    <message>
        <source>The game stops here (F3)</source>
        <translation>O jogo para aqui (F3)</translation>
    </message>
    <message>
        <source>The game stops here when %1</source>
        <translation>O jogo para aqui quando %1</translation>
    </message>
</context>
<context>
    <name>topple::StartPage</name>
    <message>
        <source>Make physics games without programming.</source>
        <translation>Crie jogos com física sem programar.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Abrir projeto…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>No examples are installed.</source>
        <translation>Não há exemplos instalados.</translation>
    </message>
    <message>
        <source>An example opens as a copy, so change anything you like.</source>
        <translation>Um exemplo abre como cópia, então mude o que quiser.</translation>
    </message>
    <message>
        <source>The projects that you save will be listed here.</source>
        <translation>Os projetos que você salvar serão listados aqui.</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>Novo a partir de modelo</translation>
    </message>
</context>
<context>
    <name>topple::SubjectHeader</name>
    <message>
        <source>Editing the object</source>
        <translation>Editando o objeto</translation>
    </message>
    <message>
        <source>Editing one instance</source>
        <translation>Editando uma instância</translation>
    </message>
    <message>
        <source>Editing %1 instances</source>
        <translation>Editando %1 instâncias</translation>
    </message>
    <message>
        <source>This instance</source>
        <translation>Esta instância</translation>
    </message>
    <message>
        <source>These %1</source>
        <translation>Estas %1</translation>
    </message>
    <message>
        <source>Changes apply only to what is selected.</source>
        <translation>As alterações valem só para o que está selecionado.</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Cada %1</translation>
    </message>
    <message>
        <source>Changes apply to every %1, and to those that you add later.</source>
        <translation>As alterações valem para cada %1, inclusive as instâncias que você adicionar depois.</translation>
    </message>
</context>
<context>
    <name>topple::TestsPanel</name>
    <message>
        <source>Run all</source>
        <translation>Executar todos</translation>
    </message>
    <message>
        <source>Run this one</source>
        <translation>Executar este</translation>
    </message>
    <message>
        <source>Show in the preview</source>
        <translation>Mostrar na prévia</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Game tests</source>
        <translation>Testes de jogo</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Executando…</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed.</source>
        <translation>Aprovados: %1. Com falha: %2.</translation>
    </message>
    <message>
        <source>No tests yet. Play, and then choose Play › Save as a game test.</source>
        <translation>Ainda não há testes. Jogue e depois escolha Jogar › Salvar como teste de jogo.</translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation>O projeto mudou desde então.</translation>
    </message>
    <message>
        <source>Delete game test</source>
        <translation>Excluir teste de jogo</translation>
    </message>
</context>
<context>
    <name>topple::TimelineBar</name>
    <message>
        <source>Pause, or go on (F6)</source>
        <translation>Pausar ou continuar (F6)</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Forget what was recorded after this frame, and play on yourself</source>
        <translation>Esquecer o que foi gravado após este quadro e continuar jogando você mesmo</translation>
    </message>
    <message>
        <source>Playing up to that frame…</source>
        <translation>Jogando até esse quadro…</translation>
    </message>
    <message>
        <source>Keep this recording, as a game test or a replay</source>
        <translation>Guardar esta gravação, como teste de jogo ou replay</translation>
    </message>
    <message>
        <source>Drawing trails…</source>
        <translation>Desenhando rastros…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Pause, and draw where things will go from this frame on</source>
        <translation>Pausar e desenhar para onde as coisas vão a partir deste quadro</translation>
    </message>
    <message>
        <source>How far ahead the trails go</source>
        <translation>Até quanto tempo à frente vão os rastros</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Replaying what you did, without sound.</source>
        <translation>Repetindo o que você fez, sem som.</translation>
    </message>
    <message>
        <source>Change an event or a property to see what would have happened.</source>
        <translation>Altere um evento ou uma propriedade para ver o que teria acontecido.</translation>
    </message>
    <message>
        <source>Orange: with your change. Dashed: as it was.</source>
        <translation>Laranja: com a sua alteração. Tracejado: como era.</translation>
    </message>
    <message>
        <source>Following what you chose. Ctrl+click adds more, and a second click lets go.</source>
        <translation>Seguindo o que você escolheu. Ctrl+clique adiciona mais, e um segundo clique solta.</translation>
    </message>
    <message>
        <source>Following all that moves. Click one to follow it alone.</source>
        <translation>Seguindo tudo o que se move. Clique em algo para seguir só isso.</translation>
    </message>
</context>
<context>
    <name>topple::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Drag back to any frame. The arrow keys go by one frame</source>
        <translation>Arraste para voltar a qualquer quadro. As setas andam um quadro por vez</translation>
    </message>
</context>
<context>
    <name>topple::TraceBar</name>
    <message>
        <source>Replace the other elements</source>
        <translation>Substituir os outros elementos</translation>
    </message>
    <message>
        <source>More points follow the image more closely. Fewer are faster, and snag less.</source>
        <translation>Mais pontos seguem melhor a imagem. Menos pontos são mais rápidos e engancham menos.</translation>
    </message>
    <message>
        <source>Detail of the trace</source>
        <translation>Detalhe do contorno</translation>
    </message>
    <message>
        <source>Trace image</source>
        <translation>Contornar imagem</translation>
    </message>
    <message>
        <source>There is no image to trace. Give the object one in Properties first.</source>
        <translation>Não há imagem para contornar. Primeiro dê uma ao objeto em Propriedades.</translation>
    </message>
    <message>
        <source>The image is completely clear, so there is nothing to trace.</source>
        <translation>A imagem é toda transparente, então não há nada para contornar.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 pontos</translation>
    </message>
</context>
<context>
    <name>topple::TreeFolders</name>
    <message>
        <source>Rename folder</source>
        <translation>Renomear pasta</translation>
    </message>
    <message>
        <source>Delete folder</source>
        <translation>Excluir pasta</translation>
    </message>
    <message>
        <source>The folder is gone, but what was in it is still in the project.</source>
        <translation>A pasta foi excluída, mas o que havia nela continua no projeto.</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Uma nova pasta</translation>
    </message>
    <message>
        <source>No folder</source>
        <translation>Nenhuma pasta</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Adicionar pasta</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>Mover para pasta</translation>
    </message>
</context>
<context>
    <name>topple::ValueEditor</name>
    <message>
        <source>Enter keeps it, Esc cancels, Tab goes to the next value.</source>
        <translation>Enter confirma, Esc cancela, Tab vai para o próximo valor.</translation>
    </message>
    <message>
        <source>Change value</source>
        <translation>Alterar valor</translation>
    </message>
    <message>
        <source>The value was not changed. %1</source>
        <translation>O valor não foi alterado. %1</translation>
    </message>
</context>
<context>
    <name>topple::ValueList</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <translation>Clique duas vezes para alterar no jogo em execução</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
</context>
<context>
    <name>topple::ValuePicker</name>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>Nova variável…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>Editar filtros…</translation>
    </message>
    <message>
        <source>None yet. Select instances in a layout, and save them as an assembly.</source>
        <translation>Nenhuma ainda. Selecione instâncias em uma cena e salve-as como montagem.</translation>
    </message>
    <message>
        <source>None yet. Press G in an event sheet to add a group.</source>
        <translation>Nenhum ainda. Pressione G em uma folha de eventos para adicionar um grupo.</translation>
    </message>
    <message>
        <source>None yet. Add a sound in the Project panel.</source>
        <translation>Nenhum ainda. Adicione um som no painel Projeto.</translation>
    </message>
    <message>
        <source>None yet. Add a data file in the Project panel.</source>
        <translation>Nenhum ainda. Adicione um arquivo de dados no painel Projeto.</translation>
    </message>
</context>
<context>
    <name>topple::ViewControls</name>
    <message>
        <source>Show physics outlines</source>
        <translation>Mostrar contornos da física</translation>
    </message>
    <message>
        <source>Show grid</source>
        <translation>Mostrar grade</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>Encaixar na grade</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Tamanho da grade</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Diminuir zoom</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aumentar zoom</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Tamanho real</translation>
    </message>
    <message>
        <source>Fit the viewport</source>
        <translation>Enquadrar a área visível</translation>
    </message>
    <message>
        <source>Fit the whole layout</source>
        <translation>Enquadrar a cena inteira</translation>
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
        <translation>Mostrar juntas</translation>
    </message>
    <message>
        <source>Line up with other things while moving</source>
        <translation>Alinhar com outras coisas ao mover</translation>
    </message>
</context>
<context>
    <name>topple::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>Redefinir painéis</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Próxima aba</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Aba anterior</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Fechar aba</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>Buscar no painel Projeto</translation>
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
        <translation>Mover aba para o outro lado</translation>
    </message>
</context>
<context>
    <name>topple::WatchList</name>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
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
        <translation>Parar de observar</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Nova observação</translation>
    </message>
    <message>
        <source>Type an expression to watch, and press Enter</source>
        <translation>Digite uma expressão para observar e pressione Enter</translation>
    </message>
</context>
<context>
    <name>topple::Workbench</name>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>Mostrar ou ocultar o painel Problemas</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instâncias</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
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
        <translation>Desempenho</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Testes</translation>
    </message>
</context>
</TS>
