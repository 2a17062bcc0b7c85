#pragma once

#include "editor/properties/property_field.h"

class QPushButton;

namespace topple {

class ImageField : public PropertyField {
    Q_OBJECT

public:
    ImageField(Workspace& workspace, const FormRow& row);

    void showValue() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void importImage();

    Workspace& workspace_;
    QPushButton* button_;
    QToolButton* draw_ = nullptr;
    QToolButton* clear_ = nullptr;
};

struct ImageChoices {
    std::function<void(const std::string& path)> choose;
    std::function<void()> import;
};

// A menu of the project's images under the button, with an entry to import another. With none, it imports at once.
void offerImages(Workspace& workspace, QWidget& button, const ImageChoices& choices);

} // namespace topple
