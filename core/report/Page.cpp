#include "core/report/Page.h"

#include "core/analysis/FamilyTitle.h"
#include "core/analysis/Links.h"
#include "core/report/KernelSections.h"
#include "core/report/PageData.h"
#include "core/toolchain/CompilerCommands.h"
#include "core/workspace/Reproduce.h"
#include "core/workspace/ShortNames.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace gcnscope::report {
namespace {

class ReportPage
{
    Q_DECLARE_TR_FUNCTIONS(ReportPage)

public:
    explicit ReportPage(const Contents &contents)
        : m_contents(contents),
          m_result(contents.result()),
          m_source(m_result.request.source),
          m_otherFiles(otherFilesOf(m_result, contents.isReceived)),
          m_first(m_result.kernelOrFirst(contents.firstKernel))
    {}

    QByteArray make(const std::function<bool(double)> &progress) const
    {
        Html figures;
        Html analyses;
        Html data = sharedData(m_result, m_otherFiles);
        for (int index = 0; index < m_result.kernels.size(); ++index) {
            if (!progress(double(index) / double(m_result.kernels.size())))
                return {};
            const Kernel &kernel = m_result.kernels[index];
            const Attributes own{{"data-kernel", QString::number(index)},
                                 {"hidden", &kernel == m_first ? "" : "hidden"}};
            figures += tag("div", own, figuresOf(m_contents, kernel));
            analyses += tag("div", own + Attributes{{"class", "analysis"}}, analysisOf(m_contents, kernel));
            data += kernelData(m_result, index);
        }
        const Html kernels = m_result.kernels.size() > 1 ? kernelTableOf(m_contents) : Html();
        // With nothing compiled, the errors are the news.
        const Html main = m_first ? figures + listings() + analyses + kernels + problems() + settings()
                                  : problems() + listings() + settings();
        return document(topBar() + tag("main", main) + data).markup().toUtf8();
    }

private:
    QString fileName() const { return QFileInfo(m_source.path).fileName(); }

    static QString syntaxColors()
    {
        const auto stylesOf = [](const QString &theme) {
            const QByteArray json = resourceText(":/highlighting/themes/" + theme + ".theme").toUtf8();
            return QJsonDocument::fromJson(json).object().value("text-styles").toObject();
        };
        const QJsonObject light = stylesOf("light");
        const QJsonObject dark = stylesOf("dark");
        QString css;
        for (const QString &style : light.keys()) {
            css +=
                QString(".ds%1 { color: light-dark(%2, %3); }\n")
                    .arg(style, light[style]["text-color"].toString(), dark[style]["text-color"].toString());
        }
        return css;
    }

    Html document(const Html &body) const
    {
        QString script;
        for (const QString part : {"highlight", "listing", "report"})
            script += resourceText(":/report/" + part + ".js");
        // The browser then runs no other script, and fetches nothing.
        const QByteArray digest = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256);
        const QString policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
                               + QString::fromLatin1(digest.toBase64()) + "'";
        const Html head =
            Html::verbatim("<meta charset=\"utf-8\">"
                           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
                           "<meta name=\"generator\" content=\"gcnscope " GCNSCOPE_VERSION "\">"
                           "<meta http-equiv=\"Content-Security-Policy\" content=\""
                           + policy + "\">")
            + tag("title", tr("%1 – gcnscope report").arg(fileName()))
            + tag("style", Html::verbatim(resourceText(":/report/report.css") + syntaxColors()));
        //: The language of this translation, as HTML's lang attribute takes it: en, de, zh-CN.
        const QString language = tr("en");
        return Html::verbatim("<!DOCTYPE html>\n")
               + tag("html", {{"lang", language}},
                     tag("head", head)
                         + tag("body", body + tag("script", {{"type", "module"}}, Html::verbatim(script))));
    }

