#include "model/games/region.h"

#include "model/chess/cells.h"
#include "model/go/cells.h"
#include "model/text/tr.h"

namespace boardmark {

Diagram regionOf(const Diagram& diagram, QRect area) {
    return std::visit([&](const auto& own) { return Diagram(regionOf(own, area)); }, diagram);
}

Diagram withRegionCleared(const Diagram& diagram, QRect area, bool stars) {
    return std::visit([&](const auto& own) { return Diagram(withRegionCleared(own, area, stars)); }, diagram);
}

Result<Diagram> withRegionPasted(const Diagram& diagram, const Diagram& region, Cell topLeft) {
    const auto paste = [&](const auto& own, const auto& part) -> Result<Diagram> {
        if (auto pasted = withRegionPasted(own, part, topLeft))
            return Diagram(std::move(*pasted));
        return failure(Tr::tr("The selection does not fit there."));
    };
    return visitBoth(paste, diagram, region);
}

Result<Diagram> withRegionMoved(const Diagram& diagram, QRect area, QPoint by, bool stars) {
    return withRegionPasted(withRegionCleared(diagram, area, stars), regionOf(diagram, area), area.topLeft() + by);
}

} // namespace boardmark
