#include "tests/support/Oracle.h"

#include "tests/support/Programs.h"

#include <QRegularExpression>

namespace gcnscope::test {
namespace {

QString deviceLibrary(const QString &name)
{
    static const QString folder = [] {
        const QByteArray files = run("dpkg-query", {"-S", "*/amdgcn/bitcode/ocml.bc"}).out;
        return QFileInfo(QString::fromUtf8(files).section('\n', 0, 0).section(": ", 1)).path();
    }();
    return folder + '/' + name + ".bc";
}

QString controlFile(const Build &build)
{
    const QString digits = build.gpu.mid(3);
    const int major = digits.chopped(2).toInt();
    const int version =
        major * 1000 + digits.right(2).left(1).toInt() * 100 + digits.right(1).toInt(nullptr, 16);
    const QList<std::pair<QString, QString>> constants{
        {"ISA_version", "i32 " + QString::number(version)},
        {"ABI_version", "i32 600"},
        {"wavefrontsize64", major < 10 || build.forcesWave64 ? "i8 1" : "i8 0"},
        {"unsafe_math_opt", "i8 0"},
        {"finite_only_opt", "i8 0"},
        {"correctly_rounded_sqrt32", "i8 0"},
        {"daz_opt", major < 9 && build.gpu != "gfx801" ? "i8 1" : "i8 0"},
    };
    QString ir = "target triple = \"amdgcn-amd-amdhsa\"\n";
    for (const auto &[name, value] : constants)
        ir += QString("@__oclc_%1 = linkonce_odr protected addrspace(4) constant %2\n").arg(name, value);
    return writeFile("control.bc", outputOf("llvm-as-22", {"-o", "-"}, ir.toUtf8()));
}

void readRemarks(const QByteArray &remarks, QList<LlcFunction> &functions)
{
    static const QRegularExpression remark(R"(: +([A-Za-z ]+): (\S+)$)", QRegularExpression::MultilineOption);
    auto function = functions.end();
    for (const auto &match : remark.globalMatch(QString::fromUtf8(remarks))) {
        if (match.captured(1) == "Function Name")
            function = std::ranges::find(functions, match.captured(2), &LlcFunction::name);
        else if (function != functions.end() && match.captured(1).endsWith("Spill"))
            function->figures[match.captured(1)] = match.captured(2).toInt();
    }
}

} // namespace

QStringList gpuOfEachFamily()
{
    return {"gfx600", "gfx700",  "gfx803",  "gfx906",  "gfx908",  "gfx90a",  "gfx942",
            "gfx950", "gfx1010", "gfx1030", "gfx1100", "gfx1150", "gfx1201", "gfx1250"};
}

QStringList Build::llcOptions() const
{
    QStringList options{"-O" + QString::number(optLevel), "-mcpu=" + gpu};
    if (globalIsel)
        options << "-global-isel";
    if (forcesWave64)
        options << "-mattr=+wavefrontsize64";
    return options;
}

QStringList clangArguments(const QString &path, const Build &build)
{
    const bool isHip = path.endsWith(".hip");
    QStringList arguments{"-O" + QString::number(build.optLevel), "-nogpulib", "-w", "-mllvm",
                          "-amdgpu-internalize-symbols"};
    if (isHip) {
        arguments << "-xhip" << "--offload-arch=" + build.gpu << "--cuda-device-only" << "--rocm-path=/usr"
                  << "--hip-version=5.2" << "-D__AMDGCN_WAVEFRONT_SIZE=64";
    } else {
        arguments << "-xcl" << "-cl-std=CL1.2" << "--target=amdgcn-amd-amdhsa" << "-mcpu=" + build.gpu;
    }
    for (const QString &library : {deviceLibrary(isHip ? "hip" : "opencl"), deviceLibrary("ocml"),
                                   deviceLibrary("ockl"), controlFile(build)})
        arguments << "-Xclang" << "-mlink-builtin-bitcode" << "-Xclang" << library;
    if (build.forcesWave64)
        arguments << "-mwavefrontsize64";
    return arguments + build.cflags + QStringList{path, "-o", "-"};
}

std::optional<QByteArray> clangIr(const QString &path, const Build &build)
{
    if (!path.endsWith(".cl"))
        return readFile(path);
    const Run clang = run("clang-22", clangArguments(path, build) + QStringList{"-emit-llvm", "-c"});
    return clang.status == 0 ? std::optional(clang.out) : std::nullopt;
}

QList<LlcFunction> functionsInAssembly(const QByteArray &assembly)
{
    static const QRegularExpression begin(R"(^\t\.type\t(.*),@function)");
    static const QRegularExpression instruction(R"(^\t([a-z][^;]*?)\s*(;.*)?$)");
    static const QRegularExpression figure(R"(^; (\w+): (\d+)( bytes.*)?$)");
    QList<LlcFunction> functions;
    for (const QString &line : QString::fromUtf8(assembly).split('\n')) {
        if (const auto name = begin.match(line); name.hasMatch())
            functions << LlcFunction{name.captured(1)};
        else if (const auto code = instruction.match(line); code.hasMatch() && !functions.isEmpty())
            functions.last().instructions << withoutFunctionNumbers(code.captured(1));
        else if (const auto number = figure.match(line); number.hasMatch())
            functions.last().figures[number.captured(1)] = number.captured(2).toInt();
    }
    return functions;
}

std::optional<QList<LlcFunction>> llcFunctions(const QByteArray &ir, const QStringList &options)
{
    const Run llc = run("llc-22", options + QStringList{"-pass-remarks-analysis=kernel-resource-usage"}, ir);
    if (llc.status != 0)
        return std::nullopt;
    QList<LlcFunction> functions = functionsInAssembly(llc.out);
    readRemarks(llc.err, functions);
    return functions;
}

QMap<QString, int> llcCodeSizes(const QByteArray &ir, const QStringList &options)
{
    const QByteArray object = outputOf("llc-22", options + QStringList{"-filetype=obj"}, ir);
    static const QRegularExpression symbol(R"((\d+) FUNC .* (\S+)$)", QRegularExpression::MultilineOption);
    QMap<QString, int> sizes;
    for (const auto &match :
         symbol.globalMatch(QString::fromUtf8(outputOf("llvm-readelf-22", {"-s", "-"}, object))))
        sizes[match.captured(2)] = match.captured(1).toInt();
    return sizes;
}

QMap<QString, QList<PrintedPressure>> llcPressure(const QByteArray &ir, const Build &build)
{
    const QByteArray mir =
        outputOf("llc-22", build.llcOptions() + QStringList{"-stop-after=si-form-memory-clauses"}, ir);
    const Run llc =
        run("llc-22", {"-mcpu=" + build.gpu, "-x", "mir", "-run-pass=amdgpu-print-rp", "-o", "/dev/null"},
            withWholeVcc(mir));

    static const QRegularExpression entry(R"(^name: (.*)$|^ +(\d+) +(\d+) +(\S.*)$)",
                                          QRegularExpression::MultilineOption);
    QMap<QString, QList<PrintedPressure>> pressure;
    QString function;
    for (const auto &match : entry.globalMatch(QString::fromUtf8(llc.err))) {
        if (match.hasCaptured(1))
            function = match.captured(1);
        else
            pressure[function] << PrintedPressure{match.captured(2).toInt(), match.captured(3).toInt(),
                                                  match.captured(4)};
    }
    return pressure;
}

QMap<QString, NotedFigures> notedFigures(const QString &objectPath)
{
    static const QRegularExpression key(R"(^  [- ] \.(\w+): *(\S+)$)", QRegularExpression::MultilineOption);
    QMap<QString, NotedFigures> kernels;
    for (const QString &kernel : QString::fromUtf8(outputOf("llvm-readobj-22", {"--notes", objectPath}))
                                     .split(QRegularExpression("\n(?=  - \\.)"))
                                     .mid(1)) {
        NotedFigures figures;
        QString name;
        for (const auto &match : key.globalMatch(kernel)) {
            figures[match.captured(1)] = match.captured(2).toInt();
            if (match.captured(1) == "name")
                name = match.captured(2);
        }
        kernels[name] = figures;
    }
    return kernels;
}

/// Opcodes are in capitals, which directives, literals and "ALU clause starting at" are not throughout.
QStringList r600InstructionsIn(const QByteArray &assembly)
{
    static const QRegularExpression instruction(R"(^\t *([A-Z][A-Z_0-9]+\b(?! clause).*?)\s*$)",
                                                QRegularExpression::MultilineOption);
    QStringList instructions;
    for (const auto &match : instruction.globalMatch(QString::fromUtf8(assembly)))
        instructions << match.captured(1);
    return instructions;
}

QByteArray withWholeVcc(const QByteArray &mir)
{
    return QString::fromUtf8(mir)
        .replace(QRegularExpression(R"((implicit(-def)? (\w+ )*\$vcc)_lo)"), "\\1")
        .toUtf8();
}

QString withoutFunctionNumbers(QString instruction)
{
    static const QRegularExpression label(R"(\.LBB\d+_)");
    static const QRegularExpression temporary(R"(\.L(post_getpc|tmp)\d+)");
    return instruction.replace(label, ".LBB0_").replace(temporary, ".L\\1");
}

} // namespace gcnscope::test
