#include "core/toolchain/CompilerCommands.h"

#include "core/analysis/TargetChoice.h"
#include "core/model/MirText.h"
#include "core/model/Shell.h"
#include "core/toolchain/ClangCommand.h"
#include "core/toolchain/CompilationDatabase.h"
#include "core/toolchain/Flags.h"
#include "core/toolchain/Toolchain.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gcnscope {
namespace {

/// Commands that make some files, and then one pipeline. Those files lie in `VirtualFile::folder`, for which
/// the script has a temporary one.
class Script
{
public:
    /// Makes a file of the text, or of what `filter` prints for it. Gives its path.
    QString makeFile(const QString &name, const QByteArray &text, const QString &filter = "cat")
    {
        QString end = "EOF";
        while (text.contains(end.toUtf8()))
            end += '_';
        QString path = VirtualFile::folder + name;
        m_setUp << QString("%1 > %2 <<'%3'\n%4%3")
                       .arg(filter, quoted(path), end,
                            QString::fromUtf8(text.endsWith('\n') ? text : text + '\n'));
        return path;
    }

    void makeFile(const QString &name, const QList<QStringList> &pipeline)
    {
        m_setUp << joined(pipeline, " | ") + " > " + quoted(VirtualFile::folder + name);
    }

    /// Adds a command. The first one reads `input`, and the others what the one before them prints.
    void pipeTo(const QStringList &command, const QString &input)
    {
        m_pipeline << (m_pipeline.isEmpty() ? command + QStringList{input} : command);
    }

    QString text() const
    {
        const QStringList start = m_setUp.isEmpty() ? QStringList() : QStringList{"tmp=$(mktemp -d)"};
        return (start + m_setUp + QStringList{joined(m_pipeline, " |\n")}).join('\n') + '\n';
    }

private:
    static QString quoted(const QString &word)
    {
        const QString folder = VirtualFile::folder;
        return word.startsWith(folder) ? "\"$tmp\"/" + shellQuoted(word.mid(folder.size()))
                                       : shellQuoted(word);
    }

    static QString joined(const QList<QStringList> &pipeline, const QString &separator)
    {
        QStringList commands;
        for (QStringList words : pipeline) {
            std::ranges::transform(words, words.begin(), quoted);
            commands << words.join(' ');
        }
        return commands.join(separator);
    }

    QStringList m_setUp;
    QList<QStringList> m_pipeline;
};

class CompilerCommands
{
    Q_DECLARE_TR_FUNCTIONS(CompilerCommands)

public:
    explicit CompilerCommands(const Compilation &compilation)
        : m_compilation(compilation),
          m_source(compilation.request.source),
          m_settings(compilation.request.settings)
    {}

    QString write()
    {
        if (m_source.isCompiled())
            throw Rejection(tr("Assembly and compiled code go through neither clang nor llc."));
        if (!m_compilation.unit)
            throw Rejection(tr("There are no commands until the file compiles."));
        // Settings may be a stranger's, and some become part of a script for sed.
        checkBackEndSettings(m_settings, unit().target);
        findInput();
        if (m_source.format == Format::Mir)
            prepareMir();
        else if (m_source.format == Format::Ir || m_source.format == Format::Bitcode)
            prepareIr();
        else
            runClang();
        m_settings.startBefore = unit().startBefore;
        m_script.pipeTo(llcCommand(unit().target, m_settings) + m_readingOptions + QStringList{"-o", "-"},
                        m_input);
        return m_script.text();
    }

private:
    const Unit &unit() const { return *m_compilation.unit; }
    bool sourceHas(const QString &pattern) const
    {
        return QString::fromLatin1(m_source.content).contains(QRegularExpression(pattern));
    }

