#include "editor/variables/initial_value_field.h"

#include "editor/core/qt_text.h"
#include "editor/properties/typed_number.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace topple {

InitialValueField::InitialValueField(const QString& topic, const Data& initial, QWidget* parent)
    : QWidget(parent), type_(new QComboBox(parent)), text_(new QLineEdit(this)), flag_(new QComboBox(this)) {
    type_->setObjectName(topic + "-type");
    type_->addItems({tr("Number"), tr("Text"), tr("Yes or no")});
    type_->setCurrentIndex(initial.isFlag() ? YesOrNo : initial.isText() ? Text : Number);
    text_->setObjectName(topic + "-value");
    text_->setText(toQt(initial.isText() ? initial.text() : numberText(initial.number())));
    flag_->setObjectName(topic + "-flag");
    flag_->addItems({tr("No"), tr("Yes")});
    flag_->setCurrentIndex(initial.flag() ? 1 : 0);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->addWidget(text_);
    line->addWidget(flag_);
    showType();
    connect(text_, &QLineEdit::textChanged, this, &InitialValueField::changed);
    connect(type_, &QComboBox::currentIndexChanged, this, &InitialValueField::adaptToType);
}

std::optional<Data> InitialValueField::value() const {
    if (type_->currentIndex() == YesOrNo)
        return flag_->currentIndex() == 1;
    if (type_->currentIndex() == Text)
        return text_->text().toStdString();
    return typedNumber(text_->text());
}

QWidgetList InitialValueField::controls() const {
    return {type_, text_, flag_};
}

void InitialValueField::adaptToType() {
    if (type_->currentIndex() == Number && !typedNumber(text_->text()))
        text_->setText(QStringLiteral("0"));
    else if (type_->currentIndex() == Text && text_->text() == u"0")
        text_->clear();
    showType();
    emit changed();
}

void InitialValueField::showType() {
    text_->setVisible(type_->currentIndex() != YesOrNo);
    flag_->setVisible(type_->currentIndex() == YesOrNo);
}

} // namespace topple
