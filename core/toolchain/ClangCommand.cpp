#include "core/toolchain/ClangCommand.h"

#include "core/toolchain/Flags.h"
#include "core/toolchain/Toolchain.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

// HIP 5's hip_fp16.h calls these two, which clang no longer has.
constexpr auto oldHipFixes = "#define __llvm_amdgcn_rcp_f16(x) ((_Float16)1 / (x))\n"
                             "#define __llvm_amdgcn_rcp_2f16(x) ((_Float16)1 / static_cast<_Float16_2>(x))\n";

/// The libraries' own such files stop at the GPUs of their day.
QByteArray controlLibrary(const Target &target, Format language, const QStringList &cflags)
{
    const auto given = [&](std::initializer_list<const char *> flags) {
        return std::ranges::any_of(flags, [&](const char *flag) { return cflags.contains(flag); });
    };
    const bool isFast = given({"-cl-fast-relaxed-math", "-ffast-math"});
    const bool denormalsAreSlow = target.processor.generation < 9 && target.processor.name != "gfx801";
    const bool roundsSqrt = language == Format::Hip ? !given({"-fno-hip-fp32-correctly-rounded-divide-sqrt"})
                                                    : given({"-cl-fp32-correctly-rounded-divide-sqrt"});

    QString text = "target triple = \"amdgcn-amd-amdhsa\"\n";
    const auto define = [&](const char *name, int bits, int value) {
        text += QString("@__oclc_%1 = linkonce_odr protected addrspace(4) constant i%2 %3\n")
                    .arg(name)
                    .arg(bits)
                    .arg(value);
    };
    define("ISA_version", 32, target.processor.isaVersion);
    define("ABI_version", 32, 600);
    define("wavefrontsize64", 8, target.waveSize == 64);
    define("unsafe_math_opt", 8,
           isFast || given({"-cl-unsafe-math-optimizations", "-funsafe-math-optimizations"}));
    define("finite_only_opt", 8, isFast || given({"-cl-finite-math-only", "-ffinite-math-only"}));
    define("correctly_rounded_sqrt32", 8, roundsSqrt);
    define("daz_opt", 8,
           given({"-cl-denorms-are-zero", "-fgpu-flush-denormals-to-zero"})
               || (denormalsAreSlow && language == Format::OpenCl));
    return text.toUtf8();
}