    Html topBar() const
    {
        Html bar = tag("h1", {{"title", m_source.path}}, fileName());
        if (m_first) {
            const QStringList names = shortNames(m_result.kernels);
            Html options;
            for (int index = 0; index < names.size(); ++index) {
                const Kernel &kernel = m_result.kernels[index];
                options += tag("option", {{"selected", &kernel == m_first ? "selected" : ""}},
                               kernel.state == Kernel::State::Failed ? tr("%1 (failed)").arg(names[index])
                                                                     : names[index]);
            }
            bar += tag("label", tag("span", tr("Kernel"))
                                    + tag("select", {{"id", "kernel"}, {"autocomplete", "off"}}, options));
        }
        bar += tag("p", describeTarget(m_result));
        if (const qsizetype count = std::ranges::count_if(
                m_result.diagnostics, [](const Diagnostic &each) { return each.severity != Severity::Note; }))
            bar += tag("a", {{"href", "#problems"}}, tr("Problems: %1").arg(count));
        return tag("header", bar + tag("button", {{"id", "theme"}}, tr("Light or dark")));
    }

    static QString describeTarget(const Compilation &result)
    {
        if (!result.unit)
            return result.request.settings.target;
        const Target &target = result.unit->target;
        QStringList parts = QStringList{familyTitle(target.processor.family), target.id()}
                            + target.processor.products.mid(0, 1)
                            + QStringList{"wave" + QString::number(target.waveSize)};
        if (!result.request.source.isCompiled()) {
            parts << (selectorOf(result) == Selector::GlobalIsel ? "GlobalISel" : "SelectionDAG")
                  << "-O" + QString::number(result.request.settings.optLevel);
        }
        return parts.join(" · ");
    }

    static Html codePane(const QString &id, const QString &title, const Html &aside)
    {
        const Html count =
            tag("output", {{"data-related", tr("related: %1")}, {"data-orphan", tr("no origin")}});
        return pane(id, title, aside + count,
                    tag("div", {{"class", "code"},
                                {"id", id},
                                {"tabindex", "0"},
                                {"role", "listbox"},
                                {"aria-label", title}}));
    }

    Html stagePane(Stage stage) const
    {
        const auto hasIt = [stage](const Kernel &kernel) { return kernel.stage(stage).listing != nullptr; };
        const auto hasFailed = [](const Kernel &kernel) { return kernel.state == Kernel::State::Failed; };
        // A format or a GPU that lacks a stage leaves its room to the others.
        if (std::ranges::none_of(m_result.kernels, hasIt)
            && (stage != Stage::Isa || std::ranges::none_of(m_result.kernels, hasFailed)))
            return {};
        const QString aside = stage == Stage::Ir    ? tr("as the back end receives it")
                              : stage == Stage::Isa ? tr("final ISA, with live VGPRs")
                              : isSideRun(stage, selectorOf(m_result))
                                  ? tr("from a GlobalISel run; the output is SelectionDAG's")
                                  : tr("after GlobalISel's legalizer");
        return codePane(stageName(stage), titleOf(stage), tag("small", aside));
    }

    static QString titleOf(Stage stage)
    {
        return stage == Stage::Ir    ? tr("LLVM IR")
               : stage == Stage::Isa ? tr("Scheduled output")
                                     : tr("Legalized MIR");
    }

