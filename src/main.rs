fn main() -> std::process::ExitCode {
    nancys_garden::run()
}
