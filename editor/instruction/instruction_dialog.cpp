#include "editor/instruction/instruction_dialog.h"

#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/instruction/heading_index.h"
#include "editor/instruction/offer_list.h"
#include "editor/instruction/parameter_form.h"
#include "editor/properties/note.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace topple {

std::optional<Instruction> askForInstruction(Workspace& workspace, QWidget* parent, InstructionRequest request) {
    // Keys typed before the dialog has the focus still reach the sheet, and each would open another.
    const bool isOpen = dynamic_cast<InstructionDialog*>(QApplication::activeModalWidget()) != nullptr;
    if (isOpen || findById(workspace.project().sheets, request.sheet) == nullptr)
        return std::nullopt;
    InstructionDialog dialog(workspace, parent, std::move(request));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.instruction()) : std::nullopt;
}

InstructionDialog::InstructionDialog(Workspace& workspace, QWidget* parent, InstructionRequest request)
    : QDialog(parent),
      workspace_(workspace),
      request_(std::move(request)),
      instruction_(request_.edited.value_or(Instruction{InstructionId::random()})),
      picture_(new QLabel),
      title_(new QLabel),
      progress_(new QLabel),
      search_(new QLineEdit),
      list_(new OfferList(workspace, [this](const Offer& offer) { return isUsable(offer); })),
      headings_(new HeadingIndex(*list_)),
      formArea_(new QScrollArea),
      help_(new QLabel),
      refusal_(new Note(Note::Tone::Fault)) {
    setObjectName(QStringLiteral("instruction-dialog"));
    if (request_.edited)
        setWindowTitle(request_.isCondition ? tr("Edit condition") : tr("Edit action"));
    else
        setWindowTitle(request_.isCondition ? tr("Add condition") : tr("Add action"));
    search_->setObjectName(QStringLiteral("instruction.search"));
    search_->addAction(namedIcon(QStringLiteral("search"), theme().mutedText), QLineEdit::LeadingPosition);
    search_->setAccessibleName(tr("Search"));
    search_->installEventFilter(this);
    formArea_->setWidgetResizable(true);
    formArea_->setFrameShape(QFrame::NoFrame);
    formArea_->setFocusPolicy(Qt::NoFocus);
    help_->setObjectName(QStringLiteral("instruction.help"));
    help_->setTextFormat(Qt::RichText);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setForegroundRole(QPalette::PlaceholderText);
    // Always as high, so that the list does not jump between the two clicks of a double click.
    help_->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    refusal_->setObjectName(QStringLiteral("instruction.refusal"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addWidget(search_);
    auto* middle = new QHBoxLayout;
    middle->addWidget(headings_);
    middle->addWidget(list_, 1);
    middle->addWidget(formArea_, 1);
    column->addLayout(middle, 1);
    column->addWidget(help_);
    column->addLayout(makeButtons());
    resize(940, 620);

    connect(search_, &QLineEdit::textEdited, this, &InstructionDialog::fillList);
    connect(list_, &OfferList::currentRowChanged, this, &InstructionDialog::showState);
    connect(list_, &OfferList::doubleClicked, this, &InstructionDialog::advance);
    startAtEdited();
}

InstructionDialog::~InstructionDialog() {
    list_->disconnect(this);
    dropForm();
}

// A field that loses the keyboard signals to the form and the dialog, so that must happen while both are whole.
void InstructionDialog::dropForm() {
    if (form_ != nullptr)
        form_->hide();
    delete std::exchange(form_, nullptr);
}

QLayout* InstructionDialog::makeHeader() {
    picture_->setFixedSize(28, 28);
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.25);
    title_->setObjectName(QStringLiteral("instruction.title"));
    title_->setFont(large);
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setMinimumHeight(picture_->height());
    progress_->setTextFormat(Qt::RichText);
    auto* line = new QHBoxLayout;
    line->addWidget(picture_);
    line->addWidget(title_, 1);
    line->addWidget(progress_);
    return line;
}

QLayout* InstructionDialog::makeButtons() {
    auto* line = new QHBoxLayout;
    line->addWidget(refusal_, 1);
    const auto add = [&](const char* name, const QString& text, void (InstructionDialog::*act)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(QString::fromLatin1(name));
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    add("instruction.cancel", tr("Cancel"), &InstructionDialog::reject);
    back_ = add("instruction.back", tr("Back"), &InstructionDialog::goBack);
    back_->setShortcut(Qt::ALT | Qt::Key_Left);
    next_ = add("instruction.next", tr("Next"), &InstructionDialog::advance);
    done_ = add("instruction.done", tr("Done"), &InstructionDialog::advance);
    orBlock_ = add("instruction.or-block", tr("Make it an OR block"), &InstructionDialog::advance);
    return line;
}

void InstructionDialog::startAtEdited() {
    const ObjectSymbol* object = findNamed(workspace_.symbols().objects, instruction_.object);
    if (!request_.edited || object == nullptr || object->kind == nullptr) {
        goTo(Step::Object);
        return;
    }
    const BehaviorSymbol* behavior = findNamed(object->behaviors, instruction_.behavior);
    descriptor_ = descriptorOf(instruction_, request_.isCondition, workspace_.symbols());
    chosen_ = {object->name, behavior != nullptr ? behavior->name : std::string(), descriptor_};
    if (descriptor_ != nullptr)
        instruction_ = instructionFor(chosen_, instruction_, descriptor_);
    goTo(descriptor_ != nullptr && !descriptor_->parameters.empty() ? Step::Parameters : Step::Instruction);
}

const Sheet& InstructionDialog::sheet() const {
    return *findById(workspace_.project().sheets, request_.sheet);
}

Scope InstructionDialog::scope() const {
    Scope scope = scopeAt(workspace_.symbols(), sheet(), request_.path);
    scope.self = findNamed(workspace_.symbols().objects, chosen_.object);
    return scope;
}

void InstructionDialog::goTo(Step step) {
    dropForm();
    step_ = step;
    const bool isForm = step == Step::Parameters;
    search_->clear();
    search_->setVisible(!isForm);
    list_->setVisible(!isForm);
    formArea_->setVisible(isForm);
    if (isForm) {
        headings_->hide();
        form_ = new ParameterForm(workspace_, instruction_, *descriptor_, [this] { return scope(); });
        formArea_->setWidget(form_);
        connect(form_, &ParameterForm::checked, this, &InstructionDialog::showState);
        connect(form_, &ParameterForm::callTipChanged, this, &InstructionDialog::showHelp);
        showHelp();
        form_->takeKeyboard();
    } else {
        fillList();
        search_->setFocus();
    }
    showHeader();
    showState();
}

void InstructionDialog::advance() {
    if (form_ == nullptr) {
        if (const std::optional<Offer> offer = list_->currentOffer())
            choose(*offer);
    } else if (form_->hasError()) {
        form_->takeKeyboard();
    } else {
        instruction_ = form_->instruction();
        accept();
    }
}

void InstructionDialog::goBack() {
    if (form_ != nullptr)
        instruction_ = form_->instruction();
    goTo(step_ == Step::Parameters ? Step::Instruction : Step::Object);
}

void InstructionDialog::choose(const Offer& offer) {
    if (offer.descriptor == nullptr) {
        chosen_.object = offer.object;
        goTo(Step::Instruction);
        return;
    }
    // No rule looks at parameters, so the refusal can come before they are typed.
    if (const Status allowed = tryOut(offer); !allowed && !isOfferingOrBlock_) {
        isOfferingOrBlock_ = fitsOrBlock(offer);
        refusal_->setTone(isOfferingOrBlock_ ? Note::Tone::Plain : Note::Tone::Fault);
        refusal_->setText(isOfferingOrBlock_ ? tr("This event has a trigger already. An OR block can have several: it "
                                                  "runs when any one of its conditions is true.")
                                             : translated(allowed.error()));
        showButtons();
        return;
    }
    chosen_ = offer;
    instruction_ = instructionFor(offer, instruction_, descriptor_);
    descriptor_ = offer.descriptor;
    if (descriptor_->parameters.empty())
        accept();
    else
        goTo(Step::Parameters);
}

Status InstructionDialog::tryOut(const Offer& offer) const {
    Sheet scratch = sheet();
    return request_.tryOut(scratch, instructionFor(offer, instruction_, descriptor_));
}

bool InstructionDialog::fitsOrBlock(const Offer& offer) const {
    if (!request_.tryInOrBlock || !offer.descriptor->looksLikeTrigger())
        return false;
    Sheet scratch = sheet();
    return request_.tryInOrBlock(scratch, instructionFor(offer, instruction_, descriptor_)).has_value();
}

bool InstructionDialog::isUsable(const Offer& offer) {
    const auto [known, isNew] = usable_.try_emplace({offer.descriptor->role, offer.descriptor->needsFunction});
    if (isNew)
        known->second = tryOut(offer).has_value() || fitsOrBlock(offer);
    return known->second;
}

void InstructionDialog::fillList() {
    const Symbols& symbols = workspace_.symbols();
    if (!search_->text().trimmed().isEmpty()) {
        list_->showMatches(searchOffers(symbols, request_.isCondition, search_->text(),
                                        step_ == Step::Instruction ? chosen_.object : std::string(),
                                        [this](const Offer& offer) { return isUsable(offer); }));
    } else if (step_ == Step::Object) {
        list_->showObjects(objectOffers(symbols, request_.isCondition));
        list_->setCurrentOffer({chosen_.object});
    } else {
        list_->showByHeading(instructionOffers(*findNamed(symbols.objects, chosen_.object), request_.isCondition));
        list_->setCurrentOffer(chosen_);
    }
    headings_->refresh();
    showState();
}

void InstructionDialog::showHeader() {
    const QString object = toQt(chosen_.object);
    picture_->setVisible(step_ != Step::Object);
    if (step_ == Step::Object) {
        title_->setText(request_.isCondition ? tr("Which object is the condition about?")
                                             : tr("Which object is the action for?"));
        search_->setPlaceholderText(request_.isCondition
                                        ? tr("Search all objects and conditions, such as “key pressed”")
                                        : tr("Search all objects and actions, such as “set position”"));
    } else {
        picture_->setPixmap(objectIcon(workspace_, chosen_.object).pixmap(picture_->size(), devicePixelRatioF()));
        title_->setText(step_ == Step::Parameters ? QStringLiteral("%1 · %2").arg(object, translated(descriptor_->name))
                                                  : object);
        search_->setPlaceholderText(request_.isCondition ? tr("Search conditions") : tr("Search actions"));
    }
    QStringList steps{tr("1 Object"), request_.isCondition ? tr("2 Condition") : tr("2 Action"), tr("3 Values")};
    QString& current = steps[static_cast<int>(step_)];
    current = QStringLiteral("<b style='color:%1'>%2</b>").arg(theme().accent.name(), current);
    progress_->setText(QStringLiteral("<span style='color:%1'>%2</span>")
                           .arg(theme().mutedText.name(), steps.join(QStringLiteral(" &nbsp;›&nbsp; "))));
}

void InstructionDialog::showButtons() {
    const std::optional<Offer> offer = list_->currentOffer();
    const bool isLastStep =
        form_ != nullptr || (offer && offer->descriptor != nullptr && offer->descriptor->parameters.empty());
    back_->setEnabled(step_ != Step::Object);
    orBlock_->setVisible(isOfferingOrBlock_);
    next_->setVisible(!isLastStep && !isOfferingOrBlock_);
    next_->setEnabled(offer.has_value());
    done_->setVisible(isLastStep && !isOfferingOrBlock_);
    done_->setEnabled(form_ == nullptr || !form_->hasError());
    QPushButton* onward = isLastStep ? done_ : next_;
    (isOfferingOrBlock_ ? orBlock_ : onward)->setDefault(true);
}

void InstructionDialog::showState() {
    isOfferingOrBlock_ = false;
    showButtons();
    refusal_->clear();
    if (form_ == nullptr)
        showHelp();
}

void InstructionDialog::showHelp(const QString& callTip) {
    const std::optional<Offer> offer = step_ == Step::Parameters ? chosen_ : list_->currentOffer();
    const ObjectSymbol* object = offer ? findNamed(workspace_.symbols().objects, offer->object) : nullptr;
    if (!callTip.isEmpty())
        help_->setText(QStringLiteral("<span style='color:%1'>%2</span>").arg(theme().text.name(), callTip));
    else if (object == nullptr)
        help_->clear();
    else
        help_->setText(
            translated(offer->descriptor != nullptr ? offer->descriptor->help : object->kind->help).toHtmlEscaped());
}

bool InstructionDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != search_ || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    const bool isVertical =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (!isVertical && !(search_->text().isEmpty() && (key == Qt::Key_Left || key == Qt::Key_Right)))
        return false;
    QKeyEvent forwarded(QEvent::KeyPress, key, Qt::NoModifier);
    // Straight to the list: what it does not use must not travel on to the dialog, which would move the keyboard.
    static_cast<QObject*>(list_)->event(&forwarded);
    return true;
}

void InstructionDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
        return;
    }
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (button != nullptr && button->parentWidget() == this)
        button->click();
    else
        advance();
}

} // namespace topple
