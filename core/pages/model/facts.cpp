#include "core/pages/model/facts.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace triptych {

namespace {

struct AsJson {
  Json operator()(std::monostate) const { return nullptr; }
  Json operator()(bool truth) const { return truth; }
  Json operator()(Count count) const { return count; }
  Json operator()(const Integer& integer) const { return integer.get_str(); }
  Json operator()(const Fraction& fraction) const { return fraction.get_str(); }
  Json operator()(const Estimate& estimate) const { return estimate.value; }
  Json operator()(const Word& word) const { return word; }
};

}  // namespace

Facts::Facts(std::initializer_list<FactName> unknown) {
  for (const FactName& key : unknown) slotFor(key);
}

Facts& Facts::include(const Facts& others) {
  for (const Fact& other : others.facts_) {
    Fact& own = slotFor(other);
    if (other.isKnown()) own = other;
  }
  return *this;
}

Facts Facts::asUnknown() const {
  Facts names;
  for (const Fact& fact : facts_) names.slotFor(fact);
  return names;
}

const Fact& Facts::operator[](const FactName& key) const {
  const auto found = std::ranges::find(facts_, key.name, &Fact::name);
  if (found == facts_.end()) throw std::logic_error("there is no fact " + std::string(key.name));
  return *found;
}

Fact& Facts::slotFor(const FactName& key) {
  const auto found = std::ranges::find(facts_, key.name, &Fact::name);
  return found == facts_.end() ? facts_.emplace_back(Fact{key}) : *found;
}

std::string_view nameOf(Basis basis) {
  constexpr std::array kNames{"exact", "enumerated", "numerical", "sampled", "quoted"};
  return kNames[static_cast<std::size_t>(basis)];
}

Json toJson(const Fact& fact) {
  return std::visit(AsJson(), fact.value);
}

Json toJson(const Facts& facts) {
  Json object = Json::object();
  for (const Fact& fact : facts.all()) object[std::string(fact.name)] = toJson(fact);
  return object;
}

Json toJson(const Facts& facts, std::initializer_list<FactName> chosen) {
  Json object = Json::object();
  for (const FactName& key : chosen) object[std::string(key.name)] = toJson(facts[key]);
  return object;
}

}  // namespace triptych
