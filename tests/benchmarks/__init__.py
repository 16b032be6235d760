"""Timings for docs/performance.md. Run them with: python -m tests.benchmarks"""
