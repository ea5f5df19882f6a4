fn main() {
    chess_tutor::benchmarks::run();
}
