#include "app/io/image_export.h"

#include "app/io/files.h"
#include "model/tr.h"
#include "views/render/writers/animation.h"

#include <QBuffer>
#include <QThread>

#include <atomic>
#include <future>

namespace boardmark {
namespace {

QString cancelled() {
    return Tr::tr("Cancelled.");
}

QString writeOne(QIODevice& device, const DiagramSource& diagrams, const ImageExport& job, ImageMaker& maker,
                 const Progress& progress) {
    QString error;
    if (job.type == ImageType::Pdf) {
        error = writePdf(device, diagrams, job.image, job.worksheet, progress);
    } else if (job.type == ImageType::Gif) {
        error = writeAnimation(device, diagrams, job.image, job.frameMilliseconds, progress);
    } else {
        const ImageBytes image = maker.encode(diagrams.at(0), job.type);
        error = image.error.isEmpty() && device.write(image.bytes) < 0 ? device.errorString() : image.error;
    }
    return error.isEmpty() && !progress(diagrams.count) ? cancelled() : error;
}

QString writeEach(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress) {
    FileBatch files(diagrams.count, [&](int index) {
        return QString(job.path).replace(numberPlaceholder.toString(), QString::number(job.firstNumber + index));
    });
    std::atomic<int> next = 0;
    const auto work = [&](bool reports) {
        ImageMaker maker(job.image);
        for (int index = next++; index < diagrams.count; index = next++) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QString error =
                writeOne(buffer, {1, [&](int) { return diagrams.at(index); }}, job, maker, [](int) { return true; });
            error = error.isEmpty() ? files.stage(index, buffer.data())
                                    : Tr::tr("Diagram %1: %2").arg(job.firstNumber + index).arg(error);
            if (error.isEmpty() && reports && !progress(index + 1))
                error = cancelled();
            if (!error.isEmpty()) {
                next = diagrams.count;
                return error;
            }
        }
        return QString();
    };
    std::vector<std::future<QString>> workers;
    for (int i = 1; i < std::min(QThread::idealThreadCount(), diagrams.count); ++i)
        workers.push_back(std::async(std::launch::async, work, false));
    QString error = work(true);
    for (std::future<QString>& worker : workers) {
        const QString theirs = worker.get();
        error = error.isEmpty() ? theirs : error;
    }
    return error.isEmpty() ? files.commit() : error;
}

} // namespace

bool holdsSeveral(ImageType type) {
    return type == ImageType::Pdf || type == ImageType::Gif;
}

QString exportImages(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress) {
    if (job.path.contains(numberPlaceholder))
        return writeEach(diagrams, job, progress);
    ImageMaker maker(job.image);
    return writeFile(job.path, [&](QIODevice& file) { return writeOne(file, diagrams, job, maker, progress); });
}

} // namespace boardmark
