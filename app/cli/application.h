#pragma once

#include <QApplication>

#include <memory>

namespace triptych::cli {

enum class Screen { Needed, None };

/// Qt, started without the command line, which has been read already.
/// Throws an InputError if a screen is needed and there plainly is none.
std::unique_ptr<QApplication> startApplication(Screen screen);

}  // namespace triptych::cli
