#pragma once

namespace triptych::cli {

/// While one exists, Ctrl+C lets the work clear up before the program ends. A second Ctrl+C ends it
/// at once.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  /// Ends the program, if that was asked for.
  ~Interruption();

  /// Throws if the work is to stop.
  static void check();
};

}  // namespace triptych::cli