    /// The file, unless it differs from the text or is in an encoding that LLVM does not read.
    void findInput()
    {
        static const QMap<Format, QString> names{{Format::OpenCl, "input.cl"},
                                                 {Format::Hip, "input.hip"},
                                                 {Format::Ir, "input.ll"},
                                                 {Format::Mir, "input.mir"}};
        m_input = QFileInfo(m_source.path).absoluteFilePath();
        QFile file(m_input);
        QByteArray onDisk =
            QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (m_source.format == Format::OpenCl || m_source.format == Format::Hip)
            onDisk.replace("\r\n", "\n");
        if (onDisk == m_source.content)
            return;
        m_input = m_source.isText() ? m_script.makeFile(names[m_source.format], m_source.content)
                                    : m_script.makeFile("input.bc", m_source.content.toBase64(), "base64 -d");
    }

    void runClang()
    {
        const FrontEndJob job{m_source, m_settings};
        const QStringList flags = sortClangFlags(splitFlags(standaloneFlags(job)), {}, {}).flags;
        const Toolchain toolchain(m_settings.rocmPath, m_source.format, unit().target.processor);
        const ClangCommand clang = clangCommandFor(job, flags, unit().target, toolchain);
        for (const auto &[path, file] : clang.virtualFiles.asKeyValueRange()) {
            if (path != clang.prefixHeader)
                make(QFileInfo(path).fileName(), file);
        }

        QStringList command{"clang-22"};
        if (m_input.startsWith(VirtualFile::folder) && !unit().dependencies.isEmpty())
            command << "-iquote" << QFileInfo(m_source.path).absolutePath();
        command += clang.arguments;
        if (flags.indexOf(QRegularExpression("-g.*")) >= 0)
            command << "-g0";
        const bool hasKernel = std::ranges::any_of(unit().functions, &Function::isKernel);
        command << "-mllvm"
                << (hasKernel ? "-amdgpu-internalize-symbols" : "-amdgpu-internalize-symbols=false");
        // The order of a value's uses can change the code.
        command +=
            {"-fno-discard-value-names", "-Xclang", "-emit-llvm-uselists", "-c", "-emit-llvm", "-o", "-"};
        m_script.pipeTo(command, m_input);
        runOpt({});
    }

    void make(const QString &name, const VirtualFile &file)
    {
        const QString renaming = QString("s/%1/%2/g").arg(VirtualFile::oldMangling, VirtualFile::newMangling);
        if (file.kind == VirtualFile::Kind::OpenClLibrary)
            m_script.makeFile(name, {{"llvm-dis-22", "-o", "-", QString::fromUtf8(file.content)},
                                     {"sed", renaming},
                                     {"llvm-as-22"}});
        else
            m_script.makeFile(name, file.content, file.kind == VirtualFile::Kind::Ir ? "llvm-as-22" : "cat");
    }

    void prepareIr()
    {
        if (isAdapted())
            return m_script.pipeTo(QStringList{"gcnscope-cli", "compile", "--emit", "ir"}
                                       + m_settings.commandLineOptions(),
                                   m_input);
        supplyTriple();
        const bool mayHaveDebugInfo = !m_source.isText() || m_source.content.contains("FullDebug");
        runOpt(mayHaveDebugInfo ? QStringList{"-strip-debug"} : QStringList());
    }

    /// Whether the front end has fitted the IR to another GPU, or adopted Triton's kernels. No program of
    /// LLVM's does that.
    bool isAdapted() const
    {
        const auto tellsOfIt = [this](const Diagnostic &diagnostic) {
            return diagnostic.severity == Severity::Warning && diagnostic.function.isEmpty()
                   && diagnostic.location == Location{m_source.path};
        };
        const QString otherGpu = "\"target-cpu\"=\"(?!" + unit().target.processor.name + "\")";
        return std::ranges::any_of(m_compilation.diagnostics, tellsOfIt)
               || sourceHas(R"(nvvm\.annotations|ptx_kernel|)" + otherGpu)
               || (!m_source.isText() && !sourceHas("amdgcn-|r600-"));
    }