    Html listings() const
    {
        Html inputs;
        if (m_source.isText())
            inputs += codePane("source", tr("Source"), tag("small", m_source.formatTitle()));
        if (!m_otherFiles.isEmpty()) {
            Html options;
            for (const auto &[index, file] : m_otherFiles.asKeyValueRange())
                options += tag("option", {{"value", QString::number(index)}, {"title", file.path}},
                               QFileInfo(file.path).fileName());
            const bool isIr = m_source.format == Format::Ir || m_source.format == Format::Bitcode;
            inputs += codePane("other", isIr ? tr("Original source") : tr("Included file"),
                               tag("select", {{"id", "file"}, {"aria-label", tr("File")}}, options));
        }
        // As in the window, a file of IR or MIR takes the place of the IR.
        const Html ir =
            m_source.format == Format::Ir || m_source.format == Format::Mir ? Html() : stagePane(Stage::Ir);
        const Html mir = stagePane(Stage::Legalized);
        // No column has more than two panes.
        const bool isFull = m_source.isText() && !m_otherFiles.isEmpty();
        Html columns;
        for (const Html &column :
             {isFull ? inputs : inputs + ir, isFull ? ir + mir : mir, stagePane(Stage::Isa)}) {
            if (!column.isEmpty())
                columns += tag("div", column);
        }
        Html absence;
        if (m_first && mir.isEmpty()) {
            absence = tag("p", {{"class", "absence"}},
                          tr("%1 is not available: %2")
                              .arg(titleOf(Stage::Legalized), m_first->stage(Stage::Legalized).absence));
        }
        return tag("noscript", tr("The listings and the choice of a kernel need JavaScript."))
               + (columns.isEmpty() ? columns : tag("div", {{"id", "listings"}}, columns)) + absence;
    }

    Html problems() const
    {
        const std::array kinds{tr("note"), tr("warning"), tr("error")};
        Html rows;
        for (const Diagnostic &diagnostic : m_result.diagnostics) {
            const auto &[file, line, column] = diagnostic.location;
            const Kernel *kernel = m_result.kernel(diagnostic.function);
            const QString place = line > 0 ? QFileInfo(file).fileName() + ':' + QString::number(line)
                                  : kernel ? shortName(kernel->function)
                                           : QFileInfo(file).fileName();
            const QString link = line > 0 && file == m_source.path ? "#select=source:" + QString::number(line)
                                 : kernel
                                     ? "#kernel=" + QString::number(kernel - m_result.kernels.constData())
                                     : QString();
            rows += tag("tr", tag("td", {{"class", severityName(diagnostic.severity)}},
                                  kinds[size_t(diagnostic.severity)])
                                  + tag("td", tag("a", {{"href", link}, {"title", file}}, place))
                                  + tag("td", diagnostic.message));
        }
        return rows.isEmpty()
                   ? rows
                   : pane("problems", tr("Problems"), {},
                          tag("div", {{"class", "table"}, {"id", "problems"}}, tag("table", rows)));
    }

    Html compilerCommandsOrReason() const
    {
        try {
            return tag("code", compilerCommands(m_result).trimmed());
        } catch (const Rejection &rejection) {
            return rejection.diagnostic().message;
        }
    }

    Html settings() const
    {
        Html rows;
        const auto add = [&rows](const QString &term, const Html &value) {
            if (!value.isEmpty())
                rows += tag("dt", term) + tag("dd", value);
        };
        add(tr("File"), m_source.path);
        add(tr("Target"), describeTarget(m_result));
        add(tr("Compiler flags"), m_result.request.settings.cflags);
        add(tr("Toolchain"), m_result.unit ? m_result.unit->toolchain : QString());
        add(tr("Made by"), tr("gcnscope %1 with LLVM %2").arg(GCNSCOPE_VERSION, m_contents.llvmVersion));
        for (const comparison::Side &side : m_contents.sides) {
            add(m_contents.sides.size() == 1 ? tr("Command") : tr("Command for %1").arg(side.title),
                tag("code", commandLineFor(side.result.request, side.launch)));
        }
        if (m_result.unit && !m_source.isCompiled())
            add("clang, llc", compilerCommandsOrReason());
        if (!m_contents.isSaved)
            add(tr("Note"),
                tr("The text that was compiled is not that of a saved file. To repeat the compile, "
                   "save it under the name in the command."));
        return pane("settings", tr("Settings"), {}, tag("dl", rows));
    }

    const Contents &m_contents;
    const Compilation &m_result;
    const Source &m_source;
    QMap<int, Source> m_otherFiles;
    const Kernel *m_first;
};

} // namespace

QByteArray pageOf(const Contents &contents, const std::function<bool(double)> &progress)
{
    return ReportPage(contents).make(progress);
}

} // namespace gcnscope::report
