#include "app/io/export/image_export.h"

#include "app/io/export/overwrite_checks.h"
#include "app/io/files.h"
#include "model/text/tr.h"
#include "views/render/writers/animation.h"
#include "views/render/writers/pdf_writer.h"

#include <QBuffer>
#include <QMutex>
#include <QThreadPool>
#include <atomic>

namespace boardmark {
namespace {

Result<> writeOne(QIODevice& device, const DiagramSource& diagrams, const ImageExport& job, ImageMaker& maker,
                  const Progress& progress) {
    if (job.type == ImageType::Pdf)
        return writePdf(device, diagrams, job.image, job.worksheet, progress);
    if (job.type == ImageType::Gif)
        return writeAnimation(device, diagrams, job.image, job.frameMilliseconds, progress);
    return maker.encode(diagrams.at(0), job.type).map([&](const QByteArray& bytes) { device.write(bytes); });
}

Result<QByteArray> fileOf(const SourcedDiagram& item, const ImageExport& job, ImageMaker& maker) {
    if (!holdsSeveralDiagrams(job.type))
        return maker.encode(item, job.type);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return writeOne(buffer, {1, [&](int) { return item; }}, job, maker, [](int) { return true; }).map([&] {
        return buffer.data();
    });
}

Result<> writeEach(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress) {
    FileBatch files(diagrams.count, [&](int index) { return job.pathOf(index); });
    QMutex mutex;
    Result<> outcome;
    int done = 0;
    std::atomic<int> next = 0;
    const auto work = [&] {
        ImageMaker maker(job.image);
        for (int index = next++; index < diagrams.count; index = next++) {
            const SourcedDiagram item = diagrams.at(index);
            const Result<QByteArray> drawn = fileOf(item, job, maker);
            Result<> staged = drawn ? files.stage(index, *drawn)
                                    : failure(Tr::tr("Diagram %1: %2").arg(job.indexes[index] + 1).arg(drawn.error()));
            if (staged && !job.overwrites)
                staged = checkMayOverwrite(job.pathOf(index), job.image.originMark, item.source);
            const QMutexLocker lock(&mutex);
            if (outcome)
                outcome = staged ? checkNotCancelled(progress, ++done) : staged;
            if (!outcome)
                return;
        }
    };
    QThreadPool helpers;
    for (int workers = 1; workers < std::min(QThread::idealThreadCount(), diagrams.count); ++workers)
        helpers.start(work);
    work();
    helpers.waitForDone();
    return outcome ? files.commit() : outcome;
}

} // namespace

Result<> checkNotCancelled(const Progress& progress, int done) {
    return progress(done) && !TerminationGuard::isRequested() ? Result<>() : failure(Tr::tr("Cancelled."));
}

QString ImageExport::pathOf(int index) const {
    return QString(path).replace(numberPlaceholder.toString(), QString::number(indexes[index] + 1));
}

ContentWriter imageContentWriter(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress) {
    return [=](QIODevice& file) {
        ImageMaker maker(job.image);
        const Progress guarded = [&](int done) { return checkNotCancelled(progress, done).has_value(); };
        return writeOne(file, diagrams, job, maker, guarded).and_then([&] {
            return checkNotCancelled(progress, diagrams.count);
        });
    };
}

bool holdsSeveralDiagrams(ImageType type) {
    return type == ImageType::Pdf || type == ImageType::Gif;
}

Result<> exportImages(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress) {
    if (job.isNumbered())
        return writeEach(diagrams, job, progress);
    return writeFile(job.path, imageContentWriter(diagrams, job, progress), Durability::WhenReplacing);
}

} // namespace boardmark
