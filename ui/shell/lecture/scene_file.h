#pragma once

#include <map>

#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

// One scene of a .triptych file.

/// By key, each as JSON text.
using Members = std::map<std::string, std::string>;

/// Without those that the scene keeps unread.
Members membersOf(const Scene& scene);

/// `format` is that of the file. Throws an InputError.
Scene readScene(const Field& field, const Catalogue& catalogue, int format);

/// Empty if the member is absent.
QString textAt(const Field& object, const std::string& key);
std::string quoted(const QString& text);

/// The members of an object that this format does not have, with a warning for each. `added` are
/// those that came with format 2.
Json unknownMembers(const Field& object, int format, std::initializer_list<std::string_view> first,
                    std::initializer_list<std::string_view> added);

}  // namespace triptych::ui
