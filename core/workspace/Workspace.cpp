#include "core/workspace/Workspace.h"

#include "core/analysis/Origins.h"
#include "core/jobs/Compiler.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/LifeTracer.h"

#include <QDir>

using namespace std::chrono_literals;

namespace gcnscope {
namespace {

QString absolute(const QString &path)
{
    return QDir::cleanPath(QDir::current().absoluteFilePath(path));
}

} // namespace

Workspace::Workspace(Compiler &compiler, const Settings &settings, const Launch &launch, const Limits &limits)
    : m_compiler(compiler),
      m_limits(limits),
      m_lifeTracer(std::make_unique<LifeTracer>([this] { emit resultsChanged(); }))
{
    m_variants.push_back(createVariant({settings, launch}));
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250ms);
    connect(&m_typingPause, &QTimer::timeout, this, &Workspace::recompile);
    connect(&compiler, &Compiler::catalogChanged, this, &Workspace::catalogChanged);
    connect(&m_dependencyWatcher, &FileWatcher::changed, this, &Workspace::recompile);
    connect(&m_document, &Document::opened, this, &Workspace::restart);
    connect(&m_document, &Document::edited, this, &Workspace::followEdit);
}

Workspace::~Workspace() = default;

const Catalog &Workspace::catalog() const
{
    return m_compiler.catalog();
}

const Kernel *Workspace::kernel() const
{
    return variant().result().kernelOrFirst(selection().kernel);
}

void Workspace::explain()
{
    if (const Kernel *selected = kernel())
        m_variants[selection().variant]->explain(selected->function.name);
}

std::optional<int> Workspace::passIndex() const
{
    const Pipeline *pipeline = kernel() ? kernel()->pipeline.value.get() : nullptr;
    if (!pipeline || pipeline->passes.isEmpty())
        return std::nullopt;
    if (const std::optional<int> index = pipeline->indexOf(selection().pass))
        return index;
    const auto changed = std::ranges::find(pipeline->passes, true, &PassRun::changed);
    return changed == pipeline->passes.end() ? 0 : int(changed - pipeline->passes.begin());
}

const Life &Workspace::life() const
{
    return m_lifeTracer->follow(variant().result(), kernel(), selection().anchor);
}

const Processor *Workspace::processor() const
{
    const QString &target = variant().settings().target;
    const Unit *unit = variant().result().unit.get();
    if (unit && (target.isEmpty() || hasOwnTarget(m_document.source().format)))
        return &unit->target.processor;
    return target.isEmpty() ? nullptr : processorNamed(catalog(), target);
}

std::optional<int> Workspace::waveSize() const
{
    const Compilation &result = variant().result();
    const Format format = m_document.source().format;
    if (result.unit && hasOwnTarget(format))
        return result.unit->target.waveSize;
    if (variant().settings().waveSize)
        return variant().settings().waveSize;
    // The file or a feature may choose another size than the GPU's default.
    if (result.unit && result.request.settings == applicableTo(format, variant().settings()))
        return result.unit->target.waveSize;
    const Processor *gpu = processor();
    return gpu ? std::optional(gpu->waveSizes.constFirst()) : std::nullopt;
}

QList<int> Workspace::relatedRows(Stage stage) const
{
    const Kernel *selected = kernel();
    if (!selected)
        return {};
    const Compilation &result = variant().result();
    return gcnscope::relatedRows(*result.unit, *selected, selectorOf(result), stage, selection().anchor);
}

QList<OriginId> Workspace::relatedOrigins() const
{
    QList<OriginId> origins;
    for (const int row : relatedRows(Stage::Ir))
        origins << kernel()->stage(Stage::Ir).listing->lines[row].origin;
    origins.removeAll(OriginId::None);
    return origins;
}

LinesByFile Workspace::relatedLines() const
{
    if (const Kernel *selected = kernel())
        return gcnscope::relatedLines(*variant().result().unit, selected->function, selection().anchor);
    return gcnscope::relatedLines({}, {}, selection().anchor);
}

Anchor Workspace::anchorOf(const Diagnostic &diagnostic) const
{
    const Location &place = diagnostic.location;
    if (place.file.isEmpty() || place.line <= 0 || m_document.lineOf(diagnostic) > 0)
        return {.sourceLine = m_document.lineOf(diagnostic)};
    return {.otherFile = absolute(place.file), .otherLine = place.line};
}

const Diagnostic *Workspace::missingTarget() const
{
    const Diagnostic *error = variant().firstError();
    // What is wrong with the file itself is placed in the file.
    const bool isAboutSettings =
        error && error->location.file.isEmpty() && variant().result().outcome != Outcome::Crashed;
    return isAboutSettings && m_document.source().format == Format::Binary
                   && !variant().settings().target.isEmpty()
               ? error
               : nullptr;
}

void Workspace::setSettings(const Settings &settings, const Limits &limits)
{
    Variant &selected = *m_variants[selection().variant];
    if (settings == selected.settings() && limits == m_limits)
        return;
    selected.setSettings(settings);
    if (std::exchange(m_limits, limits) != limits)
        recompile();
    compile(selected);
    emit settingsChanged();
}

void Workspace::setTarget(const QString &name)
{
    setSettings(withTarget(variant().settings(), name, catalog()));
}

void Workspace::setLaunch(const Launch &launch)
{
    if (launch == variant().launch())
        return;
    m_variants[selection().variant]->setLaunch(launch);
    emit resultsChanged();
}