/// 120, 200 or 300.
int openClVersion(const QStringList &cflags)
{
    static const QRegularExpression standard(R"(^-(cl-)?std=cl(\+\+|c\+\+)?(\d\.\d|\d{4})?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const qsizetype last = cflags.lastIndexOf(standard);
    if (last < 0)
        return 120;
    const QRegularExpressionMatch match = standard.match(cflags[last]);
    if (match.hasCaptured(2))
        return match.captured(3) == "2021" ? 300 : 200;
    return match.hasCaptured(3) ? match.captured(3).remove('.').toInt() * 10 : 100;
}

class CommandBuilder
{
public:
    CommandBuilder(const FrontEndJob &job, const QStringList &flags, const Target &target,
                   const Toolchain &toolchain)
        : m_job(job), m_target(target), m_toolchain(toolchain), m_cflags(flags)
    {}

    ClangCommand build()
    {
        add({"-O" + QString::number(m_job.settings.optLevel), "-nogpulib", "-Wno-linker-warnings"});
        if (m_job.source.format == Format::Hip)
            addHip();
        else
            addOpenCl();
        if (m_target.processor.isR600()) {
            link(m_toolchain.library(m_target.processor.name + "-r600--"));
        } else {
            link(m_toolchain.library("ocml"));
            link(m_toolchain.library("ockl"));
            link(inMemory("control.bc",
                          {VirtualFile::Kind::Ir, controlLibrary(m_target, m_job.source.format, m_cflags)}));
        }

        if (m_target.waveSize != m_target.processor.waveSizes.constFirst())
            add({"-mwavefrontsize64"});
        for (const QString &feature : m_target.features)
            add({"-Xclang", "-target-feature", "-Xclang", feature});
        add(m_cflags);
        return m_command;
    }

private:
    void add(const QStringList &arguments) { m_command.arguments += arguments; }
    void link(const QString &library) { add({"-Xclang", "-mlink-builtin-bitcode", "-Xclang", library}); }

    QString inMemory(const QString &name, const VirtualFile &file)
    {
        return m_command.virtualFiles.insert(VirtualFile::folder + name, file).key();
    }

    void addOpenCl()
    {
        const int version = openClVersion(m_cflags);
        add({"-x", "cl", "-cl-std=CL1.2", "-target", m_target.processor.triple(), "-mcpu=" + m_target.id()});
        // A runtime defines these two, and clang does not.
        add({"-D__OPENCL_VERSION__=" + QString::number(std::max(version, 120))});
        if (m_target.processor.isR600())
            return;
        if (m_target.has("image-insts"))
            add({"-D__IMAGE_SUPPORT__=1"});
        const QString library = m_toolchain.library("opencl");
        link(version >= 200 ? inMemory("opencl.bc", {VirtualFile::Kind::OpenClLibrary, library.toUtf8()})
                            : library);
    }

    void addHip()
    {
        add({"-x", "hip", "--offload-arch=" + m_target.id(), "--cuda-device-only", "--no-gpu-bundle-output",
             "-fuse-cuid=none", "--rocm-path=" + m_toolchain.hipPrefix(),
             "--hip-version=" + m_toolchain.hipVersion().toString(),
             "-D__AMDGCN_WAVEFRONT_SIZE=" + QString::number(m_target.waveSize)});
        if (m_toolchain.hipVersion().majorVersion() < 6)
            add({"-include", inMemory("old_hip_fixes.h", {.content = oldHipFixes})});
        link(m_toolchain.library("hip"));
        addPrefixHeader();
    }

    /// The driver includes clang's own wrapper ahead of any HIP source, so even an empty prefix saves time.
    void addPrefixHeader()
    {
        // These bring in files of the user's, whose changes have to be seen.
        static const QRegularExpression forcesInclude("^-+(include|imacros|Wp,|Xclang|Xpreprocessor)");
        static const QRegularExpression startsWithRuntime(
            R"(\A(?>\s+|//.*(?<!\\)\n|/\*[\s\S]*?\*/)*+#\s*include\s*<hip/hip_runtime\.h>)");
        if (m_cflags.indexOf(forcesInclude) >= 0)
            return;
        m_command.prefixHeader =
            QString::fromUtf8(m_job.source.content).contains(startsWithRuntime)
                ? inMemory("hip_runtime_prefix.h", {.content = "#include <hip/hip_runtime.h>\n"})
                : inMemory("empty_prefix.h", {.content = "\n"});
    }

    const FrontEndJob &m_job;
    const Target &m_target;
    const Toolchain &m_toolchain;
    QStringList m_cflags;
    ClangCommand m_command;
};

} // namespace

ClangFlags sortClangFlags(const QStringList &fromDatabase, const QString &fromUser, const Catalog &catalog)
{
    const QRegularExpression &processor = processorFlag();
    static const QRegularExpression takesValue(
        "^(-[IDUx]|-i(system|quote|dirafter|nclude|macros)|-Xclang|-mllvm)$");
    const QStringList own = splitFlags(fromUser);
    if (!own.isEmpty() && own.last().contains(takesValue))
        throw Rejection(
            QCoreApplication::translate("ClangCommand", "The flag %1 lacks its value.").arg(own.last()));

    // The first that LLVM knows, and the user's before the database's. If it knows none, that is for
    // chooseTarget to say.
    ClangFlags sorted;
    const auto isKnown = [&](const QString &id) { return catalog.find(id.section(':', 0, 0)); };
    QStringList named =
        own.filter(processor).isEmpty() ? fromDatabase.filter(processor) : own.filter(processor);
    const QStringList ids = named.replaceInStrings(processor, "\\1").join(',').split(',');
    const auto known = std::ranges::find_if(ids, isKnown);
    sorted.target.id = known == ids.end() ? ids.first() : *known;
    for (const QString &flag : fromDatabase + own) {
        if (flag.contains(processor))
            continue;
        if (flag == "-mwavefrontsize64" || flag == "-mno-wavefrontsize64")
            sorted.target.waveSize = flag.startsWith("-mno-") ? 32 : 64;
        else if (flag == "-mcumode" || flag == "-mno-cumode")
            sorted.target.features << (flag.startsWith("-mno-") ? "-cumode" : "+cumode");
        else
            sorted.flags << flag;
    }
    return sorted;
}

ClangCommand clangCommandFor(const FrontEndJob &job, const QStringList &flags, const Target &target,
                             const Toolchain &toolchain)
{
    return CommandBuilder(job, flags, target, toolchain).build();
}

} // namespace gcnscope
