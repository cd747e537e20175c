#include "ui/shell/lecture/lecture.h"

#include <nlohmann/json.hpp>

namespace triptych::ui {
namespace {

SharedJson withoutMember(const SharedJson& object, const char* key) {
  Json rest = object.json();
  rest.erase(key);
  return rest;
}

}  // namespace

void Scene::setState(const SharedJson& changed) {
  state = changed;
  unread = withoutMember(unread, "state");
}

void Scene::setView(const View& changed) {
  view = changed;
  unread = withoutMember(unread, "view");
}

Scene sceneOf(const PageSession& session) {
  return {&session.page(), session.frozenState(), session.view(), session.page().title};
}

}  // namespace triptych::ui
