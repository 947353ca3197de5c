#include "core/learn/Tutor.h"

#include "core/comparison/Batch.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Examples.h"
#include "core/workspace/Workspace.h"

#include <QFileInfo>

#include <algorithm>

namespace gcnscope::learn {

Tutor::Tutor(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    const Document &document = workspace.document();
    connect(&document, &Document::opened, this, [this, &document] {
        m_openedAs = document.source().path;
        m_givenContent.clear();
        m_rivalsEdits = !isOwnDraft() && differsFromKeptEdits();
        if (isOwnDraft())
            noteEdits();
        m_awaitedPointer.reset();
        m_progress.store();
        giveOwnSetupBack();
    });
    connect(&document, &Document::edited, this, &Tutor::noteEdits);
    // Queued, since pointing changes the workspace, which may be in the middle of a change.
    connect(&workspace, &Workspace::resultsChanged, this, &Tutor::followResults, Qt::QueuedConnection);
}

Tutor::~Tutor() = default;

void Tutor::keepProgressIn(const QString &path)
{
    m_progress.keepIn(path);
    m_rivalsEdits = differsFromKeptEdits();
}

const Course &Tutor::course() const
{
    if (!m_course)
        m_course = Course::read({});
    return *m_course;
}

void Tutor::openCourse(const QString &folder)
{
    Course opened = Course::read(folder);
    const std::optional<int> same =
        m_course && m_course->folder == opened.folder ? opened.indexOf(lesson().fileName()) : std::nullopt;
    m_course = std::move(opened);
    m_batch.reset();
    turnTo(same ? Place{*same, m_place.step} : Place());
}

const Step *Tutor::step() const
{
    return lesson().steps.isEmpty() ? nullptr : &lesson().steps[m_place.step];
}

std::optional<Place> Tutor::neighbour(int direction) const
{
    if (const int next = m_place.step + direction; next >= 0 && next < lesson().steps.size())
        return Place{m_place.lesson, next};
    const int other = m_place.lesson + direction;
    if (other < 0 || other >= course().lessons.size())
        return std::nullopt;
    return Place{other, direction > 0 ? 0 : std::max(int(course().lessons[other].steps.size()) - 1, 0)};
}

bool Tutor::isSolved(int lesson) const
{
    const QList<Step> &steps = course().lessons[lesson].steps;
    for (int index = 0; index < steps.size(); ++index) {
        if (steps[index].isExercise() && !m_progress.isSolved(exerciseKey({lesson, index})))
            return false;
    }
    return std::ranges::any_of(steps, &Step::isExercise);
}

void Tutor::turnTo(Place place)
{
    place.lesson = std::clamp(place.lesson, 0, int(course().lessons.size()) - 1);
    place.step = std::max(std::min(place.step, int(course().lessons[place.lesson].steps.size()) - 1), 0);
    if (std::exchange(m_place, place) != place)
        m_batch.reset();
    if (!m_batch) {
        m_evidence.reset();
        m_awaitedPointer.reset();
    }
    emit changed();
}

void Tutor::enter(Place place)
{
    const Place previous = m_place;
    turnTo(place);
    if (!step())
        return;
    if (!holdsKernelOf(*step()) || hasEditsToResume()) {
        if (!putEditsAside())
            return turnTo(previous);
        open(step()->scene.source, m_progress.editsOf(step()->scene.source.path));
    }
    setUp();
}

void Tutor::startOver()
{
    if (!step() || !mayDropKeptEdits())
        return;
    m_progress.setEdits(step()->scene.source.path, std::nullopt);
    open(step()->scene.source, std::nullopt);
    setUp();
}

void Tutor::applySolution()
{
    if (!step() || !step()->isExercise() || !mayDropKeptEdits())
        return;
    m_progress.setEdits(step()->scene.source.path, step()->solvedContent);
    open(step()->scene.source, step()->solvedContent);
    setUp();
}

void Tutor::follow(int pointer)
{
    if (!step() || pointer < 0 || pointer >= step()->pointers.size())
        return;
    if (standing() < Standing::Edited)
        enter(m_place);
    if (const std::optional<Evidence> current = attempt())
        point(pointer, *current, Move::Jump);
    else if (standing() >= Standing::Edited)
        m_awaitedPointer = pointer;
}

Tutor::Standing Tutor::standing() const
{
    if (!step() || !holdsKernelOf(*step()))
        return Standing::OtherFile;
    if (m_workspace.variantSpecs() != step()->scene.variants(m_workspace.variant().settings().rocmPath))
        return Standing::OtherSettings;
    return m_workspace.document().source().content == step()->scene.source.content ? Standing::AsWritten
                                                                                   : Standing::Edited;
}

const Evidence *Tutor::evidence()
{
    if (!m_batch && step()) {
        m_batch = std::make_unique<comparison::Batch>(
            m_workspace.compiler(),
            step()->requests(step()->scene.source.content, m_workspace.variant().settings().rocmPath,
                             m_workspace.limits()));
        connect(m_batch.get(), &comparison::Batch::finished, this, [this] {
            m_evidence = {.kernel = step()->scene.kernel, .launch = step()->scene.launch};
            for (int index = 0; index < m_batch->size(); ++index)
                m_evidence->results << m_batch->result(index);
            emit changed();
        });
    }
    return m_evidence ? &*m_evidence : nullptr;
}

std::optional<Evidence> Tutor::attempt() const
{
    if (standing() < Standing::Edited)
        return std::nullopt;
    Evidence current{.kernel = step()->scene.kernel, .launch = step()->scene.launch};
    for (int index = 0; index < m_workspace.variantCount(); ++index) {
        const Variant &variant = m_workspace.variant(index);
        if (variant.isBusy() && !variant.isPostponed())
            return std::nullopt;
        // The last good result says nothing about the text as it is now.
        const bool isCurrent = variant.freshness() == Variant::Freshness::Current;
        current.results << (isCurrent ? variant.result() : Compilation());
    }
    return current;
}

/// The lessons' own version of the document, if it is one of their kernels and has no file.
const Source *Tutor::openKernel() const
{
    const Document &document = m_workspace.document();
    if (!m_course || document.hasFile())
        return nullptr;
    for (const Lesson &each : m_course->lessons) {
        for (const Step &step : each.steps) {
            if (step.scene.source.path == document.source().path)
                return &step.scene.source;
        }
    }
    return nullptr;
}

bool Tutor::holdsKernelOf(const Step &step) const
{
    const Document &document = m_workspace.document();
    const Source &kernel = step.scene.source;
    // The student may have saved it anywhere, and a workspace file may come from another machine.
    if (QFileInfo(m_openedAs).fileName() != QFileInfo(kernel.path).fileName())
        return false;
    if (document.source().content == kernel.content)
        return true;
    // Otherwise it is the student's version, unless it is an example or a lesson's earlier text.
    const QList<Example> all = examples();
    return document.source().content != m_givenContent
           && std::ranges::find(all, document.source(), &Example::source) == all.end();
}

bool Tutor::hasEditsToResume() const
{
    return m_rivalsEdits && hasStarted() && step() && !m_workspace.document().hasFile()
           && m_workspace.document().source() == step()->scene.source;
}

bool Tutor::keepsEdits() const
{
    return !m_rivalsEdits || !m_workspace.document().isModified();
}

bool Tutor::storeEdits()
{
    // Edits that were made before the course was read are not among the kept ones.
    const Source &source = m_workspace.document().source();
    return isOwnDraft() && !m_rivalsEdits && m_progress.editsOf(source.path) == source.content
           && m_progress.store();
}

bool Tutor::differsFromKeptEdits() const
{
    const Source &source = m_workspace.document().source();
    return m_progress.editsOf(source.path).value_or(source.content) != source.content;
}

/// Whether the document has unsaved edits to the lesson's own text, as it has after a crash.
bool Tutor::isOwnDraft() const
{
    const Document &document = m_workspace.document();
    const Source *kernel = document.isModified() ? openKernel() : nullptr;
    return kernel && document.savedContent() == kernel->content && !m_isInWorkspaceFile();
}

bool Tutor::putEditsAside()
{
    if (!openKernel() || m_rivalsEdits)
        return m_mayDropChanges();
    if (m_isInWorkspaceFile() && !m_mayDropChanges())
        return false;
    if (m_workspace.document().source().content != m_givenContent)
        noteEdits();
    return true;
}

/// Edits that were put aside come back first, so that the student sees what the question is about.
bool Tutor::mayDropKeptEdits()
{
    if (!m_mayDropChanges())
        return false;
    const std::optional<QByteArray> kept = m_progress.editsOf(step()->scene.source.path);
    if (!kept || *kept == m_workspace.document().source().content)
        return true;
    open(step()->scene.source, kept);
    setUp();
    return m_mayDropChanges();
}

void Tutor::open(const Source &source, const std::optional<QByteArray> &edits)
{
    Document &document = m_workspace.document();
    if (!m_ownSetup && !openKernel()) {
        m_ownSetup = {{document.source().path, document.source().format},
                      m_workspace.variantSpecs(),
                      m_workspace.selection().variant,
                      m_workspace.matrixTargets()};
    }
    document.open(source);
    if (edits) {
        Draft edited = document.draft();
        edited.source.content = *edits;
        document.restore(edited);
    }
    m_givenContent = source.content;
}

void Tutor::setUp()
{
    const Scene &scene = step()->scene;
    m_workspace.setMatrixTargets({});
    m_workspace.setVariants(scene.variants(m_workspace.variant().settings().rocmPath), 0);
    m_workspace.selectKernel(scene.kernel, Move::Step);
    m_awaitedPointer = step()->firstPointer;
    emit entered();
}

/// A step's settings are not meant for a file that is none of the course's.
void Tutor::giveOwnSetupBack()
{
    if (!m_ownSetup || openKernel() || (step() && holdsKernelOf(*step())))
        return;
    OwnSetup own = std::move(*m_ownSetup);
    m_ownSetup.reset();
    const Source &source = m_workspace.document().source();
    const bool isSameFile = source.path == own.source.path && source.format == own.source.format;
    if (!isSameFile && std::ranges::any_of(own.variants, std::not_fn(&VariantSpec::pin)))
        own.variants.removeIf([](const VariantSpec &variant) { return variant.pin.has_value(); });
    for (VariantSpec &variant : own.variants) {
        variant.settings.rocmPath = m_workspace.variant().settings().rocmPath;
        if (!isSameFile)
            variant = {carriedOverTo(source.format, variant.settings)};
        if (source.format != own.source.format)
            variant.settings.cflags.clear();
    }
    m_workspace.setVariants(own.variants, own.selected);
    m_workspace.setMatrixTargets(own.matrixTargets);
}

void Tutor::noteEdits()
{
    const QByteArray &content = m_workspace.document().source().content;
    if (const Source *kernel = m_rivalsEdits ? nullptr : openKernel())
        m_progress.setEdits(kernel->path, content == kernel->content ? std::nullopt : std::optional(content));
}

void Tutor::followResults()
{
    const std::optional<Evidence> current = m_course ? attempt() : std::nullopt;
    if (!current)
        return;
    if (m_awaitedPointer)
        point(*m_awaitedPointer, *current, Move::Step);
    if (step()->isExercise() && !m_progress.isSolved(exerciseKey(m_place)) && step()->isSolvedIn(*current)) {
        m_progress.setSolved(exerciseKey(m_place));
        emit changed();
    }
}

void Tutor::point(int pointer, const Evidence &evidence, Move move)
{
    const LineQuery &query = step()->pointers[pointer].value;
    const bool isPostponed = m_workspace.variant(query.gpu()).isPostponed();
    if (m_workspace.selection().variant != query.gpu())
        m_workspace.selectVariant(query.gpu(), Move::Step);
    m_awaitedPointer = isPostponed ? std::optional(pointer) : std::nullopt;
    if (isPostponed)
        return;

    const QList<int> rows = query.rowsIn(evidence).value_or(QList<int>());
    const Anchor &anchor = m_workspace.selection().anchor;
    const int selected = anchor.stage != query.stage() ? -1
                         : anchor.stage                ? anchor.row
                                                       : anchor.sourceLine - 1;
    const int index = rows.isEmpty() ? 0 : int((rows.indexOf(selected) + 1) % rows.size());
    if (const std::optional<Stage> stage = query.stage(); stage && !rows.isEmpty())
        m_workspace.selectRow(*stage, rows[index], move);
    else if (!rows.isEmpty())
        m_workspace.selectSourceLine(rows[index] + 1, move);
    emit pointed(query.stage(), index, int(rows.size()));
}

QString Tutor::exerciseKey(Place place) const
{
    const Lesson &owner = course().lessons[place.lesson];
    return owner.path + '/' + owner.steps[place.step].title;
}

} // namespace gcnscope::learn
