#include "core/toolchain/Toolchain.h"

#include "core/analysis/TargetChoice.h"
#include "core/model/Diagnostic.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>

namespace gcnscope {
namespace {

/// The files that match a path with wildcards, highest version first.
QStringList expand(const QString &root, const QString &pattern)
{
    QCollator byVersion(QLocale::English);
    byVersion.setNumericMode(true);
    QStringList paths{root};
    for (const QString &part : pattern.split('/')) {
        QStringList deeper;
        for (const QString &path : std::as_const(paths)) {
            QStringList names = QDir(path).entryList({part});
            std::ranges::sort(names, [&](const QString &a, const QString &b) { return byVersion(b, a); });
            for (const QString &name : std::as_const(names))
                deeper << path + '/' + name;
        }
        paths = deeper;
    }
    return paths;
}

} // namespace

Toolchain::Toolchain(const QString &rocmPath, Format language, const Processor &processor)
{
    if (processor.isR600()) {
        findLibclc(language, processor);
        return;
    }
    const QString rocm = rocmPath.isEmpty() ? qEnvironmentVariable("ROCM_PATH") : rocmPath;
    findLibraries(rocm);
    if (language == Format::Hip)
        findHip(rocm);
}

QString Toolchain::description() const
{
    if (m_hipPrefix.isEmpty())
        return tr("Device libraries from %1.").arg(m_libraries);
    return tr("HIP %1 headers from %2/include, and device libraries from %3.")
        .arg(m_hipVersion.toString(), m_hipPrefix, m_libraries);
}

void Toolchain::findLibraries(const QString &rocm)
{
    // ROCm up to 6.3, later ROCm, Debian 13 and Debian 12.
    for (const char *folder : {"amdgcn", "lib/llvm/lib/clang/*/lib/amdgcn", "lib/llvm-*/lib/clang/*/amdgcn",
                               "lib/*-linux-gnu/amdgcn"}) {
        const QStringList found =
            expand(rocm.isEmpty() ? "/usr" : rocm, folder + QString("/bitcode/ocml.bc"));
        if (!found.isEmpty()) {
            m_libraries = QFileInfo(found.first()).path();
            return;
        }
    }
    throw Rejection(rocm.isEmpty() ? tr("AMD's device libraries are not installed. Install the package "
                                        "rocm-device-libs, or set ROCM_PATH.")
                                   : tr("The ROCm path %1 has no device libraries (amdgcn/bitcode/ocml.bc). "
                                        "Correct or unset ROCM_PATH.")
                                         .arg(rocm));
}

void Toolchain::findLibclc(Format language, const Processor &processor)
{
    if (processor.takesOnlyShaders())
        throw Rejection(whyOnlyShaders(processor.name));
    if (language == Format::Hip)
        throw Rejection(tr("HIP needs GCN or later, and %1 is of the R600 family.").arg(processor.name));
    const QStringList found = expand("/usr", "*/clc/" + processor.name + "-r600--.bc");
    if (found.isEmpty())
        throw Rejection(
            tr("OpenCL C for %1 needs libclc. Install the package libclc-22.").arg(processor.name));
    m_libraries = QFileInfo(found.first()).path();
}

void Toolchain::findHip(const QString &rocm)
{
    m_hipPrefix = rocm.isEmpty() ? "/usr" : rocm;
    QFile header(m_hipPrefix + "/include/hip/hip_version.h");
    if (!header.open(QIODevice::ReadOnly)) {
        throw Rejection(tr("There are no HIP headers in %1/include. Install the package libamdhip64-dev, or "
                           "set ROCM_PATH to an installed ROCm.")
                            .arg(m_hipPrefix));
    }
    QStringList numbers;
    for (const auto &match : QRegularExpression(R"(#define HIP_VERSION_(?:MAJOR|MINOR)\s+(\d+))")
                                 .globalMatch(QString::fromUtf8(header.readAll())))
        numbers << match.captured(1);
    m_hipVersion = QVersionNumber::fromString(numbers.join('.'));
}

} // namespace gcnscope
