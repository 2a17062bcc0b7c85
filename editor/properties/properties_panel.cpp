#include "editor/properties/properties_panel.h"

#include "editor/assemblies/assembly_form.h"
#include "editor/assets/asset_form.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/families/family_commands.h"
#include "editor/families/family_form.h"
#include "editor/joints/joint_form.h"
#include "editor/properties/behavior_dialog.h"
#include "editor/properties/form_view.h"
#include "editor/properties/layer_form.h"
#include "editor/properties/settings_forms.h"
#include "editor/properties/subject_header.h"
#include "editor/variables/variable_dialog.h"
#include "model/joint_edits.h"
#include "model/traits.h"

#include "editor/assets/sound_audition.h"
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace topple {

PropertiesPanel::PropertiesPanel(Workspace& workspace)
    : workspace_(workspace),
      header_(new SubjectHeader(workspace)),
      view_(new FormView(workspace)),
      footer_(new QWidget),
      footerLayout_(new QBoxLayout(QBoxLayout::LeftToRight, footer_)) {
    setObjectName("properties-panel");
    footerLayout_->setContentsMargins(10, 8, 10, 8);
    footerLayout_->setSpacing(6);
    footer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addBehavior_ = addFooterButton("add-behavior", tr("Add behavior"), &PropertiesPanel::askToAddBehavior);
    addVariable_ = addFooterButton("add-variable", tr("Add variable"), &PropertiesPanel::askToAddVariable);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_);
    column->addWidget(view_, 1);
    column->addWidget(footer_);

    connect(&workspace, &Workspace::changed, this, &PropertiesPanel::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &PropertiesPanel::refresh);
    connect(&SoundAudition::of(workspace), &SoundAudition::changed, this, &PropertiesPanel::refresh);
    connect(&workspace, &Workspace::problemsChanged, this, [this] {
        // A joint's form lists its problems.
        if (workspace_.selection().subject().joint)
            refresh();
    });
    connect(&workspace, &Workspace::replaced, this, [this] { reaches_.clear(); });
    connect(header_, &SubjectHeader::reachChosen, this, [this](Reach reach) {
        reaches_[shownObject_] = reach;
        refresh();
    });
    refresh();
}

QSize PropertiesPanel::sizeHint() const {
    return {290, 500};
}

QSize PropertiesPanel::minimumSizeHint() const {
    return {240, 220};
}

QPushButton* PropertiesPanel::addFooterButton(const char* name, const QString& text, void (PropertiesPanel::*run)()) {
    auto* button = new QPushButton(namedIcon(QStringLiteral("plus-lg")), text);
    button->setObjectName(name);
    button->setIconSize({12, 12});
    connect(button, &QPushButton::clicked, this, run);
    footerLayout_->addWidget(button);
    return button;
}

void PropertiesPanel::resizeEvent(QResizeEvent* /*event*/) {
    const QMargins margins = footerLayout_->contentsMargins();
    const int needed = addBehavior_->sizeHint().width() + addVariable_->sizeHint().width() + footerLayout_->spacing() +
                       margins.left() + margins.right();
    footerLayout_->setDirection(needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void PropertiesPanel::paintEvent(QPaintEvent* /*event*/) {
    if (footer_->isVisible())
        QPainter(this).fillRect(0, footer_->y(), width(), 1, theme().border);
}

// The marks on rows are drawn in the theme's accent color.
void PropertiesPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible())
        QMetaObject::invokeMethod(this, &PropertiesPanel::refresh, Qt::QueuedConnection);
}

Form PropertiesPanel::describeSelection() {
    const Subject& subject = workspace_.selection().subject();
    if (subject.kind == Subject::Kind::Object || subject.kind == Subject::Kind::Instances)
        return objectForm(workspace_, subject, reaches_);
    if (const Family* family = findById(workspace_.project().families, subject.object))
        return familyForm(workspace_, *family);
    if (workspace_.project().files->contains(subject.asset))
        return assetForm(workspace_, subject.asset);
    if (const Sheet* sheet = findById(workspace_.project().sheets, subject.sheet))
        return sheetForm(workspace_, *sheet);
    if (const Assembly* assembly = findById(workspace_.project().assemblies, subject.assembly))
        return assemblyForm(workspace_, *assembly);
    const Layout* layout = findById(workspace_.project().layouts, subject.layout);
    if (layout == nullptr)
        return projectForm(workspace_);
    if (const PlacedJoint* joint = findJoint(*layout, subject.joint))
        return jointForm(workspace_, *layout, *joint);
    const Layer* layer = findById(layout->layers, subject.layer);
    return layer != nullptr ? layerForm(workspace_, *layout, *layer) : layoutForm(workspace_, *layout);
}

void PropertiesPanel::refresh() {
    const Form form = describeSelection();
    header_->showForm(form);
    view_->showRows(form.rows);
    if (std::exchange(shownObject_, form.object) != form.object)
        view_->verticalScrollBar()->setValue(0);
    addBehavior_->setVisible(form.takesBehaviors);
    footer_->setVisible(form.takesVariables);
}

void PropertiesPanel::askToAddBehavior() {
    const ObjectId id = shownObject_;
    const KindDescriptor* kind = askForBehavior(workspace_, window(), id);
    if (kind == nullptr)
        return;
    const std::optional<std::string> name = addChosenBehavior(workspace_, id, *kind);
    if (!name)
        return;
    // Every instance has just gained it, so setting it up is meant for every instance too.
    if (describeSelection().reach == Reach::Instances)
        reaches_[id] = Reach::Object;
    refresh();
    view_->scrollToRow("behavior." + *name);
}

void PropertiesPanel::askToAddVariable() {
    const auto ask =
        findById(workspace_.project().families, shownObject_) != nullptr ? askForFamilyVariable : addVariable;
    if (const auto name = ask(workspace_, this, nameOfHolder(workspace_.project(), shownObject_)))
        view_->scrollToRow("variable." + *name);
}

} // namespace topple
