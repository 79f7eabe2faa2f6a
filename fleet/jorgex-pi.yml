# ansible-playbook -i INVENTORY fleet/jorgex-pi.yml -e jorgex_pi_archive=/path/to/the.tar.gz
# docs/fleets.md has the variables.
- name: Install jorgex-pi, sync Pi's configuration and gather a report
  hosts: all
  gather_facts: false
  vars:
    home: "{{ jorgex_pi_home | default(ansible_facts.env.HOME) }}"
    prefix: "{{ jorgex_pi_prefix | default(home ~ '/.local') }}"
    reports: "{{ jorgex_pi_reports | default(lookup('env', 'PWD') | default(playbook_dir, true) ~ '/reports') }}"
    # Pi's package records this path, so it is the same for every build.
    installed: "{{ prefix }}/lib/jorgex-pi"
    staging: "{{ prefix }}/lib/.jorgex-pi.new"
    program: "{{ installed }}/bin/jorgex-pi"
    stamp_name: "archive-{{ archive.stat.checksum }}"
    is_current: "{{ stamp.stat.exists and launcher.stat.exists }}"
    can_run: "{{ launcher.stat.exists or not ansible_check_mode }}"
    pi_environment:
      HOME: "{{ home }}"
      PI_CODING_AGENT_DIR: "{{ jorgex_pi_agent_dir | default(ansible_facts.env.PI_CODING_AGENT_DIR | default('')) }}"

  tasks:
    - name: Identify the archive
      ansible.builtin.stat: { path: "{{ jorgex_pi_archive }}", checksum_algorithm: sha256, follow: true }
      delegate_to: localhost
      become: false
      register: archive
      failed_when: archive.stat.checksum is undefined

    - name: Make a directory for the reports
      ansible.builtin.file: { path: "{{ reports }}", state: directory }
      delegate_to: localhost
      become: false
      changed_when: false

    # Before the host is reached, so that one which fails does not keep a report that says all is well.
    - name: Remove the last run's report
      ansible.builtin.file: { path: "{{ reports }}/{{ inventory_hostname }}.json", state: absent }
      delegate_to: localhost
      become: false
      changed_when: false

    - name: Read the host's environment
      ansible.builtin.setup: { gather_subset: ["!all", "!min", env] }

    - name: Look for an installed program
      ansible.builtin.stat: { path: "{{ program }}" }
      register: launcher

    - name: Compare it with the archive
      ansible.builtin.stat: { path: "{{ installed }}/{{ stamp_name }}" }
      register: stamp
      # In check mode this stands for the steps below, each of which needs the one before to have happened.
      changed_when: ansible_check_mode and not is_current

    # Whole directories are swapped: with one build's caches and another's jars, Java may silently run the old code.
    - name: Install the archive
      when: not ansible_check_mode and not is_current
      block:
        - name: Start from an empty staging directory
          ansible.builtin.file: { path: "{{ staging }}", state: "{{ item }}" }
          loop: [absent, directory]

        - name: Unpack
          ansible.builtin.unarchive: { src: "{{ jorgex_pi_archive }}", dest: "{{ staging }}" }

        - name: See that the new build runs on this host
          ansible.builtin.command:
            argv: ["{{ staging }}/jorgex-pi/bin/jorgex-pi", --version]
          changed_when: false

        - name: Note which archive it came from
          ansible.builtin.file: { path: "{{ staging }}/jorgex-pi/{{ stamp_name }}", state: touch, mode: "0644" }

        - name: Move the old build out
          ansible.builtin.command:
            argv: [mv, "{{ installed }}", "{{ staging }}/previous"]
            removes: "{{ installed }}"

        - name: Move the new build in
          ansible.builtin.command:
            argv: [mv, "{{ staging }}/jorgex-pi", "{{ installed }}"]
      rescue:
        - name: Put the old build back
          ansible.builtin.command:
            argv: [mv, "{{ staging }}/previous", "{{ installed }}"]
            removes: "{{ staging }}/previous"

        - name: Fail the host
          ansible.builtin.fail: { msg: "The archive was not installed. A build that was there is as it was." }
      always:
        - name: Remove the staging directory
          ansible.builtin.file: { path: "{{ staging }}", state: absent }

    - name: Make a directory for the link
      ansible.builtin.file: { path: "{{ prefix }}/bin", state: directory }

    - name: Link the program
      ansible.builtin.file:
        path: "{{ prefix }}/bin/jorgex-pi"
        src: "{{ program }}"
        state: link
        follow: false
        force: "{{ not can_run }}" # Check mode has not made the link's target.

    - name: Say what check mode cannot know
      ansible.builtin.debug: { msg: "jorgex-pi is not installed here yet, so the sync cannot be previewed." }
      when: not can_run

    # Both commands run in /, so that no project's settings count.
    - name: Sync and report
      when: can_run
      environment: "{{ pi_environment }}"
      block:
        - name: Sync
          ansible.builtin.command:
            argv: >-
              {{ [program, 'sync', '--json'] + jorgex_pi_sync_options | default([])
                 + (['--dry-run'] if ansible_check_mode else []) }}
            chdir: /
          check_mode: false
          register: sync
          changed_when: (sync.stdout | from_json).result.changed | default(false)
      always:
        - name: Check
          ansible.builtin.command: { argv: ["{{ program }}", check, --json], chdir: / }
          check_mode: false
          register: check
          changed_when: false
          # 1 is a report with errors in it.
          failed_when: check.rc not in [0, 1]

        # A report is no change to the host.
        - name: Gather the report
          ansible.builtin.copy:
            { content: "{{ check.stdout }}\n", dest: "{{ reports }}/{{ inventory_hostname }}.json", mode: "0600" }
          delegate_to: localhost
          become: false
          changed_when: false
          when: not ansible_check_mode

        - name: Show the first error
          ansible.builtin.debug: { msg: "{{ (check.stdout | from_json).error.message }}" }
          when: check.rc == 1
