// What the chess fences of all plugins have in common: a `fen:` line among lines of keys.
#pragma once

#include "parsers/markup/chess_fence/plugins.h"
#include "parsers/notation/fen/wrapper_format.h"
#include "parsers/prose/markdown/markdown.h"

namespace boardmark::chess_fence {

/// Subclasses add the restrictions of their plugins.
class FenceFormat : public fen::WrapperFormat {
public:
    explicit FenceFormat(Plugin plugin) : m_plugin(plugin) {}

    QString id() const override { return QStringLiteral("chesser"); }
    QString title() const override;
    const Dialect* nativeDialect() const override { return &prose::markdownDialect(); }
    /// The fences hold YAML.
    QString commentPattern() const override { return QStringLiteral(R"((?m)^[> \t]*#.*\n| #[ \t][^\r\n]*)"); }
    QString inlineForm(const QString& source) const override { return source; }

protected:
    Plugin plugin() const { return m_plugin; }
    /// In a `chessboard` fence the key is optional on the first line.
    static const prose::Fence::Line* fenLineOf(const prose::Fence& fence, QStringView text);

    /// Warnings for two of the checks of chess.js. `name` is the plugin's.
    static QString illegalPositionWarning(QStringView name);
    static void checkFields(QStringView name, QStringView source, const fen::Location& location,
                            const chess::Diagram& diagram, std::vector<Problem>& problems);

    QString blank() const override;
    const fen::KeySchema& schema() const override { return schemaOf(m_plugin); }
    fen::Location locationOf(QStringView source) const override;
    std::vector<fen::Entry> entriesOf(QStringView source) const override;
    Replacement added(QStringView source, const QString& key, const QString& value) const override;

private:
    Plugin m_plugin;
};

const Format& formatOf(Plugin plugin);
/// Its `scan` reports the fences of all plugins.
const Format& chessboardFormat();
/// Also for `Plugin::Unknown`, which may be Chesser.
const Format& chesserFormat(Plugin plugin);

} // namespace boardmark::chess_fence
