# Reads:   every dictionary in build/, including those that this run does not make
# Leaves:  build/report.html
#          work/report.json, the receipt


rule report_page:
    """Describe everything in build/ on one page."""
    input:
        dictionaries=by_content(lambda w: expand("work/compiled/{name}.json", name=plan.published)),
        other_manifests=by_content(lambda w: reporting(w).other_manifests),
    output:
        receipt="work/report.json",
    log:
        "work/logs/report.log",
    threads: 1
    resources:
        mem_mb=400,
    params:
        contents=settings(reporting, "name", "dictionaries", "other_manifests", "stale"),
        hashes=settings(reporting, "hashes"),
        code=settings(reporting, "code"),
    message:
        "write the report"
    shell:
        run_script("report_page")