    void supplyTriple()
    {
        if (!m_source.isText() || sourceHas(R"((?m)^\s*target\s+triple\s*=\s*\x22\w)"))
            return;
        const bool needsPal = m_source.format == Format::Ir && !unit().target.processor.isR600()
                              && sourceHas(R"((?m)^\s*(define|declare)\b.*\bamdgpu_[pvgchle]s\b)");
        m_readingOptions << QString("-mtriple=")
                                + (needsPal ? "amdgcn-amd-amdpal" : unit().target.processor.triple());
    }

    /// What the settings become for a function, as names and values.
    QList<std::pair<QString, QString>> attributesOf(const Function &function) const
    {
        QList<std::pair<QString, QString>> attributes;
        if (function.isKernel && !m_settings.wavesPerEu.isEmpty())
            attributes.emplaceBack("amdgpu-waves-per-eu", m_settings.wavesPerEu.simplified().remove(' '));
        if (function.isKernel && m_settings.maxWorkgroupSize && !function.workgroupSizeFixed)
            attributes.emplaceBack("amdgpu-flat-work-group-size",
                                   "1," + QString::number(*m_settings.maxWorkgroupSize));
        return attributes;
    }

    /// llc has no options for those attributes.
    void runOpt(QStringList options)
    {
        QString table;
        for (const Function &function : unit().functions) {
            for (const auto &[name, value] : attributesOf(function))
                table += QString("%1,%2=%3\n").arg(function.name, name, value);
        }
        if (!table.isEmpty())
            options += {"-passes=forceattrs", "-forceattrs-csv-path",
                        m_script.makeFile("attributes.csv", table.toUtf8())};
        if (!options.isEmpty())
            m_script.pipeTo(QStringList{"opt-22"} + std::exchange(m_readingOptions, {}) + options, m_input);
    }

    void prepareMir()
    {
        m_settings.selector = unit().needsGlobalIsel ? Selector::GlobalIsel : Selector::SelectionDag;
        m_readingOptions = {"-x", "mir"};
        supplyTriple();
        QStringList edits = attributeEdits();
        if (parsableMir(m_source.content) != m_source.content)
            edits << R"(s/(implicit(-def)? (\w+ )*\$vcc)_lo\b/\1/g)";
        if (!edits.isEmpty())
            m_script.pipeTo({"sed", "-E", edits.join("; ")}, m_input);
    }

    /// opt does not read MIR, so sed adds the attributes: to a kernel's group, which would overrule those on
    /// its own line, or else to that line.
    QStringList attributeEdits() const
    {
        static const QRegularExpression group(R"(\) [^!]*?(#\d+) )");
        const QStringList lines = QString::fromUtf8(m_source.content).split('\n');
        QStringList edits;
        for (const Function &function : unit().functions) {
            QString added;
            for (const auto &[name, value] : attributesOf(function))
                added += QString(" \"%1\"=\"%2\"").arg(name, value);
            const QRegularExpression definition(R"(\s*define .*@\x22?)"
                                                + QRegularExpression::escape(function.name) + R"(\x22?\(.*)");
            const qsizetype line = added.isEmpty() ? -1 : lines.indexOf(definition);
            if (line < 0)
                continue;
            const QString id = group.match(lines[line]).captured(1);
            edits << (id.isEmpty() ? QString(R"(%1s/( !.*)? \{$/%2&/)").arg(line + 1).arg(added)
                                   : QString(R"(/^ *attributes %1 /s/ \}$/%2&/)").arg(id, added));
        }
        edits.removeDuplicates();
        return edits;
    }

    const Compilation &m_compilation;
    const Source &m_source;
    Settings m_settings;
    Script m_script;
    QString m_input;
    QStringList m_readingOptions; ///< For the first of LLVM's programs that reads the input.
};

} // namespace

QString compilerCommands(const Compilation &compilation)
{
    return CompilerCommands(compilation).write();
}

} // namespace gcnscope
