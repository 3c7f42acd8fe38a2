#include "app/io/checked_output.h"

namespace boardmark {
namespace {

/// Buffers small writes and records the first error, which some callers (Qt's PDF writer) would ignore.
class CheckedOutput final : public QIODevice {
public:
    explicit CheckedOutput(QIODevice& sink) : m_sink(sink) { QIODevice::open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }

    Result<> finish() {
        pass(std::exchange(m_pending, {}));
        return m_outcome;
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        constexpr qint64 chunk = 1 << 13;
        if (m_pending.size() + size > chunk)
            pass(std::exchange(m_pending, {}));
        if (size > chunk)
            pass({data, size});
        else
            m_pending.append(data, size);
        return m_outcome ? size : -1;
    }

private:
    /// Retries after a short write, since only the next, failing write sets an error message.
    void pass(QByteArrayView bytes) {
        while (m_outcome && !bytes.isEmpty()) {
            const qint64 written = m_sink.write(bytes.data(), bytes.size());
            if (written <= 0)
                m_outcome = failure(m_sink.errorString());
            bytes = bytes.sliced(std::max<qint64>(written, 0));
        }
    }

    QIODevice& m_sink;
    QByteArray m_pending;
    Result<> m_outcome;
};

} // namespace

ContentWriter contentWriterFor(const QByteArray& bytes) {
    return [bytes](QIODevice& device) {
        device.write(bytes);
        return Result<>();
    };
}

Result<> writeChecked(QIODevice& sink, const ContentWriter& produce) {
    CheckedOutput output(sink);
    Result<> produced = produce(output);
    return output.finish().and_then([&] { return std::move(produced); });
}

} // namespace boardmark
