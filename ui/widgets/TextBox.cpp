#include "ui/widgets/TextBox.h"

#include "ui/widgets/Layouts.h"

#include <QFontDatabase>

namespace debrief::ui {

QPlainTextEdit* makeTextBox(const QString& objectName, const QString& accessibleName, int lines)
{
    auto* box = named(new QPlainTextEdit, objectName, accessibleName);
    QFont font = fontOf(Type::Caption);
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace);
    box->setFont(font);
    box->setReadOnly(true);
    box->setTabChangesFocus(true);
    // The style sheet's least height would override a fixed one.
    box->setStyleSheet(QStringLiteral("QPlainTextEdit { min-height: %1px; max-height: %1px; }")
                           .arg(lines * QFontMetrics(font).lineSpacing() + space::m));
    return box;
}

} // namespace debrief::ui
