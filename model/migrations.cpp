#include "model/migrations.h"

#include "base/number_text.h"
#include "model/project.h"

namespace topple {

const Migrations& releasedMigrations() {
    static const Migrations migrations;
    static_assert(kFormatVersion == 1, "Add the step to the new format here, and freeze its files in tests/frozen/.");
    return migrations;
}

int formatOf(const Located& document, const Migrations& migrations) {
    FieldReader reader(document);
    const double version = reader.number("topple", 1);
    if (version < kFormatVersion - static_cast<int>(migrations.size()) || version != std::floor(version))
        reader.take("topple").rejectAsNot(TR("Files", "a format version, such as 1"));
    if (version > kFormatVersion)
        reader.take("topple").reject(
            {TR("Files",
                "This was saved by a newer Topple, in format {0}. This one reads up to format {1}: update Topple to open it."),
             numberText(version), std::to_string(kFormatVersion)});
    return static_cast<int>(version);
}

Data upgraded(const Located& document, Migration::Upgrade Migration::* kind, const Migrations& migrations) {
    const int stepsBehind = kFormatVersion - formatOf(document, migrations);
    Fields fields = document.data.fields();
    for (auto step = migrations.end() - stepsBehind; step != migrations.end(); ++step)
        if (const Migration::Upgrade upgrade = (*step).*kind)
            upgrade(fields);
    fields.set("topple", kFormatVersion);
    return fields;
}

} // namespace topple
