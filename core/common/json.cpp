#include "core/common/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "core/common/text.h"

namespace triptych {
namespace {

// Before parsing, because millions of open brackets would take gigabytes to refuse.
void checkDepth(std::string_view text, int deepest) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > deepest)
      throw InputError("it is nested more deeply than the limit of " + std::to_string(deepest));
  }
}

std::string lineAt(std::string_view text, std::size_t offset) {
  return "line " + std::to_string(1 + std::ranges::count(text.substr(0, offset), '\n'));
}

}  // namespace

Json parseJson(std::string_view text, int deepest) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) throw InputError("it is empty");
  checkDepth(text, deepest);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw InputError("it is cut off at " + lineAt(text, text.size()));
    const std::size_t start =
        text.find_first_not_of(" \t", text.substr(0, error.byte - 1).rfind('\n') + 1);
    throw InputError(lineAt(text, start) + " is not valid JSON: " +
                     inQuotes(text.substr(start, text.find_first_of("\r\n", start) - start)));
  } catch (const Json::out_of_range&) {
    throw InputError("it holds a number too large to read");
  }
}

std::vector<std::string> repeatedKeysIn(std::string_view text) {
  std::vector<std::string> warnings;
  std::vector<std::set<std::string_view>> objects;
  std::string_view lastString;
  std::size_t line = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') ++line;
    if (text[at] == '{') objects.emplace_back();
    if (text[at] == '}') objects.pop_back();
    if (text[at] == ':' && !objects.back().insert(lastString).second)
      warnings.push_back("line " + std::to_string(line) + ": " + inQuotes(lastString) +
                         " is given twice, so the first has no effect");
    if (text[at] != '"') continue;
    const std::size_t begin = ++at;
    while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    lastString = text.substr(begin, at - begin);
  }
  return warnings;
}

Field::Field(const Json& value, std::string path, ReadLog* log)
    : value_(&value), path_(std::move(path)), log_(log) {}

Field Field::operator[](const std::string& key) const {
  if (auto member = find(key)) return *member;
  refuse(inQuotes(key) + " is missing");
}

std::optional<Field> Field::find(const std::string& key) const {
  if (!value_->is_object()) mustBe("an object");
  const auto member = value_->find(key);
  if (member == value_->end()) return std::nullopt;
  if (log_) log_->read.insert(&*member);
  if (member->is_null()) return std::nullopt;
  return Field(*member, pathTo(key), log_);
}

std::vector<std::pair<std::string, Field>> Field::members() const {
  if (!value_->is_object()) mustBe("an object");
  std::vector<std::pair<std::string, Field>> all;
  for (const auto& member : value_->items()) {
    if (log_) log_->read.insert(&member.value());
    all.emplace_back(member.key(), Field(member.value(), pathTo(member.key()), log_));
  }
  return all;
}

std::vector<Field> Field::items(std::size_t most) const {
  if (!value_->is_array()) mustBe("a list");
  if (value_->size() > most)
    refuse("has " + withCommas(value_->size()) + " entries; the limit is " + withCommas(most));
  std::vector<Field> all;
  all.reserve(value_->size());
  for (const Json& item : *value_)
    all.emplace_back(item, path_ + '[' + std::to_string(all.size()) + ']', log_);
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

void Field::warn(const std::string& cause) const {
  if (log_) log_->warnings.push_back(path_.empty() ? cause : path_ + ": " + cause);
}

void Field::warnOfUnreadMembers() const {
  if (!log_) return;
  if (value_->is_array())
    for (const Field& item : items(value_->size())) item.warnOfUnreadMembers();
  if (!value_->is_object()) return;
  for (const auto& member : value_->items()) {
    if (!log_->read.contains(&member.value())) {
      warn(unknownKey(member.key()));
    } else if (member.value().is_structured()) {
      Field(member.value(), pathTo(member.key()), log_).warnOfUnreadMembers();
    }
  }
}

void Field::mustBe(const std::string& expected) const {
  std::string found = value_->is_array() ? "a list" : "an object";
  if (value_->is_primitive()) found = value_->is_string() ? inQuotes(text()) : value_->dump();
  refuse("must be " + expected + ", not " + found);
}

std::string Field::pathTo(const std::string& key) const {
  return path_.empty() ? key : path_ + '.' + key;
}

std::optional<std::uint64_t> Field::countOrEndless(std::uint64_t most) const {
  return json() == "endless" ? std::nullopt : std::optional(count(most));
}

std::string unknownKey(const std::string& key) {
  return inQuotes(key) + " is not a key that Triptych knows here, so it has no effect";
}

Json countOrEndless(std::optional<std::uint64_t> count) {
  return count ? Json(*count) : Json("endless");
}

}  // namespace triptych
