#include "ui/kit/text/katex.h"

#include <duktape.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <thread>

#include "core/common/json.h"
#include "core/common/text.h"
#include "ui/kit/files.h"

namespace triptych::ui {

namespace {

// A script cannot be interrupted, but it allocates at almost every step. So this bounds its time
// as well as its memory, and does so alike on every computer.
constexpr std::size_t kMostBytesForAFormula = 40'000'000;
constexpr int kDeepest = 300;
constexpr std::size_t kMostNodes = 20'000;

class Engine {
 public:
  /// KaTeX's tree as JSON.
  std::string run(const Tex& tex) {
    const std::scoped_lock lock(mutex_);
    if (!heap_) start();
    duk_context* const heap = heap_.get();
    duk_get_global_string(heap, "typeset");
    push(tex.source);
    duk_push_boolean(heap, tex.isDisplayed ? 1 : 0);
    push(tex.macros);
    allowance_ = kMostBytesForAFormula;
    const bool ran = duk_pcall(heap, 3) == DUK_EXEC_SUCCESS && allowance_ > 0;
    allowance_ = SIZE_MAX;
    std::string json = ran ? duk_get_string_default(heap, -1, "{}") : "";
    duk_pop(heap);
    if (!ran) throw RunawayFormula("it takes too much work; does a macro call itself?");
    return json;
  }

  void warmUp() {
    if (warmer_.joinable()) return;
    warmer_ = std::jthread([this] {
      const std::scoped_lock lock(mutex_);
      if (!heap_) start();
    });
  }

 private:
  static void* reallocate(void* self, void* block, duk_size_t size) {
    std::size_t& allowance = static_cast<Engine*>(self)->allowance_;
    allowance -= std::min(allowance, size);
    if (size > 0) return allowance > 0 ? std::realloc(block, size) : nullptr;
    std::free(block);
    return nullptr;
  }

  void start() {
    heap_.reset(
        duk_create_heap([](void* self, duk_size_t size) { return reallocate(self, nullptr, size); },
                        reallocate, [](void*, void* block) { std::free(block); }, this, nullptr));
    for (const std::string& script : {std::string("var self = this;"),
                                      readText(":/katex/katex.min.js"), readText(":/typeset.js")}) {
      if (duk_peval_lstring(heap_.get(), script.data(), script.size()) != 0)
        qFatal("KaTeX did not load: %s", duk_safe_to_string(heap_.get(), -1));
      duk_pop(heap_.get());
    }
  }

  // As JSON in ASCII, since Duktape's own strings are not quite UTF-8.
  void push(const QString& text) {
    duk_push_string(heap_.get(), Json(text.toStdString()).dump(-1, ' ', true).c_str());
    duk_json_decode(heap_.get(), -1);
  }

  std::mutex mutex_;
  std::size_t allowance_ = SIZE_MAX;
  std::unique_ptr<duk_context, decltype(&duk_destroy_heap)> heap_{nullptr, duk_destroy_heap};
  std::jthread warmer_;
};

Engine& engine() {
  static Engine only;
  return only;
}

TexNode::Properties propertiesIn(const Json& node, const char* key) {
  TexNode::Properties properties;
  if (!node.contains(key)) return properties;
  for (const auto& entry : node[key].items())
    if (entry.value().is_string()) properties[entry.key()] = entry.value().get<std::string>();
  return properties;
}

double numberIn(const Json& node, const char* key) {
  return node.contains(key) && node[key].is_number() ? node[key].get<double>() : 0;
}

TexNode readNode(const Json& json, int depth, std::size_t& count) {
  if (depth > kDeepest || ++count > kMostNodes)
    throw RunawayFormula("it is too large, or nested too deeply");
  TexNode node{.classes = {},
               .style = propertiesIn(json, "style"),
               .attributes = propertiesIn(json, "attributes"),
               .text = QString::fromStdString(json.value("text", "")),
               .path = json.value("path", ""),
               .italicCorrection = numberIn(json, "italic"),
               .height = numberIn(json, "height"),
               .depth = numberIn(json, "depth"),
               .children = {}};
  if (json.contains("classes"))
    for (const Json& name : json["classes"])
      if (name.is_string()) node.classes.push_back(name.get<std::string>());
  if (json.contains("children"))
    for (const Json& child : json["children"])
      node.children.push_back(readNode(child, depth + 1, count));
  return node;
}

}  // namespace

bool TexNode::is(std::string_view name) const {
  return std::ranges::find(classes, name) != classes.end();
}

TexNode runKatex(const Tex& tex) {
  if (tex.source.size() > kLongestFormula)
    throw InputError("a formula has at most " + withCommas(kLongestFormula) + " characters");
  if (tex.macros.size() > kLongestMacros)
    throw InputError("the macros have at most " + withCommas(kLongestMacros) + " characters");
  const Json tree = Json::parse(engine().run(tex), nullptr, false);
  if (!tree.is_object()) throw InputError("it has a character that cannot be set");
  if (tree.contains("error")) {
    const std::string message = tree.value("error", "");
    if (message.contains("Too many expansions"))
      throw RunawayFormula("its macros do not end within 2,000 steps");
    if (message.contains("stack limit")) throw RunawayFormula("it is nested too deeply");
    throw InputError(message);
  }
  std::size_t count = 0;
  return readNode(tree, 0, count);
}

void warmUpKatex() {
  engine().warmUp();
}

}  // namespace triptych::ui
