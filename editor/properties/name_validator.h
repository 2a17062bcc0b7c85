#pragma once

#include <QValidator>

namespace topple {

// For the name of an object or a variable, which cannot hold a space: one that is typed becomes an underscore.
class NameValidator final : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& cursor) const override {
        while (text.startsWith(u' ')) {
            text.remove(0, 1);
            cursor = std::max(0, cursor - 1);
        }
        text.replace(u' ', u'_');
        return Acceptable;
    }
};

} // namespace topple
