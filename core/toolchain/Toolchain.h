#pragma once

#include "core/model/Source.h"
#include "core/model/Target.h"

#include <QVersionNumber>

namespace gcnscope {

/// Where the device libraries and HIP's headers are: in the ROCm that the settings or ROCM_PATH
/// name, else in the system's packages.
class Toolchain
{
    Q_DECLARE_TR_FUNCTIONS(Toolchain)

public:
    /// Throws a Rejection that names what is missing.
    Toolchain(const QString &rocmPath, Format language, const Processor &processor);

    /// The path of "ocml" and the like.
    QString library(const QString &name) const { return m_libraries + '/' + name + ".bc"; }
    /// The folder that holds include/hip.
    const QString &hipPrefix() const { return m_hipPrefix; }
    const QVersionNumber &hipVersion() const { return m_hipVersion; }
    QString description() const;

private:
    void findLibraries(const QString &rocm);
    void findLibclc(Format language, const Processor &processor);
    void findHip(const QString &rocm);

    QString m_libraries;
    QString m_hipPrefix;
    QVersionNumber m_hipVersion;
};

} // namespace gcnscope
