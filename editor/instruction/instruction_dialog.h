#pragma once

#include "base/result.h"
#include "editor/instruction/offers.h"

#include <QDialog>
#include <functional>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace topple {

class HeadingIndex;
class Note;
class OfferList;
class ParameterForm;
class Workspace;

struct InstructionRequest {
    SheetId sheet;
    EventPath path; // Of its event, which need not exist yet.
    bool isCondition = false;
    // Puts the instruction into a scratch copy of the sheet, so that a refusal comes while the dialog is still open.
    std::function<Status(Sheet& draft, const Instruction&)> tryOut;
    std::optional<Instruction> edited; // Nothing for a new one.
    // The same after making its event an OR block, which the dialog offers if that helps. Empty if it is no choice.
    std::function<Status(Sheet& draft, const Instruction&)> tryInOrBlock;
};

// Only asks. Nothing if it is canceled.
std::optional<Instruction> askForInstruction(Workspace& workspace, QWidget* parent, InstructionRequest request);

// Three steps: the object, its condition or action, and the parameters.
class InstructionDialog : public QDialog {
    Q_OBJECT

public:
    enum class Step { Object, Instruction, Parameters };

    InstructionDialog(Workspace& workspace, QWidget* parent, InstructionRequest request);
    ~InstructionDialog() override;

    Step step() const { return step_; }
    const Instruction& instruction() const { return instruction_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeButtons();
    void startAtEdited();

    void dropForm();
    void goTo(Step step);
    void advance();
    void goBack();
    void choose(const Offer& offer);
    Status tryOut(const Offer& offer) const;
    bool fitsOrBlock(const Offer& offer) const;
    bool isUsable(const Offer& offer);

    void fillList();
    void showHeader();
    void showButtons();
    void showState();
    void showHelp(const QString& callTip = {});

    const Sheet& sheet() const;
    Scope scope() const;

    Workspace& workspace_;
    InstructionRequest request_;
    Step step_ = Step::Object;
    Offer chosen_;
    Instruction instruction_;
    const InstructionDescriptor* descriptor_ = nullptr; // That of `instruction_`, if it has one.

    std::map<std::pair<InstructionRole, bool>, bool> usable_; // By the role and `needsFunction`.
    bool isOfferingOrBlock_ = false;                          // For the current offer, which was just refused.

    QLabel* picture_;
    QLabel* title_;
    QLabel* progress_;
    QLineEdit* search_;
    OfferList* list_;
    HeadingIndex* headings_;
    QScrollArea* formArea_;
    ParameterForm* form_ = nullptr; // Only at the third step.
    QLabel* help_;
    Note* refusal_;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* done_ = nullptr;
    QPushButton* orBlock_ = nullptr;
};

} // namespace topple
