#include "core/hex/records/sgf_syntax.h"

#include <algorithm>

#include "core/common/text.h"

namespace triptych::hex {
namespace {

constexpr std::string_view kSpaces = " \t\r\n\v\f";

class TreeReader {
 public:
  TreeReader(std::string_view text, std::size_t& offset) : text_(text), at_(offset) {}

  std::vector<SgfNode> read() {
    if (!findGame()) return {};
    std::vector<int> forks;
    int last = -1;
    bool closed = false;
    do {
      const char c = peek();
      if (c == '(') {
        if (forks.size() > kDeepestVariation)
          refuse("variations are nested more deeply than the limit of " +
                 withCommas(kDeepestVariation));
        forks.push_back(last);
        ++at_;
        if (peek() != ';') refuse("a variation must begin with \";\"");
      } else if (c == ')') {
        last = forks.back();
        forks.pop_back();
        ++at_;
      } else if (c == ';' && !closed) {
        last = readNode(last);
      } else {
        refuse(c == ';' ? "a move follows a variation without a bracket of its own"
                        : inQuotes(firstCharacter(text_.substr(at_))) + " is out of place");
      }
      closed = c == ')';
    } while (!forks.empty());
    return std::move(nodes_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(placeInText(text_, at_) + ": " + cause);
  }

  std::size_t skipSpaces(std::size_t from) const {
    return std::min(text_.size(), text_.find_first_not_of(kSpaces, from));
  }

  char peek() {
    at_ = skipSpaces(at_);
    if (at_ == text_.size()) refuse("the record is cut off");
    return text_[at_];
  }

  // Text round the games is skipped, unless it looks like moves that a stray bracket has cut loose.
  bool findGame() {
    for (; at_ < text_.size(); ++at_) {
      const std::size_t next = text_[at_] == '(' ? skipSpaces(at_ + 1) : 0;
      if (text_[at_] == '(' && (next == text_.size() || text_[next] == ';')) return true;
      if (text_.substr(at_).starts_with(";B[") || text_.substr(at_).starts_with(";W["))
        refuse("there is a move outside the brackets of any game");
    }
    return false;
  }

  int readNode(int parent) {
    if (nodes_.size() == kMostNodes)
      refuse("the game has more nodes than the limit of " + withCommas(kMostNodes));
    SgfNode node{parent, at_++};
    while (isLetter(peek())) {
      Property& property = node.properties.emplace_back(Property{readName(), {}});
      if (peek() != '[')
        refuse("the property " + inQuotes(property.name) + " has no value in square brackets");
      while (peek() == '[')
        property.values.push_back(readValue(property.name == "PB" || property.name == "PW"));
    }
    nodes_.push_back(std::move(node));
    return static_cast<int>(nodes_.size()) - 1;
  }

  // Old files pad names with small letters, as in AddBlack, and typed ones may have no capitals.
  std::string readName() {
    std::string name;
    while (at_ < text_.size() && isLetter(text_[at_])) name += text_[at_++];
    const auto isSmall = [](char c) { return c == toLower(c); };
    if (!std::ranges::all_of(name, isSmall)) std::erase_if(name, isSmall);
    for (char& c : name) c = static_cast<char>(toLower(c) - 'a' + 'A');
    return name;
  }

  // Little Golem does not escape the brackets in players' names.
  std::string readValue(bool isName) {
    const std::size_t opening = at_++;
    for (; at_ < text_.size(); ++at_) {
      if (text_[at_] == '\\') {
        ++at_;
      } else if (text_[at_] == ']' && (!isName || endsName(at_ + 1))) {
        return sealed(text_.substr(opening + 1, at_++ - opening - 1));
      }
    }
    at_ = opening;
    refuse("the record is cut off: this \"[\" is never closed");
  }

  bool endsName(std::size_t after) const {
    const std::size_t bracket = text_.find_first_of("[]", after);
    return bracket == std::string_view::npos || text_[bracket] == '[';
  }

  std::string_view text_;
  std::size_t& at_;
  std::vector<SgfNode> nodes_;
};

}  // namespace

std::vector<SgfNode> readSgfTree(std::string_view text, std::size_t& offset) {
  return TreeReader(text, offset).read();
}

std::string placeInText(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const char lineEnd = text.contains('\n') ? '\n' : '\r';
  const std::string_view line = before.substr(before.rfind(lineEnd) + 1);
  const auto column = std::ranges::count_if(
      line, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; });
  return "line " + std::to_string(1 + std::ranges::count(before, lineEnd)) + ", column " +
         std::to_string(column + 1);
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool isEscaped = value[at] == '\\' && at + 1 < value.size();
    at += isEscaped ? 1 : 0;
    const bool breaks = value[at] == '\n' || value[at] == '\r';
    at += value.substr(at).starts_with("\r\n") ? 1 : 0;
    if (!breaks || !isEscaped)
      text += breaks ? '\n' : value[at];  // An escaped line break is no text.
  }
  return text;
}

std::string escaped(std::string_view text) {
  std::string value;
  for (const char c : text) value.append(c == ']' || c == '\\' ? 1 : 0, '\\').push_back(c);
  return value;
}

std::string sealed(std::string_view value) {
  std::string safe;
  bool isEscaped = false;
  for (const char c : value) {
    safe.append(c == ']' && !isEscaped ? 1 : 0, '\\').push_back(c);
    isEscaped = c == '\\' && !isEscaped;
  }
  return isEscaped ? safe + '\\' : safe;
}

}  // namespace triptych::hex
