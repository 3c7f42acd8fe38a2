// A row for each diagram of the document: its picture, its caption or first words, and whether it has problems.
#pragma once

#include "app/editor/document/mention_index.h"
#include "app/editor/editor.h"
#include "views/render/art/artwork.h"
#include "views/render/layout/painting.h"

#include <QAbstractListModel>
#include <QCache>

namespace boardmark {

class OutlineModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 56;
    /// The `Severity` of the diagram's worst problem, as a number. Invalid if it has none.
    static constexpr int severityRole = Qt::UserRole;
    /// The indentation level, from the diagram's depth in the move tree.
    static constexpr int depthRole = Qt::UserRole + 1;
    /// The diagram's number, and briefly what it continues or branches from.
    static constexpr int numberRole = Qt::UserRole + 2;
    /// The heading of the section that the diagram is the first of.
    static constexpr int sectionRole = Qt::UserRole + 3;

    OutlineModel(const Document& document, const MentionIndex& mentions, QWidget* view);

    void setStyle(const Style& style);
    /// Updates from the document, signalling only the rows that differ. `changed` is the range of the new text.
    void sync(TextRange changed);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    /// Compared to detect a change in a row, apart from its prose.
    struct RowState {
        quint64 revision = 0;
        int depth = 0;
        int parent = 0;
        int after = 0;
        /// Of the move at which a variation branches. Zero for a follow-up.
        int moveNumber = 0;
        bool hasContinuityError = false;

        bool operator==(const RowState&) const = default;
    };
    struct RowCache {
        QImage thumbnail;
        QString caption;
        QString kind;
    };

    const RowCache& cachedRow(int row) const;
    /// The tree that relates the diagrams of a row's game.
    const MoveTree& treeAt(int row) const;
    int branchNumberAt(int row) const;
    QString titleAt(int row) const;
    /// Says what the diagram continues or branches from. Empty if it has no parent.
    QString descentAt(int row, bool brief) const;

    const Document& m_document;
    const MentionIndex& m_mentions;
    QWidget* m_view;
    std::vector<RowState> m_rowStates;
    quint64 m_revision = 0;
    mutable Artwork m_artwork;
    mutable Rasterizer m_rasterizer;
    mutable QCache<quint64, RowCache> m_cache{64};
};

} // namespace boardmark
