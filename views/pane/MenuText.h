#pragma once

#include <QRegularExpression>

namespace gcnscope {

/// The words of a menu entry or a label: "&Open…" and "打开(&O)…" lose their mnemonics, and "&&" is "&"
/// again.
inline QString plainMenuText(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, R"(\1)");
}

} // namespace gcnscope