void Workspace::recompile()
{
    m_typingPause.stop();
    for (const auto &variant : m_variants)
        update(*variant);
}

void Workspace::stop()
{
    // A compile that waits for a pause in typing is started, so that it too ends as stopped.
    if (m_typingPause.isActive())
        recompile();
    for (const auto &variant : m_variants)
        variant->stop();
}

void Workspace::select(const Selection &selection, Move move)
{
    const Selection previous = this->selection();
    m_history.record(selection, move);
    announceSelection(previous);
}

void Workspace::selectKernel(const QString &name, Move move)
{
    select({.variant = selection().variant, .kernel = name, .pass = selection().pass}, move);
}

void Workspace::selectLine(const Anchor &line, Move move)
{
    Selection next{selection().variant, selection().kernel, line, selection().pass};
    // The lines of a stale result may have moved, and would lead to the wrong kernel.
    const Kernel *selected = kernel();
    const Unit *unit = variant().result().unit.get();
    if (selected && variant().freshness() == Variant::Freshness::Current
        && !hasCodeFrom(*unit, selected->function, line)) {
        for (const Kernel &other : variant().result().kernels) {
            if (!other.function.isDiscardable && hasCodeFrom(*unit, other.function, line)) {
                next.kernel = other.function.name;
                break;
            }
        }
    }
    select(next, move);
}

void Workspace::selectRow(Stage stage, int row, Move move)
{
    const Kernel *selected = kernel();
    const Listing *listing = selected ? selected->stage(stage).listing.get() : nullptr;
    if (listing && row >= 0 && row < listing->rowCount())
        select({selection().variant, selection().kernel,
                anchorAt(*variant().result().unit, *selected, stage, row), selection().pass},
               move);
}

void Workspace::selectOrigin(OriginId origin, Move move)
{
    if (const int row = kernel() ? IrIndex(*kernel()).rowOf(origin) : -1; row >= 0)
        selectRow(Stage::Ir, row, move);
    else
        selectKernel(selection().kernel, move);
}

void Workspace::selectSnapshotRow(int snapshot, const Listing &listing, int row, Move move)
{
    Selection next = selection();
    next.anchor = anchorInSnapshot(*variant().result().unit, *kernel(), snapshot, listing, row);
    select(next, move);
}

void Workspace::selectPass(const QString &id, Move move)
{
    Selection next = selection();
    next.pass = id;
    select(next, move);
}

void Workspace::goBack()
{
    const Selection previous = selection();
    m_history.goBack();
    announceSelection(previous);
}

void Workspace::goForward()
{
    const Selection previous = selection();
    m_history.goForward();
    announceSelection(previous);
}

void Workspace::restart()
{
    m_history = {};
    // A pin goes with its file, and its variant with it unless no other is left.
    for (int index = variantCount() - 1; index >= 0 && variantCount() > 1; --index) {
        if (variant(index).pin() && !variant(index).isFor(m_document.source()))
            m_variants.erase(m_variants.begin() + index);
    }
    for (const auto &variant : m_variants)
        variant->turnTo(m_document.source());
    recompile();
    selectUnpinnedVariant();
    followResults();
    emit settingsChanged();
    emit resultsChanged();
    emit selectionChanged();
}

void Workspace::followResults()
{
    if (const Kernel *selected = kernel()) {
        Selection followed = selection();
        followed.anchor = relocate(followed.anchor, *variant().result().unit, *selected);
        m_history.record(followed, Move::Step);
    }
    findLinkedFiles();
}

void Workspace::findLinkedFiles()
{
    const Unit *unit = variant().result().unit.get();
    m_linkedFiles = unit ? unit->files : QStringList();
    // Notes mostly point into the compiler's own headers, which show only when the user asks.
    for (const Diagnostic &diagnostic : variant().diagnostics()) {
        if (diagnostic.severity != Severity::Note)
            m_linkedFiles << anchorOf(diagnostic).otherFile;
    }
    m_linkedFiles << selection().anchor.otherFile;
    m_linkedFiles.removeDuplicates();
    m_linkedFiles.removeIf([](const QString &path) { return path.isEmpty() || !QFileInfo(path).isFile(); });
}

void Workspace::watchDependencies()
{
    QStringList paths;
    for (const auto &variant : m_variants) {
        if (const Unit *unit = variant->result().unit.get())
            paths += unit->dependencies;
        // A compile that fails gives no unit, and the include to be mended is the one with the error.
        for (const Diagnostic &diagnostic : variant->diagnostics()) {
            if (diagnostic.severity == Severity::Error && !diagnostic.location.file.isEmpty())
                paths << diagnostic.location.file;
        }
    }
    paths.removeDuplicates();
    paths.removeAll(m_document.source().path);
    if (std::exchange(m_dependencies, paths) != paths)
        m_dependencyWatcher.watch(paths, variant().startTime());
}

void Workspace::announceSelection(const Selection &previous)
{
    if (selection().kernel != previous.kernel) {
        for (const auto &variant : m_variants)
            variant->focus(selection().kernel);
    }
    const bool isOtherVariant = selection().variant != previous.variant;
    if (variant().isPostponed())
        update(*m_variants[selection().variant]);
    followResults();
    if (isOtherVariant) {
        emit settingsChanged();
        emit resultsChanged();
    }
    emit selectionChanged();
}

} // namespace gcnscope
