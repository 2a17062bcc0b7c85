#include "editor/properties/subject_header.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/properties/note.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace topple {
namespace {

// One half of a two-way switch. The chosen half is filled, whatever the style does with checked buttons.
class SwitchHalf : public QPushButton {
public:
    SwitchHalf() {
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().text) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() ? QBrush(theme().accent) : QBrush());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(isChecked() ? QColor(Qt::white) : theme().text);
        painter.drawText(rect(), Qt::AlignCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width() - 8));
    }
};

} // namespace

SubjectHeader::SubjectHeader(Workspace& workspace)
    : workspace_(workspace),
      iconPlace_(new QWidget),
      title_(new Note(Note::Tone::Plain)),
      subtitle_(new Note(Note::Tone::Hint)),
      switch_(new QWidget) {
    iconPlace_->setFixedSize(30, 30);
    title_->setObjectName("subject-title");
    subtitle_->setObjectName("subject-subtitle");
    QFont bold;
    bold.setBold(true);
    title_->setFont(bold);
    auto* halves = new QHBoxLayout(switch_);
    halves->setContentsMargins(2, 2, 2, 2);
    halves->setSpacing(0);
    instancesButton_ = addReachButton("reach-instances", Reach::Instances);
    objectButton_ = addReachButton("reach-object", Reach::Object);
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(title_);
    names->addWidget(subtitle_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 10, 9);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(8);
    grid->addWidget(iconPlace_, 0, 0);
    grid->addLayout(names, 0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(switch_, 1, 0, 1, 2);
}

QPushButton* SubjectHeader::addReachButton(const char* name, Reach reach) {
    auto* button = new SwitchHalf;
    button->setObjectName(name);
    switch_->layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, reach] { emit reachChosen(reach); });
    return button;
}

void SubjectHeader::showForm(const Form& form) {
    showIcon(form);
    title_->setText(form.title);
    switch_->setVisible(form.reach.has_value());
    update();
    if (!form.reach) {
        subtitle_->setText(form.subtitle);
        return;
    }
    const bool isOne = form.instanceCount == 1;
    subtitle_->setText(form.reach == Reach::Object ? tr("Editing the object")
                       : isOne                     ? tr("Editing one instance")
                                                   : tr("Editing %1 instances").arg(form.instanceCount));
    instancesButton_->setText(isOne ? tr("This instance") : tr("These %1").arg(form.instanceCount));
    instancesButton_->setToolTip(tr("Changes apply only to what is selected."));
    objectButton_->setText(tr("All %1").arg(withoutMnemonics(form.title)));
    objectButton_->setToolTip(
        plainTip(tr("Changes apply to every %1, and to those that you add later.").arg(form.title)));
    (form.reach == Reach::Object ? objectButton_ : instancesButton_)->setChecked(true);
}

void SubjectHeader::showIcon(const Form& form) {
    const ObjectType* object = findById(workspace_.project().objects, form.object);
    const Shared<ProjectFiles>& files = workspace_.project().files;
    if (object == nullptr) {
        icon_ = form.icon != nullptr ? namedIcon(form.icon) : QIcon();
        pictured_.reset();
    } else if (!pictured_ || pictured_->first != *object || !pictured_->second.sharesWith(files)) {
        icon_ = objectIcon(workspace_, object->name);
        pictured_ = {*object, files};
    }
}

void SubjectHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int inset = pictured_ ? 0 : 3;
    icon_.paint(&painter, iconPlace_->geometry().adjusted(inset, inset, -inset, -inset));
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
    if (switch_->isHidden())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(switch_->geometry(), 6, 6);
}

} // namespace topple
