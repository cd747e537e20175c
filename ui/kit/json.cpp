#include "ui/kit/json.h"

#include <algorithm>

#include "core/common/text.h"

namespace triptych::ui {

Field::Field(const Json& value, std::string path) : value_(&value), path_(std::move(path)) {}

Field Field::operator[](const std::string& key) const {
  if (auto member = find(key)) return *member;
  refuse(inQuotes(key) + " is missing");
}

std::optional<Field> Field::find(const std::string& key) const {
  if (!value_->is_object()) mustBe("an object");
  const auto member = value_->find(key);
  if (member == value_->end() || member->is_null()) return std::nullopt;
  return Field(*member, pathTo(key));
}

std::vector<std::pair<std::string, Field>> Field::members() const {
  if (!value_->is_object()) mustBe("an object");
  std::vector<std::pair<std::string, Field>> all;
  for (const auto& member : value_->items())
    all.emplace_back(member.key(), Field(member.value(), pathTo(member.key())));
  return all;
}

std::vector<Field> Field::items(std::size_t most) const {
  if (!value_->is_array()) mustBe("a list");
  if (value_->size() > most)
    refuse("has " + withCommas(value_->size()) + " entries; the limit is " + withCommas(most));
  std::vector<Field> all;
  all.reserve(value_->size());
  for (const Json& item : *value_)
    all.emplace_back(item, path_ + '[' + std::to_string(all.size()) + ']');
  return all;
}

bool Field::flag() const {
  if (!value_->is_boolean()) mustBe("true or false");
  return value_->get<bool>();
}

int Field::integer(int least, int most) const {
  // Compared as a double, since get<int>() would wrap.
  if (!value_->is_number_integer() || value_->get<double>() < least || value_->get<double>() > most)
    mustBe("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return value_->get<int>();
}

std::uint64_t Field::count(std::uint64_t most) const {
  const bool natural = value_->is_number_integer() && value_->get<double>() >= 0;
  if (!natural || value_->get<std::uint64_t>() > most)
    mustBe("a whole number from 0 to " + withCommas(most));
  return value_->get<std::uint64_t>();
}

double Field::real(double least, double most) const {
  if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most)
    mustBe("a number from " + Json(least).dump() + " to " + Json(most).dump());
  return value_->get<double>();
}

const std::string& Field::text() const {
  if (!value_->is_string()) mustBe("text");
  return value_->get_ref<const std::string&>();
}

std::size_t Field::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text());
  if (found != names.end()) return found - names.begin();
  std::string known;
  for (const std::string_view name : names) known += (known.empty() ? "" : ", ") + inQuotes(name);
  mustBe("one of " + known);
}

void Field::refuse(const std::string& cause) const {
  throw InputError(path_.empty() ? cause : path_ + ": " + cause);
}

void Field::mustBe(const std::string& expected) const {
  std::string found = value_->is_array() ? "a list" : "an object";
  if (value_->is_primitive()) found = value_->is_string() ? inQuotes(text()) : value_->dump();
  refuse("must be " + expected + ", not " + found);
}

std::string Field::pathTo(const std::string& key) const {
  return path_.empty() ? key : path_ + '.' + key;
}

}  // namespace triptych::ui
