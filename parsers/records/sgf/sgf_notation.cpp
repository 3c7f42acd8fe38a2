#include "parsers/records/sgf/sgf_notation.h"

#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/encoding/encoding_guess.h"
#include "parsers/records/sgf/sgf_record.h"
#include "parsers/records/sgf/sgf_writer.h"

namespace boardmark::sgf {
namespace {

template <typename Role>
class Sgf : public Role {
public:
    QString id() const override { return QStringLiteral("sgf"); }
    QString title() const override { return Tr::tr("SGF game record"); }
    Game game() const override { return Game::Go; }
};

class SgfImporter final : public Sgf<Importer> {
public:
    bool mayOpenRecord(QStringView opening) const override { return sgf::mayOpenRecord(opening); }
    QByteArray declaredEncoding(const QByteArray& bytes) const override { return boardmark::declaredEncoding(bytes); }
    std::unique_ptr<Record> readRecord(const QString& text, const DiagramTest& hasDiagrams) const override {
        return read(text, hasDiagrams);
    }
};

class SgfWriter final : public Sgf<Writer> {
public:
    QString fileSuffix() const override { return id(); }

    Markup convert(const Diagram& diagram) const override {
        const Markup written = write(std::get<go::Diagram>(diagram));
        return {written.text.trimmed(), written.losses};
    }
};

class SgfTreeWriter final : public Writer, public PostWriter {
public:
    QString id() const override { return QStringLiteral("sgf-tree"); }
    QString title() const override { return Tr::tr("Whole post as one SGF with variations"); }
    Game game() const override { return Game::Go; }
    QString fileSuffix() const override { return QStringLiteral("sgf"); }
    Markup convertPost(const Excerpt& post) const override { return writeTree(post); }
    Markup convert(const Diagram& diagram) const override { return writeTree({.passages = {{diagram}}}); }
};

} // namespace

Registration registration() {
    static const SgfWriter writer;
    static const SgfImporter importer;
    static const SgfTreeWriter treeWriter;
    return {.writers = {&writer, &treeWriter}, .importers = {&importer}};
}

} // namespace boardmark::sgf
