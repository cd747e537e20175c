#include "core/pages/hats/proof/proof_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

Json ProofState::toJson() const {
  Json json = HatsState::toJson();
  for (const hats::PairGame& pair : pairs) {
    Json tables;
    for (const int guess : pair.ofA) tables["a"].push_back(guess + 1);
    for (const int guess : pair.ofB) tables["b"].push_back(guess + 1);
    json["pairs"][std::to_string(pair.colours())] = tables;
  }
  return json;
}

ProofState ProofState::read(const Field& state) {
  const auto readTable = [](const Field& list, std::vector<int>& table, int colours) {
    const std::vector<Field> items = list.items(table.size());
    if (items.size() < table.size())
      list.refuse("must have " + std::to_string(table.size()) + " guesses");
    std::ranges::transform(items, table.begin(),
                           [&](const Field& item) { return item.integer(1, colours) - 1; });
  };
  ProofState read{HatsState::read(state)};
  for (hats::PairGame& pair : read.pairs) {
    const Field tables = state["pairs"][std::to_string(pair.colours())];
    readTable(tables["a"], pair.ofA, 2);
    readTable(tables["b"], pair.ofB, pair.colours());
  }
  return read;
}

}  // namespace triptych
