package sql

// queryStarts begin a query.
const queryStarts = " ( from pivot select table unpivot values with "

// changingWords make a query write or lock, or start another statement in SQL Server.
const changingWords = " add alter backup bulk checkpoint create dbcc delete deny drop exec execute goto grant " +
	"holdlock insert into kill lock merge reconfigure restore revoke setuser shutdown tablockx trigger truncate " +
	"update updatetext updlock waitfor while writetext xlock "

// harmlessSettings last for the session and change no rule of quoting.
const harmlessSettings = " enable_seqscan lock_timeout nocount search_path statement_timeout time timezone work_mem "

// parenthesisKeywords may come before a parenthesis without being calls.
const parenthesisKeywords = " against all and any apply array as bernoulli between by case columns cube distinct " +
	"else except exclude exists filter for from group having ilike in index intersect interval is join key lateral " +
	"like limit match materialized not offset on or over partition pivot qualify rollup row select sets some struct " +
	"system then to top union unpivot using values when where with zone "

// fileReaders take a file's name as their first argument.
const fileReaders = " file load_file parquet_metadata parquet_scan parquet_schema pg_read_binary_file pg_read_file " +
	"read_blob read_csv read_csv_auto read_json read_json_auto read_json_objects read_ndjson " +
	"read_ndjson_auto read_parquet read_text readfile sniff_csv "

// queryPragmas only report, with or without an argument.
const queryPragmas = " collation_list compile_options database_list database_size foreign_key_check foreign_key_list " +
	"function_list index_info index_list index_xinfo integrity_check module_list pragma_list quick_check " +
	"show_tables show_tables_expanded storage_info table_info table_list table_xinfo version "

// settingPragmas report a setting, and change it when given an argument.
const settingPragmas = " application_id auto_vacuum busy_timeout cache_size data_version encoding foreign_keys " +
	"freelist_count journal_mode locking_mode max_page_count mmap_size page_count page_size query_only " +
	"schema_version synchronous temp_store user_version wal_autocheckpoint "

// showingCommands are the client commands that only show things or set the format.
const showingCommands = ` .databases .dbinfo .dump .exit .fullschema .header .headers .help .indexes .indices ` +
	`.maxrows .mode .nullvalue .print .quit .schema .show .table .tables .timer .version .width \a \conninfo \echo ` +
	`\h \l \l+ \list \list+ \pset \q \sf \sf+ \sv \sv+ \t \timing \x \z `

// pureFunctions are built-in functions and types that only compute.
const pureFunctions = " abs acos age any_value approx_count_distinct arg_max arg_min argmax argmin array_agg " +
	"array_contains array_length array_position array_to_string arrayjoin ascii asin atan atan2 avg avgif binary " +
	"bit_and bit_length bit_or bool_and bool_or btrim cardinality cast cbrt ceil ceiling changes char char_length " +
	"character character_length charindex chr clock_timestamp coalesce col_description concat concat_ws " +
	"connection_id contains convert convert_tz corr cos count count_big count_if countif covar_pop covar_samp crc32 " +
	"cume_dist curdate current_database current_date current_schema current_setting current_time current_timestamp " +
	"current_user currentdatabase curtime database datalength date date_add date_bin date_diff date_format date_part " +
	"date_sub date_trunc dateadd datediff datename datepart datetime day dayname dayofweek db_name decimal decode " +
	"degrees dense_rank div duckdb_columns duckdb_extensions duckdb_tables duckdb_views encode ends_with epoch " +
	"epoch_ms every exp extract field find_in_set first first_value float floor format format_type " +
	"formatreadablesize from_unixtime gen_random_uuid generate_series getdate getutcdate greatest group_concat " +
	"grouparray grouping has has_database_privilege has_schema_privilege has_table_privilege hex histogram hour if " +
	"ifnull iif inet_server_addr inet_server_port initcap instr isnull json json_agg json_array json_array_elements " +
	"json_array_length json_arrayagg json_build_array json_build_object json_contains json_each json_extract " +
	"json_extract_string json_group_array json_group_object json_keys json_length json_object json_object_agg " +
	"json_object_keys json_objectagg json_query json_tree json_type json_typeof json_unquote json_valid json_value " +
	"jsonb_agg jsonb_array_elements jsonb_array_elements_text jsonb_array_length jsonb_build_array " +
	"jsonb_build_object jsonb_each jsonb_each_text jsonb_extract_path jsonb_extract_path_text jsonb_object_agg " +
	"jsonb_object_keys jsonb_path_query jsonb_pretty jsonb_set jsonb_typeof julianday lag last last_day " +
	"last_insert_rowid last_value lcase lead least left len length levenshtein list list_contains listagg ln locate " +
	"log log10 log2 lower lpad ltrim make_date make_interval max md5 median mid min minute mod mode month monthname " +
	"multiif newid now nth_value ntile nullif numbers numeric nvarchar nvl obj_description object_id object_name " +
	"octet_length overlay patindex percent_rank percentile_cont percentile_disc pg_backend_pid pg_blocking_pids " +
	"pg_column_size pg_current_wal_lsn pg_database_size pg_get_constraintdef pg_get_expr pg_get_functiondef " +
	"pg_get_indexdef pg_get_serial_sequence pg_get_triggerdef pg_get_userbyid pg_get_viewdef pg_indexes_size " +
	"pg_is_in_recovery pg_last_xact_replay_timestamp pg_postmaster_start_time pg_relation_size pg_size_pretty " +
	"pg_table_is_visible pg_table_size pg_total_relation_size pg_typeof pg_wal_lsn_diff pi plainto_tsquery position " +
	"pow power pragma_foreign_key_list pragma_index_info pragma_index_list pragma_table_info pragma_table_xinfo " +
	"printf quantile quantile_cont quantile_disc quantiles quarter quote quote_ident quote_literal quotename radians " +
	"rand random range rank regexp regexp_extract regexp_like regexp_match regexp_matches regexp_replace " +
	"regexp_split_to_array regexp_split_to_table regexp_substr repeat replace reverse right round row_number " +
	"row_to_json rpad rtrim schema schema_name second serverproperty sha1 sha2 sha256 sign similarity sin split_part " +
	"sqlite_version sqrt starts_with stddev stddev_pop stddev_samp stdev str_to_date strftime string_agg " +
	"string_split string_to_array strpos strptime stuff substr substring substring_index sum sumif sysdatetime tan " +
	"time time_bucket timediff timestamp timestampdiff timestamptz timezone to_char to_date to_json to_jsonb " +
	"to_number to_regclass to_timestamp to_tsquery to_tsvector todate todatetime today tostartofday tostartofhour " +
	"tostartofmonth tostring total toyyyymm translate trim trunc truncate try_cast try_convert ts_rank typeof ucase " +
	"unhex unicode uniq uniqexact unix_timestamp unixepoch unnest upper user utc_timestamp uuid var_pop var_samp " +
	"varbinary varchar variance varying version websearch_to_tsquery week width_bucket year yesterday "
