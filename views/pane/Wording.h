#pragma once

#include "core/analysis/Links.h"

namespace gcnscope {

/// The words that several panes share. All results are plain text, except where a name says otherwise.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString title(Stage stage);
    /// What a stage is, in the words that follow its title.
    static QString description(Stage stage, Selector selector, bool countsGprs);
    /// The same in fewer words. Empty if the description is short enough.
    static QString shortDescription(Stage stage, Selector selector);
    static QString title(Selector selector);
    static QString title(InstructionClass instructionClass);
    static QString title(Severity severity);

    /// The R600 family has one file, of GPRs, which the model counts as VGPRs.
    static QString vgprs(int count, bool countsGprs = false);
    static QString agprs(int count);
    static QString sgprs(int count);
    static QString waves(double count);
    static QString instructions(int count);
    /// "12 VGPRs, 3 SGPRs", with AGPRs if there are any.
    static QString registers(Pressure pressure, bool countsGprs = false);

    /// Where a row comes from, or that it has no origin, as a sentence.
    static QString origin(const Unit &unit, const Kernel &kernel, Stage stage, int row);
    /// "line 12" for the source, and "math.h:12" for another file.
    static QString place(const Anchor &line);
    /// A diagnostic with no more of its place than the user needs. `line` is where it points.
    static QString brief(const Diagnostic &diagnostic, const Anchor &line);
    /// A diagnostic as a compiler prints it, in the user's language.
    static QString inFull(const Diagnostic &diagnostic);

    /// Rich text that shows `text` as it is, whatever markup it seems to have.
    static QString toolTip(const QString &text);
    /// For a menu, tab or button, where "&" would mark a mnemonic.
    static QString withoutMnemonics(QString text) { return text.replace('&', "&&"); }
};

} // namespace gcnscope
