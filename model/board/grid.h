// A rectangle of values, addressed by cell.
#pragma once

#include <QPoint>
#include <QRect>
#include <QString>

#include <optional>
#include <vector>

namespace boardmark {

/// The most columns or rows a diagram may have.
constexpr int maxBoardSide = 100;

/// A point or square, counted from 0 at the upper left.
using Cell = QPoint;

template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int columns, int rows, const T& value = {})
        : m_columns(columns), m_rows(rows), m_values(static_cast<size_t>(columns) * rows, value) {}

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    QRect area() const { return {0, 0, m_columns, m_rows}; }
    bool empty() const { return m_values.empty(); }
    bool contains(Cell cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_columns && cell.y() < m_rows;
    }

    T& operator[](Cell cell) { return m_values[cell.y() * m_columns + cell.x()]; }
    const T& operator[](Cell cell) const { return m_values[cell.y() * m_columns + cell.x()]; }

    auto begin() { return m_values.begin(); }
    auto end() { return m_values.end(); }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

    bool operator==(const Grid&) const = default;

private:
    int m_columns = 0;
    int m_rows = 0;
    std::vector<T> m_values;
};

/// The cells of an area in reading order: `for (const Cell cell : CellsOf(area))`.
class CellsOf {
public:
    struct Iterator {
        Cell cell;
        int left;
        int right;

        Cell operator*() const { return cell; }
        Iterator& operator++() {
            cell = cell.x() < right ? Cell(cell.x() + 1, cell.y()) : Cell(left, cell.y() + 1);
            return *this;
        }
        bool operator==(const Iterator& other) const { return cell == other.cell; }
    };

    explicit CellsOf(QRect area) : m_area(area) {}
    template <typename T>
    explicit CellsOf(const Grid<T>& grid) : m_area(grid.area()) {}

    Iterator begin() const { return m_area.isEmpty() ? end() : at(m_area.top()); }
    Iterator end() const { return at(m_area.bottom() + 1); }

private:
    Iterator at(int row) const { return {{m_area.left(), row}, m_area.left(), m_area.right()}; }

    QRect m_area;
};

/// The smallest area holding both cells.
inline QRect areaBetween(Cell a, Cell b) {
    return {Cell(qMin(a.x(), b.x()), qMin(a.y(), b.y())), Cell(qMax(a.x(), b.x()), qMax(a.y(), b.y()))};
}

/// "X:Y", counted from 1.
inline QString cellNumbers(Cell cell) {
    return QString::number(cell.x() + 1) + u':' + QString::number(cell.y() + 1);
}

inline std::optional<Cell> numberedCell(QStringView numbers) {
    const qsizetype colon = numbers.indexOf(u':');
    const Cell cell = colon < 0 ? Cell() : Cell(numbers.first(colon).toUShort(), numbers.sliced(colon + 1).toUShort());
    return cell.x() > 0 && cell.y() > 0 ? std::optional(cell - Cell(1, 1)) : std::nullopt;
}

/// A member that `operator==` of the enclosing struct ignores.
template <typename T>
struct IgnoredInEquality {
    T value{};

    bool operator==(const IgnoredInEquality&) const { return true; }
};

} // namespace boardmark
