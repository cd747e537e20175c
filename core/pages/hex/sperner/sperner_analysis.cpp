#include "core/pages/hex/sperner/sperner_analysis.h"

#include "core/pages/hex/tasks/board_tasks.h"
#include "core/pages/model/wire_model.h"

namespace triptych {

using namespace hex;

Json SpernerState::toJson() const {
  std::string labels;
  for (const Cell vertex : triangle.vertices())
    labels += static_cast<char>('1' + triangle.label(vertex));
  return {{"triangle", {{"side", triangle.side()}, {"seed", seed}, {"labels", labels}}}};
}

SpernerState SpernerState::read(const Field& state) {
  const Field part = state["triangle"];
  SpernerState read{part["seed"].count(), {part["side"].integer(1, kLargest), 0}};
  const std::vector<Cell> vertices = read.triangle.vertices();
  const std::string labels = part["labels"].text();
  if (labels.size() != vertices.size() || labels.find_first_not_of("123") != std::string::npos)
    part["labels"].refuse("must be " + std::to_string(vertices.size()) + " digits from 1 to 3");
  for (std::size_t k = 0; k < vertices.size(); ++k) {
    if (!read.triangle.allows(vertices[k], labels[k] - '1'))
      part["labels"].refuse("label " + std::to_string(k + 1) + " breaks the rule for its side");
    read.triangle.setLabel(vertices[k], labels[k] - '1');
  }
  return read;
}

Facts SpernerAnalysis::facts(int) const {
  const SpernerTriangle& triangle = state.triangle;
  return Facts()
      .set(fact::kSide, triangle.side())
      .set(fact::kRooms, triangle.rooms().size())
      .set(fact::kOuterDoors, triangle.outerDoors())
      .set(fact::kFullRooms, triangle.roomsWithAllLabels())
      .set(fact::kWalkLength, walk.length());
}

const PageModel& spernerModel() {
  static const PageModel kModel = wireModel<SpernerAnalysis>(
      {.id = "hex/sperner", .handMade = {"/triangle/labels"}, .tasks = &spernerTasks()});
  return kModel;
}

}  // namespace triptych
