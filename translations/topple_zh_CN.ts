<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ActiveLayerBadge</name>
    <message>
        <source>New objects go on layer: %1</source>
        <translation>新对象将放在图层：%1</translation>
    </message>
    <message>
        <source>New objects go on layer: %1 (locked)</source>
        <translation>新对象将放在图层：%1（已锁定）</translation>
    </message>
</context>
<context>
    <name>Anchor</name>
    <message>
        <source>What part of the view it keeps its distance from, as the view scrolls and zooms.</source>
        <translation>视野滚动和缩放时，它与视野的哪个部位保持距离不变。</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Both edges (stretch)</source>
        <translation>两边（拉伸）</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Keeps it at one place on the screen: where it stands when the view is at the layout&apos;s top left corner.</source>
        <translation>让它固定在屏幕上的某处：即视野位于场景左上角时它所在的位置。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边缘</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下边缘</translation>
    </message>
    <message>
        <source>Whether it keeps its place on the screen.</source>
        <translation>是否保持它在屏幕上的位置。</translation>
    </message>
</context>
<context>
    <name>AnimationDialog</name>
    <message>
        <source>Animations of %1</source>
        <translation>%1 的动画</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>图像点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>新建帧</translation>
    </message>
    <message>
        <source>This animation has no frames yet.
Draw one, add an image for each, or drop the files here. If they are all in one image, slice that sheet.</source>
        <translation>这个动画还没有帧。
可以画一帧、为每帧添加一张图像，或把文件拖到这里。如果所有帧都在一张图像里，请切分这张精灵图集。</translation>
    </message>
</context>
<context>
    <name>AnimationEditor</name>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>An animation needs a name, for events to ask for it by.</source>
        <translation>动画需要名称，事件才能找到它。</translation>
    </message>
    <message>
        <source>There is already an animation “{0}”. Choose another name.</source>
        <translation>已有名为“{0}”的动画。请换一个名称。</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Put at</source>
        <translation>放在</translation>
    </message>
    <message>
        <source>A character that stands on the ground is best held at the bottom.</source>
        <translation>站在地面上的角色，原点最好放在底部。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In frames per second. At 0 it stays on whichever frame events choose.</source>
        <translation>单位为帧/秒。为 0 时停在事件指定的那一帧。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Plays it over and over.</source>
        <translation>反复播放。</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Plays it to the end, and then back to the beginning.</source>
        <translation>播放到结尾，再倒回开头。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How often it plays before it finishes.</source>
        <translation>播放多少次后结束。</translation>
    </message>
    <message>
        <source>Repeat from</source>
        <translation>重复起点</translation>
    </message>
    <message>
        <source>The frame that it goes back to. Those before it play only once.</source>
        <translation>重复时回到的帧。它之前的帧只播放一次。</translation>
    </message>
    <message>
        <source>Frame {0}</source>
        <translation>第 {0} 帧</translation>
    </message>
    <message>
        <source>The picture of this frame. Without one, it is drawn as a plain shape.</source>
        <translation>这一帧的图片。没有图片时画成纯色形状。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>At 2, this frame stays twice as long as the animation&apos;s speed says.</source>
        <translation>为 2 时，这一帧停留的时间是按动画速度计算的两倍。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A name by which events can wait for this frame, or go to it.</source>
        <translation>事件可以用这个名称等待这一帧，或跳到这一帧。</translation>
    </message>
    <message>
        <source>In pixels from the frame&apos;s top left corner.</source>
        <translation>距帧左上角的像素数。</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>添加帧</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>添加帧</translation>
    </message>
</context>
<context>
    <name>AnimationList</name>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add animation</source>
        <translation>添加动画</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Duplicate animation</source>
        <translation>创建动画副本</translation>
    </message>
    <message>
        <source>Delete animation</source>
        <translation>删除动画</translation>
    </message>
    <message>
        <source>Reorder animations</source>
        <translation>调整动画顺序</translation>
    </message>
    <message>
        <source>Delete the animation “%1”?</source>
        <translation>要删除动画“%1”吗？</translation>
    </message>
    <message>
        <source>These events use it. They stay, but will not find it:</source>
        <translation>以下事件用到了它。这些事件会保留，但将找不到它：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>AnimationPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>Array</name>
    <message>
        <source>Along</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>That place is outside {0}, so nothing was set. Use “Set size” or “Push” to make room.</source>
        <translation>该位置在 {0} 之外，因此没有设置任何值。请用“设置大小”或“推入”腾出空间。</translation>
    </message>
    <message>
        <source>Puts a number or a text at a place. Places count from 0.</source>
        <translation>把数字或文本放到某个位置。位置从 0 算起。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Set at X</source>
        <translation>设置 X 处的值</translation>
    </message>
    <message>
        <source>Set the value at {x} to {value}</source>
        <translation>将 {x} 处的值设为 {value}</translation>
    </message>
    <message>
        <source>Set at X and Y</source>
        <translation>设置 X、Y 处的值</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}) to {value}</source>
        <translation>将 ({x}, {y}) 处的值设为 {value}</translation>
    </message>
    <message>
        <source>Set at X, Y and Z</source>
        <translation>设置 X、Y、Z 处的值</translation>
    </message>
    <message>
        <source>Set the value at ({x}, {y}, {z}) to {value}</source>
        <translation>将 ({x}, {y}, {z}) 处的值设为 {value}</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Set every value to {value}</source>
        <translation>将所有值设为 {value}</translation>
    </message>
    <message>
        <source>Its size stays the same. To empty it, set its width to 0.</source>
        <translation>大小不变。要清空它，请把宽度设为 0。</translation>
    </message>
    <message>
        <source>Tests the value at a place. Outside the array, that is 0.</source>
        <translation>检查某个位置的值。数组之外的值为 0。</translation>
    </message>
    <message>
        <source>Compare at X</source>
        <translation>比较 X 处的值</translation>
    </message>
    <message>
        <source>The value at {x} is {op} {value}</source>
        <translation>{x} 处的值 {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X and Y</source>
        <translation>比较 X、Y 处的值</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}) is {op} {value}</source>
        <translation>({x}, {y}) 处的值 {op} {value}</translation>
    </message>
    <message>
        <source>Compare at X, Y and Z</source>
        <translation>比较 X、Y、Z 处的值</translation>
    </message>
    <message>
        <source>The value at ({x}, {y}, {z}) is {op} {value}</source>
        <translation>({x}, {y}, {z}) 处的值 {op} {value}</translation>
    </message>
    <message>
        <source>Contains value</source>
        <translation>包含值</translation>
    </message>
    <message>
        <source>Contains {value}</source>
        <translation>包含 {value}</translation>
    </message>
    <message>
        <source>True if the value is anywhere in it. Capitals count.</source>
        <translation>任何位置有这个值即成立。区分大小写。</translation>
    </message>
    <message>
        <source>The value at a place, counting from 0. Outside the array, 0.</source>
        <translation>某个位置的值，位置从 0 算起。数组之外为 0。</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>它的第一个值。</translation>
    </message>
    <message>
        <source>Its last value along X.</source>
        <translation>它沿 X 方向的最后一个值。</translation>
    </message>
    <message>
        <source>The last X at which it has this value, or -1.</source>
        <translation>这个值最后一次出现处的 X，没有则为 -1。</translation>
    </message>
    <message>
        <source>The first X at which it has this value, or -1.</source>
        <translation>这个值第一次出现处的 X，没有则为 -1。</translation>
    </message>
    <message>
        <source>All its values in one text, with this between them.</source>
        <translation>把所有值连成一段文本，中间用它隔开。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>哪一端</translation>
    </message>
    <message>
        <source>back</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>front</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>How many values it has along X.</source>
        <translation>它沿 X 方向有多少个值。</translation>
    </message>
    <message>
        <source>How many values it has along Y.</source>
        <translation>它沿 Y 方向有多少个值。</translation>
    </message>
    <message>
        <source>How many values it has along Z.</source>
        <translation>它沿 Z 方向有多少个值。</translation>
    </message>
    <message>
        <source>Is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>True while it holds no value at all.</source>
        <translation>一个值也没有时成立。</translation>
    </message>
    <message>
        <source>Compare size</source>
        <translation>比较大小</translation>
    </message>
    <message>
        <source>Size is {op} {value}</source>
        <translation>大小 {op} {value}</translation>
    </message>
    <message>
        <source>Tests how many values it has along X, or another axis.</source>
        <translation>检查它沿 X 或其他轴有多少个值。</translation>
    </message>
    <message>
        <source>Set size to {width} by {height} by {depth}</source>
        <translation>将大小设为 {width} × {height} × {depth}</translation>
    </message>
    <message>
        <source>For a plain list, leave the height and depth at 1. New values are 0.</source>
        <translation>普通列表的高度和深度保持为 1 即可。新增的值为 0。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推入</translation>
    </message>
    <message>
        <source>Push {value} onto the {end}</source>
        <translation>将 {value} 推入 {end}</translation>
    </message>
    <message>
        <source>Makes it longer by one value, or by a whole row of that value.</source>
        <translation>让它增加一个值，或增加一整行这个值。</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>弹出</translation>
    </message>
    <message>
        <source>Remove the value at the {end}</source>
        <translation>移除 {end} 的值</translation>
    </message>
    <message>
        <source>Makes it shorter by one value or row. Read Back or Front first.</source>
        <translation>让它减少一个值或一行。请先读取 Back 或 Front。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Insert {value} at {index}</source>
        <translation>在 {index} 处插入 {value}</translation>
    </message>
    <message>
        <source>The values from that place on move up by one.</source>
        <translation>从该位置起的值都后移一位。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the value at {index}</source>
        <translation>删除 {index} 处的值</translation>
    </message>
    <message>
        <source>The values after that place move down by one.</source>
        <translation>该位置之后的值都前移一位。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Sort, {order}</source>
        <translation>排序，{order}</translation>
    </message>
    <message>
        <source>Numbers come before texts. Rows move whole, and are sorted by their first value.</source>
        <translation>数字排在文本前面。各行整体移动，按每行的第一个值排序。</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Puts the last value first, and so on.</source>
        <translation>把最后一个值放到最前面，依此类推。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Puts the values in a random order, as with a deck of cards.</source>
        <translation>像洗牌一样随机排列各个值。</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>遍历值</translation>
    </message>
    <message>
        <source>For each value along {axes}</source>
        <translation>沿 {axes} 遍历每个值</translation>
    </message>
    <message>
        <source>X and Y</source>
        <translation>X 和 Y</translation>
    </message>
    <message>
        <source>X, Y and Z</source>
        <translation>X、Y 和 Z</translation>
    </message>
    <message>
        <source>In “For each value”: the X of the place.</source>
        <translation>在“遍历值”中：当前位置的 X。</translation>
    </message>
    <message>
        <source>In “For each value”: the Y of the place.</source>
        <translation>在“遍历值”中：当前位置的 Y。</translation>
    </message>
    <message>
        <source>In “For each value”: the Z of the place.</source>
        <translation>在“遍历值”中：当前位置的 Z。</translation>
    </message>
    <message>
        <source>In “For each value”: the value at the place.</source>
        <translation>在“遍历值”中：当前位置的值。</translation>
    </message>
    <message>
        <source>Compare current value</source>
        <translation>比较当前值</translation>
    </message>
    <message>
        <source>The current value is {op} {value}</source>
        <translation>当前值 {op} {value}</translation>
    </message>
    <message>
        <source>In a “For each” of this object: tests the value that it has come to.</source>
        <translation>在此对象的“遍历”中：检查当前遍历到的值。</translation>
    </message>
    <message>
        <source>Split text</source>
        <translation>拆分文本</translation>
    </message>
    <message>
        <source>Set to the parts of {text} between {separator}</source>
        <translation>设为 {text} 按 {separator} 拆出的各部分</translation>
    </message>
    <message>
        <source>Makes it a plain list of the parts. Those that are numbers become numbers.</source>
        <translation>让它成为由各部分组成的普通列表。是数字的部分会转为数字。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>A list or a table of numbers and texts: an inventory, a board, high scores.</source>
        <translation>由数字和文本组成的列表或表格：背包、棋盘、排行榜。</translation>
    </message>
    <message>
        <source>How many values it has along X at the start. Leave it at 0 for a list that you push values onto.</source>
        <translation>开始时它沿 X 方向有多少个值。如果要向列表里推入值，保持为 0 即可。</translation>
    </message>
    <message>
        <source>An array would have more than {0} values, so the game was stopped.</source>
        <translation>数组的值将超过 {0} 个，因此游戏已停止。</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each place. CurX, CurY, CurZ and CurValue say which, but not after a Wait.</source>
        <translation>对每个位置运行一次事件的其余部分。CurX、CurY、CurZ 和 CurValue 表示当前位置，但在“等待”之后失效。</translation>
    </message>
</context>
<context>
    <name>Assemblies</name>
    <message>
        <source>Select some instances on a layout first.</source>
        <translation>请先在场景中选中一些实例。</translation>
    </message>
    <message>
        <source>An assembly keeps instances and their joints as one thing, such as a car or a ragdoll.</source>
        <translation>组合体把多个实例及其关节存为一个整体，例如汽车或布娃娃。</translation>
    </message>
    <message>
        <source>Save as assembly</source>
        <translation>保存为组合体</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>组合体</translation>
    </message>
    <message>
        <source>Using it</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>放到场景中</translation>
    </message>
    <message>
        <source>Drag it from the project onto a layout, or create it with the System action “Create assembly”.</source>
        <translation>把它从项目拖到场景中，或用系统动作“创建组合体”来创建。</translation>
    </message>
    <message>
        <source>To change it, place it, edit the copy, and save that as an assembly under the same name.</source>
        <translation>要修改它，先放置一份并编辑，再用相同的名称保存为组合体。</translation>
    </message>
    <message>
        <source>Instances: {0} · Joints: {1}</source>
        <translation>实例：{0} · 关节：{1}</translation>
    </message>
</context>
<context>
    <name>AssemblyDialog</name>
    <message>
        <source>Save as assembly</source>
        <translation>保存为组合体</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>组合体</translation>
    </message>
    <message>
        <source>They are kept as one thing, which you can drag from the project onto any layout, or create with an event.</source>
        <translation>它们会存为一个整体，你可以把它从项目拖到任何场景中，或用事件来创建。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>“%1” exists already, and will be replaced. Copies that you have placed stay as they are.</source>
        <translation>“%1”已存在，将被替换。已放置的副本保持不变。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>AssetWatcher</name>
    <message>
        <source>Another program changed “%1”, but so did you, so it was not reloaded. Saving will ask what to do.</source>
        <translation>其他程序修改了“%1”，但你也修改过，因此没有重新加载。保存时会询问如何处理。</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>重新加载已更改的文件</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>已重新加载被其他程序修改的“%1”。</translation>
    </message>
    <message>
        <source>Reloaded %1 files that another program changed.</source>
        <translation>已重新加载被其他程序修改的 %1 个文件。</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Nothing plays it by name yet. Use the Audio action “Play” in an event.</source>
        <translation>还没有任何地方按名称播放它。请在事件中使用音频动作“播放声音”。</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Choose it as the font in a Text object&apos;s properties.</source>
        <translation>还没有任何地方用到它。请在文本对象的属性中把它选为字体。</translation>
    </message>
    <message>
        <source>Nothing reads it by name yet. Events can read it as text, or load it into an Array, a Dictionary or a JSON object.</source>
        <translation>还没有任何地方按名称读取它。事件可以把它当作文本读取，或加载到数组、字典或 JSON 对象中。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>数据文件</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>编辑文本…</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>“{0}” is an image. Drop it on a layout to make a sprite of it.</source>
        <translation>“{0}”是图像。把它拖到场景中即可做成精灵。</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not an OGG, WAV, MP3 or FLAC sound.</source>
        <translation>“{0}”已损坏，或不是 OGG、WAV、MP3、FLAC 声音。</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a TTF or OTF font.</source>
        <translation>“{0}”已损坏，或不是 TTF、OTF 字体。</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>数据文件 (%1)</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>导入声音</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>声音 (%1)</translation>
    </message>
    <message>
        <source>Import fonts</source>
        <translation>导入字体</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>字体 (%1)</translation>
    </message>
    <message>
        <source>There is no file “{0}”.</source>
        <translation>文件“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” is too large. A file can have at most {1} MB.</source>
        <translation>“{0}”太大。单个文件最多 {1} MB。</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be played.</source>
        <translation>它已损坏，无法播放。</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>时长：%1</translation>
    </message>
    <message>
        <source>Stop the sound</source>
        <translation>停止播放</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it cannot be played.</source>
        <translation>声音“{0}”已损坏，无法播放。</translation>
    </message>
    <message>
        <source>Choose a sound first.</source>
        <translation>请先选择一个声音。</translation>
    </message>
    <message>
        <source>The sound “{0}” is too long to be played.</source>
        <translation>声音“{0}”太长，无法播放。</translation>
    </message>
    <message>
        <source>No sound device could be opened. Check your speakers or headphones.</source>
        <translation>无法打开任何声音设备。请检查扬声器或耳机。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>Audio</name>
    <message>
        <source>the latest sound</source>
        <translation>最近的声音</translation>
    </message>
    <message>
        <source>the sound&apos;s name</source>
        <translation>声音的名称</translation>
    </message>
    <message>
        <source>Volume (%)</source>
        <translation>音量（%）</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Heard up to (px)</source>
        <translation>可听距离（像素）</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>播放声音</translation>
    </message>
    <message>
        <source>Play {sound}</source>
        <translation>播放 {sound}</translation>
    </message>
    <message>
        <source>Plays a sound, along with any others. Other actions find it by its tag, which is the sound&apos;s name unless you give one.</source>
        <translation>播放一个声音，可与其他声音同时播放。其他动作通过标签找到它；不指定标签时，标签就是声音的名称。</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>播放音乐</translation>
    </message>
    <message>
        <source>Play {sound} as the music</source>
        <translation>将 {sound} 作为音乐播放</translation>
    </message>
    <message>
        <source>Plays a sound in place of the music so far. If it is the music already, it just goes on, so a layout can start it each time.</source>
        <translation>播放一个声音，取代当前的音乐。如果它已经是当前音乐，就继续播放，所以场景每次开始时都可以启动它。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop {tag}</source>
        <translation>停止 {tag}</translation>
    </message>
    <message>
        <source>Stops the sounds with this tag. An empty tag stands for the sound that was started last.</source>
        <translation>停止带此标签的声音。空标签表示最后开始播放的声音。</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>停止所有声音</translation>
    </message>
    <message>
        <source>Stops every sound, and the music.</source>
        <translation>停止所有声音和音乐。</translation>
    </message>
    <message>
        <source>Set paused</source>
        <translation>设置暂停</translation>
    </message>
    <message>
        <source>Set {tag} paused: {paused}</source>
        <translation>设置 {tag} 暂停：{paused}</translation>
    </message>
    <message>
        <source>Holds the sounds with this tag where they are, or lets them go on.</source>
        <translation>暂停带此标签的声音，或让它们继续播放。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Set all paused</source>
        <translation>设置全部暂停</translation>
    </message>
    <message>
        <source>Set all sounds paused: {paused}</source>
        <translation>设置所有声音暂停：{paused}</translation>
    </message>
    <message>
        <source>Holds every sound that is playing, or lets them all go on: for a pause menu, since the time scale leaves sounds alone.</source>
        <translation>暂停所有正在播放的声音，或让它们全部继续。时间倍率不影响声音，所以暂停菜单会用到它。</translation>
    </message>
    <message>
        <source>Preload</source>
        <translation>预加载</translation>
    </message>
    <message>
        <source>Preload {sound}</source>
        <translation>预加载 {sound}</translation>
    </message>
    <message>
        <source>Gets a long sound ready in the background, so that it starts at once when it is played. Short ones are always ready.</source>
        <translation>在后台准备好较长的声音，播放时就能立即开始。短的声音随时可用。</translation>
    </message>
    <message>
        <source>Is playing</source>
        <translation>正在播放</translation>
    </message>
    <message>
        <source>{tag} is playing</source>
        <translation>{tag} 正在播放</translation>
    </message>
    <message>
        <source>True while a sound with this tag is playing and not paused, even if it cannot be heard.</source>
        <translation>带此标签的声音正在播放且未暂停时成立，即使听不到也算。</translation>
    </message>
    <message>
        <source>Is any playing</source>
        <translation>有声音正在播放</translation>
    </message>
    <message>
        <source>Any sound is playing</source>
        <translation>有任意声音正在播放</translation>
    </message>
    <message>
        <source>True while any sound or music is playing and not paused.</source>
        <translation>有任何声音或音乐正在播放且未暂停时成立。</translation>
    </message>
    <message>
        <source>Is paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>{tag} is paused</source>
        <translation>{tag} 已暂停</translation>
    </message>
    <message>
        <source>True while a sound with this tag is paused.</source>
        <translation>带此标签的声音处于暂停状态时成立。</translation>
    </message>
    <message>
        <source>On ended</source>
        <translation>播放结束时</translation>
    </message>
    <message>
        <source>On {tag} ended</source>
        <translation>{tag} 播放结束时</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has played to its end, but not when it is stopped. An empty tag stands for any sound.</source>
        <translation>带此标签的声音播放到结尾时触发，被停止时不触发。空标签表示任意声音。</translation>
    </message>
    <message>
        <source>any sound</source>
        <translation>任意声音</translation>
    </message>
    <message>
        <source>On fade ended</source>
        <translation>淡入淡出结束时</translation>
    </message>
    <message>
        <source>On the fade of {tag} ended</source>
        <translation>{tag} 的淡入淡出结束时</translation>
    </message>
    <message>
        <source>Runs when a sound with this tag has faded to its new volume. An empty tag stands for any sound.</source>
        <translation>带此标签的声音渐变到新音量时触发。空标签表示任意声音。</translation>
    </message>
    <message>
        <source>In “On ended” and “On fade ended”, the tag of that sound.</source>
        <translation>在“播放结束时”和“淡入淡出结束时”中：该声音的标签。</translation>
    </message>
    <message>
        <source>How many seconds the sound of this name lasts, whether it is playing or not.</source>
        <translation>这个名称的声音有多少秒，无论它是否在播放。</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>While it plays</source>
        <translation>播放期间</translation>
    </message>
    <message>
        <source>Set looping</source>
        <translation>设置循环</translation>
    </message>
    <message>
        <source>Set {tag} looping: {loop}</source>
        <translation>设置 {tag} 循环：{loop}</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag start again at their end, or finish there.</source>
        <translation>让带此标签的声音播完后从头再来，或播完即止。</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Move {tag} to {seconds} seconds</source>
        <translation>将 {tag} 跳转到第 {seconds} 秒</translation>
    </message>
    <message>
        <source>Makes the sounds with this tag go on from another point.</source>
        <translation>让带此标签的声音从另一处继续播放。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Set speed and pitch</source>
        <translation>设置速度和音高</translation>
    </message>
    <message>
        <source>Set the speed of {tag} to {rate}</source>
        <translation>将 {tag} 的速度设为 {rate}</translation>
    </message>
    <message>
        <source>1 is normal, and 2 is twice as fast and an octave higher. Right after Play, random(0.9, 1.1) keeps a sound from getting dull.</source>
        <translation>1 为正常，2 为两倍速且高一个八度。紧跟在“播放声音”之后使用 random(0.9, 1.1)，声音就不会显得单调。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Set pan</source>
        <translation>设置声像</translation>
    </message>
    <message>
        <source>Set the pan of {tag} to {pan}</source>
        <translation>将 {tag} 的声像设为 {pan}</translation>
    </message>
    <message>
        <source>Moves the sounds with this tag between the speakers: -100 is left, 0 the middle and 100 right.</source>
        <translation>在左右扬声器之间移动带此标签的声音：-100 为左，0 为中间，100 为右。</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>声像</translation>
    </message>
    <message>
        <source>How many seconds into its sound the one with this tag is, or 0 if there is none.</source>
        <translation>带此标签的声音已播放到第几秒，没有则为 0。</translation>
    </message>
    <message>
        <source>How many seconds the sound with this tag lasts in all, or 0 if there is none.</source>
        <translation>带此标签的声音总共有多少秒，没有则为 0。</translation>
    </message>
    <message>
        <source>The speed of the sound with this tag: 1 is normal.</source>
        <translation>带此标签的声音的速度：1 为正常。</translation>
    </message>
    <message>
        <source>The pan of the sound with this tag, from -100 to 100.</source>
        <translation>带此标签的声音的声像，范围为 -100 到 100。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Set volume</source>
        <translation>设置音量</translation>
    </message>
    <message>
        <source>Set the volume of {tag} to {volume}%</source>
        <translation>将 {tag} 的音量设为 {volume}%</translation>
    </message>
    <message>
        <source>100% is as the sound was recorded, 0% is silent, and 400% is the most. It ends a fade.</source>
        <translation>100% 为录制时的音量，0% 为无声，最大为 400%。这会结束淡入淡出。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>Fade {tag} to {volume}% over {seconds} seconds</source>
        <translation>在 {seconds} 秒内将 {tag} 的音量渐变到 {volume}%</translation>
    </message>
    <message>
        <source>Changes the volume bit by bit. To fade in, play a sound at 0% and then fade it to 100%.</source>
        <translation>逐渐改变音量。要淡入，先以 0% 播放声音，再渐变到 100%。</translation>
    </message>
    <message>
        <source>Then stop it</source>
        <translation>之后停止</translation>
    </message>
    <message>
        <source>Set muted</source>
        <translation>设置静音</translation>
    </message>
    <message>
        <source>Set {tag} muted: {muted}</source>
        <translation>设置 {tag} 静音：{muted}</translation>
    </message>
    <message>
        <source>Muted sounds play on unheard, and keep their volume.</source>
        <translation>静音的声音会继续播放但听不到，音量值不变。</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>The volume of the sound with this tag, in percent, or 0 if there is none.</source>
        <translation>带此标签的声音的音量百分比，没有则为 0。</translation>
    </message>
    <message>
        <source>The volume in percent for a number of decibels: 0 gives 100, and -6 about 50.</source>
        <translation>分贝数对应的音量百分比：0 得到 100，-6 约为 50。</translation>
    </message>
    <message>
        <source>decibels</source>
        <translation>分贝</translation>
    </message>
    <message>
        <source>The decibels for a volume in percent: 100 gives 0, and 50 about -6.</source>
        <translation>音量百分比对应的分贝数：100 得到 0，50 约为 -6。</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部声音</translation>
    </message>
    <message>
        <source>the music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>all but the music</source>
        <translation>音乐以外的声音</translation>
    </message>
    <message>
        <source>Set master volume</source>
        <translation>设置主音量</translation>
    </message>
    <message>
        <source>Set the master volume of {of} to {volume}%</source>
        <translation>将 {of} 的主音量设为 {volume}%</translation>
    </message>
    <message>
        <source>Makes sounds quieter or louder on top of their own volumes, also those that are played later: for the sliders of a settings screen.</source>
        <translation>在各自音量的基础上整体调低或调高声音，对之后播放的也有效：适合设置界面的滑块。</translation>
    </message>
    <message>
        <source>Set silent</source>
        <translation>设置全局静音</translation>
    </message>
    <message>
        <source>Set silent to {silent}</source>
        <translation>将全局静音设为 {silent}</translation>
    </message>
    <message>
        <source>While the game is silent, all its sounds play on unheard.</source>
        <translation>全局静音时，游戏的所有声音都会继续播放但听不到。</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>全局静音</translation>
    </message>
    <message>
        <source>Toggle silent</source>
        <translation>切换全局静音</translation>
    </message>
    <message>
        <source>Turns all sound off if it is on, and on if it is off: for a mute button.</source>
        <translation>声音开着就全部关掉，关着就打开：适合静音按钮。</translation>
    </message>
    <message>
        <source>Is silent</source>
        <translation>已全局静音</translation>
    </message>
    <message>
        <source>True while all sound is turned off by “Set silent”.</source>
        <translation>所有声音被“设置全局静音”关闭时成立。</translation>
    </message>
    <message>
        <source>The master volume of everything, in percent.</source>
        <translation>全部声音的主音量百分比。</translation>
    </message>
    <message>
        <source>The master volume of the music, in percent.</source>
        <translation>音乐的主音量百分比。</translation>
    </message>
    <message>
        <source>The master volume of all but the music, in percent.</source>
        <translation>音乐以外的声音的主音量百分比。</translation>
    </message>
    <message>
        <source>Sounds with a place</source>
        <translation>有位置的声音</translation>
    </message>
    <message>
        <source>Play at object</source>
        <translation>在对象处播放</translation>
    </message>
    <message>
        <source>Play {sound} at {object}</source>
        <translation>在 {object} 处播放 {sound}</translation>
    </message>
    <message>
        <source>Plays a sound that moves with the first picked instance: from its side, and the quieter the further it is from the listener. It stops looping when the instance is gone.</source>
        <translation>播放跟随第一个被选取实例移动的声音：从它那一侧传来，离听者越远越轻。实例消失后不再循环。</translation>
    </message>
    <message>
        <source>Play at position</source>
        <translation>在指定位置播放</translation>
    </message>
    <message>
        <source>Play {sound} at ({x}, {y})</source>
        <translation>在 ({x}, {y}) 播放 {sound}</translation>
    </message>
    <message>
        <source>Plays a sound from a point in the layout: from that side, and the quieter the further it is from the listener.</source>
        <translation>从场景中的某一点播放声音：从那一侧传来，离听者越远越轻。</translation>
    </message>
    <message>
        <source>Set listener</source>
        <translation>设置听者</translation>
    </message>
    <message>
        <source>Listen from {object}</source>
        <translation>以 {object} 为听者</translation>
    </message>
    <message>
        <source>Sounds with a place are heard from this instance, for as long as it is there. Otherwise they are heard from the middle of the view.</source>
        <translation>只要这个实例还在，有位置的声音就以它为听者。否则以视野中心为听者。</translation>
    </message>
    <message>
        <source>the middle of the view</source>
        <translation>视野中心</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>Sounds and music. They play on from one layout to the next.</source>
        <translation>声音和音乐。切换场景时会继续播放。</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, or is not a WAV, Ogg Vorbis, Opus, MP3 or FLAC file.</source>
        <translation>声音“{0}”已损坏，或不是 WAV、Ogg Vorbis、Opus、MP3、FLAC 文件。</translation>
    </message>
    <message>
        <source>The sound “{0}” is longer than {1} minutes, so it is not played.</source>
        <translation>声音“{0}”超过 {1} 分钟，因此不会播放。</translation>
    </message>
    <message>
        <source>The project has no sound “{0}”.</source>
        <translation>项目中没有声音“{0}”。</translation>
    </message>
    <message>
        <source>More than {0} sounds would play at once, so the oldest was stopped. Is a sound started on every frame?</source>
        <translation>同时播放的声音将超过 {0} 个，因此停止了最早的一个。是不是每帧都在播放新的声音？</translation>
    </message>
</context>
<context>
    <name>BehaviorDialog</name>
    <message>
        <source>Add behavior</source>
        <translation>添加行为</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A behavior gives every %1 a ready-made ability.</source>
        <translation>行为能让每个 %1 获得一种现成的能力。</translation>
    </message>
    <message>
        <source>A behavior gives every member of %1 a ready-made ability.</source>
        <translation>行为能让 %1 的每个成员获得一种现成的能力。</translation>
    </message>
</context>
<context>
    <name>BodyCanvas</name>
    <message>
        <source>The body over its picture</source>
        <translation>叠在图片上的刚体</translation>
    </message>
    <message>
        <source>Add element</source>
        <translation>添加元素</translation>
    </message>
    <message>
        <source>Move element</source>
        <translation>移动元素</translation>
    </message>
    <message>
        <source>Rotate element</source>
        <translation>旋转元素</translation>
    </message>
    <message>
        <source>Resize element</source>
        <translation>调整元素大小</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>A polygon needs at least three points.</source>
        <translation>多边形至少需要三个点。</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Drag from one corner of the box to the opposite one. Shift makes a square.</source>
        <translation>从方框的一角拖到对角。按住 Shift 可画正方形。</translation>
    </message>
    <message>
        <source>Drag from the center of the circle to its edge.</source>
        <translation>从圆心拖到圆的边缘。</translation>
    </message>
    <message>
        <source>Click each corner of the polygon in turn. Backspace takes one back, and Esc cancels.</source>
        <translation>依次单击多边形的每个顶点。Backspace 撤回一个，Esc 取消。</translation>
    </message>
    <message>
        <source>Click more corners. To finish, click the first one again or press Enter.</source>
        <translation>继续单击顶点。再次单击第一个顶点或按 Enter 即可完成。</translation>
    </message>
    <message>
        <source>Choose Box, Circle or Polygon above, and draw over the picture.</source>
        <translation>在上方选择“方框”“圆形”或“多边形”，然后在图片上绘制。</translation>
    </message>
    <message>
        <source>Click an element to change it. The wheel zooms, and dragging empty space pans.</source>
        <translation>单击元素即可修改。滚轮缩放，拖动空白处平移。</translation>
    </message>
    <message>
        <source>Drag a point to move it, or an edge to add a point. Right-click a point to delete it.</source>
        <translation>拖动点可移动它，拖动边可添加点。右键单击点可删除它。</translation>
    </message>
    <message>
        <source>Drag it to move it, a square handle to resize it, or the round one to turn it.</source>
        <translation>拖动它可移动，拖动方形控制柄可调整大小，拖动圆形控制柄可旋转。</translation>
    </message>
    <message>
        <source>Drag it to move it, or a handle to resize it. Hold Alt for parts of a pixel.</source>
        <translation>拖动它可移动，拖动控制柄可调整大小。按住 Alt 可精确到一像素以内。</translation>
    </message>
</context>
<context>
    <name>BodyDialog</name>
    <message>
        <source>Body of %1</source>
        <translation>%1 的刚体</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Show the convex pieces that polygons are split into</source>
        <translation>显示多边形拆分成的凸块</translation>
    </message>
    <message>
        <source>For now, this body is the one dashed shape on the picture.</source>
        <translation>目前，这个刚体就是图片上的那个虚线形状。</translation>
    </message>
    <message>
        <source>Draw boxes, circles and polygons to take its place. They move as one, and events can tell which of them was hit.</source>
        <translation>画出方框、圆形和多边形来取代它。它们作为整体运动，事件能分辨撞到的是哪一个。</translation>
    </message>
    <message>
        <source>Trace the image</source>
        <translation>描出图像轮廓</translation>
    </message>
    <message>
        <source>Start from the dashed shape</source>
        <translation>从虚线形状开始</translation>
    </message>
    <message>
        <source>Element %1: %2</source>
        <translation>元素 %1：%2</translation>
    </message>
    <message>
        <source>Mass %1, centered at X %2, Y %3</source>
        <translation>质量 %1，质心位于 X %2，Y %3</translation>
    </message>
    <message>
        <source>Convex pieces: %1</source>
        <translation>凸块：%1</translation>
    </message>
</context>
<context>
    <name>BodyEditor</name>
    <message>
        <source>Events can use it instead of the number, which changes with the order.</source>
        <translation>事件可以用它代替编号，编号会随顺序变化。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>开始时启用</translation>
    </message>
    <message>
        <source>An element that is off touches nothing, but keeps its weight. Events can switch it.</source>
        <translation>关闭的元素不接触任何东西，但仍有重量。事件可以开关它。</translation>
    </message>
    <message>
        <source>Of its middle, in pixels from the object&apos;s origin.</source>
        <translation>它的中心距对象原点的像素数。</translation>
    </message>
    <message>
        <source>The width and the height in pixels.</source>
        <translation>宽度和高度，单位为像素。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From its center to its edge, in pixels.</source>
        <translation>从圆心到边缘的像素数。</translation>
    </message>
    <message>
        <source>Selected point</source>
        <translation>选中的点</translation>
    </message>
    <message>
        <source>In pixels from the object&apos;s origin.</source>
        <translation>距对象原点的像素数。</translation>
    </message>
    <message>
        <source>{0} (off)</source>
        <translation>{0}（关闭）</translation>
    </message>
    <message>
        <source>{0} (sensor)</source>
        <translation>{0}（传感器）</translation>
    </message>
    <message>
        <source>Events would take “{0}” for a number. Put a letter in the name.</source>
        <translation>事件会把“{0}”当成编号。请在名称中加上字母或汉字。</translation>
    </message>
    <message>
        <source>Number {0} is already called “{1}”. Choose another name.</source>
        <translation>第 {0} 号已经叫“{1}”了。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>Bookmarks</name>
    <message>
        <source>No bookmarks yet. Select an event, and press M.</source>
        <translation>还没有书签。选中一个事件，然后按 M。</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Stop at this event only when:</source>
        <translation>仅在以下情况停在此事件：</translation>
    </message>
    <message>
        <source>Such as: Ball.Y &gt; 400</source>
        <translation>例如：Ball.Y &gt; 400</translation>
    </message>
    <message>
        <source>It reads the instances that the event has picked. Left empty, the game always stops.</source>
        <translation>它读取的是事件已选取的实例。留空则游戏每次都会停下。</translation>
    </message>
</context>
<context>
    <name>Bullet</name>
    <message>
        <source>In pixels per second. Below 0 it flies backward.</source>
        <translation>单位为像素/秒。小于 0 时向后飞。</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second. Below 0 it slows to a stop.</source>
        <translation>每秒增加多少速度，单位为像素/秒。小于 0 时会减速直到停止。</translation>
    </message>
    <message>
        <source>How much downward speed it gains in a second, in pixels per second, which bends its path into an arc.</source>
        <translation>每秒增加多少向下的速度，单位为像素/秒。这会让路线弯成弧形。</translation>
    </message>
    <message>
        <source>Bounce off solids</source>
        <translation>遇固体反弹</translation>
    </message>
    <message>
        <source>Set bounce off solids</source>
        <translation>设置遇固体反弹</translation>
    </message>
    <message>
        <source>Makes it bounce off solids and keep its speed. Otherwise it flies through them.</source>
        <translation>让它碰到固体时反弹并保持速度。否则它会穿过固体。</translation>
    </message>
    <message>
        <source>Move in steps</source>
        <translation>分步移动</translation>
    </message>
    <message>
        <source>Set moving in steps</source>
        <translation>设置分步移动</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into steps no longer than the object is thick, and runs “On step” after each.</source>
        <translation>把每帧的移动切成不超过对象厚度的小步，每步之后触发“每步移动后”。</translation>
    </message>
    <message>
        <source>How many pixels it has flown.</source>
        <translation>它已飞行了多少像素。</translation>
    </message>
    <message>
        <source>Compare distance travelled</source>
        <translation>比较已移动距离</translation>
    </message>
    <message>
        <source>Distance travelled is {op} {value}</source>
        <translation>已移动距离 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances by how many pixels they have flown: for the range of a shot.</source>
        <translation>按已飞行的像素数保留实例：可用于限制射程。</translation>
    </message>
    <message>
        <source>Set distance travelled</source>
        <translation>设置已移动距离</translation>
    </message>
    <message>
        <source>Set distance travelled to {distance}</source>
        <translation>将已移动距离设为 {distance}</translation>
    </message>
    <message>
        <source>Starts the count again from this number. It does not move the object.</source>
        <translation>从这个数重新计数。不会移动对象。</translation>
    </message>
    <message>
        <source>Bounce off object</source>
        <translation>从对象反弹</translation>
    </message>
    <message>
        <source>Bounce off {object}</source>
        <translation>从 {object} 反弹</translation>
    </message>
    <message>
        <source>Bounces it off an object that it has just hit, solid or not. Use it under “On collision”.</source>
        <translation>让它从刚撞到的对象上反弹，无论对方是不是固体。请在“碰撞时”下使用。</translation>
    </message>
    <message>
        <source>On bounced</source>
        <translation>反弹时</translation>
    </message>
    <message>
        <source>Runs when it has bounced off a solid by itself.</source>
        <translation>它自行从固体上反弹时触发。</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Flies on the way that it points: a shot, a ball, or an enemy that comes straight at you.</source>
        <translation>朝着自己的方向一直飞：子弹、球，或径直冲来的敌人。</translation>
    </message>
    <message>
        <source>Set bounce off solids to {value}</source>
        <translation>将遇固体反弹设为 {value}</translation>
    </message>
    <message>
        <source>Set moving in steps to {value}</source>
        <translation>将分步移动设为 {value}</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>The words on it, or beside a checkbox.</source>
        <translation>按钮上或复选框旁的文字。</translation>
    </message>
    <message>
        <source>1 while it is checked, and otherwise 0.</source>
        <translation>已勾选时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>Is checked</source>
        <translation>已勾选</translation>
    </message>
    <message>
        <source>Keeps the checkboxes that are checked. In On clicked, the click has already changed that.</source>
        <translation>保留已勾选的复选框。在“被单击时”中，这次单击已经改变了勾选状态。</translation>
    </message>
    <message>
        <source>Changes a checkbox, without running On clicked.</source>
        <translation>改变复选框的状态，不触发“被单击时”。</translation>
    </message>
    <message>
        <source>Set checked</source>
        <translation>设置勾选</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>勾选</translation>
    </message>
    <message>
        <source>Toggle checked</source>
        <translation>切换勾选</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Something to click, or a checkbox to switch on and off.</source>
        <translation>可以单击的按钮，或可以开关的复选框。</translation>
    </message>
    <message>
        <source>A checkbox switches between checked and not at each click.</source>
        <translation>复选框每单击一次，就在勾选和未勾选之间切换。</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>普通按钮</translation>
    </message>
    <message>
        <source>Checkbox</source>
        <translation>复选框</translation>
    </message>
    <message>
        <source>Whether a checkbox is checked at the start.</source>
        <translation>复选框开始时是否已勾选。</translation>
    </message>
    <message>
        <source>Set checked to {value}</source>
        <translation>将勾选设为 {value}</translation>
    </message>
</context>
<context>
    <name>CanvasPainter</name>
    <message>
        <source>Viewport: what the player sees (%1 × %2)</source>
        <translation>视口：玩家看到的范围（%1 × %2）</translation>
    </message>
    <message>
        <source>Everything here is on hidden layers</source>
        <translation>这里的内容都在隐藏的图层上</translation>
    </message>
    <message>
        <source>This layout is empty</source>
        <translation>这个场景是空的</translation>
    </message>
    <message>
        <source>Click the eye beside a layer to show it.</source>
        <translation>单击图层旁的眼睛即可显示它。</translation>
    </message>
    <message>
        <source>Double-click to add an object, drag one here from the project, or drop image files to make sprites.</source>
        <translation>双击可添加对象，也可以从项目中拖入对象，或拖入图像文件来创建精灵。</translation>
    </message>
</context>
<context>
    <name>CanvasTarget</name>
    <message>
        <source>Drag to rotate. Shift turns in steps of 5°.</source>
        <translation>拖动可旋转。按住 Shift 以 5° 为步长。</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>拖动可调整大小。按住 Shift 保持比例。</translation>
    </message>
    <message>
        <source>Double-click to add an object. Drag to select. Ctrl+wheel zooms, and Space+drag pans.</source>
        <translation>双击添加对象，拖动框选。Ctrl+滚轮缩放，空格+拖动平移。</translation>
    </message>
    <message>
        <source>“%1” is not an object that Topple knows, so this will not appear in the game.</source>
        <translation>Topple 不认识对象“%1”，因此它不会出现在游戏中。</translation>
    </message>
    <message>
        <source>%1: drag to move, Ctrl+drag to duplicate, right-click for more.</source>
        <translation>%1：拖动可移动，Ctrl+拖动可创建副本，右键单击查看更多。</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to select what is in front of it.</source>
        <translation>%1：单击可选中。拖动可框选它前面的内容。</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>刹车</translation>
    </message>
    <message>
        <source>Up drives, Down brakes and reverses, and Left and Right steer. For other keys, turn this off and use “Simulate control”.</source>
        <translation>上键前进，下键刹车和倒车，左右键转向。要用其他按键，请关闭此项并使用“模拟操控”。</translation>
    </message>
    <message>
        <source>Steer speed</source>
        <translation>转向速度</translation>
    </message>
    <message>
        <source>Set steer speed</source>
        <translation>设置转向速度</translation>
    </message>
    <message>
        <source>Set steer speed to {value}</source>
        <translation>将转向速度设为 {value}</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>它转得多快，单位为度/秒。</translation>
    </message>
    <message>
        <source>Drift recovery</source>
        <translation>漂移恢复</translation>
    </message>
    <message>
        <source>Set drift recovery</source>
        <translation>设置漂移恢复</translation>
    </message>
    <message>
        <source>Set drift recovery to {value}</source>
        <translation>将漂移恢复设为 {value}</translation>
    </message>
    <message>
        <source>How fast its motion follows its nose, in degrees per second. The further below the steer speed, the more it skids.</source>
        <translation>运动方向跟上车头的快慢，单位为度/秒。比转向速度低得越多，就越容易打滑。</translation>
    </message>
    <message>
        <source>Crash friction</source>
        <translation>撞击摩擦</translation>
    </message>
    <message>
        <source>Set crash friction</source>
        <translation>设置撞击摩擦</translation>
    </message>
    <message>
        <source>Set crash friction to {value}</source>
        <translation>将撞击摩擦设为 {value}</translation>
    </message>
    <message>
        <source>The part of its speed that it loses when it hits a solid head on, from 0 to 1. A graze costs less.</source>
        <translation>正面撞上固体时损失的速度比例，范围为 0 到 1。擦碰时损失较少。</translation>
    </message>
    <message>
        <source>Turn while stopped</source>
        <translation>原地转向</translation>
    </message>
    <message>
        <source>Set turn while stopped</source>
        <translation>设置原地转向</translation>
    </message>
    <message>
        <source>Lets it turn on the spot, like a tank.</source>
        <translation>让它像坦克一样原地转向。</translation>
    </message>
    <message>
        <source>In pixels per second. Below 0 it is reversing.</source>
        <translation>单位为像素/秒。小于 0 表示正在倒车。</translation>
    </message>
    <message>
        <source>The degrees from the way that it faces to the way that it slides: for tire marks.</source>
        <translation>它的朝向与滑行方向相差的度数：可用于画轮胎印。</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Drives, steers and skids, seen from above, and bumps off solids. Draw it facing right.</source>
        <translation>俯视视角下行驶、转向、漂移，撞到固体会弹开。请把它画成朝右。</translation>
    </message>
    <message>
        <source>Set turn while stopped to {value}</source>
        <translation>将原地转向设为 {value}</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Pictures and text</source>
        <translation>图片和文本</translation>
    </message>
    <message>
        <source>Ground and lines</source>
        <translation>地面和线条</translation>
    </message>
    <message>
        <source>Buttons and fields</source>
        <translation>按钮和输入框</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>地面和墙壁</translation>
    </message>
    <message>
        <source>Chasing and aiming</source>
        <translation>追逐和瞄准</translation>
    </message>
    <message>
        <source>Effects and timing</source>
        <translation>效果和计时</translation>
    </message>
    <message>
        <source>Keeping in place</source>
        <translation>保持位置</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>{0} Did you mean “{1}”?</source>
        <translation>{0}你是指“{1}”吗？</translation>
    </message>
    <message>
        <source>There is no object “{0}”.</source>
        <translation>对象“{0}”不存在。</translation>
    </message>
    <message>
        <source>This version of Topple does not know what kind of thing “{0}” is.</source>
        <translation>此版本的 Topple 不知道“{0}”是哪种东西。</translation>
    </message>
    <message>
        <source>Nothing is chosen.</source>
        <translation>未选择任何内容。</translation>
    </message>
    <message>
        <source>{0} cannot be used here.</source>
        <translation>这里不能使用 {0}。</translation>
    </message>
    <message>
        <source>There is no key “{0}”.</source>
        <translation>按键“{0}”不存在。</translation>
    </message>
    <message>
        <source>There is no layer “{0}”.</source>
        <translation>图层“{0}”不存在。</translation>
    </message>
    <message>
        <source>There is no layout “{0}”.</source>
        <translation>场景“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” is not a color. Write it like #e5484d.</source>
        <translation>“{0}”不是颜色。请写成 #e5484d 这样的形式。</translation>
    </message>
    <message>
        <source>{0} has no instances, so it cannot be used here.</source>
        <translation>{0} 没有实例，因此不能用在这里。</translation>
    </message>
    <message>
        <source>{0} has no variable “{1}”.</source>
        <translation>{0} 没有变量“{1}”。</translation>
    </message>
    <message>
        <source>There is no variable “{0}”.</source>
        <translation>变量“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” is a constant, so it cannot be changed.</source>
        <translation>“{0}”是常量，不能更改。</translation>
    </message>
    <message>
        <source>This version of Topple cannot run {0}.</source>
        <translation>此版本的 Topple 无法运行 {0}。</translation>
    </message>
    <message>
        <source>{0} has no behavior “{1}”.</source>
        <translation>{0} 没有行为“{1}”。</translation>
    </message>
    <message>
        <source>{0} has no condition “{1}”.</source>
        <translation>{0} 没有条件“{1}”。</translation>
    </message>
    <message>
        <source>{0} has no action “{1}”.</source>
        <translation>{0} 没有动作“{1}”。</translation>
    </message>
    <message>
        <source>“{0}” is not known here, and is ignored.</source>
        <translation>这里无法识别“{0}”，已忽略。</translation>
    </message>
    <message>
        <source>This variable holds a number, so the text is read as one.</source>
        <translation>这个变量存放的是数字，因此文本会按数字读取。</translation>
    </message>
    <message>
        <source>“{0}” cannot be inverted.</source>
        <translation>“{0}”不能取反。</translation>
    </message>
    <message>
        <source>Else needs an event just above it, at the same level.</source>
        <translation>“否则”的正上方需要有一个同级事件。</translation>
    </message>
    <message>
        <source>Else cannot follow a trigger.</source>
        <translation>“否则”不能跟在触发器之后。</translation>
    </message>
    <message>
        <source>After a loop or “On collision”, Else runs every time.</source>
        <translation>在循环或“碰撞时”之后，“否则”每次都会运行。</translation>
    </message>
    <message>
        <source>A trigger cannot stand with or under Else.</source>
        <translation>触发器不能与“否则”并列，也不能位于其下。</translation>
    </message>
    <message>
        <source>Both triggers would have to happen in the same frame. “Is overlapping” may be what you want.</source>
        <translation>两个触发器必须在同一帧发生才行。你想要的可能是“正在重叠”。</translation>
    </message>
    <message>
        <source>Else must be the first condition of its event.</source>
        <translation>“否则”必须是事件的第一个条件。</translation>
    </message>
    <message>
        <source>The name “{0}” is used twice.</source>
        <translation>名称“{0}”用了两次。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>“{0}” is reserved. Choose another name.</source>
        <translation>“{0}”是保留名称。请换一个名称。</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>The polygon crosses itself, so its outer boundary is used instead.</source>
        <translation>多边形自身交叉，因此改用它的外边界。</translation>
    </message>
    <message>
        <source>“{0}” belongs to the object, and is ignored on one instance.</source>
        <translation>“{0}”属于对象，设在单个实例上会被忽略。</translation>
    </message>
    <message>
        <source>event {0}</source>
        <translation>事件 {0}</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The project has no layout to play.</source>
        <translation>项目没有可运行的场景。</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “{0}”.</source>
        <translation>此版本的 Topple 不认识种类“{0}”。</translation>
    </message>
    <message>
        <source>An object can have only one {0} behavior.</source>
        <translation>一个对象只能有一个 {0} 行为。</translation>
    </message>
    <message>
        <source>The image “{0}” is missing from the project&apos;s folder.</source>
        <translation>项目文件夹中缺少图像“{0}”。</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>“{0}”已损坏，或不是 PNG、JPEG、WebP、SVG 图像。</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”.</source>
        <translation>事件表“{0}”不存在。</translation>
    </message>
    <message>
        <source>{0} at ({1}, {2})</source>
        <translation>位于 ({1}, {2}) 的 {0}</translation>
    </message>
    <message>
        <source>The value of “{0}” is not of that variable&apos;s type.</source>
        <translation>“{0}”的值与该变量的类型不符。</translation>
    </message>
    <message>
        <source>{0} is not between {1} and {2}.</source>
        <translation>{0} 不在 {1} 到 {2} 之间。</translation>
    </message>
    <message>
        <source>An event can have only one trigger, and cannot be inside another event that has one.</source>
        <translation>一个事件只能有一个触发器，也不能位于另一个带触发器的事件之内。</translation>
    </message>
    <message>
        <source>“{0}” cannot be a name. Use only letters, digits and underscores, and do not start with a digit.</source>
        <translation>“{0}”不能用作名称。只能使用字母、汉字、数字和下划线，且不能以数字开头。</translation>
    </message>
    <message>
        <source>There is no collision filter “{0}”.</source>
        <translation>碰撞过滤器“{0}”不存在。</translation>
    </message>
    <message>
        <source>There is no assembly “{0}”.</source>
        <translation>组合体“{0}”不存在。</translation>
    </message>
    <message>
        <source>collision groups</source>
        <translation>碰撞组</translation>
    </message>
    <message>
        <source>There are {0} collision groups, but a project can have at most {1}.</source>
        <translation>现有 {0} 个碰撞组，但一个项目最多只能有 {1} 个。</translation>
    </message>
    <message>
        <source>A group has no name.</source>
        <translation>有一个组没有名称。</translation>
    </message>
    <message>
        <source>collision filters</source>
        <translation>碰撞过滤器</translation>
    </message>
    <message>
        <source>A filter has no name.</source>
        <translation>有一个过滤器没有名称。</translation>
    </message>
    <message>
        <source>filter “{0}”</source>
        <translation>过滤器“{0}”</translation>
    </message>
    <message>
        <source>There is no collision group “{0}”.</source>
        <translation>碰撞组“{0}”不存在。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>{0} “{1}”</source>
        <translation>{0}“{1}”</translation>
    </message>
    <message>
        <source>The lower limit, {0}, is above the upper limit, {1}.</source>
        <translation>下限 {0} 高于上限 {1}。</translation>
    </message>
    <message>
        <source>An instance that this joint holds is missing, so the joint is left out.</source>
        <translation>这个关节连接的实例不见了，因此关节被略去。</translation>
    </message>
    <message>
        <source>This joins {0} to itself, so it is left out.</source>
        <translation>这个关节把 {0} 连到了它自己，因此被略去。</translation>
    </message>
    <message>
        <source>{0} has no Physics behavior, so this joint is left out.</source>
        <translation>{0} 没有物理行为，因此这个关节被略去。</translation>
    </message>
    <message>
        <source>Neither end of this joint is a dynamic body, so it moves nothing.</source>
        <translation>这个关节的两端都不是动态刚体，因此它带不动任何东西。</translation>
    </message>
    <message>
        <source>A gear joint needs two bodies, so this one is left out.</source>
        <translation>齿轮关节需要两个刚体，因此这个关节被略去。</translation>
    </message>
    <message>
        <source>{0} needs a revolute or prismatic joint of its own before a gear can drive it.</source>
        <translation>{0} 需要先有自己的旋转关节或滑动关节，齿轮才能带动它。</translation>
    </message>
    <message>
        <source>An assembly has no name.</source>
        <translation>有一个组合体没有名称。</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>image points</source>
        <translation>图像点</translation>
    </message>
    <message>
        <source>The shape reaches more than 1,000,000 px from its origin, and is cut down to that.</source>
        <translation>形状超出原点 1,000,000 像素以上，已裁到这个范围内。</translation>
    </message>
    <message>
        <source>The shape is less than 1 px across, which is too small to collide reliably.</source>
        <translation>形状宽不足 1 像素，太小，无法可靠地碰撞。</translation>
    </message>
    <message>
        <source>The polygon has two points in the same place. It still works as drawn.</source>
        <translation>多边形有两个点重合。它仍会按画出的样子起作用。</translation>
    </message>
    <message>
        <source>The shape is flat: it encloses nothing, so it is left out of the body.</source>
        <translation>形状是扁的，没有围出任何区域，因此未计入刚体。</translation>
    </message>
    <message>
        <source>The polygon is flat: it encloses nothing, so the sprite&apos;s own shape is used instead.</source>
        <translation>多边形是扁的，没有围出任何区域，因此改用精灵自身的形状。</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{1} 中的 {0}</translation>
    </message>
    <message>
        <source>element {0}</source>
        <translation>元素 {0}</translation>
    </message>
    <message>
        <source>element “{0}”</source>
        <translation>元素“{0}”</translation>
    </message>
    <message>
        <source>There is no group “{0}”.</source>
        <translation>组“{0}”不存在。</translation>
    </message>
    <message>
        <source>There is no sound “{0}”.</source>
        <translation>声音“{0}”不存在。</translation>
    </message>
    <message>
        <source>There is no data file “{0}”.</source>
        <translation>数据文件“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” returns a value. Use it in an expression, as Functions.{0}</source>
        <translation>“{0}”会返回值。请在表达式中使用它，写作 Functions.{0}</translation>
    </message>
    <message>
        <source>There is no function “{0}”.</source>
        <translation>函数“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” can only be used in a function.</source>
        <translation>“{0}”只能在函数中使用。</translation>
    </message>
    <message>
        <source>A trigger cannot stand in a function.</source>
        <translation>触发器不能放在函数中。</translation>
    </message>
    <message>
        <source>A loop cannot stand in an OR block. Put it in a sub-event.</source>
        <translation>循环不能放在“或”块中。请把它放到子事件里。</translation>
    </message>
    <message>
        <source>Another group is called “{0}” too, so both are switched together.</source>
        <translation>另一个组也叫“{0}”，因此两者会一起开关。</translation>
    </message>
    <message>
        <source>A function can only stand at the top of a sheet, or in a group.</source>
        <translation>函数只能放在事件表的顶层或组中。</translation>
    </message>
    <message>
        <source>The frame reaches past the edge of “{0}”. Slice that sprite sheet again.</source>
        <translation>这一帧超出了“{0}”的边缘。请重新切分这张精灵图集。</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>animation “{0}”</source>
        <translation>动画“{0}”</translation>
    </message>
    <message>
        <source>An animation has no name, so events cannot ask for it.</source>
        <translation>有一个动画没有名称，事件无法找到它。</translation>
    </message>
    <message>
        <source>It has no frames, so it is drawn as a plain shape.</source>
        <translation>它没有帧，因此画成纯色形状。</translation>
    </message>
    <message>
        <source>frame {0}</source>
        <translation>第 {0} 帧</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both called “{2}”, so events can play only one. Rename the other.</source>
        <translation>“{0}”和“{1}”都叫“{2}”，事件只能播放其中一个。请重命名另一个。</translation>
    </message>
    <message>
        <source>The font “{0}” is missing from the project&apos;s folder, so the standard one is used.</source>
        <translation>项目文件夹中缺少字体“{0}”，因此使用标准字体。</translation>
    </message>
    <message>
        <source>The file “{0}” is missing from the project&apos;s folder.</source>
        <translation>项目文件夹中缺少文件“{0}”。</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has one of another type.</source>
        <translation>{0} 有变量“{1}”，而家族 {2} 有一个类型不同的同名变量。</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has a variable of that name.</source>
        <translation>{0} 有行为“{1}”，而家族 {2} 有一个同名变量。</translation>
    </message>
    <message>
        <source>{0} has a behavior “{1}”, and the family {2} has one of another kind.</source>
        <translation>{0} 有行为“{1}”，而家族 {2} 有一个种类不同的同名行为。</translation>
    </message>
    <message>
        <source>{0} has a variable “{1}”, and the family {2} has a behavior of that name.</source>
        <translation>{0} 有变量“{1}”，而家族 {2} 有一个同名行为。</translation>
    </message>
    <message>
        <source>There is no object or family “{0}”.</source>
        <translation>对象或家族“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>“{0}”列出了两次。</translation>
    </message>
    <message>
        <source>The family {0} cannot be within itself.</source>
        <translation>家族 {0} 不能包含它自己。</translation>
    </message>
    <message>
        <source>{0} has no place in a layout, so it cannot have the behavior “{1}”.</source>
        <translation>{0} 不放在场景中，因此不能有行为“{1}”。</translation>
    </message>
    <message>
        <source>{0} can have only one {1} behavior, but gets a second from the family {2}.</source>
        <translation>{0} 只能有一个 {1} 行为，却又从家族 {2} 得到了一个。</translation>
    </message>
    <message>
        <source>container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>{0} can be in only one container.</source>
        <translation>{0} 只能属于一个容器。</translation>
    </message>
    <message>
        <source>{0} is a family, and only objects can be in a container.</source>
        <translation>{0} 是家族，而只有对象才能放进容器。</translation>
    </message>
    <message>
        <source>An object and a family are both called “{0}”.</source>
        <translation>有一个对象和一个家族都叫“{0}”。</translation>
    </message>
    <message>
        <source>“{0}” has a global layer of this name too. Turn off Global here, and this layer shows that one.</source>
        <translation>“{0}”也有同名的全局图层。在这里关闭“全局”，此图层就会显示那个图层的内容。</translation>
    </message>
    <message>
        <source>No layout uses this event sheet, so its events never run. Choose it in a layout&apos;s properties, or include it in another sheet.</source>
        <translation>没有场景使用这个事件表，因此其中的事件不会运行。请在场景的属性中选择它，或在其他事件表中引入它。</translation>
    </message>
    <message>
        <source>This leaves out the {0} created just above: a new instance cannot be picked until its top-level event has ended. Move the loop to an event of its own.</source>
        <translation>这会漏掉上面刚创建的 {0}：新实例要等它的顶层事件结束后才能被选取。请把循环移到单独的事件中。</translation>
    </message>
    <message>
        <source>When the OR block runs because of a condition that is not about {0}, no {0} is picked, and this does nothing. Use an event for each condition, or “Pick all” in a sub-event.</source>
        <translation>当“或”块因与 {0} 无关的条件而运行时，没有 {0} 被选取，这里就不起作用。请为每个条件各用一个事件，或在子事件中使用“选取全部”。</translation>
    </message>
    <message>
        <source>System&apos;s “Trigger once” counts for the whole event, and not for each {0}.</source>
        <translation>系统的“只触发一次”针对整个事件，而不是每个 {0}。</translation>
    </message>
    <message>
        <source>Trigger once for each {0}</source>
        <translation>每个 {0} 只触发一次</translation>
    </message>
    <message>
        <source>This was not converted, so it is never true: {0}</source>
        <translation>此项未转换，因此永不成立：{0}</translation>
    </message>
    <message>
        <source>This was not converted, so it does nothing: {0}</source>
        <translation>此项未转换，因此不起作用：{0}</translation>
    </message>
    <message>
        <source>It could not be read, and its file is left as it is. {0}</source>
        <translation>无法读取它，其文件保持原样。{0}</translation>
    </message>
    <message>
        <source>It needs no joint</source>
        <translation>它不需要关节</translation>
    </message>
    <message>
        <source>Another instance had the id “{0}” too, and the joints hold that one.</source>
        <translation>另一个实例的 id 也曾是“{0}”，关节连接的是那个实例。</translation>
    </message>
</context>
<context>
    <name>CommentColors</name>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰色</translation>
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
        <translation>常量：始终为 {0}。</translation>
    </message>
    <message>
        <source>A variable that starts as {0}.</source>
        <translation>初始值为 {0} 的变量。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>{0}{1}</source>
        <translation>{0}{1}</translation>
    </message>
    <message>
        <source>The instance of {0} that this condition or action is about.</source>
        <translation>这个条件或动作所针对的 {0} 实例。</translation>
    </message>
    <message>
        <source>Choose this to see what you can ask about {0}.</source>
        <translation>选择此项可查看能获取 {0} 的哪些信息。</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>The value that the call of this function handed in.</source>
        <translation>调用此函数时传入的值。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Choose this to see your functions that return a value.</source>
        <translation>选择此项可查看有返回值的函数。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Pointer and focus</source>
        <translation>指针和焦点</translation>
    </message>
    <message>
        <source>On clicked</source>
        <translation>被单击时</translation>
    </message>
    <message>
        <source>Runs when it is clicked or tapped. A button that has the focus is also clicked by Enter and Space.</source>
        <translation>它被单击或轻点时触发。有焦点的按钮也可以用 Enter 和空格键按下。</translation>
    </message>
    <message>
        <source>On double-clicked</source>
        <translation>被双击时</translation>
    </message>
    <message>
        <source>Runs after the second of two quick clicks or taps.</source>
        <translation>快速单击或轻点两次时，在第二次之后触发。</translation>
    </message>
    <message>
        <source>On focused</source>
        <translation>获得焦点时</translation>
    </message>
    <message>
        <source>Runs when it starts to take the keyboard.</source>
        <translation>它开始接收键盘输入时触发。</translation>
    </message>
    <message>
        <source>On focus lost</source>
        <translation>失去焦点时</translation>
    </message>
    <message>
        <source>Runs when it stops taking the keyboard.</source>
        <translation>它不再接收键盘输入时触发。</translation>
    </message>
    <message>
        <source>Has the focus</source>
        <translation>有焦点</translation>
    </message>
    <message>
        <source>Keeps the instance that takes the keyboard. Keyboard events still run meanwhile.</source>
        <translation>保留正在接收键盘输入的实例。此时键盘事件仍会运行。</translation>
    </message>
    <message>
        <source>Is under the mouse</source>
        <translation>在鼠标下方</translation>
    </message>
    <message>
        <source>Keeps the instance that a click would reach.</source>
        <translation>保留单击时会点到的实例。</translation>
    </message>
    <message>
        <source>Is held down</source>
        <translation>被按住</translation>
    </message>
    <message>
        <source>Keeps the instances that were pressed with the mouse or a finger, until they are let go.</source>
        <translation>保留被鼠标或手指按下、尚未松开的实例。</translation>
    </message>
    <message>
        <source>Set focused</source>
        <translation>设置焦点</translation>
    </message>
    <message>
        <source>Set focused to {focused}</source>
        <translation>将焦点设为 {focused}</translation>
    </message>
    <message>
        <source>Gives it the keyboard, or takes that away. One that is hidden or disabled cannot have it.</source>
        <translation>让它接收或不再接收键盘输入。隐藏或禁用的实例不能获得焦点。</translation>
    </message>
    <message>
        <source>Focused</source>
        <translation>有焦点</translation>
    </message>
    <message>
        <source>A text was cut off after {0} characters, which is all that fits in there.</source>
        <translation>文本在第 {0} 个字符后被截断，那里只能容纳这么多。</translation>
    </message>
    <message>
        <source>Whether the player can use it. Otherwise it is drawn faintly.</source>
        <translation>玩家能否使用它。不能使用时会显示得较淡。</translation>
    </message>
    <message>
        <source>Reached by Tab</source>
        <translation>可用 Tab 切换到</translation>
    </message>
    <message>
        <source>Whether the Tab key gives it the focus. Switch this off if your game has its own use for Tab.</source>
        <translation>Tab 键能否让它获得焦点。如果你的游戏另有用到 Tab，请关闭此项。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>A font file of the project. Without one, the standard font is used.</source>
        <translation>项目中的字体文件。未指定时使用标准字体。</translation>
    </message>
    <message>
        <source>Set style by name</source>
        <translation>按名称设置样式</translation>
    </message>
    <message>
        <source>Set style {style} to {value}</source>
        <translation>将样式 {style} 设为 {value}</translation>
    </message>
    <message>
        <source>For those who know CSS: color, background-color or accent-color to a color such as &quot;#ff8800&quot;, font-size or border-radius to pixels, and font-weight to bold or normal.</source>
        <translation>供了解 CSS 的人使用：color、background-color、accent-color 可设为 &quot;#ff8800&quot; 这样的颜色，font-size、border-radius 可设为像素数，font-weight 可设为 bold 或 normal。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>The style “{0}” cannot be set to “{1}”.</source>
        <translation>样式“{0}”不能设为“{1}”。</translation>
    </message>
    <message>
        <source>The color of its background.</source>
        <translation>它的背景颜色。</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>文本颜色</translation>
    </message>
    <message>
        <source>Edge color</source>
        <translation>边框颜色</translation>
    </message>
    <message>
        <source>Set text and edge color</source>
        <translation>设置文本和边框颜色</translation>
    </message>
    <message>
        <source>Set text and edge color to {color}</source>
        <translation>将文本和边框颜色设为 {color}</translation>
    </message>
    <message>
        <source>The color of any text. Its edges are a mix of this and the background.</source>
        <translation>所有文字的颜色。边框是此颜色与背景色的混合。</translation>
    </message>
    <message>
        <source>Accent color</source>
        <translation>强调色</translation>
    </message>
    <message>
        <source>Set accent color</source>
        <translation>设置强调色</translation>
    </message>
    <message>
        <source>Set accent color to {color}</source>
        <translation>将强调色设为 {color}</translation>
    </message>
    <message>
        <source>The color of what is checked, selected or filled, and of the glow of the focus.</source>
        <translation>已勾选、已选中或已填充部分的颜色，也是焦点光晕的颜色。</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>圆角半径</translation>
    </message>
    <message>
        <source>How round its corners are, in pixels.</source>
        <translation>它的角有多圆，单位为像素。</translation>
    </message>
</context>
<context>
    <name>CustomMovement</name>
    <message>
        <source>Stepping</source>
        <translation>分步</translation>
    </message>
    <message>
        <source>Cuts each frame&apos;s move into small steps with a trigger after each, so that events can catch it at a thin wall.</source>
        <translation>把每帧的移动切成小步，每步之后触发一次，这样遇到薄墙时事件也能拦住它。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>先水平，后垂直</translation>
    </message>
    <message>
        <source>Vertical, then horizontal</source>
        <translation>先垂直，后水平</translation>
    </message>
    <message>
        <source>Pixels per step</source>
        <translation>每步像素数</translation>
    </message>
    <message>
        <source>The longest that a step may be. A frame has at most 256.</source>
        <translation>每一步的最大长度。每帧最多 256 步。</translation>
    </message>
    <message>
        <source>Changes its speed, and keeps its direction.</source>
        <translation>改变它的速度，方向不变。</translation>
    </message>
    <message>
        <source>Speed gained in a second</source>
        <translation>每秒增加的速度</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration}</source>
        <translation>以 {acceleration} 加速</translation>
    </message>
    <message>
        <source>Speeds it up the way that it is going, or slows it to a stop if below 0. Repeat it in every frame.</source>
        <translation>让它沿当前方向加速，小于 0 时减速直到停止。需要每帧重复执行。</translation>
    </message>
    <message>
        <source>Accelerate at angle</source>
        <translation>按角度加速</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} at {angle}</source>
        <translation>沿角度 {angle} 以 {acceleration} 加速</translation>
    </message>
    <message>
        <source>Pushes it one way, like an engine, or like gravity at 90. Repeat it in every frame.</source>
        <translation>像引擎一样朝一个方向推它，角度为 90 时就像重力。需要每帧重复执行。</translation>
    </message>
    <message>
        <source>Accelerate toward position</source>
        <translation>朝位置加速</translation>
    </message>
    <message>
        <source>Accelerate by {acceleration} toward ({x}, {y})</source>
        <translation>朝 ({x}, {y}) 以 {acceleration} 加速</translation>
    </message>
    <message>
        <source>Pulls it toward a point, like a magnet. Repeat it in every frame.</source>
        <translation>像磁铁一样把它拉向某一点。需要每帧重复执行。</translation>
    </message>
    <message>
        <source>Is in a solid</source>
        <translation>在固体中</translation>
    </message>
    <message>
        <source>Keeps the instances that overlap a solid. Just touching one does not count.</source>
        <translation>保留与固体重叠的实例。只是挨着不算。</translation>
    </message>
    <message>
        <source>the way it came</source>
        <translation>沿来路</translation>
    </message>
    <message>
        <source>the shortest way</source>
        <translation>沿最短路线</translation>
    </message>
    <message>
        <source>Moves it until it is in no solid. Its speed stays as it is.</source>
        <translation>移动它，直到不在任何固体中。速度不变。</translation>
    </message>
    <message>
        <source>Push out of solids</source>
        <translation>推出固体</translation>
    </message>
    <message>
        <source>Push out of solids, {way}</source>
        <translation>推出固体，{way}</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Push out of solids at angle</source>
        <translation>按角度推出固体</translation>
    </message>
    <message>
        <source>Push out of solids at {angle}</source>
        <translation>沿角度 {angle} 推出固体</translation>
    </message>
    <message>
        <source>Custom movement</source>
        <translation>自定义运动</translation>
    </message>
    <message>
        <source>Moves at whatever speed events give it, and leaves all the rules to them: for a spaceship, say.</source>
        <translation>按事件给定的速度移动，所有规则都由事件决定：比如用于飞船。</translation>
    </message>
    <message>
        <source>On horizontal step</source>
        <translation>每步水平移动后</translation>
    </message>
    <message>
        <source>Runs after each step left or right, when it steps one axis at a time.</source>
        <translation>逐轴分步移动时，每向左或向右一步后触发。</translation>
    </message>
    <message>
        <source>On vertical step</source>
        <translation>每步垂直移动后</translation>
    </message>
    <message>
        <source>Runs after each step up or down, when it steps one axis at a time.</source>
        <translation>逐轴分步移动时，每向上或向下一步后触发。</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>{0} could not load this, and is unchanged. {1}</source>
        <translation>{0} 无法加载此内容，保持不变。{1}</translation>
    </message>
    <message>
        <source>A JSON file of the project that it is filled from at the start.</source>
        <translation>项目中的 JSON 文件，开始时用它来填充。</translation>
    </message>
    <message>
        <source>Loading and saving</source>
        <translation>加载和保存</translation>
    </message>
    <message>
        <source>Load JSON</source>
        <translation>加载 JSON</translation>
    </message>
    <message>
        <source>Load the JSON {json}</source>
        <translation>加载 JSON {json}</translation>
    </message>
    <message>
        <source>Replaces all that it holds, from a text such as AsJSON gives.</source>
        <translation>用一段文本（例如 AsJSON 给出的）替换它的全部内容。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Load file</source>
        <translation>加载文件</translation>
    </message>
    <message>
        <source>Load the file {file}</source>
        <translation>加载文件 {file}</translation>
    </message>
    <message>
        <source>Replaces all that it holds, at once, from a JSON file of the project.</source>
        <translation>立即用项目中的 JSON 文件替换它的全部内容。</translation>
    </message>
    <message>
        <source>Runs when a text or a file could not be loaded into it.</source>
        <translation>文本或文件无法加载到其中时触发。</translation>
    </message>
    <message>
        <source>All that it holds, as one text: to keep in Storage, say.</source>
        <translation>以一段文本表示它的全部内容：比如用来放进存储。</translation>
    </message>
</context>
<context>
    <name>DataFileDialog</name>
    <message>
        <source>New data file</source>
        <translation>新建数据文件</translation>
    </message>
    <message>
        <source>Edit data file</source>
        <translation>编辑数据文件</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>要放弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Such as levels.json or words.txt</source>
        <translation>例如 levels.json 或 words.txt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” cannot be edited here. Only plain UTF-8 text of up to 1 MB can.</source>
        <translation>无法在这里编辑“%1”。只能编辑不超过 1 MB 的 UTF-8 纯文本。</translation>
    </message>
</context>
<context>
    <name>DebugTexts</name>
    <message>
        <source>It was tested %1 times in this frame.</source>
        <translation>它在这一帧被检查了 %1 次。</translation>
    </message>
    <message>
        <source>Of %1 instances, it kept %2.</source>
        <translation>它在 %1 个实例中保留了 %2 个。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>It did not hold, so the event stopped here.</source>
        <translation>它不成立，因此事件在这里停止。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>It let the event go on %1 times.</source>
        <translation>它让事件继续了 %1 次。</translation>
    </message>
    <message>
        <source>It held.</source>
        <translation>它成立。</translation>
    </message>
    <message>
        <source>It did not happen in this frame.</source>
        <translation>它在这一帧没有发生。</translation>
    </message>
    <message>
        <source>An event above it ran in this frame.</source>
        <translation>它上方的事件在这一帧运行过。</translation>
    </message>
</context>
<context>
    <name>Debugger</name>
    <message>
        <source>More about {0}</source>
        <translation>{0} 的更多信息</translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Instance variables</source>
        <translation>实例变量</translation>
    </message>
    <message>
        <source>That instance does not exist in this frame.</source>
        <translation>该实例在这一帧不存在。</translation>
    </message>
    <message>
        <source>That object has no instance in this frame.</source>
        <translation>该对象在这一帧没有实例。</translation>
    </message>
</context>
<context>
    <name>DeclarationUses</name>
    <message>
        <source>The variable “%1” is used by:</source>
        <translation>以下位置用到了变量“%1”：</translation>
    </message>
    <message>
        <source>The function “%1” is used by:</source>
        <translation>以下位置用到了函数“%1”：</translation>
    </message>
    <message>
        <source>The group “%1” is used by:</source>
        <translation>以下位置用到了组“%1”：</translation>
    </message>
    <message>
        <source>More of what you selected is in use too.</source>
        <translation>你选中的内容里还有其他项也在使用中。</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>A dictionary would have more than {0} keys, so the game was stopped.</source>
        <translation>字典的键将超过 {0} 个，因此游戏已停止。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>设置键</translation>
    </message>
    <message>
        <source>Set key {key} to {value}</source>
        <translation>将键 {key} 设为 {value}</translation>
    </message>
    <message>
        <source>Adds the key if it is new. Capitals count in keys.</source>
        <translation>如果是新键则添加它。键区分大小写。</translation>
    </message>
    <message>
        <source>Add to key</source>
        <translation>增加键的值</translation>
    </message>
    <message>
        <source>Add {value} to key {key}</source>
        <translation>将键 {key} 增加 {value}</translation>
    </message>
    <message>
        <source>Makes a number bigger. A new key starts at 0.</source>
        <translation>让数字变大。新键从 0 开始。</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>删除键</translation>
    </message>
    <message>
        <source>Delete key {key}</source>
        <translation>删除键 {key}</translation>
    </message>
    <message>
        <source>Removes the key and its value.</source>
        <translation>移除这个键及其值。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Removes every key.</source>
        <translation>移除所有键。</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>有键</translation>
    </message>
    <message>
        <source>Has key {key}</source>
        <translation>有键 {key}</translation>
    </message>
    <message>
        <source>True if the key has been set. Capitals count.</source>
        <translation>这个键已设置时成立。区分大小写。</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>比较值</translation>
    </message>
    <message>
        <source>Key {key} is {op} {value}</source>
        <translation>键 {key} {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a key. One that is not there reads as 0.</source>
        <translation>检查某个键的值。不存在的键按 0 处理。</translation>
    </message>
    <message>
        <source>The value of a key, or 0 if it is not there.</source>
        <translation>某个键的值，不存在则为 0。</translation>
    </message>
    <message>
        <source>The value of a key, or the second value if it is not there.</source>
        <translation>某个键的值，不存在则为第二个值。</translation>
    </message>
    <message>
        <source>How many keys it has.</source>
        <translation>它有多少个键。</translation>
    </message>
    <message>
        <source>For each key</source>
        <translation>遍历键</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the key that it has come to.</source>
        <translation>在此对象的“遍历”中：当前遍历到的键。</translation>
    </message>
    <message>
        <source>In a “For each” of this object: the value that it has come to.</source>
        <translation>在此对象的“遍历”中：当前遍历到的值。</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>Numbers and texts that are looked up by a name: prices, settings, translations.</source>
        <translation>按名称查找的数字和文本：价格、设置、译文。</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each key, oldest first. CurrentKey and CurrentValue say which, but not after a Wait.</source>
        <translation>从最早的键起，对每个键运行一次事件的其余部分。CurrentKey 和 CurrentValue 表示当前项，但在“等待”之后失效。</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>更改键的值</translation>
    </message>
    <message>
        <source>Change key {key} to {value}</source>
        <translation>将键 {key} 的值改为 {value}</translation>
    </message>
    <message>
        <source>Does nothing unless the dictionary has the key already.</source>
        <translation>只有字典中已有这个键时才起作用。</translation>
    </message>
</context>
<context>
    <name>DragDrop</name>
    <message>
        <source>On drag start</source>
        <translation>开始拖动时</translation>
    </message>
    <message>
        <source>Runs when the player takes hold of it.</source>
        <translation>玩家抓住它时触发。</translation>
    </message>
    <message>
        <source>On drop</source>
        <translation>放下时</translation>
    </message>
    <message>
        <source>Runs when it is let go.</source>
        <translation>它被松开时触发。</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>正被拖动</translation>
    </message>
    <message>
        <source>Keeps the instances that the player is holding.</source>
        <translation>保留玩家正抓着的实例。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>放下</translation>
    </message>
    <message>
        <source>Makes the player let go of it, which runs On drop.</source>
        <translation>让玩家松开它，这会触发“放下时”。</translation>
    </message>
    <message>
        <source>Its X when it was last taken hold of, for putting it back.</source>
        <translation>它上次被抓住时的 X，可用来把它放回去。</translation>
    </message>
    <message>
        <source>Its Y when it was last taken hold of, for putting it back.</source>
        <translation>它上次被抓住时的 Y，可用来把它放回去。</translation>
    </message>
    <message>
        <source>Drag &amp; drop</source>
        <translation>拖放</translation>
    </message>
    <message>
        <source>Lets the player move it with the mouse or a finger: a card, a puzzle piece.</source>
        <translation>让玩家用鼠标或手指移动它：卡牌、拼图块。</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Which ways it can be dragged.</source>
        <translation>它能朝哪些方向拖动。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Whether it can be dragged. Switching this off lets go of it, without running On drop.</source>
        <translation>它能否被拖动。关闭此项会松开它，但不触发“放下时”。</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message>
        <source>“{0}” is too large to draw on here.</source>
        <translation>“{0}”太大，无法在这里绘制。</translation>
    </message>
    <message>
        <source>“{0}” is missing or damaged. Drawing starts a new image.</source>
        <translation>“{0}”已丢失或损坏。绘制时会新建一张图像。</translation>
    </message>
    <message>
        <source>You will draw on a copy made of pixels. “{0}” stays as it is.</source>
        <translation>你将在一份像素副本上绘制。“{0}”保持不变。</translation>
    </message>
    <message>
        <source>Other frames or objects show this image too. You will draw on a copy, and they stay as they are.</source>
        <translation>其他帧或对象也在使用这张图像。你将在副本上绘制，它们保持不变。</translation>
    </message>
</context>
<context>
    <name>DrawingPanel</name>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>填充区域</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Pick a color from the picture</source>
        <translation>从图片中取色</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>移动图片</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>实心形状</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>What you draw at the left appears at the right too (S)</source>
        <translation>在左侧画的内容也会出现在右侧（S）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>放大画笔</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Choose any color</source>
        <translation>选择任意颜色</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>最近的颜色</translation>
    </message>
    <message>
        <source>Resize the picture…</source>
        <translation>调整图片大小…</translation>
    </message>
    <message>
        <source>Resize the picture</source>
        <translation>调整图片大小</translation>
    </message>
    <message>
        <source>Mirror the picture</source>
        <translation>镜像图片</translation>
    </message>
    <message>
        <source>Flip the picture</source>
        <translation>翻转图片</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>旋转图片</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Faintly show the frames before and after this one (N)</source>
        <translation>淡淡地显示前一帧和后一帧（N）</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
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
        <translation>边界范围</translation>
    </message>
    <message>
        <source>The whole layout, or the part of it that is in view.</source>
        <translation>整个场景，或场景在视野内的部分。</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Whether anything happens at the edges.</source>
        <translation>到达边缘时是否起作用。</translation>
    </message>
    <message>
        <source>Bound to layout</source>
        <translation>限制在场景内</translation>
    </message>
    <message>
        <source>Stops it from leaving the layout.</source>
        <translation>阻止它离开场景。</translation>
    </message>
    <message>
        <source>Keep inside</source>
        <translation>限制部位</translation>
    </message>
    <message>
        <source>All of it, or only the point that X and Y place.</source>
        <translation>它的整体，或只是 X 和 Y 所指的那一点。</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Its origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>边界环绕</translation>
    </message>
    <message>
        <source>When it leaves at one edge, it comes back at the opposite one.</source>
        <translation>从一边离开后，会从对边回来。</translation>
    </message>
    <message>
        <source>Destroy outside</source>
        <translation>出界销毁</translation>
    </message>
    <message>
        <source>Destroys it once it has wholly left the layout, as a shot that missed.</source>
        <translation>完全离开场景后就销毁它，比如没打中的子弹。</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>What is on the clipboard cannot be pasted: {0}</source>
        <translation>无法粘贴剪贴板中的内容：{0}</translation>
    </message>
    <message>
        <source>The clipboard holds no events, conditions or actions.</source>
        <translation>剪贴板中没有事件、条件或动作。</translation>
    </message>
    <message>
        <source>Conditions and actions can only go into an event. Select one first.</source>
        <translation>条件和动作只能放进事件里。请先选中一个事件。</translation>
    </message>
    <message>
        <source>This is not a sub-event, so it cannot move further out.</source>
        <translation>这不是子事件，无法再向外移。</translation>
    </message>
    <message>
        <source>There is no event above this one, at the same level, for it to go into.</source>
        <translation>它上方没有同级事件可供移入。</translation>
    </message>
    <message>
        <source>An event cannot go inside itself.</source>
        <translation>事件不能移到自己里面。</translation>
    </message>
    <message>
        <source>Select the condition that you want to invert.</source>
        <translation>请选中要取反的条件。</translation>
    </message>
    <message>
        <source>An event can have only one Else.</source>
        <translation>一个事件只能有一个“否则”。</translation>
    </message>
    <message>
        <source>Sub-events can be at most {0} levels deep.</source>
        <translation>子事件最多只能嵌套 {0} 层。</translation>
    </message>
    <message>
        <source>A trigger or Else always comes first in its event.</source>
        <translation>触发器或“否则”总是排在事件的最前面。</translation>
    </message>
    <message>
        <source>A project needs at least one layout.</source>
        <translation>项目至少需要一个场景。</translation>
    </message>
    <message>
        <source>A layout needs at least one layer.</source>
        <translation>场景至少需要一个图层。</translation>
    </message>
    <message>
        <source>The name “{0}” is already in use.</source>
        <translation>名称“{0}”已被使用。</translation>
    </message>
    <message>
        <source>A project can have at most {0} collision groups.</source>
        <translation>一个项目最多只能有 {0} 个碰撞组。</translation>
    </message>
    <message>
        <source>Only an event, a group or a function can have sub-events.</source>
        <translation>只有事件、组或函数才能有子事件。</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” are both triggers. An event and its sub-events can have only one between them, unless they share an OR block.</source>
        <translation>“{0}”和“{1}”都是触发器。一个事件连同其子事件只能有一个触发器，除非它们同在一个“或”块中。</translation>
    </message>
    <message>
        <source>“{0}” cannot be the name of a file. Keep to letters, digits, spaces, - and _.</source>
        <translation>“{0}”不能用作文件名。请只使用字母、汉字、数字、空格、- 和 _。</translation>
    </message>
    <message>
        <source>“{0}” is a name for an image, a sound or a font. Use an ending such as .txt or .json.</source>
        <translation>“{0}”是图像、声音或字体才用的名称。请使用 .txt 或 .json 之类的扩展名。</translation>
    </message>
    <message>
        <source>Give each parameter a name.</source>
        <translation>请给每个参数起个名称。</translation>
    </message>
    <message>
        <source>There is a variable called “{0}” already. Give the parameter another name.</source>
        <translation>已有名为“{0}”的变量。请给参数换一个名称。</translation>
    </message>
    <message>
        <source>{0} has {1} already, from the family {2}.</source>
        <translation>{0} 已从家族 {2} 得到了 {1}。</translation>
    </message>
    <message>
        <source>Folders cannot be nested any deeper.</source>
        <translation>文件夹不能嵌套得更深了。</translation>
    </message>
    <message>
        <source>A folder&apos;s name cannot have a slash in it.</source>
        <translation>文件夹名称不能包含斜杠。</translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>文件夹不能移到自己里面。</translation>
    </message>
    <message>
        <source>{0} cannot take the place of {1} here. {2}</source>
        <translation>{0} 在这里不能取代 {1}。{2}</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>Follow X</source>
        <translation>跟随 X</translation>
    </message>
    <message>
        <source>Follow Y</source>
        <translation>跟随 Y</translation>
    </message>
    <message>
        <source>Follow angle</source>
        <translation>跟随角度</translation>
    </message>
    <message>
        <source>Follow size</source>
        <translation>跟随大小</translation>
    </message>
    <message>
        <source>Follow opacity</source>
        <translation>跟随不透明度</translation>
    </message>
    <message>
        <source>Follow visibility</source>
        <translation>跟随可见性</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>A tag is longer than {0} bytes, so the game was stopped.</source>
        <translation>有标签超过 {0} 字节，因此游戏已停止。</translation>
    </message>
    <message>
        <source>One instance has more than {0} timers or tweens, so the game was stopped.</source>
        <translation>有实例的计时器或补间超过 {0} 个，因此游戏已停止。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>EightDirection</name>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The ways in which it can be steered. With four, up and down win over left and right.</source>
        <translation>它能朝哪些方向走。四方向时，上下优先于左右。</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>八方向</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四方向</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>How the object turns to face the way that it is going. It does not turn into a solid.</source>
        <translation>对象如何转向前进的方向。它不会转进固体里。</translation>
    </message>
    <message>
        <source>Smoothly</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>In steps of 45°</source>
        <translation>每 45° 一档</translation>
    </message>
    <message>
        <source>In steps of 90°</source>
        <translation>每 90° 一档</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>不转向</translation>
    </message>
    <message>
        <source>Slide along slants</source>
        <translation>沿斜面滑动</translation>
    </message>
    <message>
        <source>Set sliding</source>
        <translation>设置滑动</translation>
    </message>
    <message>
        <source>Lets it glide along slanted and round solids, which would otherwise stop it.</source>
        <translation>让它沿着倾斜或圆形的固体滑过，而不是被挡住。</translation>
    </message>
    <message>
        <source>8 Direction</source>
        <translation>八方向移动</translation>
    </message>
    <message>
        <source>Walks up, down, left, right and diagonally, seen from above. Solids stop it.</source>
        <translation>俯视视角下朝上下左右和斜向行走。会被固体挡住。</translation>
    </message>
    <message>
        <source>Set sliding along slants to {value}</source>
        <translation>将沿斜面滑动设为 {value}</translation>
    </message>
</context>
<context>
    <name>ElementForm</name>
    <message>
        <source>Just for this element</source>
        <translation>仅用于此元素</translation>
    </message>
    <message>
        <source>Same as body</source>
        <translation>与刚体相同</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Same as body (%1)</source>
        <translation>与刚体相同（%1）</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{0}” is not one of the names that can be used here.</source>
        <translation>“{0}”不是这里可用的名称。</translation>
    </message>
    <message>
        <source>This layout has no layer “{0}”.</source>
        <translation>这个场景没有图层“{0}”。</translation>
    </message>
    <message>
        <source>Triggers set each other off more than {0} deep, so the game was stopped.</source>
        <translation>触发器相互引发超过 {0} 层，因此游戏已停止。</translation>
    </message>
    <message>
        <source>The game was stopped.</source>
        <translation>游戏已停止。</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for a loop that never ends.</source>
        <translation>某一帧的步数过多，因此游戏已停止。请检查是否有永不结束的循环。</translation>
    </message>
    <message>
        <source>A text grew to more than {0} bytes, so the game was stopped.</source>
        <translation>有文本超过了 {0} 字节，因此游戏已停止。</translation>
    </message>
    <message>
        <source>{0} was given a number that is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>传给 {0} 的数字为无穷大、过大或根本不是数字，已忽略。</translation>
    </message>
    <message>
        <source>A number is infinite, far too large or not a number at all. It was ignored.</source>
        <translation>有数字为无穷大、过大或根本不是数字，已忽略。</translation>
    </message>
    <message>
        <source>The game ran out of memory.</source>
        <translation>游戏内存不足。</translation>
    </message>
    <message>
        <source>Loops run inside each other more than {0} deep, so the game was stopped.</source>
        <translation>循环嵌套超过 {0} 层，因此游戏已停止。</translation>
    </message>
    <message>
        <source>Too many physics bodies lie on top of each other, so the game was stopped.</source>
        <translation>叠在一起的刚体太多，因此游戏已停止。</translation>
    </message>
    <message>
        <source>There are more than {0} physics bodies, so the game was stopped.</source>
        <translation>刚体超过 {0} 个，因此游戏已停止。</translation>
    </message>
    <message>
        <source>There are more than {0} instances. Something creates them without end.</source>
        <translation>实例超过 {0} 个。有什么在不停地创建它们。</translation>
    </message>
    <message>
        <source>There are more than {0} joints. Something creates them without end.</source>
        <translation>关节超过 {0} 个。有什么在不停地创建它们。</translation>
    </message>
    <message>
        <source>Functions call each other more than {0} deep, so the game was stopped. Look for one that calls itself without end.</source>
        <translation>函数相互调用超过 {0} 层，因此游戏已停止。请检查是否有函数在不停地调用自己。</translation>
    </message>
    <message>
        <source>Functions and triggers run too deep inside each other, so the game was stopped.</source>
        <translation>函数和触发器嵌套太深，因此游戏已停止。</translation>
    </message>
    <message>
        <source>Texts, arrays and the like would hold more than {0} bytes together, so the game was stopped.</source>
        <translation>文本、数组等的总量将超过 {0} 字节，因此游戏已停止。</translation>
    </message>
    <message>
        <source>More than {0} waits are pending. Something begins them without end.</source>
        <translation>未完成的等待超过 {0} 个。有什么在不停地发起等待。</translation>
    </message>
    <message>
        <source>The game was not saved, because its storage holds at most {0} bytes.</source>
        <translation>游戏未能存档，因为它的存储最多只能容纳 {0} 字节。</translation>
    </message>
    <message>
        <source>The saved game “{0}” cannot be loaded. {1}</source>
        <translation>无法读取存档“{0}”。{1}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>One frame took too many steps, so the game was stopped. Look for too many instances in one place.</source>
        <translation>某一帧的步数过多，因此游戏已停止。请检查是否有太多实例挤在一处。</translation>
    </message>
    <message>
        <source>The layout “{0}” is being played, and is no longer in the project.</source>
        <translation>场景“{0}”正在运行，但已不在项目中。</translation>
    </message>
    <message>
        <source>A function could change the game, so it cannot be called here.</source>
        <translation>函数可能改变游戏，因此不能在这里调用。</translation>
    </message>
    <message>
        <source>“{0}” can only be used in an event.</source>
        <translation>“{0}”只能在事件中使用。</translation>
    </message>
    <message>
        <source>There is no instance with the UID {0}.</source>
        <translation>没有 UID 为 {0} 的实例。</translation>
    </message>
    <message>
        <source>A value was to be changed at an event or action that this frame did not reach.</source>
        <translation>本应在某个事件或动作处更改一个值，但这一帧没有运行到那里。</translation>
    </message>
    <message>
        <source>An array needs a list in square brackets, such as [1, 2, 3].</source>
        <translation>数组需要方括号括起的列表，例如 [1, 2, 3]。</translation>
    </message>
    <message>
        <source>A dictionary needs keys and values in braces.</source>
        <translation>字典需要花括号括起的键和值。</translation>
    </message>
    <message>
        <source>JSON cannot hold a number that is infinite or not a number at all. It was ignored.</source>
        <translation>JSON 不能存放无穷大或根本不是数字的数，已忽略。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Aim with the mouse and knock the kings off their towers.</source>
        <translation>用鼠标瞄准，把国王们从塔上打下来。</translation>
    </message>
    <message>
        <source>Drive over hills and a rope bridge that can break, and find the key to the door.</source>
        <translation>驶过山丘和会断的吊桥，找到开门的钥匙。</translation>
    </message>
    <message>
        <source>Dive deep, leap high and eat every firefly before time runs out.</source>
        <translation>深潜、高跃，在时间用完前吃掉所有萤火虫。</translation>
    </message>
    <message>
        <source>Two players escape from a manor, and collision filters decide what each can touch.</source>
        <translation>两名玩家逃出庄园，各自能碰到什么由碰撞过滤器决定。</translation>
    </message>
    <message>
        <source>Shoot away the shield pods and hit the core before they grow back.</source>
        <translation>打掉护盾舱，趁它们再生之前击中核心。</translation>
    </message>
    <message>
        <source>Clear groups of gems, and beat your best score.</source>
        <translation>消除成片的宝石，刷新你的最高分。</translation>
    </message>
    <message>
        <source>Hold the landing pad against five waves of bugs.</source>
        <translation>守住停机坪，击退五波虫子。</translation>
    </message>
    <message>
        <source>Run and jump through three levels, and bring the carrots home.</source>
        <translation>奔跑跳跃闯过三关，把胡萝卜带回家。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>平台跳跃</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视角</translation>
    </message>
    <message>
        <source>Throw balls at a tower of crates, and knock the stars down.</source>
        <translation>朝木箱塔扔球，把星星打下来。</translation>
    </message>
    <message>
        <source>Run and jump, collect the coins, and reach the flag.</source>
        <translation>奔跑跳跃，收集金币，到达旗帜处。</translation>
    </message>
    <message>
        <source>Walk through a garden, find the gems, and keep away from the slimes.</source>
        <translation>穿过花园，寻找宝石，躲开史莱姆。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The export was canceled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>请选择一个文件夹。</translation>
    </message>
    <message>
        <source>{0} is already there, and is no export of Topple&apos;s. Choose another folder.</source>
        <translation>{0} 已存在，且不是 Topple 导出的内容。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>To play, run play.sh. F11 switches to fullscreen and back.

This game was made with Topple. It comes with libraries and fonts by others: licenses/ has their terms, and says where their source code is.</source>
        <translation>运行 play.sh 即可开始游戏。按 F11 可进入或退出全屏。

本游戏使用 Topple 制作，附带他人的库和字体：licenses/ 中有它们的许可条款，并说明了源代码的位置。</translation>
    </message>
    <message>
        <source>A game for Linux can be exported only on Linux.</source>
        <translation>Linux 版游戏只能在 Linux 上导出。</translation>
    </message>
    <message>
        <source>{0} is missing. Build or install Topple again.</source>
        <translation>缺少 {0}。请重新构建或安装 Topple。</translation>
    </message>
    <message>
        <source>The program ldd could not say which libraries {0} needs.</source>
        <translation>程序 ldd 无法确定 {0} 需要哪些库。</translation>
    </message>
    <message>
        <source>No license was found for these files. Add theirs before you give the game away: {0}</source>
        <translation>没有找到这些文件的许可证。请在分发游戏前补上：{0}</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>正在加载游戏</translation>
    </message>
    <message>
        <source>A browser plays this game only from a web server. Upload it, or use Preview in browser in Topple.</source>
        <translation>浏览器只能从 Web 服务器运行此游戏。请将它上传，或使用 Topple 的“在浏览器中预览”。</translation>
    </message>
    <message>
        <source>This game needs a browser with JavaScript, WebAssembly and WebGL 2.</source>
        <translation>此游戏需要支持 JavaScript、WebAssembly 和 WebGL 2 的浏览器。</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>无法加载游戏。</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>The web runtime of this version of Topple has not been built. Run scripts/build-web in Topple&apos;s source folder, and try again. If you installed Topple from there, install it again too.</source>
        <translation>此版本 Topple 的网页运行时尚未构建。请在 Topple 的源代码文件夹中运行 scripts/build-web，然后重试。如果你的 Topple 是从那里安装的，还需要重新安装。</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>请选择一个文件夹，或输入完整路径。</translation>
    </message>
    <message>
        <source>An export takes the place of its folder, so that cannot be the current one.</source>
        <translation>导出会替换目标文件夹，因此不能使用当前文件夹。</translation>
    </message>
    <message>
        <source>{0} was added or changed after the last export, and would be lost. Move it, or choose another folder.</source>
        <translation>{0} 是上次导出之后添加或修改的，会因此丢失。请把它移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>{0} has other files in it, and an export needs a folder to itself. Name a new or empty one.</source>
        <translation>{0} 中有其他文件，而导出需要独占一个文件夹。请指定一个新的或空的文件夹。</translation>
    </message>
</context>
<context>
    <name>Expressions</name>
    <message>
        <source>This is text, but a number is needed here. float(…) turns text into a number.</source>
        <translation>这是文本，但这里需要数字。float(…) 可以把文本转为数字。</translation>
    </message>
    <message>
        <source>Text is compared with a number: they are never equal.</source>
        <translation>文本在和数字比较：两者永远不相等。</translation>
    </message>
    <message>
        <source>+ adds numbers. To join text, use &amp;.</source>
        <translation>+ 用于数字相加。要连接文本，请用 &amp;。</translation>
    </message>
    <message>
        <source>Self can only be used in the conditions and actions of an object.</source>
        <translation>Self 只能用在对象的条件和动作中。</translation>
    </message>
    <message>
        <source>“{0}” is a variable, so it takes no parentheses.</source>
        <translation>“{0}”是变量，后面不加括号。</translation>
    </message>
    <message>
        <source>“{0}” is an object. Add a dot and what you want to know, as in {0}.X</source>
        <translation>“{0}”是对象。请加上点号和你想获取的内容，例如 {0}.X</translation>
    </message>
    <message>
        <source>“{0}” is not known.</source>
        <translation>无法识别“{0}”。</translation>
    </message>
    <message>
        <source>“{0}” is not known. If it is text, put it between double quotes.</source>
        <translation>无法识别“{0}”。如果它是文本，请用英文双引号括起来。</translation>
    </message>
    <message>
        <source>The parentheses after an object take the number of one instance, as in Ball(0).X</source>
        <translation>对象后面的括号里应填一个实例的序号，例如 Ball(0).X</translation>
    </message>
    <message>
        <source>“{0}” is a behavior. Add a dot and what you want to know.</source>
        <translation>“{0}”是行为。请加上点号和你想获取的内容。</translation>
    </message>
    <message>
        <source>“{0}” takes no parentheses.</source>
        <translation>“{0}”后面不加括号。</translation>
    </message>
    <message>
        <source>{0} has no “{1}”.</source>
        <translation>{0} 没有“{1}”。</translation>
    </message>
    <message>
        <source>“{0}” is a value, so no dot can follow it.</source>
        <translation>“{0}”是一个值，后面不能跟点号。</translation>
    </message>
    <message>
        <source>This has the wrong number of values. Write it as {0}</source>
        <translation>值的个数不对。请写成 {0}</translation>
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
        <translation>请写“{0}”，而不是“{1}”。</translation>
    </message>
    <message>
        <source>Put text between straight double quotes, like &quot;this&quot;.</source>
        <translation>请用英文直双引号括起文本，像 &quot;这样&quot;。</translation>
    </message>
    <message>
        <source>A comma cannot stand here. Write decimals with a point, as in 1.5.</source>
        <translation>这里不能有逗号。小数请用小数点，例如 1.5。</translation>
    </message>
    <message>
        <source>This “)” has no “(” before it.</source>
        <translation>这个“)”前面没有“(”。</translation>
    </message>
    <message>
        <source>“{0}” cannot stand here.</source>
        <translation>这里不能出现“{0}”。</translation>
    </message>
    <message>
        <source>An operator, such as + or &amp;, is missing before this. Text goes between double quotes.</source>
        <translation>这前面缺少运算符，例如 + 或 &amp;。文本要用英文双引号括起来。</translation>
    </message>
    <message>
        <source>This expression is too long or too deeply nested. Split it up.</source>
        <translation>这个表达式太长或嵌套太深。请把它拆开。</translation>
    </message>
    <message>
        <source>This “(” is never closed.</source>
        <translation>这个“(”没有闭合。</translation>
    </message>
    <message>
        <source>This “?” needs a “:”, as in: test ? a : b</source>
        <translation>这个“?”需要搭配“:”，例如：条件 ? a : b</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>这段文本缺少右引号。</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>请输入一个值。</translation>
    </message>
    <message>
        <source>A value is missing after this.</source>
        <translation>这后面缺少一个值。</translation>
    </message>
    <message>
        <source>A name is missing after this dot.</source>
        <translation>这个点号后面缺少名称。</translation>
    </message>
    <message>
        <source>“{0}” returns nothing, so it can only be called as an action.</source>
        <translation>“{0}”没有返回值，因此只能作为动作调用。</translation>
    </message>
    <message>
        <source>This expression is longer than {0} bytes. Keep a long text in a data file.</source>
        <translation>这个表达式超过 {0} 字节。长文本请放在数据文件中。</translation>
    </message>
</context>
<context>
    <name>Fade</name>
    <message>
        <source>Fade in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>Set fade-in time</source>
        <translation>设置淡入时间</translation>
    </message>
    <message>
        <source>The seconds that it takes to appear. With 0 it is there at once.</source>
        <translation>它显现所需的秒数。为 0 时立即出现。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Set wait time</source>
        <translation>设置等待时间</translation>
    </message>
    <message>
        <source>The seconds between fading in and fading out.</source>
        <translation>淡入和淡出之间的秒数。</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Set fade-out time</source>
        <translation>设置淡出时间</translation>
    </message>
    <message>
        <source>The seconds that it takes to vanish. With 0 it never fades out.</source>
        <translation>它消失所需的秒数。为 0 时永不淡出。</translation>
    </message>
    <message>
        <source>Start at once</source>
        <translation>立即开始</translation>
    </message>
    <message>
        <source>Whether it fades as soon as it exists, or waits for Start fade.</source>
        <translation>是一出现就淡入淡出，还是等待“开始淡入淡出”。</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>结束后销毁</translation>
    </message>
    <message>
        <source>Whether it is destroyed when it has faded out.</source>
        <translation>淡出后是否销毁它。</translation>
    </message>
    <message>
        <source>On faded in</source>
        <translation>淡入完成时</translation>
    </message>
    <message>
        <source>Runs when it has fully appeared.</source>
        <translation>它完全显现时触发。</translation>
    </message>
    <message>
        <source>On wait finished</source>
        <translation>等待结束时</translation>
    </message>
    <message>
        <source>Runs when it is about to fade out.</source>
        <translation>它即将淡出时触发。</translation>
    </message>
    <message>
        <source>On faded out</source>
        <translation>淡出完成时</translation>
    </message>
    <message>
        <source>Runs when it has vanished, before it is destroyed.</source>
        <translation>它消失之后、被销毁之前触发。</translation>
    </message>
    <message>
        <source>Is fading</source>
        <translation>正在淡入淡出</translation>
    </message>
    <message>
        <source>Keeps the instances that are fading in, waiting or fading out.</source>
        <translation>保留正在淡入、等待或淡出的实例。</translation>
    </message>
    <message>
        <source>Start fade</source>
        <translation>开始淡入淡出</translation>
    </message>
    <message>
        <source>Starts it fading, unless it is already. Wait for previous actions waits for the end.</source>
        <translation>如果还没开始，就开始淡入淡出。“等待之前的动作”会等到它结束。</translation>
    </message>
    <message>
        <source>Restart fade</source>
        <translation>重新淡入淡出</translation>
    </message>
    <message>
        <source>Fades from the beginning. Wait for previous actions waits for the end.</source>
        <translation>从头开始淡入淡出。“等待之前的动作”会等到它结束。</translation>
    </message>
    <message>
        <source>Stop fade</source>
        <translation>停止淡入淡出</translation>
    </message>
    <message>
        <source>Leaves it at the opacity that it has now.</source>
        <translation>让它保持当前的不透明度。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>Fades it in, waits, and fades it out: an explosion, a message, a trail.</source>
        <translation>让它淡入、等待、再淡出：爆炸、提示、拖尾。</translation>
    </message>
    <message>
        <source>Set fade-in time to {value} seconds</source>
        <translation>将淡入时间设为 {value} 秒</translation>
    </message>
    <message>
        <source>Set wait time to {value} seconds</source>
        <translation>将等待时间设为 {value} 秒</translation>
    </message>
    <message>
        <source>Set fade-out time to {value} seconds</source>
        <translation>将淡出时间设为 {value} 秒</translation>
    </message>
</context>
<context>
    <name>Families</name>
    <message>
        <source>One event for the family works for all its members, and each of them gets the family&apos;s variables and behaviors.</source>
        <translation>为家族写一个事件，就对所有成员生效；每个成员还会得到家族的变量和行为。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Add family</source>
        <translation>添加家族</translation>
    </message>
    <message>
        <source>Choose the members of {0}</source>
        <translation>选择 {0} 的成员</translation>
    </message>
    <message>
        <source>Choose the families of {0}</source>
        <translation>选择 {0} 所属的家族</translation>
    </message>
    <message>
        <source>Choose the container of {0}</source>
        <translation>选择 {0} 的容器</translation>
    </message>
    <message>
        <source>Each {0} comes with one of every object that you tick. They are created, picked and destroyed together, as a tank and its turret are.</source>
        <translation>你勾选的每种对象，都会给每个 {0} 配上一个。它们一起创建、选取和销毁，就像坦克和它的炮塔。</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>编辑变量</translation>
    </message>
    <message>
        <source>This does not exist. Click the pencil to take it out.</source>
        <translation>此项不存在。单击铅笔可将它移除。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Choose families…</source>
        <translation>选择家族…</translation>
    </message>
    <message>
        <source>A family lets one event work for several objects, such as all enemies.</source>
        <translation>家族让一个事件对多个对象生效，例如所有敌人。</translation>
    </message>
    <message>
        <source>From {0} it has: {1}</source>
        <translation>来自 {0}：{1}</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>选择成员…</translation>
    </message>
    <message>
        <source>Click the pencil to choose the objects that belong to it.</source>
        <translation>单击铅笔，选择属于它的对象。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Choose what comes with it…</source>
        <translation>选择与它搭配的对象…</translation>
    </message>
    <message>
        <source>A container gives each instance partners of its own, such as a health bar.</source>
        <translation>容器让每个实例都有自己的搭档，例如血条。</translation>
    </message>
    <message>
        <source>It is created, picked and destroyed together with:</source>
        <translation>它与以下对象一起创建、选取和销毁：</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Expected {0}, but found {1}.</source>
        <translation>应为{0}，实际却是 {1}。</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>花括号括起的对象</translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation>键“{0}”出现了两次。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引号括起的文本</translation>
    </message>
    <message>
        <source>“{0}” is missing.</source>
        <translation>缺少“{0}”。</translation>
    </message>
    <message>
        <source>two numbers, such as [32, 32]</source>
        <translation>两个数字，例如 [32, 32]</translation>
    </message>
    <message>
        <source>a color, such as &quot;#e5484d&quot;</source>
        <translation>颜色，例如 &quot;#e5484d&quot;</translation>
    </message>
    <message>
        <source>“{0}” is not one of: {1}.</source>
        <translation>“{0}”不是以下之一：{1}。</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>方括号括起的列表</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>Cannot be read: {0}.</source>
        <translation>无法读取：{0}。</translation>
    </message>
    <message>
        <source>Cannot be written: {0}.</source>
        <translation>无法写入：{0}。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>这不是 UTF-8 文本。请用 UTF-8 编码保存该文件。</translation>
    </message>
    <message>
        <source>The file ends too early: a bracket, a brace or a quote is not closed.</source>
        <translation>文件提前结束：有方括号、花括号或引号没有闭合。</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict.</source>
        <translation>文件中有未解决的合并冲突。</translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation>这不是有效的 JSON：{0}。</translation>
    </message>
    <message>
        <source>The file nests more than {0} levels deep.</source>
        <translation>文件嵌套超过 {0} 层。</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>数字、文本、true 或 false</translation>
    </message>
    <message>
        <source>an object and an instruction, such as &quot;Ball.destroy&quot;</source>
        <translation>对象加指令，例如 &quot;Ball.destroy&quot;</translation>
    </message>
    <message>
        <source>“{0}” cannot be used here.</source>
        <translation>这里不能使用“{0}”。</translation>
    </message>
    <message>
        <source>a whole number that is neither negative nor huge</source>
        <translation>不太大的非负整数</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>非负数</translation>
    </message>
    <message>
        <source>The width and the height must be between 1 and {0}.</source>
        <translation>宽度和高度必须在 1 到 {0} 之间。</translation>
    </message>
    <message>
        <source>This must be a whole number from 1 to {0}.</source>
        <translation>这必须是 1 到 {0} 之间的整数。</translation>
    </message>
    <message>
        <source>“{0}” is not inside the project&apos;s folder.</source>
        <translation>“{0}”不在项目文件夹内。</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>“{0}”列出了两次。</translation>
    </message>
    <message>
        <source>This is not a Topple project: it has no “topple” key.</source>
        <translation>这不是 Topple 项目：它没有“topple”键。</translation>
    </message>
    <message>
        <source>a format version, such as 1</source>
        <translation>格式版本号，例如 1</translation>
    </message>
    <message>
        <source>This was saved by a newer Topple, in format {0}. This one reads up to format {1}: update Topple to open it.</source>
        <translation>这是由更新版本的 Topple 以格式 {0} 保存的。当前版本最高只能读取格式 {1}：请更新 Topple 后再打开。</translation>
    </message>
    <message>
        <source>Another file of this name is in the way. Move it, and save again.</source>
        <translation>已有同名文件占了位置。请把它移走，再重新保存。</translation>
    </message>
    <message>
        <source>Something else has changed this file since the project was opened.</source>
        <translation>项目打开后，这个文件被别处修改过。</translation>
    </message>
    <message>
        <source>&quot;all&quot; or a list of group names, such as [&quot;Walls&quot;]</source>
        <translation>&quot;all&quot; 或组名列表，例如 [&quot;Walls&quot;]</translation>
    </message>
    <message>
        <source>a whole number, such as -1</source>
        <translation>整数，例如 -1</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>引号括起的名称</translation>
    </message>
    <message>
        <source>a left, top, width and height in pixels, such as [64, 0, 32, 32]</source>
        <translation>以像素表示的左、上、宽、高，例如 [64, 0, 32, 32]</translation>
    </message>
    <message>
        <source>a list of animations</source>
        <translation>动画列表</translation>
    </message>
    <message>
        <source>There is no stick or trigger “{0}”.</source>
        <translation>摇杆或扳机“{0}”不存在。</translation>
    </message>
    <message>
        <source>a number from -100 to 100</source>
        <translation>介于 -100 到 100 的数字</translation>
    </message>
    <message>
        <source>A step needs one of: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect.</source>
        <translation>每个步骤需要以下之一：press、release、pointer、wheel、axis、connected、touch、type、fullscreen、frames、expect。</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>The shape of a tile has at most {0} points, each between [0, 0] and [1, 1].</source>
        <translation>瓦片的形状最多有 {0} 个点，每个点都在 [0, 0] 到 [1, 1] 之间。</translation>
    </message>
    <message>
        <source>the number of a tile, from 0</source>
        <translation>瓦片编号，从 0 算起</translation>
    </message>
    <message>
        <source>Tile {0} is given two shapes.</source>
        <translation>瓦片 {0} 被指定了两个形状。</translation>
    </message>
    <message>
        <source>A tilemap can have at most {0} columns and {0} rows.</source>
        <translation>瓦片地图最多只能有 {0} 列、{0} 行。</translation>
    </message>
    <message>
        <source>a list with a text for each row of tiles</source>
        <translation>列表，其中每段文本对应一行瓦片</translation>
    </message>
    <message>
        <source>“{0}” is not a tile. Write 5 for tile 5, a dot for none, and 3x5 for three of tile 5.</source>
        <translation>“{0}”不是瓦片。写 5 表示 5 号瓦片，点号表示空，3x5 表示三个 5 号瓦片。</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>This is a link that leads out of the project, so it is not read.</source>
        <translation>这是指向项目之外的链接，因此不予读取。</translation>
    </message>
    <message>
        <source>This is damaged.</source>
        <translation>此内容已损坏。</translation>
    </message>
    <message>
        <source>The replay is damaged: its steps play {0} frames, but {1} were recorded.</source>
        <translation>回放已损坏：它的步骤共运行 {0} 帧，但录制了 {1} 帧。</translation>
    </message>
    <message>
        <source>The project was edited too often while this was recorded.</source>
        <translation>录制期间项目被编辑的次数太多。</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>它大于 {0} MB</translation>
    </message>
    <message>
        <source>A comment starts with // or /*.</source>
        <translation>注释要以 // 或 /* 开头。</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>这个注释没有闭合。</translation>
    </message>
    <message>
        <source>“{0}” is damaged, so it cannot be changed. Mend its file, restore an earlier version, or delete it.</source>
        <translation>“{0}”已损坏，无法更改。请修复它的文件、还原早期版本，或将它删除。</translation>
    </message>
    <message>
        <source>It would be larger than {0} MB, and could not be opened again.</source>
        <translation>它将大于 {0} MB，之后会无法打开。</translation>
    </message>
    <message>
        <source>A link on its way leads out of the project, so it is not written.</source>
        <translation>它的路径中有指向项目之外的链接，因此不予写入。</translation>
    </message>
    <message>
        <source>The file holds more than {0} values.</source>
        <translation>文件中的值超过 {0} 个。</translation>
    </message>
    <message>
        <source>There are more than {0} of these.</source>
        <translation>这类内容超过了 {0} 个。</translation>
    </message>
</context>
<context>
    <name>FilterEditor</name>
    <message>
        <source>Collision filters</source>
        <translation>碰撞过滤器</translation>
    </message>
    <message>
        <source>What happens when two bodies meet</source>
        <translation>两个刚体相遇时会怎样</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>A sensor collides with nothing, whatever its filter says. With nothing ticked under Notify, it is notified of everything.</source>
        <translation>无论过滤器如何设置，传感器都不与任何东西碰撞。“通知”下什么都不勾选时，它会收到所有通知。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>“{0}” is in no group, so nothing collides with it.</source>
        <translation>“{0}”不在任何组中，因此没有东西会与它碰撞。</translation>
    </message>
    <message>
        <source>“{0}” has nothing ticked under Collide.</source>
        <translation>“{0}”在“碰撞”下什么都没勾选。</translation>
    </message>
    <message>
        <source>“{0}” collides with all groups.</source>
        <translation>“{0}”与所有组碰撞。</translation>
    </message>
    <message>
        <source>“{0}” has no tick under Collide for any group that “{1}” is in, such as {2}.</source>
        <translation>“{0}”在“碰撞”下没有勾选“{1}”所在的任何组，例如 {2}。</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, and “{1}” is in all groups.</source>
        <translation>“{0}”与组 {2} 碰撞，而“{1}”属于所有组。</translation>
    </message>
    <message>
        <source>“{0}” collides with the group {2}, which “{1}” is in.</source>
        <translation>“{0}”与组 {2} 碰撞，而“{1}”就在该组中。</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index above 0 they always collide, whatever is ticked.</source>
        <translation>两者的组索引都是 {0}。索引相同且大于 0 时，无论如何勾选都会碰撞。</translation>
    </message>
    <message>
        <source>Both have the group index {0}. With the same index below 0 they never collide, whatever is ticked.</source>
        <translation>两者的组索引都是 {0}。索引相同且小于 0 时，无论如何勾选都不会碰撞。</translation>
    </message>
    <message>
        <source>Both sides must agree to collide.</source>
        <translation>双方都同意才会碰撞。</translation>
    </message>
    <message>
        <source>“{0}” is notified, because “{1}” is in the group {2}.</source>
        <translation>“{0}”会收到通知，因为“{1}”在组 {2} 中。</translation>
    </message>
    <message>
        <source>“{0}” is notified of nothing.</source>
        <translation>“{0}”不接收任何通知。</translation>
    </message>
    <message>
        <source>“{0}” is not notified of any group that “{1}” is in.</source>
        <translation>“{0}”不接收“{1}”所在任何组的通知。</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” collide.</source>
        <translation>两个使用“{0}”的刚体会碰撞。</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” ignore each other.</source>
        <translation>两个使用“{0}”的刚体互相忽略。</translation>
    </message>
    <message>
        <source>Two bodies with “{0}” pass through each other, and both are notified.</source>
        <translation>两个使用“{0}”的刚体互相穿过，且都会收到通知。</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” collide.</source>
        <translation>“{0}”和“{1}”会碰撞。</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” ignore each other.</source>
        <translation>“{0}”和“{1}”互相忽略。</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and both are notified.</source>
        <translation>“{0}”和“{1}”互相穿过，且都会收到通知。</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” pass through each other, and “{2}” is notified.</source>
        <translation>“{0}”和“{1}”互相穿过，“{2}”会收到通知。</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>无过滤器</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Only notify</source>
        <translation>仅通知</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>These use it. An element goes back to its body&apos;s filter, an instance to its object&apos;s, and an object to no filter:</source>
        <translation>以下内容用到了它。元素将改用其刚体的过滤器，实例将改用其对象的过滤器，对象则不再有过滤器：</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>以下事件用到了它。这些事件会保留，并被标为问题：</translation>
    </message>
    <message>
        <source>These filters lose their ticks for it, which may change what they collide with:</source>
        <translation>以下过滤器将失去对它的勾选，它们的碰撞对象可能因此改变：</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>还有 {0} 项</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>The groups that it belongs to.</source>
        <translation>它所属的组。</translation>
    </message>
    <message>
        <source>The groups that it bumps into. The other side must agree.</source>
        <translation>它会撞上的组。对方也必须同意。</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>The groups that set off its contact and overlap triggers.</source>
        <translation>会引发它的接触和重叠触发器的组。</translation>
    </message>
    <message>
        <source>Row is notified</source>
        <translation>行收到通知</translation>
    </message>
    <message>
        <source>Column is notified</source>
        <translation>列收到通知</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>“{0}” is notified, because it hears of all groups.</source>
        <translation>“{0}”会收到通知，因为它接收所有组的通知。</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>查找所有引用</translation>
    </message>
    <message>
        <source>Replace object everywhere…</source>
        <translation>全局替换对象…</translation>
    </message>
    <message>
        <source>These events use no object.</source>
        <translation>这些事件没有用到任何对象。</translation>
    </message>
    <message>
        <source>The project has no other object.</source>
        <translation>项目中没有其他对象。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>事件表</translation>
    </message>
    <message>
        <source>Global variable</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>Game test</source>
        <translation>游戏测试</translation>
    </message>
    <message>
        <source>Part of this assembly</source>
        <translation>此组合体的一部分</translation>
    </message>
    <message>
        <source>Member of this family</source>
        <translation>此家族的成员</translation>
    </message>
    <message>
        <source>In a container with this object</source>
        <translation>与此对象同在一个容器</translation>
    </message>
    <message>
        <source>Has this filter</source>
        <translation>使用此过滤器</translation>
    </message>
    <message>
        <source>Runs this event sheet</source>
        <translation>运行此事件表</translation>
    </message>
    <message>
        <source>Includes this event sheet</source>
        <translation>引入此事件表</translation>
    </message>
    <message>
        <source>Uses this file</source>
        <translation>使用此文件</translation>
    </message>
    <message>
        <source>Instances on the layer “%1”: %2</source>
        <translation>图层“%1”上的实例：%2</translation>
    </message>
</context>
<context>
    <name>Flash</name>
    <message>
        <source>Flash</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Lets events make it blink for a while, as a player does who was hurt.</source>
        <translation>让事件能使它闪烁一会儿，就像玩家受伤时那样。</translation>
    </message>
    <message>
        <source>On flash ended</source>
        <translation>闪烁结束时</translation>
    </message>
    <message>
        <source>Runs when its time of blinking is up.</source>
        <translation>它的闪烁时间到了时触发。</translation>
    </message>
    <message>
        <source>Is flashing</source>
        <translation>正在闪烁</translation>
    </message>
    <message>
        <source>Keeps the instances that are blinking.</source>
        <translation>保留正在闪烁的实例。</translation>
    </message>
    <message>
        <source>Flash for {seconds} seconds, {onTime} on and {offTime} off</source>
        <translation>闪烁 {seconds} 秒，显示 {onTime} 秒，隐藏 {offTime} 秒</translation>
    </message>
    <message>
        <source>Hides it at once, then shows and hides it in turn. It ends up visible. Wait for previous actions waits for the end.</source>
        <translation>立即隐藏它，然后交替显示和隐藏，最后保持可见。“等待之前的动作”会等到它结束。</translation>
    </message>
    <message>
        <source>Seconds shown</source>
        <translation>显示秒数</translation>
    </message>
    <message>
        <source>Seconds hidden</source>
        <translation>隐藏秒数</translation>
    </message>
    <message>
        <source>Seconds in all</source>
        <translation>总秒数</translation>
    </message>
    <message>
        <source>Stop flashing</source>
        <translation>停止闪烁</translation>
    </message>
    <message>
        <source>Ends the blinking and shows it, without running On flash ended.</source>
        <translation>结束闪烁并显示它，不触发“闪烁结束时”。</translation>
    </message>
</context>
<context>
    <name>FramePanel</name>
    <message>
        <source>Trace the image</source>
        <translation>描出图像轮廓</translation>
    </message>
    <message>
        <source>Apply to all frames</source>
        <translation>应用到所有帧</translation>
    </message>
    <message>
        <source>Apply to all animations</source>
        <translation>应用到所有动画</translation>
    </message>
    <message>
        <source>Reset to the sprite&apos;s</source>
        <translation>重置为精灵的设置</translation>
    </message>
    <message>
        <source>This frame&apos;s origin:</source>
        <translation>此帧的原点：</translation>
    </message>
    <message>
        <source>Collision polygon</source>
        <translation>碰撞多边形</translation>
    </message>
    <message>
        <source>This frame has a polygon of its own.</source>
        <translation>此帧有自己的多边形。</translation>
    </message>
    <message>
        <source>This frame collides as the sprite does, until you move a point.</source>
        <translation>在你移动某个点之前，此帧使用精灵的碰撞形状。</translation>
    </message>
    <message>
        <source>This frame&apos;s polygon:</source>
        <translation>此帧的多边形：</translation>
    </message>
    <message>
        <source>This frame&apos;s image points:</source>
        <translation>此帧的图像点：</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Reverse the frames</source>
        <translation>反转帧顺序</translation>
    </message>
    <message>
        <source>Duplicate frame</source>
        <translation>创建帧副本</translation>
    </message>
    <message>
        <source>Delete frame</source>
        <translation>删除帧</translation>
    </message>
    <message>
        <source>Reorder frames</source>
        <translation>调整帧顺序</translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Each image becomes a frame.</source>
        <translation>每张图像成为一帧。</translation>
    </message>
    <message>
        <source>Slice a sheet…</source>
        <translation>切分图集…</translation>
    </message>
    <message>
        <source>Cuts frames from a sprite sheet: one image that holds them all.</source>
        <translation>从精灵图集（包含所有帧的一张图像）中切出各帧。</translation>
    </message>
    <message>
        <source>New frame</source>
        <translation>新建帧</translation>
    </message>
    <message>
        <source>Adds an empty frame to draw on (Ctrl+N)</source>
        <translation>添加一个空白帧以供绘制（Ctrl+N）</translation>
    </message>
</context>
<context>
    <name>FunctionDialog</name>
    <message>
        <source>Add function</source>
        <translation>添加函数</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>编辑函数</translation>
    </message>
    <message>
        <source>A function holds actions that you write once, and call from any event sheet.</source>
        <translation>函数里的动作只需写一次，就能在任何事件表中调用。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as AddPoints</source>
        <translation>例如 加分</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Optional: what it does</source>
        <translation>可选：它的作用</translation>
    </message>
    <message>
        <source>Copy picked: start with the instances that the caller has picked</source>
        <translation>沿用选取：从调用方已选取的实例开始</translation>
    </message>
    <message>
        <source>Nothing: it is called as an action</source>
        <translation>无：作为动作调用</translation>
    </message>
    <message>
        <source>A number: it is used in expressions</source>
        <translation>数字：在表达式中使用</translation>
    </message>
    <message>
        <source>A text: it is used in expressions</source>
        <translation>文本：在表达式中使用</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>返回值</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The default of a number must be a number, such as 0 or 2.5.</source>
        <translation>数字的默认值必须是数字，例如 0 或 2.5。</translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>A function of this project.</source>
        <translation>此项目的一个函数。</translation>
    </message>
    <message>
        <source>The functions that this project&apos;s event sheets declare.</source>
        <translation>此项目的事件表中声明的函数。</translation>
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
        <translation>左肩键</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>右肩键</translation>
    </message>
    <message>
        <source>left trigger</source>
        <translation>左扳机</translation>
    </message>
    <message>
        <source>right trigger</source>
        <translation>右扳机</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>left stick button</source>
        <translation>左摇杆键</translation>
    </message>
    <message>
        <source>right stick button</source>
        <translation>右摇杆键</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>十字键上</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>十字键下</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>十字键左</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>十字键右</translation>
    </message>
    <message>
        <source>left stick X</source>
        <translation>左摇杆 X</translation>
    </message>
    <message>
        <source>left stick Y</source>
        <translation>左摇杆 Y</translation>
    </message>
    <message>
        <source>right stick X</source>
        <translation>右摇杆 X</translation>
    </message>
    <message>
        <source>right stick Y</source>
        <translation>右摇杆 Y</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>any gamepad</source>
        <translation>任意手柄</translation>
    </message>
    <message>
        <source>the first gamepad</source>
        <translation>第一个手柄</translation>
    </message>
    <message>
        <source>the second gamepad</source>
        <translation>第二个手柄</translation>
    </message>
    <message>
        <source>the third gamepad</source>
        <translation>第三个手柄</translation>
    </message>
    <message>
        <source>the fourth gamepad</source>
        <translation>第四个手柄</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>On button pressed</source>
        <translation>按下按钮时</translation>
    </message>
    <message>
        <source>On {button} pressed on {pad}</source>
        <translation>{pad} 按下 {button} 时</translation>
    </message>
    <message>
        <source>Runs once when the button goes down. Buttons are named as on an Xbox pad: A is the lowest of the four.</source>
        <translation>按钮按下时触发一次。按钮按 Xbox 手柄命名：A 是四个按钮中最下面的那个。</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>松开按钮时</translation>
    </message>
    <message>
        <source>On {button} released on {pad}</source>
        <translation>{pad} 松开 {button} 时</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>按钮弹起时触发一次。</translation>
    </message>
    <message>
        <source>On any button pressed</source>
        <translation>按下任意按钮时</translation>
    </message>
    <message>
        <source>On any button pressed on {pad}</source>
        <translation>{pad} 按下任意按钮时</translation>
    </message>
    <message>
        <source>Runs once for each button that goes down.</source>
        <translation>每按下一个按钮触发一次。</translation>
    </message>
    <message>
        <source>On any button released</source>
        <translation>松开任意按钮时</translation>
    </message>
    <message>
        <source>On any button released on {pad}</source>
        <translation>{pad} 松开任意按钮时</translation>
    </message>
    <message>
        <source>Runs once for each button that comes back up.</source>
        <translation>每松开一个按钮触发一次。</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>按住按钮</translation>
    </message>
    <message>
        <source>{button} is down on {pad}</source>
        <translation>{pad} 按住 {button}</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>按钮被按住期间一直成立。</translation>
    </message>
    <message>
        <source>The name of the button that was last pressed or released, such as &quot;A&quot; or &quot;LeftShoulder&quot;.</source>
        <translation>最后按下或松开的按钮的名称，例如 &quot;A&quot; 或 &quot;LeftShoulder&quot;。</translation>
    </message>
    <message>
        <source>The same, for the gamepad with this number. The first is 0.</source>
        <translation>同上，但针对此编号的手柄。第一个为 0。</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Sticks and triggers</source>
        <translation>摇杆和扳机</translation>
    </message>
    <message>
        <source>Compare stick or trigger</source>
        <translation>比较摇杆或扳机</translation>
    </message>
    <message>
        <source>{axis} {op} {value} on {pad}</source>
        <translation>{pad} 的 {axis} {op} {value}</translation>
    </message>
    <message>
        <source>Compares how far a stick is pushed, from -100 (left or up) to 100, or a trigger, from 0 to 100. Of several gamepads, the one that is pushed furthest counts.</source>
        <translation>比较摇杆推动的幅度（从最左或最上的 -100 到 100），或扳机按下的幅度（0 到 100）。有多个手柄时，以幅度最大的为准。</translation>
    </message>
    <message>
        <source>Stick or trigger</source>
        <translation>摇杆或扳机</translation>
    </message>
    <message>
        <source>Set dead zone</source>
        <translation>设置死区</translation>
    </message>
    <message>
        <source>Set the dead zone to {percent}%</source>
        <translation>将死区设为 {percent}%</translation>
    </message>
    <message>
        <source>Sets how far a stick or trigger must be pushed before it counts, so that a worn one does not drift. At first it is 20%.</source>
        <translation>设置摇杆或扳机要推动多少才算数，以免磨损的手柄漂移。初始为 20%。</translation>
    </message>
    <message>
        <source>Dead zone (%)</source>
        <translation>死区（%）</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>任意手柄的左摇杆，从 -100（左）到 100（右）。</translation>
    </message>
    <message>
        <source>The left stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>任意手柄的左摇杆，从 -100（上）到 100（下）。</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (left) to 100 (right).</source>
        <translation>任意手柄的右摇杆，从 -100（左）到 100（右）。</translation>
    </message>
    <message>
        <source>The right stick of any gamepad, from -100 (up) to 100 (down).</source>
        <translation>任意手柄的右摇杆，从 -100（上）到 100（下）。</translation>
    </message>
    <message>
        <source>How far the left trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>任意手柄的左扳机按下的幅度，从 0 到 100。</translation>
    </message>
    <message>
        <source>How far the right trigger of any gamepad is pulled, from 0 to 100.</source>
        <translation>任意手柄的右扳机按下的幅度，从 0 到 100。</translation>
    </message>
    <message>
        <source>A stick or trigger by numbers: 0 and 1 are the left stick&apos;s X and Y, 2 and 3 the right one&apos;s, and 4 and 5 the triggers.</source>
        <translation>按编号获取摇杆或扳机：0 和 1 是左摇杆的 X 和 Y，2 和 3 是右摇杆的，4 和 5 是扳机。</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Connection and rumble</source>
        <translation>连接和振动</translation>
    </message>
    <message>
        <source>Is connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Has {pad}</source>
        <translation>已连接 {pad}</translation>
    </message>
    <message>
        <source>True while the gamepad is plugged in.</source>
        <translation>手柄处于连接状态时成立。</translation>
    </message>
    <message>
        <source>On connected</source>
        <translation>连接时</translation>
    </message>
    <message>
        <source>On {pad} connected</source>
        <translation>{pad} 连接时</translation>
    </message>
    <message>
        <source>Runs when a gamepad is plugged in, and just after the game starts for those that already are.</source>
        <translation>手柄接入时触发；已经接好的手柄则在游戏刚开始时触发。</translation>
    </message>
    <message>
        <source>On disconnected</source>
        <translation>断开时</translation>
    </message>
    <message>
        <source>On {pad} disconnected</source>
        <translation>{pad} 断开时</translation>
    </message>
    <message>
        <source>Runs when a gamepad is unplugged: a good time to pause. The others keep their numbers.</source>
        <translation>手柄拔出时触发：这时适合暂停游戏。其他手柄的编号不变。</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>Rumble {pad} at {strength}% for {seconds} seconds</source>
        <translation>让 {pad} 以 {strength}% 的强度振动 {seconds} 秒</translation>
    </message>
    <message>
        <source>Shakes the gamepad, if it can. “Any gamepad” shakes them all, and a strength of 0 stops it.</source>
        <translation>让支持振动的手柄振动。“任意手柄”会让所有手柄振动，强度为 0 则停止。</translation>
    </message>
    <message>
        <source>Strength (%)</source>
        <translation>强度（%）</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>How many gamepads are plugged in, up to 4.</source>
        <translation>已连接多少个手柄，最多 4 个。</translation>
    </message>
    <message>
        <source>The number of the gamepad that a trigger is about. The first is 0.</source>
        <translation>触发器所涉及的手柄的编号。第一个为 0。</translation>
    </message>
    <message>
        <source>What the gamepad with this number calls itself. Empty if there is none.</source>
        <translation>此编号的手柄自报的名称。没有则为空。</translation>
    </message>
    <message>
        <source>The buttons and sticks of up to four game controllers.</source>
        <translation>最多四个游戏手柄的按钮和摇杆。</translation>
    </message>
</context>
<context>
    <name>GroupDialog</name>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>编辑组</translation>
    </message>
    <message>
        <source>A group keeps events together. You can fold it away, and the game can switch it on and off.</source>
        <translation>组把事件归在一起。你可以折叠它，游戏也可以开关它。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as Enemies</source>
        <translation>例如 敌人</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>可选：它的用途</translation>
    </message>
    <message>
        <source>Active at the start</source>
        <translation>开始时激活</translation>
    </message>
</context>
<context>
    <name>Hierarchy</name>
    <message>
        <source>{0} was not added as a child, because it would have become a child of itself.</source>
        <translation>{0} 未被添加为子级，否则它会成为自己的子级。</translation>
    </message>
    <message>
        <source>Add child</source>
        <translation>添加子级</translation>
    </message>
    <message>
        <source>Add {object} as a child</source>
        <translation>将 {object} 添加为子级</translation>
    </message>
    <message>
        <source>The other object moves, turns, grows and fades with this one from now on, and can still move by itself.</source>
        <translation>此后另一个对象会随它一起移动、旋转、缩放和淡入淡出，同时仍可自行移动。</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>子级</translation>
    </message>
    <message>
        <source>Destroy with parent</source>
        <translation>随父级销毁</translation>
    </message>
    <message>
        <source>Remove from parent</source>
        <translation>脱离父级</translation>
    </message>
    <message>
        <source>Remove from its parent</source>
        <translation>脱离它的父级</translation>
    </message>
    <message>
        <source>It stays as it is, and no longer follows its parent.</source>
        <translation>它保持原样，不再跟随父级。</translation>
    </message>
    <message>
        <source>Remove child</source>
        <translation>移除子级</translation>
    </message>
    <message>
        <source>Remove child {object}</source>
        <translation>移除子级 {object}</translation>
    </message>
    <message>
        <source>Lets go of those of the picked instances that are its children.</source>
        <translation>在已选取的实例中，放开属于它子级的那些。</translation>
    </message>
    <message>
        <source>How many children it has, not counting theirs.</source>
        <translation>它有多少个子级，不含子级的子级。</translation>
    </message>
    <message>
        <source>The UID of its parent, or -1.</source>
        <translation>它的父级的 UID，没有则为 -1。</translation>
    </message>
    <message>
        <source>Has a parent</source>
        <translation>有父级</translation>
    </message>
    <message>
        <source>Keeps the instances that are another&apos;s child.</source>
        <translation>保留身为其他实例子级的实例。</translation>
    </message>
    <message>
        <source>Has children</source>
        <translation>有子级</translation>
    </message>
    <message>
        <source>Keeps the instances that have at least one child.</source>
        <translation>保留至少有一个子级的实例。</translation>
    </message>
    <message>
        <source>Pick parent</source>
        <translation>选取父级</translation>
    </message>
    <message>
        <source>Pick the {object} that is {which}</source>
        <translation>选取身为 {which} 的 {object}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that the picked ones are children of.</source>
        <translation>在另一个对象的实例中，保留已选取实例的父级。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>它的父级</translation>
    </message>
    <message>
        <source>any of its ancestors</source>
        <translation>它的任一祖先</translation>
    </message>
    <message>
        <source>its topmost ancestor</source>
        <translation>它的顶层祖先</translation>
    </message>
    <message>
        <source>Pick children</source>
        <translation>选取子级</translation>
    </message>
    <message>
        <source>Pick each {object} among {which}</source>
        <translation>选取 {which} 中的每个 {object}</translation>
    </message>
    <message>
        <source>Keeps the instances of another object that are children of the picked ones.</source>
        <translation>在另一个对象的实例中，保留已选取实例的子级。</translation>
    </message>
    <message>
        <source>its children</source>
        <translation>它的子级</translation>
    </message>
    <message>
        <source>all its descendants</source>
        <translation>它的所有后代</translation>
    </message>
    <message>
        <source>its childless descendants</source>
        <translation>它的末级后代</translation>
    </message>
    <message>
        <source>Parent and children</source>
        <translation>父级和子级</translation>
    </message>
</context>
<context>
    <name>ImageDialog</name>
    <message>
        <source>Image of %1</source>
        <translation>%1 的图像</translation>
    </message>
</context>
<context>
    <name>ImageImport</name>
    <message>
        <source>Choose images</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>选择一张图像</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>所有文件 (%1)</translation>
    </message>
    <message>
        <source>There is no image file “{0}”.</source>
        <translation>图像文件“{0}”不存在。</translation>
    </message>
    <message>
        <source>“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image.</source>
        <translation>“{0}”已损坏，或不是 PNG、JPEG、WebP、SVG 图像。</translation>
    </message>
</context>
<context>
    <name>ImagePointsDialog</name>
    <message>
        <source>Click to add a point, and drag one to move it. Right-click a point to delete it.</source>
        <translation>单击可添加点，拖动点可移动它。右键单击点可删除它。</translation>
    </message>
    <message>
        <source>Move image point</source>
        <translation>移动图像点</translation>
    </message>
    <message>
        <source>Add image point</source>
        <translation>添加图像点</translation>
    </message>
    <message>
        <source>Image points of %1</source>
        <translation>%1 的图像点</translation>
    </message>
    <message>
        <source>Click the picture to mark a place, such as a muzzle or a thruster. It moves and turns with the object, and events can use it by its number or name.</source>
        <translation>单击图片来标记一个位置，例如枪口或推进器。它会随对象移动和旋转，事件可以通过编号或名称使用它。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>In a window of another shape, the game keeps its own, with bars beside it.</source>
        <translation>窗口比例不同时，游戏保持自己的比例，旁边留出黑边。</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>The project holds something that Topple&apos;s files cannot: {0}</source>
        <translation>项目中有 Topple 的文件无法保存的内容：{0}</translation>
    </message>
    <message>
        <source>The import was canceled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for this project.</source>
        <translation>内存不足，无法处理这个项目。</translation>
    </message>
    <message>
        <source>Topple runs no JavaScript.</source>
        <translation>Topple 不运行 JavaScript。</translation>
    </message>
    <message>
        <source>Topple has no shader or sound effects.</source>
        <translation>Topple 没有着色器特效和音频特效。</translation>
    </message>
    <message>
        <source>Topple shows no adverts, and sells nothing.</source>
        <translation>Topple 不显示广告，也不销售任何东西。</translation>
    </message>
    <message>
        <source>A Topple game does not reach the network or a browser.</source>
        <translation>Topple 游戏不访问网络或浏览器。</translation>
    </message>
    <message>
        <source>The plugin “{0}” has no counterpart.</source>
        <translation>插件“{0}”没有对应功能。</translation>
    </message>
    <message>
        <source>The project lists this file, but it is missing.</source>
        <translation>项目中列出了这个文件，但它已丢失。</translation>
    </message>
    <message>
        <source>Topple reads only TTF and OTF fonts.</source>
        <translation>Topple 只能读取 TTF 和 OTF 字体。</translation>
    </message>
    <message>
        <source>This sound is damaged, or of a kind that Topple cannot play.</source>
        <translation>这个声音已损坏，或属于 Topple 无法播放的类型。</translation>
    </message>
    <message>
        <source>This image is damaged, so a plain shape is drawn.</source>
        <translation>这张图像已损坏，因此画成纯色形状。</translation>
    </message>
    <message>
        <source>This image is missing, so a plain shape is drawn.</source>
        <translation>这张图像已丢失，因此画成纯色形状。</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{1} 上的 {0}</translation>
    </message>
    <message>
        <source>This blend mode has no counterpart, so it is drawn normally.</source>
        <translation>这种混合模式没有对应功能，因此按正常方式绘制。</translation>
    </message>
    <message>
        <source>All instances share the origin of the first, so the X and Y of others have moved with it.</source>
        <translation>所有实例共用第一个实例的原点，其他实例的 X 和 Y 已相应调整。</translation>
    </message>
    <message>
        <source>All instances share the property “{0}”, and have the value of the first.</source>
        <translation>所有实例共用属性“{0}”，并取第一个实例的值。</translation>
    </message>
    <message>
        <source>{0}, which is now a placeholder</source>
        <translation>{0}（现为占位对象）</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”.</source>
        <translation>“{0}”现在叫“{1}”。</translation>
    </message>
    <message>
        <source>The behavior “{0}” has no counterpart.</source>
        <translation>行为“{0}”没有对应功能。</translation>
    </message>
    <message>
        <source>BBCode tags were taken out, since a text has one style.</source>
        <translation>一段文本只有一种样式，因此去掉了 BBCode 标记。</translation>
    </message>
    <message>
        <source>The font “{0}” is not in the project, so the standard font stands in.</source>
        <translation>字体“{0}”不在项目中，因此用标准字体代替。</translation>
    </message>
    <message>
        <source>A function needs a fixed name, and cannot share an OR block.</source>
        <translation>函数需要固定的名称，且不能与其他条件同在一个“或”块中。</translation>
    </message>
    <message>
        <source>The expression is nested too deeply.</source>
        <translation>表达式嵌套太深。</translation>
    </message>
    <message>
        <source>The expression “{0}” of {1} has no counterpart.</source>
        <translation>{1} 的表达式“{0}”没有对应功能。</translation>
    </message>
    <message>
        <source>The expression “{0}” has too few values.</source>
        <translation>表达式“{0}”的值太少。</translation>
    </message>
    <message>
        <source>A parameter can be read only in its function, and only by a fixed number.</source>
        <translation>参数只能在所属函数中读取，且只能用固定的编号。</translation>
    </message>
    <message>
        <source>“{0}” of {1} has no counterpart.</source>
        <translation>{1} 的“{0}”没有对应功能。</translation>
    </message>
    <message>
        <source>The event “{0}” has no counterpart.</source>
        <translation>事件“{0}”没有对应功能。</translation>
    </message>
    <message>
        <source>A child of its own object is not joined to its parent.</source>
        <translation>与父级属于同一对象的子级不会连接到父级。</translation>
    </message>
    <message>
        <source>{0}, event {1}</source>
        <translation>{0}，事件 {1}</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Add-ons, and objects and behaviors that Topple lacks</source>
        <translation>附加组件，以及 Topple 没有的对象和行为</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Adverts and purchases</source>
        <translation>广告和内购</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>联网</translation>
    </message>
    <message>
        <source>Other conditions and actions</source>
        <translation>其他条件和动作</translation>
    </message>
    <message>
        <source>Images, sounds and fonts</source>
        <translation>图像、声音和字体</translation>
    </message>
    <message>
        <source>What plays or looks a little differently</source>
        <translation>玩起来或看起来略有不同之处</translation>
    </message>
    <message>
        <source>Names that were changed</source>
        <translation>已更改的名称</translation>
    </message>
    <message>
        <source>Actions that Topple does not need</source>
        <translation>Topple 不需要的动作</translation>
    </message>
    <message>
        <source>{0} of {1} conditions and actions were converted.</source>
        <translation>共 {1} 个条件和动作，已转换 {0} 个。</translation>
    </message>
    <message>
        <source>This is not valid XML: {0}.</source>
        <translation>这不是有效的 XML：{0}。</translation>
    </message>
    <message>
        <source>This is not the kind of file that Construct keeps under this name.</source>
        <translation>这不是 Construct 用此名称保存的那种文件。</translation>
    </message>
    <message>
        <source>This is an exported game, and not a project. Only the project that it was exported from can be opened: a .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>这是导出的游戏，不是项目。只能打开导出它的那个项目：.capx、.c3p、.caproj 或 .c3proj 文件。</translation>
    </message>
    <message>
        <source>There is no Construct project here: no .capx, .c3p, .caproj or .c3proj file.</source>
        <translation>这里没有 Construct 项目：找不到 .capx、.c3p、.caproj 或 .c3proj 文件。</translation>
    </message>
    <message>
        <source>There are several projects here, such as “{0}” and “{1}”. Choose one.</source>
        <translation>这里有多个项目，例如“{0}”和“{1}”。请选择一个。</translation>
    </message>
    <message>
        <source>This is not a whole archive. It may have been cut short as it was copied or downloaded.</source>
        <translation>这个压缩包不完整，可能在复制或下载时被截断了。</translation>
    </message>
    <message>
        <source>The archive cannot be read: {0}.</source>
        <translation>无法读取压缩包：{0}。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The project has more than {0} files.</source>
        <translation>项目的文件超过 {0} 个。</translation>
    </message>
    <message>
        <source>The archive holds no Construct project: no .caproj or .c3proj file.</source>
        <translation>压缩包中没有 Construct 项目：找不到 .caproj 或 .c3proj 文件。</translation>
    </message>
    <message>
        <source>The archive is damaged at this file ({0}).</source>
        <translation>压缩包在这个文件处损坏（{0}）。</translation>
    </message>
    <message>
        <source>This file is larger than {0} MB.</source>
        <translation>这个文件大于 {0} MB。</translation>
    </message>
    <message>
        <source>The project is larger than {0} MB.</source>
        <translation>项目大于 {0} MB。</translation>
    </message>
    <message>
        <source>Events, layers or folders are nested more than {0} deep.</source>
        <translation>事件、图层或文件夹嵌套超过 {0} 层。</translation>
    </message>
    <message>
        <source>Every layout starts with one instance of an array, a dictionary or JSON, which is like the first.</source>
        <translation>每个场景开始时，数组、字典或 JSON 都只有一个实例，内容与第一个相同。</translation>
    </message>
    <message>
        <source>A layer follows the view&apos;s zoom unless it has no parallax, whatever its scale rate was.</source>
        <translation>无论原来的缩放比率是多少，图层都会跟随视野缩放，除非它的视差为 0。</translation>
    </message>
    <message>
        <source>An animation that ran backward runs forward.</source>
        <translation>原本倒放的动画改为正放。</translation>
    </message>
    <message>
        <source>The property “{0}” cannot be {1}.</source>
        <translation>属性“{0}”不能为 {1}。</translation>
    </message>
    <message>
        <source>A function that is given values can be called only by a fixed name.</source>
        <translation>带传入值的函数只能用固定的名称调用。</translation>
    </message>
    <message>
        <source>The parameter “{0}” of “{1}” has no counterpart, and is left out.</source>
        <translation>“{1}”的参数“{0}”没有对应功能，已略去。</translation>
    </message>
    <message>
        <source>A function&apos;s parameter or result is always a number or always a text, and this one may be given either. Check its types.</source>
        <translation>函数的参数或结果要么总是数字，要么总是文本，而这一个两者都有可能。请检查它的类型。</translation>
    </message>
    <message>
        <source>The new sheet “{0}” has functions and variables for what Construct did by itself.</source>
        <translation>新事件表“{0}”用函数和变量实现了 Construct 自动完成的功能。</translation>
    </message>
    <message>
        <source>The new sheet “{0}” joins children to their parents. It finds those of the layouts by their tags.</source>
        <translation>新事件表“{0}”负责把子级连接到父级。它通过标签找到场景中的这些实例。</translation>
    </message>
    <message>
        <source>Positions are not rounded to whole pixels for drawing.</source>
        <translation>绘制时不会把位置取整到整像素。</translation>
    </message>
    <message>
        <source>The loader layout is an ordinary one, and loading is complete when it starts.</source>
        <translation>加载场景成了普通场景，它开始时加载已经完成。</translation>
    </message>
    <message>
        <source>Timelines and flowcharts have no counterpart.</source>
        <translation>时间轴和流程图没有对应功能。</translation>
    </message>
    <message>
        <source>Instances have new UIDs, so one that is typed as a number is wrong.</source>
        <translation>实例有了新的 UID，因此直接写成数字的 UID 不再正确。</translation>
    </message>
    <message>
        <source>A tween has one tag, so “{0}” is found only as a whole.</source>
        <translation>一个补间只有一个标签，因此“{0}”只能整体匹配。</translation>
    </message>
    <message>
        <source>The choice “{0}” has no counterpart, so “{1}” stands in.</source>
        <translation>选项“{0}”没有对应功能，因此用“{1}”代替。</translation>
    </message>
</context>
<context>
    <name>ImportDialogs</name>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>从 Construct 导入</translation>
    </message>
    <message>
        <source>Converting “%1”…</source>
        <translation>正在转换“%1”…</translation>
    </message>
    <message>
        <source>Your Construct project has not been changed. Save this one to keep it.</source>
        <translation>你的 Construct 项目没有改动。要保留当前这个项目，请保存它。</translation>
    </message>
    <message>
        <source>This report is also the project&apos;s last event sheet.</source>
        <translation>这份报告也是项目的最后一个事件表。</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Rows that could not be converted are marked “Not converted”, and the Problems panel leads to each.</source>
        <translation>无法转换的行标有“未转换”，可通过“问题”面板逐一找到。</translation>
    </message>
</context>
<context>
    <name>IncludeDialog</name>
    <message>
        <source>Include an event sheet</source>
        <translation>引入事件表</translation>
    </message>
    <message>
        <source>Its events run here, as if they stood in this sheet. That way many levels can share the same rules.</source>
        <translation>它的事件会在这里运行，就像写在本事件表中一样。这样多个关卡就能共用同一套规则。</translation>
    </message>
</context>
<context>
    <name>InstanceActions</name>
    <message>
        <source>What is locked or hidden cannot be deleted.</source>
        <translation>锁定或隐藏的内容不能删除。</translation>
    </message>
    <message>
        <source>Its partners in the container went with it.</source>
        <translation>它在容器中的搭档也一并删除了。</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>创建实例副本</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Lock instances</source>
        <translation>锁定实例</translation>
    </message>
    <message>
        <source>Unlock instances</source>
        <translation>解锁实例</translation>
    </message>
    <message>
        <source>Locked: clicks pass through it. Unlock it in the Instances panel.</source>
        <translation>已锁定：单击会穿过它。可在“实例”面板中解锁。</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>Some instances have other partners now: a container pairs them from back to front.</source>
        <translation>有些实例的搭档变了：容器按从后到前的顺序配对。</translation>
    </message>
</context>
<context>
    <name>Instances</name>
    <message>
        <source>Rename object</source>
        <translation>重命名对象</translation>
    </message>
</context>
<context>
    <name>JSON</name>
    <message>
        <source>Nothing can be put at “{0}”: the way leads through a plain value, past the end of a list, or more than {1} deep.</source>
        <translation>无法在“{0}”处放入内容：路径经过了普通值、超出了列表末尾，或深度超过 {1} 层。</translation>
    </message>
    <message>
        <source>Path, such as &quot;items.0.name&quot;</source>
        <translation>路径，例如 &quot;items.0.name&quot;</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>Set {path} to {value}</source>
        <translation>将 {path} 设为 {value}</translation>
    </message>
    <message>
        <source>Puts a number or a text there, and adds the keys on the way.</source>
        <translation>在该处放入数字或文本，并补上沿途缺少的键。</translation>
    </message>
    <message>
        <source>Set yes or no</source>
        <translation>设置是或否</translation>
    </message>
    <message>
        <source>Puts true or false there.</source>
        <translation>在该处放入 true 或 false。</translation>
    </message>
    <message>
        <source>Set JSON</source>
        <translation>设置 JSON</translation>
    </message>
    <message>
        <source>Set {path} to the JSON {json}</source>
        <translation>将 {path} 设为 JSON {json}</translation>
    </message>
    <message>
        <source>Puts a whole list or object there. &quot;[]&quot; is an empty list.</source>
        <translation>在该处放入整个列表或对象。&quot;[]&quot; 是空列表。</translation>
    </message>
    <message>
        <source>Add to value</source>
        <translation>增加值</translation>
    </message>
    <message>
        <source>Add {value} to {path}</source>
        <translation>将 {path} 增加 {value}</translation>
    </message>
    <message>
        <source>Push {value} onto the list {path}</source>
        <translation>将 {value} 推入列表 {path}</translation>
    </message>
    <message>
        <source>Adds a value at the end of a list, which it makes if there is none.</source>
        <translation>在列表末尾添加一个值；没有列表时会新建一个。</translation>
    </message>
    <message>
        <source>“{0}” is not a list.</source>
        <translation>“{0}”不是列表。</translation>
    </message>
    <message>
        <source>Delete {path}</source>
        <translation>删除 {path}</translation>
    </message>
    <message>
        <source>Removes a key, or a value from a list.</source>
        <translation>移除一个键，或列表中的一个值。</translation>
    </message>
    <message>
        <source>Set path</source>
        <translation>设置路径</translation>
    </message>
    <message>
        <source>Count paths from {path}</source>
        <translation>以 {path} 为路径起点</translation>
    </message>
    <message>
        <source>From now on, a path that starts with a dot goes on from here.</source>
        <translation>此后，以点号开头的路径都从这里接着算。</translation>
    </message>
    <message>
        <source>Has {path}</source>
        <translation>有 {path}</translation>
    </message>
    <message>
        <source>True if there is anything at the path. Capitals count.</source>
        <translation>该路径上有内容时成立。区分大小写。</translation>
    </message>
    <message>
        <source>{path} is {op} {value}</source>
        <translation>{path} {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value at a path. True reads as 1; false, null and nothing at all as 0.</source>
        <translation>检查某个路径上的值。true 按 1 处理；false、null 和没有内容都按 0 处理。</translation>
    </message>
    <message>
        <source>The value at a path, such as &quot;items.0.name&quot;, or 0. A list or an object comes as JSON.</source>
        <translation>某个路径（例如 &quot;items.0.name&quot;）上的值，没有则为 0。列表或对象以 JSON 形式给出。</translation>
    </message>
    <message>
        <source>The value at a path, or the second value if there is none.</source>
        <translation>某个路径上的值，没有则为第二个值。</translation>
    </message>
    <message>
        <source>How many values the list or object at a path has.</source>
        <translation>某个路径上的列表或对象有多少个值。</translation>
    </message>
    <message>
        <source>What is at a path: &quot;number&quot;, &quot;text&quot;, &quot;boolean&quot;, &quot;list&quot;, &quot;object&quot;, &quot;null&quot; or &quot;none&quot;.</source>
        <translation>某个路径上是什么：&quot;number&quot;、&quot;text&quot;、&quot;boolean&quot;、&quot;list&quot;、&quot;object&quot;、&quot;null&quot; 或 &quot;none&quot;。</translation>
    </message>
    <message>
        <source>Where paths that start with a dot count from.</source>
        <translation>以点号开头的路径从哪里算起。</translation>
    </message>
    <message>
        <source>For each entry</source>
        <translation>遍历条目</translation>
    </message>
    <message>
        <source>For each entry of {path}</source>
        <translation>遍历 {path} 的每个条目</translation>
    </message>
    <message>
        <source>Lists and named values within each other, as in a JSON file: levels, dialogue, items.</source>
        <translation>像 JSON 文件那样层层嵌套的列表和带名称的值：关卡、对话、物品。</translation>
    </message>
    <message>
        <source>Runs the rest of the event for each value of a list or object. There, a path such as &quot;.name&quot; counts from that value, but not after a Wait.</source>
        <translation>对列表或对象中的每个值运行一次事件的其余部分。其中 &quot;.name&quot; 这样的路径从当前值算起，但在“等待”之后失效。</translation>
    </message>
</context>
<context>
    <name>JointCommands</name>
    <message>
        <source>Delete joint</source>
        <translation>删除关节</translation>
    </message>
    <message>
        <source>Swap ends</source>
        <translation>交换两端</translation>
    </message>
</context>
<context>
    <name>JointForm</name>
    <message>
        <source>Unknown kind of joint</source>
        <translation>未知种类的关节</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 连到 %2</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>The instance that turns, slides or hangs.</source>
        <translation>转动、滑动或悬挂的那个实例。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>The instance that holds the body, or the world, which never moves.</source>
        <translation>支撑该刚体的实例，或永远不动的世界。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>a missing instance</source>
        <translation>丢失的实例</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>交换关节的两端</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>删除关节</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>位于 %2, %3 的 %1</translation>
    </message>
    <message>
        <source>Select this instance</source>
        <translation>选中此实例</translation>
    </message>
    <message>
        <source>Add Physics to %1</source>
        <translation>为 %1 添加物理</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>添加行为</translation>
    </message>
</context>
<context>
    <name>JointHandleTool</name>
    <message>
        <source>Adjust joint</source>
        <translation>调整关节</translation>
    </message>
    <message>
        <source>%1: X %2, Y %3. Alt ignores snapping, Esc cancels.</source>
        <translation>%1：X %2，Y %3。Alt 忽略吸附，Esc 取消。</translation>
    </message>
    <message>
        <source>%1: %2 px. Shift goes in steps of 5, Esc cancels.</source>
        <translation>%1：%2 像素。Shift 以 5 为步长，Esc 取消。</translation>
    </message>
    <message>
        <source>%1: %2°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>%1：%2°。Shift 以 5° 为步长，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>JointHandles</name>
    <message>
        <source>Drag to move the anchor. Click to select what lies under it.</source>
        <translation>拖动可移动锚点。单击可选中它下面的内容。</translation>
    </message>
    <message>
        <source>Drag to move the pulley.</source>
        <translation>拖动可移动滑轮。</translation>
    </message>
    <message>
        <source>Drag to turn the axis that the body slides along.</source>
        <translation>拖动可旋转刚体滑动所沿的轴。</translation>
    </message>
    <message>
        <source>Drag to set how far the body can turn.</source>
        <translation>拖动可设置刚体能转多远。</translation>
    </message>
    <message>
        <source>Drag to set how far the body can slide.</source>
        <translation>拖动可设置刚体能滑多远。</translation>
    </message>
</context>
<context>
    <name>JointPainter</name>
    <message>
        <source>Other</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
</context>
<context>
    <name>JointPlacer</name>
    <message>
        <source>“%1” has no Physics behavior.</source>
        <translation>“%1”没有物理行为。</translation>
    </message>
    <message>
        <source>A joint can only hold a body. Physics makes every %1 a body, which falls and collides unless you set its type to Fixed.</source>
        <translation>关节只能连接刚体。物理行为会让每个 %1 成为刚体；除非把类型设为“固定”，否则它会下落并发生碰撞。</translation>
    </message>
    <message>
        <source>Add Physics</source>
        <translation>添加物理</translation>
    </message>
    <message>
        <source>%1: %2 Esc cancels.</source>
        <translation>%1：%2按 Esc 取消。</translation>
    </message>
    <message>
        <source>click the wheel.</source>
        <translation>单击轮子。</translation>
    </message>
    <message>
        <source>click the body that turns, on the point that it turns about.</source>
        <translation>在要转动的刚体上，单击它的转动中心。</translation>
    </message>
    <message>
        <source>click the body that slides.</source>
        <translation>单击要滑动的刚体。</translation>
    </message>
    <message>
        <source>click a body where the joint should hold it.</source>
        <translation>在刚体上单击关节要连接的位置。</translation>
    </message>
    <message>
        <source>now click the wheel that it meshes with.</source>
        <translation>再单击与它啮合的轮子。</translation>
    </message>
    <message>
        <source>now click the point that it is pulled toward.</source>
        <translation>再单击要把它拉向的点。</translation>
    </message>
    <message>
        <source>now click the vehicle.</source>
        <translation>再单击车身。</translation>
    </message>
    <message>
        <source>now click the other body, or empty space to join it to the world.</source>
        <translation>再单击另一个刚体，或单击空白处把它连到世界。</translation>
    </message>
    <message>
        <source>Point at an instance that has the Physics behavior.</source>
        <translation>请指向有物理行为的实例。</translation>
    </message>
    <message>
        <source>Click to start the joint on %1. Alt ignores snapping.</source>
        <translation>单击以从 %1 开始创建关节。Alt 忽略吸附。</translation>
    </message>
    <message>
        <source>Click to join %1 to %2. Hold Shift to add another afterward.</source>
        <translation>单击以将 %1 连到 %2。按住 Shift 可接着再添加一个。</translation>
    </message>
    <message>
        <source>Click to join %1 to the world. Hold Shift to add another afterward.</source>
        <translation>单击以将 %1 连到世界。按住 Shift 可接着再添加一个。</translation>
    </message>
    <message>
        <source>Join to the world instead</source>
        <translation>改为连到世界</translation>
    </message>
    <message>
        <source>Add joint</source>
        <translation>添加关节</translation>
    </message>
    <message>
        <source>Each wheel of a gear needs an axle.</source>
        <translation>齿轮关节的每个轮子都需要转轴。</translation>
    </message>
    <message>
        <source>A wheel that has no revolute or prismatic joint yet will be pinned to the world at its origin, so that it can turn.</source>
        <translation>还没有旋转关节或滑动关节的轮子，会在原点处被钉到世界上，以便转动。</translation>
    </message>
    <message>
        <source>Add axles</source>
        <translation>添加转轴</translation>
    </message>
</context>
<context>
    <name>Joints</name>
    <message>
        <source>Tag (&quot;&quot; is all its joints)</source>
        <translation>标签（&quot;&quot; 表示它的所有关节）</translation>
    </message>
    <message>
        <source>For a revolute, wheel or prismatic joint. With a speed of 0 the motor is a brake, and switched off it lets the joint run free.</source>
        <translation>用于旋转、车轮或滑动关节。速度为 0 时马达相当于刹车，关闭后关节可自由活动。</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, and in pixels for a prismatic or wheel joint, from where it started.</source>
        <translation>从起始位置算起；旋转关节以度为单位，滑动或车轮关节以像素为单位。</translation>
    </message>
    <message>
        <source>Run joint motor</source>
        <translation>运转关节马达</translation>
    </message>
    <message>
        <source>Run the motor of joint {tag} at {speed}</source>
        <translation>以 {speed} 运转关节 {tag} 的马达</translation>
    </message>
    <message>
        <source>Degrees, or pixels, per second</source>
        <translation>度/秒或像素/秒</translation>
    </message>
    <message>
        <source>Set joint motor enabled</source>
        <translation>设置关节马达启用</translation>
    </message>
    <message>
        <source>Set the motor of joint {tag} enabled to {enabled}</source>
        <translation>将关节 {tag} 的马达启用设为 {enabled}</translation>
    </message>
    <message>
        <source>Set joint motor strength</source>
        <translation>设置关节马达强度</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Set joint limits</source>
        <translation>设置关节限位</translation>
    </message>
    <message>
        <source>Limit joint {tag} to between {lower} and {upper}</source>
        <translation>将关节 {tag} 限制在 {lower} 到 {upper} 之间</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Set joint limits enabled</source>
        <translation>设置关节限位启用</translation>
    </message>
    <message>
        <source>Set the limits of joint {tag} enabled to {enabled}</source>
        <translation>将关节 {tag} 的限位启用设为 {enabled}</translation>
    </message>
    <message>
        <source>Set joint length</source>
        <translation>设置关节长度</translation>
    </message>
    <message>
        <source>Set the length of joint {tag} to {length}</source>
        <translation>将关节 {tag} 的长度设为 {length}</translation>
    </message>
    <message>
        <source>For a distance, rope or pulley joint. Change it a little on each frame to wind a rope in.</source>
        <translation>用于距离、绳索或滑轮关节。每帧改变一点，就能把绳子收起来。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Set joint spring</source>
        <translation>设置关节弹簧</translation>
    </message>
    <message>
        <source>Set the spring of joint {tag} to {frequency} with damping {dampingRatio}</source>
        <translation>将关节 {tag} 的弹簧设为 {frequency}，阻尼设为 {dampingRatio}</translation>
    </message>
    <message>
        <source>For a distance, wheel, weld or mouse joint. In bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>用于距离、车轮、焊接或鼠标关节。以每秒弹动次数计：1 较软，10 较硬。为 0 时是刚性的。</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>弹簧阻尼</translation>
    </message>
    <message>
        <source>Set joint target</source>
        <translation>设置关节目标</translation>
    </message>
    <message>
        <source>Set the target of joint {tag} to ({x}, {y})</source>
        <translation>将关节 {tag} 的目标设为 ({x}, {y})</translation>
    </message>
    <message>
        <source>The point that a mouse joint pulls toward.</source>
        <translation>鼠标关节拉向的点。</translation>
    </message>
    <message>
        <source>Set when joint breaks</source>
        <translation>设置关节断裂条件</translation>
    </message>
    <message>
        <source>Let joint {tag} break at force {force} or torque {torque}</source>
        <translation>让关节 {tag} 在力达到 {force} 或扭矩达到 {torque} 时断裂</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than either. At 0, never.</source>
        <translation>承受的力或扭矩超过任一值时就会断裂。为 0 时永不断裂。</translation>
    </message>
    <message>
        <source>Breaks at force</source>
        <translation>断裂力</translation>
    </message>
    <message>
        <source>Breaks at torque</source>
        <translation>断裂扭矩</translation>
    </message>
    <message>
        <source>Remove joint</source>
        <translation>移除关节</translation>
    </message>
    <message>
        <source>Remove joint {tag}</source>
        <translation>移除关节 {tag}</translation>
    </message>
    <message>
        <source>Removes its joints that have this tag, and leaves the others.</source>
        <translation>移除它带此标签的关节，其他关节保留。</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>How many degrees the joint has turned since it was made, counting whole turns.</source>
        <translation>关节自创建以来转过的度数，整圈也计入。</translation>
    </message>
    <message>
        <source>How many pixels a prismatic or wheel joint has slid. For the other kinds, how far apart its ends are.</source>
        <translation>滑动或车轮关节已滑动的像素数。对其他种类，则是两端的距离。</translation>
    </message>
    <message>
        <source>Degrees per second for a joint that turns, and pixels per second for one that slides or stretches.</source>
        <translation>转动的关节以度/秒计，滑动或伸缩的关节以像素/秒计。</translation>
    </message>
    <message>
        <source>The force that the joint bears, in the units of “Apply force”.</source>
        <translation>关节承受的力，单位与“施加力”相同。</translation>
    </message>
    <message>
        <source>The torque that the joint bears, in the units of “Apply torque”.</source>
        <translation>关节承受的扭矩，单位与“施加扭矩”相同。</translation>
    </message>
    <message>
        <source>How many joints it has with this tag. With &quot;&quot;, how many in all.</source>
        <translation>它有多少个带此标签的关节。填 &quot;&quot; 则为总数。</translation>
    </message>
    <message>
        <source>In “On joint broken”: the tag of that joint.</source>
        <translation>在“关节断裂时”中：该关节的标签。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>On joint broken</source>
        <translation>关节断裂时</translation>
    </message>
    <message>
        <source>On joint {tag} broken</source>
        <translation>关节 {tag} 断裂时</translation>
    </message>
    <message>
        <source>Runs when one of its joints had to bear more than its limit, with both ends picked. ContactX and ContactY say where.</source>
        <translation>它的某个关节受力超过极限时触发，并选取两端。ContactX 和 ContactY 给出位置。</translation>
    </message>
    <message>
        <source>Has joint</source>
        <translation>有关节</translation>
    </message>
    <message>
        <source>Has joint {tag}</source>
        <translation>有关节 {tag}</translation>
    </message>
    <message>
        <source>Keeps the instances that are at either end of a joint with this tag.</source>
        <translation>保留位于带此标签的关节任一端的实例。</translation>
    </message>
    <message>
        <source>Create distance joint</source>
        <translation>创建距离关节</translation>
    </message>
    <message>
        <source>Create distance joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>创建距离关节 {tag}，连到 {object} 的 ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Create rope joint</source>
        <translation>创建绳索关节</translation>
    </message>
    <message>
        <source>Create rope joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>创建绳索关节 {tag}，连到 {object} 的 ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Create revolute joint</source>
        <translation>创建旋转关节</translation>
    </message>
    <message>
        <source>Create revolute joint {tag} to {object}</source>
        <translation>创建旋转关节 {tag}，连到 {object}</translation>
    </message>
    <message>
        <source>Create prismatic joint</source>
        <translation>创建滑动关节</translation>
    </message>
    <message>
        <source>Create prismatic joint {tag} to {object} along {axis}</source>
        <translation>创建滑动关节 {tag}，连到 {object}，轴向为 {axis}</translation>
    </message>
    <message>
        <source>Create wheel joint</source>
        <translation>创建车轮关节</translation>
    </message>
    <message>
        <source>Create wheel joint {tag} to {object}</source>
        <translation>创建车轮关节 {tag}，连到 {object}</translation>
    </message>
    <message>
        <source>Create weld joint</source>
        <translation>创建焊接关节</translation>
    </message>
    <message>
        <source>Create weld joint {tag} to {object}</source>
        <translation>创建焊接关节 {tag}，连到 {object}</translation>
    </message>
    <message>
        <source>Create pulley joint</source>
        <translation>创建滑轮关节</translation>
    </message>
    <message>
        <source>Create pulley joint {tag} to {object} over ({pulleyX}, {pulleyY}) and ({otherPulleyX}, {otherPulleyY})</source>
        <translation>创建滑轮关节 {tag}，经 ({pulleyX}, {pulleyY}) 和 ({otherPulleyX}, {otherPulleyY}) 连到 {object}</translation>
    </message>
    <message>
        <source>Create gear joint</source>
        <translation>创建齿轮关节</translation>
    </message>
    <message>
        <source>Create gear joint {tag} to {object} with ratio {ratio}</source>
        <translation>创建齿轮关节 {tag}，连到 {object}，传动比为 {ratio}</translation>
    </message>
    <message>
        <source>Create mouse joint</source>
        <translation>创建鼠标关节</translation>
    </message>
    <message>
        <source>Create mouse joint {tag} toward {object} at ({otherAnchorX}, {otherAnchorY})</source>
        <translation>创建鼠标关节 {tag}，拉向 {object} 的 ({otherAnchorX}, {otherAnchorY})</translation>
    </message>
    <message>
        <source>Anchor X, from its origin</source>
        <translation>锚点 X，相对于它的原点</translation>
    </message>
    <message>
        <source>Anchor Y, from its origin</source>
        <translation>锚点 Y，相对于它的原点</translation>
    </message>
    <message>
        <source>X from the other&apos;s origin, or in the layout</source>
        <translation>X，相对于对方原点或场景</translation>
    </message>
    <message>
        <source>Y from the other&apos;s origin, or in the layout</source>
        <translation>Y，相对于对方原点或场景</translation>
    </message>
    <message>
        <source>Pulley X</source>
        <translation>滑轮 X</translation>
    </message>
    <message>
        <source>Pulley Y</source>
        <translation>滑轮 Y</translation>
    </message>
    <message>
        <source>Other pulley X</source>
        <translation>另一滑轮 X</translation>
    </message>
    <message>
        <source>Other pulley Y</source>
        <translation>另一滑轮 Y</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two instances does not exist or is destroyed.</source>
        <translation>{0} 未能连接，因为两个实例中有一个不存在或已销毁。</translation>
    </message>
    <message>
        <source>{0} cannot be joined to itself. For a chain of one object, give the UID of the other link.</source>
        <translation>{0} 不能连到它自己。要用同一对象做链条，请给出另一节的 UID。</translation>
    </message>
    <message>
        <source>{0} was not joined, because one of the two has no Physics, or has it switched off.</source>
        <translation>{0} 未能连接，因为两者中有一个没有物理行为，或物理已关闭。</translation>
    </message>
    <message>
        <source>Create joints</source>
        <translation>创建关节</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Where it holds the body, in pixels from the body&apos;s origin.</source>
        <translation>它连在刚体上的位置，即距刚体原点的像素数。</translation>
    </message>
    <message>
        <source>Other anchor</source>
        <translation>另一锚点</translation>
    </message>
    <message>
        <source>Where it holds the other body, in pixels from that one&apos;s origin. With no other body, a point of the layout.</source>
        <translation>它连在另一个刚体上的位置，即距该刚体原点的像素数。没有另一个刚体时，则是场景中的一点。</translation>
    </message>
    <message>
        <source>In pixels. At 0, it is as long as its anchors are apart at the start.</source>
        <translation>单位为像素。为 0 时，长度等于开始时两个锚点的距离。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴向</translation>
    </message>
    <message>
        <source>The direction that it slides in, in degrees from the body&apos;s own angle.</source>
        <translation>它滑动的方向，即相对于刚体自身角度的度数。</translation>
    </message>
    <message>
        <source>Bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.</source>
        <translation>每秒弹动次数：1 较软，10 较硬。为 0 时是刚性的。</translation>
    </message>
    <message>
        <source>At 0 the spring bounces on and on, and at 1 it settles without a bounce.</source>
        <translation>为 0 时弹簧会弹个不停，为 1 时直接稳定下来，不回弹。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>Keeps it between the lower and the upper limit.</source>
        <translation>把它限制在下限和上限之间。</translation>
    </message>
    <message>
        <source>Pixels along the axis, from where it starts.</source>
        <translation>从起始位置沿轴向的像素数。</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>马达</translation>
    </message>
    <message>
        <source>Drives it at a steady speed. With a speed of 0 it is a brake.</source>
        <translation>以恒定速度驱动它。速度为 0 时相当于刹车。</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>马达速度</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>马达强度</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>顺时针方向，单位为度/秒。</translation>
    </message>
    <message>
        <source>The most torque that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>马达能输出的最大扭矩。为 0 时按刚体的质量自动决定。</translation>
    </message>
    <message>
        <source>Pixels per second along the axis.</source>
        <translation>沿轴向，单位为像素/秒。</translation>
    </message>
    <message>
        <source>The most force that the motor can give. At 0, as much as suits the mass of the bodies.</source>
        <translation>马达能输出的最大力。为 0 时按刚体的质量自动决定。</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>滑轮</translation>
    </message>
    <message>
        <source>The point of the layout that the body hangs from.</source>
        <translation>场景中悬挂该刚体的点。</translation>
    </message>
    <message>
        <source>Other pulley</source>
        <translation>另一滑轮</translation>
    </message>
    <message>
        <source>The point of the layout that the other body hangs from.</source>
        <translation>场景中悬挂另一个刚体的点。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>传动比</translation>
    </message>
    <message>
        <source>How many pixels the body rises for each that the other sinks.</source>
        <translation>另一端每下沉一像素，该刚体上升多少像素。</translation>
    </message>
    <message>
        <source>How far the body turns back, in degrees, or slides back, in pixels, for each degree or pixel that the other goes forward.</source>
        <translation>另一端每前进一度或一像素，该刚体反向转动多少度，或反向滑动多少像素。</translation>
    </message>
    <message>
        <source>The most force that it can pull with. At 0, as much as suits the body&apos;s mass.</source>
        <translation>它的最大拉力。为 0 时按刚体的质量自动决定。</translation>
    </message>
    <message>
        <source>It breaks when it has to bear a stronger twist than this. At 0, never.</source>
        <translation>承受的扭矩超过此值时就会断裂。为 0 时永不断裂。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The name by which events and Line objects find it. Several joints may share one.</source>
        <translation>事件和线条对象靠这个名称找到它。多个关节可以共用一个标签。</translation>
    </message>
    <message>
        <source>It breaks when it has to bear more than this. A body weighs a fifth of its mass at the usual gravity. At 0, never.</source>
        <translation>承受的力超过此值时就会断裂。在通常的重力下，刚体的重量是其质量的五分之一。为 0 时永不断裂。</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>刚体相互碰撞</translation>
    </message>
    <message>
        <source>Whether the two joined bodies still bump into each other.</source>
        <translation>连在一起的两个刚体是否仍会相撞。</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>距离关节</translation>
    </message>
    <message>
        <source>A rod or a spring: keeps two points the same distance apart.</source>
        <translation>连杆或弹簧：让两点保持相同的距离。</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>绳索关节</translation>
    </message>
    <message>
        <source>Lets two points come closer, but not go further apart than its length.</source>
        <translation>两点可以靠近，但距离不能超过它的长度。</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>旋转关节</translation>
    </message>
    <message>
        <source>A hinge or an axle: the body turns about one point.</source>
        <translation>铰链或转轴：刚体绕一点转动。</translation>
    </message>
    <message>
        <source>Degrees clockwise from where it starts.</source>
        <translation>从起始位置顺时针算起的度数。</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>滑动关节</translation>
    </message>
    <message>
        <source>A slider or a piston: the body moves along one line, without turning.</source>
        <translation>滑块或活塞：刚体沿一条直线移动，不会转动。</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>车轮关节</translation>
    </message>
    <message>
        <source>An axle on a spring, for a vehicle. The body is the wheel.</source>
        <translation>带弹簧的车轴，用于车辆。刚体就是车轮。</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>焊接关节</translation>
    </message>
    <message>
        <source>Glues two bodies together, firmly or with some give.</source>
        <translation>把两个刚体粘在一起，可以很牢固，也可以略有弹性。</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>滑轮关节</translation>
    </message>
    <message>
        <source>Hangs two bodies on one rope: as one sinks, the other rises.</source>
        <translation>把两个刚体挂在同一根绳上：一个下沉，另一个就上升。</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>齿轮关节</translation>
    </message>
    <message>
        <source>Makes one body drive another. Each needs a revolute or prismatic joint of its own first.</source>
        <translation>让一个刚体带动另一个。两者都要先有自己的旋转关节或滑动关节。</translation>
    </message>
    <message>
        <source>Mouse joint</source>
        <translation>鼠标关节</translation>
    </message>
    <message>
        <source>Pulls one body softly toward a point, which events can move.</source>
        <translation>把一个刚体轻柔地拉向某一点，事件可以移动这个点。</translation>
    </message>
    <message>
        <source>No joint has the tag “{0}”.</source>
        <translation>没有关节带标签“{0}”。</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>（任意）</translation>
    </message>
    <message>
        <source>Set the motor strength of joint {tag} to {strength}</source>
        <translation>将关节 {tag} 的马达强度设为 {strength}</translation>
    </message>
    <message>
        <source>The most torque or force that its motor, or a mouse joint&apos;s pull, can give.</source>
        <translation>它的马达（或鼠标关节的拉力）能输出的最大扭矩或力。</translation>
    </message>
    <message>
        <source>UID of the other (&quot;&quot; is the picked one)</source>
        <translation>对方的 UID（&quot;&quot; 表示已选取的实例）</translation>
    </message>
</context>
<context>
    <name>JointsFeature</name>
    <message>
        <source>Add joint…</source>
        <translation>添加关节…</translation>
    </message>
    <message>
        <source>Swap the joint&apos;s ends</source>
        <translation>交换关节的两端</translation>
    </message>
    <message>
        <source>Delete joint</source>
        <translation>删除关节</translation>
    </message>
    <message>
        <source>%1: click to select it. Drag to move what lies under it.</source>
        <translation>%1：单击可选中。拖动可移动它下面的内容。</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Keys that the player presses.</source>
        <translation>玩家按的键。</translation>
    </message>
    <message>
        <source>On key pressed</source>
        <translation>按下按键时</translation>
    </message>
    <message>
        <source>On {key} pressed</source>
        <translation>按下 {key} 时</translation>
    </message>
    <message>
        <source>Runs once when the key goes down: for a jump or a shot.</source>
        <translation>按键按下时触发一次：适合跳跃或射击。</translation>
    </message>
    <message>
        <source>On key released</source>
        <translation>松开按键时</translation>
    </message>
    <message>
        <source>On {key} released</source>
        <translation>松开 {key} 时</translation>
    </message>
    <message>
        <source>Runs once when the key comes back up.</source>
        <translation>按键弹起时触发一次。</translation>
    </message>
    <message>
        <source>On any key pressed</source>
        <translation>按下任意键时</translation>
    </message>
    <message>
        <source>Runs once for each key that goes down.</source>
        <translation>每按下一个键触发一次。</translation>
    </message>
    <message>
        <source>Key is down</source>
        <translation>按住按键</translation>
    </message>
    <message>
        <source>{key} is down</source>
        <translation>按住 {key}</translation>
    </message>
    <message>
        <source>True for as long as the key is held: for walking or steering.</source>
        <translation>按键被按住期间一直成立：适合行走或转向。</translation>
    </message>
    <message>
        <source>On any key released</source>
        <translation>松开任意键时</translation>
    </message>
    <message>
        <source>Runs once for each key that comes back up.</source>
        <translation>每松开一个键触发一次。</translation>
    </message>
    <message>
        <source>The name of the key that was last pressed or released, such as &quot;Space&quot;. Keep it in a variable to let players choose their keys.</source>
        <translation>最后按下或松开的键的名称，例如 &quot;Space&quot;。把它存入变量，就能让玩家自定义按键。</translation>
    </message>
    <message>
        <source>The number of the key that was last pressed or released, as a web browser gives it: 32 for Space, 65 for A.</source>
        <translation>最后按下或松开的键的键码，与网页浏览器一致：空格为 32，A 为 65。</translation>
    </message>
    <message>
        <source>The name of the key with this number. Empty if there is none.</source>
        <translation>此键码对应的键的名称。没有则为空。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>键码</translation>
    </message>
    <message>
        <source>On text typed</source>
        <translation>输入文本时</translation>
    </message>
    <message>
        <source>Runs for each character that the player types, and for what they paste. Keyboard.TypedText holds it.</source>
        <translation>玩家每输入一个字符或粘贴内容时触发。内容在 Keyboard.TypedText 中。</translation>
    </message>
    <message>
        <source>What was last typed or pasted, with the capitals and accents of the player&apos;s own keyboard.</source>
        <translation>最后输入或粘贴的内容，大小写和重音符号以玩家自己的键盘为准。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>左方向键</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>右方向键</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>上方向键</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>下方向键</translation>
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
        <translation>小键盘 {0}</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Topple has no translation for “%1”. Its languages are: %2.</source>
        <translation>Topple 没有“%1”的翻译。可用的语言有：%2。</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>The color of the line.</source>
        <translation>线条的颜色。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>The width of the line, in pixels.</source>
        <translation>线条的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Dashes and dots grow with the thickness.</source>
        <translation>虚线段和圆点会随粗细变大。</translation>
    </message>
    <message>
        <source>Joint tag</source>
        <translation>关节标签</translation>
    </message>
    <message>
        <source>Draws along every joint that has this tag, to show a rope or a rod. Leave it empty to draw only through points.</source>
        <translation>沿所有带此标签的关节画线，用来显示绳子或连杆。留空则只按点来画。</translation>
    </message>
    <message>
        <source>The line has no point {0}. Points are numbered from 1.</source>
        <translation>线条没有第 {0} 个点。点从 1 开始编号。</translation>
    </message>
    <message>
        <source>Point number</source>
        <translation>点的编号</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Add the point ({x}, {y})</source>
        <translation>添加点 ({x}, {y})</translation>
    </message>
    <message>
        <source>Draws the line on to this place in the layout.</source>
        <translation>把线条接着画到场景中的这个位置。</translation>
    </message>
    <message>
        <source>A line can have at most {0} points. Clear or remove some before adding more.</source>
        <translation>一条线最多只能有 {0} 个点。请先清空或移除一些再添加。</translation>
    </message>
    <message>
        <source>Set point</source>
        <translation>设置点</translation>
    </message>
    <message>
        <source>Set point {point} to ({x}, {y})</source>
        <translation>将点 {point} 设为 ({x}, {y})</translation>
    </message>
    <message>
        <source>Moves one of its points to a place in the layout. The first is number 1.</source>
        <translation>把它的某个点移到场景中的某处。第一个点的编号为 1。</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>Remove point {point}</source>
        <translation>移除点 {point}</translation>
    </message>
    <message>
        <source>Takes one point out. Removing number 1, the oldest, keeps a trail short.</source>
        <translation>去掉一个点。移除最早的 1 号点，可以让拖尾保持较短。</translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation>清空点</translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation>清空所有点</translation>
    </message>
    <message>
        <source>Removes all its points, so that it can be drawn anew.</source>
        <translation>移除它的所有点，以便重新绘制。</translation>
    </message>
    <message>
        <source>How many points it has.</source>
        <translation>它有多少个点。</translation>
    </message>
    <message>
        <source>The X of a point, counted from 1. 0 if there is no such point.</source>
        <translation>某个点的 X，点从 1 算起。没有该点则为 0。</translation>
    </message>
    <message>
        <source>The Y of a point, counted from 1. 0 if there is no such point.</source>
        <translation>某个点的 Y，点从 1 算起。没有该点则为 0。</translation>
    </message>
    <message>
        <source>Compare point count</source>
        <translation>比较点数</translation>
    </message>
    <message>
        <source>The number of points is {op} {value}</source>
        <translation>点数 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the lines whose number of points passes the test.</source>
        <translation>保留点数符合条件的线条。</translation>
    </message>
    <message>
        <source>The tag of the joints that it draws along.</source>
        <translation>它所沿的关节的标签。</translation>
    </message>
    <message>
        <source>Draw along joints</source>
        <translation>沿关节画线</translation>
    </message>
    <message>
        <source>Draw along the joints tagged {tag}</source>
        <translation>沿标签为 {tag} 的关节画线</translation>
    </message>
    <message>
        <source>From now on it follows every joint that has this tag. An empty tag stops that.</source>
        <translation>此后它会跟随所有带此标签的关节。空标签可停止跟随。</translation>
    </message>
    <message>
        <source>Draw along an object&apos;s joints</source>
        <translation>沿对象的关节画线</translation>
    </message>
    <message>
        <source>Draw along the joints of {object} tagged {tag}</source>
        <translation>沿 {object} 上标签为 {tag} 的关节画线</translation>
    </message>
    <message>
        <source>From now on it follows the joints of the picked instance that have this tag or, if the tag is empty, all of them.</source>
        <translation>此后它会跟随已选取实例上带此标签的关节；标签为空时跟随其所有关节。</translation>
    </message>
    <message>
        <source>Set thickness</source>
        <translation>设置粗细</translation>
    </message>
    <message>
        <source>Set style</source>
        <translation>设置样式</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Draws through points that events set, or along joints: an aiming arc, a trail, a rope.</source>
        <translation>经过事件设定的点或沿着关节画线：瞄准弧线、拖尾、绳子。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Set thickness to {value}</source>
        <translation>将粗细设为 {value}</translation>
    </message>
    <message>
        <source>Set style to {value}</source>
        <translation>将样式设为 {value}</translation>
    </message>
</context>
<context>
    <name>LineOfSight</name>
    <message>
        <source>From X</source>
        <translation>起点 X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>起点 Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>终点 X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>终点 Y</translation>
    </message>
    <message>
        <source>Has line of sight to object</source>
        <translation>能看见对象</translation>
    </message>
    <message>
        <source>Can see {object}</source>
        <translation>能看见 {object}</translation>
    </message>
    <message>
        <source>Keeps the instances that see the origin of that object, and those of it that they see.</source>
        <translation>保留能看见该对象原点的实例，以及被它们看见的那些实例。</translation>
    </message>
    <message>
        <source>Has line of sight to position</source>
        <translation>能看见位置</translation>
    </message>
    <message>
        <source>Can see ({x}, {y})</source>
        <translation>能看见 ({x}, {y})</translation>
    </message>
    <message>
        <source>True if the point is in range, within the cone of view, and not behind an obstacle.</source>
        <translation>该点在范围和视锥之内，且没有被障碍物挡住时成立。</translation>
    </message>
    <message>
        <source>Has line of sight between positions</source>
        <translation>两点之间没有遮挡</translation>
    </message>
    <message>
        <source>Nothing is between ({fromX}, {fromY}) and ({toX}, {toY})</source>
        <translation>({fromX}, {fromY}) 和 ({toX}, {toY}) 之间没有遮挡</translation>
    </message>
    <message>
        <source>True if no obstacle is on the line. Range and cone of view play no part.</source>
        <translation>连线上没有障碍物时成立。与范围和视锥无关。</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>The X at which the last ray hit, or else that of its end.</source>
        <translation>上一条射线命中处的 X，未命中则为其终点的 X。</translation>
    </message>
    <message>
        <source>The Y at which the last ray hit, or else that of its end.</source>
        <translation>上一条射线命中处的 Y，未命中则为其终点的 Y。</translation>
    </message>
    <message>
        <source>How far the last ray went, in pixels.</source>
        <translation>上一条射线走了多少像素。</translation>
    </message>
    <message>
        <source>The direction straight out of the surface that the last ray hit.</source>
        <translation>垂直于上一条射线所命中表面、朝外的方向。</translation>
    </message>
    <message>
        <source>The direction in which the last ray would bounce off.</source>
        <translation>上一条射线反射出去的方向。</translation>
    </message>
    <message>
        <source>The UID of what the last ray hit, or -1.</source>
        <translation>上一条射线命中的实例的 UID，没有则为 -1。</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>发射射线</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>从 ({fromX}, {fromY}) 向 ({toX}, {toY}) 发射射线</translation>
    </message>
    <message>
        <source>Finds the first obstacle on a line, for “Ray hit something”, HitX and HitY. Range and cone of view play no part.</source>
        <translation>找出直线上的第一个障碍物，供“射线命中”、HitX 和 HitY 使用。与范围和视锥无关。</translation>
    </message>
    <message>
        <source>Ray hit something</source>
        <translation>射线命中</translation>
    </message>
    <message>
        <source>The ray hit something</source>
        <translation>射线命中了某物</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” met an obstacle.</source>
        <translation>上一次“发射射线”遇到了障碍物时成立。</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Tells whether it can see something, or a wall is in between: for guards and lasers.</source>
        <translation>判断它能看见某物，还是中间隔着墙：适合守卫和激光。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>How far it sees, in pixels.</source>
        <translation>它能看多远，单位为像素。</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>设置范围</translation>
    </message>
    <message>
        <source>Cone of view</source>
        <translation>视锥</translation>
    </message>
    <message>
        <source>How wide it sees, in degrees around the way that it faces. 360 is all round. Mirroring it turns the cone round.</source>
        <translation>以朝向为中心，它能看到的角度范围。360 表示全方位。镜像后视锥也会掉转。</translation>
    </message>
    <message>
        <source>Set cone of view</source>
        <translation>设置视锥</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>将范围设为 {value}</translation>
    </message>
    <message>
        <source>Set cone of view to {value} degrees</source>
        <translation>将视锥设为 {value} 度</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>Item number, from 0</source>
        <translation>项的序号，从 0 算起</translation>
    </message>
    <message>
        <source>A list grew to more than {0} items, so the game was stopped.</source>
        <translation>有列表超过了 {0} 项，因此游戏已停止。</translation>
    </message>
    <message>
        <source>Select item</source>
        <translation>选中项</translation>
    </message>
    <message>
        <source>Select item {index}</source>
        <translation>选中第 {index} 项</translation>
    </message>
    <message>
        <source>Selects it and scrolls to it, without running On selection changed. -1 selects nothing.</source>
        <translation>选中它并滚动到该处，不触发“选择改变时”。-1 表示不选。</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>添加项</translation>
    </message>
    <message>
        <source>Add item {text}</source>
        <translation>添加项 {text}</translation>
    </message>
    <message>
        <source>Adds it at the end.</source>
        <translation>把它加到末尾。</translation>
    </message>
    <message>
        <source>Insert item</source>
        <translation>插入项</translation>
    </message>
    <message>
        <source>Insert item {text} at {index}</source>
        <translation>在 {index} 处插入项 {text}</translation>
    </message>
    <message>
        <source>Adds it before the item that has this number now.</source>
        <translation>把它加到当前为此序号的项之前。</translation>
    </message>
    <message>
        <source>Set item text</source>
        <translation>设置项的文本</translation>
    </message>
    <message>
        <source>Set item {index} to {text}</source>
        <translation>将第 {index} 项设为 {text}</translation>
    </message>
    <message>
        <source>Changes what one item says.</source>
        <translation>更改某一项的文字。</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>移除项</translation>
    </message>
    <message>
        <source>Remove item {index}</source>
        <translation>移除第 {index} 项</translation>
    </message>
    <message>
        <source>Those after it move up.</source>
        <translation>它后面的项会上移。</translation>
    </message>
    <message>
        <source>Set all items</source>
        <translation>设置所有项</translation>
    </message>
    <message>
        <source>Set the items to the lines of {text}</source>
        <translation>将各项设为 {text} 的各行</translation>
    </message>
    <message>
        <source>Replaces its items with one for each line of a text.</source>
        <translation>替换所有项，文本的每一行成为一项。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove all items</source>
        <translation>移除所有项</translation>
    </message>
    <message>
        <source>Leaves it empty.</source>
        <translation>把它清空。</translation>
    </message>
    <message>
        <source>The number of the selected item, from 0. -1 when there is none.</source>
        <translation>所选项的序号，从 0 算起。没有则为 -1。</translation>
    </message>
    <message>
        <source>What the selected item says.</source>
        <translation>所选项的文字。</translation>
    </message>
    <message>
        <source>How many items it has.</source>
        <translation>它有多少项。</translation>
    </message>
    <message>
        <source>What the item with this number, from 0, says.</source>
        <translation>此序号（从 0 算起）的项的文字。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>The number of the first item that says just this, or -1.</source>
        <translation>第一个文字与此完全相同的项的序号，没有则为 -1。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>On selection changed</source>
        <translation>选择改变时</translation>
    </message>
    <message>
        <source>Runs when the player has chosen another item.</source>
        <translation>玩家选择了另一项时触发。</translation>
    </message>
    <message>
        <source>Compare selected number</source>
        <translation>比较所选序号</translation>
    </message>
    <message>
        <source>The selected number is {op} {value}</source>
        <translation>所选序号 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item has such a number. The first is 0.</source>
        <translation>保留所选项序号符合条件的实例。第一项为 0。</translation>
    </message>
    <message>
        <source>Compare selected text</source>
        <translation>比较所选文本</translation>
    </message>
    <message>
        <source>The selected text is {op} {value}</source>
        <translation>所选文本 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose selected item passes the test. Capitals count.</source>
        <translation>保留所选项符合条件的实例。区分大小写。</translation>
    </message>
    <message>
        <source>Is open</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Keeps a drop-down that is showing its items.</source>
        <translation>保留正在显示各项的下拉列表。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Items for the player to choose one from, in a drop-down or in a box that scrolls.</source>
        <translation>供玩家从中选一个的若干项，显示为下拉列表或可滚动的列表框。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>每行一项。</translation>
    </message>
    <message>
        <source>A drop-down shows only the selected item until it is clicked.</source>
        <translation>下拉列表在被单击之前只显示所选项。</translation>
    </message>
    <message>
        <source>Drop-down</source>
        <translation>下拉列表</translation>
    </message>
    <message>
        <source>List box</source>
        <translation>列表框</translation>
    </message>
    <message>
        <source>Selected item</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>The number of the item that is selected at the start, from 0. -1 for none.</source>
        <translation>开始时选中的项的序号，从 0 算起。-1 表示不选。</translation>
    </message>
</context>
<context>
    <name>Math</name>
    <message>
        <source>Math</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Yes: the number 1.</source>
        <translation>是：数字 1。</translation>
    </message>
    <message>
        <source>No: the number 0.</source>
        <translation>否：数字 0。</translation>
    </message>
    <message>
        <source>3.14159…</source>
        <translation>3.14159…</translation>
    </message>
    <message>
        <source>Greater than any number.</source>
        <translation>比任何数都大。</translation>
    </message>
    <message>
        <source>The number without its minus sign.</source>
        <translation>去掉负号后的数。</translation>
    </message>
    <message>
        <source>-1 for a negative number, 1 for a positive one, else 0.</source>
        <translation>负数为 -1，正数为 1，否则为 0。</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>最接近的整数。</translation>
    </message>
    <message>
        <source>Rounded down to a whole number.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounded up to a whole number.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>e raised to this power.</source>
        <translation>以 e 为底的幂。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然对数。</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>以 10 为底的对数。</translation>
    </message>
    <message>
        <source>The lowest of the numbers.</source>
        <translation>这些数中最小的。</translation>
    </message>
    <message>
        <source>The highest of the numbers.</source>
        <translation>这些数中最大的。</translation>
    </message>
    <message>
        <source>The number, kept between two limits.</source>
        <translation>把数限制在上下限之间。</translation>
    </message>
    <message>
        <source>Part of the way from one number to another: 0 gives the first and 1 the second.</source>
        <translation>按比例取两个数之间的值：0 得到第一个数，1 得到第二个数。</translation>
    </message>
    <message>
        <source>A color, from its red, green and blue, each from 0 to 255.</source>
        <translation>由红、绿、蓝（各为 0 到 255）组成的颜色。</translation>
    </message>
    <message>
        <source>Angles and distances</source>
        <translation>角度和距离</translation>
    </message>
    <message>
        <source>The distance between two points.</source>
        <translation>两点之间的距离。</translation>
    </message>
    <message>
        <source>The direction from the first point to the second, from -180 to 180 degrees.</source>
        <translation>从第一个点指向第二个点的方向，范围为 -180 到 180 度。</translation>
    </message>
    <message>
        <source>How far apart two angles are, from 0 to 180 degrees.</source>
        <translation>两个角度相差多少，范围为 0 到 180 度。</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>角的正弦，角以度为单位。</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>角的余弦，角以度为单位。</translation>
    </message>
    <message>
        <source>The tangent of an angle in degrees.</source>
        <translation>角的正切，角以度为单位。</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this sine.</source>
        <translation>正弦为此值的角，以度为单位。</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this cosine.</source>
        <translation>余弦为此值的角，以度为单位。</translation>
    </message>
    <message>
        <source>The angle, in degrees, that has this tangent.</source>
        <translation>正切为此值的角，以度为单位。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Any number from 0 up to, but not including, this one.</source>
        <translation>从 0 到此数（不含）之间的任意数。</translation>
    </message>
    <message>
        <source>Any number from the first up to, but not including, the second.</source>
        <translation>从第一个数到第二个数（不含）之间的任意数。</translation>
    </message>
    <message>
        <source>One of the values, by chance.</source>
        <translation>从这些值中随机取一个。</translation>
    </message>
    <message>
        <source>How far a number is along the way from one to another: the reverse of lerp.</source>
        <translation>一个数在两数之间所处的比例：lerp 的逆运算。</translation>
    </message>
    <message>
        <source>The first number, moved toward the second by at most a step.</source>
        <translation>让第一个数朝第二个数靠近，最多移动一个步长。</translation>
    </message>
    <message>
        <source>The number, brought round into the range from the lowest up to, but not including, the highest.</source>
        <translation>把数绕回到最小值至最大值（不含）的范围内。</translation>
    </message>
    <message>
        <source>Rounded to so many decimals.</source>
        <translation>四舍五入到指定的小数位数。</translation>
    </message>
    <message>
        <source>One of the 32 binary digits of a whole number, counting from 0 for the last.</source>
        <translation>整数的 32 个二进制位中的一位，最低位为第 0 位。</translation>
    </message>
    <message>
        <source>The whole number, with one of its 32 binary digits set to 0 or 1.</source>
        <translation>把整数的 32 个二进制位中的一位设为 0 或 1 后的结果。</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>A color that can be seen through: alpha is from 0, clear, to 255.</source>
        <translation>可以透明的颜色：alpha 从 0（完全透明）到 255。</translation>
    </message>
    <message>
        <source>A color, from its place on the color wheel in degrees, and its saturation and lightness from 0 to 100.</source>
        <translation>由色相（色环上的度数）以及饱和度、亮度（0 到 100）确定的颜色。</translation>
    </message>
    <message>
        <source>Part of the way from one angle to another, the shorter way round.</source>
        <translation>沿较近的方向，按比例取两个角度之间的角度。</translation>
    </message>
    <message>
        <source>The first angle, turned toward the second by at most a step.</source>
        <translation>让第一个角度朝第二个角度转动，最多转一个步长。</translation>
    </message>
    <message>
        <source>A whole number from the first to the second, both included: randomint(1, 6) throws a die.</source>
        <translation>从第一个数到第二个数（含两端）的随机整数：randomint(1, 6) 相当于掷骰子。</translation>
    </message>
    <message>
        <source>Set random seed</source>
        <translation>设置随机种子</translation>
    </message>
    <message>
        <source>Set the random seed to {seed}</source>
        <translation>将随机种子设为 {seed}</translation>
    </message>
    <message>
        <source>After the same seed, the same random numbers come in the same order: for a daily puzzle.</source>
        <translation>种子相同，随机数及其顺序就相同：适合每日谜题。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>MembersDialog</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>There are no objects to choose from yet.</source>
        <translation>还没有可供选择的对象。</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>中</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Where the player points and clicks.</source>
        <translation>玩家指向和单击的位置。</translation>
    </message>
    <message>
        <source>On click</source>
        <translation>单击时</translation>
    </message>
    <message>
        <source>On {button} button pressed</source>
        <translation>按下 {button} 键时</translation>
    </message>
    <message>
        <source>Runs once when the button goes down, anywhere.</source>
        <translation>在任意位置按下按钮时触发一次。</translation>
    </message>
    <message>
        <source>On button released</source>
        <translation>松开按钮时</translation>
    </message>
    <message>
        <source>On {button} button released</source>
        <translation>松开 {button} 键时</translation>
    </message>
    <message>
        <source>Runs once when the button comes back up.</source>
        <translation>按钮弹起时触发一次。</translation>
    </message>
    <message>
        <source>On object clicked</source>
        <translation>单击对象时</translation>
    </message>
    <message>
        <source>On {object} clicked with the {button} button</source>
        <translation>用 {button} 键单击 {object} 时</translation>
    </message>
    <message>
        <source>Runs once when the button goes down on the object, and picks the instances under the pointer.</source>
        <translation>在对象上按下按钮时触发一次，并选取指针下的实例。</translation>
    </message>
    <message>
        <source>On wheel turned</source>
        <translation>滚轮滚动时</translation>
    </message>
    <message>
        <source>On wheel turned {direction}</source>
        <translation>滚轮向 {direction} 滚动时</translation>
    </message>
    <message>
        <source>Runs each time the wheel turns that way.</source>
        <translation>滚轮每次朝该方向滚动时触发。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Button is down</source>
        <translation>按住按钮</translation>
    </message>
    <message>
        <source>The {button} button is down</source>
        <translation>按住 {button} 键</translation>
    </message>
    <message>
        <source>True for as long as the button is held.</source>
        <translation>按钮被按住期间一直成立。</translation>
    </message>
    <message>
        <source>Is over object</source>
        <translation>悬停在对象上</translation>
    </message>
    <message>
        <source>Is over {object}</source>
        <translation>悬停在 {object} 上</translation>
    </message>
    <message>
        <source>True while the pointer is on the object, and picks the instances under it.</source>
        <translation>指针在对象上时成立，并选取指针下的实例。</translation>
    </message>
    <message>
        <source>The pointer&apos;s X in the layout.</source>
        <translation>指针在场景中的 X。</translation>
    </message>
    <message>
        <source>The pointer&apos;s X on a layer that scrolls in its own way.</source>
        <translation>指针在某个独立滚动的图层上的 X。</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y in the layout.</source>
        <translation>指针在场景中的 Y。</translation>
    </message>
    <message>
        <source>The pointer&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>指针在某个独立滚动的图层上的 Y。</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>pointing hand</source>
        <translation>手形</translation>
    </message>
    <message>
        <source>text bar</source>
        <translation>文本光标</translation>
    </message>
    <message>
        <source>crosshair</source>
        <translation>十字准星</translation>
    </message>
    <message>
        <source>move arrows</source>
        <translation>移动箭头</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>On any click</source>
        <translation>任意键单击时</translation>
    </message>
    <message>
        <source>Runs once when any of the buttons goes down, anywhere.</source>
        <translation>在任意位置按下任一按钮时触发一次。</translation>
    </message>
    <message>
        <source>On double click</source>
        <translation>双击时</translation>
    </message>
    <message>
        <source>On double click with the {button} button</source>
        <translation>用 {button} 键双击时</translation>
    </message>
    <message>
        <source>Runs when the button goes down a second time in the same place within 0.4 seconds. Both presses count as clicks too.</source>
        <translation>0.4 秒内在同一位置第二次按下按钮时触发。两次按下也都算单击。</translation>
    </message>
    <message>
        <source>On object double-clicked</source>
        <translation>双击对象时</translation>
    </message>
    <message>
        <source>On {object} double-clicked with the {button} button</source>
        <translation>用 {button} 键双击 {object} 时</translation>
    </message>
    <message>
        <source>Runs on a double click on the object, and picks the instances under the pointer.</source>
        <translation>在对象上双击时触发，并选取指针下的实例。</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>任一方向</translation>
    </message>
    <message>
        <source>How many notches the wheel has turned in this frame: above 0 for up, and below 0 for down. A touchpad gives fractions.</source>
        <translation>滚轮在这一帧滚动了多少格：向上大于 0，向下小于 0。触控板会给出小数。</translation>
    </message>
    <message>
        <source>On moved</source>
        <translation>移动时</translation>
    </message>
    <message>
        <source>On mouse moved</source>
        <translation>鼠标移动时</translation>
    </message>
    <message>
        <source>Runs each time the pointer moves.</source>
        <translation>指针每次移动时触发。</translation>
    </message>
    <message>
        <source>How far the pointer is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>指针距视野左边缘多远，不受滚动和缩放影响。</translation>
    </message>
    <message>
        <source>How far the pointer is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>指针距视野上边缘多远，不受滚动和缩放影响。</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved to the right in this frame.</source>
        <translation>指针在这一帧向右移动了多少视野像素。</translation>
    </message>
    <message>
        <source>How many pixels of the view the pointer has moved down in this frame.</source>
        <translation>指针在这一帧向下移动了多少视野像素。</translation>
    </message>
    <message>
        <source>Set cursor</source>
        <translation>设置光标</translation>
    </message>
    <message>
        <source>Set the cursor to {cursor}</source>
        <translation>将光标设为 {cursor}</translation>
    </message>
    <message>
        <source>Changes what the pointer looks like while it is over the game, or hides it.</source>
        <translation>改变指针在游戏上方时的样子，或隐藏它。</translation>
    </message>
    <message>
        <source>Use object as cursor</source>
        <translation>用对象作光标</translation>
    </message>
    <message>
        <source>Use {object} as the cursor</source>
        <translation>用 {object} 作光标</translation>
    </message>
    <message>
        <source>Hides the cursor, and keeps the first picked instance at the pointer instead, until that is gone or another cursor is set.</source>
        <translation>隐藏光标，改让第一个被选取的实例跟随指针，直到它消失或设置了其他光标。</translation>
    </message>
</context>
<context>
    <name>MoveTo</name>
    <message>
        <source>Move To cannot hold more than {0} waypoints.</source>
        <translation>“移动到”最多只能有 {0} 个路点。</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>旋转速度</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>设置旋转速度</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>将旋转速度设为 {value}</translation>
    </message>
    <message>
        <source>How fast it changes course, in degrees per second. With 0 it heads straight for each point.</source>
        <translation>它改变方向的快慢，单位为度/秒。为 0 时径直朝每个点前进。</translation>
    </message>
    <message>
        <source>Stop on solids</source>
        <translation>遇固体停止</translation>
    </message>
    <message>
        <source>Set stop on solids</source>
        <translation>设置遇固体停止</translation>
    </message>
    <message>
        <source>Ends the journey at the first solid in its way. Otherwise it passes through them.</source>
        <translation>遇到第一个挡路的固体就结束行程。否则它会穿过固体。</translation>
    </message>
    <message>
        <source>After its other waypoints</source>
        <translation>排在其他路点之后</translation>
    </message>
    <message>
        <source>Move to position</source>
        <translation>移动到位置</translation>
    </message>
    <message>
        <source>Move to ({x}, {y})</source>
        <translation>移动到 ({x}, {y})</translation>
    </message>
    <message>
        <source>Sends it to a point. “Wait for previous actions” waits until it has arrived or stopped.</source>
        <translation>让它前往某一点。“等待之前的动作”会等到它到达或停下。</translation>
    </message>
    <message>
        <source>Move to object</source>
        <translation>移动到对象</translation>
    </message>
    <message>
        <source>Move to {object}</source>
        <translation>移动到 {object}</translation>
    </message>
    <message>
        <source>Sends it to where another object is now. To chase that, repeat this in every frame.</source>
        <translation>让它前往另一个对象当前所在的位置。要追逐对方，请每帧重复执行。</translation>
    </message>
    <message>
        <source>Stops it where it is, and forgets its waypoints.</source>
        <translation>让它停在原地，并清除它的路点。</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>到达时</translation>
    </message>
    <message>
        <source>Runs when it has come to the end of its journey.</source>
        <translation>它走完行程时触发。</translation>
    </message>
    <message>
        <source>On waypoint reached</source>
        <translation>到达路点时</translation>
    </message>
    <message>
        <source>Runs at each point that it was sent to, the last one too.</source>
        <translation>每到达一个指定的点就触发，包括最后一个。</translation>
    </message>
    <message>
        <source>On hit solid</source>
        <translation>撞到固体时</translation>
    </message>
    <message>
        <source>Runs when a solid has ended its journey. It needs “Stop on solids”.</source>
        <translation>行程因固体而结束时触发。需要开启“遇固体停止”。</translation>
    </message>
    <message>
        <source>Changes its speed for the moment, from which it speeds up again. To keep it slow, set its max speed.</source>
        <translation>改变它此刻的速度，之后它会重新加速。要让它一直慢行，请设置最大速度。</translation>
    </message>
    <message>
        <source>The X of the point that it is heading for. With none, its own.</source>
        <translation>它正前往的点的 X。没有则为它自己的 X。</translation>
    </message>
    <message>
        <source>The Y of the point that it is heading for. With none, its own.</source>
        <translation>它正前往的点的 Y。没有则为它自己的 Y。</translation>
    </message>
    <message>
        <source>How many points it has yet to reach.</source>
        <translation>它还有多少个点没到达。</translation>
    </message>
    <message>
        <source>Move To</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Travels to the points that events send it to, speeding up and slowing down on the way.</source>
        <translation>前往事件指定的各个点，途中会加速和减速。</translation>
    </message>
    <message>
        <source>Set stop on solids to {value}</source>
        <translation>将遇固体停止设为 {value}</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the grid, Esc cancels.</source>
        <translation>X %1，Y %2。Shift 锁定方向，Alt 忽略网格，Esc 取消。</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Esc cancels.</source>
        <translation>X %1，Y %2。Shift 锁定方向，Esc 取消。</translation>
    </message>
    <message>
        <source>Duplicate instances</source>
        <translation>创建实例副本</translation>
    </message>
    <message>
        <source>Move instances</source>
        <translation>移动实例</translation>
    </message>
    <message>
        <source>X %1, Y %2. Shift keeps to one axis, Alt ignores the guides, Esc cancels.</source>
        <translation>X %1，Y %2。Shift 锁定方向，Alt 忽略参考线，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>Movement</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>将速度设为 {value}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>设置加速度</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>将加速度设为 {value}</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>设置重力</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>将重力设为 {value}</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>设置角度</translation>
    </message>
    <message>
        <source>The arrow keys move it. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>用方向键移动它。要用其他按键或用于敌人，请关闭此项并使用“模拟操控”。</translation>
    </message>
    <message>
        <source>all solids but those tagged</source>
        <translation>不带这些标签的固体</translation>
    </message>
    <message>
        <source>only the solids tagged</source>
        <translation>仅带这些标签的固体</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>阻挡它的固体</translation>
    </message>
    <message>
        <source>Whether the tags name the solids that it passes through, or the only ones that stop it.</source>
        <translation>这些标签指的是它能穿过的固体，还是仅有的能挡住它的固体。</translation>
    </message>
    <message>
        <source>Words with spaces between. A solid is tagged if its Solid behavior has any of them.</source>
        <translation>用空格隔开的词。固体行为带有其中任何一个，就算带标签。</translation>
    </message>
    <message>
        <source>Choose which solids stop it</source>
        <translation>选择哪些固体能挡住它</translation>
    </message>
    <message>
        <source>Be stopped by {mode} {tags}</source>
        <translation>会被 {mode} 挡住：{tags}</translation>
    </message>
    <message>
        <source>Lets it pass through some solids, by the tags of their Solid behavior: a ghost, or a door for one team.</source>
        <translation>按固体行为的标签，让它穿过某些固体：幽灵，或只让一方通过的门。</translation>
    </message>
    <message>
        <source>Pixels per second to the right. Below 0 is to the left.</source>
        <translation>向右的速度，单位为像素/秒。小于 0 为向左。</translation>
    </message>
    <message>
        <source>Pixels per second downward. Below 0 is upward.</source>
        <translation>向下的速度，单位为像素/秒。小于 0 为向上。</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is, and keeps its speed for later.</source>
        <translation>关闭时它停在原地，速度留待之后继续使用。</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>设置最大速度</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>将最大速度设为 {value}</translation>
    </message>
    <message>
        <source>The fastest that it goes, in pixels per second.</source>
        <translation>它最快能有多快，单位为像素/秒。</translation>
    </message>
    <message>
        <source>How much speed it gains in a second, in pixels per second.</source>
        <translation>每秒增加多少速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>减速度</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>设置减速度</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>将减速度设为 {value}</translation>
    </message>
    <message>
        <source>How much speed it loses in a second of braking, in pixels per second.</source>
        <translation>制动时每秒减少多少速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Set whether it turns</source>
        <translation>设置是否转向</translation>
    </message>
    <message>
        <source>Turns the object to face the way that it is going.</source>
        <translation>让对象转向它前进的方向。</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>速度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in pixels per second, passes the test.</source>
        <translation>保留速度（像素/秒）符合条件的实例。</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>像素/秒</translation>
    </message>
    <message>
        <source>Set angle of motion</source>
        <translation>设置运动角度</translation>
    </message>
    <message>
        <source>Set angle of motion to {angle}</source>
        <translation>将运动角度设为 {angle}</translation>
    </message>
    <message>
        <source>On step</source>
        <translation>每步移动后</translation>
    </message>
    <message>
        <source>Runs after each step, when it moves in steps. Test for overlaps here, and it cannot skip a thin wall.</source>
        <translation>分步移动时，每一步之后触发。在这里检查重叠，它就不会跳过薄墙。</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>停止分步</translation>
    </message>
    <message>
        <source>Leaves out the rest of this frame&apos;s steps, so that it stays at what it has hit.</source>
        <translation>略过这一帧剩余的步，让它停在撞到的东西处。</translation>
    </message>
    <message>
        <source>Set velocity X</source>
        <translation>设置 X 速度</translation>
    </message>
    <message>
        <source>Set velocity Y</source>
        <translation>设置 Y 速度</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Sends it the opposite way, at the same speed.</source>
        <translation>让它以相同的速度朝反方向运动。</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>单位为像素/秒，不论方向。</translation>
    </message>
    <message>
        <source>The way that it is going: 0 is right, 90 is down and -90 is up.</source>
        <translation>它前进的方向：0 为右，90 为下，-90 为上。</translation>
    </message>
    <message>
        <source>Is moving</source>
        <translation>正在移动</translation>
    </message>
    <message>
        <source>Keeps the instances that this behavior is moving.</source>
        <translation>保留正被此行为移动的实例。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Takes away all its speed at once.</source>
        <translation>立即把它的速度清零。</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Set arrow keys</source>
        <translation>设置方向键</translation>
    </message>
    <message>
        <source>Simulate control</source>
        <translation>模拟操控</translation>
    </message>
    <message>
        <source>Simulate pressing {control}</source>
        <translation>模拟按下 {control}</translation>
    </message>
    <message>
        <source>Holds a control down for one frame: for other keys, a gamepad or an enemy. Repeat it for as long as it should be held.</source>
        <translation>按住某个操控一帧：用于其他按键、手柄或敌人。需要按多久，就重复执行多久。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Set ignoring input</source>
        <translation>设置忽略输入</translation>
    </message>
    <message>
        <source>Set ignoring input to {ignoring}</source>
        <translation>将忽略输入设为 {ignoring}</translation>
    </message>
    <message>
        <source>While it ignores input, neither keys nor simulated controls steer it, but it goes on moving.</source>
        <translation>忽略输入时，按键和模拟操控都无法控制它，但它会继续运动。</translation>
    </message>
    <message>
        <source>Ignoring</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Is ignoring input</source>
        <translation>正在忽略输入</translation>
    </message>
    <message>
        <source>Keeps the instances that were told to ignore their controls.</source>
        <translation>保留被设为忽略操控的实例。</translation>
    </message>
    <message>
        <source>Set turning to {value}</source>
        <translation>将转向设为 {value}</translation>
    </message>
    <message>
        <source>Set velocity X to {value}</source>
        <translation>将 X 速度设为 {value}</translation>
    </message>
    <message>
        <source>Set velocity Y to {value}</source>
        <translation>将 Y 速度设为 {value}</translation>
    </message>
    <message>
        <source>Set arrow keys to {value}</source>
        <translation>将方向键设为 {value}</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Obstacles</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>What is in its way, besides the objects that the action “Add obstacle” names.</source>
        <translation>除了用“添加障碍物”动作指定的对象，还有什么会挡住它。</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>Only those added</source>
        <translation>仅已添加的</translation>
    </message>
    <message>
        <source>Add obstacle</source>
        <translation>添加障碍物</translation>
    </message>
    <message>
        <source>Add {object} as an obstacle</source>
        <translation>将 {object} 添加为障碍物</translation>
    </message>
    <message>
        <source>Every instance of it is then in the way, for all instances of this object, later ones too.</source>
        <translation>之后它的每个实例都会挡住此对象的所有实例，包括以后创建的。</translation>
    </message>
    <message>
        <source>Clear obstacles</source>
        <translation>清空障碍物</translation>
    </message>
    <message>
        <source>Clear the added obstacles</source>
        <translation>清空已添加的障碍物</translation>
    </message>
    <message>
        <source>Undoes every “Add obstacle”, for all instances of this object.</source>
        <translation>为此对象的所有实例撤销每一次“添加障碍物”。</translation>
    </message>
</context>
<context>
    <name>NewObjectDialog</name>
    <message>
        <source>New object</source>
        <translation>新建对象</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>NinePatch</name>
    <message>
        <source>Left margin</source>
        <translation>左边距</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its left border.</source>
        <translation>图像中有多少像素属于左边框。</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>右边距</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its right border.</source>
        <translation>图像中有多少像素属于右边框。</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>上边距</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its top border.</source>
        <translation>图像中有多少像素属于上边框。</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>下边距</translation>
    </message>
    <message>
        <source>How many of the image&apos;s pixels make up its bottom border.</source>
        <translation>图像中有多少像素属于下边框。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>How the borders cover the way from corner to corner.</source>
        <translation>边框如何铺满角与角之间。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>How the middle of the image covers the inside.</source>
        <translation>图像的中间部分如何铺满内部。</translation>
    </message>
    <message>
        <source>Leave empty</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>Image scale</source>
        <translation>图像缩放</translation>
    </message>
    <message>
        <source>Enlarges the corners and borders: 2 makes them twice as thick.</source>
        <translation>放大四角和边框：2 表示两倍粗。</translation>
    </message>
    <message>
        <source>Set image scale</source>
        <translation>设置图像缩放</translation>
    </message>
    <message>
        <source>Set image scale to {value}</source>
        <translation>将图像缩放设为 {value}</translation>
    </message>
    <message>
        <source>9-patch</source>
        <translation>九宫格</translation>
    </message>
    <message>
        <source>A picture whose corners keep their shape at any size: a panel, a speech bubble, a platform.</source>
        <translation>无论多大，四角都不变形的图片：面板、对话气泡、平台。</translation>
    </message>
</context>
<context>
    <name>ObjectForm</name>
    <message>
        <source>%1 instances</source>
        <translation>%1 个实例</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>未知对象</translation>
    </message>
    <message>
        <source>Of different objects</source>
        <translation>属于不同对象</translation>
    </message>
    <message>
        <source>There is no object “%1”. Choose another, or delete this from the layout.</source>
        <translation>对象“%1”不存在。请另选一个，或从场景中删除此实例。</translation>
    </message>
    <message>
        <source>Select instances of just one object to see its other properties.</source>
        <translation>只选中同一对象的实例，才能看到其他属性。</translation>
    </message>
    <message>
        <source>Editing the object</source>
        <translation>正在编辑对象</translation>
    </message>
    <message>
        <source>Unknown kind</source>
        <translation>未知种类</translation>
    </message>
    <message>
        <source>This version of Topple does not know the kind “%1”. Choose another, or update Topple.</source>
        <translation>此版本的 Topple 不认识种类“%1”。请另选一个，或更新 Topple。</translation>
    </message>
    <message>
        <source>Placement of this instance</source>
        <translation>此实例的摆放</translation>
    </message>
    <message>
        <source>Placement of these instances</source>
        <translation>这些实例的摆放</translation>
    </message>
    <message>
        <source>Reset to the object&apos;s value</source>
        <translation>重置为对象的值</translation>
    </message>
    <message>
        <source>Apply to object</source>
        <translation>应用到对象</translation>
    </message>
    <message>
        <source>This version of Topple does not know the behavior “%1”. Remove it, or update Topple.</source>
        <translation>此版本的 Topple 不认识行为“%1”。请移除它，或更新 Topple。</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>This body has a mass of %1.</source>
        <translation>这个刚体的质量为 %1。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Add a variable to give each %1 a value of its own, such as its health.</source>
        <translation>添加变量，让每个 %1 都有自己的值，例如生命值。</translation>
    </message>
    <message>
        <source>To edit the points, double-click the instance on the layout.</source>
        <translation>要编辑这些点，请在场景中双击该实例。</translation>
    </message>
    <message>
        <source>Nothing can push a body of this type.</source>
        <translation>这种类型的刚体不会被推动。</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself, for events to use.</source>
        <translation>它不放在场景中。游戏会自动创建一个，供事件使用。</translation>
    </message>
    <message>
        <source>Add a behavior to give it to every member.</source>
        <translation>添加行为，每个成员都会得到它。</translation>
    </message>
    <message>
        <source>Add a behavior to make it run, fall, fade or block the way.</source>
        <translation>添加行为，让它奔跑、下落、淡出或挡路。</translation>
    </message>
    <message>
        <source>Add a variable to give each member a value of its own, such as its health.</source>
        <translation>添加变量，让每个成员都有自己的值，例如生命值。</translation>
    </message>
    <message>
        <source>Go back to the family&apos;s settings</source>
        <translation>恢复为家族的设置</translation>
    </message>
    <message>
        <source>From the family %1, but %2 has settings of its own.</source>
        <translation>来自家族 %1，但 %2 有自己的设置。</translation>
    </message>
    <message>
        <source>From the family %1. A change here gives %2 settings of its own.</source>
        <translation>来自家族 %1。在这里更改后，%2 就会有自己的设置。</translation>
    </message>
    <message>
        <source>From the family %1, which %2 is in.</source>
        <translation>来自 %2 所在的家族 %1。</translation>
    </message>
    <message>
        <source>Give it a body of its own</source>
        <translation>让它有自己的刚体</translation>
    </message>
    <message>
        <source>Variables from %1</source>
        <translation>来自 %1 的变量</translation>
    </message>
    <message>
        <source>Reset to the family&apos;s value</source>
        <translation>重置为家族的值</translation>
    </message>
    <message>
        <source>What they all have</source>
        <translation>共有的内容</translation>
    </message>
</context>
<context>
    <name>ObjectPlacer</name>
    <message>
        <source>Place instance</source>
        <translation>放置实例</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>添加对象</translation>
    </message>
    <message>
        <source>Import images</source>
        <translation>导入图像</translation>
    </message>
    <message>
        <source>The clipboard holds no instances. Select some and copy them first.</source>
        <translation>剪贴板中没有实例。请先选中一些并复制。</translation>
    </message>
    <message>
        <source>This cannot be pasted, because the project has no object named “%1”.</source>
        <translation>无法粘贴，因为项目中没有名为“%1”的对象。</translation>
    </message>
    <message>
        <source>Paste instances</source>
        <translation>粘贴实例</translation>
    </message>
    <message>
        <source>“%1” has no instances, so there is nothing to place.</source>
        <translation>“%1”没有实例，因此没有可放置的内容。</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>放置组合体</translation>
    </message>
    <message>
        <source>Added to the project: %1</source>
        <translation>已添加到项目：%1</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>On collision with another object</source>
        <translation>与其他对象碰撞时</translation>
    </message>
    <message>
        <source>On collision with {object}</source>
        <translation>与 {object} 碰撞时</translation>
    </message>
    <message>
        <source>Runs once when the two begin to touch, with just that pair picked.</source>
        <translation>两者开始相碰时触发一次，并只选取这一对。</translation>
    </message>
    <message>
        <source>Is overlapping another object</source>
        <translation>与其他对象正在重叠</translation>
    </message>
    <message>
        <source>Is overlapping {object}</source>
        <translation>与 {object} 正在重叠</translation>
    </message>
    <message>
        <source>True for as long as they overlap. Physics bodies rest a hair apart: for those, use “Is touching”.</source>
        <translation>两者重叠期间一直成立。刚体静止时彼此留有细缝：对它们请用“正在接触”。</translation>
    </message>
    <message>
        <source>Contains point</source>
        <translation>包含点</translation>
    </message>
    <message>
        <source>Contains the point ({x}, {y})</source>
        <translation>包含点 ({x}, {y})</translation>
    </message>
    <message>
        <source>Keeps the instances that cover a point.</source>
        <translation>保留覆盖某一点的实例。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Set color</source>
        <translation>设置颜色</translation>
    </message>
    <message>
        <source>Set color to {color}</source>
        <translation>将颜色设为 {color}</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP or SVG picture. Without one, it is drawn in a plain color.</source>
        <translation>PNG、JPEG、WebP 或 SVG 图片。没有图片时用纯色绘制。</translation>
    </message>
    <message>
        <source>From 0, clear, to 100, solid.</source>
        <translation>从 0（完全透明）到 100（不透明）。</translation>
    </message>
    <message>
        <source>Is visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Keeps the instances that are not hidden.</source>
        <translation>保留没有隐藏的实例。</translation>
    </message>
    <message>
        <source>Compare opacity</source>
        <translation>比较不透明度</translation>
    </message>
    <message>
        <source>Opacity is {op} {value}</source>
        <translation>不透明度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose opacity passes the test.</source>
        <translation>保留不透明度符合条件的实例。</translation>
    </message>
    <message>
        <source>Set visible</source>
        <translation>设置可见</translation>
    </message>
    <message>
        <source>Set visible to {visible}</source>
        <translation>将可见设为 {visible}</translation>
    </message>
    <message>
        <source>Shows or hides it. A hidden instance still collides.</source>
        <translation>显示或隐藏它。隐藏的实例仍会碰撞。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Set opacity</source>
        <translation>设置不透明度</translation>
    </message>
    <message>
        <source>Set opacity to {opacity}</source>
        <translation>将不透明度设为 {opacity}</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Layer and order</source>
        <translation>图层和顺序</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>移到最前</translation>
    </message>
    <message>
        <source>Move to the front of its layer</source>
        <translation>移到所在图层的最前面</translation>
    </message>
    <message>
        <source>Draws it over everything else on its layer.</source>
        <translation>把它画在同一图层的其他内容之上。</translation>
    </message>
    <message>
        <source>Move to back</source>
        <translation>移到最后</translation>
    </message>
    <message>
        <source>Move to the back of its layer</source>
        <translation>移到所在图层的最后面</translation>
    </message>
    <message>
        <source>Draws it under everything else on its layer.</source>
        <translation>把它画在同一图层的其他内容之下。</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Move to layer {layer}</source>
        <translation>移到图层 {layer}</translation>
    </message>
    <message>
        <source>Puts it at the front of another layer.</source>
        <translation>把它放到另一个图层的最前面。</translation>
    </message>
    <message>
        <source>Picking</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>A number that only this instance has, and that never changes.</source>
        <translation>此实例独有且永不改变的编号。</translation>
    </message>
    <message>
        <source>Its place among this object&apos;s instances, from 0 for the oldest.</source>
        <translation>它在此对象各实例中的序号，最早的为 0。</translation>
    </message>
    <message>
        <source>How many instances there are.</source>
        <translation>共有多少个实例。</translation>
    </message>
    <message>
        <source>How many instances the conditions have kept.</source>
        <translation>条件保留了多少个实例。</translation>
    </message>
    <message>
        <source>Pick by UID</source>
        <translation>按 UID 选取</translation>
    </message>
    <message>
        <source>Pick the one with UID {uid}</source>
        <translation>选取 UID 为 {uid} 的实例</translation>
    </message>
    <message>
        <source>Keeps only the instance with this UID.</source>
        <translation>只保留具有此 UID 的实例。</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Pick nearest or furthest</source>
        <translation>选取最近或最远的</translation>
    </message>
    <message>
        <source>Pick the one {which} ({x}, {y})</source>
        <translation>选取离 ({x}, {y}) {which} 的实例</translation>
    </message>
    <message>
        <source>Keeps only the instance nearest to a point, or furthest from it.</source>
        <translation>只保留离某一点最近或最远的实例。</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>哪一个</translation>
    </message>
    <message>
        <source>nearest to</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>furthest from</source>
        <translation>最远</translation>
    </message>
    <message>
        <source>Whether it is shown at the start. A hidden instance still collides.</source>
        <translation>开始时是否显示。隐藏的实例仍会碰撞。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>The point that X and Y place and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right.</source>
        <translation>X 和 Y 所指的点，也是它的旋转中心：(0, 0) 为左上角，(1, 1) 为右下角。</translation>
    </message>
    <message>
        <source>Create and destroy</source>
        <translation>创建和销毁</translation>
    </message>
    <message>
        <source>On created</source>
        <translation>创建时</translation>
    </message>
    <message>
        <source>Runs for each new instance, those placed in the layout too.</source>
        <translation>每个新实例都会触发，包括放置在场景中的。</translation>
    </message>
    <message>
        <source>On destroyed</source>
        <translation>销毁时</translation>
    </message>
    <message>
        <source>Runs for an instance as it is destroyed, while it can still be read.</source>
        <translation>实例被销毁时触发，此时仍可读取它。</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Removes it from the game.</source>
        <translation>把它从游戏中移除。</translation>
    </message>
    <message>
        <source>Spawn another object</source>
        <translation>生成其他对象</translation>
    </message>
    <message>
        <source>Spawn {object}</source>
        <translation>生成 {object}</translation>
    </message>
    <message>
        <source>The color that it has when it has no image.</source>
        <translation>没有图像时它的颜色。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Pixels from the layout&apos;s left edge.</source>
        <translation>距场景左边缘的像素数。</translation>
    </message>
    <message>
        <source>Pixels down from the layout&apos;s top edge.</source>
        <translation>从场景上边缘向下的像素数。</translation>
    </message>
    <message>
        <source>The X of its leftmost point.</source>
        <translation>它最左端的 X。</translation>
    </message>
    <message>
        <source>The Y of its highest point.</source>
        <translation>它最高点的 Y。</translation>
    </message>
    <message>
        <source>The X of its rightmost point.</source>
        <translation>它最右端的 X。</translation>
    </message>
    <message>
        <source>The Y of its lowest point.</source>
        <translation>它最低点的 Y。</translation>
    </message>
    <message>
        <source>Compare X</source>
        <translation>比较 X</translation>
    </message>
    <message>
        <source>X is {op} {value}</source>
        <translation>X {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose X passes the test. X grows to the right.</source>
        <translation>保留 X 符合条件的实例。X 向右增大。</translation>
    </message>
    <message>
        <source>Compare Y</source>
        <translation>比较 Y</translation>
    </message>
    <message>
        <source>Y is {op} {value}</source>
        <translation>Y {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose Y passes the test. Y grows downward.</source>
        <translation>保留 Y 符合条件的实例。Y 向下增大。</translation>
    </message>
    <message>
        <source>Is on screen</source>
        <translation>在屏幕上</translation>
    </message>
    <message>
        <source>Keeps the instances that are at least partly in view.</source>
        <translation>保留至少有一部分在视野内的实例。</translation>
    </message>
    <message>
        <source>Is outside layout</source>
        <translation>在场景外</translation>
    </message>
    <message>
        <source>Is outside the layout</source>
        <translation>在场景之外</translation>
    </message>
    <message>
        <source>Keeps the instances that have wholly left the layout.</source>
        <translation>保留已完全离开场景的实例。</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>设置位置</translation>
    </message>
    <message>
        <source>Set position to ({x}, {y})</source>
        <translation>将位置设为 ({x}, {y})</translation>
    </message>
    <message>
        <source>Moves it there at once. A physics body keeps its velocity.</source>
        <translation>立即把它移到那里。刚体会保持原有速度。</translation>
    </message>
    <message>
        <source>Set X</source>
        <translation>设置 X</translation>
    </message>
    <message>
        <source>Set X to {x}</source>
        <translation>将 X 设为 {x}</translation>
    </message>
    <message>
        <source>Moves it left or right at once.</source>
        <translation>立即左右移动它。</translation>
    </message>
    <message>
        <source>Set Y</source>
        <translation>设置 Y</translation>
    </message>
    <message>
        <source>Set Y to {y}</source>
        <translation>将 Y 设为 {y}</translation>
    </message>
    <message>
        <source>Moves it up or down at once.</source>
        <translation>立即上下移动它。</translation>
    </message>
    <message>
        <source>Set position to another object</source>
        <translation>设为其他对象的位置</translation>
    </message>
    <message>
        <source>Set position to {object}</source>
        <translation>将位置设到 {object} 处</translation>
    </message>
    <message>
        <source>Distance in pixels</source>
        <translation>距离（像素）</translation>
    </message>
    <message>
        <source>Move forward</source>
        <translation>向前移动</translation>
    </message>
    <message>
        <source>Move forward {distance} pixels</source>
        <translation>向前移动 {distance} 像素</translation>
    </message>
    <message>
        <source>Moves it in the direction of its angle.</source>
        <translation>让它沿自己的角度移动。</translation>
    </message>
    <message>
        <source>Move at angle</source>
        <translation>按角度移动</translation>
    </message>
    <message>
        <source>Move {distance} pixels at {angle}</source>
        <translation>沿角度 {angle} 移动 {distance} 像素</translation>
    </message>
    <message>
        <source>Moves it in any direction: 0 is right, 90 is down and -90 is up.</source>
        <translation>让它朝任意方向移动：0 为右，90 为下，-90 为上。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is mirrored.</source>
        <translation>单位为像素。镜像时为负数。</translation>
    </message>
    <message>
        <source>Compare width</source>
        <translation>比较宽度</translation>
    </message>
    <message>
        <source>Width is {op} {value}</source>
        <translation>宽度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose width passes the test.</source>
        <translation>保留宽度符合条件的实例。</translation>
    </message>
    <message>
        <source>Compare height</source>
        <translation>比较高度</translation>
    </message>
    <message>
        <source>Height is {op} {value}</source>
        <translation>高度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose height passes the test.</source>
        <translation>保留高度符合条件的实例。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In pixels. A physics body changes size, and mass, with it.</source>
        <translation>单位为像素。刚体的大小和质量会随之改变。</translation>
    </message>
    <message>
        <source>Set size</source>
        <translation>设置大小</translation>
    </message>
    <message>
        <source>Set size to {width} by {height}</source>
        <translation>将大小设为 {width} × {height}</translation>
    </message>
    <message>
        <source>Set width</source>
        <translation>设置宽度</translation>
    </message>
    <message>
        <source>Set width to {width}</source>
        <translation>将宽度设为 {width}</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>设置高度</translation>
    </message>
    <message>
        <source>Set height to {height}</source>
        <translation>将高度设为 {height}</translation>
    </message>
    <message>
        <source>Set scale</source>
        <translation>设置缩放</translation>
    </message>
    <message>
        <source>Set scale to {scale}</source>
        <translation>将缩放设为 {scale}</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>1 为对象原本的大小，2 为两倍，0.5 为一半。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Set mirrored</source>
        <translation>设置镜像</translation>
    </message>
    <message>
        <source>Set mirrored to {mirrored}</source>
        <translation>将镜像设为 {mirrored}</translation>
    </message>
    <message>
        <source>Makes it face the other way, left for right.</source>
        <translation>让它左右对调，朝向另一边。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Degrees clockwise from pointing right, from 0 up to 360.</source>
        <translation>从朝右起顺时针的度数，范围为 0 到 360。</translation>
    </message>
    <message>
        <source>Is between angles</source>
        <translation>在两个角度之间</translation>
    </message>
    <message>
        <source>Angle is between {from} and {to}</source>
        <translation>角度在 {from} 到 {to} 之间</translation>
    </message>
    <message>
        <source>Keeps the instances that point into the arc going clockwise from the first angle to the second.</source>
        <translation>保留朝向落在从第一个角度顺时针到第二个角度范围内的实例。</translation>
    </message>
    <message>
        <source>Set angle</source>
        <translation>设置角度</translation>
    </message>
    <message>
        <source>Set angle to {angle}</source>
        <translation>将角度设为 {angle}</translation>
    </message>
    <message>
        <source>0 points right, 90 down and -90 up.</source>
        <translation>0 朝右，90 朝下，-90 朝上。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Rotate clockwise by {angle}</source>
        <translation>顺时针旋转 {angle}</translation>
    </message>
    <message>
        <source>Turns it from where it points now. A negative angle turns it the other way.</source>
        <translation>从当前朝向开始旋转。负角度则反向旋转。</translation>
    </message>
    <message>
        <source>Set angle toward position</source>
        <translation>朝向位置</translation>
    </message>
    <message>
        <source>Point at ({x}, {y})</source>
        <translation>朝向 ({x}, {y})</translation>
    </message>
    <message>
        <source>Turns it to face a point. Mouse.X and Mouse.Y aim it at the pointer.</source>
        <translation>让它转向某一点。用 Mouse.X 和 Mouse.Y 可让它对准指针。</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>设置启用</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Keeps the instances for which this is switched on.</source>
        <translation>保留已开启此项的实例。</translation>
    </message>
    <message>
        <source>Toggle visible</source>
        <translation>切换可见</translation>
    </message>
    <message>
        <source>Hides it if it is shown, and shows it if it is hidden.</source>
        <translation>显示时就隐藏，隐藏时就显示。</translation>
    </message>
    <message>
        <source>Colors it as tinted glass would. White leaves it as it is.</source>
        <translation>像有色玻璃一样给它染色。白色则保持原样。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Its tint, as a color that another object can be given.</source>
        <translation>它的色调，可作为颜色赋给其他对象。</translation>
    </message>
    <message>
        <source>Set tint</source>
        <translation>设置色调</translation>
    </message>
    <message>
        <source>Set tint to {color}</source>
        <translation>将色调设为 {color}</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>How it mixes with what is behind it. Additive glows like fire, Multiply darkens like a shadow, and Screen lightens gently.</source>
        <translation>它如何与后面的内容混合。“相加”像火焰一样发光，“正片叠底”像阴影一样变暗，“滤色”会柔和地提亮。</translation>
    </message>
    <message>
        <source>“normal”, “add”, “multiply” or “screen”.</source>
        <translation>“normal”“add”“multiply”或“screen”。</translation>
    </message>
    <message>
        <source>Set blend mode</source>
        <translation>设置混合模式</translation>
    </message>
    <message>
        <source>While this is off it overlaps nothing, and stops nothing as a Solid. A Physics body has a switch of its own.</source>
        <translation>关闭时它不与任何东西重叠，作为固体也不挡任何东西。刚体另有自己的开关。</translation>
    </message>
    <message>
        <source>Collisions are enabled</source>
        <translation>碰撞已启用</translation>
    </message>
    <message>
        <source>Keeps the instances that can overlap others.</source>
        <translation>保留能与其他实例重叠的实例。</translation>
    </message>
    <message>
        <source>Set collisions enabled</source>
        <translation>设置碰撞启用</translation>
    </message>
    <message>
        <source>Is overlapping at offset</source>
        <translation>偏移后重叠</translation>
    </message>
    <message>
        <source>Would overlap {object} if moved by ({x}, {y})</source>
        <translation>移动 ({x}, {y}) 后会与 {object} 重叠</translation>
    </message>
    <message>
        <source>Looks ahead without moving it: (0, 1) finds the floor under its feet.</source>
        <translation>不移动它，只是提前探测：(0, 1) 可探到它脚下的地面。</translation>
    </message>
    <message>
        <source>Its color, as another object can be given it.</source>
        <translation>它的颜色，可赋给其他对象。</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Its instances come along when the layout changes, instead of vanishing.</source>
        <translation>切换场景时，它的实例会跟着过去，而不是消失。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Several objects that events treat as one.</source>
        <translation>被事件当作一个对象来处理的多个对象。</translation>
    </message>
    <message>
        <source>Pick highest or lowest</source>
        <translation>选取最大或最小的</translation>
    </message>
    <message>
        <source>Pick the one with the {which} {variable}</source>
        <translation>选取 {variable} {which} 的实例</translation>
    </message>
    <message>
        <source>Keeps only the instance whose variable holds the highest number, or the lowest.</source>
        <translation>只保留变量值最大或最小的实例。</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>The name of its object. In a family, that of the member which it is.</source>
        <translation>它所属对象的名称。在家族中，则是对应成员的名称。</translation>
    </message>
    <message>
        <source>Makes a new instance here, or at an image point, at the same angle. The actions after this one apply to the new ones alone.</source>
        <translation>在此处或某个图像点以相同角度创建新实例。之后的动作只作用于新实例。</translation>
    </message>
    <message>
        <source>At image point</source>
        <translation>所在图像点</translation>
    </message>
    <message>
        <source>The name of the layer that it is on.</source>
        <translation>它所在图层的名称。</translation>
    </message>
    <message>
        <source>The number of its layer, from 0 for the one at the back.</source>
        <translation>它所在图层的编号，最后面的图层为 0。</translation>
    </message>
    <message>
        <source>Is on layer</source>
        <translation>在图层上</translation>
    </message>
    <message>
        <source>Is on layer {layer}</source>
        <translation>在图层 {layer} 上</translation>
    </message>
    <message>
        <source>Keeps the instances that are on this layer.</source>
        <translation>保留在此图层上的实例。</translation>
    </message>
    <message>
        <source>Its place in the order of its layer, from 0 at the back, whatever its elevation.</source>
        <translation>它在所在图层中的次序，最后面为 0，与层高无关。</translation>
    </message>
    <message>
        <source>Pick top or bottom</source>
        <translation>选取最上或最下的</translation>
    </message>
    <message>
        <source>Pick the one at the {which}</source>
        <translation>选取 {which} 的实例</translation>
    </message>
    <message>
        <source>Keeps only the instance that is drawn over the others, or the one under them.</source>
        <translation>只保留画在最上面或最下面的实例。</translation>
    </message>
    <message>
        <source>top</source>
        <translation>最上面</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>最下面</translation>
    </message>
    <message>
        <source>Move in front of or behind another object</source>
        <translation>移到其他对象的前面或后面</translation>
    </message>
    <message>
        <source>Move {where} {object}</source>
        <translation>移到 {object} 的 {where}</translation>
    </message>
    <message>
        <source>Puts it on the other&apos;s layer, and draws it just over or just under that one.</source>
        <translation>把它放到对方的图层，紧挨着画在对方之上或之下。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>in front of</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>后面</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>层高</translation>
    </message>
    <message>
        <source>Within a layer, a higher one is always drawn in front of a lower one.</source>
        <translation>在同一图层内，层高较大的总是画在较小的前面。</translation>
    </message>
    <message>
        <source>Compare elevation</source>
        <translation>比较层高</translation>
    </message>
    <message>
        <source>Elevation is {op} {value}</source>
        <translation>层高 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose elevation passes the test.</source>
        <translation>保留层高符合条件的实例。</translation>
    </message>
    <message>
        <source>Set elevation</source>
        <translation>设置层高</translation>
    </message>
    <message>
        <source>Set elevation to {elevation}</source>
        <translation>将层高设为 {elevation}</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words, with spaces between them, by which events can pick it: “boss flying”.</source>
        <translation>用空格隔开的词，事件可以靠它们选取它，例如“首领 飞行”。</translation>
    </message>
    <message>
        <source>Its tags, with spaces between them.</source>
        <translation>它的标签，以空格隔开。</translation>
    </message>
    <message>
        <source>Has tags</source>
        <translation>有标签</translation>
    </message>
    <message>
        <source>Has the tags {tags}</source>
        <translation>有标签 {tags}</translation>
    </message>
    <message>
        <source>Keeps the instances that have all of these tags. Put spaces between them.</source>
        <translation>保留带有所有这些标签的实例。标签之间用空格隔开。</translation>
    </message>
    <message>
        <source>Add tags</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Add the tags {tags}</source>
        <translation>添加标签 {tags}</translation>
    </message>
    <message>
        <source>Gives it these tags too. Put spaces between them.</source>
        <translation>再给它加上这些标签。标签之间用空格隔开。</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>移除标签</translation>
    </message>
    <message>
        <source>Remove the tags {tags}</source>
        <translation>移除标签 {tags}</translation>
    </message>
    <message>
        <source>Takes these tags from it. Put spaces between them.</source>
        <translation>去掉它的这些标签。标签之间用空格隔开。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Trigger once for each instance</source>
        <translation>每个实例只触发一次</translation>
    </message>
    <message>
        <source>Put it last: it keeps each instance only on the first frame on which the other conditions hold for that one.</source>
        <translation>请放在最后：对每个实例，只在其他条件对它成立的第一帧保留它。</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for, at its own time scale.</source>
        <translation>按它自己的时间倍率，这一帧代表的秒数。</translation>
    </message>
    <message>
        <source>Its own time scale, or the game&apos;s if it has none.</source>
        <translation>它自己的时间倍率，没有则为游戏的时间倍率。</translation>
    </message>
    <message>
        <source>Set its own time scale</source>
        <translation>设置自身时间倍率</translation>
    </message>
    <message>
        <source>Set its own time scale to {scale}</source>
        <translation>将自身时间倍率设为 {scale}</translation>
    </message>
    <message>
        <source>Its animation and behaviors, but for Physics, run at this pace whatever the game&apos;s is: 1 keeps a menu moving in a pause.</source>
        <translation>无论游戏的倍率是多少，它的动画和行为（物理除外）都按此倍率运行：设为 1 可让菜单在暂停时照常活动。</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>时间倍率</translation>
    </message>
    <message>
        <source>Restore its time scale</source>
        <translation>恢复自身时间倍率</translation>
    </message>
    <message>
        <source>Follow the game&apos;s time scale again</source>
        <translation>重新跟随游戏的时间倍率</translation>
    </message>
    <message>
        <source>Takes away its own time scale.</source>
        <translation>取消它自己的时间倍率。</translation>
    </message>
    <message>
        <source>The X of its middle, wherever its origin is.</source>
        <translation>它中心的 X，与原点位置无关。</translation>
    </message>
    <message>
        <source>The Y of its middle, wherever its origin is.</source>
        <translation>它中心的 Y，与原点位置无关。</translation>
    </message>
    <message>
        <source>Moves it at once to where another object is, or to one of that object&apos;s image points.</source>
        <translation>立即把它移到另一个对象所在处，或该对象的某个图像点。</translation>
    </message>
    <message>
        <source>In pixels. Negative while it is flipped.</source>
        <translation>单位为像素。翻转时为负数。</translation>
    </message>
    <message>
        <source>Is mirrored</source>
        <translation>已镜像</translation>
    </message>
    <message>
        <source>Keeps the instances that face the other way, left for right.</source>
        <translation>保留左右对调、朝向另一边的实例。</translation>
    </message>
    <message>
        <source>Is flipped</source>
        <translation>已翻转</translation>
    </message>
    <message>
        <source>Keeps the instances that are upside down.</source>
        <translation>保留上下颠倒的实例。</translation>
    </message>
    <message>
        <source>Set flipped</source>
        <translation>设置翻转</translation>
    </message>
    <message>
        <source>Set flipped to {flipped}</source>
        <translation>将翻转设为 {flipped}</translation>
    </message>
    <message>
        <source>Turns its picture upside down, top for bottom.</source>
        <translation>让它的图片上下颠倒。</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>接近某角度</translation>
    </message>
    <message>
        <source>Angle is within {within} of {angle}</source>
        <translation>角度与 {angle} 相差不超过 {within}</translation>
    </message>
    <message>
        <source>Keeps the instances that point nearly this way.</source>
        <translation>保留大致朝着这个方向的实例。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Is clockwise from</source>
        <translation>在某角度的顺时针一侧</translation>
    </message>
    <message>
        <source>Angle is clockwise from {angle}</source>
        <translation>角度在 {angle} 的顺时针一侧</translation>
    </message>
    <message>
        <source>Keeps the instances that point up to half a turn clockwise from this angle.</source>
        <translation>保留朝向在此角度顺时针半圈以内的实例。</translation>
    </message>
    <message>
        <source>Rotate counterclockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Rotate counterclockwise by {angle}</source>
        <translation>逆时针旋转 {angle}</translation>
    </message>
    <message>
        <source>Turns it to its left from where it points now.</source>
        <translation>从当前朝向开始向它的左侧旋转。</translation>
    </message>
    <message>
        <source>By at most</source>
        <translation>最多转动</translation>
    </message>
    <message>
        <source>Turns it a step the shorter way round, and never too far. For 90 degrees a second, use 90 * dt on every frame.</source>
        <translation>让它沿较近的方向转一步，不会转过头。要每秒转 90 度，请每帧使用 90 * dt。</translation>
    </message>
    <message>
        <source>Rotate toward angle</source>
        <translation>朝角度旋转</translation>
    </message>
    <message>
        <source>Rotate {step} toward {angle}</source>
        <translation>朝 {angle} 旋转 {step}</translation>
    </message>
    <message>
        <source>Rotate toward position</source>
        <translation>朝位置旋转</translation>
    </message>
    <message>
        <source>Rotate {step} toward ({x}, {y})</source>
        <translation>朝 ({x}, {y}) 旋转 {step}</translation>
    </message>
    <message>
        <source>Set enabled to {value}</source>
        <translation>将启用设为 {value}</translation>
    </message>
    <message>
        <source>Set blend mode to {value}</source>
        <translation>将混合模式设为 {value}</translation>
    </message>
    <message>
        <source>Set collisions enabled to {value}</source>
        <translation>将碰撞启用设为 {value}</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>a an the when if is are to of on my it gets</source>
        <comment>Words that a search for an action ignores</comment>
        <translation>当 如果 的 时 是 我的</translation>
    </message>
</context>
<context>
    <name>OriginCanvas</name>
    <message>
        <source>The origin is the point that X and Y place, and that the frames line up on. Drag it, or nudge it with the arrow keys.</source>
        <translation>原点是 X 和 Y 所指的点，各帧也以它对齐。可以拖动它，或用方向键微调。</translation>
    </message>
    <message>
        <source>Move origin</source>
        <translation>移动原点</translation>
    </message>
</context>
<context>
    <name>Parameters</name>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>场景</translation>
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
        <translation>比较方式</translation>
    </message>
    <message>
        <source>equal to</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>not equal to</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>小于等于</translation>
    </message>
    <message>
        <source>greater than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>大于等于</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>to</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>part</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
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
        <translation>值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>find</source>
        <translation>查找内容</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>replacement</source>
        <translation>替换内容</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>组合体</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>备用值</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>decimals</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alpha</translation>
    </message>
    <message>
        <source>hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>lightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>index</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>image point</source>
        <translation>图像点</translation>
    </message>
    <message>
        <source>element</source>
        <translation>元素</translation>
    </message>
</context>
<context>
    <name>Particles</name>
    <message>
        <source>The color of the discs that it sprays when it has no image.</source>
        <translation>没有图像时，它喷出的圆点的颜色。</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>喷射</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>A spray goes on and on. A single burst throws all its particles at once, and is destroyed when they are gone.</source>
        <translation>“持续喷射”会一直喷下去。“单次爆发”会一次喷出所有粒子，粒子消失后自己也被销毁。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>持续喷射</translation>
    </message>
    <message>
        <source>Single burst</source>
        <translation>单次爆发</translation>
    </message>
    <message>
        <source>While this is off it makes no new particles, and those in the air fly on.</source>
        <translation>关闭时不再产生新粒子，空中的粒子会继续飞。</translation>
    </message>
    <message>
        <source>Set spraying</source>
        <translation>设置喷射</translation>
    </message>
    <message>
        <source>Set spraying to {value}</source>
        <translation>将喷射设为 {value}</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Makes each particle fade away over its lifetime.</source>
        <translation>让每个粒子在寿命期间逐渐消失。</translation>
    </message>
    <message>
        <source>Set fade out</source>
        <translation>设置淡出</translation>
    </message>
    <message>
        <source>Set fade out to {value}</source>
        <translation>将淡出设为 {value}</translation>
    </message>
    <message>
        <source>Turn with flight</source>
        <translation>随飞行转向</translation>
    </message>
    <message>
        <source>Turns each particle&apos;s image the way that it flies.</source>
        <translation>让每个粒子的图像朝向它飞行的方向。</translation>
    </message>
    <message>
        <source>Is spraying</source>
        <translation>正在喷射</translation>
    </message>
    <message>
        <source>Keeps the instances that are making new particles.</source>
        <translation>保留正在产生新粒子的实例。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Throw {count} particles at once</source>
        <translation>一次喷出 {count} 个粒子</translation>
    </message>
    <message>
        <source>Adds this many at the end of the frame, whether or not it is spraying.</source>
        <translation>在这一帧结束时添加这么多粒子，无论是否正在喷射。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Clear particles</source>
        <translation>清空粒子</translation>
    </message>
    <message>
        <source>Clear the particles</source>
        <translation>清空所有粒子</translation>
    </message>
    <message>
        <source>Removes those that are in the air.</source>
        <translation>移除空中的粒子。</translation>
    </message>
    <message>
        <source>How many of its particles are in the air.</source>
        <translation>它有多少粒子在空中。</translation>
    </message>
    <message>
        <source>{0} makes too many particles, so some are left out. An instance can have {1}, and a game {2}.</source>
        <translation>{0} 产生的粒子太多，因此略去了一部分。每个实例最多 {1} 个，整个游戏最多 {2} 个。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Many small pictures that fly out and fade: sparks, smoke, rain, an explosion.</source>
        <translation>飞散后消失的许多小图片：火花、烟雾、雨、爆炸。</translation>
    </message>
    <message>
        <source>New particles</source>
        <translation>新粒子</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>喷射率</translation>
    </message>
    <message>
        <source>How many particles it sprays in a second. For a single burst, how many in all.</source>
        <translation>每秒喷出多少粒子。单次爆发时则是总数。</translation>
    </message>
    <message>
        <source>Set rate</source>
        <translation>设置喷射率</translation>
    </message>
    <message>
        <source>Set rate to {value}</source>
        <translation>将喷射率设为 {value}</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>扩散角</translation>
    </message>
    <message>
        <source>How widely they spread around the object&apos;s angle, in degrees. 360 is all around.</source>
        <translation>粒子以对象的角度为中心散开多少度。360 表示全方位。</translation>
    </message>
    <message>
        <source>Set cone</source>
        <translation>设置扩散角</translation>
    </message>
    <message>
        <source>Set cone to {value}</source>
        <translation>将扩散角设为 {value}</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast a particle starts, in pixels per second.</source>
        <translation>粒子的初始速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>将速度设为 {value}</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>粒子大小</translation>
    </message>
    <message>
        <source>How wide a particle starts, in pixels.</source>
        <translation>粒子的初始宽度，单位为像素。</translation>
    </message>
    <message>
        <source>Set particle size</source>
        <translation>设置粒子大小</translation>
    </message>
    <message>
        <source>Set particle size to {value}</source>
        <translation>将粒子大小设为 {value}</translation>
    </message>
    <message>
        <source>Particle opacity</source>
        <translation>粒子不透明度</translation>
    </message>
    <message>
        <source>How solid a particle starts, from 0 to 100.</source>
        <translation>粒子的初始不透明度，范围为 0 到 100。</translation>
    </message>
    <message>
        <source>Set particle opacity</source>
        <translation>设置粒子不透明度</translation>
    </message>
    <message>
        <source>Set particle opacity to {value}</source>
        <translation>将粒子不透明度设为 {value}</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>飞行中</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>How many seconds a particle lasts.</source>
        <translation>粒子存在多少秒。</translation>
    </message>
    <message>
        <source>Set lifetime</source>
        <translation>设置寿命</translation>
    </message>
    <message>
        <source>Set lifetime to {value}</source>
        <translation>将寿命设为 {value}</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>The pixels by which a particle grows in a second. Below 0, it shrinks.</source>
        <translation>粒子每秒变大多少像素。小于 0 时会缩小。</translation>
    </message>
    <message>
        <source>Set growth</source>
        <translation>设置增长</translation>
    </message>
    <message>
        <source>Set growth to {value}</source>
        <translation>将增长设为 {value}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>The speed that a particle gains in a second. Below 0, it slows to a stop.</source>
        <translation>粒子每秒增加的速度。小于 0 时会减速直到停止。</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>设置加速度</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>将加速度设为 {value}</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The downward speed that a particle gains in a second. Below 0, it rises.</source>
        <translation>粒子每秒增加的向下速度。小于 0 时会上升。</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>设置重力</translation>
    </message>
    <message>
        <source>Set gravity to {value}</source>
        <translation>将重力设为 {value}</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>随机差异</translation>
    </message>
    <message>
        <source>X variety</source>
        <translation>X 差异</translation>
    </message>
    <message>
        <source>The width of the area in which particles start, in pixels.</source>
        <translation>粒子产生区域的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>Set X variety</source>
        <translation>设置 X 差异</translation>
    </message>
    <message>
        <source>Set X variety to {value}</source>
        <translation>将 X 差异设为 {value}</translation>
    </message>
    <message>
        <source>Y variety</source>
        <translation>Y 差异</translation>
    </message>
    <message>
        <source>The height of the area in which particles start, in pixels.</source>
        <translation>粒子产生区域的高度，单位为像素。</translation>
    </message>
    <message>
        <source>Set Y variety</source>
        <translation>设置 Y 差异</translation>
    </message>
    <message>
        <source>Set Y variety to {value}</source>
        <translation>将 Y 差异设为 {value}</translation>
    </message>
    <message>
        <source>Speed variety</source>
        <translation>速度差异</translation>
    </message>
    <message>
        <source>The difference between the slowest and the fastest start.</source>
        <translation>最慢与最快的初始速度之差。</translation>
    </message>
    <message>
        <source>Set speed variety</source>
        <translation>设置速度差异</translation>
    </message>
    <message>
        <source>Set speed variety to {value}</source>
        <translation>将速度差异设为 {value}</translation>
    </message>
    <message>
        <source>Size variety</source>
        <translation>大小差异</translation>
    </message>
    <message>
        <source>The difference between the smallest and the largest start.</source>
        <translation>最小与最大的初始大小之差。</translation>
    </message>
    <message>
        <source>Set size variety</source>
        <translation>设置大小差异</translation>
    </message>
    <message>
        <source>Set size variety to {value}</source>
        <translation>将大小差异设为 {value}</translation>
    </message>
    <message>
        <source>Growth variety</source>
        <translation>增长差异</translation>
    </message>
    <message>
        <source>The difference between the least and the most growth.</source>
        <translation>最少与最多的增长之差。</translation>
    </message>
    <message>
        <source>Set growth variety</source>
        <translation>设置增长差异</translation>
    </message>
    <message>
        <source>Set growth variety to {value}</source>
        <translation>将增长差异设为 {value}</translation>
    </message>
    <message>
        <source>Lifetime variety</source>
        <translation>寿命差异</translation>
    </message>
    <message>
        <source>The seconds between the shortest and the longest life.</source>
        <translation>最短与最长的寿命相差的秒数。</translation>
    </message>
    <message>
        <source>Set lifetime variety</source>
        <translation>设置寿命差异</translation>
    </message>
    <message>
        <source>Set lifetime variety to {value}</source>
        <translation>将寿命差异设为 {value}</translation>
    </message>
    <message>
        <source>Angle wobble</source>
        <translation>角度抖动</translation>
    </message>
    <message>
        <source>Makes particles wander, by turning them at random. Try 1000.</source>
        <translation>随机改变粒子的方向，让它们四处飘荡。可以试试 1000。</translation>
    </message>
    <message>
        <source>Set angle wobble</source>
        <translation>设置角度抖动</translation>
    </message>
    <message>
        <source>Set angle wobble to {value}</source>
        <translation>将角度抖动设为 {value}</translation>
    </message>
    <message>
        <source>Speed wobble</source>
        <translation>速度抖动</translation>
    </message>
    <message>
        <source>Makes particles speed up and slow down at random. Try 1000.</source>
        <translation>让粒子随机加速和减速。可以试试 1000。</translation>
    </message>
    <message>
        <source>Set speed wobble</source>
        <translation>设置速度抖动</translation>
    </message>
    <message>
        <source>Set speed wobble to {value}</source>
        <translation>将速度抖动设为 {value}</translation>
    </message>
    <message>
        <source>Opacity wobble</source>
        <translation>不透明度抖动</translation>
    </message>
    <message>
        <source>Makes particles twinkle. Try 2000.</source>
        <translation>让粒子忽明忽暗。可以试试 2000。</translation>
    </message>
    <message>
        <source>Set opacity wobble</source>
        <translation>设置不透明度抖动</translation>
    </message>
    <message>
        <source>Set opacity wobble to {value}</source>
        <translation>将不透明度抖动设为 {value}</translation>
    </message>
</context>
<context>
    <name>Pathfinding</name>
    <message>
        <source>{0} gave up looking for a path after about two million cells. Try a larger cell size.</source>
        <translation>{0} 搜索了约两百万个格子后放弃了寻路。请试试更大的格子。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Paths are found on a grid of squares this many pixels wide. Make it about the size of the object, or of your tiles.</source>
        <translation>寻路在方格网上进行，这是每格的像素宽度。建议与对象或瓦片差不多大。</translation>
    </message>
    <message>
        <source>Cell border</source>
        <translation>格子边距</translation>
    </message>
    <message>
        <source>Pixels of extra room to keep from obstacles. Below 0, an obstacle may reach that far into a cell without blocking it.</source>
        <translation>与障碍物额外保持的像素距离。小于 0 时，障碍物可以伸进格子这么多而不算挡住它。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>允许斜行</translation>
    </message>
    <message>
        <source>Lets paths go at a slant. Otherwise they go only across and up or down.</source>
        <translation>允许路径斜着走。否则只能横着或竖着走。</translation>
    </message>
    <message>
        <source>Set diagonals</source>
        <translation>设置允许斜行</translation>
    </message>
    <message>
        <source>Direct lines</source>
        <translation>走直线</translation>
    </message>
    <message>
        <source>With diagonals, goes straight wherever there is room, instead of from cell to cell.</source>
        <translation>允许斜行时，只要有空间就走直线，而不是一格一格地走。</translation>
    </message>
    <message>
        <source>Set direct lines</source>
        <translation>设置走直线</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>How fast it can go, in pixels per second.</source>
        <translation>它最快能有多快，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Set max speed</source>
        <translation>设置最大速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>The pixels per second that it gains in a second. With 0 it starts at full speed.</source>
        <translation>每秒增加的速度（像素/秒）。为 0 时以全速起步。</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>设置加速度</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>减速度</translation>
    </message>
    <message>
        <source>The pixels per second that it loses in a second, near the end. With 0 it arrives at full speed.</source>
        <translation>接近终点时每秒减少的速度（像素/秒）。为 0 时以全速到达。</translation>
    </message>
    <message>
        <source>Set deceleration</source>
        <translation>设置减速度</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns it to face the way that it goes.</source>
        <translation>让它转向前进的方向。</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>设置旋转</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>旋转速度</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second. It keeps to its path however slowly it turns.</source>
        <translation>它转得多快，单位为度/秒。无论转得多慢，它都不会偏离路径。</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>设置旋转速度</translation>
    </message>
    <message>
        <source>While this is off, it stays where it is. It can still find paths.</source>
        <translation>关闭时它停在原地，但仍可寻路。</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>寻找路径</translation>
    </message>
    <message>
        <source>Find path</source>
        <translation>寻找路径</translation>
    </message>
    <message>
        <source>Find a path to ({x}, {y})</source>
        <translation>寻找通往 ({x}, {y}) 的路径</translation>
    </message>
    <message>
        <source>Looks for a way round the obstacles, to that point or the nearest free cell. “On path found” runs in the next frame, or soon after.</source>
        <translation>寻找绕过障碍物、通往该点或最近空格子的路线。“找到路径时”会在下一帧或稍后触发。</translation>
    </message>
    <message>
        <source>Regenerate obstacle map</source>
        <translation>重建障碍物地图</translation>
    </message>
    <message>
        <source>Regenerate the obstacle map and find the way again</source>
        <translation>重建障碍物地图并重新寻路</translation>
    </message>
    <message>
        <source>If it is on its way, finds a new path to the same place: use it when a door has opened or closed. “Find path” always sees the obstacles as they are.</source>
        <translation>如果它正在途中，就重新寻找通往同一地点的路径：可在门开关之后使用。“寻找路径”总是按障碍物的现状计算。</translation>
    </message>
    <message>
        <source>Add path cost</source>
        <translation>添加路径代价</translation>
    </message>
    <message>
        <source>Make {object} cost {cost} more to cross</source>
        <translation>让穿过 {object} 的代价增加 {cost}</translation>
    </message>
    <message>
        <source>For mud or danger. With a cost of 3, paths go up to 3 cells out of their way to avoid each cell that it covers.</source>
        <translation>用于泥地或危险区。代价为 3 时，为避开它覆盖的每个格子，路径最多会多绕 3 格。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Clear path costs</source>
        <translation>清空路径代价</translation>
    </message>
    <message>
        <source>Clear the path costs</source>
        <translation>清空所有路径代价</translation>
    </message>
    <message>
        <source>Undoes every “Add path cost”, for all instances of this object.</source>
        <translation>为此对象的所有实例撤销每一次“添加路径代价”。</translation>
    </message>
    <message>
        <source>On path found</source>
        <translation>找到路径时</translation>
    </message>
    <message>
        <source>Runs when “Find path” has found a way. Use “Move along path” here.</source>
        <translation>“寻找路径”找到路线时触发。请在这里使用“沿路径移动”。</translation>
    </message>
    <message>
        <source>On failed to find path</source>
        <translation>寻路失败时</translation>
    </message>
    <message>
        <source>On failed to find a path</source>
        <translation>未能找到路径时</translation>
    </message>
    <message>
        <source>Runs when there is no way. It has then stopped, and has no path.</source>
        <translation>无路可走时触发。此时它已停下，且没有路径。</translation>
    </message>
    <message>
        <source>Is finding a path</source>
        <translation>正在寻路</translation>
    </message>
    <message>
        <source>True from “Find path” until the answer comes.</source>
        <translation>从“寻找路径”开始到得出结果为止一直成立。</translation>
    </message>
    <message>
        <source>Is position blocked</source>
        <translation>位置被阻挡</translation>
    </message>
    <message>
        <source>({x}, {y}) is blocked</source>
        <translation>({x}, {y}) 被阻挡</translation>
    </message>
    <message>
        <source>True if the cell at that point has an obstacle in it, or is outside the layout.</source>
        <translation>该点所在的格子有障碍物或在场景之外时成立。</translation>
    </message>
    <message>
        <source>The width of one cell of its grid, in pixels.</source>
        <translation>它的网格中一个格子的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>Moving along it</source>
        <translation>沿路径移动</translation>
    </message>
    <message>
        <source>Move along path</source>
        <translation>沿路径移动</translation>
    </message>
    <message>
        <source>Move along the path</source>
        <translation>沿着路径移动</translation>
    </message>
    <message>
        <source>Starts it on its path, or on the one that it is finding. It changes to any new path that it finds on the way.</source>
        <translation>让它沿已有的或正在寻找的路径出发。途中找到新路径时会改走新路径。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop moving along the path</source>
        <translation>停止沿路径移动</translation>
    </message>
    <message>
        <source>Stops it at once. “Move along path” makes it go on.</source>
        <translation>让它立即停下。“沿路径移动”可让它继续走。</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>Its speed at this moment, up to the max speed. It goes on accelerating from there.</source>
        <translation>它此刻的速度，不超过最大速度。之后会在此基础上继续加速。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>On arrived</source>
        <translation>到达时</translation>
    </message>
    <message>
        <source>Runs when it reaches the end of its path.</source>
        <translation>它到达路径终点时触发。</translation>
    </message>
    <message>
        <source>Is moving along path</source>
        <translation>正在沿路径移动</translation>
    </message>
    <message>
        <source>Is moving along its path</source>
        <translation>正在沿它的路径移动</translation>
    </message>
    <message>
        <source>True from when it sets off until it arrives or is stopped.</source>
        <translation>从出发到抵达或被停止为止一直成立。</translation>
    </message>
    <message>
        <source>How fast it is going, in pixels per second.</source>
        <translation>它当前的速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>速度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed passes the test.</source>
        <translation>保留速度符合条件的实例。</translation>
    </message>
    <message>
        <source>The direction in which it is going, in degrees.</source>
        <translation>它前进的方向，以度为单位。</translation>
    </message>
    <message>
        <source>How many points its path has: each corner, and the end. 0 if it has none.</source>
        <translation>它的路径有多少个点：每个拐角加上终点。没有路径则为 0。</translation>
    </message>
    <message>
        <source>The X of a point of its path, counting from 0.</source>
        <translation>路径上某个点的 X，点从 0 算起。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The Y of a point of its path, counting from 0.</source>
        <translation>路径上某个点的 Y，点从 0 算起。</translation>
    </message>
    <message>
        <source>The point of its path that it is heading for, counting from 0.</source>
        <translation>它正前往路径上的第几个点，从 0 算起。</translation>
    </message>
    <message>
        <source>Pathfinding</source>
        <translation>寻路</translation>
    </message>
    <message>
        <source>Finds a way round walls to any place, and moves along it: for enemies that chase.</source>
        <translation>找出绕过墙壁前往任意地点的路线并沿路移动：适合会追人的敌人。</translation>
    </message>
    <message>
        <source>Set diagonals to {value}</source>
        <translation>将允许斜行设为 {value}</translation>
    </message>
    <message>
        <source>Set direct lines to {value}</source>
        <translation>将走直线设为 {value}</translation>
    </message>
    <message>
        <source>Set max speed to {value}</source>
        <translation>将最大速度设为 {value}</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>将加速度设为 {value}</translation>
    </message>
    <message>
        <source>Set deceleration to {value}</source>
        <translation>将减速度设为 {value}</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>将旋转设为 {value}</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>将旋转速度设为 {value}</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>将速度设为 {value}</translation>
    </message>
</context>
<context>
    <name>Persist</name>
    <message>
        <source>Persist</source>
        <translation>持久化</translation>
    </message>
    <message>
        <source>When a layout is played again, its instances are as they were left: a coin that was taken stays gone.</source>
        <translation>再次进入场景时，它的实例保持离开时的样子：吃掉的金币不会再出现。</translation>
    </message>
</context>
<context>
    <name>Physics</name>
    <message>
        <source>X (right)</source>
        <translation>X（向右）</translation>
    </message>
    <message>
        <source>Y (down; negative is up)</source>
        <translation>Y（向下；负数为向上）</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Angle (0 is right, -90 is up)</source>
        <translation>角度（0 为右，-90 为上）</translation>
    </message>
    <message>
        <source>One instant shove, as for a jump or a shot. It takes effect in the next frame.</source>
        <translation>瞬间推一下，比如跳跃或射击。在下一帧生效。</translation>
    </message>
    <message>
        <source>A steady push, as from an engine. It lasts one frame, so apply it on every frame.</source>
        <translation>像引擎一样持续地推。只持续一帧，所以需要每帧施加。</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Apply impulse</source>
        <translation>施加冲量</translation>
    </message>
    <message>
        <source>Apply impulse ({x}, {y})</source>
        <translation>施加冲量 ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply impulse at angle</source>
        <translation>按角度施加冲量</translation>
    </message>
    <message>
        <source>Apply impulse {strength} at {angle}</source>
        <translation>沿角度 {angle} 施加冲量 {strength}</translation>
    </message>
    <message>
        <source>Apply force</source>
        <translation>施加力</translation>
    </message>
    <message>
        <source>Apply force ({x}, {y})</source>
        <translation>施加力 ({x}, {y})</translation>
    </message>
    <message>
        <source>Apply force at angle</source>
        <translation>按角度施加力</translation>
    </message>
    <message>
        <source>Apply force {strength} at {angle}</source>
        <translation>沿角度 {angle} 施加力 {strength}</translation>
    </message>
    <message>
        <source>Torque (clockwise)</source>
        <translation>扭矩（顺时针）</translation>
    </message>
    <message>
        <source>Apply torque</source>
        <translation>施加扭矩</translation>
    </message>
    <message>
        <source>Apply torque {torque}</source>
        <translation>施加扭矩 {torque}</translation>
    </message>
    <message>
        <source>A steady twist, as from a motor. It lasts one frame, so apply it on every frame.</source>
        <translation>像马达一样持续地扭转。只持续一帧，所以需要每帧施加。</translation>
    </message>
    <message>
        <source>Apply torque impulse</source>
        <translation>施加角冲量</translation>
    </message>
    <message>
        <source>Apply torque impulse {torque}</source>
        <translation>施加角冲量 {torque}</translation>
    </message>
    <message>
        <source>One instant twist. It takes effect in the next frame.</source>
        <translation>瞬间扭转一下。在下一帧生效。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pixels per second to the right.</source>
        <translation>向右的速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Pixels per second downward.</source>
        <translation>向下的速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Degrees per second clockwise.</source>
        <translation>顺时针方向，单位为度/秒。</translation>
    </message>
    <message>
        <source>Pixels per second, in whatever direction.</source>
        <translation>单位为像素/秒，不论方向。</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>速度 {op} {value}</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>Set velocity to ({x}, {y})</source>
        <translation>将速度设为 ({x}, {y})</translation>
    </message>
    <message>
        <source>In pixels per second, at once and whatever its mass. It does not cancel a push that is waiting.</source>
        <translation>单位为像素/秒，立即生效，与质量无关。不会取消尚未生效的推动。</translation>
    </message>
    <message>
        <source>Set angular velocity</source>
        <translation>设置角速度</translation>
    </message>
    <message>
        <source>Set angular velocity to {speed}</source>
        <translation>将角速度设为 {speed}</translation>
    </message>
    <message>
        <source>Degrees per second</source>
        <translation>度/秒</translation>
    </message>
    <message>
        <source>How heavy it is for its size. Mass is density times area, divided by 50.</source>
        <translation>同样大小下它有多重。质量等于密度乘以面积，再除以 50。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>刚体形状</translation>
    </message>
    <message>
        <source>The shape that collides: the object&apos;s own outline, its box, or the largest circle in that box.</source>
        <translation>参与碰撞的形状：对象自身的轮廓、它的方框，或方框内最大的圆。</translation>
    </message>
    <message>
        <source>Object&apos;s outline</source>
        <translation>对象轮廓</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass. At 0, the density is used as it is.</source>
        <translation>调整密度，使刚体具有此质量。为 0 时直接使用现有密度。</translation>
    </message>
    <message>
        <source>The area of its shape, in square pixels.</source>
        <translation>它的形状的面积，单位为平方像素。</translation>
    </message>
    <message>
        <source>Set type</source>
        <translation>设置类型</translation>
    </message>
    <message>
        <source>Set body type to {type}</source>
        <translation>将刚体类型设为 {type}</translation>
    </message>
    <message>
        <source>Set density</source>
        <translation>设置密度</translation>
    </message>
    <message>
        <source>Set density to {value}</source>
        <translation>将密度设为 {value}</translation>
    </message>
    <message>
        <source>Set mass</source>
        <translation>设置质量</translation>
    </message>
    <message>
        <source>Set mass to {value}</source>
        <translation>将质量设为 {value}</translation>
    </message>
    <message>
        <source>Sets the density so that the body has this mass.</source>
        <translation>调整密度，使刚体具有此质量。</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>How well it bounces: 0 not at all, 1 with all its speed.</source>
        <translation>它的反弹程度：0 为完全不弹，1 为原速弹回。</translation>
    </message>
    <message>
        <source>Set elasticity</source>
        <translation>设置弹性</translation>
    </message>
    <message>
        <source>Set elasticity to {value}</source>
        <translation>将弹性设为 {value}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>How well it grips: 0 is like ice, 1 like rubber.</source>
        <translation>它的抓地程度：0 像冰，1 像橡胶。</translation>
    </message>
    <message>
        <source>Set friction</source>
        <translation>设置摩擦力</translation>
    </message>
    <message>
        <source>Set friction to {value}</source>
        <translation>将摩擦力设为 {value}</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>重力倍率</translation>
    </message>
    <message>
        <source>How strongly gravity pulls it: 1 as usual, 0 not at all, and below 0 upward.</source>
        <translation>重力对它的作用有多强：1 为正常，0 为不受重力，小于 0 则向上。</translation>
    </message>
    <message>
        <source>Set gravity scale</source>
        <translation>设置重力倍率</translation>
    </message>
    <message>
        <source>Set gravity scale to {value}</source>
        <translation>将重力倍率设为 {value}</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>线性阻尼</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself, as in thick air.</source>
        <translation>它自行减速的快慢，就像身处浓稠的空气中。</translation>
    </message>
    <message>
        <source>Set linear damping</source>
        <translation>设置线性阻尼</translation>
    </message>
    <message>
        <source>Set linear damping to {value}</source>
        <translation>将线性阻尼设为 {value}</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>角阻尼</translation>
    </message>
    <message>
        <source>How quickly it stops spinning by itself.</source>
        <translation>它自行停止旋转的快慢。</translation>
    </message>
    <message>
        <source>Set angular damping</source>
        <translation>设置角阻尼</translation>
    </message>
    <message>
        <source>Set angular damping to {value}</source>
        <translation>将角阻尼设为 {value}</translation>
    </message>
    <message>
        <source>Prevent rotation</source>
        <translation>禁止旋转</translation>
    </message>
    <message>
        <source>Keeps it from tipping over: for a player character.</source>
        <translation>防止它翻倒：适合玩家角色。</translation>
    </message>
    <message>
        <source>Fast-moving</source>
        <translation>高速运动</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>允许休眠</translation>
    </message>
    <message>
        <source>Lets it rest, and cost nothing, until something disturbs it.</source>
        <translation>让它静止休眠、不耗性能，直到受到扰动。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Shapes that make up the body, used instead of the body shape.</source>
        <translation>构成刚体的各个形状，用来代替“刚体形状”。</translation>
    </message>
    <message>
        <source>Is touching</source>
        <translation>正在接触</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>正在接触 {object}</translation>
    </message>
    <message>
        <source>Is sleeping</source>
        <translation>正在休眠</translation>
    </message>
    <message>
        <source>True once it has lain still for half a second.</source>
        <translation>静止半秒后成立。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Makes it fall, bounce, roll and push other bodies. Floors and walls need it too, as fixed bodies.</source>
        <translation>让它下落、反弹、滚动并推动其他刚体。地面和墙壁也需要此行为，并设为固定刚体。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>{0} is too far away for physics, so its body was kept within 10,000,000 pixels.</source>
        <translation>{0} 离得太远，无法进行物理模拟，因此它的刚体被限制在 10,000,000 像素以内。</translation>
    </message>
    <message>
        <source>{0} is too small or too large for physics, so its body was kept between 1 and 1,000,000 pixels.</source>
        <translation>{0} 太小或太大，无法进行物理模拟，因此它的刚体被限制在 1 到 1,000,000 像素之间。</translation>
    </message>
    <message>
        <source>Part of the shape of {0} is too thin for physics, and was left out.</source>
        <translation>{0} 的部分形状太薄，无法进行物理模拟，已略去。</translation>
    </message>
    <message>
        <source>{1} will fall along with {0}. If it is a floor, set its Physics Type to Fixed.</source>
        <translation>{1} 会和 {0} 一起下落。如果它是地面，请把它的物理“类型”设为“固定”。</translation>
    </message>
    <message>
        <source>{0} will fall through {1}. If that is a floor, give it Physics too, with the Type Fixed.</source>
        <translation>{0} 会穿过 {1} 掉下去。如果那是地面，请也给它添加物理，并把“类型”设为“固定”。</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Exact mass</source>
        <translation>精确质量</translation>
    </message>
    <message>
        <source>This reads the speed of {0} from before the push above, which lands in the next frame. To cap its speed, set Top speed in its Physics.</source>
        <translation>这里读到的是 {0} 在上方推动之前的速度，因为推动要到下一帧才生效。要限制速度，请在它的物理中设置“速度上限”。</translation>
    </message>
    <message>
        <source>This does nothing here. It works only under “On pre-collision”.</source>
        <translation>这在此处不起作用。它只在“即将碰撞时”下有效。</translation>
    </message>
    <message>
        <source>This does nothing, because {0} is a fixed body. Set its Physics Type to Dynamic or Kinematic.</source>
        <translation>这不起作用，因为 {0} 是固定刚体。请把它的物理“类型”设为“动态”或“运动学”。</translation>
    </message>
    <message>
        <source>This does nothing, because only a dynamic body can be pushed, and {0} is not one. Set its Physics Type to Dynamic.</source>
        <translation>这不起作用，因为只有动态刚体才能被推动，而 {0} 不是。请把它的物理“类型”设为“动态”。</translation>
    </message>
    <message>
        <source>This does nothing, because it is for kinematic bodies, and {0} is not one. Set its Physics Type to Kinematic.</source>
        <translation>这不起作用，因为它只适用于运动学刚体，而 {0} 不是。请把它的物理“类型”设为“运动学”。</translation>
    </message>
    <message>
        <source>{0} has no element {1}. They are numbered from 1 to {2}.</source>
        <translation>{0} 没有元素 {1}。元素编号为 1 到 {2}。</translation>
    </message>
    <message>
        <source>This can never fire: a contact needs a dynamic body, and neither {0} nor {1} is one. Use “On overlap start”.</source>
        <translation>这永远不会触发：接触需要动态刚体，而 {0} 和 {1} 都不是。请用“开始重叠时”。</translation>
    </message>
    <message>
        <source>This can never fire: one of {0} and {1} is a sensor, which collides with nothing. Use “On overlap start”.</source>
        <translation>这永远不会触发：{0} 和 {1} 中有一个是传感器，不与任何东西碰撞。请用“开始重叠时”。</translation>
    </message>
    <message>
        <source>This can never fire: the collision filters of {0} and {1} keep them from colliding.</source>
        <translation>这永远不会触发：{0} 和 {1} 的碰撞过滤器使它们不会碰撞。</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} are both fixed. Make the one that moves kinematic.</source>
        <translation>这永远不会触发：{0} 和 {1} 都是固定的。请把会移动的那个设为运动学刚体。</translation>
    </message>
    <message>
        <source>This can never fire: {0} and {1} collide, so they do not overlap. Use “On contact start”, or make one a sensor.</source>
        <translation>这永远不会触发：{0} 和 {1} 会碰撞，所以不会重叠。请用“开始接触时”，或把其中一个设为传感器。</translation>
    </message>
    <message>
        <source>This can never fire: {0} can only be inside a sensor, and {1} has none.</source>
        <translation>这永远不会触发：{0} 只能位于传感器内部，而 {1} 没有传感器。</translation>
    </message>
    <message>
        <source>This can never fire: {0} is not notified of {1}. Give {0} a collision filter with that group under Notify.</source>
        <translation>这永远不会触发：{0} 收不到关于 {1} 的通知。请给 {0} 设置一个在“通知”下勾选了该组的碰撞过滤器。</translation>
    </message>
    <message>
        <source>This can never fire, because {0} has no Physics. Give it that, or use “On collision”.</source>
        <translation>这永远不会触发，因为 {0} 没有物理行为。请给它添加，或改用“碰撞时”。</translation>
    </message>
    <message>
        <source>The direction that it moves in: 0 is right and 90 is down.</source>
        <translation>它运动的方向：0 为右，90 为下。</translation>
    </message>
    <message>
        <source>Tests how fast it moves. A push in this same frame does not count yet.</source>
        <translation>检查它运动得多快。同一帧内的推动还不计入。</translation>
    </message>
    <message>
        <source>Compare X velocity</source>
        <translation>比较 X 速度</translation>
    </message>
    <message>
        <source>X velocity is {op} {value}</source>
        <translation>X 速度 {op} {value}</translation>
    </message>
    <message>
        <source>Compare Y velocity</source>
        <translation>比较 Y 速度</translation>
    </message>
    <message>
        <source>Y velocity is {op} {value}</source>
        <translation>Y 速度 {op} {value}</translation>
    </message>
    <message>
        <source>Compare angular velocity</source>
        <translation>比较角速度</translation>
    </message>
    <message>
        <source>Angular velocity is {op} {value}</source>
        <translation>角速度 {op} {value}</translation>
    </message>
    <message>
        <source>In pixels per second. It keeps its speed along the other axis: for walking and jumping.</source>
        <translation>单位为像素/秒。另一个轴上的速度不变：适合行走和跳跃。</translation>
    </message>
    <message>
        <source>Set X velocity</source>
        <translation>设置 X 速度</translation>
    </message>
    <message>
        <source>Set Y velocity</source>
        <translation>设置 Y 速度</translation>
    </message>
    <message>
        <source>Set velocity at angle</source>
        <translation>按角度设置速度</translation>
    </message>
    <message>
        <source>Set velocity to {speed} at {angle}</source>
        <translation>将速度设为 {speed}，角度为 {angle}</translation>
    </message>
    <message>
        <source>Pixels per second</source>
        <translation>像素/秒</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>唤醒</translation>
    </message>
    <message>
        <source>Wake up</source>
        <translation>唤醒</translation>
    </message>
    <message>
        <source>Ends its sleep in the next frame. Anything that disturbs it does that too.</source>
        <translation>在下一帧结束它的休眠。任何扰动也会唤醒它。</translation>
    </message>
    <message>
        <source>Seconds (0 is by the next frame)</source>
        <translation>秒数（0 表示下一帧前完成）</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Move to ({x}, {y}) in {seconds} seconds</source>
        <translation>在 {seconds} 秒内移动到 ({x}, {y})</translation>
    </message>
    <message>
        <source>Glides a kinematic body there, and stops it. On the way it pushes other bodies, and carries those that rest on it.</source>
        <translation>让运动学刚体平滑移到那里并停下。途中它会推动其他刚体，并带着停在它上面的刚体一起走。</translation>
    </message>
    <message>
        <source>Turn to</source>
        <translation>转动到</translation>
    </message>
    <message>
        <source>Turn to {angle} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内转动到 {angle}</translation>
    </message>
    <message>
        <source>Swings a kinematic body about its origin, the shorter way round, and stops it: for a flipper or a gate.</source>
        <translation>让运动学刚体绕原点沿较近的方向转动并停下：适合弹球挡板或闸门。</translation>
    </message>
    <message>
        <source>Is moving to a target</source>
        <translation>正在前往目标</translation>
    </message>
    <message>
        <source>True from “Move to” or “Turn to” until it has stopped there.</source>
        <translation>从“移动到”或“转动到”开始，到它在目标处停下为止一直成立。</translation>
    </message>
    <message>
        <source>Is CCD active</source>
        <translation>CCD 生效中</translation>
    </message>
    <message>
        <source>CCD is active</source>
        <translation>CCD 正在生效</translation>
    </message>
    <message>
        <source>True if it is set to Fast-moving, and has just moved more than half its thickness in one frame.</source>
        <translation>它被设为“高速运动”，且刚在一帧内移动了超过自身厚度的一半时成立。</translation>
    </message>
    <message>
        <source>Is being dragged</source>
        <translation>正被拖动</translation>
    </message>
    <message>
        <source>True while the player holds it with the mouse. It must be Draggable.</source>
        <translation>玩家用鼠标抓着它时成立。它必须是“可拖动”的。</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>A dynamic body falls and is pushed about. A fixed one, such as a floor, stays where it is. A kinematic one, such as a lift, moves only as events say, and pushes the others.</source>
        <translation>动态刚体会下落，也会被推动。固定刚体（如地面）停在原地。运动学刚体（如升降台）只按事件的指示移动，并会推动其他刚体。</translation>
    </message>
    <message>
        <source>“dynamic”, “fixed” or “kinematic”.</source>
        <translation>“dynamic”“fixed”或“kinematic”。</translation>
    </message>
    <message>
        <source>Is of type</source>
        <translation>属于类型</translation>
    </message>
    <message>
        <source>Body type is {type}</source>
        <translation>刚体类型为 {type}</translation>
    </message>
    <message>
        <source>“polygon”, “box” or “circle”.</source>
        <translation>“polygon”“box”或“circle”。</translation>
    </message>
    <message>
        <source>Set shape</source>
        <translation>设置形状</translation>
    </message>
    <message>
        <source>Says what it collides with, and what its contact and overlap triggers hear of.</source>
        <translation>决定它与什么碰撞，以及它的接触和重叠触发器会收到哪些通知。</translation>
    </message>
    <message>
        <source>Collision filter</source>
        <translation>碰撞过滤器</translation>
    </message>
    <message>
        <source>The name of its collision filter. Empty if it has none.</source>
        <translation>它的碰撞过滤器的名称。没有则为空。</translation>
    </message>
    <message>
        <source>Set collision filter</source>
        <translation>设置碰撞过滤器</translation>
    </message>
    <message>
        <source>Set collision filter to {filter}</source>
        <translation>将碰撞过滤器设为 {filter}</translation>
    </message>
    <message>
        <source>no filter</source>
        <translation>无过滤器</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Collides with nothing, but notices what overlaps it: water, a goal, a trap.</source>
        <translation>不与任何东西碰撞，但能察觉与它重叠的东西：水、终点、陷阱。</translation>
    </message>
    <message>
        <source>Set sensor</source>
        <translation>设置传感器</translation>
    </message>
    <message>
        <source>The heavier it is, the less a push does. 0 for a fixed or kinematic body.</source>
        <translation>越重就越难推动。固定或运动学刚体为 0。</translation>
    </message>
    <message>
        <source>The X of its center of mass, in the layout.</source>
        <translation>它的质心在场景中的 X。</translation>
    </message>
    <message>
        <source>The Y of its center of mass, in the layout.</source>
        <translation>它的质心在场景中的 Y。</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>It never goes faster than this many pixels per second, however it is pushed. At 0, there is no cap.</source>
        <translation>无论怎么推，它的速度都不会超过此值（像素/秒）。为 0 时不限制。</translation>
    </message>
    <message>
        <source>Set top speed</source>
        <translation>设置速度上限</translation>
    </message>
    <message>
        <source>Set top speed to {value}</source>
        <translation>将速度上限设为 {value}</translation>
    </message>
    <message>
        <source>Top spin</source>
        <translation>转速上限</translation>
    </message>
    <message>
        <source>It never turns faster than this many degrees per second. At 0, there is no cap.</source>
        <translation>它的转速不会超过此值（度/秒）。为 0 时不限制。</translation>
    </message>
    <message>
        <source>Set top spin</source>
        <translation>设置转速上限</translation>
    </message>
    <message>
        <source>Set top spin to {value}</source>
        <translation>将转速上限设为 {value}</translation>
    </message>
    <message>
        <source>Set prevent rotation</source>
        <translation>设置禁止旋转</translation>
    </message>
    <message>
        <source>Follows its whole path between frames (CCD), so that it cannot pass through other moving bodies or skip a sensor: for a shot.</source>
        <translation>检测它在两帧之间的整段路线（CCD），使它不会穿过其他运动的刚体或跳过传感器：适合子弹。</translation>
    </message>
    <message>
        <source>Set fast-moving (CCD)</source>
        <translation>设置高速运动（CCD）</translation>
    </message>
    <message>
        <source>Set can sleep</source>
        <translation>设置允许休眠</translation>
    </message>
    <message>
        <source>Draggable</source>
        <translation>可拖动</translation>
    </message>
    <message>
        <source>The player can pick it up and throw it with the left mouse button.</source>
        <translation>玩家可以用鼠标左键抓起它并扔出去。</translation>
    </message>
    <message>
        <source>Set draggable</source>
        <translation>设置可拖动</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>While this is off it has no body: it stays put and meets nothing. Its velocity and joints wait for it.</source>
        <translation>关闭时它没有刚体：停在原地，碰不到任何东西。它的速度和关节会保留到重新开启。</translation>
    </message>
    <message>
        <source>Set enabled</source>
        <translation>设置启用</translation>
    </message>
    <message>
        <source>Is enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Physics is enabled</source>
        <translation>物理已启用</translation>
    </message>
    <message>
        <source>True unless its Physics is switched off.</source>
        <translation>只要它的物理没有关闭就成立。</translation>
    </message>
    <message>
        <source>Element is enabled</source>
        <translation>元素已启用</translation>
    </message>
    <message>
        <source>Element {element} is enabled</source>
        <translation>元素 {element} 已启用</translation>
    </message>
    <message>
        <source>True unless this element is switched off.</source>
        <translation>只要这个元素没有关闭就成立。</translation>
    </message>
    <message>
        <source>Element is a sensor</source>
        <translation>元素是传感器</translation>
    </message>
    <message>
        <source>Element {element} is a sensor</source>
        <translation>元素 {element} 是传感器</translation>
    </message>
    <message>
        <source>True if this element only notices, and does not collide.</source>
        <translation>这个元素只感知、不碰撞时成立。</translation>
    </message>
    <message>
        <source>Set element enabled</source>
        <translation>设置元素启用</translation>
    </message>
    <message>
        <source>Set element {element} enabled to {enabled}</source>
        <translation>将元素 {element} 的启用设为 {enabled}</translation>
    </message>
    <message>
        <source>An element that is off meets nothing. The body keeps its mass and balance.</source>
        <translation>关闭的元素碰不到任何东西。刚体的质量和重心不变。</translation>
    </message>
    <message>
        <source>Set element sensor</source>
        <translation>设置元素传感器</translation>
    </message>
    <message>
        <source>Set element {element} sensor to {sensor}</source>
        <translation>将元素 {element} 的传感器设为 {sensor}</translation>
    </message>
    <message>
        <source>Makes one element a sensor, or solid, whatever the rest of the body is.</source>
        <translation>让某个元素成为传感器或参与碰撞，与刚体的其余部分无关。</translation>
    </message>
    <message>
        <source>Set element filter</source>
        <translation>设置元素过滤器</translation>
    </message>
    <message>
        <source>Set the filter of element {element} to {filter}</source>
        <translation>将元素 {element} 的过滤器设为 {filter}</translation>
    </message>
    <message>
        <source>Gives one element a collision filter of its own.</source>
        <translation>让某个元素有自己的碰撞过滤器。</translation>
    </message>
    <message>
        <source>Gives one element a value of its own, in place of the body&apos;s.</source>
        <translation>让某个元素有自己的值，代替刚体的值。</translation>
    </message>
    <message>
        <source>The density of one element.</source>
        <translation>某个元素的密度。</translation>
    </message>
    <message>
        <source>Set element density</source>
        <translation>设置元素密度</translation>
    </message>
    <message>
        <source>Set the density of element {element} to {value}</source>
        <translation>将元素 {element} 的密度设为 {value}</translation>
    </message>
    <message>
        <source>The friction of one element.</source>
        <translation>某个元素的摩擦力。</translation>
    </message>
    <message>
        <source>Set element friction</source>
        <translation>设置元素摩擦力</translation>
    </message>
    <message>
        <source>Set the friction of element {element} to {value}</source>
        <translation>将元素 {element} 的摩擦力设为 {value}</translation>
    </message>
    <message>
        <source>The elasticity of one element.</source>
        <translation>某个元素的弹性。</translation>
    </message>
    <message>
        <source>Set element elasticity</source>
        <translation>设置元素弹性</translation>
    </message>
    <message>
        <source>Set the elasticity of element {element} to {value}</source>
        <translation>将元素 {element} 的弹性设为 {value}</translation>
    </message>
    <message>
        <source>Reset elements</source>
        <translation>重置元素</translation>
    </message>
    <message>
        <source>Reset all elements</source>
        <translation>重置所有元素</translation>
    </message>
    <message>
        <source>Undoes whatever events have done to single elements.</source>
        <translation>撤销事件对各个元素所做的全部更改。</translation>
    </message>
    <message>
        <source>How many elements it has.</source>
        <translation>它有多少个元素。</translation>
    </message>
    <message>
        <source>The name of one element.</source>
        <translation>某个元素的名称。</translation>
    </message>
    <message>
        <source>The number of one element, from 1.</source>
        <translation>某个元素的编号，从 1 算起。</translation>
    </message>
    <message>
        <source>The X of the middle of one element, in the layout.</source>
        <translation>某个元素的中心在场景中的 X。</translation>
    </message>
    <message>
        <source>The Y of the middle of one element, in the layout.</source>
        <translation>某个元素的中心在场景中的 Y。</translation>
    </message>
    <message>
        <source>1 if the element is on, and 0 if it is off.</source>
        <translation>元素开启时为 1，关闭时为 0。</translation>
    </message>
    <message>
        <source>The name of one element&apos;s collision filter.</source>
        <translation>某个元素的碰撞过滤器的名称。</translation>
    </message>
    <message>
        <source>Element (number or name)</source>
        <translation>元素（编号或名称）</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Where it would be if it got this impulse now. For an aiming arc, ask a shot that waits with its Physics switched off.</source>
        <translation>假如现在受到这个冲量，它会到达哪里。要画瞄准弧线，可以对关闭了物理、等待发射的炮弹使用。</translation>
    </message>
    <message>
        <source>impulse along this axis</source>
        <translation>沿此轴的冲量</translation>
    </message>
    <message>
        <source>impulse X</source>
        <translation>冲量 X</translation>
    </message>
    <message>
        <source>impulse Y</source>
        <translation>冲量 Y</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Its X after this long, if it touches nothing on the way.</source>
        <translation>如果途中不碰到任何东西，经过这段时间后它的 X。</translation>
    </message>
    <message>
        <source>Its Y after this long, if it touches nothing on the way.</source>
        <translation>如果途中不碰到任何东西，经过这段时间后它的 Y。</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this X in this time.</source>
        <translation>要在这段时间内让它到达此 X，每帧需施加的力。</translation>
    </message>
    <message>
        <source>The force, applied on every frame, that takes it to this Y in this time.</source>
        <translation>要在这段时间内让它到达此 Y，每帧需施加的力。</translation>
    </message>
    <message>
        <source>The torque, applied on every frame, that turns it to this angle in this time, the shorter way round.</source>
        <translation>要在这段时间内让它沿较近的方向转到此角度，每帧需施加的扭矩。</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The steady force against its motion that stops it in this time, leaving gravity aside.</source>
        <translation>要在这段时间内让它停下，需逆着运动方向持续施加的力，不计重力。</translation>
    </message>
    <message>
        <source>The degrees per second at which it rolls along at this speed.</source>
        <translation>它以此速度滚动时的角速度，单位为度/秒。</translation>
    </message>
    <message>
        <source>pixels per second</source>
        <translation>像素/秒</translation>
    </message>
    <message>
        <source>At image point (0 is the center of mass)</source>
        <translation>作用的图像点（0 为质心）</translation>
    </message>
    <message>
        <source>Apply torque toward angle</source>
        <translation>朝角度施加扭矩</translation>
    </message>
    <message>
        <source>Apply torque {torque} toward {angle}</source>
        <translation>朝 {angle} 施加扭矩 {torque}</translation>
    </message>
    <message>
        <source>A steady twist, the shorter way round to an angle. It lasts one frame. Add angular damping, or it swings past.</source>
        <translation>沿较近的方向朝某个角度持续扭转。只持续一帧。请加上角阻尼，否则它会转过头。</translation>
    </message>
    <message>
        <source>Apply blast</source>
        <translation>施加爆炸冲击</translation>
    </message>
    <message>
        <source>Apply blast {strength} from ({x}, {y}) within {radius} pixels</source>
        <translation>从 ({x}, {y}) 向 {radius} 像素内施加爆炸冲击 {strength}</translation>
    </message>
    <message>
        <source>An explosion: an impulse away from a point. It is full at the point, and fades to nothing at the radius. A negative one pulls in.</source>
        <translation>爆炸：从某一点向外的冲量。在该点最强，到半径处衰减为零。负值则向内吸。</translation>
    </message>
    <message>
        <source>Radius in pixels</source>
        <translation>半径（像素）</translation>
    </message>
    <message>
        <source>Apply impulse toward position</source>
        <translation>朝位置施加冲量</translation>
    </message>
    <message>
        <source>Apply impulse {strength} toward ({x}, {y})</source>
        <translation>朝 ({x}, {y}) 施加冲量 {strength}</translation>
    </message>
    <message>
        <source>Apply force toward position</source>
        <translation>朝位置施加力</translation>
    </message>
    <message>
        <source>Apply force {strength} toward ({x}, {y})</source>
        <translation>朝 ({x}, {y}) 施加力 {strength}</translation>
    </message>
    <message>
        <source>Set gravity</source>
        <translation>设置重力</translation>
    </message>
    <message>
        <source>Set gravity to ({x}, {y})</source>
        <translation>将重力设为 ({x}, {y})</translation>
    </message>
    <message>
        <source>For all bodies, in pixels per second squared, until the layout ends. The usual is (0, 500).</source>
        <translation>作用于所有刚体，单位为像素/秒²，直到场景结束。通常为 (0, 500)。</translation>
    </message>
    <message>
        <source>The pull to the right, in pixels per second squared.</source>
        <translation>向右的重力，单位为像素/秒²。</translation>
    </message>
    <message>
        <source>The pull downward, in pixels per second squared.</source>
        <translation>向下的重力，单位为像素/秒²。</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何东西</translation>
    </message>
    <message>
        <source>Only what collides with</source>
        <translation>仅限与此碰撞的</translation>
    </message>
    <message>
        <source>Finds sensors</source>
        <translation>包括传感器</translation>
    </message>
    <message>
        <source>Cast ray</source>
        <translation>发射射线</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>起点 X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>起点 Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>终点 X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>终点 Y</translation>
    </message>
    <message>
        <source>Find body at point</source>
        <translation>查找某点的刚体</translation>
    </message>
    <message>
        <source>Find the body at ({x}, {y})</source>
        <translation>查找 ({x}, {y}) 处的刚体</translation>
    </message>
    <message>
        <source>Ray or point hit something</source>
        <translation>射线或点命中</translation>
    </message>
    <message>
        <source>The last ray or point hit something</source>
        <translation>上一次的射线或点命中了某物</translation>
    </message>
    <message>
        <source>True if the last “Cast ray” or “Find body at point” found a body.</source>
        <translation>上一次“发射射线”或“查找某点的刚体”找到了刚体时成立。</translation>
    </message>
    <message>
        <source>The UID of what the last ray or point hit. -1 if it hit nothing.</source>
        <translation>上一次的射线或点命中的实例的 UID。未命中则为 -1。</translation>
    </message>
    <message>
        <source>The number of the element that was hit, from 1.</source>
        <translation>被命中的元素的编号，从 1 算起。</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for left to 1 for right.</source>
        <translation>被命中表面的朝向，从 -1（左）到 1（右）。</translation>
    </message>
    <message>
        <source>Which way the surface that was hit faces, from -1 for up to 1 for down.</source>
        <translation>被命中表面的朝向，从 -1（上）到 1（下）。</translation>
    </message>
    <message>
        <source>The name of the element that was hit.</source>
        <translation>被命中的元素的名称。</translation>
    </message>
    <message>
        <source>How many bodies took part in the last physics update.</source>
        <translation>有多少刚体参与了上一次物理更新。</translation>
    </message>
    <message>
        <source>Rays and points</source>
        <translation>射线和点</translation>
    </message>
    <message>
        <source>Was hit by ray or point</source>
        <translation>被射线或点命中</translation>
    </message>
    <message>
        <source>Was hit by the last ray or point</source>
        <translation>被上一次的射线或点命中</translation>
    </message>
    <message>
        <source>Keeps the instance that System&apos;s last “Cast ray” or “Find body at point” found.</source>
        <translation>保留系统上一次“发射射线”或“查找某点的刚体”找到的实例。</translation>
    </message>
    <message>
        <source>On contact start</source>
        <translation>开始接触时</translation>
    </message>
    <message>
        <source>On contact with {object}</source>
        <translation>与 {object} 开始接触时</translation>
    </message>
    <message>
        <source>Runs when one of its elements begins to press on one of the other&apos;s (“On collision” runs once for the whole body). Its filter must be notified of the other.</source>
        <translation>它的某个元素开始压到对方的某个元素时触发（“碰撞时”对整个刚体只触发一次）。它的过滤器必须接收对方的通知。</translation>
    </message>
    <message>
        <source>Once for each</source>
        <translation>触发单位</translation>
    </message>
    <message>
        <source>pair of elements</source>
        <translation>每对元素</translation>
    </message>
    <message>
        <source>contact point</source>
        <translation>每个接触点</translation>
    </message>
    <message>
        <source>On contact update</source>
        <translation>持续接触时</translation>
    </message>
    <message>
        <source>Runs on each later frame of a contact, until the bodies part or fall asleep. Its filter must be notified of the other.</source>
        <translation>接触开始后的每一帧都触发，直到刚体分开或休眠。它的过滤器必须接收对方的通知。</translation>
    </message>
    <message>
        <source>On contact lost</source>
        <translation>脱离接触时</translation>
    </message>
    <message>
        <source>On contact with {object} lost</source>
        <translation>与 {object} 脱离接触时</translation>
    </message>
    <message>
        <source>Runs when two elements stop touching, unless one was destroyed. Its filter must be notified of the other.</source>
        <translation>两个元素不再接触时触发，其中一个被销毁的情况除外。它的过滤器必须接收对方的通知。</translation>
    </message>
    <message>
        <source>On pre-collision</source>
        <translation>即将碰撞时</translation>
    </message>
    <message>
        <source>Runs just before two elements press on each other, on every frame that they would. “Cancel collision” lets them pass.</source>
        <translation>两个元素即将相互挤压前触发，每个会挤压的帧都触发。“取消碰撞”可让它们穿过。</translation>
    </message>
    <message>
        <source>Cancel collision</source>
        <translation>取消碰撞</translation>
    </message>
    <message>
        <source>Cancel this collision</source>
        <translation>取消这次碰撞</translation>
    </message>
    <message>
        <source>In “On pre-collision”: the two elements pass through each other in this frame. For a one-way floor, or a broken shield.</source>
        <translation>在“即将碰撞时”中：让两个元素在这一帧互相穿过。适合单向地面或破损的护盾。</translation>
    </message>
    <message>
        <source>Set collisions with an object</source>
        <translation>设置与对象的碰撞</translation>
    </message>
    <message>
        <source>Set collisions with {object} to {enabled}</source>
        <translation>将与 {object} 的碰撞设为 {enabled}</translation>
    </message>
    <message>
        <source>Off, no instance of this object collides with any of the other, whatever their filters say.</source>
        <translation>关闭后，无论过滤器如何设置，此对象的实例都不与对方的任何实例碰撞。</translation>
    </message>
    <message>
        <source>On overlap start</source>
        <translation>开始重叠时</translation>
    </message>
    <message>
        <source>Runs when two elements that do not collide begin to overlap. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>两个不碰撞的元素开始重叠时触发。它必须是传感器，或它的过滤器必须接收对方的通知。</translation>
    </message>
    <message>
        <source>On overlap end</source>
        <translation>结束重叠时</translation>
    </message>
    <message>
        <source>Runs when two elements stop overlapping, unless one was destroyed. It must be a sensor, or its filter must be notified of the other.</source>
        <translation>两个元素不再重叠时触发，其中一个被销毁的情况除外。它必须是传感器，或它的过滤器必须接收对方的通知。</translation>
    </message>
    <message>
        <source>On entirely inside</source>
        <translation>完全进入时</translation>
    </message>
    <message>
        <source>On entirely inside {object}</source>
        <translation>完全进入 {object} 时</translation>
    </message>
    <message>
        <source>Runs when every one of its elements overlaps a sensor of that object, however many patches of it there are.</source>
        <translation>它的每个元素都与该对象的传感器重叠时触发，无论该对象分成多少块。</translation>
    </message>
    <message>
        <source>On entirely outside</source>
        <translation>完全离开时</translation>
    </message>
    <message>
        <source>On entirely outside {object}</source>
        <translation>完全离开 {object} 时</translation>
    </message>
    <message>
        <source>Runs when it was entirely inside, and now none of its elements overlaps a sensor of that object.</source>
        <translation>它曾完全进入，而现在没有任何元素与该对象的传感器重叠时触发。</translation>
    </message>
    <message>
        <source>How many of its elements overlap a sensor of another body.</source>
        <translation>它有多少个元素与其他刚体的传感器重叠。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>哪一侧</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Element (0 is any)</source>
        <translation>元素（0 为任意）</translation>
    </message>
    <message>
        <source>True while it presses on another physics body, asleep too. With the side “bottom”, it is the test for standing on the ground.</source>
        <translation>它压着另一个刚体时成立，休眠时也算。“哪一侧”选“下”，就能判断是否站在地面上。</translation>
    </message>
    <message>
        <source>In a trigger: the number of its own element that touched, from 1.</source>
        <translation>在触发器中：它自己发生接触的元素的编号，从 1 算起。</translation>
    </message>
    <message>
        <source>In a trigger: the number of the other body&apos;s element that touched, from 1.</source>
        <translation>在触发器中：对方发生接触的元素的编号，从 1 算起。</translation>
    </message>
    <message>
        <source>In a trigger: the name of its own element that touched.</source>
        <translation>在触发器中：它自己发生接触的元素的名称。</translation>
    </message>
    <message>
        <source>In a trigger: the name of the other body&apos;s element that touched.</source>
        <translation>在触发器中：对方发生接触的元素的名称。</translation>
    </message>
    <message>
        <source>In a trigger: the UID of the other body. -1 if there is none.</source>
        <translation>在触发器中：对方刚体的 UID。没有则为 -1。</translation>
    </message>
    <message>
        <source>In a trigger: the X where the two met.</source>
        <translation>在触发器中：两者相遇处的 X。</translation>
    </message>
    <message>
        <source>In a trigger: the Y where the two met.</source>
        <translation>在触发器中：两者相遇处的 Y。</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for left to 1 for right.</source>
        <translation>在触发器中：对方推它的方向，从 -1（左）到 1（右）。</translation>
    </message>
    <message>
        <source>In a trigger: which way the other pushes it, from -1 for up to 1 for down.</source>
        <translation>在触发器中：对方推它的方向，从 -1（上）到 1（下）。</translation>
    </message>
    <message>
        <source>In a trigger: how hard the two hit, in the units of “Apply impulse”.</source>
        <translation>在触发器中：两者相撞的力度，单位与“施加冲量”相同。</translation>
    </message>
    <message>
        <source>Under a contact, overlap or collision trigger: tests which of its own elements that is about.</source>
        <translation>在接触、重叠或碰撞触发器下：检查涉及的是它的哪个元素。</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Sensors and overlaps</source>
        <translation>传感器和重叠</translation>
    </message>
    <message>
        <source>A gear joint of {0} does nothing: it needs two dynamic bodies, each with a revolute or prismatic joint of its own.</source>
        <translation>{0} 的一个齿轮关节不起作用：它需要两个动态刚体，且各有自己的旋转关节或滑动关节。</translation>
    </message>
    <message>
        <source>Finds the first body on a straight line, leaving out what it starts in. Then test “Was hit by ray or point”, or read HitX, HitY and the like.</source>
        <translation>找出直线上的第一个刚体，起点所在的刚体除外。之后可检查“被射线或点命中”，或读取 HitX、HitY 等。</translation>
    </message>
    <message>
        <source>Finds the front body that covers a point. Then test “Was hit by ray or point”. HitDistance, HitNormalX and HitNormalY give the nearest way out of it.</source>
        <translation>找出覆盖某一点的最前面的刚体。之后可检查“被射线或点命中”。HitDistance、HitNormalX 和 HitNormalY 给出离开它的最近路线。</translation>
    </message>
    <message>
        <source>The X where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>上一次的射线或点命中处的 X。未命中则为其终点。</translation>
    </message>
    <message>
        <source>The Y where the last ray or point hit. If it hit nothing, where it ended.</source>
        <translation>上一次的射线或点命中处的 Y。未命中则为其终点。</translation>
    </message>
    <message>
        <source>How many pixels the last ray went before it hit or ended.</source>
        <translation>上一条射线在命中或结束前走了多少像素。</translation>
    </message>
    <message>
        <source>While in contact with {object}</source>
        <translation>与 {object} 持续接触时</translation>
    </message>
    <message>
        <source>Just before colliding with {object}</source>
        <translation>即将与 {object} 碰撞时</translation>
    </message>
    <message>
        <source>On starting to overlap {object}</source>
        <translation>与 {object} 开始重叠时</translation>
    </message>
    <message>
        <source>On no longer overlapping {object}</source>
        <translation>与 {object} 结束重叠时</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Touching element is</source>
        <translation>接触的元素是</translation>
    </message>
    <message>
        <source>Its touching element is {element}</source>
        <translation>它接触的元素是 {element}</translation>
    </message>
    <message>
        <source>The joints of {0} went out of control, and broke. Look for joints that fight each other, or for anchors far from a small body.</source>
        <translation>{0} 的关节失控并断裂了。请检查是否有相互冲突的关节，或离小刚体很远的锚点。</translation>
    </message>
    <message>
        <source>Follow animation</source>
        <translation>跟随动画</translation>
    </message>
    <message>
        <source>Gives the body the size and polygon of each frame that a sprite shows. Otherwise it keeps those of the object&apos;s first frame, which is steadier.</source>
        <translation>让刚体采用精灵当前所显示帧的大小和多边形。否则始终采用对象第一帧的，这样更稳定。</translation>
    </message>
    <message>
        <source>Set follow animation</source>
        <translation>设置跟随动画</translation>
    </message>
    <message>
        <source>{0} will fall through {1}: Solid stops Platform and the other movements, but not Physics. Give {1} Physics too, with the Type Fixed.</source>
        <translation>{0} 会穿过 {1} 掉下去：“固体”能挡住“平台跳跃”等运动行为，但挡不住物理。请也给 {1} 添加物理，并把“类型”设为“固定”。</translation>
    </message>
    <message>
        <source>{1} and Physics both move {0}, so they will fight. Remove one, or set the Physics Type to Kinematic: then {1} moves it, and it still pushes other bodies.</source>
        <translation>{1} 和物理都在移动 {0}，两者会冲突。请移除一个，或把物理“类型”设为“运动学”：这样由 {1} 移动它，而它仍能推动其他刚体。</translation>
    </message>
    <message>
        <source>Make {0} a fixed body</source>
        <translation>将 {0} 设为固定刚体</translation>
    </message>
    <message>
        <source>Make this {0} fixed</source>
        <translation>将这个 {0} 设为固定</translation>
    </message>
    <message>
        <source>Make {0} kinematic</source>
        <translation>将 {0} 设为运动学刚体</translation>
    </message>
    <message>
        <source>Set X velocity to {value}</source>
        <translation>将 X 速度设为 {value}</translation>
    </message>
    <message>
        <source>Set Y velocity to {value}</source>
        <translation>将 Y 速度设为 {value}</translation>
    </message>
    <message>
        <source>Set body shape to {value}</source>
        <translation>将刚体形状设为 {value}</translation>
    </message>
    <message>
        <source>Set follow animation to {value}</source>
        <translation>将跟随动画设为 {value}</translation>
    </message>
    <message>
        <source>Set sensor to {value}</source>
        <translation>将传感器设为 {value}</translation>
    </message>
    <message>
        <source>Set prevent rotation to {value}</source>
        <translation>将禁止旋转设为 {value}</translation>
    </message>
    <message>
        <source>Set fast-moving to {value}</source>
        <translation>将高速运动设为 {value}</translation>
    </message>
    <message>
        <source>Set can sleep to {value}</source>
        <translation>将允许休眠设为 {value}</translation>
    </message>
    <message>
        <source>Set draggable to {value}</source>
        <translation>将可拖动设为 {value}</translation>
    </message>
    <message>
        <source>Set Physics enabled to {value}</source>
        <translation>将物理启用设为 {value}</translation>
    </message>
    <message>
        <source>Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})</source>
        <translation>从 ({fromX}, {fromY}) 向 ({toX}, {toY}) 发射射线</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>Pin to object</source>
        <translation>钉到对象</translation>
    </message>
    <message>
        <source>Pin to {object} by {mode}</source>
        <translation>以 {mode} 方式钉到 {object}</translation>
    </message>
    <message>
        <source>From now on it keeps its present place beside the other. A rope only stops it from getting further away, and a bar keeps the distance.</source>
        <translation>此后它会保持与对方的相对位置。“绳子”只防止它离得更远，“连杆”则保持距离不变。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>position and angle</source>
        <translation>位置和角度</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>a rope</source>
        <translation>绳子</translation>
    </message>
    <message>
        <source>a bar</source>
        <translation>连杆</translation>
    </message>
    <message>
        <source>Pin chosen properties</source>
        <translation>钉住所选属性</translation>
    </message>
    <message>
        <source>Pin to {object}: X {x}, Y {y}, angle {angle}, size {size}</source>
        <translation>钉到 {object}：X {x}，Y {y}，角度 {angle}，大小 {size}</translation>
    </message>
    <message>
        <source>It follows only what you choose. Without the angle it does not swing round the other either, which suits a health bar.</source>
        <translation>它只跟随你选择的属性。不跟随角度时，它也不会绕着对方转，适合做血条。</translation>
    </message>
    <message>
        <source>Pin to image point</source>
        <translation>钉到图像点</translation>
    </message>
    <message>
        <source>Pin to image point {point} of {object}</source>
        <translation>钉到 {object} 的图像点 {point}</translation>
    </message>
    <message>
        <source>Keeps it on a named place of a sprite, through every frame of its animations: a sword in a hand.</source>
        <translation>在精灵动画的每一帧中，都让它停在某个命名的位置上：比如手中的剑。</translation>
    </message>
    <message>
        <source>Image point</source>
        <translation>图像点</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消钉住</translation>
    </message>
    <message>
        <source>Leaves it where it is, free to move.</source>
        <translation>让它留在原地，可以自由移动。</translation>
    </message>
    <message>
        <source>The length of its rope or bar, in pixels.</source>
        <translation>它的绳子或连杆的长度，单位为像素。</translation>
    </message>
    <message>
        <source>Set pin distance</source>
        <translation>设置钉住距离</translation>
    </message>
    <message>
        <source>Set pin distance to {distance}</source>
        <translation>将钉住距离设为 {distance}</translation>
    </message>
    <message>
        <source>Set destroy with it</source>
        <translation>设置随之销毁</translation>
    </message>
    <message>
        <source>Whether it is destroyed when what it is pinned to is.</source>
        <translation>它所钉的对象被销毁时，它是否也被销毁。</translation>
    </message>
    <message>
        <source>Destroy with it</source>
        <translation>随之销毁</translation>
    </message>
    <message>
        <source>Is pinned</source>
        <translation>已钉住</translation>
    </message>
    <message>
        <source>Keeps the instances that are pinned to something.</source>
        <translation>保留钉在某物上的实例。</translation>
    </message>
    <message>
        <source>The UID of what it is pinned to, or -1.</source>
        <translation>它所钉的实例的 UID，没有则为 -1。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>钉住</translation>
    </message>
    <message>
        <source>Lets events stick it to another object: a hat on a head, a turret on a tank.</source>
        <translation>让事件能把它附在另一个对象上：头上的帽子、坦克上的炮塔。</translation>
    </message>
    <message>
        <source>Set destroy with it to {value}</source>
        <translation>将随之销毁设为 {value}</translation>
    </message>
</context>
<context>
    <name>PixelCanvas</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>清空图片</translation>
    </message>
    <message>
        <source>Copy a picture first, here or in another program.</source>
        <translation>请先在这里或其他程序中复制一张图片。</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>移动图片</translation>
    </message>
    <message>
        <source>The arrow keys move the pen. Enter puts it down, and Enter again lifts it.</source>
        <translation>方向键移动画笔。按 Enter 落笔，再按 Enter 抬笔。</translation>
    </message>
    <message>
        <source>Drag to rub out. [ and ] change the size.</source>
        <translation>拖动可擦除。[ 和 ] 调整大小。</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it, and Ctrl+click picks a color.</source>
        <translation>单击区域可填充。右键清空，Ctrl+单击取色。</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps the line level, upright or diagonal.</source>
        <translation>从一端拖到另一端。按住 Shift 可画水平线、垂直线或对角线。</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a square or a circle.</source>
        <translation>从一角拖到对角。按住 Shift 可画正方形或圆形。</translation>
    </message>
    <message>
        <source>Click a color in the picture to draw with it.</source>
        <translation>单击图片中的颜色，即可用它绘制。</translation>
    </message>
    <message>
        <source>Drag the picture, or press the arrow keys. What leaves at one edge comes back at the other.</source>
        <translation>拖动图片，或按方向键。从一边移出的部分会从另一边回来。</translation>
    </message>
    <message>
        <source>Drag to draw. The right button rubs out, Ctrl+click picks a color, and the wheel zooms.</source>
        <translation>拖动可绘制。右键擦除，Ctrl+单击取色，滚轮缩放。</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>Jump strength</source>
        <translation>跳跃力度</translation>
    </message>
    <message>
        <source>Set jump strength</source>
        <translation>设置跳跃力度</translation>
    </message>
    <message>
        <source>Set jump strength to {value}</source>
        <translation>将跳跃力度设为 {value}</translation>
    </message>
    <message>
        <source>The speed at which a jump starts, in pixels per second. Twice as much jumps four times as high.</source>
        <translation>起跳时的速度，单位为像素/秒。数值加倍，高度变为四倍。</translation>
    </message>
    <message>
        <source>How much speed it gains in a second of falling, in pixels per second. Below 0 it falls the other way.</source>
        <translation>下落时每秒增加多少速度，单位为像素/秒。小于 0 时朝反方向下落。</translation>
    </message>
    <message>
        <source>Max fall speed</source>
        <translation>最大下落速度</translation>
    </message>
    <message>
        <source>Set max fall speed</source>
        <translation>设置最大下落速度</translation>
    </message>
    <message>
        <source>Set max fall speed to {value}</source>
        <translation>将最大下落速度设为 {value}</translation>
    </message>
    <message>
        <source>The fastest that it falls, in pixels per second.</source>
        <translation>它下落最快能有多快，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>二段跳</translation>
    </message>
    <message>
        <source>Set double jump</source>
        <translation>设置二段跳</translation>
    </message>
    <message>
        <source>Lets it jump once more while it is in the air.</source>
        <translation>让它能在空中再跳一次。</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>跳跃维持</translation>
    </message>
    <message>
        <source>Set jump sustain</source>
        <translation>设置跳跃维持</translation>
    </message>
    <message>
        <source>Set jump sustain to {value} seconds</source>
        <translation>将跳跃维持设为 {value} 秒</translation>
    </message>
    <message>
        <source>For how many seconds a jump keeps its full speed while jump is held, so that a longer press jumps higher.</source>
        <translation>按住跳跃时保持全速上升的秒数，按得越久就跳得越高。</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>土狼时间</translation>
    </message>
    <message>
        <source>Set coyote time</source>
        <translation>设置土狼时间</translation>
    </message>
    <message>
        <source>Set coyote time to {value} seconds</source>
        <translation>将土狼时间设为 {value} 秒</translation>
    </message>
    <message>
        <source>For how many seconds it can still jump after running off an edge. 0.1 feels fair.</source>
        <translation>跑出边缘后多少秒内仍能起跳。0.1 的手感比较合适。</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>跳跃缓冲</translation>
    </message>
    <message>
        <source>Set jump buffer</source>
        <translation>设置跳跃缓冲</translation>
    </message>
    <message>
        <source>Set jump buffer to {value} seconds</source>
        <translation>将跳跃缓冲设为 {value} 秒</translation>
    </message>
    <message>
        <source>How many seconds before landing a press of jump still counts. 0.1 feels fair.</source>
        <translation>落地前多少秒内按下跳跃仍然有效。0.1 的手感比较合适。</translation>
    </message>
    <message>
        <source>Angle of gravity</source>
        <translation>重力角度</translation>
    </message>
    <message>
        <source>Set angle of gravity</source>
        <translation>设置重力角度</translation>
    </message>
    <message>
        <source>Set angle of gravity to {value}</source>
        <translation>将重力角度设为 {value}</translation>
    </message>
    <message>
        <source>The way that it falls: 90 is down and 270 is up. Its left, right and velocity turn with that.</source>
        <translation>它下落的方向：90 为下，270 为上。它的左、右和速度方向也随之旋转。</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Set steepest slope</source>
        <translation>设置最大坡度</translation>
    </message>
    <message>
        <source>Set steepest slope to {value} degrees</source>
        <translation>将最大坡度设为 {value} 度</translation>
    </message>
    <message>
        <source>The steepest that it can walk on, in degrees. It slides down anything steeper.</source>
        <translation>它能行走的最陡坡度，以度为单位。更陡就会滑下来。</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>台阶高度</translation>
    </message>
    <message>
        <source>Set step height</source>
        <translation>设置台阶高度</translation>
    </message>
    <message>
        <source>Set step height to {value}</source>
        <translation>将台阶高度设为 {value}</translation>
    </message>
    <message>
        <source>The highest step that it takes without jumping, in pixels.</source>
        <translation>不用跳就能迈上的最高台阶，单位为像素。</translation>
    </message>
    <message>
        <source>Is on floor</source>
        <translation>在地面上</translation>
    </message>
    <message>
        <source>Is on the floor</source>
        <translation>站在地面上</translation>
    </message>
    <message>
        <source>Keeps the instances that stand on a solid or a jump-thru.</source>
        <translation>保留站在固体或单向平台上的实例。</translation>
    </message>
    <message>
        <source>Is jumping</source>
        <translation>正在跳起</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way up through the air.</source>
        <translation>保留正在空中上升的实例。</translation>
    </message>
    <message>
        <source>Is falling</source>
        <translation>正在下落</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way down through the air.</source>
        <translation>保留正在空中下降的实例。</translation>
    </message>
    <message>
        <source>its left</source>
        <translation>它的左侧</translation>
    </message>
    <message>
        <source>its right</source>
        <translation>它的右侧</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>任一侧</translation>
    </message>
    <message>
        <source>Is by wall</source>
        <translation>靠着墙</translation>
    </message>
    <message>
        <source>Has a wall on {side}</source>
        <translation>{side} 有墙</translation>
    </message>
    <message>
        <source>Keeps the instances that have a solid right beside them: for a wall jump, or to turn an enemy round.</source>
        <translation>保留紧挨着固体的实例：可用于蹬墙跳，或让敌人掉头。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>哪一侧</translation>
    </message>
    <message>
        <source>Is squeezed</source>
        <translation>被夹住</translation>
    </message>
    <message>
        <source>Keeps the instances that are caught between solids, with no way out.</source>
        <translation>保留被夹在固体之间、无法脱身的实例。</translation>
    </message>
    <message>
        <source>Can double jump</source>
        <translation>可以二段跳</translation>
    </message>
    <message>
        <source>Keeps the instances that have a double jump, and have not used it yet.</source>
        <translation>保留有二段跳且还没用掉的实例。</translation>
    </message>
    <message>
        <source>On jump</source>
        <translation>起跳时</translation>
    </message>
    <message>
        <source>Runs when it jumps, also for a double jump.</source>
        <translation>它起跳时触发，二段跳也算。</translation>
    </message>
    <message>
        <source>On fall</source>
        <translation>开始下落时</translation>
    </message>
    <message>
        <source>Runs when it starts to fall: at the top of a jump, or off an edge.</source>
        <translation>它开始下落时触发：跳到最高点，或走出边缘。</translation>
    </message>
    <message>
        <source>On landed</source>
        <translation>落地时</translation>
    </message>
    <message>
        <source>Runs when it comes down on a floor.</source>
        <translation>它落到地面上时触发。</translation>
    </message>
    <message>
        <source>On started running</source>
        <translation>开始奔跑时</translation>
    </message>
    <message>
        <source>Runs when it starts to move along the floor, or lands on the run: the time for a running animation.</source>
        <translation>它开始沿地面移动，或跑着落地时触发：适合切换到奔跑动画。</translation>
    </message>
    <message>
        <source>On stopped</source>
        <translation>停下时</translation>
    </message>
    <message>
        <source>Runs when it comes to a stand on the floor, or lands without running: the time for a standing animation.</source>
        <translation>它在地面上站定，或落地时没有在跑时触发：适合切换到站立动画。</translation>
    </message>
    <message>
        <source>On squeezed</source>
        <translation>被夹住时</translation>
    </message>
    <message>
        <source>Runs when a moving solid traps it against another.</source>
        <translation>移动的固体把它夹到另一个固体上时触发。</translation>
    </message>
    <message>
        <source>Fall through</source>
        <translation>向下穿过</translation>
    </message>
    <message>
        <source>Fall through the jump-thru</source>
        <translation>向下穿过单向平台</translation>
    </message>
    <message>
        <source>Drops it through the jump-thru that it stands on. Anywhere else it does nothing.</source>
        <translation>让它从脚下的单向平台掉下去。在其他地方不起作用。</translation>
    </message>
    <message>
        <source>Reset double jump</source>
        <translation>重置二段跳</translation>
    </message>
    <message>
        <source>Set double jump available to {available}</source>
        <translation>将二段跳可用设为 {available}</translation>
    </message>
    <message>
        <source>Gives it its double jump back while it is in the air, or takes that away until it lands.</source>
        <translation>在空中恢复它的二段跳，或在落地前禁用二段跳。</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台跳跃</translation>
    </message>
    <message>
        <source>Runs and jumps, seen from the side. Give its floors and walls the Solid behavior.</source>
        <translation>横版视角下奔跑和跳跃。请给地面和墙壁添加固体行为。</translation>
    </message>
    <message>
        <source>Left and Right run, and Up jumps. For other keys, or for an enemy, turn this off and use “Simulate control”.</source>
        <translation>左右键奔跑，上键跳跃。要用其他按键或用于敌人，请关闭此项并使用“模拟操控”。</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Set double jump to {value}</source>
        <translation>将二段跳设为 {value}</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>The game ran out of memory. Look for events that create objects or add to a text without end.</source>
        <translation>游戏内存不足。请检查是否有事件在不停地创建对象或追加文本。</translation>
    </message>
    <message>
        <source>The game stopped because of a fault in Topple: {0}</source>
        <translation>游戏因 Topple 内部故障而停止：{0}</translation>
    </message>
    <message>
        <source>No sound device could be opened, so the game plays without sound.</source>
        <translation>无法打开任何声音设备，因此游戏将无声运行。</translation>
    </message>
    <message>
        <source>The sound “{0}” is damaged, so it is not heard.</source>
        <translation>声音“{0}”已损坏，因此听不到。</translation>
    </message>
    <message>
        <source>What the game stores will not be kept. {0}</source>
        <translation>游戏存储的内容将无法保留。{0}</translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be moved out of the way.</source>
        <translation>文件已损坏，且无法移走。</translation>
    </message>
    <message>
        <source>The game&apos;s stored data is damaged, so it starts without. The old file is kept as {0}</source>
        <translation>游戏存储的数据已损坏，因此启动时不使用它。旧文件已保留为 {0}</translation>
    </message>
    <message>
        <source>{0} could not be removed: {1}.</source>
        <translation>无法移除 {0}：{1}。</translation>
    </message>
</context>
<context>
    <name>PolygonDialog</name>
    <message>
        <source>Remove point</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>Use no polygon</source>
        <translation>不使用多边形</translation>
    </message>
    <message>
        <source>Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.</source>
        <translation>拖动各点以贴合图片。单击其他位置可添加点，右键单击点可移除它。</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Polygon of %1</source>
        <translation>%1 的多边形</translation>
    </message>
    <message>
        <source>This shape can have at most %1 points.</source>
        <translation>这个形状最多只能有 %1 个点。</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>Change {0}</source>
        <translation>更改“{0}”</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>When you change it, everything that uses it follows.</source>
        <translation>更改后，所有用到它的地方都会随之更新。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>移除 {0}</translation>
    </message>
    <message>
        <source>These events use {0}, and will not work without it:</source>
        <translation>以下事件用到了 {0}，没有它将无法工作：</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Rename behavior</source>
        <translation>重命名行为</translation>
    </message>
    <message>
        <source>Remove behavior</source>
        <translation>移除行为</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>移除变量</translation>
    </message>
    <message>
        <source>A constant: events cannot change it.</source>
        <translation>常量：事件不能更改它。</translation>
    </message>
    <message>
        <source>The value that it starts with.</source>
        <translation>它的初始值。</translation>
    </message>
    <message>
        <source>Edit variable…</source>
        <translation>编辑变量…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In pixels from the layout&apos;s top left corner. X runs right and Y down.</source>
        <translation>距场景左上角的像素数。X 向右，Y 向下。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>In degrees, clockwise.</source>
        <translation>顺时针方向，以度为单位。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>The saved value cannot be used: {0} Set it again.</source>
        <translation>已保存的值无法使用：{0}请重新设置。</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another image.</source>
        <translation>“{0}”已丢失。请另选一张图像。</translation>
    </message>
    <message>
        <source>“{0}” is damaged. Choose another image.</source>
        <translation>“{0}”已损坏。请另选一张图像。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layers higher in the list are drawn in front.</source>
        <translation>列表中靠上的图层画在前面。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Edit on several lines</source>
        <translation>多行编辑</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>绘制…</translation>
    </message>
    <message>
        <source>{0} points</source>
        <translation>{0} 个点</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>How much of a layout the player sees at once, in pixels.</source>
        <translation>玩家一次能看到场景的多大范围，单位为像素。</translation>
    </message>
    <message>
        <source>First layout</source>
        <translation>起始场景</translation>
    </message>
    <message>
        <source>The layout that the game starts with.</source>
        <translation>游戏开始时的场景。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How fast bodies gain speed as they fall, in pixels per second each second. Y points down.</source>
        <translation>刚体下落时加速的快慢，单位为像素/秒²。Y 向下。</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Fixed plays the same on every computer. Variable follows the time that each frame really took.</source>
        <translation>“固定”在每台电脑上的效果都相同。“可变”则跟随每帧实际花费的时间。</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>速度迭代次数</translation>
    </message>
    <message>
        <source>More make tall stacks steadier, and the game slower.</source>
        <translation>次数越多，高高的堆叠越稳，游戏也越慢。</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>位置迭代次数</translation>
    </message>
    <message>
        <source>More keep bodies from sinking into each other, and make the game slower.</source>
        <translation>次数越多，刚体越不容易相互陷入，游戏也越慢。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The area that the view can scroll over, in pixels.</source>
        <translation>视野可以滚动的范围，单位为像素。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The color behind all layers.</source>
        <translation>所有图层后面的颜色。</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>事件表</translation>
    </message>
    <message>
        <source>The events that run while this layout is played.</source>
        <translation>此场景运行期间执行的事件。</translation>
    </message>
    <message>
        <source>(No event sheet)</source>
        <translation>（无事件表）</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>How far the layer follows the scrolling view: 1 fully, 0.5 like distant hills, 0 not at all, like a score.</source>
        <translation>图层跟随视野滚动的程度：1 为完全跟随，0.5 像远山，0 为完全不动，比如分数。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The name of your game.</source>
        <translation>你的游戏的名称。</translation>
    </message>
    <message>
        <source>There is no layout “{0}”. Choose another.</source>
        <translation>场景“{0}”不存在。请另选一个。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Global variables</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>Add a variable to remember a value, such as the score.</source>
        <translation>添加变量来记住某个值，例如分数。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>There is no event sheet “{0}”. Choose another.</source>
        <translation>事件表“{0}”不存在。请另选一个。</translation>
    </message>
    <message>
        <source>Select something in the layout to see its properties here.</source>
        <translation>在场景中选中内容，即可在这里查看它的属性。</translation>
    </message>
    <message>
        <source>Layer of {0}</source>
        <translation>{0} 的图层</translation>
    </message>
    <message>
        <source>These events run in: {0}</source>
        <translation>这些事件运行于：{0}</translation>
    </message>
    <message>
        <source>The width and the height in pixels. A negative one mirrors the picture.</source>
        <translation>宽度和高度，单位为像素。负数会使图片镜像。</translation>
    </message>
    <message>
        <source>Show in event sheet “{0}”</source>
        <translation>在事件表“{0}”中显示</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>编辑过滤器…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>{0} (missing)</source>
        <translation>{0}（已丢失）</translation>
    </message>
    <message>
        <source>Physics: material</source>
        <translation>物理：材质</translation>
    </message>
    <message>
        <source>Physics: collisions</source>
        <translation>物理：碰撞</translation>
    </message>
    <message>
        <source>Physics: motion</source>
        <translation>物理：运动</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个点</translation>
    </message>
    <message>
        <source>Edit body…</source>
        <translation>编辑刚体…</translation>
    </message>
    <message>
        <source>Edit body (1)…</source>
        <translation>编辑刚体（1）…</translation>
    </message>
    <message>
        <source>Edit body ({0})…</source>
        <translation>编辑刚体（{0}）…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>子步数</translation>
    </message>
    <message>
        <source>Splits each frame&apos;s physics into this many steps. More make joints and chains firmer, and the game slower.</source>
        <translation>把每帧的物理模拟分成这么多步。步数越多，关节和链条越牢固，游戏也越慢。</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>兼容性</translation>
    </message>
    <message>
        <source>Collision filters</source>
        <translation>碰撞过滤器</translation>
    </message>
    <message>
        <source>Edit collision filters…</source>
        <translation>编辑碰撞过滤器…</translation>
    </message>
    <message>
        <source>Filters let bodies pass through each other. Click the pencil to make one.</source>
        <translation>过滤器能让刚体互相穿过。单击铅笔即可创建。</translation>
    </message>
    <message>
        <source>by density</source>
        <translation>按密度</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>as placed</source>
        <translation>按摆放位置</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>No joint has a tag yet</source>
        <translation>还没有关节带标签</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>可交互</translation>
    </message>
    <message>
        <source>Whether the player can click, touch and drag what is on it.</source>
        <translation>玩家能否单击、触摸和拖动其上的内容。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0, which cannot be seen, to 100, which is solid.</source>
        <translation>从 0（看不见）到 100（不透明）。</translation>
    </message>
    <message>
        <source>A color that fills the view behind what is on this layer. One that is partly clear dims the layers below.</source>
        <translation>在此图层的内容后面填满视野的颜色。半透明的颜色会让下面的图层变暗。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>In the game, 2 shows the layer twice as large, about the middle of the view.</source>
        <translation>在游戏中，2 表示以视野中心为基准把图层放大到两倍。</translation>
    </message>
    <message>
        <source>How far the layer is turned in the game, about the middle of the view. In degrees, clockwise.</source>
        <translation>图层在游戏中绕视野中心旋转多少。顺时针方向，以度为单位。</translation>
    </message>
    <message>
        <source>It is shown in: {0}</source>
        <translation>它显示于：{0}</translation>
    </message>
    <message>
        <source>These layouts do not have it yet: {0}</source>
        <translation>以下场景还没有它：{0}</translation>
    </message>
    <message>
        <source>New layouts get it by themselves.</source>
        <translation>新场景会自动拥有它。</translation>
    </message>
    <message>
        <source>Add it to every layout</source>
        <translation>添加到所有场景</translation>
    </message>
    <message>
        <source>This is the global layer of “{0}”. Its settings, and what is on it there, are edited in that layout. What you place on it here is only in this one.</source>
        <translation>这是“{0}”的全局图层。它的设置和那边的内容要在该场景中编辑。你在这里放上去的内容只属于本场景。</translation>
    </message>
    <message>
        <source>Edit it in “{0}”</source>
        <translation>在“{0}”中编辑</translation>
    </message>
    <message>
        <source>Scrolling and zoom</source>
        <translation>滚动和缩放</translation>
    </message>
    <message>
        <source>Other layouts</source>
        <translation>其他场景</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Every layout that has a layer of this name shows what is on this one: one score display for all levels.</source>
        <translation>凡是有同名图层的场景，都会显示此图层上的内容：所有关卡可共用一个计分板。</translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation>转到 {0}</translation>
    </message>
    <message>
        <source>1 animation</source>
        <translation>1 个动画</translation>
    </message>
    <message>
        <source>{0} animations</source>
        <translation>{0} 个动画</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Your own mark for this release of the game, such as 1.2. Events can show it.</source>
        <translation>你给游戏这一版起的标记，例如 1.2。事件可以显示它。</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素风</translation>
    </message>
    <message>
        <source>Images keep their sharp, square pixels when they are enlarged, and are not smoothed.</source>
        <translation>图像放大时保持清晰的方形像素，不做平滑处理。</translation>
    </message>
    <message>
        <source>Unbounded scrolling</source>
        <translation>无边界滚动</translation>
    </message>
    <message>
        <source>The view may scroll past the layout&apos;s edges, as in an endless runner.</source>
        <translation>视野可以滚动到场景边缘之外，比如无尽跑酷。</translation>
    </message>
    <message>
        <source>It is included in: {0}</source>
        <translation>它被引入于：{0}</translation>
    </message>
    <message>
        <source>No layout runs these events. Choose this sheet in a layout&apos;s properties, or include it in another sheet. Its functions and global variables work from anywhere.</source>
        <translation>没有场景运行这些事件。请在场景的属性中选择此事件表，或在其他事件表中引入它。它的函数和全局变量在任何地方都可用。</translation>
    </message>
    <message>
        <source>“{0}” is missing. Choose another file.</source>
        <translation>“{0}”已丢失。请另选一个文件。</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>游戏中可见</translation>
    </message>
    <message>
        <source>Whether the player sees the layer when the layout starts. The eye in Layers hides it only in the editor.</source>
        <translation>场景开始时玩家能否看到此图层。“图层”面板中的眼睛只在编辑器里隐藏它。</translation>
    </message>
    <message>
        <source>Stays on screen</source>
        <translation>固定在屏幕上</translation>
    </message>
    <message>
        <source>For a score: the layer keeps its place while the view scrolls. This sets its parallax to 0.</source>
        <translation>适合显示分数：视野滚动时图层位置不变。这会把它的视差设为 0。</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>查找所有引用</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>In the editor, clicks pass through it, so it cannot be moved by mistake.</source>
        <translation>在编辑器中单击会穿过它，以免误移。</translation>
    </message>
    <message>
        <source>Construct is for games that were made there: an impulse acts at once, Set position throws a body for one frame, On collision fires for any overlap, gravity lasts from layout to layout, and the pointer reaches hidden layers.</source>
        <translation>“Construct”适用于在 Construct 中制作的游戏：冲量立即生效，“设置位置”会把刚体抛动一帧，任何重叠都会触发“碰撞时”，重力跨场景保留，指针也能点到隐藏的图层。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放方式</translation>
    </message>
    <message>
        <source>How the game is fitted to the player&apos;s window. Letterbox shows all of it, between bars. Whole number keeps pixel art even. Fill has no bars, and cuts off the edges.</source>
        <translation>游戏如何适应玩家的窗口。“留黑边”显示全部画面。“整数倍”让像素画保持均匀。“填满”没有黑边，但会裁掉边缘。</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>The game starts in fullscreen. In a browser, that waits for the first click or key.</source>
        <translation>游戏以全屏启动。在浏览器中，要等到第一次点击或按键之后。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>The picture on the game&apos;s window, or on its tab in a browser.</source>
        <translation>显示在游戏窗口或浏览器标签页上的图片。</translation>
    </message>
    <message>
        <source>Exported game</source>
        <translation>导出的游戏</translation>
    </message>
</context>
<context>
    <name>PushPreview</name>
    <message>
        <source>This gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>这会让 %1（质量 %2）获得 %3 像素/秒的速度。</translation>
    </message>
    <message>
        <source>Applied for one second, this gives %1 (mass %2) a speed of %3 px/s.</source>
        <translation>持续施加一秒，会让 %1（质量 %2）获得 %3 像素/秒的速度。</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try a strength such as 5.</source>
        <translation>大小为 0 的推动不起作用。可以试试把强度设为 5。</translation>
    </message>
    <message>
        <source>A push of 0 does nothing. Try -5 for Y to push up, or 5 for X to push right.</source>
        <translation>大小为 0 的推动不起作用。试试把 Y 设为 -5 向上推，或把 X 设为 5 向右推。</translation>
    </message>
    <message>
        <source>%1 is not a dynamic body, so a push does not move it.</source>
        <translation>%1 不是动态刚体，因此推不动。</translation>
    </message>
    <message>
        <source>Its top speed holds it to %1 px/s.</source>
        <translation>它的速度上限会把它限制在 %1 像素/秒。</translation>
    </message>
</context>
<context>
    <name>Removal</name>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>1 placed instance is deleted with it.</source>
        <translation>1 个已放置的实例会一并删除。</translation>
    </message>
    <message>
        <source>%1 placed instances are deleted with it.</source>
        <translation>%1 个已放置的实例会一并删除。</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1，事件 %2</translation>
    </message>
    <message>
        <source>These events use it. They stay, and are marked as problems:</source>
        <translation>以下事件用到了它。这些事件会保留，并被标为问题：</translation>
    </message>
    <message>
        <source>All its events are deleted with it.</source>
        <translation>它的所有事件会一并删除。</translation>
    </message>
    <message>
        <source>These layouts are left without an event sheet:</source>
        <translation>以下场景将没有事件表：</translation>
    </message>
    <message>
        <source>It is taken out of these assemblies:</source>
        <translation>它会从以下组合体中移除：</translation>
    </message>
    <message>
        <source>These sheets include it, which is marked as a problem:</source>
        <translation>以下事件表引入了它，将被标为问题：</translation>
    </message>
    <message>
        <source>Other layouts lose what is on its global layers:</source>
        <translation>其他场景会失去它的全局图层上的内容：</translation>
    </message>
    <message>
        <source>Its members stay. Unless they have values of their own, they lose:</source>
        <translation>它的成员会保留。除非成员有自己的值，否则将失去：</translation>
    </message>
    <message>
        <source>These objects use it, and are left without it:</source>
        <translation>以下对象用到了它，之后将失去它：</translation>
    </message>
    <message>
        <source>It leaves its container, where it is with:</source>
        <translation>它会离开所在的容器，容器中还有：</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Replace object</source>
        <translation>替换对象</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>With</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>In</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>选中的行</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>整个 %1</translation>
    </message>
    <message>
        <source>Every event sheet</source>
        <translation>所有事件表</translation>
    </message>
    <message>
        <source>Conditions and actions that will change: %1. Layouts stay as they are.</source>
        <translation>将更改的条件和动作：%1。场景保持不变。</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the picture</source>
        <translation>调整图片大小</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>Stays in the middle</source>
        <translation>保持居中</translation>
    </message>
    <message>
        <source>Stays at the bottom</source>
        <translation>保持在底部</translation>
    </message>
    <message>
        <source>Stays at the top left</source>
        <translation>保持在左上角</translation>
    </message>
    <message>
        <source>Stretches to fit</source>
        <translation>拉伸以填满</translation>
    </message>
    <message>
        <source>The &amp;drawing</source>
        <translation>画面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;All frames of this animation</source>
        <translation>此动画的所有帧(&amp;A)</translation>
    </message>
    <message>
        <source>Tiles and letters are counted row by row. To keep them in their places, change only the height.</source>
        <translation>瓦片和字符是逐行计数的。要让它们位置不变，请只更改高度。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
</context>
<context>
    <name>ResizeTool</name>
    <message>
        <source>Resize instances</source>
        <translation>调整实例大小</translation>
    </message>
    <message>
        <source>Width %1, height %2. Shift keeps the proportions, Esc cancels.</source>
        <translation>宽度 %1，高度 %2。Shift 保持比例，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>Rotate</name>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Keeps it spinning: a saw blade, a windmill, an asteroid.</source>
        <translation>让它不停旋转：锯片、风车、小行星。</translation>
    </message>
    <message>
        <source>Degrees per second, clockwise. A negative speed turns it the other way.</source>
        <translation>顺时针方向，单位为度/秒。负数则反向旋转。</translation>
    </message>
    <message>
        <source>How much is added to the speed in each second.</source>
        <translation>速度每秒增加多少。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Whether it spins.</source>
        <translation>它是否旋转。</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>Speed is {op} {value}</source>
        <translation>速度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose speed, in degrees per second, passes the test.</source>
        <translation>保留速度（度/秒）符合条件的实例。</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>Set acceleration</source>
        <translation>设置加速度</translation>
    </message>
    <message>
        <source>Set speed to {value}</source>
        <translation>将速度设为 {value}</translation>
    </message>
    <message>
        <source>Set acceleration to {value}</source>
        <translation>将加速度设为 {value}</translation>
    </message>
</context>
<context>
    <name>RotateTool</name>
    <message>
        <source>Rotate instances</source>
        <translation>旋转实例</translation>
    </message>
    <message>
        <source>Angle %1°. Shift turns in steps of 5°, Esc cancels.</source>
        <translation>角度 %1°。Shift 以 5° 为步长，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>RowNames</name>
    <message>
        <source>No conditions</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，且 </translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>注释：%1</translation>
    </message>
    <message>
        <source>Event %1, group: %2</source>
        <translation>事件 %1，组：%2</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>事件 %1：%2</translation>
    </message>
    <message>
        <source>Actions: %1</source>
        <translation>动作：%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Bookmarked</source>
        <translation>已加书签</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
</context>
<context>
    <name>RubberBandTool</name>
    <message>
        <source>Selected: %1</source>
        <translation>已选中：%1</translation>
    </message>
</context>
<context>
    <name>Scaling</name>
    <message>
        <source>Letterbox</source>
        <translation>留黑边</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数倍</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填满</translation>
    </message>
</context>
<context>
    <name>ScrollTo</name>
    <message>
        <source>Scroll to</source>
        <translation>视野跟随</translation>
    </message>
    <message>
        <source>Makes the view follow it, and can shake the view. With several, it looks between them.</source>
        <translation>让视野跟随它，还能震动视野。有多个时，视野对准它们的中间。</translation>
    </message>
    <message>
        <source>About how many seconds the view trails behind it. With 0 it keeps up exactly.</source>
        <translation>视野大约落后它多少秒。为 0 时紧紧跟随。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Whether the view follows it.</source>
        <translation>视野是否跟随它。</translation>
    </message>
    <message>
        <source>Set smoothing</source>
        <translation>设置平滑</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>震动</translation>
    </message>
    <message>
        <source>Shake the view by {magnitude} pixels for {seconds} seconds</source>
        <translation>以 {magnitude} 像素的幅度震动视野 {seconds} 秒</translation>
    </message>
    <message>
        <source>Jolts the view about, as an explosion would. Layers with no parallax keep still.</source>
        <translation>像爆炸一样晃动视野。视差为 0 的图层保持不动。</translation>
    </message>
    <message>
        <source>Pixels, at most</source>
        <translation>最大像素数</translation>
    </message>
    <message>
        <source>Die down</source>
        <translation>逐渐减弱</translation>
    </message>
    <message>
        <source>Is shaking</source>
        <translation>正在震动</translation>
    </message>
    <message>
        <source>The view is shaking</source>
        <translation>视野正在震动</translation>
    </message>
    <message>
        <source>True until a shake has ended.</source>
        <translation>震动结束前一直成立。</translation>
    </message>
    <message>
        <source>Set smoothing to {value} seconds</source>
        <translation>将平滑设为 {value} 秒</translation>
    </message>
</context>
<context>
    <name>Sentence</name>
    <message>
        <source>Every frame</source>
        <translation>每帧</translation>
    </message>
    <message>
        <source>Whenever its parent runs</source>
        <translation>每当父事件运行时</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>（默认）</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Global constant {name} = {value}</source>
        <translation>全局常量 {name} = {value}</translation>
    </message>
    <message>
        <source>Local constant {name} = {value}</source>
        <translation>局部常量 {name} = {value}</translation>
    </message>
    <message>
        <source>Global variable {name} = {value}</source>
        <translation>全局变量 {name} = {value}</translation>
    </message>
    <message>
        <source>Static variable {name} = {value}</source>
        <translation>静态变量 {name} = {value}</translation>
    </message>
    <message>
        <source>Local variable {name} = {value}</source>
        <translation>局部变量 {name} = {value}</translation>
    </message>
    <message>
        <source>This version of Topple cannot run this event. It is kept as it is.</source>
        <translation>此版本的 Topple 无法运行这个事件。它会保持原样。</translation>
    </message>
    <message>
        <source>Whenever it is called</source>
        <translation>每当被调用时</translation>
    </message>
    <message>
        <source>Add event to group</source>
        <translation>向组中添加事件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>1 event folded</source>
        <translation>已折叠 1 个事件</translation>
    </message>
    <message>
        <source>%1 events folded</source>
        <translation>已折叠 %1 个事件</translation>
    </message>
    <message>
        <source>Function {name}</source>
        <translation>函数 {name}</translation>
    </message>
    <message>
        <source>returns a number</source>
        <translation>返回数字</translation>
    </message>
    <message>
        <source>returns a text</source>
        <translation>返回文本</translation>
    </message>
    <message>
        <source>copies picked</source>
        <translation>沿用选取</translation>
    </message>
    <message>
        <source>Call {function}</source>
        <translation>调用 {function}</translation>
    </message>
    <message>
        <source>inactive at the start</source>
        <translation>开始时未激活</translation>
    </message>
    <message>
        <source>Include {name}</source>
        <translation>引入 {name}</translation>
    </message>
    <message>
        <source>Not true:</source>
        <translation>不成立：</translation>
    </message>
</context>
<context>
    <name>SheetEditing</name>
    <message>
        <source>Add sub-event</source>
        <translation>添加子事件</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add Else</source>
        <translation>添加“否则”</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>This version of Topple cannot edit this event. You can move, disable or delete it.</source>
        <translation>此版本的 Topple 无法编辑这个事件。你可以移动、禁用或删除它。</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>编辑条件</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>编辑动作</translation>
    </message>
    <message>
        <source>Edit comment</source>
        <translation>编辑注释</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>编辑变量</translation>
    </message>
    <message>
        <source>Invert condition</source>
        <translation>条件取反</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>禁用或启用</translation>
    </message>
    <message>
        <source>Move in event sheet</source>
        <translation>在事件表中移动</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Change OR block</source>
        <translation>更改“或”块</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Put in a group</source>
        <translation>放入组</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>添加函数</translation>
    </message>
    <message>
        <source>There is no other event sheet to include. Add one in the Project panel first.</source>
        <translation>没有其他可引入的事件表。请先在“项目”面板中添加一个。</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>引入事件表</translation>
    </message>
    <message>
        <source>Edit group</source>
        <translation>编辑组</translation>
    </message>
    <message>
        <source>Edit function</source>
        <translation>编辑函数</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation>移除书签</translation>
    </message>
    <message>
        <source>Other events still use this</source>
        <translation>其他事件仍在使用它</translation>
    </message>
    <message>
        <source>Those events stay, and are marked as problems.</source>
        <translation>那些事件会保留，并被标为问题。</translation>
    </message>
    <message>
        <source>Those events are marked as problems until you paste it where they can reach it.</source>
        <translation>那些事件会被标为问题，直到你把它粘贴到它们能访问的位置。</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>Events are the rules of your game: when something happens, do something.

Click “Add event”, or press E, and choose what has to happen. Then add the actions.</source>
        <translation>事件就是游戏的规则：发生某件事时，就做某件事。

单击“添加事件”或按 E，选择要发生什么，然后添加动作。</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>还没有事件</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>This sheet is damaged</source>
        <translation>此事件表已损坏</translation>
    </message>
    <message>
        <source>%1

Its file is left as it is. Mend it, or try File › Restore earlier version.</source>
        <translation>%1

它的文件保持原样。请修复它，或试试“文件 › 还原早期版本”。</translation>
    </message>
</context>
<context>
    <name>Sine</name>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>前后</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Only a value</source>
        <translation>仅数值</translation>
    </message>
    <message>
        <source>Smooth (sine)</source>
        <translation>平滑（正弦波）</translation>
    </message>
    <message>
        <source>Steady (triangle)</source>
        <translation>匀速（三角波）</translation>
    </message>
    <message>
        <source>Rising (sawtooth)</source>
        <translation>上升（锯齿波）</translation>
    </message>
    <message>
        <source>Falling (reverse sawtooth)</source>
        <translation>下降（反锯齿波）</translation>
    </message>
    <message>
        <source>Jumping (square)</source>
        <translation>跳变（方波）</translation>
    </message>
    <message>
        <source>What goes to and fro.</source>
        <translation>什么在来回变化。</translation>
    </message>
    <message>
        <source>How it gets from one end to the other.</source>
        <translation>它如何从一端变到另一端。</translation>
    </message>
    <message>
        <source>The seconds that it takes to go there and back.</source>
        <translation>来回一次所需的秒数。</translation>
    </message>
    <message>
        <source>How far it goes each way: in pixels, degrees or steps of opacity.</source>
        <translation>朝每个方向变化多少：像素数、度数或不透明度。</translation>
    </message>
    <message>
        <source>Each instance adds a random amount up to this, so that they differ.</source>
        <translation>每个实例会随机加上不超过此值的量，使它们各不相同。</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Random period</source>
        <translation>随机周期</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>起始偏移</translation>
    </message>
    <message>
        <source>How many seconds into the wave it starts.</source>
        <translation>从波形的第几秒开始。</translation>
    </message>
    <message>
        <source>Random head start</source>
        <translation>随机起始偏移</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Random magnitude</source>
        <translation>随机幅度</translation>
    </message>
    <message>
        <source>Whether the wave goes on. Switched off, it stays where it is.</source>
        <translation>波动是否继续。关闭时它停在当前位置。</translation>
    </message>
    <message>
        <source>How far through the wave it is, from 0 to 1.</source>
        <translation>它在一个周期中的进度，范围为 0 到 1。</translation>
    </message>
    <message>
        <source>How far it is from the middle now, between minus and plus the magnitude.</source>
        <translation>它当前偏离中点多少，介于正负幅度之间。</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>比较值</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>值 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose distance from the middle passes the test.</source>
        <translation>保留偏离中点的量符合条件的实例。</translation>
    </message>
    <message>
        <source>Set period</source>
        <translation>设置周期</translation>
    </message>
    <message>
        <source>Set magnitude</source>
        <translation>设置幅度</translation>
    </message>
    <message>
        <source>Set cycle position</source>
        <translation>设置周期进度</translation>
    </message>
    <message>
        <source>Set cycle position to {position}</source>
        <translation>将周期进度设为 {position}</translation>
    </message>
    <message>
        <source>Position, from 0 to 1</source>
        <translation>进度，0 到 1</translation>
    </message>
    <message>
        <source>Set wave</source>
        <translation>设置波形</translation>
    </message>
    <message>
        <source>Set movement</source>
        <translation>设置运动</translation>
    </message>
    <message>
        <source>Sway from here</source>
        <translation>以当前状态为中点</translation>
    </message>
    <message>
        <source>Makes its present place, size, angle or opacity the middle of the wave. Use it after changing its size or opacity.</source>
        <translation>把它当前的位置、大小、角度或不透明度作为波动的中点。请在改变它的大小或不透明度后使用。</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦运动</translation>
    </message>
    <message>
        <source>Makes it sway, bob or pulse: a moving platform, a floating coin.</source>
        <translation>让它摇摆、浮动或脉动：移动平台、漂浮的金币。</translation>
    </message>
    <message>
        <source>Set period to {value} seconds</source>
        <translation>将周期设为 {value} 秒</translation>
    </message>
    <message>
        <source>Set magnitude to {value}</source>
        <translation>将幅度设为 {value}</translation>
    </message>
    <message>
        <source>Set wave to {value}</source>
        <translation>将波形设为 {value}</translation>
    </message>
    <message>
        <source>Set movement to {value}</source>
        <translation>将运动设为 {value}</translation>
    </message>
</context>
<context>
    <name>SliceDialog</name>
    <message>
        <source>Slice a sprite sheet</source>
        <translation>切分精灵图集</translation>
    </message>
    <message>
        <source>Add frames</source>
        <translation>添加帧</translation>
    </message>
    <message>
        <source>To take only some of the frames, click them or drag over them.</source>
        <translation>如果只要部分帧，请单击它们或拖动框选。</translation>
    </message>
    <message>
        <source>Frames chosen: %1</source>
        <translation>已选帧数：%1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>帧宽度</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>帧高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Gap between frames</source>
        <translation>帧间距</translation>
    </message>
    <message>
        <source>The sheet is %1 by %2 pixels.</source>
        <translation>图集大小为 %1 × %2 像素。</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>Slider</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>A knob that the player drags to choose a number, such as the volume. A tall one slides up and down.</source>
        <translation>玩家拖动它来选择数值，例如音量。竖长的滑块会上下滑动。</translation>
    </message>
    <message>
        <source>The number that the knob stands at. It keeps to the range and the steps.</source>
        <translation>滑块当前所在的数值。它受范围和步长限制。</translation>
    </message>
    <message>
        <source>The value at the left end, or at the bottom.</source>
        <translation>最左端或最下端的值。</translation>
    </message>
    <message>
        <source>The value at the right end, or at the top.</source>
        <translation>最右端或最上端的值。</translation>
    </message>
    <message>
        <source>How far apart the values are that it stops at. With 0 it stops anywhere.</source>
        <translation>它能停留的各个值之间的间隔。为 0 时可停在任意位置。</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>Set value to {value}</source>
        <translation>将值设为 {value}</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Set minimum</source>
        <translation>设置最小值</translation>
    </message>
    <message>
        <source>Set minimum to {value}</source>
        <translation>将最小值设为 {value}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Set maximum</source>
        <translation>设置最大值</translation>
    </message>
    <message>
        <source>Set maximum to {value}</source>
        <translation>将最大值设为 {value}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Set step</source>
        <translation>设置步长</translation>
    </message>
    <message>
        <source>Set step to {value}</source>
        <translation>将步长设为 {value}</translation>
    </message>
    <message>
        <source>On changing</source>
        <translation>正在改变时</translation>
    </message>
    <message>
        <source>Runs for each new value while the player moves the knob.</source>
        <translation>玩家移动滑块期间，每到一个新值就触发。</translation>
    </message>
    <message>
        <source>On changed</source>
        <translation>改变后</translation>
    </message>
    <message>
        <source>Runs when the player lets go of the knob at a new value, or moves it with a key.</source>
        <translation>玩家在新值处松开滑块，或用按键移动它时触发。</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>比较值</translation>
    </message>
    <message>
        <source>Value is {op} {value}</source>
        <translation>值 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose value passes the test.</source>
        <translation>保留值符合条件的实例。</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Solid tags</source>
        <translation>固体标签</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>Makes it a floor or a wall for Platform, 8 Direction and the other movements. Physics bodies take no notice of it.</source>
        <translation>让它成为“平台跳跃”“八方向移动”等运动行为的地面或墙壁。对刚体不起作用。</translation>
    </message>
    <message>
        <source>While this is off, everything passes through: an open door.</source>
        <translation>关闭时一切都能穿过：就像打开的门。</translation>
    </message>
    <message>
        <source>Words with spaces between, by which a movement can choose the solids that stop it.</source>
        <translation>用空格隔开的词，运动行为可以据此选择哪些固体能挡住它。</translation>
    </message>
    <message>
        <source>Set solid tags</source>
        <translation>设置固体标签</translation>
    </message>
    <message>
        <source>Set solid tags to {tags}</source>
        <translation>将固体标签设为 {tags}</translation>
    </message>
    <message>
        <source>Jump-thru</source>
        <translation>单向平台</translation>
    </message>
    <message>
        <source>A floor for Platform that can be jumped through from below.</source>
        <translation>供“平台跳跃”使用的地面，可以从下方跳着穿过。</translation>
    </message>
    <message>
        <source>While this is off, everything falls through.</source>
        <translation>关闭时一切都会穿过它掉下去。</translation>
    </message>
</context>
<context>
    <name>Sprite</name>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The outline that it collides with, and that is drawn when it has no image.</source>
        <translation>它用于碰撞的轮廓，没有图像时也按此绘制。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>An outline of your own, used instead of the shape.</source>
        <translation>你自己画的轮廓，用来代替“形状”。</translation>
    </message>
    <message>
        <source>{0} has no image point {1}.</source>
        <translation>{0} 没有图像点 {1}。</translation>
    </message>
    <message>
        <source>Image points</source>
        <translation>图像点</translation>
    </message>
    <message>
        <source>Named places on it, such as a muzzle or a thruster, for events to use.</source>
        <translation>它上面带名称的位置，例如枪口或推进器，供事件使用。</translation>
    </message>
    <message>
        <source>The X of one of its image points, in the layout.</source>
        <translation>它的某个图像点在场景中的 X。</translation>
    </message>
    <message>
        <source>The Y of one of its image points, in the layout.</source>
        <translation>它的某个图像点在场景中的 Y。</translation>
    </message>
    <message>
        <source>{0} has no animation “{1}”.</source>
        <translation>{0} 没有动画“{1}”。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Play from</source>
        <translation>播放起点</translation>
    </message>
    <message>
        <source>the beginning</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>the current frame</source>
        <translation>当前帧</translation>
    </message>
    <message>
        <source>No frame of the animation “{0}” has the tag “{1}”.</source>
        <translation>动画“{0}”中没有带标签“{1}”的帧。</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Named runs of pictures, such as a walk or a blast. They take the place of the image.</source>
        <translation>带名称的图片序列，例如行走或爆炸。它们会取代图像。</translation>
    </message>
    <message>
        <source>Starting animation</source>
        <translation>初始动画</translation>
    </message>
    <message>
        <source>The animation that it plays at first. Left empty, the first in the list.</source>
        <translation>它最初播放的动画。留空则为列表中的第一个。</translation>
    </message>
    <message>
        <source>Starting frame</source>
        <translation>初始帧</translation>
    </message>
    <message>
        <source>The frame that it shows at first, counting from 0.</source>
        <translation>它最初显示的帧，从 0 算起。</translation>
    </message>
    <message>
        <source>The name of its present animation.</source>
        <translation>它当前动画的名称。</translation>
    </message>
    <message>
        <source>The frame that it shows, counting from 0.</source>
        <translation>它正在显示的帧，从 0 算起。</translation>
    </message>
    <message>
        <source>How many frames its present animation has.</source>
        <translation>它当前的动画有多少帧。</translation>
    </message>
    <message>
        <source>The tag of the frame that it shows.</source>
        <translation>它正在显示的帧的标签。</translation>
    </message>
    <message>
        <source>In frames per second. 0 while the animation is stopped.</source>
        <translation>单位为帧/秒。动画停止时为 0。</translation>
    </message>
    <message>
        <source>The speed that its present animation was given in the editor.</source>
        <translation>它当前的动画在编辑器中设定的速度。</translation>
    </message>
    <message>
        <source>Is playing animation</source>
        <translation>正在播放动画</translation>
    </message>
    <message>
        <source>Animation is {animation}</source>
        <translation>动画为 {animation}</translation>
    </message>
    <message>
        <source>Keeps the instances that show this animation, even if it has stopped.</source>
        <translation>保留正在显示此动画的实例，即使动画已停止。</translation>
    </message>
    <message>
        <source>Animation is stopped</source>
        <translation>动画已停止</translation>
    </message>
    <message>
        <source>Keeps the instances whose animation has finished, or was stopped.</source>
        <translation>保留动画已播完或被停止的实例。</translation>
    </message>
    <message>
        <source>Compare frame</source>
        <translation>比较帧</translation>
    </message>
    <message>
        <source>Animation frame is {op} {value}</source>
        <translation>动画帧 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frame passes the test. The first frame is 0.</source>
        <translation>保留当前帧符合条件的实例。第一帧为 0。</translation>
    </message>
    <message>
        <source>Frame has tag</source>
        <translation>帧带有标签</translation>
    </message>
    <message>
        <source>Frame has the tag {frameTag}</source>
        <translation>帧带有标签 {frameTag}</translation>
    </message>
    <message>
        <source>Keeps the instances that show a frame with this tag.</source>
        <translation>保留正在显示带此标签的帧的实例。</translation>
    </message>
    <message>
        <source>Tag of the frame</source>
        <translation>帧的标签</translation>
    </message>
    <message>
        <source>Compare animation speed</source>
        <translation>比较动画速度</translation>
    </message>
    <message>
        <source>Animation speed is {op} {value}</source>
        <translation>动画速度 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose frames per second pass the test.</source>
        <translation>保留每秒帧数符合条件的实例。</translation>
    </message>
    <message>
        <source>On animation finished</source>
        <translation>动画结束时</translation>
    </message>
    <message>
        <source>On animation {animation} finished</source>
        <translation>动画 {animation} 结束时</translation>
    </message>
    <message>
        <source>Runs when the last frame has had its time. An animation that loops never finishes.</source>
        <translation>最后一帧显示完毕时触发。循环的动画永远不会结束。</translation>
    </message>
    <message>
        <source>On any animation finished</source>
        <translation>任意动画结束时</translation>
    </message>
    <message>
        <source>Runs when an animation that does not loop has played to its end.</source>
        <translation>不循环的动画播放到结尾时触发。</translation>
    </message>
    <message>
        <source>On frame changed</source>
        <translation>帧改变时</translation>
    </message>
    <message>
        <source>Runs whenever it comes to show another frame.</source>
        <translation>每当它换到另一帧时触发。</translation>
    </message>
    <message>
        <source>On tagged frame reached</source>
        <translation>到达带标签的帧时</translation>
    </message>
    <message>
        <source>On frame {frameTag} reached</source>
        <translation>到达帧 {frameTag} 时</translation>
    </message>
    <message>
        <source>Runs when it comes to a frame with this tag: for the sound of a footstep, say.</source>
        <translation>它播放到带此标签的帧时触发：比如用来播放脚步声。</translation>
    </message>
    <message>
        <source>Set animation</source>
        <translation>设置动画</translation>
    </message>
    <message>
        <source>Set animation to {animation}</source>
        <translation>将动画设为 {animation}</translation>
    </message>
    <message>
        <source>Plays an animation at its own speed. If that one is playing already, it just goes on.</source>
        <translation>按动画自身的速度播放。如果它已在播放，就继续播放。</translation>
    </message>
    <message>
        <source>Start animation</source>
        <translation>开始动画</translation>
    </message>
    <message>
        <source>Start the animation from {from}</source>
        <translation>从 {from} 开始播放动画</translation>
    </message>
    <message>
        <source>Plays its present animation again, or goes on with one that was stopped.</source>
        <translation>重新播放当前动画，或继续播放已停止的动画。</translation>
    </message>
    <message>
        <source>Stop animation</source>
        <translation>停止动画</translation>
    </message>
    <message>
        <source>Stop the animation</source>
        <translation>停止播放动画</translation>
    </message>
    <message>
        <source>Keeps it on the frame that it shows now.</source>
        <translation>让它停在当前显示的帧。</translation>
    </message>
    <message>
        <source>Set animation speed</source>
        <translation>设置动画速度</translation>
    </message>
    <message>
        <source>Set animation speed to {speed}</source>
        <translation>将动画速度设为 {speed}</translation>
    </message>
    <message>
        <source>In frames per second, until another animation is set. Below 0 it plays backward.</source>
        <translation>单位为帧/秒，直到设置另一个动画为止。小于 0 时倒放。</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>Frame number or tag</source>
        <translation>帧序号或标签</translation>
    </message>
    <message>
        <source>Set frame</source>
        <translation>设置帧</translation>
    </message>
    <message>
        <source>Set animation frame to {frame}</source>
        <translation>将动画帧设为 {frame}</translation>
    </message>
    <message>
        <source>Shows a frame of its present animation: a number from 0, or a tag in quotes. It plays on from there, unless its speed is 0.</source>
        <translation>显示当前动画的某一帧：填从 0 算起的序号，或用引号括起的标签。除非速度为 0，否则会从该帧继续播放。</translation>
    </message>
    <message>
        <source>Set frame to repeat from</source>
        <translation>设置重复起点</translation>
    </message>
    <message>
        <source>Repeat the animation from frame {frame}</source>
        <translation>从第 {frame} 帧起重复动画</translation>
    </message>
    <message>
        <source>Where its present animation goes back to when it repeats: a number from 0, or a tag in quotes.</source>
        <translation>当前动画重复时回到哪一帧：填从 0 算起的序号，或用引号括起的标签。</translation>
    </message>
    <message>
        <source>How many image points it has, not counting its origin.</source>
        <translation>它有多少个图像点，不含原点。</translation>
    </message>
    <message>
        <source>The project has no image “{0}”.</source>
        <translation>项目中没有图像“{0}”。</translation>
    </message>
    <message>
        <source>The width of the picture that it shows, before any scaling.</source>
        <translation>它所显示的图片在缩放前的宽度。</translation>
    </message>
    <message>
        <source>The height of the picture that it shows, before any scaling.</source>
        <translation>它所显示的图片在缩放前的高度。</translation>
    </message>
    <message>
        <source>Load image</source>
        <translation>加载图像</translation>
    </message>
    <message>
        <source>Load the image {image}</source>
        <translation>加载图像 {image}</translation>
    </message>
    <message>
        <source>Shows one of the project&apos;s image files, such as &quot;hat.png&quot;, in place of its own. An empty name brings its own back.</source>
        <translation>用项目中的某个图像文件（例如 &quot;hat.png&quot;）取代它自己的图像。名称为空则恢复原图。</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Take the image&apos;s size</source>
        <translation>采用图像的大小</translation>
    </message>
    <message>
        <source>A picture, an animation or a plain shape: a player, a ball, a crate, a floor.</source>
        <translation>图片、动画或纯色形状：玩家、球、箱子、地面。</translation>
    </message>
</context>
<context>
    <name>SpriteFont</name>
    <message>
        <source>A picture of the characters, in a grid of equal cells. Without one, it uses the standard font.</source>
        <translation>一张把字符排在等大格子里的图片。没有图片时使用标准字体。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>The width and height of one character&apos;s cell in the image, in pixels.</source>
        <translation>图像中每个字符格子的宽度和高度，单位为像素。</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>What the cells show, from left to right and then down. A space skips a cell.</source>
        <translation>各格子显示的字符，从左到右、从上到下。空格表示跳过一格。</translation>
    </message>
    <message>
        <source>Narrow characters</source>
        <translation>窄字符</translation>
    </message>
    <message>
        <source>For those that do not fill their cell. On each line give a width in pixels, a space and the characters, as in: 6 il.,!</source>
        <translation>用于填不满格子的字符。每行依次写像素宽度、一个空格和这些字符，例如：6 il.,!</translation>
    </message>
    <message>
        <source>Space width</source>
        <translation>空格宽度</translation>
    </message>
    <message>
        <source>The gap between words, in the image&apos;s pixels.</source>
        <translation>词与词之间的间隔，以图像的像素计。</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>一格</translation>
    </message>
    <message>
        <source>Set character width</source>
        <translation>设置字符宽度</translation>
    </message>
    <message>
        <source>Set the width of {characters} to {width}</source>
        <translation>将 {characters} 的宽度设为 {width}</translation>
    </message>
    <message>
        <source>The room that each of these characters takes, in the image&apos;s pixels. A space may be among them.</source>
        <translation>这些字符各占多宽，以图像的像素计。其中可以有空格。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The height of one line as it is shown, in pixels.</source>
        <translation>一行显示出来的高度，单位为像素。</translation>
    </message>
    <message>
        <source>Sprite Font</source>
        <translation>精灵字体</translation>
    </message>
    <message>
        <source>Text whose letters are cut from a picture, for a hand-drawn or pixel look.</source>
        <translation>字符取自图片的文本，可做出手绘或像素风格。</translation>
    </message>
    <message>
        <source>Character scale</source>
        <translation>字符缩放</translation>
    </message>
    <message>
        <source>Enlarges the letters: 2 makes them twice as large.</source>
        <translation>放大字符：2 表示两倍大。</translation>
    </message>
    <message>
        <source>Set character scale</source>
        <translation>设置字符缩放</translation>
    </message>
    <message>
        <source>Set character scale to {value}</source>
        <translation>将字符缩放设为 {value}</translation>
    </message>
    <message>
        <source>Character spacing</source>
        <translation>字符间距</translation>
    </message>
    <message>
        <source>Extra pixels between characters. Below 0, they move closer.</source>
        <translation>字符之间额外的像素数。小于 0 时会靠得更近。</translation>
    </message>
    <message>
        <source>Set character spacing</source>
        <translation>设置字符间距</translation>
    </message>
    <message>
        <source>Set character spacing to {value}</source>
        <translation>将字符间距设为 {value}</translation>
    </message>
</context>
<context>
    <name>Stepping</name>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>可变</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The storage is full, so the value was not kept. A game can keep {0} keys, and {1} MB with its saved games.</source>
        <translation>存储已满，该值未能保存。一个游戏最多可保存 {0} 个键，连同存档共 {1} MB。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Store value</source>
        <translation>存储值</translation>
    </message>
    <message>
        <source>Store {value} under {key}</source>
        <translation>将 {value} 存入 {key}</translation>
    </message>
    <message>
        <source>Keeps a number or a text until the game is next played, and for good. It can be read back at once. Capital letters count in a key.</source>
        <translation>永久保存数字或文本，下次玩游戏时还在。存入后可立即读取。键区分大小写。</translation>
    </message>
    <message>
        <source>Remove value</source>
        <translation>移除值</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>移除 {key}</translation>
    </message>
    <message>
        <source>Forgets what is stored under this key.</source>
        <translation>清除这个键下存储的内容。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove all stored values</source>
        <translation>移除所有存储的值</translation>
    </message>
    <message>
        <source>Forgets every value that this game has stored. Its saved games stay.</source>
        <translation>清除此游戏存储的所有值。存档会保留。</translation>
    </message>
    <message>
        <source>Has key</source>
        <translation>有键</translation>
    </message>
    <message>
        <source>Has a value under {key}</source>
        <translation>{key} 下有值</translation>
    </message>
    <message>
        <source>True if something is stored under this key, from this run or an earlier one.</source>
        <translation>这个键下存有内容时成立，无论是本次还是以前运行时存的。</translation>
    </message>
    <message>
        <source>Compare value</source>
        <translation>比较值</translation>
    </message>
    <message>
        <source>The value under {key} {op} {value}</source>
        <translation>{key} 下的值 {op} {value}</translation>
    </message>
    <message>
        <source>Compares what is stored under a key. If nothing is, that counts as 0, or as empty text.</source>
        <translation>比较某个键下存储的内容。没有内容时按 0 或空文本处理。</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or 0 if there is none.</source>
        <translation>某个键下存储的数字或文本，没有则为 0。</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The number or text that is stored under a key, or the default if there is none.</source>
        <translation>某个键下存储的数字或文本，没有则为默认值。</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>How many values are stored.</source>
        <translation>存储了多少个值。</translation>
    </message>
    <message>
        <source>One of the keys, which are sorted and count from 0. Empty past the last.</source>
        <translation>其中一个键；各键已排序，从 0 算起。超出最后一个则为空。</translation>
    </message>
    <message>
        <source>index</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Keeps numbers and texts from one run of the game to the next: a high score, the settings, the levels that are open.</source>
        <translation>保存数字和文本，下次运行游戏时还在：最高分、设置、已解锁的关卡。</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Choose a joint&apos;s tag</source>
        <translation>选择关节的标签</translation>
    </message>
    <message>
        <source>Choose an element</source>
        <translation>选择元素</translation>
    </message>
    <message>
        <source>Choose an image point</source>
        <translation>选择图像点</translation>
    </message>
    <message>
        <source>No joint has a tag yet. Type a new one in quotes.</source>
        <translation>还没有关节带标签。请输入一个新标签，并用引号括起来。</translation>
    </message>
    <message>
        <source>This body is a single shape. Add elements in its properties.</source>
        <translation>这个刚体只有一个形状。请在它的属性中添加元素。</translation>
    </message>
    <message>
        <source>This object has no image points. Add some in its properties.</source>
        <translation>这个对象没有图像点。请在它的属性中添加。</translation>
    </message>
    <message>
        <source>Choose an animation</source>
        <translation>选择动画</translation>
    </message>
    <message>
        <source>This object has no animations. Add some in its properties.</source>
        <translation>这个对象没有动画。请在它的属性中添加。</translation>
    </message>
    <message>
        <source>Choose one that other events use</source>
        <translation>选择其他事件用过的</translation>
    </message>
    <message>
        <source>No event uses one yet. Type a new one in quotes.</source>
        <translation>还没有事件用过。请输入一个新的，并用引号括起来。</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Create object</source>
        <translation>创建对象</translation>
    </message>
    <message>
        <source>Create {object} at ({x}, {y})</source>
        <translation>在 ({x}, {y}) 创建 {object}</translation>
    </message>
    <message>
        <source>Makes a new instance. The actions after this one apply to it alone.</source>
        <translation>创建一个新实例。之后的动作只作用于它。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>On start of layout</source>
        <translation>场景开始时</translation>
    </message>
    <message>
        <source>Runs once, before the layout&apos;s first frame.</source>
        <translation>在场景的第一帧之前触发一次。</translation>
    </message>
    <message>
        <source>On end of layout</source>
        <translation>场景结束时</translation>
    </message>
    <message>
        <source>Runs once, as the layout is left or restarted.</source>
        <translation>离开或重新开始场景时触发一次。</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每帧</translation>
    </message>
    <message>
        <source>Always true, so the actions run on each frame: 60 times a second.</source>
        <translation>始终成立，因此动作每帧都会运行：每秒 60 次。</translation>
    </message>
    <message>
        <source>Compare two values</source>
        <translation>比较两个值</translation>
    </message>
    <message>
        <source>{a} is {op} {b}</source>
        <translation>{a} {op} {b}</translation>
    </message>
    <message>
        <source>Compares any two values. It picks no instances.</source>
        <translation>比较任意两个值。不选取实例。</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>第一个值</translation>
    </message>
    <message>
        <source>Second value</source>
        <translation>第二个值</translation>
    </message>
    <message>
        <source>Is between values</source>
        <translation>在两个值之间</translation>
    </message>
    <message>
        <source>{value} is between {low} and {high}</source>
        <translation>{value} 在 {low} 到 {high} 之间</translation>
    </message>
    <message>
        <source>True when a number lies in a range, its ends included.</source>
        <translation>数字在某个范围内（含两端）时成立。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Else</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>Runs when the event just above did not.</source>
        <translation>正上方的事件没有运行时才运行。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Every X seconds</source>
        <translation>每隔 X 秒</translation>
    </message>
    <message>
        <source>Every {seconds} seconds</source>
        <translation>每隔 {seconds} 秒</translation>
    </message>
    <message>
        <source>True once each time that many seconds have passed.</source>
        <translation>每过这么多秒就成立一次。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Trigger once</source>
        <translation>只触发一次</translation>
    </message>
    <message>
        <source>Put it last: the event then runs only on the first frame on which the other conditions hold.</source>
        <translation>请放在最后：这样事件只在其他条件成立的第一帧运行。</translation>
    </message>
    <message>
        <source>The seconds that this frame stands for. Multiply a speed by it.</source>
        <translation>这一帧代表的秒数。可用速度乘以它。</translation>
    </message>
    <message>
        <source>The seconds since the game began.</source>
        <translation>游戏开始以来的秒数。</translation>
    </message>
    <message>
        <source>The number of frames since the game began, from 0.</source>
        <translation>游戏开始以来的帧数，从 0 算起。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>The game itself: time, variables, loops and layouts.</source>
        <translation>游戏本身：时间、变量、循环和场景。</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Go to layout</source>
        <translation>转到场景</translation>
    </message>
    <message>
        <source>Go to layout {layout}</source>
        <translation>转到场景 {layout}</translation>
    </message>
    <message>
        <source>Changes layout when this frame ends. Global variables keep their values.</source>
        <translation>在这一帧结束时切换场景。全局变量的值不变。</translation>
    </message>
    <message>
        <source>Go to next layout</source>
        <translation>转到下一场景</translation>
    </message>
    <message>
        <source>Go to the next layout</source>
        <translation>转到下一个场景</translation>
    </message>
    <message>
        <source>Goes to the layout after this one in the project. After the last, it does nothing.</source>
        <translation>转到项目中的下一个场景。已是最后一个时不起作用。</translation>
    </message>
    <message>
        <source>Restart layout</source>
        <translation>重新开始场景</translation>
    </message>
    <message>
        <source>Restart the layout</source>
        <translation>重新开始此场景</translation>
    </message>
    <message>
        <source>Starts this layout afresh when the frame ends. Global variables keep their values.</source>
        <translation>在这一帧结束时重新开始此场景。全局变量的值不变。</translation>
    </message>
    <message>
        <source>The name of the layout that is being played.</source>
        <translation>正在运行的场景的名称。</translation>
    </message>
    <message>
        <source>The layout&apos;s width, in pixels.</source>
        <translation>场景的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>The layout&apos;s height, in pixels.</source>
        <translation>场景的高度，单位为像素。</translation>
    </message>
    <message>
        <source>Scroll to object</source>
        <translation>滚动到对象</translation>
    </message>
    <message>
        <source>Scroll to {object}</source>
        <translation>滚动到 {object}</translation>
    </message>
    <message>
        <source>Scroll to position</source>
        <translation>滚动到位置</translation>
    </message>
    <message>
        <source>Scroll to ({x}, {y})</source>
        <translation>滚动到 ({x}, {y})</translation>
    </message>
    <message>
        <source>Centers the view on a point, without leaving the layout.</source>
        <translation>让视野以某一点为中心，但不超出场景。</translation>
    </message>
    <message>
        <source>Layer is visible</source>
        <translation>图层可见</translation>
    </message>
    <message>
        <source>Layer {layer} is visible</source>
        <translation>图层 {layer} 可见</translation>
    </message>
    <message>
        <source>True while the layer is shown.</source>
        <translation>图层显示时成立。</translation>
    </message>
    <message>
        <source>Set layer visible</source>
        <translation>设置图层可见</translation>
    </message>
    <message>
        <source>Set layer {layer} visible to {visible}</source>
        <translation>将图层 {layer} 的可见设为 {visible}</translation>
    </message>
    <message>
        <source>Shows or hides a whole layer, such as a menu.</source>
        <translation>显示或隐藏整个图层，例如菜单。</translation>
    </message>
    <message>
        <source>The X at the center of the view.</source>
        <translation>视野中心的 X。</translation>
    </message>
    <message>
        <source>The Y at the center of the view.</source>
        <translation>视野中心的 Y。</translation>
    </message>
    <message>
        <source>The width of the view, in pixels.</source>
        <translation>视野的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>The height of the view, in pixels.</source>
        <translation>视野的高度，单位为像素。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Repeat {count} times</source>
        <translation>重复 {count} 次</translation>
    </message>
    <message>
        <source>Runs the rest of the event many times in one frame. loopindex counts from 0.</source>
        <translation>在一帧内多次运行事件的其余部分。loopindex 从 0 开始计数。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>For each {object}</source>
        <translation>遍历每个 {object}</translation>
    </message>
    <message>
        <source>Runs the rest of the event once for each picked instance, with only that one picked.</source>
        <translation>对每个已选取的实例运行一次事件的其余部分，每次只选取该实例。</translation>
    </message>
    <message>
        <source>For each, in order</source>
        <translation>按顺序遍历</translation>
    </message>
    <message>
        <source>For each {object}, by {by}, {order}</source>
        <translation>按 {by} 遍历每个 {object}，{order}</translation>
    </message>
    <message>
        <source>Like “For each”, but sorts the instances by a value first.</source>
        <translation>与“遍历”类似，但会先按某个值给实例排序。</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>highest first</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>For</source>
        <translation>计数循环</translation>
    </message>
    <message>
        <source>For {name} from {from} to {to}</source>
        <translation>循环 {name}，从 {from} 到 {to}</translation>
    </message>
    <message>
        <source>Counts from one number to another, both included. loopindex gives the count.</source>
        <translation>从一个数数到另一个数，含两端。loopindex 给出当前计数。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>While</source>
        <translation>条件循环</translation>
    </message>
    <message>
        <source>Repeats the event, within one frame, until a condition after this one fails.</source>
        <translation>在一帧内重复此事件，直到它后面的某个条件不成立。</translation>
    </message>
    <message>
        <source>Stop loop</source>
        <translation>停止循环</translation>
    </message>
    <message>
        <source>Ends the innermost loop when this pass is over.</source>
        <translation>在这一轮结束后终止最内层的循环。</translation>
    </message>
    <message>
        <source>The count of the innermost loop.</source>
        <translation>最内层循环的计数。</translation>
    </message>
    <message>
        <source>The count of the “For” loop with this name.</source>
        <translation>此名称的“计数循环”的计数。</translation>
    </message>
    <message>
        <source>Pick where</source>
        <translation>按条件选取</translation>
    </message>
    <message>
        <source>Pick {object} where {test}</source>
        <translation>选取满足 {test} 的 {object}</translation>
    </message>
    <message>
        <source>Tests each instance with any expression, such as Ball.X &gt; 100, and keeps those that pass.</source>
        <translation>用任意表达式（例如 Ball.X &gt; 100）检查每个实例，保留符合的。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Pick a random instance</source>
        <translation>随机选取实例</translation>
    </message>
    <message>
        <source>Pick a random {object}</source>
        <translation>随机选取一个 {object}</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, by chance.</source>
        <translation>在已选取的实例中随机保留一个。</translation>
    </message>
    <message>
        <source>Pick {object} number {index}</source>
        <translation>选取序号为 {index} 的 {object}</translation>
    </message>
    <message>
        <source>Keeps one of the picked instances, counting from 0.</source>
        <translation>在已选取的实例中保留一个，序号从 0 算起。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>选取全部</translation>
    </message>
    <message>
        <source>Pick all {object}</source>
        <translation>选取全部 {object}</translation>
    </message>
    <message>
        <source>Picks every instance again, whatever the conditions above have kept.</source>
        <translation>重新选取所有实例，不管上面的条件保留了哪些。</translation>
    </message>
    <message>
        <source>Centers the view on an object, without leaving the layout. Use it on every frame, and the camera will follow a player.</source>
        <translation>让视野以某个对象为中心，但不超出场景。每帧使用它，镜头就会跟随玩家。</translation>
    </message>
    <message>
        <source>Pick by number</source>
        <translation>按序号选取</translation>
    </message>
    <message>
        <source>Create assembly</source>
        <translation>创建组合体</translation>
    </message>
    <message>
        <source>Create assembly {assembly} at ({x}, {y}), turned by {angle}</source>
        <translation>在 ({x}, {y}) 创建组合体 {assembly}，旋转 {angle}</translation>
    </message>
    <message>
        <source>Makes all the instances and joints of an assembly. The actions after this one apply to the new parts alone.</source>
        <translation>创建组合体的所有实例和关节。之后的动作只作用于这些新部件。</translation>
    </message>
    <message>
        <source>“{0}” is outside the project, and a game can read only its own files.</source>
        <translation>“{0}”在项目之外，而游戏只能读取自己的文件。</translation>
    </message>
    <message>
        <source>The project has no file “{0}”.</source>
        <translation>项目中没有文件“{0}”。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Set fullscreen</source>
        <translation>设置全屏</translation>
    </message>
    <message>
        <source>Set fullscreen to {fullscreen}</source>
        <translation>将全屏设为 {fullscreen}</translation>
    </message>
    <message>
        <source>Makes the game fill the screen, or go back to its window. In the preview, Esc always goes back.</source>
        <translation>让游戏全屏显示，或回到窗口。在预览中，按 Esc 总能退出全屏。</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Toggle fullscreen</source>
        <translation>切换全屏</translation>
    </message>
    <message>
        <source>Fills the screen if the game is in a window, and goes back to the window if it is not.</source>
        <translation>游戏在窗口中就切到全屏，否则回到窗口。</translation>
    </message>
    <message>
        <source>Is fullscreen</source>
        <translation>处于全屏</translation>
    </message>
    <message>
        <source>True while the game fills the screen. That begins a moment after it was asked for.</source>
        <translation>游戏全屏显示时成立。请求全屏后要稍等片刻才会成立。</translation>
    </message>
    <message>
        <source>On fullscreen changed</source>
        <translation>全屏状态改变时</translation>
    </message>
    <message>
        <source>Runs when the game has come to fill the screen, or has gone back to its window.</source>
        <translation>游戏进入全屏或回到窗口时触发。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Quit the game</source>
        <translation>退出游戏</translation>
    </message>
    <message>
        <source>Closes the game when this frame is over. What it has stored is kept. In the editor, it stops the preview.</source>
        <translation>在这一帧结束后关闭游戏。已存储的内容会保留。在编辑器中则是停止预览。</translation>
    </message>
    <message>
        <source>Is in preview</source>
        <translation>处于预览中</translation>
    </message>
    <message>
        <source>True while the game is played inside the editor: for cheats and shortcuts that players should not get.</source>
        <translation>游戏在编辑器内运行时成立：适合不想留给玩家的作弊功能和捷径。</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>数据文件</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件存在</translation>
    </message>
    <message>
        <source>The project has the file {file}</source>
        <translation>项目中有文件 {file}</translation>
    </message>
    <message>
        <source>True if the project has this file: to find out whether there is another level, say.</source>
        <translation>项目中有这个文件时成立：比如用来判断是否还有下一关。</translation>
    </message>
    <message>
        <source>All the text in one of the project&apos;s data files, given by its name or its path: FileText(&quot;words.txt&quot;). Empty if there is no such file.</source>
        <translation>项目中某个数据文件的全部文本，用名称或路径指定：FileText(&quot;words.txt&quot;)。文件不存在则为空。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>On load failed</source>
        <translation>加载失败时</translation>
    </message>
    <message>
        <source>Create object by name</source>
        <translation>按名称创建对象</translation>
    </message>
    <message>
        <source>Create the object called {name} at ({x}, {y})</source>
        <translation>在 ({x}, {y}) 创建名为 {name} 的对象</translation>
    </message>
    <message>
        <source>Like “Create object”, for a name that is worked out while the game runs.</source>
        <translation>与“创建对象”类似，但名称是在游戏运行时算出来的。</translation>
    </message>
    <message>
        <source>Expression is true</source>
        <translation>表达式成立</translation>
    </message>
    <message>
        <source>{value} is true</source>
        <translation>{value} 成立</translation>
    </message>
    <message>
        <source>True when an expression, such as Score &gt; 10 &amp; Lives &gt; 0, is not 0. It picks no instances.</source>
        <translation>表达式（例如 Score &gt; 10 &amp; Lives &gt; 0）不为 0 时成立。不选取实例。</translation>
    </message>
    <message>
        <source>{angle} is between the angles {from} and {to}</source>
        <translation>{angle} 在角度 {from} 到 {to} 之间</translation>
    </message>
    <message>
        <source>True when an angle lies in the arc going clockwise from the first angle to the second.</source>
        <translation>某个角度落在从第一个角度顺时针到第二个角度的范围内时成立。</translation>
    </message>
    <message>
        <source>Is within angle</source>
        <translation>接近某角度</translation>
    </message>
    <message>
        <source>{angle} is within {within} of the angle {of}</source>
        <translation>{angle} 与角度 {of} 相差不超过 {within}</translation>
    </message>
    <message>
        <source>True when two angles are at most so many degrees apart, the shorter way round.</source>
        <translation>两个角度沿较近的方向相差不超过这么多度时成立。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Other angle</source>
        <translation>另一个角度</translation>
    </message>
    <message>
        <source>Value is a number</source>
        <translation>值是数字</translation>
    </message>
    <message>
        <source>{value} is a number</source>
        <translation>{value} 是数字</translation>
    </message>
    <message>
        <source>False for text, and for what 0/0 gives. Use it on what an array, a dictionary or JSON holds.</source>
        <translation>对文本以及 0/0 的结果不成立。可用于数组、字典或 JSON 中的内容。</translation>
    </message>
    <message>
        <source>The name of the project.</source>
        <translation>项目的名称。</translation>
    </message>
    <message>
        <source>The version that the project&apos;s properties give.</source>
        <translation>项目属性中填写的版本。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Group is active</source>
        <translation>组已激活</translation>
    </message>
    <message>
        <source>Group {group} is active</source>
        <translation>组 {group} 已激活</translation>
    </message>
    <message>
        <source>True while that group of events is switched on.</source>
        <translation>该事件组处于开启状态时成立。</translation>
    </message>
    <message>
        <source>Set group active</source>
        <translation>设置组激活</translation>
    </message>
    <message>
        <source>Set group {group} active to {active}</source>
        <translation>将组 {group} 的激活设为 {active}</translation>
    </message>
    <message>
        <source>A group that is not active skips its events, triggers, functions and includes.</source>
        <translation>未激活的组会跳过其中的事件、触发器、函数和引入的事件表。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Toggle group</source>
        <translation>切换组</translation>
    </message>
    <message>
        <source>Toggle group {group}</source>
        <translation>切换组 {group}</translation>
    </message>
    <message>
        <source>Switches a group of events off if it is active, and otherwise on.</source>
        <translation>事件组已激活就关闭它，否则开启它。</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Return {value}</source>
        <translation>返回 {value}</translation>
    </message>
    <message>
        <source>Ends the function here, with this as its result.</source>
        <translation>在此结束函数，并以此作为结果。</translation>
    </message>
    <message>
        <source>Set return value</source>
        <translation>设置返回值</translation>
    </message>
    <message>
        <source>Set the return value to {value}</source>
        <translation>将返回值设为 {value}</translation>
    </message>
    <message>
        <source>Sets the function&apos;s result, and lets it run on.</source>
        <translation>设置函数的结果，并让函数继续运行。</translation>
    </message>
    <message>
        <source>Go to previous layout</source>
        <translation>转到上一场景</translation>
    </message>
    <message>
        <source>Go to the previous layout</source>
        <translation>转到上一个场景</translation>
    </message>
    <message>
        <source>Goes to the layout before this one in the project. On the first, it does nothing.</source>
        <translation>转到项目中的上一个场景。已是第一个时不起作用。</translation>
    </message>
    <message>
        <source>Reset persisted objects</source>
        <translation>重置持久化对象</translation>
    </message>
    <message>
        <source>Forgets what Persist has remembered, so that every layout starts afresh, as for a new game.</source>
        <translation>清除“持久化”记住的内容，让每个场景都从头开始，就像新游戏一样。</translation>
    </message>
    <message>
        <source>How many instances there are, of all objects together.</source>
        <translation>所有对象的实例总数。</translation>
    </message>
    <message>
        <source>Pick by comparison</source>
        <translation>按比较选取</translation>
    </message>
    <message>
        <source>Pick {object} where {a} is {op} {b}</source>
        <translation>选取满足 {a} {op} {b} 的 {object}</translation>
    </message>
    <message>
        <source>Compares two values for each instance, and keeps those that pass.</source>
        <translation>对每个实例比较两个值，保留符合的。</translation>
    </message>
    <message>
        <source>Pick highest</source>
        <translation>选取最大的</translation>
    </message>
    <message>
        <source>Pick the {object} with the highest {by}</source>
        <translation>选取 {by} 最大的 {object}</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is highest.</source>
        <translation>保留某个值最大的那一个实例。</translation>
    </message>
    <message>
        <source>Pick lowest</source>
        <translation>选取最小的</translation>
    </message>
    <message>
        <source>Pick the {object} with the lowest {by}</source>
        <translation>选取 {by} 最小的 {object}</translation>
    </message>
    <message>
        <source>Keeps the one instance for which a value is lowest.</source>
        <translation>保留某个值最小的那一个实例。</translation>
    </message>
    <message>
        <source>Pick last created</source>
        <translation>选取最后创建的</translation>
    </message>
    <message>
        <source>Pick the newest {object}</source>
        <translation>选取最新的 {object}</translation>
    </message>
    <message>
        <source>Picks the instance that was created last, even in this event, whatever the conditions above have kept.</source>
        <translation>选取最后创建的实例，即使它是在本事件中创建的，也不管上面的条件保留了哪些。</translation>
    </message>
    <message>
        <source>Pick overlapping point</source>
        <translation>选取覆盖某点的</translation>
    </message>
    <message>
        <source>Pick {object} at ({x}, {y})</source>
        <translation>选取位于 ({x}, {y}) 的 {object}</translation>
    </message>
    <message>
        <source>UID exists</source>
        <translation>UID 存在</translation>
    </message>
    <message>
        <source>An instance has the UID {uid}</source>
        <translation>有实例的 UID 为 {uid}</translation>
    </message>
    <message>
        <source>True while the instance with this UID has not been destroyed. It picks nothing.</source>
        <translation>具有此 UID 的实例尚未销毁时成立。不选取实例。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>存档位</translation>
    </message>
    <message>
        <source>Save and load</source>
        <translation>存档和读档</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>保存存档</translation>
    </message>
    <message>
        <source>Save the game to slot {slot}</source>
        <translation>将游戏保存到存档位 {slot}</translation>
    </message>
    <message>
        <source>When this frame ends, keeps the whole game as it stands, to be loaded later or in another run.</source>
        <translation>在这一帧结束时保存整个游戏的当前状态，供稍后或下次运行时读取。</translation>
    </message>
    <message>
        <source>Load game</source>
        <translation>读取存档</translation>
    </message>
    <message>
        <source>Load the game from slot {slot}</source>
        <translation>从存档位 {slot} 读取游戏</translation>
    </message>
    <message>
        <source>When this frame ends, goes back to the moment that was saved. What Storage holds stays as it is.</source>
        <translation>在这一帧结束时回到存档的那一刻。“存储”中的内容保持不变。</translation>
    </message>
    <message>
        <source>Delete saved game</source>
        <translation>删除存档</translation>
    </message>
    <message>
        <source>Delete the game in slot {slot}</source>
        <translation>删除存档位 {slot} 中的存档</translation>
    </message>
    <message>
        <source>Empties the slot.</source>
        <translation>清空该存档位。</translation>
    </message>
    <message>
        <source>Has saved game</source>
        <translation>有存档</translation>
    </message>
    <message>
        <source>Slot {slot} holds a saved game</source>
        <translation>存档位 {slot} 中有存档</translation>
    </message>
    <message>
        <source>Use it to offer “Continue” only when there is something to continue.</source>
        <translation>可用它来实现：只在有进度可继续时才显示“继续游戏”。</translation>
    </message>
    <message>
        <source>On game saved</source>
        <translation>存档完成时</translation>
    </message>
    <message>
        <source>Runs just after the game was saved.</source>
        <translation>游戏刚存档后触发。</translation>
    </message>
    <message>
        <source>On game loaded</source>
        <translation>读档完成时</translation>
    </message>
    <message>
        <source>Runs just after a game was loaded. “On start of layout” and “On created” do not.</source>
        <translation>刚读取存档后触发。此时不会触发“场景开始时”和“创建时”。</translation>
    </message>
    <message>
        <source>Runs when the slot is empty or damaged. The game goes on as it was.</source>
        <translation>存档位为空或已损坏时触发。游戏照常继续。</translation>
    </message>
    <message>
        <source>Set time scale</source>
        <translation>设置时间倍率</translation>
    </message>
    <message>
        <source>Set time scale to {scale}</source>
        <translation>将时间倍率设为 {scale}</translation>
    </message>
    <message>
        <source>From the next frame on: 1 is normal, 0.5 is slow motion, and 0 pauses everything but the events.</source>
        <translation>从下一帧起生效：1 为正常，0.5 为慢动作，0 会暂停除事件外的一切。</translation>
    </message>
    <message>
        <source>How fast time runs: 1 is normal and 0 is paused.</source>
        <translation>时间流逝的快慢：1 为正常，0 为暂停。</translation>
    </message>
    <message>
        <source>Like dt, but as if the time scale were 1: for a pause menu.</source>
        <translation>与 dt 类似，但按时间倍率为 1 计算：适合暂停菜单。</translation>
    </message>
    <message>
        <source>Like time, but as if the time scale had always been 1.</source>
        <translation>与 time 类似，但按时间倍率始终为 1 计算。</translation>
    </message>
    <message>
        <source>The frames in one second, going by this one. With fixed stepping it is always 60.</source>
        <translation>按这一帧推算的每秒帧数。使用固定时间步长时总是 60。</translation>
    </message>
    <message>
        <source>Compare time</source>
        <translation>比较时间</translation>
    </message>
    <message>
        <source>Time is {op} {value}</source>
        <translation>时间 {op} {value}</translation>
    </message>
    <message>
        <source>Tests the seconds since the game began. They are seldom exactly equal to anything.</source>
        <translation>检查游戏开始以来的秒数。它很少恰好等于某个值。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Wait {seconds} seconds</source>
        <translation>等待 {seconds} 秒</translation>
    </message>
    <message>
        <source>Puts off the rest of this event, and its sub-events. What is picked stays picked, and all other events carry on.</source>
        <translation>推迟此事件的其余部分及其子事件。已选取的实例保持不变，其他事件照常运行。</translation>
    </message>
    <message>
        <source>Wait for previous actions</source>
        <translation>等待之前的动作</translation>
    </message>
    <message>
        <source>Wait for the actions above to finish</source>
        <translation>等待上面的动作完成</translation>
    </message>
    <message>
        <source>Waits until what this event has begun is over: a tween, a move to a place, or a function that waits.</source>
        <translation>等到此事件发起的事情结束：补间、前往某处的移动，或带等待的函数。</translation>
    </message>
    <message>
        <source>Wait for signal</source>
        <translation>等待信号</translation>
    </message>
    <message>
        <source>Wait for the signal {tag}</source>
        <translation>等待信号 {tag}</translation>
    </message>
    <message>
        <source>Puts off the rest of this event until another sends the signal.</source>
        <translation>推迟此事件的其余部分，直到另一个事件发出该信号。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>发送信号</translation>
    </message>
    <message>
        <source>Send the signal {tag}</source>
        <translation>发送信号 {tag}</translation>
    </message>
    <message>
        <source>On signal</source>
        <translation>收到信号时</translation>
    </message>
    <message>
        <source>On the signal {tag}</source>
        <translation>收到信号 {tag} 时</translation>
    </message>
    <message>
        <source>Runs each time an event sends this signal.</source>
        <translation>每当有事件发出此信号时触发。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Scroll to X</source>
        <translation>滚动到 X</translation>
    </message>
    <message>
        <source>Scroll to X {x}</source>
        <translation>滚动到 X {x}</translation>
    </message>
    <message>
        <source>Scroll to Y</source>
        <translation>滚动到 Y</translation>
    </message>
    <message>
        <source>Scroll to Y {y}</source>
        <translation>滚动到 Y {y}</translation>
    </message>
    <message>
        <source>Set view zoom</source>
        <translation>设置视野缩放</translation>
    </message>
    <message>
        <source>Set the view&apos;s zoom to {zoom}</source>
        <translation>将视野缩放设为 {zoom}</translation>
    </message>
    <message>
        <source>2 shows everything twice as large. Layers with no parallax, such as a score&apos;s, stay as they are.</source>
        <translation>2 会把一切放大到两倍。视差为 0 的图层（例如分数所在的图层）保持不变。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Set view angle</source>
        <translation>设置视野角度</translation>
    </message>
    <message>
        <source>Set the view&apos;s angle to {angle}</source>
        <translation>将视野角度设为 {angle}</translation>
    </message>
    <message>
        <source>Turns the picture clockwise about its middle. Layers with no parallax stay as they are.</source>
        <translation>让画面绕中心顺时针旋转。视差为 0 的图层保持不变。</translation>
    </message>
    <message>
        <source>How much the view is enlarged. 1 is normal.</source>
        <translation>视野放大的倍数。1 为正常。</translation>
    </message>
    <message>
        <source>How far the view is turned, in degrees.</source>
        <translation>视野旋转了多少度。</translation>
    </message>
    <message>
        <source>The X of the view&apos;s left edge.</source>
        <translation>视野左边缘的 X。</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s top edge.</source>
        <translation>视野上边缘的 Y。</translation>
    </message>
    <message>
        <source>The X of the view&apos;s right edge.</source>
        <translation>视野右边缘的 X。</translation>
    </message>
    <message>
        <source>The Y of the view&apos;s bottom edge.</source>
        <translation>视野下边缘的 Y。</translation>
    </message>
    <message>
        <source>The width of what is in view on a layer.</source>
        <translation>某图层在视野内的部分的宽度。</translation>
    </message>
    <message>
        <source>The height of what is in view on a layer.</source>
        <translation>某图层在视野内的部分的高度。</translation>
    </message>
    <message>
        <source>The X on a layer of a point of the viewport.</source>
        <translation>视口中的某一点在图层上的 X。</translation>
    </message>
    <message>
        <source>The Y on a layer of a point of the viewport.</source>
        <translation>视口中的某一点在图层上的 Y。</translation>
    </message>
    <message>
        <source>The X in the viewport of a point of a layer.</source>
        <translation>图层上的某一点在视口中的 X。</translation>
    </message>
    <message>
        <source>The Y in the viewport of a point of a layer.</source>
        <translation>图层上的某一点在视口中的 Y。</translation>
    </message>
    <message>
        <source>Set layer opacity</source>
        <translation>设置图层不透明度</translation>
    </message>
    <message>
        <source>Set the opacity of layer {layer} to {opacity}</source>
        <translation>将图层 {layer} 的不透明度设为 {opacity}</translation>
    </message>
    <message>
        <source>Set layer zoom</source>
        <translation>设置图层缩放</translation>
    </message>
    <message>
        <source>Set the zoom of layer {layer} to {zoom}</source>
        <translation>将图层 {layer} 的缩放设为 {zoom}</translation>
    </message>
    <message>
        <source>Enlarges one layer about the middle of the view. 1 is normal.</source>
        <translation>以视野中心为基准放大某个图层。1 为正常。</translation>
    </message>
    <message>
        <source>Set layer angle</source>
        <translation>设置图层角度</translation>
    </message>
    <message>
        <source>Set the angle of layer {layer} to {angle}</source>
        <translation>将图层 {layer} 的角度设为 {angle}</translation>
    </message>
    <message>
        <source>Turns one layer clockwise about the middle of the view.</source>
        <translation>让某个图层绕视野中心顺时针旋转。</translation>
    </message>
    <message>
        <source>Set layer parallax</source>
        <translation>设置图层视差</translation>
    </message>
    <message>
        <source>Set the parallax of layer {layer} to ({x}, {y})</source>
        <translation>将图层 {layer} 的视差设为 ({x}, {y})</translation>
    </message>
    <message>
        <source>How far it follows the scrolling view: 1 is fully, 0.5 seems far away, and 0 stays put.</source>
        <translation>它跟随视野滚动的程度：1 为完全跟随，0.5 显得很远，0 为不动。</translation>
    </message>
    <message>
        <source>Set layer background</source>
        <translation>设置图层背景</translation>
    </message>
    <message>
        <source>Set the background of layer {layer} to {color}</source>
        <translation>将图层 {layer} 的背景设为 {color}</translation>
    </message>
    <message>
        <source>Fills the view behind the layer&apos;s instances. A clear color, such as #00000000, lets the layers below show.</source>
        <translation>在图层的实例后面填满视野。透明色（例如 #00000000）可让下面的图层显示出来。</translation>
    </message>
    <message>
        <source>Set layer interactive</source>
        <translation>设置图层可交互</translation>
    </message>
    <message>
        <source>Set layer {layer} interactive to {interactive}</source>
        <translation>将图层 {layer} 的可交互设为 {interactive}</translation>
    </message>
    <message>
        <source>Off, nothing on it can be clicked or touched: for the game behind a menu.</source>
        <translation>关闭后，其上的内容都不能单击或触摸：适合菜单背后的游戏画面。</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>可交互</translation>
    </message>
    <message>
        <source>Layer is interactive</source>
        <translation>图层可交互</translation>
    </message>
    <message>
        <source>Layer {layer} is interactive</source>
        <translation>图层 {layer} 可交互</translation>
    </message>
    <message>
        <source>True unless clicks and touches are switched off for the layer.</source>
        <translation>只要该图层没有关闭单击和触摸就成立。</translation>
    </message>
    <message>
        <source>How much a layer is enlarged, apart from the view&apos;s zoom.</source>
        <translation>图层放大的倍数，不含视野的缩放。</translation>
    </message>
    <message>
        <source>How far a layer is turned, apart from the view&apos;s angle.</source>
        <translation>图层旋转的角度，不含视野的角度。</translation>
    </message>
    <message>
        <source>How far a layer follows the view sideways.</source>
        <translation>图层在左右方向上跟随视野的程度。</translation>
    </message>
    <message>
        <source>How far a layer follows the view up and down.</source>
        <translation>图层在上下方向上跟随视野的程度。</translation>
    </message>
    <message>
        <source>The number of a layer, from 0 at the back. -1 if there is none of that name.</source>
        <translation>图层的编号，最后面的为 0。没有此名称的图层则为 -1。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>写入日志</translation>
    </message>
    <message>
        <source>Log {text}</source>
        <translation>将 {text} 写入日志</translation>
    </message>
    <message>
        <source>Runs “On signal” now, and lets the events that wait for it go on, in the next frame at the latest.</source>
        <translation>立即触发“收到信号时”，并让等待该信号的事件继续，最迟在下一帧。</translation>
    </message>
    <message>
        <source>Writes a text to the Log panel, with the number of its event: to see what a game is doing.</source>
        <translation>把文本连同事件编号写到“日志”面板：便于了解游戏在做什么。</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>未转换</translation>
    </message>
    <message>
        <source>Marks a condition of an imported project that has no counterpart. It is never true.</source>
        <translation>标记导入项目中没有对应功能的条件。它永不成立。</translation>
    </message>
    <message>
        <source>Marks an action of an imported project that has no counterpart. It does nothing.</source>
        <translation>标记导入项目中没有对应功能的动作。它不起作用。</translation>
    </message>
    <message>
        <source>Share picks with a family</source>
        <translation>与家族共享选取</translation>
    </message>
    <message>
        <source>Pick in {object} what is picked in {other}</source>
        <translation>在 {object} 中选取 {other} 已选取的实例</translation>
    </message>
    <message>
        <source>A family and its members are picked apart. This picks the same instances in one as in the other, even if that is none.</source>
        <translation>家族和它的成员是分开选取的。这会让一方选取与另一方相同的实例，即使一个也没有。</translation>
    </message>
    <message>
        <source>As picked in</source>
        <translation>选取来源</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>截取画面</translation>
    </message>
    <message>
        <source>When this frame ends, takes a picture of the view, which a sprite can show. The last 16 are kept until the game is closed.</source>
        <translation>在这一帧结束时给视野截图，可供精灵显示。最近的 16 张会保留到游戏关闭。</translation>
    </message>
    <message>
        <source>On snapshot taken</source>
        <translation>截图完成时</translation>
    </message>
    <message>
        <source>Runs when the picture is ready. Give Snapshot to a sprite&apos;s “Load image”.</source>
        <translation>截图准备好时触发。可把 Snapshot 传给精灵的“加载图像”。</translation>
    </message>
    <message>
        <source>The name of the last snapshot, for a sprite&apos;s “Load image”. Empty before the first.</source>
        <translation>最近一张截图的名称，用于精灵的“加载图像”。还没截过图时为空。</translation>
    </message>
    <message>
        <source>Set viewport size</source>
        <translation>设置视口大小</translation>
    </message>
    <message>
        <source>Set the viewport&apos;s size to ({width}, {height})</source>
        <translation>将视口大小设为 ({width}, {height})</translation>
    </message>
    <message>
        <source>Shows more or less of the layout, in this one and the next. The picture is still fitted to the window, and what is anchored follows its edges.</source>
        <translation>让场景显示得更多或更少，对当前及之后的场景都有效。画面仍会适应窗口，带锚点的内容会跟随其边缘。</translation>
    </message>
    <message>
        <source>As the project&apos;s properties have it, whatever size events have set.</source>
        <translation>以项目属性中的设置为准，不管事件设置了多大。</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>One layout and one event sheet, with nothing in them yet.</source>
        <translation>一个场景和一个事件表，里面还没有内容。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Start with nothing, or with a small game that you can play at once and make your own.</source>
        <translation>从零开始，或从一个马上能玩、可随意改造的小游戏开始。</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The points that it runs through. Double-click it in the layout to move them.</source>
        <translation>它经过的各个点。在场景中双击它即可移动这些点。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Joins the last point to the first: an island, or a ring if it is not filled.</source>
        <translation>把最后一个点连到第一个点：成为岛屿，不填充时则是圆环。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Bends gently through the points, instead of going straight from one to the next.</source>
        <translation>平缓地弯曲着经过各点，而不是用直线相连。</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Makes it solid inside or, if it is open, down to its bottom edge. Otherwise only the stroke is solid.</source>
        <translation>让它的内部成为实心；未闭合时则一直填到下边缘。否则只有描边是实心的。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>Of the stroke along the curve, in pixels. When it is filled, the stroke lies inside, like grass on earth.</source>
        <translation>沿曲线的描边有多粗，单位为像素。填充时描边位于内侧，就像泥土上的草皮。</translation>
    </message>
    <message>
        <source>Fill color</source>
        <translation>填充颜色</translation>
    </message>
    <message>
        <source>The color of its inside, when it is filled.</source>
        <translation>填充时它内部的颜色。</translation>
    </message>
    <message>
        <source>Stroke color</source>
        <translation>描边颜色</translation>
    </message>
    <message>
        <source>The color along the curve.</source>
        <translation>沿曲线的颜色。</translation>
    </message>
    <message>
        <source>The Y of its top at this X. Beyond its ends, that of the nearer end.</source>
        <translation>它的顶面在此 X 处的 Y。超出两端时，取较近一端的值。</translation>
    </message>
    <message>
        <source>The slope of its top at this X, in degrees: 0 is level, and above 0 it falls to the right.</source>
        <translation>它的顶面在此 X 处的坡度，以度为单位：0 为水平，大于 0 表示向右下降。</translation>
    </message>
    <message>
        <source>Set fill color</source>
        <translation>设置填充颜色</translation>
    </message>
    <message>
        <source>Set fill color to {color}</source>
        <translation>将填充颜色设为 {color}</translation>
    </message>
    <message>
        <source>Set stroke color</source>
        <translation>设置描边颜色</translation>
    </message>
    <message>
        <source>Set stroke color to {color}</source>
        <translation>将描边颜色设为 {color}</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Ground that you draw as a curve: hills, a ramp, a cave, a pinball orbit.</source>
        <translation>用曲线画出的地面：山丘、坡道、洞穴、弹球轨道。</translation>
    </message>
    <message>
        <source>The curve of {0} crosses itself too often, so it is one solid lump. Draw it again more simply.</source>
        <translation>{0} 的曲线自身交叉太多，因此成了一整块实心。请重新画得简单一些。</translation>
    </message>
</context>
<context>
    <name>TerrainDrawing</name>
    <message>
        <source>Click where the terrain should begin, or press Esc to keep it as it is.</source>
        <translation>单击地形的起点，或按 Esc 保持原样。</translation>
    </message>
    <message>
        <source>Click to add points. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>单击可添加点。按 Enter 或双击完成，Esc 取消。</translation>
    </message>
    <message>
        <source>Click to add points, or click the first to close the curve. Enter or a double-click finishes, and Esc cancels.</source>
        <translation>单击可添加点，单击第一个点可闭合曲线。按 Enter 或双击完成，Esc 取消。</translation>
    </message>
    <message>
        <source>Click to close the curve.</source>
        <translation>单击以闭合曲线。</translation>
    </message>
    <message>
        <source>Click to add a point. Backspace takes the last one back, and Space+drag pans.</source>
        <translation>单击可添加点。Backspace 撤回上一个点，空格+拖动平移。</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>绘制地形</translation>
    </message>
</context>
<context>
    <name>TerrainEditing</name>
    <message>
        <source>Drag the points. Click the curve to add one, and right-click one to delete it. Enter finishes.</source>
        <translation>拖动各点。单击曲线可添加点，右键单击点可删除。按 Enter 完成。</translation>
    </message>
    <message>
        <source>Drag the points. Click the curve to add one, Shift+click to go on from an end, and right-click one to delete it. Enter finishes.</source>
        <translation>拖动各点。单击曲线可添加点，Shift+单击可从端点接着画，右键单击点可删除。按 Enter 完成。</translation>
    </message>
    <message>
        <source>Click away from the curve to finish.</source>
        <translation>在曲线以外单击即可完成。</translation>
    </message>
    <message>
        <source>Drag to move this point. The arrows nudge it, and Delete removes it.</source>
        <translation>拖动可移动这个点。方向键微调，Delete 删除。</translation>
    </message>
    <message>
        <source>Click or drag to add a point.</source>
        <translation>单击或拖动可添加点。</translation>
    </message>
    <message>
        <source>Drag to set how far down it is filled.</source>
        <translation>拖动可设置向下填充的深度。</translation>
    </message>
    <message>
        <source>Move terrain point</source>
        <translation>移动地形点</translation>
    </message>
    <message>
        <source>Set terrain depth</source>
        <translation>设置地形深度</translation>
    </message>
    <message>
        <source>Add terrain point</source>
        <translation>添加地形点</translation>
    </message>
    <message>
        <source>X %1, Y %2. Alt ignores the grid, and Esc cancels.</source>
        <translation>X %1，Y %2。Alt 忽略网格，Esc 取消。</translation>
    </message>
    <message>
        <source>A closed terrain needs at least three points.</source>
        <translation>闭合的地形至少需要三个点。</translation>
    </message>
    <message>
        <source>A terrain needs at least two points.</source>
        <translation>地形至少需要两个点。</translation>
    </message>
    <message>
        <source>Delete terrain point</source>
        <translation>删除地形点</translation>
    </message>
</context>
<context>
    <name>TerrainFeature</name>
    <message>
        <source>Edit terrain points</source>
        <translation>编辑地形点</translation>
    </message>
    <message>
        <source>Draw terrain again</source>
        <translation>重新绘制地形</translation>
    </message>
    <message>
        <source>Drag to move this terrain, or double-click to edit its points.</source>
        <translation>拖动可移动此地形，双击可编辑它的点。</translation>
    </message>
</context>
<context>
    <name>TestDialog</name>
    <message>
        <source>Save as a game test</source>
        <translation>保存为游戏测试</translation>
    </message>
    <message>
        <source>Such as: The first shot knocks the tower over</source>
        <translation>例如：第一炮就把塔打倒</translation>
    </message>
    <message>
        <source>What does it show?</source>
        <translation>它验证什么？</translation>
    </message>
    <message>
        <source>It repeats your input up to frame %1, and then expects these to be as they are:</source>
        <translation>它会重复你到第 %1 帧为止的输入，然后检查以下各项是否与现在相同：</translation>
    </message>
    <message>
        <source>To expect anything else, first watch it in the Debugger panel.</source>
        <translation>要检查其他内容，请先在“调试器”面板中监视它。</translation>
    </message>
    <message>
        <source>You have changed the project since this game began. The test plays it as it is now from the start, so it may end otherwise than you saw.</source>
        <translation>这局游戏开始后你修改过项目。测试会用现在的项目从头运行，因此结果可能与你看到的不同。</translation>
    </message>
</context>
<context>
    <name>Tests</name>
    <message>
        <source>{0}: expected {1}, actual {2}</source>
        <translation>{0}：预期 {1}，实际 {2}</translation>
    </message>
    <message>
        <source>The test names no “project”, and is not inside a project&apos;s folder.</source>
        <translation>测试没有指定“project”，也不在项目文件夹内。</translation>
    </message>
    <message>
        <source>step {0}, frame {1}: {2}</source>
        <translation>步骤 {0}，第 {1} 帧：{2}</translation>
    </message>
    <message>
        <source>The replay is damaged: it has no version {0} of the project.</source>
        <translation>回放已损坏：其中没有项目的版本 {0}。</translation>
    </message>
    <message>
        <source>{0} is not a finite number, so it cannot be expected.</source>
        <translation>{0} 不是有限的数，不能作为预期值。</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. That was recorded with another version of Topple, {1}.</source>
        <translation>从第 {0} 帧起，游戏与回放不一致。回放是用另一版本的 Topple（{1}）录制的。</translation>
    </message>
    <message>
        <source>The game differs from the replay from frame {0} on. The project has changed since, or the replay is damaged.</source>
        <translation>从第 {0} 帧起，游戏与回放不一致。项目后来有改动，或回放已损坏。</translation>
    </message>
    <message>
        <source>frame {0}: {1}</source>
        <translation>第 {0} 帧：{1}</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>What it says at the start.</source>
        <translation>开始时显示的文字。</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>The height of the letters, in pixels.</source>
        <translation>文字的高度，单位为像素。</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Makes the letters thicker.</source>
        <translation>让文字变粗。</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Where the lines sit between its left and right edges.</source>
        <translation>各行在左右边缘之间的位置。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation>垂直对齐</translation>
    </message>
    <message>
        <source>Where the lines sit between its top and bottom edges.</source>
        <translation>各行在上下边缘之间的位置。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>What it says now.</source>
        <translation>当前显示的文字。</translation>
    </message>
    <message>
        <source>Compare text</source>
        <translation>比较文本</translation>
    </message>
    <message>
        <source>Text is {op} {value}</source>
        <translation>文本 {op} {value}</translation>
    </message>
    <message>
        <source>Keeps the instances whose text passes the test. Capitals count.</source>
        <translation>保留文本符合条件的实例。区分大小写。</translation>
    </message>
    <message>
        <source>Set text</source>
        <translation>设置文本</translation>
    </message>
    <message>
        <source>Set text to {text}</source>
        <translation>将文本设为 {text}</translation>
    </message>
    <message>
        <source>Changes what it says. Join words and values with &amp;, as in &quot;Score: &quot; &amp; Score.</source>
        <translation>更改显示的文字。用 &amp; 连接文字和值，例如 &quot;分数：&quot; &amp; Score。</translation>
    </message>
    <message>
        <source>Append text</source>
        <translation>追加文本</translation>
    </message>
    <message>
        <source>Append {text}</source>
        <translation>追加 {text}</translation>
    </message>
    <message>
        <source>Adds to the end of what it says.</source>
        <translation>在现有文字的末尾添加内容。</translation>
    </message>
    <message>
        <source>Set font size</source>
        <translation>设置字号</translation>
    </message>
    <message>
        <source>Words and numbers: a score, a title, a hint.</source>
        <translation>文字和数字：分数、标题、提示。</translation>
    </message>
    <message>
        <source>The color of the letters.</source>
        <translation>文字的颜色。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The font {0} is not in the project, so {1} uses the standard font.</source>
        <translation>字体 {0} 不在项目中，因此 {1} 使用标准字体。</translation>
    </message>
    <message>
        <source>The font {0} is damaged, or is not a TTF or OTF file, so {1} uses the standard font.</source>
        <translation>字体 {0} 已损坏，或不是 TTF、OTF 文件，因此 {1} 使用标准字体。</translation>
    </message>
    <message>
        <source>A TTF or OTF file in the project. Without one, it uses the standard font.</source>
        <translation>项目中的 TTF 或 OTF 文件。未指定时使用标准字体。</translation>
    </message>
    <message>
        <source>Set bold</source>
        <translation>设置粗体</translation>
    </message>
    <message>
        <source>Set bold to {value}</source>
        <translation>将粗体设为 {value}</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Makes the letters lean.</source>
        <translation>让文字倾斜。</translation>
    </message>
    <message>
        <source>Set italic</source>
        <translation>设置斜体</translation>
    </message>
    <message>
        <source>Set italic to {value}</source>
        <translation>将斜体设为 {value}</translation>
    </message>
    <message>
        <source>The path of its font file. Empty for the standard font.</source>
        <translation>它的字体文件的路径。标准字体为空。</translation>
    </message>
    <message>
        <source>Set font</source>
        <translation>设置字体</translation>
    </message>
    <message>
        <source>Set font to {font}</source>
        <translation>将字体设为 {font}</translation>
    </message>
    <message>
        <source>Give the name of one of the project&apos;s font files, such as &quot;Pixel&quot;. Empty text is the standard font.</source>
        <translation>填写项目中某个字体文件的名称，例如 &quot;Pixel&quot;。空文本表示标准字体。</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <translation>打字机</translation>
    </message>
    <message>
        <source>Type text</source>
        <translation>逐字显示文本</translation>
    </message>
    <message>
        <source>Type {text} over {seconds} seconds</source>
        <translation>在 {seconds} 秒内逐字显示 {text}</translation>
    </message>
    <message>
        <source>Changes what it says, and shows one letter after another, as a typewriter does.</source>
        <translation>更改显示的文字，并像打字机一样一个字一个字地显示。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Finish typing</source>
        <translation>完成逐字显示</translation>
    </message>
    <message>
        <source>Shows the rest of the text at once, for a player who does not want to wait.</source>
        <translation>立即显示剩余的文本，方便不想等的玩家。</translation>
    </message>
    <message>
        <source>Is typing</source>
        <translation>正在逐字显示</translation>
    </message>
    <message>
        <source>Keeps the instances whose text is still being typed out.</source>
        <translation>保留文本仍在逐字显示的实例。</translation>
    </message>
    <message>
        <source>On typing finished</source>
        <translation>逐字显示完成时</translation>
    </message>
    <message>
        <source>Runs when the last letter has been typed. Setting another text stops the typing without it.</source>
        <translation>最后一个字显示出来时触发。设置其他文本会中止逐字显示，且不触发它。</translation>
    </message>
    <message>
        <source>How many characters are shown so far.</source>
        <translation>目前已显示多少个字符。</translation>
    </message>
    <message>
        <source>Set alignment</source>
        <translation>设置对齐</translation>
    </message>
    <message>
        <source>Set alignment to {value}</source>
        <translation>将对齐设为 {value}</translation>
    </message>
    <message>
        <source>Set vertical alignment</source>
        <translation>设置垂直对齐</translation>
    </message>
    <message>
        <source>Set vertical alignment to {value}</source>
        <translation>将垂直对齐设为 {value}</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Where a line that is wider than the object is broken.</source>
        <translation>比对象更宽的行在哪里断开。</translation>
    </message>
    <message>
        <source>Between words</source>
        <translation>词与词之间</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不换行</translation>
    </message>
    <message>
        <source>Set wrapping</source>
        <translation>设置换行</translation>
    </message>
    <message>
        <source>Set wrapping to {value}</source>
        <translation>将换行设为 {value}</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Extra pixels between lines. Below 0, they move closer.</source>
        <translation>行与行之间额外的像素数。小于 0 时会靠得更近。</translation>
    </message>
    <message>
        <source>Set line spacing</source>
        <translation>设置行距</translation>
    </message>
    <message>
        <source>Set line spacing to {value}</source>
        <translation>将行距设为 {value}</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The width of its longest line, in pixels.</source>
        <translation>它最长一行的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>The height of all its lines, in pixels.</source>
        <translation>它所有行的总高度，单位为像素。</translation>
    </message>
    <message>
        <source>Set font size to {value}</source>
        <translation>将字号设为 {value}</translation>
    </message>
</context>
<context>
    <name>TextFunctions</name>
    <message>
        <source>The whole number that the text starts with, or 0.</source>
        <translation>文本开头的整数，没有则为 0。</translation>
    </message>
    <message>
        <source>The number that the text starts with, or 0.</source>
        <translation>文本开头的数字，没有则为 0。</translation>
    </message>
    <message>
        <source>The number itself.</source>
        <translation>这个数字本身。</translation>
    </message>
    <message>
        <source>The number as text, with all its decimals.</source>
        <translation>把数字转为文本，保留所有小数。</translation>
    </message>
    <message>
        <source>The text itself.</source>
        <translation>这段文本本身。</translation>
    </message>
    <message>
        <source>A whole number with zeros in front, such as 007.</source>
        <translation>前面补零的整数，例如 007。</translation>
    </message>
    <message>
        <source>A line break.</source>
        <translation>换行符。</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>字符的个数。</translation>
    </message>
    <message>
        <source>Without the spaces at its ends.</source>
        <translation>去掉两端的空格。</translation>
    </message>
    <message>
        <source>In capital letters.</source>
        <translation>转为大写字母。</translation>
    </message>
    <message>
        <source>In small letters.</source>
        <translation>转为小写字母。</translation>
    </message>
    <message>
        <source>The first characters.</source>
        <translation>开头的若干字符。</translation>
    </message>
    <message>
        <source>The last characters.</source>
        <translation>末尾的若干字符。</translation>
    </message>
    <message>
        <source>Some characters, from a position that counts from 0.</source>
        <translation>从某个位置（从 0 算起）开始的若干字符。</translation>
    </message>
    <message>
        <source>Where one text first appears in another, from 0, or -1. Capitals do not count.</source>
        <translation>一段文本在另一段中首次出现的位置，从 0 算起，没有则为 -1。不区分大小写。</translation>
    </message>
    <message>
        <source>The text with every match replaced. Capitals do not count.</source>
        <translation>替换所有匹配项之后的文本。不区分大小写。</translation>
    </message>
    <message>
        <source>The number as text, with exactly so many decimals, such as 2.50.</source>
        <translation>把数字转为文本，恰好保留指定的小数位数，例如 2.50。</translation>
    </message>
    <message>
        <source>One of the parts of a text between separators, counting from 0.</source>
        <translation>文本按分隔符拆开后的某一部分，从 0 算起。</translation>
    </message>
    <message>
        <source>How many parts a text has between separators.</source>
        <translation>文本按分隔符拆开后有多少部分。</translation>
    </message>
    <message>
        <source>Like find, but capitals count.</source>
        <translation>与 find 类似，但区分大小写。</translation>
    </message>
    <message>
        <source>The text so many times over, such as a heart for each life.</source>
        <translation>把文本重复指定的次数，例如每条命显示一颗心。</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>A faint hint that it shows while it is empty.</source>
        <translation>内容为空时显示的浅色提示。</translation>
    </message>
    <message>
        <source>Whether the player can only read it, and not change it.</source>
        <translation>玩家是否只能查看而不能修改。</translation>
    </message>
    <message>
        <source>How many letters the player can type. With 0, as many as they like.</source>
        <translation>玩家最多能输入多少个字符。为 0 时不限。</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>占位文本</translation>
    </message>
    <message>
        <source>What can be typed into it. A password is shown as dots.</source>
        <translation>可以输入什么内容。密码会显示为圆点。</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>多行</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Max length</source>
        <translation>最大长度</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The number that it holds, or 0 if its text is not one.</source>
        <translation>其中的数字；文本不是数字时为 0。</translation>
    </message>
    <message>
        <source>On text changed</source>
        <translation>文本改变时</translation>
    </message>
    <message>
        <source>Runs each time the player types, pastes or deletes something.</source>
        <translation>玩家每次输入、粘贴或删除内容时触发。</translation>
    </message>
    <message>
        <source>On Enter pressed</source>
        <translation>按下 Enter 时</translation>
    </message>
    <message>
        <source>Runs when the player presses Enter in a text input of one line.</source>
        <translation>玩家在单行输入框中按下 Enter 时触发。</translation>
    </message>
    <message>
        <source>Says, in any capitals</source>
        <translation>内容为（不分大小写）</translation>
    </message>
    <message>
        <source>Says {text}, in any capitals</source>
        <translation>内容为 {text}，不分大小写</translation>
    </message>
    <message>
        <source>Checks an answer, whatever its capitals and the spaces around it.</source>
        <translation>核对答案，忽略大小写和两端的空格。</translation>
    </message>
    <message>
        <source>Changes what it says, without running On text changed.</source>
        <translation>更改其中的文字，不触发“文本改变时”。</translation>
    </message>
    <message>
        <source>Set placeholder</source>
        <translation>设置占位文本</translation>
    </message>
    <message>
        <source>Set placeholder to {text}</source>
        <translation>将占位文本设为 {text}</translation>
    </message>
    <message>
        <source>Set read-only</source>
        <translation>设置只读</translation>
    </message>
    <message>
        <source>Set max length</source>
        <translation>设置最大长度</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select all of its text</source>
        <translation>选中它的全部文本</translation>
    </message>
    <message>
        <source>What the player types next replaces it. Give it the focus first.</source>
        <translation>玩家接下来输入的内容会替换它。请先让它获得焦点。</translation>
    </message>
    <message>
        <source>Scroll to bottom</source>
        <translation>滚动到底部</translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation>滚动到最底部</translation>
    </message>
    <message>
        <source>Shows the last of several lines, as in a log.</source>
        <translation>显示多行中的最后几行，就像日志那样。</translation>
    </message>
    <message>
        <source>Text input</source>
        <translation>输入框</translation>
    </message>
    <message>
        <source>A box for the player to type in: a name, an answer, a password.</source>
        <translation>供玩家输入内容的框：名字、答案、密码。</translation>
    </message>
    <message>
        <source>Set read-only to {value}</source>
        <translation>将只读设为 {value}</translation>
    </message>
    <message>
        <source>Set max length to {value}</source>
        <translation>将最大长度设为 {value}</translation>
    </message>
</context>
<context>
    <name>TileCollisionForm</name>
    <message>
        <source>Solid all over</source>
        <translation>整块实心</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>非实心</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>上半</translation>
    </message>
    <message>
        <source>Bottom half</source>
        <translation>下半</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>左半</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>右半</translation>
    </message>
    <message>
        <source>Thin ledge</source>
        <translation>薄平台</translation>
    </message>
    <message>
        <source>Small box in the middle</source>
        <translation>中间的小方块</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>上坡</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>下坡</translation>
    </message>
    <message>
        <source>Gentle slope up, first tile</source>
        <translation>缓上坡，第一块</translation>
    </message>
    <message>
        <source>Gentle slope up, second tile</source>
        <translation>缓上坡，第二块</translation>
    </message>
    <message>
        <source>Gentle slope down, first tile</source>
        <translation>缓下坡，第一块</translation>
    </message>
    <message>
        <source>Gentle slope down, second tile</source>
        <translation>缓下坡，第二块</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the left</source>
        <translation>斜顶，左侧低</translation>
    </message>
    <message>
        <source>Sloping ceiling, low at the right</source>
        <translation>斜顶，右侧低</translation>
    </message>
    <message>
        <source>Nothing stands on these tiles yet.</source>
        <translation>目前还没有东西能站在这些瓦片上。</translation>
    </message>
    <message>
        <source>Add the Solid behavior</source>
        <translation>添加固体行为</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>瓦片 %1 的碰撞</translation>
    </message>
    <message>
        <source>Collision of the chosen tiles</source>
        <translation>所选瓦片的碰撞</translation>
    </message>
    <message>
        <source>Set tile collision</source>
        <translation>设置瓦片碰撞</translation>
    </message>
    <message>
        <source>Add behavior</source>
        <translation>添加行为</translation>
    </message>
    <message>
        <source>Draw your own shape…</source>
        <translation>自己绘制形状…</translation>
    </message>
</context>
<context>
    <name>TileMovement</name>
    <message>
        <source>The length of one step, in pixels.</source>
        <translation>一步的长度，单位为像素。</translation>
    </message>
    <message>
        <source>Where its origin is in cell (0, 0). To stand in the middle of a tilemap&apos;s tiles, use half a tile.</source>
        <translation>在格子 (0, 0) 中时它的原点所在的位置。要站在瓦片地图的瓦片中央，请用半个瓦片的大小。</translation>
    </message>
    <message>
        <source>How fast it goes from cell to cell, in pixels per second.</source>
        <translation>它在格子间移动的速度，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>格子宽度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>格子高度</translation>
    </message>
    <message>
        <source>Grid offset X</source>
        <translation>网格偏移 X</translation>
    </message>
    <message>
        <source>Grid offset Y</source>
        <translation>网格偏移 Y</translation>
    </message>
    <message>
        <source>The column of the cell that it is nearest to.</source>
        <translation>离它最近的格子所在的列。</translation>
    </message>
    <message>
        <source>The row of the cell that it is nearest to.</source>
        <translation>离它最近的格子所在的行。</translation>
    </message>
    <message>
        <source>The column of the cell that it is heading for, or stands in.</source>
        <translation>它正前往或所在的格子的列。</translation>
    </message>
    <message>
        <source>The row of the cell that it is heading for, or stands in.</source>
        <translation>它正前往或所在的格子的行。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Is moving in direction</source>
        <translation>正朝某方向移动</translation>
    </message>
    <message>
        <source>Is moving {direction}</source>
        <translation>正在向 {direction} 移动</translation>
    </message>
    <message>
        <source>Keeps the instances that are on their way to a cell on that side.</source>
        <translation>保留正前往那一侧格子的实例。</translation>
    </message>
    <message>
        <source>Can move in direction</source>
        <translation>能朝某方向移动</translation>
    </message>
    <message>
        <source>Can move {direction}</source>
        <translation>能向 {direction} 移动</translation>
    </message>
    <message>
        <source>Keeps the instances that have no solid in the way to the next cell on that side.</source>
        <translation>保留前往那一侧的下一格时没有固体挡路的实例。</translation>
    </message>
    <message>
        <source>On cell reached</source>
        <translation>到达格子时</translation>
    </message>
    <message>
        <source>Runs at the end of each step, even if it walks straight on.</source>
        <translation>每一步结束时触发，即使它接着往前走。</translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation>前往格子</translation>
    </message>
    <message>
        <source>Go to cell ({x}, {y})</source>
        <translation>前往格子 ({x}, {y})</translation>
    </message>
    <message>
        <source>Puts it in a cell, at once or by gliding straight there. Solids do not stop it.</source>
        <translation>把它放到某个格子里，可以瞬移，也可以径直滑过去。固体不会挡住它。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Glide there</source>
        <translation>滑过去</translation>
    </message>
    <message>
        <source>Set grid</source>
        <translation>设置网格</translation>
    </message>
    <message>
        <source>Set grid to cells of {width} by {height}, from ({x}, {y})</source>
        <translation>将网格设为每格 {width} × {height}，起点为 ({x}, {y})</translation>
    </message>
    <message>
        <source>Changes the size of the cells, and where cell (0, 0) is. Its next step ends on the new grid.</source>
        <translation>更改格子的大小和格子 (0, 0) 的位置。它的下一步会落在新网格上。</translation>
    </message>
    <message>
        <source>Tile movement</source>
        <translation>网格移动</translation>
    </message>
    <message>
        <source>Steps from cell to cell of a grid, as in a maze or a puzzle. It starts in the nearest cell, and solids stop it.</source>
        <translation>像迷宫或解谜游戏那样在网格中一格一格地走。它从最近的格子开始，会被固体挡住。</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles to paint with</source>
        <translation>用于绘制的瓦片</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>瓦片 %1</translation>
    </message>
</context>
<context>
    <name>TilePanel</name>
    <message>
        <source>Tiles</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stop painting (Esc)</source>
        <translation>停止绘制（Esc）</translation>
    </message>
    <message>
        <source>Block out the level in colors, or choose a tileset in Properties.</source>
        <translation>先用色块搭出关卡，或在“属性”中选择瓦片集。</translation>
    </message>
    <message>
        <source>The tileset is missing, or smaller than one tile. See Properties.</source>
        <translation>瓦片集已丢失，或比一个瓦片还小。请查看“属性”。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>填充区域</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Pick tiles from the map</source>
        <translation>从地图中吸取瓦片</translation>
    </message>
    <message>
        <source>Mirror the brush</source>
        <translation>镜像画笔</translation>
    </message>
    <message>
        <source>Flip the brush</source>
        <translation>翻转画笔</translation>
    </message>
    <message>
        <source>Turn the brush</source>
        <translation>旋转画笔</translation>
    </message>
</context>
<context>
    <name>TileStroke</name>
    <message>
        <source>Esc takes this stroke back.</source>
        <translation>按 Esc 撤回这一笔。</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 个瓦片</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>擦除瓦片</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>绘制瓦片</translation>
    </message>
</context>
<context>
    <name>TiledBackground</name>
    <message>
        <source>Tiled Background</source>
        <translation>平铺背景</translation>
    </message>
    <message>
        <source>A picture that repeats to fill any size: ground, walls, sky.</source>
        <translation>重复铺满任意大小的图片：地面、墙壁、天空。</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>平铺单元大小</translation>
    </message>
    <message>
        <source>The size of one repeat, in pixels. 0 uses the image&apos;s own size.</source>
        <translation>每个重复单元的大小，单位为像素。为 0 时使用图像自身的大小。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Image offset X</source>
        <translation>图像偏移 X</translation>
    </message>
    <message>
        <source>Slides the pattern to the right, in pixels, while the object stays where it is.</source>
        <translation>把图案向右滑动这么多像素，对象本身不动。</translation>
    </message>
    <message>
        <source>Set image offset X</source>
        <translation>设置图像偏移 X</translation>
    </message>
    <message>
        <source>Set image offset X to {value}</source>
        <translation>将图像偏移 X 设为 {value}</translation>
    </message>
    <message>
        <source>Image offset Y</source>
        <translation>图像偏移 Y</translation>
    </message>
    <message>
        <source>Slides the pattern down, in pixels, while the object stays where it is.</source>
        <translation>把图案向下滑动这么多像素，对象本身不动。</translation>
    </message>
    <message>
        <source>Set image offset Y</source>
        <translation>设置图像偏移 Y</translation>
    </message>
    <message>
        <source>Set image offset Y to {value}</source>
        <translation>将图像偏移 Y 设为 {value}</translation>
    </message>
    <message>
        <source>Image scale X</source>
        <translation>图像缩放 X</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as wide.</source>
        <translation>拉伸图案：2 会让每个重复单元变为两倍宽。</translation>
    </message>
    <message>
        <source>Set image scale X</source>
        <translation>设置图像缩放 X</translation>
    </message>
    <message>
        <source>Set image scale X to {value}</source>
        <translation>将图像缩放 X 设为 {value}</translation>
    </message>
    <message>
        <source>Image scale Y</source>
        <translation>图像缩放 Y</translation>
    </message>
    <message>
        <source>Stretches the pattern: 2 makes each repeat twice as tall.</source>
        <translation>拉伸图案：2 会让每个重复单元变为两倍高。</translation>
    </message>
    <message>
        <source>Set image scale Y</source>
        <translation>设置图像缩放 Y</translation>
    </message>
    <message>
        <source>Set image scale Y to {value}</source>
        <translation>将图像缩放 Y 设为 {value}</translation>
    </message>
    <message>
        <source>The width of one repeat as it is shown, in pixels.</source>
        <translation>一个重复单元显示出来的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>The height of one repeat as it is shown, in pixels.</source>
        <translation>一个重复单元显示出来的高度，单位为像素。</translation>
    </message>
</context>
<context>
    <name>Tilemap</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>mirrored left to right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>flipped top to bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>turned halfway round</source>
        <translation>旋转半圈</translation>
    </message>
    <message>
        <source>turned right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>mirrored, then turned right</source>
        <translation>镜像后向右旋转</translation>
    </message>
    <message>
        <source>flipped, then turned right</source>
        <translation>翻转后向右旋转</translation>
    </message>
    <message>
        <source>turned left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Tile number</source>
        <translation>瓦片编号</translation>
    </message>
    <message>
        <source>Set tile</source>
        <translation>设置瓦片</translation>
    </message>
    <message>
        <source>Set the tile at column {column}, row {row} to {tile}</source>
        <translation>将第 {column} 列、第 {row} 行的瓦片设为 {tile}</translation>
    </message>
    <message>
        <source>Columns, rows and tiles all count from 0. Tile -1 erases. A cell outside the map is left alone.</source>
        <translation>列、行和瓦片都从 0 算起。瓦片 -1 表示擦除。地图之外的格子不受影响。</translation>
    </message>
    <message>
        <source>Erase tile</source>
        <translation>擦除瓦片</translation>
    </message>
    <message>
        <source>Erase the tile at column {column}, row {row}</source>
        <translation>擦除第 {column} 列、第 {row} 行的瓦片</translation>
    </message>
    <message>
        <source>Leaves the cell empty. Columns and rows count from 0.</source>
        <translation>把该格子清空。列和行从 0 算起。</translation>
    </message>
    <message>
        <source>Set tile at position</source>
        <translation>设置某位置的瓦片</translation>
    </message>
    <message>
        <source>Set the tile under ({x}, {y}) to {tile}</source>
        <translation>将 ({x}, {y}) 处的瓦片设为 {tile}</translation>
    </message>
    <message>
        <source>Changes the tile under a point of the layout, such as the mouse. Tile -1 erases.</source>
        <translation>更改场景中某一点（例如鼠标所在处）的瓦片。瓦片 -1 表示擦除。</translation>
    </message>
    <message>
        <source>Erase tile at position</source>
        <translation>擦除某位置的瓦片</translation>
    </message>
    <message>
        <source>Erase the tile under ({x}, {y})</source>
        <translation>擦除 ({x}, {y}) 处的瓦片</translation>
    </message>
    <message>
        <source>Empties the cell under a point of the layout, such as where a shot landed.</source>
        <translation>清空场景中某一点（例如子弹落点）所在的格子。</translation>
    </message>
    <message>
        <source>Flip or turn tile</source>
        <translation>翻转或旋转瓦片</translation>
    </message>
    <message>
        <source>Make the tile at column {column}, row {row} {orientation}</source>
        <translation>将第 {column} 列、第 {row} 行的瓦片朝向设为 {orientation}</translation>
    </message>
    <message>
        <source>Keeps the tile, and sets which way round it lies. Its collision shape follows.</source>
        <translation>瓦片不变，只设置它的朝向。碰撞形状会随之改变。</translation>
    </message>
    <message>
        <source>Columns across</source>
        <translation>横向列数</translation>
    </message>
    <message>
        <source>Rows down</source>
        <translation>纵向行数</translation>
    </message>
    <message>
        <source>Set a rectangle of tiles</source>
        <translation>设置矩形区域的瓦片</translation>
    </message>
    <message>
        <source>Set {columns} by {rows} tiles from column {column}, row {row} to {tile}</source>
        <translation>将从第 {column} 列、第 {row} 行起的 {columns} × {rows} 个瓦片设为 {tile}</translation>
    </message>
    <message>
        <source>Fills a rectangle with one tile, from its top left cell.</source>
        <translation>从左上角的格子起，用一种瓦片填满矩形。</translation>
    </message>
    <message>
        <source>Erase a rectangle of tiles</source>
        <translation>擦除矩形区域的瓦片</translation>
    </message>
    <message>
        <source>Erase {columns} by {rows} tiles from column {column}, row {row}</source>
        <translation>擦除从第 {column} 列、第 {row} 行起的 {columns} × {rows} 个瓦片</translation>
    </message>
    <message>
        <source>Empties a rectangle, from its top left cell.</source>
        <translation>从左上角的格子起，清空一个矩形。</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>填充区域</translation>
    </message>
    <message>
        <source>Fill the area at column {column}, row {row} with {tile}</source>
        <translation>用 {tile} 填充第 {column} 列、第 {row} 行所在的区域</translation>
    </message>
    <message>
        <source>Replaces that tile and all the equal ones that it is joined to, as a paint bucket does.</source>
        <translation>像油漆桶一样，替换该瓦片以及与它相连的所有相同瓦片。</translation>
    </message>
    <message>
        <source>Erase all tiles</source>
        <translation>擦除所有瓦片</translation>
    </message>
    <message>
        <source>Empties the whole map.</source>
        <translation>清空整张地图。</translation>
    </message>
    <message>
        <source>Load tiles from text</source>
        <translation>从文本加载瓦片</translation>
    </message>
    <message>
        <source>Load tiles from {text}</source>
        <translation>从 {text} 加载瓦片</translation>
    </message>
    <message>
        <source>Replaces all tiles with those of a text such as AsText gives, and grows to hold them. “0 . 3x5; 2” is tile 0, a gap and three of tile 5, and then tile 2 in the next row.</source>
        <translation>用一段文本（例如 AsText 给出的）替换所有瓦片，地图会扩大以容纳它们。“0 . 3x5; 2”表示 0 号瓦片、一个空位和三个 5 号瓦片，下一行是 2 号瓦片。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The tiles were not loaded. {0}</source>
        <translation>瓦片未能加载。{0}</translation>
    </message>
    <message>
        <source>The number of the tile in a cell, or -1 if there is none.</source>
        <translation>某个格子中瓦片的编号，没有则为 -1。</translation>
    </message>
    <message>
        <source>The number of the tile under a point of the layout, or -1 if there is none.</source>
        <translation>场景中某一点处瓦片的编号，没有则为 -1。</translation>
    </message>
    <message>
        <source>How many cells hold the tile with this number.</source>
        <translation>有多少个格子放着此编号的瓦片。</translation>
    </message>
    <message>
        <source>All of its tiles as a text, a line for each row, to store or to load again.</source>
        <translation>以文本表示它的所有瓦片，每行瓦片占一行，可用于存储或再次加载。</translation>
    </message>
    <message>
        <source>Compare tile</source>
        <translation>比较瓦片</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {op} {value}</source>
        <translation>第 {column} 列、第 {row} 行的瓦片 {op} {value}</translation>
    </message>
    <message>
        <source>Tests the number of the tile in a cell. An empty cell has -1.</source>
        <translation>检查某个格子中瓦片的编号。空格子为 -1。</translation>
    </message>
    <message>
        <source>Has a tile</source>
        <translation>有瓦片</translation>
    </message>
    <message>
        <source>Has a tile at column {column}, row {row}</source>
        <translation>第 {column} 列、第 {row} 行有瓦片</translation>
    </message>
    <message>
        <source>True if the cell is not empty, whether or not its tile is solid.</source>
        <translation>格子不为空时成立，无论瓦片是否实心。</translation>
    </message>
    <message>
        <source>Tile is flipped or turned</source>
        <translation>瓦片已翻转或旋转</translation>
    </message>
    <message>
        <source>The tile at column {column}, row {row} is {orientation}</source>
        <translation>第 {column} 列、第 {row} 行的瓦片朝向为 {orientation}</translation>
    </message>
    <message>
        <source>True if the cell has a tile that lies this way round.</source>
        <translation>格子中有此朝向的瓦片时成立。</translation>
    </message>
    <message>
        <source>The column at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>场景中某个位置所在的列。如果地图旋转过，请同时给出 X 和 Y。</translation>
    </message>
    <message>
        <source>The row at a place in the layout. If the map is turned, give both X and Y.</source>
        <translation>场景中某个位置所在的行。如果地图旋转过，请同时给出 X 和 Y。</translation>
    </message>
    <message>
        <source>The X of the middle of a column. If the map is turned, give both column and row.</source>
        <translation>某一列中心的 X。如果地图旋转过，请同时给出列和行。</translation>
    </message>
    <message>
        <source>The Y of the middle of a row. If the map is turned, give both column and row.</source>
        <translation>某一行中心的 Y。如果地图旋转过，请同时给出列和行。</translation>
    </message>
    <message>
        <source>The X of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>某个位置所在格子中心的 X。如果地图旋转过，请同时给出 X 和 Y。</translation>
    </message>
    <message>
        <source>The Y of the middle of the cell at a place. If the map is turned, give both X and Y.</source>
        <translation>某个位置所在格子中心的 Y。如果地图旋转过，请同时给出 X 和 Y。</translation>
    </message>
    <message>
        <source>How many tiles wide the map is.</source>
        <translation>地图有多少个瓦片宽。</translation>
    </message>
    <message>
        <source>How many tiles high the map is.</source>
        <translation>地图有多少个瓦片高。</translation>
    </message>
    <message>
        <source>The width of one tile, in pixels.</source>
        <translation>一个瓦片的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>The height of one tile, in pixels.</source>
        <translation>一个瓦片的高度，单位为像素。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>瓦片集</translation>
    </message>
    <message>
        <source>A picture with all the tiles side by side. Without one, tiles are colored blocks.</source>
        <translation>所有瓦片并排在一起的图片。没有图片时，瓦片显示为色块。</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>瓦片大小</translation>
    </message>
    <message>
        <source>The width and height of one tile, in pixels.</source>
        <translation>一个瓦片的宽度和高度，单位为像素。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>The pixels left of and above the first tile in the tileset.</source>
        <translation>瓦片集中第一个瓦片左侧和上方的像素数。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The pixels between one tile and the next in the tileset.</source>
        <translation>瓦片集中相邻瓦片之间的像素数。</translation>
    </message>
    <message>
        <source>Tile collisions</source>
        <translation>瓦片碰撞</translation>
    </message>
    <message>
        <source>Which part of each tile is solid: all of it, unless you choose a slope, a half or nothing while painting.</source>
        <translation>每个瓦片的哪部分是实心的：默认为整块，绘制时也可以选择斜坡、一半或非实心。</translation>
    </message>
    <message>
        <source>Up to 2000 by 2000. Double-click the map in the layout to paint them. Those outside its rectangle are kept, but neither shown nor solid.</source>
        <translation>最大 2000 × 2000。在场景中双击地图即可绘制。矩形之外的瓦片会保留，但不显示，也不是实心的。</translation>
    </message>
    <message>
        <source>Tilemap</source>
        <translation>瓦片地图</translation>
    </message>
    <message>
        <source>A level that you paint from small tiles. Add Solid or Physics to make them floors and walls.</source>
        <translation>用小瓦片绘制的关卡。添加固体或物理行为，它们就能成为地面和墙壁。</translation>
    </message>
</context>
<context>
    <name>TilemapFeature</name>
    <message>
        <source>Paint tiles</source>
        <translation>绘制瓦片</translation>
    </message>
    <message>
        <source>Choose a tile at the right, and drag here to paint. The map grows as you go.</source>
        <translation>在右侧选择瓦片，然后在这里拖动绘制。地图会随之扩大。</translation>
    </message>
    <message>
        <source>Column %1, row %2.</source>
        <translation>第 %1 列，第 %2 行。</translation>
    </message>
    <message>
        <source>Column %1, row %2: tile %3.</source>
        <translation>第 %1 列，第 %2 行：瓦片 %3。</translation>
    </message>
    <message>
        <source>%1 Shift or a right-click erases, Ctrl picks tiles from the map, and Esc ends painting.</source>
        <translation>%1Shift 或右键擦除，Ctrl 从地图中吸取瓦片，Esc 结束绘制。</translation>
    </message>
    <message>
        <source>Drag to move this tilemap, or double-click to paint its tiles.</source>
        <translation>拖动可移动此瓦片地图，双击可绘制瓦片。</translation>
    </message>
</context>
<context>
    <name>Timer</name>
    <message>
        <source>Start timer</source>
        <translation>启动计时器</translation>
    </message>
    <message>
        <source>Start timer {tag} for {seconds} seconds</source>
        <translation>启动计时器 {tag}，时长 {seconds} 秒</translation>
    </message>
    <message>
        <source>On timer runs when the time is up. Starting a timer again sets it back to 0.</source>
        <translation>时间到了会触发“计时结束时”。再次启动计时器会让它从 0 重新计时。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Stop timer</source>
        <translation>停止计时器</translation>
    </message>
    <message>
        <source>Stop timer {tag}</source>
        <translation>停止计时器 {tag}</translation>
    </message>
    <message>
        <source>Ends it without running On timer.</source>
        <translation>结束它，不触发“计时结束时”。</translation>
    </message>
    <message>
        <source>Stop all timers</source>
        <translation>停止所有计时器</translation>
    </message>
    <message>
        <source>Ends all of this instance&apos;s timers without running On timer.</source>
        <translation>结束此实例的所有计时器，不触发“计时结束时”。</translation>
    </message>
    <message>
        <source>A paused timer keeps its time, and goes on from there.</source>
        <translation>暂停的计时器会保留已计的时间，之后从那里继续。</translation>
    </message>
    <message>
        <source>Pause or resume timer</source>
        <translation>暂停或继续计时器</translation>
    </message>
    <message>
        <source>Set timer {tag} paused to {paused}</source>
        <translation>将计时器 {tag} 的暂停设为 {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all timers</source>
        <translation>暂停或继续所有计时器</translation>
    </message>
    <message>
        <source>Set all timers paused to {paused}</source>
        <translation>将所有计时器的暂停设为 {paused}</translation>
    </message>
    <message>
        <source>On timer</source>
        <translation>计时结束时</translation>
    </message>
    <message>
        <source>On timer {tag}</source>
        <translation>计时器 {tag} 计时结束时</translation>
    </message>
    <message>
        <source>Runs once, with all the instances picked whose timer is up in this frame.</source>
        <translation>触发一次，并选取所有在这一帧计时结束的实例。</translation>
    </message>
    <message>
        <source>Is timer running</source>
        <translation>计时器正在运行</translation>
    </message>
    <message>
        <source>Timer {tag} is running</source>
        <translation>计时器 {tag} 正在运行</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer has been started and has not ended. A paused one counts.</source>
        <translation>保留计时器已启动且尚未结束的实例。暂停的也算。</translation>
    </message>
    <message>
        <source>Is timer paused</source>
        <translation>计时器已暂停</translation>
    </message>
    <message>
        <source>Timer {tag} is paused</source>
        <translation>计时器 {tag} 已暂停</translation>
    </message>
    <message>
        <source>Keeps the instances whose timer is paused.</source>
        <translation>保留计时器已暂停的实例。</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, or was last up.</source>
        <translation>计时器启动或上次计时结束以来的秒数。</translation>
    </message>
    <message>
        <source>The seconds since the timer was started, over all its repeats.</source>
        <translation>计时器启动以来的秒数，含所有重复。</translation>
    </message>
    <message>
        <source>The seconds that the timer was started for.</source>
        <translation>启动计时器时设定的秒数。</translation>
    </message>
    <message>
        <source>The seconds until the timer is up, for a countdown. 0 if it is not running.</source>
        <translation>距计时结束还有多少秒，可用于倒计时。未运行时为 0。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Gives each instance alarm clocks of its own: a fuse, a reload, a power-up.</source>
        <translation>让每个实例都有自己的闹钟：引信、装弹、限时道具。</translation>
    </message>
</context>
<context>
    <name>Touch</name>
    <message>
        <source>Touch number</source>
        <translation>触摸序号</translation>
    </message>
    <message>
        <source>On any touch start</source>
        <translation>任意触摸开始时</translation>
    </message>
    <message>
        <source>Runs once for each finger that comes down, anywhere.</source>
        <translation>每有一根手指在任意位置按下就触发一次。</translation>
    </message>
    <message>
        <source>On any touch end</source>
        <translation>任意触摸结束时</translation>
    </message>
    <message>
        <source>Runs once for each finger that is lifted. Its place and speed can still be read.</source>
        <translation>每有一根手指抬起就触发一次。此时仍可读取它的位置和速度。</translation>
    </message>
    <message>
        <source>On object touched</source>
        <translation>触摸对象时</translation>
    </message>
    <message>
        <source>On {object} touched</source>
        <translation>触摸 {object} 时</translation>
    </message>
    <message>
        <source>Runs once when a finger comes down on the object, and picks the instances under it.</source>
        <translation>手指按在对象上时触发一次，并选取手指下的实例。</translation>
    </message>
    <message>
        <source>Is in touch</source>
        <translation>正在触摸</translation>
    </message>
    <message>
        <source>The screen is being touched</source>
        <translation>屏幕正被触摸</translation>
    </message>
    <message>
        <source>True for as long as any finger is down.</source>
        <translation>只要有手指按着就成立。</translation>
    </message>
    <message>
        <source>Is touching object</source>
        <translation>正在触摸对象</translation>
    </message>
    <message>
        <source>Is touching {object}</source>
        <translation>正在接触 {object}</translation>
    </message>
    <message>
        <source>True while any finger is on the object, and picks the instances that are touched: for buttons that steer.</source>
        <translation>有手指在对象上时成立，并选取被触摸的实例：适合控制方向的按钮。</translation>
    </message>
    <message>
        <source>The X in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>触发器所涉及的触摸（否则为第一个触摸）在场景中的 X。没有触摸时，为上一个触摸结束的位置。</translation>
    </message>
    <message>
        <source>The touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>触摸在某个独立滚动的图层上的 X。</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended.</source>
        <translation>触发器所涉及的触摸（否则为第一个触摸）在场景中的 Y。没有触摸时，为上一个触摸结束的位置。</translation>
    </message>
    <message>
        <source>The touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>触摸在某个独立滚动的图层上的 Y。</translation>
    </message>
    <message>
        <source>How far the touch is from the left edge of the view, however that is scrolled or zoomed.</source>
        <translation>触摸距视野左边缘多远，不受滚动和缩放影响。</translation>
    </message>
    <message>
        <source>How far the touch is from the top edge of the view, however that is scrolled or zoomed.</source>
        <translation>触摸距视野上边缘多远，不受滚动和缩放影响。</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>手势</translation>
    </message>
    <message>
        <source>On tap</source>
        <translation>轻点时</translation>
    </message>
    <message>
        <source>Runs when a finger is lifted within 0.35 seconds, and has hardly moved.</source>
        <translation>手指在 0.35 秒内抬起且几乎没有移动时触发。</translation>
    </message>
    <message>
        <source>On object tapped</source>
        <translation>轻点对象时</translation>
    </message>
    <message>
        <source>On {object} tapped</source>
        <translation>轻点 {object} 时</translation>
    </message>
    <message>
        <source>Runs on a tap on the object, and picks the instances under it.</source>
        <translation>轻点对象时触发，并选取手指下的实例。</translation>
    </message>
    <message>
        <source>On double tap</source>
        <translation>轻点两下时</translation>
    </message>
    <message>
        <source>Runs on a second tap in the same place within half a second. Both count as taps too.</source>
        <translation>半秒内在同一位置第二次轻点时触发。两次也都算轻点。</translation>
    </message>
    <message>
        <source>On object double-tapped</source>
        <translation>轻点对象两下时</translation>
    </message>
    <message>
        <source>On {object} double-tapped</source>
        <translation>轻点 {object} 两下时</translation>
    </message>
    <message>
        <source>Runs on a double tap on the object, and picks the instances under it.</source>
        <translation>在对象上轻点两下时触发，并选取手指下的实例。</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>长按时</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed in its place for half a second.</source>
        <translation>手指在原处停留半秒时触发一次。</translation>
    </message>
    <message>
        <source>On object held</source>
        <translation>长按对象时</translation>
    </message>
    <message>
        <source>On {object} held</source>
        <translation>长按 {object} 时</translation>
    </message>
    <message>
        <source>Runs once when a finger has stayed on the object for half a second, and picks the instances under it.</source>
        <translation>手指在对象上停留半秒时触发一次，并选取手指下的实例。</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>The speed of touch {index} {op} {value}</source>
        <translation>触摸 {index} 的速度 {op} {value}</translation>
    </message>
    <message>
        <source>Compares how fast a finger moves, in pixels of the view per second: to tell a swipe. The first touch is number 0.</source>
        <translation>比较手指移动的速度（视野像素/秒）：可用来识别滑动。第一个触摸的序号为 0。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the touch moves, in pixels of the view per second.</source>
        <translation>触摸移动的速度，单位为视野像素/秒。</translation>
    </message>
    <message>
        <source>The direction in which the touch moves, from 0 to 360 degrees: 0 is right and 90 is down.</source>
        <translation>触摸移动的方向，范围为 0 到 360 度：0 为右，90 为下。</translation>
    </message>
    <message>
        <source>Several fingers</source>
        <translation>多指</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>On numbered touch start</source>
        <translation>指定触摸开始时</translation>
    </message>
    <message>
        <source>On touch {index} start</source>
        <translation>触摸 {index} 开始时</translation>
    </message>
    <message>
        <source>Runs when a finger comes down while this many others are down: 0 is the first finger, and 1 the second.</source>
        <translation>已有这么多根手指按着，又有手指按下时触发：0 为第一根手指，1 为第二根。</translation>
    </message>
    <message>
        <source>On numbered touch end</source>
        <translation>指定触摸结束时</translation>
    </message>
    <message>
        <source>On touch {index} end</source>
        <translation>触摸 {index} 结束时</translation>
    </message>
    <message>
        <source>Runs when the finger with this number is lifted. The later ones then move up by one.</source>
        <translation>此序号的手指抬起时触发。之后的手指序号会前移一位。</translation>
    </message>
    <message>
        <source>Has numbered touch</source>
        <translation>有指定触摸</translation>
    </message>
    <message>
        <source>Has touch {index}</source>
        <translation>有触摸 {index}</translation>
    </message>
    <message>
        <source>True while there is a touch with this number: 1 means that at least two fingers are down.</source>
        <translation>存在此序号的触摸时成立：1 表示至少有两根手指按着。</translation>
    </message>
    <message>
        <source>How many fingers are down.</source>
        <translation>有多少根手指按着。</translation>
    </message>
    <message>
        <source>The number of the touch that a trigger is about, from 0.</source>
        <translation>触发器所涉及的触摸的序号，从 0 算起。</translation>
    </message>
    <message>
        <source>A number for the touch that stays the same from its start to its end, and that no other touch has.</source>
        <translation>触摸的一个编号，从开始到结束都不变，且不与其他触摸重复。</translation>
    </message>
    <message>
        <source>The number that the touch with this ID has now, or -1 once it has ended.</source>
        <translation>具有此 ID 的触摸当前的序号，结束后为 -1。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The X in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>此序号的触摸在场景中的 X，没有则为 0。</translation>
    </message>
    <message>
        <source>That touch&apos;s X on a layer that scrolls in its own way.</source>
        <translation>该触摸在某个独立滚动的图层上的 X。</translation>
    </message>
    <message>
        <source>The Y in the layout of the touch with this number, or 0 if there is none.</source>
        <translation>此序号的触摸在场景中的 Y，没有则为 0。</translation>
    </message>
    <message>
        <source>That touch&apos;s Y on a layer that scrolls in its own way.</source>
        <translation>该触摸在某个独立滚动的图层上的 Y。</translation>
    </message>
    <message>
        <source>How fast the touch with this number moves, in pixels of the view per second.</source>
        <translation>此序号的触摸移动的速度，单位为视野像素/秒。</translation>
    </message>
    <message>
        <source>The direction in which the touch with this number moves, from 0 to 360 degrees.</source>
        <translation>此序号的触摸移动的方向，范围为 0 到 360 度。</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>触摸</translation>
    </message>
    <message>
        <source>Fingers on a touch screen. The left mouse button counts as a finger, so these events work with both.</source>
        <translation>触摸屏上的手指。鼠标左键也算一根手指，因此这些事件对两者都有效。</translation>
    </message>
</context>
<context>
    <name>Turret</name>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>How near a target must be, in pixels.</source>
        <translation>目标必须在多近的距离内，单位为像素。</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>设置范围</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>射击间隔</translation>
    </message>
    <message>
        <source>The seconds from one shot to the next.</source>
        <translation>两次射击之间的秒数。</translation>
    </message>
    <message>
        <source>Set rate of fire</source>
        <translation>设置射击间隔</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns toward its target, and shoots only once it points there.</source>
        <translation>转向目标，对准后才射击。</translation>
    </message>
    <message>
        <source>Set rotating</source>
        <translation>设置旋转</translation>
    </message>
    <message>
        <source>Rotate speed</source>
        <translation>旋转速度</translation>
    </message>
    <message>
        <source>How fast it turns, in degrees per second.</source>
        <translation>它转得多快，单位为度/秒。</translation>
    </message>
    <message>
        <source>Set rotate speed</source>
        <translation>设置旋转速度</translation>
    </message>
    <message>
        <source>Prefer nearest</source>
        <translation>优先最近目标</translation>
    </message>
    <message>
        <source>Changes to any target that comes nearer. Otherwise it keeps its target until that is out of range.</source>
        <translation>有更近的目标就换过去。否则会一直盯着当前目标，直到它离开范围。</translation>
    </message>
    <message>
        <source>Set prefer nearest</source>
        <translation>设置优先最近目标</translation>
    </message>
    <message>
        <source>Predictive aim</source>
        <translation>预判瞄准</translation>
    </message>
    <message>
        <source>Aims ahead of a moving target, where a shot will meet it.</source>
        <translation>瞄准移动目标的前方，即子弹会与它相遇的位置。</translation>
    </message>
    <message>
        <source>Set predictive aim</source>
        <translation>设置预判瞄准</translation>
    </message>
    <message>
        <source>Projectile speed</source>
        <translation>子弹速度</translation>
    </message>
    <message>
        <source>For predictive aim: how fast its shots fly, in pixels per second.</source>
        <translation>用于预判瞄准：它的子弹飞得多快，单位为像素/秒。</translation>
    </message>
    <message>
        <source>Set projectile speed</source>
        <translation>设置子弹速度</translation>
    </message>
    <message>
        <source>While this is off, it neither aims nor shoots.</source>
        <translation>关闭时它既不瞄准也不射击。</translation>
    </message>
    <message>
        <source>On shoot</source>
        <translation>射击时</translation>
    </message>
    <message>
        <source>Runs each time that it is ready to fire, with its target picked. Spawn the shot here.</source>
        <translation>每次准备好开火时触发，并选取它的目标。请在这里生成子弹。</translation>
    </message>
    <message>
        <source>On target acquired</source>
        <translation>锁定目标时</translation>
    </message>
    <message>
        <source>Runs when it chooses a new target, with that picked.</source>
        <translation>它选定新目标时触发，并选取该目标。</translation>
    </message>
    <message>
        <source>Add object to target</source>
        <translation>添加目标对象</translation>
    </message>
    <message>
        <source>Add {object} to the targets</source>
        <translation>将 {object} 添加为目标</translation>
    </message>
    <message>
        <source>All instances of this object, later ones too, then aim at any instance of that one in range.</source>
        <translation>之后此对象的所有实例（包括以后创建的）都会瞄准范围内该对象的任意实例。</translation>
    </message>
    <message>
        <source>Clear targets</source>
        <translation>清空目标</translation>
    </message>
    <message>
        <source>Clear the targets</source>
        <translation>清空所有目标</translation>
    </message>
    <message>
        <source>Undoes every “Add object to target”. A target that it has already is kept while it is in range.</source>
        <translation>撤销每一次“添加目标对象”。已锁定的目标只要还在范围内就会保留。</translation>
    </message>
    <message>
        <source>Acquire target</source>
        <translation>锁定目标</translation>
    </message>
    <message>
        <source>Aim at {object}</source>
        <translation>瞄准 {object}</translation>
    </message>
    <message>
        <source>Makes the first picked instance that is in range its target.</source>
        <translation>把范围内第一个被选取的实例作为它的目标。</translation>
    </message>
    <message>
        <source>Forget target</source>
        <translation>放弃目标</translation>
    </message>
    <message>
        <source>Forget the target</source>
        <translation>放弃当前目标</translation>
    </message>
    <message>
        <source>It then chooses again, and takes the nearest in range.</source>
        <translation>之后它会重新选择范围内最近的目标。</translation>
    </message>
    <message>
        <source>Has target</source>
        <translation>有目标</translation>
    </message>
    <message>
        <source>Has a target</source>
        <translation>已有目标</translation>
    </message>
    <message>
        <source>True while it has something to aim at.</source>
        <translation>它有可瞄准的目标时成立。</translation>
    </message>
    <message>
        <source>The UID of its target, or -1 if it has none.</source>
        <translation>它的目标的 UID，没有则为 -1。</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>Turns toward targets in range, and says when to shoot. Name them with “Add object to target”.</source>
        <translation>转向范围内的目标，并告知何时射击。请用“添加目标对象”指定目标。</translation>
    </message>
    <message>
        <source>Set range to {value}</source>
        <translation>将范围设为 {value}</translation>
    </message>
    <message>
        <source>Shoot every {value} seconds</source>
        <translation>每隔 {value} 秒射击</translation>
    </message>
    <message>
        <source>Set rotating to {value}</source>
        <translation>将旋转设为 {value}</translation>
    </message>
    <message>
        <source>Set rotate speed to {value}</source>
        <translation>将旋转速度设为 {value}</translation>
    </message>
    <message>
        <source>Set prefer nearest to {value}</source>
        <translation>将优先最近目标设为 {value}</translation>
    </message>
    <message>
        <source>Set predictive aim to {value}</source>
        <translation>将预判瞄准设为 {value}</translation>
    </message>
    <message>
        <source>Set projectile speed to {value}</source>
        <translation>将子弹速度设为 {value}</translation>
    </message>
</context>
<context>
    <name>Tween</name>
    <message>
        <source>Linear (steady)</source>
        <translation>线性（匀速）</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>正弦缓入</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>正弦缓出</translation>
    </message>
    <message>
        <source>Sine in and out</source>
        <translation>正弦缓入缓出</translation>
    </message>
    <message>
        <source>Quadratic in</source>
        <translation>二次缓入</translation>
    </message>
    <message>
        <source>Quadratic out</source>
        <translation>二次缓出</translation>
    </message>
    <message>
        <source>Quadratic in and out</source>
        <translation>二次缓入缓出</translation>
    </message>
    <message>
        <source>Cubic in</source>
        <translation>三次缓入</translation>
    </message>
    <message>
        <source>Cubic out</source>
        <translation>三次缓出</translation>
    </message>
    <message>
        <source>Cubic in and out</source>
        <translation>三次缓入缓出</translation>
    </message>
    <message>
        <source>Quartic in</source>
        <translation>四次缓入</translation>
    </message>
    <message>
        <source>Quartic out</source>
        <translation>四次缓出</translation>
    </message>
    <message>
        <source>Quartic in and out</source>
        <translation>四次缓入缓出</translation>
    </message>
    <message>
        <source>Quintic in</source>
        <translation>五次缓入</translation>
    </message>
    <message>
        <source>Quintic out</source>
        <translation>五次缓出</translation>
    </message>
    <message>
        <source>Quintic in and out</source>
        <translation>五次缓入缓出</translation>
    </message>
    <message>
        <source>Exponential in</source>
        <translation>指数缓入</translation>
    </message>
    <message>
        <source>Exponential out</source>
        <translation>指数缓出</translation>
    </message>
    <message>
        <source>Exponential in and out</source>
        <translation>指数缓入缓出</translation>
    </message>
    <message>
        <source>Circular in</source>
        <translation>圆形缓入</translation>
    </message>
    <message>
        <source>Circular out</source>
        <translation>圆形缓出</translation>
    </message>
    <message>
        <source>Circular in and out</source>
        <translation>圆形缓入缓出</translation>
    </message>
    <message>
        <source>Overshoot in</source>
        <translation>过冲缓入</translation>
    </message>
    <message>
        <source>Overshoot out</source>
        <translation>过冲缓出</translation>
    </message>
    <message>
        <source>Overshoot in and out</source>
        <translation>过冲缓入缓出</translation>
    </message>
    <message>
        <source>Elastic in</source>
        <translation>弹性缓入</translation>
    </message>
    <message>
        <source>Elastic out</source>
        <translation>弹性缓出</translation>
    </message>
    <message>
        <source>Elastic in and out</source>
        <translation>弹性缓入缓出</translation>
    </message>
    <message>
        <source>Bounce in</source>
        <translation>弹跳缓入</translation>
    </message>
    <message>
        <source>Bounce out</source>
        <translation>弹跳缓出</translation>
    </message>
    <message>
        <source>Bounce in and out</source>
        <translation>弹跳缓入缓出</translation>
    </message>
    <message>
        <source>{0} has no color to tween. Tween its tint instead.</source>
        <translation>{0} 没有可补间的颜色。请改为补间它的色调。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Destroy afterward</source>
        <translation>结束后销毁</translation>
    </message>
    <message>
        <source>Tween position</source>
        <translation>补间位置</translation>
    </message>
    <message>
        <source>Tween position to ({x}, {y}) in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将位置补间到 ({x}, {y})</translation>
    </message>
    <message>
        <source>Glides it to a point. As with every tween, Wait for previous actions waits for the end, unless it loops.</source>
        <translation>让它平滑移到某一点。和所有补间一样，“等待之前的动作”会等到它结束，循环的除外。</translation>
    </message>
    <message>
        <source>Tween size</source>
        <translation>补间大小</translation>
    </message>
    <message>
        <source>Tween size to {width} by {height} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将大小补间到 {width} × {height}</translation>
    </message>
    <message>
        <source>Grows or shrinks it to a size in pixels.</source>
        <translation>把它放大或缩小到指定的像素大小。</translation>
    </message>
    <message>
        <source>Tween scale</source>
        <translation>补间缩放</translation>
    </message>
    <message>
        <source>Tween scale to {scale} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将缩放补间到 {scale}</translation>
    </message>
    <message>
        <source>Grows or shrinks it: 1 is the object&apos;s own size, 2 is double and 0.5 is half.</source>
        <translation>放大或缩小它：1 为对象原本的大小，2 为两倍，0.5 为一半。</translation>
    </message>
    <message>
        <source>Tween a turn</source>
        <translation>补间旋转</translation>
    </message>
    <message>
        <source>Turn clockwise by {angle} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内顺时针旋转 {angle}</translation>
    </message>
    <message>
        <source>Turns it from where it points now: 720 is two whole turns, and a negative angle goes the other way.</source>
        <translation>从当前朝向开始旋转：720 为两整圈，负角度则反向旋转。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Tween one property</source>
        <translation>补间单个属性</translation>
    </message>
    <message>
        <source>Tween {property} to {to} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将 {property} 补间到 {to}</translation>
    </message>
    <message>
        <source>Changes its X, Y, width, height, angle or opacity little by little. An angle goes the shorter way round.</source>
        <translation>逐渐改变它的 X、Y、宽度、高度、角度或不透明度。角度会沿较近的方向变化。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Tween color</source>
        <translation>补间颜色</translation>
    </message>
    <message>
        <source>Tween color to {color} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将颜色补间到 {color}</translation>
    </message>
    <message>
        <source>Blends the color of a text, or of a shape that has no image, into another.</source>
        <translation>把文本或没有图像的形状的颜色渐变为另一种颜色。</translation>
    </message>
    <message>
        <source>Tween tint</source>
        <translation>补间色调</translation>
    </message>
    <message>
        <source>Tween tint to {color} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将色调补间到 {color}</translation>
    </message>
    <message>
        <source>Blends its tint into another. This colors images too, and white is no tint.</source>
        <translation>把它的色调渐变为另一种。这对图像也有效，白色表示不染色。</translation>
    </message>
    <message>
        <source>Tween a value</source>
        <translation>补间数值</translation>
    </message>
    <message>
        <source>Tween a value from {from} to {to} in {seconds} seconds</source>
        <translation>在 {seconds} 秒内将数值从 {from} 补间到 {to}</translation>
    </message>
    <message>
        <source>Changes only a number, which Value reads by its tag: a score that counts up, a zoom, a volume.</source>
        <translation>只改变一个数字，可用 Value 按标签读取：跳动增加的分数、缩放、音量。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Leaves things as they are now, without running On finished.</source>
        <translation>让一切保持现状，不触发“补间结束时”。</translation>
    </message>
    <message>
        <source>Stop tween</source>
        <translation>停止补间</translation>
    </message>
    <message>
        <source>Stop tween {tag}</source>
        <translation>停止补间 {tag}</translation>
    </message>
    <message>
        <source>Stop all tweens</source>
        <translation>停止所有补间</translation>
    </message>
    <message>
        <source>A paused tween goes on later from where it was.</source>
        <translation>暂停的补间之后会从原处继续。</translation>
    </message>
    <message>
        <source>Pause or resume tween</source>
        <translation>暂停或继续补间</translation>
    </message>
    <message>
        <source>Set tween {tag} paused to {paused}</source>
        <translation>将补间 {tag} 的暂停设为 {paused}</translation>
    </message>
    <message>
        <source>Pause or resume all tweens</source>
        <translation>暂停或继续所有补间</translation>
    </message>
    <message>
        <source>Set all tweens paused to {paused}</source>
        <translation>将所有补间的暂停设为 {paused}</translation>
    </message>
    <message>
        <source>On tween finished</source>
        <translation>补间结束时</translation>
    </message>
    <message>
        <source>On tween {tag} finished</source>
        <translation>补间 {tag} 结束时</translation>
    </message>
    <message>
        <source>Runs when a tween with this tag has reached its end.</source>
        <translation>带此标签的补间到达终点时触发。</translation>
    </message>
    <message>
        <source>On any tween finished</source>
        <translation>任意补间结束时</translation>
    </message>
    <message>
        <source>Runs for each tween that reaches its end. Tag tells which.</source>
        <translation>每个补间到达终点时都会触发。Tag 表示是哪一个。</translation>
    </message>
    <message>
        <source>On tween looped</source>
        <translation>补间循环时</translation>
    </message>
    <message>
        <source>On tween {tag} looped</source>
        <translation>补间 {tag} 循环时</translation>
    </message>
    <message>
        <source>Runs each time a looping tween starts over.</source>
        <translation>循环的补间每次重新开始时触发。</translation>
    </message>
    <message>
        <source>Is tween playing</source>
        <translation>补间正在播放</translation>
    </message>
    <message>
        <source>Tween {tag} is playing</source>
        <translation>补间 {tag} 正在播放</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is not paused. That of a value counts in its last frame too.</source>
        <translation>保留有此补间且未暂停的实例。数值补间在最后一帧也算。</translation>
    </message>
    <message>
        <source>Is any tween playing</source>
        <translation>有补间正在播放</translation>
    </message>
    <message>
        <source>Any tween is playing</source>
        <translation>有任意补间正在播放</translation>
    </message>
    <message>
        <source>Keeps the instances with a tween that is not paused.</source>
        <translation>保留有未暂停补间的实例。</translation>
    </message>
    <message>
        <source>Is tween paused</source>
        <translation>补间已暂停</translation>
    </message>
    <message>
        <source>Tween {tag} is paused</source>
        <translation>补间 {tag} 已暂停</translation>
    </message>
    <message>
        <source>Keeps the instances with such a tween that is paused.</source>
        <translation>保留有此补间且已暂停的实例。</translation>
    </message>
    <message>
        <source>The number that a tween has reached. It stays when the tween has finished.</source>
        <translation>补间当前到达的数值。补间结束后仍会保留。</translation>
    </message>
    <message>
        <source>How much of a tween&apos;s time has passed, from 0 to 1.</source>
        <translation>补间的时间已过去多少，范围为 0 到 1。</translation>
    </message>
    <message>
        <source>The seconds since a tween started, or last looped.</source>
        <translation>补间开始或上次循环以来的秒数。</translation>
    </message>
    <message>
        <source>In On any tween finished, the tag of that tween.</source>
        <translation>在“任意补间结束时”中：该补间的标签。</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>补间</translation>
    </message>
    <message>
        <source>Lets events change its place, size, angle, opacity or color smoothly over time.</source>
        <translation>让事件能随时间平滑地改变它的位置、大小、角度、不透明度或颜色。</translation>
    </message>
    <message>
        <source>Whether its tweens go on. Switched off, they all wait.</source>
        <translation>它的补间是否继续。关闭时所有补间都会暂停。</translation>
    </message>
</context>
<context>
    <name>VariableDialog</name>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>编辑变量</translation>
    </message>
    <message>
        <source>Such as Score</source>
        <translation>例如 分数</translation>
    </message>
    <message>
        <source>Such as Health</source>
        <translation>例如 生命值</translation>
    </message>
    <message>
        <source>Optional: what it is for</source>
        <translation>可选：它的用途</translation>
    </message>
    <message>
        <source>A variable remembers a value that events can read and change.</source>
        <translation>变量能记住一个值，供事件读取和更改。</translation>
    </message>
    <message>
        <source>Each %1 remembers its own value, which events can read and change.</source>
        <translation>每个 %1 都会记住自己的值，供事件读取和更改。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The initial value must be a number, such as 0 or 2.5.</source>
        <translation>初始值必须是数字，例如 0 或 2.5。</translation>
    </message>
    <message>
        <source>Constant: events cannot change it</source>
        <translation>常量：事件不能更改它</translation>
    </message>
    <message>
        <source>Static: keeps its value from one frame to the next</source>
        <translation>静态：它的值会保留到下一帧</translation>
    </message>
    <message>
        <source>A local variable is known only to the events beside it, and their sub-events. Unless it is static, it starts afresh each time that they run.</source>
        <translation>局部变量只有同级事件及其子事件才能使用。除非是静态的，否则每次运行这些事件时它都会重置。</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Set variable</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>Set {variable} to {value}</source>
        <translation>将 {variable} 设为 {value}</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>给变量一个新值。</translation>
    </message>
    <message>
        <source>Add to variable</source>
        <translation>增加变量</translation>
    </message>
    <message>
        <source>Add {value} to {variable}</source>
        <translation>将 {variable} 增加 {value}</translation>
    </message>
    <message>
        <source>Makes a number bigger, or adds to the end of a text.</source>
        <translation>让数字变大，或在文本末尾追加内容。</translation>
    </message>
    <message>
        <source>Subtract from variable</source>
        <translation>减少变量</translation>
    </message>
    <message>
        <source>Subtract {value} from {variable}</source>
        <translation>将 {variable} 减少 {value}</translation>
    </message>
    <message>
        <source>Makes a number smaller.</source>
        <translation>让数字变小。</translation>
    </message>
    <message>
        <source>Toggle variable</source>
        <translation>切换变量</translation>
    </message>
    <message>
        <source>Toggle {variable}</source>
        <translation>切换 {variable}</translation>
    </message>
    <message>
        <source>Turns yes into no, and no into yes.</source>
        <translation>把“是”变成“否”，把“否”变成“是”。</translation>
    </message>
    <message>
        <source>Compare variable</source>
        <translation>比较变量</translation>
    </message>
    <message>
        <source>{variable} is {op} {value}</source>
        <translation>{variable} {op} {value}</translation>
    </message>
    <message>
        <source>Tests the value of a variable.</source>
        <translation>检查变量的值。</translation>
    </message>
    <message>
        <source>Variable is yes</source>
        <translation>变量为“是”</translation>
    </message>
    <message>
        <source>{variable} is yes</source>
        <translation>{variable} 为“是”</translation>
    </message>
    <message>
        <source>Tests a yes-or-no variable. Any number but 0 counts as yes.</source>
        <translation>检查“是或否”类型的变量。0 以外的数字都算“是”。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Reset global variables</source>
        <translation>重置全局变量</translation>
    </message>
    <message>
        <source>Gives every global variable its first value again, as for a new game.</source>
        <translation>把所有全局变量恢复为初始值，就像新游戏一样。</translation>
    </message>
    <message>
        <source>Reset variable</source>
        <translation>重置变量</translation>
    </message>
    <message>
        <source>Reset {variable}</source>
        <translation>重置 {variable}</translation>
    </message>
    <message>
        <source>Gives a variable its first value again.</source>
        <translation>把变量恢复为初始值。</translation>
    </message>
</context>
<context>
    <name>topple::ArrangeCommands</name>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock everything</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Center from left to right</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>顶部对齐</translation>
    </message>
    <message>
        <source>Center from top to bottom</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>底部对齐</translation>
    </message>
    <message>
        <source>Space instances evenly</source>
        <translation>均匀分布实例</translation>
    </message>
    <message>
        <source>Space evenly from left to right</source>
        <translation>水平均匀分布</translation>
    </message>
    <message>
        <source>Space evenly from top to bottom</source>
        <translation>垂直均匀分布</translation>
    </message>
    <message>
        <source>Align instances</source>
        <translation>对齐实例</translation>
    </message>
    <message>
        <source>Align to the viewport</source>
        <translation>对齐到视口</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
</context>
<context>
    <name>topple::BackgroundWork</name>
    <message>
        <source>That could not be finished: %1</source>
        <translation>操作未能完成：%1</translation>
    </message>
</context>
<context>
    <name>topple::ColorButton</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>选择颜色</translation>
    </message>
</context>
<context>
    <name>topple::CommandPalette</name>
    <message>
        <source>Nothing matches. Try fewer letters, or another word.</source>
        <translation>没有匹配项。请少输入几个字，或换个词。</translation>
    </message>
    <message>
        <source>Type a command, or the name of a layout, sheet, object, function or group</source>
        <translation>输入命令，或场景、事件表、对象、函数、组的名称</translation>
    </message>
</context>
<context>
    <name>topple::CommentDialog</name>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>A note for whoever reads this sheet. Shift+Enter starts a new line.</source>
        <translation>写给阅读此事件表的人的说明。Shift+Enter 换行。</translation>
    </message>
</context>
<context>
    <name>topple::DebugControl</name>
    <message>
        <source>Show the debugger</source>
        <translation>显示调试器</translation>
    </message>
    <message>
        <source>Remove all breakpoints</source>
        <translation>移除所有断点</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>打开回放…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>打开回放</translation>
    </message>
    <message>
        <source>Run the game tests</source>
        <translation>运行游戏测试</translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Step to the next event</source>
        <translation>单步到下一个事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Step to the next action</source>
        <translation>单步到下一个动作</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>下一个动作</translation>
    </message>
    <message>
        <source>Choose an instance by clicking it in the game</source>
        <translation>在游戏中单击实例来选择它</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>topple::DebuggerPanel</name>
    <message>
        <source>F3 in an event sheet sets a breakpoint.</source>
        <translation>在事件表中按 F3 可设置断点。</translation>
    </message>
    <message>
        <source>Press F5 to play, and the game&apos;s values show here.</source>
        <translation>按 F5 运行，游戏中的值就会显示在这里。</translation>
    </message>
    <message>
        <source>The breakpoint&apos;s condition has an error: %1</source>
        <translation>断点的条件有错误：%1</translation>
    </message>
    <message>
        <source>Stopped before the marked action.</source>
        <translation>已停在标记的动作之前。</translation>
    </message>
    <message>
        <source>Stopped before the marked event&apos;s actions.</source>
        <translation>已停在标记的事件的动作之前。</translation>
    </message>
    <message>
        <source>Paused after frame %1. Click an instance in the game.</source>
        <translation>已在第 %1 帧后暂停。请单击游戏中的实例。</translation>
    </message>
</context>
<context>
    <name>topple::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
</context>
<context>
    <name>topple::EditedList</name>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>topple::ExportCommands</name>
    <message>
        <source>Export game…</source>
        <translation>导出游戏…</translation>
    </message>
    <message>
        <source>Preview in browser</source>
        <translation>在浏览器中预览</translation>
    </message>
    <message>
        <source>Problems lists all %1.</source>
        <translation>“问题”面板列出了全部 %1 个。</translation>
    </message>
    <message>
        <source>A game with errors cannot be exported.</source>
        <translation>有错误的游戏无法导出。</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>显示第一个</translation>
    </message>
    <message>
        <source>The game cannot be shown in a browser.</source>
        <translation>无法在浏览器中显示游戏。</translation>
    </message>
    <message>
        <source>The game is at %1, on this computer only.</source>
        <translation>游戏地址为 %1 ，仅限本机访问。</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>无法启动浏览器。</translation>
    </message>
</context>
<context>
    <name>topple::ExportDialog</name>
    <message>
        <source>Export game</source>
        <translation>导出游戏</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Plays in a browser. Upload the zip to a host such as itch.io.</source>
        <translation>在浏览器中运行。把 zip 文件上传到 itch.io 等网站即可。</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>A program that runs without Topple. Your friend unpacks the archive and runs play.sh.</source>
        <translation>无需 Topple 即可运行的程序。你的朋友解压后运行 play.sh 即可。</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>The game goes into this folder, and an archive of it goes beside the folder. An earlier export there is replaced.</source>
        <translation>游戏会放入此文件夹，压缩包放在文件夹旁边。那里先前的导出会被替换。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The game was not exported. %1</source>
        <translation>游戏未能导出。%1</translation>
    </message>
    <message>
        <source>Done. This is the file to give away (%1):</source>
        <translation>完成。把这个文件发给别人即可（%1）：</translation>
    </message>
</context>
<context>
    <name>topple::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>打开最近的项目</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>New empty project</source>
        <translation>新建空白项目</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Import from Construct…</source>
        <translation>从 Construct 导入…</translation>
    </message>
</context>
<context>
    <name>topple::FilterForm</name>
    <message>
        <source>Tick the groups that it is in, those that it collides with, and those that its contact and overlap triggers are notified of.</source>
        <translation>勾选它所属的组、它会碰撞的组，以及它的接触和重叠触发器要接收通知的组。</translation>
    </message>
    <message>
        <source>Two bodies with the same index skip the Collide column: below 0 they never collide, like the limbs of a ragdoll, and above 0 they always do. 0 leaves it to the table.</source>
        <translation>索引相同的两个刚体不看“碰撞”列：小于 0 时永不碰撞，比如布娃娃的四肢；大于 0 时总会碰撞。为 0 时由表格决定。</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>重命名组</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>删除组</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove unknown groups</source>
        <translation>移除未知的组</translation>
    </message>
    <message>
        <source>Group index</source>
        <translation>组索引</translation>
    </message>
    <message>
        <source>Change group index</source>
        <translation>更改组索引</translation>
    </message>
    <message>
        <source>Filter “%1”</source>
        <translation>过滤器“%1”</translation>
    </message>
    <message>
        <source>Add a filter to fill in its table</source>
        <translation>添加过滤器后即可填写它的表格</translation>
    </message>
    <message>
        <source>It names groups that do not exist: %1</source>
        <translation>它用到了不存在的组：%1</translation>
    </message>
    <message>
        <source>Change filter</source>
        <translation>更改过滤器</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>要删除组“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>topple::FilterList</name>
    <message>
        <source>Filters</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Add filter</source>
        <translation>添加过滤器</translation>
    </message>
    <message>
        <source>Rename filter</source>
        <translation>重命名过滤器</translation>
    </message>
    <message>
        <source>Duplicate filter</source>
        <translation>创建过滤器副本</translation>
    </message>
    <message>
        <source>Delete filter</source>
        <translation>删除过滤器</translation>
    </message>
    <message>
        <source>Nothing yet. Select an object that has Physics, and choose this as its collision filter in Properties.</source>
        <translation>暂无。选中有物理行为的对象，然后在“属性”中把它选为碰撞过滤器。</translation>
    </message>
    <message>
        <source>There are no filters yet, so everything collides with everything. Click Add filter to make one.</source>
        <translation>还没有过滤器，所以一切都会相互碰撞。单击“添加过滤器”即可创建。</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>过滤器 %1</translation>
    </message>
    <message>
        <source>Delete the filter “%1”?</source>
        <translation>要删除过滤器“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>topple::FilterMatrix</name>
    <message>
        <source>Which filters collide</source>
        <translation>哪些过滤器会碰撞</translation>
    </message>
</context>
<context>
    <name>topple::FindPanel</name>
    <message>
        <source>Uses of</source>
        <translation>引用：</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>查找结果</translation>
    </message>
    <message>
        <source>Find in events</source>
        <translation>在事件中查找</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>查找范围</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Select an object, a variable, a function or a row that names one first.</source>
        <translation>请先选中对象、变量、函数，或用到它们的行。</translation>
    </message>
    <message>
        <source>Found: %1. The first %2 are listed.</source>
        <translation>找到 %1 项。已列出前 %2 项。</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到 %1 项</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>没有任何地方用到它。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>没有找到任何内容。</translation>
    </message>
    <message>
        <source>Type a word. Enter goes to the next place.</source>
        <translation>输入一个词。按 Enter 转到下一处。</translation>
    </message>
</context>
<context>
    <name>topple::FullscreenWindow</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Press Esc to go back to the editor.</source>
        <translation>按 Esc 返回编辑器。</translation>
    </message>
</context>
<context>
    <name>topple::GroupTable</name>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有组</translation>
    </message>
    <message>
        <source>Also the groups that you add later.</source>
        <translation>也包括你以后添加的组。</translation>
    </message>
    <message>
        <source>A group is a sort of thing, such as Players, Walls or Coins. Click Add group to make one.</source>
        <translation>组代表一类东西，例如玩家、墙壁或金币。单击“添加组”即可创建。</translation>
    </message>
</context>
<context>
    <name>topple::GuideWindow</name>
    <message>
        <source>Your first game</source>
        <translation>你的第一个游戏</translation>
    </message>
    <message>
        <source>first-game.md</source>
        <comment>The file in docs/ that has the guide in this language</comment>
        <translation>first-game.zh_CN.md</translation>
    </message>
</context>
<context>
    <name>topple::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Topple</source>
        <translation>关于 Topple</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;Make physics games without programming.&lt;/p&gt;&lt;p&gt;Built with Qt %2, Box2D and Bootstrap Icons.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Topple %1&lt;/h3&gt;&lt;p&gt;不用编程，也能做物理游戏。&lt;/p&gt;&lt;p&gt;使用 Qt %2、Box2D 和 Bootstrap Icons 构建。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>你的第一个游戏</translation>
    </message>
</context>
<context>
    <name>topple::ImageField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>绘制…</translation>
    </message>
</context>
<context>
    <name>topple::InitialValueField</name>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>topple::InstanceOpener</name>
    <message>
        <source>Edit animations…</source>
        <translation>编辑动画…</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Enter keeps the text, Shift+Enter starts a new line, and Esc cancels.</source>
        <translation>Enter 确认文本，Shift+Enter 换行，Esc 取消。</translation>
    </message>
    <message>
        <source>Enter keeps the text, and Esc cancels.</source>
        <translation>Enter 确认文本，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>topple::InstanceRows</name>
    <message>
        <source>Its layer is locked</source>
        <translation>它所在的图层已锁定</translation>
    </message>
    <message>
        <source>Unlock this instance</source>
        <translation>解锁此实例</translation>
    </message>
    <message>
        <source>Lock this instance, so that clicks pass through it</source>
        <translation>锁定此实例，让单击穿过它</translation>
    </message>
</context>
<context>
    <name>topple::InstancesPanel</name>
    <message>
        <source>Search instances</source>
        <translation>搜索实例</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>删除实例</translation>
    </message>
    <message>
        <source>What you place on the layout is listed here.</source>
        <translation>你放到场景中的内容会列在这里。</translation>
    </message>
    <message>
        <source>No instance here has such a name.</source>
        <translation>这里没有叫这个名称的实例。</translation>
    </message>
</context>
<context>
    <name>topple::InstructionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Which object is the condition about?</source>
        <translation>这个条件针对哪个对象？</translation>
    </message>
    <message>
        <source>Which object is the action for?</source>
        <translation>这个动作作用于哪个对象？</translation>
    </message>
    <message>
        <source>Search all objects and conditions, such as “key pressed”</source>
        <translation>搜索所有对象和条件，例如“按下按键”</translation>
    </message>
    <message>
        <source>Search all objects and actions, such as “set position”</source>
        <translation>搜索所有对象和动作，例如“设置位置”</translation>
    </message>
    <message>
        <source>Search conditions</source>
        <translation>搜索条件</translation>
    </message>
    <message>
        <source>Search actions</source>
        <translation>搜索动作</translation>
    </message>
    <message>
        <source>1 Object</source>
        <translation>1 对象</translation>
    </message>
    <message>
        <source>2 Condition</source>
        <translation>2 条件</translation>
    </message>
    <message>
        <source>2 Action</source>
        <translation>2 动作</translation>
    </message>
    <message>
        <source>3 Values</source>
        <translation>3 值</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>编辑条件</translation>
    </message>
    <message>
        <source>Edit action</source>
        <translation>编辑动作</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Make it an OR block</source>
        <translation>设为“或”块</translation>
    </message>
    <message>
        <source>This event has a trigger already. An OR block can have several: it runs when any one of its conditions is true.</source>
        <translation>这个事件已有触发器。“或”块可以有多个：只要任一条件成立，它就会运行。</translation>
    </message>
</context>
<context>
    <name>topple::ItemPanel</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Click one, in the list or on the picture, to see its settings.</source>
        <translation>在列表中或图片上单击一项，即可查看它的设置。</translation>
    </message>
</context>
<context>
    <name>topple::KeyButton</name>
    <message>
        <source>For Enter, Esc, Tab, Shift, Ctrl or Alt, click here first.</source>
        <translation>要用 Enter、Esc、Tab、Shift、Ctrl 或 Alt，请先单击这里。</translation>
    </message>
    <message>
        <source>Press the key now</source>
        <translation>现在请按键</translation>
    </message>
    <message>
        <source>Click, then press a key</source>
        <translation>单击，然后按一个键</translation>
    </message>
</context>
<context>
    <name>topple::KindList</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>没有匹配项。请换个词。</translation>
    </message>
</context>
<context>
    <name>topple::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>New instances go to the highlighted layer. Upper layers are drawn in front.</source>
        <translation>新实例会放到高亮的图层。靠上的图层画在前面。</translation>
    </message>
    <message>
        <source>Instances on this layer</source>
        <translation>此图层上的实例</translation>
    </message>
    <message>
        <source>A global layer: other layouts show it too</source>
        <translation>全局图层：其他场景也会显示它</translation>
    </message>
    <message>
        <source>The global layer of “%1”</source>
        <translation>“%1”的全局图层</translation>
    </message>
    <message>
        <source>Show this layer in the editor</source>
        <translation>在编辑器中显示此图层</translation>
    </message>
    <message>
        <source>Hide this layer in the editor. The game does not change.</source>
        <translation>在编辑器中隐藏此图层。不影响游戏。</translation>
    </message>
    <message>
        <source>Unlock this layer</source>
        <translation>解锁此图层</translation>
    </message>
    <message>
        <source>Lock this layer, so that clicks pass through what is on it</source>
        <translation>锁定此图层，让单击穿过其上的内容</translation>
    </message>
    <message>
        <source>In the game, this layer starts invisible.</source>
        <translation>在游戏中，此图层开始时不可见。</translation>
    </message>
    <message>
        <source>Instances on this layer. From the global layer: %1</source>
        <translation>此图层上的实例。来自全局图层的：%1</translation>
    </message>
</context>
<context>
    <name>topple::LayersPanel</name>
    <message>
        <source>Add a layout to the project to get layers.</source>
        <translation>向项目添加场景后才会有图层。</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Move layer up</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Move layer down</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the instance on it?</source>
        <translation>要删除图层“%1”及其上的实例吗？</translation>
    </message>
    <message>
        <source>Delete the layer “%1” and the %2 instances on it?</source>
        <translation>要删除图层“%1”及其上的 %2 个实例吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>It is a global layer, so other layouts will lose what is on it too.</source>
        <translation>这是全局图层，因此其他场景也会失去其上的内容。</translation>
    </message>
    <message>
        <source>Hide or show in the editor</source>
        <translation>在编辑器中隐藏或显示</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>解锁图层</translation>
    </message>
    <message>
        <source>Delete the layer “%1”?</source>
        <translation>要删除图层“%1”吗？</translation>
    </message>
    <message>
        <source>These events name it, and will not find it in this layout:</source>
        <translation>以下事件用到了它，之后在此场景中将找不到它：</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCanvas</name>
    <message>
        <source>Layout canvas</source>
        <translation>场景画布</translation>
    </message>
    <message>
        <source>Nudge instances</source>
        <translation>微移实例</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>拖动可平移。</translation>
    </message>
</context>
<context>
    <name>topple::LayoutCommands</name>
    <message>
        <source>Add object…</source>
        <translation>添加对象…</translation>
    </message>
    <message>
        <source>Import images…</source>
        <translation>导入图像…</translation>
    </message>
    <message>
        <source>Edit events</source>
        <translation>编辑事件</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cut instances</source>
        <translation>剪切实例</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete instances</source>
        <translation>删除实例</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>添加事件表</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 的事件</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>保存为组合体…</translation>
    </message>
    <message>
        <source>Place assembly</source>
        <translation>放置组合体</translation>
    </message>
    <message>
        <source>Rename object…</source>
        <translation>重命名对象…</translation>
    </message>
</context>
<context>
    <name>topple::LogPanel</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>The System action Log writes here, and so do the game&apos;s warnings.</source>
        <translation>系统动作“写入日志”的内容和游戏的警告都会显示在这里。</translation>
    </message>
</context>
<context>
    <name>topple::LookPicker</name>
    <message>
        <source>Choose any color</source>
        <translation>选择任意颜色</translation>
    </message>
    <message>
        <source>Use an image…</source>
        <translation>使用图像…</translation>
    </message>
    <message>
        <source>Remove image</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>Draw it…</source>
        <translation>自己画…</translation>
    </message>
</context>
<context>
    <name>topple::MainWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>运行(&amp;P)</translation>
    </message>
    <message>
        <source>Project saved.</source>
        <translation>项目已保存。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 — Topple</source>
        <translation>%1 — Topple</translation>
    </message>
    <message>
        <source>%1 (not saved yet) — Topple</source>
        <translation>%1（尚未保存）— Topple</translation>
    </message>
</context>
<context>
    <name>topple::MotionFeature</name>
    <message>
        <source>Show motion</source>
        <translation>显示运动</translation>
    </message>
    <message>
        <source>Show motion: where things will go in the first three seconds (Ctrl+M)</source>
        <translation>显示运动：前三秒内各物体的去向（Ctrl+M）</translation>
    </message>
    <message>
        <source>Nothing moves by itself in the first three seconds.</source>
        <translation>前三秒内没有东西会自己移动。</translation>
    </message>
    <message>
        <source>Working out the motion: %1%. Ctrl+M cancels.</source>
        <translation>正在计算运动：%1%。Ctrl+M 取消。</translation>
    </message>
</context>
<context>
    <name>topple::NumberBox</name>
    <message>
        <source>“%1” is not a number. Type one such as 12 or 0.5.</source>
        <translation>“%1”不是数字。请输入 12 或 0.5 这样的数字。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for width</comment>
        <translation>宽</translation>
    </message>
    <message>
        <source>H</source>
        <comment>one letter for height</comment>
        <translation>高</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
</context>
<context>
    <name>topple::OfferList</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>没有匹配项。请试试更少或更短的词。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>This cannot be used here.</source>
        <translation>这里不能使用此项。</translation>
    </message>
</context>
<context>
    <name>topple::OutsideWatcher</name>
    <message>
        <source>Another program changed the project, but that cannot be read yet. %1</source>
        <translation>其他程序修改了项目，但目前还无法读取。%1</translation>
    </message>
    <message>
        <source>Another program changed what you have changed too.</source>
        <translation>其他程序修改了你也改过的内容。</translation>
    </message>
    <message>
        <source>You both changed %1. If you take theirs, Undo brings yours back. If you keep yours, nothing is reloaded, and saving will ask again.</source>
        <translation>双方都修改了 %1。如果采用对方的，可用“撤销”找回你的。如果保留你的，则不会重新加载，保存时会再次询问。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Reload changed files</source>
        <translation>重新加载已更改的文件</translation>
    </message>
    <message>
        <source>Reloaded what another program changed: %1</source>
        <translation>已重新加载其他程序修改的内容：%1</translation>
    </message>
</context>
<context>
    <name>topple::OverlayLegend</name>
    <message>
        <source>Awake</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Ray hit</source>
        <translation>射线命中</translation>
    </message>
    <message>
        <source>Legend of the physics overlay</source>
        <translation>物理叠加层的图例</translation>
    </message>
</context>
<context>
    <name>topple::PageTabs</name>
    <message>
        <source>Double-click a layout or an event sheet in the Project panel to open it.</source>
        <translation>在“项目”面板中双击场景或事件表即可打开。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Open another layout or event sheet first, to have two to put side by side.</source>
        <translation>请先再打开一个场景或事件表，有两个才能并排显示。</translation>
    </message>
    <message>
        <source>Move to the other side</source>
        <translation>移到另一侧</translation>
    </message>
    <message>
        <source>Show beside the others</source>
        <translation>与其他并排显示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the others</source>
        <translation>关闭其他</translation>
    </message>
</context>
<context>
    <name>topple::PaletteEntries</name>
    <message>
        <source>This tab</source>
        <translation>此选项卡</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>“%1”面板</translation>
    </message>
    <message>
        <source>Show or hide the %1 panel</source>
        <translation>显示或隐藏“%1”面板</translation>
    </message>
    <message>
        <source>Group in %1</source>
        <translation>%1 中的组</translation>
    </message>
    <message>
        <source>Function in %1</source>
        <translation>%1 中的函数</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Event sheet</source>
        <translation>事件表</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
</context>
<context>
    <name>topple::ParameterForm</name>
    <message>
        <source>A value can be a number, a calculation such as Mouse.X + 10, or text in quotes. &amp; joins text: &quot;Score: &quot; &amp; Score</source>
        <translation>值可以是数字、Mouse.X + 10 这样的算式，或用英文引号括起的文本。&amp; 用于连接文本：&quot;分数：&quot; &amp; Score</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
</context>
<context>
    <name>topple::ParameterList</name>
    <message>
        <source>Such as points</source>
        <translation>例如 点数</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove it, and its value from every call</source>
        <translation>移除它，并从每次调用中移除它的值</translation>
    </message>
    <message>
        <source>None yet. A parameter is a value that each call hands in, and that the function reads like a variable.</source>
        <translation>暂无。参数是每次调用时传入的值，函数可以像变量一样读取它。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>添加参数</translation>
    </message>
</context>
<context>
    <name>topple::ParameterRow</name>
    <message>
        <source>List what can be inserted (Ctrl+Space)</source>
        <translation>列出可插入的内容（Ctrl+Space）</translation>
    </message>
    <message>
        <source>Put in quotes</source>
        <translation>加上引号</translation>
    </message>
    <message>
        <source>%1 Text goes between double quotes.</source>
        <translation>%1文本要用英文双引号括起来。</translation>
    </message>
    <message>
        <source>Work the value out with an expression (Ctrl+E)</source>
        <translation>用表达式计算这个值（Ctrl+E）</translation>
    </message>
</context>
<context>
    <name>topple::PartActions</name>
    <message>
        <source>Add layout</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>Layout %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>主图层</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>添加事件表</translation>
    </message>
    <message>
        <source>Event sheet %1</source>
        <translation>事件表 %1</translation>
    </message>
    <message>
        <source>Duplicate layout</source>
        <translation>创建场景副本</translation>
    </message>
    <message>
        <source>Rename object</source>
        <translation>重命名对象</translation>
    </message>
    <message>
        <source>Rename layout</source>
        <translation>重命名场景</translation>
    </message>
    <message>
        <source>Rename event sheet</source>
        <translation>重命名事件表</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>重命名项目</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Set first layout</source>
        <translation>设置起始场景</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete layout</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Delete event sheet</source>
        <translation>删除事件表</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Rename assembly</source>
        <translation>重命名组合体</translation>
    </message>
    <message>
        <source>Delete assembly</source>
        <translation>删除组合体</translation>
    </message>
    <message>
        <source>Delete family</source>
        <translation>删除家族</translation>
    </message>
    <message>
        <source>Delete file</source>
        <translation>删除文件</translation>
    </message>
    <message>
        <source>Rename family</source>
        <translation>重命名家族</translation>
    </message>
    <message>
        <source>Rename file</source>
        <translation>重命名文件</translation>
    </message>
    <message>
        <source>Duplicate object</source>
        <translation>创建对象副本</translation>
    </message>
    <message>
        <source>Duplicate event sheet</source>
        <translation>创建事件表副本</translation>
    </message>
</context>
<context>
    <name>topple::PictureDialog</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>适应窗口</translation>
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
        <translation>隐藏此消息</translation>
    </message>
</context>
<context>
    <name>topple::PreviewControl</name>
    <message>
        <source>Play layout</source>
        <translation>运行场景</translation>
    </message>
    <message>
        <source>Play project</source>
        <translation>运行项目</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step one frame</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>topple::PreviewNotices</name>
    <message>
        <source>Warning %1: %2</source>
        <translation>警告 %1：%2</translation>
    </message>
    <message>
        <source>Events with errors are left out of the game. The Problems panel lists them.</source>
        <translation>有错误的事件不会在游戏中运行。“问题”面板列出了它们。</translation>
    </message>
    <message>
        <source>The project has errors, so parts of it are left out of the game. The Problems panel lists them.</source>
        <translation>项目有错误，因此部分内容不会出现在游戏中。“问题”面板列出了它们。</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>查看位置</translation>
    </message>
    <message>
        <source>The game has quit.</source>
        <translation>游戏已退出。</translation>
    </message>
    <message>
        <source>The game&apos;s stored values and saved games have been cleared.</source>
        <translation>游戏存储的值和存档已清除。</translation>
    </message>
    <message>
        <source>The game goes on as it was before your last change. %1</source>
        <translation>游戏将按你上次修改之前的样子继续。%1</translation>
    </message>
    <message>
        <source>The replay has been saved as %1.</source>
        <translation>回放已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>topple::PreviewPage</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Show bodies</source>
        <translation>显示刚体</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>从 %1 开始</translation>
    </message>
    <message>
        <source>Outline the physics bodies, and mark their contacts, joints and ray casts</source>
        <translation>显示刚体的轮廓，并标出它们的接触、关节和射线</translation>
    </message>
    <message>
        <source>Clear stored data…</source>
        <translation>清除存储的数据…</translation>
    </message>
    <message>
        <source>Clear stored data: forget the values and saved games that this game has kept</source>
        <translation>清除存储的数据：删除此游戏保存的值和存档</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>The preview is muted. Click to hear it again</source>
        <translation>预览已静音。单击可恢复声音</translation>
    </message>
    <message>
        <source>Mute the preview</source>
        <translation>将预览静音</translation>
    </message>
    <message>
        <source>Clear this game&apos;s stored data?</source>
        <translation>要清除此游戏存储的数据吗？</translation>
    </message>
    <message>
        <source>Its stored values, such as high scores, and its saved games are removed from this computer. The project is not changed.</source>
        <translation>它存储的值（例如最高分）和存档将从这台电脑上删除。项目不受影响。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStage</name>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Try your game here</source>
        <translation>在这里试玩你的游戏</translation>
    </message>
    <message>
        <source>Press F5 to play the current layout, or F4 to play the project from its first layout.</source>
        <translation>按 F5 运行当前场景，或按 F4 从起始场景运行项目。</translation>
    </message>
    <message>
        <source>Playing never changes your project.</source>
        <translation>运行游戏不会改动你的项目。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>topple::PreviewStatus</name>
    <message>
        <source>Paused at frame %1</source>
        <translation>已在第 %1 帧暂停</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>The game has the keyboard</source>
        <translation>键盘输入由游戏接收</translation>
    </message>
    <message>
        <source>Click the game to play</source>
        <translation>单击游戏即可操作</translation>
    </message>
</context>
<context>
    <name>topple::ProblemsPanel</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>No problems found. Press F5 to play.</source>
        <translation>未发现问题。按 F5 运行。</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>topple::ProfilerPanel</name>
    <message>
        <source>Part of a frame</source>
        <translation>一帧的各部分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Slowest events</source>
        <translation>最慢的事件</translation>
    </message>
    <message>
        <source>The mean of the last half second. At 60 frames a second, a frame may take 16.7 ms</source>
        <translation>最近半秒的平均值。每秒 60 帧时，一帧最多可用 16.7 毫秒</translation>
    </message>
    <message>
        <source>Without their sub-events. The sheets show each event and group with those</source>
        <translation>不含子事件。事件表中显示的各事件和组的耗时包含子事件</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Behaviors</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1, event %2</source>
        <translation>%1，事件 %2</translation>
    </message>
</context>
<context>
    <name>topple::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>topple::ProjectMenu</name>
    <message>
        <source>P&amp;roject</source>
        <translation>项目(&amp;R)</translation>
    </message>
    <message>
        <source>Project properties</source>
        <translation>项目属性</translation>
    </message>
    <message>
        <source>Collision filters…</source>
        <translation>碰撞过滤器…</translation>
    </message>
</context>
<context>
    <name>topple::ProjectPanel</name>
    <message>
        <source>Nothing in the project has that name.</source>
        <translation>项目中没有叫这个名称的内容。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>搜索“项目”面板</translation>
    </message>
</context>
<context>
    <name>topple::ProjectRows</name>
    <message>
        <source>Layouts</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Event sheets</source>
        <translation>事件表</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Add an object…</source>
        <translation>添加对象…</translation>
    </message>
    <message>
        <source>The project&apos;s settings and global variables</source>
        <translation>项目的设置和全局变量</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The game starts on this layout</source>
        <translation>游戏从这个场景开始</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place an instance</source>
        <translation>把它拖到场景中即可放置实例</translation>
    </message>
    <message>
        <source>Assemblies</source>
        <translation>组合体</translation>
    </message>
    <message>
        <source>Instances and their joints, kept as one thing, such as a car or a ragdoll</source>
        <translation>存为一个整体的实例及其关节，例如汽车或布娃娃</translation>
    </message>
    <message>
        <source>Drag it onto a layout to place a copy</source>
        <translation>把它拖到场景中即可放置一份副本</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Objects that events can treat as one, such as all enemies</source>
        <translation>可被事件当作一个对象处理的多个对象，例如所有敌人</translation>
    </message>
    <message>
        <source>Sound effects and music. Drop OGG, WAV, MP3 or FLAC files here.</source>
        <translation>音效和音乐。把 OGG、WAV、MP3 或 FLAC 文件拖到这里。</translation>
    </message>
    <message>
        <source>Lettering for texts. Drop TTF or OTF files here.</source>
        <translation>文本使用的字体。把 TTF 或 OTF 文件拖到这里。</translation>
    </message>
    <message>
        <source>Data that events can read, such as levels or a list of words</source>
        <translation>可供事件读取的数据，例如关卡或词表</translation>
    </message>
    <message>
        <source>It has no place in a layout. The game makes one by itself.</source>
        <translation>它不放在场景中。游戏会自动创建一个。</translation>
    </message>
</context>
<context>
    <name>topple::ProjectSession</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Layout 1</source>
        <translation>场景 1</translation>
    </message>
    <message>
        <source>Main</source>
        <comment>The first layer&apos;s name</comment>
        <translation>主图层</translation>
    </message>
    <message>
        <source>Event sheet 1</source>
        <translation>事件表 1</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>“%1” cannot be found.</source>
        <translation>找不到“%1”。</translation>
    </message>
    <message>
        <source>It was at %1. It may have been moved or deleted, or be on a drive that is not connected.</source>
        <translation>它原来位于 %1，可能已被移动或删除，或所在的磁盘未连接。</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Rename project</source>
        <translation>重命名项目</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>If you don&apos;t save them, they will be lost.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>无法打开项目。</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>无法保存项目。</translation>
    </message>
    <message>
        <source>%1

Your work is still here in the editor.</source>
        <translation>%1

你的工作内容仍在编辑器中。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Something else has changed this project since you opened it.</source>
        <translation>你打开此项目后，它被别处修改过。</translation>
    </message>
    <message>
        <source>Another Topple window or another program changed %1. Saving here would undo that.</source>
        <translation>另一个 Topple 窗口或其他程序修改了 %1。保存到这里会覆盖那些修改。</translation>
    </message>
    <message>
        <source>Replace with mine</source>
        <translation>用我的替换</translation>
    </message>
    <message>
        <source>Topple and Construct projects</source>
        <translation>Topple 和 Construct 项目</translation>
    </message>
    <message>
        <source>Import from Construct</source>
        <translation>从 Construct 导入</translation>
    </message>
    <message>
        <source>Construct 2 and Construct 3 projects</source>
        <translation>Construct 2 和 Construct 3 项目</translation>
    </message>
    <message>
        <source>A part of the project could not be read.</source>
        <translation>项目的一部分无法读取。</translation>
    </message>
    <message>
        <source>%1

The rest is open, and saving leaves what is damaged as it is. Problems lists all of that. Mend the file and it is reloaded, or try File › Restore earlier version.</source>
        <translation>%1

其余部分已打开，保存时损坏的内容会保持原样。“问题”面板列出了所有损坏之处。修复文件后会自动重新加载，也可以试试“文件 › 还原早期版本”。</translation>
    </message>
    <message>
        <source>Saving will drop the comments that were typed into a file.</source>
        <translation>保存会丢掉直接写在文件里的注释。</translation>
    </message>
    <message>
        <source>They are in %1. To keep such a note, give it a key that starts with $, or make it a comment in an event sheet.</source>
        <translation>它们在 %1 中。要保留这样的说明，请把它写成以 $ 开头的键，或写成事件表中的注释。</translation>
    </message>
</context>
<context>
    <name>topple::ProjectTree</name>
    <message>
        <source>Add layout</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>Add event sheet</source>
        <translation>添加事件表</translation>
    </message>
    <message>
        <source>Add object…</source>
        <translation>添加对象…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Start the game here</source>
        <translation>从这里开始游戏</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save as assembly…</source>
        <translation>保存为组合体…</translation>
    </message>
    <message>
        <source>Place on the layout</source>
        <translation>放到场景中</translation>
    </message>
    <message>
        <source>Add family…</source>
        <translation>添加家族…</translation>
    </message>
    <message>
        <source>Import sounds…</source>
        <translation>导入声音…</translation>
    </message>
    <message>
        <source>Import fonts…</source>
        <translation>导入字体…</translation>
    </message>
    <message>
        <source>New data file…</source>
        <translation>新建数据文件…</translation>
    </message>
    <message>
        <source>Import data files…</source>
        <translation>导入数据文件…</translation>
    </message>
    <message>
        <source>Add a data file</source>
        <translation>添加数据文件</translation>
    </message>
    <message>
        <source>Choose members…</source>
        <translation>选择成员…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Find all references</source>
        <translation>查找所有引用</translation>
    </message>
    <message>
        <source>Move to folder…</source>
        <translation>移到文件夹…</translation>
    </message>
</context>
<context>
    <name>topple::PropertiesPanel</name>
    <message>
        <source>Add behavior</source>
        <translation>添加行为</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
</context>
<context>
    <name>topple::RecentCard</name>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>topple::RecordingFiles</name>
    <message>
        <source>Replays and game tests (*.replay.json *.test.json)</source>
        <translation>回放和游戏测试 (*.replay.json *.test.json)</translation>
    </message>
    <message>
        <source>Save as a game test…</source>
        <translation>保存为游戏测试…</translation>
    </message>
    <message>
        <source>Save as a replay…</source>
        <translation>保存为回放…</translation>
    </message>
    <message>
        <source>The test was not saved. %1</source>
        <translation>测试未能保存。%1</translation>
    </message>
    <message>
        <source>Add game test</source>
        <translation>添加游戏测试</translation>
    </message>
    <message>
        <source>Save as a replay</source>
        <translation>保存为回放</translation>
    </message>
    <message>
        <source>The replay was not saved. %1</source>
        <translation>回放未能保存。%1</translation>
    </message>
</context>
<context>
    <name>topple::Recovery</name>
    <message>
        <source>No copy of your unsaved work could be kept, so save soon. %1</source>
        <translation>无法为未保存的工作保留副本，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Your work is open as a new project.</source>
        <translation>你的工作内容已作为新项目打开。</translation>
    </message>
    <message>
        <source>The project at %1 has been changed or moved since, so it is left as it is.</source>
        <translation>位于 %1 的项目后来被修改或移动过，因此保持原样。</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Recover your unsaved work on “%1”?</source>
        <translation>要恢复“%1”中未保存的工作吗？</translation>
    </message>
    <message>
        <source>Topple was not closed properly. It kept a copy on %1. If you cancel, it asks again the next time.</source>
        <translation>Topple 上次没有正常关闭。它在 %1 保留了一份副本。如果取消，下次会再询问。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>删除副本</translation>
    </message>
    <message>
        <source>The copy could not be opened.</source>
        <translation>无法打开副本。</translation>
    </message>
</context>
<context>
    <name>topple::RowWidget</name>
    <message>
        <source>This instance has a value of its own</source>
        <translation>此实例有自己的值</translation>
    </message>
    <message>
        <source>All instances of the object share this</source>
        <translation>该对象的所有实例共用此值</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>This object has a value of its own, in place of the family&apos;s</source>
        <translation>此对象有自己的值，取代了家族的值</translation>
    </message>
</context>
<context>
    <name>topple::RunningObjects</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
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
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>Type a name for the project.</source>
        <translation>请输入项目名称。</translation>
    </message>
    <message>
        <source>Choose the folder to save in, or type its whole path.</source>
        <translation>请选择要保存到的文件夹，或输入它的完整路径。</translation>
    </message>
    <message>
        <source>%1 already exists and is not an empty folder. Choose another name or place.</source>
        <translation>%1 已存在，且不是空文件夹。请换一个名称或位置。</translation>
    </message>
    <message>
        <source>The project gets a folder of its own:
%1</source>
        <translation>项目会有自己的文件夹：
%1</translation>
    </message>
</context>
<context>
    <name>topple::SavedVersions</name>
    <message>
        <source>Restore earlier version</source>
        <translation>还原早期版本</translation>
    </message>
    <message>
        <source>The project was saved, but not kept among its earlier versions. %1</source>
        <translation>项目已保存，但未能加入早期版本记录。%1</translation>
    </message>
    <message>
        <source>Each save adds one</source>
        <translation>每次保存都会增加一个版本</translation>
    </message>
    <message>
        <source>That version could not be opened.</source>
        <translation>无法打开该版本。</translation>
    </message>
    <message>
        <source>This is the earlier version. Save to keep it, or Undo to go back.</source>
        <translation>这是早期版本。保存即可保留它，撤销则可返回。</translation>
    </message>
    <message>
        <source>Last saved: %1</source>
        <translation>上次保存：%1</translation>
    </message>
    <message>
        <source>%1 back: %2</source>
        <translation>往前 %1 次：%2</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1（已损坏）</translation>
    </message>
</context>
<context>
    <name>topple::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>The language and the text size change the next time Topple starts.</source>
        <translation>语言和文字大小将在下次启动 Topple 时生效。</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>吸附到网格</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Keep them in</source>
        <translation>存放位置</translation>
    </message>
    <message>
        <source>Where Save and Open look first. Saving a project somewhere else changes it.</source>
        <translation>“保存”和“打开”默认使用的位置。把项目保存到别处后，它会随之改变。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Folder for projects</source>
        <translation>存放项目的文件夹</translation>
    </message>
    <message>
        <source>Open the last project when Topple starts</source>
        <translation>Topple 启动时打开上次的项目</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
</context>
<context>
    <name>topple::SheetPage</name>
    <message>
        <source>Add Else</source>
        <translation>添加“否则”</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>取反</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>减少缩进</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>增加缩进</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Sub-event</source>
        <translation>子事件</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add event above</source>
        <translation>在上方添加事件</translation>
    </message>
    <message>
        <source>Add blank event</source>
        <translation>添加空白事件</translation>
    </message>
    <message>
        <source>Add sub-event</source>
        <translation>添加子事件</translation>
    </message>
    <message>
        <source>Add blank sub-event</source>
        <translation>添加空白子事件</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Add comment</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Disable or enable</source>
        <translation>禁用或启用</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Add local variable</source>
        <translation>添加局部变量</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>添加函数</translation>
    </message>
    <message>
        <source>Include sheet</source>
        <translation>引入事件表</translation>
    </message>
    <message>
        <source>Make or undo OR block</source>
        <translation>设为或取消“或”块</translation>
    </message>
    <message>
        <source>Put in a new group</source>
        <translation>放入新组</translation>
    </message>
    <message>
        <source>Go to function or sheet</source>
        <translation>转到函数或事件表</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>折叠或展开</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>全部折叠</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>更改一个值</translation>
    </message>
    <message>
        <source>Replace object…</source>
        <translation>替换对象…</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Add or remove bookmark</source>
        <translation>添加或移除书签</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一个书签</translation>
    </message>
    <message>
        <source>List bookmarks</source>
        <translation>列出书签</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Add or remove breakpoint</source>
        <translation>添加或移除断点</translation>
    </message>
    <message>
        <source>Breakpoint with a condition…</source>
        <translation>条件断点…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
</context>
<context>
    <name>topple::SheetView</name>
    <message>
        <source>Event sheet</source>
        <translation>事件表</translation>
    </message>
    <message>
        <source>Double-click to change this value (F2)</source>
        <translation>双击可更改此值（F2）</translation>
    </message>
    <message>
        <source>The game stops here (F3)</source>
        <translation>游戏会停在这里（F3）</translation>
    </message>
    <message>
        <source>The game stops here when %1</source>
        <translation>当 %1 时，游戏会停在这里</translation>
    </message>
</context>
<context>
    <name>topple::StartPage</name>
    <message>
        <source>Make physics games without programming.</source>
        <translation>不用编程，也能做物理游戏。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>No examples are installed.</source>
        <translation>未安装任何示例。</translation>
    </message>
    <message>
        <source>An example opens as a copy, so change anything you like.</source>
        <translation>示例以副本方式打开，可以随意修改。</translation>
    </message>
    <message>
        <source>The projects that you save will be listed here.</source>
        <translation>你保存的项目会列在这里。</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>从模板新建</translation>
    </message>
</context>
<context>
    <name>topple::SubjectHeader</name>
    <message>
        <source>Editing the object</source>
        <translation>正在编辑对象</translation>
    </message>
    <message>
        <source>Editing one instance</source>
        <translation>正在编辑一个实例</translation>
    </message>
    <message>
        <source>Editing %1 instances</source>
        <translation>正在编辑 %1 个实例</translation>
    </message>
    <message>
        <source>This instance</source>
        <translation>此实例</translation>
    </message>
    <message>
        <source>These %1</source>
        <translation>这 %1 个</translation>
    </message>
    <message>
        <source>Changes apply only to what is selected.</source>
        <translation>更改只作用于选中的内容。</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>所有 %1</translation>
    </message>
    <message>
        <source>Changes apply to every %1, and to those that you add later.</source>
        <translation>更改作用于每个 %1，包括以后添加的。</translation>
    </message>
</context>
<context>
    <name>topple::TestsPanel</name>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Run this one</source>
        <translation>运行此项</translation>
    </message>
    <message>
        <source>Show in the preview</source>
        <translation>在预览中显示</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Game tests</source>
        <translation>游戏测试</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed.</source>
        <translation>%1 个通过，%2 个失败。</translation>
    </message>
    <message>
        <source>No tests yet. Play, and then choose Play › Save as a game test.</source>
        <translation>还没有测试。先玩一遍，再选择“运行 › 保存为游戏测试”。</translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation>项目后来有改动。</translation>
    </message>
    <message>
        <source>Delete game test</source>
        <translation>删除游戏测试</translation>
    </message>
</context>
<context>
    <name>topple::TimelineBar</name>
    <message>
        <source>Pause, or go on (F6)</source>
        <translation>暂停或继续（F6）</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Forget what was recorded after this frame, and play on yourself</source>
        <translation>丢弃这一帧之后的录制内容，由你接着玩</translation>
    </message>
    <message>
        <source>Playing up to that frame…</source>
        <translation>正在运行到该帧…</translation>
    </message>
    <message>
        <source>Keep this recording, as a game test or a replay</source>
        <translation>将这段录制保存为游戏测试或回放</translation>
    </message>
    <message>
        <source>Drawing trails…</source>
        <translation>正在绘制轨迹…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Pause, and draw where things will go from this frame on</source>
        <translation>暂停，并画出各物体从这一帧起的去向</translation>
    </message>
    <message>
        <source>How far ahead the trails go</source>
        <translation>轨迹向前延伸多久</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Replaying what you did, without sound.</source>
        <translation>正在回放你的操作，没有声音。</translation>
    </message>
    <message>
        <source>Change an event or a property to see what would have happened.</source>
        <translation>更改事件或属性，看看结果会有什么不同。</translation>
    </message>
    <message>
        <source>Orange: with your change. Dashed: as it was.</source>
        <translation>橙色：更改之后。虚线：原来的样子。</translation>
    </message>
    <message>
        <source>Following what you chose. Ctrl+click adds more, and a second click lets go.</source>
        <translation>正在跟踪你选择的内容。Ctrl+单击可添加更多，再次单击可取消。</translation>
    </message>
    <message>
        <source>Following all that moves. Click one to follow it alone.</source>
        <translation>正在跟踪所有运动的物体。单击其中一个可单独跟踪它。</translation>
    </message>
</context>
<context>
    <name>topple::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag back to any frame. The arrow keys go by one frame</source>
        <translation>可拖回任意一帧。方向键逐帧移动</translation>
    </message>
</context>
<context>
    <name>topple::TraceBar</name>
    <message>
        <source>Replace the other elements</source>
        <translation>替换其他元素</translation>
    </message>
    <message>
        <source>More points follow the image more closely. Fewer are faster, and snag less.</source>
        <translation>点越多越贴合图像。点越少越快，也越不容易卡住。</translation>
    </message>
    <message>
        <source>Detail of the trace</source>
        <translation>轮廓精细度</translation>
    </message>
    <message>
        <source>Trace image</source>
        <translation>描出图像轮廓</translation>
    </message>
    <message>
        <source>There is no image to trace. Give the object one in Properties first.</source>
        <translation>没有可描轮廓的图像。请先在“属性”中给对象指定图像。</translation>
    </message>
    <message>
        <source>The image is completely clear, so there is nothing to trace.</source>
        <translation>图像完全透明，没有可描的轮廓。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个点</translation>
    </message>
</context>
<context>
    <name>topple::TreeFolders</name>
    <message>
        <source>Rename folder</source>
        <translation>重命名文件夹</translation>
    </message>
    <message>
        <source>Delete folder</source>
        <translation>删除文件夹</translation>
    </message>
    <message>
        <source>The folder is gone, but what was in it is still in the project.</source>
        <translation>文件夹已删除，但其中的内容仍在项目中。</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>No folder</source>
        <translation>无文件夹</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>移到文件夹</translation>
    </message>
</context>
<context>
    <name>topple::ValueEditor</name>
    <message>
        <source>Enter keeps it, Esc cancels, Tab goes to the next value.</source>
        <translation>Enter 确认，Esc 取消，Tab 转到下一个值。</translation>
    </message>
    <message>
        <source>Change value</source>
        <translation>更改值</translation>
    </message>
    <message>
        <source>The value was not changed. %1</source>
        <translation>值未更改。%1</translation>
    </message>
</context>
<context>
    <name>topple::ValueList</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>UID %1</source>
        <translation>UID %1</translation>
    </message>
    <message>
        <source>Double-click to change it in the running game</source>
        <translation>双击可在运行中的游戏里更改它</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>topple::ValuePicker</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>新建变量…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Edit filters…</source>
        <translation>编辑过滤器…</translation>
    </message>
    <message>
        <source>None yet. Select instances in a layout, and save them as an assembly.</source>
        <translation>暂无。请在场景中选中实例，再保存为组合体。</translation>
    </message>
    <message>
        <source>None yet. Press G in an event sheet to add a group.</source>
        <translation>暂无。在事件表中按 G 可添加组。</translation>
    </message>
    <message>
        <source>None yet. Add a sound in the Project panel.</source>
        <translation>暂无。请在“项目”面板中添加声音。</translation>
    </message>
    <message>
        <source>None yet. Add a data file in the Project panel.</source>
        <translation>暂无。请在“项目”面板中添加数据文件。</translation>
    </message>
</context>
<context>
    <name>topple::ViewControls</name>
    <message>
        <source>Show physics outlines</source>
        <translation>显示物理轮廓</translation>
    </message>
    <message>
        <source>Show grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>吸附到网格</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Fit the viewport</source>
        <translation>适应视口</translation>
    </message>
    <message>
        <source>Fit the whole layout</source>
        <translation>适应整个场景</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Show joints</source>
        <translation>显示关节</translation>
    </message>
    <message>
        <source>Line up with other things while moving</source>
        <translation>移动时与其他物体对齐</translation>
    </message>
</context>
<context>
    <name>topple::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>重置面板</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个选项卡</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>上一个选项卡</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭选项卡</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Search the Project panel</source>
        <translation>搜索“项目”面板</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>命令面板…</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>Move tab to the other side</source>
        <translation>将选项卡移到另一侧</translation>
    </message>
</context>
<context>
    <name>topple::WatchList</name>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Last 5 s</source>
        <translation>最近 5 秒</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>新建监视</translation>
    </message>
    <message>
        <source>Type an expression to watch, and press Enter</source>
        <translation>输入要监视的表达式，然后按 Enter</translation>
    </message>
</context>
<context>
    <name>topple::Workbench</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>显示或隐藏“问题”面板</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>调试器</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>性能分析器</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
</context>
</TS>
