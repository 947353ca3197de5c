#pragma once

/// What LLVM's own tools make of an input. Nothing here uses the product's code.

#include <QMap>
#include <QStringList>

#include <optional>

namespace gcnscope::test {

/// One GPU of each family, oldest first.
QStringList gpuOfEachFamily();

struct Build {
    QString gpu{};
    int optLevel = 3;
    bool globalIsel = false;
    bool forcesWave64 = false;
    QStringList cflags{};

    QStringList llcOptions() const;
};

/// What clang-22 needs for OpenCL C, or for HIP on a wave64 GPU, but for the kind of output.
QStringList clangArguments(const QString &path, const Build &build);

/// OpenCL C through clang-22 with the device libraries, as bitcode. IR is returned as it is.
/// Unset if clang rejects the file.
std::optional<QByteArray> clangIr(const QString &path, const Build &build);

/// What llc-22 prints for one function.
struct LlcFunction {
    QString name{};
    QStringList instructions{}; ///< Without comments, and with 0 for the function's number in labels.
    QMap<QString, int> figures{}; ///< "NumVgprs", "VGPRs Spill" and so on, where they are numbers.
};

QList<LlcFunction> functionsInAssembly(const QByteArray &assembly);

/// Unset if llc fails.
std::optional<QList<LlcFunction>> llcFunctions(const QByteArray &ir, const QStringList &options);

/// Those in what llc-22 prints for the R600 family.
QStringList r600InstructionsIn(const QByteArray &assembly);

/// The size of each function's symbol in the object that llc-22 writes.
QMap<QString, int> llcCodeSizes(const QByteArray &ir, const QStringList &options);

/// A kernel's numbers in a code object's metadata, by keys such as "vgpr_count".
using NotedFigures = QMap<QString, int>;
/// What `llvm-readobj-22 --notes` prints, by kernel.
QMap<QString, NotedFigures> notedFigures(const QString &objectPath);

struct PrintedPressure {
    int sgprs = 0;
    int vgprs = 0; ///< The larger of the two vector files.
    QString text{};
};

/// amdgpu-print-rp on the MIR after si-form-memory-clauses, by function.
QMap<QString, QList<PrintedPressure>> llcPressure(const QByteArray &ir, const Build &build);

/// LLVM cannot parse its own wave32 MIR until the implicit `$vcc_lo` is `$vcc`.
QByteArray withWholeVcc(const QByteArray &mir);

QString withoutFunctionNumbers(QString instruction);

} // namespace gcnscope::test
