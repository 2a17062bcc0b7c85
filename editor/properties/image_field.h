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
    void offerImages();
    void importImage();
    QIcon thumbnail(const std::string& path);

    Workspace& workspace_;
    QPushButton* button_;
    QToolButton* clear_ = nullptr;
};

} // namespace topple
