#include "editor/properties/settings_forms.h"

#include "editor/filters/filter_editor.h"
#include "editor/filters/filter_users.h"
#include "editor/properties/member_commands.h"
#include "editor/properties/setting.h"
#include "editor/variables/variable_edits.h"
#include "model/rename.h"
#include "model/sheet_uses.h"

namespace topple {
namespace {

PropertyDescriptor extentProperty(std::string id, Phrase label, Phrase help, double largest) {
    return {.id = std::move(id),
            .label = label,
            .help = help,
            .kind = PropertyKind::Pair,
            .minimum = 1,
            .maximum = largest};
}

template <int PhysicsSettings::* count>
Setting<Project> iterationsSetting(const char* id, Phrase label, Phrase help) {
    return {{.id = id, .label = label, .help = help, .minimum = 1, .maximum = kMaxIterations},
            [](const Project& project) -> Data { return project.physics.*count; },
            [](Project& project, const Data& value) {
                project.physics.*count = static_cast<int>(std::lround(value.number()));
            }};
}

Setting<Project> viewportSetting() {
    return {extentProperty("viewport", TR("Properties", "Viewport"),
                           TR("Properties", "How much of a layout the player sees at once, in pixels."),
                           kMaxViewportSize),
            [](const Project& project) -> Data { return project.viewport; },
            [](Project& project, const Data& value) { project.viewport = value.pair(); }, FormRow::Flavor::Size};
}

std::vector<Setting<Project>> gameSettings() {
    return {
        {{.id = "version",
          .label = TR("Properties", "Version"),
          .help = TR("Properties", "Your own mark for this release of the game, such as 1.2. Events can show it."),
          .kind = PropertyKind::Text},
         [](const Project& project) -> Data { return project.version; },
         [](Project& project, const Data& value) { project.version = value.text(); },
         FormRow::Flavor::Name},
        viewportSetting(),
        flagSetting<Project, &Project::isPixelArt>(
            "pixelArt", TR("Properties", "Pixel art"),
            TR("Properties", "Images keep their sharp, square pixels when they are enlarged, and are not smoothed."))};
}

std::vector<Setting<Project>> exportSettings() {
    return {
        {{.id = "scaling",
          .label = TR("Properties", "Scaling"),
          .help = TR(
              "Properties",
              "How the game is fitted to the player's window. Letterbox shows all of it, between bars. Whole number keeps pixel art even. Fill has no bars, and cuts off the edges."),
          .kind = PropertyKind::Choice,
          .choices = {{kScalingIds[0], TR("Scaling", "Letterbox")},
                      {kScalingIds[1], TR("Scaling", "Whole number")},
                      {kScalingIds[2], TR("Scaling", "Fill")}}},
         [](const Project& project) -> Data { return kScalingIds.at(static_cast<size_t>(project.scaling)); },
         [](Project& project, const Data& value) {
             project.scaling = scalingNamed(value.text()).value_or(project.scaling);
         }},
        flagSetting<Project, &Project::startsFullscreen>(
            "fullscreen", TR("Properties", "Fullscreen"),
            TR("Properties", "The game starts in fullscreen. In a browser, that waits for the first click or key.")),
        {{.id = "icon",
          .label = TR("Properties", "Icon"),
          .help = TR("Properties", "The picture on the game's window, or on its tab in a browser."),
          .kind = PropertyKind::Image},
         [](const Project& project) -> Data { return project.icon; },
         [](Project& project, const Data& value) { project.icon = value.text(); }}};
}

Setting<Project> firstLayoutSetting() {
    return {{.id = "firstLayout",
             .label = TR("Properties", "First layout"),
             .help = TR("Properties", "The layout that the game starts with."),
             .kind = PropertyKind::Choice},
            [](const Project& project) -> Data {
                return project.firstLayout.empty() && !project.layouts.empty() ? project.layouts.front()->name
                                                                               : project.firstLayout;
            },
            [](Project& project, const Data& value) {
                const bool isImplied = project.firstLayout.empty() && indexOfName(project.layouts, value.text()) == 0;
                project.firstLayout = isImplied ? "" : value.text();
            }};
}

std::vector<Setting<Project>> physicsSettings() {
    return {
        {{.id = "gravity",
          .label = TR("Properties", "Gravity"),
          .help = TR("Properties",
                     "How fast bodies gain speed as they fall, in pixels per second each second. Y points down."),
          .kind = PropertyKind::Pair,
          .step = 10},
         [](const Project& project) -> Data { return project.physics.gravity; },
         [](Project& project, const Data& value) { project.physics.gravity = value.pair(); }},
        {{.id = "stepping",
          .label = TR("Properties", "Stepping"),
          .help = TR("Properties",
                     "Fixed plays the same on every computer. Variable follows the time that each frame really took."),
          .kind = PropertyKind::Choice,
          .choices = {{"fixed", TR("Stepping", "Fixed")}, {"variable", TR("Stepping", "Variable")}}},
         [](const Project& project) -> Data { return project.stepping == Stepping::Fixed ? "fixed" : "variable"; },
         [](Project& project, const Data& value) {
             project.stepping = value.text() == "fixed" ? Stepping::Fixed : Stepping::Variable;
         }},
        iterationsSetting<&PhysicsSettings::velocityIterations>(
            "velocityIterations", TR("Properties", "Velocity iterations"),
            TR("Properties", "More make tall stacks steadier, and the game slower.")),
        iterationsSetting<&PhysicsSettings::positionIterations>(
            "positionIterations", TR("Properties", "Position iterations"),
            TR("Properties", "More keep bodies from sinking into each other, and make the game slower.")),
        iterationsSetting<&PhysicsSettings::subSteps>(
            "subSteps", TR("Properties", "Sub-steps"),
            TR("Properties",
               "Splits each frame's physics into this many steps. More make joints and chains firmer, and the game slower.")),
        {{.id = "compatibility",
          .label = TR("Properties", "Compatibility"),
          .help = TR(
              "Properties",
              "Construct is for games that were made there: an impulse acts at once, Set position throws a body for one frame, On collision fires for any overlap, gravity lasts from layout to layout, and the pointer reaches hidden layers."),
          .kind = PropertyKind::Choice,
          .choices = {{"topple", TR("Compatibility", "Topple")}, {"construct", TR("Compatibility", "Construct")}}},
         [](const Project& project) -> Data {
             return project.physics.compatibility == Compatibility::Topple ? "topple" : "construct";
         },
         [](Project& project, const Data& value) {
             project.physics.compatibility =
                 value.text() == "topple" ? Compatibility::Topple : Compatibility::Construct;
         }}};
}

std::vector<Setting<Layout>> layoutSettings() {
    return {{extentProperty("size", TR("Properties", "Size"),
                            TR("Properties", "The area that the view can scroll over, in pixels."), kMaxLayoutSize),
             [](const Layout& layout) -> Data { return layout.size; },
             [](Layout& layout, const Data& value) { layout.size = value.pair(); }, FormRow::Flavor::Size},
            flagSetting<Layout, &Layout::isUnbounded>(
                "unbounded", TR("Properties", "Unbounded scrolling"),
                TR("Properties", "The view may scroll past the layout's edges, as in an endless runner.")),
            {{.id = "background",
              .label = TR("Properties", "Background"),
              .help = TR("Properties", "The color behind all layers."),
              .kind = PropertyKind::Color},
             [](const Layout& layout) -> Data { return colorText(layout.background); },
             [](Layout& layout, const Data& value) {
                 layout.background = parseColor(value.text()).value_or(layout.background);
             }}};
}

Setting<Layout> eventSheetSetting() {
    return {{.id = "eventSheet",
             .label = TR("Properties", "Event sheet"),
             .help = TR("Properties", "The events that run while this layout is played."),
             .kind = PropertyKind::Choice,
             .choices = {{"", TR("Properties", "(No event sheet)")}}},
            [](const Layout& layout) -> Data { return layout.eventSheet; },
            [](Layout& layout, const Data& value) { layout.eventSheet = value.text(); }};
}

FormRow choosingAmong(FormRow row, const std::vector<std::string>& names, Phrase whenMissing) {
    const std::string chosen = row.value().text();
    for (const std::string& name : names)
        row.options.push_back({name, toQt(name)});
    const auto isChosen = [&](const std::string& name) { return sameName(name, chosen); };
    if (!chosen.empty() && std::none_of(names.begin(), names.end(), isChosen))
        row.fault = translated(Message(whenMissing, chosen));
    return row;
}

FormRow globalVariableRow(Workspace& workspace, const Variable& variable) {
    FormRow row = fieldRow(workspace, "variable", variableProperty(variable),
                           [name = variable.name](Project& draft, const Change& change) {
                               if (const auto index = indexOfName(draft.variables, name))
                                   draft.variables[*index].value = change(draft.variables[*index].value);
                               return Status();
                           });
    row.values = {variable.value};
    return asVariableRow(std::move(row), {}, variable);
}

FormRow sheetVariableRow(Workspace& workspace, const Sheet& sheet, const Event& declaration) {
    const Place place{.sheet = sheet.id, .event = declaration.id};
    FormRow row = fieldRow(workspace, "variable", variableProperty(declaration.variable),
                           [place](Project& draft, const Change& change) {
                               Sheet* owner = editById(draft.sheets, place.sheet);
                               if (Event* event = owner != nullptr ? editEvent(*owner, place.event) : nullptr)
                                   event->variable.value = change(event->variable.value);
                               return Status();
                           });
    row.values = {declaration.variable.value};
    describeVariable(row, declaration.variable);
    row.actions.push_back({"show-variable",
                           translated(Message(TR("Properties", "Show in event sheet “{0}”"), sheet.name)), "list-task",
                           [&workspace, place](QWidget* /*window*/) { emit workspace.revealRequested(place); }});
    return row;
}

void addCollisionFilters(Workspace& workspace, Form& form) {
    form.rows.push_back(headingRow("filters", translated(TR("Properties", "Collision filters"))));
    form.rows.back().actions.push_back({"edit", translated(TR("Properties", "Edit collision filters…")), "pencil",
                                        [&workspace](QWidget* window) { showFilterEditor(workspace, window); }});
    QStringList names;
    for (const CollisionFilter& filter : workspace.project().collisionFilters)
        names << toQt(filter.name);
    form.rows.push_back(hintRow(
        "filter-names",
        names.isEmpty()
            ? translated(TR("Properties", "Filters let bodies pass through each other. Click the pencil to make one."))
            : firstFew(names).join(u", ")));
}

void addGlobalVariables(Workspace& workspace, Form& form) {
    const Project& project = workspace.project();
    const std::vector<VariableSymbol>& globals = workspace.symbols().globals;
    form.rows.push_back(headingRow("variables", translated(TR("Properties", "Global variables"))));
    for (const Variable& variable : project.variables)
        form.rows.push_back(globalVariableRow(workspace, variable));
    std::set<EventId> declarations;
    for (const VariableSymbol& global : globals)
        declarations.insert(global.declaration);
    for (const Shared<Sheet>& sheet : project.sheets)
        for (const Shared<Event>& event : sheet->events)
            if (declarations.contains(event->id))
                form.rows.push_back(sheetVariableRow(workspace, *sheet, *event));
    if (globals.empty())
        form.rows.push_back(hintRow(
            "no-variables", translated(TR("Properties", "Add a variable to remember a value, such as the score."))));
}

} // namespace

Form projectForm(Workspace& workspace) {
    const Project& project = workspace.project();
    const Parts<Project> parts{"project", {&project}, [](Project& draft) { return std::vector{&draft}; }};
    Form form{.title = project.name.empty() ? translated(TR("Properties", "Untitled")) : toQt(project.name),
              .subtitle = translated(TR("Properties", "Project")),
              .icon = "gear",
              .takesVariables = true};
    form.rows.push_back(nameRow(workspace, project.name, [](Project& draft, const std::string& name) -> Status {
        if (name.empty())
            return fail(TR("Checker", "Type a name."));
        draft.name = name;
        return {};
    }));
    form.rows.back().help = translated(TR("Properties", "The name of your game."));
    addSettings(workspace, form, parts, gameSettings());
    form.rows.push_back(choosingAmong(settingRow(workspace, parts, firstLayoutSetting()), namesOf(project.layouts),
                                      TR("Properties", "There is no layout “{0}”. Choose another.")));
    form.rows.push_back(headingRow("physics", translated(TR("Properties", "Physics"))));
    addSettings(workspace, form, parts, physicsSettings());
    addCollisionFilters(workspace, form);
    form.rows.push_back(headingRow("export", translated(TR("Properties", "Exported game"))));
    addSettings(workspace, form, parts, exportSettings());
    addGlobalVariables(workspace, form);
    return form;
}

Form layoutForm(Workspace& workspace, const Layout& layout) {
    const LayoutId id = layout.id;
    const Parts<Layout> parts{
        "layout", {&layout}, [id](Project& draft) { return std::vector{editById(draft.layouts, id)}; }};
    Form form{.title = toQt(layout.name), .subtitle = translated(TR("Properties", "Layout")), .icon = "easel"};
    form.rows.push_back(nameRow(workspace, layout.name, [&workspace, id](Project& draft, const std::string& name) {
        const Layout* found = findById(draft.layouts, id);
        return found != nullptr ? rename(draft, workspace.catalogue(), {Referent::Kind::Layout, found->name}, name)
                                : Status();
    }));
    addSettings(workspace, form, parts, layoutSettings());
    form.rows.push_back(choosingAmong(settingRow(workspace, parts, eventSheetSetting()),
                                      namesOf(workspace.project().sheets),
                                      TR("Properties", "There is no event sheet “{0}”. Choose another.")));
    form.rows.push_back(
        hintRow("next", translated(TR("Properties", "Select something in the layout to see its properties here."))));
    return form;
}

Form sheetForm(Workspace& workspace, const Sheet& sheet) {
    Form form{.title = toQt(sheet.name), .subtitle = translated(TR("Properties", "Event sheet")), .icon = "list-task"};
    form.rows.push_back(nameRow(workspace, sheet.name, [id = sheet.id](Project& draft, const std::string& name) {
        return renameSheet(draft, id, name);
    }));
    const std::vector<std::string> layouts = layoutsRunning(workspace.project(), sheet);
    const std::vector<std::string> includers = sheetsIncluding(workspace.project(), sheet);
    addListHint(form, "users", TR("Properties", "These events run in: {0}"), layouts);
    addListHint(form, "includers", TR("Properties", "It is included in: {0}"), includers);
    if (layouts.empty() && includers.empty())
        form.rows.push_back(hintRow(
            "users",
            translated(TR(
                "Properties",
                "No layout runs these events. Choose this sheet in a layout's properties, or include it in another sheet. Its functions and global variables work from anywhere."))));
    return form;
}

} // namespace topple
